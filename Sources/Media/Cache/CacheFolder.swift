import Foundation
import MediaModel

/// Where everything lies in the cache, which any number of sites and builds may share.
///
///     media-1/sites/<site>.index               a SiteIndex; its date is that of the site's last build
///     media-1/<ab>/<content>.record            a RenderRecord; its date is the last time a site changed or left it
///     media-1/<ab>/<content>-<recipe>.<type>   a rendition
///
/// Nothing is locked. Files appear whole, by renaming, and whatever fails its checksum counts as absent.
struct CacheFolder: Sendable {
    /// Raised when a stored form changes, or when probing starts to find something else in the same file.
    static let formatVersion = 1

    let path: String
    let root: String

    init(path: String) {
        self.path = path
        root = "\(path)/media-\(Self.formatVersion)"
    }

    var sitesFolder: String { "\(root)/sites" }

    func indexPath(ofSite folder: String) -> String { "\(sitesFolder)/\(Digest(text: folder).hex).index" }

    func recordPath(of content: Digest) -> String { "\(stem(content.hex)).record" }

    func path(of rendition: Rendition) -> String {
        "\(stem(rendition.contentHash))-\(rendition.recipe.key.hex).\(rendition.recipe.fileExtension)"
    }

    private func stem(_ contentHash: String) -> String { "\(root)/\(contentHash.prefix(2))/\(contentHash)" }

    func record(of content: Digest) -> RenderRecord? { read(RenderRecord.self, at: recordPath(of: content)) }

    /// Written as soon as a picture is done, so that a killed build loses nothing, and so that another site, or this
    /// one at another path, finds it.
    func share(_ record: RenderRecord, of content: Digest) throws(RenderFailure) {
        var merged = record
        if let stored = self.record(of: content) { merged.add(stored) }
        try write(merged, to: recordPath(of: content))
    }

    func read<Value: Storable>(_ type: Value.Type, at path: String) -> Value? {
        guard let bytes = try? SourceFile(path: path).bytes(count: 1 << 30) else { return nil }
        var trailer = StoreReader(rest: bytes.suffix(8))
        var reader = StoreReader(rest: bytes.dropLast(8))
        guard (try? Digest(from: &trailer)) == Self.seal(reader.rest, for: path) else { return nil }
        return try? Value(from: &reader)
    }

    func write(_ value: some Storable, to path: String) throws(RenderFailure) {
        var bytes: [UInt8] = []
        value.store(in: &bytes)
        Self.seal(bytes[...], for: path).store(in: &bytes)
        try write(bytes: bytes, to: path)
    }

    /// Covers the file's name too, so that a sound file in another's place is refused.
    private static func seal(_ bytes: ArraySlice<UInt8>, for path: String) -> Digest {
        Digest(value: Digest(of: bytes).value ^ Digest(of: ArraySlice(path.utf8.suffix(22))).value)
    }

    /// False if there is no such file.
    @discardableResult
    func touch(_ path: String) -> Bool { utimes(path, nil) == 0 }
}
