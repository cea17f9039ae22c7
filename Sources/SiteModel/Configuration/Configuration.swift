/// All that `gridsite.yaml` says: the settings that outlast the load, and those that steer it.
struct Configuration: Sendable {
    static let fileNames = ["gridsite.yaml", "gridsite.yml"]

    var settings: Settings
    var inherited: InheritedSettings
    let look: WrittenLook
    /// With the site's breakpoints, `max_width` and preset, and no key written.
    let blankLayout: LayoutCascade
    var metadata = MetadataField.usual
    var allowsRawHTML = false
    var ignoreRules: [IgnoreRule] = []
    var followsLinksOutside = false
    let password: Password?
    /// Of the text of the file, for telling whether it has changed. It is never stored.
    var source = Fingerprint()
    /// The keys as they were written.
    let written: [Field]

    var namedFiles: [NamedFile] { [inherited.watermark?.image].compactMap { $0 } + look.namedFiles }

    init(_ fields: Fields, languages: Languages, folderName: String) {
        func field(_ key: SettingKey) -> Field? { fields[key] }
        let breakpoints = field(.breakpoints)?.breakpoints ?? Breakpoint.defaults
        let maxWidth = field(.maxWidth)?.length(in: 200...16_384) ?? 1920
        written = fields.all
        look = WrittenLook(fields)
        password = Password(fields.entry(SettingKey.password))
        let defaults = LayoutDefaults(subject: .items, preset: look.preset)
        blankLayout = LayoutCascade(breakpoints: breakpoints, maxWidth: maxWidth, defaults: defaults)
        inherited = InheritedSettings(layout: blankLayout, preset: look.preset).merging(fields, isFrontMatter: false)

        let title = field(.title)?.translatable
        let (description, author) = (field(.description)?.optionalText, field(.author)?.optionalText)
        settings = Settings(
            title: title?.original ?? folderName.composed, layout: inherited.layout.layout,
            indexLayout: blankLayout.serving(.index).layout)
        settings.description = description?.original
        settings.author = author?.original
        settings.translations = Settings.Texts(
            title: title?.translations ?? [:], description: description?.translations ?? [:],
            author: author?.translations ?? [:])
        settings.languages = languages
        settings.languages.readPhrases(in: fields)
        settings.language = languages.own
        settings.pageSize = inherited.pageSize
        settings.breakpoints = breakpoints
        settings.rights = inherited.rights
        settings.isNoindex = inherited.isNoindex
        settings.hasPreviews = field(.previews)?.tolerant.flag ?? true
        settings.destination = field(.destination)?.tolerant.text
        settings.host = field(.host)?.tolerant.choice()
        settings.hasCitations = field(.citation)?.tolerant.flag ?? false
        let exports: [ExportFormat] = field(.export)?.separated.compactMap { $0.tolerant.choice() } ?? []
        settings.exports = ExportFormat.allCases.filter(exports.contains)
        settings.params = field(.params)?.params ?? [:]
        if let address = field(.baseURL), let text = address.text {
            settings.baseURL = address.file.reporter.attempt { () throws(Diagnostic) in
                try baseURL(text, at: address.location)
            }
        }

        if let list = fields.entry(SettingKey.metadata) { metadata = Set(list.separated.compactMap { $0.choice() }) }
        settings.archive = Archive(fields, metadata: metadata)
        settings.archive.isOldestFirst =
            inherited.sort.key == .date ? !inherited.sort.isReversed : look.preset == .collection
        metadata.formUnion(settings.archive.askedFor)
        allowsRawHTML = field(.markdown)?.fields(known: MarkdownKey.names)[MarkdownKey.rawHTML]?.flag ?? false
        ignoreRules = field(.ignore)?.elements.compactMap(IgnoreRule.init) ?? []
        followsLinksOutside = field(.followLinks)?.flag ?? false
    }
}
