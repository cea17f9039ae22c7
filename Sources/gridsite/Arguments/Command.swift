/// One row of the table that drives parsing, help, completions and the man page.
struct Command: Sendable {
    var name: String
    var summary: String
    var details: String
    var operand: Operand?
    var options: [Option] = []
    var examples: [(line: String, effect: String)]
    var run: @Sendable (Invocation, Terminal) throws -> Void

    static func named(_ name: String) -> Command? { all.first { $0.name == name } }

    var optionsWithHelp: [Option] { options + [.help] }

    /// The parts of the usage line after the command's name.
    var synopsis: [String] { (operand.map { [$0.synopsis] } ?? []) + options.map(\.synopsis) }
}
