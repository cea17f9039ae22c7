/// Whether `gridsite init` should write `gridsite.yaml` in this folder, and the errors that doing so would silence:
/// settings that gridsite does not read may hide pictures, and their owner has to say what stays hidden.
package func needsSettingsFile(in folder: String) -> (isNeeded: Bool, refusals: [Diagnostic]) {
    let names = (try? Disk.entries(of: folder))?.map(\.name) ?? []
    if names.contains(where: { Configuration.fileNames.contains($0.folded) }) { return (false, []) }
    let reporter = Reporter()
    _ = Configuration.read(in: folder, realPath: folder, names: names, reporter: reporter)
    if let foreign = ForeignSettings.find(in: folder).first { reporter.add(foreign.refusal) }
    return (true, reporter.sorted)
}
