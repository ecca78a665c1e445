nav-label = Pages
shortcuts = Raccourcis clavier
shortcuts-with-key = Raccourcis clavier (?)
mute = Couper le son
mute-with-key = Couper le son (M)
settings = Réglages
close = Fermer
dismiss = Masquer
notices = Messages
new-version = Une nouvelle version de Fourfall est prête.
reload = Recharger
daily-link = { $done ->
    [yes] { $count ->
        [one] Défi du jour ✓ { $count } jour
       *[other] Défi du jour ✓ { $count } jours
    }
   *[no] { $count ->
        [0] Défi du jour
        [one] Défi du jour · { $count } jour
       *[other] Défi du jour · { $count } jours
    }
}
