import Files
import SiteModel

/// Why an edit is not made. Nothing has been changed.
package struct Refusal: Error, Sendable {
    package enum Kind: Equatable, Sendable {
        case changedMeanwhile
        /// The file, or the way in which it is written, allows no safe change.
        case readOnly
        /// The album has this `sort`, so an order by hand would not show.
        case sortsOtherwise(String)
        /// The value is one that gridsite would not read as it was meant.
        case invalid
        case notFound
        case cannotWrite
    }

    package var kind: Kind
    package var location: SourceLocation?
    package var cause: String
    package var remedy: String?

    package var diagnostic: Diagnostic { Diagnostic(.error, at: location, cause, remedy: remedy) }
    package var message: String { diagnostic.message }

    init(_ kind: Kind, at location: SourceLocation?, _ cause: String, remedy: String?) {
        self.kind = kind
        self.location = location
        self.cause = cause
        self.remedy = remedy
    }
}

extension Refusal {
    static let byHand = "change it in a text editor"

    static let tooMuchAtOnce = Refusal(
        .invalid, at: nil, "these changes depend on each other", remedy: "make them one by one")

    init(_ kind: Kind, _ diagnostic: Diagnostic) {
        self.init(kind, at: diagnostic.location, diagnostic.cause, remedy: diagnostic.remedy)
    }

    static func changedMeanwhile(_ file: String) -> Refusal {
        Refusal(
            .changedMeanwhile, at: SourceLocation(file: file), "this has been changed elsewhere in the meantime",
            remedy: "look at what it says now, and try again")
    }

    static func notFound(_ what: String) -> Refusal {
        Refusal(.notFound, at: nil, "there is no such \(what)", remedy: "it may have been moved or renamed")
    }

    static func cannotWrite(_ file: String, _ error: SystemError) -> Refusal {
        Refusal(
            .cannotWrite, at: SourceLocation(file: file), "this cannot be saved: \(error.reason)",
            remedy: "check the free space on the disk and the folder's permissions")
    }
}

/// Runs one of the project's parsers. What it cannot read cannot be changed either.
func parsing<Parsed>(_ parse: () throws(Diagnostic) -> Parsed) throws(Refusal) -> Parsed {
    do { return try parse() } catch { throw Refusal(.readOnly, error) }
}
