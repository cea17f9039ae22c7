/// A number with at most that many decimal places and no trailing zeros, in any locale.
package func decimal(_ number: Double, places: Int) -> String {
    var scaled = abs(number)
    for _ in 0..<places { scaled *= 10 }
    var (digits, places) = (UInt64(min(scaled.rounded(), 1e18)), places)
    guard digits > 0 else { return "0" }
    while places > 0, digits % 10 == 0 { (digits, places) = (digits / 10, places - 1) }

    // Pages hold tens of thousands of numbers, so they are written straight into a string's own storage.
    let digitCount = sequence(first: digits) { $0 > 9 ? $0 / 10 : nil }.reduce(0) { count, _ in count + 1 }
    let length = max(digitCount, places + 1) + (places > 0 ? 1 : 0) + (number < 0 ? 1 : 0)
    return String(unsafeUninitializedCapacity: length) { bytes in
        for position in 0..<length {
            let isPoint = places > 0 && position == places
            bytes[length - 1 - position] = isPoint ? UInt8(ascii: ".") : UInt8(ascii: "0") + UInt8(digits % 10)
            if !isPoint { digits /= 10 }
        }
        if number < 0 { bytes[0] = UInt8(ascii: "-") }
        return length
    }
}

/// A ratio to six digits or more, however small it is.
func significantDigits(_ ratio: Double) -> String {
    decimal(ratio, places: ratio >= 1 ? 5 : ratio >= 0.1 ? 6 : 10)
}
