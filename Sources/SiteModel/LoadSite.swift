import Foundation
import MediaModel

/// Reads the site at `folder`, and reports all that is wrong with it in one run. It writes nothing.
package func loadSite(at folder: String, options: LoadOptions, inspector: some MediaInspector) -> LoadResult {
    let reporter = Reporter()
    var result = LoadResult()
    if let sources = SiteSources(at: folder, options: options, reporter: reporter) {
        // Files and references point back at their folders without keeping them alive.
        result = withExtendedLifetime(sources) {
            load(sources, options: options, inspector: inspector, reporter: reporter)
        }
    }
    if reporter.hasErrors { result.site = nil }
    result.diagnostics = reporter.sorted
    return result
}

private func load(_ sources: SiteSources, options: LoadOptions, inspector: some MediaInspector, reporter: Reporter)
    -> LoadResult
{
    let configuration = sources.configuration
    let settings = configuration.settings
    var result = LoadResult(hasContentFolder: sources.hasContentFolder, followsLinks: configuration.followsLinksOutside)

    let hugo = HugoRules(isHugoSite: sources.isHugoSite, now: Int(time(nil)), reporter: reporter)
    let reader = OutlineReader(
        includesDrafts: options.includesDrafts, language: settings.language, hugo: hugo, reporter: reporter)
    guard let outline = reader.album(in: sources.content, settings: configuration.inherited) else {
        reporter.error(
            at: sources.content.hiding?.source, "this hides the home page, and the whole site with it",
            remedy: "remove it, or for a draft, build with --drafts")
        return result
    }
    outline.page.title = outline.page.title ?? settings.title
    outline.page.description = outline.page.description ?? settings.description
    sources.hideAcrossLinks()
    outline.removeHidden(reporter: reporter)
    outline.unlistAcrossLinks()
    let readFolders = outline.withDescendants.map(\.folder)

    let catalog = MediaCatalog(inspector: inspector, metadata: configuration.metadata, reporter: reporter)
    outline.probe(with: catalog)
    outline.removeEmpty()

    let addresses = Set(outline.assignAddresses(Address(), reporter: reporter))
    let links = LinkResolver(
        addresses: addresses, staticFolder: sources.staticFolder, catalog: catalog,
        configuration: configuration)
    var home = AlbumAssembler(links: links, offersOriginals: settings.images.offersOriginals).album(from: outline)
    let tags = TagTable(of: home, reporter: reporter)
    tags.apply(to: &home)
    links.checkLinks(to: tags.listed)

    result.site = Site(settings: settings, home: home, tags: tags.listed)
    result.staticFiles = (sources.staticFolder?.publishedFiles ?? []).map(StaticFile.init)
    result.templateFiles = (sources.templateFolder?.publishedFiles ?? []).map(StaticFile.init)
    result.skipped = skippedFiles(in: readFolders)
    catalog.reportMissingTools()
    return result
}

/// A RAW file whose JPEG is beside it has not been left out.
private func skippedFiles(in folders: [ContentFolder]) -> [String: Int] {
    var counts: [String: Int] = [:]
    for folder in folders {
        for file in folder.files where !file.isUsed && file.hiding == nil && [.raw, .xmp, .other].contains(file.kind) {
            if file.kind == .raw, folder.files(withStem: file.stem).contains(where: { $0.kind == .picture }) {
                continue
            }
            if (Configuration.fileNames + ForeignSettings.hugoNames + [ForeignSettings.sigalName]).contains(
                file.name.folded)
            {
                continue
            }
            counts[file.fileExtension.isEmpty ? "other" : file.fileExtension, default: 0] += 1
        }
    }
    return counts
}

extension ContentFolder {
    fileprivate var publishedFiles: [ContentFile] {
        withDescendants.flatMap(\.files).filter { $0.effectiveHiding == nil }
    }
}

extension StaticFile {
    fileprivate init(_ file: ContentFile) {
        self.init(path: file.path, name: file.folder.root.path(to: file))
    }
}
