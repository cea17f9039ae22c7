"""A sound file is never blamed for the machine or its tools."""

import os
import select
import shutil
import signal
import socket
import subprocess
import zlib
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image

from support import Picture, binary, snapshot
from support.cards import saved
from support.faults import start_build
from support.live import live_server, wait_until
from support.published import published

CORES = len(os.sched_getaffinity(0))
LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'4d' * 32}\nsize 2484852\n"


def video(folder, size="64x48", title=""):
    """A clip in a codec that browsers lack, so that it must be transcoded. Each title gives other frames."""
    path = folder / "clip.mp4"
    source = ["-f", "lavfi", "-i", f"testsrc2={size}:d=0.2", "-vf", f"hue=h={zlib.crc32(title.encode()) % 360}"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, "-c:v", "mpeg4", path], check=True)
    return path.read_bytes()


def demanding(name, folder):
    """A file that takes some tens of megabytes to decode."""
    if name.endswith(".mp4"):
        return video(folder, "1920x1080")
    if not name.endswith(".jpg"):
        return Picture(2000, 1500).encode(name)
    Image.radial_gradient("L").convert("RGB").resize((3000, 2000)).save(folder / name, progressive=True, subsampling=0)
    return folder / name


def limited_build(site, *limit):
    command = [*limit, binary(), "build", "-o", site.output.folder]
    return subprocess.run(command, cwd=site.folder, env=site.environment, capture_output=True, text=True, timeout=120)


def stand_in(site, script, program="ffmpeg"):
    """The environment in which a shell script runs before the program does."""
    path = site.root / "bin" / program
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'#!/bin/sh\n{script}\nexec {shutil.which(program)} "$@"\n')
    path.chmod(0o755)
    return {"PATH": f"{path.parent}:{os.environ['PATH']}"}


def assert_nothing_was_remembered(site, name):
    site.build("--strict")
    assert list(published(site.output)) == [name]


@pytest.fixture
def as_another_user():
    """No limit on processes holds for root, and a user's own processes count towards it."""
    user = 50_000 + os.getpid() % 10_000
    command = ["setpriv", f"--reuid={user}", "--inh-caps=+dac_override", "--ambient-caps=+dac_override"]
    if subprocess.run([*command, "true"], capture_output=True).returncode != 0:
        pytest.skip("only root can run a build as another user")
    return command


@pytest.mark.parametrize("processes", sorted({1, CORES, CORES + 1}))
@pytest.mark.parametrize("name", ["a.jpg", "a.mp4"])
def test_too_few_threads_fail_the_build(make_site, tmp_path, as_another_user, name, processes):
    # Few pictures need threads of their own. A grey JPEG does, since libvips encodes it.
    site = make_site({name: saved(Image.new("L", (900, 600))) if name == "a.jpg" else video(tmp_path)})
    result = limited_build(site, *as_another_user, "prlimit", f"--nproc={processes}")
    assert result.returncode == 1, result.stderr
    assert "error: this machine allows too few threads" in result.stderr
    assert_nothing_was_remembered(site, name)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.avif", "a.mp4"])
def test_under_any_limit_on_memory_a_build_is_right_or_says_why_not(make_site, tmp_path, name):
    files = {name: demanding(name, tmp_path)}
    clean = make_site(files)
    clean.build("--strict")
    # Each core's thread has a stack of 8 MB, which the limit counts.
    limits = [(megabytes + 9 * CORES) * 1_000_000 for megabytes in (45, 60, 80, 110, 150, 207)]
    site = make_site(files)
    statuses = []
    for limit in limits:
        result = limited_build(site, "prlimit", f"--data={limit}")
        statuses.append(result.returncode)
        if result.returncode == 0:
            assert result.stderr.count("warning") == 0
            break
        assert result.returncode == 1 and "error: this machine has too little memory" in result.stderr, result.stderr
    assert statuses[0] == 1
    site.build("--strict")
    assert snapshot(site.output.folder) == snapshot(clean.output.folder)


def test_an_ffmpeg_that_the_system_kills_fails_the_build(make_site, tmp_path):
    site = make_site({"a.mp4": video(tmp_path)})
    (error,) = site.build(status=1, env=stand_in(site, "kill -KILL $$")).errors
    assert error.startswith("a.mp4: error: ffmpeg was killed") and "memory" in error
    assert_nothing_was_remembered(site, "a.mp4")


