extension LinkResolver {
    /// Markdown as it is shown on `page`; nil if it comes to nothing.
    func richText(_ markdown: Reference, on page: Address) -> RichText? {
        guard check(markdown), let document = CmarkNode(parsing: markdown.text) else { return nil }
        defer { document.free() }
        return richText(document, of: markdown, on: page)
    }

    /// The same for a document that holds some of its blocks.
    func richText(_ document: CmarkNode, of markdown: Reference, on page: Address) -> RichText? {
        let renderer = MarkdownRenderer(
            allowsRawHTML: allowsRawHTML,
            link: { self.target(of: markdown.part($0, atLine: $1), on: page) ?? .verbatim("#") },
            picture: { self.picture(markdown.part($0, atLine: $3), alt: $1, title: $2, on: page) })
        guard let text = renderer.render(document) else {
            reporter.add(Limit.nestedTooDeeply(at: markdown.location))
            return nil
        }
        return text.parts.isEmpty ? nil : text
    }

    /// Reports what cannot be shown as it was meant. False if the text is too long to be parsed.
    func check(_ markdown: Reference) -> Bool {
        if let error = errorIfTooLong(markdown: markdown.text, at: markdown.location) {
            reporter.add(error)
            return false
        }
        if let line = firstTableLine(in: markdown.text) {
            reporter.note(
                at: markdown.part("", atLine: line).location,
                "gridsite's Markdown has no tables, so this one is shown as a paragraph",
                remedy: "write a list, or an HTML table with markdown: {raw_html: true}")
        }
        return true
    }

    func picture(_ reference: Reference, alt: String, title: String?, on page: Address) -> MarkdownRenderer.Picture {
        guard let target = target(of: reference, on: page) else { return .missing }
        switch target {
        case .media(let picture): return .parts([.picture(picture, alt: alt, title: title)])
        case .staticFile:
            let tooltip = title.map { " title=\"\(escapedForHTML($0))\"" } ?? ""
            return .parts([.html("<img src=\""), .href(target), .html("\" alt=\"\(escapedForHTML(alt))\"\(tooltip)>")])
        case .verbatim(let address):
            guard address.contains("//") else { return .missing }
            reporter.warning(
                at: reference.location, "the picture \(quoted(address)) is on another host, so it is shown as a link",
                remedy: "copy it into the site")
        case .page, .translatedPage, .attachment:
            reporter.warning(
                at: reference.location, "\(quoted(reference.text)) is no picture, so it is shown as a link",
                remedy: "remove the ! before it")
        }
        return .link(target)
    }
}
