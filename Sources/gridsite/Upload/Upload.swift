import SiteModel

/// Carries out a plan, in an order that can be cut short anywhere: whatever a visitor can reach is whole and links only
/// to files that are there, and the records there cover every file of ours.
///
/// That also holds while another upload runs, since each deletes only the records that it has read and taken over.
struct Upload {
    let plan: UploadPlan
    let remote: Remote
    let onSent: () -> Void

    func run() throws(Diagnostic) {
        let survey = plan.survey
        guard !plan.changesNothing else { return try removeLeftovers() }

        let intentName = RecordName(newWith: survey.marker.key)
        try remote.write(plan.intent.bytes, to: intentName.path)
        try removeLeftovers()
        let cleared = try clearObstacles()
        try send(stagingIn: RecordName.newStagingFolder())
        try removeStale(except: cleared)
        try remote.write(plan.outcome.bytes, to: intentName.next.path)
        try remote.delete(survey.records.replaceable.map(\.name.path) + [intentName.path])
        try refuseOverlap(ownRecord: intentName.next)
    }

    private func removeLeftovers() throws(Diagnostic) {
        for folder in plan.survey.leftovers { try remote.deleteWithContents(folder) }
    }

    /// A record that has appeared meanwhile is another upload's, and so may some of the pages be.
    private func refuseOverlap(ownRecord: RecordName) throws(Diagnostic) {
        let known = plan.survey.records.all.map(\.name.path) + [ownRecord.path]
        let records = try remote.topEntries().compactMap { RecordName($0.path) }
        guard records.contains(where: { !known.contains($0.path) }) else { return }
        throw Diagnostic(
            .error, at: SourceLocation(file: remote.destination.name),
            "another upload ran at the same time, so what is online may be a mix of both",
            remedy: "publish again once it has ended")
    }

    /// Returns the paths of the files and folders that it has removed.
    private func clearObstacles() throws(Diagnostic) -> Set<String> {
        guard !plan.obstacles.isEmpty else { return [] }
        let folders = Set(plan.obstacles.filter(\.isFolder).map(\.path))
        func isInside(_ path: String) -> Bool { Removals.ancestors(of: path).contains(where: folders.contains) }
        let files = plan.obstacles.filter { !$0.isFolder }.map(\.path) + plan.removals.files.values.filter(isInside)
        try remote.delete(files)
        for folder in folders.sorted() { try remote.removeEmptyFolders(in: folder) }
        return folders.union(files).union(plan.removals.folders.values.filter(isInside))
    }

    private func send(stagingIn folder: String) throws(Diagnostic) {
        let phases = Dictionary(grouping: plan.sendings, by: \.phase).sorted { $0.key < $1.key }
        let staged = phases.filter { $0.key != .picture && remote.abilities.needsStaging }
        for (_, sendings) in phases.dropLast(staged.count) { try remote.send(sendings.map(\.file), onSent: onSent) }
        guard !staged.isEmpty else { return }

        try remote.send(staged.flatMap(\.value).map(\.file), into: folder, onSent: onSent)
        for (_, sendings) in staged { try remote.moveIntoPlace(sendings.map(\.file.path), from: folder) }
        try remote.deleteWithContents(folder)
    }

    /// Pages go before the pictures that they show.
    private func removeStale(except cleared: Set<String>) throws(Diagnostic) {
        let files = plan.removals.files.values.filter { !cleared.contains($0) }.sorted()
        try remote.delete(files.filter { $0.hasSuffix(".html") })
        try remote.delete(files.filter { !$0.hasSuffix(".html") })
        for folder in plan.removals.sweeps(toRemove: plan.removals.folders.values.filter { !cleared.contains($0) }) {
            try remote.removeEmptyFolders(in: folder, skipping: plan.survey.otherFolders)
        }
    }
}
