/// Where a folder is, and how the scan came to it.
struct FolderPlace: Equatable, Sendable {
    /// The names of the folders from the root down to this one. Empty for the root.
    var names: [String] = []
    /// Absolute, as the site folder was given.
    var path: String
    /// With every symbolic link resolved.
    var realPath: String
    /// The real paths of the folders above it. A link to one of them would make a loop.
    var realPathsAbove: [String] = []
    /// From the site folder, with a final slash unless it is empty.
    var displayPrefix: String
    /// The `displayPrefix` of the last symbolic link on the way here, if there was one.
    var linkPrefix: String?
    /// Whether `ignore` matches it or a folder above it.
    var isIgnored = false
    /// As far as can be told from outside the folder. `Listing.Contents` has the last word.
    var passedOver: PassedOver?

    var isRoot: Bool { names.isEmpty }
    var isReachedByLink: Bool { linkPrefix != nil }

    var location: SourceLocation {
        SourceLocation(file: displayPrefix.isEmpty ? "." : String(displayPrefix.dropLast()))
    }

    /// The place of a sub-folder, or of the folder that a link of that name leads to.
    func child(named name: String, linkTarget: String?, isIgnored: Bool) -> FolderPlace {
        let prefix = displayPrefix + name + "/"
        return FolderPlace(
            names: names + [name],
            path: path + "/" + name,
            realPath: linkTarget ?? realPath + "/" + name,
            realPathsAbove: realPathsAbove + [realPath],
            displayPrefix: prefix,
            linkPrefix: linkTarget == nil ? linkPrefix : prefix,
            isIgnored: self.isIgnored || isIgnored)
    }
}
