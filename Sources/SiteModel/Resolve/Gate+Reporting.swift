extension Gate {
    /// Passes on what reading found wrong. A mistake in a hidden folder is no concern of the site's.
    func reportReading(to reporter: Reporter) {
        for facts in content.all where facts.folder.contents.passedOver == nil {
            guard hiding(of: facts.folder) == nil else {
                reportHidden(facts, to: reporter)
                continue
            }
            reporter.add(facts.diagnostics)
            for (file, diagnostics) in facts.fileDiagnostics where !isSilenced(file) {
                // A transcript may look like a sidecar that has lost its picture.
                reporter.add(
                    objectFiles.parts.contains(file) ? diagnostics.filter { $0.severity == .error } : diagnostics)
            }
        }
        for (file, subject) in objectFiles.unreadSidecars {
            guard (try? clear(subject, for: subject.folder)) != nil else { continue }
            reporter.error(
                at: file.location, "the sidecar of a document or a recording can only hide it",
                remedy: "move its keys to the entry of \(quoted(subject.name)); if it is a page, give it another name")
        }
        for claim in idleClaims {
            switch claim.target {
            case .name(let line) where isOpen(line.folder): reportIdle(line: line, to: reporter)
            case .pattern(let name) where isOpen(name.folder): _ = refuseSlip(in: name, reporter: reporter)
            default: break
            }
        }
        if let reason = hiding(of: content.tree.root) {
            reporter.error(
                at: reason.source, "this hides the home page, and the whole site with it",
                remedy: "remove it, or for a draft, build with --drafts")
        }
    }

    /// Refuses each symbolic link that would publish something locked outside its lock.
    func reportLinksIntoLocks(in trees: [SourceTree], to reporter: Reporter) {
        guard !locks.isEmpty else { return }
        func refuse(at location: SourceLocation, _ lock: Lock) {
            reporter.error(
                at: location, "this symbolic link leads to something that \(lock.location.file) locks",
                remedy: "remove the link")
        }
        for folder in trees.flatMap(\.listings) where isOpen(folder) {
            if let lock = locks.barrier(passedBy: folder) {
                refuse(at: folder.place.location, lock)
                continue
            }
            // A link to a page with a password is such a page itself.
            let facts = content.facts(of: folder)
            let lockedPages = ([facts?.page] + (facts?.pages ?? [])).filter { $0?.password != nil }.flatMap {
                $0?.files ?? []
            }
            for link in folder.files(where: { $0.linkTarget != nil }) where !lockedPages.contains(link) {
                guard !isHiddenByName(link), let lock = locks.barrier(to: link, from: folder) else { continue }
                refuse(at: link.location, lock)
            }
        }
    }

    /// A line of `.nomedia` may outlive its picture. Any other words in that file were meant to hide something.
    private func reportIdle(line: Reference, to reporter: Reporter) {
        if refuseSlip(in: line, reporter: reporter) { return }
        let linesOfFile = { (claim: Claim) in claim.reason.source?.file == line.location.file }
        let lineCount = content[line.folder].claims.count(where: linesOfFile)
        let fileHidesNothing = idleClaims.count(where: linesOfFile) == lineCount
        let namesFiles = Glob.isPattern(line.text) || FileEntry(name: line.text).kind != .other
        reporter.add(
            Diagnostic(
                fileHidesNothing && !namesFiles ? .error : .warning, at: line.location,
                "nothing here is named \(quoted(line.text)), so this line hides nothing",
                remedy: "remove the line, or empty the file to hide the whole folder"))
    }

    /// False unless the name is nearly that of something which is there, and which would be published.
    private func refuseSlip(in name: Reference, reporter: Reporter) -> Bool {
        guard !Glob.isPattern(name.text),
            case .missing(let missing, let folder) = content.tree.lookUp(name.text, from: name.folder),
            let suggestion = folder.suggestion(for: missing, reporter: reporter)
        else { return false }
        reporter.error(
            at: name.location, "nothing here is named \(quoted(name.text)), so this hides nothing",
            remedy: "\(suggestion) If that file has gone, remove its name here")
        return true
    }

    private func reportHidden(_ facts: FolderFacts, to reporter: Reporter) {
        guard !facts.folder.place.isIgnored else { return }
        reporter.add(facts.notesIfHidden)
        let isHiddenFromAbove = content.tree.parent(of: facts.folder).flatMap(hiding) != nil
        if !isHiddenFromAbove { reporter.add(facts.warningsOfIndexCopies) }
    }
}
