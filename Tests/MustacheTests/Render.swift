import Mustache

/// Renders `text` as the template "main".
func render(
    _ text: String, _ value: Value = [:], partials: [String: String] = [:], limits: RenderLimits = RenderLimits()
) throws(TemplateError) -> String {
    var templates = [try Template(parsing: text, name: "main")]
    for (name, text) in partials { templates.append(try Template(parsing: text, name: name)) }
    let bytes = try TemplateSet(unchecked: templates).render("main", with: value, limits: limits)
    return String(decoding: bytes, as: UTF8.self)
}
