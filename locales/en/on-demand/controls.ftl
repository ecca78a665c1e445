### Buttons and sliders that several pages share.

first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
slider-of-moves = Move
first-step = First step
previous-step = Previous step
next-step = Next step
last-step = Last step
slider-of-steps = Step
cancel = Cancel
copy-link = Copy link
copy-by-hand = To copy by hand
copied = Copied
share = Share
copied-to-share = Copied. Paste it wherever you like.
