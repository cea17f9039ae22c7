import SiteModel

extension JSONWriter {
    /// What the script knows of an item: the `Item` of scripts/page/gallery.js. The links are from the site's root.
    mutating func fields(of tile: TilePlan, id: String, namesAlbum: Bool, site: SiteContext, links: Links) {
        guard case .item(let item, let album) = tile.subject else { return }
        field("id", id)
        field("label", tile.label)
        field("title", item.title)
        field("caption", item.caption?.html(links))
        field("link", item.link.map(links.target))
        switch item.content {
        case .text(let text):
            field("text", text)
        case .media(let source):
            let (facts, large) = (source.facts, links.images.largePicture(of: source))
            field("size") {
                $0.array {
                    $0.write(facts.size.width)
                    $0.write(facts.size.height)
                }
            }
            field("sources", each: facts.kind == .animation ? large.stills.suffix(1) : large.stills) {
                $0.write($1.size.width)
                $0.write(links.file(facts.kind == .animation ? large.file : $1.rendition))
            }
            if item.focus.x != 0.5 || item.focus.y != 0.5 {
                field("focus") {
                    $0.array { for share in [item.focus.x, item.focus.y] { $0.write(Int(share * 100)) } }
                }
            }
            field("video", facts.kind == .video ? links.file(large.file) : nil)
            field("vector", facts.kind == .vector)
            field("transparent", facts.hasTransparency)
        }
        field("date", item.date.map(site.words.date))
        field("camera", item.camera)
        field("exposure", item.exposure)
        field("credit", item.credit)
        field("file", item.fileName)
        field("tags", each: item.tags) {
            $0.write($1.name)
            // A tag that only unlisted items have has no page.
            if site.hasPage($1) { $0.write(links.page($1.address)) }
        }
        field("downloads", each: item.downloads) {
            $0.write($1.fileName)
            $0.write(links.file($1.publishedPath))
            $0.write($1.facts.byteCount)
        }
        guard namesAlbum else { return }
        field("album") {
            $0.array {
                $0.write(site.title(ofAlbum: album))
                $0.write(links.page(album))
            }
        }
    }
}
