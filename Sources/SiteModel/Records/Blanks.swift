/// What is written to keep a picture's details off the site, such as `caption: ""` or `date: n.d.`.
///
/// Wherever a blank is written, it keeps back what any form or copy of the picture records.
struct Blanks: Sendable {
    private var ofPictures: [ListedFile: WrittenFields] = [:]
    private var inHomeManifests: [ListedFile: WrittenFields] = [:]

    init(gate: Gate) {
        var written: [ListedFile: WrittenFields] = [:]
        for facts in gate.content.all {
            for (picture, blanks) in facts.sidecars.blanks { written[picture, default: .init()].fold(in: blanks) }
            for listed in gate.content.tree.files(listedIn: facts.manifest) {
                let blanks = listed.fields.blanks
                guard !blanks.statements.isEmpty else { continue }
                written[listed.file, default: .init()].fold(in: blanks)
                if listed.isOwn { inHomeManifests[listed.file, default: .init()].fold(in: blanks) }
            }
        }
        for file in written.keys where ofPictures[file] == nil {
            let picture = gate.samePicture.files(of: file, with: gate.copiesInOpenFolders)
            var blanks = WrittenFields()
            // A written blank comes before one with no origin, which `blanks` puts in the place of terms.
            for said in picture.compactMap({ written[$0] }) { blanks.fold(in: said.filter { $0.origin != nil }) }
            for said in picture.compactMap({ written[$0] }) { blanks.fold(in: said) }
            for member in picture { ofPictures[member, default: .init()].fold(in: blanks) }
        }
    }

    func ofPicture(_ file: ListedFile) -> WrittenFields? { ofPictures.isEmpty ? nil : ofPictures[file] }

    func inHomeManifest(of file: ListedFile) -> WrittenFields? { inHomeManifests.isEmpty ? nil : inHomeManifests[file] }
}
