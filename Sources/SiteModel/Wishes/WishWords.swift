/// What a word means as part of a key, a column's name or a file's name.
enum Meaning: CaseIterable {
    case password, requirePassword, minRating, excludeTags, onlyListed
    case watermark, download, originals, position, location, zone, metadata
    /// A key such as `status`, whose value says who may see something.
    case state
    /// Short for a password, but also initials.
    case shortPassword
    /// A word for a password that also names a thing, such as a mountain's pass.
    case lock, pin
    case hidden, draft, unlisted, privacy, ignore
    /// A word for hiding that prose uses for other things too.
    case restricted
    case shown
    /// A word for showing that a catalogue uses for other things too.
    case listed
    case negation
    /// A word that adds nothing, such as the first in `album_password`.
    case filler
    /// A word that only looks like one of the others.
    case lookalike
}

extension Meaning {
    /// The one table of words, in the languages of the interface and a few more. A phrase is written without its spaces.
    var words: String {
        switch self {
        case .password:
            """
            password passwords passwd passphrase passcode accesscode accesskey passkey
            passwort kennwort zugangscode passwortschutz contraseña contrasena motdepasse codedaccès paroladordine
            wachtwoord toegangscode hasło haslo senha palavrapasse пароль パスワード 暗証番号 비밀번호 密码 密碼
            كلمةالمرور كلمةالسر lösenord adgangskode passord salasana heslo jelszó şifre κωδικός סיסמה
            """
        case .shortPassword: "pw pwd pswd psw passw pword mdp 암호 口令"
        case .requirePassword:
            "requirepassword requirepasswords requirespassword passwordrequired forcepassword needpassword"
        case .lock:
            """
            pass lock locked protect protected protection encrypt encrypted login auth
            gesperrt sperren geschützt verschlüsselt bloqueado protegido verrouillé protégé bloccato protetto
            vergrendeld beveiligd zablokowany chroniony заблоковано захищено ロック 잠금 잠김 锁定 加密 مقفل محمي
            """
        case .pin: "pin pincode clave geheimzahl"
        case .hidden:
            """
            hidden hide invisible exclude excluded nomedia
            versteckt verstecken verborgen verbergen ausblenden ausgeblendet unsichtbar oculto oculta ocultar escondido
            caché cachée cacher masqué masquer nascosto nascosta nascondi verberg ukryty ukryte ukryj
            приховано прихований приховати 非表示 隠す 숨김 숨기기 隐藏 隱藏 مخفي إخفاء
            dold dölj skjult skjul piilotettu skrytý skryté rejtett gizli скрыто скрыть
            """
        case .draft:
            """
            draft drafts entwurf borrador brouillon bozza klad szkic rascunho чернетка 下書き 초안 草稿 مسودة
            """
        case .unlisted: "unlisted unlist ungelistet nonrépertorié 限定公開 일부공개"
        case .privacy:
            """
            private secret privat geheim privado privada secreto privé privée prive privato privata segreto
            prywatny prywatne приватний приватне приватно 非公開 비공개 私密 私有 私人 خاص سري
            """
        case .restricted:
            """
            restricted confidential embargo embargoed unpublished unpublish offline suppress suppressed skip omit
            staffonly internal internalonly vertraulich unveröffentlicht confidencial restringido confidentiel riservato
            vertrouwelijk poufne restrito конфіденційно
            """
        case .ignore: "ignore ignored ignorieren ignorar ignorer ignora negeren ignoruj ігнорувати 無視 무시 忽略 تجاهل"
        case .onlyListed: "onlylisted listedonly"
        case .minRating: "minrating minimumrating ratingmin minstars minimumstars mindestbewertung"
        case .excludeTags:
            """
            excludetags excludetag excludedtags tagsexclude hidetags hiddentags ignoretags privatetags
            excludekeywords excludedkeywords hidekeywords hiddenkeywords
            """
        case .shown:
            """
            visible publish published public show online web onwebsite include consent
            sichtbar öffentlich veröffentlichen veröffentlicht anzeigen público pública publicar publicado mostrar
            publier publié afficher visibile pubblico pubblica pubblicato zichtbaar openbaar publiceren gepubliceerd
            widoczny widoczne publiczny publikuj visível видимий публічний опублікувати 公開 表示 공개 게시 公开 可见 发布
            مرئي منشور نشر
            """
        case .listed: "listed"
        case .state:
            """
            status state visibility access privacy audience permission permissions mode
            sichtbarkeit zugriff zugang estado visibilidad acceso privacidad statut état visibilité accès
            confidentialité stato visibilità accesso zichtbaarheid toegang widoczność dostęp visibilidade acesso
            статус видимість доступ 状態 公開範囲 상태 공개범위 状态 可见性 الحالة الخصوصية
            """
        case .watermark:
            """
            watermark watermarks watermarked watermarktext watermarklogo wasserzeichen marcadeagua filigrane filigrana
            watermerk znakwodny marcadágua marcadagua водянийзнак 透かし ウォーターマーク 워터마크 水印 علامةمائية
            """
        case .download:
            """
            download downloads downloadable herunterladen descarga descargas descargar téléchargement télécharger
            scarica scaricare downloaden pobieranie pobierz baixar transferir завантаження ダウンロード 다운로드 下载 تنزيل
            """
        case .originals: "originals originale originales originaux originali originelen oryginały originais"
        case .position:
            """
            position positions gps geotag geotags geolocation coordinates map koordinaten karte posición coordenadas
            mapa coordonnées carte posizione mappa positie kaart pozycja posição координати мапа 位置情報 地図 좌표 지도
            坐标 地图 الخريطة
            """
        case .location: "location standort ubicación lieu luogo locatie lokalizacja localização місце 位置 위치 الموقع"
        case .zone: "near precision"
        case .metadata: "metadata exif metadaten metadatos métadonnées metadati metadane metadados метадані"
        case .negation:
            """
            no not non never dont donot without disable disabled strip remove
            nicht kein keine ohne pas ne sans sin senza niet geen zonder nie bez não sem не без 不 禁止
            """
        case .filler:
            """
            is this all album client gallery site website page folder record photo photos picture pictures image images
            item items file files flag enable enabled allow allowed use make keep set mark as from for to on in yn yesno
            until ok
            kunde kunden galerie seite foto fotos bild bilder álbum cliente galería galleria galeria klant
            """
        case .lookalike:
            """
            passport passports passeport paspoort primate pirate drift craft graft kraft ridden bidden midden enlisted
            waterpark onshow inshow
            """
        }
    }

    /// gridsite's own keys, which people misspell in more ways than a word that they have thought of themselves.
    var ownKey: String? {
        switch self {
        case .password, .hidden, .draft, .unlisted, .ignore, .watermark, .download, .originals, .position, .metadata,
            .privacy, .requirePassword, .onlyListed, .minRating, .excludeTags:
            String(words.prefix { !$0.isWhitespace })
        default: nil
        }
    }

    static let wordsForYes = Set(
        """
        true ture treu tru yes y x 1 on ✓ ✔ ja wahr sí si sì verdadero oui vrai vero waar tak prawda sim verdadeiro
        так はい 예 네 是 نعم
        """.parts(between: " \n"))

    static let wordsForNo = Set(
        """
        false flase fasle no n 0 off none never disabled nein falsch keine falso non faux nee onwaar geen nie fałsz não
        ні いいえ 아니요 아니오 否 لا
        """.parts(between: " \n"))
}
