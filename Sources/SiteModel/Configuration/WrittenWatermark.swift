import GridLayout

/// The key `watermark`, before its picture has been found.
struct WrittenWatermark: Sendable {
    enum Design {
        case text(String)
        case image(NamedFile)
    }

    var design: Design
    var position = CellAlignment(horizontal: .end, vertical: .end)
    var size = 0.2
    var opacity = 0.6

    var image: NamedFile? { if case .image(let file) = design { file } else { nil } }

    /// Nil for `none`. Any mistake is an error, since going on would publish unmarked pictures.
    static func merging(_ field: Field?, into inherited: WrittenWatermark?) -> WrittenWatermark? {
        guard let field else { return inherited }
        if let word = field.node.text {
            if ["none", "false", "no", "off", ""].contains(word.trimmed.folded) { return nil }
            if field.saysYes { return field.reject(expecting: "the mark's text, or image: and a file's name") }
        }
        let fields = field.node.text == nil ? field.strictFields(known: WatermarkKey.names) : Fields([])
        let text = field.node.text == nil ? fields[WatermarkKey.text] : field
        if text != nil, fields[WatermarkKey.image] != nil {
            return field.fail("this watermark has both text and image", remedy: "keep one")
        }
        let written =
            text.flatMap(design(ofText:)) ?? fields[WatermarkKey.image].flatMap(NamedFile.init).map(Design.image)
        guard let design = written ?? inherited?.design else {
            guard field.node.entries != nil, text == nil else { return nil }
            return field.fail("this watermark has no text or image", remedy: "add one, or write watermark: none")
        }
        var mark = inherited ?? WrittenWatermark(design: design)
        mark.design = design
        mark.position = fields[WatermarkKey.position]?.choice(CellAlignment.named) ?? mark.position
        mark.size = fields[WatermarkKey.size]?.share ?? mark.size
        mark.opacity = fields[WatermarkKey.opacity]?.share ?? mark.opacity
        return mark
    }

    private static func design(ofText field: Field) -> Design? {
        guard let text = field.text else { return field.node.text == nil ? nil : field.reject(expecting: "some text") }
        guard text.unicodeScalars.count <= Limit.watermarkLetters else {
            return field.fail(
                "this is past the limit of \(Limit.watermarkLetters) characters for a watermark", remedy: "shorten it")
        }
        if !text.contains(" "), FileEntry(name: text).kind == .picture, field.name != WatermarkKey.text.rawValue {
            return field.fail(
                "this would write the name \(quoted(text)) on every picture",
                remedy: "write watermark: {image: \(text)}")
        }
        return .text(text)
    }
}

extension Field {
    /// Above 0 and up to 1, or a percentage.
    fileprivate var share: Double? {
        if let share = node.text.flatMap({ Self.share(in: $0.trimmed) }), share > 0 { return share }
        return reject(expecting: "a number above 0 and up to 1, such as 0.3")
    }
}
