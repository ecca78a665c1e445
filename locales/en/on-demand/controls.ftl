### Buttons and sliders that several pages share.

first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
move-slider = Move
first-step = First step
previous-step = Previous step
next-step = Next step
last-step = Last step
step-slider = Step
cancel = Cancel
copy-link = Copy link
copy-manually = Text to copy
copied = Copied
share = Share
copied-to-share = Copied. Paste it wherever you like.
