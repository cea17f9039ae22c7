import Foundation

/// The encoding of text from before UTF-8, by a name that iconv knows.
package struct CodePage: Hashable, Sendable {
    package let name: String

    package static let western = CodePage(unchecked: "windows-1252")

    /// Nil if this machine does not know it.
    package init?(named name: String) {
        self.init(unchecked: name.lowercased())
        // A slash would start iconv's own options.
        guard !name.isEmpty, !name.contains("/"), decoded(Array("a".utf8)) == "a" else { return nil }
    }

    private init(unchecked name: String) {
        self.name = name
    }

    /// Bytes that mean nothing in the code page are left out.
    package func decoded(_ bytes: [UInt8]) -> String {
        guard let converter = iconv_open("UTF-8//IGNORE", name), Int(bitPattern: converter) != -1 else { return "" }
        defer { iconv_close(converter) }
        var input = bytes.map(CChar.init(truncatingIfNeeded:))
        var output = [CChar](repeating: 0, count: 4 * bytes.count)
        var (unread, room) = (input.count, output.count)
        input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                var (source, target) = (input.baseAddress, output.baseAddress)
                iconv(converter, &source, &unread, &target, &room)
                // Some code pages hold a letter back, in case an accent follows.
                iconv(converter, nil, nil, &target, &room)
            }
        }
        return String(decoding: output.dropLast(room).map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
    }
}
