import Files
import Foundation
import MediaModel

/// Reads the site at `folder`, and reports all that is wrong with it in one run. It writes nothing.
package func loadSite(at folder: String, options: LoadOptions, inspector: some MediaInspector) -> LoadResult {
    var loader = SiteLoader(folder: folder, options: options, isWatching: false)
    loader.scan()
    return loader.load(inspector: inspector)
}

/// Reads `gridsite.yaml` alone. The settings are nil if any diagnostic is an error.
package func loadSettings(at folder: String) -> (settings: Settings?, diagnostics: [Diagnostic]) {
    let reporter = Reporter()
    let settings = SiteFolder(at: folder, options: LoadOptions(), reporter: reporter)?.configuration.settings
    return (reporter.hasErrors ? nil : settings, reporter.sorted)
}

/// Turns a site folder into a `Site`: scan, read, resolve, assemble.
///
/// While watching, it reads again only the folders that have changed, and probes only their pictures.
package struct SiteLoader: Sendable {
    private let path: String
    private let options: LoadOptions
    private let isWatching: Bool

    // From the last scan.
    private var scanner: SiteScanner?
    private var listings: SiteListings?
    private var folderDiagnostics: [Diagnostic] = []
    private var suggestionsStamp: FileStamp?

    // From the last load.
    private var content: ReadContent?
    private var suggestions: SuggestionSource?
    private var shelves: [Listing: Probes.Shelf] = [:]

    package init(folder: String, options: LoadOptions, isWatching: Bool) {
        path = folder
        self.options = options
        self.isWatching = isWatching
    }

    /// Scans the site, and says whether anything has changed since the last scan.
    @discardableResult
    package mutating func scan(countingSuggestions: Bool = true) -> Bool {
        let reporter = Reporter()
        let folder = SiteFolder(at: path, options: options, reporter: reporter)
        let earlier = (listings: listings, diagnostics: folderDiagnostics)
        folderDiagnostics = reporter.sorted
        guard let folder else {
            forget()
            return folderDiagnostics != earlier.diagnostics
        }
        if scanner?.folder.isSame(as: folder) != true {
            forget()
            scanner = SiteScanner(of: folder, isWatching: isWatching)
        }
        listings = scanner?.scan()
        let stamp = FileStamp(path: folder.links.suggestionsPath)
        let hasNewSuggestions = stamp != suggestionsStamp
        if hasNewSuggestions { (suggestionsStamp, suggestions) = (stamp, nil) }
        guard let listings, let before = earlier.listings else { return true }
        if hasNewSuggestions, countingSuggestions { return true }
        return !listings.isSame(as: before) || folderDiagnostics != earlier.diagnostics
    }

    /// Makes the next scan and load start from nothing.
    package mutating func forget() {
        scanner = nil
        listings = nil
        content = nil
        suggestions = nil
        shelves = [:]
    }

    /// The site as the last scan found it.
    package mutating func load(inspector: some MediaInspector) -> LoadResult {
        let reporter = Reporter()
        reporter.add(folderDiagnostics)
        var result = LoadResult()
        if let folder = scanner?.folder, let listings {
            result = load(listings, of: folder, inspector: inspector, reporter: reporter)
        }
        if reporter.hasErrors { result.site = nil }
        result.diagnostics = reporter.sorted
        return result
    }

    private mutating func load(
        _ listings: SiteListings, of folder: SiteFolder, inspector: some MediaInspector, reporter: Reporter
    ) -> LoadResult {
        let configuration = folder.configuration
        let tree = listings.content
        reporter.add(listings.diagnostics)
        IdleRules(tree: tree, reporter: reporter).report(among: configuration.ignoreRules)

        let read = ReadContent(reading: tree, settings: configuration.inherited, rules: rules(folder), earlier: content)
        let probes = Probes(for: read, inspector: inspector, keeping: shelves)
        (content, shelves) = (read, probes.shelves)

        let gate = Gate(
            content: read, others: listings.others, sitePassword: configuration.password, probes: probes,
            reporter: reporter)
        gate.reportReading(to: reporter)
        gate.reportLinksIntoLocks(in: [tree] + listings.others, to: reporter)

        let suggestions = readSuggestions(of: folder, reporter: reporter)
        var result = LoadResult(hasContentFolder: folder.hasContentFolder)
        result.sources = SiteSources(
            folder: folder, listings: listings, rules: rules(folder), gate: gate, probes: probes,
            suggestions: suggestions, gazetteer: options.gazetteer, reporter: reporter)
        result.staticFiles = listings.statics.map(gate.openFiles)?.map(StaticFile.init) ?? []
        result.templateFiles = listings.templates.map(gate.openFiles)?.map(StaticFile.init) ?? []
        result.view = result.sources.map(SourceView.init)
        guard gate.hiding(of: tree.root) == nil else { return result }

        let catalog = MediaCatalog(probes: probes, reporter: reporter)
        let reader = MetadataReader(
            gate: gate, probes: probes, languages: configuration.settings.languages,
            exportMarks: ExportMarks(gate: gate),
            now: Int(time(nil)))
        let assembler = SiteAssembler(
            gate: gate, catalog: catalog, configuration: configuration, reader: reader, listings: listings,
            suggestions: suggestions,
            gazetteer: options.gazetteer)
        let site = assembler.site().translatedIntoEveryLanguage()
        result.site = site
        result.view?.published = Assembly(of: site, gate: gate, catalog: catalog)
        reporter.add(UnmetWishes(gate: gate, catalog: catalog, probes: probes).refusals(in: site, beside: listings))
        result.leftOut = LeftOut(behind: gate, catalog: catalog)
        catalog.reportCommonCauses()

        let source = LoadedSource(
            site: site, gate: gate, probes: probes, metadataReader: reader, statics: listings.statics)
        PositionLeaks(in: source, reporter: reporter).report()
        result.hasLostAllPictures = source.hasLostAllPictures
        result.subjects = Lazy { SubjectLister(of: source, diagnostics: reporter.sorted).subjects() }
        result.sources?.site = site
        return result
    }

    private mutating func readSuggestions(of folder: SiteFolder, reporter: Reporter) -> SuggestionSource {
        let source =
            suggestions
            ?? SuggestionSource(
                inSite: folder.links.siteFolder, vocabulary: options.pictureVocabulary,
                languages: folder.configuration.settings.languages)
        suggestions = source
        if let problem = source.problem { reporter.add(problem) }
        return source
    }

    private func rules(_ folder: SiteFolder) -> ReadingRules {
        let adapters = Adapters(foreign: folder.foreign, includesDrafts: options.includesDrafts, now: Int(time(nil)))
        let settings = folder.configuration.settings
        return ReadingRules(
            includesDrafts: options.includesDrafts, language: settings.language.code, adapters: adapters,
            itemKeys: settings.archive.keys, hasMap: settings.archive.indexes.contains(.map),
            notesLeftOutColumns: options.notesLeftOutColumns)
    }
}
