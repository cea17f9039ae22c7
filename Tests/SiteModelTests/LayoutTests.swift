import GridLayout
import XCTest

@testable import SiteModel

final class LayoutTests: XCTestCase {
    /// The specs at 390, 820 and 1440 px, after each layout has been laid over those before it.
    private func specs(_ layouts: String..., settings: String = "") throws -> [GridSpec] {
        var files = ["gridsite.yaml": "layout: \(layouts[0])\n\(settings)"]
        var folder = ""
        for layout in layouts.dropFirst() {
            folder += "a/"
            files[folder + "index.md"] = front("layout: \(layout)")
        }
        files[folder + "a.jpg"] = ""
        var album = try home(files)
        while let child = album.albums.first { album = child }
        return specs(of: album.sections[0].layout)
    }

    private func specs(of layout: ResponsiveLayout) -> [GridSpec] {
        [390, 820, 1440].compactMap { width in layout.steps.last { $0.from <= width }?.spec }
    }

    private func adaptive(_ minimums: Double...) -> [[Track]] { minimums.map { [Track(.adaptive(minimum: $0))] } }

    func testDefaults() throws {
        XCTAssertEqual(try specs("{}").map(\.tracks), adaptive(104, 140, 220))
        XCTAssertEqual(try specs("{}")[0], GridSpec(kind: .vertical, tracks: adaptive(104)[0]))
        XCTAssertEqual(try specs("horizontal")[0], GridSpec(kind: .horizontal, tracks: [Track(.fixed(180))]))
        XCTAssertEqual(try specs("table")[0], GridSpec(kind: .table))
        XCTAssertEqual(try specs("justified").map(\.rowHeight), [120, 200, 280])
        XCTAssertEqual(try specs("masonry").map(\.tracks), adaptive(150, 220, 300))
        XCTAssertEqual(try specs("masonry")[0].shape, .natural)
        let albums = specs(of: try home(["a.jpg": ""]).albumLayout)
        XCTAssertEqual(albums.map(\.tracks), adaptive(150, 240, 300))
        XCTAssert(
            albums.allSatisfy {
                $0.shape == .aspect(1.5) && $0.gap == 16 && $0.spacing == 16 && $0.cornerRadius > 0
                    && $0.captions == .below
            })
    }

    func testEveryKey() throws {
        var expected = GridSpec(
            kind: .vertical,
            tracks: [
                Track(.fixed(100)),
                Track(
                    .flexible(minimum: 100, maximum: 260), spacing: 12,
                    alignment: CellAlignment(horizontal: .end, vertical: .end)),
                Track(.flexible()), Track(.adaptive(minimum: 80)),
            ])
        (expected.gap, expected.spacing, expected.horizontalPadding, expected.verticalPadding) = (4, 16, 20, 8)
        (expected.alignment, expected.shape, expected.fit, expected.cornerRadius) = (.end, .aspect(1.5), .fit, 8)
        (expected.captions, expected.pinsHeaders, expected.pinsFooters, expected.height) = (.overlay, true, true, 188)
        let layout = """
            {columns: [fixed: 100, {flexible: {minimum: 100, maximum: 260}, spacing: 12, alignment: bottom-trailing},
              flexible, adaptive: 80px], gap: 4, spacing: 16, padding: {horizontal: 20, vertical: 8}, alignment: trailing,
              aspect: "3:2", fit: fit, corner_radius: 8, captions: overlay, pinned: [headers, footers], height: 188}
            """
        XCTAssertEqual(try specs(layout)[0], expected)
        XCTAssertEqual(try specs("{gap: 3}")[0].spacing, 3)
        XCTAssertEqual(try specs("\n  aspect: 16:9")[0].shape, .aspect(16 / 9))
    }

    func testANearerKeyWinsAtEveryBreakpointAndAtAppliesToOne() throws {
        let site = "{columns: 4, gap: 2, at: {compact: {columns: 2}}}"
        XCTAssertEqual(try specs(site).map(\.tracks.count), [2, 4, 4])
        XCTAssertEqual(try specs(site, "{columns: 3}").map(\.tracks.count), [3, 3, 3])
        XCTAssertEqual(try specs(site, "{at: {regular: {columns: 5}}}", "{fit: fit}").map(\.tracks.count), [2, 5, 4])
        XCTAssertEqual(try specs(site, "{columns: 3}").map(\.gap), [2, 2, 2])
        XCTAssertEqual(try specs("{at: {wide: justified}}").map(\.kind), [.vertical, .vertical, .justified])
    }

    func testWhatAChangeDrops() throws {
        let site = "{columns: 2, height: 300, cell_height: 44, gap: 2}"
        var table = GridSpec(kind: .table)
        (table.gap, table.spacing) = (2, 2)
        XCTAssertEqual(try specs(site, "table")[0], table)
        XCTAssertEqual(try specs(site, "vertical")[0].height, 300)
        XCTAssertNil(try specs(site, "{height: auto}")[0].height)
        XCTAssertEqual(try specs(site, "{aspect: 2}")[0].shape, .aspect(2))
        XCTAssertEqual(try specs("{aspect: 2}", "{cell_height: 44}")[0].shape, .height(44))
    }

    func testOwnBreakpointsLeaveTheDefaultsWidths() throws {
        let found = try specs("{at: {big: {gap: 1}}}", settings: "breakpoints: {small: {from: 0}, big: {from: 800}}")
        XCTAssertEqual(found.map(\.gap), [8, 1, 1])
        XCTAssertEqual(found.map(\.tracks), adaptive(104, 140, 220))
    }

    func testValuesThatMakeNoLayoutAreErrors() throws {
        let layouts = [
            "columns: 0", "columns: []", "columns: 2.5", "columns: 257", "columns: [100]", "columns: [adaptive: 0]",
            "columns: [fixed: -1]",
            "columns: [flexible: {minimum: 9, maximum: 8}]", "columns: [{fixed: 1, adaptive: 2}]",
            "columns: [adaptive: {maximum: 9}]",
            "gap: -1", "gap: .inf", "gap: nan", "gap: 1e999", "height: 0", "aspect: 0", "aspect: '1:0'",
            "aspect: '0:0'", "aspect: '-1:-1'", "aspect: ''",
            "type: spiral", "alignment: top", "pinned: sides", "at: {tiny: {gap: 1}}", "columns: [adaptive: 1], gap: 0",
        ]
        for layout in layouts {
            try assertReports(["gridsite.yaml": "title: T\nlayout: {\(layout)}"], "gridsite.yaml:2: error: ")
        }
    }

    func testAKeyThatDoesNotApplyIsAWarning() throws {
        for (type, key) in [
            ("horizontal", "columns"), ("vertical", "rows"), ("table", "row_height"), ("masonry", "aspect"),
            ("horizontal", "cell_height"),
        ] {
            try assertReports(
                ["gridsite.yaml": "layout:\n  type: \(type)\n  \(key): 2"],
                "gridsite.yaml:3: warning: \(key) does not apply to a \(type)")
        }
        XCTAssertEqual(try specs("{type: masonry, aspect: natural}")[0].shape, .natural)
        XCTAssertEqual(try specs("{row_height: 90, at: {wide: justified}}")[2].rowHeight, 90)
    }
}
