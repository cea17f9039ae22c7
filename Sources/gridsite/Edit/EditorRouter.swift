import Foundation
import SiteModel

/// Answers the editor's page. No part of a request is ever joined to a folder: it is looked up in a list.
struct EditorRouter: Sendable {
    private struct Preview: Decodable {
        let page: String
        let text: String
    }

    private struct Publishing: Decodable {
        let consent: String?
    }

    private struct Answer: Encodable {
        let sitePort: String
        let history: EditorActions.History
        let view: EditorView?
    }

    /// Only the editor's own files may run, no page may frame it, and no link may carry its token away.
    private static let guards = [
        "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
    ]

    let door: EditorDoor
    let site: EditedSite
    let sitePort: String
    let actions: EditorActions
    let thumbnails: Thumbnails
    let publisher: EditorPublisher
    let describer: EditorDescriber

    func receive(_ request: Request) -> Reception {
        do {
            let path = try door.admit(request)
            let route = String(path.unicodeScalars.prefix { $0 != "/" })
            let rest = String(path.unicodeScalars.drop { $0 != "/" }.dropFirst())
            if request.isReading { return .withoutBody { Self.guarded { try read(route, rest, at: path) } } }
            guard request.method == "POST" else { throw EditorRefusal(405, "Only GET, HEAD and POST work here.") }

            try door.admitWriting(request, with: route == "upload" ? .upload : .json)
            guard route == "upload" else { return .wholeBody { body in Self.guarded { try write(path, Data(body)) } } }
            let upload = try ArrivingFile(for: JSONDecoder().decode(ArrivingFile.Target.self, from: Data(rest.utf8)))
            return .body(take: upload.take, respond: { Self.guarded { try Response(json: actions.add(upload)) } })
        } catch {
            return .refusal(Self.guarded { throw error })
        }
    }

    private func read(_ route: String, _ rest: String, at path: String) throws -> Response {
        switch route {
        case "view": try view(ofPage: rest)
        case "suggestions": try Response(json: actions.suggestions(onPage: rest))
        case "untranslated": try Response(json: site.current().content?.view?.gaps(in: rest) ?? [])
        case "events": site.news.events
        case "pictures": try thumbnails.response(for: rest)
        case "schemas": try Self.file(rest, among: EmbeddedFiles.schemas)
        case "": try Self.file("index.html", among: EmbeddedFiles.editor)
        default: try Self.file(path, among: EmbeddedFiles.editor)
        }
    }

    private func write(_ route: String, _ body: Data) throws -> Response {
        let decoder = JSONDecoder()
        return switch route {
        case "act": try Response(json: actions.perform(decoder.decode(EditorAction.self, from: body)))
        case "undo": try Response(json: actions.undo())
        case "redo": try Response(json: actions.redo())
        case "read-only": try Response(json: actions.readOnlyFields(of: decoder.decode(ViewedName.self, from: body)))
        case "preview": try Response(json: preview(decoder.decode(Preview.self, from: body)))
        case "describe": try Response(json: describer.start(decoder.decode(EditorDescriber.Wish.self, from: body)))
        case "stop-describing": try Response(json: describer.stop())
        case "publish":
            try Response(json: publisher.start(consent: decoder.decode(Publishing.self, from: body).consent))
        default: throw EditorRefusal(404, "Not found.")
        }
    }

    private func view(ofPage id: String) throws -> Response {
        let view = EditorView(of: site.current(), page: id)
        thumbnails.offer(view?.pictures ?? [])
        return try Response(json: Answer(sitePort: sitePort, history: actions.history, view: view))
    }

    private func preview(_ asked: Preview) -> String {
        let html = site.current().content?.view?.preview(of: asked.text, onPage: asked.page) { source in
            thumbnails.offer([source])
            return "pictures/large/" + source.facts.contentHash
        }
        return html ?? ""
    }

    private static func file(_ name: String, among files: [(name: String, text: String)]) throws -> Response {
        guard let file = files.first(where: { $0.name == name }) else { throw EditorRefusal(404, "Not found.") }
        return Response(type: contentType(of: name), .bytes(Array(file.text.utf8)))
    }

    private static func guarded(_ respond: () throws -> Response) -> Response {
        var response: Response
        do { response = try respond() } catch { response = EditorRefusal(for: error).response }
        response.headers.merge(guards) { $1 }
        return response
    }
}
