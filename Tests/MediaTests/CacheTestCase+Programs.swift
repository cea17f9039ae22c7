import XCTest

/// Test files are made by programs that share no code with the readers under test.
extension CacheTestCase {
    func run(program: String, _ arguments: [String]) throws {
        let process = try Process.run(URL(filePath: "/usr/bin/env"), arguments: [program] + arguments)
        process.waitUntilExit()
        XCTAssertEqual(process.terminationStatus, 0, "\(program) \(arguments)")
    }

    func exiftool(_ tags: [String], _ path: String) throws {
        try run(program: "exiftool", ["-q", "-overwrite_original"] + tags + [path])
    }

    /// Writes a file of the site called "site", and gives its path.
    func write(_ bytes: some Sequence<UInt8>, as name: String) throws -> String {
        try FileManager.default.createDirectory(atPath: "\(root)/site", withIntermediateDirectories: true)
        let path = "\(root)/site/\(name)"
        try Data(bytes).write(to: URL(filePath: path))
        return path
    }

    /// A second of red. The arguments follow the first input.
    func video(_ name: String, _ arguments: [String] = []) throws -> String {
        let path = try write([], as: name)
        let red = ["-f", "lavfi", "-i", "color=red:64x48:d=1"]
        try run(program: "ffmpeg", ["-nostdin", "-v", "error", "-y"] + red + arguments + [path])
        return path
    }
}
