import MediaModel
import XCTest

@testable import SiteModel

final class NameDateTests: XCTestCase {
    func testNamesAsPhonesAndMessengersGiveThem() {
        let evening = 20 * 3600 + 5 * 60
        let names: [String: Int?] = [
            "IMG-20190714-WA0001.jpg": nil, "2019-07-14 beach 12.jpg": nil, "scan 2019.07.14.tif": nil,
            "20190714_200500.mp4": evening, "IMG20190714200500.jpg": evening, "PXL_20190714_200500123.MP.jpg": evening,
            "Screenshot_20190714-200500.png": evening, "signal-2019-07-14-200500.jpg": evening,
            "Screenshot 2019-07-14 at 8.05.00\u{202f}PM.png": evening, "photo_2019-07-14_20-05-00.jpg": evening,
            "WhatsApp Image 2019-07-14 at 20.05.00.jpeg": evening, "Bildschirmfoto 2019-07-14 um 20.05.00.png": evening,
            "20190714T200500Z.jpg": evening, "0042_20190714.jpg": nil,
        ]
        for (name, second) in names {
            XCTAssertEqual(
                CalendarDate(inName: name), CalendarDate(year: 2019, month: 7, day: 14, secondOfDay: second), name)
        }
    }

    func testOtherNumbersAreNoDates() {
        let names = [
            "IMG_2019.jpg", "2019-07.jpg", "14-07-2019.jpg", "P1010101.jpg", "201907145.jpg", "20191345.jpg",
            "18500101.jpg",
            "3fa20190714.jpg", "20190714fe.jpg", "2019-0714.jpg", "FB_IMG_1563105600000.jpg", "120190714.jpg",
        ]
        for name in names { XCTAssertNil(CalendarDate(inName: name), name) }
    }
}
