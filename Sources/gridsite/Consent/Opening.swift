import SiteModel

/// All that would go online at one address, and that needs its owner's consent.
struct Opening: Equatable, Sendable {
    let address: Address
    /// This is the file that the owner should look at.
    let location: SourceLocation
    /// These held it back at the last upload, and would no longer.
    var lost: Restrictions = []
    /// Whether the page itself opens, rather than only some of its items.
    var isWholePage = false
    /// These are the names of the items that open.
    var items: [String] = []
    /// It would go public for the first time, and one of these may have been meant to prevent that.
    var unknownKeys: [Diagnostic] = []
    /// A damaged record no longer says whether it was held back.
    var isInDoubt = false

    /// Whether this one says all that there is to say of another.
    func covers(_ other: Opening) -> Bool {
        guard isWholePage, other.address != address, other.address.isWithin(address) else { return false }
        let implied = lost.contains(.locked) ? lost.union(.unlisted) : lost
        return other.lost.isSubset(of: implied) && Set(other.unknownKeys).isSubset(of: unknownKeys)
            && (isInDoubt || !other.isInDoubt)
    }
}
