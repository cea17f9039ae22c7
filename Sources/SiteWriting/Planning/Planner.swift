import Foundation
import SiteModel

/// Turns an intent into changes to files. It reads them, and writes nothing.
package struct Planner: Sendable {
    let sources: SiteSources

    package init(_ sources: SiteSources) {
        self.sources = sources
    }

    /// `version` is that of the intent's page as its owner last saw it. Another tab may have changed it since.
    package func plan(_ intent: Intent, seen version: String? = nil) throws(Refusal) -> Plan {
        var versions: [PageName: String] = [:]
        if let page = intent.page { versions[page] = version }
        return try plan([intent], seen: versions)
    }

    /// Several intents as one step. At most one adds something, and at most one is about the items of each album.
    package func plan(_ intents: [Intent], seen versions: [PageName: String] = [:]) throws(Refusal) -> Plan {
        for (page, version) in versions where version != sources.version(of: page) {
            throw .changedMeanwhile(try sources.existing(page).file.path)
        }
        var draft = Draft(sources: sources)
        for intent in intents { try add(intent, to: &draft) }
        return try draft.plan()
    }

    private func add(_ intent: Intent, to draft: inout Draft) throws(Refusal) {
        guard intent.page != nil || draft.made == nil else { throw .tooMuchAtOnce }
        switch intent {
        case .setField(let key, let value, let items, let album):
            try draft.edit(album) { edit throws(Refusal) in try edit.set(key, to: value, of: items) }
        case .move(let items, let album, let target, let section, let switchesSort):
            try draft.edit(album) { edit throws(Refusal) in
                try edit.move(items, before: target, changesSection: section != nil, switchesSort: switchesSort)
                if let section { try edit.set("section", to: section, of: items) }
            }
        case .list(let items, let album):
            try draft.edit(album) { edit throws(Refusal) in try edit.publish(items) }
        case .group(let items, let album):
            try draft.edit(album) { edit throws(Refusal) in try edit.group(items) }
        case .setKeys(let settings, let page):
            try draft.apply(settings, to: page)
        case .setBody(let text, let page):
            try draft.setBody(text, of: page)
        case .translate(let name, let code, let text):
            guard let language = sources.languages[code: code], !language.isOwn else { throw .notFound("language") }
            try draft.translate(name, into: language, as: text)
        case .addAlbum(let title, let album, let settings):
            try draft.addAlbum(titled: title, with: settings, in: sources.existing(album: album))
        case .addPage(let title, let album, let settings):
            try draft.addPage(titled: title, with: settings, in: sources.existing(album: album))
        case .addFile(let name, let page, let folders, let temporaryFile):
            try draft.addCopy(of: temporaryFile, as: name, to: page, below: folders)
        case .revise(let revision, let key):
            guard draft.suggestions == nil else { throw .tooMuchAtOnce }
            draft.suggestions = try FileChange(revision, ofRow: key, in: sources.siteFolder)
        }
    }

    /// The path that names a picture in the keys or the Markdown of that page.
    package func path(to item: ItemName, from page: PageName) -> String? {
        guard case .file(let path, _) = item, let folder = sources.page(page)?.folder else { return nil }
        let names = path.components(separatedBy: "/")
        let shared = zip(names.dropLast(), folder).prefix { $0 == $1 }.count
        return (folder.dropFirst(shared).map { _ in ".." } + names.dropFirst(shared)).joined(separator: "/")
    }
}

extension Draft {
    fileprivate mutating func translate(_ name: TextName, into language: Language, as typed: String) throws(Refusal) {
        let text = typed.cleaned.trimmed
        switch name {
        case .ofItems(let key, nil, let items, let album):
            try edit(album) { edit throws(Refusal) in try edit.translate(key, of: items, into: language, as: text) }
        case .ofItems(let key, let name?, let items, let album):
            try edit(album) { edit throws(Refusal) in
                try edit.translate(name: name, under: key, of: items, into: language, as: text)
            }
        case .ofPage(TextKey.body, _, let page):
            try translateBody(of: page, into: language, as: typed)
        case .ofPage(let key, nil, let page):
            try translate(key, of: page, into: language, as: text)
        case .ofPage(let key, let name?, .site):
            try translate(setting: name, under: key, into: language, as: text)
        case .ofPage(let key, let name?, let page):
            guard try translate(key, ofSection: name, in: page, into: language, as: text, adds: true) else {
                throw .noOriginal
            }
        }
    }

    /// What a sheet turns out not to hold goes to sidecars.
    fileprivate mutating func edit(_ name: AlbumName, by change: (inout AlbumEdit) throws(Refusal) -> Void)
        throws(Refusal)
    {
        let album = try sources.existing(album: name)
        guard !hasChanged(album.manifest) else { throw .tooMuchAtOnce }
        let start = try AlbumEdit(of: album, draft: self)
        func attempt(avoidingManifest: Bool) throws(Refusal) -> Draft {
            var edit = start
            edit.avoidsManifest = avoidingManifest
            try change(&edit)
            return try edit.finish()
        }
        do {
            self = try attempt(avoidingManifest: false)
        } catch {
            guard error.kind == .invalid, start.manifest.isSheet, let draft = try? attempt(avoidingManifest: true)
            else {
                throw error
            }
            self = draft
        }
    }
}

extension SiteSources {
    func existing(album name: AlbumName) throws(Refusal) -> AlbumSource {
        guard let album = album(name) else { throw .notFound("album") }
        return album
    }

    func existing(_ name: PageName) throws(Refusal) -> PageSource {
        guard let page = page(name) else { throw .notFound("album or page") }
        return page
    }
}
