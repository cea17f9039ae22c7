import GridLayout

/// What the loader refuses to go past. docs/limits.md lists them.
enum Limit {
    /// Of any text file, and of a YAML document once its aliases are expanded.
    static let textBytes = 64 << 20
    static let values = 4_000_000
    /// Of folders, and of lists and maps.
    static let nesting = 64
    /// Parsed, Markdown takes a hundred times its size.
    static let markdownBytes = 1 << 20
    /// Links to folders that link to folders multiply without bound.
    static let linksToOneFolder = 64
    static let tracks = LayoutLimits.tracks
    static let breakpoints = 16
    static let sizes = 16
    /// In pixels. It is WebP's own.
    static let longEdge = 16_383
    static let watermarkLetters = 200
    static let passwordLetters = 1000
    static let ownFields = 200
    static let hiddenZones = 1000
    static let menuLinks = 100
    /// With the site's own.
    static let languages = 32
    /// Of one page, and the length of each.
    static let aliases = 100
    static let aliasBytes = 1000
    /// A story is never cut into pages.
    static let storyPictures = 2000
    static let length = 100_000.0

    static func textTooLarge(at location: SourceLocation, detail: String = "") -> Diagnostic {
        Diagnostic(
            .error, at: location, "\(detail)this is past the limit of \(textBytes >> 20) MB for a text file",
            remedy: "split it between several albums or pages")
    }

    static func tooManyValues(at location: SourceLocation, detail: String = "") -> Diagnostic {
        Diagnostic(
            .error, at: location, "\(detail)this is past the limit of \(values / 1_000_000) million values in a file",
            remedy: "split it between several albums")
    }

    static func nestedTooDeeply(at location: SourceLocation) -> Diagnostic {
        Diagnostic(.error, at: location, "this is past the limit of \(nesting) levels of nesting", remedy: "flatten it")
    }
}

package func errorIfTooLong(markdown: String, at location: SourceLocation?) -> Diagnostic? {
    guard markdown.utf8.count > Limit.markdownBytes else { return nil }
    return Diagnostic(
        .error, at: location, "this is past the limit of \(Limit.markdownBytes >> 20) MB of Markdown",
        remedy: "split it into several pages")
}
