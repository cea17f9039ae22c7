import XCTest

@testable import SiteModel

/// A wish that gridsite cannot follow stops the build, wherever it is written.
final class WishTests: XCTestCase {
    private static let secret = "zzwalnut harbour violin"
    private static let password = "password: " + secret
    private static let album = ["content/open/o.jpg": "", "content/c/a.jpg": "tags=private,family"]

    /// Each error names the file, says what to write, and keeps the password to itself.
    private func assertStops(
        _ name: String, _ text: String, beside others: [String: String] = [:], saying words: String = "",
        line: UInt = #line
    ) throws {
        let files = Self.album.merging(others) { $1 }.merging([name: text]) { $1 }
        let result = try load(files)
        let errors = result.diagnostics.filter { $0.severity == .error }
        let context = "\(name): \(text): \(result.messages)"
        XCTAssert(result.site == nil, context, line: line)
        XCTAssertEqual(errors.map(\.location?.file), [name], context, line: line)
        XCTAssertNotNil(errors.first?.remedy, context, line: line)
        XCTAssert(words.isEmpty || errors.first?.message.contains(words) == true, context, line: line)
        XCTAssertFalse(result.messages.joined().contains("zzwalnut"), context, line: line)
    }

    private func assertBuilds(_ files: [String: String], line: UInt = #line) throws {
        let result = try load(Self.album.merging(files) { $1 })
        XCTAssert(result.site != nil, "\(files): \(result.messages)", line: line)
    }

    func testWordsForAPassword() throws {
        let keys = [
            "pass", "pswd", "PW", "album_password", "clientPassword", "wedding password", "password_protect", "lock",
            "pin", "“password”", "paswrod", "access code", "Passwort", "Kundenpasswort", "mot de passe", "contraseña",
            "wachtwoord", "hasło", "senha", "Пароль", "パスワード", "비밀번호", "相册密码", "كلمة المرور",
        ]
        for key in keys {
            try assertStops("content/c/index.md", front("\(key): \(Self.secret)"), saying: "write password:")
            try assertStops("gridsite.yaml", "\(key): \(Self.secret)", saying: "lock nothing")
        }
    }

    func testAKeyIsJudgedWithItsValue() throws {
        let wishes = [
            "visibility: private", "status: draft", "Status: Not public", "access: restricted", "isHidden: true",
            "do_not_publish: yes", "public: false", "listed: no", "versteckt: ja", "masqué: oui", "非公開: はい",
            "hide_until_june: true", "hide: [a.jpg]", "requre_password: true", "min_stars: 3", "hide_tags: [a]",
            "downloads: none", "disable_downloads: true", "images: {orginals: false}", "gps: false", "hide_gps: true",
            "position: ''", "map: {hide: [{near: [1, 2], km: 1}]}", "map: {precision: 1}", "show_exif: false",
        ]
        for line in wishes { try assertStops("content/c/index.md", front(line), saying: "if it means something else") }
        let others = [
            "visibility: good", "status: finished", "isHidden: false", "public: true", "hide_title: true", "pin: true",
            "craft: weaving", "passport: true", "location: Passau", "downloads: 31", "map: {zoom: 3}", "locked: no",
            "metadata: {author: A}", "no_watermark: true", "show_hidden: true", "params: {pass: Stelvio}",
        ]
        for line in others { try assertBuilds(["content/c/index.md": front(line)]) }
    }

    func testTheAdviceForAHarmlessKeyWorks() throws {
        for line in ["pass: Stelvio", "status: draft", "visible: no"] {
            try assertStops("content/c/index.md", front(line), saying: "move it under params:")
            try assertBuilds(["content/c/index.md": front("params: {\(line)}")])
        }
    }

    func testPrivateIsOnlyHugosWord() throws {
        for line in ["private: true", "params: {private: true}", "private: \(Self.secret)"] {
            try assertStops("content/c/index.md", front(line), saying: "hidden: true to keep it off the site, unlisted")
        }
        try assertBuilds(["content/c/index.md": front("private: true"), "hugo.toml": "", "gridsite.yaml": ""])
        try assertBuilds(["content/c/index.md": front("private: true\n" + Self.password)])
    }

    func testFrontMatterThatAnEditorHasChanged() throws {
        let texts = [
            "```yaml\n---\ntitle: C\n\(Self.password)\n---\n```", "~~~\ntitle: C\nhidden: true\n~~~",
            "Save this:\n\n```\npass: \(Self.secret)\n```", front("title: C", "## " + Self.password),
            front("title: C", "Hello.\n\n**Password:** \(Self.secret)"), "***\n\n## title: C \(Self.password)",
            "\\---\n\nhidden: true\\\n\\---", "—\nunlisted: true\n—", "<p>hidden: true</p>", "- draft: true",
            "{\\rtf1\\ansi\n\\pard ---\\\n\(Self.password)\\\n---}", "title: C\npass: \(Self.secret)",
            "pass: \(Self.secret)", front("title: C", "watermark: Ana"), "title: C\nWatermark: Ana",
            front("pass:\(Self.secret)"), front("title: C\n  hidden:true"), front("password = \(Self.secret)"),
            front("{password \(Self.secret)}"), front("watermark:\ntext: Ana"), front("watermark: #proof"),
            front("images:\n  watermark: Ana"), front("exclude_tags: #private"), front("hidden:"),
            front("author:\n  \(Self.password)"), front("hero:\n  unlisted: true"), "パスワード：\(Self.secret)",
        ]
        for text in texts { try assertStops("content/c/index.md", text) }
    }

