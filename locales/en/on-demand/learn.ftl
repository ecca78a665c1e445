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
course-is-done-detail = You beat Perfect! Keep playing: where you go wrong in a game, that position comes back here as practice.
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
# The two headlines for a move that is accepted but not praised. Keep them to about 22 letters.
exercise-holds-out = Still losing, but tough
exercise-still-wins = That still wins.
exercise-failed = Not this time
back = Back
next = Next
skip = Skip
hint-play-cell = Play column { $column }, where the tick is.
lesson-is-done = { $count ->
    [one] Lesson complete. You did its exercise.
   *[other] Lesson complete. You did all { $count } exercises.
}
lesson-partly-done = Exercises done: { $solved } of { $count }. The rest will wait for you.
next-lesson = Next: { $name }
related-puzzles = Puzzles on this
resume-exercises = Do the rest
repeat-lesson = Do it again

## Feedback at the end of an exercise.
done-drill = That’s the end of this opening.
done-drill-with-mistake = This position will come back later, under Practice.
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
card-from-drill = You slipped here in training.

## The opening trainer: drilling and exploring the first moves of a game.
openings-heading = Openings
openings-detail = Drill the first five moves of a side, or explore where each move leads.
drill-as = Drill as { $side }
drill-heading = Opening drill, as { $side }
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

## Model games: annotated games in which the player guesses one side’s moves.
model-games-heading = Model games
model-games-detail = Guess the winner’s moves, from the first disc to the last.
model-game-start = Guess the moves
model-game-finished = Done
model-game-intro = { $side ->
    [red] Guess each of Red’s moves. Any good move counts.
   *[yellow] Guess each of Yellow’s moves. Any good move counts.
}
model-game-differs = The game went column { $column }.
model-game-prompt = Now guess move { $number }.
model-game-done = That’s the game! Good moves at the first try: { $solved } of { $count }.

## "Beat Perfect": a game against the opponent called Perfect, in which the coach stops at each slip.
## $depth and $moves are the most moves that the player has made with no slip and no hint.
perfect-heading = Beat Perfect
perfect-about = The final challenge: win from the empty board, with no slip and no hint.
perfect-play = Take on Perfect
perfect-subtitle = Beat Perfect · move { $number } · best { $depth }
perfect-intro = You go first, so you can win. If you slip, the coach stops you and says why. How deep can you get?
perfect-keep-going = You’re still winning, with no help so far. Keep it up.
perfect-helped-run = Play on to see the win through. This run had help, so start again when you want to set a new best.
perfect-depth = { $moves ->
    [one] Your best: { $moves } move with no slip. A win takes at most { $limit }.
   *[other] Your best: { $moves } moves with no slip. A win takes at most { $limit }.
}
perfect-won-alone = You beat Perfect, with no help at all! That’s the course’s final achievement.
perfect-won-with-help = You beat Perfect, with some help. Now try it on your own.
perfect-achieved = You beat Perfect with no help. Nothing in this game is harder.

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
