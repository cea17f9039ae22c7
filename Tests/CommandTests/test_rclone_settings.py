"""`gridsite publish` does the same, whatever rclone is set up to do for other work."""

import pytest

from support import Picture, snapshot
from support.buckets import BUCKET, bucket
from support.content import front
from support.destinations import Destination

SITE = {"gridsite.yaml": "previews: false", "content/open/a.jpg": Picture(), "content/c/day/b.jpg": Picture()}
LOCK = {"content/c/index.md": front("password: seven quiet herons")}
VARIABLES = {
    **dict.fromkeys(["PROGRESS", "QUIET", "DRY_RUN", "INTERACTIVE", "IMMUTABLE", "IGNORE_EXISTING", "UPDATE"], "true"),
    **dict.fromkeys(["FILES_ONLY", "DIRS_ONLY", "STAT", "DISCARD", "DELETE_EXCLUDED", "ERROR_ON_NO_TRANSFER"], "true"),
    **dict.fromkeys(["EXCLUDE", "INCLUDE", "EXCLUDE_IF_PRESENT"], "index.html"),
    **dict.fromkeys(["VERBOSE", "MAX_DEPTH", "HEAD", "MAX_SIZE"], "1"),
    "LOG_LEVEL": "ERROR",
    "LOG_FILE": "../rclone.log",
    "FILTER": "- *.jpg",
    "MIN_AGE": "1d",
    "SUFFIX": ".old",
}


def test_variables_that_are_meant_for_other_work(make_site):
    site = make_site(SITE)
    environment = {f"RCLONE_{name}": value for name, value in VARIABLES.items()}
    folder = Destination(str(site.root / "www"), site.root / "www", environment)
    folder.publish(site)
    site.write(LOCK)
    folder.publish(site)
    folder.assert_holds(site)
    assert "bwlimit" in folder.publish(site, status=1, env={"RCLONE_BWLIMIT": "still read"}).errors[0]


@pytest.mark.parametrize("kind, place", [("s3", "file"), ("b2", "file"), ("b2", "variables")])
def test_a_bucket_holds_the_site_and_nothing_older(make_site, monkeypatch, kind, place):
    """The key for S3 cannot make a bucket, and the remote for B2 has hard_delete on."""
    # rclone 1.60 cannot use this variable, and the server has no certificate.
    monkeypatch.delenv("AWS_CA_BUNDLE", raising=False)
    site = make_site(SITE)
    with bucket(kind) as (server, options):
        options |= {"hard_delete": "true"} if kind == "b2" else {}
        settings = site.root / "rclone.conf"
        settings.write_text("[web]\n" + "".join(f"{key} = {value}\n" for key, value in options.items()))
        variables = {f"RCLONE_CONFIG_WEB_{key.upper()}": value for key, value in options.items()}
        environment = {"RCLONE_CONFIG": str(settings)} if place == "file" else variables
        remote = Destination(f"web:{BUCKET}", site.root, environment | {"AWS_EC2_METADATA_DISABLED": "true"})
        for change in [{}, {"content/c/day/index.md": front("title: A second version")}, LOCK]:
            site.write(change)
            remote.publish(site)
        there = {name: data for name, data in server.files().items() if not name.startswith("gridsite-record-")}
    assert there == {name: data for name, data in snapshot(site.output.folder).items() if name != ".gridsite-output"}
    assert "c/day/index.html" not in there
