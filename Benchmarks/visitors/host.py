"""A web host as most are: it compresses text, and not pictures."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

TEXT = {".html", ".css", ".js", ".svg"}


@dataclass
class Host:
    url: str = ""
    # The size of each body that was sent, by file.
    sent: dict[Path, int] = field(default_factory=dict)

    def kilobytes(self, *, of_text: bool) -> float:
        return sum(size for path, size in self.sent.items() if (path.suffix in TEXT) == of_text) / 1000


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    host = Host()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            # A browser that is closed drops its connections.
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            path = (folder / unquote(urlsplit(self.path).path).lstrip("/")).resolve()
            if not (path.is_relative_to(folder.resolve()) and path.is_file()):
                self.send_error(404)
                return
            body = path.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or f"image/{path.suffix[1:]}")
            if path.suffix in TEXT:
                body = gzip.compress(body, compresslevel=6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            host.sent[path] = len(body)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        host.url = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield host
        finally:
            server.shutdown()
