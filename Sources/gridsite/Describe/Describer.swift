import Describing
import GridEmitter
import Media
import MediaModel
import SiteModel
import SiteWriting

/// Keeps a site's suggestions up with its published pictures. It prints nothing and asks nothing.
struct Describer: Sendable {
    /// A long piece of work.
    enum Stage {
        case download
        /// The model reads the vocabulary, once for each cache.
        case vocabulary
        case words, sentences
    }

    /// It is called as a stage starts, with its number of steps. What it returns is called after each step.
    typealias Progress = (Stage, _ total: Int) -> @Sendable () -> Void

    struct Outcome {
        var count = 0
        /// These are of the pictures that were left for the next run.
        var problems: [Diagnostic] = []
    }

    let project: Project
    let file: SuggestionsFile
    let language: String
    private let describable: DescribablePictures
    /// The keys of those that some album shows without a written description.
    private let undescribed: Set<String>
    var stop = StopSignal()
    /// It is asked as each picture's turn comes, for a site that may change during the run.
    var isStillWanted: @Sendable (MediaSource) throws -> Bool = { _ in true }

    init(_ site: Site, of project: Project) {
        self.project = project
        file = SuggestionsFile(inSite: project.locations.site)
        language = site.settings.language.code
        describable = site.describablePictures
        let items = site.items.filter { !$0.refusesSuggestions && $0.writtenLabel == nil }
        undescribed = Set(items.compactMap(\.source).map(Suggestion.key))
    }

    /// Throws if the run is to end.
    func goesOn(with picture: MediaSource) throws -> Bool {
        try stop.check()
        return try isStillWanted(picture)
    }

    /// The pictures of which that has not been asked yet.
    func pictures(lacking step: Suggestion.Step) throws(Diagnostic) -> [MediaSource] {
        let table = try file.read()
        return describable.pictures.filter { picture in
            let suggestion = table[picture]
            let needsSentence = suggestion.sentence.isEmpty && undescribed.contains(suggestion.key)
            return !suggestion.done.contains(step) && (step == .words || needsSentence)
        }
    }

    /// Writes today's name into the row of each picture that has been renamed or moved.
    func updateFileNames() throws(Diagnostic) {
        try file.update { table in
            for var row in table.rows {
                row.file = describable.fileName(for: row)
                table.store(row)
            }
        }
    }

    /// Gives the number of drafts that it has accepted.
    func acceptDrafts() throws(Diagnostic) -> Int {
        var count = 0
        try file.update { table in
            let drafted = describable.pictures.filter { table[$0].hasDraft }
            for picture in drafted { table[picture].accept() }
            count = drafted.count
        }
        return count
    }

    /// Runs `work`, and saves what it has found even if it fails.
    func saving<Value>(_ work: (SuggestionWriter) throws -> Value) throws -> Value {
        let writer = SuggestionWriter(file)
        let result = Result { try work(writer) }
        try writer.save()
        return try result.get()
    }

    static func warning(about picture: MediaSource, _ failure: RenderFailure) -> Diagnostic {
        Diagnostic(.warning, at: SourceLocation(file: picture.displayPath), failure.description)
    }
}
