"""Turns things and mentions into files, with each thing's marker wherever text can go."""

from functools import cache

from PIL import Image

from hiding.archive import add_archive, as_keys, as_xmp, is_in_zone, width
from hiding.markers import COLORS
from hiding.source import EDIT_ENDING, RAW_ENDING, SETTINGS, Source
from hiding.things import Archive, Content, Folder, KeywordPlace, Link, Mention, Page, Photo, Use, VideoLink
from support import Picture
from support.clips import clip
from support.raw import raw_with_preview
from support.xmp import jpeg_with_xmp, xmp


def add_content(source: Source, content: Content) -> None:
    source.add_keys(SETTINGS, content.settings)
    for folder in content.all(Folder):
        if folder.has_index:
            add_text(source, folder)
    for page in content.all(Page):
        add_text(source, page)
    for photo in content.all(Photo):
        add_photo(source, photo, content.archive)
    for photo in content.copied:
        source.files[f"copies/{photo.number}.jpg"] = source.files[source.path(photo)]
    for link in content.all(Link):
        add_link(source, link)
    for mention in content.mentions:
        add_mention(source, mention, content.archive)
    if content.archive:
        add_archive(source, content.archive)


def add_text(source: Source, thing: Folder | Page) -> None:
    path = source.markdown(thing)
    # The date puts it in the feed. All have the same one, which leaves the order to the names.
    source.add_keys(path, {"title": f"Title {thing.marker}", "date": "2024-06-02", "story": thing.number % 2 == 0})
    source.bodies[path] += f"Text {thing.marker}\n\n"


def add_photo(source: Source, photo: Photo, archive: Archive | None) -> None:
    color = COLORS[photo.number]
    more = as_xmp(photo, archive) if archive else ""
    embedded = xmp(rating=photo.stars)
    match photo.keyword_place:
        case KeywordPlace.EMBEDDED:
            embedded = xmp(rating=photo.stars, keywords=["common", photo.marker], more=more)
        case KeywordPlace.EMBEDDED_HIERARCHY:
            embedded = xmp(rating=photo.stars, hierarchies=[f"Things|{photo.marker}|Detail"], more=more)
        case KeywordPlace.XMP_SIDECAR:
            source.files[source.beside(photo, ".xmp")] = xmp(keywords=[photo.marker], more=more).encode()
        case KeywordPlace.MARKDOWN_SIDECAR:
            source.add_keys(source.markdown(photo), {"title": photo.marker, "tags": ["common", photo.marker]})
            source.add_keys(source.markdown(photo), as_keys(photo, archive) if archive else {})
    jpeg = jpeg_of(width(photo) if archive else 48, color, f"Caption {photo.marker}")
    source.files[source.path(photo)] = jpeg_with_xmp(jpeg, embedded)

    if photo.has_edit:
        source.files[source.beside(photo, EDIT_ENDING)] = jpeg_of(40, color)
        source.files[source.beside(photo, ".aae")] = b"<plist/>"
    if photo.has_raw:
        source.files[source.beside(photo, RAW_ENDING)] = raw_of(color)
    if photo.has_video:
        source.files[source.beside(photo, ".mov")] = clip(color)
    if photo.has_download:
        download = source.beside(photo, ".pdf")
        source.files[download] = photo.marker.encode()
        source.add_keys(source.markdown(photo), {"downloads": [source.relative(download, photo.folder)]})


@cache
def jpeg_of(width: int, color: tuple[int, int, int], caption: str | None = None) -> bytes:
    return Picture(width, color=color, caption=caption).encode("photo.jpg")


@cache
def raw_of(color: tuple[int, int, int]) -> bytes:
    return raw_with_preview(Image.new("RGB", (1400, 16), color))


def add_link(source: Source, link: Link) -> None:
    target = source.beside(link.target, ".mov") if isinstance(link, VideoLink) else source.path(link.target)
    source.links[source.path(link)] = source.relative(target, link.folder)


def add_mention(source: Source, mention: Mention, archive: Archive | None) -> None:
    index = source.markdown(mention.album)
    path = source.relative(source.path(mention.target), mention.album)
    match mention.use:
        case Use.MANIFEST_ITEM:
            field = {"maker": f"Maker {mention.target.marker}"} if archive else {}
            source.add_row(mention.album, {"image": path, **field})
        case Use.COVER:
            source.add_keys(index, {"cover": path})
        case Use.FEATURED_IMAGE:
            source.add_keys(index, {"featured_image": path})
        case Use.MARKDOWN_PICTURE:
            source.bodies[index] += f"![A picture]({path})\n\n"
        case Use.MARKDOWN_LINK:
            source.bodies[index] += f"[A link]({path})\n\n"
        case Use.TILE_LINK:
            source.add_row(mention.album, {"text": "A link", "link": path})
        case Use.DOWNLOAD if archive and isinstance(photo := mention.target.real, Photo) and is_in_zone(photo, archive):
            # The build refuses to give away such a file, so its owner only links to the picture.
            source.add_row(mention.album, {"text": "A file", "link": path})
        case Use.DOWNLOAD:
            source.add_row(mention.album, {"text": "A file", "downloads": path})
