import MediaModel
import SiteModel

/// Each album has one for all languages. The site's own is the first of the `sites`.
func iiifManifests(of sites: [SiteContext]) -> [Document] {
    guard let links = sites[0].absoluteLinks else { return [] }
    return sites[0].plan.chapters.indices.compactMap { index in
        let chapter = sites[0].plan.chapters[index].chapter
        guard chapter.wantsManifest else { return nil }
        let versions = sites.map { IIIFManifest.Version(chapter: $0.plan.chapters[index].chapter, words: $0.words) }
        let manifest = IIIFManifest(versions: versions, links: links)
        let inputs = Fingerprint(sites.map(\.fingerprint), versions.map(\.chapter.fingerprint))
        return Document(path: chapter.manifestPath, audience: chapter.audience, fingerprint: inputs) { manifest.bytes }
    }
}

extension SiteContext {
    /// The address of an album's IIIF manifest, if it has one.
    func manifestURL(of chapter: Chapter) -> String? {
        absoluteLinks.flatMap { chapter.wantsManifest ? $0.file(chapter.manifestPath) : nil }
    }

    /// One for each pyramid in the open, and one behind each lock that shows it.
    var pyramidDocuments: [Document] {
        var documents: [Document] = []
        var positions: [Lock?: [Rendition: Int]] = [:]
        for plan in plan.chapters {
            let audience = plan.chapter.audience
            for rendition in plan.files.pyramids {
                if let position = positions[audience.lock]?[rendition] {
                    documents[position].audience.widen(to: audience)
                } else if let document = document(describing: rendition, for: audience) {
                    positions[audience.lock, default: [:]][rendition] = documents.count
                    documents.append(document)
                }
            }
        }
        return documents
    }

    private func document(describing rendition: Rendition, for audience: Audience) -> Document? {
        guard let pyramid = rendition.pyramid else { return nil }
        func document(_ name: String, write: @escaping @Sendable (inout JSONWriter) -> Void) -> Document {
            Document(path: "\(rendition.publishedPath)/\(name)", audience: audience, fingerprint: fingerprint) {
                var json = JSONWriter()
                write(&json)
                return json.bytes
            }
        }
        // A sealed tile's address cannot be worked out, so the viewer is given them all.
        if audience.lock != nil {
            let links = Links(settings: settings)
            return document("tiles.json") { $0.write(row: pyramid.tiles.map { links.file(rendition.path(of: $0)) }) }
        }
        // A service must state its own whole address.
        guard let id = absoluteLinks?.file(rendition) else { return nil }
        return document("info.json") { $0.write(informationOn: pyramid, at: id) }
    }
}

extension Chapter {
    var manifestPath: String { address.folder + "iiif.json" }

    /// No other viewer has the password of a lock.
    fileprivate var wantsManifest: Bool {
        kind == .album && audience.lock == nil
            && sections.contains { $0.items.contains { $0.firstCanvas?.hasDeepZoom == true } }
    }
}
