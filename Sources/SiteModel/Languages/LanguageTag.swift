/// A BCP 47 tag, in lower case and in its parts.
package struct LanguageTag: Sendable {
    package var primary: String
    package var subtags: [String]

    package init(_ text: String) {
        let parts = text.lowercased().split { $0 == "-" || $0 == "_" }.map(String.init)
        primary = parts.first ?? ""
        subtags = Array(parts.dropFirst())
    }

    /// From the general to the particular: `zh`, `zh-hant`, `zh-hant-tw`.
    package var lineage: [String] {
        (0...subtags.count).map { ([primary] + subtags.prefix($0)).joined(separator: "-") }
    }

    /// A script that the tag names decides; otherwise the language's usual script does.
    package var isRightToLeft: Bool {
        if let script = subtags.first, script.count == 4, script.allSatisfy(\.isLetter) {
            return ["adlm", "arab", "aran", "hebr", "mand", "nkoo", "rohg", "syrc", "thaa"].contains(script)
        }
        return [
            "ar", "arz", "ary", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "prs", "ps", "sd", "syr", "ug", "ur", "yi",
        ]
        .contains(primary)
    }
}
