### Captions and screen reader descriptions for the board diagrams in the guide.

diagram-side-cells = { $side } has: { $cells }.
diagram-win = Red wins on the diagonal from the bottom left corner.
diagram-centre = How many lines pass through each cell: 3 in a corner, 13 in the middle.
diagram-double-threat = Red threatens both marked cells. Yellow can only block one.
diagram-under-threat = Yellow is waiting for the marked cells. It’s Red’s move: stay out of columns 2 and 6.
diagram-odd-threat = Red has to play column 2. Red gets row 1, Yellow gets row 2, and Red wins on row 3, just under Yellow’s threat.
diagram-even-threat = Red has to play column 2. Red’s threat on row 2 is no use: Yellow takes that cell, then wins on row 4.
diagram-empty = An empty board.
