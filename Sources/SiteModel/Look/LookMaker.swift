/// Finds the logo, the fonts and the pages of the menu. What is missing or hidden is left out, with a warning.
struct LookMaker {
    /// A logo is drawn with hard edges, which the usual quality would smear.
    private static let logoSettings = RenditionSettings(images: ImageSettings(quality: 92), watermark: nil)

    let listings: SiteListings
    let links: LinkResolver
    /// Albums and prose pages.
    let pages: [Address: PageInfo]

    private var reporter: Reporter { links.reporter }

    func look(from written: WrittenLook) -> Look {
        var look = Look(preset: written.preset, colours: written.colours)
        look.textFont = written.textFont.flatMap(font)
        look.headingFont = written.headingFont.flatMap(font)
        look.logo = written.logo.flatMap(logo)
        look.menu = written.menu?.compactMap(menuLink)
        look.social = written.social.compactMap { MenuLink(social: $0, reporter: reporter) }
        return look
    }

    private func file(_ named: NamedFile) -> ClearedFile? {
        reporter.tolerating { listings.file(named, through: links.gate, reporter: $0) }
    }

    private func font(_ written: WrittenLook.Font) -> Font? {
        switch written {
        case .family(let family): .family(family)
        case .file(let named): file(named).flatMap(links.catalog.attachment).map { .file($0) }
        }
    }

    private func logo(_ named: NamedFile) -> Picture? {
        guard let file = file(named), let source = links.catalog.media(of: file) else { return nil }
        guard source.facts.kind != .video else {
            reporter.warning(at: named.location, "a video cannot be the logo", remedy: "name an SVG or a PNG")
            return nil
        }
        return Picture(source: source, settings: Self.logoSettings, authorship: nil)
    }

    private func menuLink(_ written: WrittenLook.Link) -> MenuLink? {
        let reference = Reference(
            text: written.address, location: written.location, folder: links.gate.content.tree.root)
        let target = reporter.tolerating { links.reporting(to: $0).target(of: reference, on: Address()) }
        let lastName = WrittenAddress(written.address).path.parts(between: "/").last
        switch target {
        case nil:
            return nil
        case .page(let address, let fragment)?:
            var title = written.title
            if title.original == nil {
                let usual = self.title(at: address, lastName: lastName)
                title = Translatable(
                    original: usual.original, translations: title.translations.filled(from: usual.translations))
            }
            return MenuLink(
                title: title.original, target: .page(address, fragment: fragment), translations: title.translations)
        case .verbatim(let address)?:
            // Any other is a broken link, which has been reported.
            guard WrittenAddress(address).leavesTheSiteAlone else { return nil }
            return MenuLink(written, to: .verbatim(address), named: linkName(of: address))
        case .translatedPage(let address, let fragment, let language)?:
            return MenuLink(written, to: .translatedPage(address, fragment: fragment, language), named: language.name)
        case let file?:
            return MenuLink(written, to: file, named: lastName ?? written.address)
        }
    }

    private func title(at address: Address, lastName: String?) -> Translatable {
        if let page = pages[address] {
            return Translatable(original: page.title, translations: page.translations.title)
        }
        let index = links.browsing.archive.indexes.first { $0.name == address.slugs.first }
        if let tag = index.flatMap({ links.browsing.values(for: $0).first { $0.address == address } }) {
            return Translatable(original: tag.name, translations: tag.translations)
        }
        guard address.slugs.count <= 1 else { return Translatable(original: lastName) }
        return Translatable(original: index?.ownField?.label, translations: index?.ownField?.translations ?? [:])
    }
}
