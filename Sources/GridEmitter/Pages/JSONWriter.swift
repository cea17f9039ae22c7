import SiteModel

/// Writes JSON straight to bytes, in the order given. What it writes is also safe inside a `<script>` element.
struct JSONWriter {
    private(set) var bytes: [UInt8] = []

    var text: String { String(decoding: bytes, as: UTF8.self) }

    static func quoted(_ text: String) -> String {
        var json = JSONWriter()
        json.write(text)
        return json.text
    }

    mutating func object(_ fields: (inout JSONWriter) -> Void) {
        begin(UInt8(ascii: "{"))
        fields(&self)
        bytes.append(UInt8(ascii: "}"))
    }

    mutating func array(_ elements: (inout JSONWriter) -> Void) {
        begin(UInt8(ascii: "["))
        elements(&self)
        bytes.append(UInt8(ascii: "]"))
    }

    mutating func field(_ name: StaticString, _ value: (inout JSONWriter) -> Void) {
        begin(UInt8(ascii: "\""))
        name.withUTF8Buffer { bytes.append(contentsOf: $0) }
        bytes.append(UInt8(ascii: "\""))
        bytes.append(UInt8(ascii: ":"))
        value(&self)
    }

    /// Nil is left out.
    mutating func field(_ name: StaticString, _ text: String?) {
        if let text { field(name) { $0.write(text) } }
    }

    /// False is left out.
    mutating func field(_ name: StaticString, _ flag: Bool) {
        if flag { field(name) { $0.write(json: Array("true".utf8)) } }
    }

    /// An empty list is left out.
    mutating func field<Element>(_ name: StaticString, each list: [Element], _ row: (inout JSONWriter, Element) -> Void) {
        guard !list.isEmpty else { return }
        field(name) { $0.array { json in for element in list { json.array { row(&$0, element) } } } }
    }

    mutating func write(_ number: Int) {
        separate()
        bytes.append(contentsOf: String(number).utf8)
    }

    /// Values that another writer made.
    mutating func write(json: [UInt8]) {
        guard !json.isEmpty else { return }
        separate()
        bytes += json
    }

    mutating func write(_ text: String) {
        begin(UInt8(ascii: "\""))
        var text = text
        text.withUTF8 { utf8 in
            var copied = 0
            for index in utf8.indices {
                let byte = utf8[index]
                let isQuoteOrBackslash = byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
                guard isQuoteOrBackslash || byte < 0x20 || byte == UInt8(ascii: "<") || byte == 0x7F else { continue }
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[copied..<index]))
                bytes.append(UInt8(ascii: "\\"))
                bytes += isQuoteOrBackslash ? [byte] : Array("u00".utf8) + [hexDigit(byte >> 4), hexDigit(byte & 15)]
                copied = index + 1
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[copied...]))
        }
        bytes.append(UInt8(ascii: "\""))
    }

    mutating func write(_ param: Param) {
        switch param {
        case .text, .flag: write(param.wording ?? "")
        case .list(let list): array { json in for element in list { json.write(element) } }
        case .map(let map):
            object { json in
                for (key, value) in map.sorted(by: { $0.key < $1.key }) {
                    json.write(key)
                    json.bytes.append(UInt8(ascii: ":"))
                    json.write(value)
                }
            }
        }
    }

    private mutating func begin(_ byte: UInt8) {
        separate()
        bytes.append(byte)
    }

    private mutating func separate() {
        switch bytes.last {
        case nil, UInt8(ascii: "{"), UInt8(ascii: "["), UInt8(ascii: ":"): break
        default: bytes.append(UInt8(ascii: ","))
        }
    }
}

func hexDigit(_ value: UInt8) -> UInt8 { value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "A") - 10) }
