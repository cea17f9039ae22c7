/// What is written to keep a picture's details off the site, such as `caption: ""` or `date: n.d.`.
///
/// Wherever a blank is written, it keeps back what any form or copy of the picture records. Words that someone wrote
/// for one album or one file are still shown there.
struct Blanks: Sendable {
    private var ofPictures: [ListedFile: WrittenFields] = [:]
    private var inOwnManifests: [ListedFile: WrittenFields] = [:]

    init(gate: Gate) {
        var written: [ListedFile: WrittenFields] = [:]
        for facts in gate.content.all {
            for (picture, blanks) in facts.sidecars.blanks { written.add(blanks, to: picture) }
            for entry in facts.manifest ?? [] {
                let blanks = entry.fields.blanks
                guard !blanks.entries.isEmpty, case .path(let path) = entry.source,
                    case .file(let file) = gate.content.tree.lookUp(path.text, from: path.folder)
                else { continue }
                written.add(blanks, to: file)
                if file.folder == facts.folder { inOwnManifests.add(blanks, to: file) }
            }
        }
        for file in written.keys where ofPictures[file] == nil {
            let picture = gate.samePicture.files(of: file, with: gate.copiesInOpenFolders)
            let blanks = picture.compactMap { written[$0] }.reduce(WrittenFields()) { $0.falling(backOn: $1) }
            for member in picture { ofPictures.add(blanks, to: member) }
        }
    }

    /// `described` is what the file's sidecars say. Its own folder's manifest overrules that in every album.
    func applied(to described: WrittenFields, of file: ListedFile) -> WrittenFields {
        guard !ofPictures.isEmpty, let blanks = ofPictures[file] else { return described }
        let fields = described.falling(backOn: blanks)
        return inOwnManifests[file]?.falling(backOn: fields) ?? fields
    }
}

extension [ListedFile: WrittenFields] {
    fileprivate mutating func add(_ blanks: WrittenFields, to file: ListedFile) {
        self[file] = blanks.falling(backOn: self[file] ?? WrittenFields())
    }
}
