import pytest
from playwright.sync_api import expect

from support import Site, static_server
from visitor.showcase import PRESETS, SHOWCASE, in_preset
from visitor.studio import STUDIO

# Only a failing test waits this long.
expect.set_options(timeout=10_000)


@pytest.fixture(scope="session")
def showcase(tmp_path_factory):
    """With a site in each preset below it, and one with locks."""

    def lasting_site(files):
        return Site(tmp_path_factory.mktemp("showcase"), files)

    site = lasting_site(SHOWCASE)
    site.build("--strict")
    for preset in PRESETS:
        lasting_site(in_preset(preset)).run("build", "--strict", "-o", site.output.folder / f"in-{preset}")
    lasting_site(STUDIO).run("build", "--strict", "-o", site.output.folder / "studio")
    return site.output


@pytest.fixture(scope="session")
def home(showcase):
    """The showcase's address, which is a sub-path of its server."""
    with static_server(showcase.folder, "/a/b/") as address:
        yield address
