"""`previews: false` leaves out the drawings of each album's layout."""

from support import Picture, snapshot

SITE = {"a.jpg": Picture(), "trip/b.jpg": Picture()}


def test_the_drawings_go_and_nothing_else_changes(make_site):
    site = make_site(SITE)
    site.build()
    before = snapshot(site.output.folder)
    drawings = site.output.files("preview-*.svg")
    site.write({"gridsite.yaml": "previews: false"})
    site.build("--strict")
    after = snapshot(site.output.folder)
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    assert drawings != [] and site.output.files("preview-*.svg") == []
    assert changed == {*drawings, ".gridsite-output"}


def test_the_breakpoint_preview_has_no_broken_link_without_them(make_site):
    site = make_site(SITE | {"gridsite.yaml": "previews: false"})
    site.build("--strict", "--preview")
    assert "/_preview/" in site.output and "trip/preview-wide.svg" not in site.output
    assert site.output.broken_links() == []
