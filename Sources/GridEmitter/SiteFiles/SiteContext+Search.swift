import Mustache
import SiteModel

extension SiteContext {
    private static let indexPath = searchAddress.folder + "index.js"

    var searchIndex: Document { Document(path: Self.indexPath) { self.indexScript() } }

    var searchPage: Document {
        listingPage("search", at: Self.searchAddress) { page, links in
            page["is_unlisted"] = true
            page["index_path"] = Value(Self.indexPath)
            // The commonest tags are a way in for someone with no word in mind.
            let common = self.tags.enumerated().sorted {
                ($1.element.itemCount, $0.offset) < ($0.element.itemCount, $1.offset)
            }
            page["tags"] = .list(common.prefix(24).map { self.value(of: $0.element, links: links) })
        }
    }

    /// The `Index` of scripts/search/match.js. It is a script because from disk a page can load nothing else.
    private func indexScript() -> [UInt8] {
        let links = Links(settings: settings)
        let listed = plan.pages.filter { $0.info?.isUnlisted == false }
        let itemsByPage = listed.concurrentMap { self.indexedItems(of: $0, links: links) }
        var json = JSONWriter()
        json.object { json in
            json.field("pages") {
                $0.array { json in
                    for page in listed where page.number == 1 && !page.ancestors.isEmpty {
                        let texts = [page.info?.summaryText, page.info?.date.map(words.date), page.info?.date?.isoDay]
                        json.object {
                            $0.field("title", page.title)
                            $0.field("url", links.page(page.address))
                            $0.field("words", texts.compactMap { $0 }.joined(separator: " "))
                        }
                    }
                }
            }
            json.field("items") { $0.array { json in for items in itemsByPage { json.write(json: items) } } }
        }
        return Array("gridsite.index = ".utf8) + json.bytes + ";\n".utf8
    }

    private func indexedItems(of page: PagePlan, links: Links) -> [UInt8] {
        var json = JSONWriter()
        let albumPath = page.address(ofPage: 1).path
        for tile in page.itemTiles {
            let item = tile.item
            json.object { json in
                json.fields(of: tile, id: albumPath + tile.id, namesAlbum: true, site: self, links: links)
                // A result's cell is about 160 px wide, and most screens have two pixels for each.
                let stills = tile.picture?.stills ?? []
                let still = stills.first { min($0.size.width, $0.size.height) >= 320 } ?? stills.last
                json.field("tile", still.map { links.file($0.rendition) })
                json.field("day", item?.date?.isoDay)
                json.field("words", item?.caption?.plain)
            }
        }
        return json.bytes
    }
}
