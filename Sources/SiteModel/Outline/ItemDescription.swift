import MediaModel

/// What one source says of an item: an entry of a manifest, a sidecar, or Hugo's `resources`. Text that is
/// written as `""` is empty, not nil, and so blanks what other sources say.
final class ItemDescription {
    var id: String?
    var title: String?
    var alt: String?
    var caption: Reference?
    var section: String?
    var tags: [String]?
    var date: CalendarDate?
    var credit: String?
    var link: Reference?
    var focus: Focus?
    var downloads: [Reference]?
    var row: Int?
    var span: Int?
    var isSelected: Bool?
    var weight: Double?
    var hiding: Hiding?

    init() {}

    init(_ fields: Fields, in folder: ContentFolder, includesDrafts: Bool) {
        for field in fields.all where !field.node.isNull {
            switch ItemKey(rawValue: field.name) {
            case .id: id = field.text?.onOneLine
            case .title: title = field.text ?? ""
            case .alt: alt = field.text ?? ""
            case .caption: caption = Reference(text: field.text ?? "", location: field.location, folder: folder)
            case .section: section = field.text?.onOneLine
            case .tags: tags = field.tags
            case .date: date = field.date
            case .credit: credit = field.text ?? ""
            case .link: link = field.reference(from: folder)
            case .focus: focus = field.focus
            case .downloads: downloads = field.fileNames(in: folder).compactMap { $0.reference(from: folder) }
            case .row: row = field.integer(in: 0...1_000_000)
            case .span: span = field.integer(in: 1...Limit.tracks)
            case .selected: isSelected = field.flag
            case .hidden: if field.flag == true { hiding = .hidden(by: field.location) }
            case .draft: if field.flag == true, !includesDrafts { hiding = hiding ?? .draft(by: field.location) }
            case nil: break
            }
        }
    }

    /// Field by field, this description's own, or else the other's.
    func falling(backOn other: ItemDescription?) -> ItemDescription {
        guard let other else { return self }
        let merged = ItemDescription()
        merged.id = id ?? other.id
        merged.title = title ?? other.title
        merged.alt = alt ?? other.alt
        merged.caption = caption ?? other.caption
        merged.section = section ?? other.section
        merged.tags = tags ?? other.tags
        merged.date = date ?? other.date
        merged.credit = credit ?? other.credit
        merged.link = link ?? other.link
        merged.focus = focus ?? other.focus
        merged.downloads = downloads ?? other.downloads
        merged.row = row ?? other.row
        merged.span = span ?? other.span
        merged.isSelected = isSelected ?? other.isSelected
        merged.weight = weight ?? other.weight
        return merged
    }
}

extension Field {
    fileprivate var focus: Focus? {
        var parts = node.list?.map { $0.text ?? "" } ?? []
        if let text = node.text {
            // Where a semicolon or a space parts the two numbers, a comma within one is a decimal comma.
            let spaced = text.parts(between: "[]; |").map { $0.hasSuffix(",") ? String($0.dropLast()) : $0 }.filter {
                !$0.isEmpty
            }
            parts =
                spaced.count == 2
                ? spaced.map { $0.replacingOccurrences(of: ",", with: ".") } : text.parts(between: "[], ")
        }
        let shares = parts.map { $0.hasSuffix("%") ? decimal($0.dropLast()).map { $0 / 100 } : decimal($0) }
        guard shares.count == 2, let x = shares[0], let y = shares[1], (0...1).contains(x), (0...1).contains(y) else {
            return reject(expecting: "two numbers from 0 to 1, from the left and from the top: [0.3, 0.5]")
        }
        return Focus(x: x, y: y)
    }

    /// A list, or names between separators, unless the whole text names a file.
    fileprivate func fileNames(in folder: ContentFolder) -> [Field] {
        if let text = node.text, case .file = folder.lookUp(text.trimmed) { [self] } else { separated }
    }
}
