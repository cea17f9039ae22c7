/// Stars, from the forms in which files keep them: 0 to 5, or -1 for a reject.
enum Rating {
    /// XMP's rating is a real number. Half a star does not reach the next one.
    static func stars(_ number: Double?) -> Int? {
        guard let number, number.isFinite else { return nil }
        return number < 0 ? -1 : Int(min(number, 5))
    }

    /// Windows writes 1, 25, 50, 75 and 99 for one to five stars. Others take the nearest.
    static func stars(percent: Double?) -> Int? {
        guard let percent, (0...100).contains(percent) else { return nil }
        return percent == 0 ? 0 : 1 + Int((percent / 25).rounded())
    }
}
