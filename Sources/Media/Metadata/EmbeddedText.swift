import Foundation
import MediaModel

/// Tidies the text of metadata.
enum EmbeddedText {
    /// Trimmed, with `\n` between lines and no other control character. Nil if nothing is left.
    static func paragraph(_ text: String?) -> String? {
        guard let text else { return nil }
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            String(line.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : Character($0) })
                .trimmingCharacters(in: .whitespaces)
        }
        let joined = lines.joined(separator: "\n").trimmingCharacters(in: .newlines)
        return joined.isEmpty ? nil : joined
    }

    static func line(_ text: String?) -> String? {
        guard let text else { return nil }
        let words = text.split { $0.isWhitespace || $0.asciiValue.map { $0 < 32 || $0 == 127 } == true }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    /// Nil unless it is safe to link to.
    static func webAddress(_ text: String?) -> String? {
        guard let address = line(text), !address.contains(" ") else { return nil }
        return ["https://", "http://"].contains(where: address.lowercased().hasPrefix) ? address : nil
    }
}

/// Reads the text of EXIF and IPTC. What they say of their encoding is so often absent or wrong that
/// the bytes decide: text in a code page is seldom valid UTF-8.
struct TextReader {
    let codePage: CodePage
    private(set) var hasMetLegacyText = false

    init(_ codePage: CodePage) {
        self.codePage = codePage
    }

    mutating func text(_ bytes: Bytes?) -> String? {
        guard let bytes else { return nil }
        if let text = String(validating: bytes, as: UTF8.self) { return text }
        hasMetLegacyText = true
        return codePage.decoded(Array(bytes))
    }
}
