/// Finishes what albums and prose pages have in common.
struct PageMaker: Sendable {
    let links: LinkResolver
    let configuration: Configuration

    /// Without its cover and its hero.
    func info(of page: PageOutline, in album: FolderFacts) -> PageInfo {
        let facts = page.facts
        let exportedText = configuration.metadata.contains(.caption) ? page.exported?.description : nil
        let isHome = page.address == Address()
        let usualText = isHome ? configuration.settings.description : exportedText
        var info = PageInfo(
            address: page.address, location: facts.location,
            title: isHome ? facts.title ?? configuration.settings.title : page.title,
            description: facts.description ?? usualText, date: facts.date, audience: page.audience)
        info.body =
            page.story == nil ? facts.body.flatMap { links.richText($0, on: page.address) } : page.story?.opening
        info.translations = translations(of: page, info: info)
        info.isNoindex = facts.isNoindex
        info.params = facts.params
        info.rights = album.album.settings.rights
        info.aliases = aliases(facts.aliases, of: page)
        return info
    }

    private func translations(of page: PageOutline, info: PageInfo) -> PageInfo.Texts {
        var texts = page.facts.texts
        let site = configuration.settings
        if page.address == Address() {
            if info.title == site.title { texts.title.fill(from: site.translations.title) }
            if info.description == site.description { texts.description.fill(from: site.translations.description) }
        }
        for translation in page.facts.translations {
            let language = translation.language
            texts.aliases[language] = aliases(translation.aliases(besides: page.facts.slug?.text), of: page)
            guard let body = translation.matter.body else { continue }
            if page.facts.body == nil {
                links.reporter.add(.noOriginal(of: "text", at: body.location, in: site.language))
            } else {
                texts.body[language] =
                    page.story?.translatedOpenings[language] ?? links.richText(body, on: page.address)
            }
        }
        return texts
    }

    private func aliases(_ written: [WrittenAlias], of page: PageOutline) -> [PageAlias] {
        let settings = configuration.settings
        if let first = written.first, !settings.locks.isPublic(page.address) {
            links.reporter.warning(
                at: first.location, "an alias would give away the address of this locked page, so it is left out",
                remedy: "remove it")
            return []
        }
        return written.compactMap {
            PageAlias($0, of: page.address, baseURL: settings.baseURL, reporter: links.reporter)
        }
    }

    /// `isUsual` says whether the page has one without asking. Only a page that asked is told why it has none.
    func hero(of page: PageFacts, cover: Cover?, isUsual: Bool) -> Hero? {
        guard page.hasHero ?? isUsual else { return nil }
        let hero = cover.flatMap { Hero($0, preset: configuration.look.preset) }
        if hero == nil, page.hasHero == true {
            links.reporter.note(
                at: page.location, Hero.shortfall(of: cover),
                remedy: "name a photo of at least 1400 × 900 pixels as its cover")
        }
        return hero
    }
}
