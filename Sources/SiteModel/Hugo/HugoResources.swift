/// Hugo's `resources`: descriptions of an album's files, by name or by pattern. The first to set a field wins.
struct HugoResources {
    private static let params = ["cover", "hidden", "weight", "date"]

    let folder: ContentFolder
    let reporter: Reporter

    /// Describes and hides the files, and returns the one that is marked as the cover.
    func apply(_ resources: Field?) -> Reference? {
        var cover: Reference?
        for entry in resources?.elements ?? [] {
            let fields = entry.fields(known: ["src", "name", "title", "params"])
            guard let source = fields.named("src"), let reference = source.reference(from: folder) else {
                reporter.error(at: entry.location, "this resource has no src", remedy: "add src: and a file's name")
                continue
            }
            let params = fields.map("params")
            for other in params.all where !Self.params.contains(other.name) {
                if let refusal = HidingKey.refusal(of: other, known: Self.params) { reporter.add(refusal) }
            }
            let hiding = params.named("hidden").flatMap {
                $0.flag == true ? Hiding.hiddenResource(by: $0.location) : nil
            }
            let files = folder.files(matching: reference.text)
            if files.isEmpty, !Glob.isPattern(reference.text), !isInHiddenFolder(reference.text) {
                _ = reference.file(reporter: reporter, ifMissing: .warning)
            }
            let (title, date, weight) = (
                fields.named("title")?.text, params.named("date")?.date, params.named("weight")?.number
            )
            for (index, file) in files.enumerated() {
                let description = ItemDescription()
                description.title = title?.replacingOccurrences(of: ":counter", with: String(index + 1))
                (description.date, description.weight) = (date, weight)
                file.sidecar = file.sidecar?.falling(backOn: description) ?? description
                if let hiding { file.hide(hiding) }
            }
            if params.named("cover")?.flag == true, let file = files.last(where: \.kind.isMedia) {
                cover = Reference(text: folder.path(to: file), location: reference.location, folder: folder)
            }
        }
        return cover
    }

    private func isInHiddenFolder(_ path: String) -> Bool {
        if case .hidden = folder.lookUp(path) { true } else { false }
    }
}
