/// What reading would make of a folder, if some of its files had other bytes.
package struct Trial: Sendable {
    /// Those that it does not have now.
    package var newErrors: [Diagnostic]
    /// The file names of its prose pages.
    package var pages: [String] = []
}

extension SiteSources {
    /// `folder` is a prefix from the site folder, of an album or of a new folder right below one. `files` are by name.
    package func trial(of folder: String, with files: [String: [UInt8]]) -> Trial {
        let tree = gate.content.tree
        let known = tree.listings.first { $0.place.displayPrefix == folder }
        let names = folder.parts(between: "/").dropFirst(self.folder.hasContentFolder ? 1 : 0)
        let parent = names.isEmpty ? nil : listing(Array(names.dropLast()))
        let place =
            known?.place
            ?? (parent ?? tree.root).place.child(named: names.last ?? "", linkTarget: nil, isIgnored: false)

        let empty = Listing.Contents(languages: tree.root.languages)
        let proposed = (known ?? Listing(empty, at: place)).proposing(files)
        let ofSite = Inheritance(settings: self.folder.configuration.inherited)
        let inheritance = parent.map { gate.content[$0].inheritance } ?? ofSite
        let facts = FolderReader.facts(of: proposed, inheriting: inheritance, rules: rules)
        let earlier = known.map { gate.content[$0].errors } ?? []
        return Trial(newErrors: facts.errors.less(earlier), pages: facts.pages.map(\.sourceName))
    }

    package func trial(ofSettings bytes: [UInt8], in file: SourceFile) -> Trial {
        let trying = Reporter()
        // A new gridsite.yaml would silence the errors about settings that are not read, though those may hide pictures.
        if !file.exists, let refusal = needsSettingsFile(in: siteFolder).refusals.first {
            return Trial(newErrors: [refusal])
        }
        _ = trying.attempt { () throws(Diagnostic) in
            let source = try SourceText(decoding: bytes, file: file.path)
            return try Configuration.read(source, file: file.path, folderName: "", reporter: trying)
        }
        return Trial(newErrors: trying.sorted.filter { $0.severity == .error }.less(reporter.sorted))
    }
}

extension Listing {
    func proposing(_ files: [String: [UInt8]]) -> Listing {
        var contents = contents
        let newNames = Set(files.keys).subtracting(contents.entries.map(\.name))
        contents.entries += newNames.sorted().map(FileEntry.init)
        return Listing(contents, at: place, texts: FolderTexts(proposed: files))
    }
}

extension FolderFacts {
    var errors: [Diagnostic] { (diagnostics + fileDiagnostics.flatMap(\.diagnostics)).filter { $0.severity == .error } }
}

extension [Diagnostic] {
    /// Without one for each of the earlier ones, which an edit may have moved to other lines.
    fileprivate func less(_ earlier: [Diagnostic]) -> [Diagnostic] {
        var left = earlier
        return filter { error in
            let match = left.firstIndex { $0.cause == error.cause && $0.location?.file == error.location?.file }
            if let match { left.remove(at: match) }
            return match == nil
        }
    }
}
