import MediaModel

/// What the `metadata` setting can let through from a picture or its XMP sidecar.
enum MetadataField: String, CaseIterable {
    case title, caption, alt, tags, date, camera, credit
    case people, place, position

    /// Without a written list. The others are read only where the site asks for them.
    static let usual: Set<MetadataField> = [.title, .caption, .alt, .tags, .date, .camera, .credit]
}

extension WrittenFields {
    /// What a file says of itself, as far as the `metadata` setting allows.
    init(_ metadata: EmbeddedMetadata, allowed: Set<MetadataField>) {
        self.init()
        func take(_ text: String?, as field: ItemField) {
            if let text { self[field] = .ready(.text(text)) }
        }
        for permission in allowed {
            switch permission {
            case .title: take(metadata.title, as: .title)
            case .alt: take(metadata.alt, as: .alt)
            case .credit: take(metadata.credit, as: .credit)
            case .place: take(metadata.place?.composed.onOneLine, as: .place)
            case .position: self[.position] = metadata.position.map { .exactPosition($0) }
            case .people:
                if !metadata.people.isEmpty { self[.people] = .tagNames(metadata.people.map(\.composed.onOneLine)) }
            case .camera:
                take(metadata.camera, as: .camera)
                take(metadata.exposure, as: .exposure)
            case .caption:
                self[.caption] = metadata.caption.map { .ready(.prose(RichText(plain: $0))) }
            case .date:
                self[.date] = metadata.date.map { .ready(.date($0)) }
            case .tags:
                let tags = allowed.contains(.people) ? metadata.tags : metadata.tagsWithoutNames
                if !tags.isEmpty { self[.tags] = .tagNames(tags.map(\.composed.onOneLine)) }
            }
        }
        // The list has no word for stars, so a list that leaves anything out leaves them out too.
        if let rating = metadata.rating, allowed.isSuperset(of: MetadataField.usual) {
            self[.rating] = .ready(.integer(rating))
        }
    }
}
