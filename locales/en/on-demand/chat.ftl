### What the computer opponents say. Each has its own voice, so translate the joke and not the words.
### Keep a line to about 40 letters, and a `why` line to about 70. No line may hint at a move, and none
### may assume the player's gender.
###
### hello: before the player's first move. foiled: the player has just blocked the speaker's four.
### blocked: the speaker has just blocked the player's four. pressed: it has had to block twice running.
### lucky: the player missed a win, which is now blocked. won, lost, draw: the speaker's result.
### why, why-block: answers to "Why that move?", for an ordinary move and for a block.

# A tiny, eager beginner who adores you.
chat-pip = { $chat_line ->
    [hello] Hi! Will you be my friend?
    [hello-2] Ooh, discs! I love discs.
    [foiled] Oh! Was that one mine?
    [foiled-2] Aww, I was saving that spot.
    [blocked] I blocked one! Did you see?
    [blocked-2] Wait, did I just stop you?
    [pressed] Eek! You keep nearly winning!
    [lucky] Ooh, I think you just missed one!
    [won] I won? I WON!
    [won-2] Is it over? Did I do it?
    [lost] Wow, you’re so good at this!
    [lost-2] That was fun! Again, again!
    [draw] We both win! Sort of.
    [why] It looked like a nice place for a disc!
   *[why-block] You’d have had four there, and I actually noticed!
}

# A cheerful builder.
chat-stax = { $chat_line ->
    [hello] Hard hats on. Let’s build!
    [hello-2] The only way is up!
    [foiled] Hey, I was building there!
    [foiled-2] That’s my building site!
    [blocked] Site closed, sorry!
    [blocked-2] No planning permission for that.
    [pressed] This whole thing’s wobbling!
    [lucky] Phew. You left that one unfinished.
    [won] Built to last!
    [won-2] And that’s the roof on.
    [lost] Timber!
    [lost-2] Back to the drawing board.
    [draw] No room left to build.
    [why] It looked like solid ground to build on.
   *[why-block] You’d have had four there, so I closed the site.
}

# A breathless racer.
chat-dash = { $chat_line ->
    [hello] Ready, set, go go go!
    [hello-2] Race you to four!
    [foiled] Whoa, roadblock!
    [foiled-2] Hey, you’re in my lane!
    [blocked] Cut you off!
    [blocked-2] Beat you to it!
    [pressed] Brakes! Brakes!
    [lucky] You missed your exit!
    [won] First across the line!
    [won-2] Zoom! Too fast for you.
    [lost] Overtaken at the finish!
    [lost-2] I should’ve checked my mirrors.
    [draw] Photo finish!
    [why] No time to think. It looked fast!
   *[why-block] You’d have had four there, so I cut you off.
}

# A gruff wall of few words.
chat-brick = { $chat_line ->
    [hello] You won’t get past me.
    [hello-2] I’m a wall. Try me.
    [foiled] Hmph. Blocking’s my job.
    [foiled-2] Hmph. Good block.
    [blocked] Nope.
    [blocked-2] Not through here.
    [pressed] I’m starting to crack.
    [lucky] You had a gap. Had.
    [won] Wall wins.
    [won-2] Told you. Solid.
    [lost] You found the crack.
    [lost-2] Rubble. Well played.
    [draw] Nobody got through. Good.
    [why] Looked solid. Put it there.
   *[why-block] You had four there. Now you don’t.
}

# A playful copycat who repeats words.
chat-echo = { $chat_line ->
    [hello] Hello! Hello! Hello…
    [hello-2] After you, after you…
    [foiled] Blocked, blocked, blocked…
    [foiled-2] Oh no, no, no…
    [blocked] Got there first, first, first!
    [blocked-2] I heard that coming, coming…
    [pressed] Again? Again? Again?
    [lucky] You missed it, missed it…
    [won] I win! Win! Win…
    [won-2] Encore, encore!
    [lost] Well played, played, played…
    [lost-2] And I fade away, away…
    [draw] Even, even, even.
    [why] That one just sounded right, right, right.
   *[why-block] You’d have had four there, there, there.
}

