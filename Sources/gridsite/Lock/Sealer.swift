import GridEmitter
import Sealing
import SiteModel

/// Turns a vault into the files that may be published: its lock pages, and sealed segments.
///
/// Pictures are named first, then the documents that refer to them, then the index of those, which the lock page leads to.
struct Sealer: Sendable {
    private struct Named {
        var file: SealedFile
        var name: SealedName

        var segments: [OutputFile] {
            (0..<name.segmentCount).map { OutputFile(SealedSegment(file: file, name: name, number: $0)) }
        }
    }

    let keys: [Lock: Keyring.Entry]
    let project: Project
    let memo: DocumentMemo

    func seal(_ vault: Vault) throws -> [OutputFile] {
        guard let entry = keys[vault.lock] else { preconditionFailure("every lock has a key") }
        // Copies with different names may share a path. Links to a renamed one say its name themselves.
        let planned = Dictionary(vault.files().map { (percentEncoded($0.path), $0) }) { $0.isRenamed ? $1 : $0 }
        let paths = Array(planned.keys)
        let files = try project.workers.map(Array(planned.values)) { try named($0, with: entry) }
        let links = SealedLinks(zip(planned.values, files.map(\.name)))

        let documents = try project.workers.map(vault.documents) { document in
            try named(document.path, with: entry.key) {
                .bytes(links.replacing(in: try document.render(), readAt: vault.folder(showing: document)))
            }
        }
        let indexBytes = Self.index(of: zip(vault.documents.map(\.path), documents.map(\.name)))
        let index = try named("the index", with: entry.key) { .bytes(indexBytes) }
        let entrance = try entrance(to: index.name, with: entry.key)
        let lockPages = vault.lockPages.map { OutputFile($0.document(entry.key.salt.hex, entrance)) }

        let used = zip(paths, files).filter { links.hasReplaced($0.0) }.map(\.1)
        return (used + documents + [index]).flatMap(\.segments) + lockPages
    }

    /// A name from the memo only tells that the output has the file already. Encrypting reads the file anew.
    private func named(_ planned: PlannedFile, with entry: Keyring.Entry) throws -> Named {
        let file = SealedFile(
            key: entry.key, displayPath: planned.displayPath, open: { try planned.open(in: project) },
            reopen: { try planned.reopen(in: project) })
        let inputs = planned.checksum(in: project).map { Fingerprint("name", entry.token, planned.path, $0) }
        let numbers = try memo.numbers(3, for: inputs) {
            let name = try file.name()
            if case .attachment(let file) = planned { try project.confirm(file) }
            return [name.id.prefix(8), name.id.suffix(8)].map(Self.word) + [UInt64(name.length)]
        }
        let id = numbers.prefix(2).flatMap { withUnsafeBytes(of: $0.bigEndian, Array.init) }
        return Named(file: file, name: SealedName(id: id, length: Int(numbers[2])))
    }

    private static func word(_ bytes: ArraySlice<UInt8>) -> UInt64 { bytes.reduce(0) { $0 << 8 | UInt64($1) } }

    private func named(_ path: String, with key: LockKey, open: @escaping @Sendable () throws -> Content) throws
        -> Named
    {
        let file = SealedFile(key: key, displayPath: path, open: open)
        return Named(file: file, name: try file.name())
    }

    private static func index(of documents: some Sequence<(String, SealedName)>) -> [UInt8] {
        let entries = documents.map { "\(jsonString($0)):\"\($1.text)\"" }
        return Array("{\(entries.sorted().joined(separator: ","))}".utf8)
    }

    /// The name of the index, sealed like any file, with its own name before it.
    private func entrance(to index: SealedName, with key: LockKey) throws -> String {
        let plain = Array(index.text.utf8)
        let name = try key.name(of: plain)
        return "\(name.text).\(try key.seal(plain, asSegment: 0, of: name).hex)"
    }
}
