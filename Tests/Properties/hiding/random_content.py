"""Makes a small site whose albums reach into each other in every way."""

from random import Random

from hiding.things import (
    Content,
    FileLink,
    Folder,
    FolderLink,
    KeywordPlace,
    Mention,
    Page,
    Photo,
    Thing,
    Use,
    VideoLink,
)

MANIFEST_NAMES = ["items.yaml", "items.json", "items.csv"]
COVERS = (Use.COVER, Use.FEATURED_IMAGE)
PAGE_LINKS = (Use.MARKDOWN_LINK, Use.TILE_LINK)


def random_content(chance: Random) -> Content:
    content = Content(random_settings(chance))
    content.things.append(Folder(0, None, has_index=True, manifest_name="items.yaml"))
    for _ in range(chance.randint(4, 7)):
        add_folder(content, chance)
    for folder in content.all(Folder):
        fill(folder, content, chance)
    if chance.random() < 0.3:
        chance.choice(content.all(Photo)).has_video = True
    if chance.random() < 0.5:
        add_folder_link(content, chance)
    for _ in range(chance.randint(2, 4)):
        add_file_link(content, chance)
    for _ in range(chance.randint(4, 7)):
        add_mention(content, chance)
    return content


def add_forms(content: Content, chance: Random) -> None:
    """Gives some photos an edit, and some a RAW file."""
    content.settings["raw"] = True
    for photo in content.all(Photo):
        # An edit takes over what its original records, but not what a Markdown sidecar says.
        photo.has_edit = photo.keyword_place is not KeywordPlace.MARKDOWN_SIDECAR and chance.random() < 0.4
        photo.has_raw = chance.random() < 0.4


def random_settings(chance: Random) -> dict[str, object]:
    settings: dict[str, object] = {
        "title": "Gallery",
        "page_size": chance.choice([2, 240]),
        "images": {"format": "jpeg", "originals": chance.random() < 0.3},
    }
    # Two of the presets have item pages, and a collection lists tags on its home page.
    settings["theme"] = chance.choice(["plain", "portfolio", "collection"])
    if chance.random() < 0.7:
        settings["base_url"] = "https://example.org/"
    return settings


def add_folder(content: Content, chance: Random) -> None:
    parents = [folder for folder in content.all(Folder) if len(folder.folders_above) < 3]
    folder = Folder(
        len(content.things),
        chance.choice(parents),
        has_index=chance.random() < 0.85,
        manifest_name=chance.choice(MANIFEST_NAMES),
    )
    content.things.append(folder)


def fill(folder: Folder, content: Content, chance: Random) -> None:
    for _ in range(chance.randint(1, 2)):
        photo = Photo(
            len(content.things),
            folder,
            stars=chance.randint(0, 5),
            keyword_place=chance.choice(list(KeywordPlace)),
            has_download=chance.random() < 0.25,
            has_video=False,
        )
        content.things.append(photo)
    if chance.random() < 0.3:
        content.things.append(Page(len(content.things), folder))


def add_folder_link(content: Content, chance: Random) -> None:
    target = chance.choice(content.all(Folder)[1:])
    outside = [folder for folder in content.all(Folder) if not folder.is_within(target)]
    content.things.append(FolderLink(len(content.things), chance.choice(outside), target))


def add_file_link(content: Content, chance: Random) -> None:
    photos = content.all(Photo)
    photo = chance.choices(photos, weights=[6 if photo.has_video else 1 for photo in photos])[0]
    kind = VideoLink if photo.has_video and chance.random() < 0.5 else FileLink
    elsewhere = [folder for folder in content.all(Folder) if folder is not photo.parent]
    content.things.append(kind(len(content.things), chance.choice(elsewhere), photo))


def add_mention(content: Content, chance: Random) -> None:
    use = chance.choice([*Use, Use.MANIFEST_ITEM, Use.MANIFEST_ITEM])
    stills = [link for link in content.all(FileLink) if not isinstance(link, VideoLink)]
    targets: list[Thing] = [*content.all(Photo), *stills]
    if use in PAGE_LINKS and chance.random() < 0.7:
        albums = [folder for folder in content.all(Folder) if folder.has_index]
        targets = [*albums, *content.all(Page)]
    target = chance.choice(targets)
    album = chance.choice(content.albums_that_can_name(target))
    if use is Use.FEATURED_IMAGE and not target.is_within(album):
        use = Use.COVER  # Hugo looks only in the page's own bundle.
    has_cover = any(mention.album is album and mention.use in COVERS for mention in content.mentions)
    if not (use in COVERS and has_cover):
        content.mentions.append(Mention(use, album, target))
