import CExpat
import MediaModel

extension XMLTree {
    /// Nil unless well-formed. Expat opens no other file, and refuses entities that expand without bound.
    init?(_ bytes: Bytes) throws(MediaProblem) {
        guard let parser = XML_ParserCreateNS(nil, CChar(Builder.separator)) else { return nil }
        defer { XML_ParserFree(parser) }
        let builder = Builder(parser: parser)
        XML_SetUserData(parser, Unmanaged.passUnretained(builder).toOpaque())
        XML_SetStartElementHandler(parser) { Builder.at($0)?.open($1, attributes: $2) }
        XML_SetEndElementHandler(parser) { builder, _ in Builder.at(builder)?.close() }
        XML_SetCharacterDataHandler(parser) { builder, start, count in
            Builder.at(builder)?.text += UnsafeRawBufferPointer(start: start, count: Int(count))
        }
        XML_SetProcessingInstructionHandler(parser) { builder, target, _ in
            if target.map({ String(cString: $0) }) == "xml-stylesheet" { Builder.at(builder)?.refersOutside = true }
        }
        XML_SetEntityDeclHandler(parser) { builder, _, _, _, _, _, file, _, _ in
            if file != nil { Builder.at(builder)?.refersOutside = true }
        }
        let status = bytes.withUnsafeBytes { buffer in
            XML_Parse(parser, buffer.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: buffer.count), 1)
        }
        // Only nesting makes the builder stop the parser.
        if XML_GetErrorCode(parser) == XML_ERROR_ABORTED {
            throw .pastLimit("the file is past the limit of \(MediaLimits.xmlLevels) levels of nesting; flatten it")
        }
        guard status == XML_STATUS_OK, let root = builder.root else { return nil }
        self.init(root: root, refersOutside: builder.refersOutside)
    }
}

private final class Builder {
    /// Between a namespace and a name.
    static let separator = UInt8(ascii: "\n")

    let parser: XML_Parser
    var root: XMLTree.Element?
    var refersOutside = false
    /// Since the last tag. Expat gives it in pieces.
    var text: [UInt8] = []
    private var unclosed: [XMLTree.Element] = []

    init(parser: XML_Parser) {
        self.parser = parser
    }

    static func at(_ pointer: UnsafeMutableRawPointer?) -> Builder? {
        pointer.map { Unmanaged<Builder>.fromOpaque($0).takeUnretainedValue() }
    }

    func open(_ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
        if unclosed.count == MediaLimits.xmlLevels { XML_StopParser(parser, 0) }
        endText()
        var attributes: [XMLTree.Attribute] = []
        while let key = list?[2 * attributes.count], let value = list?[2 * attributes.count + 1] {
            let (namespace, name) = Self.split(key)
            attributes.append(XMLTree.Attribute(namespace: namespace, name: name, value: String(cString: value)))
        }
        let (namespace, name) = Self.split(name)
        unclosed.append(XMLTree.Element(namespace: namespace, name: name, attributes: attributes, content: []))
    }

    func close() {
        endText()
        guard let element = unclosed.popLast() else { return }
        if unclosed.isEmpty { root = element } else { unclosed[unclosed.count - 1].content.append(.element(element)) }
    }

    private func endText() {
        if !text.isEmpty, !unclosed.isEmpty {
            unclosed[unclosed.count - 1].content.append(.text(String(decoding: text, as: UTF8.self)))
        }
        text.removeAll(keepingCapacity: true)
    }

    private static func split(_ qualified: UnsafePointer<CChar>?) -> (namespace: String, name: String) {
        let whole = (qualified.map { String(cString: $0) } ?? "").utf8
        guard let place = whole.lastIndex(of: separator) else { return ("", String(whole)) }
        return (String(Substring(whole[..<place])), String(Substring(whole[place...].dropFirst())))
    }
}
