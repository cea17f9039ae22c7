import MediaModel

/// Knows which files are one picture, so that a wish which is written for one of them holds for them all.
///
/// A picture's forms are its RAW file, its edit or its original, the other half of its Live Photo, and each symbolic
/// link to any of them. Hiding, excluded tags, blanks and watermarks all ask here.
final class SamePicture: Sendable {
    /// Nobody chose the copies in a Takeout, so there they count for hiding too.
    let takeoutCopies: IdenticalCopies
    private let content: ReadContent
    private let aliases: Aliases
    private let probes: Probes

    init(content: ReadContent, aliases: Aliases, probes: Probes) {
        self.content = content
        self.aliases = aliases
        self.probes = probes
        takeoutCopies = IdenticalCopies(in: content.all.filter { $0.takeout.role != nil }, probes: probes)
    }

    /// The file and all its forms, and with `copies` also the identical copies of each, and their forms.
    func files(of file: ListedFile, with copies: IdenticalCopies? = nil) -> [ListedFile] {
        var found = [file]
        var known: Set = [file]
        var withKnownCopies = Set<ListedFile>()
        var next = 0
        while next < found.count {
            let member = found[next]
            next += 1
            let identical = withKnownCopies.contains(member) ? [] : copies?.of(member) ?? []
            withKnownCopies.formUnion(identical)
            found += (forms(nextTo: member) + identical).filter { known.insert($0).inserted }
        }
        return found
    }

    /// The folder that really holds a file, where a symbolic link leads into the content.
    func home(of file: ListedFile) -> Listing {
        guard file.isReachedByLink else { return file.folder }
        return aliases.realFolder(holding: file.realPath) ?? file.folder
    }

    func originals(of edit: ListedFile) -> [ListedFile] {
        content.facts(of: edit.folder)?.edits.originals(of: edit).filter { isEdit(edit, of: $0) } ?? []
    }

    func edits(of original: ListedFile) -> [ListedFile] {
        content.facts(of: original.folder)?.edits.edits(of: original).filter { isEdit($0, of: original) } ?? []
    }

    private func forms(nextTo file: ListedFile) -> [ListedFile] {
        [file.twins, file.rawPartners, originals(of: file), edits(of: file), aliases.others(of: file)].flatMap { $0 }
    }

    /// Two cameras may reach the same number. An edited video has the date of its editing.
    private func isEdit(_ edit: ListedFile, of original: ListedFile) -> Bool {
        let (first, second) = (metadata(in: edit), metadata(in: original))
        if content[edit.folder].edits.isDoubtful(edit) { return first.hasSameCameraAndMoment(as: second) }
        return !first.hasOtherBrand(than: second) && (edit.kind == .video || !first.hasOtherDate(than: second))
    }

    private func metadata(in file: ListedFile) -> EmbeddedMetadata {
        (try? probes.probe(file).get())?.facts.metadata ?? EmbeddedMetadata()
    }
}
