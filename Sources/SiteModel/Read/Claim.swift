/// One statement that something is not to be published. Only the `Gate` acts on it.
struct Claim: Sendable {
    enum Target {
        case folder(Listing)
        case file(ListedFile)
        /// The files or the folder that an entry of a manifest names.
        case path(Reference)
        /// The files that a path or a pattern stands for.
        case pattern(Reference)
        /// A line of `.nomedia`: files by name or pattern, or a sub-folder.
        case name(Reference)
    }

    let target: Target
    let reason: Hiding

    init(_ target: Target, reason: Hiding) {
        self.target = target
        self.reason = reason
    }
}

/// What front matter or an entry of a manifest says of who may see its subject.
struct Visibility: Sendable {
    private(set) var hiding: Hiding?
    var isUnlisted = false
    /// The answer may be another at a later time.
    var dependsOnClock = false

    mutating func hide(_ reason: Hiding) {
        hiding = Hiding.stronger(hiding, reason)
    }

    mutating func add(_ other: Visibility) {
        if let reason = other.hiding { hide(reason) }
        isUnlisted = isUnlisted || other.isUnlisted
        dependsOnClock = dependsOnClock || other.dependsOnClock
    }
}

extension Visibility {
    /// From `hidden` and `draft`, which pages and items both have.
    init(_ fields: Fields, includesDrafts: Bool) {
        for hidden in fields[ItemKey.hidden]?.inAnyLanguage ?? [] where hidden.flag == true {
            hide(.hidden(by: hidden.location))
        }
        for draft in fields[ItemKey.draft]?.inAnyLanguage ?? [] where draft.flag == true && !includesDrafts {
            hide(.draft(by: draft.location))
        }
    }
}
