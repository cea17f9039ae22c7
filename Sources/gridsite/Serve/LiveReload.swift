import Foundation
import SiteModel

/// The server's half of reloading: the script that every page gets, and the events that it listens to.
enum LiveReload {
    static let scriptPath = "/_gridsite/live.js"
    static let eventsPath = "/_gridsite/events"

    static var script: Response {
        let text = EmbeddedFiles.theme.first { $0.name == "serve/live.js" }?.text ?? ""
        return Response(type: contentType(of: scriptPath), .bytes(Array(text.utf8)))
    }

    /// Browsers put what follows `</html>` at the end of the body, so this works for any template.
    static func adding(to page: [UInt8], revision: String?) -> [UInt8] {
        page + "<script src=\"\(scriptPath)\" data-revision=\"\(revision ?? "")\"></script>\n".utf8
    }

    /// A page with nothing but text, for when there is no good page to show.
    static func plainPage(saying lines: [String], revision: String?) -> Response {
        let head =
            "<!doctype html><html lang=\"en\"><meta name=\"color-scheme\" content=\"light dark\"><title>gridsite</title>"
        let page = head + lines.map { "<p>\(escapedForHTML($0))</p>" }.joined()
        return Response(
            status: 500, type: contentType(of: ".html"), .bytes(adding(to: Array(page.utf8), revision: revision)))
    }

    /// Server-sent events: the state now, and again at each update.
    static func events(of site: LiveSite) -> Response {
        struct Event: Encodable {
            var revision: String
            var errors: [String]
        }
        var sent: Int?
        return Response(
            type: "text/event-stream",
            .stream {
                // Only by writing something can we notice that the browser has gone.
                guard let state = site.state(after: sent, within: 5) else { return Array(":\n\n".utf8) }
                sent = state.number
                let event = Event(
                    revision: state.snapshot?.revision ?? "", errors: state.errors.map { $0.line(coloured: false) })
                return Array("retry: 500\ndata: ".utf8) + ((try? JSONEncoder().encode(event)) ?? Data()) + "\n\n".utf8
            })
    }
}
