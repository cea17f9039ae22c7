extension [EmbeddedMetadata] {
    /// The tags, less the copies of people's names that photo managers put among them. A name counts in any of these.
    package func withoutNames(_ tags: [String]) -> [String] {
        let names = Set(flatMap { $0.people + $0.otherNames }.map(Self.words))
        guard !names.isEmpty else { return tags }
        return tags.filter { tag in
            // Some programs write a whole path as one keyword: "People/Ada".
            let levels = tag.split { "/|\\>".contains($0) }.map(String.init)
            return !([tag] + levels).contains { names.contains(Self.words(in: $0)) }
        }
    }

    /// "Hartley, John" and "john hartley" have the same.
    private static func words(in name: String) -> Set<String> {
        Set(name.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init))
    }
}
