diagram-side-cells = { $side } occupe : { $cells }.
diagram-win = Rouge gagne sur la diagonale qui part du coin en bas à gauche.
diagram-centre = Le nombre de lignes qui passent par chaque case : 3 dans un coin, 13 au milieu.
diagram-double-threat = Rouge menace les deux cases marquées. Jaune ne peut en bloquer qu’une.
diagram-under-threat = Jaune attend les cases marquées. C’est à Rouge, qui doit éviter les colonnes 2 et 6.
diagram-odd-threat = À Rouge de jouer, en colonne 2. Rouge prend la rangée 1, Jaune la 2, et Rouge gagne sur la 3, juste sous la menace de Jaune.
diagram-even-threat = À Rouge de jouer, en colonne 2. Sa menace sur la rangée 2 ne vaut rien : Jaune prend cette case, puis gagne sur la rangée 4.
diagram-empty = Une grille vide.
