/// The cues of a WebVTT or SubRip file. Its notes, styles and header are left behind, since no viewer sees those.
package struct Subtitles: Equatable, Sendable {
    package struct Cue: Equatable, Sendable {
        /// Both are in milliseconds.
        package var start: Int
        package var end: Int
        /// As WebVTT writes it, with no tags but those for italics, bold and underlining.
        package var text: String
    }

    static let mostBytes = 4 << 20

    /// Never empty, and in order of their starts.
    package let cues: [Cue]

    /// The words alone, a line for each cue.
    package var plain: String { cues.map { Self.plain($0.text) }.joined(separator: "\n") }

    package var webVTT: String {
        "WEBVTT\n" + cues.map { "\n\(Self.clock($0.start)) --> \(Self.clock($0.end))\n\($0.text)\n" }.joined()
    }

    /// The two formats differ so little that one reading serves both, whatever the file's ending.
    init(parsing text: String, file: String) throws(Diagnostic) {
        func refusal(_ cause: String, at line: Int? = nil, remedy: String) -> Diagnostic {
            Diagnostic(.error, at: SourceLocation(file: file, line: line), cause, remedy: remedy)
        }
        guard text.utf8.count <= Self.mostBytes else {
            throw refusal("this is past the limit of \(Self.mostBytes >> 20) MB of subtitles", remedy: "shorten it")
        }
        let lines = text.cleaned.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).trimmed }
        var cues: [Cue] = []
        for (index, line) in lines.enumerated() where line.contains("-->") {
            let ends = line.split(separator: "-->").map { Self.milliseconds(in: String($0)) }
            guard ends.count == 2, let start = ends[0], let end = ends[1], start <= end else {
                throw refusal(
                    "these are not the times of a subtitle", at: index + 1,
                    remedy: "write its start and its end, as in 00:01:02.500 --> 00:01:04.000")
            }
            let words = Self.cueText(lines[(index + 1)...])
            if !words.isEmpty { cues.append(Cue(start: start, end: end, text: words)) }
        }
        guard !cues.isEmpty else { throw refusal("this file has no subtitles", remedy: "save it as WebVTT or SubRip") }
        self.cues = cues.sorted(on: \.start)
    }

    /// From `01:02:03,450` or `02:03.45`, which a cue's settings may follow.
    private static func milliseconds(in text: String) -> Int? {
        let halves = text.parts(between: " \t").first?.parts(between: ".,") ?? []
        guard (1...2).contains(halves.count) else { return nil }
        let clock = halves[0].parts(between: ":").map { UInt16($0) }
        let fraction = UInt16((halves.dropFirst().joined() + "000").prefix(3))
        guard (2...3).contains(clock.count), !clock.contains(nil), let fraction else { return nil }
        return clock.compactMap { $0 }.reduce(0) { 60 * $0 + Int($1) } * 1000 + Int(fraction)
    }

    private static func cueText(_ following: ArraySlice<String>) -> String {
        var lines = following.prefix { !$0.isEmpty && !$0.contains("-->") }
        // Where the empty line between two cues is missing, the second one's number is no part of the first.
        let runsIntoNext = following[lines.endIndex...].first?.isEmpty == false
        if runsIntoNext, lines.last.flatMap({ Int($0) }) != nil { lines.removeLast() }
        return lines.map(withPlainTags).filter { !$0.isEmpty }.joined(separator: "\n")
    }

    /// A speaker's name is written out, since browsers do not show it.
    private static func withPlainTags(_ line: String) -> String {
        guard line.utf8.contains(where: "<>&{".utf8.contains) else { return line }
        let marks = #/<v[^ <>]{0,99} ([^<>]{1,99})>|<\/?[a-zA-Z\d][^<>]{0,200}>|\{\\[^{}]{0,200}\}|&#?\w{1,9};|[<>&]/#
        return line.replacing(marks) { match -> String in
            let mark = String(match.0)
            if let speaker = match.1 { return "\(speaker): " }
            if mark.count == 1 { return escapedForHTML(mark) }
            if mark.hasPrefix("&") { return mark }
            return ["i", "b", "u"].contains(mark.folded.parts(between: "</>").joined()) ? mark.folded : ""
        }.trimmed
    }

    private static func plain(_ text: String) -> String {
        guard text.utf8.contains(where: "<&".utf8.contains) else { return text.onOneLine }
        let entities = [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", " "), ("&lrm;", ""), ("&rlm;", ""), ("&amp;", "&")]
        return entities.reduce(text.replacing(#/<\/?[ibu]>/#, with: "")) { $0.replacing($1.0, with: $1.1) }.onOneLine
    }

    private static func clock(_ milliseconds: Int) -> String {
        let parts = [milliseconds / 3_600_000, milliseconds / 60_000 % 60, milliseconds / 1000 % 60]
        let whole = parts.map { ($0 < 10 ? "0" : "") + String($0) }.joined(separator: ":")
        return whole + "." + String(1000 + milliseconds % 1000).dropFirst()
    }
}
