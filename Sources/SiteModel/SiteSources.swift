import Files
import Foundation

/// A site's settings, and the names of all its files.
struct SiteSources {
    var configuration: Configuration
    var content: ContentFolder
    var staticFolder: ContentFolder?
    var templateFolder: ContentFolder?
    var hasContentFolder: Bool
    var isHugoSite: Bool
    private var hasLinks: Bool

    /// Nil, with an error, if there is no sense in reading on.
    init?(at folder: String, options: LoadOptions, reporter: Reporter) {
        let (realPath, entries): (String, [Disk.Entry])
        do throws(SystemError) {
            (realPath, entries) = try (Files.realPath(of: folder), Disk.entries(of: folder))
        } catch {
            reporter.error(
                at: nil, "the site folder \(quoted(folder)) cannot be read: \(error.reason)",
                remedy: "name a folder of photos")
            return nil
        }
        let path = folder.hasPrefix("/") && !folder.hasSuffix("/") ? folder : realPath
        let names = entries.map(\.name).sorted()
        let foreign = ForeignSettings.find(in: realPath)
        if let first = foreign.first, !names.contains(where: { Configuration.fileNames.contains($0.folded) }) {
            reporter.add(first.refusal)
            return nil
        }
        isHugoSite = foreign.contains(where: \.isHugo)
        guard let read = Configuration.read(in: path, realPath: realPath, names: names, reporter: reporter) else {
            return nil
        }
        configuration = read
        if let address = options.baseURL {
            configuration.settings.baseURL = reporter.attempt { () throws(Diagnostic) in try baseURL(address, at: nil) }
        }

        var scanner = FolderScanner(
            siteFolder: realPath, excludedFolders: Set(options.excludedFolders.map(resolvedPath)),
            followsLinksOutside: configuration.followsLinksOutside, reporter: reporter)
        scanner.ignored = configuration.ignored
        if let inner = scanner.scanFolder(named: "content", inSite: path) {
            (content, hasContentFolder) = (inner, true)
            if let stray = names.first(where: {
                FileKind(stem: "", extension: splitExtension(of: $0.folded).extension).isMedia
            }) {
                reporter.add(
                    Diagnostic(
                        .note, at: SourceLocation(file: stray),
                        "only what is in content/ is published, not the pictures and folders beside it",
                        remedy: "move them in, or rename content/ if it is an album"))
            }
            scanner.ignored = []
            templateFolder = scanner.scanFolder(named: "templates", inSite: path)
            scanner.keepsDotFiles = true
            staticFolder = scanner.scanFolder(named: "static", inSite: path)
        } else {
            (content, hasContentFolder) = (
                ContentFolder(name: "", path: path, realPath: realPath, displayPrefix: ""), false
            )
            guard scanner.scan(content) else {
                reporter.error(
                    at: nil, "\(quoted(folder)) is gridsite's output or cache, not a site",
                    remedy: "name the folder that holds the photos")
                return nil
            }
        }
        hasLinks = scanner.followedLinks
    }

    func hideAcrossLinks() {
        guard hasLinks else { return }
        let targets = HiddenTargets(in: content)
        for root in [content, staticFolder] { root.map(targets.apply) }
    }
}
