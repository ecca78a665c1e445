diagram-side-cells = { $side } hat: { $cells }.
diagram-win = Rot gewinnt auf der Diagonale aus der Ecke unten links.
diagram-centre = So viele Linien laufen durch jedes Feld: 3 in einer Ecke, 13 in der Mitte.
diagram-double-threat = Rot droht auf beiden markierten Feldern. Gelb kann nur eins davon blocken.
diagram-under-threat = Gelb wartet auf die markierten Felder. Rot ist am Zug und muss die Spalten 2 und 6 meiden.
diagram-odd-threat = Rot muss Spalte 2 spielen. Rot bekommt Reihe 1, Gelb Reihe 2, und Rot gewinnt in Reihe 3, direkt unter der gelben Drohung.
diagram-even-threat = Rot muss Spalte 2 spielen. Die rote Drohung in Reihe 2 nützt nichts: Gelb besetzt das Feld und gewinnt dann in Reihe 4.
diagram-empty = Ein leeres Brett.
