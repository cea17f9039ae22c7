/// How the loader learns what is inside files. Paths are absolute, and any thread may call.
package protocol MediaInspector: Sendable {
    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem>
    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem>
    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem>
    /// For a file of any kind that is published untouched.
    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem>
}

/// What is said outside a file of how to read it.
package struct Reading: Sendable {
    package var codePage: CodePage
    /// In place of the file's own.
    package var orientation: Orientation?

    package init(codePage: CodePage = .western, orientation: Orientation? = nil) {
        self.codePage = codePage
        self.orientation = orientation
    }
}

package struct FileFacts: Hashable, Sendable {
    package var contentHash: String
    package var byteCount: Int
    package var carriesPosition: Bool
    /// Something that the owner should know, such as that a position could not be looked for.
    package var warning: String?

    package init(contentHash: String, byteCount: Int, carriesPosition: Bool) {
        self.contentHash = contentHash
        self.byteCount = byteCount
        self.carriesPosition = carriesPosition
    }
}

/// Why a file is left out. Each text gives the cause and the remedy, without the file's name.
package enum MediaProblem: Error, Hashable, Sendable {
    case unreadable(String)
    /// The machine lacks a codec or a program. The text is the same for every such file, so it is reported once.
    case missingTool(String)
    case pastLimit(String)
    /// No fault of the picture's: the machine ran short, or Git LFS has not fetched it. To go on
    /// without it would lose a sound picture, so the build fails.
    case unavailable(String)

    package var text: String {
        switch self {
        case .unreadable(let text), .missingTool(let text): text
        case .pastLimit(let text), .unavailable(let text): text
        }
    }
}
