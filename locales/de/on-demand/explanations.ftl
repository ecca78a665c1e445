idea-four = Vier in einer Reihe
idea-played-under = Unter eine Drohung gespielt
idea-open-three = Offener Dreier
idea-double-threat = Doppeldrohung
idea-stacked-threats = Stapeldrohung
idea-forcing-run = Drohungskette
idea-odd-threat = Ungerade Drohung
idea-even-threat = Gerade Drohung
idea-follow-up = Draufsetzen
idea-draw = Remis
sample-defence-one-disc = Stein 1 ist nur eine der längsten Verteidigungen.
sample-defence-discs = Die Steine 1 bis { $number } zeigen nur eine der längsten Verteidigungen.
first-winning-move = { $player ->
    [you] Spiel { $cell }.
   *[named] { $player } spielt { $cell }.
}
if-played = { $player ->
    [you] Wenn du { $cell } spielst
   *[named] Wenn { $player } { $cell } spielt
}
can-make-four = { $player ->
    [you] Du kannst auf { $cell } einen Vierer bilden.
   *[named] { $player } kann auf { $cell } einen Vierer bilden.
}
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] Spiel { $cell_list }, was einen Block erzwingt, und dann { $cell }.
       *[other] Spiel { $cell_list }, was jedes Mal einen Block erzwingt, und dann { $cell }.
    }
   *[named] { $cell_list ->
        [1] { $player } spielt { $cell_list }, was einen Block erzwingt, und dann { $cell }.
       *[other] { $player } spielt { $cell_list }, was jedes Mal einen Block erzwingt, und dann { $cell }.
    }
}
makes-double-threat = Das droht auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
makes-stacked-threats = Das droht auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
has-double-threat = { $player ->
    [you] Du drohst auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
   *[named] { $player } droht auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
}
has-stacked-threats = { $player ->
    [you] Du drohst auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
   *[named] { $player } droht auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
}
follow-up = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf.
   *[named] Ab da setzt { $player } auf jeden Stein drauf.
}
follow-up-with-pairs = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf oder nimmst das Feld mit gleichem Buchstaben ({ $pairs }).
   *[named] Ab da setzt { $player } auf jeden Stein drauf oder nimmt das Feld mit gleichem Buchstaben ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] Spiel { $cell } und setz dann auf jeden Stein drauf.
   *[named] { $player } spielt { $cell } und setzt dann auf jeden Stein drauf.
}
play-then-follow-up-with-pairs = { $player ->
    [you] Spiel { $cell } und setz dann auf jeden Stein drauf oder nimm das Feld mit gleichem Buchstaben ({ $pairs }).
   *[named] { $player } spielt { $cell } und setzt dann auf jeden Stein drauf oder nimmt das Feld mit gleichem Buchstaben ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende bleibt dir nur noch { $second_cell }.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende bleibt dir nur noch { $second_cell }.
    }
   *[named] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende bleibt { $other_player } nur noch { $second_cell }.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende bleibt { $other_player } nur noch { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende musst du unter diesen oder einen anderen Stern spielen.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende musst du unter diesen oder einen anderen Stern spielen.
    }
   *[named] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende muss { $other_player } unter diesen oder einen anderen Stern spielen.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende muss { $other_player } unter diesen oder einen anderen Stern spielen.
    }
}
follow-up-makes-four = Füllt sich das Brett, bringt das die geraden Reihen und damit den Vierer auf { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] Jeder Vierer von dir käme zu spät.
   *[named] Jeder Vierer von { $other_player } käme zu spät.
}
nobody-can-force-a-win = Keine Seite kann den Sieg erzwingen.
no-room-for-four = { $player ->
    [you] Du hast keinen Platz mehr für einen Vierer.
   *[named] { $player } hat keinen Platz mehr für einen Vierer.
}
blocked-by-follow-up = { $player ->
    [you] { $other_player } kann jeden Vierer von dir durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
   *[named] { $other_player ->
        [you] Du kannst jeden Vierer von { $player } durch Draufsetzen verhindern, darfst aber nie unter ein Feld mit deinem Zeichen spielen.
       *[named] { $other_player } kann jeden Vierer von { $player } durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Deine Drohungen ({ $cell_list }) liegen in geraden Reihen. Darum muss { $other_player } nie aus Zugzwang darunter spielen.
       *[yellow] Deine Drohungen ({ $cell_list }) liegen in ungeraden Reihen einer Spalte. Darum muss { $other_player } nie aus Zugzwang darunter spielen.
    }
   *[named] { $side ->
        [red] { $other_player ->
            [you] Die Drohungen von { $player } ({ $cell_list }) liegen in geraden Reihen. Darum musst du nie aus Zugzwang darunter spielen.
           *[named] Die Drohungen von { $player } ({ $cell_list }) liegen in geraden Reihen. Darum muss { $other_player } nie aus Zugzwang darunter spielen.
        }
       *[yellow] { $other_player ->
            [you] Die Drohungen von { $player } ({ $cell_list }) liegen in ungeraden Reihen einer Spalte. Darum musst du nie aus Zugzwang darunter spielen.
           *[named] Die Drohungen von { $player } ({ $cell_list }) liegen in ungeraden Reihen einer Spalte. Darum muss { $other_player } nie aus Zugzwang darunter spielen.
        }
    }
}
threats-defensible = { $player ->
    [you] Du drohst auf { $cell_list }, aber es gibt eine Verteidigung.
   *[named] { $player } droht auf { $cell_list }, aber es gibt eine Verteidigung.
}
numbered-disc = Stein { $number }: { $side } auf { $cell }.
side-gets-cells = { $player ->
    [you] Du bekommst { $cells }.
   *[named] { $player } bekommt { $cells }.
}
marked-four = Auf { $cells } ist ein Vierer markiert.
playback-start = Ansehen
playback-long-win = Dieser Sieg liegt weit in der Ferne. Du kannst dir einen möglichen Weg dorthin ansehen.
playback-intro = So könnte es weitergehen.
playback-plays = { $player ->
    [you] Du spielst { $cell }.
   *[named] { $player } spielt { $cell }.
}
playback-threatens = { $player ->
    [you] Du spielst { $cell } und drohst auf { $cell_list }.
   *[named] { $player } spielt { $cell } und droht auf { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] Du spielst { $cell }. Jetzt siehst du an den Zeichen, wer welches Feld bekommt.
   *[named] { $player } spielt { $cell }. Jetzt siehst du an den Zeichen, wer welches Feld bekommt.
}
playback-replies = { $player ->
    [you] Du antwortest mit { $cell }.
   *[named] { $player } antwortet mit { $cell }.
}
playback-makes-four = { $player ->
    [you] Du bildest auf { $cell } einen Vierer.
   *[named] { $player } bildet auf { $cell } einen Vierer.
}
playback-blocks = { $player ->
    [you] Du blockst { $cell }.
   *[named] { $player } blockt { $cell }.
}
playback-defends = { $player ->
    [you] Du spielst { $cell }. Kein Zug hält länger stand.
   *[named] { $player } spielt { $cell }. Kein Zug hält länger stand.
}
playback-waiting-move = { $player ->
    [you] Sagen wir, du spielst { $cell }.
   *[named] Sagen wir, { $player } spielt { $cell }.
}
playback-zugzwang = { $player ->
    [you] Du spielst { $cell }. Länger lässt es sich nicht aufschieben.
   *[named] { $player } spielt { $cell }. Länger lässt es sich nicht aufschieben.
}
