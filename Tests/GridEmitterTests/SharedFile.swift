import Foundation

/// A file of Tests/Scripts, which holds the build and the scripts to the same answers.
struct SharedFile {
    private let url: URL

    init(_ name: String) {
        url = URL(fileURLWithPath: #filePath).appendingPathComponent("../../Scripts/" + name).standardized
    }

    func text() throws -> String { try String(contentsOf: url, encoding: .utf8) }

    func decoded<Value: Decodable>() throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(contentsOf: url))
    }
}
