import MediaModel
import SiteModel

extension RichText {
    func html(_ links: Links) -> String {
        var html = ""
        var isFirstPicture = true
        for part in parts {
            switch part {
            case .html(let markup): html += markup
            case .href(let target): html += escapedForHTML(links.target(target))
            case .picture(let source, let alt, let title):
                html += Self.image(of: source, alt: alt, title: title, isLazy: !isFirstPicture, links: links)
                isFirstPicture = false
            }
        }
        return html
    }

    private static func image(of source: MediaSource, alt: String, title: String?, isLazy: Bool, links: Links) -> String
    {
        let stills = links.images.proseStills(of: source)
        let large = links.images.largePicture(of: source)
        let size = stills.last?.size ?? source.facts.size
        let still = links.file(stills.first?.rendition ?? large.file)
        var attributes = [("width", String(size.width)), ("height", String(size.height))]
        if let title { attributes.append(("title", title)) }
        if source.facts.kind == .video {
            attributes += [("src", links.file(large.file)), ("poster", still), ("preload", "none"), ("controls", "")]
            return tag("video", attributes + (alt.isEmpty ? [] : [("aria-label", alt)])) + "</video>"
        }
        attributes += [("src", large.motion.map(links.file) ?? still), ("alt", alt)]
        if large.motion == nil, let srcset = links.srcset(stills) {
            attributes += [("srcset", srcset), ("sizes", "(min-width: 42rem) 40rem, calc(100vw - 2rem)")]
        }
        return tag("img", attributes + (isLazy ? [("loading", "lazy")] : []))
    }

    private static func tag(_ name: String, _ attributes: [(String, String)]) -> String {
        "<" + name + attributes.map { " \($0)=\"\(escapedForHTML($1))\"" }.joined() + ">"
    }
}
