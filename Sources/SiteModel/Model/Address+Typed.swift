import Foundation

extension Address {
    /// Reads an address as people type or paste one: with or without its slashes, percent-encoded, by the names of its
    /// folders, or as a URL. It is nil for an empty text, and for a URL that is not under `baseURL`.
    package init?(typed text: String, baseURL: String?) {
        var path = text.trimmed
        guard !path.isEmpty else { return nil }
        if let url = Self.names(inURL: path) {
            guard let base = baseURL.flatMap(Self.names), url.starts(with: base) else { return nil }
            path = url.dropFirst(base.count).joined(separator: "/")
        } else {
            path = path.removingPercentEncoding ?? path
        }
        let names = path.parts(between: "/")
        self.init(names.last == "index.html" ? Array(names.dropLast()) : names)
    }

    /// Whether it is an address that someone has typed, or lies below it.
    package func isAtOrBelow(typed other: Address) -> Bool {
        slugs.starts(with: other.slugs) { own, typed in
            own == typed || (!slug(of: own).isEmpty && slug(of: own) == slug(of: typed))
        }
    }

    /// The host comes first. It is nil for a text that is no URL.
    private static func names(inURL text: String) -> [String]? {
        guard let match = text.folded.prefixMatch(of: #/https?://([^?#]*)/#) else { return nil }
        return String(match.1).parts(between: "/").map { ($0.removingPercentEncoding ?? $0).folded }
    }
}
