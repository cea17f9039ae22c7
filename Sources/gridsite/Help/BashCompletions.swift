/// Needs nothing from the bash-completion package.
enum BashCompletions {
    static var script: String {
        let firstWords = Command.all.map(\.name) + [Option.help.name, Option.version.name]
        return """
            # shellcheck shell=bash
            _gridsite_offer() {
                local word
                while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "$@" -- "$current")
                if [[ $1 == -d ]]; then compopt -o filenames 2>/dev/null; fi
            }

            _gridsite() {
                local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
                COMPREPLY=()
                # bash splits --flag=value into three words.
                if [[ $current == = ]]; then
                    current=
                elif [[ $previous == = ]]; then
                    previous=${COMP_WORDS[COMP_CWORD - 2]}
                fi
                if ((COMP_CWORD == 1)); then
                    \(offer(.choice(firstWords)))
                    return
                fi
                case ${COMP_WORDS[1]}:$previous:$current in
            \(Command.all.flatMap(branches).map { "    " + $0 }.joined(separator: "\n"))
                esac
            }

            complete -F _gridsite gridsite
            """
    }

    private static func branches(for command: Command) -> [String] {
        let values = command.options.filter { $0.value != nil }.map { option in
            option.spellings.map { "\(command.name):\($0):*" }.joined(separator: " | ") + ") \(offer(option.value)) ;;"
        }
        return values + [
            "\(command.name):*:-*) \(offer(.choice(command.optionsWithHelp.map(\.name)))) ;;",
            "\(command.name):*) \(offer(command.operand?.value)) ;;",
        ]
    }

    private static func offer(_ kind: ValueKind?) -> String {
        if case .folder = kind { return "_gridsite_offer -d" }
        return kind?.choices.map { "_gridsite_offer -W " + Shell.quoted($0.joined(separator: " ")) } ?? ":"
    }
}
