/// Works both as `_gridsite` in `fpath` and when sourced.
enum ZshCompletions {
    static var script: String {
        let firstWords =
            Command.all.map { "\($0.name):\($0.summary)" } + [Option.help, .version].map { "\($0.name):\($0.help)" }
        return """
            #compdef gridsite

            _gridsite() {
                if ((CURRENT == 2)); then
                    local -a first_words=(
                        \(firstWords.map(Shell.quoted).joined(separator: "\n            "))
                    )
                    _describe command first_words
                    return
                fi
                shift words
                ((CURRENT--))
                case $words[1] in
            \(Command.all.map(branch).joined(separator: "\n"))
                esac
            }

            if [[ $funcstack[1] == _gridsite ]]; then _gridsite "$@"; else compdef _gridsite gridsite; fi
            """
    }

    private static func branch(for command: Command) -> String {
        var specifications = command.optionsWithHelp.flatMap { option in
            option.spellings.map { spelling in
                guard let value = option.value else { return "\(spelling)[\(option.help)]" }
                let name = (option.isRepeatable ? "*" : "") + spelling
                return "\(name)\(spelling == option.short ? "+" : "=")[\(option.help)]\(action(value))"
            }
        }
        specifications += command.operand.map { ["1" + action($0.value)] } ?? []
        let words = ["_arguments -S"] + specifications.map(Shell.quoted)
        return "    \(command.name))\n        \(words.joined(separator: " \\\n            ")) ;;"
    }

    private static func action(_ kind: ValueKind) -> String {
        if case .folder = kind { return ":\(kind.placeholder):_files -/" }
        return ":\(kind.placeholder):" + (kind.choices.map { "(\($0.joined(separator: " ")))" } ?? " ")
    }
}
