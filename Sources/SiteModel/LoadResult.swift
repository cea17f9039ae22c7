package struct LoadResult: Sendable {
    /// Nil if any diagnostic is an error.
    package var site: Site?
    /// By file and line.
    package var diagnostics: [Diagnostic] = []
    /// How many files were left out because they are no picture, by extension in lower case (`pdf`).
    package var skipped: [String: Int] = [:]
    /// False for a bare folder of photos, which has no `static/` and no `templates/`.
    package var hasContentFolder = false
    /// The `follow_links` setting, which is known even when the site has errors.
    package var followsLinks = false
    package var staticFiles: [StaticFile] = []
    package var templateFiles: [StaticFile] = []
}

/// A file in or below `static/` or `templates/`.
package struct StaticFile: Hashable, Sendable {
    /// Absolute.
    package var path: String
    /// From that folder: `fonts/body.woff2`.
    package var name: String

    package init(path: String, name: String) {
        self.path = path
        self.name = name
    }
}
