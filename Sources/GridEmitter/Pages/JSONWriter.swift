import SiteModel

/// Writes JSON straight to bytes, in the order given. What it writes is also safe inside a `<script>` element.
struct JSONWriter {
    private(set) var bytes: [UInt8] = []

    var text: String { String(decoding: bytes, as: UTF8.self) }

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

    /// A list with an object for each element.
    mutating func objects<Element>(_ list: some Sequence<Element>, _ fields: (inout JSONWriter, Element) -> Void) {
        array { json in
            for element in list { json.object { fields(&$0, element) } }
        }
    }

    /// A list with a list for each element.
    mutating func rows<Element>(_ list: some Sequence<Element>, _ row: (inout JSONWriter, Element) -> Void) {
        array { json in
            for element in list { json.array { row(&$0, element) } }
        }
    }

    mutating func field(_ name: String, _ value: (inout JSONWriter) -> Void) {
        write(name)
        bytes.append(UInt8(ascii: ":"))
        value(&self)
    }

    /// Nil is left out.
    mutating func field(_ name: String, _ text: String?) {
        if let text { field(name) { $0.write(text) } }
    }

    /// False is left out.
    mutating func field(_ name: String, _ flag: Bool) {
        if flag { field(name) { $0.write(json: Array("true".utf8)) } }
    }

    /// An empty list is left out.
    mutating func field<Element>(_ name: String, each list: [Element], _ row: (inout JSONWriter, Element) -> Void) {
        if !list.isEmpty { field(name) { $0.rows(list, row) } }
    }

    mutating func write(row numbers: [Int]) {
        array { json in for number in numbers { json.write(number) } }
    }

    mutating func write(row texts: [String]) {
        array { json in for text in texts { json.write(text) } }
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
        separate()
        var text = text
        // Addresses and most other texts are plain ASCII, and are copied as they are.
        let isCopied = text.withUTF8 { utf8 in
            guard utf8.allSatisfy({ (0x20..<0x7F).contains($0) && $0 != 0x22 && $0 != 0x3C && $0 != 0x5C }) else {
                return false
            }
            bytes.append(UInt8(ascii: "\""))
            bytes.append(contentsOf: utf8)
            bytes.append(UInt8(ascii: "\""))
            return true
        }
        if !isCopied { bytes.append(contentsOf: jsonString(text).utf8) }
    }

    mutating func write(_ param: Param) {
        switch param {
        case .text, .flag: write(param.wording ?? "")
        case .list(let list): array { json in for element in list { json.write(element) } }
        case .map(let map):
            object { json in
                for (key, value) in map.sorted(by: { $0.key < $1.key }) {
                    json.field(key) { $0.write(value) }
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
