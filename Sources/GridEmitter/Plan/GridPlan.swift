import GridLayout
import SiteModel

/// The part of a section, or the grid of sub-albums, that is on one page.
package struct GridPlan: Sendable {
    package var id: String
    /// Its heading, in the site's language.
    package var title: String?
    /// Only on the section's last page.
    package var footer: String?
    /// Each is nil unless that text is not translated.
    var titleLanguage: Language?
    var footerLanguage: Language?
    package var tiles: [TilePlan]
    /// The section's items, on all its pages.
    package var itemCount: Int
    package var solved: SolvedGrid
    var style: LayoutStyle
    /// Unique among all the pages of its album, since those can be joined in the browser.
    var serial: Int
    /// The section started on an earlier page.
    package var isContinuation = false
    /// By band, how much taller the document becomes when this is appended. Only in an album of several pages.
    var growth: [Extent] = []
    var layoutLocation: SourceLocation?
    package var isInStory = false
    /// The story's text up to its next grid.
    var textAfter: RichText?
    /// Only on the section's first page.
    var introductions: [RichText] = []

    package static let albumsID = "albums"

    /// For the element around the grid, its header and its footer.
    package var classes: String { "\(style.className) \(ownClass)" }
    var ownClass: String { "g\(serial)" }

    package var pinsHeaders: Bool { solved.bands.contains { $0.spec.pinsHeaders } }
    package var pinsFooters: Bool { solved.bands.contains { $0.spec.pinsFooters } }
    package var showsCaptions: Bool { solved.bands.contains { $0.spec.captions != .none } }

    /// At some width that a screen has, the box scrolls.
    package var mayScroll: Bool {
        solved.bands.contains { $0.isStyled && ($0.overflows || $0.spec.kind == .horizontal || $0.spec.height != nil) }
    }

    /// For a table whose rows are the same at every width.
    package var tableRows: [[TableCell]]?
    package var tableColumnCount: Int { tableRows == nil ? 0 : solved.bands.last?.tracks.count ?? 0 }
}

package struct TableCell: Hashable, Sendable {
    /// Into the grid's tiles.
    package var tileIndex: Int
    /// Both from 1.
    package var row: Int
    package var column: Int
    package var span: Int
}
