/// A folder of the cache. Each has its own version, so that a change to one keeps the others.
enum CachePart: String, CaseIterable {
    case probes, renditions, documents

    var version: Int {
        switch self {
        // Raise it when a stored finding changes its form, or probing finds something else in
        // the same file. That costs a read of each file, and no encoding.
        case .probes: 8
        // Raise it when a record or a recipe's key changes its form. That costs the encoding of
        // every library.
        case .renditions: 1
        case .documents: 1
        }
    }

    var folderName: String { "\(rawValue)-\(version)" }

    /// Those of newer versions are not ours to judge.
    var olderFolderNames: [String] { (1..<version).map { "\(rawValue)-\($0)" } }
}
