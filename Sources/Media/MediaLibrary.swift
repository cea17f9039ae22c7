import Files
import MediaModel
import Synchronization

/// A site's pictures and videos, behind a cache. Any thread may call any method.
package final class MediaLibrary: MediaInspector, Sendable {
    let cache: CacheFolder
    let index: Mutex<SiteIndex>
    let busyContents = KeyedLock()
    private let siteFolder: String
    private let isReadOnly: Bool

    /// A read-only library writes nothing, and so can probe but not render.
    package init(cacheFolder: String, siteFolder: String, isReadOnly: Bool) throws {
        cache = CacheFolder(path: cacheFolder)
        self.siteFolder = siteFolder
        self.isReadOnly = isReadOnly
        if !isReadOnly { try cache.prepare() }
        index = Mutex(cache.read(SiteIndex.self, at: cache.indexPath(ofSite: siteFolder)) ?? SiteIndex(siteFolder))
    }

    package func probe(_ path: String) -> Result<MediaFacts, MediaProblem> {
        remembering(path, in: \.media, examine: probeMedia).flatMap { facts in
            let content = Digest(hex: facts.contentHash)
            return index.withLock { $0.renders[content]?.rejection }.map { .failure($0) } ?? .success(facts)
        }
    }

    package func readXMPSidecar(_ path: String) -> Result<EmbeddedMetadata, MediaProblem> {
        remembering(path, in: \.sidecars, examine: readSidecar)
    }

    package func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        remembering(path, in: \.attachments, examine: inspectAttachment)
    }

    package func cachedPlaceholder(for facts: MediaFacts) -> Placeholder? {
        let content = Digest(hex: facts.contentHash)
        return (index.withLock { $0.renders[content] } ?? cache.record(of: content))?.placeholder
    }

    /// Where `render` leaves the rendition. Render with `verifyingFiles` before reading it.
    package func file(for rendition: Rendition) -> String {
        cache.path(of: rendition)
    }

    /// Records that the site uses these jobs' renditions and no others, and sheds what no site has used for long.
    package func save(using jobs: [RenderJob]) throws {
        guard !isReadOnly else { return }
        let path = cache.indexPath(ofSite: siteFolder)
        let (changedIndex, released) = index.withLock { $0.settle(on: jobs) }
        // What this site lets go of counts as used until today.
        for content in released { cache.touch(cache.recordPath(of: content)) }
        if changedIndex != nil || !cache.touch(path) {
            try cache.write(changedIndex ?? index.withLock { $0 }, to: path)
        }
        cache.sweepIfDue()
    }

    /// Opens the file only if its stamp is not the one that the index has. Problems are not remembered here, since
    /// their cause may lie outside the file.
    private func remembering<Finding>(
        _ path: String, in table: WritableKeyPath<SiteIndex, StampTable<Finding>>,
        examine: (SourceFile) throws(MediaProblem) -> Finding
    ) -> Result<Finding, MediaProblem> {
        let key = Digest(text: path)
        if let stamp = FileStamp(path: path),
            let finding = index.withLock({ $0[keyPath: table].use(key, stamped: stamp) })
        {
            return .success(finding)
        }
        do {
            let file = try SourceFile(path: path)
            let stamp = file.stamp.isSettled ? file.stamp : .matchingNoFile
            let finding = try examine(file)
            index.withLock { $0[keyPath: table].remember(finding, for: key, stamped: stamp) }
            return .success(finding)
        } catch {
            return .failure(error)
        }
    }

    func requireWritableCache() throws(RenderFailure) {
        if isReadOnly { throw .cannotWrite("the cache was opened for reading only") }
    }
}
