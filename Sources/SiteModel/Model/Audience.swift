/// Who is meant to find a page. What is hidden has no audience, and is not in the `Site` at all.
package enum Audience: Hashable, Sendable {
    case everyone
    /// Whoever was given the address of the page that heads the circle. The pages that inherit
    /// `unlisted` from it are in its circle; one that says so itself heads a circle of its own.
    case unlisted(circle: String)

    package var isUnlisted: Bool { self != .everyone }

    /// Whether a page for this audience may link to one for `other`, though no author asked it to.
    package func mayFind(_ other: Audience) -> Bool { other == .everyone || other == self }

    /// Whether an album for this audience shows a sub-album or a page for `other`.
    package func lists(_ other: Audience) -> Bool { other == self }

    /// For a file that pages of two audiences share. An unlisted page is no secret from whoever has
    /// its address, so a file of two circles may stay with the first.
    package mutating func widen(to other: Audience) {
        if other == .everyone { self = .everyone }
    }
}
