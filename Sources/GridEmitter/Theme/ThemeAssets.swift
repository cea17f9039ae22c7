import SiteModel

/// The theme's stylesheets and scripts, ready to publish.
struct ThemeAssets: Sendable {
    let style: Asset
    /// The site's `styles/custom.css`, if it has one.
    let customStyle: Asset?
    /// For a page with no grids that can link to nothing.
    let standaloneCSS: String
    let script: Asset
    let selectionScript: Asset
    let searchScript: Asset
    private let viewerStyle: Asset
    private let viewerScript: Asset

    static let customStyleName = "styles/custom.css"

    /// The sources are in order of name.
    init(sources: [ThemeSource], words: Words) throws(Diagnostic) {
        let sheets = sources.filter { $0.name.hasPrefix("styles/") && $0.name.hasSuffix(".css") }
        // The layer lets a site's own rules win, whatever their specificity and whenever the viewer's arrive.
        func layer(isViewer: Bool) -> String {
            let own = sheets.filter {
                $0.name.hasPrefix("styles/viewer/") == isViewer && $0.name != Self.customStyleName
            }
            return "@layer theme {\n" + own.flatMap(\.compacted).joined(separator: "\n") + "\n}\n"
        }
        style = Asset("page", "css", text: GridCSS.base + layer(isViewer: false))
        viewerStyle = Asset("viewer", "css", text: layer(isViewer: true))
        customStyle = sheets.first { $0.name == Self.customStyleName && !$0.isBuiltIn }
            .map { Asset("custom", "css", text: $0.text) }
        let basics = sheets.filter { ["styles/base.css", "styles/controls.css"].contains($0.name) }
        standaloneCSS = (basics.flatMap(\.compacted) + [customStyle?.text ?? ""]).joined(separator: "\n")

        let modules = sources.filter { $0.name.hasPrefix("scripts/") }.map {
            (String($0.name.trimmingPrefix("scripts/")), $0)
        }
        var page = ScriptJoiner(sources: Dictionary(modules) { _, later in later })
        let pageModules = try page.script(for: "page.js")
        // The page's own script says nothing, so the words come with the others.
        var wording = JSONWriter()
        wording.write(.map(words.entries))
        func addition(_ stem: String) throws(Diagnostic) -> Asset {
            var joiner = page
            return Asset(
                stem, "js", text: "gridsite.words = \(wording.text);\n" + (try joiner.script(for: stem + ".js")))
        }
        viewerScript = try addition("viewer")
        selectionScript = try addition("selection")
        searchScript = try addition("search")

        var settings = JSONWriter()
        settings.object { [viewerScript, viewerStyle] json in
            json.field("modules") { $0.object { _ in } }
            json.field("viewer") {
                $0.write(.map(["script": .text(viewerScript.path), "style": .text(viewerStyle.path)]))
            }
        }
        script = Asset("page", "js", text: "globalThis.gridsite = \(settings.text);\n" + pageModules)
    }

    var documents: [Document] {
        [style, customStyle, viewerStyle, viewerScript, script, selectionScript, searchScript].compactMap {
            $0?.document
        }
    }
}
