/// A Live Photo moves for three seconds. A longer video is one of its own that happens to share a name.
private let longestLivePhoto = 6.0

extension [Entry] {
    /// The half that the manifest lists stands for both. By default that is the still.
    func mergingLivePhotos(catalog: MediaCatalog, marks: ExportMarks) -> [Entry] {
        var present: [ListedFile: (file: ClearedFile, isListed: Bool)] = [:]
        for entry in self {
            guard let cleared = entry.file, present[cleared.file] == nil else { continue }
            present[cleared.file] = (cleared, entry.listing != nil)
        }
        func isStoodFor(_ half: ClearedFile, by other: ClearedFile, otherIsListed: Bool) -> Bool {
            let isMotion = half.file.kind == .video
            // Without ffmpeg, a Live Photo is still one whole item, and there is nothing to warn of.
            let motion = catalog.mediaWithoutComplaint(of: isMotion ? half : other)
            if let duration = motion?.facts.duration, duration > longestLivePhoto { return false }
            // Two cameras may reach the same number.
            let still = catalog.mediaWithoutComplaint(of: isMotion ? other : half)
            if let first = motion?.facts.metadata, let second = still?.facts.metadata,
                first.hasOtherDate(than: second) || first.hasOtherBrand(than: second)
            {
                return false
            }
            return isMotion || (otherIsListed && motion != nil)
        }
        return filter { entry in
            guard entry.listing == nil, let half = entry.file else { return true }
            let others = half.file.twins.compactMap { present[$0] }
            guard others.contains(where: { isStoodFor(half, by: $0.file, otherIsListed: $0.isListed) }) else {
                return true
            }
            catalog.passOver(half.file, as: marks[half.file] ?? .motion)
            return false
        }
    }
}
