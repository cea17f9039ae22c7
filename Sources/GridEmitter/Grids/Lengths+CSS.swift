import GridLayout

/// CSS pixels as `rem`, so that the whole layout scales with the reader's font size.
func rem(_ pixels: Double, places: Int = 5) -> String {
    decimal(pixels / 16, places: places) + "rem"
}

extension Linear {
    /// For use inside `calc()`. The unit is a hundredth of the viewport.
    func sum(unit: String = "cqw", places: Int = 5) -> String {
        let (growth, rest) = (decimal(slope * 100, places: places), rem(abs(intercept), places: places))
        if growth == "0" { return rem(intercept, places: places) }
        return rest == "0rem" ? growth + unit : "\(growth)\(unit) \(intercept < 0 ? "-" : "+") \(rest)"
    }

    func css(unit: String = "cqw", places: Int = 5) -> String {
        let sum = sum(unit: unit, places: places)
        return sum.utf8.contains(UInt8(ascii: " ")) ? "calc(\(sum))" : sum
    }

    /// Like `sum`, in fewer digits for rules that are written for each item. The intercept makes up for the rounded
    /// slope in the middle of the band.
    func shortSum(places: Int, in band: Band) -> String {
        let scale = (0..<places).reduce(100.0) { scale, _ in scale * 10 }
        let rounded = (slope * scale).rounded() / scale
        return Linear(slope: rounded, intercept: at(band.middle) - rounded * band.middle).sum(places: places)
    }
}

extension Largest {
    var css: String {
        rivals.isEmpty ? first.css() : "max(\(([first] + rivals).map { $0.sum() }.joined(separator: ",")))"
    }
}

extension Extent {
    var css: String {
        terms.isEmpty ? base.css() : "calc(\(base.sum())\(terms.map { " + \($0.count)*\($0.length.css)" }.joined()))"
    }
}

extension Band {
    /// No screen is this narrow, even under the largest text. The first band past it stands in for those before.
    static let narrowestStyled = 120.0

    var isStyled: Bool { range.upperBound > Self.narrowestStyled }
}