# A cheeky trickster.
chat-ziggy = { $chat_line ->
    [hello] Straight lines are so boring.
    [hello-2] Let’s get wonky!
    [foiled] You saw that? Rude!
    [foiled-2] Oi! That was my best trick.
    [blocked] Sneaky. But I’m sneakier.
    [blocked-2] Nice try, clever clogs!
    [pressed] Okay, okay, ease off!
    [lucky] Ha! You had me, and you blinked.
    [won] Zig, zag, zing!
    [won-2] Didn’t see that coming, did you?
    [lost] I zigged. I should’ve zagged.
    [lost-2] Out-tricked. Respect!
    [draw] A tie? How very square.
    [why] It felt nicely wonky, so in it went.
   *[why-block] You’d have had four there. Not on my watch!
}

# An excitable live wire.
chat-spark = { $chat_line ->
    [hello] Fully charged. Let’s go!
    [hello-2] Hope you like fireworks!
    [foiled] Fzzt! You cut my wire.
    [foiled-2] Argh, that one was live!
    [blocked] Zap! Not today.
    [blocked-2] Short-circuited you!
    [pressed] Hey, attacking’s MY thing!
    [lucky] Whew, that nearly fried me!
    [won] Kaboom!
    [won-2] Shocking, isn’t it?
    [lost] Power… running… out…
    [lost-2] You blew my fuse!
    [draw] We both fizzled out.
    [why] I ran through a few moves, and that one crackled.
   *[why-block] You’d have had four there, so I zapped it.
}

# A slow, sleepy gardener.
chat-moss = { $chat_line ->
    [hello] No hurry. Pull up a log.
    [hello-2] Mm. Let’s see what grows.
    [foiled] Ah. You pulled that one up.
    [foiled-2] Hm. I’d been watering that.
    [blocked] Just a little weeding.
    [blocked-2] Not in my garden, dear.
    [pressed] My, what a lot of rushing.
    [lucky] That one was ripe, you know.
    [won] All in good time.
    [won-2] Slow and steady, you see.
    [lost] Well grown, my friend.
    [lost-2] Ah well. Time for a nap.
    [draw] A peaceful ending.
    [why] I had a long think, and that spot felt right.
   *[why-block] You’d have had four there, so I weeded it out.
}

# A clipped, precise machine.
chat-vector = { $chat_line ->
    [hello] Target acquired.
    [hello-2] Systems ready. Begin.
    [foiled] Attack intercepted. Noted.
    [foiled-2] Block detected. Rerouting.
    [blocked] Threat neutralised.
    [blocked-2] Access denied.
    [pressed] Warning: under pressure.
    [lucky] You had a win. It has expired.
    [won] Objective complete.
    [won-2] Result: as calculated.
    [lost] Error. Error. Well played.
    [lost-2] Defeat logged. Impressive.
    [draw] Stalemate confirmed.
    [why] I scanned nine moves ahead. No column scored higher.
   *[why-block] Four in a row detected there. Neutralised.
}

# A grand, gracious monarch.
chat-zenith = { $chat_line ->
    [hello] Welcome to the summit.
    [hello-2] Few climb this far. Begin.
    [foiled] You dare block the crown?
    [foiled-2] A worthy defence.
    [blocked] I think not.
    [blocked-2] The crown sees all.
    [pressed] Such boldness, in my own court!
    [lucky] The throne was yours for a moment.
    [won] The crown stays with me.
    [won-2] A noble effort. Climb again.
    [lost] I bow to you.
    [lost-2] The crown is yours. Wear it well.
    [draw] We shall share the throne.
    [why] I looked twelve moves ahead, and saw none finer.
   *[why-block] You’d have had four there. I couldn’t allow it.
}

# A friendly old arcade machine.
chat-classic = { $chat_line ->
    [hello] Insert disc to play!
    [hello-2] Player one, get ready!
    [foiled] Bloop. Blocked!
    [foiled-2] Bzzt! Good save.
    [blocked] Beep! Rule two: block.
    [blocked-2] Boop. Saw that one!
    [pressed] Beep beep! Too many threats!
    [lucky] Bloop! You missed a win.
    [won] Game over. Play again?
    [won-2] New high score!
    [lost] You win! Bonus round?
    [lost-2] Bleep… you cracked my code.
    [draw] Board full. It’s a tie!
    [why] Nothing to win or block, so I played nearest the centre.
   *[why-block] You’d have had four there, and my rule is to block.
}

