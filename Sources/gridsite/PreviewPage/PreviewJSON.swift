import GridEmitter
import GridLayout
import SiteModel

// What the preview's scripts are told. Templates/preview/types.d.ts has the shapes.

extension SitePlan {
    var previewJSON: String {
        let breakpoints = site.settings.breakpoints.map {
            #"{"name":\#(jsonString($0.name)),"from":\#($0.from),"preview":\#($0.preview)}"#
        }
        let menu = inEveryLanguage.flatMap(\.previewMenu)
        return
            #"{"title":\#(jsonString(site.settings.title)),"breakpoints":\#(list(breakpoints)),"pages":\#(list(menu))}"#
    }

    private var previewMenu: [String] {
        let shown = listedChapters.filter {
            ![.index, .map].contains($0.chapter.kind) && $0.chapter.audience.lock == nil
        }
        return shown.flatMap(\.pages).map { page in
            let chapter = page.chapter
            let title = page.number == 1 ? chapter.title : "\(chapter.title), page \(page.number)"
            let depth = chapter.kind == .tag ? 1 : chapter.address.slugs.count
            return #"{"path":\#(jsonString("/" + folder + page.address.folder)),"title":\#(jsonString(title)),"#
                + #""depth":\#(depth),"isTag":\#(chapter.kind == .tag)}"#
        }
    }
}

extension PagePlan {
    /// `folder` is that of its language.
    func previewJSON(in folder: String) -> String {
        // Sections that begin on the next few pages appear in this one as it is scrolled.
        var seen: Set<String> = []
        let grids = (grids + laterGrids).filter { seen.insert($0.id).inserted }.map { grid in
            #"{"id":\#(jsonString(grid.id)),"title":\#(jsonString(grid.title ?? grid.id)),"#
                + #""bands":\#(list(grid.solved.bands.map(\.previewJSON)))}"#
        }
        let hasDrawings = chapter.hasPreviews && number == 1
        return
            #"{"path":\#(jsonString("/" + folder + address.folder)),"hasDrawings":\#(hasDrawings),"grids":\#(list(grids))}"#
    }
}

extension Band {
    fileprivate var previewJSON: String {
        let tracks = tracks.map { "[\($0.offset.slope),\($0.offset.intercept),\($0.size.slope),\($0.size.intercept)]" }
        return #"{"from":\#(range.lowerBound),"type":"\#(spec.kind.rawValue)","rowHeight":\#(spec.rowHeight),"#
            + #""tracks":\#(list(tracks))}"#
    }
}

private func list(_ elements: [String]) -> String { "[" + elements.joined(separator: ",") + "]" }
