import Files
import Foundation
import MediaModel
import SiteModel

/// One number for all that builds have put in an output folder, whatever the order of its files.
///
/// A document counts with its bytes. Any other file counts only by being there.
struct OutputDigest: Equatable, Sendable {
    private(set) var sum: UInt64 = 0
    private(set) var fileCount = 0

    mutating func add(_ key: PathKey, checksum: UInt64?) {
        sum &+= key.value &* (checksum.map { $0 | 1 } ?? 1)
        fileCount += 1
    }

    /// With the length of the record, which a build that was cut short leaves longer.
    func value(with record: OutputRecord) -> UInt64 { sum &+ UInt64(record.keys.count) }

    fileprivate mutating func add(_ other: OutputDigest) {
        sum &+= other.sum
        fileCount += other.fileCount
    }
}

/// Reads the digest of what an output folder holds now. It follows no link.
struct OutputSurvey: Sendable {
    private static let pyramidEnding = Pyramid.ending.description

    let output: OutputFolder
    let record: OutputRecord
    /// The files of `static/`, which are no documents.
    let staticFiles: Set<PathKey>

    /// Nil if something cannot be read.
    func digest(of folder: String = "") -> OutputDigest? {
        let prefix = folder.isEmpty ? "" : folder + "/"
        let holdsDocuments =
            folder.hasSuffix(Self.pyramidEnding)
            || !ArtifactInputs.foldersNamedByContent.contains(where: prefix.hasPrefix)
        guard let entries = try? recordedEntries(in: prefix, namingFiles: holdsDocuments) else { return nil }

        var digest = OutputDigest()
        for (key, path) in entries.files {
            guard let path, !staticFiles.contains(key) else {
                digest.add(key, checksum: nil)
                continue
            }
            guard let bytes = try? OpenFile(path, within: output.handle).readAll() else { return nil }
            digest.add(key, checksum: Fingerprint(bytes: bytes).value)
        }
        for below in entries.folders.concurrentMap({ self.digest(of: $0) }) {
            guard let below else { return nil }
            digest.add(below)
        }
        return digest
    }

    private func recordedEntries(
        in prefix: String, namingFiles: Bool
    ) throws(SystemError) -> (files: [(PathKey, String?)], folders: [String]) {
        var files: [(PathKey, String?)] = []
        var folders: [String] = []
        try output.forEachEntry(in: prefix) { path, key, kind in
            if kind == .folder, record.contains(key.asFolder) {
                folders.append(String(decoding: path, as: UTF8.self))
            } else if kind == .file, record.contains(key) {
                files.append((key, namingFiles ? String(decoding: path, as: UTF8.self) : nil))
            }
        }
        return (files, folders)
    }
}
