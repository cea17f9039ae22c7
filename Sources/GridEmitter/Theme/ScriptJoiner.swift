import SiteModel

/// Joins modules into classic scripts, which unlike modules load from disk.
///
/// It knows the two forms that the theme uses, each at the start of a line: `import { a, b } from "./file.js";`, and
/// `export` before a `function`, `const` or `class`.
struct ScriptJoiner {
    /// By their names below `scripts/`.
    let sources: [String: ThemeSource]
    /// The modules that an earlier script has defined.
    var defined: Set<String> = []

    /// The entry, after whatever it imports that is not defined yet.
    mutating func script(for name: String, importers: [String] = []) throws(Diagnostic) -> String {
        guard let source = sources[name], !defined.contains(name) else { return "" }
        var (imported, body, exports) = ("", "", [String]())
        var lines = source.compacted[...]
        while var line = lines.popFirst() {
            if line.hasPrefix("import ") {
                while !line.contains("\"") && !line.contains("'"), let next = lines.popFirst() { line += next }
                let (names, target) = try parseImport(line, in: source, named: name)
                guard !(importers + [name]).contains(target) else {
                    throw Diagnostic(.error, at: source.location, "this script and scripts/\(target) import each other")
                }
                imported += try script(for: target, importers: importers + [name])
                line = "const {\(names)} = gridsite.modules[\(jsonString(target))];"
            } else if line.hasPrefix("export ") {
                line.removeFirst("export ".count)
                exports.append(try exportedName(line, in: source))
            }
            body += line + "\n"
        }
        defined.insert(name)
        // Two scripts that are fetched later may bring the same module, and must share it.
        return imported + "gridsite.modules[\(jsonString(name))] ??= (() => {\n\"use strict\";\n"
            + body + "return {\(exports.joined(separator: ", "))};\n})();\n"
    }

    private func parseImport(
        _ line: String, in source: ThemeSource, named name: String
    ) throws(Diagnostic) -> (names: Substring, target: String) {
        let parts = line.utf8.split { "{}\"'".utf8.contains($0) }.map(Substring.init)
        guard parts.count >= 4, parts[0] == "import ", !parts[1].split(separator: " ").contains("as") else {
            throw Diagnostic(
                .error, at: source.location, "cannot follow \(line)",
                remedy: "write import { name } from \"./file.js\";")
        }
        let target = parts[3].split(separator: "/").reduce(into: name.split(separator: "/").dropLast()) { path, step in
            if step == ".." { _ = path.popLast() } else if step != "." { path.append(step) }
        }.joined(separator: "/")
        guard sources[target] != nil else {
            throw Diagnostic(.error, at: source.location, "no script \"\(parts[3])\" to import")
        }
        return (parts[1], target)
    }

    private func exportedName(_ line: String, in source: ThemeSource) throws(Diagnostic) -> String {
        let words = line.split { !($0.isLetter || $0.isNumber || $0 == "_" || $0 == "$") }.drop { $0 == "async" }
        guard ["function", "const", "class"].contains(words.first), let name = words.dropFirst().first else {
            throw Diagnostic(
                .error, at: source.location, "cannot follow export \(line)",
                remedy: "put export before a function, const or class")
        }
        return String(name)
    }
}
