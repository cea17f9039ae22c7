import Mustache
import SiteModel

extension SiteContext {
    /// A page at each of the `aliases`, and at the addresses of folders that are sections. `taken` are the paths of the
    /// site's other files, which all keep their place.
    func redirects(beside taken: @autoclosure () -> [String]) -> Emission {
        let moved = plan.chapters.filter { $0.chapter.info?.aliases.isEmpty == false }
        let folders = plan.chapters.flatMap(FolderSection.all)
        guard !moved.isEmpty || !folders.isEmpty else { return Emission() }
        var paths = FreePaths(beside: taken())
        var emission = Emission()
        for folder in folders {
            for address in folder.earlierAddresses where paths.claim(address.folder + "index.html") {
                emission.documents.append(redirect(from: address.folder + "index.html", to: folder))
            }
        }
        func add(_ alias: PageAlias, _ document: @autoclosure () -> Document) {
            if paths.claim(alias.path) {
                emission.documents.append(document())
            } else {
                emission.diagnostics.append(alias.clash)
            }
        }
        for chapter in moved.map(\.chapter) {
            for alias in chapter.info?.aliases ?? [] where alias.names != chapter.address.slugs {
                add(alias, redirect(from: alias.path, to: chapter.address, in: chapter))
            }
        }
        for folder in folders {
            for alias in folder.info.aliases where alias.names != folder.info.address.slugs {
                add(alias, redirect(from: alias.path, to: folder))
            }
        }
        // What lies below an album has moved with it. There, a clash is nobody's mistake.
        let infos = moved.compactMap(\.chapter.info) + folders.map(\.info)
        let aliases = Dictionary(uniqueKeysWithValues: infos.map { ($0.address, $0.aliases) })
        for plan in plan.chapters where plan.chapter.info != nil {
            for address in plan.addresses where settings.locks.isPublic(address) {
                for path in Self.earlierPaths(of: address, aliases: aliases) where paths.claim(path) {
                    emission.documents.append(redirect(from: path, to: address, in: plan.chapter))
                }
            }
        }
        return emission
    }

    /// By the aliases of the albums above it. The home page has not taken the site along.
    private static func earlierPaths(of address: Address, aliases: [Address: [PageAlias]]) -> [String] {
        address.slugs.indices.dropFirst().reversed().flatMap { depth in
            aliases[Address(Array(address.slugs[..<depth])), default: []].filter { !$0.isFile }.map {
                Address($0.names + address.slugs[depth...]).folder + "index.html"
            }
        }
    }

    private func redirect(from path: String, to address: Address, in chapter: Chapter) -> Document {
        // The lock page of a whole site bears the site's title.
        let title = chapter.isHome && chapter.hasLockPage ? settings.title : chapter.title
        return redirect(from: path, to: address, titled: title, for: chapter.audience.withoutLock)
    }

    private func redirect(from path: String, to folder: FolderSection) -> Document {
        redirect(
            from: path, to: folder.start.page, fragment: folder.start.section.id, itemPrefix: folder.itemPrefix,
            titled: folder.info.title, for: folder.info.audience)
    }

    /// With `itemPrefix`, a link to an item leads on to the id that starts with that.
    func redirect(
        from path: String, to address: Address, fragment: String? = nil, itemPrefix: String? = nil,
        titled title: String, for audience: Audience = .everyone
    ) -> Document {
        let fingerprint = Fingerprint(fingerprint, address.slugs, fragment, itemPrefix, title)
        return Document(path: path, audience: audience, fingerprint: fingerprint) {
            () throws(Diagnostic) in
            let depth = path.utf8.count { $0 == UInt8(ascii: "/") }
            var links = Links(depth: depth, settings: self.settings)
            if audience.lock != nil { links = Links(from: address, settings: self.settings) }
            let page: Value = [
                "title": Value(title),
                "url": Value(links.page(address, fragment: fragment)),
                "items_url": Value(itemPrefix.map { links.page(address, fragment: $0) }),
                "canonical_url": Value(self.absoluteLinks?.page(address)),
            ]
            return try self.theme.render("redirect", with: self.value(page: page, at: nil, links: links))
        }
    }
}

/// The paths that no file or folder of the site has, on a disk that is blind to case too.
private struct FreePaths {
    private static let reservedFolders = ["assets", "_preview"]

    private var files = Set<String>()
    private var folders = Set<String>()

    init(beside taken: [String]) {
        for path in taken { add(path.lowercased()) }
    }

    mutating func claim(_ path: String) -> Bool {
        let path = path.lowercased()
        let above = Self.folders(above: path)
        guard !files.contains(path), !folders.contains(path),
            !above.contains(where: { files.contains($0) || Self.reservedFolders.contains($0) })
        else { return false }
        add(path)
        return true
    }

    private mutating func add(_ path: String) {
        files.insert(path)
        folders.formUnion(Self.folders(above: path))
    }

    private static func folders(above path: String) -> [String] {
        path.utf8.indices.filter { path.utf8[$0] == UInt8(ascii: "/") }.map { String(path[..<$0]) }
    }
}

extension PageAlias {
    fileprivate var clash: Diagnostic {
        let address = isFile ? "/" + path : Address(names).path
        return Diagnostic(
            .warning, at: location,
            "the alias \(address) is left out, since something else in the site has that address",
            remedy: "remove it, or move the other page")
    }
}
