import CCmark
import Foundation

/// Renders Markdown through libcmark, leaving holes where links and pictures depend on the page.
struct MarkdownRenderer {
    /// What a picture's address turned out to be.
    enum Picture {
        case parts([RichText.Part])
        /// Shown as a link, since no page loads anything from another host.
        case link(LinkTarget)
        case missing
    }

    private typealias CmarkNode = OpaquePointer
    /// Marks a hole in the rendered bytes. UTF-8 never has this byte, so no text can forge one.
    private static let hole: UInt8 = 0xff

    let allowsRawHTML: Bool
    let link: (_ address: String, _ line: Int) -> LinkTarget
    let picture: (_ address: String, _ alt: String, _ title: String?, _ line: Int) -> Picture

    /// Lines count from 0. Nil if the text is nested past the limit.
    func render(_ markdown: String) -> RichText? {
        let source = markdown.cleaned
        guard let document = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT) else { return nil }
        defer { cmark_node_free(document) }
        var holes: [[RichText.Part]] = []
        var plain = ""
        guard rewriteChildren(of: document, depth: 0, isInLink: false, holes: &holes, plain: &plain),
            // Safe mode has nothing left to do: every link, picture and piece of HTML has been dealt with.
            let html = cmark_render_html(document, CMARK_OPT_UNSAFE)
        else { return nil }
        defer { free(html) }
        var parts: [RichText.Part] = []
        let bytes = UnsafeRawBufferPointer(start: html, count: strlen(html))
        let pieces = bytes.dropLast(bytes.last == 10 ? 1 : 0).split(
            separator: Self.hole, omittingEmptySubsequences: false)
        for (index, piece) in pieces.enumerated() {
            if !piece.isEmpty { parts.append(.html(String(decoding: piece, as: UTF8.self))) }
            if index < holes.count { parts += holes[index] }
        }
        return RichText(parts: parts, plain: plain.onOneLine)
    }

    private func rewriteChildren(
        of parent: CmarkNode, depth: Int, isInLink: Bool, holes: inout [[RichText.Part]], plain: inout String
    ) -> Bool {
        guard depth <= Limit.nesting else { return false }
        for node in children(of: parent) {
            let type = cmark_node_get_type(node)
            switch type {
            case CMARK_NODE_LINK:
                let title = text(cmark_node_get_title(node)).map { " title=\"\(escapedForHTML($0))\"" } ?? ""
                holes.append([
                    .html("<a href=\""), .href(link(text(cmark_node_get_url(node)) ?? "", line(of: node))),
                    .html("\"\(title)>"),
                ])
                guard let anchor = replaceWithHole(node, closing: "</a>"),
                    rewriteChildren(of: anchor, depth: depth + 1, isInLink: true, holes: &holes, plain: &plain)
                else { return false }
            case CMARK_NODE_IMAGE:
                holes.append(parts(ofImage: node, isInLink: isInLink))
                _ = replaceWithHole(node, closing: nil)
            case CMARK_NODE_HTML_INLINE, CMARK_NODE_HTML_BLOCK:
                if allowsRawHTML { break }
                // Comments were never meant to be read; any other markup is shown as the text that it is.
                let literal = withoutComments(text(cmark_node_get_literal(node)) ?? "")
                let isBlock = type == CMARK_NODE_HTML_BLOCK && !literal.trimmed.isEmpty
                cmark_node_set_literal(
                    node, isBlock ? "<p>\(escapedForHTML(literal.trimmed))</p>" : escapedForHTML(literal.trimmed))
                plain += literal
            case CMARK_NODE_TEXT, CMARK_NODE_CODE, CMARK_NODE_CODE_BLOCK:
                plain += text(cmark_node_get_literal(node)) ?? ""
            default:
                guard rewriteChildren(of: node, depth: depth + 1, isInLink: isInLink, holes: &holes, plain: &plain)
                else { return false }
                if type != CMARK_NODE_EMPH, type != CMARK_NODE_STRONG { plain += " " }
            }
        }
        return true
    }

    private func parts(ofImage node: CmarkNode, isInLink: Bool) -> [RichText.Part] {
        var alt = ""
        var pending = [node]
        while let next = pending.popLast() {
            alt += text(cmark_node_get_literal(next)) ?? (cmark_node_get_type(next) == CMARK_NODE_SOFTBREAK ? " " : "")
            pending += children(of: next).reversed()
        }
        let address = text(cmark_node_get_url(node)) ?? ""
        switch picture(address, alt, text(cmark_node_get_title(node)), line(of: node)) {
        case .parts(let parts): return parts
        case .link(let target) where !isInLink:
            return [.html("<a href=\""), .href(target), .html("\">\(escapedForHTML(alt.isEmpty ? address : alt))</a>")]
        case .link, .missing: return [.html(escapedForHTML(alt))]
        }
    }

    /// With a `closing` tag, the node's children move into what replaces it.
    private func replaceWithHole(_ node: CmarkNode, closing: String?) -> CmarkNode? {
        guard let custom = cmark_node_new(CMARK_NODE_CUSTOM_INLINE) else { return nil }
        cmark_node_set_on_enter(custom, [CChar(truncatingIfNeeded: Self.hole), 0])
        if let closing {
            cmark_node_set_on_exit(custom, closing)
            for child in children(of: node) { cmark_node_append_child(custom, child) }
        }
        cmark_node_replace(node, custom)
        cmark_node_free(node)
        return custom
    }

    private func children(of node: CmarkNode) -> [CmarkNode] {
        cmark_node_first_child(node).map { Array(sequence(first: $0, next: cmark_node_next)) } ?? []
    }

    private func line(of node: CmarkNode) -> Int {
        sequence(first: node, next: cmark_node_parent).lazy.map { Int(cmark_node_get_start_line($0)) - 1 }.first {
            $0 >= 0
        } ?? 0
    }

    private func text(_ pointer: UnsafePointer<CChar>?) -> String? {
        pointer.map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    }

    private func withoutComments(_ html: String) -> String {
        let pieces = html.components(separatedBy: "<!--")
        return pieces[0]
            + pieces.dropFirst().map { piece in piece.range(of: "-->").map { piece[$0.upperBound...] } ?? "" }.joined()
    }
}
