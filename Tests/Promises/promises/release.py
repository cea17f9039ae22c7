"""The record of one release, in Tests/Promises/releases/<version>/."""

import json
import tarfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from support import Site, snapshot

RELEASES = Path(__file__).parents[1] / "releases"
# Every file in an archive has this date, and no owner, so that nothing tells when or by whom it was made.
ARCHIVE_TIME = 1_700_000_000


@dataclass(frozen=True)
class Release:
    version: str

    @property
    def folder(self) -> Path:
        return RELEASES / self.version

    @property
    def archive(self) -> Path:
        """For each site, a folder with its source, and the cache and output that the release made of it."""
        return self.folder / "sites.tar.xz"

    @property
    def site_names(self) -> list[str]:
        return list(self.read("addresses"))

    def has(self, subject: str) -> bool:
        return (self.folder / f"{subject}.json").exists()

    def read(self, subject: str) -> Any:
        return json.loads((self.folder / f"{subject}.json").read_text(encoding="utf-8"))

    def write(self, subject: str, record: object) -> None:
        text = json.dumps(record, indent=1, ensure_ascii=False)
        (self.folder / f"{subject}.json").write_text(text + "\n", encoding="utf-8")

    def pack(self, sites_folder: Path) -> None:
        with tarfile.open(self.archive, "w:xz") as archive:
            for name, content in snapshot(sites_folder).items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                member.mtime = ARCHIVE_TIME
                archive.addfile(member, BytesIO(content))

    def unpack(self, site_name: str, site: Site, *, source_only: bool = False) -> Site:
        """Fills the empty `site`, as a fresh checkout with a restored cache and output would."""
        wanted = Path(site_name, site.folder.name) if source_only else Path(site_name)
        with tarfile.open(self.archive) as archive:
            for member in archive:
                content = archive.extractfile(member)
                if content and Path(member.name).is_relative_to(wanted):
                    path = site.root / Path(member.name).relative_to(site_name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content.read())
        return site


def releases() -> list[Release]:
    return [Release(folder.name) for folder in sorted(RELEASES.iterdir()) if folder.is_dir()]
