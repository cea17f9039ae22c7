import CExpat

/// Takes in an XML document as it passes. Names come without their prefixes, which differ between programs.
protocol XMLReader: AnyObject {
    func open(_ name: String, _ attributes: [String: String]) throws(WorkbookProblem)
    /// `text` is what stands since the last tag.
    func close(_ name: String, text: String) throws(WorkbookProblem)
}

/// Parses XML piece by piece, since a sheet is many times larger than its cells.
final class XMLStream {
    private let parser: XML_Parser
    private let reader: any XMLReader
    private var text: [UInt8] = []
    private var depth = 0
    private var problem: WorkbookProblem?

    init(for reader: any XMLReader) throws(WorkbookProblem) {
        guard let parser = XML_ParserCreate(nil) else { throw .damaged }
        self.parser = parser
        self.reader = reader
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { XMLStream.at($0)?.open($1, attributes: $2) }
        XML_SetEndElementHandler(parser) { XMLStream.at($0)?.close($1) }
        XML_SetCharacterDataHandler(parser) { stream, start, count in
            XMLStream.at(stream)?.text += UnsafeRawBufferPointer(start: start, count: Int(count))
        }
        // No workbook has a document type, whose entities could multiply its text.
        XML_SetStartDoctypeDeclHandler(parser) { stream, _, _, _, _ in XMLStream.at(stream)?.stop(.damaged) }
    }

    deinit { XML_ParserFree(parser) }

    /// An empty piece ends the document.
    func feed(_ piece: ArraySlice<UInt8>) throws(WorkbookProblem) {
        let status = piece.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            return XML_Parse(parser, start, Int32(buffer.count), buffer.isEmpty ? 1 : 0)
        }
        guard status == XML_STATUS_OK else { throw problem ?? .damaged }
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> XMLStream? {
        pointer.map { Unmanaged<XMLStream>.fromOpaque($0).takeUnretainedValue() }
    }

    private func open(_ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
        depth += 1
        guard depth <= Limit.nesting else { return stop(.damaged) }
        text.removeAll(keepingCapacity: true)
        var attributes: [String: String] = [:]
        var index = 0
        while let key = list?[index], let value = list?[index + 1] {
            attributes[Self.localName(key)] = String(cString: value)
            index += 2
        }
        do { try reader.open(Self.localName(name), attributes) } catch { stop(error) }
    }

    private func close(_ name: UnsafePointer<CChar>?) {
        depth -= 1
        defer { text.removeAll(keepingCapacity: true) }
        do { try reader.close(Self.localName(name), text: String(decoding: text, as: UTF8.self)) } catch { stop(error) }
    }

    private func stop(_ cause: WorkbookProblem) {
        problem = problem ?? cause
        XML_StopParser(parser, 0)
    }

    private static func localName(_ name: UnsafePointer<CChar>?) -> String {
        guard let name else { return "" }
        let whole = String(cString: name)
        guard let colon = whole.utf8.lastIndex(of: UInt8(ascii: ":")) else { return whole }
        return String(Substring(whole.utf8[colon...].dropFirst()))
    }
}
