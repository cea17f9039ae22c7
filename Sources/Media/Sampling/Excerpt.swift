import MediaModel

/// A file in memory, with zeros wherever nothing has been asked for. It serves the parsers that want all the bytes at
/// once, and look at few of them.
final class Excerpt: ByteSource {
    private static let pageLength = 4096

    private(set) var bytes: [UInt8]
    private let file: SourceFile
    private var fetchedPages = Set<Int>()

    init(of file: SourceFile) throws(MediaProblem) {
        if let shortage = Shortage.present(bytes: file.count) { throw MediaProblem(shortage) }
        self.file = file
        bytes = Array(repeating: 0, count: file.count)
    }

    var count: Int { bytes.count }

    func part(at offset: Int, count length: Int) -> Bytes? {
        guard offset >= 0, length >= 0, offset <= count, length <= count - offset else { return nil }
        fetch(at: offset, count: length)
        // A slice would share the whole array, and the next fetch would copy it.
        return Array(bytes[offset..<offset + length])[...]
    }

    func fetch(_ range: Range<Int>) { fetch(at: range.lowerBound, count: range.count) }

    /// As far as the file goes.
    func fetch(at offset: Int, count length: Int) {
        guard bytes.indices.contains(offset), length > 0 else { return }
        let last = offset + min(length, count - offset) - 1
        for page in offset / Self.pageLength...last / Self.pageLength where fetchedPages.insert(page).inserted {
            let place = page * Self.pageLength..<min(count, (page + 1) * Self.pageLength)
            if let part = file.part(at: place.lowerBound, count: place.count) {
                bytes.replaceSubrange(place, with: part)
            }
        }
    }
}
