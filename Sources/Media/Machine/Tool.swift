import CVips
import Files
import Foundation

/// What decodes a file. Another version of it may read what this one cannot.
enum Tool: String, Sendable {
    case libvips, ffmpeg

    /// "libvips 8.14.1"
    var nameAndVersion: String {
        switch self {
        case .libvips: "libvips \(vips_version(0)).\(vips_version(1)).\(vips_version(2))"
        case .ffmpeg: Self.nameAndVersion(of: "ffmpeg", in: Self.ffmpegReport)
        }
    }

    /// Changes when the tool or one of its codecs does, or gridsite's own way of reading.
    var fingerprint: Digest {
        let details =
            switch self {
            case .libvips: Self.codecLibraries
            case .ffmpeg: Self.ffmpegReport
            }
        return Digest(text: "\(CachePart.probes.version) \(nameAndVersion) \(details)")
    }

    /// From what `-version` prints: "ffmpeg version 5.1.6-0+deb12u1 Copyright …".
    static func nameAndVersion(of program: String, in report: String) -> String {
        let words = report.split(maxSplits: 3, whereSeparator: \.isWhitespace)
        guard words.count >= 3, words[1] == "version" else { return program }
        return "\(program) \(words[2])"
    }

    /// It lists the versions of ffmpeg's libraries too, and how it was built.
    private static let ffmpegReport: String = {
        guard let run = FFmpegRun("ffmpeg", ["-version"]) else { return "" }
        return String(decoding: run.output, as: UTF8.self)
    }()

    /// The size and date of the file that each codec was loaded from. libvips does not tell
    /// their versions.
    private static let codecLibraries: String = {
        let names = ["libvips", "jpeg", "png", "libtiff", "libwebp", "librsvg"]
        let memoryMap = (try? OpenFile("/proc/self/maps").read(upTo: 1 << 20)) ?? []
        let words = String(decoding: memoryMap, as: UTF8.self).split(whereSeparator: \.isWhitespace)
        let libraries = Set(words).filter { $0.contains(".so") && names.contains(where: $0.contains) }
        let stamps = libraries.sorted().compactMap { FileStamp(path: String($0)) }
        return stamps.map { "\($0.size) \($0.modified)" }.joined(separator: " ")
    }()
}
