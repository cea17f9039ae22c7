import Files
import GridEmitter
import MediaModel
import SiteModel

struct EmittedSite: Sendable {
    /// The files that not every command wants listed.
    enum Extra {
        case renditions, preview
    }

    /// Without what is locked.
    var files: FileSet
    var vaults: [Vault]
    /// All that there is to say so far, from loading on.
    var diagnostics: [Diagnostic]
}

extension Project {
    /// Lists the artifacts of the site. Each is made later, by whoever needs its bytes.
    func emit(
        _ loaded: LoadedSite, _ plan: SitePlan, placeholders: @escaping PlaceholderLookup,
        measures: @escaping MeasureLookup, extras: Set<EmittedSite.Extra>
    ) throws -> EmittedSite {
        let staticFiles = loaded.staticFiles
        let emission = GridEmitter.emit(
            plan: plan, theme: loaded.theme, placeholders: placeholders, staticFiles: staticFiles.map(\.name),
            measures: measures, miniatures: miniature)
        var documents = emission.documents.filter { $0.audience.lock == nil }
        let vaults = Vault.all(in: emission, of: plan, lockedPages: loaded.site.lockedPages)
        if extras.contains(.preview) {
            documents += previewDocuments(plan: plan, site: documents, copiesUnlisted: locations.output == nil)
        }
        let attachments = plan.attachments
        let downloads = attachments.map { OutputFile(AttachmentArtifact(attachment: $0.file, audience: $0.audience)) }
        let renditions = extras.contains(.renditions) ? try renditionFiles(of: plan) : []
        // Of two files with one path the first is kept, so a file of static/ wins.
        let files = FileSet([staticFiles.map(OutputFile.init), documents.map(OutputFile.init), downloads] + renditions)

        let positions = try positionDiagnostics(attachments.map(\.file) + plan.lockedAttachments, staticFiles).distinct
        let clashes = clashes(of: staticFiles, with: documents + vaults.flatMap(\.blankLockPages), in: files)
        return EmittedSite(
            files: files, vaults: vaults, diagnostics: loaded.warnings + emission.diagnostics + positions + clashes)
    }

    private func renditionFiles(of plan: SitePlan) throws -> [[OutputFile]] {
        try workers.map(plan.pictures, batch: 64) { RenditionArtifact.files(of: $0) }
    }

    /// Renders every document into memory, for the errors that a template shows only when it is filled.
    func templateErrors(in site: EmittedSite) throws -> [Diagnostic] {
        let open = site.files.files.compactMap { $0.artifact as? Document }
        let all = open + site.vaults.flatMap { $0.documents + $0.blankLockPages }
        // Scripts, previews and lists of downloads have no template, and would need every item and every picture.
        let filled = all.filter { ![".json", ".js", ".svg"].contains(where: $0.path.hasSuffix) }
        return try workers.map(filled) { document -> Diagnostic? in
            do throws(Diagnostic) {
                _ = try document.render()
                return nil
            } catch {
                return error
            }
        }.compactMap { $0 }.distinct
    }

    /// A file of `static/` wins over a generated one, but it cannot share a path with a folder.
    private func clashes(of staticFiles: [StaticFile], with documents: [Document], in files: FileSet) -> [Diagnostic] {
        let generated = staticFiles.isEmpty ? [] : Set(documents.map(\.path))
        return staticFiles.compactMap { file in
            let location = SourceLocation(file: file.displayPath)
            let ancestors = sequence(first: file.name, next: parentPath).dropFirst()
            if files.folders[PathKey(file.name)] != nil || ancestors.contains(where: { files.hasFile(PathKey($0)) }) {
                return Diagnostic(
                    .error, at: location, "a file and a folder of the site share this path", remedy: "rename it")
            }
            if [OutputRecord.fileName, Staging.name].contains(ancestors.reduce(file.name) { $1 }) {
                return Diagnostic(.error, at: location, "gridsite keeps this name for itself", remedy: "rename it")
            }
            guard generated.contains(file.name) else { return nil }
            return Diagnostic(
                .warning, at: location, "this replaces a generated file", remedy: "rename it to keep both")
        }
    }
}
