import Files
import SiteModel

/// All that must happen at a destination for it to hold a built site. Making the plan changes nothing there.
struct UploadPlan {
    struct Sending {
        var file: BuiltFile
        var phase: UploadPhase
        var replacesFile: Bool
    }

    let survey: RemoteSurvey
    let history: History
    let removals: Removals
    private(set) var sendings: [Sending] = []
    /// Someone else's files, where the site needs a file or a folder. `--force` gives them up.
    private(set) var occupied: [String] = []
    /// Symbolic links, and folders of someone else's, that are in the way.
    private(set) var blocked: [Remote.Entry] = []
    /// What must go first, because the site needs its path as the other kind: a folder for a file, or the reverse.
    private(set) var obstacles: [Remote.Entry] = []
    /// The record for the time of the upload. It covers all that may then be there, and vouches for no file in flux.
    private(set) var intent = UploadRecord()
    /// The record for afterwards.
    private(set) var outcome = UploadRecord()

    init(of site: BuiltSite, subjects: [Subject], for remote: Remote) throws(Diagnostic) {
        let survey = try RemoteSurvey(of: remote, for: site)
        let marker = survey.marker
        let marked = site.files.concurrentMap {
            (file: $0, mark: marker.mark(path: $0.path), version: marker.version(of: $0))
        }
        outcome.files = Dictionary(marked.map { ($0.mark, $0.version) }) { first, _ in first }
        outcome.folders = Set(site.folders.map(marker.mark(path:)))
        history = History(of: subjects, in: survey.records)
        outcome.roll = history.nextRoll
        outcome.claims = survey.records.claims
        self.survey = survey
        removals = Removals(at: survey, keepingFiles: Set(outcome.files.keys), folders: outcome.folders)
        let (wantedFolders, remainingFolders) = (
            outcome.folders, survey.record.folders.filter { survey.entries[$0]?.isFolder == true }
        )
        // A folder that stays for someone else's file is removed once that has gone.
        outcome.folders.formUnion(remainingFolders.subtracting(removals.folders.keys))

        intent = outcome
        intent.folders.formUnion(remainingFolders)
        for mark in removals.files.keys { intent.files[mark] = UploadRecord.unsettled }

        let unrecorded = marked.filter { survey.record.files[$0.mark] == nil && isAlike($0.file, marked: $0.mark) }
        let adopted = try Self.pathsWithSameBytes(among: unrecorded.map(\.file), at: remote)
        for (file, mark, version) in marked where !adopted.contains(file.path) {
            if !isCurrent(file, marked: mark, version: version) { add(file, marked: mark) }
        }
        for mark in wantedFolders { makeRoom(forFolder: mark) }

        let paths = Set(sendings.flatMap { [$0.file.path] + Removals.ancestors(of: $0.file.path) })
        let expiry = UploadRecord.today + UploadRecord.daysOfClaim
        for path in paths { intent.claims[marker.mark(path: path)] = expiry }
    }

    /// Whether the destination holds the site already, and one whole record that says so.
    var changesNothing: Bool {
        intent == outcome && survey.records.all.map(\.record) == [outcome] && !survey.records.hasDamage
    }

    /// Whether a file of its length is there.
    private func isAlike(_ file: BuiltFile, marked mark: Mark) -> Bool {
        survey.entries[mark].map { !$0.isFolder && !$0.isLink && $0.size == file.size } ?? false
    }

    /// A picture that an interrupted upload has sent to its last byte need not be sent again.
    private func isCurrent(_ file: BuiltFile, marked mark: Mark, version: Mark) -> Bool {
        let recorded = survey.record.files[mark]
        let isVouchedFor = recorded == version || (recorded == UploadRecord.unsettled && file.isNamedByContent)
        return isVouchedFor && isAlike(file, marked: mark)
    }

    private mutating func add(_ file: BuiltFile, marked mark: Mark) {
        let entry = survey.entries[mark]
        let recorded = survey.record.files[mark]
        if let entry {
            if removals.folders[mark] != nil {
                obstacles.append(entry)
            } else if entry.isFolder || entry.isLink {
                blocked.append(entry)
            } else if recorded == nil {
                occupied.append(entry.path)
            }
        }
        let isThere = entry?.isFolder == false
        let phase = UploadPhase(of: file, isThere: isThere, recorded: recorded)
        sendings.append(Sending(file: file, phase: phase, replacesFile: isThere))
        let isSettled = isThere && recorded != UploadRecord.unsettled
        intent.files[mark] = isSettled ? UploadRecord.outdated : UploadRecord.unsettled
    }

    private mutating func makeRoom(forFolder mark: Mark) {
        guard let entry = survey.entries[mark], !entry.isFolder else { return }
        guard !entry.isLink else { return blocked.append(entry) }
        obstacles.append(entry)
        if removals.files[mark] == nil { occupied.append(entry.path) }
    }

    /// Someone else's file with the very same bytes needs no overwriting, and is gridsite's from then on.
    private static func pathsWithSameBytes(among files: [BuiltFile], at remote: Remote) throws(Diagnostic) -> Set<
        String
    > {
        let named = files.filter(\.isNamedByContent).map(\.path)
        let doubtful = files.filter { !$0.isNamedByContent }.map(\.path)
        guard !doubtful.isEmpty else { return Set(named) }
        let fetched = try remote.fetch(doubtful)
        let same = doubtful.filter { path in
            let theirs = try? Content.file(OpenFile(joinedPath(fetched, path)))
            return theirs?.isSame(asFileAt: path, within: remote.scratch.output.handle) == true
        }
        return Set(named + same)
    }
}
