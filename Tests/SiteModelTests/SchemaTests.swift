import Foundation
import GridLayout
import MediaModel
import XCTest

@testable import SiteModel

/// Holds the JSON Schemas to the tables that the loader reads by.
final class SchemaTests: XCTestCase {
    private func node(_ schema: String, _ path: String) throws -> Node {
        let file = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../schemas/\(schema).schema.json")
            .standardized
        let root = try JSONParser.parse(String(contentsOf: file, encoding: .utf8), file: schema)
        return try path.parts(between: "/").reduce(root) { node, key in
            try XCTUnwrap(node.entries?.first { $0.key == key }?.value, path)
        }
    }

    func testKeys() throws {
        let tables = [
            ("gridsite", "", SettingKey.names + InheritedKey.names), ("gridsite", "definitions/images", ImageKey.names),
            ("gridsite", "definitions/watermark", WatermarkKey.names),
            ("gridsite", "definitions/theme", ThemeKey.names), ("gridsite", "definitions/link", LinkKey.names),
            ("gridsite", "definitions/theme/properties/colors", ColourKey.names),
            ("gridsite", "definitions/theme/properties/fonts", FontKey.names),
            ("gridsite", "definitions/field", FieldKey.names), ("gridsite", "definitions/map", MapKey.names),
            ("gridsite", "definitions/zone", ZoneKey.names),
            ("gridsite", "definitions/password", PasswordKey.names),
            ("gridsite", "definitions/markdown", MarkdownKey.names),
            ("gridsite", "definitions/breakpoint", BreakpointKey.names),
            ("gridsite", "definitions/layout", LayoutKey.names),
            ("gridsite", "definitions/layoutAt", LayoutKey.names.filter { $0 != "at" }),
            ("gridsite", "definitions/track", TrackKey.names), ("gridsite", "definitions/bounds", BoundsKey.names),
            ("gridsite", "definitions/padding", PaddingKey.names),
            ("items", "definitions/manifest", ManifestKey.names + ["$schema"]),
            ("items", "definitions/item", SourceKey.names + ItemKey.withFields),
        ]
        for (schema, path, keys) in tables {
            XCTAssertEqual(try node(schema, path + "/properties").entries?.map(\.key).sorted(), keys.sorted(), path)
        }
    }

    func testChoices() throws {
        let layout = "definitions/layoutAt/properties/"
        let choices: [String: [String]] = [
            "properties/sort": ItemOrder.named.map(\.name),
            "properties/album_sort": ItemOrder.namedForAlbums.map(\.name),
            "definitions/preset": Preset.allCases.map(\.rawValue),
            "definitions/theme/properties/scheme": Colours.Scheme.allCases.map(\.rawValue),
            "properties/group_by": InheritedSettings.Grouping.allCases.map(\.rawValue),
            "properties/download": DownloadKind.allCases.map(\.rawValue),
            "properties/selection": Album.Selection.allCases.map(\.rawValue),
            "definitions/way": BrowseIndex.builtIn.map(\.name),
            "definitions/metadataField": MetadataField.allCases.map(\.rawValue),
            "definitions/images/properties/format": ImageSettings.formats.map(\.name),
            "definitions/images/properties/color": ImageSettings.colours.map(\.name),
            "definitions/watermark/properties/position": CellAlignment.named.map(\.name),
            "definitions/type": GridSpec.Kind.allCases.map(\.rawValue),
            "definitions/track/properties/alignment": CellAlignment.named.map(\.name),
            layout + "alignment": LayoutValues.alignments.map(\.name),
            layout + "fit": GridSpec.Fit.allCases.map(\.rawValue),
            layout + "captions": GridSpec.Captions.allCases.map(\.rawValue),
        ]
        for (path, words) in choices {
            XCTAssertEqual(try node("gridsite", path + "/enum").list?.compactMap(\.text).sorted(), words.sorted(), path)
        }
    }
}
