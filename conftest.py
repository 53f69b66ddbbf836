import pytest

import solitaire_widget

# Modules are imported in search of doctests, and this one needs Selenium, which only the release checks install.
collect_ignore = ["tests/release/players.py"]


@pytest.fixture(autouse=True)
def _doctests_know_sw(doctest_namespace, request, monkeypatch, tmp_path_factory):
    doctest_namespace["sw"] = solitaire_widget
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(tmp_path_factory.mktemp("doctest"))
