import GridLayout
import MediaModel

/// What albums and prose pages have in common.
package struct PageInfo: Sendable {
    package var address: Address
    /// Its Markdown file, or else its folder.
    package var location: SourceLocation
    package var title: String
    package var description: String?
    /// Only a date that was written.
    package var date: CalendarDate?
    /// An album's introduction, or a prose page's text.
    package var body: RichText?
    /// Also true below an unlisted album.
    package var isUnlisted = false
    package var params: [String: Param] = [:]
}

package struct Album: Sendable {
    package enum Selection: String, CaseIterable, Sendable {
        case none, single, multiple
    }

    package var info: PageInfo
    /// The one named, or else the first picture in or below the album, never from an unlisted album below it.
    package var cover: Cover?
    /// In display order, unlisted ones among them.
    package var albums: [Album] = []
    package var albumLayout: ResponsiveLayout
    /// In display order. None is empty.
    package var sections: [Section] = []
    /// The prose pages in the album's folder, in display order.
    package var pages: [PageInfo] = []
    package var pageSize = 240
    package var selection = Selection.none
}

package struct Cover: Sendable {
    package var source: MediaSource
    package var focus = Focus()
}

/// The items of one grid.
package struct Section: Sendable {
    /// Unique in its album: the title's slug, or `items` for those in no section. Never `albums`.
    package var id: String
    package var heading: Heading?
    package var footer: String?
    package var layout: ResponsiveLayout
    /// Where its layout was last changed, for what the solver finds.
    package var layoutLocation: SourceLocation?
    package var items: [Item]

    package enum Heading: Hashable, Sendable {
        case text(String)
        /// From `group_by`: a year, a month or a day, to be worded in the site's language.
        case date(CalendarDate)
        /// From `group_by`: the items that have no date or no tag.
        case others
    }
}
