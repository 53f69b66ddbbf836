import pytest
from playwright.sync_api import sync_playwright

from tests.browser.hosts import jupyter_server, launch_chromium

LAPTOP = {"width": 1280, "height": 800}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            # One worker takes them all, so that each host starts once.
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def open_notebook(tmp_path_factory):
    with jupyter_server(tmp_path_factory.mktemp("jupyter")) as opener:
        yield opener


@pytest.fixture(scope="session")
def _shared_lab(browser, open_notebook):
    context = browser.new_context(viewport=LAPTOP, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    yield open_notebook(context.new_page())
    context.close()


@pytest.fixture
def lab(_shared_lab):
    """A notebook in JupyterLab, with animations off. No script of a board may fail while a test uses it."""
    _shared_lab.page.emulate_media(reduced_motion="reduce")
    _shared_lab.page.set_viewport_size(LAPTOP)
    _shared_lab.errors.clear()
    yield _shared_lab
    assert _shared_lab.errors == []


@pytest.fixture
def page(browser):
    """A page of its own, with animations off."""
    context = browser.new_context(viewport=LAPTOP, reduced_motion="reduce")
    yield context.new_page()
    context.close()
