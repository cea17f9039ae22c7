import pytest
from playwright.sync_api import expect

from support import static_server
from visitor.showcase import SHOWCASE

# Only a failing test waits this long.
expect.set_options(timeout=10_000)


@pytest.fixture(scope="session")
def showcase(make_site):
    site = make_site(SHOWCASE)
    site.build("--strict")
    return site.output


@pytest.fixture(scope="session")
def home(showcase):
    """The showcase's address, which is a sub-path of its server."""
    with static_server(showcase.folder, "/a/b/") as address:
        yield address
