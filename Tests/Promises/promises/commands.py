"""Command lines that use every command, flag and exit status."""

import re
import shlex

from support import Picture, Site
from support.live import live_server
from support.site import Files

# They run in a site that is sound. Beside its content are one with a warning and one with an error.
FOLDERS: Files = {
    "content/coast/a.jpg": Picture(1200, 800),
    "warns/a.jpg": Picture(),
    "warns/index.md": "[Lost](nowhere.txt)",
    "fails/items.yaml": "- missing.jpg",
    "taken/index.html": "Not written by gridsite",
    "../occupied/index.html": "Not published by gridsite",
}

COMMAND_LINES = [
    "--version",
    "--help",
    "-h",
    "help",
    "help build",
    "help --man",
    "build --help",
    "completions bash",
    "completions zsh",
    "completions fish",
    "build",
    "build . -o ../out -j 1 -q",
    "build --output=../out --jobs 2 --quiet --cache ../other-cache -- .",
    "build -o ../out --base-url https://example.org/photos/ --strict --drafts --preview",
    "build -o ../out --force",
    "build warns -o ../out",
    "build warns -o ../out --strict",
    "build fails -o ../out",
    "build -o taken",
    "build -o taken --force",
    "build --jobs 0",
    "build --no-such-flag",
    "publish",
    "publish --to ../online --dry-run",
    "publish . --to ../online -o ../out -j 1 -q --yes --force",
    "publish --to=../other --output ../out --jobs 2 --quiet --cache ../other-cache",
    "publish --to ../third -o ../out --base-url https://example.org/photos/ --strict --drafts --preview",
    "publish --to ../occupied -o ../out",
    "publish fails --to ../online -o ../out",
    "render",
    "render . --shard 2/4 --cache ../other-cache --base-url https://example.org/ --jobs 1 --drafts --quiet",
    "render --shard 5/4",
    "check",
    "check --cache ../other-cache",
    "check . --strict --format text",
    "check --format json",
    "check --format github",
    "check warns",
    "check warns --strict",
    "check fails",
    "check --format no-such-format",
    "layout",
    "layout . --page /coast/ --width 390 --format text",
    "layout --format json",
    "layout --format svg",
    "layout --page /no-such-page/",
    "init ../new",
    "init ../styled --theme portfolio",
    "init ../new --templates",
    "init ../new --ci github",
    "init ../new --ci gitlab",
    "serve",
    "serve . --port 0 --bind 127.0.0.1 --cache ../other-cache --drafts --open",
    "no-such-command",
]


def exit_status(site: Site, command_line: str) -> int:
    command, *arguments = shlex.split(command_line)
    if command != "serve":
        return site.run(command, *arguments, status=None).status
    # `true` stands in for the browser. The server is asked for a page, and then ended with Ctrl-C.
    with live_server(site, *arguments, env={"BROWSER": "true"}) as server:
        assert server.get("/").status == 200
    return server.process.returncode


def untried_flags(site: Site) -> list[str]:
    """Those that a command's help lists, and that no command line above gives to it."""
    untried = []
    for command in sorted({line.split()[0] for line in COMMAND_LINES if line[0] != "-"}):
        listed = re.findall(r"^ +(?:-\w, )?(--[\w-]+)", site.run("help", command, status=None).stdout, re.MULTILINE)
        tried = re.findall(r"--[\w-]+", " ".join(line for line in COMMAND_LINES if line.split()[0] == command))
        untried += [f"{command} {flag}" for flag in listed if flag not in (*tried, "--help", "--version")]
    return untried
