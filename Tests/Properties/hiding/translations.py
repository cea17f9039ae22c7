"""Translates a random site, and has only a translation say what is hidden, unlisted or locked."""

from copy import deepcopy

from hiding.rules import Rule
from hiding.source import SETTINGS, Keys, Source
from hiding.things import Content, Photo

LANGUAGES = ["de", "ar"]
# Written in a translation, these stop the build.
ONLY_IN_ORIGINALS = ["min_rating", "cascade"]


def add_translations(source: Source, content: Content) -> None:
    """Each translation has the markers of its original. Call it before any rule is written."""
    words = {photo.marker: {"ar": f"ar-{photo.marker}"} for photo in content.all(Photo)}
    source.add_keys(SETTINGS, {"languages": LANGUAGES, "translations": words})
    for path, keys in list(source.keys.items()):
        if path != SETTINGS and "title" in keys:
            source.add_keys(translation(path, "de"), {"title": f"Titel {keys['title']}"})
            source.bodies[translation(path, "de")] = source.bodies[path].replace("Text", "Wort")
    for photo in content.all(Photo):
        source.add_keys(translation(source.path(photo) + ".md", "ar"), {})
        source.bodies[translation(source.path(photo) + ".md", "ar")] = f"Kalima {photo.marker}"


def write_in_a_translation(source: Source, rule: Rule, language: str) -> None:
    """Writes the rule, and then moves whatever keys it has added, as far as a translation can have them."""
    keys_before, rows_before = deepcopy(source.keys), {path: len(rows) for path, rows in source.rows.items()}
    rule.way.write(source, rule)
    # A copy has a space in its name.
    changed = [path for path, keys in source.keys.items() if keys != keys_before.get(path) and " " not in path]
    for path in set(changed) - {SETTINGS}:
        move_new_keys(source, path, keys_before.get(path, {}), language)
    for path, rows in source.rows.items():
        for row in rows[rows_before.get(path, 0) :]:
            for key in row.keys() & {"hidden", "draft"}:
                row[f"{key}_{language}"] = row.pop(key)


def move_new_keys(source: Source, path: str, before: Keys, language: str) -> None:
    keys = source.keys[path]
    for key in [key for key in keys if key not in before and key not in ONLY_IN_ORIGINALS]:
        source.add_keys(translation(path, language), {key: keys.pop(key)})


def translation(path: str, language: str) -> str:
    return f"{path.removesuffix('.md')}.{language}.md"


def without_language(path: str) -> str:
    first, _, rest = path.partition("/")
    return rest if first in LANGUAGES else path