    func testWishesThatSlippedUnderAnotherKeyOfTheSettings() throws {
        for parent in ["fields:\n  maker: Maker", "params:\n  a: b", "breakpoints:\n  all: 0", "social:\n  a: b"] {
            for wish in [Self.password, "exclude_tags: [private]", "watermark: © Ana"] {
                let result = try load(Self.album.merging(["gridsite.yaml": "\(parent)\n  \(wish)"]) { $1 })
                XCTAssert(result.messages.contains { $0.hasPrefix("gridsite.yaml:3: error") }, "\(result.messages)")
                XCTAssertFalse(result.messages.joined().contains("zzwalnut"))
            }
        }
        try assertStops("gridsite.yaml", "browse: [map]\nhide: [{near: [1, 2], km: 1}]", saying: "hide no place")
        try assertBuilds(["gridsite.yaml": "fields: {watermark: Paper mark, status: Status, pass: Pass}"])
    }

    func testItems() throws {
        for line in ["postion: ''", "captoin: ''", "watermark: Ana", "download: none", "visibility: private"] {
            try assertStops("content/c/items.yaml", "- {image: a.jpg, \(line)}")
            try assertStops("content/c/a.md", front(line))
        }
        try assertStops("content/c/glaicer.md", front("hidden: true"), beside: ["content/c/glacier.jpg": ""])
        try assertStops("content/c/a.heic.md", front("hidden: true"), saying: "name it a.jpg.md")
    }

    func testColumns() throws {
        let wishes = [
            "visibility,private", "Access,Restricted", "Confidential,x", "Online?,no", "Öffentlich,nein", "Download,no",
            "Do not publish,X", "Password,\(Self.secret)",
        ]
        for wish in wishes {
            let (name, cell) = (wish.parts(between: ",")[0], wish.parts(between: ",")[1])
            try assertStops("content/c/items.csv", "image,\(name)\na.jpg,\(cell)", saying: "another name")
            try assertBuilds(["content/c/items.csv": "image,\(name),hidden\na.jpg,\(cell),x"])
        }
        let sheet = "image,Loan\na.jpg,x"
        for declaration in ["hidden: {column: Restricted}", "hidden: Restricted", "hiden: {column: Loan}"] {
            try assertStops("content/c/items.csv", sheet, beside: ["gridsite.yaml": "fields: {\(declaration)}"])
        }
        try assertStops("gridsite.yaml", "fields: {hidden: {colum: Loan}}", saying: "did you mean \"column\"")
    }

    func testFilesThatAreNotRead() throws {
        let wide = front(Self.password).map { "\($0)\0" }.joined()
        let files = [
            "README.md": front("hidden: true"), "indx.md": front("unlisted: true"), "c.md": front("draft: true"),
            "index.yaml": "hidden: true", "settings.yaml": "pass: \(Self.secret)", "index.md.txt": wide,
            "index.md.rtf": "{\\rtf1\\ansi\n\\pard ---\\\n\\f0\\fs24 \(Self.password)\\par ---}", "index": "draft: yes",
            "index.json": "{\"title\": \"C\", \"password\": \"\(Self.secret)\"}", "album.toml": "unlisted = true",
            ".index.md": front("watermark: Ana"), "index.md.bak": front("status: draft"), "a.txt": "hidden: true",
            "anything.cfg": "Password: \(Self.secret)", ".nomedia.txt": "", "nomedia": "a.jpg", "DO NOT PUBLISH": "",
            "password.txt": Self.secret, ".picasa.ini": "[a.jpg]\nhidden=yes", "list.csv": "File;Private\na.jpg;x",
            ".index.md.icloud": "", ".a.md.icloud": "", "items.csv.nextcloud": "", "index.docx": "", "items.xlsx": "",
            "Items (1).ods": "",
        ]
        for (name, text) in files { try assertStops("content/c/" + name, text) }
        try assertStops("content/c.md", front("hidden: true"), saying: "content/c/index.md")
        try assertStops("content/c/index.de.md", front(Self.password), beside: ["content/c/index.md": ""])
        for (name, text) in files {
            try assertBuilds(["content/c/" + name: text, "gridsite.yaml": "ignore: ['c/\(name)']"])
        }
    }

