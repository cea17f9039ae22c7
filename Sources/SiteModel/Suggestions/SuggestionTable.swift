import MediaModel

/// The rows of `suggestions.tsv`, in the file's order.
package struct SuggestionTable: Equatable, Sendable {
    package enum Column: String, CaseIterable {
        case picture, file
        case mayShow = "may_show"
        case search, sentence, accepted, done
    }

    package static let fileName = "suggestions.tsv"

    package private(set) var rows: [Suggestion] = []
    private var indexes: [String: Int] = [:]

    package init() {}

    package subscript(key: String) -> Suggestion? { indexes[key].map { rows[$0] } }

    /// A picture that has no row yet has an empty suggestion.
    package subscript(picture: MediaSource) -> Suggestion {
        get {
            let key = Suggestion.key(of: picture)
            if let suggestion = self[key] { return suggestion }
            var suggestion = Suggestion(key: key)
            suggestion.file = Suggestion.name(ofFile: picture.displayPath)
            return suggestion
        }
        set { store(newValue) }
    }

    package mutating func store(_ suggestion: Suggestion) {
        if let index = indexes[suggestion.key] {
            rows[index] = suggestion
        } else {
            indexes[suggestion.key] = rows.count
            rows.append(suggestion)
        }
    }
}

extension Suggestion {
    package func cell(in column: SuggestionTable.Column) -> String {
        switch column {
        case .picture: key
        case .file: file
        case .mayShow: sureWords.joined(separator: ", ")
        case .search: likelyWords.joined(separator: ", ")
        case .sentence: sentence
        case .accepted: verdict.map { $0 ? "yes" : "no" } ?? ""
        case .done: Step.allCases.filter(done.contains).map(\.rawValue).joined(separator: ", ")
        }
    }
}
