"""`gridsite serve`, as an HTTP client sees it."""

import shutil
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from support import Picture
from support.dom import parse_html
from support.live import live_server, wait_until
from support.site import snapshot

SITE = {
    "gridsite.yaml": "title: Coast",
    "content/Москва/a.jpg": Picture(),
    "content/coast/b.jpg": Picture(),
    "content/coast/secret.jpg": Picture(),
    "content/coast/items.yaml": "- {image: secret.jpg, hidden: true}",
    "content/soon/index.md": "---\ndraft: true\n---\n",
    "static/digits.txt": "0123456789",
    "static/empty.txt": "",
    "static/film.mp4": bytes(4_000_000),
}


@pytest.fixture(scope="module")
def site(make_site):
    return make_site(SITE)


@pytest.fixture(scope="module")
def server(site):
    (site.root / "outside.txt").write_text("outside")
    with live_server(site) as running:
        yield running


def items(server, path="/"):
    return parse_html(server.get(path).text).values("data-item")


def first_picture(server, path="/"):
    return "/" + parse_html(server.get(path).text).select("[data-item] img")[0]["src"].lstrip("./")


def exchange(server, request):
    with socket.create_connection(server.address, timeout=60) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        return connection.recv(100)


def test_it_serves_what_a_build_publishes_and_shares_its_cache(make_site):
    site, built = make_site(SITE), make_site(SITE)
    built.build()
    source = snapshot(site.folder)
    files = snapshot(built.output.folder)
    del files[".gridsite-output"]
    pictures = [name for name in files if name.endswith(".webp")]
    with live_server(site) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert items(server, "/coast/") == ["b.jpg"]
        assert list(site.cache.rglob("*.webp")) == []
        # Fifty at once, several for each picture, none of which is rendered yet.
        names = (pictures * 50)[: max(50, len(pictures))]
        with ThreadPoolExecutor(50) as clients:
            bodies = list(clients.map(lambda name: server.get("/" + name).body, names))
        assert bodies == [files[name] for name in names]
    with live_server(site) as server:
        for name, data in files.items():
            body = server.get("/" + quote(name)).body
            assert (body.rpartition(b"<script")[0] if name.endswith(".html") else body) == data, name
    assert snapshot(site.folder) == source
    assert "Encoded 0 " in site.build().stdout


def test_content_types_and_head(server):
    types = {
        "/": "text/html; charset=utf-8",
        "/coast/index.html?x=1": "text/html; charset=utf-8",
        "/" + parse_html(server.get("/").text).select("script[src]")[0]["src"]: "text/javascript; charset=utf-8",
        "/preview-compact.svg": "image/svg+xml",
        first_picture(server): "image/webp",
        "/film.mp4": "video/mp4",
        "/empty.txt": "text/plain; charset=utf-8",
    }
    for path, expected in types.items():
        get, head = server.get(path), server.get(path, "HEAD")
        assert (get.status, get.headers["Content-Type"]) == (head.status, head.headers["Content-Type"])
        assert (get.status, get.headers["Content-Type"]) == (200, expected), path
        assert (head.body, int(head.headers["Content-Length"])) == (b"", len(get.body))


def test_byte_ranges(server):
    cases = {
        "bytes=2-4": (206, "bytes 2-4/10", b"234"),
        "bytes=7-": (206, "bytes 7-9/10", b"789"),
        "bytes=-2": (206, "bytes 8-9/10", b"89"),
        "bytes=0-1,4-5": (200, None, b"0123456789"),
    }
    for header, expected in cases.items():
        answer = server.get("/digits.txt", Range=header)
        assert (answer.status, answer.headers["Content-Range"], answer.body) == expected
    past = server.get("/digits.txt", Range="bytes=10-")
    assert (past.status, past.headers["Content-Range"]) == (416, "bytes */10")
    assert server.get("/", Range="bytes=0-8").body == server.get("/").body[:9]


def test_a_folder_without_its_slash_is_redirected(server):
    answer = server.get(quote("/москва"))
    assert (answer.status, answer.headers["Location"]) == (302, quote("/москва/"))