    func testAnUnreadFileWhoseWishIsMetAnyway() throws {
        let index = front("min_rating: 1\nexclude_tags:\n  - family")
        try assertBuilds(["content/c/index.md": index, "content/c/index.md.bak": index])
        try assertStops(
            "content/c/index.md.bak", index.replacing("- family", with: "- family\n  - work"),
            beside: ["content/c/index.md": index])
        try assertBuilds(["content/c/index.md": front(Self.password), "content/c/d/notes.txt": Self.password])
        try assertBuilds(["content/c/items.csv": "image\na.jpg", "content/c/items.xlsx": ""])
        try assertBuilds(["content/c/a.jpg.pp3": "hidden=true", "content/c/.b.jpg.icloud": ""])
    }

    func testFilesAroundTheContent() throws {
        let names = [
            "gridsite (1).yaml", "gridsite.yaml.yaml", "gridsite", "Gridsite.txt", "settings.yml", "mine.yaml",
            "content/gridsite.yaml.txt", "static/gridsite.yaml", ".gridsite.yaml.icloud",
        ]
        for name in names { try assertStops(name, "title: T\n" + Self.password) }
        try assertStops("index.md", front(Self.password))
        try assertStops("gridsite (conflict).yaml", "ignore: [c]", beside: ["gridsite.yaml": "title: T"])
        try assertStops("../gridsite.yaml", Self.password, saying: "name the whole site")
        try assertStops("../index.md", front("hidden: true"))
        try assertBuilds(["../gridsite.yaml": Self.password, "gridsite.yaml": ""])
        try assertBuilds(["../gridsite.yaml": "title: T", "../index.md": "hidden: true is a key"])
    }

    func testSlipsInWhatIsLeftOut() throws {
        for value in ["[“private”]", "private holiday", "[privat]", "[privates]", "[privtae]"] {
            try assertStops("gridsite.yaml", "exclude_tags: \(value)", saying: "exclude_tags: [private]")
        }
        for value in ["[primate]", "[work]", "private, family", "[private, privat]"] {
            try assertBuilds(["gridsite.yaml": "exclude_tags: \(value)"])
        }
        for value in ["[“open”]", "[opne]", "open, c"] { try assertStops("gridsite.yaml", "ignore: \(value)") }
    }

    func testAValueThatCannotBeReadHoldsBack() throws {
        func album(_ yaml: String) -> [String: String] { ["a.jpg": "", "index.md": front(yaml)] }
        try assertRefuses(album("watermark: {text: Proof, opactiy: 1}"), "index.md:2: error: unknown key")
        try assertRefuses(album("images: {largest: small}"), "index.md:2: error: largest cannot be")
        try assertRefuses(album("images: {originals: rather not}"), "index.md:2: error: originals cannot be")
        XCTAssertEqual(try load(album("noindex: please")).site?.home.info.isNoindex, true)
    }

    func testAnAlbumTakesBackTheOriginals() throws {
        let files = ["gridsite.yaml": "download: originals", "a/1.jpg": "", "b/2.jpg": ""]
        let items = try load(files + ["b/index.md": front("images: {originals: false}")]).items
        XCTAssertEqual(items.mapValues(\.downloads.count), ["/a/1.jpg": 1, "/b/2.jpg": 0])
    }

    func testRequirePassword() throws {
        let strict = ["gridsite.yaml": "require_password: true", "content/about.md": "Us"]
        let locked = strict.merging(["content/open/index.md": front(Self.password), "content/open/a/b.jpg": ""]) { $1 }
        let messages = try load(Self.album.merging(locked) { $1 }).messages
        XCTAssertEqual(messages.map { $0.prefix(44) }, ["content/c: error: this album has no password"])
        try assertStops("content/c/index.md", front("unlisted: true"), beside: locked, saying: "no password")
        for line in ["require_password: false", "hidden: true", "draft: true", "only_listed: true", Self.password] {
            try assertBuilds(locked.merging(["content/c/index.md": front(line)]) { $1 })
        }
        try assertBuilds(["gridsite.yaml": "require_password: true\n" + Self.password])
    }

    func testACopyOfTheIndexStillMarksAndWithholds() throws {
        let copy = front("watermark: Ana\ndownload: none")
        let result = try load(["gridsite.yaml": "download: originals", "c/a.jpg": "", "c/index 2.md": copy])
        let item = try XCTUnwrap(result.site?.home.albums.first?.items.first)
        XCTAssertNotNil(item.picture?.settings.watermark)
        XCTAssertNil(item.download)
    }

    func testEveryWordOfTheTableHasOneMeaning() {
        let words = Meaning.allCases.flatMap { meaning in meaning.words.parts(between: " \n").map { ($0, meaning) } }
        XCTAssertEqual(Dictionary(grouping: words, by: \.0).filter { $0.value.count > 1 }.keys.sorted(), [])
        for (word, meaning) in words where meaning != .filler && meaning != .negation {
            XCTAssertEqual(KeyReading(exactly: word)?.meaning, meaning, word)
        }
    }
}
