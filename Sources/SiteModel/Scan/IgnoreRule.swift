import Foundation

/// One pattern of the `ignore` setting.
struct IgnoreRule: Sendable {
    /// With backslashes as slashes.
    let pattern: String
    let location: SourceLocation
    private let globs: [Glob]

    init(_ pattern: String, at location: SourceLocation) {
        self.pattern = pattern
        self.location = location
        let parts = pattern.parts(between: "/")
        if parts.count == 1, !pattern.hasPrefix("/") {
            // As in .gitignore, a pattern with no slash before its end holds at every depth.
            globs = [Glob("**/" + pattern)]
        } else if parts.first == "content" {
            // It is as natural to start from the site folder as from the content.
            globs = [Glob(pattern), Glob(parts.dropFirst().joined(separator: "/"))]
        } else {
            globs = [Glob(pattern)]
        }
    }

    /// Nil for an empty entry, and for one that is reported.
    init?(_ field: Field) {
        guard let pattern = field.text?.replacingOccurrences(of: "\\", with: "/") else { return nil }
        if pattern.hasPrefix("!") {
            let _: Never? = field.reject(expecting: "only what to leave out: ! makes no exception")
            return nil
        }
        self.init(pattern, at: field.location)
    }

    /// `path` is the names from the top of the content down.
    func matches(_ path: [String]) -> Bool { globs.contains { $0.matches(path) } }
}
