### The Learn page: lessons, practice, openings and insights. The lessons' own text is in the
### `course` folder.

progress-damaged = Your progress could not be read. The damaged copy has been set aside, not deleted.
no-such-lesson = There is no lesson at that link. Here is the whole course.

## The overview that the page shows first.
your-next-step = Your next step
start-the-lesson = Start the lesson
continue-lesson = Go on with the lesson
course-heading = The course
course-is-done = You have finished the course
course-is-done-detail = Keep playing. Where you go wrong in a game, that position comes back here as practice.
course-play-a-game = Play a game
exercises-done = Exercises done: { $solved } of { $count }.
back-to-the-course = Back to the course
read-the-guide = Rules and more, in the guide
take-the-lesson = Take the lesson

## Inside a lesson. $name is the name of a lesson or of an opponent.
lesson-step-counter = { $name } · { $number }/{ $count }
exercise-demo = Take a look
exercise-your-move = { $side ->
    [red] Your move, as Red
   *[yellow] Your move, as Yellow
}
exercise-try-again = { $side ->
    [red] Try again, as Red
   *[yellow] Try again, as Yellow
}
exercise-opponent-thinking = { $name } is thinking…
exercise-checking = Let’s see…
exercise-done = Well done!
exercise-failed = Not this time
back = Back
next = Next
skip = Skip
hint-play-cell = Play { $cell }, where the tick is.
marked-threat = { $side }’s threat on { $cell } is marked.
lesson-is-done = { $count ->
    [one] Lesson complete. You did its exercise.
   *[other] Lesson complete. You did all { $count } exercises.
}
lesson-partly-done = Exercises done: { $solved } of { $count }. The rest will wait for you.
next-lesson = Next: { $name }
related-puzzles = Puzzles on this
resume-exercises = Do the rest
repeat-lesson = Do it again

## Feedback on a wrong move. $cell is where the disc was played, except in `wrong-move-reply`, where
## it is the opponent's reply.
wrong-move-misses-four = A disc on { $cell } does not make four, and there is one that does.
wrong-move-loses = A disc on { $cell } loses.
wrong-move-slower-win = After { $cell } you could still win, but there is a quicker way.
wrong-move-misses-win = A disc on { $cell } lets your chance go.
wrong-move-loses-later = A disc on { $cell } loses in the end.
wrong-move-only-draws = A disc on { $cell } lets the win go: it is then only a draw.
wrong-move-reply = { $side } would answer on { $cell }.

## Feedback at the end of an exercise.
done-threat-stopped = That stops it.
done-safe-move = That move gives nothing away.
done-better-move = That is better than what you played in the game.
done-drill = You kept all that you had, to the end of this opening.
done-drill-with-mistake = That is the move. This position will come back later, under Practice.
exercise-game-won = You beat { $name }!
exercise-game-drawn = The board is full, so it is a draw. Try again: no two games need be the same.
exercise-game-lost = That game is lost. Try again, and ask for a hint when you are unsure.

## Practice: retrying positions where the player made a mistake. $value is a date.
practice-heading = Practice
practise = Practise
practise-now = Practise now
practice-session-size = { $count ->
    [one] One position in which you went wrong is ready for another try.
   *[other] { $count } positions in which you went wrong are ready for another try.
}
practice-due-count = { $count ->
    [one] One position from your games and drills is due.
   *[other] { $count } positions from your games and drills are due.
}
practice-next-due = Nothing is due now. The next position comes back on { $value }.
practice-empty = Nothing is due. Where you go wrong in a game or a drill, that position comes here, and comes back until you have it.
card-from-game = This is from your game against { $opponent }, on { $value }.
card-from-friend-game = This is from your game against a friend, on { $value }.
card-find-better = You went wrong here. Find a better move.
card-from-drill = You slipped here in a drill. Find a move that gives nothing away.

## The opening trainer: drilling and exploring the first moves of a game.
openings-heading = Openings
openings-detail = Drill the first five moves of a side, or explore where each move leads.
drill-as = Drill as { $side }
drill-heading = Opening drill, as { $side }
drill-keep-the-win = You can win from here. Find a move that keeps the win.
drill-keep-the-draw = With best play this is a draw. Find a move that holds it.
drill-lost-position = Perfect play would beat you here, whatever you do. Play on, and be ready for a slip.
drill-restart = Start again
explore = Explore
opening-is-won = { $side } can win
opening-is-drawn = A draw
opening-to-move = With best play. { $side } to move.
opening-book-ends = The opening ends here.
moves-so-far = The moves so far
next-moves = The next move
opening-start = Start
back-to-move = Back to move { $number }, in column { $column }
opening-your-results = You as { $side }: { $won } won, { $drawn } drawn, { $lost } lost.

## Insights: the mistakes that recur in the player's lost games. $limit is the number of losses
## examined or, in `insights-need-more`, the number needed.
insights-heading = What costs you games
insights-need-more = { $count ->
    [0] You have no losses to learn from yet. It takes { $limit } to see a pattern.
    [one] You have lost only one game. It takes { $limit } to see a pattern.
   *[other] You have lost only { $count } games. It takes { $limit } to see a pattern.
}
insights-in-progress = Your games are being reviewed. Still to do: { $count }.
insights-no-pattern = The reviews of your last { $limit } losses do not blame any kind of mistake twice.
insights-no-trend = You have too few losses to tell whether that is improving.
loss-cause-missed-four = You missed a four of your own in { $count } of your last { $limit } losses.
loss-cause-missed-win = You missed a win in { $count } of your last { $limit } losses.
loss-cause-missed-block = You missed a block, across or up, in { $count } of your last { $limit } losses.
loss-cause-missed-diagonal = You missed a diagonal in { $count } of your last { $limit } losses.
loss-cause-played-under = You played under a threat in { $count } of your last { $limit } losses.
loss-cause-open-three = You allowed an open three in { $count } of your last { $limit } losses.
loss-cause-double-threat = You allowed a double threat in { $count } of your last { $limit } losses.
loss-cause-stacked-threats = You allowed stacked threats in { $count } of your last { $limit } losses.
loss-cause-forcing-run = You allowed a run of threats in { $count } of your last { $limit } losses.
loss-cause-zugzwang = You were outplayed on odd and even rows in { $count } of your last { $limit } losses.
trend-better = That is improving: in the { $limit } before those, it was { $number }.
trend-same = It was the same in the { $limit } before those.
trend-worse = That is more than in the { $limit } before those, when it was { $number }.
insights-see-games = See those games
insights-loss = Against { $opponent }, { $value }
insights-loss-to-friend = Against a friend, { $value }
