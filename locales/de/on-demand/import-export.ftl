imported = { $count ->
    [one] { $count } Partie importiert.
   *[other] { $count } Partien importiert.
}
imported-and-skipped = { $count ->
    [one] { $count } Partie importiert und { $skipped } übersprungen, die du schon hattest.
   *[other] { $count } Partien importiert und { $skipped } übersprungen, die du schon hattest.
}
imported-progress = Dein Fortschritt bei Rätseln und Lektionen ist auch dabei.
importing = Import läuft …
import-cancelled = Import abgebrochen. Nichts wurde geändert.
import-open-failed = Nichts importiert: Wir konnten { $file } nicht öffnen. Versuch es noch mal.
import-too-large = Nichts importiert: { $file } ist größer als die erlaubten { $limit } MB.
import-empty = Nichts importiert: { $file } ist leer.
import-csv-unsupported = Nichts importiert: { $file } ist eine CSV-Datei. Nimm den JSON-Export.
import-wrong-format = Nichts importiert: { $file } ist kein Fourfall-Verlauf.
import-truncated = Nichts importiert: { $file } ist unvollständig. Exportiere die Datei noch mal.
import-invalid-json = Nichts importiert: { $file } ist kein gültiges JSON (siehe Zeile { $line }).
import-newer-version = Nichts importiert: { $file } braucht eine neuere Version von Fourfall (Format { $number }).
import-bad-game = Nichts importiert: Partie { $number } in { $file } ist ungültig ({ $cause }).
import-bad-progress = Nichts importiert: Fortschrittseintrag { $number } in { $file } ist ungültig.
import-bad-puzzle = Nichts importiert: Rätsel { $number } in { $file } ist ungültig.
import-storage-error = { $full ->
    [yes] Nichts aus { $file } importiert: Der Browserspeicher ist voll.
   *[no] Nichts aus { $file } importiert: Der Browserspeicher ist nicht verfügbar.
}
record-wrong-type = ein Datenfeld enthält die falsche Art von Wert
record-missing-field = das Datenfeld „{ $field }“ fehlt
record-bad-id = die ID einer Partie muss eine UUID sein
record-bad-seat = sie nennt einen Gegner, den diese Version nicht kennt
record-bad-time = eine Zeit darf nicht vor 1970 liegen und muss so aussehen: { $value }
record-unfinished = die Partie ist nicht beendet
record-bad-ending = sie nennt ein Ende, das diese Version nicht kennt
record-conflicting-ending = sie endete auf dem Brett und nennt noch ein anderes Ende
record-bad-result = ihr Ergebnis passt nicht zu ihrem Ende
record-name-too-long = der Name des Gegenübers hat mehr als { $limit } Zeichen
record-bad-venue = der Spielort passt nicht zu den Beteiligten
file-not-saved = Dein Browser konnte die Datei nicht speichern.
app-cannot-save-files = Der eingebaute Browser dieser App kann keine Dateien speichern. Kopiere deine Partien als Text und füge sie in eine Datei oder Notiz ein.
link-instead-of-export = Um sie in deinen üblichen Browser mitzunehmen, kannst du auch „Gerät verknüpfen“ nutzen.
copy-export = Als Text kopieren
import-export-heading = Partien sichern und mitnehmen
app-has-own-storage = Diese installierte App hat einen eigenen Speicher. Partien aus Safari sind erst hier, wenn du sie herüberholst.
app-would-have-own-storage = Installierst du Fourfall auf diesem Gerät, bekommt die App einen eigenen Speicher. Deine Partien musst du dann hinüberholen.
export-json = JSON-Export
export-csv = CSV-Export
import = Importieren
