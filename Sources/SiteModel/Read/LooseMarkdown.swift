/// A folder's Markdown files that are neither its index nor a picture's sidecar.
///
/// Most are prose pages, or translations of those. Some are sidecars that have lost their picture, and some are copies, such
/// as `index 2.md`, that a file manager or a sync service made of a file that hides something.
struct LooseMarkdown {
    struct File {
        let file: ListedFile
        let matter: FrontMatter
        /// Its own, since nothing is said of a file that `ignore` or `.nomedia` names.
        let reporter: Reporter
    }

    private(set) var pages: [File] = []
    private(set) var claims: [Claim] = []
    /// The keys that hide, from the copies of the index.
    private(set) var hidingInIndexCopies: [Field] = []
    /// To be told even if the folder is hidden, since such a copy may be what hides it.
    private(set) var warningsOfIndexCopies: [Diagnostic] = []
    private var all: [File] = []
    private var translations: [File] = []
    private let folder: Listing
    private let rules: ReadingRules

    /// Complete only once the pages have been read.
    var diagnostics: [(file: ListedFile, diagnostics: [Diagnostic])] {
        all.map { ($0.file, $0.reporter.sorted) }
    }

    init(in folder: Listing, rules: ReadingRules, reporter: Reporter) {
        self.folder = folder
        self.rules = rules
        let orphans = Orphans(in: folder)
        for file in folder.files(where: { $0.kind == .markdown }) where !file.isIndex && file.owners.files.isEmpty {
            let originals = originalStems(ofCopy: file.stem)
            // What is ignored matters only if it may hide something else.
            if file.isIgnored, originals.isEmpty, file.translation == nil { continue }
            let own = Reporter()
            let matter = FrontMatter(of: file, adapters: rules.adapters, reporter: own)
            let loose = File(file: file, matter: matter, reporter: own)
            all.append(loose)
            if takeAsCopy(loose, of: originals, reporter: reporter) { continue }
            if let diagnostic = orphans.diagnostic(for: file, matter: matter) {
                own.add(diagnostic)
                claimIfHidden(loose)
            } else if file.translation != nil {
                translations.append(loose)
                reportIfWithoutOriginal(loose)
            } else if let refusal = StrayTranslation(file)?.refusal(of: matter, adapters: rules.adapters) {
                own.add(refusal)
            } else if isOnlyOriginal(loose) {
                pages.append(loose)
            }
        }
    }

    func translations(of page: File) -> [File] {
        translations.filter { $0.file.subjectStem == page.file.subjectStem }
    }

    /// For a file that is no page.
    private mutating func claimIfHidden(_ loose: File) {
        let visibility = Visibility(loose.matter.fields.withoutComplaints, includesDrafts: rules.includesDrafts)
        if let reason = visibility.hiding { claims.append(Claim(.file(loose.file), reason: reason)) }
    }

    /// The Markdown files in the site's own language that have this stem.
    private func originals(withStem stem: String) -> [ListedFile] {
        folder.markdownInAnyLanguage(withStem: stem).filter { $0.translation == nil }
    }

    /// Its page may have been deleted to take it off the site, so it is not published in its place.
    private mutating func reportIfWithoutOriginal(_ loose: File) {
        let file = loose.file
        guard originals(withStem: file.subjectStem).isEmpty else { return }
        claimIfHidden(loose)
        let isNamedForAlbum = folder.contents.subfolders.contains { $0.names.last?.folded == file.subjectStem }
        let cause = "this translation has no original, so it is left out"
        let own = "add \(file.subjectName).md in the site's own language, which is \(rules.language)"
        let ofAlbum =
            "to translate the album, name it \(file.subjectName)/index.\(splitExtension(of: file.stem).extension).md"
        let mayHoldBack = loose.matter.fields.all.contains { $0.name == Wish.password.key } || isNamedForAlbum
        loose.reporter.add(
            Diagnostic(
                mayHoldBack ? .error : .warning, at: file.location, cause, remedy: isNamedForAlbum ? ofAlbum : own))
    }

