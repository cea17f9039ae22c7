import GridLayout
import MediaModel

/// A value as a form shows it, with where it comes from.
package struct ViewedValue: Encodable, Sendable {
    enum Source: String, Encodable {
        /// It is written for this very item, page or site.
        case own
        case inherited
        /// It is inside the picture.
        case photo
    }

    let value: Param
    let source: Source
    /// From the site folder.
    let file: String?
}

extension ViewedValue.Source {
    init(_ source: MetadataSource?) {
        switch source {
        case nil, .file, .original: self = .photo
        case .albumDate, .allItems, .albumRights, .suggestions, .gazetteer: self = .inherited
        default: self = .own
        }
    }
}

extension Param: Encodable {
    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .text(let text): try container.encode(text)
        case .flag(let flag): try container.encode(flag)
        case .list(let list): try container.encode(list)
        case .map(let map): try container.encode(map)
        }
    }
}

extension WrittenValue {
    /// What its owner would type. Nil for what no form shows.
    var typed: Param? {
        switch self {
        case .ready(let value): value.typed
        case .tagNames(let names): .list(names.map(Param.text))
        case .markdown(let written), .link(let written), .fileOrFiles(let written): .text(written.text.trimmed)
        case .files(let names): .list(names.map { .text($0.text) })
        case .exactPosition(let position): .text("\(position.latitude), \(position.longitude)")
        case .blank, .own, .missing, .phrases: nil
        }
    }
}

extension FieldValue {
    var typed: Param? {
        switch self {
        case .text(let text): .text(text)
        case .prose(let text): .text(text.plain)
        case .integer(let number): .text(String(number))
        case .number(let number): .text(String(number))
        case .flag(let flag): .flag(flag)
        case .span(let span): .text(span.name)
        case .focus(let focus): .list([.text(String(focus.x)), .text(String(focus.y))])
        case .tags(let tags): .list(tags.map { .text($0.name) })
        case .tag(let tag): .text(tag.name)
        case .date(let date): .text(date.typed)
        case .position(let position): .text("\(position.latitude), \(position.longitude)")
        case .own, .files, .params, .link: nil
        }
    }
}

extension CalendarDate {
    fileprivate var typed: String {
        if let inexact { return inexact.text }
        guard let second = secondOfDay else { return isoDay }
        let clock = [second / 3600, second / 60 % 60, second % 60].map { String(100 + $0).dropFirst() }
        return isoDay + " " + clock.joined(separator: ":")
    }
}
