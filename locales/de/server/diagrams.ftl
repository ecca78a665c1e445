diagram-side-cells = { $side } hat { $cells }.
diagram-win = Rot gewinnt auf der Diagonale von a1 bis d4.
diagram-centre = So viele Linien laufen durch jedes Feld: 3 in einer Ecke, 13 in der Mitte.
diagram-double-threat = Rot droht auf b1 und f1. Gelb kann nur eins davon blocken.
diagram-under-threat = Gelb wartet auf b2 und f2. Rot ist am Zug und muss die Spalten 2 und 6 meiden.
diagram-odd-threat = Rot ist am Zug. Rot bekommt b1, Gelb b2, und Rot gewinnt auf b3, direkt unter der gelben Drohung.
diagram-even-threat = Rot ist am Zug. Die rote Drohung auf b2 ist nichts wert: Gelb besetzt das Feld und gewinnt dann auf b4.
diagram-empty = Ein leeres Brett.
