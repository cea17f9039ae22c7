import Files
import Foundation
import MediaModel

/// What release 0.1.0 left in the cache. Its renditions are taken over as they are wanted, so that
/// an upgrade encodes nothing. Its rejections are not, since it blamed files for the machine.
///
/// Everything here describes files that exist already, and so must never change.
struct FirstReleaseCache: Sendable {
    static let folderName = "media-1"

    private let cache: CacheFolder
    private let folder: String

    /// Nil if that release never used this cache.
    init?(in cache: CacheFolder) {
        self.cache = cache
        folder = "\(cache.path)/\(Self.folderName)"
        guard entryKind(at: folder) == .folder else { return nil }
    }

    func placeholder(of content: Digest) -> Placeholder? { record(of: content)?.placeholder }

    /// Puts those of the renditions that it has where the present version looks for them.
    func takeOver(_ renditions: [Rendition], of content: Digest) -> RenderRecord {
        guard let old = record(of: content) else { return RenderRecord() }
        var taken = RenderRecord(placeholder: old.placeholder)
        for rendition in renditions {
            let key = Self.key(of: rendition.recipe)
            guard let file = old.files.first(where: { $0.recipe == key }) else { continue }
            let source = "\(stem(content))-\(key.hex)\(rendition.recipe.fileEnding)"
            if transfer(source, to: cache.path(of: rendition)) {
                taken.setChecksum(file.checksum, of: rendition.recipe.digest)
            }
        }
        return taken
    }

    /// A hard link takes no room, and leaves the older release its cache. Not every disk has them.
    private func transfer(_ source: String, to destination: String) -> Bool {
        if link(source, destination) == 0 || errno == EEXIST { return true }
        try? cache.makeFolders(for: destination)
        return link(source, destination) == 0 || rename(source, destination) == 0
    }

    private func stem(_ content: Digest) -> String {
        "\(folder)/\(content.hex.prefix(2))/\(content.hex)"
    }

    private func record(of content: Digest) -> Record? {
        cache.read(Record.self, at: "\(stem(content)).record")
    }

    /// The start of a stored record. A rejection follows.
    struct Record: Storable {
        var files: [RenderRecord.File]
        var placeholder: Placeholder?
    }

    static func key(of recipe: Rendition.Recipe) -> Digest {
        var state = UInt64(Rendition.recipeVersion)
        func mix(_ first: Int, _ second: Int) {
            state ^= UInt64(truncatingIfNeeded: first) << 32 ^ UInt64(truncatingIfNeeded: second)
            state &*= 0x9e37_79b9_7f4a_7c15
            state ^= state >> 29
        }
        switch recipe {
        case .still(let size, let crop, let format, let quality):
            switch format {
            case .webp: mix(1, quality)
            case .jpeg: mix(2, quality)
            case .avif: mix(3, quality)
            }
            mix(size.width, size.height)
            if let crop {
                mix(crop.x, crop.y)
                mix(crop.size.width, crop.size.height)
            }
        case .animation(let size, let quality):
            mix(4, quality)
            mix(size.width, size.height)
        case .vector: mix(5, 0)
        case .video: mix(6, 0)
        }
        return Digest(value: state)
    }
}

extension FirstReleaseCache.Record {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        files = try reader.next()
        placeholder = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        files.store(in: &bytes)
        placeholder.store(in: &bytes)
    }
}
