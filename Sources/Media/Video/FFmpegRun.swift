import Foundation

/// One finished run of `ffmpeg` or `ffprobe`.
struct FFmpegRun {
    var output: Data
    var messages: String
    var succeeded: Bool
    /// Stopped from outside, which says nothing about the video.
    var wasInterrupted: Bool

    /// Nil if the program is not on the `PATH`.
    init?(_ program: String, _ arguments: [String]) {
        let (process, outputPipe, messagePipe) = (Process(), Pipe(), Pipe())
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [program, "-v", "error"] + arguments
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = outputPipe
        process.standardError = messagePipe
        let finished = DispatchGroup()
        finished.enter()
        process.terminationHandler = { _ in finished.leave() }
        guard (try? process.run()) != nil else {
            finished.leave()
            return nil
        }
        // Both pipes are drained at once, or the program could wait for ever on the other one.
        nonisolated(unsafe) var messageData = Data()
        finished.enter()
        Thread.detachNewThread {
            messageData = messagePipe.fileHandleForReading.readDataToEndOfFile()
            finished.leave()
        }
        output = outputPipe.fileHandleForReading.readDataToEndOfFile()
        finished.wait()
        for pipe in [outputPipe, messagePipe] { try? pipe.fileHandleForReading.close() }
        // env gives 126 and 127 for a program that it cannot run; ffmpeg gives 255 after a signal that it caught.
        if [126, 127].contains(process.terminationStatus) { return nil }
        messages = String(decoding: messageData, as: UTF8.self)
        wasInterrupted = process.terminationReason != .exit || process.terminationStatus == 255
        succeeded = !wasInterrupted && process.terminationStatus == 0
    }
}
