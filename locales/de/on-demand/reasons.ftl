reason-missed-win = { $player ->
    [you] Du hast den Sieg auf { $cell } verpasst.
   *[named] { $player } hat den Sieg auf { $cell } verpasst.
}
reason-left-win-open = { $player ->
    [you] Du hast { $cell } frei gelassen. Dort kann { $other_player } sofort gewinnen.
   *[named] { $other_player ->
        [you] { $player } hat { $cell } frei gelassen. Dort kannst du sofort gewinnen.
       *[named] { $player } hat { $cell } frei gelassen. Dort kann { $other_player } sofort gewinnen.
    }
}
reason-played-under = { $player ->
    [you] Du hast unter { $cell } gespielt. Dort kann { $other_player } jetzt gewinnen.
   *[named] { $other_player ->
        [you] { $player } hat unter { $cell } gespielt. Dort kannst du jetzt gewinnen.
       *[named] { $player } hat unter { $cell } gespielt. Dort kann { $other_player } jetzt gewinnen.
    }
}
reason-double-threat = { $player ->
    [you] Du hast eine Doppeldrohung zugelassen: { $other_player } spielt Spalte { $reply } und droht auf { $cell } und { $second_cell }.
   *[named] { $other_player ->
        [you] { $player } hat eine Doppeldrohung zugelassen: Du spielst Spalte { $reply } und drohst auf { $cell } und { $second_cell }.
       *[named] { $player } hat eine Doppeldrohung zugelassen: { $other_player } spielt Spalte { $reply } und droht auf { $cell } und { $second_cell }.
    }
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [one] Du kannst jetzt den Sieg in einem Zug erzwingen.
       *[other] Du kannst jetzt den Sieg in { $moves } Zügen erzwingen.
    }
   *[named] { $moves ->
        [one] { $other_player } kann jetzt den Sieg in einem Zug erzwingen.
       *[other] { $other_player } kann jetzt den Sieg in { $moves } Zügen erzwingen.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [one] Du hättest den Sieg in einem Zug erzwingen können.
       *[other] Du hättest den Sieg in { $moves } Zügen erzwingen können.
    }
   *[named] { $moves ->
        [one] { $player } hätte den Sieg in einem Zug erzwingen können.
       *[other] { $player } hätte den Sieg in { $moves } Zügen erzwingen können.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Am besten für dich war Spalte { $columns }.
       *[other] Am besten für dich waren die Spalten { $columns }.
    }
   *[named] { $columns ->
        [1] Am besten für { $player } war Spalte { $columns }.
       *[other] Am besten für { $player } waren die Spalten { $columns }.
    }
}
best-play-draws = Remis bei bestem Spiel.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] Du hast gewonnen.
        [one] Du gewinnst in einem Zug.
       *[other] Du gewinnst in { $moves } Zügen.
    }
   *[named] { $moves ->
        [0] { $player } hat gewonnen.
        [one] { $player } gewinnt in einem Zug.
       *[other] { $player } gewinnt in { $moves } Zügen.
    }
}
