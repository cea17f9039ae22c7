import Files
import MediaModel

/// All the pieces of a pyramid as one file of the cache: the JPEGs in any order, and then an entry for each by its number.
enum PyramidPack {
    /// The offset, the length and the checksum of a piece.
    private static let entryLength = 24

    final class Writer {
        private let rendition: Rendition
        private let write: ([UInt8]) throws(RenderFailure) -> Void
        private var entries: [Int: [UInt8]] = [:]
        private var length = 0

        init(for rendition: Rendition, write: @escaping ([UInt8]) throws(RenderFailure) -> Void) {
            self.rendition = rendition
            self.write = write
        }

        func add(_ piece: [UInt8], as number: Int) throws(RenderFailure) {
            try write(piece)
            let place = [length, piece.count].flatMap { [UInt8]($0, width: 8) }
            entries[number] = place + checksum(of: piece[...], number: number, in: rendition)
            length += piece.count
        }

        func finish() throws(RenderFailure) {
            try write(entries.sorted { $0.key < $1.key }.flatMap(\.value))
        }
    }

    /// Nil if the piece is damaged. The rest of the file is not read.
    static func piece(_ number: Int, of rendition: Rendition, in file: SourceFile) -> [UInt8]? {
        guard let count = rendition.pyramid?.pieceCount else { return nil }
        let entry = file.count - (count - number) * entryLength
        guard let offset = file.number(at: entry, width: 8), let length = file.number(at: entry + 8, width: 8),
            let written = file.part(at: entry + 16, count: 8), let piece = file.part(at: offset, count: length),
            written.elementsEqual(checksum(of: piece, number: number, in: rendition))
        else { return nil }
        return Array(piece)
    }

    /// Covers whose piece it is too, so that a sound file in another's place is refused.
    private static func checksum(of piece: Bytes, number: Int, in rendition: Rendition) -> [UInt8] {
        let name = Digest(text: rendition.name(after: "\(number)/"))
        return withUnsafeBytes(of: (Digest(of: piece).value ^ name.value).bigEndian, Array.init)
    }
}

extension MediaLibrary {
    /// One JPEG of a pyramid that `render` has made. Nil if the cache has lost it, or holds it damaged.
    package func piece(_ number: Int, of rendition: Rendition) -> [UInt8]? {
        (try? SourceFile(path: file(for: rendition))).flatMap { PyramidPack.piece(number, of: rendition, in: $0) }
    }
}
