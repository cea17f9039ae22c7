import Foundation

extension Field {
    /// Two shares, each from 0 to 1 or as a percentage.
    var focus: Focus? {
        let parts = node.text.map(Self.numbers) ?? node.list?.map { $0.text ?? "" } ?? []
        let shares = parts.map(Self.share(in:))
        guard shares.count == 2, let x = shares[0], let y = shares[1] else {
            return reject(expecting: "two numbers from 0 to 1, from the left and from the top: [0.3, 0.5]")
        }
        return Focus(x: x, y: y)
    }

    private static func numbers(in text: String) -> [String] {
        let words = text.parts(between: "[]; |").map { $0.hasSuffix(",") ? String($0.dropLast()) : $0 }
        let spaced = words.filter { !$0.isEmpty }
        guard spaced.count == 2 else { return text.parts(between: "[], ") }
        // Where a semicolon or a space parts the two numbers, a comma within one is a decimal comma.
        return spaced.map { $0.replacingOccurrences(of: ",", with: ".") }
    }

    /// From 0 to 1, or a percentage.
    static func share(in text: String) -> Double? {
        let isPercentage = text.hasSuffix("%")
        guard let number = decimal(text.dropLast(isPercentage ? 1 : 0)) else { return nil }
        let share = isPercentage ? number / 100 : number
        return (0...1).contains(share) ? share : nil
    }
}
