extension FileFormat {
    /// Nil unless the file starts as a recording does.
    init?(ofSound file: SourceFile) {
        let first = file.part(at: 0, count: min(file.count, Self.signatureLength)) ?? []
        let tagLength = Self.lengthOfID3(in: first)
        let start = tagLength == 0 ? first : file.part(at: tagLength, count: 16) ?? []
        // A tag may say less of its length than it has, and it is nearly always an MP3's.
        guard let demuxer = Self.soundDemuxer(start) ?? (tagLength > 0 ? "mp3" : nil) else { return nil }
        self = .sound(demuxer: demuxer)
    }

    /// Its length is written with seven bits in each of four bytes.
    private static func lengthOfID3(in start: Bytes) -> Int {
        guard start.has("ID3"), let length = start.part(at: 6, count: 4) else { return 0 }
        return 10 + length.reduce(0) { $0 << 7 | Int($1 & 0x7f) }
    }

    private static func soundDemuxer(_ start: Bytes) -> String? {
        if start.has("WAVE", at: 8) { return "wav" }
        if start.has("FORM"), start.has("AIF", at: 8) { return "aiff" }
        if start.has("fLaC") { return "flac" }
        if start.has("caff") { return "caf" }
        if start.has("#!AMR") { return "amr" }
        if case .video(let demuxer) = FileFormat(start: start) { return demuxer }
        // MP3 and bare AAC start each frame with the same eleven bits. Only AAC has no layer after them.
        guard let sync = start.drop(while: { $0 == 0 }).number(at: 0, width: 2), sync & 0xffe0 == 0xffe0 else {
            return nil
        }
        return sync & 6 == 0 ? "aac" : "mp3"
    }
}
