import SiteModel

/// What `publish` says before it changes anything, and its reasons to stop.
struct UploadReport {
    let plan: UploadPlan
    let site: BuiltSite
    let destination: Destination
    let invocation: Invocation

    /// A dry run names every file.
    var intentions: [String] {
        let deletions = plan.removals.files.values
        guard !plan.sendings.isEmpty || !deletions.isEmpty else { return ["\(destination.name) is up to date."] }
        let size = spoken(byteCount: plan.sendings.reduce(0) { $0 + $1.file.size })
        let total =
            "\(invocation.has(.dryRun) ? "Would" : "Will") send \(counted(plan.sendings.count, "file")) (\(size)) "
            + "to \(destination.name), delete \(deletions.count), "
            + "and leave \(site.files.count - plan.sendings.count) unchanged."
        guard invocation.has(.dryRun) else { return [total] }
        let sendings = plan.sendings.map { ($0.replacesFile ? "replace " : "add     ") + $0.file.path }
        return sendings + deletions.sorted().map { "delete  " + $0 } + [total]
    }

    var diagnostics: [Diagnostic] {
        [strangersInOutput, damage, unrecordedPictures, occupied, loss].compactMap { $0 } + blocked
    }

    private var strangersInOutput: Diagnostic? {
        guard !site.strangers.isEmpty else { return nil }
        return Diagnostic(
            .note, at: SourceLocation(file: invocation.outputName),
            "what gridsite did not write here is not uploaded: \(some(site.strangers))",
            remedy: "to publish a file of your own, put it in static/")
    }

    /// Beside a whole record, a damaged one is most likely the last words of an upload that was cut short.
    private var damage: Diagnostic? {
        guard plan.survey.records.areAllDamaged else { return nil }
        let cause = "the record of the last upload is damaged, and a new one takes its place"
        guard !plan.survey.strays.isEmpty else { return diagnostic(.note, cause) }
        return diagnostic(
            .warning, cause + "; these files may be of an earlier upload, and stay: \(some(plan.survey.strays))",
            remedy: "delete those that you do not want online")
    }

    /// They come from a copy made by other means, or from before a record was lost.
    private var unrecordedPictures: Diagnostic? {
        let files = plan.removals.others.filter { !$0.isFolder }.map(\.path)
        let paths = files.filter { ArtifactInputs.foldersNamedByContent.contains(where: $0.hasPrefix) }
        guard !paths.isEmpty else { return nil }
        let folders = plan.survey.otherFolders
        let pages = folders.isEmpty ? "" : "; its pages may be in \(some(folders.map { $0 + "/" }))"
        return diagnostic(
            .warning,
            "there is no record of \(counted(paths.count, "file")) among the pictures, which may be of an earlier site "
                + "and stay online: \(some(paths))" + pages,
            remedy: "delete the earlier site's pictures and pages yourself")
    }

    private var occupied: Diagnostic? {
        guard !plan.occupied.isEmpty else { return nil }
        let files = "\(counted(plan.occupied.count, "file")) that gridsite did not publish"
        if invocation.has(.force) { return diagnostic(.note, "--force gives up \(files): \(some(plan.occupied))") }
        return diagnostic(
            .error, "the site needs the place of \(files): \(some(plan.occupied))",
            remedy: "publish to another folder, or overwrite with --force")
    }

    private var loss: Diagnostic? {
        // A record of format 1 also counts pictures that never could be read. Their loss deletes nothing.
        guard let loss = plan.history.greatLoss, !plan.removals.files.isEmpty, !invocation.has(.yes) else { return nil }
        return diagnostic(
            .error,
            "the site folder lacks \(loss.missing) of the \(counted(loss.total, "picture")) of the last upload, "
                + "or they cannot be read",
            remedy: "if another site was published here, choose another destination; "
                + "if pictures are missing, bring them back; to delete them from the destination, add --yes")
    }

    private var blocked: [Diagnostic] {
        plan.blocked.sorted { $0.path < $1.path }.map { entry in
            let cause =
                entry.isLink
                ? "gridsite does not write through a symbolic link" : "the site needs a file in place of this folder"
            let location = SourceLocation(file: destination.display(entry.path))
            return Diagnostic(.error, at: location, cause, remedy: "move it away")
        }
    }

    private func diagnostic(_ severity: Diagnostic.Severity, _ cause: String, remedy: String? = nil) -> Diagnostic {
        Diagnostic(severity, at: SourceLocation(file: destination.name), cause, remedy: remedy)
    }

    private func some(_ paths: [String]) -> String { paths.sorted().abridged }
}
