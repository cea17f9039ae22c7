/// The pictures that were trashed, locked, hidden or archived in Google Photos or iCloud, as their exports say.
///
/// A large export comes in parts, and what is said in one part may be about a picture in another. Cameras repeat
/// their numbers, so that counts only for a picture of which its own folder says nothing.
struct ExportMarks: Sendable {
    private let content: ReadContent
    private let samePicture: SamePicture
    private var marks: [ListedFile: PassedOver] = [:]
    /// The pictures that iCloud's table in their own folder has a row for.
    private var inTables = Set<ListedFile>()

    init(gate: Gate) {
        content = gate.content
        samePicture = gate.samePicture
        let all = content.all
        for facts in all {
            inTables.formUnion(facts.iCloud.rows.flatMap { facts.folder.files(named: $0.name) })
        }
        for facts in all {
            addTakeout(of: facts, among: all)
            addICloud(of: facts, among: all)
        }
    }

    subscript(file: ListedFile) -> PassedOver? { marks.isEmpty ? nil : marks[file] }

    private mutating func addTakeout(of facts: FolderFacts, among all: [FolderFacts]) {
        for (picture, record) in facts.takeout.records { add(record.mark, to: [picture]) }
        let orphans = facts.takeout.orphans.filter { $0.mark != nil }
        guard !orphans.isEmpty else { return }
        for part in all where part.hasName(of: facts) {
            let names = TakeoutNames(in: part.folder)
            for record in orphans {
                add(record.mark, to: names.subjects(of: record.file, titled: record.title).filter(isUndescribed))
            }
        }
    }

    private mutating func addICloud(of facts: FolderFacts, among all: [FolderFacts]) {
        let rows = facts.iCloud.rows.filter { $0.mark != nil }
        guard !rows.isEmpty else { return }
        let parts = all.filter { !$0.iCloud.files.isEmpty || $0.hasName(of: facts) }
        for row in rows {
            let here = facts.folder.files(named: row.name)
            let elsewhere = { parts.flatMap { $0.folder.files(named: row.name) } }
            add(row.mark, to: here.isEmpty ? elsewhere().filter(isUndescribed) : here)
        }
    }

    /// The mark also holds for the picture's other forms in that folder, unless the export describes them itself.
    private mutating func add(_ mark: PassedOver?, to pictures: [ListedFile]) {
        guard let mark else { return }
        for picture in pictures {
            let facts = content[picture.folder]
            // Google Photos shows an archived photo in its albums.
            if mark == .archived, facts.takeout.role == .album { continue }
            let forms = samePicture.files(of: picture) + facts.takeoutEdits(of: picture)
            for form in forms where form == picture || (form.folder == picture.folder && isUndescribed(form)) {
                marks[form] = marks[form].map { Self.stronger($0, mark) } ?? mark
            }
        }
    }

    private func isUndescribed(_ file: ListedFile) -> Bool {
        content[file.folder].takeout[file] == nil && !inTables.contains(file)
    }

    /// The order in which marks are met must not decide the summary.
    private static func stronger(_ first: PassedOver, _ second: PassedOver) -> PassedOver {
        PassedOver.allCases.first { $0 == first || $0 == second } ?? first
    }
}

extension FolderFacts {
    fileprivate func hasName(of other: FolderFacts) -> Bool { folder.place.names.last == other.folder.place.names.last }

    /// Google describes an edit in the file of its original, whatever dates the two have.
    fileprivate func takeoutEdits(of picture: ListedFile) -> [ListedFile] {
        takeout[picture] == nil ? [] : edits.edits(of: picture)
    }
}
