import Foundation

/// What usually lies behind one of libyaml's messages about a line.
func yamlRemedy(for problem: String, line: String, lineAbove: String) -> String {
    if line.hasPrefix("```") { return "remove the lines of backticks" }
    if line.contains("\u{a0}") { return "this line has a no-break space, so type its spaces again" }
    // Without a plain space after its colon, a line is text that runs on into the next.
    if lineAbove.contains(":\u{a0}") { return "the line above has a no-break space, so type its spaces again" }
    let remedies = [
        (
            "mapping values are not allowed",
            "put text that contains \": \" in quotes, and check the indentation and the colon of the line above"
        ),
        ("cannot start any token", "indent with spaces, not tabs, and put text that starts with @, % or ` in quotes"),
        ("tab character", "indent with spaces, not tabs"),
        ("unexpected end of stream", "close the quote that opens here"),
        ("escape character", "use single quotes around text that has a backslash"),
        ("expected ':'", "write key: value, with a space after the colon"),
        ("expected ','", "close the bracket that opens here, or put the text in quotes"),
        ("control characters", "remove the invisible character, and save the file as UTF-8"),
    ]
    return remedies.first { problem.contains($0.0) }?.1
        ?? "check the indentation, and put text that starts with punctuation in quotes"
}
