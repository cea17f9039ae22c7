import Foundation

/// Finds what an address in Markdown or in an item's `link` leads to.
final class LinkResolver {
    private static let safeSchemes = ["https", "http", "mailto", "tel", "sms", "ftp", "geo", "xmpp", "matrix"]

    let catalog: MediaCatalog
    let allowsRawHTML: Bool
    var reporter: Reporter { catalog.reporter }
    private let addresses: Set<Address>
    private let staticFolder: ContentFolder?
    /// Written by gridsite at the top of the output.
    private let siteFiles: [String]
    /// Tags are known only once every item is made.
    private var linksToTags: [(slug: String, reference: Reference)] = []

    init(addresses: Set<Address>, staticFolder: ContentFolder?, catalog: MediaCatalog, configuration: Configuration) {
        self.addresses = addresses
        self.staticFolder = staticFolder
        self.catalog = catalog
        allowsRawHTML = configuration.allowsRawHTML
        siteFiles = configuration.settings.baseURL == nil ? [] : ["feed.xml", "sitemap.xml"]
    }

    /// A relative address is tried as a path among the sources, then as an address from `page`. Nil if it was reported.
    func target(of reference: Reference, on page: Address) -> LinkTarget? {
        let text = reference.text
        // Browsers pass over tabs and line breaks in an address, so "java\tscript:" is a scheme too.
        let bytes = text.utf8.filter { $0 > 0x20 }
        let start = bytes.prefix { $0.isLetter || $0.isDigit || "+-.".utf8.contains($0) }
        let hasScheme = start.first?.isLetter == true && bytes.dropFirst(start.count).first == UInt8(ascii: ":")
        let scheme = hasScheme ? String(decoding: start, as: UTF8.self).folded : nil
        if text.isEmpty || text.hasPrefix("#") || text.hasPrefix("//") || Self.safeSchemes.contains(scheme ?? "") {
            return .verbatim(text.replacingOccurrences(of: " ", with: "%20"))
        }

        // A file's name may hold a colon, # or ?, so the text as it stands comes first.
        let pieces = text.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        let fragment = pieces.count > 1 ? pieces[1].removingPercentEncoding ?? pieces[1] : nil
        let bare = String(pieces[0].prefix { $0 != "?" })
        let path = bare.removingPercentEncoding ?? bare
        for (candidate, fragment) in [(text, nil), (path, fragment)] {
            switch reference.folder.lookUp(candidate) {
            case .file(let file): return target(file, fragment: fragment, reference)
            case .hidden(let hiding): return refuse(hiding.refusal(of: text, at: reference.location))
            case .folder(let folder): if let address = folder.address { return .page(address, fragment: fragment) }
            case .missing, .outside: break
            }
        }
        if let scheme {
            return refuse(
                Diagnostic(
                    .error, at: reference.location, "a link cannot start with \(quoted(scheme + ":"))",
                    remedy: "use https:, mailto:, tel: or a path in the site"))
        }
        return published(path, fragment: fragment, reference, on: page) ?? staticFile(
            bySourcePath: path, from: reference.folder) ?? missing(path, reference)
    }

    func checkLinks(to tags: [Tag]) {
        // The empty slug stands for the list of tags.
        let slugs = Set(tags.map(\.slug) + (tags.isEmpty ? [] : [""]))
        for link in linksToTags where !slugs.contains(link.slug) {
            _ = broken(link.reference, remedy: reporter.suggestion(for: link.slug, among: tags.map(\.slug)))
        }
    }

    private func target(_ file: ContentFile, fragment: String?, _ reference: Reference) -> LinkTarget? {
        if let hiding = file.effectiveHiding {
            return refuse(hiding.refusal(of: reference.text, at: reference.location))
        }
        if let address = file.address { return .page(address, fragment: fragment) }
        if file.kind == .markdown {
            return broken(reference, remedy: "that file is no page, so link to its album or its picture")
        }
        return file.kind.isMedia
            ? catalog.media(of: file).map { .media($0) } : catalog.attachment(of: file).map { .attachment($0) }
    }

    /// What the output has at that address.
    private func published(_ path: String, fragment: String?, _ reference: Reference, on page: Address) -> LinkTarget? {
        for base in path.hasPrefix("/") ? [Address()] : [page, reference.folder.address ?? page] {
            guard var names = Self.walk(path, from: base.slugs) else { continue }
            if let file = staticFile(names) { return file }
            if names.count == 1, siteFiles.contains(names[0]) { return .staticFile(names[0]) }
            if names.last == "index.html" { names.removeLast() }
            let isLaterPage = names.dropLast().last == "page" && Int(names.last ?? "") != nil
            let own = Array(names.dropLast(isLaterPage ? 2 : 0))
            let isTag = own.count <= 2 && own.first == "tags"
            if isTag { linksToTags.append((own.dropFirst().joined(), reference)) }
            if isTag || own == ["search"] || addresses.contains(Address(own)) {
                return .page(Address(names), fragment: fragment)
            }
        }
        return nil
    }

    /// `../static/logo.png`, as an editor's preview needs it.
    private func staticFile(bySourcePath path: String, from folder: ContentFolder) -> LinkTarget? {
        guard let names = Self.walk(path, from: ["content"] + folder.names), names.first == "static" else { return nil }
        return staticFile(Array(names.dropFirst()))
    }

    private func staticFile(_ names: [String]) -> LinkTarget? {
        for path in [names, names + ["index.html"]] where !names.isEmpty {
            if case .file(let file) = staticFolder?.lookUp(path.joined(separator: "/")), file.effectiveHiding == nil {
                return .staticFile(file.folder.root.path(to: file))
            }
        }
        return nil
    }

    private func missing(_ path: String, _ reference: Reference) -> LinkTarget? {
        switch reference.folder.lookUp(path) {
        case .outside: refuse(reference.outside)
        case _ where path.hasPrefix("www."): broken(reference, remedy: "start it with https://")
        case .missing(let name, let folder): broken(reference, remedy: folder.suggestion(for: name, reporter: reporter))
        default: broken(reference, remedy: nil)
        }
    }

    private func broken(_ reference: Reference, remedy: String?) -> LinkTarget {
        reporter.warning(
            at: reference.location, "broken link: nothing in the site is at \(quoted(reference.text))",
            remedy: remedy ?? "mend or remove it")
        return .verbatim(reference.text.replacingOccurrences(of: " ", with: "%20"))
    }

    private func refuse(_ diagnostic: Diagnostic) -> LinkTarget? {
        reporter.add(diagnostic)
        return nil
    }

    /// Nil if the path climbs above the top.
    private static func walk(_ path: String, from start: [String]) -> [String]? {
        var names = start
        for name in path.parts(between: "/") where name != "." {
            if name != ".." { names.append(name) } else if names.popLast() == nil { return nil }
        }
        return names
    }
}
