import MediaModel

/// What the `metadata` setting can let through from a picture or its XMP sidecar.
enum MetadataField: String, CaseIterable {
    case title, caption, alt, tags, date, camera, credit
}

extension EmbeddedMetadata {
    func limited(to fields: Set<MetadataField>) -> EmbeddedMetadata {
        var kept = EmbeddedMetadata()
        for field in fields {
            switch field {
            case .title: kept.title = title
            case .caption: kept.caption = caption
            case .alt: kept.alt = alt
            case .tags: kept.tags = tags
            case .date: kept.date = date
            case .camera: (kept.camera, kept.exposure) = (camera, exposure)
            case .credit: kept.credit = credit
            }
        }
        return kept
    }
}
