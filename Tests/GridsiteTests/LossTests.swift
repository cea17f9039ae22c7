import XCTest

@testable import gridsite

final class LossTests: XCTestCase {
    private func pictures(in folder: String, named name: String = "", saying text: String = "picture") -> SiteFiles {
        Dictionary(uniqueKeysWithValues: (1...4).map { ("\(folder)/\(name)\($0).jpg", "\(text) \($0)") })
    }

    private func loss(_ sites: SiteFiles...) throws -> Census.Loss? { try history(of: sites).greatLoss }

    func testPicturesThatAreThereAndCannotBeUsed() throws {
        let site = ["gridsite.yaml": "exclude_tags: [private]", "a.jpg": "a", "b.jpg": "b", "c.jpg": "c"]
        for damage in [["a.xmp": ""], ["a.jpg": ""]] {
            let history = try history(of: [site, site + damage])
            XCTAssertEqual([history.greatLoss?.missing, history.greatDamage?.missing], [1, 1])
        }
        XCTAssertNil(try history(of: [site, site.filter { $0.key != "a.jpg" }]).greatDamage)
    }

    func testAPictureThatCannotBeReadHasGone() throws {
        let site = pictures(in: "a")
        XCTAssertEqual(try loss(site, site + ["a/1.jpg": "", "a/2.jpg": "broken"]), Census.Loss(missing: 2, total: 4))
        XCTAssertNil(try loss(site, site + ["a/1.jpg": ""]))
        let broken = site + ["a/1.jpg": "", "a/2.jpg": "broken"]
        XCTAssertNil(try loss(broken, broken))
    }

    func testOnlyWhatWasOnlineCounts() throws {
        let ignoring = ["gridsite.yaml": "ignore: [archive]", "keep.jpg": "keep"]
        let archive = pictures(in: "archive") + pictures(in: "archive/more", saying: "other")
        XCTAssertEqual(
            try loss(ignoring + archive + pictures(in: "a"), ignoring + archive), Census.Loss(missing: 4, total: 5))
        XCTAssertNil(try loss(ignoring + archive, ignoring))
    }

    func testAPictureInARecycleBinHasGone() throws {
        XCTAssertEqual(try loss(pictures(in: "a"), pictures(in: "#recycle")), Census.Loss(missing: 4, total: 4))
    }

    func testMovingRenamingEditingHidingAndLockingAreNoLoss() throws {
        let site = pictures(in: "a")
        let changes = [
            pictures(in: "b", named: "new-"), pictures(in: "a", saying: "edited"), pictures(in: "b", saying: "edited"),
            site + ["a/index.md": front("hidden: true")], site + ["a/index.md": front("password: seven quiet herons")],
            pictures(in: "archive") + ["gridsite.yaml": "ignore: [archive]"],
        ]
        for changed in changes { XCTAssertNil(try loss(site, changed), "\(changed)") }
    }
}
