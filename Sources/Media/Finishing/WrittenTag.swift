/// One tag of a TIFF structure that is being written.
struct WrittenTag {
    enum ValueType: Int {
        case text = 2
        case short = 3
        case long = 4
        case bytes = 7
    }

    private let number: Int
    private let type: ValueType
    private let value: [UInt8]

    init(_ number: Int, _ type: ValueType, _ value: [UInt8]) {
        self.number = number
        self.type = type
        self.value = value
    }

    /// It is big-endian. `photoTags` go into EXIF's directory about the exposure. Each list must be in rising order.
    static func structure(of tags: [WrittenTag], photoTags: [WrittenTag] = []) -> [UInt8] {
        let head = Array("MM\0*".utf8) + [UInt8](8, width: 4)
        guard !photoTags.isEmpty else { return head + directory(of: tags, at: head.count) }
        func main(pointingTo offset: Int) -> [UInt8] {
            let pointer = WrittenTag(Exif.Tag.photoDirectory, .long, [UInt8](offset, width: 4))
            return directory(of: tags + [pointer], at: head.count)
        }
        let photoStart = head.count + main(pointingTo: 0).count
        return head + main(pointingTo: photoStart) + directory(of: photoTags, at: photoStart)
    }

    /// The table of the tags, and then their longer values.
    private static func directory(of tags: [WrittenTag], at offset: Int) -> [UInt8] {
        var directory = [UInt8](tags.count, width: 2)
        let valuesStart = offset + directory.count + 12 * tags.count + 4
        var values: [UInt8] = []
        for tag in tags {
            let count = tag.value.count / (tag.type == .long ? 4 : tag.type == .short ? 2 : 1)
            directory += [UInt8](tag.number, width: 2) + [UInt8](tag.type.rawValue, width: 2) + [UInt8](count, width: 4)
            if tag.value.count <= 4 {
                directory += (tag.value + [0, 0, 0, 0]).prefix(4)
            } else {
                directory += [UInt8](valuesStart + values.count, width: 4)
                // Each value starts at an even offset.
                values += tag.value + repeatElement(0, count: tag.value.count % 2)
            }
        }
        return directory + [0, 0, 0, 0] + values
    }
}
