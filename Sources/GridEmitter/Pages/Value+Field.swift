import Mustache
import SiteModel

extension Value {
    /// A field of an item, as templates read it.
    init(_ value: FieldValue, words: Words, links: Links) {
        switch value {
        case .text(let text): self = .text(text)
        case .prose(let text): self = .text(text.html(links))
        case .integer(let integer): self = Value(integer)
        case .span(let span): self = Value(span.name)
        case .number(let number): self = .text(decimal(number, places: 6))
        case .flag(let flag): self = .flag(flag)
        case .focus(let focus): self = Value([focus.x, focus.y].map { decimal($0, places: 6) })
        case .params(let params): self = Value(.map(params))
        case .date(let date): self = .text(words.date(date))
        case .link(let target): self = .text(links.target(target))
        case .tags(let tags): self = .list(tags.map { Value($0, links: links) })
        case .tag(let tag): self = .text(tag.name)
        case .own(let fields): self = .list(fields.map { Value($0, words: words, links: links) })
        case .position(let position): self = .text(links.map(showing: position))
        case .files(let files): self = .list(files.map { Value($0, links: links) })
        }
    }

    init(_ param: Param) {
        switch param {
        case .text(let text): self = .text(text)
        case .flag(let flag): self = .flag(flag)
        case .list(let list): self = .list(list.map(Value.init))
        case .map(let map): self = .object(map.mapValues(Value.init))
        }
    }

    init(_ link: PageLink, links: Links) {
        self = ["title": Value(link.title), "title_lang": Value(link.language), "url": Value(links.page(link.address))]
    }

    /// The attributes of an element whose text is not translated.
    init(_ language: Language?) {
        self = Value(language?.attributes)
    }

    private init(_ own: OwnValue, words: Words, links: Links) {
        self = [
            "name": Value(own.field.name),
            "label": Value(own.field.label),
            "label_lang": Value(own.field.language),
            "value": Value(own.values.joined(words)),
            "value_lang": Value(own.values.language),
            "values": .list(own.values.map { Value($0, links: links) }),
        ]
    }

    /// One that has no page has no `url`.
    init(_ tag: Tag, links: Links) {
        self = [
            "name": Value(tag.name), "name_lang": Value(tag.language), "url": Value(tag.address.map { links.page($0) }),
        ]
    }

    private init(_ file: Attachment, links: Links) {
        let url = links.file(file.publishedPath)
        self = ["name": Value(file.fileName), "url": Value(url), "bytes": Value(file.facts.byteCount)]
    }
}

extension [Tag] {
    /// Nil unless none of them is translated.
    var language: Language? { allSatisfy { $0.language != nil } ? first?.language : nil }

    /// Their names as one text. A comma would not part "Hartley, John" from the next.
    func joined(_ words: Words) -> String {
        map(\.name).joined(separator: contains { $0.name.contains(",") } ? "; " : words.text("label_separator"))
    }
}
