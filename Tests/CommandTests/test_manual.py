"""Runs the examples of the README and docs/.

A fenced block whose first line is a comment that names a file is that file. Those under one heading make a site, with
whatever pictures they name. In `sh` blocks, the `gridsite` and `cd` lines of a page run in order.
"""

import re
import shlex
import subprocess
from pathlib import PurePosixPath
from textwrap import dedent

import pytest

from support import CHECKOUT, Picture, binary
from support.editor import editing
from support.live import live_server
from support.objects import pdf, recording, subtitles

PAGES = {
    str(path.relative_to(CHECKOUT)): path.read_text()
    for path in [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")]
}
# test_guides.py follows each of these from start to end.
GUIDES = sorted(page for page in PAGES if page.startswith("docs/guides/"))
REFERENCE = sorted(page for page in PAGES if page not in GUIDES)
BLOCK = re.compile(r"^( *`{3,})(?P<language>\w*)\n(?P<text>.*?)^\1$", re.M | re.S)
BLOCK_OR_HEADING = re.compile(BLOCK.pattern + r"|^#+ (?P<heading>[^\n]*)", re.M | re.S)
FILE_COMMENT = re.compile(
    r"(?:---\n)?(?:#|/\*|\{\{!|<!--) *(gridsite\.yaml|(?:content|templates|static)/[^\n]+?\.\w+)\b.*\n"
)
NAMED_FILE = re.compile(r"(?<![\w/.:*-])[\w./-]*\w\.(?:jpe?g|png|webp|gif|mp4|pdf|mp3|vtt)\b", re.I)


def blocks(page, language):
    return [dedent(block["text"]) for block in BLOCK.finditer(PAGES[page]) if block["language"] == language]


def file_text(name, language, text):
    """YAML shown for a Markdown file is its front matter, whichever of the fences the block leaves out."""
    if language != "yaml" or not name.endswith(".md") or text.startswith("---\n"):
        return text
    return "---\n" + text + ("" if "\n---\n" in text else "---\n")


def examples():
    found = {}
    for page in REFERENCE:
        heading = ""
        for part in BLOCK_OR_HEADING.finditer(PAGES[page]):
            heading = part["heading"] or heading
            body = dedent(part["text"] or "")
            if name := FILE_COMMENT.match(body):
                files = found.setdefault(f"{page}: {heading}", [{}])
                if name[1] in files[-1]:  # another version of the same file
                    files.append({})
                files[-1][name[1]] = file_text(name[1], part["language"], body)
    return [pytest.param(files, id=title) for title, versions in found.items() for files in versions]


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines()]
    return [line for line in lines if line.startswith(("gridsite ", "cd "))]


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    clip = tmp_path_factory.mktemp("clip") / "clip.mp4"
    source = ["-f", "lavfi", "-i", "color=teal:size=64x48:duration=0.2"]
    subprocess.run(["ffmpeg", "-v", "error", *source, "-pix_fmt", "yuv420p", clip], check=True)
    others = {".mp4": clip, ".pdf": pdf("Deed"), ".mp3": recording(), ".vtt": subtitles("Low tide")}
    return lambda path: others.get(path.suffix, Picture())


@pytest.mark.parametrize("files", examples())
def test_example_files_build_without_a_warning(files, make_site, stand_in):
    site = make_site({"content/photo.jpg": Picture(), **files})
    for name, text in files.items():
        if name.startswith("content/"):
            paths = [PurePosixPath(name).parent / named for named in NAMED_FILE.findall(text)]
            site.write({str(path): stand_in(path) for path in paths})
    site.build("--strict")
    assert "/" in site.output


@pytest.mark.parametrize("page", [page for page in REFERENCE if commands(page)])
def test_example_commands_succeed(page, make_site):
    site = make_site()
    site.run("init")
    for line in commands(page):
        program, *arguments = shlex.split(line, comments=True)
        if program == "cd":
            site.folder /= arguments[0]
        elif arguments[0] == "serve":
            with live_server(site, *arguments[1:], "--bind", "127.0.0.1", env={"BROWSER": "true"}) as server:
                assert 'data-item="first-album"' in server.get("/").text
        elif arguments[0] == "edit":
            with editing(site, *arguments[1:]) as editor:
                assert editor.view()["pages"]
        else:
            script = f'set -o pipefail; gridsite() {{ "{binary()}" "$@"; }}; {line}'
            subprocess.run(["bash", "-ec", script], cwd=site.folder, env=site.environment, check=True)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_yaml_block_names_its_file(page):
    assert [block for block in blocks(page, "yaml") if not FILE_COMMENT.match(block)] == []


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_and_make_targets_exist(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", PAGES[page]))
    for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"]+)', prose):
        name, _, fragment = link.partition("#")
        target = (CHECKOUT / page).parent / name if name else CHECKOUT / page
        assert target.exists(), link
        if fragment:
            headings = [part["heading"] or "" for part in BLOCK_OR_HEADING.finditer(target.read_text())]
            assert fragment in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings], link
    targets = re.findall(r"^([\w-]+):", (CHECKOUT / "Makefile").read_text(), re.M)
    code = "\n".join(blocks(page, "sh") + re.findall(r"`([^`\n]*)`", PAGES[page]))
    assert set(re.findall(r"^make ([a-z][\w-]*)", code, re.M)) <= set(targets)
