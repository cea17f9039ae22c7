import Foundation
import Media

// Past a limit on file size, a write should fail like any other rather than end the process.
signal(SIGXFSZ, SIG_IGN)
RunningPrograms.endOnSignals()

let terminal = Terminal(environment: ProcessInfo.processInfo.environment)
exit(
    terminal.exitStatus {
        let invocation = try Invocation(parsing: Array(CommandLine.arguments.dropFirst()))
        try invocation.command.run(invocation, terminal)
    })
