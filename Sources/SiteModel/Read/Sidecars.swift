/// The sidecars of a folder's pictures and videos, and what the Markdown ones say.
struct Sidecars: Sendable {
    struct Markdown {
        var file: ListedFile
        var fields: WrittenFields
    }

    /// By the position of the picture in its folder. The one that wins comes first.
    private var markdown: [Int: [Markdown]] = [:]
    private var xmp: [Int: [ListedFile]] = [:]
    /// Such as `a.jpg.en.md`. They have translations and blanks, and nothing else.
    private var translations: [Int: [Markdown]] = [:]
    /// These are named after another form of the picture. They hold back what they would there, and describe nothing.
    private var strayMarkdown: [Int: [Markdown]] = [:]
    private var strayXMP: [Int: [ListedFile]] = [:]
    private(set) var claims: [Claim] = []
    /// The Markdown files that describe or hide something, though no picture or video has their name.
    private(set) var heeded = Set<ListedFile>()
    /// What each Markdown sidecar blanks, with the file that it is about.
    private(set) var blanks: [(picture: ListedFile, fields: WrittenFields)] = []

    init(reading items: ItemReader, publishesRaw: Bool, reporter: Reporter) {
        let files = items.folder.files { $0.kind == .xmp || $0.kind == .markdown }.filter { !$0.isIndex }
        // A translation is compared with its original.
        for file in files.filter({ $0.translation == nil }) + files.filter({ $0.translation != nil }) {
            let (owners, isNamedInFull) = publishesRaw || file.kind == .xmp ? file.ownersOrRaws : file.owners
            guard !owners.isEmpty else {
                addStray(file, with: items, reporter: reporter)
                continue
            }
            // IMG_1.jpg.md is for one file, and so wins over IMG_1.md.
            func add<Sidecar>(_ sidecar: Sidecar, to table: inout [Int: [Sidecar]]) {
                for owner in owners {
                    let place = isNamedInFull ? 0 : table[owner.position]?.count ?? 0
                    table[owner.position, default: []].insert(sidecar, at: place)
                }
            }
            guard file.kind == .markdown else {
                add(file, to: &xmp)
                continue
            }
            let (fields, hiding) = Self.read(file, with: items, reporter: reporter)
            if file.translation == nil {
                add(Markdown(file: file, fields: fields), to: &markdown)
            } else {
                let originals = markdown(of: owners[0]).map(\.fields)
                let kept = fields.asTranslation(in: file, of: originals, reporter: reporter)
                add(Markdown(file: file, fields: kept), to: &translations)
            }
            holdBack(owners, hiding: hiding, blanking: fields.blanks)
            if owners[0].kind == .raw { heeded.insert(file) }
        }
    }

    func markdown(of picture: ListedFile) -> [Markdown] { markdown[picture.position] ?? [] }
    func translations(of picture: ListedFile) -> [Markdown] { translations[picture.position] ?? [] }
    func xmp(of picture: ListedFile) -> [ListedFile] { xmp[picture.position] ?? [] }

    /// All the sidecars whose tags may exclude the picture.
    func tagging(_ picture: ListedFile) -> (markdown: [Markdown], xmp: [ListedFile]) {
        let position = picture.position
        let texts = markdown(of: picture) + translations(of: picture) + (strayMarkdown[position] ?? [])
        return (texts, xmp(of: picture) + (strayXMP[position] ?? []))
    }

    private mutating func addStray(_ file: ListedFile, with items: ItemReader, reporter: Reporter) {
        let forms = file.otherFormsOfOwner
        guard file.kind == .markdown else {
            for form in forms { strayXMP[form.position, default: []].append(file) }
            return
        }
        guard !forms.isEmpty else { return }
        let (fields, hiding) = Self.read(file, with: items, reporter: reporter)
        for form in forms { strayMarkdown[form.position, default: []].append(Markdown(file: file, fields: fields)) }
        holdBack(forms, hiding: hiding, blanking: fields.blanks)
        guard let hiding else { return }
        claims.append(Claim(.file(file), reason: hiding))
        // With no RAW file to explain it, the other ending is a slip, and its owner is told.
        if forms.contains(where: { $0.kind == .raw }) { heeded.insert(file) }
    }

    private mutating func holdBack(_ pictures: [ListedFile], hiding: Hiding?, blanking fields: WrittenFields) {
        if let hiding { claims += pictures.map { Claim(.file($0), reason: hiding) } }
        if !fields.statements.isEmpty { blanks += pictures.map { ($0, fields) } }
    }

    private static func read(
        _ file: ListedFile, with items: ItemReader, reporter: Reporter
    ) -> (WrittenFields, Hiding?) {
        let adapters = items.rules.adapters
        var matter = FrontMatter(of: file, adapters: adapters, reporter: reporter)
        let adapted = adapters.adapt(sidecar: &matter)
        var (_, fields, hiding) = items.read(matter.fields, writtenIn: file.translation)
        if let body = matter.body, let language = file.translation {
            let translations = [language: WrittenValue.markdown(body)]
            fields.set(.caption, to: .missing(at: body.location), from: matter.bodyOrigin, translations: translations)
        } else if let body = matter.body {
            if case .markdown(let caption) = fields[.caption] {
                reporter.warning(
                    at: caption.location, "the text below the front matter is the caption, so this one is not used",
                    remedy: "keep one of them")
            }
            fields.set(.caption, to: .markdown(body), from: matter.bodyOrigin)
        }
        return (fields.falling(backOn: adapted), hiding)
    }
}
