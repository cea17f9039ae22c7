"""Which pages are unlisted, and which links to them are leaks."""

from dataclasses import dataclass, field
from functools import cached_property

from hiding.expected import has_second_route, is_under
from hiding.markers import markers_in_bytes
from hiding.observed import Files, links_between_pages, shown_markers, written_markers
from hiding.rules import Effect, Rule
from hiding.things import Content, Folder, FolderLink, Page, Photo, Thing
from hiding.translations import without_language


@dataclass(frozen=True)
class Unlisted:
    content: Content
    rules: list[Rule]
    # Every link asks for those of both its ends.
    _entrances: dict[str, Thing | None] = field(default_factory=dict)

    @cached_property
    def _by_marker(self) -> dict[str, Thing]:
        return {thing.marker: thing for thing in self.content.things}

    def things_along(self, path: str) -> list[Thing]:
        """The folders, links and prose page that a path of the output goes through, from the home folder."""
        markers = [marker for name in path.split("/") for marker in markers_in_bytes(name.encode())]
        along = map(self._by_marker.get, markers)
        # An item's page is as listed as its album.
        return [self.content.things[0], *(thing for thing in along if isinstance(thing, Folder | FolderLink | Page))]

    def entrance(self, path: str) -> Thing | None:
        """The nearest thing along the path whose address a visitor must be told. None for a listed path."""
        if path not in self._entrances:
            self._entrances[path] = self._find_entrance(path)
        return self._entrances[path]

    def _find_entrance(self, path: str) -> Thing | None:
        if without_language(path).startswith(("tags/", "assets/")):
            return None
        entrance = None
        for thing in self.things_along(path):
            says_so = any(rule.effect is Effect.UNLISTS and rule.target is thing.real for rule in self.rules)
            leads_into_unlisted = entrance is None and is_under(Effect.UNLISTS, thing.real, self.rules)
            if says_so or leads_into_unlisted:
                entrance = thing
        return entrance

    def listed_files(self, files: Files) -> Files:
        """Without downloads, which are no more listed than the page that offers them."""
        documents = (path for path in files if not path.endswith((".jpg", ".mov", ".mp4", ".pdf")))
        return {path: files[path] for path in documents if self.entrance(path) is None}

    def leaking_links(self, files: Files) -> list[str]:
        """Links to an unlisted page from a page with another entrance, but for those that an author wrote."""
        if not any(map(self.entrance, files)):
            return []
        return sorted(
            f"{page} -> {target}"
            for page, target in links_between_pages(files)
            if self.entrance(target) not in (None, self.entrance(page)) and not self.is_written(page, target)
        )

    def is_written(self, page: str, target: str) -> bool:
        album = self.things_along(page)[-1].real
        destination = self.things_along(target)[-1]
        return any(mention.album is album and mention.target is destination for mention in self.content.mentions)

    def leaking_photos(self, files: Files) -> set[str]:
        """Those that only unlisted albums have, and whose words or pixels a listed file shows."""
        secret = {
            photo.marker
            for photo in self.content.all(Photo)
            if is_under(Effect.UNLISTS, photo, self.rules) and not has_second_route(photo, self.content)
        }
        return secret & shown_markers(self.listed_files(files), files)

    def leaking_names(self, files: Files) -> set[str]:
        """Unlisted pages that are named in a listed file: a page, the search index, the feed or the sitemap."""
        pages = [thing for thing in self.content.things if isinstance(thing, Folder | Page)]
        linked = [mention.target for mention in self.content.mentions if mention.target in pages]
        secret = {
            page.marker
            for page in pages
            if is_under(Effect.UNLISTS, page, self.rules) and not any(each.is_within(page) for each in linked)
        }
        return secret & written_markers(self.listed_files(files))
