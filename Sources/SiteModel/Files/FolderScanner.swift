/// Lists a folder and all below it, by the site's rules for junk, links and gridsite's own folders.
struct FolderScanner {
    /// Real paths, as are the excluded folders.
    let siteFolder: String
    let excludedFolders: Set<String>
    let followsLinksOutside: Bool
    let reporter: Reporter
    var ignored: [Glob] = []
    /// For `static/`, where hosts look for `.well-known` and `.nojekyll`.
    var keepsDotFiles = false
    private(set) var followedLinks = false
    private var visits: [String: Int] = [:]
    private var hasGivenUp = false

    init(siteFolder: String, excludedFolders: Set<String>, followsLinksOutside: Bool, reporter: Reporter) {
        self.siteFolder = siteFolder
        self.excludedFolders = excludedFolders
        self.followsLinksOutside = followsLinksOutside
        self.reporter = reporter
    }

    /// Fills the folder. False if it is none of the site's content.
    mutating func scan(_ folder: ContentFolder) -> Bool {
        guard !hasGivenUp, !excludedFolders.contains(folder.realPath), isWithinLimits(folder) else { return false }
        let entries: [Disk.Entry]
        do { entries = try Disk.entries(of: folder.path) } catch {
            let cause = "this folder cannot be read: \(error.reason)"
            let severity: Diagnostic.Severity = folder.parent == nil ? .error : .warning
            reporter.add(Diagnostic(severity, at: folder.location, cause, remedy: "check its permissions"))
            return false
        }
        let markers = FolderMarker.allCases.map(\.fileName)
        if entries.contains(where: { $0.name.utf8.first == 0x2e && markers.contains($0.name) }) { return false }
        let names = folder.names
        for entry in entries.sorted(on: { NaturalKey($0.name) }) where !isSkipped(entry.name) {
            add(entry, to: folder, isIgnored: ignored.contains { $0.matches(names + [entry.name]) })
        }
        return true
    }

    private func isSkipped(_ name: String) -> Bool {
        let name = name.folded
        return isJunk(name) || (!keepsDotFiles && name.utf8.first == 0x2e && name != ".nomedia")
    }

    private mutating func add(_ entry: Disk.Entry, to folder: ContentFolder, isIgnored: Bool) {
        let file = ContentFile(name: entry.name, in: folder)
        var type = entry.type
        guard entry.hasValidName else {
            if !isIgnored {
                reporter.warning(at: file.location, "this name is not UTF-8, so it is left out", remedy: "rename it")
            }
            return
        }
        if type == .link {
            do {
                (file.linkTarget, type) = try follow(file.path, from: folder, at: file.location)
                followedLinks = true
            } catch var problem {
                if file.kind.canHide && !keepsDotFiles { problem.severity = .error }
                if !isIgnored { reporter.add(problem) }
                return
            }
        }
        if type == .file {
            if isIgnored { file.mark(.ignored) }
            folder.files.append(file)
        } else if type == .folder {
            let child = ContentFolder(
                name: entry.name, path: file.path, realPath: file.realPath, displayPrefix: file.displayPath + "/",
                parent: folder)
            child.isReachedByLink = folder.isReachedByLink || file.linkTarget != nil
            if isIgnored { child.hiding = .ignored }
            if isIgnored || scan(child) { folder.folders.append(child) }
        }
    }

    private mutating func isWithinLimits(_ folder: ContentFolder) -> Bool {
        if folder.names.count > Limit.nesting {
            reporter.add(Limit.nestedTooDeeply(at: folder.location))
            return false
        }
        guard folder.isReachedByLink else { return true }
        visits[folder.realPath, default: 0] += 1
        hasGivenUp = visits[folder.realPath, default: 0] > Limit.linksToOneFolder
        if hasGivenUp {
            reporter.error(
                at: folder.location, "this is past the limit of \(Limit.linksToOneFolder) linked paths to one folder",
                remedy: "remove some of the symbolic links")
        }
        return !hasGivenUp
    }
}