OLD_FFMPEG = """case "$*" in
    -version) echo "ffmpeg version 4.4.2 Copyright"; exit;;
    *-fps_mode*) echo "Unrecognized option 'fps_mode'." >&2; exit 1;;
esac"""


def test_an_old_ffmpeg_is_named_with_its_version(make_site, tmp_path):
    site = make_site({"a.mp4": video(tmp_path), "b.jpg": Picture()})
    (warning,) = site.build(env=stand_in(site, OLD_FFMPEG)).warnings
    assert "ffmpeg 4.4.2 lacks an option" in warning and "5.1 or later" in warning and "damaged" not in warning
    site.build("--strict")
    assert list(published(site.output)) == ["a.mp4", "b.jpg"]


@pytest.mark.parametrize(
    ("program", "said", "status", "expected"),
    [
        ("ffmpeg", "Something new went wrong", 1, "could not convert this video (Something new went wrong)"),
        ("ffprobe", "libavcodec.so.59: cannot open shared object file", 127, "ffprobe cannot start (libavcodec"),
    ],
)
def test_a_broken_tool_is_quoted(make_site, tmp_path, program, said, status, expected):
    site = make_site({"a.mp4": video(tmp_path), "b.jpg": Picture()})
    (warning,) = site.build(env=stand_in(site, f"echo '{said}' >&2; exit {status}", program)).warnings
    assert expected in warning
    site.build("--strict")


def refusing_ffmpeg(site, version, refuses):
    script = f'[ "$1" = -version ] && echo "ffmpeg version {version} Copyright" && exit'
    refusal = "\necho 'Invalid data found when processing input' >&2; exit 1"
    return stand_in(site, script + (refusal if refuses else ""))


@pytest.mark.parametrize(("version", "flags"), [("7.1", []), ("6.0", ["--force"])], ids=["new tool", "force"])
def test_a_rejection_stands_until_it_is_retried(make_site, tmp_path, version, flags):
    site = make_site({"a.mp4": video(tmp_path), "b.jpg": Picture()})
    (warning,) = site.build(env=refusing_ffmpeg(site, "6.0", refuses=True)).warnings
    assert "ffmpeg 6.0 cannot read this file" in warning
    assert site.build(env=refusing_ffmpeg(site, "6.0", refuses=False)).warnings == [warning]
    site.build("--strict", *flags, env=refusing_ffmpeg(site, version, refuses=False))
    assert list(published(site.output)) == ["a.mp4", "b.jpg"]


def test_a_sound_picture_that_the_library_cannot_read_names_the_library(make_site):
    # TIFF's compression 50002 is JPEG XL, which libtiff does not decode.
    uncompressed = b"\x03\x01\x03\x00\x01\x00\x00\x00\x01\x00"
    tiff = Picture().encode("a.tif")
    assert uncompressed in tiff
    site = make_site({"a.tif": tiff.replace(uncompressed, uncompressed[:8] + b"\x52\xc3"), "b.jpg": Picture()})
    version = subprocess.run(["pkg-config", "--modversion", "vips"], capture_output=True, text=True).stdout.strip()
    (warning,) = site.build().warnings
    assert f"a TIFF with compression 50002, which libvips {version} cannot read" in warning


def test_no_message_advises_removing_an_original(make_site, tmp_path):
    sound = tmp_path / "sound.mp4"
    subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=0.1", sound], check=True)
    bad = {
        "empty.jpg": b"",
        "head.jpg": Picture().encode("a.jpg")[:40],
        "cut.png": Picture().encode("a.png")[:-200],
        "words.gif": "Not found",
        "open.svg": "<svg",
        "good.xmp": "<x:xmpmeta",
        "start.mp4": video(tmp_path)[:100],
        "sound.mp4": sound,
        "static/located.jpg": Picture(gps=True),
    }
    site = make_site({"content/good.jpg": Picture()})
    site.write({name if "/" in name else f"content/{name}": content for name, content in bad.items()})
    warnings = site.build().warnings
    assert len(warnings) == len(bad)
    assert [line for line in warnings if "remove" in line or "delete" in line] == []


