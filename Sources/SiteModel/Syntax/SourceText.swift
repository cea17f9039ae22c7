/// The text of a file, with the way back from its bytes to the file's.
struct SourceText: Sendable {
    let text: String
    let offsets: ByteOffsets

    init(_ text: String, offsets: ByteOffsets = ByteOffsets()) {
        self.text = text
        self.offsets = offsets
    }

    init(decoding bytes: [UInt8], file: String) throws(Diagnostic) {
        text = try decodedText(bytes, file: file)
        offsets = ByteOffsets(start: bytes.count - text.utf8.count)
    }

    /// With CRLF and CR as LF.
    var withUnixLineEnds: SourceText {
        guard text.utf8.contains(13) else { return self }
        var offsets = offsets
        for (index, pair) in zip(text.utf8, text.utf8.dropFirst()).enumerated() where pair == (13, 10) {
            offsets.shortenedLineEnds.append(index - offsets.shortenedLineEnds.count)
        }
        return SourceText(text.withUnixLineEnds, offsets: offsets)
    }
}

/// Tells where the bytes of a parsed text are in its file.
struct ByteOffsets: Sendable {
    /// The length of the byte-order mark, if there is one.
    var start = 0
    /// Where the text has an LF for a CRLF of the file, in rising order.
    var shortenedLineEnds: [Int] = []

    func inFile(_ bytes: Range<Int>) -> Range<Int> { inFile(bytes.lowerBound)..<inFile(bytes.upperBound) }

    private func inFile(_ offset: Int) -> Int { start + offset + shortenedLineEnds.prefix { $0 < offset }.count }
}
