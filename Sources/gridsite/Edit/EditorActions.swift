import SiteModel
import SiteWriting
import Synchronization

/// Plans and saves what the owner asks for, one action at a time, against the files as they are then.
final class EditorActions: Sendable {
    struct History: Encodable {
        let undo: String?
        let redo: String?
    }

    struct Outcome: Encodable {
        var files: [String] = []
        /// The id of a new album or page, or the name of an upload.
        var made: String?
    }

    private let site: EditedSite
    private let saver: Mutex<Saver>

    init(site: EditedSite) {
        self.site = site
        saver = Mutex(Saver(siteFolder: site.project.locations.site))
    }

    var history: History { saver.withLock { History(undo: $0.undoLabel, redo: $0.redoLabel) } }

    func perform(_ action: EditorAction) throws -> Outcome {
        try saver.withLock { saver in
            let (view, planner) = try current()
            var versions: [PageName: String] = [:]
            if let first = action.changes.first { versions[try view.pageName(withID: first.page)] = action.seen }
            let plan = try planner.plan(action.changes.map { try $0.intent(in: view) }, seen: versions)
            try saver.save(plan, as: action.label)
            return Outcome(files: plan.files, made: plan.made.flatMap { action.changes.first?.id(ofNew: $0) })
        }
    }

    func undo() throws -> Outcome {
        try saver.withLock { try $0.undo() }
        return Outcome()
    }

    func redo() throws -> Outcome {
        try saver.withLock { try $0.redo() }
        return Outcome()
    }

    func add(_ upload: ArrivingFile) throws -> Outcome {
        let path = try upload.checkedPath(library: site.project.library)
        let target = upload.target
        return try saver.withLock { saver in
            let (view, planner) = try current()
            let page = try view.pageName(withID: target.page)
            let plan = try planner.plan(
                .addFile(named: target.name, to: page, below: target.folders, temporaryFile: path))
            try saver.save(plan, as: target.name)
            if page == .site, !plan.files.isEmpty, let name = plan.made {
                var withoutHistory = Saver(siteFolder: site.project.locations.site)
                try withoutHistory.save(current().1.planSettingAside(name), as: name)
            }
            return Outcome(files: plan.files, made: plan.made)
        }
    }

    /// Why some fields of an item cannot be changed, by their keys.
    func readOnlyFields(of item: ViewedName) throws -> [String: String] {
        let (view, planner) = try current()
        guard case .album(let album) = try view.pageName(withID: item.album) else { return [:] }
        return planner.readOnlyFields(of: item.itemName, in: album).mapValues(\.line)
    }

    /// By the id of each tile that has a row.
    func suggestions(onPage id: String) throws -> [String: Suggestion.Wording] {
        let keys = try current().0.suggestionKeys(onPage: id)
        // The load tells of a damaged file, which must not keep the owner from writing descriptions.
        let table = try? SuggestionTable(inSite: site.project.locations.site)
        return keys.compactMapValues { table?[$0]?.wording }
    }

    private func current() throws(EditorRefusal) -> (SourceView, Planner) {
        guard let content = site.current().content, let view = content.view, let sources = content.sources else {
            throw EditorRefusal(409, "Nothing can be changed until the site's settings can be read.")
        }
        return (view, Planner(sources))
    }
}

/// What the browser must know of a page's files, or of the site's, to change them.
struct EditorFiles: Encodable {
    let version: String
    /// The reasons by key. The Markdown text has the empty key.
    let readOnly: [String: String]

    init(of page: PageName, in sources: SiteSources) {
        version = sources.version(of: page)
        var reasons = Planner(sources).readOnlyKeys(of: page).mapValues(\.line)
        reasons[""] = reasons.removeValue(forKey: Planner.bodyKey)
        readOnly = reasons
    }
}
