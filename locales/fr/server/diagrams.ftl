diagram-side-cells = { $side } occupe { $cells }.
diagram-win = Rouge gagne sur la diagonale de a1 à d4.
diagram-centre = Le nombre de lignes qui passent par chaque case : 3 dans un coin, 13 au milieu.
diagram-double-threat = Rouge menace b1 et f1. Jaune ne peut pas bloquer les deux.
diagram-under-threat = Jaune attend b2 et f2. C’est à Rouge, qui doit éviter les colonnes 2 et 6.
diagram-odd-threat = À Rouge de jouer. Rouge prend b1, Jaune b2, et Rouge gagne en b3, juste sous la menace de Jaune.
diagram-even-threat = À Rouge de jouer. Sa menace en b2 ne vaut rien : Jaune prend cette case, puis gagne en b4.
diagram-empty = Une grille vide.
