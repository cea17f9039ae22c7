import MediaModel

/// Finds EXIF and XMP positions anywhere in a file, without knowing its format.
///
/// Every RAW format, and Photoshop's, PDF and JPEG XL, has its own way to point at these blocks,
/// but stores them as they are. Chance bytes do not pass for one: they would have to lead through
/// two directories to a latitude.
struct PositionScan {
    let file: SourceFile

    /// Pieces overlap by this much, so that a mark and what surrounds it are whole in one of them.
    private static let overlap = 64
    /// Bounds the time that a file full of marks can take.
    private static let mostBlocks = 20_000

    func run() throws(MediaProblem) -> PositionFinding {
        var finding = PositionFinding.absent
        var blockCount = 0
        for start in stride(from: 0, to: file.count, by: SourceFile.pieceLength) {
            let piece = try file.bytes(at: start, count: SourceFile.pieceLength + Self.overlap)[...]
            if WrittenPosition.isInXMP(piece) { return .present }
            for offset in piece.offsets(of: "II*\0") + piece.offsets(of: "MM\0*") {
                if blockHasPosition(at: start + offset) { return .present }
                blockCount += 1
                if blockCount > Self.mostBlocks { return .unreadable("it has too many blocks of metadata") }
            }
            // The boxes in which JPEG XL keeps them compressed.
            if piece.mentions("brobExif") || piece.mentions("brobxml ") {
                finding = .unreadable("its metadata is compressed")
            }
        }
        return finding
    }

    private func blockHasPosition(at offset: Int) -> Bool {
        let block = ShiftedSource(base: file, start: offset)
        // In a Canon CR3, the box CMT4 holds the GPS directory alone.
        if file.part(at: offset - 4, count: 4)?.has("CMT4") == true, let gps = TIFFDirectory(block) {
            return Exif.hasPosition(gpsDirectory: gps)
        }
        return Exif(structure: block)?.carriesPosition == true
    }
}
