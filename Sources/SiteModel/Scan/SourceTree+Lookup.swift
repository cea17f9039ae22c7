import Foundation

extension SourceTree {
    /// What a path leads to, whether or not it is hidden.
    enum Lookup {
        case file(ListedFile)
        case folder(Listing)
        case missing(name: String, in: Listing)
        case outside
    }

    /// Follows a path through what the scan found, never through the disk, so it cannot leave the
    /// site. A leading slash starts at the root.
    func lookUp(_ path: String, from start: Listing) -> Lookup {
        guard var (folder, names) = descent(of: path, from: start) else { return .outside }
        while !names.isEmpty {
            let name = names.removeFirst()
            if names.isEmpty, let file = only(folder.files(named: name)) { return .file(file) }
            guard let next = only(folders(named: name, in: folder)) else {
                // Windows writes paths with backslashes, but elsewhere a name may hold one.
                guard path.utf8.contains(UInt8(ascii: "\\")) else { return .missing(name: name, in: folder) }
                return lookUp(path.replacingOccurrences(of: "\\", with: "/"), from: start)
            }
            folder = next
        }
        return .folder(folder)
    }

    /// The files that a name, a path or a pattern stands for, from `start`.
    func files(matching pattern: String, from start: Listing) -> [ListedFile] {
        let named = start.files(named: pattern)
        if !named.isEmpty { return named }
        if case .file(let file) = lookUp(String(pattern.drop { $0 == "/" }), from: start) { return [file] }
        guard Glob.isPattern(pattern) else { return [] }

        let glob = Glob(pattern)
        let reachesBelow = pattern.contains("/") || pattern.contains("**")
        return (reachesBelow ? withDescendants(start) : [start]).flatMap { folder in
            let between = Array(folder.place.names.dropFirst(start.place.names.count))
            return folder.files { glob.matches(between + [$0.name]) }
        }
    }

    /// The highest folder that the path passes, and the names from there down. Nil above the root.
    private func descent(of path: String, from start: Listing) -> (Listing, ArraySlice<String>)? {
        var folder = path.utf8.first == UInt8(ascii: "/") ? root : start
        var names: [String] = []
        for name in path.parts(between: "/") where name != "." {
            if name != ".." {
                names.append(name)
            } else if names.popLast() == nil {
                guard let above = parent(of: folder) else { return nil }
                folder = above
            }
        }
        return (folder, names[...])
    }

    private func only<Element>(_ matches: [Element]) -> Element? {
        matches.count == 1 ? matches[0] : nil
    }
}
