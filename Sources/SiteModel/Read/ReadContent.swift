/// The facts of every folder of the content, hidden or not.
struct ReadContent: Sendable {
    private struct Reading: Sendable {
        var facts: FolderFacts
        var inheritedSources: [Inheritance.Source]
    }

    let tree: SourceTree
    private var readings: [Listing: Reading] = [:]

    /// Reads level by level, each on all cores. `earlier` is from a load with the same settings, and
    /// spares the reading of each folder that has not changed.
    init(reading tree: SourceTree, settings: InheritedSettings, rules: ReadingRules, earlier: ReadContent?) {
        self.tree = tree
        var level = [(folder: tree.root, inheritance: Inheritance(settings: settings))]
        while !level.isEmpty {
            let read = level.concurrentMap { folder, inheritance in
                if let known = earlier?.current(folder, inheriting: inheritance) { return known }
                let facts = FolderReader.facts(of: folder, inheriting: inheritance, rules: rules)
                return Reading(facts: facts, inheritedSources: inheritance.sources)
            }
            for reading in read { readings[reading.facts.folder] = reading }
            level = read.flatMap { reading in
                tree.folders(in: reading.facts.folder).map { ($0, reading.facts.inheritance) }
            }
        }
    }

    /// Each folder before those below it.
    var all: [FolderFacts] { tree.listings.compactMap(facts) }

    /// Nil for a folder of another tree, such as `static/`.
    func facts(of folder: Listing) -> FolderFacts? { readings[folder]?.facts }

    /// For a folder of `tree`.
    subscript(folder: Listing) -> FolderFacts {
        guard let facts = facts(of: folder) else { preconditionFailure("every folder of the content is read") }
        return facts
    }

    private func current(_ folder: Listing, inheriting inheritance: Inheritance) -> Reading? {
        guard let reading = readings[folder], !reading.facts.dependsOnClock else { return nil }
        return reading.inheritedSources == inheritance.sources ? reading : nil
    }
}
