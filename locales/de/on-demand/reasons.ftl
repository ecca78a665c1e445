reason-missed-win = { $player ->
    [you] Du hast den Sieg in Spalte { $column } verpasst.
   *[named] { $player } hat den Sieg in Spalte { $column } verpasst.
}
reason-left-win-open = { $other_player ->
    [you] Das lässt Spalte { $column } frei. Dort kannst du sofort gewinnen.
   *[named] Das lässt Spalte { $column } frei. Dort kann { $other_player } sofort gewinnen.
}
reason-played-under = { $other_player ->
    [you] Das ist direkt unter dem markierten Feld. Dort kannst du jetzt gewinnen.
   *[named] Das ist direkt unter dem markierten Feld. Dort kann { $other_player } jetzt gewinnen.
}
reason-double-threat = { $other_player ->
    [you] Das lässt eine Doppeldrohung zu: Du spielst Spalte { $column } und drohst auf beiden markierten Feldern.
   *[named] Das lässt eine Doppeldrohung zu: { $other_player } spielt Spalte { $column } und droht auf beiden markierten Feldern.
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
