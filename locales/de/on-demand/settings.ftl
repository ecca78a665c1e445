games-rejected = { $count ->
    [one] Der Server hat { $count } Partie nicht angenommen. Nichts geht verloren: Öffne sie unter „Verlauf“, um den Grund zu sehen.
   *[other] Der Server hat { $count } Partien nicht angenommen. Nichts geht verloren: Öffne eine davon unter „Verlauf“, um den Grund zu sehen.
}
old-copy-remains = Was schon gesendet wurde, bleibt auf dem Server und ist mit deinem Code abrufbar. Du kannst es unten löschen.
key-enter = Enter
keys-home-end = Pos1 Ende
theme-system = Wie im System
theme-light = Hell
theme-dark = Dunkel
theme = Design
board-theme = Brett
board-theme-blue = Blau
board-theme-wood = Holz
board-theme-forest = Wald
board-theme-neon = Neon
board-theme-contrast = Hoher Kontrast
sounds = Töne
single-key-shortcuts = Einzeltasten als Kürzel
show-outcomes = Beim Spielen zeigen, wozu jede Spalte führt (ohne Wertung)
shortcut-digit = Stein in diese Spalte werfen
shortcut-arrows = Spalte wählen; beim Nachspielen und in der Analyse durch die Züge gehen
shortcut-enter = Stein dort einwerfen
shortcut-home-end = Zum ersten oder letzten Zug
shortcut-new = Neue Partie oder nächstes Rätsel
shortcut-list = Diese Liste zeigen
your-games = Deine Partien
server-stores-nothing = Diese Website speichert nichts auf ihrem Server. Deine Partien sind nur in diesem Browser. Zum Mitnehmen exportierst du sie unter „Verlauf“.
server-data-note = Der Server speichert eine Kopie deiner Daten für deine anderen Geräte. Das sind deine beendeten Partien (Züge, wer wann gespielt hat und ob du Hilfe hattest) und die IDs der gelöschten. Dazu kommen dein Fortschritt bei Rätseln, Lektionen und Training, deine Gegnerwahl und der Tag deines letzten Besuchs. Alles liegt unter einem zufälligen Code, ohne Adresse. Die einzigen Namen sind die der Freunde, mit denen du gespielt hast. Mit einem Cookie findet dieser Browser deine Daten wieder, falls sein Speicher geleert wird. Eine laufende Partie wird nur gesendet, wenn du live mit jemandem spielst. Dann wird auch der Name gesendet, den du angegeben hast.
server-retention-note = { $count ->
    [one] Alles wird gelöscht, wenn länger als { $count } Tag keines deiner Geräte hier war.
   *[other] Alles wird gelöscht, wenn länger als { $count } Tage keines deiner Geräte hier war.
}
uploads-stopped = Deine Partien sind nicht mehr auf dem Server. Von hier wird nichts mehr gesendet, außer du willst es.
upload-again = Wieder hochladen
keep-local-only = Hier behalten
browser-only = Partien nur in diesem Browser speichern
link-a-device = Gerät verknüpfen
erase-server-data = Meine Daten vom Server löschen
erase-question = Das löscht die Serverkopie für all deine verknüpften Geräte, und du gibst deinen Platz in allen Live-Partien auf. Jedes Gerät behält seine Partien und seinen Fortschritt.
yes-delete-it = Ja, löschen
hide-code = Code verbergen
show-code = Code dieses Geräts zeigen
enter-code = Oder gib den Code eines anderen Geräts ein
link-device-submit = Verknüpfen
link-qr-label = QR-Code zum Verknüpfen eines anderen Geräts
link-instructions = { $count ->
    [one] Scanne das mit deinem anderen Gerät oder schick ihm den Link. Er gilt einmal, innerhalb von { $count } Minute.
   *[other] Scanne das mit deinem anderen Gerät oder schick ihm den Link. Er gilt einmal, innerhalb von { $count } Minuten.
}
code-instructions = Tipp diesen Code auf deinem anderen Gerät ein oder bewahre ihn zur Sicherheit auf. Halte ihn geheim: Wer ihn hat, kann deine Partien sehen und löschen.
get-new-code = Neuen Code holen
new-code-question = Dein alter Code gilt dann nicht mehr, und jedes andere Gerät wird getrennt, bis du dort den neuen eingibst. Jedes behält seine Partien.
yes-new-code = Ja, neuen holen
unlink = Dieses Gerät trennen
unlink-question = Dieses Gerät behält seine Partien, synchronisiert aber nicht mehr. Die Serverkopie bleibt, und du kannst sie von hier aus nicht mehr löschen. Hat kein anderes Gerät den Code, lösch zuerst deine Daten. Um ein Gerät zu trennen, das du nicht bei dir hast, hol dir stattdessen einen neuen Code.
yes-unlink = Ja, trennen
language = Sprache
language-automatic = Wie im Browser
language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft. Melde Fehler denen, die diese Website betreiben, oder ändere die Datei im Ordner „locales“ im Quellcode von Fourfall.
language-needs-connection = Wir konnten diese Sprache nicht herunterladen. Prüf deine Verbindung und versuch es noch mal.
language-ends-game = Dieser Browser kann deine Partie nicht speichern. Wenn du die Sprache wechselst, beginnt eine neue.
