/// Each language has a folder at the top of the site, and nothing that has such an address is moved for it.
func refuseAddresses(of settings: Settings, takenBelow home: AlbumOutline, reporter: Reporter) {
    guard settings.languages.areSeveral else { return }
    var owners: [Address: String] = [:]
    for index in settings.archive.indexes { owners[index.address] = "the field \(index.name)" }
    for page in home.albums.map(\.page) + home.pages { owners[page.address] = page.facts.location.file }
    for item in home.sections.flatMap(\.items) {
        if let slug = item.slug { owners[Address([slug])] = "the page of \(quoted(item.id))" }
    }
    for language in settings.languages.others {
        guard let owner = owners[Address([language.slug])] else { continue }
        reporter.error(
            at: settings.languages.location,
            "the language \(language.code) needs the address /\(language.folder), and \(owner) has it",
            remedy:
                "give that another name or slug; a translation goes beside its original, as in index.\(language.slug).md"
        )
    }
}
