import MediaModel

extension Field {
    var date: CalendarDate? { moment?.date }

    /// An item may also have words with no year, such as "n.d." or "Edo period". They are shown as they are written,
    /// and keep the file's own date out.
    var itemDate: FieldValue? {
        guard let text = node.text else { return date.map { .date($0) } }
        if let day = CalendarDate(isoDay: text) { return .date(day) }
        let words = text.cleaned.onOneLine
        if WrittenDate(words) == nil, !WrittenDate.isBlank(words), let inexact = InexactDate.read(words) {
            return .date(inexact)
        }
        return isWithoutYear(words) ? .text(words) : date.map { .date($0) }
    }

    private func isWithoutYear(_ text: String) -> Bool {
        guard !text.isEmpty, WrittenDate(text) == nil, !WrittenDate.isBlank(text) else { return false }
        return InexactDate.read(text) == nil && !InexactDate.mayBeSlip(text)
    }

    /// A page has no place for words with no year, and a query would find the wrong items without its date.
    private func saysNoDate(_ text: String) -> (date: CalendarDate, offset: Int)? {
        guard !DateWords.saysNoDate(text) else { return nil }
        let (cause, remedy) = ("\(quoted(text)) has no year", "write one, as in c. 1890, or leave the date out")
        return (file.isBareHeader ? tolerant : self).fail(cause, remedy: remedy)
    }

    /// The date on which a page is due, or expires, must be exact.
    private var mayBeInexact: Bool {
        [ItemField.date.name, QueryKey.from.rawValue, QueryKey.to.rawValue].contains(name)
    }

    /// The date, and its zone's distance from UTC in seconds.
    var moment: (date: CalendarDate, offset: Int)? {
        guard let text, !WrittenDate.isBlank(text) else { return nil }
        let isSpan = mayBeInexact && InexactDate.hasShortSpan(text)
        guard !isSpan, let written = WrittenDate(text) else {
            if mayBeInexact, isWithoutYear(text) { return saysNoDate(text) }
            if mayBeInexact, let date = InexactDate.read(text) { return (date, 0) }
            let (cause, remedy) = (
                "\(quoted(text)) \(WrittenDate.flaw(of: text))",
                "write it as year-month-day: 2024-06-13"
                    + (mayBeInexact ? ", or in a form such as c. 1890, 1920s, 1850-1875 or n.d." : "")
            )
            guard file.isBareHeader else { return fail(cause, remedy: remedy) }
            warn(cause, remedy: remedy)
            return nil
        }
        switch written.reading {
        case .certain(let date, _): return (date, written.offset)
        case .either(let dayFirst, let monthFirst, let isDotted):
            let orders = file.dateOrders
            // Wherever dates are written with dots, the day comes first.
            if orders == [.dayFirst] || (orders.isEmpty && isDotted) { return (dayFirst, written.offset) }
            if orders == [.monthFirst] { return (monthFirst, written.offset) }
            return fail(
                "the date \(quoted(text)) is ambiguous: either the day or the month could come first",
                remedy: "write \(dayFirst.isoDay) or \(monthFirst.isoDay)")
        }
    }
}

extension DateWords {
    static func saysNoDate(_ text: String) -> Bool {
        let wordsForNone = [
            "", "nd", "undated", "unknown", "nodate", "notdated", "dateunknown", "unknowndate", "sd", "oj", "sf", "zj",
        ]
        return wordsForNone.contains(of(text).joined())
    }
}

extension CalendarDate {
    /// Nearly every row of a large sheet has this form, `2024-06-13`, which needs no judgement.
    fileprivate init?(isoDay text: String) {
        let parts = text.parts(between: "-")
        guard text.utf8.count == 10, parts.map(\.utf8.count) == [4, 2, 2], let year = Int(parts[0]),
            let month = Int(parts[1]), let day = Int(parts[2]), !text.utf8.contains(UInt8(ascii: "+"))
        else { return nil }
        self.init(year: year, month: month, day: day)
    }
}
