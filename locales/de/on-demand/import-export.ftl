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
import-cancelled = Der Import wurde abgebrochen. Nichts wurde geändert.
import-open-failed = Aus { $file } wurde nichts importiert: Die Datei ließ sich nicht öffnen.
import-too-large = Aus { $file } wurde nichts importiert: Die Datei ist größer als die erlaubten { $limit } MB.
import-empty = Aus { $file } wurde nichts importiert: Die Datei ist leer.
import-csv-unsupported = Aus { $file } wurde nichts importiert: Es ist eine CSV-Datei, und nur der JSON-Export lässt sich importieren.
import-wrong-format = Aus { $file } wurde nichts importiert: Die Datei ist kein Fourfall-Verlauf.
import-truncated = Aus { $file } wurde nichts importiert: Die Datei ist unvollständig.
import-invalid-json = Aus { $file } wurde nichts importiert: Die Datei ist kein gültiges JSON (in Zeile { $line }).
import-newer-version = Aus { $file } wurde nichts importiert: Die Datei hat Format { $number } und braucht eine neuere Version von Fourfall.
import-bad-game = Aus { $file } wurde nichts importiert: Partie { $number } ist ungültig ({ $cause }).
import-bad-progress = Aus { $file } wurde nichts importiert: Eintrag { $number } im Fortschritt ist ungültig.
import-bad-puzzle = Aus { $file } wurde nichts importiert: Rätsel { $number } ist ungültig.
import-storage-error = { $full ->
    [yes] Aus { $file } wurde nichts importiert: Der Browserspeicher ist voll.
   *[no] Aus { $file } wurde nichts importiert: Der Browserspeicher ist nicht verfügbar.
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
file-not-saved = Der Browser hat die Datei nicht gespeichert.
app-cannot-save-files = Der eingebaute Browser dieser App kann keine Dateien speichern. Kopiere deine Partien als Text und füge sie in eine Datei oder Notiz ein.
link-instead-of-export = Um sie in deinen üblichen Browser mitzunehmen, kannst du auch „Gerät verknüpfen“ nutzen.
copy-export = Als Text kopieren
import-export-heading = Partien sichern und mitnehmen
app-has-own-storage = Diese installierte App hat einen eigenen Speicher. Partien aus Safari sind erst hier, wenn du sie herüberholst.
app-would-have-own-storage = Wenn du Fourfall auf diesem Gerät als App installierst, bekommt sie einen eigenen Speicher. Deine Partien sind erst dort, wenn du sie hinüberholst.
export-json = JSON-Export
export-csv = CSV-Export
import = Importieren
