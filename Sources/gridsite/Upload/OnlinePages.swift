import Files
import Foundation
import SiteModel

/// Some pages of a destination, fetched to learn what no record tells.
struct OnlinePages {
    /// What the markup of one of gridsite's pages gives away.
    struct Signs {
        let isLockPage: Bool
        let isUnlisted: Bool

        /// It is nil for a page that does not load the theme's script from the top of this very site.
        init?(ofPageAt path: String, in folder: String) {
            guard let bytes = try? OpenFile(joinedPath(folder, path)).readAll() else { return nil }
            let page = Data(bytes)
            func has(_ markup: String) -> Bool { page.range(of: Data(markup.utf8)) != nil }
            let top = String(repeating: "../", count: Removals.ancestors(of: path).count)
            guard ["page", "redirect"].contains(where: { has("src=\"\(top)assets/\($0)-") }) else { return nil }
            isLockPage = has("data-entrance=\"")
            isUnlisted = has(#"<meta name="referrer" content="same-origin">"#)
        }
    }

    /// Only gridsite's own pages are here, by their paths.
    private(set) var signs: [String: Signs] = [:]

    init(_ paths: [String], at remote: Remote) throws(Diagnostic) {
        let folder = try remote.fetch(paths)
        for path in paths { signs[path] = Signs(ofPageAt: path, in: folder) }
    }

    /// Those of these files that gridsite has made: its pages, what it writes beside them, and its hashed assets.
    func generated(among paths: [String]) -> Set<String> {
        let besidePage = #/(.*/)?(?:preview-[^/]+\.svg|iiif\.json|page\.js|page/items\.js|page/downloads\.json)/#
        return Set(
            paths.filter { path in
                if signs[path] != nil || CacheLifetime(ofGenerated: path) == .forever && Self.hasHash(path) {
                    return true
                }
                return path.wholeMatch(of: besidePage).map { signs[($0.1 ?? "") + "index.html"] != nil } ?? false
            })
    }

    /// Someone else may keep files in the same folders, but not under such names.
    private static func hasHash(_ path: String) -> Bool { path.contains(/[0-9a-f]{8}/) }
}
