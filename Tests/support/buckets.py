"""Just enough of Amazon's and Backblaze's storage for rclone to publish to, on loopback and in memory."""

import hashlib
import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit
from xml.sax.saxutils import escape

BUCKET = "gallery"
MODIFIED = "<LastModified>2024-01-01T00:00:00Z</LastModified>"


class Bucket(ThreadingHTTPServer):
    """It keeps every version of each file, with the newest last. None marks a file as hidden."""

    def __init__(self, handler: type["Handler"]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.versions: dict[str, list[bytes | None]] = {}
        self.url = f"http://127.0.0.1:{self.server_port}"

    def files(self) -> dict[str, bytes]:
        """What a visitor is given."""
        newest = {name: versions[-1] for name, versions in list(self.versions.items()) if versions}
        return {name: data for name, data in sorted(newest.items()) if data is not None}

    def listing(self, prefix: str, delimiter: str) -> dict[str, bytes | None]:
        """With a delimiter, a folder stands for all that is in it, and has None."""
        found: dict[str, bytes | None] = {}
        for name, data in self.files().items():
            if name.startswith(prefix):
                folder, slash, _ = name.removeprefix(prefix).partition("/")
                found |= {f"{prefix}{folder}/": None} if slash and delimiter else {name: data}
        return found


class Handler(BaseHTTPRequestHandler):
    server: Bucket
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self, path: str, query: dict[str, str], body: bytes) -> None:
        raise NotImplementedError

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.answer(unquote(address.path), dict(parse_qsl(address.query)), body)

    do_HEAD = do_PUT = do_POST = do_DELETE = do_GET

    def reply(self, status: int, body: bytes = b"", headers: Mapping[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class S3(Handler):
    """Its key may list, read, write and delete, and may not make a bucket."""

    def answer(self, path: str, query: dict[str, str], body: bytes) -> None:
        name = path.removeprefix(f"/{BUCKET}").removeprefix("/")
        if not name and self.command == "GET":
            return self.list(query)
        if not name:
            return self.reply(403, b"<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>")
        if self.command in ("PUT", "DELETE"):
            self.server.versions[name] = [body] if self.command == "PUT" else []
            return self.reply(200, headers={"ETag": f'"{hashlib.md5(body).hexdigest()}"'})
        if (data := self.server.files().get(name)) is None:
            return self.reply(404)
        headers = {"ETag": f'"{hashlib.md5(data).hexdigest()}"', "Last-Modified": "Mon, 01 Jan 2024 00:00:00 GMT"}
        return self.reply(200, data, headers)

    def list(self, query: dict[str, str]) -> None:
        entries = [
            f"<CommonPrefixes><Prefix>{escape(name)}</Prefix></CommonPrefixes>"
            if data is None
            else f"<Contents><Key>{escape(name)}</Key><Size>{len(data)}</Size>{MODIFIED}</Contents>"
            for name, data in self.server.listing(query.get("prefix", ""), query.get("delimiter", "")).items()
        ]
        text = f"<ListBucketResult><IsTruncated>false</IsTruncated>{''.join(entries)}</ListBucketResult>"
        self.reply(200, text.encode())


class B2(Handler):
    """Deleting a version lays bare the one before it. A file's id is its name, and stands for its newest version."""

    def answer(self, path: str, query: dict[str, str], body: bytes) -> None:
        action = path.rpartition("/")[2]
        if path.startswith("/file/") or action == "b2_download_file_by_id":
            return self.download(query.get("fileId") or path.removeprefix(f"/file/{BUCKET}/"))
        if action == "upload":
            name = unquote(self.headers["X-Bz-File-Name"])
            # rclone may send the checksum after the bytes.
            data = body[:-40] if self.headers["X-Bz-Content-Sha1"] == "hex_digits_at_end" else body
            self.server.versions.setdefault(name, []).append(data)
            return self.reply(200, json.dumps(self.described(name, data)).encode())
        return self.reply(200, json.dumps(self.call(action, json.loads(body or "{}"))).encode())

    def call(self, action: str, request: dict[str, str]) -> dict[str, Any]:
        url, bucket = self.server.url, {"bucketId": "1", "bucketName": BUCKET, "bucketType": "allPublic"}
        match action:
            case "b2_authorize_account":
                return {"apiUrl": url, "downloadUrl": url, "authorizationToken": "token", "accountId": "ana"}
            case "b2_list_buckets" | "b2_create_bucket":
                return {"buckets": [bucket], **bucket}
            case "b2_get_upload_url":
                return {"uploadUrl": f"{url}/upload", "authorizationToken": "token"}
            case "b2_list_file_names":
                listing = self.server.listing(request.get("prefix", ""), request.get("delimiter", ""))
                return {"files": [self.described(name, data) for name, data in listing.items()]}
            case "b2_hide_file":
                self.server.versions[request["fileName"]].append(None)
            case "b2_delete_file_version":
                self.server.versions[request["fileName"]].pop()
        return {}

    def download(self, name: str) -> None:
        if (data := self.server.files().get(name)) is None:
            return self.reply(404, b'{"status": 404, "code": "not_found"}')
        checksum = hashlib.sha1(data).hexdigest()
        headers = {"X-Bz-File-Id": name, "X-Bz-Content-Sha1": checksum, "X-Bz-Upload-Timestamp": "1"}
        return self.reply(200, data, headers)

    @staticmethod
    def described(name: str, data: bytes | None) -> dict[str, Any]:
        if data is None:
            return {"fileName": name, "action": "folder"}
        sizes = {"size": len(data), "contentLength": len(data)}
        checksum = hashlib.sha1(data).hexdigest()
        return {"fileId": name, "fileName": name, "action": "upload", "contentSha1": checksum, **sizes}


@contextmanager
def bucket(kind: str) -> Iterator[tuple[Bucket, dict[str, str]]]:
    """A bucket of the kind s3 or b2, and the options of a remote that leads to it."""
    with Bucket(S3 if kind == "s3" else B2) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        s3 = {"provider": "Other", "force_path_style": "true", "access_key_id": "ana", "secret_access_key": "secret"}
        login = s3 if kind == "s3" else {"account": "ana", "key": "secret"}
        try:
            yield server, {"type": kind, "endpoint": server.url, **login}
        finally:
            server.shutdown()
