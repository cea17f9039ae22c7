import Describing
import Media
import MediaModel
import SigLIP
import SiteModel

extension Describer {
    /// Has the model in that folder choose words for each picture, on all cores.
    func suggestWords(for pictures: [MediaSource], modelFolder: ModelFolder, progress: Progress) throws -> Outcome {
        do {
            let model = try Model(folder: modelFolder.path)
            let encoder = try model.imageEncoder()
            let words = PictureVocabulary(EmbeddedFiles.pictureVocabulary).words
            let vectors = try vectors(of: words.map(\.phrase), by: model, in: modelFolder, progress: progress)
            return try suggestWords(for: pictures, advance: progress(.words, pictures.count)) { rgb, size in
                let seen = encoder.vector(ofRGB: rgb, width: size.width, height: size.height)
                return WordChoice(zip(words, vectors).map { ($0, model.logit(picture: seen, phrase: $1)) })
            }
        } catch let error as ModelError {
            throw Diagnostic(error)
        }
    }

    private func suggestWords(
        for pictures: [MediaSource], advance: @Sendable () -> Void, choose: @Sendable ([UInt8], PixelSize) -> WordChoice
    ) throws -> Outcome {
        let outcomes = try saving { writer in
            try project.workers.map(pictures) { picture -> Outcome in
                defer { advance() }
                guard try goesOn(with: picture) else { return Outcome() }
                do {
                    let size = picture.facts.size.fitted(toLongEdge: ImageEncoder.longEdge)
                    let choice = choose(try project.library.rgb(of: picture, at: size), size)
                    try writer.add(for: picture) {
                        $0.offer(sureWords: choice.sureWords, likelyWords: choice.likelyWords)
                    }
                    return Outcome(count: 1)
                } catch let failure as RenderFailure {
                    return Outcome(problems: [Self.warning(about: picture, failure)])
                }
            }
        }
        return Outcome(count: outcomes.reduce(0) { $0 + $1.count }, problems: outcomes.flatMap(\.problems))
    }

    private func vectors(of phrases: [String], by model: Model, in folder: ModelFolder, progress: Progress) throws
        -> [[Float]]
    {
        let cached = PhraseVectors(of: model, in: folder, cache: project.locations.cache)
        var vectors = phrases.map { cached[$0] }
        let missing = phrases.indices.filter { vectors[$0] == nil }
        guard !missing.isEmpty else { return vectors.compactMap { $0 } }

        let encoder = try model.textEncoder()
        let advance = progress(.vocabulary, missing.count)
        let made = try project.workers.map(missing) { index in
            try stop.check()
            let vector = encoder.vector(of: phrases[index])
            guard vector.allSatisfy(\.isFinite) else {
                throw ModelError.unusable(file: folder.path, cause: "this model's weights are damaged")
            }
            try cached.store(vector, of: phrases[index])
            advance()
            return vector
        }
        for (index, vector) in zip(missing, made) { vectors[index] = vector }
        return vectors.compactMap { $0 }
    }
}
