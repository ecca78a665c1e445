sync-local-only = Deine Partien bleiben nur in diesem Browser.
sync-local-with-old-copy = Neue Partien bleiben nur in diesem Browser. Was schon gesendet wurde, bleibt auf dem Server, bis du es in den Einstellungen löschst.
sync-local-with-lost-copy = Deine Partien sind in diesem Browser. Eine frühere Kopie liegt vielleicht noch auf dem Server, aber dieses Gerät kommt nicht an sie heran.
sync-local-but-linked = Dieses Gerät speichert deine Partien nur in diesem Browser. Ein verknüpftes Gerät kann seine eigenen weiter an den Server senden.
sync-code-revoked = Deine Partien sind in diesem Browser. Er ist nicht mehr verknüpft, weil sein Code ersetzt wurde.
sync-erasing = Deine Partien sind in diesem Browser. Die Kopie auf dem Server wird noch gelöscht.
sync-no-games-yet = Beendete Partien werden in diesem Browser gespeichert und auf den Server kopiert.
sync-linking = Deine Partien sind in diesem Browser. Die vom anderen Gerät kommen noch.
sync-games-pending = Deine Partien sind in diesem Browser. Noch nicht auf dem Server: { $count }.
sync-deletions-pending = Deine Partien sind in diesem Browser. Noch nicht an den Server gesendete Löschungen: { $count }.
sync-progress-pending = Deine Partien sind in diesem Browser. Ein Teil deines Fortschritts bei Rätseln und Lektionen ist noch nicht auf dem Server.
sync-progress-rejected = Deine Partien sind in diesem Browser, mit einer Kopie auf dem Server. Für weiteren Fortschritt bei Rätseln und Lektionen ist dort kein Platz, er bleibt also hier.
sync-up-to-date = Deine Partien sind in diesem Browser, mit einer Kopie auf dem Server.
games-are-copied = Partien mit Serverkopie.
keep-in-browser = Nur im Browser speichern
games-are-not-copied = Neue Partien bleiben im Browser.
history-recovered = Willkommen zurück! Dieser Browser hatte deine Daten gelöscht, darum holen wir sie vom Server zurück.
account-recovered-local-only = Dieser Browser hatte deine Daten gelöscht. Du wolltest Partien nur in diesem Browser speichern, darum wurden keine heruntergeladen. Das kannst du in den Einstellungen ändern.
account-damaged = Die Sync-Einstellungen dieses Geräts waren beschädigt. Darum ist die Synchronisierung aus, und es kommt nicht an seine Serverkopie heran. Deine Partien sind noch da. In den Einstellungen kannst du die Synchronisierung einschalten oder ein Gerät verknüpfen.
account-repaired = Die Sync-Einstellungen dieses Geräts waren beschädigt. Wir haben sie vom Server wiederhergestellt.
backup-offer = Dein Browser löscht deine Partien vielleicht, wenn du länger weg bist. Um sie zu behalten, exportiere sie oder installiere Fourfall als App.
go-to-export = Exportieren
link-already-linked = Dieses Gerät hat den Code schon.
link-expired = Der Link ist abgelaufen oder wurde schon benutzt. Lass dir den Code auf dem anderen Gerät noch mal zeigen, dann bekommst du einen neuen Link.
link-code-revoked = Der Code wurde durch einen neuen ersetzt, darum wurde dieses Gerät nicht verknüpft. Hier hat sich nichts geändert. Hol dir den neuen Code vom anderen Gerät.
link-in-progress = Wird verknüpft …
link-server-unreachable = Dieses Gerät ist noch nicht verknüpft, weil der Server nicht erreichbar war. Fourfall versucht es weiter.
link-storage-error = { $full ->
    [yes] Dieses Gerät ist noch nicht verknüpft, weil der Browserspeicher voll ist.
   *[no] Dieses Gerät ist noch nicht verknüpft, weil der Browserspeicher nicht verfügbar ist.
}
link-over-limit = Beide Verläufe zusammen liegen über dem Limit des Servers. Er hat sie darum nicht zusammengeführt. Nichts geht verloren.
link-done = Verknüpft. Deine Partien werden über eine Kopie auf dem Server synchronisiert.
code-loading = Code wird geholt …
code-server-unreachable = Es gibt noch keinen Code, weil der Server nicht erreichbar war. Fourfall versucht es weiter.
code-storage-error = { $full ->
    [yes] Es gibt keinen Code, weil der Browserspeicher voll ist.
   *[no] Es gibt keinen Code, weil der Browserspeicher nicht verfügbar ist.
}
code-replaced = Du hast einen neuen Code. Der alte gilt nicht mehr.
code-replaced-without-copy = Du hast einen neuen Code. Gib ihn auf all deinen anderen Geräten ein, sonst laden sie vielleicht wieder unter dem alten hoch.
code-replacement-pending = Dein alter Code gilt noch, weil der Server nicht erreichbar war. Fourfall versucht es weiter.
code-revoked-question = Dieses Gerät ist nicht verknüpft, weil der Code ersetzt wurde. Deine Partien sind noch in diesem Browser. Die Serverkopie gehört jetzt zum neuen Code und lässt sich nur mit ihm löschen. Gib ihn unter „Gerät verknüpfen“ ein oder lade deine Partien als eigene Kopie wieder hoch.
unlinked = Dieses Gerät ist nicht mehr verknüpft. Seine Partien sind noch da.
code-link-incomplete = Der Link ist unvollständig. Kopiere ihn noch mal vom anderen Gerät.
code-malformed = Ein Code hat neun Gruppen mit je vier Zeichen, aus den Ziffern 0 bis 9 und den Buchstaben a bis f.
code-typo = Im Code steckt ein Tippfehler. Vergleich ihn mit dem anderen Gerät.
code-shares-nothing = Deine Partien bleiben nur in diesem Browser. Ein Gerät, das diesen Code übernimmt, bekommt also keine davon. Gibst du den Code eines anderen Geräts ein, wird die Serverkopie eingeschaltet.
code-shares-old-copy = Neue Partien bleiben nur in diesem Browser, aber ein Gerät, das diesen Code übernimmt, bekommt alle, die der Server hat. Gibst du den Code eines anderen Geräts ein, wird die Serverkopie eingeschaltet.
erasure-in-progress = Deine Daten werden vom Server gelöscht …
erasure-server-unreachable = Deine Daten sind noch nicht gelöscht, weil der Server nicht erreichbar war. Fourfall versucht es weiter.
erasure-done = Deine Daten wurden vom Server gelöscht. Deine Partien sind noch in diesem Browser.
erasure-partly-done = Die Serverkopie dieses Geräts ist gelöscht, aber eine frühere Kopie liegt vielleicht noch auf dem Server. Dieses Gerät kommt nicht an sie heran. Lösch sie von einem Gerät aus, das noch mit ihr verknüpft ist. Deine Partien sind noch in diesem Browser.
erasure-found-nothing = Der Server hat keine Daten, an die dieses Gerät herankommt. Ist eine Kopie auf einem anderen Gerät entstanden oder bevor die Daten dieses Browsers gelöscht wurden, kannst du sie nur von einem Gerät aus löschen, das mit ihr verknüpft ist.
erasure-rejected = Deine Daten wurden nicht gelöscht, weil der Code dieses Geräts ersetzt wurde. Lösch sie von einem Gerät aus, das den neuen hat.
understood = Alles klar
erasure-pending = Der Server hat deine Daten noch. Sie werden gelöscht, sobald dieses Gerät ihn erreicht.
erasure-storage-full = Der Browserspeicher ist voll. Wir fragen dich darum, bevor wir wieder etwas hochladen.
upload-again-question = Deine Partien sind nicht mehr auf dem Server, aber noch in diesem Browser. Wieder hochladen?
upload-again-question-linked = Deine Partien sind nicht mehr auf dem Server, aber noch in diesem Browser. Wieder hochladen? Alle, die den Code dieses Geräts je hatten, könnten sie dann sehen.
change-storage-error = { $full ->
    [yes] Nichts wurde geändert, weil der Browserspeicher voll ist.
   *[no] Nichts wurde geändert, weil der Browserspeicher nicht verfügbar ist.
}
save-game-storage-error = { $full ->
    [yes] Beendete Partien lassen sich nicht im Verlauf speichern, weil der Browserspeicher voll ist. Unter „Verlauf“ kannst du sie trotzdem ansehen und exportieren.
   *[no] Beendete Partien lassen sich nicht im Verlauf speichern, weil der Browserspeicher nicht verfügbar ist. Unter „Verlauf“ kannst du sie trotzdem ansehen und exportieren.
}
download-storage-full = Partien von deinen anderen Geräten lassen sich nicht hinzufügen, weil der Browserspeicher voll ist.
