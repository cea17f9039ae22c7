/// One end of a span: a year, a decade or a century, or a third of one.
struct SpanEnd {
    enum Unit {
        case year, decade, century
    }

    var number = 0
    var digits = 0
    var unit = Unit.year
    var third: Int?
    /// Nil where no era is named.
    var isBeforeChrist: Bool?

    mutating func take(suffix: String) -> Bool {
        switch suffix {
        case "s", "er": unit = .decade
        case "st", "nd", "rd", "th": unit = .century
        case "bc", "bce": isBeforeChrist = true
        case "ad", "ce": isBeforeChrist = false
        default: return false
        }
        return true
    }

    /// "500-450 BC" names its era once, and "1850-75" its century.
    static func completing(_ first: SpanEnd, _ last: SpanEnd) -> [SpanEnd] {
        var (first, last) = (first, last)
        first.isBeforeChrist = first.isBeforeChrist ?? last.isBeforeChrist
        if first.digits == 4, last.digits <= 2, last.unit != .century, last.isBeforeChrist == nil {
            last.number += first.number - first.number % (last.digits == 1 ? 10 : 100)
            // 1999/00
            if last.digits == 2, last.number + 90 <= first.number { last.number += 100 }
            last.digits = 4
        }
        last.isBeforeChrist = last.isBeforeChrist ?? first.isBeforeChrist
        return [first, last]
    }

    var years: ClosedRange<Int>? {
        // Without its era, 85 might be 1985.
        let isPlain = unit == .century ? digits <= 2 : digits <= 4 && (digits >= 3 || isBeforeChrist != nil)
        guard isPlain, number > 0, unit != .decade || number % 10 == 0 else { return nil }
        let whole = isBeforeChrist == true ? -counted.upperBound ... -counted.lowerBound : counted
        guard let third, whole.count >= 10 else { return whole }
        return whole.lowerBound + whole.count * third / 3...whole.lowerBound + whole.count * (third + 1) / 3 - 1
    }

    private var counted: ClosedRange<Int> {
        switch unit {
        case .year: number...number
        // "The 1800s" are a century, and "the 1900s" most often a decade.
        case .decade: number...number + (number % 100 == 0 && number < 1900 ? 99 : 9)
        case .century: max(1, number * 100 - 100)...number * 100 - 1
        }
    }
}
