import Foundation

/// Finds what an address in Markdown or in an item's `link` leads to.
struct LinkResolver: Sendable {
    let gate: Gate
    let catalog: MediaCatalog
    let browsing: Browsing
    let allowsRawHTML: Bool
    private(set) var reporter: Reporter

    private let statics: SourceTree?
    private let pictures: ShownPictures
    /// Of albums, prose pages and the pages of items.
    private let addresses: Lazy<Set<Address>>
    private let locks: LockedAddresses
    /// Of the pages of `browse`.
    private let browsed: Lazy<Set<Address>>
    private var folderAddresses: [Listing: Address] = [:]
    private var fileAddresses: [ListedFile: Address] = [:]
    /// Written by gridsite at the top of the output.
    private let siteFiles: [String]

    init(
        albums: [AlbumOutline], browsing: Browsing, statics: SourceTree?, pictures: ShownPictures, gate: Gate,
        catalog: MediaCatalog, configuration: Configuration
    ) {
        let pages = albums.flatMap { [$0.page] + $0.pages }
        reporter = catalog.reporter
        self.gate = gate
        self.catalog = catalog
        self.browsing = browsing
        self.statics = statics
        self.pictures = pictures
        allowsRawHTML = configuration.allowsRawHTML
        locks = configuration.settings.locks
        let syndication = configuration.settings.baseURL == nil ? [] : ["feed.xml", "sitemap.xml"]
        siteFiles = locks.hasWholeSite ? [] : syndication + configuration.settings.exports.map(\.fileName)
        addresses = Lazy { Set(pages.map(\.address) + albums.flatMap(\.itemAddresses)) }
        browsed = Lazy {
            Set(browsing.indexes.flatMap { [$0.address] + browsing.values(for: $0).compactMap(\.address) })
        }
        for page in pages {
            if let folder = page.folder { folderAddresses[folder] = page.address }
            for file in page.facts.files { fileAddresses[file] = page.address }
        }
    }

    func reporting(to other: Reporter) -> LinkResolver {
        var resolver = self
        resolver.reporter = other
        return resolver
    }

    /// The picture or video among the sources that an address names, if it can be published.
    func mediaFile(_ reference: Reference) -> ClearedFile? {
        let written = WrittenAddress(reference.text)
        guard !written.leavesTheSiteAlone else { return nil }
        for path in [reference.text, written.path] {
            guard case .file(let file) = gate.lookUp(path, from: reference.folder) else { continue }
            return isMedia(file.file) && catalog.media(of: file) != nil ? file : nil
        }
        return nil
    }

    /// A relative address is tried as a path among the sources, then as an address from `page`.
    /// Nil if it was reported as an error.
    func target(of reference: Reference, on page: Address) -> LinkTarget? {
        let written = WrittenAddress(reference.text)
        if written.leavesTheSiteAlone { return .verbatim(written.withoutSpaces) }

        // A file's name may hold a colon, # or ?, so the text as it stands comes first.
        let names = [(reference.text, nil), (written.path, written.fragment)]
        for (path, fragment) in names + Self.withOwnCode(written, in: reference.folder.languages) {
            switch gate.lookUp(path, from: reference.folder) {
            case .file(let file):
                guard let address = fileAddresses[file.file] else { return target(file, reference) }
                return guarded(.page(address, fragment: fragment), reference, on: page)
            case .hidden(let reason):
                guard case .locked = reason,
                    case .file(let file) = gate.content.tree.lookUp(path, from: reference.folder),
                    let address = fileAddresses[file]
                else { return refuse(reason.refusal(of: reference)) }
                return guarded(.page(address, fragment: fragment), reference, on: page)
            case .folder(let folder):
                guard let address = folderAddresses[folder] else { continue }
                return guarded(.page(address, fragment: fragment), reference, on: page)
            case .missing, .outside: break
            }
        }
        if let scheme = written.scheme {
            let cause = "a link cannot start with \(quoted(scheme + ":"))"
            let remedy = "use https:, mailto:, tel: or a path in the site"
            return refuse(Diagnostic(.error, at: reference.location, cause, remedy: remedy))
        }
        if let target = published(written, reference, on: page) { return guarded(target, reference, on: page) }
        if let target = translated(written, reference, on: page) { return target }
        return staticFile(bySourcePath: written.path, from: reference.folder) ?? missing(written.path, reference)
    }

    /// As in Hugo, `about.md` also names `about.de.md` in a German site with several languages.
    private static func withOwnCode(_ written: WrittenAddress, in languages: Languages) -> [(String, String?)] {
        let (stem, ending) = splitExtension(of: written.path)
        return languages.areSeveral && ending == "md" ? [("\(stem).\(languages.own.slug).md", written.fragment)] : []
    }

