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
first-disc-is-one-defence = Le jeton 1 n’est qu’une des défenses les plus longues.
discs-are-one-defence = Les jetons 1 à { $number } ne montrent qu’une des défenses les plus longues.
first-play = { $player ->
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
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Joue en { $places }, ce qui force un blocage, puis en { $cell }.
       *[other] Joue en { $places }, ce qui force un blocage à chaque fois, puis en { $cell }.
    }
   *[named] { $places ->
        [1] { $player } joue en { $places }, ce qui force un blocage, puis en { $cell }.
       *[other] { $player } joue en { $places }, ce qui force un blocage à chaque fois, puis en { $cell }.
    }
}
that-threatens-both = Cela menace à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
that-stacks-threats = Cela menace { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
threatens-both = { $player ->
    [you] Tu menaces à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
   *[named] { $player } menace à la fois { $cell } et { $second_cell } : impossible de bloquer les deux.
}
has-stacked-threats = { $player ->
    [you] Tu menaces { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
   *[named] { $player } menace { $cell } et, juste au-dessus, { $second_cell }. Bloquer la première case ouvre la seconde.
}
answer-on-top = { $player ->
    [you] Ensuite, joue par-dessus chaque jeton adverse.
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse.
}
answer-on-top-or-twin = { $player ->
    [you] Ensuite, joue par-dessus chaque jeton adverse, ou sur la même lettre ({ $twins }).
   *[named] Ensuite, { $player } joue par-dessus chaque jeton adverse, ou sur la même lettre ({ $twins }).
}
play-and-answer = { $player ->
    [you] Joue en { $cell }, puis par-dessus chaque jeton adverse.
   *[named] { $player } joue en { $cell }, puis par-dessus chaque jeton adverse.
}
play-and-answer-or-twin = { $player ->
    [you] Joue en { $cell }, puis par-dessus chaque jeton adverse, ou sur la même lettre ({ $twins }).
   *[named] { $player } joue en { $cell }, puis par-dessus chaque jeton adverse, ou sur la même lettre ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin tu ne peux plus jouer qu’en { $second_cell }.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin tu ne peux plus jouer qu’en { $second_cell }.
    }
   *[named] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin { $foe } ne peut plus jouer qu’en { $second_cell }.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin { $foe } ne peut plus jouer qu’en { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin tu dois jouer sous cette étoile ou une autre.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin tu dois jouer sous cette étoile ou une autre.
    }
   *[named] { $odd ->
        [yes] La menace en { $cell } est sur une rangée impaire, et à la fin { $foe } doit jouer sous cette étoile ou une autre.
       *[no] La menace en { $cell } est sur une rangée paire, et à la fin { $foe } doit jouer sous cette étoile ou une autre.
    }
}
filling-makes-four = Quand la grille se remplit, cela donne les rangées paires, et donc la ligne de quatre en { $cells }.
other-fours-come-late = { $foe ->
    [you] Pour toi, toute ligne de quatre viendrait trop tard.
   *[named] Pour { $foe }, toute ligne de quatre viendrait trop tard.
}
nobody-can-force-a-win = Aucun camp ne peut forcer la victoire.
no-room-for-four = { $player ->
    [you] Tu n’as plus la place d’aligner quatre jetons.
   *[named] { $player } n’a plus la place d’aligner quatre jetons.
}
shut-out = { $player ->
    [you] { $foe } peut t’empêcher d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte sa marque.
   *[named] { $foe ->
        [you] Tu peux empêcher { $player } d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte ta marque.
       *[named] { $foe } peut empêcher { $player } d’aligner quatre jetons en jouant par-dessus, mais jamais sous une case qui porte sa marque.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Tes menaces ({ $places }) sont sur des rangées paires : même à court de coups, { $foe } n’aura jamais à jouer dessous.
       *[yellow] Tes menaces ({ $places }) sont sur des rangées impaires d’une même colonne : même à court de coups, { $foe } n’aura jamais à jouer dessous.
    }
   *[named] { $foe ->
        [you] { $side ->
            [red] { $player } a ses menaces ({ $places }) sur des rangées paires : même à court de coups, tu n’auras jamais à jouer dessous.
           *[yellow] { $player } a ses menaces ({ $places }) sur des rangées impaires d’une même colonne : même à court de coups, tu n’auras jamais à jouer dessous.
        }
       *[named] { $side ->
            [red] { $player } a ses menaces ({ $places }) sur des rangées paires : même à court de coups, { $foe } n’aura jamais à jouer dessous.
           *[yellow] { $player } a ses menaces ({ $places }) sur des rangées impaires d’une même colonne : même à court de coups, { $foe } n’aura jamais à jouer dessous.
        }
    }
}
threats-can-be-met = { $player ->
    [you] Tu menaces { $places }, mais il y a une défense.
   *[named] { $player } menace { $places }, mais il y a une défense.
}
numbered-disc = Jeton { $number } : { $side } en { $cell }.
side-gets = { $player ->
    [you] Tu obtiens { $cells }.
   *[named] { $player } obtient { $cells }.
}
a-four-on = Une ligne de quatre est marquée en { $cells }.
watch-it = Regarder
win-is-far-off = Cette victoire est encore loin. Tu peux regarder une façon d’y arriver.
watch-from-here = Voici une suite possible.
step-plays = { $player ->
    [you] Tu joues en { $cell }.
   *[named] { $player } joue en { $cell }.
}
step-threatens = { $player ->
    [you] Tu joues en { $cell } et tu menaces { $places }.
   *[named] { $player } joue en { $cell } et menace { $places }.
}
step-sets-the-plan = { $player ->
    [you] Tu joues en { $cell }. Les marques montrent maintenant qui aura chaque case.
   *[named] { $player } joue en { $cell }. Les marques montrent maintenant qui aura chaque case.
}
step-answers = { $player ->
    [you] Tu réponds en { $cell }.
   *[named] { $player } répond en { $cell }.
}
step-makes-four = { $player ->
    [you] Tu alignes quatre jetons en { $cell }.
   *[named] { $player } aligne quatre jetons en { $cell }.
}
step-blocks = { $player ->
    [you] Tu bloques en { $cell }.
   *[named] { $player } bloque en { $cell }.
}
step-defends = { $player ->
    [you] Tu joues en { $cell } : aucun coup ne résiste plus longtemps.
   *[named] { $player } joue en { $cell } : aucun coup ne résiste plus longtemps.
}
step-waits = { $player ->
    [you] Par exemple, tu joues en { $cell }.
   *[named] Par exemple, { $player } joue en { $cell }.
}
step-runs-out = { $player ->
    [you] Tu joues en { $cell } : impossible d’attendre plus longtemps.
   *[named] { $player } joue en { $cell } : impossible d’attendre plus longtemps.
}
