import Describing
import Foundation
import SiteModel

@Sendable func runDescribe(_ invocation: Invocation, terminal: Terminal) throws {
    let server = try invocation.visionServer()
    let project = try Project(invocation, at: Locations(invocation), isReadOnly: false)
    let site = WatchedSite(of: project)
    let describer = Describer(try site.load(showingProgressOn: invocation.has(.quiet) ? nil : terminal), of: project)
    let run = DescribeRun(describer: describer, invocation: invocation, terminal: terminal)
    defer { terminal.clearTransientStatus() }

    try run.describer.updateFileNames()
    // Whoever asks only about sentences should not have to download the model for words.
    if invocation.has(.model) || (server == nil && !invocation.has(.accept)) { try run.suggestWords() }
    let problems = try server.map { try run.draftSentences(by: $0, asking: site) } ?? []
    if invocation.has(.accept) { run.say("Accepted \(counted(try run.describer.acceptDrafts(), "draft")).") }
    if problems.hasErrors { throw Failure.reported }
}

/// All that `describe` says and asks.
private struct DescribeRun {
    let describer: Describer
    let invocation: Invocation
    let terminal: Terminal

    func say(_ line: String) {
        if !invocation.has(.quiet) { terminal.result(line) }
    }

    func suggestWords() throws {
        let pictures = try describer.pictures(lacking: .words)
        guard !pictures.isEmpty else { return say("No picture needs words.") }
        let folder = try invocation.text(.model).map(ModelFolder.init(reading:)) ?? downloadedModel()
        let outcome = try describer.suggestWords(for: pictures, modelFolder: folder, progress: progress)
        terminal.report(outcome.problems)
        say("Suggested words for \(counted(outcome.count, "picture")), in \(SuggestionTable.fileName).")
    }

    /// Gives the problems that it has reported.
    func draftSentences(by server: VisionServer, asking site: WatchedSite) throws -> [Diagnostic] {
        var describer = describer
        describer.isStillWanted = { try site.stillWants($0) }
        let pictures = try describer.pictures(lacking: .sentence)
        guard !pictures.isEmpty else {
            say("No picture needs a sentence.")
            return []
        }
        terminal.status(
            "Sending small copies of \(counted(pictures.count, "picture")), without metadata, to \(server.address)")
        let outcome = try describer.draftSentences(for: pictures, by: server, progress: progress)
        terminal.report(outcome.problems)
        say("Drafted \(counted(outcome.count, "sentence")), in \(SuggestionTable.fileName).")
        if outcome.count > 0, !invocation.has(.accept) {
            say("Read and correct them there. None is published until you accept it.")
        }
        return outcome.problems
    }

    private func downloadedModel() throws -> ModelFolder {
        let download = try describer.modelDownload()
        guard download.byteCount > 0 else { return download.destination }

        let model = "the model \(download.model.name) (\(download.megabytes) MB, \(download.model.licence))"
        let question = "Download \(model) from \(download.source) into the cache? No picture leaves this machine."
        guard invocation.has(.yes) || (terminal.canAsk && terminal.confirms(question)) else {
            throw Diagnostic(
                .error, at: nil, "\(model) is not in the cache",
                remedy: "add --yes to download it from \(download.source), or name a folder that holds it with --model")
        }
        return try describer.fetch(download, progress: progress)
    }

    private func progress(of stage: Describer.Stage, total: Int) -> @Sendable () -> Void {
        switch stage {
        case .download: meter(total: total, verb: ("Downloading MB", "Downloaded MB"))
        case .vocabulary: meter(total: total, verb: ("Preparing words", "Prepared word"))
        case .words: meter(total: total, verb: ("Describing", "Described"))
        case .sentences: meter(total: total, verb: ("Asking", "Asked about"))
        }
    }

    private func meter(total: Int, verb: ProgressMeter.Verb) -> @Sendable () -> Void {
        guard !invocation.has(.quiet) else { return {} }
        let meter = ProgressMeter(total: total, verb: verb, terminal: terminal)
        return { meter.advance(didWork: true) }
    }
}

extension Invocation {
    /// Nil without `--server`.
    fileprivate func visionServer() throws -> VisionServer? {
        guard has(.server) || has(.serverModel) else { return nil }
        guard let address = text(.server), let model = text(.serverModel) else {
            throw Failure.misuse("--server and --server-model need each other", command: command.name)
        }
        let environment = ProcessInfo.processInfo.environment
        guard let server = try VisionServer(address: address, model: model, environment: environment) else {
            throw Failure.misuse("--server needs an address such as http://localhost:11434/v1", command: command.name)
        }
        return server
    }
}
