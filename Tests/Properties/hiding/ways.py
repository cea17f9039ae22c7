"""Every way of hiding that the manual describes."""

from collections.abc import Callable

from hiding.rules import LEAST_STARS, Effect, Rule, Way
from hiding.source import EDIT_ENDING, RAW_ENDING, SETTINGS, Keys, Source
from hiding.things import Content, FileLink, Folder, Page, Photo, Thing

Writer = Callable[[Source, Rule], None]
PICTURES = (Photo, FileLink)
PAGES = (Folder, Page)

# Where a rule can be written. None of these lets a rule take the whole site away.


def in_settings(content: Content, target: Thing) -> list[Folder]:
    return target.folders_above[-1:]


def in_its_parent(content: Content, target: Thing) -> list[Folder]:
    return target.folders_above[:1]


def in_its_album(content: Content, target: Thing) -> list[Folder]:
    return [folder for folder in in_its_parent(content, target) if folder.has_index]


def in_an_album_above(content: Content, target: Thing) -> list[Folder]:
    return [folder for folder in target.folders_above if folder.has_index]


def in_any_album(content: Content, target: Thing) -> list[Folder]:
    return content.albums_that_can_name(target)


def in_a_sibling_album(content: Content, target: Thing) -> list[Folder]:
    siblings = [album for album in in_any_album(content, target) if album.parent is target.parent]
    return [album for album in siblings if album is not target]


def in_itself(content: Content, target: Thing) -> list[Folder]:
    return [target] if isinstance(target, Folder) and target.parent else []


def in_its_markdown(content: Content, target: Thing) -> list[Folder]:
    if isinstance(target, Folder):
        return in_itself(content, target) if target.has_index else []
    return [target.folder]


# How it is written.


def file_to_hide(source: Source, rule: Rule) -> str:
    """From the rule's folder. Of a photo with several files, some rules name one and some another."""
    target = rule.target
    paths = [source.path(target)]
    if isinstance(target, Photo):
        endings = {".mov": target.has_video, EDIT_ENDING: target.has_edit, RAW_ENDING: target.has_raw}
        paths = [source.beside(target, ending) for ending, is_there in endings.items() if is_there] + paths
    path = paths[rule.place.number % len(paths)]
    return source.relative(path, rule.place)


def own_keys(keys: Keys) -> Writer:
    return lambda source, rule: source.add_keys(source.markdown(rule.target), keys)


def manifest_row(key: str) -> Writer:
    return lambda source, rule: source.add_row(rule.place, {"image": file_to_hide(source, rule), key: True})


def sigal_sidecar(source: Source, rule: Rule) -> None:
    source.files[source.path(rule.target) + ".md"] = b"Title: Kept back\nHidden: yes\n"


def empty_nomedia(source: Source, rule: Rule) -> None:
    source.files[source.inside(rule.place, ".nomedia")] = b""


def hidden_with_stale_row(source: Source, rule: Rule) -> None:
    """Another album still lists a file that has gone from the hidden folder."""
    folder = source.path(rule.target)
    source.files[f"{folder}/.nomedia"] = b""
    source.add_row(rule.place, {"image": source.relative(f"{folder}/gone.jpg", rule.place)})


def line_in_nomedia(source: Source, rule: Rule) -> None:
    path = source.inside(rule.place, ".nomedia")
    lines = source.files.get(path)
    hides_whole_folder = lines == b""
    if not hides_whole_folder:
        source.files[path] = (lines or b"") + file_to_hide(source, rule).encode() + b"\n"


def ignore_name(source: Source, rule: Rule) -> None:
    """`ignore` goes by names alone, so an edit needs a pattern of its own."""
    source.add_keys(SETTINGS, {"ignore": [source.name(rule.target)]})
    if isinstance(rule.target, Photo) and rule.target.has_edit:
        source.add_keys(SETTINGS, {"ignore": [f"*{rule.target.marker}{EDIT_ENDING}"]})


def ignore_path(source: Source, rule: Rule) -> None:
    source.add_keys(SETTINGS, {"ignore": [source.path(rule.target) + "/**"]})


def hugo_resource(source: Source, rule: Rule) -> None:
    resource = {"src": file_to_hide(source, rule), "params": {"hidden": True}}
    source.add_keys(source.markdown(rule.place), {"resources": [resource]})


def hugo_cascade(source: Source, rule: Rule) -> None:
    path = "/" + source.path(rule.target)
    cascade = {"target": {"path": f"{{{path},{path}/**}}"}, "draft": True}
    source.add_keys(source.markdown(rule.place), {"cascade": [cascade]})


