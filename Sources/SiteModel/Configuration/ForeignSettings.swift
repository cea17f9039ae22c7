/// Another generator's settings file, which may hide things that gridsite would publish.
struct ForeignSettings {
    /// From the site folder.
    var file: String
    var isHugo: Bool

    static let hugoNames = ["toml", "yaml", "yml", "json"].map { "hugo." + $0 }
    static let sigalName = "sigal.conf.py"

    static func find(in folder: String) -> [ForeignSettings] {
        // Many programs have a config.toml: it is Hugo's older name only beside content/.
        let older =
            Disk.type(at: folder + "/content") == nil ? [] : ["toml", "yaml", "yml", "json"].map { "config." + $0 }
        let hugo = (hugoNames + older).flatMap { [$0, "config/_default/" + $0] }.map {
            ForeignSettings(file: $0, isHugo: true)
        }
        let sigal = [sigalName, "../" + sigalName].map { ForeignSettings(file: $0, isHugo: false) }
        return (hugo + sigal).filter { Disk.type(at: folder + "/" + $0.file) != nil }
    }

    var refusal: Diagnostic {
        Diagnostic(
            .error, at: SourceLocation(file: file),
            "gridsite does not read \(isHugo ? "Hugo" : "sigal")'s settings: their exclusions and passwords do not apply, "
                + "and every sub-folder becomes an album",
            remedy:
                "create gridsite.yaml in the site folder (it may be empty), and list under ignore: what must stay unpublished"
        )
    }
}
