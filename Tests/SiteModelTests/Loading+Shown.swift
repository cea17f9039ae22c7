import XCTest

@testable import SiteModel

extension LoadResult {
    /// The items of every album, by their paths, such as `/trip/a.jpg`.
    var items: [String: Item] {
        let albums = site?.home.withDescendants ?? []
        return Dictionary(uniqueKeysWithValues: albums.flatMap(\.items).map { ($0.path, $0) })
    }

    var errors: [String] { messages.filter { $0.contains(": error: ") } }
}

/// Asserts that the site loads, and that its items have exactly these paths.
func assertShows(_ files: [String: String], _ paths: String..., file: StaticString = #filePath, line: UInt = #line)
    throws
{
    let result = try load(files)
    XCTAssertEqual(result.errors, [], "\(files)", file: file, line: line)
    XCTAssertEqual(result.items.keys.sorted(), paths, "\(files)", file: file, line: line)
}

/// Asserts that there is one error, and how it starts.
func assertRefuses(_ files: [String: String], _ start: String, file: StaticString = #filePath, line: UInt = #line)
    throws
{
    let errors = try load(files).errors
    XCTAssert(errors.count == 1 && errors[0].hasPrefix(start), "\(files): \(errors)", file: file, line: line)
}

/// The files of both, and of two with one name the second.
func + (first: [String: String], second: [String: String]) -> [String: String] { first.merging(second) { $1 } }
