import Foundation
import MediaModel

/// A file as ffmpeg and ffprobe are told of it.
struct VideoInput {
    let path: String
    let demuxer: String

    /// About what it takes to start ffmpeg or ffprobe, and to read a file without decoding it.
    static let memoryToRead = 150_000_000
    private static let secondsFrom1904To1970 = 2_082_844_800

    /// `file:` keeps any name from being read as an option or a protocol.
    var arguments: [String] { ["-protocol_whitelist", "file", "-f", demuxer, "-i", "file:\(path)"] }

    func report() throws(MediaProblem) -> VideoReport {
        var options = ["-show_streams", "-show_format", "-of", "json"]
        if demuxer == "mov" { options += ["-export_xmp", "1"] }
        let run = try FFmpegRun(.ffprobe, options + arguments, reading: self, memoryNeed: Self.memoryToRead)
        let json = Data(try run.checkedOutput())
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard var report = try? decoder.decode(VideoReport.self, from: json) else { throw .undecodable(by: .ffprobe) }
        if hasDoubtfulCreationTime { report.format.tags?["creation_time"] = nil }
        return report
    }

    /// An MP4 counts seconds from 1904, but some cameras count from 1970. ffmpeg takes a small number for theirs, and
    /// would move a film of 1958 to 2024. Nothing tells the two apart.
    private var hasDoubtfulCreationTime: Bool {
        guard demuxer == "mov", let file = try? SourceFile(path: path),
            let header = Box.all(in: file)["moov"]?.children(in: file)["mvhd"]?.contents(in: file),
            let seconds = header.number(at: 4, width: header.first == 1 ? 8 : 4)
        else { return false }
        return (1..<Self.secondsFrom1904To1970).contains(seconds)
    }

    /// The packets of one track, as they are stored.
    func contents(of stream: VideoReport.Stream) throws(MediaProblem) -> [UInt8] {
        let copy = ["-map", "0:\(stream.index)", "-c", "copy", "-f", "data", "pipe:1"]
        return try FFmpegRun(.ffmpeg, arguments + copy, reading: self, memoryNeed: Self.memoryToRead).checkedOutput()
    }
}
