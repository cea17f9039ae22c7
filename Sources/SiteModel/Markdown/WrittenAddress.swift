import Foundation

/// An address as someone wrote it, in its parts.
struct WrittenAddress {
    private static let safeSchemes = ["https", "http", "mailto", "tel", "sms", "ftp", "geo", "xmpp", "matrix"]

    private let text: String
    /// In lower case.
    let scheme: String?
    /// Percent-decoded, as is the fragment, and without any query.
    let path: String
    let fragment: String?

    init(_ text: String) {
        self.text = text
        scheme = Self.scheme(of: text)
        let pieces = text.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false)
        path = Self.decoded(pieces[0].prefix { $0 != "?" })
        fragment = pieces.dropFirst().first.map(Self.decoded)
    }

    /// Whether it names no file of the site: it leads to another host, or stays on its page.
    var leavesTheSiteAlone: Bool {
        if text.isEmpty || text.hasPrefix("#") || text.hasPrefix("//") { return true }
        return scheme.map(Self.safeSchemes.contains) ?? false
    }

    var withoutSpaces: String { text.replacingOccurrences(of: " ", with: "%20") }

    private static func decoded(_ part: Substring) -> String { part.removingPercentEncoding ?? String(part) }

    private static func scheme(of text: String) -> String? {
        // Browsers pass over tabs and line breaks in an address, so "java\tscript:" is a scheme too.
        let bytes = text.utf8.filter { $0 > UInt8(ascii: " ") }
        let start = bytes.prefix { $0.isLetter || $0.isDigit || "+-.".utf8.contains($0) }
        guard start.first?.isLetter == true, bytes.dropFirst(start.count).first == UInt8(ascii: ":") else { return nil }
        return String(decoding: start, as: UTF8.self).folded
    }
}
