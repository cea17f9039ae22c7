import Files
import Foundation
import SiteModel

/// What `check` found, in each of its formats.
struct CheckReport {
    enum Format: String, CaseIterable {
        case text, json, github
    }

    var diagnostics: [Diagnostic]

    var tally: String {
        let counts = [Diagnostic.Severity.error, .warning, .note].filter { count(of: $0) > 0 }.map {
            counted(count(of: $0), $0.rawValue)
        }
        return counts.isEmpty ? "No problems found." : counts.joined(separator: ", ") + "."
    }

    func json() throws -> String {
        struct Entry: Encodable {
            var severity: String, file: String?, line: Int?, cause: String, remedy: String?, message: String
        }
        struct Report: Encodable {
            var errors: Int, warnings: Int, notes: Int, diagnostics: [Entry]
        }
        let entries = diagnostics.map {
            Entry(
                severity: $0.severity.rawValue, file: $0.location?.file, line: $0.location?.line, cause: $0.cause,
                remedy: $0.remedy, message: $0.message)
        }
        let report = Report(
            errors: count(of: .error), warnings: count(of: .warning), notes: count(of: .note), diagnostics: entries)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(report), as: UTF8.self)
    }

    /// Workflow commands for GitHub Actions, which wants paths from the top of the checkout.
    func annotations(siteFolder: String) -> String {
        let checkout = resolvedPath(ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"] ?? ".")
        let lines = diagnostics.map { diagnostic in
            var properties = ""
            if let location = diagnostic.location {
                var path = location.file.hasPrefix("/") ? location.file : joinedPath(siteFolder, location.file)
                if isPath(path, within: checkout) { path.trimPrefix(joinedPath(checkout, "")) }
                properties = " file=" + Self.escaped(path, also: ":,") + (location.line.map { ",line=\($0)" } ?? "")
            }
            let command = diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue
            return "::\(command)\(properties)::\(Self.escaped(diagnostic.message))"
        }
        return (lines + [tally]).joined(separator: "\n")
    }

    private func count(of severity: Diagnostic.Severity) -> Int { diagnostics.count { $0.severity == severity } }

    private static func escaped(_ text: String, also separators: String = "") -> String {
        let special = Set(("%\r\n" + separators).utf8)
        let bytes = text.utf8.flatMap { special.contains($0) ? Array(String(format: "%%%02X", $0).utf8) : [$0] }
        return String(decoding: bytes, as: UTF8.self)
    }
}
