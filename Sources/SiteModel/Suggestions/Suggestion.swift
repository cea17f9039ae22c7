import MediaModel

/// What models have said of one picture, as its owner has left it: a row of `suggestions.tsv`.
package struct Suggestion: Equatable, Sendable {
    /// Something that a model is asked once, so that an answer which the owner has removed does not come back.
    package enum Step: String, CaseIterable, Sendable {
        case words, sentence
    }

    /// It follows from the pixels, so it outlasts a new name and new metadata.
    package let key: String
    /// Where the picture last was. Of several copies, it is the one that the row speaks of.
    package var file = ""
    /// These are for labels and for search.
    package var sureWords: [String] = []
    /// These are for search alone.
    package var likelyWords: [String] = []
    /// It is a draft until it is accepted. Empty if there is none.
    package var sentence = ""
    /// Nil until the owner has said yes or no.
    package var verdict: Bool?
    package var done: Set<Step> = []

    package init(key: String) {
        self.key = key
    }

    /// The letter keeps a spreadsheet from taking the key for a number.
    package static func key(of picture: MediaSource) -> String { "p" + picture.facts.contentHash }

    package static func name(ofFile displayPath: String) -> String { displayPath.cleaned.onOneLine }

    static func isKey(_ text: String) -> Bool {
        text.utf8.count == 17 && text.hasPrefix("p") && UInt64(text.dropFirst(), radix: 16) != nil
    }

    /// A line break parts words too, as in a spreadsheet's cell.
    static func words(in list: String) -> [String] {
        list.cleaned.parts(between: ",;\n").map(\.onOneLine).filter { !$0.isEmpty }
    }

    package var isAccepted: Bool { verdict == true }

    package var hasDraft: Bool { !sentence.isEmpty && verdict == nil }

    /// Takes a model's words, unless the owner has written some.
    package mutating func offer(sureWords sure: [String], likelyWords likely: [String]) {
        guard done.insert(.words).inserted, sureWords.isEmpty, likelyWords.isEmpty else { return }
        (sureWords, likelyWords) = (sure, likely)
    }

    /// Takes a model's sentence as a draft, unless the owner has written one.
    package mutating func offer(sentence draft: String) {
        guard done.insert(.sentence).inserted, sentence.isEmpty else { return }
        sentence = draft.cleaned.onOneLine
        verdict = nil
    }

    /// Publishes the draft.
    package mutating func accept() {
        verdict = true
        done.insert(.sentence)
    }
}

/// What the setting `suggestions` may allow.
enum SuggestionUse: String, CaseIterable {
    case search, labels
}
