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
first-disc-is-one-defence = Stein 1 ist nur eine der längsten Verteidigungen.
discs-are-one-defence = Die Steine 1 bis { $number } zeigen nur eine der längsten Verteidigungen.
first-play = { $player ->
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
threat-after-threat = { $player ->
    [you] { $places ->
        [1] Spiel { $places }, was einen Block erzwingt, und dann { $cell }.
       *[other] Spiel { $places }, was jedes Mal einen Block erzwingt, und dann { $cell }.
    }
   *[named] { $places ->
        [1] { $player } spielt { $places }, was einen Block erzwingt, und dann { $cell }.
       *[other] { $player } spielt { $places }, was jedes Mal einen Block erzwingt, und dann { $cell }.
    }
}
that-threatens-both = Das droht auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
that-stacks-threats = Das droht auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
threatens-both = { $player ->
    [you] Du drohst auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
   *[named] { $player } droht auf { $cell } und { $second_cell }, und nur eins davon lässt sich blocken.
}
has-stacked-threats = { $player ->
    [you] Du drohst auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
   *[named] { $player } droht auf { $cell } und direkt darüber auf { $second_cell }. Wer unten blockt, gibt oben frei.
}
answer-on-top = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf.
   *[named] Ab da setzt { $player } auf jeden Stein drauf.
}
answer-on-top-or-twin = { $player ->
    [you] Ab da setzt du auf jeden Stein drauf oder nimmst das Feld mit gleichem Buchstaben ({ $twins }).
   *[named] Ab da setzt { $player } auf jeden Stein drauf oder nimmt das Feld mit gleichem Buchstaben ({ $twins }).
}
play-and-answer = { $player ->
    [you] Spiel { $cell } und setz dann auf jeden Stein drauf.
   *[named] { $player } spielt { $cell } und setzt dann auf jeden Stein drauf.
}
play-and-answer-or-twin = { $player ->
    [you] Spiel { $cell } und setz dann auf jeden Stein drauf oder nimm das Feld mit gleichem Buchstaben ({ $twins }).
   *[named] { $player } spielt { $cell } und setzt dann auf jeden Stein drauf oder nimmt das Feld mit gleichem Buchstaben ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende bleibt dir nur noch { $second_cell }.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende bleibt dir nur noch { $second_cell }.
    }
   *[named] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende bleibt { $foe } nur noch { $second_cell }.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende bleibt { $foe } nur noch { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende musst du unter diesen oder einen anderen Stern spielen.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende musst du unter diesen oder einen anderen Stern spielen.
    }
   *[named] { $odd ->
        [yes] Die Drohung auf { $cell } liegt in einer ungeraden Reihe, und am Ende muss { $foe } unter diesen oder einen anderen Stern spielen.
       *[no] Die Drohung auf { $cell } liegt in einer geraden Reihe, und am Ende muss { $foe } unter diesen oder einen anderen Stern spielen.
    }
}
filling-makes-four = Füllt sich das Brett, bringt das die geraden Reihen und damit den Vierer auf { $cells }.
other-fours-come-late = { $foe ->
    [you] Jeder Vierer von dir käme zu spät.
   *[named] Jeder Vierer von { $foe } käme zu spät.
}
nobody-can-force-a-win = Keine Seite kann den Sieg erzwingen.
no-room-for-four = { $player ->
    [you] Du hast keinen Platz mehr für einen Vierer.
   *[named] { $player } hat keinen Platz mehr für einen Vierer.
}
shut-out = { $player ->
    [you] { $foe } kann jeden Vierer von dir durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
   *[named] { $foe ->
        [you] Du kannst jeden Vierer von { $player } durch Draufsetzen verhindern, darfst aber nie unter ein Feld mit deinem Zeichen spielen.
       *[named] { $foe } kann jeden Vierer von { $player } durch Draufsetzen verhindern, darf aber nie unter ein Feld mit dem eigenen Zeichen spielen.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] Deine Drohungen ({ $places }) liegen in geraden Reihen. Darum muss { $foe } nie aus Zugzwang darunter spielen.
       *[yellow] Deine Drohungen ({ $places }) liegen in ungeraden Reihen einer Spalte. Darum muss { $foe } nie aus Zugzwang darunter spielen.
    }
   *[named] { $side ->
        [red] { $foe ->
            [you] Die Drohungen von { $player } ({ $places }) liegen in geraden Reihen. Darum musst du nie aus Zugzwang darunter spielen.
           *[named] Die Drohungen von { $player } ({ $places }) liegen in geraden Reihen. Darum muss { $foe } nie aus Zugzwang darunter spielen.
        }
       *[yellow] { $foe ->
            [you] Die Drohungen von { $player } ({ $places }) liegen in ungeraden Reihen einer Spalte. Darum musst du nie aus Zugzwang darunter spielen.
           *[named] Die Drohungen von { $player } ({ $places }) liegen in ungeraden Reihen einer Spalte. Darum muss { $foe } nie aus Zugzwang darunter spielen.
        }
    }
}
threats-can-be-met = { $player ->
    [you] Du drohst auf { $places }, aber es gibt eine Verteidigung.
   *[named] { $player } droht auf { $places }, aber es gibt eine Verteidigung.
}
numbered-disc = Stein { $number }: { $side } auf { $cell }.
side-gets = { $player ->
    [you] Du bekommst { $cells }.
   *[named] { $player } bekommt { $cells }.
}
a-four-on = Auf { $cells } ist ein Vierer markiert.
watch-it = Ansehen
win-is-far-off = Dieser Sieg liegt weit in der Ferne. Du kannst dir einen möglichen Weg dorthin ansehen.
watch-from-here = So könnte es weitergehen.
step-plays = { $player ->
    [you] Du spielst { $cell }.
   *[named] { $player } spielt { $cell }.
}
step-threatens = { $player ->
    [you] Du spielst { $cell } und drohst auf { $places }.
   *[named] { $player } spielt { $cell } und droht auf { $places }.
}
step-sets-the-plan = { $player ->
    [you] Du spielst { $cell }. Jetzt siehst du an den Zeichen, wer welches Feld bekommt.
   *[named] { $player } spielt { $cell }. Jetzt siehst du an den Zeichen, wer welches Feld bekommt.
}
step-answers = { $player ->
    [you] Du antwortest mit { $cell }.
   *[named] { $player } antwortet mit { $cell }.
}
step-makes-four = { $player ->
    [you] Du bildest auf { $cell } einen Vierer.
   *[named] { $player } bildet auf { $cell } einen Vierer.
}
step-blocks = { $player ->
    [you] Du blockst { $cell }.
   *[named] { $player } blockt { $cell }.
}
step-defends = { $player ->
    [you] Du spielst { $cell }. Kein Zug hält länger stand.
   *[named] { $player } spielt { $cell }. Kein Zug hält länger stand.
}
step-waits = { $player ->
    [you] Sagen wir, du spielst { $cell }.
   *[named] Sagen wir, { $player } spielt { $cell }.
}
step-runs-out = { $player ->
    [you] Du spielst { $cell }. Länger lässt es sich nicht aufschieben.
   *[named] { $player } spielt { $cell }. Länger lässt es sich nicht aufschieben.
}
