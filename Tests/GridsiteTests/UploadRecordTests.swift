import SiteModel
import XCTest

@testable import gridsite

final class UploadRecordTests: XCTestCase {
    private let title = "gridsite publish needs this file to know what it has uploaded. Format "

    private var record: UploadRecord {
        var record = UploadRecord(files: [0x1234: 0xabcd, 0x5678: 0], folders: [0x99], claims: [0x77: 20_000])
        record.roll.entries = [
            0xaa: Roll.Entry(kind: .album, name: 0, sample: nil, restrictions: [.locked, .offMap], isOnline: true),
            0xbb: Roll.Entry(kind: .picture, name: 5, sample: 6, restrictions: .hidden, isOnline: false),
        ]
        return record
    }

    func testARecordIsReadAsItWasWrittenWithEitherLineEnd() {
        let windows = record.bytes.flatMap { $0 == 0x0A ? [0x0D, 0x0A] : [$0] }
        for bytes in [record.bytes, windows] {
            XCTAssertEqual(UploadRecord.read(bytes).record, record)
            XCTAssertTrue(UploadRecord.read(bytes).isWhole)
        }
    }

    func testFormat1IsRead() {
        let reading = UploadRecord.read(Array("\(title)1\nf 12 34\nd 56\np 78 9a\nend\n".utf8))
        let census = Census(pictures: [Census.Picture(name: 0x78, sample: 0x9a)])
        XCTAssertEqual(reading.record, UploadRecord(files: [0x12: 0x34], folders: [0x56], census: census))
        XCTAssertTrue(reading.isWhole)
        XCTAssertFalse(reading.isOfLaterFormat)
        XCTAssertTrue(UploadRecord.read(Array("\(title)3\n".utf8)).isOfLaterFormat)
    }

    func testDamageIsNoticedAndGivesNoWrongLine() {
        let bytes = record.bytes
        let cut = (0..<bytes.count - 1).map { Array(bytes.prefix($0)) }
        let shortened = (title.utf8.count + 2..<bytes.count - 1).map { Array(bytes[..<$0] + bytes[($0 + 1)...]) }
        let lines = bytes.split(separator: 0x0A)
        let lineLost = lines.indices.map { Array((lines[..<$0] + lines[($0 + 1)...]).joined(separator: [0x0A])) }
        for damaged in cut + shortened + lineLost {
            let reading = UploadRecord.read(damaged)
            XCTAssertFalse(reading.isWhole, String(decoding: damaged, as: UTF8.self))
            XCTAssert(reading.record.files.allSatisfy { record.files[$0] == $1 })
            XCTAssert(reading.record.roll.entries.allSatisfy { record.roll.entries[$0] == $1 })
        }
        XCTAssertEqual(UploadRecord.read(Array(bytes.dropLast(5))).record, record)
        XCTAssertEqual(UploadRecord.read(Array(bytes.dropFirst(5))).record, record)
    }

    func testRecordsThatDisagreeVouchForNothing() {
        var record = UploadRecord(files: [1: 10, 2: 20, 3: 30])
        for (path, version): (Mark, Mark) in [(1, 10), (2, 21), (3, UploadRecord.unsettled), (4, 40)] {
            record.add(version: version, ofFile: path)
        }
        XCTAssertEqual(record.files, [1: 10, 2: UploadRecord.outdated, 3: UploadRecord.unsettled, 4: 40])
    }

    func testAClaimLastsUntilItsDay() throws {
        let today = UploadRecord.today
        let bytes = UploadRecord(claims: [1: today - 1, 2: today + 1]).bytes
        let name = RecordName(newWith: RecordName.newKey())
        XCTAssertEqual(try FoundRecords([(name, bytes)], in: "www", ignoresCase: false).claims, [2: today + 1])
    }
}
