import Files
import GridEmitter
import MediaModel
import SiteModel

struct EmittedSite: Sendable {
    var files: FileSet
    /// All that there is to say so far, from loading on.
    var diagnostics: [Diagnostic]
}

extension Project {
    /// Lists every file of the site. Documents are rendered later, one at a time, by whoever needs their bytes.
    func emit(_ loaded: LoadedSite, _ plan: SitePlan, placeholders: [String: Placeholder], withPreview: Bool) throws
        -> EmittedSite
    {
        var documents = GridEmitter.emit(
            plan: plan, theme: loaded.theme, placeholders: placeholders, staticFiles: loaded.staticFiles.map(\.name))
        if withPreview {
            documents += previewDocuments(plan: plan, site: documents, copiesUnlisted: locations.output == nil)
        }
        let renditions = try workers.map(plan.renderJobs, batch: 64) { job in
            let shared = OutputFile.SharedJob(job)
            return job.renditions.indices.map { OutputFile(.rendition($0, of: shared)) }
        }
        let others: [OutputFile.Source] =
            loaded.staticFiles.map { .staticFile($0) } + documents.map { .document($0) }
            + plan.attachments.map { .attachment($0) }
        let files = FileSet([others.map(OutputFile.init)] + renditions)
        let positions = try positionDiagnostics(plan.attachments, loaded.staticFiles)
        let clashes = clashes(of: loaded.staticFiles, with: documents, in: files)
        return EmittedSite(files: files, diagnostics: loaded.warnings + positions + clashes)
    }

    /// Renders every document into memory, for the errors that a template shows only when it is filled.
    func templateErrors(in files: FileSet) throws -> [Diagnostic] {
        try workers.map(files.files) { file -> Diagnostic? in
            guard case .document(let document) = file.source else { return nil }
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
