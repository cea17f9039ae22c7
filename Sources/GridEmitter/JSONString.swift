/// A JSON string, quotes included. It is also safe inside a `<script>` element and on a terminal.
package func jsonString(_ text: String) -> String {
    func needsEscape(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "\"", "\\", "<", "\0"..<" ", "\u{7f}"..."\u{9f}", "\u{2028}", "\u{2029}": true
        default: false
        }
    }
    guard text.unicodeScalars.contains(where: needsEscape) else { return "\"" + text + "\"" }
    var json = "\""
    for scalar in text.unicodeScalars {
        if scalar == "\"" || scalar == "\\" {
            json += "\\\(scalar)"
        } else if needsEscape(scalar) {
            json += "\\u" + String(scalar.value | 1 << 16, radix: 16).dropFirst()
        } else {
            json.unicodeScalars.append(scalar)
        }
    }
    return json + "\""
}
