two-players-intro = Jouez à tour de rôle sur cet écran. Ajoutez vos noms, suivez le score et donnez un coup de pouce aux plus jeunes.
two-players-start = Jouer sur cet écran
two-players-heading = Côte à côte
remote-friend-heading = À distance
named-turn = À { $name } de jouer.
named-wins = { $name } gagne !
named-played = { $name } a joué en colonne { $column }.
named-starts = { $name } commence.
two-player-score = { $name } { $won } · { $to } { $lost } · Nuls { $drawn }
players = Joueurs
player-name = { $side ->
    [red] Nom pour Rouge (facultatif)
   *[yellow] Nom pour Jaune (facultatif)
}
threat-warnings = Signaler les menaces à
threat-warnings-off = Personne
reset-score = Score à zéro
warning-block = Attention ! { $name } peut gagner en colonne { $column }.
warning-two-threats = Attention ! { $name } a deux façons de gagner.
warning-under = Attention ! Si tu joues en colonne { $column }, { $name } gagne par-dessus.
warning-under-several = Attention ! En colonnes { $columns }, { $name } gagnerait par-dessus.
