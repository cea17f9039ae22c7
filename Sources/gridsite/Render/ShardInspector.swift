import Media
import MediaModel
import Synchronization

/// Probes the pictures of one shard, and only samples the others. Their shapes, dates and keywords decide the cells
/// of the shard's own, so the whole site is still loaded and planned.
final class ShardInspector: MediaInspector {
    private struct State {
        /// By path.
        var samples: [String: HeaderSample] = [:]
        var watermarkPaths = Set<String>()
        var ownContents = Set<String>()
    }

    private let shard: Shard
    private let library: MediaLibrary
    private let state = Mutex(State())

    init(_ shard: Shard, library: MediaLibrary) {
        self.shard = shard
        self.library = library
    }

    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem> {
        let (known, isWatermark) = state.withLock { ($0.samples[path], $0.watermarkPaths.contains(path)) }
        let sample = known ?? HeaderSample(path, as: reading)
        state.withLock { $0.samples[path] = sample }
        if let sample, !shard.holds(lot: sample.lot), !isWatermark { return .success(sample.facts) }

        let finding = library.probe(path, as: reading)
        if let hash = try? finding.get().contentHash, shard.holds(lot: sample?.lot ?? UInt64(hash, radix: 16) ?? 0) {
            state.withLock { _ = $0.ownContents.insert(hash) }
        }
        return finding
    }

    /// Every shard reads a document, and they share out its pages.
    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        let finding = library.probeAsset(path, as: kind)
        let hashes = (try? finding.get().parts.map(\.contentHash)) ?? []
        let own = hashes.filter { shard.holds(lot: UInt64($0, radix: 16) ?? 0) }
        state.withLock { $0.ownContents.formUnion(own) }
        return finding
    }

    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> { library.readXMPSidecar(path) }

    /// No rendition depends on a file that is published untouched, so it is not read.
    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        .success(FileFacts(contentHash: "unread", byteCount: 0, carriesPosition: false))
    }

    func ownJobs(among jobs: [RenderJob]) -> [RenderJob] {
        let own = state.withLock { $0.ownContents }
        return jobs.filter { own.contains($0.source.facts.contentHash) }
    }

    /// A watermark's hash is part of each marked rendition's name, so it cannot be a stand-in.
    /// - Returns: Whether one was. Loading the site again then gives the true one.
    func mendWatermarks(of jobs: [RenderJob]) -> Bool {
        let marks = jobs.lazy.flatMap(\.renditions).compactMap(\.recipe.watermarkSource)
        return state.withLock { state in
            let sampled = marks.filter { [samples = state.samples] in
                samples[$0.path]?.facts.contentHash == $0.facts.contentHash
            }
            let unknown = Set(sampled.map(\.path)).subtracting(state.watermarkPaths)
            state.watermarkPaths.formUnion(unknown)
            return !unknown.isEmpty
        }
    }
}

extension Rendition.Recipe {
    fileprivate var watermarkSource: MediaSource? {
        switch self {
        case .still(_, _, _, _, let finish), .whole(_, let finish), .pyramid(_, _, let finish):
            if case .picture(let source) = finish.watermark?.design { source } else { nil }
        case .animation, .vector, .video, .sound:
            nil
        }
    }
}
