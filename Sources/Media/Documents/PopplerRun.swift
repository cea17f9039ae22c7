import Files
import Foundation
import MediaModel

/// Runs one of poppler's programs. A PDF is a program too, so each run has only so much time and memory.
struct PopplerRun {
    /// Of the processor's time, so that a busy machine fails no sound file.
    var seconds = 60
    var megabytes = 2000

    /// What is printed beyond this is dropped.
    private static let mostOutput = 64 << 20

    func output(of tool: Tool, _ arguments: [String]) throws(MediaProblem) -> [UInt8] {
        // `posix_spawn` cannot set limits, so a shell does. A lower limit that is already there stays.
        let limits = "ulimit -c 0; ulimit -S -t \(seconds); ulimit -v \(megabytes * 1000)"
        let shell = ["-c", "{ \(limits); } 2>/dev/null; exec \"$0\" \"$@\"", tool.rawValue]
        let run: ProgramRun
        do {
            run = try ProgramRun("/bin/sh", shell + arguments, keeping: Self.mostOutput)
        } catch {
            throw Shortage(error).map(MediaProblem.init) ?? .noPoppler
        }
        if Shortage(mentionedIn: run.messages) == .memory { throw problemOfMemory }
        switch run.ending {
        case .status(0): return run.output
        case .status(126), .status(127): throw .noPoppler
        case .status where run.messages.contains("Incorrect password"): throw .encryptedPDF
        case .signal(SIGXCPU): throw pastLimit("\(seconds) seconds")
        case .signal(SIGKILL), .signal(SIGINT), .signal(SIGTERM), .signal(SIGHUP):
            throw .unavailable("\(tool.rawValue) was stopped before it finished; build again")
        case .status, .signal: throw .damagedPDF
        }
    }

    private var problemOfMemory: MediaProblem {
        Shortage.present(bytes: megabytes * 1_000_000).map(MediaProblem.init) ?? pastLimit("\(megabytes) MB of memory")
    }

    private func pastLimit(_ amount: String) -> MediaProblem {
        .pastLimit("this PDF is past the limit of \(amount) for a page, or for its text; print it to a new PDF")
    }
}

extension MediaProblem {
    static let noPoppler = missingTool(
        "a PDF needs the programs of poppler; install them (apt install poppler-utils, or brew install poppler)")
    static let encryptedPDF = unreadable("this PDF needs a password; save a copy without one")
    static let damagedPDF = unreadable(
        "this PDF is damaged or cut short; if another program opens it, print it to a new PDF from there")
}
