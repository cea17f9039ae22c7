/// All that the text files of one folder say. It is worked out from that folder alone, with what
/// the folder inherits, and is the same whether or not the folder turns out to be hidden.
final class FolderFacts: Sendable {
    let folder: Listing
    let page: PageFacts
    let album: AlbumFacts
    /// Nil if the folder has no manifest.
    let manifest: [ManifestEntry]?
    let sidecars: Sidecars
    let takeout: Takeout
    let iCloud: ICloudDetails
    let edits: EditedCopies
    /// Its prose pages.
    let pages: [PageFacts]
    let claims: [Claim]
    /// What it hands to the folders below.
    let inheritance: Inheritance
    /// To be reported unless the folder is hidden.
    let diagnostics: [Diagnostic]
    /// To be reported unless the folder is hidden, or that file is silenced.
    let fileDiagnostics: [(file: ListedFile, diagnostics: [Diagnostic])]
    /// To be reported if the folder is hidden, in place of the others.
    let notesIfHidden: [Diagnostic]
    /// Those of `diagnostics` that are reported also if the folder hides itself.
    let warningsOfIndexCopies: [Diagnostic]

    init(
        folder: Listing, page: PageFacts, album: AlbumFacts, manifest: [ManifestEntry]?, sidecars: Sidecars,
        takeout: Takeout, iCloud: ICloudDetails, pages: [PageFacts], claims: [Claim], inheritance: Inheritance,
        diagnostics: [Diagnostic],
        fileDiagnostics: [(file: ListedFile, diagnostics: [Diagnostic])], notesIfHidden: [Diagnostic],
        warningsOfIndexCopies: [Diagnostic]
    ) {
        self.folder = folder
        self.page = page
        self.album = album
        self.manifest = manifest
        self.sidecars = sidecars
        self.takeout = takeout
        self.iCloud = iCloud
        edits = EditedCopies(in: folder, isTakeout: !takeout.files.isEmpty)
        self.pages = pages
        self.claims = claims
        self.inheritance = inheritance
        self.diagnostics = diagnostics
        self.fileDiagnostics = fileDiagnostics
        self.notesIfHidden = notesIfHidden
        self.warningsOfIndexCopies = warningsOfIndexCopies
    }

    var dependsOnClock: Bool {
        page.visibility.dependsOnClock || pages.contains(where: \.visibility.dependsOnClock)
    }
}

/// What a folder takes from the site and from the folders above it.
struct Inheritance: Sendable {
    /// One key of one index, as it was written.
    struct Source: Equatable {
        var file: String
        var key: String
        var value: Node
    }

    var settings: InheritedSettings
    var cascade = Cascade()
    /// All that the two were made from. While these are the same, the folders below need no reading.
    var sources: [Source] = []
}
