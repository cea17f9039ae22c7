/// A YAML file of keys and values, such as the interface's words.
package func readTextMap(yaml bytes: [UInt8], file: String) throws(Diagnostic) -> [String: Param] {
    let root = try YAMLParser.parse(decodedText(bytes, file: file), file: file)
    if root.isNull { return [:] }
    guard case .map(let map) = root.param else {
        throw Diagnostic(
            .error, at: SourceLocation(file: file, line: root.line), "this file must hold keys and values",
            remedy: "write each line as key: value")
    }
    return map
}
