import Foundation

/// The JSON of a request for a chat completion, and of its answers.
enum Chat {
    private struct Completion: Decodable {
        struct Choice: Decodable {
            struct Message: Decodable {
                var content: String?
            }

            var message: Message
            var finishReason: String?
        }

        var choices: [Choice]
    }

    private struct Refusal<Detail: Decodable>: Decodable {
        var error: Detail
    }

    private struct Explanation: Decodable {
        var message: String
    }

    private static let mostLetters = 500
    /// A model that reasons spends most of these before it answers.
    private static let mostTokens = 1000

    static func request(model: String, jpeg: [UInt8], language: String) -> String {
        let picture = ["url": "data:image/jpeg;base64," + Data(jpeg).base64EncodedString()]
        let content: [[String: Any]] = [
            ["type": "image_url", "image_url": picture], ["type": "text", "text": prompt(in: language)],
        ]
        let request: [String: Any] = [
            "model": model, "messages": [["role": "user", "content": content] as [String: Any]],
            "max_tokens": mostTokens, "temperature": 0, "stream": false,
        ]
        let json = try? JSONSerialization.data(
            withJSONObject: request, options: [.sortedKeys, .withoutEscapingSlashes])
        return String(decoding: json ?? Data(), as: UTF8.self)
    }

    /// Small models do worse with a longer prompt.
    private static func prompt(in language: String) -> String {
        let task = "Describe this image in one short sentence."
        let code = String(language.lowercased().prefix(while: \.isLetter))
        guard code != "en", let name = Locale(identifier: "en").localizedString(forLanguageCode: code) else {
            return task
        }
        return "\(task) Answer in \(name)."
    }

    static func sentence(in body: Data) throws(VisionServer.Failure) -> String {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let choice = (try? decoder.decode(Completion.self, from: body))?.choices.first else {
            throw .ofPicture(
                "the server's answer is no chat completion" + (complaint(in: body).map { " (\($0))" } ?? ""))
        }
        let answer = choice.message.content?.components(separatedBy: "</think>").last ?? ""
        let sentence = answer.trimmingCharacters(in: .whitespacesAndNewlines)
        guard choice.finishReason != "length", !answer.contains("<think>"), sentence.count <= mostLetters else {
            throw .ofPicture("the model's answer is cut short, or past the limit of \(mostLetters) letters")
        }
        guard sentence.contains(where: \.isLetter) else { throw .ofPicture("the model's answer is empty") }
        return sentence
    }

    /// OpenAI and llama.cpp give an error as an object, and Ollama may give it as a text.
    static func complaint(in body: Data) -> String? {
        let explained = try? JSONDecoder().decode(Refusal<Explanation>.self, from: body).error.message
        let text = explained ?? (try? JSONDecoder().decode(Refusal<String>.self, from: body).error)
        return text.map { String($0.prefix(mostLetters)) }
    }
}
