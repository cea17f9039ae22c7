import Files

extension FolderScanner {
    /// Where a symbolic link leads, unless it must not be followed.
    func follow(_ path: String, from folder: ContentFolder?, at location: SourceLocation) throws(Diagnostic) -> (
        target: String, type: EntryKind
    ) {
        func refusal(_ cause: String, _ remedy: String) -> Diagnostic {
            Diagnostic(.warning, at: location, "this symbolic link \(cause), so it is not followed", remedy: remedy)
        }
        let target: String
        do { target = try realPath(of: path) } catch {
            throw refusal("is broken or loops (\(error.reason))", "mend or remove it")
        }
        if sequence(first: folder, next: { $0?.parent }).contains(where: { $0?.realPath.isWithin(target) == true }) {
            throw refusal("makes a loop", "remove it")
        }
        guard followsLinksOutside || target.isWithin(siteFolder) else {
            throw refusal("leaves the site folder", "set follow_links: true in gridsite.yaml to follow it")
        }
        let isOurs = target.foldersAbove.prefix { !siteFolder.isWithin($0) }.contains { above in
            excludedFolders.contains(above)
                || FolderMarker.allCases.contains { Disk.type(at: above + "/" + $0.fileName) != nil }
        }
        if isOurs { throw refusal("leads into gridsite's output or cache", "link to the original") }
        return (target, Disk.type(at: target) ?? .other)
    }

    /// The site's `content`, `static` or `templates`, scanned, if it has that folder.
    mutating func scanFolder(named name: String, inSite site: String) -> ContentFolder? {
        let path = site + "/" + name
        guard var type = Disk.type(at: path) else { return nil }
        var realPath = siteFolder + "/" + name
        var isFollowed = true
        if type == .link {
            do {
                (realPath, type) = try follow(path, from: nil, at: SourceLocation(file: name))
            } catch var problem {
                // An empty site in place of the real one would take everything off line.
                if name == "content" { problem.severity = .error }
                reporter.add(problem)
                (type, isFollowed) = (.folder, false)
            }
        }
        guard type == .folder else { return nil }
        let folder = ContentFolder(name: name, path: path, realPath: realPath, displayPrefix: name + "/")
        return !isFollowed || scan(folder) || reporter.hasErrors ? folder : nil
    }
}
