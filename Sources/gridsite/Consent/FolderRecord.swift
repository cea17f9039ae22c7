import Files
import Foundation
import SiteModel

/// The record that `build --record` keeps in a folder, for a site that another tool uploads. It holds only a roll.
struct FolderRecord {
    private let name: String
    private let folder: URL
    private let records: FoundRecords
    private var consent: Consent
    private var next = UploadRecord()
    private var review: Review?

    /// It is nil without `--record`.
    init?(_ invocation: Invocation, at locations: Locations, terminal: Terminal) throws {
        guard let name = invocation.text(.record) else {
            guard invocation.has(.allowPublic) else { return nil }
            let message = "\(Option.allowPublic.name) needs \(Option.record.name), or else the command publish"
            throw Failure.misuse(message, command: invocation.command.name)
        }
        let folder = URL(fileURLWithPath: resolvedPath(name))
        let location = SourceLocation(file: name)
        if let output = locations.output, isPath(folder.path, within: output) {
            throw Diagnostic(
                .error, at: location, "the record would be published", remedy: "keep it outside the output")
        }
        let files = try Self.attempt("cannot read the record", at: name) {
            let names =
                entryKind(at: folder.path) == nil ? [] : try FileManager().contentsOfDirectory(atPath: folder.path)
            return try names.compactMap(RecordName.init).map {
                (name: $0, bytes: Array(try Data(contentsOf: folder.appendingPathComponent($0.path))))
            }
        }
        if files.isEmpty, !invocation.has(.quiet) {
            let cause = "there is no record here yet, so this build cannot tell what was held back before"
            terminal.report([Diagnostic(.note, at: location, cause)])
        }
        (self.name, self.folder) = (name, folder)
        records = try FoundRecords(files, in: name, ignoresCase: false)
        consent = Consent(invocation, terminal: terminal)
    }

    /// Throws if the site opens anything without consent.
    mutating func check(_ loaded: LoadedSite) throws(Failure) {
        let history = History(of: loaded.subjects.value, in: records)
        // Whoever deletes files from a repository means it, and a workflow has no way to say so.
        if let damage = history.greatDamage {
            let refusal = Diagnostic(
                .error, at: SourceLocation(file: name),
                "\(damage.missing) of the \(counted(damage.total, "picture")) of the last build can no longer be read",
                remedy: "bring them back; or, to take them off the site, delete them")
            throw .diagnostics(loaded.warnings + [refusal])
        }
        let review = Review(of: history.subjects, pasts: history.pasts)
        let refusals = consent.refusals(of: review, baseURL: loaded.site.settings.baseURL, mayAsk: true)
        guard refusals.isEmpty else { throw .diagnostics(loaded.warnings + refusals) }
        next.roll = history.nextRoll
        self.review = review
    }

    /// Records the site that was last checked, and names its new albums.
    func save() throws(Diagnostic) {
        if let review { consent.announce(review) }
        try Self.attempt("cannot write the record", at: name) {
            try FileManager().createDirectory(at: folder, withIntermediateDirectories: true)
            let file = folder.appendingPathComponent(RecordName(newWith: records.marker.key).path)
            try Data(next.bytes).write(to: file, options: .atomic)
            for old in records.all { try FileManager().removeItem(at: folder.appendingPathComponent(old.name.path)) }
        }
    }

    private static func attempt<Value>(
        _ action: String, at name: String, _ work: () throws -> Value
    ) throws(Diagnostic) -> Value {
        do { return try work() } catch {
            throw Diagnostic(
                .error, at: SourceLocation(file: name), "\(action) (\(error.localizedDescription))",
                remedy: "name a folder that you may read and write")
        }
    }
}
