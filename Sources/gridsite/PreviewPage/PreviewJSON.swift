import GridEmitter
import GridLayout
import SiteModel

// What the preview's scripts are told. Templates/preview/types.d.ts has the shapes.

extension SitePlan {
    var previewJSON: String {
        let breakpoints = site.settings.breakpoints.map {
            #"{"name":\#(jsonString($0.name)),"from":\#($0.from),"preview":\#($0.preview)}"#
        }
        let menu = pages.filter { !$0.isUnlisted }.map { page in
            let title = page.number == 1 ? page.title : "\(page.title), page \(page.number)"
            return #"{"path":\#(jsonString(page.address.path)),"title":\#(jsonString(title)),"#
                + #""depth":\#(page.ancestors.count),"isTag":\#(page.info == nil)}"#
        }
        return
            #"{"title":\#(jsonString(site.settings.title)),"breakpoints":\#(list(breakpoints)),"pages":\#(list(menu))}"#
    }
}

extension PagePlan {
    var previewJSON: String {
        // Sections that begin on the next few pages appear in this one as it is scrolled.
        var seen: Set<String> = []
        let grids = (grids + laterGrids).filter { seen.insert($0.id).inserted }.map { grid in
            #"{"id":\#(jsonString(grid.id)),"title":\#(jsonString(grid.title ?? grid.id)),"#
                + #""bands":\#(list(grid.solved.bands.map(\.previewJSON)))}"#
        }
        let hasDrawings = if case .album = subject { number == 1 } else { false }
        return #"{"path":\#(jsonString(address.path)),"hasDrawings":\#(hasDrawings),"grids":\#(list(grids))}"#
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
