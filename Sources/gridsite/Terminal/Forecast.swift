import Foundation

/// Tells how long the rest of some work will take, at the pace of the last few minutes.
struct Forecast {
    /// The pace of so long ago counts about a third as much as the present one.
    private static let memory = Duration.seconds(120)
    /// Before this, the pace is mostly that of starting up.
    private static let warmUp = Duration.seconds(5)

    private var workLeft: Double
    private var elapsed = Duration.zero
    private var recentWork = 0.0
    private var recentTime = Duration.zero

    /// Work may be measured in any unit.
    init(work: Double) {
        workLeft = work
    }

    /// Notes work that was finished at `time` after the start.
    mutating func complete(_ work: Double, at time: Duration) {
        let interval = time - elapsed
        let fading = exp(-(interval / Self.memory))
        recentWork = recentWork * fading + work
        recentTime = recentTime * fading + interval
        workLeft -= work
        elapsed = time
    }

    /// Notes work that turned out not to be needed, and so tells nothing of the pace.
    mutating func skip(_ work: Double) { workLeft -= work }

    /// Nil while it is too soon to tell, and once all is done.
    var timeLeft: Duration? {
        guard elapsed >= Self.warmUp, recentWork > 0, workLeft > 0 else { return nil }
        return recentTime * (workLeft / recentWork)
    }
}

extension Duration {
    /// Rounded up, and no more exact than a forecast is: `25 s`, `4 min`, `2 h 10 min`.
    var spokenRoughly: String {
        func roundedUp(toMultipleOf step: Int) -> Int { step * Int((self / .seconds(step)).rounded(.up)) }
        if self <= .seconds(55) { return "\(roundedUp(toMultipleOf: 5)) s" }
        if self <= .seconds(59 * 60) { return "\(roundedUp(toMultipleOf: 60) / 60) min" }
        let (hours, minutes) = (roundedUp(toMultipleOf: 600) / 60).quotientAndRemainder(dividingBy: 60)
        return minutes == 0 ? "\(hours) h" : "\(hours) h \(minutes) min"
    }
}
