import Files

extension CacheFolder {
    /// How long something is kept after the last site let go of it, or its site's folder went away.
    static let daysUnused = 30
    /// How long a site that still exists may go unbuilt and keep its renditions.
    private static let daysUnbuilt = 365

    /// Its date is that of the last sweep.
    var sweepMarker: String { "\(renditionsFolder)/swept" }

    /// Deletes what no site has used for long. It lists the whole cache, so it runs once a day.
    func sweepIfDue() {
        guard CacheFile.age(of: sweepMarker) != 0 else { return }
        guard (try? write(bytes: [], to: sweepMarker)) != nil else { return }
        sweepSites()
        for file in CacheFile.all(in: shardRecordsFolder) where file.age >= Self.daysUnused { file.delete() }
        let used = recipesInUse()
        for shard in CacheFile.shards(in: renditionsFolder) {
            for file in CacheFile.all(in: shard) where !isWanted(file, given: used) {
                file.delete()
            }
        }
        sweepOldVersions()
    }

    /// Whether the site has been gone, or unbuilt, for too long. In every version, an index
    /// starts with its site's folder.
    func hasLapsed(index: CacheFile) -> Bool {
        guard index.age >= Self.daysUnused else { return false }
        guard index.age < Self.daysUnbuilt else { return true }
        guard let siteFolder = read(String.self, at: index.path) else { return true }
        return FileStamp(path: siteFolder) == nil
    }

    /// A site's probes and memo go with its index.
    private func sweepSites() {
        for index in CacheFile.all(in: sitesFolder) where hasLapsed(index: index) {
            index.delete()
        }
        for part in [CachePart.probes, .documents] {
            for file in CacheFile.all(in: folder(of: part)) where file.age >= Self.daysUnused {
                let hasSite = FileStamp(path: indexPath(ofSite: file.subject)) != nil
                if file.isTemporary || !hasSite { file.delete() }
            }
        }
    }

    /// By content.
    private func recipesInUse() -> [Digest: [Digest]] {
        var used = readShardRecords().mapValues { $0.files.map(\.recipe) }
        for file in CacheFile.all(in: sitesFolder) {
            guard let index = read(RenderIndex.Stored.self, at: file.path) else { continue }
            for (content, record) in index.records {
                used[content, default: []] += record.files.map(\.recipe)
            }
        }
        return used
    }

    private func isWanted(_ file: CacheFile, given used: [Digest: [Digest]]) -> Bool {
        // A killed build left it, unless a running one is still writing it.
        if file.isTemporary { return file.age < 1 }
        if let recipes = used[file.subject] {
            guard let recipe = file.recipe else { return true }
            if recipes.contains(recipe) { return true }
        }
        let recordAge = CacheFile.age(of: recordPath(of: file.subject))
        return min(file.age, recordAge) < Self.daysUnused
    }
}
