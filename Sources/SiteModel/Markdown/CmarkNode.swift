import CCmark

/// A node of libcmark's tree, which its document owns.
struct CmarkNode {
    let pointer: OpaquePointer

    init(_ pointer: OpaquePointer) {
        self.pointer = pointer
    }

    /// The caller frees it.
    init?(parsing markdown: String) {
        let source = markdown.cleaned.withOrdinalsEscaped
        guard let document = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT) else { return nil }
        pointer = document
    }

    var type: cmark_node_type { cmark_node_get_type(pointer) }
    var literal: String? { Self.text(cmark_node_get_literal(pointer)) }
    var title: String? { Self.text(cmark_node_get_title(pointer)) }
    var address: String { Self.text(cmark_node_get_url(pointer)) ?? "" }
    /// What follows the opening fence of a block of code.
    var fenceInfo: String? { Self.text(cmark_node_get_fence_info(pointer)) }

    var children: [CmarkNode] {
        cmark_node_first_child(pointer).map { sequence(first: $0, next: cmark_node_next).map(CmarkNode.init) } ?? []
    }

    /// From 0.
    var line: Int {
        let lines = sequence(first: pointer, next: cmark_node_parent).lazy.map { cmark_node_get_start_line($0) }
        return lines.first { $0 > 0 }.map { Int($0) - 1 } ?? 0
    }

    /// The words inside a picture's brackets.
    var altText: String {
        var alt = ""
        var pending = [self]
        while let next = pending.popLast() {
            alt += next.literal ?? (next.type == CMARK_NODE_SOFTBREAK ? " " : "")
            pending += next.children.reversed()
        }
        return alt
    }

    func free() { cmark_node_free(pointer) }

    private static func text(_ pointer: UnsafePointer<CChar>?) -> String? {
        pointer.map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    }
}
