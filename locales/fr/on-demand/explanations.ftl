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
sample-defence-one-disc = Le jeton 1 n’est qu’une des défenses les plus longues.
sample-defence-discs = Les jetons 1 à { $number } ne montrent qu’une des défenses les plus longues.
first-winning-move = { $player ->
    [you] Joue en { $cell }.
   *[named] { $player } joue en { $cell }.
}
if-played = { $player ->
    [you] Si tu joues en { $cell }
   *[named] Si { $player } joue en { $cell }
}
can-make-four = { $player ->
    [you] Tu peux aligner quatre jetons en { $cell }.
   *[named] { $player } peut aligner quatre jetons en { $cell }.
}
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Joue en { $cell_list }, ce qui force un blocage, puis en { $cell }.
       *[other] Joue en { $cell_list }, ce qui force un blocage à chaque fois, puis en { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } joue en { $cell_list }, ce qui force un blocage, puis en { $cell }.
       *[other] { $player } joue en { $cell_list }, ce qui force un blocage à chaque fois, puis en { $cell }.
    }
}
makes-double-threat = Cela menace à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
makes-stacked-threats = Cela menace { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
has-double-threat = { $player ->
    [you] Tu menaces à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
   *[named] { $player } menace à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
}
has-stacked-threats = { $player ->
    [you] Tu menaces { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
   *[named] { $player } menace { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
}
follow-up = { $player ->
    [you] Ensuite, joue par-dessus chaque jeton adverse.
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse.
}
follow-up-with-pairs = { $player ->
    [you] Ensuite, joue par-dessus chaque jeton adverse, ou sur la même lettre ({ $pairs }).
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse, ou sur la même lettre ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Joue en { $cell }, puis par-dessus chaque jeton adverse.
   *[named] { $player } joue en { $cell }, puis par-dessus chaque jeton adverse.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Joue en { $cell }, puis par-dessus chaque jeton adverse, ou sur la même lettre ({ $pairs }).
   *[named] { $player } joue en { $cell }, puis par-dessus chaque jeton adverse, ou sur la même lettre ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin tu ne peux plus jouer qu’en { $second_cell }.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin tu ne peux plus jouer qu’en { $second_cell }.
    }
   *[named] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin { $other_player } ne peut plus jouer qu’en { $second_cell }.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin { $other_player } ne peut plus jouer qu’en { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin tu dois jouer sous cette étoile ou une autre.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin tu dois jouer sous cette étoile ou une autre.
    }
   *[named] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin { $other_player } doit jouer sous cette étoile ou une autre.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin { $other_player } doit jouer sous cette étoile ou une autre.
    }
}
follow-up-makes-four = Quand la grille se remplit, cela donne les rangées paires, et donc la ligne de quatre en { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Pour toi, toute ligne de quatre viendrait trop tard.
   *[named] Pour { $other_player }, toute ligne de quatre viendrait trop tard.
}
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
    [you] { $side ->
        [red] Tes menaces ({ $cell_list }) sont sur des rangées paires : même à court de coups, { $other_player } n’aura jamais à jouer dessous.
       *[yellow] Tes menaces ({ $cell_list }) sont sur des rangées impaires d’une même colonne : même à court de coups, { $other_player } n’aura jamais à jouer dessous.
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] { $player } a ses menaces ({ $cell_list }) sur des rangées paires : même à court de coups, tu n’auras jamais à jouer dessous.
           *[yellow] { $player } a ses menaces ({ $cell_list }) sur des rangées impaires d’une même colonne : même à court de coups, tu n’auras jamais à jouer dessous.
        }
       *[named] { $side ->
            [red] { $player } a ses menaces ({ $cell_list }) sur des rangées paires : même à court de coups, { $other_player } n’aura jamais à jouer dessous.
           *[yellow] { $player } a ses menaces ({ $cell_list }) sur des rangées impaires d’une même colonne : même à court de coups, { $other_player } n’aura jamais à jouer dessous.
        }
    }
}
threats-defensible = { $player ->
    [you] Tu menaces { $cell_list }, mais il y a une défense.
   *[named] { $player } menace { $cell_list }, mais il y a une défense.
}
numbered-disc = Jeton { $number } : { $side } en { $cell }.
side-gets-cells = { $player ->
    [you] Tu obtiens { $cells }.
   *[named] { $player } obtient { $cells }.
}
marked-four = Une ligne de quatre est marquée en { $cells }.
playback-start = Regarder
playback-long-win = Cette victoire est encore loin. Tu peux regarder une façon d’y arriver.
playback-intro = Voici une suite possible.
playback-plays = { $player ->
    [you] Tu joues en { $cell }.
   *[named] { $player } joue en { $cell }.
}
playback-threatens = { $player ->
    [you] Tu joues en { $cell } et tu menaces { $cell_list }.
   *[named] { $player } joue en { $cell } et menace { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] Tu joues en { $cell }. Les marques montrent maintenant qui aura chaque case.
   *[named] { $player } joue en { $cell }. Les marques montrent maintenant qui aura chaque case.
}
playback-replies = { $player ->
    [you] Tu réponds en { $cell }.
   *[named] { $player } répond en { $cell }.
}
playback-makes-four = { $player ->
    [you] Tu alignes quatre jetons en { $cell }.
   *[named] { $player } aligne quatre jetons en { $cell }.
}
playback-blocks = { $player ->
    [you] Tu bloques en { $cell }.
   *[named] { $player } bloque en { $cell }.
}
playback-defends = { $player ->
    [you] Tu joues en { $cell } : aucun coup ne résiste plus longtemps.
   *[named] { $player } joue en { $cell } : aucun coup ne résiste plus longtemps.
}
playback-waiting-move = { $player ->
    [you] Par exemple, tu joues en { $cell }.
   *[named] Par exemple, { $player } joue en { $cell }.
}
playback-zugzwang = { $player ->
    [you] Tu joues en { $cell } : impossible d’attendre plus longtemps.
   *[named] { $player } joue en { $cell } : impossible d’attendre plus longtemps.
}
