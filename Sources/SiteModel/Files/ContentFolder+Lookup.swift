extension ContentFolder {
    enum Lookup {
        case file(ContentFile)
        case folder(ContentFolder)
        /// Within a hidden folder, whatever is or is not there.
        case hidden(Hiding)
        case missing(name: String, in: ContentFolder)
        case outside
    }

    /// Follows a path through what the scan found, never through the disk, so it cannot leave the site. A leading slash
    /// starts at the root.
    func lookUp(_ path: String) -> Lookup {
        var folder = path.utf8.first == UInt8(ascii: "/") ? root : self
        var names: [String] = []
        for name in path.parts(between: "/") where name != "." {
            if name != ".." {
                names.append(name)
            } else if names.popLast() == nil {
                guard let parent = folder.parent else { return .outside }
                folder = parent
            }
        }
        for (index, name) in names.enumerated() {
            if index == names.count - 1, let file = only(folder.files(named: name)) { return .file(file) }
            guard let next = only(folder.folders(named: name)) else {
                // Windows writes paths with backslashes, but elsewhere a name may hold one.
                if path.utf8.contains(0x5c) { return lookUp(path.replacingOccurrences(of: "\\", with: "/")) }
                return .missing(name: name, in: folder)
            }
            if let hiding = next.effectiveHiding { return .hidden(hiding) }
            folder = next
        }
        return .folder(folder)
    }

    private func only<Element>(_ matches: [Element]) -> Element? { matches.count == 1 ? matches[0] : nil }
}
