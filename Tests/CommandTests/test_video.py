"""Videos get a poster, and a file that every browser plays."""

import json
import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image

from support import Picture, snapshot
from support.published import exiftool, private_tags, published

# Red on the left, blue on the right.
PICTURE = ["-f", "lavfi", "-i", "color=red:48x64:d=0.4,pad=96:64:0:0:blue"]
SOUND = ["-f", "lavfi", "-i", "sine=d=0.4"]
LOCATED = ["-metadata", "location=+64.0712-016.2117/", "-metadata", "creation_time=2024-06-02T10:00:00Z"]
HLG = "setparams=color_trc=arib-std-b67"
VIDEOS = {
    "plays.mp4": [*SOUND, *LOCATED, "-c:v", "libx264", "-pix_fmt", "yuv420p", "-c:a", "aac"],
    "open.webm": [*SOUND, *LOCATED, "-c:v", "libvpx", "-c:a", "libopus"],
    "hdr.mov": [
        "-vf",
        f"{HLG}:color_primaries=bt2020:colorspace=bt2020nc",
        "-c:v",
        "libx264",
        "-pix_fmt",
        "yuv420p10le",
    ],
    "half-tagged-hdr.mov": ["-vf", HLG, "-c:v", "libx264", "-pix_fmt", "yuv420p10le"],
    "old.avi": [*SOUND, "-vf", "scale=47:63,setsar=2", "-c:v", "mjpeg", "-c:a", "pcm_s16le"],
}
ODD_NAME = "-i concat:a|b %d.mp4"


def ffmpeg(*arguments):
    return subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True, capture_output=True).stdout


def streams(path):
    report = subprocess.run(["ffprobe", "-show_streams", "-of", "json", path], check=True, capture_output=True)
    return json.loads(report.stdout)["streams"]


def red_side(image):
    image = image.convert("RGB").resize((4, 4))
    sides = {"left": (0, 1), "right": (3, 1), "top": (2, 0), "bottom": (2, 3)}
    return [side for side, place in sides.items() if image.getpixel(place)[0] > image.getpixel(place)[2] + 120]


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site()
    for name, arguments in VIDEOS.items():
        ffmpeg(*PICTURE, *arguments, site.folder / name)
    for source, name in (("plays.mp4", "sideways.mov"), ("hdr.mov", "sideways-hdr.mov")):
        ffmpeg("-i", site.folder / source, "-c", "copy", site.folder / name)
        exiftool("-overwrite_original", "-Rotation=270", site.folder / name)
    shutil.copy(site.folder / "plays.mp4", site.folder / ODD_NAME)
    site.build("--strict")
    return site


@pytest.fixture(scope="module")
def items(site):
    return published(site.output)


@pytest.mark.parametrize("name", [*VIDEOS, ODD_NAME])
def test_each_becomes_h264_and_aac_that_starts_at_once(site, items, name):
    picture, *sound = streams(items[name].large)
    assert (picture["codec_name"], picture["pix_fmt"]) == ("h264", "yuv420p")
    assert picture.get("color_transfer") in (None, "bt709")
    assert [stream["codec_name"] for stream in sound] == ([] if name.endswith("hdr.mov") else ["aac"])
    data = items[name].large.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    assert items[name].size == ((94, 63) if name == "old.avi" else (96, 64))
    assert Image.open(items[name].tiles[0]).format == "WEBP"


@pytest.mark.parametrize("name", ["open.webm", "hdr.mov", "old.avi"])
def test_a_converted_video_names_its_colours(items, name):
    picture = streams(items[name].large)[0]
    assert [picture.get(key) for key in ("color_primaries", "color_transfer", "color_space")] == ["bt709"] * 3


def test_a_first_sound_track_that_nothing_decodes_is_passed_over(make_site):
    site = make_site()
    both = site.root / "both.mov"
    tracks = ["-map", "0", "-map", "1", "-map", "1", "-pix_fmt", "yuv420p", "-c:a:0", "pcm_s16le", "-c:a:1", "aac"]
    ffmpeg(*PICTURE, *SOUND, *tracks, both)
    assert both.read_bytes().count(b"sowt") == 1
    site.write({"spatial.mov": both.read_bytes().replace(b"sowt", b"apac")})
    site.build("--strict")
    assert [stream["codec_name"] for stream in streams(published(site.output)["spatial.mov"].large)] == ["h264", "aac"]


def test_streams_that_play_are_copied(site, items):
    def frames(path):
        return ffmpeg("-i", path, "-an", "-f", "rawvideo", "-")

    assert frames(items["plays.mp4"].large) == frames(site.folder / "plays.mp4")


@pytest.mark.parametrize("name", ["sideways.mov", "sideways-hdr.mov"])
def test_a_sideways_video_and_its_poster_are_upright(items, name):
    frame = ffmpeg("-i", items[name].large, "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-")
    assert items[name].size == (64, 96)
    assert red_side(Image.open(BytesIO(frame))) == red_side(Image.open(items[name].tiles[0])) == ["bottom"]


def test_the_date_is_read_and_the_position_dropped(site, items):
    assert items["plays.mp4"].data["date"] == "2 June 2024"
    assert private_tags(site.folder) != []
    assert private_tags(site.output.folder) == site.output.mentions("64.07") == []


def test_xmp_in_a_video_is_read(site, make_site):
    tagged = make_site({"a.mov": site.folder / "hdr.mov", "b.mp4": published(site.output)["plays.mp4"].large})
    tagged.write({"gridsite.yaml": "images: {originals: true}"})
    tags = ["-XMP:Title=Waves", "-XMP:GPSLatitude=64.0712"]
    exiftool("-overwrite_original", *tags, tagged.folder / "a.mov", tagged.folder / "b.mp4")
    warnings = "".join(tagged.build().warnings)
    assert "a.mov" in warnings and "b.mp4" in warnings and "position" in warnings
    for item in published(tagged.output).values():
        assert item.data["title"] == "Waves"
        assert b"GPSLatitude" not in item.large.read_bytes()


def test_the_same_source_gives_the_same_bytes_and_the_cache_needs_no_ffmpeg(site):
    site.run("build", "-o", site.root / "cached", "--strict", env={"PATH": str(site.root)})
    site.run("build", "-o", site.root / "again", "--cache", site.root / "other-cache")
    assert snapshot(site.root / "cached") == snapshot(site.root / "again") == snapshot(site.output.folder)


def test_without_ffmpeg_there_is_one_warning_and_nothing_is_held_against_the_videos(site, make_site):
    bare = make_site({"a.jpg": Picture(), "b.mp4": site.folder / "plays.mp4", "c.mov": site.folder / "sideways.mov"})
    assert ["install the package ffmpeg" in line for line in bare.build(env={"PATH": str(bare.root)}).warnings] == [
        True
    ]
    assert list(published(bare.output)) == ["a.jpg"]
    bare.build("--strict")
    assert len(published(bare.output)) == 3


def test_a_video_that_is_cut_short_or_is_a_playlist_is_a_warning(site, items, make_site):
    whole = items["plays.mp4"].large.read_bytes()
    playlist = f"ffconcat version 1.0\nfile {site.folder}/plays.mp4\n"
    broken = make_site(
        {"a.jpg": Picture(), "cut.mp4": whole[:-1500], "headless.mp4": whole[:100], "list.mp4": playlist}
    )
    assert sorted(line.partition(":")[0] for line in broken.build().warnings) == ["cut.mp4", "headless.mp4", "list.mp4"]
    assert list(published(broken.output)) == ["a.jpg"]
