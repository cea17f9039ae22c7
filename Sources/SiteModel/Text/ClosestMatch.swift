/// The candidate that `word` is most likely a slip for, if any is near enough. The first wins a tie.
package func closestMatch(to word: String, in candidates: [String]) -> String? {
    let typed = Array(word.lowercased().unicodeScalars)
    var best: String?
    var allowed = min(3, max(1, (typed.count + 1) / 3))
    for candidate in candidates {
        let known = Array(candidate.lowercased().unicodeScalars)
        guard abs(known.count - typed.count) <= allowed else { continue }
        let distance = editDistance(typed, known)
        if distance <= allowed, distance < known.count {
            best = candidate
            allowed = distance - 1
        }
    }
    return best
}

/// How many insertions, removals, changes and swaps of neighbours turn one into the other.
func editDistance<Letter: Equatable>(_ a: [Letter], _ b: [Letter]) -> Int {
    var previous = Array(0...b.count)
    var (beforePrevious, current) = (previous, previous)
    for i in a.indices {
        current[0] = i + 1
        for j in b.indices {
            current[j + 1] = min(previous[j + 1] + 1, current[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
            if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] {
                current[j + 1] = min(current[j + 1], beforePrevious[j - 1] + 1)
            }
        }
        swap(&beforePrevious, &previous)
        swap(&previous, &current)
    }
    return previous[b.count]
}
