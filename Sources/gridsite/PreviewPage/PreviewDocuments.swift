import GridEmitter
import SiteModel

/// The breakpoint preview, in `_preview/`: a page of controls, and a copy of each page for its frames to show.
///
/// From disk, a frame is of another origin, so the controls cannot reach into it. Each copy therefore has a script
/// that takes their messages, and the site's own pages stay as they will be published.
///
/// An unlisted page is never in the menu. With `copiesUnlisted`, whoever knows its address can still preview it.
/// A locked page is not among the `documents`, and so has no copy.
func previewDocuments(plan: SitePlan, site documents: [Document], copiesUnlisted: Bool) -> [Document] {
    let originals = Dictionary(documents.map { ($0.path, $0) }) { first, _ in first }
    let pages = plan.inEveryLanguage.flatMap { plan in plan.pages.map { (folder: plan.folder, page: $0) } }
    let copies = pages.compactMap { folder, page -> Document? in
        guard let original = originals[folder + page.path], copiesUnlisted || !original.audience.isUnlisted else {
            return nil
        }
        var copy = original
        copy.path = "_preview/pages/" + original.path
        copy.render = { () throws(Diagnostic) in framed(try original.render(), of: page, in: folder) }
        return copy
    }
    let menu = Document(path: "_preview/site.js", text: "globalThis.previewSite = \(plan.previewJSON);\n")
    let controls = EmbeddedFiles.theme.filter { $0.name.hasPrefix("preview/") && !$0.name.hasSuffix(".d.ts") }
    return controls.map { Document(path: "_" + $0.name, text: $0.text) } + [menu] + copies
}

/// The page with the frame's script, and a base that makes its links mean what they do in the original.
private func framed(_ html: [UInt8], of page: PagePlan, in folder: String) -> [UInt8] {
    let up = String(repeating: "../", count: page.address.slugs.count + (folder.isEmpty ? 0 : 1))
    let addition = """
        <base href="\(escapedForHTML("../../" + up + folder + page.path))"><meta name="robots" content="noindex">\
        <script src="\(up)_preview/frame.js" data-page="\(escapedForHTML(page.previewJSON(in: folder)))"></script>
        """
    // As early as possible, but a site's own template may lack any of these.
    let anchors = [#"<meta charset="utf-8">"#, "<head>", "<!doctype html>"]
    let start = html.prefix(1024).map { (0x41...0x5A).contains($0) ? $0 + 0x20 : $0 }
    let index = anchors.lazy.compactMap { start.firstRange(of: $0.utf8)?.upperBound }.first ?? 0
    return Array(html[..<index] + addition.utf8 + html[index...])
}
