/// Compares lengths at one viewport width, and notes the next width at which any answer would change.
///
/// Running a rule through a probe gives its result as linear functions, and the range in which they hold.
/// That is how the critical widths are found, with no search.
struct WidthProbe {
    let viewport: Double
    private(set) var holdsUntil = Double.infinity

    init(viewport: Double) {
        self.viewport = viewport
    }

    /// A tie is settled as it will be just past this width, so that a band includes its start.
    mutating func isLess(_ a: Linear, than b: Linear) -> Bool {
        let difference = a - b
        let value = difference.at(viewport)
        let slope = abs(difference.slope) < 1e-12 ? 0 : difference.slope
        guard abs(value) > Linear.tolerance else { return slope < 0 }
        if value * slope < 0 {
            holdsUntil = Swift.min(holdsUntil, Self.snapped(-difference.intercept / slope))
        }
        return value < 0
    }

    mutating func min(_ a: Linear, _ bound: Double) -> Linear {
        bound.isInfinite || isLess(a, than: Linear(bound)) ? a : Linear(bound)
    }

    mutating func max(_ a: Linear, _ bound: Double) -> Linear {
        isLess(a, than: Linear(bound)) ? Linear(bound) : a
    }

    /// How many whole steps fit in a length that never shrinks as the viewport grows; at most `limit`.
    mutating func count(of step: Double, in length: Linear, limit: Int) -> Int {
        var count = Int(Swift.min(Double(limit), Swift.max(0, length.at(viewport) / step)))
        while count < limit, !isLess(length, than: Linear(Double(count + 1) * step)) { count += 1 }
        return count
    }

    /// Browsers have widths in 64ths of a pixel, and 440 must not become 440.00000000001.
    private static func snapped(_ width: Double) -> Double {
        let nearest = (width * 64).rounded() / 64
        return abs(nearest - width) < Linear.tolerance / 2 ? nearest : width
    }
}
