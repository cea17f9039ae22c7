extension EmbeddedMetadata {
    /// The tags, less the copies of people's names that photo managers put among them.
    package var tagsWithoutNames: [String] {
        guard !tags.isEmpty, !people.isEmpty || !otherNames.isEmpty else { return tags }
        let names = Set((people + otherNames).map(Self.words))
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
