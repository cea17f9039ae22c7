extension ContentFolder {
    /// The files that a path or a pattern names, from this folder.
    func files(matching pattern: String) -> [ContentFile] {
        let direct = files(named: pattern)
        if !direct.isEmpty { return direct }
        if case .file(let file) = lookUp(String(pattern.drop { $0 == "/" })) { return [file] }
        guard Glob.isPattern(pattern) else { return [] }
        let (glob, depth) = (Glob(pattern), names.count)
        return (pattern.contains("/") || pattern.contains("**") ? withDescendants : [self]).flatMap { folder in
            let above = Array(folder.names.dropFirst(depth))
            return folder.files.filter { glob.matches(above + [$0.name]) }
        }
    }

    /// False if the name is neither a file's nor a sub-folder's.
    func hide(matching name: String, _ reason: Hiding) -> Bool {
        let (matchingFiles, matchingFolders) = (
            files(matching: name), folders(named: name.hasSuffix("/") ? String(name.dropLast()) : name)
        )
        for file in matchingFiles { file.hide(reason) }
        for folder in matchingFolders { folder.hiding = reason }
        return !matchingFiles.isEmpty || !matchingFolders.isEmpty
    }
}
