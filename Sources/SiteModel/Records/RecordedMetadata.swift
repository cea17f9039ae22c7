import MediaModel

/// All that programs have recorded of one picture, source by source.
struct RecordedMetadata {
    struct Part {
        let source: MetadataSource
        /// From the site folder.
        let file: String
        let metadata: EmbeddedMetadata

        var origin: Origin { Origin(file: file, bytes: nil) }
    }

    private static let texts: [(field: ItemField, text: RecordedText)] =
        ItemField.allCases.compactMap { field in
            if case .text(let text, _) = field.recording { (field, text) } else { nil }
        }

    /// In the order of their sources.
    private(set) var parts: [Part] = []
    private(set) var picture: MediaSource?
    private var date: DateTaken?
    /// Those beside the site's own.
    private var languages: [Language] = []

    init() {}

    init(_ parts: [Part], of picture: MediaSource?, named name: String, now: Int, languages: [Language]) {
        self.languages = languages
        self.parts = parts
        self.picture = picture
        date = DateTaken(among: parts, fileName: name, now: now)
    }

    /// Where it was taken, whatever is published or written instead.
    var position: Position? {
        let positions = parts.compactMap(\.metadata.position)
        return positions.first.map { first in positions.reduce(first) { $0.settled(by: $1) } }
    }

    var place: String? { parts.lazy.compactMap { $0.metadata.texts[.place] }.first?.composed }

    func withoutNames(_ tags: [String]) -> [String] { parts.map(\.metadata).withoutNames(tags) }

    /// What one source says, as far as the setting `metadata` allows. Nil if there is no such source.
    func fields(from source: MetadataSource, allowed: Set<MetadataField>) -> WrittenFields? {
        var fields: WrittenFields?
        for part in parts where part.source == source {
            let said = self.fields(in: part, allowed: allowed)
            fields = fields?.falling(backOn: said) ?? said
        }
        if let date, date.source == source, allowed.contains(.date) {
            fields?.set(.date, to: .ready(.date(date.date)), from: date.origin)
        }
        return fields
    }

    private func fields(in part: Part, allowed: Set<MetadataField>) -> WrittenFields {
        let (metadata, origin) = (part.metadata, part.origin)
        var fields = WrittenFields()
        func take(_ value: WrittenValue, as field: ItemField, translations: Translations<WrittenValue> = [:]) {
            guard field.recording.map({ allowed.contains($0.permission) }) ?? true else { return }
            fields.set(field, to: value, from: origin, translations: translations)
        }
        for (field, text) in metadata.texts.isEmpty ? [] : Self.texts {
            guard let words = metadata.texts[text] else { continue }
            var translations: Translations<WrittenValue> = [:]
            for language in languages {
                translations[language] = metadata.texts(in: language.code)[text].map(text.value)
            }
            take(text.value(of: words), as: field, translations: translations)
        }
        if !metadata.tags.isEmpty { take(.tagNames(metadata.tags.map(\.composed.onOneLine)), as: .tags) }
        if !metadata.people.isEmpty { take(.tagNames(metadata.people.map(\.composed.onOneLine)), as: .people) }
        if let position = metadata.position { take(.exactPosition(position), as: .position) }
        if let faces = metadata.faces, let picture { take(.ready(.focus(picture.facts.focus(on: faces))), as: .focus) }
        if let stars = metadata.rating {
            take(.ready(.integer(stars)), as: .stars)
            // The setting has no word for stars, so a list that leaves anything out leaves them out too.
            if allowed.isSuperset(of: MetadataField.usual) { take(.ready(.integer(stars)), as: .rating) }
        }
        return fields
    }
}

extension RecordedText {
    /// Text from inside a picture is never Markdown.
    fileprivate func value(of words: String) -> WrittenValue {
        .ready(form == .paragraph ? .prose(RichText(plain: words.composed)) : .text(words.composed))
    }
}

extension MediaFacts {
    /// Faces are marked on the picture as it is stored. Some editors mark the upright one, and give its size.
    fileprivate func focus(on faces: EmbeddedMetadata.Faces) -> Focus {
        let isMarkedUpright =
            orientation.swapsAxes && size.aspect != 1 && faces.aspect.map { ($0 > 1) == (size.aspect > 1) } == true
        let point = isMarkedUpright ? faces.centre : orientation.turn(faces.centre)
        return Focus(x: min(max(point.x, 0), 1), y: min(max(point.y, 0), 1))
    }
}
