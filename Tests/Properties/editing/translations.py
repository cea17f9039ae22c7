"""The starting site in three languages, and the edits that only such a site can have."""

from pathlib import Path

from editing.editor import Editor, read_keys, write_keys
from editing.edits import Edit, key_edit
from support import Site
from support.content import front

TRANSLATION_EDITS: list[Edit] = []


def write_translations(site: Site) -> None:
    settings = site.folder / "gridsite.yaml"
    keys = {"languages": ["fr", "he"], "item_pages": True, "translations": {"water": {"fr": "eau"}}}
    write_keys(settings, read_keys(settings)[0] | keys, "")
    site.write(
        {
            "content/about.fr.md": front("title: À propos", "![La jetée](coast/kept.jpg)"),
            "content/coast/index.fr.md": front("title: Côte"),
            "content/coast/kept.he.md": "המזח",
            "content/trips/index.md": "",
            "content/trips/alps/index.md": front("deep_zoom: true"),
            "content/woods/index.md": "",
        }
    )


def edit(path: str, key: str, values: list[object] | None = None) -> None:
    def file(editor: Editor) -> Path:
        return editor.site.folder / path

    key_edit(path, file, key, values, among=TRANSLATION_EDITS)


edit("gridsite.yaml", "languages", [["he", "fr"], ["fr", "he", "ja"]])
edit("gridsite.yaml", "title", [{"en": "Field Notes", "fr": "Carnet"}, {"en": "Field Notes", "fr": "Field Notes"}])
edit("gridsite.yaml", "translations", [{"ice": {"he": "קרח"}}, {"woods": {"fr": "bois"}}])
edit("gridsite.yaml", "menu", [["about.md", "/coast/"], ["/tags/water/", "/fr/"]])
edit("content/index.he.md", "title")
edit("content/about.fr.md", "title")
edit("content/about.fr.md", "slug", ["a-propos", "nous"])
edit("content/coast/index.fr.md", "title")
edit("content/trips/index.he.md", "title")
edit("content/trips/alps/index.fr.md", "title")
edit("content/trips/alps/photo-1.fr.md", "tags", [["glace", "onde"], ["givre", "flot"]])
edit("content/woods/index.he.md", "unlisted", [True, None])
edit("content/coast/notes.he.md", "password", ["four long random words", None])
edit("content/coast/shared.fr.md", "hidden", [True, None])
edit("content/coast/kept.fr.md", "caption", ["La jetée", ""])
# The same words in another language change nothing but a mark.
edit("content/coast/index.he.md", "title", ["Coast", None])
edit("content/rated/kept.md", "title", [{"en": "Oak", "fr": "Oak"}, {"en": "Oak"}])
edit("content/rated/kept.md", "alt", [{"en": "A tree", "he": "עץ"}, {"en": "A tree", "he": "אלון"}])


@TRANSLATION_EDITS.append
def translate_a_text(editor: Editor) -> None:
    editor.site.write({"content/coast/notes.fr.md": f"{editor.text()} ![](../picks/kept.jpg)"})
