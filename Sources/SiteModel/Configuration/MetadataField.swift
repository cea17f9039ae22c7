/// What the `metadata` setting can let through from a picture or its XMP sidecar.
enum MetadataField: String, CaseIterable {
    case title, caption, alt, tags, date, camera, credit
    case people, place, position

    /// Without a written list. The others are read only where the site asks for them.
    static let usual: Set<MetadataField> = [.title, .caption, .alt, .tags, .date, .camera, .credit]
}
