import ipywidgets
import pytest


@pytest.fixture(autouse=True)
def _boards_are_closed():
    yield
    ipywidgets.Widget.close_all()
