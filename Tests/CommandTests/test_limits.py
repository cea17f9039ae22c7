"""Input past a limit is refused by name, within a cap on memory and processor time."""

import resource
import subprocess

import pytest

from support import binary

MEGABYTE = 1 << 20


def capped_errors(site):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (600 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [binary(), "build", site.folder, "-o", site.output.folder]
    process = subprocess.run(command, env=site.environment, preexec_fn=cap, capture_output=True, text=True, timeout=240)
    assert process.returncode == 1, process.stderr[-2000:]
    return [line for line in process.stderr.splitlines() if ": error: " in line]


def aliases(seed):
    return f"a0: &a0 {seed}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(30))


CASES = {
    "aliases of values": (
        "items.yaml",
        lambda: aliases("[]"),
        "aliases expanded, this is past the limit of 4 million values",
    ),
    "aliases of text": ("items.yaml", lambda: aliases("x" * 9999), "aliases expanded, this is past the limit of 64 MB"),
    "aliases that nest": (
        "items.yaml",
        lambda: "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(9999)),
        "64 levels",
    ),
    "yaml nesting": ("gridsite.yaml", lambda: "params: " + "[" * MEGABYTE, "64 levels of nesting"),
    "json nesting": ("items.json", lambda: "[" * MEGABYTE, "64 levels of nesting"),
    "markdown nesting": ("index.md", lambda: ">" * 100_000 + " a", "64 levels of nesting"),
    "folder nesting": ("a/" * 65 + "index.md", lambda: "", "64 levels of nesting"),
    "json values": ("items.json", lambda: "[" + '"",' * 4_000_001 + "]", "4 million values"),
    "csv values": ("items.csv", lambda: "text,title\n" + ("a," * 99 + "a\n") * 20_001, "4 million values"),
    "markdown size": ("index.md", lambda: "*a* " * MEGABYTE, "1 MB of Markdown"),
    "columns": ("gridsite.yaml", lambda: "layout: {columns: 1e18}", "256 tracks"),
    "adaptive columns": ("gridsite.yaml", lambda: "layout: {columns: [adaptive: 1e-9], gap: 0}", "256 tracks"),
    "a table's row": ("items.csv", lambda: "text,row,span\na,1,200\nb,1,200", "256 tracks"),
    "length": ("gridsite.yaml", lambda: "layout: {gap: 100001}", "limit of 100000"),
    "breakpoints": (
        "gridsite.yaml",
        lambda: "breakpoints:\n" + "".join(f"  b{n}: {n}\n" for n in range(17)),
        "16 breakpoints",
    ),
    "sizes": ("gridsite.yaml", lambda: f"images: {{sizes: {list(range(1, 18))}}}", "16 sizes"),
}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(make_site, case):
    name, text, limit = CASES[case]
    (error,) = capped_errors(make_site({"gridsite.yaml": "layout: table", name: text().encode()}))
    assert "the limit of" in error and limit in error


@pytest.mark.parametrize("name", ["items.yaml", "items.csv", "index.md", "gridsite.yaml"])
def test_a_huge_file_is_not_even_read(make_site, name):
    site = make_site()
    with (site.folder / name).open("wb") as sparse:
        sparse.truncate(4000 * MEGABYTE)
    (error,) = capped_errors(site)
    assert error.startswith(f"{name}: error: this is past the limit of 64 MB")


def test_links_that_multiply(make_site):
    site = make_site({f"{level}/index.md": "" for level in range(40)})
    for level in range(39):
        for name in "ab":
            (site.folder / f"{level}/{name}").symlink_to(f"../{level + 1}")
    (error,) = capped_errors(site)
    assert "limit of 64 linked paths" in error


def test_a_mistake_in_every_row_is_reported_in_part(make_site):
    site = make_site({"items.csv": "image\n" + "".join(f"missing-{n}.jpg\n" for n in range(20_000))})
    assert len(capped_errors(site)) == 200


def test_input_at_the_limits_builds(make_site):
    deepest = "a/" * 64
    site = make_site(
        {
            "gridsite.yaml": "layout: {columns: 256}\nparams: {a: " + "[" * 62 + "]" * 62 + "}",
            deepest + "items.yaml": "- text: a",
        }
    )
    site.build("--strict")
    assert f"/{deepest}" in site.output
