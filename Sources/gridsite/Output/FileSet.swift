import Files
import SiteModel

/// Every file of the site, each path once, with the folders that hold them.
struct FileSet: Sendable {
    private(set) var files: [OutputFile] = []
    private(set) var folders: [PathKey: String] = [:]
    private var positions: [PathKey: Int] = [:]

    init(_ groups: [[OutputFile]]) {
        files.reserveCapacity(groups.reduce(0) { $0 + $1.count })
        positions.reserveCapacity(files.capacity)
        add(groups.joined())
    }

    /// Of two files with one path, the first is kept.
    mutating func add(_ more: some Sequence<OutputFile>) {
        var lastFolder: PathKey?
        for file in more where positions[file.key] == nil {
            positions[file.key] = files.count
            files.append(file)
            guard let folder = PathKey(parentOf: file.path), folder != lastFolder else { continue }
            lastFolder = folder
            if folders[folder] == nil { addFolders(above: file.path) }
        }
    }

    subscript(key: PathKey) -> OutputFile? { positions[key].map { files[$0] } }

    func hasFile(_ key: PathKey) -> Bool { positions[key] != nil }

    var record: OutputRecord { OutputRecord(keys: Set(files.map(\.key) + folders.keys.map(\.asFolder))) }

    private mutating func addFolders(above path: String) {
        guard let folder = parentPath(of: path), folders.updateValue(folder, forKey: PathKey(folder)) == nil else {
            return
        }
        addFolders(above: folder)
    }
}