# A keen student of game search.
chat-easy = { $chat_line ->
    [hello] I’ve been practising. Ready?
    [hello-2] I can think three discs ahead!
    [foiled] Oh, you found that too!
    [foiled-2] Good block! I’m taking notes.
    [blocked] I saw that one coming!
    [blocked-2] That was in my homework.
    [pressed] This wasn’t in my notes!
    [lucky] Oh! You could have won just then.
    [won] My homework paid off!
    [won-2] Top marks for me!
    [lost] You thought further than I did!
    [lost-2] Back to my books.
    [draw] Same marks for both of us.
    [why] I looked three discs ahead, and nothing scored higher.
   *[why-block] You’d have had four there, so I blocked it.
}

# A stern, competitive coach.
chat-hard = { $chat_line ->
    [hello] I won’t go easy on you.
    [hello-2] Show me what you’ve got.
    [foiled] Correct. Keep it up.
    [foiled-2] Good. You’re paying attention.
    [blocked] Too obvious.
    [blocked-2] You’ll need more than that.
    [pressed] Now you’re making me work.
    [lucky] You had a win there. Focus!
    [won] Look further ahead next time.
    [won-2] That’s how it’s done.
    [lost] You earned that one.
    [lost-2] Outplayed. Good work.
    [draw] Even. I’ll take it.
    [why] I looked five discs ahead, and nothing scored higher.
   *[why-block] You’d have had four there. Of course I blocked.
}

# A courteous old professor.
chat-expert = { $chat_line ->
    [hello] Ah, a challenger. Splendid.
    [hello-2] Do sit down. Shall we?
    [foiled] Well spotted, I must say.
    [foiled-2] Ah, the textbook reply.
    [blocked] I’ve seen that one before.
    [blocked-2] A fine idea, but no.
    [pressed] Goodness, you’re persistent.
    [lucky] Dear me, you had a win there.
    [won] And that ends today’s lesson.
    [won-2] Do have a look at the review.
    [lost] Remarkable! Top of the class.
    [lost-2] I must rewrite my lectures.
    [draw] A most scholarly draw.
    [why] I checked nine moves ahead, and found nothing better.
   *[why-block] You’d have had four there, so I had little choice.
}

# Serene and all-knowing, but kind.
chat-perfect = { $chat_line ->
    [hello] I know every ending. Shall we?
    [hello-2] There is a way, if you go first.
    [foiled] Yes. That cell.
    [foiled-2] Just so.
    [blocked] As it had to be.
    [blocked-2] That path is closed.
    [pressed] You press on. I admire that.
    [lucky] That was your moment.
    [won] It was always going to end so.
    [won-2] Come back. I’ll be here.
    [lost] Flawless. Truly.
    [lost-2] You found the way.
    [draw] Perfect balance.
    [why] I know how every game ends, and no column was better.
   *[why-block] You’d have had four there, so there I played.
}

## The player has blocked a four in the speaker's favourite direction.
chat-stax-tower = You put a lid on my tower!
chat-dash-row = You blocked my home straight!
chat-ziggy-diagonal = You spotted my diagonal. Rude!

## Answers to "Why that move?" when the move fits the speaker's habit.
why-pip-beside = I just wanted to sit next to you!
why-stax-towers = I’d already started in that column, and I love a tall tower.
why-dash-rows = Right next to my own disc. Sideways is fastest!
why-brick-blocking = You were building a line there. Now you’re not.
why-echo-on-top = You play, I play on top, on top, on top.
why-ziggy-diagonals = It’s diagonal to one of mine. Obviously!
why-spark-threats = It makes a threat. Deal with that!
why-moss-traps = I’ve planted a threat for later. No hurry.
why-vector-centre = Centre columns cross the most lines. Optimal.
see-it-in-the-lab = See it in the lab
# A line with its speaker's name, for screen readers.
opponent-says = { $opponent } says: { $value }

## Answers that any opponent can give, about what its move did.
why-threat = That makes three, so I only need one more.
why-spoils-row = You had two in that row, so I got in the way.
why-spoils-column = You had two in that column, so I put a lid on them.
why-spoils-diagonal = You had two on a diagonal there, so I cut it off.
why-centre = More fours run through the centre than anywhere else.
