/// What there is to say of a spreadsheet's columns, beside the setting `fields`.
struct ColumnAdvice {
    static let wordsForCoordinates: Set = ["latitude", "longitude", "lat", "lon", "long", "lng", "gps", "coordinates"]

    /// The names of the columns that are not read, as they are written.
    let leftOut: [String]
    let location: SourceLocation
    let reporter: Reporter

    /// A declared column that the sheet lacks may be there under another name.
    func report(missing: [ItemKeys.OtherName], of keys: ItemKeys) {
        for column in missing where !SourceKey.names.contains(column.key) {
            let closest = closestMatch(to: column.name, in: leftOut.map(normalizedKey))
            let hides = ItemKey.names.contains(column.key)
            guard closest != nil || keys.declared.contains(column.key) else { continue }
            let severity: Diagnostic.Severity = hides ? .error : closest == nil ? .note : .warning
            let addition = hides ? "add that column, even if it stays empty" : "add that column"
            reporter.add(
                Diagnostic(
                    severity, at: location,
                    "fields takes \(column.key) from the column \(quoted(column.name)), which is not here",
                    remedy: closest.map { "did you mean \(quoted($0))?" } ?? addition + ", or mend its name"))
        }
    }

    func noteLeftOut() {
        guard !leftOut.isEmpty else { return }
        let harmless = leftOut.filter { !Self.wordsForCoordinates.contains(normalizedKey($0)) }
        var remedies = harmless.prefix(1).map { name in
            let key = slug(of: name).parts(between: "-").joined(separator: "_")
            let example = "\(key.isEmpty ? "name" : key): {label: \(quoted(name)), column: \(quoted(name))}"
            return "to publish one, declare it in gridsite.yaml, as in fields: {\(example)}"
        }
        if harmless.count < leftOut.count {
            remedies.insert("for the map, put both coordinates into one column named position", at: 0)
        }
        let subject = leftOut.count == 1 ? "this column is" : "these columns are"
        reporter.note(
            at: location, "\(subject) not published: " + leftOut.map(quoted).joined(separator: ", "),
            remedy: remedies.joined(separator: "; "))
    }
}
