/// A length as a function of the viewport's width.
package struct Linear: Hashable, Sendable {
    package var slope: Double
    package var intercept: Double

    package init(slope: Double, intercept: Double) {
        self.slope = slope
        self.intercept = intercept
    }

    package init(_ constant: Double) {
        self.init(slope: 0, intercept: constant)
    }

    package static let zero = Linear(0)
    package static let viewport = Linear(slope: 1, intercept: 0)

    /// Lengths closer than this, in pixels, are the same length that rounding has told apart.
    package static let tolerance = 1e-7

    package func at(_ viewport: Double) -> Double { slope * viewport + intercept }

    package func isClose(to other: Linear) -> Bool {
        abs(slope - other.slope) < Self.tolerance / 1e4 && abs(intercept - other.intercept) < Self.tolerance
    }

    package static func + (a: Linear, b: Linear) -> Linear {
        Linear(slope: a.slope + b.slope, intercept: a.intercept + b.intercept)
    }

    package static func * (a: Linear, factor: Double) -> Linear {
        Linear(slope: a.slope * factor, intercept: a.intercept * factor)
    }

    package static func / (a: Linear, divisor: Double) -> Linear {
        Linear(slope: a.slope / divisor, intercept: a.intercept / divisor)
    }

    package static func - (a: Linear, b: Linear) -> Linear { a + b * -1 }
    package static func + (a: Linear, constant: Double) -> Linear { a + Linear(constant) }
    package static func - (a: Linear, constant: Double) -> Linear { a + Linear(-constant) }
    package static func += (a: inout Linear, b: Linear) { a = a + b }
}
