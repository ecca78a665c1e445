### Two people at one screen. $name is a player’s name, or else their colour.

two-players-intro = Share this screen and take turns. Add names, keep score, and give a younger player a hand.
two-players-start = Play on this screen
two-players-heading = Together
remote-friend-heading = Far apart
named-turn = { $name }’s turn.
named-wins = { $name } wins!
named-played = { $name } played column { $column }.
named-starts = { $name } goes first.
# A score for screen readers. $to is the second player’s name.
two-player-score = { $name } { $won } · { $to } { $lost } · Draws { $drawn }
players = Players
player-name = { $side ->
    [red] Red’s name (optional)
   *[yellow] Yellow’s name (optional)
}
threat-warnings = Warn about threats
threat-warnings-off = Nobody
reset-score = Reset the score
warning-block = Careful! { $name } can make four in column { $column }.
warning-two-threats = Careful! { $name } has two ways to make four.
warning-under = Careful! If you play in column { $column }, { $name } wins on top.
warning-under-several = Careful! In columns { $columns }, { $name } would win on top of your disc.
