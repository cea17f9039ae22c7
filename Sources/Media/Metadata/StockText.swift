import Foundation
import MediaModel

/// Tells what a person wrote from what a camera, a phone or a program puts in every picture.
struct StockText {
    let camera: CameraDescription

    /// The first of the texts that a person wrote, tidied.
    func first(_ form: RecordedText.Form, of texts: [String?]) -> String? {
        texts.lazy.compactMap { $0.flatMap { written($0, as: form) } }.first
    }

    private func written(_ text: String, as form: RecordedText.Form) -> String? {
        let tidy =
            switch form {
            case .line: EmbeddedText.line(Geotags.removed(from: text))
            case .paragraph: EmbeddedText.paragraph(Geotags.removed(from: text))
            case .name: EmbeddedText.line(text)
            case .webAddress: EmbeddedText.webAddress(text)
            }
        guard let tidy, !isStock(tidy) else { return nil }
        return form == .name && namesNobody(tidy) ? nil : tidy
    }

    func isStock(_ text: String) -> Bool {
        let lowered = text.lowercased()
        if Self.phrases.contains(lowered) || Self.starts.contains(where: lowered.hasPrefix) { return true }
        if [EmbeddedText.line(camera.model), camera.body].contains(where: { $0?.lowercased() == lowered }) {
            return true
        }
        return isShootingMode(text) || isMakersLabel(text) || Self.isMachineText(lowered)
    }

    // MARK: Titles and captions

    private static let phrases: Set = [
        "default", "x-default", "my beautiful picture", "hellomoto", "created with gimp", "created with the gimp",
        "applemark", "binary comment", "acd systems digital imaging", "mediatek camera application", "jpeg file",
        "jpeg image", "image title", "untitled-1", "(null)", "<digimax>", "picasa", "opened by snapseed",
        "intel(r) jpeg library", "single exposure", "software: microsoft office", "created by accusoft corp.",
    ]
    private static let starts = [
        "dcim\\", "dcim/", "processed with vsco", "processed with moldiv", "processed with snapseed",
        "processed with rookie", "processed with focos", "file written by adobe photoshop", "lead technologies inc",
        "autosave-file vom d-lab", "creator: gd-jpeg", "jpeg encoder quality", "imagej=", "maker:s,date:",
        "maker:l,date:", "<?xml", "{\"shape\":", "lavc5", "lavc6", "vluu ",
    ]

    /// What Huawei's and Honor's phones call their modes. These are no words, so no maker need be named.
    private static let modeCodes: Set = [
        "bdr", "bmd", "bsh", "btf", "btfhdr", "btfmdn", "btr", "btrhdr", "btrmdn", "cof", "cuva", "dav", "edf", "fbt",
        "fbthdr", "fbtmdn", "hdrpl", "mde", "nor", "ozedf", "oznor", "ptfbty", "ptr", "qrf", "rbsh", "rbt", "rhdr",
        "rpt", "rptnb", "sdr", "smacap",
    ]
    private static let modeWords: Set = ["burst", "dig", "hdr", "mon", "night", "raw", "smart", "soft", "vivi"]

    /// A code may have a variant after it: `oznorCO`, `sdr_soft`.
    private func isShootingMode(_ text: String) -> Bool {
        guard text.utf8.count <= 16, !text.contains(" ") else { return false }
        let code = String(text.drop { $0 == "_" }.prefix { $0.isASCII && $0.isLowercase })
        let isModePhone = ["huawei", "honor"].contains(camera.brand?.lowercased())
        let variant = text.drop { $0 == "_" }.dropFirst(code.count)
        guard variant.allSatisfy({ $0.isASCII && ($0.isLetter || $0 == "_") }) else { return false }
        return Self.modeCodes.contains(code) || (isModePhone && Self.modeWords.contains(code))
    }

    private static let makers: Set = [
        "agfa", "benq", "canon", "casio", "exif", "fujifilm", "hp", "kodak", "konica", "lg", "minolta", "nikon",
        "olympus", "panasonic", "pentax", "ricoh", "samsung", "sanyo", "sony", "techwin", "vivitar",
    ]
    /// After a maker's name.
    private static let fillers: Set = [
        "camera", "camera pictures", "csc", "dsc", "image", "jpeg", "jpeg 420", "jpeg 422", "jpeg picture", "picture",
    ]
    /// After any name.
    private static let cameraKinds = ["digital camera", "digital still camera", "digital game camera", "trail camera"]

    /// A maker's name alone counts only in capitals, as cameras write it: someone may well call a photo "Olympus".
    private func isMakersLabel(_ text: String) -> Bool {
        let lowered = text.lowercased()
        if text.hasPrefix("<"), text.hasSuffix(">"), ["samsung", "digimax", "kenox"].contains(where: lowered.contains) {
            return true
        }
        let isCapitals = text == text.uppercased()
        let ownMake = Self.words(of: camera.make ?? "")
        let words = Self.words(of: text)
        let rest = words.drop { Self.makers.contains($0) || ownMake.contains($0) }
        let phrase = rest.joined(separator: " ")
        if Self.cameraKinds.contains(phrase) { return true }
        if isCapitals, Self.cameraKinds.contains(words.dropFirst().joined(separator: " ")) { return true }
        guard rest.count < words.count else { return false }
        return rest.isEmpty ? isCapitals : Self.fillers.contains(phrase)
    }

    private static let counterPrefixes: Set = [
        "cimg", "dsc", "dsc_", "dscf", "dscn", "_dsc", "dji_", "gopr", "img", "img_", "img_e", "imgp", "_mg_", "pict",
    ]

    /// A camera's name for the file, which importers copy into the title, or a row of filler marks.
    private static func isMachineText(_ lowered: String) -> Bool {
        if lowered.count >= 8, lowered.allSatisfy({ "?*-_0 \u{fffd}ÿ".contains($0) }) { return true }
        let prefix = lowered.prefix { !$0.isNumber }
        guard counterPrefixes.contains(String(prefix)) else { return false }
        let number = lowered.dropFirst(prefix.count).prefix(while: \.isNumber)
        let ending = lowered.dropFirst(prefix.count + number.count)
        return number.count >= 4 && (ending.isEmpty || (ending.hasPrefix(".") && ending.count <= 5))
    }

    // MARK: Credits

    /// With only these, a credit is a form that was never filled in.
    private static let formWords: Set = [
        "admin", "administrator", "all", "artist", "author", "by", "c", "camera", "co", "company", "computer",
        "copyright", "corp", "corporation", "digital", "freed", "google", "gopro", "gr", "imaging", "inc", "ltd",
        "n", "a", "name", "none", "optical", "owner", "photographer", "picasa", "reserved", "rights", "spreadtrum",
        "unknown", "user", "your",
    ]

    private func namesNobody(_ credit: String) -> Bool {
        let ownMake = Self.words(of: camera.make ?? "")
        let names = Self.words(of: credit).filter { word in
            !Self.formWords.contains(word) && !word.allSatisfy(\.isNumber)
        }
        if names.isEmpty { return !Self.looksLikeInitials(credit) }
        // A scanner or a camera may name its own maker.
        return names.allSatisfy { ownMake.contains($0) || Self.makers.contains($0) }
    }

    private static func looksLikeInitials(_ credit: String) -> Bool {
        credit.contains(".") && words(of: credit).allSatisfy { $0.count == 1 } && credit.contains(where: \.isLetter)
    }

    private static func words(of text: String) -> [String] {
        text.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    }
}
