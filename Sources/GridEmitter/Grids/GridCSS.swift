import GridLayout
import SiteModel

/// The rules that every grid needs. A layout's stylesheet and a page's own rules fill in their custom properties.
package enum GridCSS {
    package static let base = """
        .grids{container:page/inline-size}
        [dir=rtl] .grids{--mirror:-1}
        @supports (contain-intrinsic-size:1px){.grids{--scrolling-width:max-content;--scrolling-height:auto}}
        .section{--inset:calc((100cqw - var(--grid-width))/2)}
        .section>.grid,.section>.section-header,.section>.section-footer\
        {box-sizing:border-box;inline-size:var(--grid-width);margin-inline:var(--inset) 0}
        .section>.grid{block-size:var(--grid-height);overflow:hidden;overflow:clip;content-visibility:auto}
        .cells{margin:0;padding:0;list-style:none;place-content:start;place-items:start}
        .cell-row{display:contents}
        .cell{position:relative;min-inline-size:0;inline-size:var(--cell-width);block-size:var(--cell-height)}
        .cell .cell-position{display:none}

        """

    /// A box that scrolls is sized from the inside, so that a classic scroll bar is added to it instead of taking
    /// room from its cells. Browsers that cannot do that keep the usual size, and mostly lay their bars over the page.
    static let scrollingBox =
        "overflow:auto;scrollbar-width:thin;contain:size;contain-intrinsic-size:var(--grid-width) var(--grid-height);"
        + "block-size:var(--scrolling-height,var(--grid-height));inline-size:var(--scrolling-width,var(--grid-width));"
        + "max-inline-size:calc(100cqw - var(--inset))"
}

extension SitePlan {
    /// One for each layout, which its pages share in all languages.
    package var gridStylesheets: [Document] {
        // A layout tells of its album, so each lock has its own copy.
        var seen: [Lock?: Set<String>] = [:]
        return chapters.flatMap { plan in
            let audience = plan.chapter.audience.withoutCircle
            let styles = plan.pages.flatMap { $0.grids.map(\.style) }
            return styles.filter { seen[audience.lock, default: []].insert($0.className).inserted }.map {
                Document(path: $0.path, audience: audience, text: $0.css)
            }
        }
    }
}