def test_nothing_but_the_published_site_is_served(server, site):
    missing = server.get("/missing")
    assert (missing.status, missing.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    ups = ["../", "%2e%2e/", "%2e%2e%2f", "..%2f", "%252e%252e/", "..\\", "..%5c", "%c0%ae%c0%ae/", "....//"]
    paths = [
        *(f"/{start}{up * count}outside.txt" for up in ups for count in (1, 2, 3) for start in ("", "assets/")),
        *("/" + quote(name) for name in SITE),
        *["/coast/b.jpg", "/coast/secret.jpg", "/coast/items.yaml", "/soon/", "/assets/", "/coast/../digits.txt"],
        *[f"/{site.root}/outside.txt", f"{site.root}/outside.txt", "/.gridsite-output"],
    ]
    for path in paths:
        answer = server.get(path)
        assert (answer.status, answer.body) == (404, missing.body), path


def test_a_foreign_host_is_refused(server):
    assert server.get("/", Host="localhost:1").status == 200
    for path in ["/", "/digits.txt", "/_gridsite/events"]:
        assert server.get(path, Host="photos.example").status == 403


def test_only_reading_is_allowed(server):
    answer = server.get("/digits.txt", "PUT")
    assert (answer.status, answer.headers["Allow"]) == (405, "GET, HEAD")


def test_it_survives_malformed_requests_and_dropped_connections(server):
    local = b" HTTP/1.1\r\nHost: localhost\r\n"
    requests = [
        b"",
        b"\x16\x03\x01\xff\x00\r\n\r\n",
        b"GET\r\n\r\n",
        b"GET / HTTP/9.9\r\n\r\n",
        b"GET / HTTP/1.0\r\n\r\n",
        b"GET /%ff%" + local + b"\r\n",
        b"GET /" + b"a" * 20_000 + local + b"\r\n",
        b"GET /" + local + b"no colon\r\n\r\n",
        b"GET /" + local + b"Content-Length: -1\r\n\r\n",
        b"GET /" + local + b"Content-Length: 9\r\n\r\nshort",
        b"GET /" + local + b"Range: by",
    ]
    for request in requests:
        assert not exchange(server, request).startswith(b"HTTP/1.1 200"), request
    for path in [b"/film.mp4", b"/_gridsite/events", b"/"]:
        with socket.create_connection(server.address, timeout=60) as connection:
            connection.sendall(b"GET " + path + local + b"\r\n")
            assert connection.recv(12) == b"HTTP/1.1 200"
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert exchange(server, b"GET /digits.txt" + local + b"\r\n").startswith(b"HTTP/1.1 200")
    assert server.get("/digits.txt").body == b"0123456789"


def test_a_taken_port_and_a_wrong_address_are_explained(server, site):
    port = str(server.address[1])
    assert site.run("serve", "--port", port, status=1).errors == [
        f"gridsite: error: port {port} is taken; stop what uses it, or choose another with --port"
    ]
    assert "--bind" in site.run("serve", "--bind", "not an address", status=1).errors[0]


def test_bind_drafts_and_open(make_site):
    site = make_site(SITE)
    browser = site.root / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {site.root}/opening && mv {site.root}/opening {site.root}/opened\n')
    browser.chmod(0o755)
    with live_server(site, "--bind", "127.0.0.2", "--drafts", "--open", env={"BROWSER": str(browser)}) as server:
        assert server.address[0] == "127.0.0.2"
        assert server.get("/soon/").status == 200
        wait_until((site.root / "opened").exists)
        assert (site.root / "opened").read_text() == server.url + "\n"


def test_it_follows_every_kind_of_edit(make_site):
    site = make_site({"content/a.jpg": Picture(), "static/note.txt": "one"})
    with live_server(site) as server:
        picture = first_picture(server)

        # As an editor saves: beside the file, then over it.
        site.write({".gridsite.yaml.tmp": "title: Renamed into place"})
        (site.folder / ".gridsite.yaml.tmp").rename(site.folder / "gridsite.yaml")
        wait_until(lambda: "Renamed into place" in server.get("/").text)

        site.write({"static/.well-known/key": "two"})
        wait_until(lambda: server.get("/.well-known/key").body == b"two")

        site.write({"templates/album.mustache": "<p>my own {{site.title}}</p>"})
        wait_until(lambda: server.get("/").text.startswith("<p>my own"))
        shutil.rmtree(site.folder / "templates")

        burst = [f"{n}.jpg" for n in range(40)]
        site.write({f"content/trip/{name}": Picture() for name in burst})
        wait_until(lambda: items(server, "/trip/") == burst)

        assert server.get(picture).status == 200
        site.write({"content/.nomedia": "a.jpg\n"})
        wait_until(lambda: "a.jpg" not in items(server))
        assert server.get(picture).status == 404


def test_it_starts_on_a_broken_site_and_recovers(make_site):
    site = make_site({"a.jpg": Picture(), "items.yaml": "- image: b.jpg"})
    with live_server(site) as server:
        assert server.get("/").status == 500
        assert server.log.read_text().startswith("items.yaml:1: error: ")
        site.write({"b.jpg": Picture()})
        wait_until(lambda: items(server) == ["b.jpg", "a.jpg"])


def test_a_picture_that_proves_unreadable_leaves_the_page(make_site):
    whole = Picture(640, 480).encode("a.jpg")
    site = make_site({"a.jpg": whole[: len(whole) // 2], "b.jpg": Picture()})
    with live_server(site) as server:
        assert server.get(first_picture(server)).status == 404
        wait_until(lambda: items(server) == ["b.jpg"] and "a.jpg: warning: " in server.log.read_text())
