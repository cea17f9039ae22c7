/// What the albums' `PatternDescription`s say of each file. The first to set a field wins, and an
/// album comes before those above it.
struct PatternDescriptions: Sendable {
    private var fields: [ListedFile: WrittenFields] = [:]

    /// The albums are those that are not hidden, each before those below it.
    init(of albums: [FolderFacts], gate: Gate, reporter: Reporter) {
        for description in albums.reversed().flatMap(\.album.adapted.descriptions) {
            let files = gate.content.tree.shownFiles(matching: description.pattern)
            if files.isEmpty { Self.reportMissing(description.pattern, gate: gate, reporter: reporter) }
            for (index, file) in files.enumerated() {
                let own: WrittenFields = description.fields.compactMap { statement in
                    guard statement.field == .title, let title = statement.value.ready?.text else {
                        return statement.value
                    }
                    return .ready(.text(title.replacing(description.counterMark, with: String(index + 1))))
                }
                fields[file] = fields[file]?.falling(backOn: own) ?? own
            }
        }
    }

    subscript(file: ListedFile) -> WrittenFields? { fields.isEmpty ? nil : fields[file] }

    private static func reportMissing(_ pattern: Reference, gate: Gate, reporter: Reporter) {
        if Glob.isPattern(pattern.text) { return }
        if case .hidden = gate.lookUp(pattern.text, from: pattern.folder) { return }
        _ = gate.file(named: pattern, ifMissing: .warning, reporter: reporter)
    }
}

extension SourceTree {
    /// The files that a pattern stands for, less those in ignored folders, which no pattern counts.
    func shownFiles(matching pattern: Reference) -> [ListedFile] {
        files(matching: pattern.text, from: pattern.folder).filter { !$0.folder.place.isIgnored }
    }
}
