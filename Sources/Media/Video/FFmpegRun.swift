import Files
import Foundation
import MediaModel

/// One finished run of `ffmpeg` or `ffprobe`, and whose fault it is if that failed.
///
/// The machine is suspected first and then the program, since a decoder that is short of memory
/// also says that the data is invalid.
struct FFmpegRun {
    private let tool: Tool
    private let run: ProgramRun
    /// Without the file's name, which could hold any of the phrases that are looked for.
    private let messages: String
    private let memoryNeed: Int

    init(
        _ tool: Tool, _ arguments: [String], reading input: VideoInput, memoryNeed: Int, inBackground: Bool = false
    ) throws(MediaProblem) {
        let quiet = tool == .ffmpeg ? ["-v", "error", "-nostdin"] : ["-v", "error"]
        do {
            run = try ProgramRun(tool.rawValue, quiet + arguments, inBackground: inBackground)
        } catch {
            guard let shortage = Shortage(error) else { throw .noFFmpeg }
            throw MediaProblem(shortage)
        }
        self.tool = tool
        self.memoryNeed = memoryNeed
        messages = run.messages.replacingOccurrences(of: "file:\(input.path)", with: "the file")
    }

    /// What kept ffmpeg from writing, in the system's words.
    var faultOfTheDisk: String? {
        let faults = [ENOSPC, EDQUOT, EFBIG, EIO, EACCES, EROFS].map { String(cString: strerror($0)) }
        return faults.first(where: messages.contains)
    }

    func checkedOutput() throws(MediaProblem) -> [UInt8] {
        // ffmpeg may drop the frames that it has no memory for, and report success.
        if let reported = Shortage(mentionedIn: messages) {
            throw MediaProblem(reported.atRoot(bytes: memoryNeed + 8_000_000 * threadNeed))
        }
        // It also copies what there is of a file that was cut short, and reports success.
        if tool == .ffmpeg, says("partial file", "ended prematurely") { throw .damaged }
        guard run.ending == .status(0) else { throw problemOfTheMachine ?? problemOfTheTool ?? problemOfTheFile }
        return run.output
    }

    /// The decoder, the filters and the encoder each start their own.
    private var threadNeed: Int {
        tool == .ffprobe ? 0 : 8 + 3 * min(16, ProcessInfo.processInfo.activeProcessorCount)
    }

    private var problemOfTheMachine: MediaProblem? {
        if let shortage = Shortage.present(bytes: memoryNeed, threads: threadNeed) { return MediaProblem(shortage) }
        switch run.ending {
        case .signal(SIGKILL):
            return .unavailable(
                "\(tool.rawValue) was killed, as happens when the machine has too little memory; "
                    + "free some, or use fewer --jobs")
        // ffmpeg gives 255 after a signal that it caught.
        case .signal(SIGINT), .signal(SIGTERM), .signal(SIGHUP), .status(255):
            return .unavailable("\(tool.rawValue) was stopped before it finished; build again")
        case .signal(let number):
            return .unavailable(
                "\(tool.nameAndVersion) ended with signal \(number); build again, update it, or ignore this file")
        case .status:
            return nil
        }
    }

    private var problemOfTheTool: MediaProblem? {
        if says("Unrecognized option", "Option not found", "Unknown bitstream filter") {
            return .missingTool(
                "this machine's \(tool.nameAndVersion) lacks an option that gridsite needs; "
                    + "install version 5.1 or later")
        }
        if says("Unknown encoder", "No such filter", "Decoder (codec", "no decoder found", "Unknown input format") {
            return .missingTool(
                "this machine's \(tool.nameAndVersion) lacks a codec or filter that a video needs; install a "
                    + "full build, with libx264 and libzimg (Debian's package ffmpeg is one)")
        }
        // These are the statuses of a program, or a script in its place, that could not start.
        guard [.status(126), .status(127)].contains(run.ending) else { return nil }
        return .missingTool("this machine's \(tool.rawValue) cannot start (\(lastWords)); install it again")
    }

    /// A failure with no known cause is not held against the file, and is tried again.
    private var problemOfTheFile: MediaProblem {
        if tool == .ffprobe || says("Invalid data", "End of file") { return .undecodable(by: tool) }
        return .missingTool(
            "\(tool.nameAndVersion) could not convert this video (\(lastWords)); "
                + "update ffmpeg, or save a copy as MP4 with H.264")
    }

    private var lastWords: String {
        guard let line = messages.split(whereSeparator: \.isNewline).last else { return "it gave no reason" }
        return String(line.prefix(200))
    }

    private func says(_ phrases: String...) -> Bool { phrases.contains(where: messages.contains) }
}
