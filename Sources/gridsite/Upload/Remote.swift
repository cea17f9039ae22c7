import Files
import SiteModel

/// The files at a destination. Whatever their number, each thing that is done to them is one run of rclone.
struct Remote {
    struct Entry: Decodable {
        enum CodingKeys: String, CodingKey {
            case path = "Path"
            case size = "Size"
            case isFolder = "IsDir"
        }

        var path: String
        var size: Int
        var isFolder: Bool
        var isLink = false
    }

    static let linkEnding = ".rclonelink"
    static let again = "mend that, and publish again to finish"

    let destination: Destination
    let abilities: Abilities
    /// For the lists that rclone reads, and for what it fetches.
    let scratch: Staging

    /// What is directly in the destination, which need not exist.
    func topEntries() throws(Diagnostic) -> [Entry] { try list([]) }

    /// All that is there, but for the insides of these folders at the top.
    func allEntries(skipping folders: [String]) throws(Diagnostic) -> [Entry] {
        try list(["--recursive", "--fast-list"] + exclusion(of: folders))
    }

    /// Copies files to this machine, and returns the folder that holds them.
    func fetch(_ paths: [String]) throws(Diagnostic) -> String {
        let folder = scratchPath("fetched")
        guard !paths.isEmpty else { return folder }
        try run(["copy", destination.address, folder] + selection(of: paths), "cannot read what is there")
        return folder
    }

    func write(_ bytes: [UInt8], to path: String) throws(Diagnostic) {
        let file = try scratchFile("outgoing/" + path, holding: bytes)
        try run(["copy", parentPath(of: file) ?? file, destination.address, "--no-check-dest"], "cannot write here")
        scratch.discard("outgoing/" + path)
    }

    func delete(_ paths: [String]) throws(Diagnostic) {
        guard !paths.isEmpty else { return }
        try run(["delete", destination.address] + selection(of: paths), "cannot delete")
    }

    func deleteWithContents(_ folder: String) throws(Diagnostic) {
        try run(["purge", destination.address(of: folder)], "cannot delete")
    }

    /// Removes each empty folder in this one, and then this one, unless it is the destination itself.
    func removeEmptyFolders(in folder: String, skipping others: [String] = []) throws(Diagnostic) {
        guard !abilities.isBucket else { return }
        let flags = folder.isEmpty ? ["--leave-root"] + (try exclusion(of: others)) : []
        try run(["rmdirs", destination.address(of: folder)] + flags + linkFlags, "cannot remove empty folders")
    }

    /// The flags that confine rclone to these files. In a raw list, no character has a meaning but the line's end.
    func selection(of paths: some Sequence<String>) throws(Diagnostic) -> [String] {
        ["--files-from-raw", try scratchFile("selection", holding: Array(paths.joined(separator: "\n").utf8))]
    }

    /// Unless it is asked, rclone does not see a symbolic link in a folder of this machine.
    private var linkFlags: [String] { abilities.localFolder == nil ? [] : ["--links"] }

    private func list(_ flags: [String]) throws(Diagnostic) -> [Entry] {
        let run = try Rclone(["lsjson", destination.address, "--no-modtime", "--no-mimetype"] + flags + linkFlags)
        if run.foundNoFolder, flags.isEmpty { return [] }
        guard run.hasSucceeded else {
            throw run.failure("cannot list what is there", at: destination, remedy: Self.again)
        }
        return try run.decoded(as: [Entry].self).map { entry in
            guard abilities.localFolder != nil, entry.path.hasSuffix(Self.linkEnding) else { return entry }
            return Entry(
                path: String(entry.path.dropLast(Self.linkEnding.count)), size: 0, isFolder: false, isLink: true)
        }
    }

    private func exclusion(of folders: [String]) throws(Diagnostic) -> [String] {
        guard !folders.isEmpty else { return [] }
        let rules = folders.map { folder in
            let literal = folder.unicodeScalars.map { #"\*?[]{}"#.unicodeScalars.contains($0) ? "\\\($0)" : "\($0)" }
            return "- /\(literal.joined())/**\n"
        }
        return ["--filter-from", try scratchFile("exclusion", holding: Array(rules.joined().utf8))]
    }

    @discardableResult
    private func run(_ arguments: [String], _ action: String) throws(Diagnostic) -> Rclone {
        let run = try Rclone(arguments)
        guard run.hasSucceeded else { throw run.failure(action, at: destination, remedy: Self.again) }
        return run
    }

    private func scratchPath(_ name: String) -> String { joinedPath(scratch.output.path, Staging.path(for: name)) }

    private func scratchFile(_ name: String, holding bytes: [UInt8]) throws(Diagnostic) -> String {
        scratch.discard(name)
        try scratch.write(.bytes(bytes), to: name)
        return scratchPath(name)
    }
}
