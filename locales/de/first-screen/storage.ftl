game-damaged = Wir konnten deine Partie nicht lesen. Die beschädigte Kopie bleibt erhalten.
settings-damaged = Wir konnten deine Einstellungen nicht lesen. Die beschädigte Kopie bleibt erhalten.
other-version-open = Dieser Tab kann nicht speichern: In einem anderen läuft eine andere Version von Fourfall.
other-tab-load-failed = Dieser Tab kann nicht speichern: Ihm fehlen Änderungen aus einem anderen Tab. Prüf deine Verbindung.
cannot-save = Fourfall kann nicht speichern: Der Browserspeicher ist gesperrt oder voll. Spielen kannst du trotzdem.
