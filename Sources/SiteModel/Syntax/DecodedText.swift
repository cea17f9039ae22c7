/// The text of a file, less any byte-order mark.
package func decodedText(_ bytes: [UInt8], file: String) throws(Diagnostic) -> String {
    guard
        let text = String(validating: bytes.dropFirst(bytes.starts(with: [0xef, 0xbb, 0xbf]) ? 3 : 0), as: UTF8.self),
        !bytes.contains(0)
    else {
        // Decoding changes nothing before the first bad byte.
        let sound = zip(bytes, String(decoding: bytes, as: UTF8.self).utf8).lazy.prefix { $0 == $1 && $0 != 0 }
        throw Diagnostic(
            .error, at: SourceLocation(file: file, line: sound.count { $0.0 == 10 } + 1), "this file is not UTF-8 text",
            remedy: "save it again with the encoding UTF-8 (in a spreadsheet, as \"CSV UTF-8\")")
    }
    return text
}
