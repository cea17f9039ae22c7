/// The names of the months in the languages that write them in letters, with the forms that they take in a date.
enum MonthNames {
    private static let english = [
        "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
        "december",
    ]

    private static let others = [
        "januar jänner janvier janv enero gennaio januari janeiro styczeń stycznia січень січня يناير",
        "februar février févr febrero febbraio februari fevereiro luty lutego лютий лютого فبراير",
        "märz mars marts marzo maart março marzec marca березень березня مارس",
        "avril abril aprile kwiecień kwietnia квітень квітня أبريل",
        "mai mayo maggio mei maio maj maja травень травня مايو",
        "juni juin junio giugno junho czerwiec czerwca червень червня يونيو",
        "juli juillet juil julio luglio julho lipiec lipca липень липня يوليو",
        "août agosto augustus augusti sierpień sierpnia серпень серпня أغسطس",
        "septembre septiembre settembre setembro wrzesień września вересень вересня سبتمبر",
        "oktober okt octobre octubre ottobre outubro październik października жовтень жовтня أكتوبر",
        "novembre noviembre novembro listopad listopada листопад листопада نوفمبر",
        "dezember dez desember décembre déc diciembre dicembre dezembro grudzień grudnia грудень грудня ديسمبر",
    ]

    private static let numbers = Dictionary(
        uniqueKeysWithValues: zip(others, 1...).flatMap { names, month in names.parts(between: " ").map { ($0, month) }
        })

    /// From 1, for a word in lower case. An English name may be cut down to three letters.
    static func number(of word: String) -> Int? {
        guard word.utf8.count >= 3 else { return nil }
        return english.firstIndex { $0.hasPrefix(word) }.map { $0 + 1 } ?? numbers[word]
    }

    /// Whether the word is a month's English name but for one letter.
    static func isSlip(_ word: String) -> Bool {
        word.utf8.count >= 4 && english.contains { editDistance(Array(word.utf8), Array($0.utf8)) <= 1 }
    }
}
