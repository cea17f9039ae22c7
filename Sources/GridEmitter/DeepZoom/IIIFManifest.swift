import MediaModel
import SiteModel

/// An album or an object in the IIIF Presentation API 3: a canvas for each picture, page or video.
struct IIIFManifest: Sendable {
    /// The album in one language.
    struct Version: Sendable {
        let chapter: Chapter
        let words: Words

        fileprivate var pictures: [Item] { chapter.sections.flatMap(\.items).filter { $0.firstCanvas != nil } }
    }

    /// The site's own language comes first.
    let versions: [Version]
    /// Absolute.
    let links: Links

    private var chapter: Chapter { versions[0].chapter }

    var bytes: [UInt8] {
        let descriptions = versions.map(\.description)
        let pictures = versions.map(\.pictures)
        var json = JSONWriter()
        json.object { json in
            json.field("@context", "http://iiif.io/api/presentation/3/context.json")
            json.field("id", links.file(chapter.manifestPath))
            json.field("type", "Manifest")
            descriptions.write(to: &json)
            write(homepage: chapter.address, titled: descriptions, to: &json)
            json.field("items") { json in
                json.objects(pictures[0].indices) { json, index in
                    let described = zip(versions, pictures).map { $0.description(of: $1[index]) }
                    let item = pictures[0][index]
                    // Notes that others make point at this name, so it does not depend on the item's place in the album.
                    let name = chapter.isAway(item) ? item.path : "/" + item.id
                    let id = links.file(chapter.address.folder + "page/canvas" + name)
                    write(canvas: id, showing: item.firstCanvas ?? item, at: item.address, as: described, to: &json)
                }
            }
        }
        return json.bytes
    }

    /// Of one object of the album, which is given in each language.
    func bytes(of objects: [Item], at address: Address, path: String) -> [UInt8] {
        let descriptions = zip(versions, objects).map { $0.description(ofObject: $1) }
        let views = zip(versions, objects).map { $1.shownViews(label: "", words: $0.words).filter(\.view.isCanvas) }
        var json = JSONWriter()
        json.object { json in
            json.field("@context", "http://iiif.io/api/presentation/3/context.json")
            json.field("id", links.file(path))
            json.field("type", "Manifest")
            descriptions.write(to: &json)
            write(homepage: address, titled: descriptions, to: &json)
            json.field("items") { json in
                json.objects(views[0].indices) { json, index in
                    let described = zip(versions, views).map { $0.description(of: $1[index]) }
                    let id = links.file(address.folder + "canvas/\(views[0][index].number)")
                    write(canvas: id, showing: views[0][index].item, at: nil, as: described, to: &json)
                }
            }
        }
        return json.bytes
    }

    private func write(
        canvas id: String, showing item: Item, at address: Address?, as descriptions: [IIIFDescription],
        to json: inout JSONWriter
    ) {
        guard let picture = item.picture else { return }
        let resources = IIIFResources(of: item, picture: picture, links: links)
        json.field("id", id)
        json.field("type", "Canvas")
        descriptions.write(to: &json)
        if let address { write(homepage: address, titled: descriptions, to: &json) }
        json.fields(of: picture.facts.size)
        resources.body.writeDuration(to: &json)
        json.field("thumbnail") { $0.objects([resources.thumbnail]) { $1.write(to: &$0) } }
        json.field("items", holdingOne: "AnnotationPage", id: id + "/page") { json in
            json.field("items", holdingOne: "Annotation", id: id + "/painting") { json in
                json.field("motivation", "painting")
                json.field("target", id)
                json.field("body") { $0.object(resources.body.write) }
            }
        }
    }

    private func write(homepage address: Address, titled descriptions: [IIIFDescription], to json: inout JSONWriter) {
        json.field("homepage", holdingOne: "Text", id: links.page(address)) { json in
            descriptions.writeLabel(to: &json)
            json.field("format", "text/html")
        }
    }
}

extension IIIFManifest.Version {
    private typealias Texts = IIIFDescription.Texts

    fileprivate var description: IIIFDescription {
        let info = chapter.info
        return IIIFDescription(
            words: words, label: Texts(chapter.title, language: chapter.titleLanguage),
            summary: Texts(info?.summaryText, language: info?.summaryLanguage),
            rows: [(Texts(words.text("date")), Texts(info?.date.map(words.date)))],
            copyright: Texts(common(info?.rights.copyright, as: .copyright)),
            license: common(info?.rights.license, as: .license))
    }

    fileprivate func description(of item: Item) -> IIIFDescription {
        let label = item.title ?? item.label(isAway: chapter.isAway(item), words: words)
        let labelLanguage = item.title == nil ? item.labelLanguage(ifNamed: nil) : item.language(of: .title)
        return description(of: item, label: Texts(label, language: labelLanguage), terms: item.firstCanvas)
    }

    /// It has terms only if all its views share them.
    fileprivate func description(ofObject object: Item) -> IIIFDescription {
        let sharesTerms = object.views.allSatisfy { view in
            [ItemField.copyright, .license].allSatisfy { view.item.fields[$0]?.text == object.fields[$0]?.text }
        }
        let label = Texts(object.pageTitle(words: words), language: object.titleLanguage(ifNamed: nil))
        return description(of: object, label: label, terms: sharesTerms ? object : nil)
    }

    fileprivate func description(of view: ShownView) -> IIIFDescription {
        let item = view.item
        let hasTitle = item.title != nil && view.asset.kind != .page
        let label = hasTitle ? Texts(item.title, language: item.language(of: .title)) : Texts(view.position)
        return description(of: item, label: label, terms: item)
    }

    private func description(of item: Item, label: Texts, terms: Item?) -> IIIFDescription {
        func text(_ field: ItemField, of item: Item?) -> Texts {
            Texts(item?.fields[field]?.text, language: item?.language(of: field))
        }
        func row(_ word: String, _ values: Texts) -> IIIFDescription.Row { (Texts(words.text(word)), values) }
        let own = item.ownValues.map { (Texts($0.field.label, language: $0.field.language), Texts($0.values)) }
        let builtIn = [
            row("people", Texts(item.people)), row("place", Texts(item.values(for: .places))),
            row("tags", Texts(item.tags)), row("credit", text(.credit, of: item)),
        ]
        return IIIFDescription(
            words: words, label: label,
            summary: Texts(item.caption?.plain, language: item.language(of: .caption)),
            rows: [row("date", Texts(item.dateText(words: words)))] + own + builtIn,
            copyright: text(.copyright, of: terms),
            license: terms?.fields[.license]?.text)
    }

    /// Viewers show a manifest's terms beside every canvas, so it has the album's only if no picture has others.
    private func common(_ terms: String?, as field: ItemField) -> String? {
        pictures.allSatisfy { $0.firstCanvas?.fields[field]?.text == terms } ? terms : nil
    }
}

extension JSONWriter {
    /// A list of one resource of this type.
    mutating func field(_ name: String, holdingOne type: String, id: String, more: (inout JSONWriter) -> Void) {
        field(name) { json in
            json.objects([id]) { json, id in
                json.field("id", id)
                json.field("type", type)
                more(&json)
            }
        }
    }
}
