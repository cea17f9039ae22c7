/// Templates that can name each other as partials and parents. Safe to render from many threads at once.
package struct TemplateSet: Sendable {
    private let templates: [String: Template]
    /// Every key that rendering could look up.
    package let variableNames: Set<String>

    /// Fails if a template names one that is not there. Of two with one name, the later wins.
    package init(_ templates: [Template]) throws(TemplateError) {
        self.init(unchecked: templates)
        if let first = missingTemplates.first { throw first }
    }

    /// A missing partial or parent renders as nothing, as the specification has it.
    package init(unchecked templates: [Template]) {
        self.templates = Dictionary(templates.map { ($0.name, $0) }) { _, later in later }
        variableNames = Set(self.templates.values.flatMap(\.variableNames))
    }

    /// An error for every use of a template that is not in the set, by name and line.
    package var missingTemplates: [TemplateError] {
        templates.values.sorted { $0.name < $1.name }.flatMap { template in
            template.references.filter { !contains($0.name) }.map {
                TemplateError(name: template.name, line: $0.line, cause: "no template named \"\($0.name)\"")
            }
        }
    }

    package func contains(_ name: String) -> Bool { templates[name] != nil }

    package func render(
        _ name: String, with value: Value, limits: RenderLimits = RenderLimits()
    ) throws(TemplateError) -> [UInt8] {
        guard let template = templates[name] else {
            throw TemplateError(name: name, line: 1, cause: "no template named \"\(name)\"")
        }
        var renderer = Renderer(templates: templates, limits: limits, context: [value])
        try renderer.render(template.nodes, from: Place(template: name, line: 1))
        return renderer.output.bytes
    }
}
