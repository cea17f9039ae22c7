/// The colours that a tile shows until its picture arrives. A transparent picture has none.
package struct Placeholder: Hashable, Sendable {
    /// The mean colours of four horizontal strips of the whole picture, from the top, as 0xRRGGBB.
    package var colours: [UInt32]

    package init(colours: [UInt32]) {
        self.colours = colours
    }
}
