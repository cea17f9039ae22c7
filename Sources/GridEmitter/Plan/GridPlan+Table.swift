import GridLayout

extension GridPlan {
    /// Tells assistive technology each cell's row and column: through table roles where those hold at every width,
    /// and otherwise in words, since markup cannot change with the width.
    mutating func describeTable(words: Words) {
        let variants = tableVariants()
        if variants.count == 1, variants[0].bands.count == solved.bands.count(where: \.isStyled) {
            tableRows = variants[0].cells.reduce(into: []) { rows, cell in
                if cell.row > rows.count { rows.append([]) }
                rows[cell.row - 1].append(cell)
            }
            return
        }
        for (index, variant) in variants.enumerated() {
            for cell in variant.cells {
                let text = words.text("cell_position", ["row": String(cell.row), "column": String(cell.column)])
                tiles[cell.tileIndex].positions.append(("cell-position at\(index)", text))
            }
        }
    }

    /// Each distinct arrangement of the table, with the bands that have it.
    func tableVariants() -> [(cells: [TableCell], bands: [Band])] {
        var variants: [(cells: [TableCell], bands: [Band])] = []
        for (index, band) in solved.bands.enumerated() where band.isStyled && band.spec.kind == .table {
            let cells = solved.arrangement(inBand: index).slots.enumerated().map { tile, slot in
                TableCell(tileIndex: tile, row: (slot.line ?? 0) + 1, column: slot.track + 1, span: slot.span)
            }
            if let known = variants.firstIndex(where: { $0.cells == cells }) {
                variants[known].bands.append(band)
            } else {
                variants.append((cells, [band]))
            }
        }
        return variants
    }
}
