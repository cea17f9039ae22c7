/// What file managers, browsers and sync services put in the name of a copy, in several languages.
private let copyWords = [
    "copy", "kopie", "copie", "copia", "cópia", "kopia", "kopi", "копия", "コピー", "副本", "backup", "bak", "old",
]
private let conflictWords = ["conflict", "konflikt", "conflit", "sync-conflict"]
/// OneDrive adds the name of the computer, and these are how Windows and macOS name one.
private let computerWords = ["desktop-", "laptop-", "macbook", "imac"]

/// The stems that a file may be a copy of: `index` for `index 2`, `index (conflicted copy)` and
/// `copy of index`. The stem is in lower case, and the longest candidate comes first.
func originalStems(ofCopy stem: String) -> [String] {
    if stem.hasPrefix("copy of ") { return [String(stem.dropFirst("copy of ".count))] }
    let isSeparator = { (character: Character) in " -_.".contains(character) }
    var stems: [String] = []
    for cut in stem.indices.dropFirst() where isSeparator(stem[cut]) || stem[cut] == "(" {
        let head = stem[..<cut]
        guard let last = head.last, !isSeparator(last) else { continue }
        if isCopyMark(stem[cut...].drop(while: isSeparator)) { stems.append(String(head)) }
    }
    return stems.reversed()
}

func isConflictedCopy(_ stem: String) -> Bool { conflictWords.contains { stem.contains($0) } }

private func isCopyMark(_ tail: Substring) -> Bool {
    if tail.hasPrefix("(") { return true }
    // A longer number is a year or a camera's counter.
    if (1...2).contains(tail.count), tail.allSatisfy(\.isNumber) { return true }
    if (conflictWords + computerWords).contains(where: tail.hasPrefix) { return true }
    return copyWords.contains { word in
        tail.hasPrefix(word) && !tail.dropFirst(word.count).contains(where: \.isLetter)
    }
}