    /// A page in the language that its address starts with: `/en/about/`.
    private func translated(_ written: WrittenAddress, _ reference: Reference, on page: Address) -> LinkTarget? {
        let path = written.path.folded + "/"
        guard let language = reference.folder.languages.others.first(where: { path.hasPrefix("/" + $0.folder) }) else {
            return nil
        }
        let rest = Reference(
            text: "/" + reference.text.dropFirst(language.folder.count + 1).drop { $0 == "/" },
            location: reference.location,
            folder: reference.folder)
        guard let target = published(WrittenAddress(rest.text), rest, on: page),
            case .page(let address, let fragment) = target
        else { return nil }
        return guarded(target, reference, on: page).map { _ in .translatedPage(address, fragment: fragment, language) }
    }

    /// From outside a lock, a link may lead only to its lock page.
    private func guarded(_ target: LinkTarget, _ reference: Reference, on page: Address) -> LinkTarget? {
        guard case .page(let address, _) = target, let head = locks.head(of: address) else { return target }
        if address == head || page.slugs.starts(with: head.slugs) { return target }
        return refuse(
            Diagnostic(
                .error, at: reference.location, "\(quoted(reference.text)) is locked, and so is its address",
                remedy: "link to \(head.path) instead"))
    }

    private func target(_ cleared: ClearedFile, _ reference: Reference) -> LinkTarget? {
        if cleared.file.kind == .markdown {
            return broken(reference, remedy: "that file is no page, so link to its album or its picture")
        }
        guard isMedia(cleared.file) else { return catalog.attachment(of: cleared).map { .attachment($0) } }
        return pictures.picture(cleared, shownIn: reference.folder).map { .media($0) }
    }

    private func isMedia(_ file: ListedFile) -> Bool {
        guard file.kind == .raw else { return file.kind.isMedia }
        return file.isLoneRaw && gate.content[file.folder].album.settings.publishesRaw
    }

    /// What the output has at that address.
    private func published(_ written: WrittenAddress, _ reference: Reference, on page: Address) -> LinkTarget? {
        let bases = written.path.hasPrefix("/") ? [Address()] : [page, folderAddresses[reference.folder] ?? page]
        for base in bases {
            guard var names = Self.walk(written.path, from: base.slugs) else { continue }
            if let file = staticFile(names) { return file }
            if names.count == 1, siteFiles.contains(names[0]) { return .staticFile(names[0]) }
            if names.last == "index.html" { names.removeLast() }

            let isLaterPage = names.dropLast().last == "page" && Int(names.last ?? "") != nil
            let firstPage = Array(names.dropLast(isLaterPage ? 2 : 0))
            let index = firstPage.count <= 2 ? browsing.archive.indexes.first { $0.name == firstPage.first } : nil
            if let index { check(Address(firstPage), of: index, reference) }
            if index != nil || firstPage == ["search"] || addresses.value.contains(Address(firstPage)) {
                return .page(Address(names), fragment: written.fragment)
            }
        }
        return nil
    }

    private func check(_ address: Address, of index: BrowseIndex, _ reference: Reference) {
        // The years of the timeline and the parts of the map are not known yet.
        guard !browsed.value.contains(index.hasValues ? address : index.address) else { return }
        let slugs = browsing.values(for: index).compactMap(\.slug)
        _ = broken(reference, remedy: reporter.suggestion(for: address.slugs.last ?? "", among: slugs))
    }

    /// `../static/logo.png`, as an editor's preview needs it.
    private func staticFile(bySourcePath path: String, from folder: Listing) -> LinkTarget? {
        guard let names = Self.walk(path, from: ["content"] + folder.place.names) else { return nil }
        return names.first == "static" ? staticFile(Array(names.dropFirst())) : nil
    }

    private func staticFile(_ names: [String]) -> LinkTarget? {
        guard let statics, !names.isEmpty else { return nil }
        for path in [names, names + ["index.html"]] {
            guard case .file(let file) = statics.lookUp(path.joined(separator: "/"), from: statics.root) else {
                continue
            }
            if let cleared = try? gate.clear(file, for: file.folder) { return .staticFile(cleared.file.pathFromRoot) }
        }
        return nil
    }

    private func missing(_ path: String, _ reference: Reference) -> LinkTarget? {
        switch gate.lookUp(path, from: reference.folder) {
        case .outside: refuse(reference.outsideRefusal)
        case _ where path.hasPrefix("www."): broken(reference, remedy: "start it with https://")
        case .missing(let name, let folder): broken(reference, remedy: folder.suggestion(for: name, reporter: reporter))
        default: broken(reference, remedy: nil)
        }
    }

    private func broken(_ reference: Reference, remedy: String?) -> LinkTarget {
        reporter.warning(
            at: reference.location, "broken link: nothing in the site is at \(quoted(reference.text))",
            remedy: remedy ?? "mend or remove the link")
        return .verbatim(WrittenAddress(reference.text).withoutSpaces)
    }

    private func refuse(_ diagnostic: Diagnostic) -> LinkTarget? {
        reporter.add(diagnostic)
        return nil
    }

    /// Nil if the path climbs above the top.
    static func walk(_ path: String, from start: [String]) -> [String]? {
        var names = start
        for name in path.parts(between: "/") where name != "." {
            if name != ".." {
                names.append(name)
            } else if names.popLast() == nil {
                return nil
            }
        }
        return names
    }
}
