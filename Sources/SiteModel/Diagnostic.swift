/// Something to tell the site's owner: where it is, its cause, and what to do.
package struct Diagnostic: Error, Hashable, Sendable {
    package enum Severity: String, Sendable {
        case error, warning, note
    }

    package var severity: Severity
    /// Nil when no one file is to blame.
    package var location: SourceLocation?
    package var cause: String
    package var remedy: String?
    /// A key that gridsite does not know may have been meant to hold something back, so `publish` asks about it.
    package var isAboutUnknownKey = false
    /// Such an error is never taken for a warning, and is all that is said of its line.
    var isUnmetWish = false

    package init(_ severity: Severity, at location: SourceLocation?, _ cause: String, remedy: String? = nil) {
        self.severity = severity
        self.location = location
        self.cause = cause
        self.remedy = remedy
    }

    package var message: String { remedy.map { "\(cause); \($0)" } ?? cause }
}

package struct SourceLocation: Hashable, Sendable {
    /// From the site folder.
    package var file: String
    package var line: Int?

    package init(file: String, line: Int? = nil) {
        self.file = file
        self.line = line
    }
}
