import GridLayout

/// What `gridsite.yaml` says that still matters once the content is loaded.
package struct Settings: Sendable {
    package var title: String
    package var description: String?
    package var author: String?
    /// That of these pages. A site has settings for each of its `languages`.
    package var language = Languages().own
    package var languages = Languages()
    /// Nil unless the title is not translated.
    package var titleLanguage: Language?
    var translations = Texts()
    /// Absolute, and ends in a slash.
    package var baseURL: String?
    package var pageSize = 240
    /// In rising order of `from`, which is 0 for the first.
    package var breakpoints = Breakpoint.defaults
    /// The site's layout for items, which tag pages use.
    package var layout: ResponsiveLayout
    /// For the list of tags.
    package var indexLayout: ResponsiveLayout
    package var rights = Rights()
    /// For the pages that belong to no album.
    package var isNoindex = false
    /// Whether albums have `preview-*.svg` beside them.
    package var hasPreviews = true
    /// Where `publish` sends the site, as it was written.
    package var destination: String?
    package var host: WebHost?
    /// Whether the page of an item says how to cite it.
    package var hasCitations = false
    package var exports: [ExportFormat] = []
    package var params: [String: Param] = [:]
    package var archive = Archive()
    /// Every link depends on these. They are known once the content is loaded.
    package var locks = LockedAddresses()
    /// Of all that `gridsite.yaml` says, so that no setting can be left out of a page's fingerprint. Only the password
    /// is not in it, since fingerprints are kept in the cache.
    package var source = Fingerprint()

    struct Texts: Sendable {
        var title: Translations<String> = [:]
        var description: Translations<String> = [:]
        var author: Translations<String> = [:]
    }
}

package enum ExportFormat: String, CaseIterable, Sendable {
    case csv, json

    /// At the top of the site.
    package var fileName: String { "items." + rawValue }
}

/// A host whose limits gridsite knows.
package enum WebHost: String, CaseIterable, Sendable {
    case github, gitlab, cloudflare, netlify
}

package struct Breakpoint: Hashable, Sendable {
    /// Safe in a file name.
    package var name: String
    package var from: Double
    /// The viewport width that previews are drawn at.
    package var preview: Double

    package static let defaults = [
        Breakpoint(name: "compact", from: 0, preview: 390),
        Breakpoint(name: "regular", from: 700, preview: 820),
        Breakpoint(name: "wide", from: 1100, preview: 1440),
    ]
}

/// A value under `params`, on its way to the templates.
package enum Param: Hashable, Sendable {
    case text(String)
    case flag(Bool)
    case list([Param])
    case map([String: Param])
}
