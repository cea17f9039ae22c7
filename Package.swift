// swift-tools-version: 6.0
import PackageDescription

/// A C library from the system, found through pkg-config.
func systemLibrary(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/CLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

let geometry: [Target] = [
    .target(name: "GridLayout")
]

let media: [Target] = [
    .target(name: "MediaModel"),
    .target(name: "Media", dependencies: ["MediaModel"]),
]

let content: [Target] = [
    .systemLibrary(name: "CCmark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"]), .brew(["cmark"])]),
    systemLibrary("CYaml", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    .target(name: "SiteModel", dependencies: ["GridLayout", "MediaModel", "CCmark", "CYaml"]),
]

let templating: [Target] = [
    .target(name: "Mustache"),
    .testTarget(name: "MustacheTests", dependencies: ["Mustache"]),
    .plugin(name: "EmbedFiles", capability: .buildTool(), exclude: ["embed.sh"]),
]

let emitting: [Target] = [
    .target(name: "GridEmitter", dependencies: ["SiteModel", "GridLayout", "MediaModel", "Mustache"])
]

let command: [Target] = [
    .executableTarget(
        name: "gridsite", dependencies: ["GridEmitter", "GridLayout", "Media", "MediaModel", "SiteModel"])
]

let package = Package(
    name: "gridsite",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "gridsite", targets: ["gridsite"])],
    targets: geometry + media + content + templating + emitting + command,
    swiftLanguageModes: [.v6]
)
