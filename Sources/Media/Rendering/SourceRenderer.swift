import MediaModel

/// Makes the renditions of one file, within the memory that all workers share.
struct SourceRenderer {
    let source: MediaSource
    let cache: CacheFolder

    /// Puts the renditions in the cache, and gives the record of them.
    func make(_ renditions: [Rendition], withPlaceholder: Bool) throws(RenderFailure) -> RenderRecord {
        let file = try ProbedFile(source)
        let recipes = renditions.map(\.recipe)
        // A video has a budget of its own.
        if recipes.count == 1, recipes[0].isPlayed, !withPlaceholder {
            return try make(renditions, withPlaceholder: false, from: file)
        }

        let need = MemoryNeed(of: file, making: recipes).bytes
        return try MemoryBudget.pictures.holding(need) { () throws(RenderFailure) in
            if let shortage = Shortage.present(bytes: Self.room(for: need)) { throw .unavailable(shortage.text) }
            do throws(RenderFailure) {
                return try make(renditions, withPlaceholder: withPlaceholder, from: file)
            } catch {
                throw Self.trueCause(of: error, memoryNeed: need)
            }
        }
    }

    private static let leastRoom = 32_000_000
    private static let hasHardLimit = MemoryLimit.ofProcess < .max

    /// Close to a hard limit, any small request may fail, and neither Swift nor GLib survives that. So there, work on
    /// a large picture starts only with room for all of it, and for the stacks of its threads.
    private static func room(for need: Int) -> Int {
        hasHardLimit && need > leastRoom ? need + leastRoom : min(need, leastRoom)
    }

    private func make(
        _ renditions: [Rendition], withPlaceholder: Bool, from file: ProbedFile
    ) throws(RenderFailure) -> RenderRecord {
        let open = try OpenSource(file, cache: cache)
        var record = RenderRecord()
        if withPlaceholder { record.placeholder = try open.placeholder() }
        for rendition in renditions {
            record.setChecksum(try open.store(rendition), of: rendition.recipeDigest)
        }
        return record
    }

    /// Many codecs fail for want of memory or threads without saying so.
    private static func trueCause(of failure: RenderFailure, memoryNeed: Int) -> RenderFailure {
        switch failure {
        case .sourceChanged, .unavailable:
            return failure
        case .rejected, .cannotWrite:
            // Other workers may have given memory back since, so there must be plenty.
            let shortage = Shortage.present(bytes: 2 * memoryNeed, threads: VipsLibrary.threadsPerPicture)
            guard let shortage else { return failure }
            return .unavailable(shortage.text)
        }
    }
}
