/// A layout at every viewport width.
package struct ResponsiveLayout: Hashable, Sendable {
    package struct Step: Hashable, Sendable {
        package var from: Double
        package var spec: GridSpec

        package init(from: Double, spec: GridSpec) {
            self.from = from
            self.spec = spec
        }
    }

    /// In rising order of `from`, which is 0 for the first.
    package var steps: [Step]
    /// The viewport width beyond which the grid stops growing.
    package var maxWidth: Double

    package init(steps: [Step], maxWidth: Double) {
        self.steps = steps
        self.maxWidth = maxWidth
    }
}
