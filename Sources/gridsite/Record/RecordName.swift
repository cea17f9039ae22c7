import Sealing

/// The name of a record at a destination: `gridsite-record-KEY-NUMBER.txt`.
///
/// A web server gives out any file, so the record is kept under a random key, which also keys every hash in it. Only
/// someone who can list the destination learns the key, and they see the names of all its files anyway. The name has
/// no leading dot, since some servers leave such files out of their listings.
///
/// A record is never overwritten, so one that is half written costs nothing. Its number is drawn at random, so that two
/// uploads at one time never write the same file.
struct RecordName: Sendable {
    let key: String
    let number: Int

    /// The number is even. An upload takes that for its first record, and the next for its last.
    init(newWith key: String) {
        self.init(key: key, number: 2 * Int.random(in: 0..<400_000_000_000_000))
    }

    static func newKey() -> String { (0..<32).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined() }

    init?(_ path: String) {
        guard let match = path.wholeMatch(of: /gridsite-record-([0-9a-f]{32})-([0-9]{1,15})\.txt/),
            let number = Int(match.2)
        else { return nil }
        self.init(key: String(match.1), number: number)
    }

    init(key: String, number: Int) {
        self.key = key
        self.number = number
    }

    var path: String { "gridsite-record-\(key)-\(number).txt" }
    var next: RecordName { RecordName(key: key, number: number + 1) }

    /// Files wait in such a folder until they are whole. Each upload has its own.
    static func newStagingFolder() -> String { "gridsite-staging-" + newKey() }

    static func isStagingFolder(_ path: String) -> Bool { path.wholeMatch(of: /gridsite-staging-[0-9a-f]{32}/) != nil }
}

/// Stands for a text in a record.
typealias Mark = UInt64

/// Makes the marks of one destination.
struct Marker: Sendable {
    let key: String
    let ignoresCase: Bool

    func mark(path: String) -> Mark { mark("path", ignoresCase ? path.lowercased() : path) }

    /// It changes with the file's bytes, and with the headers that it is to have.
    func version(of file: BuiltFile) -> Mark {
        mark(
            "version",
            "\(file.checksum?.value ?? 0) \(file.lifetime.rawValue) \(contentType(of: file.path)) \(file.path)")
    }

    func mark(_ kind: String, _ text: String) -> Mark { keyedHash(of: kind + "\n" + text, key: key) }
}
