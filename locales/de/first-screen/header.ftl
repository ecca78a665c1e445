nav-label = Seiten
shortcuts = Tastenkürzel
shortcuts-with-key = Tastenkürzel (?)
mute = Ton aus
mute-with-key = Ton aus (M)
settings = Einstellungen
close = Schließen
dismiss = Ausblenden
notices = Meldungen
new-version = Eine neue Version von Fourfall ist da.
reload = Neu laden
daily-link = { $done ->
    [yes] { $count ->
        [one] Tagesrätsel ✓ { $count } Tag
       *[other] Tagesrätsel ✓ { $count } Tage
    }
   *[no] { $count ->
        [0] Tagesrätsel
        [one] Tagesrätsel · { $count } Tag
       *[other] Tagesrätsel · { $count } Tage
    }
}
