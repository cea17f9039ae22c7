"""Each kind of mistake gets its file, line, cause and remedy, and one run reports them all."""

import pytest

from support import Picture, snapshot
from support.content import front, item_ids


def test_one_run_reports_every_error_and_keeps_the_output(make_site):
    site = make_site({"content/a/glacier.jpg": Picture()})
    site.build()
    before = snapshot(site.output.folder)
    site.write(
        {
            "gridsite.yaml": "title: T\nimages: {format: wepb}\nbase_url: example.org",
            "content/a/items.yaml": (
                "- text: a\n- image: glaicer.jpg\n- text: b\n  hiden: true\n- {text: c, link: 'javascript:alert(1)'}"
            ),
            "content/b/index.md": front("title: a: b"),
            "content/c/index.md": front(
                "layout:\n  columns:\n    - flexible: {minimum: 9, maximum: 8}\ndate: 02/06/2024"
            ),
            "content/d/items.json": '[\n{"text": "a"},\n{text: "b"}]',
            "content/e/items.csv": "text\na",
            "content/e/items.yaml": "- text: a",
            "content/f.md": "+++\ndraft = true\n+++\n",
            "content/g.md": "In\nMünchen".encode("latin-1"),
        }
    )
    assert site.build(status=1).errors == [
        'content/a/items.yaml:2: error: no file "glaicer.jpg"; did you mean "glacier.jpg"?',
        'content/a/items.yaml:4: error: the key "hiden" is unknown, and would hide nothing; write hidden: true; '
        "if it means something else, give it another name",
        'content/a/items.yaml:5: error: a link cannot start with "javascript:"; '
        "use https:, mailto:, tel: or a path in the site",
        "content/b/index.md:2: error: this is not valid YAML: mapping values are not allowed in this context; "
        'put text that contains ": " in quotes, and check the indentation and the colon of the line above',
        "content/c/index.md:4: error: this track's minimum is over its maximum; lower the minimum or raise the maximum",
        'content/c/index.md:5: error: the date "02/06/2024" is ambiguous: '
        "either the day or the month could come first; "
        "write 2024-06-02 or 2024-02-06",
        "content/d/items.json:3: error: this is not valid JSON: expected a key; put each key in double quotes",
        "content/e/items.yaml: error: this folder has two manifests, this and items.csv; merge them into one",
        "content/f.md:1: error: this front matter is TOML, and gridsite reads only YAML; "
        'write it as key: value between two lines of --- ("hugo convert toYAML" converts a whole site)',
        "content/g.md:2: error: this file is not UTF-8 text; "
        'save it again with the encoding UTF-8 (in a spreadsheet, as "CSV UTF-8")',
        'gridsite.yaml:2: error: format cannot be "wepb"; did you mean "webp"?',
        'gridsite.yaml:3: error: base_url cannot be "example.org"; '
        "write a whole address with no ?, # or password, such as https://example.org/photos/",
    ]
    assert snapshot(site.output.folder) == before


def test_warnings_let_the_build_finish_unless_it_is_strict(make_site):
    site = make_site(
        {
            "a.jpg": Picture(),
            "empty.jpg": b"",
            "IMG_0042.md": "A caption without its picture",
            "index.md": front("titel: T\nlayout: {type: justified, columns: 3}", "[a](nowhere.md)"),
            "item.yaml": "- text: a",
        }
    )
    starts = [
        "IMG_0042.md: warning: this looks like a sidecar",
        "empty.jpg: warning: ",
        'index.md:2: warning: unknown key "titel"; did you mean "title"?',
        "index.md:3: warning: columns does not apply to a justified layout",
        'index.md:5: warning: broken link: nothing in the site is at "nowhere.md"',
        "item.yaml: warning: this file is not read as a manifest",
    ]
    assert [line[: len(start)] for line, start in zip(site.build().warnings, starts, strict=True)] == starts
    assert item_ids(site) == ["a.jpg"]
    assert site.output.mentions("without its picture") == []
    site.build("--strict", status=1)


@pytest.mark.parametrize(
    ("name", "text", "remedy"),
    [
        ("items.yaml", "- text:\u00a0a\n  title: b\n", "the line above has a no-break space"),
        ("items.yaml", "- text: a\n  title:\u00a0b\n- text: c\n", "this line has a no-break space"),
        ("items.yaml", "```yaml\n- text: a\n```\n", "remove the lines of backticks"),
        ("items.json", '```json\n[{"text": "a"}]\n```\n', "remove the lines of backticks"),
        ("items.json", '// mine\n[{"text": "a"}]\n', "remove the comment"),
    ],
)
def test_what_pasting_leaves_in_a_manifest_is_named(make_site, name, text, remedy):
    assert remedy in make_site({name: text}).run("build", status=1).stderr
