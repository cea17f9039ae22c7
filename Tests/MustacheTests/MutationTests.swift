import Mustache
import XCTest

/// Damaged templates either render or fail at a line that they have.
final class MutationTests: XCTestCase {
    private let page = """
        {{<base}}
          {{$body}}
          {{#list}}
            {{>main}}{{! é }}{{^a.b}}{{{.}}}{{/a.b}}
          {{/list}}
          {{/body}}
        {{/base}}
        {{=| |=}} |&a.b|\r\n
        """
    private let base = "  {{$body}}\n  x\n  {{/body}}\n {{$foot}}{{a.b}}\n {{/foot}}"
    private let pieces = ["{{", "}}", "{", "\n", "\r\n", "  ", "=", "#", "$", "<", "/", ".", "é", "{{$a}}{{/a}}"]

    func testSeededMutations() {
        var random = SplitMix(state: 1)
        var limits = RenderLimits()
        (limits.depth, limits.steps) = (12, 500)
        var (rendered, refused) = (0, 0)
        for _ in 0..<3000 {
            let texts = ["main": mutated(page, &random), "base": mutated(base, &random)]
            let value: Value = ["a": ["b": "<"], "list": [["list": []], ["list": false]]]
            do {
                _ = try render(texts["main"] ?? "", value, partials: texts, limits: limits)
                rendered += 1
            } catch {
                let lines = 1 + (texts[error.name] ?? "").utf8.count { $0 == UInt8(ascii: "\n") }
                XCTAssertTrue((1...lines).contains(error.line), "\(error) in \(texts)")
                refused += 1
            }
        }
        XCTAssertGreaterThan(min(rendered, refused), 300, "the mutations should reach both outcomes")
    }

    private func mutated(_ text: String, _ random: inout SplitMix) -> String {
        var bytes = Array(text.utf8)
        for _ in 0..<Int.random(in: 0...2, using: &random) {
            let start = Int.random(in: 0...bytes.count, using: &random)
            let end = min(bytes.count, start + Int.random(in: 0...4, using: &random))
            let piece = Bool.random(using: &random) ? pieces.randomElement(using: &random) : nil
            bytes.replaceSubrange(start..<end, with: (piece ?? "").utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}

private struct SplitMix: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }
}
