import Foundation
import MediaModel

/// A recording, as ffprobe describes it. None of its tags is read, and its cover art is left behind.
struct SoundFile: Playable {
    private static let mostHours = 24.0
    /// The waveform is drawn from about so many samples, however long the recording.
    private static let samplesForWaveform = 8e6

    private let input: VideoInput
    private let track: VideoReport.Stream
    private let duration: Double

    init(_ input: VideoInput) throws(MediaProblem) {
        let report = try input.report()
        guard let track = report.sound else { throw .noSound }
        guard let duration = report.format.duration.flatMap({ Double($0) }), duration > 0 else { throw .damaged }
        guard duration <= Self.mostHours * 3600 else {
            throw .pastLimit("this is past the limit of \(Int(Self.mostHours)) hours for a recording; split it")
        }
        self.input = input
        self.track = track
        self.duration = duration
    }

    func facts(digest: Digest) -> MediaFacts {
        var facts = MediaFacts(kind: .sound, contentHash: digest.hex, size: Waveform.size)
        facts.duration = duration
        return facts
    }

    func poster() throws(RenderFailure) -> EncodedPicture {
        let rate = Int(min(8000, max(100, Self.samplesForWaveform / duration)))
        // A header may say that the recording is shorter than it is.
        let samples = ["-ac", "1", "-ar", String(rate), "-t", String(Int(duration) + 1), "-f", "s16le", "pipe:1"]
        let bitmap = Waveform(samples: try ffmpeg(samples)).bitmap
        guard let picture = VipsPicture(bitmap) else { throw .cannotEncode(.jpeg, size: bitmap.size) }
        return EncodedPicture(try picture.encoded(as: .jpeg, quality: 98, labels: Labels()), format: .jpeg)
    }

    /// AAC in an MP4 that starts before it has all arrived. It is always encoded anew, since tags can also lie
    /// between the frames of a stream.
    func writePlayable(to path: String) throws(RenderFailure) {
        let isMono = track.channels == 1
        let codec = ["-c:a", "aac", "-ac", isMono ? "1" : "2", "-b:a", isMono ? "80k" : "160k", "-ar", "44100"]
        _ = try ffmpeg(codec + ["-flags:a", "+bitexact"] + bareMP4(at: path), inBackground: true)
    }

    private func ffmpeg(_ output: [String], inBackground: Bool = false) throws(RenderFailure) -> [UInt8] {
        let arguments = input.arguments + ["-map", "0:\(track.index)"] + output
        return try input.ffmpeg(arguments, memoryNeed: VideoInput.memoryToRead, inBackground: inBackground)
    }
}

extension Digest {
    /// It differs from that of the same file as a video, whose renditions are others.
    init(ofSound file: SourceFile) {
        self.init(of: file, ranges: nil, after: Array("sound".utf8))
    }
}

extension MediaProblem {
    static let noSound = unreadable("the file has no sound that gridsite reads; save a copy as MP3, M4A, WAV or FLAC")
}