@pytest.mark.parametrize("name", ["content/a.jpg", "content/a.mp4", "content/b.xmp", "content/b.pdf", "static/a.png"])
def test_a_git_lfs_pointer_is_an_error(make_site, name):
    site = make_site({"content/b.jpg": Picture(), name: LFS_POINTER})
    if name.endswith(".pdf"):
        site.write({"content/items.yaml": "- {image: b.jpg, downloads: [b.pdf]}"})
    (error,) = site.build(status=1).errors
    assert error.startswith(name) and "Git LFS pointer" in error and "git lfs pull" in error
    assert "/" not in site.output


class HeldTranscodes:
    """An ffmpeg whose transcodes wait until they are released. Posters are not held."""

    def __init__(self, site):
        self.log = site.root / "transcodes"
        self.gate = site.root / "released"
        self.log.touch()
        # It ignores signals as ffmpeg does while it is busy, and gives up if the test has failed.
        wait = f"for _ in $(seq 1200); do [ -e {self.gate} ] && break; sleep 0.05; done"
        hold = f"trap '' INT TERM HUP; echo $$ >> {self.log}; {wait}"
        self.environment = stand_in(site, f'case "$*" in *libx264*) {hold};; esac')

    @property
    def started(self):
        return [int(line) for line in self.log.read_text().split()]

    @property
    def running(self):
        return [process for process in self.started if Path(f"/proc/{process}").exists()]

    def release(self):
        self.gate.touch()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda number: number.name)
def test_a_signal_ends_ffmpeg_too(make_site, tmp_path, number):
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip(f"the tests were started with {number.name} ignored, which a build inherits")
    site = make_site({f"{name}.mp4": video(tmp_path, title=name) for name in "ab"})
    transcodes = HeldTranscodes(site)
    with start_build(site, env=transcodes.environment) as build:
        wait_until(lambda: transcodes.running)
        build.send_signal(number)
        assert build.wait(timeout=30) == -number
    assert transcodes.running == []
    site.build("--strict")


def addresses(site):
    """Each item's video or large picture, and its first tile. The cache is left empty."""
    site.build()
    shutil.rmtree(site.cache)
    files = {name: (item.large, item.tiles[0]) for name, item in published(site.output).items()}
    return {name: [f"/{path.relative_to(site.output.folder)}" for path in paths] for name, paths in files.items()}


def ask(server, path):
    connection = socket.create_connection(server.address, timeout=60)
    connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return connection


def test_serve_converts_few_videos_at_once_and_nothing_else_waits_for_them(make_site, tmp_path):
    slots = max(1, CORES // 4)
    names = [f"{number}.mp4" for number in range(slots + 6)]
    site = make_site({name: video(tmp_path, title=name) for name in [*names, "ready.mp4"]} | {"a.jpg": Picture()})
    items = addresses(site)
    with live_server(site) as server:
        assert server.get(items["ready.mp4"][0]).status == 200

    transcodes = HeldTranscodes(site)
    with live_server(site, env=transcodes.environment) as server:
        requests = [ask(server, items[name][0]) for name in names]
        wait_until(lambda: len(transcodes.started) >= slots)
        for path in [*items["a.jpg"], items["ready.mp4"][0], *(items[name][1] for name in names)]:
            assert server.get(path).status == 200
        # Each client hangs up, and those that were waiting are turned away.
        for request in requests:
            request.shutdown(socket.SHUT_WR)
        transcodes.release()
        for request in requests:
            with request:
                request.recv(100)
        assert len(transcodes.started) == slots
        assert all(server.get(items[name][0]).status == 200 for name in names[-2:])


def test_serve_refuses_videos_past_its_queue_and_ends_its_transcodes(make_site, tmp_path):
    site = make_site({"a.mp4": video(tmp_path)})
    path = addresses(site)["a.mp4"][0]
    transcodes = HeldTranscodes(site)
    with ExitStack() as requests, live_server(site, env=transcodes.environment) as server:
        waiting = [requests.enter_context(ask(server, path)) for _ in range(max(1, CORES // 4) + 17)]
        answered, _, _ = select.select(waiting, [], [], 60)
        assert answered[0].recv(100).startswith(b"HTTP/1.1 503")
        wait_until(lambda: transcodes.running)
    assert transcodes.running == []
