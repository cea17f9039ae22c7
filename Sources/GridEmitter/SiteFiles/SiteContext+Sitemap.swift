import Mustache
import SiteModel

extension SiteContext {
    // The protocol allows a sitemap 50,000 addresses and 50 MB. This leaves room for the markup around them.
    private static let mostAddresses = 50_000
    private static let mostBytes = 40_000_000
    /// Of a link to a translation, without its address.
    private static let bytesOfAlternate = 80
    static let sitemapPath = "sitemap.xml"

    /// One sitemap for all languages, or several and their index. They need absolute addresses.
    var sitemaps: [Document] {
        guard hasFeed, let links = absoluteLinks else { return [] }
        let parts = parts(of: plan.listedChapters.flatMap(\.addresses), after: links.root)
        let paths = parts.count == 1 ? [Self.sitemapPath] : parts.indices.map { "sitemap-\($0 + 1).xml" }
        let sitemaps = zip(paths, parts).map { path, addresses in
            siteFile(path, template: "sitemap", links: links) { self.sitemap(of: addresses, links: links) }
        }
        guard parts.count > 1 else { return sitemaps }
        let index = siteFile(Self.sitemapPath, template: "sitemap_index", links: links) {
            ["urls": Value(paths.map(links.file))]
        }
        return sitemaps + [index]
    }

    private func sitemap(of addresses: [Address], links: Links) -> Value {
        var (urls, entries) = ([String](), [Value]())
        for address in addresses {
            let alternates = languageSwitch.alternates(of: address, links: links)
            for language in settings.languages.all {
                let url = links.leading(to: language).page(address)
                urls.append(url)
                entries.append(["url": Value(url), "alternates": alternates])
            }
        }
        return ["urls": Value(urls), "entries": .list(entries)]
    }

    /// Never none.
    private func parts(of addresses: [Address], after root: String) -> [[Address]] {
        let languages = settings.languages.all
        let alternateCount = languages.count > 1 ? languages.count + 1 : 0
        let start = root.utf8.count + (languages.map(\.folder.count).max() ?? 0)
        var parts: [[Address]] = [[]]
        var bytes = 0
        for address in addresses {
            // Percent-encoding may make three bytes of one.
            let url = address.slugs.reduce(start) { $0 + 3 * $1.utf8.count + 1 }
            let length = languages.count * (url + alternateCount * (url + Self.bytesOfAlternate))
            if parts[parts.count - 1].count == Self.mostAddresses / languages.count || bytes + length > Self.mostBytes {
                parts.append([])
                bytes = 0
            }
            parts[parts.count - 1].append(address)
            bytes += length
        }
        return parts
    }
}
