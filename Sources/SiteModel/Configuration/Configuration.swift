/// All that `gridsite.yaml` says: the settings that outlast the load, and those that steer it.
struct Configuration: Sendable {
    static let fileNames = ["gridsite.yaml", "gridsite.yml"]

    var settings: Settings
    var inherited: InheritedSettings
    var metadata = Set(MetadataField.allCases)
    var allowsRawHTML = false
    var ignoreRules: [IgnoreRule] = []
    var followsLinksOutside = false

    init(_ fields: Fields, folderName: String) {
        func field(_ key: SettingKey) -> Field? { fields[key] }
        let breakpoints = field(.breakpoints)?.breakpoints ?? Breakpoint.defaults
        let maxWidth = field(.maxWidth)?.length(in: 200...16_384) ?? 1920
        inherited = InheritedSettings(breakpoints: breakpoints, maxWidth: maxWidth).merging(fields)

        settings = Settings(title: field(.title)?.text ?? folderName.composed, layout: inherited.layout.layout)
        settings.description = field(.description)?.text
        settings.author = field(.author)?.text
        settings.language = field(.language)?.language ?? settings.language
        settings.pageSize = inherited.pageSize
        settings.breakpoints = breakpoints
        settings.images = field(.images)?.imageSettings ?? settings.images
        settings.isNoindex = inherited.isNoindex
        settings.hasPreviews = field(.previews)?.tolerant.flag ?? true
        settings.params = field(.params)?.params ?? [:]
        if let address = field(.baseURL), let text = address.text {
            settings.baseURL = address.file.reporter.attempt { () throws(Diagnostic) in
                try baseURL(text, at: address.location)
            }
        }

        if let list = fields.entry(SettingKey.metadata) { metadata = Set(list.separated.compactMap { $0.choice() }) }
        allowsRawHTML = field(.markdown)?.fields(known: MarkdownKey.names)[MarkdownKey.rawHTML]?.flag ?? false
        ignoreRules = field(.ignore)?.elements.compactMap(IgnoreRule.init) ?? []
        followsLinksOutside = field(.followLinks)?.flag ?? false
    }
}

extension Field {
    fileprivate var language: String? {
        guard let text else { return nil }
        var parts = text.parts(between: "-_")
        guard let first = parts.first, (2...3).contains(first.utf8.count), first.utf8.allSatisfy(\.isLetter),
            parts.allSatisfy({ $0.utf8.count <= 8 && $0.utf8.allSatisfy { $0.isLetter || $0.isDigit } })
        else { return reject(expecting: "a language code such as en, de or pt-BR") }
        parts[0] = first.folded
        return parts.joined(separator: "-")
    }

    fileprivate var imageSettings: ImageSettings {
        let fields = fields(known: ImageKey.names)
        var images = ImageSettings()
        if let format = fields[ImageKey.format] {
            images.format = format.node.text?.folded == "jpg" ? .jpeg : format.choice() ?? images.format
        }
        images.quality = fields[ImageKey.quality]?.integer(in: 1...100) ?? images.quality
        images.offersOriginals = fields[ImageKey.originals]?.flag ?? false
        if let sizes = fields[ImageKey.sizes], sizes.node.text?.folded != "auto" {
            let edges = sizes.separated
            images.sizes =
                (1...Limit.sizes).contains(edges.count)
                ? Set(edges.compactMap { $0.integer(in: 1...16_383) }).sorted()
                : sizes.reject(expecting: "auto, or a list of long edges up to the limit of \(Limit.sizes) sizes")
        }
        return images
    }
}
