"""A little site on disk, and the real binary run on it."""

import io
import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from typing import Any

from support.dom import Element, parse_html
from support.links import broken_links
from support.paths import binary
from support.pictures import Picture

# Text is dedented and loses a leading newline; bytes are written as they are; a path is copied, folder or file.
Files = Mapping[str, str | bytes | Picture | Path]


def snapshot(folder: Path) -> dict[str, bytes]:
    """Every file below `folder`, by its relative path."""
    return dict(files_below(str(folder), prefix="")) if folder.is_dir() else {}


def files_below(folder: str, prefix: str) -> Iterator[tuple[str, bytes]]:
    """Tests take thousands of snapshots, and `Path.rglob` would cost more than the reading."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_dir(follow_symlinks=False):
            yield from files_below(entry.path, f"{prefix}{entry.name}/")
        elif entry.is_file():
            with io.FileIO(entry) as file:
                yield prefix + entry.name, file.readall()


@dataclass(frozen=True)
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def errors(self) -> list[str]:
        return [line for line in self.stderr.splitlines() if "error: " in line]

    @property
    def warnings(self) -> list[str]:
        return [line for line in self.stderr.splitlines() if "warning: " in line]

    @property
    def notes(self) -> list[str]:
        return [line for line in self.stderr.splitlines() if "note: " in line]


@dataclass(frozen=True)
class Output:
    """A built site. Paths are relative to it; an address such as "/iceland/" stands for its index.html."""

    folder: Path

    def path(self, name: str) -> Path:
        return self.folder / (name + "index.html" if name.endswith("/") else name).lstrip("/")

    def __contains__(self, name: str) -> bool:
        return self.path(name).exists()

    def text(self, name: str = "/") -> str:
        return self.path(name).read_text(encoding="utf-8")

    def page(self, name: str = "/") -> Element:
        return parse_html(self.text(name))

    def url(self, name: str = "/") -> str:
        """For opening it from disk."""
        return self.path(name).as_uri()

    def files(self, pattern: str = "*") -> list[str]:
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob(pattern) if path.is_file())

    def mentions(self, text: str) -> list[str]:
        """The files that have `text` in their name or their bytes."""
        return [name for name, data in snapshot(self.folder).items() if text in name or text.encode() in data]

    def broken_links(self, base_url: str | None = None) -> list[str]:
        return broken_links(self.folder, base_url)


class Site:
    """Under `root`: the source in site/, the output in public/, and a cache that no other test shares."""

    def __init__(self, root: Path, files: Files | None = None) -> None:
        self.root = root
        self.folder = root / "site"
        self.output = Output(root / "public")
        self.cache = root / "cache/gridsite"
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(self.cache.parent)}
        self.folder.mkdir(parents=True)
        self.write(files or {})

    def write(self, files: Files) -> None:
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            match content:
                case str():
                    path.write_bytes(dedent(content).removeprefix("\n").encode())
                case bytes():
                    path.write_bytes(content)
                case Picture():
                    path.write_bytes(content.encode(name))
                case Path() if content.is_dir():
                    shutil.copytree(content, path, dirs_exist_ok=True)
                case Path():
                    shutil.copyfile(content, path)

    def run(self, *arguments: str | Path, status: int | None = 0, env: Mapping[str, str] | None = None) -> Result:
        """Runs gridsite in the site's folder, and asserts its exit status unless that is None."""
        process = subprocess.run(
            [binary(), *arguments],
            cwd=self.folder,
            env={**self.environment, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert status in (None, process.returncode), f"exit status {process.returncode}:\n{process.stderr}"
        return Result(process.returncode, process.stdout, process.stderr)

    def build(self, *flags: str | Path, status: int | None = 0, env: Mapping[str, str] | None = None) -> Result:
        """Builds into `self.output`."""
        return self.run("build", "-o", self.output.folder, *flags, status=status, env=env)

    def layout(self, page: str = "/", width: float = 1440) -> Any:
        return json.loads(self.run("layout", "--page", page, "--width", str(width), "--format", "json").stdout)
