/// Hugo's `resources`: what an album says of its files, by name or by pattern.
struct HugoResources {
    private static let keys = ["src", "name", "title", "params"]
    private static let paramKeys = ["cover", "hidden", "weight", "date"]

    private(set) var descriptions: [PatternDescription] = []
    private(set) var claims: [Claim] = []
    private(set) var covers: [NamedCover] = []

    init(_ resources: Field?, in folder: Listing) {
        for entry in resources?.elements ?? [] { add(entry, in: folder) }
    }

    private mutating func add(_ entry: Field, in folder: Listing) {
        let reporter = entry.file.reporter
        let fields = entry.node.entries == nil ? entry.fields(known: Self.keys) : Fields(entry.unchecked)
        Fields(fields.all.filter { $0.name != "params" }).check(known: Self.keys)
        guard let pattern = fields.named("src")?.reference(from: folder) else {
            reporter.error(at: entry.location, "this resource has no src", remedy: "add src: and a file's name")
            return
        }
        let params = fields.map("params")
        for other in params.all where !Self.paramKeys.contains(other.name) {
            if let refusal = other.unmetWish(among: Self.paramKeys, in: .column) { reporter.add(refusal) }
        }
        if let hidden = params.named("hidden"), hidden.flag == true {
            claims.append(Claim(.pattern(pattern), reason: .unlessCover(by: hidden.location)))
        }
        if params.named("cover")?.flag == true {
            covers.append(NamedCover(reference: pattern, origin: .describedPattern))
        }

        var description = PatternDescription(pattern: pattern, counterMark: ":counter")
        func take(_ written: Field?, as field: ItemField, value: (Field) -> FieldValue?) {
            description.fields.set(field, to: written.flatMap(value).map { .ready($0) }, from: written?.origin)
        }
        if let written = fields.named("title") {
            let title = written.optionalText
            description.fields.set(
                .title, to: title.original.map { .ready(.text($0)) }, from: written.origin,
                translations: title.translations.mapValues { .ready(.text($0)) })
        }
        take(params.named("date"), as: .date) { $0.date.map { .date($0) } }
        take(params.named("weight"), as: .weight) { $0.number.map { .number($0) } }
        descriptions.append(description)
    }
}
