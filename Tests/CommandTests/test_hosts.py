"""The setting `host`: warnings of its limits, and its file of headers."""

import os
from fnmatch import fnmatch

import pytest

from support import Picture, snapshot
from support.content import front


def make(make_site, host):
    return make_site({"gridsite.yaml": f"host: {host}", "content/a.jpg": Picture()})


def add_sparse_file(site, name, size):
    site.write({name: b""})
    os.truncate(site.folder / name, size)


def checked(site):
    return [line for line in site.run("check").stdout.splitlines() if "warning: " in line and "limit" in line]


@pytest.mark.parametrize("host", ["cloudflare", "netlify"])
def test_only_files_named_by_their_content_are_kept_for_ever(make_site, host):
    site = make(make_site, host)
    site.write({"static/assets/own-12345678.js": "x", "static/assets/files/prices.pdf": "x"})
    site.write({"content/ana/index.md": front("unlisted: true"), "content/ana/b.jpg": Picture()})
    site.build("--strict")
    lines = site.output.text("_headers").splitlines()
    assert set(lines[1::2]) == {"  Cache-Control: public, max-age=31536000, immutable"}
    for name in site.output.files():
        is_lasting = name.startswith("assets/") and not any(word in name for word in ["/own", "prices", "worker"])
        assert sum(fnmatch("/" + name, rule) for rule in lines[::2]) == is_lasting, name
    assert "ana" not in "".join(lines)

    site.write({"static/_headers": "/*\n  X-Own: 1"})
    site.build("--strict")
    assert site.output.text("_headers") == "/*\n  X-Own: 1"


def test_other_hosts_read_no_headers(make_site):
    site = make(make_site, "netlify")
    site.build()
    site.write({"gridsite.yaml": "host: github"})
    site.build("--strict")
    assert "_headers" not in site.output
    site.write({"gridsite.yaml": "host: gitlib"})
    assert 'did you mean "gitlab"?' in site.build().warnings[0]


@pytest.mark.parametrize("host", ["github", "gitlab"])
def test_a_warning_comes_before_the_site_is_too_large(make_site, host):
    site = make(make_site, host)
    site.build()
    before = snapshot(site.output.folder)
    add_sparse_file(site, "static/film.bin", 890_000_000)
    assert checked(site) == []
    add_sparse_file(site, "static/film.bin", 910_000_000)
    (warning,) = checked(site)
    assert "about 910." in warning and "near the limit on Git" in warning and "images.largest" in warning
    add_sparse_file(site, "static/film.bin", 1_000_000_000)
    assert "over the limit" in site.build("--strict", status=1).errors[0]
    assert snapshot(site.output.folder) == before


def test_a_file_that_is_too_large_is_named_by_every_build(make_site):
    site = make(make_site, "cloudflare")
    site.write({"content/about.md": "[Fits](fits.pdf) [Book](book.pdf)"})
    add_sparse_file(site, "content/fits.pdf", 25 << 20)
    add_sparse_file(site, "content/book.pdf", (25 << 20) + 1)
    (warning,) = checked(site)
    assert warning.startswith("content/book.pdf: warning: ") and "25 MiB" in warning
    assert site.build().warnings == site.build().warnings == [warning]
    assert site.run("publish", "--to", "../www", "-o", site.output.folder, "--dry-run").warnings == [warning]

    # What is locked is published in small pieces.
    site.write({"gridsite.yaml": "host: cloudflare\npassword: seven quiet herons"})
    assert checked(site) == []


def test_too_many_files(make_site):
    site = make(make_site, "cloudflare")
    site.build()
    count = len(site.output.files()) - 1
    site.write({"static/0": b""})
    for number in range(1, 18_000 - count):
        os.link(site.folder / "static/0", site.folder / f"static/{number}")
    (warning,) = checked(site)
    assert "has 18000 files, near the limit on Cloudflare Pages' free plan of 20000" in warning


def test_a_name_that_netlify_refuses(make_site):
    site = make(make_site, "netlify")
    site.write({"static/why?.txt": "x"})
    assert site.build().warnings == ['static/why?.txt: warning: Netlify refuses a name with "?"; rename it']


def test_github_pages_keeps_a_download_whose_name_starts_with_an_underscore(make_site):
    site = make_site({"gridsite.yaml": "host: github\ndownload: originals", "DSC0001.jpg": Picture()})
    site.build("--strict")
    assert not (site.output.folder / ".nojekyll").exists()
    site.write({"_DSC0002.jpg": Picture()})
    site.build("--strict")
    assert (site.output.folder / ".nojekyll").read_bytes() == b""