def tag_excluded_by_album(source: Source, rule: Rule) -> None:
    source.add_keys(source.markdown(rule.place), {"exclude_tags": [rule.target.marker]})


def tag_excluded_by_site(source: Source, rule: Rule) -> None:
    source.add_keys(SETTINGS, {"exclude_tags": [rule.target.marker]})


def copy_of_index(source: Source, rule: Rule) -> None:
    source.add_keys(source.inside(rule.place, "index 2.md"), {"hidden": True})


def copy_of_sidecar(source: Source, rule: Rule) -> None:
    source.add_keys(source.beside(rule.target, " (1).md"), {"hidden": True})


def copy_of_manifest(source: Source, rule: Rule) -> None:
    source.rows[source.inside(rule.place, "items (1).csv")].append({"image": file_to_hide(source, rule), "hidden": "x"})


def key_way(effect: Effect, kinds: tuple[type[Thing], ...], keys: Keys) -> Way:
    return Way(str(keys), effect, kinds, in_its_markdown, own_keys(keys))


# It is no group's, since each build with a lock has to derive a key.
LOCK = key_way(Effect.LOCKS, (Folder,), {"password": "four long random words"})

# Each group is as likely as another, however many spellings it has. Release 0.1.0 knows all of these.
FIRST_WAYS = [
    [
        Way("hidden in a manifest", Effect.HIDES, PICTURES, in_any_album, manifest_row("hidden")),
        Way("draft in a manifest", Effect.HIDES, PICTURES, in_any_album, manifest_row("draft")),
        Way("a link hidden in a manifest", Effect.HIDES, (FileLink,), in_any_album, manifest_row("hidden")),
    ],
    [
        key_way(Effect.HIDES, PICTURES, {"hidden": True}),
        key_way(Effect.HIDES, PICTURES, {"draft": True}),
        Way("sigal's sidecar", Effect.HIDES, PICTURES, in_its_parent, sigal_sidecar),
        Way("a line in .nomedia", Effect.HIDES, (*PICTURES, *PAGES), in_its_parent, line_in_nomedia),
        Way("Hugo's resources", Effect.HIDES_BUT_FOR_COVER, (Photo,), in_its_album, hugo_resource),
    ],
    [
        key_way(Effect.HIDES, PAGES, {"hidden": True}),
        key_way(Effect.HIDES, PAGES, {"draft": True}),
        Way("an empty .nomedia", Effect.HIDES, (Folder,), in_itself, empty_nomedia),
        Way("hidden, with a stale row", Effect.HIDES, (Folder,), in_a_sibling_album, hidden_with_stale_row),
    ],
    [
        key_way(Effect.HIDES, PAGES, {"headless": True}),
        key_way(Effect.HIDES, PAGES, {"published": False}),
        key_way(Effect.HIDES, PAGES, {"build": {"render": "never"}}),
        key_way(Effect.HIDES, PAGES, {"publishDate": "2999-01-01"}),
        key_way(Effect.HIDES, PAGES, {"expiryDate": "2001-01-01"}),
        Way("Hugo's cascade", Effect.HIDES, (Folder,), in_an_album_above, hugo_cascade),
    ],
    [
        Way("ignore by name", Effect.IGNORES, (Photo, *PAGES), in_settings, ignore_name),
        Way("ignore by path", Effect.IGNORES, (Folder,), in_settings, ignore_path),
        key_way(Effect.KEEPS_ONLY_LISTED, (Folder,), {"only_listed": True}),
    ],
    [
        key_way(Effect.UNLISTS, PAGES, {"unlisted": True}),
        key_way(Effect.UNLISTS, PAGES, {"private": True}),
        key_way(Effect.UNLISTS, PAGES, {"build": {"list": "never"}}),
    ],
]
LATER_WAYS = [
    [
        Way("an album's exclude_tags", Effect.HIDES, (Photo,), in_an_album_above, tag_excluded_by_album),
        Way("the site's exclude_tags", Effect.HIDES, (Photo,), in_settings, tag_excluded_by_site),
    ],
    [key_way(Effect.KEEPS_ONLY_STARRED, (Folder,), {"min_rating": LEAST_STARS})],
    [
        Way("index 2.md", Effect.HIDES, (Folder,), in_its_markdown, copy_of_index),
        Way("a copy of a sidecar", Effect.HIDES, (Photo,), in_its_parent, copy_of_sidecar),
        Way("items (1).csv", Effect.HIDES, PICTURES, in_any_album, copy_of_manifest),
    ],
]
