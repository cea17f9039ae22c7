func contentType(of path: String) -> String {
    let fileExtension = path.lastIndex(of: ".").map { path[$0...].dropFirst().lowercased() } ?? ""
    if let type = textTypes[fileExtension] { return type + "; charset=utf-8" }
    return binaryTypes[fileExtension] ?? "application/octet-stream"
}

private let textTypes = [
    "css": "text/css", "csv": "text/csv", "htm": "text/html", "html": "text/html", "js": "text/javascript",
    "md": "text/markdown", "mjs": "text/javascript", "txt": "text/plain", "vtt": "text/vtt",
]

private let binaryTypes = [
    "atom": "application/atom+xml", "avif": "image/avif", "gif": "image/gif", "gpx": "application/gpx+xml",
    "heic": "image/heic", "heif": "image/heif", "ico": "image/vnd.microsoft.icon", "jpeg": "image/jpeg",
    "jpg": "image/jpeg", "json": "application/json", "m4a": "audio/mp4", "m4v": "video/mp4", "mov": "video/quicktime",
    "mp3": "audio/mpeg", "mp4": "video/mp4", "ogg": "audio/ogg", "otf": "font/otf", "pdf": "application/pdf",
    "png": "image/png", "svg": "image/svg+xml", "tif": "image/tiff", "tiff": "image/tiff", "ttf": "font/ttf",
    "wasm": "application/wasm", "wav": "audio/wav", "webm": "video/webm", "webmanifest": "application/manifest+json",
    "webp": "image/webp", "woff": "font/woff", "woff2": "font/woff2", "xml": "application/xml",
    "zip": "application/zip",
]
