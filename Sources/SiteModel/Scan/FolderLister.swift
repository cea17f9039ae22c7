import Files

/// Lists one folder, by the site's rules for junk, links, `ignore` and gridsite's own folders.
struct FolderLister: Sendable {
    let links: LinkRules
    var ignoreRules: [IgnoreRule] = []
    /// For `static/`, where hosts look for `.well-known` and `.nojekyll`.
    var keepsDotFiles = false
    /// Only the content has albums, and so only there is a library or a bin passed over.
    var passesOver = false
    /// If not nil, only these paths from the root are listed.
    var onlyPaths: [[String]]?
    var languages = Languages()

    func list(_ place: FolderPlace) -> Listing.Contents {
        if links.excludedFolders.contains(place.realPath) { return Listing.Contents(isOurs: true) }
        if place.names.count > Limit.nesting {
            return Listing.Contents(diagnostics: [Limit.nestedTooDeeply(at: place.location)])
        }
        // Each snapshot holds the whole disk again.
        if place.passedOver == .snapshots { return Listing.Contents(passedOver: .snapshots) }
        var entries: [Disk.Entry]
        do { entries = try Disk.entries(of: place.path) } catch { return unreadable(place, error) }

        let markers = FolderMarker.allCases.map(\.fileName)
        if entries.contains(where: { isDotFile($0.name) && markers.contains($0.name) }) {
            return Listing.Contents(isOurs: true)
        }
        // Nothing of an ignored folder is shown, so its order does not matter.
        if !place.isIgnored { entries = entries.sorted { NaturalKey($0.name) } }
        var contents = Listing.Contents(languages: languages)
        contents.entries.reserveCapacity(entries.count)
        for entry in entries where isWanted(entry, in: place) { add(entry, of: place, to: &contents) }
        if passesOver { markPassedOver(&contents, at: place, among: entries) }
        return contents
    }

    private func isWanted(_ entry: Disk.Entry, in place: FolderPlace) -> Bool {
        guard let onlyPaths else { return true }
        let names = (place.names + [entry.name]).map(\.folded)
        return onlyPaths.contains { $0.map(\.folded).starts(with: names) }
    }

    private func markPassedOver(_ contents: inout Listing.Contents, at place: FolderPlace, among entries: [Disk.Entry])
    {
        contents.passedOver = place.passedOver ?? PassedOver(folderAt: place, holding: entries)
        for index in contents.subfolders.indices {
            let reason = contents.passedOver ?? PassedOver(folderAt: contents.subfolders[index], beside: entries)
            contents.subfolders[index].passedOver = reason
        }
    }

    private func add(_ found: Disk.Entry, of place: FolderPlace, to contents: inout Listing.Contents) {
        let matches = ignoreRules.indices.filter { ignoreRules[$0].matches(place.names + [found.name]) }
        contents.matchedRules.formUnion(matches)
        guard !isSkipped(found.name) else {
            let isUnread = found.type == .file && matches.isEmpty && !isJunk(found.name.folded)
            if isUnread, passesOver { contents.dotFiles.append(found.name) }
            return
        }

        var entry = FileEntry(name: found.name)
        entry.isIgnored = !matches.isEmpty
        var type = found.type
        do throws(Diagnostic) {
            try checkName(of: found, in: place)
            if type == .link {
                contents.links.append(found.name)
                (entry.linkTarget, type) = try follow(entry, in: place)
            }
        } catch {
            if !entry.isIgnored { contents.diagnostics.append(error) }
            return
        }
        if type == .file, !isSuggestions(entry, in: place) { contents.entries.append(entry) }
        guard type == .folder else { return }
        let child = place.child(named: entry.name, linkTarget: entry.linkTarget, isIgnored: entry.isIgnored)
        // An ignored link may lead to a whole other disk.
        if child.isIgnored, !child.realPath.isWithin(links.siteFolder), entry.linkTarget != nil { return }
        contents.subfolders.append(child)
    }

    private func isSuggestions(_ entry: FileEntry, in place: FolderPlace) -> Bool {
        if let target = entry.linkTarget { return target == links.suggestionsPath }
        return entry.name == SuggestionTable.fileName && place.realPath == links.siteFolder
    }

    private func checkName(of entry: Disk.Entry, in place: FolderPlace) throws(Diagnostic) {
        guard !entry.hasValidName else { return }
        throw Diagnostic(
            .warning, at: SourceLocation(file: place.displayPrefix + entry.name),
            "this name is not UTF-8, so it is left out", remedy: "rename it")
    }

    private func follow(_ entry: FileEntry, in place: FolderPlace) throws(Diagnostic) -> (String?, EntryKind) {
        let location = SourceLocation(file: place.displayPrefix + entry.name)
        let ancestors = place.realPathsAbove + [place.realPath]
        do {
            let end = try links.follow(place.path + "/" + entry.name, below: ancestors, at: location)
            return (end.target, end.type)
        } catch var problem {
            if entry.kind.canHide && !keepsDotFiles { problem.severity = .error }
            throw problem
        }
    }

    /// To go on without the folder would take its pictures off the site in silence.
    private func unreadable(_ place: FolderPlace, _ error: SystemError) -> Listing.Contents {
        if let reason = place.passedOver { return Listing.Contents(passedOver: reason) }
        if let name = place.names.last, isDisksOwnFolder(name.folded) { return Listing.Contents() }
        let canBeIgnored = !place.isRoot && !keepsDotFiles
        let diagnostic = Diagnostic(
            .error, at: place.location, "this folder cannot be read: \(error.reason)",
            remedy: "check its permissions" + (canBeIgnored ? ", or list it under ignore:" : ""))
        return Listing.Contents(diagnostics: [diagnostic])
    }

    private func isSkipped(_ name: String) -> Bool {
        let name = name.folded
        if isJunk(name) || (!passesOver && PassedOver.isServersOwn(name)) { return true }
        return isDotFile(name) && !keepsDotFiles && name != ".nomedia"
    }

    private func isDotFile(_ name: String) -> Bool { name.utf8.first == UInt8(ascii: ".") }
}
