game-damaged = Deine gespeicherte Partie war nicht lesbar. Die beschädigte Kopie wurde beiseitegelegt, nicht gelöscht.
settings-damaged = Deine Einstellungen waren nicht lesbar. Die beschädigte Kopie wurde beiseitegelegt, nicht gelöscht.
other-version-open = In einem anderen Tab läuft eine andere Version von Fourfall. Darum kann dieser nicht speichern.
other-tab-load-failed = Dieser Tab konnte nicht laden, was ein anderer gespeichert hat. Darum kann er nicht speichern. Prüf deine Verbindung.
cannot-save = Fourfall kann nicht speichern: Der Browserspeicher ist gesperrt oder voll. Spielen kannst du trotzdem.
