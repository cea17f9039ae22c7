extension Suggestion {
    /// What the editor shows of a row, and lets the owner change. The words have commas between them.
    package struct Wording: Codable, Equatable, Sendable {
        /// For each text that the owner types.
        package static let mostLetters = 2000

        var sureWords: String
        var likelyWords: String
        var sentence: String
        var isAccepted: Bool

        package var isWithinLimit: Bool {
            [sureWords, likelyWords, sentence].allSatisfy { $0.unicodeScalars.count <= Self.mostLetters }
        }

        fileprivate func agrees(with other: Wording, on step: Step) -> Bool {
            switch step {
            case .words: (sureWords, likelyWords) == (other.sureWords, other.likelyWords)
            case .sentence: (sentence, isAccepted) == (other.sentence, other.isAccepted)
            }
        }
    }

    package struct Revision: Decodable, Sendable {
        let seen: Wording
        package let wanted: Wording

        package init(seen: Wording, wanted: Wording) {
            (self.seen, self.wanted) = (seen, wanted)
        }
    }

    package var wording: Wording {
        Wording(
            sureWords: cell(in: .mayShow), likelyWords: cell(in: .search), sentence: sentence, isAccepted: isAccepted)
    }

    /// Nil if what it would replace is no longer what the owner saw. What the owner has changed is not asked again.
    package func applying(_ revision: Revision) -> Suggestion? {
        let (seen, wanted) = (revision.seen, revision.wanted)
        var revised = self
        for step in Step.allCases where !wanted.agrees(with: seen, on: step) {
            guard wording.agrees(with: seen, on: step) else { return nil }
            revised.done.insert(step)
            switch step {
            case .words:
                revised.sureWords = Self.words(in: wanted.sureWords)
                revised.likelyWords = Self.words(in: wanted.likelyWords)
            case .sentence:
                revised.sentence = wanted.sentence.cleaned.onOneLine
                revised.verdict = wanted.isAccepted && !revised.sentence.isEmpty ? true : nil
            }
        }
        return revised
    }
}
