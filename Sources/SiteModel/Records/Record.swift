/// One picture or tile of text, however many public albums list it or hold a copy.
package struct Record: Sendable {
    /// As the pages for the whole site show it, with all that any of its placements says. It leads to one of them.
    package let item: Item
    /// Empty for a picture that is an item only once.
    private let shared: [Item]

    /// Its item in each public album, in the order of the albums, less whatever is blanked on any copy.
    package var placements: [Item] { shared.isEmpty ? [item] : shared }

    var isShared: Bool { !shared.isEmpty }

    init(_ item: Item) {
        self.item = item
        shared = []
    }

    /// `ownFields` are those of the site, in their order.
    init(of picture: SharedPicture, placements: [Item], ownFields: [OwnField]) {
        shared = placements.map { $0.without(picture.blanks) }
        // An album that only repeats what the file's own manifest says comes after that one.
        let candidates = shared.filter { !$0.repeatsHomeManifest } + shared.filter(\.repeatsHomeManifest)
        let lead = candidates.first(where: \.hasWords) ?? candidates.first(where: \.isDescribed) ?? shared[0]
        item = shared.count == 1 ? lead : lead.restated(Self.fields(of: lead, among: shared, ownFields: ownFields))
    }

    private init(item: Item, shared: [Item]) {
        self.item = item
        self.shared = shared
    }

    func map(_ transform: (Item) -> Item) -> Record { Record(item: transform(item), shared: shared.map(transform)) }

    /// The same picture with the same words, as an item of another of its albums.
    func item(at placement: Item) -> Item {
        guard placement.path != item.path else { return item }
        var fields = placement.fields.filter { !$0.field.follows.contains(.copy) }
        fields.fold(in: item.fields.filter { $0.field.follows.contains(.copy) }) { _, _ in }
        return placement.restated(fields)
    }

    /// The sources keep their order across the copies, so a date that is written for one wins over another's own.
    private static func fields(of lead: Item, among placements: [Item], ownFields: [OwnField]) -> ItemFields {
        let ordered = [lead] + placements.filter { $0 !== lead }
        var fields = lead.fields.filter { !$0.field.follows.contains(.copy) }
        for source in MetadataSource.allCases + [nil] {
            for placement in ordered {
                let said = placement.fields.filter { $0.source == source && $0.field.follows.contains(.copy) }
                fields.fold(in: said) { first, later in first.value.join(later, ownFields: ownFields) }
            }
        }
        // The lead's own caption may be the title of another copy.
        if case .prose(let caption) = fields[.caption], caption.plain == fields[.title]?.text { fields[.caption] = nil }
        return fields
    }
}

extension FieldValue {
    /// Lists are joined, and a picture has as many stars as its best copy. Any other value stands.
    fileprivate mutating func join(_ later: ItemFields.Statement, ownFields: [OwnField]) {
        switch (self, later.value) {
        case (.tags(let first), .tags(let second)):
            self = .tags(first.joined(with: second))
        case (.integer(let first), .integer(let second)):
            self = .integer(max(first, second))
        case (.own(let first), .own(let second)):
            self = .own(
                ownFields.compactMap { field in
                    let other = second.first { $0.field == field }
                    guard var own = first.first(where: { $0.field == field }) else { return other }
                    if field.isList { own.values = own.values.joined(with: other?.values ?? []) }
                    return own
                })
        default: break
        }
    }
}

extension [Tag] {
    fileprivate func joined(with others: [Tag]) -> [Tag] {
        let known = Set(map { TagTable.key(of: $0.name) })
        return self + others.filter { !known.contains(TagTable.key(of: $0.name)) }
    }
}

extension Item {
    fileprivate var hasWords: Bool { title != nil || caption != nil || alt != nil }

    fileprivate var isDescribed: Bool {
        fields.statements.contains { $0.field.describesPicture && $0.source?.isWrittenForItem == true }
    }

    fileprivate var repeatsHomeManifest: Bool { fields.statements.contains { $0.source == .homeManifest } }

    fileprivate func without(_ blanks: WrittenFields) -> Item {
        guard !blanks.statements.isEmpty else { return self }
        return restated(
            fields.compactMap { statement in
                guard case .own(let values) = statement.value else {
                    // "n.d." is itself the blank.
                    let saysNoDate = statement.field == .date && statement.value.text != nil
                    return blanks.blanks(statement.field) && !saysNoDate ? nil : statement.value
                }
                let kept = values.filter { !blanks.blanks($0.field) }
                return kept.isEmpty ? nil : .own(kept)
            })
    }
}

extension WrittenFields {
    /// These two are asked of a set of blanks.
    func blanks(_ field: ItemField) -> Bool { field.follows.contains(.copy) && self[field]?.isBlank == true }

    func blanks(_ field: OwnField) -> Bool { self[.fields]?.ownTexts.contains { $0.name == field.name } == true }
}
