### The Learn page: lessons, practice, openings and insights. The lessons' own text is in the
### `course` folder.

progress-damaged = We couldn’t read your progress. We’ve kept the damaged copy.
no-such-lesson = There’s no lesson at that link. Here’s the whole course.

## The overview that the page shows first.
your-next-step = Your next step
start-the-lesson = Start the lesson
continue-lesson = Continue the lesson
course-heading = The course
course-is-done = You’ve finished the course
course-is-done-detail = You beat Perfect! Keep playing, and any mistakes you make will show up here for you to practise.
course-play-a-game = Play a game
exercises-done = { $solved } of { $count } exercises done.
back-to-the-course = Back to the course
read-the-guide = Read the rules and guide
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
    [one] Lesson complete. You did the exercise.
   *[other] Lesson complete. You did all { $count } exercises.
}
lesson-partly-done = { $solved } of { $count } exercises done. You can do the rest any time.
next-lesson = Next: { $name }
related-puzzles = Related puzzles
resume-exercises = Do the rest
repeat-lesson = Do it again

## Feedback at the end of an exercise.
done-drill = That’s the end of this opening.
done-drill-with-mistake = You’ll see this position again later, in Practice.
exercise-game-won = You beat { $name }!
exercise-game-drawn = The board’s full, so it’s a draw. Try again: the next game could go your way.
exercise-game-lost = You lost that one. Try again, and take a hint if you get stuck.

## Practice: retrying positions where the player made a mistake. $value is a date.
practice-heading = Practice
practise = Practise
practise-now = Practise now
practice-session-size = { $count ->
    [one] You have one mistake ready for another try.
   *[other] You have { $count } mistakes ready for another try.
}
practice-due-count = { $count ->
    [one] You have one position to practise.
   *[other] You have { $count } positions to practise.
}
practice-next-due = You’re all caught up. Your next practice is on { $value }.
practice-empty = Nothing to practise right now. Mistakes from your games and drills show up here until you get them right.
card-from-game = This is from your game against { $opponent } on { $value }.
card-from-friend-game = This is from your game against a friend on { $value }.
card-from-drill = You missed this in training.

## The opening trainer: drilling and exploring the first moves of a game.
openings-heading = Openings
openings-detail = Practise your first five moves, or explore where each move leads.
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
model-game-differs = The winner chose column { $column }.
model-game-prompt = Now guess move { $number }.
model-game-done = That’s the game! You got { $solved } of { $count } moves on the first try.

## "Beat Perfect": a game against the opponent called Perfect, in which the coach stops at each mistake.
## $depth and $moves are the most moves that the player has made with no mistakes and no hints.
perfect-heading = Beat Perfect
perfect-about = The final challenge: win from the start, with no mistakes or hints.
perfect-play = Take on Perfect
perfect-subtitle = Beat Perfect · move { $number } · best { $depth }
perfect-intro = You go first, so you can win. If you go wrong, the coach stops you and says why. How far can you get?
perfect-keep-going = You’re still winning, with no help so far. Keep it up.
perfect-helped-run = Play on and finish the win. You’ve had help on this run, so start again if you want a new best.
perfect-depth = { $moves ->
    [one] Your best: { $moves } perfect move. A win takes up to { $limit }.
   *[other] Your best: { $moves } perfect moves. A win takes up to { $limit }.
}
perfect-won-alone = You beat Perfect with no help at all! That’s the course’s top achievement.
perfect-won-with-help = You beat Perfect with some help. Now try it on your own.
perfect-achieved = You beat Perfect with no help. It doesn’t get harder than that!

## Insights: the mistakes that recur in the player's lost games. $limit is the number of losses
## examined or, in `insights-need-more`, the number needed.
insights-heading = What costs you games
insights-need-more = { $count ->
    [0] No losses to learn from yet. It takes { $limit } to spot a pattern.
    [one] You’ve only lost one game. It takes { $limit } to spot a pattern.
   *[other] You’ve only lost { $count } games. It takes { $limit } to spot a pattern.
}
insights-in-progress = Reviewing your games… { $count } to go.
insights-no-pattern = No single kind of mistake stands out in your last { $limit } losses.
insights-no-trend = It’s too early to tell if that’s improving.
loss-cause-missed-four = You missed your own four in { $count } of your last { $limit } losses.
loss-cause-missed-win = You missed a win in { $count } of your last { $limit } losses.
loss-cause-missed-block = You didn’t block a row or column in { $count } of your last { $limit } losses.
loss-cause-missed-diagonal = You missed a diagonal in { $count } of your last { $limit } losses.
loss-cause-played-under = You played under a threat in { $count } of your last { $limit } losses.
loss-cause-open-three = You allowed an open three in { $count } of your last { $limit } losses.
loss-cause-double-threat = You allowed a double threat in { $count } of your last { $limit } losses.
loss-cause-stacked-threats = You allowed stacked threats in { $count } of your last { $limit } losses.
loss-cause-forcing-run = You allowed a run of threats in { $count } of your last { $limit } losses.
loss-cause-zugzwang = You were outplayed on odd and even rows in { $count } of your last { $limit } losses.
trend-better = You’re improving: it was { $number } in the { $limit } before that.
trend-same = It was the same in the { $limit } before that.
trend-worse = That’s up from { $number } in the { $limit } before that.
insights-see-games = See those games
insights-loss = Against { $opponent }, { $value }
insights-loss-to-friend = Against a friend, { $value }
