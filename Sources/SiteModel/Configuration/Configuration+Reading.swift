import Files

extension Configuration {
    /// The settings of the site at `folder`, whose entries have these `names`. Nil if its file cannot be read: going on
    /// with the defaults would look into ignored folders and report things that are not wrong.
    static func read(in folder: String, realPath: String, names: [String], reporter: Reporter) -> Configuration? {
        let folderName = realPath.parts(between: "/").last ?? "Gallery"
        let files = names.filter { fileNames.contains($0.folded) }
        guard let name = files.first else {
            for name in names where isNearlySettings(name.folded) {
                reporter.error(
                    at: SourceLocation(file: name), "settings are read only from gridsite.yaml",
                    remedy: "write them as YAML, under that name")
            }
            return Configuration(Fields([]), languages: Languages(), folderName: folderName)
        }
        let location = SourceLocation(file: name)
        guard files.count == 1 else {
            reporter.error(at: location, "there are two settings files, this and \(files[1])", remedy: "keep one")
            return nil
        }
        guard let target = try? Files.realPath(of: folder + "/" + name), Disk.type(at: target) == .file else {
            reporter.error(at: location, "this is no file, or a broken link", remedy: "make it a file")
            return nil
        }
        return reporter.attempt { () throws(Diagnostic) in
            guard target.isWithin(realPath) else {
                throw Diagnostic(
                    .error, at: location,
                    "this symbolic link leaves the site folder, and follow_links cannot apply to the file that sets it",
                    remedy: "copy the file here")
            }
            return try read(Disk.text(at: target, file: name), file: name, folderName: folderName, reporter: reporter)
        }
    }

    static func read(
        _ source: SourceText, file name: String, folderName: String, reporter: Reporter
    ) throws(Diagnostic) -> Configuration {
        let text = source.text
        try checkWishes(inYAML: text.withUnixLineEnds, file: name, firstLine: 1)
        let root = try YAMLParser.parse(text, file: name)
        let languages = Languages(
            in: Fields(TextFile(name: name, root: root, reporter: reporter).field(named: "").unchecked))
        let file = TextFile(name: name, root: root, offsets: source.offsets, languages: languages, reporter: reporter)
        let fields = file.field(named: "the settings").fields(known: SettingKey.names + InheritedKey.names)
        var configuration = Configuration(fields, languages: languages, folderName: folderName)
        configuration.source = Fingerprint(text)
        let others = fields.all.filter { $0.name != SettingKey.password.rawValue }
        configuration.settings.source = Fingerprint(others.map { Fingerprint($0.name, $0.node) })
        return configuration
    }

    private static func isNearlySettings(_ name: String) -> Bool {
        ["gridsite.toml", "gridsite.json", "gridsite.yaml.txt", "gridsite.yml.txt", ".gridsite.yaml"].contains(name)
            || (name.hasSuffix("ml") && editDistance(Array(name.utf8), Array(fileNames[0].utf8)) == 1)
    }
}
