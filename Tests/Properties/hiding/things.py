"""What a random site is made of. Things point at each other, and get their paths only when they are written."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from hiding.markers import marker

Kind = TypeVar("Kind", bound="Thing")


@dataclass(eq=False)
class Thing:
    number: int
    parent: "Folder | None"

    @property
    def marker(self) -> str:
        return marker(self.number)

    @property
    def folder(self) -> "Folder":
        assert self.parent, "the home folder is in no folder"
        return self.parent

    @property
    def real(self) -> "Thing":
        """What a symbolic link leads to. Anything else is itself."""
        return self

    @property
    def folders_above(self) -> list["Folder"]:
        return [self.parent, *self.parent.folders_above] if self.parent else []

    def is_within(self, other: "Thing") -> bool:
        return other is self or other in self.folders_above

    def __repr__(self) -> str:
        return f"{type(self).__name__} {self.marker}"


@dataclass(eq=False, repr=False)
class Folder(Thing):
    # Only such a folder gets a manifest or more keys, since either would turn an empty folder into an album.
    has_index: bool
    manifest_name: str


class KeywordPlace(Enum):
    EMBEDDED = auto()
    EMBEDDED_HIERARCHY = auto()
    XMP_SIDECAR = auto()
    MARKDOWN_SIDECAR = auto()


@dataclass(eq=False, repr=False)
class Photo(Thing):
    """Its marker is also in its sidecars, its keyword, its download, and its video, edit and RAW file."""

    stars: int
    keyword_place: KeywordPlace
    has_download: bool
    has_video: bool
    has_edit: bool = False
    has_raw: bool = False


@dataclass(eq=False, repr=False)
class Page(Thing):
    """A prose page."""


@dataclass(eq=False, repr=False)
class Link(Thing):
    """A symbolic link."""

    target: Thing

    @property
    def real(self) -> Thing:
        return self.target


class FileLink(Link):
    """To a photo, or to its video."""


class VideoLink(FileLink):
    """To the video of a Live Photo."""


class FolderLink(Link):
    """To a folder."""


class Use(Enum):
    MANIFEST_ITEM = auto()
    COVER = auto()
    FEATURED_IMAGE = auto()
    MARKDOWN_PICTURE = auto()
    MARKDOWN_LINK = auto()
    TILE_LINK = auto()
    DOWNLOAD = auto()


@dataclass(frozen=True)
class Mention:
    """An album's index or manifest names a thing, which may be in any other album."""

    use: Use
    album: Folder
    target: Thing


@dataclass(frozen=True)
class Archive:
    """What a site has beside the timeline, people, places, a field and deep zoom."""

    has_map: bool
    has_zone: bool
    gatherer: Folder  # an album that also has a query
    is_moved: bool = False  # whether its photos were taken a little further on


@dataclass
class Content:
    """A site in which nothing is hidden yet. The first thing is the home folder."""

    settings: dict[str, object]
    things: list[Thing] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    archive: Archive | None = None
    is_translated: bool = False  # then its rules are written in its translations
    copied: list[Photo] = field(default_factory=list)  # these have identical copies in an album of their own

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [thing for thing in self.things if isinstance(thing, kind)]

    def is_behind_folder_link(self, thing: Thing) -> bool:
        return any(thing.is_within(link.target) for link in self.all(FolderLink))

    def albums_that_can_name(self, target: Thing) -> list[Folder]:
        """A folder that a link leads to has two places, and a path out of it would hold in only one."""
        albums = [folder for folder in self.all(Folder) if folder.has_index]
        return [album for album in albums if album is target.parent or not self.is_behind_folder_link(album)]
