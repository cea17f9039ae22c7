import SiteModel

/// Drops each file of the site's that is an unchanged copy of this theme or of an earlier one, so that it follows the
/// current theme. The record of the copies goes too.
func withoutUnchangedCopies(_ files: [ThemeFile], diagnostics: inout [Diagnostic]) -> [ThemeFile] {
    let builtIn = files.filter(\.isBuiltIn)
    let own = files.filter { !$0.isBuiltIn && $0.name != CopyRecord.name }
    let ownNames = Set(own.map(\.name))
    let record = CopyRecord(bytes: files.first { $0.name == CopyRecord.name }?.bytes ?? [])
    if let damage = record.damage { diagnostics.append(damage) }

    let current = builtIn.filter { ownNames.contains($0.name) }.map(\.digest)
    let released = releasedDigests.split(whereSeparator: \.isWhitespace).map(String.init)
    let unchanged = record.digests.union(current).union(released)
    return builtIn + own.filter { !unchanged.contains($0.digest) }
}
