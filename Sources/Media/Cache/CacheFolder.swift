import Foundation
import MediaModel

/// Where everything lies in the cache, which any number of sites and builds may share.
///
///     probes-<n>/<site>.probes                        what a site knows of its files
///     documents-<n>/<site>                            what it knows of the documents that it made
///     renditions-<n>/sites/<site>.index               the renditions that it uses
///     renditions-<n>/ledgers/<run>.index              the records that one run of `render` left
///     renditions-<n>/<ab>/<content>.record            a RenderRecord
///     renditions-<n>/<ab>/<content>-<recipe>.<type>   a rendition
///
/// An index's date is that of its site's last build. A record's is the last time that a site
/// changed it or let go of it.
///
/// Nothing is locked. Files appear whole, by renaming, and whatever fails its checksum is absent.
struct CacheFolder: Sendable {
    let path: String
    let renditionsFolder: String

    init(path: String) {
        self.path = path
        renditionsFolder = "\(path)/\(CachePart.renditions.folderName)"
    }

    var sitesFolder: String { "\(renditionsFolder)/sites" }

    func folder(of part: CachePart) -> String { "\(path)/\(part.folderName)" }

    func indexPath(ofSite site: Digest) -> String { "\(sitesFolder)/\(site.hex).index" }

    func probesPath(ofSite site: Digest) -> String { "\(folder(of: .probes))/\(site.hex).probes" }

    func memoPath(ofSite site: Digest) -> String { "\(folder(of: .documents))/\(site.hex)" }

    func recordPath(of content: Digest) -> String { "\(stem(content.hex)).record" }

    func path(of rendition: Rendition) -> String {
        "\(stem(rendition.contentHash))-\(rendition.recipeDigest.hex)\(rendition.recipe.fileEnding)"
    }

    private func stem(_ contentHash: String) -> String {
        "\(renditionsFolder)/\(contentHash.prefix(2))/\(contentHash)"
    }

    func record(of content: Digest) -> RenderRecord? {
        read(RenderRecord.self, at: recordPath(of: content))
    }

    /// Written as soon as a picture is done, so that a killed build loses nothing, and so that
    /// another site, or this one at another path, finds it.
    func share(_ record: RenderRecord, of content: Digest) throws(RenderFailure) {
        var merged = record
        if let stored = self.record(of: content) { merged.addWork(of: stored) }
        merged.placeholder = record.placeholder ?? merged.placeholder
        try write(merged, to: recordPath(of: content))
    }

    /// False if there is no such file.
    @discardableResult
    func touch(_ path: String) -> Bool { utimes(path, nil) == 0 }
}

extension Rendition {
    var recipeDigest: Digest { Digest(value: recipeKey) }
}
