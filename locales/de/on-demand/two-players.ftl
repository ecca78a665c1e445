two-players-intro = Spielt abwechselnd an diesem Gerät. Mit Namen, Spielstand und etwas Hilfe für Jüngere.
two-players-start = An diesem Gerät spielen
two-players-heading = Zusammen
remote-friend-heading = Aus der Ferne
named-turn = { $name } ist dran.
named-wins = { $name } gewinnt!
named-played = { $name } hat Spalte { $column } gespielt.
named-starts = { $name } beginnt.
two-player-score = { $name } { $won } · { $to } { $lost } · Remis { $drawn }
players = Wer spielt
player-name = { $side ->
    [red] Name für Rot (freiwillig)
   *[yellow] Name für Gelb (freiwillig)
}
threat-warnings = Vor Drohungen warnen
threat-warnings-off = Niemanden
reset-score = Spielstand zurücksetzen
warning-block = Vorsicht! { $name } kann in Spalte { $column } einen Vierer bilden.
warning-two-threats = Vorsicht! { $name } hat zwei Wege zum Vierer.
warning-under = Vorsicht! Spielst du Spalte { $column }, gewinnt { $name } darüber.
warning-under-several = Vorsicht! In den Spalten { $columns } gewinnt { $name } über deinem Stein.
