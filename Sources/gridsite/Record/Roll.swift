import SiteModel

/// The subjects of one upload, as marks: what was online, and what held each back.
struct Roll: Equatable, Sendable {
    struct Entry: Equatable, Sendable {
        var kind: Subject.Kind
        /// Without its folder.
        var name: Mark
        /// It stands for the content, and is nil where there is none.
        var sample: Mark?
        var restrictions: Restrictions
        var isOnline: Bool
        /// It stands for a picture whose metadata may have changed.
        var ending: Mark?

        var isPicture: Bool { kind == .picture || kind == .staticPicture }
    }

    /// By their paths.
    var entries: [Mark: Entry] = [:]

    var census: Census {
        let pictures = entries.filter { $0.value.kind == .picture }.sorted { $0.key < $1.key }
        return Census(
            pictures: pictures.map { Census.Picture(path: $0, name: $1.name, sample: $1.sample, isOnline: $1.isOnline) }
        )
    }
}

/// What earlier uploads tell of a subject.
struct Past: Equatable, Sendable {
    /// These held it back.
    var restrictions: Restrictions = []
    /// Whether it was online without a lock.
    var wasPublic = false
    /// Whether what a record said of it may have been lost to damage.
    var isInDoubt = false

    mutating func add(_ other: Past) {
        restrictions.formUnion(other.restrictions)
        wasPublic = wasPublic || other.wasPublic
    }
}

extension Past {
    init(_ entry: Roll.Entry) {
        self.init(restrictions: entry.restrictions, wasPublic: entry.isOnline && !entry.restrictions.contains(.locked))
    }
}
