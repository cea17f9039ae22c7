import SiteModel

/// A new column is named like those that the sheet has.
extension Sheet {
    /// A name such as `Title [EN]`, in its parts.
    private struct CodedName {
        let original: String
        let opening: String
        let code: String
        let closing: String
    }

    func nameOfNewColumn(giving key: String) -> String {
        guard let (original, language) = reader.languages.splitting(key), reader.isText(original) else {
            return plainName(giving: key)
        }
        let written = header.cells.first { $0.column == column(giving: original) }?.text.trimmed
        let name = written.map { coded($0)?.original ?? $0 } ?? plainName(giving: original)
        if language.mayMeanNumber { return "\(name) (\(language.code))" }
        let read = header.cells.filter { table.keys[$0.column] != nil }
        guard let model = read.lazy.compactMap({ coded($0.text.trimmed) }).first else {
            return "\(name)_\(language.code)"
        }
        let code = model.code == model.code.uppercased() ? language.code.uppercased() : language.code
        return name + model.opening + code + model.closing
    }

    private func plainName(giving key: String) -> String {
        let name = reader.columnName(for: key)
        let hasCapitals = header.cells.allSatisfy { $0.text.first?.isLowercase != true }
        return hasCapitals ? name.prefix(1).uppercased() + name.dropFirst() : name
    }

    private func coded(_ name: String) -> CodedName? {
        guard let language = reader.languages.splitting(normalizedKey(name))?.language else { return nil }
        let closing = ")]".contains(name.suffix(1)) ? name.suffix(1) : ""
        let (code, rest) = (
            name.dropLast(closing.count).suffix(language.code.count), name.dropLast(closing.count + language.code.count)
        )
        let opening = rest.suffix(rest.reversed().prefix { " _-([".contains($0) }.count)
        return CodedName(
            original: String(rest.dropLast(opening.count)), opening: String(opening), code: String(code),
            closing: String(closing))
    }
}
