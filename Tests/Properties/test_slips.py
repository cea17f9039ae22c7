"""Whatever damages a wish to hold something back, the next `publish` stops or puts nothing of it online."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from support import Output, Picture, snapshot
from support.content import front
from support.destinations import Destination
from support.seeds import seeds

SECRET = "zq-secret"
GREY = (128, 128, 128)


def is_named(online: Output) -> bool:
    return bool(online.mentions(SECRET))


def is_listed(online: Output) -> bool:
    return any(name in ("index.html", "search/index.js", "sitemap.xml") for name in online.mentions(SECRET))


def is_unmarked(online: Output) -> bool:
    pictures = [Image.open(BytesIO(online.path(name).read_bytes())) for name in online.files("*.jpg")]
    ranges = [picture.convert("L").getextrema() for picture in pictures if picture.width > 600]
    return any(lightest - darkest < 12 for darkest, lightest in ranges)


def is_on_map(online: Output) -> bool:
    return bool(online.mentions("64.07,-16.21"))


@dataclass(frozen=True)
class Wish:
    """In its file and its text, ALBUM stands for the album's folder."""

    file: str
    text: str
    is_broken: Callable[[Output], bool] = is_named


INDEX, SIDECAR = "content/ALBUM/index.md", f"content/ALBUM/{SECRET}.md"
MANIFEST = "content/ALBUM/items.yaml"
WISHES = [
    Wish(INDEX, front("title: Ours\nhidden: true")),
    Wish(INDEX, front("title: Ours\npassword: seven quiet herons")),
    Wish(INDEX, front("title: Ours\nunlisted: true"), is_listed),
    Wish(INDEX, front("title: Ours\nonly_listed: true")),
    Wish(INDEX, front("title: Ours\nwatermark: PROOF"), is_unmarked),
    Wish(INDEX, front("title: Ours\nexclude_tags: [family]")),
    Wish(SIDECAR, front("title: Ours\nhidden: true")),
    Wish(SIDECAR, front('title: Ours\nposition: ""'), is_on_map),
    Wish(MANIFEST, f"- image: {SECRET}.jpg\n  hidden: true\n"),
    Wish("content/ALBUM/items.csv", f"image,hidden\n{SECRET}.jpg,x\n"),
    Wish("content/ALBUM/.nomedia", f"{SECRET}.jpg\n"),
    Wish("gridsite.yaml", "title: Ours\npassword: seven quiet herons\n"),
    Wish("gridsite.yaml", f"title: Ours\nignore: [{SECRET}.jpg]\n"),
    Wish("gridsite.yaml", "browse: [map]\nmap:\n  hide: [{near: [64.07, -16.21], km: 2}]\n", is_on_map),
]
KEYS = ["hidden", "password", "unlisted", "only_listed", "watermark", "exclude_tags", "position", "ignore", "hide"]


def edit_wishing_line(file: Path, change: Callable[[str, str], str]) -> None:
    lines = file.read_text().splitlines(keepends=True)
    # A line of .nomedia has no key, so its name is what can be mistyped.
    index, key = next((n, key) for key in [*KEYS, SECRET] for n, line in enumerate(lines) if key in line)
    lines[index] = change(lines[index], key)
    file.write_text("".join(lines))


def misspell(file: Path, chance: random.Random) -> None:
    def mistyped(key: str) -> str:
        at = chance.randrange(1, len(key))
        return chance.choice([key[:at] + key[at + 1 :], key[:at] + "x" + key[at:], key[:3], "salainen", "verborgen"])

    edit_wishing_line(file, lambda line, key: line.replace(key, mistyped(key)))


def indent(file: Path, chance: random.Random) -> None:
    start = chance.choice(["  ", "    ", "\t", "# ", "- ", "params:\n  "])
    edit_wishing_line(file, lambda line, _: line.lstrip() if line.startswith(" ") else start + line)


def lose_fence(file: Path, chance: random.Random) -> None:
    text = file.read_text()
    stand_in = chance.choice(["", "--", "—", "***"])
    file.write_text(chance.choice([text.replace("---", stand_in, chance.randint(1, 2)), f"```\n{text}```\n"]))


def rename(file: Path, chance: random.Random) -> None:
    stem, ending = file.stem, file.suffix
    names = [f"{stem} (1){ending}", f"{stem}2{ending}", f"notes{ending}", f".{file.name}.icloud", f"{file.name}~"]
    file.rename(file.with_name(chance.choice(names)))


def change_ending(file: Path, chance: random.Random) -> None:
    ending = chance.choice([".txt", ".rtf", ".docx", ".bak"])
    file.rename(file.with_name(chance.choice([file.name, file.stem]) + ending))


def encode(file: Path, chance: random.Random) -> None:
    file.write_bytes(
        file.read_text().encode(chance.choice(["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"]))
    )


def empty(file: Path, chance: random.Random) -> None:
    file.write_bytes(chance.choice([b"", b"\n", bytes(file.stat().st_size)]))


def delete(file: Path, chance: random.Random) -> None:
    file.unlink()


SLIPS = [misspell, indent, lose_fence, rename, change_ending, encode, empty, delete]


@pytest.mark.parametrize("seed", seeds(usual=len(WISHES), thorough=10 * len(WISHES)))
def test_a_damaged_wish_puts_nothing_online(make_site, seed):
    """One upload is followed by each kind of slip in turn."""
    chance = random.Random(seed)
    wish = WISHES[seed % len(WISHES)]
    album = "/".join(chance.sample(["clients", "2024", "Ana & Bo", "über"], chance.randint(1, 2)))
    is_large = wish.is_broken is is_unmarked
    files = {f"content/open/{n}.jpg": Picture() for n in range(chance.randint(1, 3))}
    files[f"content/{album}/{SECRET}.jpg"] = Picture(700, 500, color=GREY) if is_large else Picture(gps=True)
    files[f"content/{album}/{SECRET}.jpg.md"] = front("tags: [family]")
    files["gridsite.yaml"] = "previews: false\n" + ("browse: [map]" if wish.is_broken is is_on_map else "")
    name = wish.file.replace("ALBUM", album)
    site = make_site(files | {name: wish.text})
    destination = Destination(str(site.root / "www"), site.root / "www")
    online = Output(destination.folder)
    destination.publish(site)
    assert not wish.is_broken(online)

    sound = snapshot(site.folder)
    for slip in chance.sample(SLIPS, len(SLIPS)):
        slip(site.folder / name, chance)
        status = destination.publish(site, "--yes", "--force", status=None).status
        assert status in (0, 1) and not wish.is_broken(online), slip.__name__
        for changed in snapshot(site.folder).keys() - sound.keys():
            (site.folder / changed).unlink()
        site.write({name: wish.text})

    # Without the wish, a build does show what this test looks for.
    site.write({name: "browse: [map]" if wish.is_broken is is_on_map else "title: Ours"})
    if name != "gridsite.yaml":
        (site.folder / name).unlink()
    site.build()
    assert wish.is_broken(site.output)
