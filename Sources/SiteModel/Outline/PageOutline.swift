import MediaModel

/// What the front matter of an album or a prose page says of the page itself.
struct PageOutline {
    /// The folder's name, or the file's.
    var sourceName: String
    /// The same less any extension: the default for the title and the slug.
    var name: String
    var file: ContentFile?
    var location: SourceLocation
    var title: String?
    var description: String?
    var date: CalendarDate?
    var slug: (text: String, location: SourceLocation)?
    var weight: Double?
    var params: [String: Param] = [:]
    var body: Reference?
    var isUnlisted: Bool
    var hiding: Hiding?
    var address = Address()

    /// Pass no `file` for an album that has no index.
    init(_ matter: FrontMatter, file: ContentFile?, album: ContentFolder?, isUnlisted: Bool, includesDrafts: Bool) {
        func field(_ key: PageKey) -> Field? { matter.fields[key] }
        sourceName = album?.name ?? file?.name ?? ""
        name = (album?.name ?? splitExtension(of: sourceName).stem).composed
        self.file = file
        location = file?.location ?? album?.location ?? SourceLocation(file: ".")
        title = field(.title)?.text
        description = field(.description)?.text
        date = field(.date)?.date
        weight = field(.weight)?.number
        body = matter.body
        self.isUnlisted = field(.unlisted)?.flag == true || isUnlisted
        if let draft = field(.draft), draft.flag == true, !includesDrafts { hiding = .draft(by: draft.location) }
        if let hidden = field(.hidden), hidden.flag == true { hiding = .hidden(by: hidden.location) }
        if let written = field(.slug), let text = written.text {
            slug =
                text.parts(between: "/\\").contains("..")
                ? written.fail(
                    "the slug \(quoted(text)) leads outside its album",
                    remedy: "write one name; move the folder to move the page")
                : (text, written.location)
        }
        // The page's own come first, then those that cascade to it.
        for map in matter.fields.all where map.name == PageKey.params.rawValue && !map.node.isNull {
            params.merge(map.params) { own, _ in own }
            for entry in map.unchecked
            where ["hidden", "draft", "unlisted", "only_listed"].contains(entry.name)
                && entry.node.text.flatMap({ boolean($0) }) == true
            {
                if let refusal = HidingKey.refusal(of: entry, known: []) { map.file.reporter.add(refusal) }
            }
        }
        // sigal hands every line of its header to the templates.
        for line in matter.fields.all where line.file.isSigalHeader && PageKey(rawValue: line.name) == nil {
            params[line.name] = line.node.param
        }
    }
}
