import Files
import Foundation

extension CacheFolder {
    /// How long something is kept after the last site let go of it, or its site's folder went away.
    private static let daysUnused = 30
    /// How long a site that still exists may go unbuilt and keep its renditions.
    private static let daysUnbuilt = 365

    /// Its date is that of the last sweep.
    var sweepMarker: String { "\(root)/swept" }

    /// Deletes what no site has used for long. It lists the whole cache, so it runs at most once a day.
    func sweepIfDue() {
        let lastSweep = FileStamp(path: sweepMarker)
        guard lastSweep?.daysSinceModified != 0, (try? write(bytes: [], to: sweepMarker)) != nil else { return }
        let used = recipesInUse()
        for shard in names(in: root) where shard.utf8.count == 2 {
            sweep("\(root)/\(shard)", keeping: used)
        }
    }

    /// By content. Indexes that have lapsed are deleted on the way.
    private func recipesInUse() -> [Digest: [Digest]] {
        var used: [Digest: [Digest]] = [:]
        for name in names(in: sitesFolder) where Self.digest(in: name, at: 0) != nil {
            let path = "\(sitesFolder)/\(name)"
            let index = read(SiteIndex.self, at: path)
            let siteExists = index.flatMap { FileStamp(path: $0.siteFolder) } != nil
            if age(of: path) >= (siteExists ? Self.daysUnbuilt : Self.daysUnused) {
                unlink(path)
            } else {
                for (content, record) in index?.renders ?? [:] {
                    used[content, default: []] += record.files.map(\.recipe)
                }
            }
        }
        return used
    }

    /// Files with names that are not ours are left alone.
    private func sweep(_ shard: String, keeping used: [Digest: [Digest]]) {
        for name in names(in: shard) {
            guard let content = Self.digest(in: name, at: 0) else { continue }
            let path = "\(shard)/\(name)"
            if name.hasSuffix(".tmp") {
                // A killed build left it, unless a running one is still writing it.
                if age(of: path) >= 1 { unlink(path) }
                continue
            }
            let recipe = Self.digest(in: name, at: 17)
            if let recipes = used[content], recipe.map(recipes.contains) ?? true { continue }
            if min(age(of: path), age(of: recordPath(of: content))) >= Self.daysUnused { unlink(path) }
        }
    }

    private static func digest(in name: String, at offset: Int) -> Digest? {
        let digits = name.utf8.dropFirst(offset).prefix(16)
        return digits.count == 16 ? UInt64(Substring(digits), radix: 16).map(Digest.init(value:)) : nil
    }

    private func age(of path: String) -> Int { FileStamp(path: path)?.daysSinceModified ?? .max }

    private func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }
}
