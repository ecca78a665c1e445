### Captions and screen reader descriptions for the board diagrams in the guide.

diagram-side-cells = { $side } has: { $cells }.
diagram-win = Red wins on the diagonal from the bottom left corner.
diagram-centre = How many lines pass through each cell: 3 in a corner, 13 in the middle.
diagram-double-threat = Red threatens both marked cells. Yellow can block only one.
diagram-under-threat = Yellow is waiting for the marked cells. Red, to move, must stay out of columns 2 and 6.
diagram-odd-threat = Red to move, in column 2. Red gets row 1, Yellow row 2, and Red wins on row 3, just under Yellow’s threat.
diagram-even-threat = Red to move, in column 2. Red’s threat on row 2 is worth nothing: Yellow takes that cell, and then wins on row 4.
diagram-empty = An empty board.
