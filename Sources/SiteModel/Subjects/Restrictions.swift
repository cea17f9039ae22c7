/// The ways in which an owner holds something back. Upload records keep these numbers, so none may change.
package struct Restrictions: OptionSet, Hashable, Sendable {
    package let rawValue: UInt64

    package init(rawValue: UInt64) {
        self.rawValue = rawValue
    }

    /// It is hidden by any means. Being a draft, or having too few stars, is not among them.
    package static let hidden = Restrictions(rawValue: 1 << 0)
    /// Its album has `only_listed`, and nothing names it.
    package static let unnamed = Restrictions(rawValue: 1 << 1)
    package static let locked = Restrictions(rawValue: 1 << 2)
    /// A page has a password of its own, which also keeps out the visitors of a locked album around it.
    package static let ownPassword = Restrictions(rawValue: 1 << 3)
    package static let unlisted = Restrictions(rawValue: 1 << 4)
    /// A page says `unlisted` itself, which also keeps it from the visitors of an unlisted album around it.
    package static let ownCircle = Restrictions(rawValue: 1 << 5)
    package static let watermarked = Restrictions(rawValue: 1 << 6)
    /// It lies in a hidden zone, or its position is blanked.
    package static let offMap = Restrictions(rawValue: 1 << 7)
}

extension Restrictions {
    init(ofPageFor audience: Audience) {
        self = []
        if audience.lock != nil { insert(.locked) }
        if audience.circle != nil { insert(.unlisted) }
    }

    /// Whatever is on a locked page is in no list either.
    init(ofItemFor audience: Audience) {
        self.init(ofPageFor: audience)
        if contains(.locked) { insert(.unlisted) }
    }
}
