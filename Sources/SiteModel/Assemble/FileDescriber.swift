import MediaModel

/// Merges all that is said of one file, and makes its `Picture`.
struct FileDescriber: Sendable {
    struct Description {
        var picture: Picture
        var fields: WrittenFields
    }

    let gate: Gate
    let catalog: MediaCatalog
    let metadataSources: MetadataSources
    let settingsTable: RenditionSettingsTable
    let patterns: PatternDescriptions
    let corrections: Corrections
    let blanks: Blanks
    let allowedMetadata: Set<MetadataField>
    let locationPrivacy: LocationPrivacy

    /// As an item of the album. Nil if it is none: it cannot be read, is passed over, or has too few stars.
    func item(_ cleared: ClearedFile, listed: WrittenFields?, in album: FolderFacts) -> Description? {
        let file = cleared.file
        let written = writtenFields(of: file, listed: listed, in: album.folder)
        let recorded = metadataSources.metadata(of: file)
        let rating = written[.rating]?.ready?.integer ?? recorded.rating ?? 0
        // `min_rating` is about a folder's own files.
        let minRating = file.folder == album.folder ? album.album.settings.minRating : nil
        if listed == nil,
            let reason = metadataSources.passedOver(file) ?? (rating < 0 && minRating != -1 ? .reject : nil)
        {
            catalog.passOver(file, as: reason)
            return nil
        }
        guard let source = catalog.media(of: cleared) else { return nil }
        if !allowedMetadata.isEmpty || minRating != nil, let sidecar = metadataSources.sidecarFile(of: file) {
            catalog.check(xmp: sidecar)
        }
        guard rating >= minRating ?? -1 else {
            catalog.passOver(file, as: .fewStars)
            return nil
        }
        if listed != nil { catalog.noteNamed(cleared) }
        remark(on: file, recorded)
        let shown = (settingsTable.of(item: file, in: album.folder), album.album.settings.rights)
        var described = description(of: source, written: written, recorded: recorded, shownWith: shown)
        if rating != 0 { described.fields[.stars] = .ready(.integer(rating)) }
        if album.album.settings.hasDeepZoom, described.fields[.deepZoom] == nil {
            described.fields[.deepZoom] = .ready(.flag(true))
        }
        return described
    }

    /// As a cover of the album, or a picture in one of its texts. `listed` is what some manifest says of it.
    func picture(_ cleared: ClearedFile, listed: WrittenFields?, shownIn album: Listing) -> Description? {
        guard let source = catalog.media(of: cleared) else { return nil }
        let file = cleared.file
        catalog.noteNamed(cleared)
        let written = writtenFields(of: file, listed: listed, in: album)
        let shown = (settingsTable.of(file, shownIn: album), gate.content[file.folder].album.settings.rights)
        return description(of: source, written: written, recorded: metadataSources.metadata(of: file), shownWith: shown)
    }

    private func description(
        of source: MediaSource, written: WrittenFields, recorded: EmbeddedMetadata,
        shownWith shown: (settings: RenditionSettings, rights: Rights)
    ) -> Description {
        // Written people replace the file's, so its names must not come back as tags.
        let allowed = written[.people] == nil ? allowedMetadata : allowedMetadata.subtracting([.people])
        var fields = written.falling(backOn: WrittenFields(recorded, allowed: allowed))
        locationPrivacy.round(in: &fields, recorded: recorded)
        if let faces = recorded.faces, fields[.focus] == nil {
            fields[.focus] = .ready(.focus(source.facts.focus(on: faces)))
        }
        // Some editors write the same words as both.
        if case .prose(let caption) = fields[.caption]?.ready, caption.plain == fields[.title]?.ready?.text {
            fields[.caption] = nil
        }
        let authorship = authorship(credit: written[.credit], recorded: recorded, rights: shown.rights)
        if let notice = authorship?.copyright { fields[.copyright] = .ready(.text(notice)) }
        if let address = authorship?.license { fields[.license] = .ready(.text(address)) }
        return Description(
            picture: Picture(source: source, settings: shown.settings, authorship: authorship), fields: fields)
    }

    /// A written credit takes the place of the file's creator, and an empty one of everything.
    private func authorship(credit: WrittenValue?, recorded: EmbeddedMetadata, rights: Rights) -> Authorship? {
        if credit?.isBlank == true { return nil }
        let isAllowed = allowedMetadata.contains(.credit)
        return Authorship(
            creator: credit?.ready?.text?.onOneLine ?? (isAllowed ? recorded.creator : nil),
            copyright: (isAllowed ? recorded.copyright : nil) ?? rights.copyright,
            license: (isAllowed ? recorded.license : nil) ?? rights.license)
    }

    /// The entry that lists the file wins, then its own folder's manifest, then its sidecars, and then any blank.
    private func writtenFields(of file: ListedFile, listed: WrittenFields?, in album: Listing) -> WrittenFields {
        let described = blanks.applied(to: describedFields(of: file), of: file)
        let corrected = corrections.of(file, listedIn: album).falling(backOn: described)
        return listed?.falling(backOn: corrected) ?? corrected
    }

    /// What the Markdown sidecars and the patterns say of a file.
    private func describedFields(of file: ListedFile) -> WrittenFields {
        var fields = patterns[file] ?? WrittenFields()
        for sidecar in gate.content[file.folder].sidecars.markdown(of: file).reversed() {
            // None of a silenced sidecar's text is published, but it still keeps back what it blanks.
            let own = gate.isSilenced(sidecar.file) ? sidecar.fields.blanks : sidecar.fields
            fields = own.falling(backOn: fields)
        }
        return fields
    }

    private func remark(on file: ListedFile, _ recorded: EmbeddedMetadata) {
        if recorded.hasUnappliedCrop {
            catalog.reporter.note(
                at: file.location, "an editor has saved a crop but not applied it, so the whole frame is published",
                remedy: "export the picture to publish it as cropped")
        }
        if recorded.hasLegacyText, !allowedMetadata.isEmpty, gate.content[file.folder].album.settings.codePage == nil {
            catalog.noteLegacyText(in: file)
        }
    }
}
