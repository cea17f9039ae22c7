extension WrittenStory {
    /// A story has the original's grids in every language. Each passage of a translation follows the grid that has the
    /// picture before it, and a picture takes its words from the same one there.
    mutating func add(_ translation: WrittenStory, in language: Language, reporter: Reporter) {
        var passages = [translation.opening?.parts ?? []] + grids.map { _ in [] }
        var next = (grid: 0, picture: 0)
        var passage = 0
        for grid in translation.grids {
            for picture in grid.pictures {
                guard let place = place(of: picture.file, from: next) else {
                    reporter.warning(
                        at: grid.location,
                        "the original does not have \(quoted(picture.file.file.name)) here, so it is left out",
                        remedy: "a story has the same pictures in all languages, so write them in the same order")
                    continue
                }
                grids[place.grid].pictures[place.picture].translations[language] = picture
                next = (place.grid, place.picture + 1)
                passage = place.grid + 1
            }
            passages[passage] += grid.textAfter?.parts ?? []
        }
        translatedOpenings[language] = RichText(parts: passages[0], plain: translation.opening?.plain ?? "")
        for index in grids.indices {
            grids[index].translatedTextsAfter[language] = RichText(parts: passages[index + 1], plain: "")
        }
    }

    private func place(of file: ClearedFile, from start: (grid: Int, picture: Int)) -> (grid: Int, picture: Int)? {
        for grid in grids.indices.dropFirst(start.grid) {
            let pictures = grids[grid].pictures.dropFirst(grid == start.grid ? start.picture : 0)
            if let picture = pictures.firstIndex(where: { $0.file == file }) { return (grid, picture) }
        }
        return nil
    }
}
