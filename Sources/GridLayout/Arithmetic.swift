// The standard library has neither function, and a system's own may round differently from machine to machine.

/// Good to about 1e-7, for a positive number.
func naturalLog(_ number: Double) -> Double {
    let t = (number.significand - 1) / (number.significand + 1)
    let s = t * t
    let series = 1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s / 11))))
    return Double(number.exponent) * 0.693_147_180_559_945_3 + 2 * t * series
}

/// For a number of at least 1, by bisection.
func root(_ degree: Int, of number: Double) -> Double {
    var (low, high) = (1.0, number)
    for _ in 0..<40 {
        let guess = (low + high) / 2
        if naturalLog(guess) * Double(degree) < naturalLog(number) { low = guess } else { high = guess }
    }
    return low
}
