enum FishCompletions {
    static var script: String {
        let atStart = "complete -c gridsite -n __fish_use_subcommand"
        let preamble = """
            function __gridsite_runs
                set -l words (commandline -opc)
                test "$words[2]" = $argv[1]
            end

            complete -c gridsite -f
            """
        let firstWords =
            Command.all.map { "\(atStart) -a \($0.name) -d \(Shell.quoted($0.summary))" }
            + [Option.help, .version].map { "\(atStart) \(specification(of: $0))" }
        return ([preamble] + firstWords + Command.all.flatMap(lines)).joined(separator: "\n")
    }

    private static func lines(for command: Command) -> [String] {
        let operand = command.operand.map { ["-f" + candidates($0.value)] } ?? []
        return (operand + command.optionsWithHelp.map(specification)).map {
            "complete -c gridsite -n '__gridsite_runs \(command.name)' \($0)"
        }
    }

    private static func specification(of option: Option) -> String {
        let short = option.short.map { "-s \($0.dropFirst()) " } ?? ""
        let value = option.value.map { " -x" + candidates($0) } ?? ""
        return "\(short)-l \(option.name.dropFirst(2))\(value) -d \(Shell.quoted(option.help))"
    }

    private static func candidates(_ kind: ValueKind) -> String {
        if case .folder = kind { return " -a '(__fish_complete_directories)'" }
        return kind.choices.map { " -a " + Shell.quoted($0.joined(separator: " ")) } ?? ""
    }
}
