import MediaModel
import SiteModel

extension JSONWriter {
    /// What the script knows of an item: the `Item` of scripts/page/gallery.js. The links are from the
    /// site's root. Away from its album, an item goes by its path and names that album.
    mutating func fields(of tile: TilePlan, isAway: Bool, words: Words, links: Links) {
        guard let item = tile.item else { return }
        field("id", isAway ? item.path : item.id)
        field("label", tile.label)
        field("kind", item.kindOnStage)
        fields(of: item, showing: item.picture, large: tile.large, words: words, links: links)
        if item.countedKind == .video, let large = tile.large, item.views.isEmpty {
            field("video", links.file(large.file))
        }
        if let path = item.viewsPath {
            field("views") { json in
                json.array { json in
                    json.write(item.views.count)
                    json.write(links.document(path))
                }
            }
        }
        field("web", item.isBareRecord ? item.views[0].asset.webAddress : nil)
        field("map", item.position.map(links.map))
        field("url", item.address.map { links.page($0) })
        if let own = links.originalLanguage {
            let label = item.labelLanguage(ifNamed: own) == nil ? [] : [tile.label]
            field(untranslated: (label + item.withViews.flatMap(\.untranslatedTexts)).distinct)
        }
        // Such a page has more than the viewer shows.
        if !item.views.isEmpty || links.hasCitations { field("about", item.address.map { links.page($0) }) }
        guard isAway else { return }
        field("album") { $0.write(row: [item.place.albumTitle, links.page(item.place.album)]) }
    }

    /// What an item has in common with a view of an object.
    mutating func fields(of item: Item, showing picture: Picture?, large: LargePicture?, words: Words, links: Links) {
        let told = item.fields.statements.filter { $0.field.reach == .everyone }
        // What it is called comes before its picture, and its details after.
        let names = told.prefix { $0.field.rawValue < ItemField.date.rawValue }
        for said in names { field(said.field.name) { $0.write(said.value, words: words, links: links) } }
        field("text", item.text)
        if let source = picture?.source, let large {
            fields(of: source.facts, large: large, focus: item.focus, links: links)
            field("pyramid", item.pyramid.map { links.file($0) })
        }
        for said in told.dropFirst(names.count) {
            field(said.field.name) { $0.write(said.value, words: words, links: links) }
        }
        if let file = item.offeredFile {
            field("download") { $0.write(row: [item.name(of: file), links.file(file.path)]) }
        }
    }

    /// The texts that scripts mark as being in the site's own language, wherever they show them.
    mutating func field(untranslated texts: [String]) {
        if !texts.isEmpty { field("untranslated") { $0.write(row: texts) } }
    }

    private mutating func fields(of facts: MediaFacts, large: LargePicture, focus: Focus, links: Links) {
        field("size") { $0.write(row: [facts.size.width, facts.size.height]) }
        // An animation is shown moving, at the size of its largest poster.
        let isAnimation = facts.kind == .animation
        field("sources", each: isAnimation ? large.stills.suffix(1) : large.stills) { json, still in
            json.write(still.size.width)
            json.write(links.file(isAnimation ? large.file : still.rendition))
        }
        if !focus.isCentre { field("focus") { $0.write(row: [Int(focus.x * 100), Int(focus.y * 100)]) } }
        field("vector", large.file.recipe == .vector)
        field("transparent", facts.hasTransparency)
    }

    private mutating func write(_ tags: [Tag], links: Links) {
        rows(tags) { json, tag in
            json.write(tag.name)
            if let address = tag.address { json.write(links.page(address)) }
        }
    }

    /// A field's value, as scripts read it.
    private mutating func write(_ value: FieldValue, words: Words, links: Links) {
        switch value {
        case .text(let text): write(text)
        case .prose(let text): write(text.html(links))
        case .integer(let integer): write(integer)
        case .number(let number): write(json: Array(decimal(number, places: 6).utf8))
        case .flag(let flag): write(json: Array(String(flag).utf8))
        case .focus(let focus): write(row: [Int(focus.x * 100), Int(focus.y * 100)])
        case .span(let span): write(span.name)
        case .params(let params): write(.map(params))
        case .date(let date): write(words.date(date))
        case .link(let target): write(links.target(target))
        case .tags(let tags): write(tags, links: links)
        case .tag(let tag): write([tag], links: links)
        case .position(let position): write(links.map(showing: position))
        case .own(let fields):
            rows(fields) { json, own in
                json.write(own.field.label)
                json.write(own.values, links: links)
            }
        case .files(let files):
            rows(files) { json, file in
                json.write(file.fileName)
                json.write(links.file(file.publishedPath))
                json.write(file.facts.byteCount)
            }
        }
    }
}

extension Item {
    /// Which presenter shows it; nil for that of pictures. An object shows its tile's content until its views have come.
    fileprivate var kindOnStage: String? {
        if !views.isEmpty { return picture == nil ? "record" : nil }
        if text != nil { return "text" }
        return source?.facts.kind == .video ? "video" : nil
    }

    /// A caption says so in its own markup.
    fileprivate var untranslatedTexts: [String] {
        var texts = [ItemField.title, .tileText].filter { language(of: $0) != nil }.compactMap { fields[$0]?.text }
        let values = tags + people + values(for: .places) + ownValues.flatMap(\.values)
        texts += values.filter { $0.language != nil }.map(\.name)
        texts += ownValues.map(\.field).filter { $0.language != nil }.map(\.label)
        if place.albumLanguage != nil { texts.append(place.albumTitle) }
        return texts
    }
}
