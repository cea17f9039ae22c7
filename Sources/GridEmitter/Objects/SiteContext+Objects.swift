import SiteModel

/// An object has one IIIF manifest for all languages. `sites` has the site's own first.
func iiifManifests(ofObjectsIn sites: [SiteContext]) -> [Document] {
    guard let links = sites[0].absoluteLinks else { return [] }
    let shared = Fingerprint(sites.map(\.fingerprint))
    return sites[0].plan.chapters.indices.flatMap { index -> [Document] in
        let plans = sites.map { $0.plan.chapters[index] }
        let chapter = plans[0].chapter
        guard chapter.hasItemPages, chapter.sections.contains(where: { $0.items.contains { $0.views.count > 1 } })
        else { return [] }
        let versions = zip(plans, sites).map { IIIFManifest.Version(chapter: $0.chapter, words: $1.words) }
        let manifest = IIIFManifest(versions: versions, links: links)
        let pages = plans.map(\.itemPages)
        return pages[0].enumerated().compactMap { number, page in
            guard let path = sites[0].manifestPath(of: page, in: chapter) else { return nil }
            let (objects, address) = (pages.map { $0[number].item }, page.address)
            let inputs = Fingerprint(shared, objects.map(\.fingerprint))
            return Document(path: path, audience: chapter.audience, fingerprint: inputs) {
                manifest.bytes(of: objects, at: address, path: path)
            }
        }
    }
}

extension SiteContext {
    /// What lies beside an object's page: the script with its views, and their subtitles.
    func objectDocuments(of page: ItemPage, in chapter: Chapter) -> [Document] {
        let object = page.item
        guard let viewsPath = object.viewsPath else { return [] }
        let inputs = Fingerprint(fingerprint, object.fingerprint)
        func document(_ path: String, render: @escaping @Sendable () -> [UInt8]) -> Document {
            Document(path: path, audience: chapter.audience, fingerprint: inputs, render: render)
        }
        var documents = [document(viewsPath) { self.viewsScript(of: object, label: page.tile.label) }]
        // Behind a lock, no page is read without script.
        if chapter.audience.lock == nil, object.views.contains(where: { $0.asset.subtitles != nil }) {
            for view in object.shownViews(label: "", words: words) {
                guard let subtitles = view.asset.subtitles else { continue }
                documents.append(document(page.address.folder + view.subtitlesName) { Array(subtitles.webVTT.utf8) })
            }
        }
        return documents
    }

    /// No other viewer has the password of a lock.
    func manifestPath(of page: ItemPage, in chapter: Chapter) -> String? {
        guard settings.baseURL != nil, chapter.audience.lock == nil, page.item.views.count > 1,
            page.item.views.contains(where: \.isCanvas)
        else { return nil }
        return page.address.folder + "iiif.json"
    }

    /// It is a script because from disk a page can load nothing else.
    private func viewsScript(of object: Item, label: String) -> [UInt8] {
        let links = Links(settings: settings)
        var json = JSONWriter()
        json.objects(object.shownViews(label: label, words: words)) { json, shown in
            let (view, asset) = (shown.view, shown.asset)
            json.field("id", shown.name)
            json.field("label", shown.label)
            json.field("kind", asset.kind.rawValue)
            json.fields(of: view.item, showing: view.staged, large: view.staged?.large, words: words, links: links)
            if let played = view.played { json.field(asset.kind.rawValue, links.file(played)) }
            json.field("tile", object.views.count > 1 ? view.thumbnail.map { links.file($0.rendition) } : nil)
            json.field("web", asset.webAddress)
            json.field("transcript", asset.transcript?.html(links))
            json.field("cues", each: asset.subtitles?.cues ?? []) { json, cue in
                json.write(cue.start)
                json.write(cue.end)
                json.write(cue.text)
            }
        }
        return json.script(setting: "views")
    }
}

extension ItemView {
    /// Whether a IIIF viewer can show it.
    var isCanvas: Bool { [.picture, .page, .video].contains(asset.kind) }
}

extension Item {
    /// What stands for it in its album's manifest: itself, or its first view that a IIIF viewer can show.
    var firstCanvas: Item? {
        guard views.isEmpty else { return views.first(where: \.isCanvas)?.item }
        return picture == nil ? nil : self
    }
}
