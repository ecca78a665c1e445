### Captions and screen reader descriptions for the board diagrams in the guide.

diagram-side-cells = { $side } has { $cells }.
diagram-win = Red wins on the diagonal from a1 to d4.
diagram-centre = How many lines pass through each cell: 3 in a corner, 13 in the middle.
diagram-double-threat = Red threatens b1 and f1. Yellow can block only one.
diagram-under-threat = Yellow is waiting for b2 and f2. Red, to move, must stay out of columns 2 and 6.
diagram-odd-threat = Red to move. Red gets b1, Yellow b2, and Red wins on b3, just under Yellow’s threat.
diagram-even-threat = Red to move. Red’s threat on b2 is worth nothing: Yellow takes that cell, and then wins on b4.
diagram-empty = An empty board.
