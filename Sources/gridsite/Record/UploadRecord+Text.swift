import SiteModel

/// Under its header, each line of a record has a letter and some numbers in hexadecimal digits.
///
/// | line | numbers |
/// |---|---|
/// | `F`, a file | its path and its version |
/// | `D`, a folder | its path |
/// | `C`, a claim | its path and its last day |
/// | `S`, a subject | its path, kind, name, sample and restrictions, 1 if it is online, and its ending |
/// | `E`, the end | how many lines lie between it and the header |
///
/// Each line ends in a checksum of its numbers, so the sound lines of a damaged record can still be trusted.
/// Format 1 has no checksums. Its lines are `f`, `d`, `p` for the name and the sample of a picture, and `end`.
extension UploadRecord {
    private static let format = 2
    private static let title = "gridsite publish needs this file to know what it has uploaded. Format "

    /// What could be read of a record's bytes.
    struct Reading {
        var record = UploadRecord()
        /// It is nil if the header is damaged.
        var format: Int?
        var isWhole = false

        var isOfLaterFormat: Bool { format ?? 0 > UploadRecord.format }
    }

    static func read(_ bytes: [UInt8]) -> Reading {
        // A file transfer or an editor may have changed the ends of the lines.
        let lines = bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }.map {
            String(decoding: $0, as: UTF8.self)
        }
        var reading = Reading()
        reading.format = lines.first.flatMap { Int($0.trimmingPrefix(title)) }
        var soundCount = 0
        for line in lines where reading.record.add(line) { soundCount += 1 }
        let lastLine = reading.format == 1 ? "end" : line("E", UInt64(soundCount))
        reading.isWhole = reading.format != nil && lines.count == soundCount + 2 && lines.last == lastLine
        return reading
    }

    var bytes: [UInt8] {
        var lines = files.map { Self.line("F", $0.key, $0.value) }
        lines += folders.map { Self.line("D", $0) }
        lines += claims.map { Self.line("C", $0.key, $0.value) }
        lines += roll.entries.map { path, entry in
            let (kind, restrictions) = (entry.kind.rawValue, entry.restrictions.rawValue)
            let (sample, ending) = (entry.sample ?? 0, entry.ending ?? 0)
            return Self.line("S", path, kind, entry.name, sample, restrictions, entry.isOnline ? 1 : 0, ending)
        }
        // The order of marks tells nothing. The subjects come first, since damage is most often at the end.
        let all = [Self.title + String(Self.format)] + lines.sorted(by: >) + [Self.line("E", UInt64(lines.count))]
        return Array((all.joined(separator: "\n") + "\n").utf8)
    }

    private static func line(_ letter: String, _ numbers: UInt64...) -> String {
        letter + (numbers + [checksum(letter, numbers)]).map { " " + String($0, radix: 16) }.joined()
    }

    private static func checksum(_ letter: String, _ numbers: [UInt64]) -> UInt64 {
        Fingerprint(letter, numbers).value & 0xffff_ffff
    }

    /// Returns false for a line that is damaged, and for the first and the last.
    private mutating func add(_ line: String) -> Bool {
        let words = line.utf8.split(separator: UInt8(ascii: " ")).map { String(Substring($0)) }
        var numbers = words.dropFirst().compactMap { UInt64($0, radix: 16) }
        guard let letter = words.first, numbers.count == words.count - 1 else { return false }
        if !["f", "d", "p"].contains(letter) {
            guard let written = numbers.popLast(), written == Self.checksum(letter, numbers) else { return false }
        }
        switch (letter, numbers.count) {
        case ("F", 2), ("f", 2): files[numbers[0]] = numbers[1]
        case ("D", 1), ("d", 1): folders.insert(numbers[0])
        case ("C", 2): claims[numbers[0]] = numbers[1]
        case ("p", 2): census.pictures.append(Census.Picture(name: numbers[0], sample: numbers[1]))
        case ("S", 7):
            guard let kind = Subject.Kind(rawValue: numbers[1]) else { return false }
            roll.entries[numbers[0]] = Roll.Entry(
                kind: kind, name: numbers[2], sample: numbers[3] == 0 ? nil : numbers[3],
                restrictions: Restrictions(rawValue: numbers[4]), isOnline: numbers[5] == 1,
                ending: numbers[6] == 0 ? nil : numbers[6])
        default: return false
        }
        return true
    }
}
