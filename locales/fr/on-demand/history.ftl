game-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
games-damaged = { $count ->
    [one] { $count } partie est illisible et ne peut pas être affichée. Rien n’a été supprimé.
   *[other] { $count } parties sont illisibles et ne peuvent pas être affichées. Rien n’a été supprimé.
}
games-unavailable = { $full ->
    [yes] Impossible d’afficher ou d’exporter tes parties pour l’instant, car le stockage de ce navigateur est plein.
   *[no] Impossible d’afficher ou d’exporter tes parties pour l’instant, car le stockage de ce navigateur est indisponible.
}
page-number = Page { $page } sur { $count }
won-against = Victoire contre { $opponent }
drew-with = Match nul contre { $opponent }
lost-to = Défaite contre { $opponent }
won-against-friend = { $has_name ->
    [yes] Victoire contre { $name }
   *[no] Victoire entre amis
}
drew-with-friend = { $has_name ->
    [yes] Match nul contre { $name }
   *[no] Match nul entre amis
}
lost-to-friend = { $has_name ->
    [yes] Défaite contre { $name }
   *[no] Défaite entre amis
}
side-won = { $side } a gagné
drawn = Nul
unfinished-game = Partie inachevée
played-as = { $side ->
    [red] Avec les rouges
   *[yellow] Avec les jaunes
}
played-between = { $opponent } contre { $second_opponent }
move-count = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
ended-by-resigning = { $side } a abandonné
ended-by-leaving = { $side } a quitté la partie
ended-by-time = { $side } a perdu au temps
ended-by-agreement = nul d’un commun accord
assisted = avec aide
replay-move = { $player ->
    [you] Coup { $number } sur { $count } : toi, colonne { $column }.
   *[named] Coup { $number } sur { $count } : { $player }, colonne { $column }.
}
delete-local-question = Supprimer cette partie de ce navigateur ?
delete-everywhere-question = Supprimer cette partie, ici et sur tes appareils associés ?
delete-unsynced-question = Supprimer cette partie de ce navigateur ? Toute copie sur le serveur ou sur tes autres appareils restera jusqu’à la prochaine synchronisation de cet appareil.
game-rejected-limit = Enregistrée dans ce navigateur seulement. Tu as atteint la limite de parties du serveur.
game-rejected-conflict = Enregistrée dans ce navigateur seulement. Le serveur a déjà une autre partie avec cet identifiant.
game-rejected-invalid = Enregistrée dans ce navigateur seulement. Le serveur n’a pas pu la lire.
your-progress = Ta progression
rating-chart-description = Ton classement est passé de { $number } le { $from } à { $rating } le { $to }.
rating-note = Ton classement après chaque partie contre l’ordinateur. Les parties avec aide ne sont pas classées.
opponent-friends = Amis
opponent-two-players = Deux joueurs, côté Rouge
chart-max = Max. : { $count }
chart-description = { $won ->
    [one] { $drawn ->
        [one] { $lost ->
            [one] Du { $from } au { $to } : { $won } victoire, { $drawn } nul, { $lost } défaite.
           *[other] Du { $from } au { $to } : { $won } victoire, { $drawn } nul, { $lost } défaites.
        }
       *[other] { $lost ->
            [one] Du { $from } au { $to } : { $won } victoire, { $drawn } nuls, { $lost } défaite.
           *[other] Du { $from } au { $to } : { $won } victoire, { $drawn } nuls, { $lost } défaites.
        }
    }
   *[other] { $drawn ->
        [one] { $lost ->
            [one] Du { $from } au { $to } : { $won } victoires, { $drawn } nul, { $lost } défaite.
           *[other] Du { $from } au { $to } : { $won } victoires, { $drawn } nul, { $lost } défaites.
        }
       *[other] { $lost ->
            [one] Du { $from } au { $to } : { $won } victoires, { $drawn } nuls, { $lost } défaite.
           *[other] Du { $from } au { $to } : { $won } victoires, { $drawn } nuls, { $lost } défaites.
        }
    }
}
chart-caption-computer = { $weeks ->
    [0] Parties sans aide contre l’ordinateur, jour par jour.
    [1] Parties sans aide contre l’ordinateur, semaine par semaine.
   *[other] Parties sans aide contre l’ordinateur, { $weeks } semaines par barre.
}
chart-caption-opponent = { $weeks ->
    [0] Parties sans aide contre { $opponent }, jour par jour.
    [1] Parties sans aide contre { $opponent }, semaine par semaine.
   *[other] Parties sans aide contre { $opponent }, { $weeks } semaines par barre.
}
chart-caption-two-players = { $weeks ->
    [0] Parties sans aide à deux joueurs, côté Rouge, jour par jour.
    [1] Parties sans aide à deux joueurs, côté Rouge, semaine par semaine.
   *[other] Parties sans aide à deux joueurs, côté Rouge, { $weeks } semaines par barre.
}
chart-caption-friends = { $weeks ->
    [0] Parties sans aide entre amis, jour par jour.
    [1] Parties sans aide entre amis, semaine par semaine.
   *[other] Parties sans aide entre amis, { $weeks } semaines par barre.
}
chart-empty-computer = Pas encore de partie sans aide contre l’ordinateur.
chart-empty-opponent = Pas encore de partie sans aide contre { $opponent }.
chart-empty-two-players = Pas encore de partie sans aide à deux joueurs.
chart-empty-friends = Pas encore de partie sans aide entre amis.
chart-heading = Résultats au fil du temps
won = Gagné
lost = Perdu
any-opponent = Tous
any-result = Tous
result = Résultat
newer = Plus récentes
older = Plus anciennes
link-device-question = Associer cet appareil ?
link-device-detail = Les deux appareils partageront un même historique, synchronisé grâce à une copie sur le serveur. Ne continue que si ce lien est le tien.
link-this-device = Associer cet appareil
no-games = Pas encore de partie terminée
no-games-detail = Termine une partie et tu pourras la revoir ici, avec ton classement et tes résultats contre chaque adversaire.
play-a-game = Faire une partie
before-first-move = Avant le premier coup.
all-games = Toutes les parties
game-deleted = Partie supprimée.
delete = Supprimer
results = Résultats
against = Contre
streak = Série
streaks-note = La série compte tes victoires d’affilée : en cours / record. « Avec aide » veut dire que tu as annulé un coup, pris un indice, changé d’adversaire ou composé la position.
