"""The files of a random site, gathered key by key and then written."""

import csv
import io
import json
import posixpath
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from hiding.things import FileLink, Folder, Page, Photo, Thing, VideoLink
from support import Site

Keys = dict[str, Any]
SETTINGS = "../gridsite.yaml"
EDIT_ENDING = "_edited.jpg"
RAW_ENDING = ".nef"


class Source:
    """Paths start at the content folder. `prefixes` begin the folders' names, and so decide their order."""

    def __init__(self, prefixes: Mapping[Thing, str]) -> None:
        self.prefixes = prefixes
        self.files: dict[str, bytes] = {}
        self.links: dict[str, str] = {}
        self.keys: dict[str, Keys] = defaultdict(dict)
        self.bodies: dict[str, str] = defaultdict(str)
        self.rows: dict[str, list[Keys]] = defaultdict(list)

    def name(self, thing: Thing) -> str:
        match thing:
            case Photo():
                return f"photo-{thing.marker}.jpg"
            case VideoLink():
                return f"link-{thing.marker}.mov"
            case FileLink():
                return f"link-{thing.marker}.jpg"
            case Page():
                return f"page-{thing.marker}.md"
            case _:
                return f"{self.prefixes[thing]}-{thing.marker}"

    def path(self, thing: Thing) -> str:
        return self.inside(thing.parent, self.name(thing)) if thing.parent else ""

    def inside(self, folder: Folder, name: str) -> str:
        return posixpath.join(self.path(folder), name)

    def beside(self, file: Thing, ending: str) -> str:
        """The path of the file with another ending, such as ".md"."""
        return posixpath.splitext(self.path(file))[0] + ending

    def relative(self, path: str, start: Folder) -> str:
        return posixpath.relpath("/" + path, "/" + self.path(start))

    def markdown(self, thing: Thing) -> str:
        """Where its keys go: a folder's index, a picture's sidecar, or the page itself."""
        return self.inside(thing, "index.md") if isinstance(thing, Folder) else self.beside(thing, ".md")

    def add_keys(self, path: str, keys: Keys) -> None:
        self.keys[path] = merged(self.keys[path], keys)

    def add_row(self, album: Folder, row: Keys) -> None:
        self.rows[self.inside(album, album.manifest_name)].append(row)

    def write(self, site: Site) -> None:
        files = dict(self.files)
        for path, keys in self.keys.items():
            text = yaml.dump(keys, Dumper=yaml.CSafeDumper)
            if path != SETTINGS:
                text = f"---\n{text}---\n{self.bodies[path]}"
            files[path] = text.encode()
        for path, rows in self.rows.items():
            files[path] = manifest_text(path, rows).encode()

        # Only in a site of Hugo's does `private` mean unlisted.
        (site.folder / "hugo.toml").unlink(missing_ok=True)
        if any("private" in keys for keys in self.keys.values()):
            site.write({"hugo.toml": ""})

        content = site.folder / "content"
        content.mkdir(exist_ok=True)
        kept = remove_all_but(files, content)
        site.write({f"content/{path}": data for path, data in files.items() if path not in kept})
        for path, target in self.links.items():
            (content / path).symlink_to(target)


def remove_all_but(files: Mapping[str, bytes], folder: Path) -> set[str]:
    """Leaves what is already right, as an owner would, so that gridsite need not probe each video again."""
    kept = set()
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(path.relative_to(folder))
        if path.is_symlink():
            path.unlink()
        elif path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.read_bytes() == files.get(name):
            kept.add(name)
        else:
            path.unlink()
    return kept


def merged(old: Any, new: Any) -> Any:
    """Lists add up and maps merge, so that no rule takes an earlier one away."""
    if isinstance(old, list):
        return old + new
    if isinstance(old, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


def manifest_text(path: str, rows: list[Keys]) -> str:
    if path.endswith(".json"):
        return json.dumps(rows)
    if path.endswith(".yaml"):
        return str(yaml.dump(rows, Dumper=yaml.CSafeDumper))
    text = io.StringIO()
    table = csv.DictWriter(text, sorted({column for row in rows for column in row}))
    table.writeheader()
    table.writerows(rows)
    return text.getvalue()
