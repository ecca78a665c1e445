idea-four = Une ligne de quatre
idea-played-under = Jouer sous une menace
idea-open-three = Un trois ouvert
idea-double-threat = Une double menace
idea-stacked-threats = Des menaces superposées
idea-forcing-run = Une suite de menaces
idea-odd-threat = Une menace impaire
idea-even-threat = Une menace paire
idea-follow-up = Jouer par-dessus
idea-draw = Un match nul
idea-opening = L’ouverture
move-makes-four = La colonne { $column } aligne quatre jetons.
move-wins = La colonne { $column } préserve la victoire.
move-draws = La colonne { $column } tient le nul.
move-holds-out = Ici, tous les coups perdent face à un jeu parfait, mais la colonne { $column } résiste bien.
move-wins-slowly = La colonne { $column } gagne aussi, mais il y a plus rapide.
move-loses-sooner = C’était déjà perdu, mais la colonne { $column } perd plus vite.
move-gives-up-win = La colonne { $column } change une victoire en nul.
move-turns-win-into-loss = La colonne { $column } change une victoire en défaite.
move-turns-draw-into-loss = La colonne { $column } change un nul en défaite.
effect-makes-threat = Ce jeton crée une menace sur la rangée { $row }.
effect-blocks = { $player ->
    [you] Ce jeton bloque la ligne de quatre que tu visais.
   *[named] Ce jeton bloque la ligne de quatre que visait { $player }.
}
effect-takes-key-cell = { $player ->
    [you] Ce jeton prend la case que tu voulais.
   *[named] Ce jeton prend la case que voulait { $player }.
}
effect-builds = Ce jeton fait avancer la ligne gagnante.
effect-keeps-closed = { $player ->
    [you] Cela t’empêche d’atteindre la case marquée en colonne { $column }.
   *[named] Cela empêche { $player } d’atteindre la case marquée en colonne { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] Ce jeton est juste sous ta propre menace, qui sera donc bloquée.
   *[named] { $player } joue ainsi juste sous sa propre menace, qui sera donc bloquée.
}
effect-opens-cell = { $player ->
    [you] Ce jeton t’ouvre la case au-dessus.
   *[named] Ce jeton ouvre à { $player } la case au-dessus.
}
open-lines-more = Les nombres montrent combien de lignes de quatre peuvent passer par chaque case. Ce coup en a { $count }, et un coup plus faible seulement { $number }.
open-lines-fewer = Les nombres montrent combien de lignes de quatre peuvent passer par chaque case. Ce coup n’en a que { $count }, et un meilleur coup en a { $number }.
defence-danger = { $player ->
    [you] Tu vises la ligne entourée.
   *[named] { $player } vise la ligne entourée.
}
defence-chance = { $player ->
    [you] Un meilleur coup t’aurait donné la ligne entourée.
   *[named] Un meilleur coup aurait donné à { $player } la ligne entourée.
}
defence-at-once = { $other_player ->
    [you] Maintenant, tu la bloques en colonne { $column }.
   *[named] Maintenant, { $other_player } la bloque en colonne { $column }.
}
defence-by-zugzwang = { $player ->
    [you] Maintenant, tu seras à court de coups sûrs en premier, et tu devras laisser { $other_player } la bloquer.
   *[named] { $other_player ->
        [you] Maintenant, { $player } sera à court de coups sûrs en premier, et devra te laisser la bloquer.
       *[named] Maintenant, { $player } sera à court de coups sûrs en premier, et devra laisser { $other_player } la bloquer.
    }
}
defence-in-time = { $other_player ->
    [you] Maintenant, tu as le temps de la bloquer.
   *[named] Maintenant, { $other_player } a le temps de la bloquer.
}
can-make-four = { $player ->
    [you] Tu peux aligner quatre jetons en jouant en colonne { $column }.
   *[named] { $player } peut aligner quatre jetons en jouant en colonne { $column }.
}
first-winning-move = { $player ->
    [you] Tu joues en colonne { $column }.
   *[named] { $player } joue en colonne { $column }.
}
makes-double-threat = Cela menace les deux étoiles, et on ne peut en bloquer qu’une.
makes-stacked-threats = Cela menace les deux étoiles : bloquer celle du bas ouvre celle du haut.
follow-the-run = Suis les numéros : chaque menace force un blocage, jusqu’à ce qu’il y en ait deux à la fois.
has-double-threat = { $player ->
    [you] Tu menaces les deux étoiles, et on ne peut en bloquer qu’une.
   *[named] { $player } menace les deux étoiles, et on ne peut en bloquer qu’une.
}
has-stacked-threats = { $player ->
    [you] Tu menaces les deux étoiles : bloquer celle du bas ouvre celle du haut.
   *[named] { $player } menace les deux étoiles : bloquer celle du bas ouvre celle du haut.
}
plan-needs-cells = { $player ->
    [you] { $count ->
        [1] Il ne te manque que la case marquée.
       *[other] Il te manque les cases marquées.
    }
   *[named] { $count ->
        [1] Il ne manque à { $player } que la case marquée.
       *[other] Il manque à { $player } les cases marquées.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] Tu ne peux pas jouer dessous sans danger, et tu seras à court d’autres coups en premier.
       *[other] Si tu joues sous l’une d’elles, elle est prise, et tu seras à court d’autres coups en premier.
    }
   *[named] { $count ->
        [1] { $other_player } ne peut pas jouer dessous sans danger, et sera à court d’autres coups en premier.
       *[other] { $other_player } sera à court d’autres coups en premier, et devra jouer dessous.
    }
}
plan-starts-with = { $player ->
    [you] Tu joues en colonne { $column }, en visant la ligne entourée.
   *[named] { $player } joue en colonne { $column }, en visant la ligne entourée.
}
plan-aims-for = { $player ->
    [you] Tu vises la ligne entourée.
   *[named] { $player } vise la ligne entourée.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] En jeu parfait, cela finit par une menace sur la rangée { $row }, et tu es à court de coups sûrs en premier.
   *[named] En jeu parfait, cela finit par une menace sur la rangée { $row }, et { $other_player } est à court de coups sûrs en premier.
}
plan-ends-in-follow-up = { $player ->
    [you] En jeu parfait, tu obtiens ses cases quand la grille se remplit, surtout en jouant par-dessus.
   *[named] En jeu parfait, { $player } obtient ses cases quand la grille se remplit, surtout en jouant par-dessus.
}
plan-ends-in-two-threats = { $other_player ->
    [you] En jeu parfait, cela finit par deux menaces à la fois, et tu ne peux en bloquer qu’une.
   *[named] En jeu parfait, cela finit par deux menaces à la fois, et { $other_player } ne peut en bloquer qu’une.
}
try-to-stop-it = Tenter de parer
show-the-proof = Voir la preuve
proof-sample-line = Les jetons numérotés se jouent d’abord. C’est une façon de résister le plus longtemps.
proof-numbered-first = Les jetons numérotés se jouent d’abord.
proof-ends-in-two-threats = Le dernier menace les deux étoiles.
follow-up = { $player ->
    [you] Ensuite, tu joues par-dessus chaque jeton adverse.
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse.
}
follow-up-with-pairs = { $player ->
    [you] Ensuite, tu joues par-dessus chaque jeton adverse, ou sur la même lettre.
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse, ou sur la même lettre.
}
proof-zugzwang = { $other_player ->
    [you] À la fin, tu dois jouer sur une croix, juste sous une étoile.
   *[named] À la fin, { $other_player } doit jouer sur une croix, juste sous une étoile.
}
proof-even-rows = Quand la grille se remplit, cela donne les rangées paires, et donc la ligne entourée.
opponent-fours-too-late = { $other_player ->
    [you] Pour toi, toute ligne de quatre viendrait trop tard.
   *[named] Pour { $other_player }, toute ligne de quatre viendrait trop tard.
}
plan-legend = Les petits anneaux marquent les cases qui iront à Rouge, et les losanges celles de Jaune.
nobody-can-force-a-win = Aucun camp ne peut forcer la victoire.
no-room-for-four = { $player ->
    [you] Tu n’as plus la place d’aligner quatre jetons.
   *[named] { $player } n’a plus la place d’aligner quatre jetons.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } peut t’empêcher d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte sa marque.
   *[named] { $other_player ->
        [you] Tu peux empêcher { $player } d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte ta marque.
       *[named] { $other_player } peut empêcher { $player } d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte sa marque.
    }
}
threats-on-wrong-rows = { $player ->
    [you] Tes menaces marquées sont sur les mauvaises rangées : l’autre camp n’aura jamais à jouer dessous.
   *[named] { $player } a ses menaces marquées sur les mauvaises rangées : l’autre camp n’aura jamais à jouer dessous.
}
threats-defensible = { $player ->
    [you] Tes menaces marquées peuvent être parées.
   *[named] { $player } a les menaces marquées, mais elles peuvent être parées.
}
spoken-four = Une ligne de quatre est entourée pour { $side } : { $cells }.
spoken-four-needs = Il lui manque encore : { $cells }.
spoken-disc = Jeton { $number } : { $side } en colonne { $column }, rangée { $row }.
spoken-owner = { $side } obtient : { $cells }.
spoken-twins = Ces cases portent la même lettre : { $cells }.
spoken-threat = { $side } a une menace en colonne { $column }, rangée { $row }.
playback-start = Regarder
playback-intro = Voici une suite possible.
playback-plays = { $player ->
    [you] Tu joues en colonne { $column }.
   *[named] { $player } joue en colonne { $column }.
}
playback-on-top = { $player ->
    [you] Tu réponds par-dessus, en colonne { $column }.
   *[named] { $player } répond par-dessus, en colonne { $column }.
}
playback-threatens = { $player ->
    [you] Tu joues en colonne { $column } et tu crées une menace sur la rangée { $row }.
   *[named] { $player } joue en colonne { $column } et crée une menace sur la rangée { $row }.
}
playback-plays-under = { $player ->
    [you] Tu joues en colonne { $column }, juste sous une menace.
   *[named] { $player } joue en colonne { $column }, juste sous une menace.
}
playback-blocks = { $player ->
    [you] Tu bloques en colonne { $column }.
   *[named] { $player } bloque en colonne { $column }.
}
playback-makes-four = { $player ->
    [you] Tu joues en colonne { $column } et tu alignes quatre jetons.
   *[named] { $player } joue en colonne { $column } et aligne quatre jetons.
}
task-find-the-win = Il y a une victoire rapide ici. Trouve-la.
task-keep-the-win = D’ici, tu peux gagner. Trouve un coup qui préserve la victoire.
task-hold-the-draw = Avec un jeu parfait, c’est un nul. Trouve un coup qui le tient.
task-hold-out = Ici, tous les coups perdent face à un jeu parfait. Trouve celui qui résiste le mieux.
attempt-misses-four = La colonne { $column } n’aligne pas quatre jetons, mais une autre le permet.
attempt-misses-win = { $moves ->
    [one] Une autre colonne gagne en { $moves } coup.
   *[other] Une autre colonne gagne en { $moves } coups.
}
attempt-makes-four = Quatre jetons alignés.
