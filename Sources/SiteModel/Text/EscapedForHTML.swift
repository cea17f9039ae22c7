/// The text, safe in an element or a quoted attribute of HTML or XML. Characters that either forbids are dropped.
package func escapedForHTML(_ text: String) -> String {
    guard text.utf8.contains(where: mayNeedEscaping) else { return text }
    var escaped = ""
    escaped.reserveCapacity(text.utf8.count + 16)
    for scalar in text.unicodeScalars {
        switch scalar {
        case "&": escaped += "&amp;"
        case "<": escaped += "&lt;"
        case ">": escaped += "&gt;"
        case "\"": escaped += "&quot;"
        case "'": escaped += "&#39;"
        case "\t", "\n", "\r": escaped.unicodeScalars.append(scalar)
        case "\0"..."\u{1f}", "\u{7f}"..."\u{9f}", "\u{fffe}", "\u{ffff}": break
        default: escaped.unicodeScalars.append(scalar)
        }
    }
    return escaped
}

private func mayNeedEscaping(_ byte: UInt8) -> Bool {
    switch byte {
    case UInt8(ascii: "&"), UInt8(ascii: "<"), UInt8(ascii: ">"), UInt8(ascii: "\""), UInt8(ascii: "'"): true
    // The last two start the encodings of U+0080 to U+009F, and of U+FFFE and U+FFFF.
    case 0..<0x20, 0x7f, 0xc2, 0xef: true
    default: false
    }
}