    /// Reports `about.de.md` or `about.fr.md` beside `about.md`, in a German site that has other languages but not French.
    private func isOnlyOriginal(_ loose: File) -> Bool {
        let file = loose.file
        let (stem, code) = splitExtension(of: file.stem)
        guard folder.languages.areSeveral, Languages.isCode(code),
            let other = originals(withStem: stem).first(where: { $0 != file })
        else { return true }
        guard file.language == nil else {
            loose.reporter.error(
                at: file.location, "this page has two originals, this and \(other.name)", remedy: "merge them into one")
            return false
        }
        loose.reporter.warning(
            at: file.location, "\(quoted(code)) is no language of this site, so this is a page of its own",
            remedy: folder.languages.remedyForUnlisted)
        return true
    }

    /// False unless the file is a copy that hides something. What it meant to hide stays hidden.
    private mutating func takeAsCopy(_ copy: File, of originals: [String], reporter: Reporter) -> Bool {
        for written in originals {
            let (rest, code) = splitExtension(of: written)
            let stem = folder.languages[code: code] == nil ? written : rest
            let name = isIndexStem(stem) ? takeAsIndex(copy) : takeAsSidecar(copy, of: stem)
            guard let name else { continue }
            let severity: Diagnostic.Severity = copy.file.isIgnored ? .note : .warning
            let cause = "this looks like a copy of \(name), so what it hides stays hidden, and the rest is not read"
            let remedy = "name it \(name), or merge the two"
            let warning = Diagnostic(severity, at: copy.file.location, cause, remedy: remedy)
            reporter.add(warning)
            if isIndexStem(stem) { warningsOfIndexCopies.append(warning) }
            claims.append(Claim(.file(copy.file), reason: .hidden(by: copy.file.location)))
            return true
        }
        return false
    }

    private func isIndexStem(_ stem: String) -> Bool { stem == "index" || stem == "_index" }

    /// The name that the copy should have, if it hides something.
    private mutating func takeAsIndex(_ copy: File) -> String? {
        let fields = copy.matter.fields.all.filter { field in
            if Wish.flagKeys.contains(field.name) { return field.saysYes }
            if field.name == Wish.password.key { return true }
            let isRead = !copy.matter.isBare && InheritedKey.names.contains(field.name)
            return isRead && field.wish(in: .key) != nil
        }
        let adapted = rules.adapters.claims(inCopy: copy.matter.fields.withoutComplaints, of: folder)
        guard !fields.isEmpty || !adapted.isEmpty else { return nil }
        hidingInIndexCopies += fields
        for other in copy.matter.fields.all where !FolderReader.albumKeys.contains(other.name) {
            if let refusal = other.unmetWish(among: FolderReader.albumKeys, in: .settings) {
                copy.reporter.add(refusal)
            }
        }
        claims += adapted
        return copy.file.stem.hasPrefix("_") ? "_index.md" : "index.md"
    }

    private mutating func takeAsSidecar(_ copy: File, of stem: String) -> String? {
        let visibility = Visibility(copy.matter.fields.withoutComplaints, includesDrafts: rules.includesDrafts)
        guard let reason = visibility.hiding else { return nil }
        let namesakes = folder.files(named: stem) + folder.files(withStem: stem)
        var subjects = namesakes.filter(\.kind.isMedia)
        // "Post 2.md" beside "Post.md" is as likely a page of its own, but a conflict is the same page.
        if subjects.isEmpty, isConflictedCopy(copy.file.stem) {
            subjects = namesakes.filter { $0.kind == .markdown }
        }
        guard let subject = subjects.first else { return nil }
        claims += subjects.map { Claim(.file($0), reason: reason) }
        return splitExtension(of: subject.name).stem + ".md"
    }
}
