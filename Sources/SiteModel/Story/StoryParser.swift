import CCmark

/// A story's Markdown, cut at each paragraph that holds only pictures.
struct WrittenStory: Sendable {
    struct Picture {
        var file: ClearedFile
        var alt: String
        var title: String?
        var translations: Translations<Picture> = [:]
    }

    struct Grid {
        var pictures: [Picture]
        /// The `layout` block just before it.
        var layout: Field?
        var location: SourceLocation
        var textAfter: RichText?
        var translatedTextsAfter: Translations<RichText> = [:]
    }

    /// The text before the first grid. Its `plain` has the words of the whole story.
    var opening: RichText?
    var grids: [Grid] = []
    var translatedOpenings: Translations<RichText> = [:]
}

struct StoryParser {
    let links: LinkResolver
    let markdown: Reference
    let page: Address

    func parse() -> WrittenStory {
        guard links.check(markdown), let document = CmarkNode(parsing: markdown.text) else { return WrittenStory() }
        defer { document.free() }
        var grids: [WrittenStory.Grid] = []
        var passages: [[CmarkNode]] = [[]]
        for block in document.children {
            guard let pictures = pictures(in: block) else {
                passages[grids.count].append(block)
                continue
            }
            let layoutBlock = passages[grids.count].last.flatMap { Self.isLayout($0) ? $0 : nil }
            if layoutBlock != nil { passages[grids.count].removeLast() }
            grids.append(.init(pictures: pictures, layout: layoutBlock.flatMap(layout), location: location(of: block)))
            passages.append([])
        }
        let texts = passages.map(text)
        for index in grids.indices { grids[index].textAfter = texts[index + 1] }
        let words = texts.compactMap { $0?.plain }.joined(separator: " ").onOneLine
        return WrittenStory(opening: RichText(parts: texts[0]?.parts ?? [], plain: words), grids: grids)
    }

    private static func isLayout(_ block: CmarkNode) -> Bool {
        block.type == CMARK_NODE_CODE_BLOCK && block.fenceInfo?.trimmed.folded == "layout"
    }

    /// Nil unless the block is a paragraph of the site's own pictures. One that is missing is reported and left out.
    private func pictures(in block: CmarkNode) -> [WrittenStory.Picture]? {
        guard block.type == CMARK_NODE_PARAGRAPH else { return nil }
        var pictures: [WrittenStory.Picture] = []
        for node in block.children {
            switch node.type {
            case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK:
                continue
            case CMARK_NODE_TEXT where node.literal?.trimmed.isEmpty != false:
                continue
            case CMARK_NODE_IMAGE:
                let reference = markdown.part(node.address, atLine: node.line)
                if let file = links.mediaFile(reference) {
                    pictures.append(.init(file: file, alt: node.altText.onOneLine, title: node.title))
                } else if !links.picture(reference, alt: "", title: nil, on: page).isMissing {
                    return nil
                }
            default:
                return nil
            }
        }
        return pictures.isEmpty ? nil : pictures
    }

    private func layout(in block: CmarkNode) -> Field? {
        let start = location(of: block)
        let root = links.reporter.attempt { () throws(Diagnostic) in
            try YAMLParser.parse(block.literal ?? "", file: start.file, firstLine: (start.line ?? 1) + 1)
        }
        guard let root, !root.isNull else { return nil }
        return TextFile(name: start.file, root: root, reporter: links.reporter).field(named: "layout")
    }

    private func text(of blocks: [CmarkNode]) -> RichText? {
        guard let passage = cmark_node_new(CMARK_NODE_DOCUMENT).map(CmarkNode.init) else { return nil }
        defer { passage.free() }
        for block in blocks {
            guard !Self.isLayout(block) else {
                links.reporter.warning(
                    at: location(of: block), "no paragraph of only pictures follows this layout, so it has no effect",
                    remedy: "put the pictures straight after it, with no text in their paragraph")
                continue
            }
            cmark_node_append_child(passage.pointer, block.pointer)
        }
        return links.richText(passage, of: markdown, on: page)
    }

    private func location(of block: CmarkNode) -> SourceLocation { markdown.part("", atLine: block.line).location }
}
