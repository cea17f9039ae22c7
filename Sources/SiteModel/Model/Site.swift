import GridLayout

/// A site folder, read and validated. Nothing hidden is in it, nor any draft unless drafts were asked for.
package struct Site: Sendable {
    package var settings: Settings
    package var home: Album
    /// The tags of listed items, by slug.
    package var tags: [Tag] = []
}

package struct Tag: Hashable, Sendable {
    package var name: String
    /// Unique in the site. Spellings that differ only in case share one.
    package var slug: String
}
