import XCTest

@testable import gridsite

final class ForecastTests: XCTestCase {
    private func secondsLeft(_ forecast: Forecast) throws -> Double { try XCTUnwrap(forecast.timeLeft) / .seconds(1) }

    func testItIsSilentAtTheStartAndAtTheEnd() {
        var forecast = Forecast(work: 3)
        forecast.complete(1, at: .seconds(4))
        XCTAssertNil(forecast.timeLeft)
        forecast.complete(1, at: .seconds(8))
        XCTAssertNotNil(forecast.timeLeft)
        forecast.complete(1, at: .seconds(12))
        XCTAssertNil(forecast.timeLeft)
    }

    func testWorkThatIsSkippedDoesNotQuickenThePace() throws {
        var forecast = Forecast(work: 1000)
        for second in 1...100 {
            forecast.complete(2, at: .seconds(second))
            forecast.skip(3)
        }
        XCTAssertEqual(try secondsLeft(forecast), 250, accuracy: 0.01)
    }

    func testItFollowsAChangeOfPace() throws {
        var forecast = Forecast(work: 7600)
        for second in 1...600 { forecast.complete(1, at: .seconds(second)) }
        for second in 601...1200 { forecast.complete(10, at: .seconds(second)) }
        XCTAssertEqual(try secondsLeft(forecast), 100, accuracy: 2)
    }

    func testTimesAreRoundedUp() {
        XCTAssertEqual(
            [0.2, 21, 56, 61, 3540, 3541, 7300].map { Duration.seconds($0).spokenRoughly },
            ["5 s", "25 s", "1 min", "2 min", "59 min", "1 h", "2 h 10 min"])
    }
}
