import Files

/// A site's settings, and where its content, static files and templates are.
struct SiteFolder: Sendable {
    private(set) var configuration: Configuration
    let foreign: [ForeignSettings]
    let links: LinkRules
    private(set) var content: FolderPlace
    private(set) var statics: FolderPlace?
    private(set) var templates: FolderPlace?
    /// The site folder itself, where it has a `content/`.
    private(set) var top: FolderPlace?

    /// False for a bare folder of photos, which has no `static/` and no `templates/`.
    var hasContentFolder: Bool { top != nil }

    /// Of the files that the settings name, those that are in none of the site's three folders.
    var pathsBesideContent: [[String]] {
        let paths = configuration.namedFiles.compactMap { $0.names(hasContentFolder: true) }
        return paths.filter { !["content", "static", "templates"].contains($0.first) }
    }

    /// Nil, with an error, if there is no sense in reading on.
    init?(at folder: String, options: LoadOptions, reporter: Reporter) {
        guard let (realPath, names) = Self.open(folder, reporter: reporter) else { return nil }
        let path = folder.hasPrefix("/") && !folder.hasSuffix("/") ? folder : realPath
        foreign = ForeignSettings.find(in: realPath)
        let hasSettings = names.contains { Configuration.fileNames.contains($0.folded) }
        if let first = foreign.first, !hasSettings {
            reporter.add(first.refusal)
            return nil
        }
        guard let read = Configuration.read(in: path, realPath: realPath, names: names, reporter: reporter) else {
            return nil
        }
        configuration = read
        if let address = options.baseURL {
            configuration.settings.baseURL = reporter.attempt { () throws(Diagnostic) in try baseURL(address, at: nil) }
        }
        links = LinkRules(
            siteFolder: realPath, excludedFolders: Set(options.excludedFolders.map(resolvedPath)),
            followsLinksOutside: configuration.followsLinksOutside)
        content = FolderPlace(path: path, realPath: realPath, displayPrefix: "")

        do {
            try findParts(in: path, names: names, reporter: reporter)
        } catch var problem {
            // An empty site in place of the real one would take everything off line.
            problem.severity = .error
            reporter.add(problem)
            return nil
        }
        let around = FilesAroundContent(siteFolder: realPath, names: names, hasPassword: configuration.password != nil)
        if hasContentFolder { reporter.add(around.refusalsBeside(except: foreign)) }
        if let refusal = around.refusalAbove() { reporter.add(refusal) }
        guard hasContentFolder || !links.isOurs(realPath) else {
            reporter.error(
                at: nil, "\(quoted(folder)) is gridsite's output or cache, not a site",
                remedy: "name the folder that holds the photos")
            return nil
        }
    }

    /// Whether scanning and reading would go just as they did for the other.
    func isSame(as other: SiteFolder) -> Bool {
        configuration.source == other.configuration.source
            && foreign == other.foreign
            && links == other.links
            && [content, statics, templates] == [other.content, other.statics, other.templates]
    }

    private static func open(_ folder: String, reporter: Reporter) -> (realPath: String, names: [String])? {
        do throws(SystemError) {
            return (try realPath(of: folder), try Disk.entries(of: folder).map(\.name).sorted())
        } catch {
            reporter.error(
                at: nil, "the site folder \(quoted(folder)) cannot be read: \(error.reason)",
                remedy: "name a folder of photos")
            return nil
        }
    }

    private mutating func findParts(in site: String, names: [String], reporter: Reporter) throws(Diagnostic) {
        guard let inner = try place(named: "content", in: site) else { return notePartsOfBareFolder(names, reporter) }
        top = content
        content = inner
        if let stray = names.first(where: { FileEntry(name: $0).kind.isMedia && !pathsBesideContent.contains([$0]) }) {
            reporter.note(
                at: SourceLocation(file: stray),
                "only what is in content/ is published, not the pictures and folders beside it",
                remedy: "move them in, or rename content/ if it is an album")
        }
        statics = reporter.attempt { () throws(Diagnostic) in try place(named: "static", in: site) } ?? nil
        templates = reporter.attempt { () throws(Diagnostic) in try place(named: "templates", in: site) } ?? nil
    }

    private func notePartsOfBareFolder(_ names: [String], _ reporter: Reporter) {
        for name in ["static", "templates"] where names.contains(name) {
            guard Disk.type(at: content.path + "/" + name) == .folder else { continue }
            guard !configuration.ignoreRules.contains(where: { $0.matches([name]) }) else { continue }
            reporter.note(
                at: SourceLocation(file: name), "with no content/ beside it, this folder is read as an album",
                remedy: "to use it as the site's \(name)/, move the pictures into a folder named content")
        }
    }

    /// Nil if the site has no such folder. Throws a warning for a link that must not be followed.
    private func place(named name: String, in site: String) throws(Diagnostic) -> FolderPlace? {
        let path = site + "/" + name
        var realPath = links.siteFolder + "/" + name
        var type = Disk.type(at: path)
        if type == .link { (realPath, type) = try follow(path, named: name) }
        guard type == .folder, !links.isOurs(realPath) else { return nil }
        return FolderPlace(path: path, realPath: realPath, displayPrefix: name + "/")
    }

    private func follow(_ path: String, named name: String) throws(Diagnostic) -> (String, EntryKind?) {
        let end = try links.follow(path, below: [], at: SourceLocation(file: name))
        return (end.target, end.type)
    }
}
