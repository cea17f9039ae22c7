import Foundation

/// What gridsite has published at a destination, as marks. It is kept there, so any machine can go on from it.
struct UploadRecord: Equatable, Sendable {
    /// In place of a version, for a file that is about to arrive or to leave. No page need lead to it.
    static let unsettled: Mark = 0
    /// In place of a version, for a file that visitors can reach and that is about to be replaced.
    static let outdated: Mark = 1

    static let byteLimit = 1 << 30
    /// No upload is taken to run for longer than this.
    static let daysOfClaim: UInt64 = 7
    /// It counts from 1970.
    static var today: UInt64 { UInt64(max(0, time(nil))) / 86_400 }

    /// The version of each file, by its path.
    var files: [Mark: Mark] = [:]
    var folders = Set<Mark>()
    /// An upload that has not ended may yet write to these paths, each until its day. It may be cut short just then, so
    /// whoever takes over its record keeps them.
    var claims: [Mark: UInt64] = [:]
    var roll = Roll()
    /// Format 1 has this in place of a roll.
    var census = Census()

    /// Where two records disagree about a file, neither vouches for it.
    mutating func add(version: Mark, ofFile path: Mark) {
        let other = files[path] ?? version
        files[path] = other == version ? version : min(other, version, Self.outdated)
    }
}
