import Foundation

/// Manifests that are not read under their names. What they hide stays hidden.
struct MisnamedFiles {
    private static let tableExtensions = ["csv", "tsv"]
    private static let listExtensions = ["yaml", "yml", "json"]
    private static let rightNames = "name it items.yaml, items.json, items.csv or items.tsv"

    let items: ItemReader
    let reporter: Reporter

    /// Reports them all, and returns what the would-be manifests hide.
    func claims() -> [Claim] {
        var claims: [Claim] = []
        for file in items.folder.files(where: { $0.kind == .other }) {
            if Configuration.fileNames.contains(file.name.folded) {
                refuseStraySettings(file)
                continue
            }
            let hidden = mayBeManifest(file) ? hidingClaims(in: file) : []
            report(file, hidesSomething: !hidden.isEmpty)
            claims += hidden
        }
        return claims
    }

    private func refuseStraySettings(_ file: ListedFile) {
        guard !file.isIgnored, !items.folder.place.displayPrefix.isEmpty else { return }
        reporter.error(
            at: file.location, "settings are read only from the site folder",
            remedy: "move this file there, or list it under ignore:")
    }

    /// A spreadsheet is exported under any name: `items - Sheet1.csv`, `Untitled.csv`.
    private func mayBeManifest(_ file: ListedFile) -> Bool {
        if Self.tableExtensions.contains(file.fileExtension) { return true }
        return Self.listExtensions.contains(file.fileExtension) && (file.stem.contains("item") || isSlip(file))
    }

    /// A name that is all but a manifest's: `item.yaml`, `items.csv.csv`, `items.yaml.txt`.
    private func isSlip(_ file: ListedFile) -> Bool {
        let hasTwoExtensions = file.stem.hasPrefix("items.")
        guard (Self.tableExtensions + Self.listExtensions).contains(file.fileExtension) else {
            return (hasTwoExtensions && file.fileExtension == "txt") || file.name.folded == "items.toml"
        }
        return hasTwoExtensions || editDistance(Array(file.stem.utf8), Array("items".utf8)) <= 1
    }

    private func hidingClaims(in file: ListedFile) -> [Claim] {
        guard let text = file.roughText else { return [] }
        let mentionsHiding = ItemKey.names.contains { text.range(of: $0, options: .caseInsensitive) != nil }
        guard mentionsHiding else { return [] }
        // It may be no manifest at all, so its mistakes are not reported.
        let reader = ManifestReader(items: items, reporter: Reporter())
        do {
            var manifest = Manifest(entries: try reader.entries(in: SourceText(text), of: file))
            manifest.link(reporter: reader.reporter)
            return manifest.claims
        } catch {
            guard file.stem.contains("item"), !isSlip(file), !file.isIgnored else { return [] }
            let cause = "this file is not read as a manifest, and hides nothing: \(error.cause)"
            reporter.note(at: file.location, cause, remedy: Self.rightNames)
            return []
        }
    }

    private func report(_ file: ListedFile, hidesSomething: Bool) {
        if hidesSomething {
            let cause = "this file is not read as a manifest, but what it hides stays hidden"
            let severity: Diagnostic.Severity = file.isIgnored ? .note : .warning
            reporter.add(Diagnostic(severity, at: file.location, cause, remedy: Self.rightNames))
        } else if !file.isIgnored, isSlip(file) {
            reporter.warning(at: file.location, "this file is not read as a manifest", remedy: Self.rightNames)
        }
    }
}
