/// Another generator's settings file, which may hide things that gridsite would publish.
struct ForeignSettings: Equatable, Sendable {
    enum Generator: String {
        case hugo = "Hugo"
        case sigal
    }

    /// From the site folder.
    var file: String
    var generator: Generator

    private static let hugoFormats = ["toml", "yaml", "yml", "json"]
    private static let hugoNames = hugoFormats.map { "hugo." + $0 }
    private static let sigalName = "sigal.conf.py"
    /// The names that no other program uses.
    static let fileNames = hugoNames + [sigalName]

    static func find(in folder: String) -> [ForeignSettings] {
        var names = hugoNames
        // Many programs have a config.toml: it is Hugo's older name only beside content/.
        if Disk.type(at: folder + "/content") != nil { names += hugoFormats.map { "config." + $0 } }
        let hugo = names.flatMap { [$0, "config/_default/" + $0] }
        let sigal = [sigalName, "../" + sigalName]
        let candidates =
            hugo.map { ForeignSettings(file: $0, generator: .hugo) }
            + sigal.map { ForeignSettings(file: $0, generator: .sigal) }
        return candidates.filter { Disk.type(at: folder + "/" + $0.file) != nil }
    }

    /// The error for a site that has this file and no `gridsite.yaml`.
    var refusal: Diagnostic {
        Diagnostic(
            .error, at: SourceLocation(file: file),
            "gridsite does not read \(generator.rawValue)'s settings: their exclusions and passwords do not apply, "
                + "and every sub-folder becomes an album",
            remedy: "create gridsite.yaml in the site folder (it may be empty), "
                + "and list under ignore: what must stay unpublished")
    }
}
