import Files
import GridEmitter
import Media
import MediaModel
import SiteModel
import Synchronization

/// A site folder with its cache: what every command starts from.
final class Project: Sendable {
    static let builtInTheme = EmbeddedFiles.theme.map {
        ThemeFile(name: $0.name, bytes: Array($0.text.utf8), isBuiltIn: true)
    }

    let locations: Locations
    let library: MediaLibrary
    let workers: Workers
    /// The renditions made in this run, rather than found in the cache.
    let encodedCount = Atomic(0)
    let keyring = Keyring()
    private let options: LoadOptions

    init(_ invocation: Invocation, at locations: Locations, isReadOnly: Bool, isChecking: Bool = false) throws {
        try Workers.checkThreads()
        self.locations = locations
        library = try MediaLibrary(
            cacheFolder: locations.cache, siteFolder: locations.site, isReadOnly: isReadOnly,
            retriesRejections: invocation.has(.force), shard: invocation.shard?.description)
        workers = invocation.integer(.jobs).map(Workers.init) ?? Workers()
        var options = LoadOptions(
            includesDrafts: invocation.has(.drafts), baseURL: invocation.text(.baseURL),
            excludedFolders: [locations.cache, locations.output].compactMap { $0 })
        options.notesLeftOutColumns = isChecking
        options.pictureVocabulary = EmbeddedFiles.pictureVocabulary
        options.gazetteer = Gazetteer(towns: Self.outlines("towns"), countries: Self.outlines("countries"))
        self.options = options
    }

    private static func outlines(_ name: String) -> String {
        EmbeddedFiles.outlines.first { $0.name == name + ".txt" }?.text ?? ""
    }

    func makeLoader(isWatching: Bool) -> SiteLoader {
        SiteLoader(folder: locations.site, options: options, isWatching: isWatching)
    }

    /// For a command that loads the site once.
    func load(showingProgressOn terminal: Terminal? = nil) throws(Failure) -> LoadedSite {
        var loader = makeLoader(isWatching: false)
        loader.scan()
        return try load(with: &loader, showingProgressOn: terminal)
    }

    /// Reads the content and the theme. If either has an error, throws all that there is to say of both.
    func load(
        with loader: inout SiteLoader, inspector: (any MediaInspector)? = nil, showingProgressOn terminal: Terminal?
    ) throws(Failure) -> LoadedSite {
        let inspector: any MediaInspector = inspector ?? library
        return try addingTheme(to: Self.content(from: &loader, inspector: inspector, terminal: terminal))
    }

    func addingTheme(to content: LoadResult) throws(Failure) -> LoadedSite {
        var diagnostics = content.diagnostics
        let templates = Self.read(content.templateFiles, diagnostics: &diagnostics)
        let compiled = Theme.compile(
            files: Self.builtInTheme + templates, languages: content.site?.settings.languages ?? Languages(),
            look: content.site?.look ?? .usual, outlines: Self.outlines("natural-earth"))
        diagnostics += compiled.diagnostics
        guard let site = content.site, let theme = compiled.theme, !diagnostics.hasErrors else {
            throw .diagnostics(diagnostics)
        }
        return LoadedSite(
            site: site, theme: theme, templates: templates, staticFiles: content.staticFiles, leftOut: content.leftOut,
            hasLostAllPictures: content.hasLostAllPictures, subjects: content.subjects, warnings: diagnostics)
    }

    static func content(
        from loader: inout SiteLoader, inspector: some MediaInspector, terminal: Terminal?
    ) -> LoadResult {
        loader.load(inspector: ReadingMeter(inspector, terminal: terminal?.isInteractive == true ? terminal : nil))
    }

    private static func read(_ files: [StaticFile], diagnostics: inout [Diagnostic]) -> [ThemeFile] {
        files.compactMap { file in
            do throws(SystemError) {
                return ThemeFile(name: file.name, bytes: try OpenFile(file.sourcePath).readAll(), isBuiltIn: false)
            } catch {
                diagnostics.append(error.diagnostic("cannot read", file: "templates/" + file.name))
                return nil
            }
        }
    }
}

struct LoadedSite: Sendable {
    var site: Site
    var theme: Theme
    /// The site's own, which override the built-in ones.
    var templates: [ThemeFile]
    var staticFiles: [StaticFile]
    var leftOut: LeftOut
    var hasLostAllPictures: Bool
    var subjects: Lazy<[Subject]>
    var warnings: [Diagnostic]

    func chapters() -> SiteChapters { SiteChapters(site: site, theme: theme) }

    func plan(reusing earlier: SitePlan? = nil) -> SitePlan { SitePlan(chapters(), reusing: earlier) }
}
