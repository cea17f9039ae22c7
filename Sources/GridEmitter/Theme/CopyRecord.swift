import SiteModel

/// What `init --templates` has copied into a site: a line for each file, with its digest and its name.
package struct CopyRecord {
    /// Below `templates/`.
    package static let name = "checksums.txt"
    private static let heading = "# By this list, gridsite knows which copies of its theme you have not changed.\n"

    private(set) var digests: Set<String> = []
    /// A warning of the first line that cannot be read. The others still count.
    private(set) var damage: Diagnostic?
    private let bytes: [UInt8]

    package init(bytes: [UInt8]) {
        self.bytes = bytes
        let lines = plainText(bytes).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        for (number, line) in zip(1..., lines) {
            let words = String(decoding: line, as: UTF8.self).split(whereSeparator: \.isWhitespace)
            guard let first = words.first, !first.hasPrefix("#") else { continue }
            if first.count == 8, first.allSatisfy(\.isHexDigit) {
                digests.insert(String(first))
            } else if damage == nil {
                damage = Diagnostic(
                    .warning, at: SourceLocation(file: "templates/" + Self.name, line: number),
                    "this line is damaged, so a copy that you have not changed may count as your own",
                    remedy: "restore the file, or delete it and the copies that you have not changed")
            }
        }
    }

    /// What to append, so that the record has these copies too.
    package func addition(for copies: [ThemeFile]) -> String {
        let lines = copies.map { "\($0.digest) \($0.name)\n" }.joined()
        guard let last = bytes.last else { return Self.heading + lines }
        return last == UInt8(ascii: "\n") ? lines : "\n" + lines
    }
}

extension ThemeFile {
    /// Of its name and text.
    var digest: String { shortHash(Array((name + "\n").utf8) + plainText(bytes)) }
}

/// Git and editors change line ends and add a byte-order mark by themselves, so neither is an edit.
private func plainText(_ bytes: [UInt8]) -> [UInt8] {
    let byteOrderMark = "\u{feff}".utf8
    let text = bytes.dropFirst(bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0)
    return text.filter { $0 != UInt8(ascii: "\r") }
}
