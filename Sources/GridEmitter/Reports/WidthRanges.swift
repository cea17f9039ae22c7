/// A set of whole viewport widths from 320 px up, worded for a diagnostic.
struct WidthRanges: CustomStringConvertible {
    private var ranges: [ClosedRange<Int>] = []

    var isEmpty: Bool { ranges.isEmpty }

    mutating func insert(_ widths: Range<Double>?) {
        guard let widths else { return }
        let first = Int(max(widths.lowerBound, PictureDemand.narrowestScreen).rounded(.up))
        let last = widths.upperBound.isFinite ? Int(widths.upperBound.rounded(.up)) - 1 : Int.max
        guard first <= last else { return }
        let touches = { (range: ClosedRange<Int>) in range.lowerBound - 1 <= last && first - 1 <= range.upperBound }
        let joined = ranges.filter(touches).reduce(first...last) {
            min($0.lowerBound, $1.lowerBound)...max($0.upperBound, $1.upperBound)
        }
        ranges = (ranges.filter { !touches($0) } + [joined]).sorted { $0.lowerBound < $1.lowerBound }
    }

    /// "from 320 to 347 px and from 1100 px up"
    var description: String {
        let parts = ranges.map { range in
            switch range.upperBound {
            case .max: "from \(range.lowerBound) px up"
            case range.lowerBound: "at \(range.lowerBound) px"
            default: "from \(range.lowerBound) to \(range.upperBound) px"
            }
        }
        return parts.count < 2
            ? parts.joined() : parts.dropLast().joined(separator: ", ") + " and " + parts[parts.count - 1]
    }
}
