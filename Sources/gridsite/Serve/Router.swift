import Files
import Foundation
import MediaModel
import SiteModel

/// Answers requests from the list of files that a build would publish. A request's path is only ever looked up in
/// that list, never joined to a folder, so no spelling of it can reach anything else.
struct Router: Sendable {
    let project: Project
    let site: LiveSite
    let checksHost: Bool
    let terminal: Terminal
    /// One for each picture that may be rendered at once.
    let renderSlots: DispatchSemaphore
    let videos: VideoQueue

    func respond(to request: Request) -> Response {
        guard !checksHost || request.namesThisMachine else {
            return Response(status: 403, saying: "This server answers only to localhost. To share it, use --bind.")
        }
        guard request.isReading else {
            return Response(status: 405, saying: "Only GET and HEAD work here.", headers: ["Allow": "GET, HEAD"])
        }
        if request.path == LiveReload.scriptPath { return LiveReload.script }
        if request.path == LiveReload.eventsPath { return LiveReload.events(of: site) }
        guard let snapshot = site.state.snapshot else {
            return LiveReload.plainPage(saying: ["The site will show here once it builds."], revision: nil)
        }
        do {
            return try respond(to: request, from: snapshot)
        } catch is StaleSource {
            site.requestReload()
            return Response(status: 404, saying: "This picture has changed, or cannot be read.")
        } catch is VideoQueue.Refusal {
            return Response(status: 503, saying: "Too many videos are waiting.", headers: ["Retry-After": "5"])
        } catch {
            let diagnostics = Diagnostic.all(in: error)
            terminal.report(diagnostics)
            return LiveReload.plainPage(
                saying: diagnostics.map { $0.line(coloured: false) }, revision: snapshot.revision)
        }
    }

    private func respond(to request: Request, from snapshot: Snapshot) throws -> Response {
        let path = String(request.path.unicodeScalars.dropFirst())
        if let file = try snapshot.file(at: request.path.utf8.last == slash ? path + "index.html" : path) {
            return try response(with: file, of: snapshot, for: request, range: request.range)
        }
        if try snapshot.file(at: path + "/index.html") != nil,
            let location = (request.path + "/").addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
        {
            return Response(status: 302, saying: "The page is at \(location)", headers: ["Location": location])
        }
        let folder = snapshot.loaded.site.settings.languages.others.map(\.folder).first(where: path.hasPrefix) ?? ""
        guard let page = try snapshot.file(at: folder + "404.html") else {
            return Response(status: 404, saying: "Not found.")
        }
        var notFound = try response(with: page, of: snapshot, for: request, range: nil)
        notFound.status = 404
        return notFound
    }

    private func response(
        with file: OutputFile, of snapshot: Snapshot, for request: Request, range: String?
    ) throws -> Response {
        var content = try content(of: file, for: request)
        if file.isPage { content = .bytes(LiveReload.adding(to: try content.bytes(), revision: snapshot.revision)) }
        var response = try Response(content, type: contentType(of: file.path), range: range)
        if file.isNamedByContent, response.status < 300 {
            response.headers["Cache-Control"] = "private, max-age=86400, immutable"
        }
        return response
    }

    private func content(of file: OutputFile, for request: Request) throws -> Content {
        guard file.isRendered else { return try file.artifact.content(in: project) }
        // A video may take minutes, and must not hold up the tiles.
        if let artifact = file.artifact as? RenditionArtifact, artifact.rendition.recipe.isPlayed {
            return try videos.perform(
                for: request, isReady: { project.library.hasRendered(artifact.job) },
                work: { try artifact.content(in: project) })
        }
        renderSlots.wait()
        defer { renderSlots.signal() }
        return try file.artifact.content(in: project)
    }
}
