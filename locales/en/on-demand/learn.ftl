### The Learn page: lessons, practice, openings and insights. The lessons' own text is in the
### `course` folder.

lesson-record-damaged = Your progress in the lessons could not be read. The damaged copy has been set aside, not deleted.
no-such-lesson = There is no lesson at that link. Here is the whole course.

## The overview that the page shows first.
your-next-step = Your next step
start-the-lesson = Start the lesson
go-on-with-the-lesson = Go on with the lesson
course-heading = The course
course-is-done = You have finished the course
course-is-done-detail = Keep playing. Where you go wrong in a game, that position comes back here as practice.
go-and-play = Play a game
exercises-done = Exercises done: { $solved } of { $count }.
back-to-the-course = Back to the course
read-the-guide = Rules and more, in the guide
take-the-lesson = Take the lesson

## Inside a lesson. $name is the name of a lesson or of an opponent.
step-of-lesson = { $name } · { $number }/{ $count }
take-a-look = Take a look
you-to-move = { $side ->
    [red] Your move, as Red
   *[yellow] Your move, as Yellow
}
try-once-more = { $side ->
    [red] Try again, as Red
   *[yellow] Try again, as Yellow
}
foe-to-move = { $name } is thinking…
checking = Let’s see…
well-done = Well done!
not-this-time = Not this time
go-back = Back
go-on = Next
skip-it = Skip
hint-is-cell = Play { $cell }, where the tick is.
ringed-threat = { $side }’s threat on { $cell } is marked.
lesson-is-done = { $count ->
    [one] Lesson complete. You did its exercise.
   *[other] Lesson complete. You did all { $count } exercises.
}
lesson-is-part-done = Exercises done: { $solved } of { $count }. The rest will wait for you.
next-lesson = Next: { $name }
puzzles-on-this = Puzzles on this
do-the-rest = Do the rest
do-it-again = Do it again

## Feedback on a wrong move. $cell is where the disc was played, except in `slip-is-answered`, where
## it is the opponent's reply.
slip-misses-four = A disc on { $cell } does not make four, and there is one that does.
slip-loses = A disc on { $cell } loses.
slip-is-slow = After { $cell } you could still win, but there is a quicker way.
slip-is-no-win = A disc on { $cell } lets your chance go.
slip-loses-later = A disc on { $cell } loses in the end.
slip-only-draws = A disc on { $cell } lets the win go: it is then only a draw.
slip-is-answered = { $side } would answer on { $cell }.

## Feedback at the end of an exercise.
done-stopped = That stops it.
done-kept = That move gives nothing away.
done-better = That is better than what you played in the game.
done-drill = You kept all that you had, to the end of this opening.
done-drill-after-a-slip = That is the move. This position will come back later, under Practice.
you-beat-it = You beat { $name }!
game-was-drawn = The board is full, so it is a draw. Try again: no two games need be the same.
game-was-lost = That game is lost. Try again, and ask for a hint when you are unsure.

## Practice: retrying positions where the player made a mistake. $written is a date.
practice-heading = Practice
practise = Practise
practise-now = Practise now
practice-sitting = { $count ->
    [one] One position in which you went wrong is ready for another try.
   *[other] { $count } positions in which you went wrong are ready for another try.
}
practice-is-due = { $count ->
    [one] One position from your games and drills is due.
   *[other] { $count } positions from your games and drills are due.
}
practice-comes-back = Nothing is due now. The next position comes back on { $written }.
practice-has-nothing = Nothing is due. Where you go wrong in a game or a drill, that position comes here, and comes back until you have it.
card-of-a-game = This is from your game against { $opponent }, on { $written }.
card-of-a-friends-game = This is from your game against a friend, on { $written }.
card-find-better = You went wrong here. Find a better move.
card-of-an-opening = You slipped here in a drill. Find a move that gives nothing away.

## The opening trainer: drilling and exploring the first moves of a game.
openings-heading = Openings
openings-about = Drill the first five moves of a side, or explore where each move leads.
drill-as = Drill as { $side }
drill-heading = Opening drill, as { $side }
drill-keep-the-win = You can win from here. Find a move that keeps the win.
drill-keep-the-draw = With best play this is a draw. Find a move that holds it.
drill-wait-for-a-slip = Perfect play would beat you here, whatever you do. Play on, and be ready for a slip.
new-line = Start again
explore = Explore
opening-is-won = { $side } can win
opening-is-drawn = A draw
opening-to-move = With best play. { $side } to move.
book-ends = The opening ends here.
moves-so-far = The moves so far
next-moves = The next move
from-the-start = Start
back-to-move = Back to move { $number }, in column { $column }
own-results = You as { $side }: { $won } won, { $drawn } drawn, { $lost } lost.

## Insights: the mistakes that recur in the player's lost games. $limit is the number of losses
## examined or, in `insights-need-more`, the number needed.
insights-heading = What costs you games
insights-need-more = { $count ->
    [0] You have no losses to learn from yet. It takes { $limit } to see a pattern.
    [one] You have lost only one game. It takes { $limit } to see a pattern.
   *[other] You have lost only { $count } games. It takes { $limit } to see a pattern.
}
insights-under-way = Your games are being reviewed. Still to do: { $count }.
insights-find-no-habit = The reviews of your last { $limit } losses do not blame any kind of mistake twice.
insights-have-no-trend = You have too few losses to tell whether that is improving.
cost-missed-four = You missed a four of your own in { $count } of your last { $limit } losses.
cost-missed-win = You missed a win in { $count } of your last { $limit } losses.
cost-missed-block = You missed a block, across or up, in { $count } of your last { $limit } losses.
cost-missed-diagonal = You missed a diagonal in { $count } of your last { $limit } losses.
cost-played-under = You played under a threat in { $count } of your last { $limit } losses.
cost-open-three = You allowed an open three in { $count } of your last { $limit } losses.
cost-double-threat = You allowed a double threat in { $count } of your last { $limit } losses.
cost-stacked-threats = You allowed stacked threats in { $count } of your last { $limit } losses.
cost-forcing-run = You allowed a run of threats in { $count } of your last { $limit } losses.
cost-zugzwang = You were outplayed on odd and even rows in { $count } of your last { $limit } losses.
trend-better = That is improving: in the { $limit } before those, it was { $number }.
trend-same = It was the same in the { $limit } before those.
trend-worse = That is more than in the { $limit } before those, when it was { $number }.
see-those-games = See those games
loss-to = Against { $opponent }, { $written }
loss-to-a-friend = Against a friend, { $written }
