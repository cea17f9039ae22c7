import SiteModel

/// Why a command ends early. A command may also throw a single `Diagnostic`.
enum Failure: Error {
    /// The command line is wrong. `command` names the help to point to.
    case misuse(String, command: String?)
    /// At least one of these is an error.
    case diagnostics([Diagnostic])
    /// The command has already said why.
    case reported
}

enum ExitStatus: Int32, CaseIterable {
    case done = 0
    case failed = 1
    case misuse = 64

    var meaning: String {
        switch self {
        case .done: "Done, perhaps with warnings"
        case .failed: "Failed"
        case .misuse: "The command line is wrong"
        }
    }
}
