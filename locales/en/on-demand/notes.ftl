### Short texts for the settings, the history and live games.

opponent-chat = Let opponents chat
server-data-summary = The server keeps a copy of your games and progress, so your other devices can have them too.
server-data-details = What’s stored, exactly?
no-matching-games = No games match these filters.
show-all-games = Show all games
is-this-your-game = Is this your game?
reclaim-seat = Your seat belongs to the browser that you joined from. Go back to that one, or link the two: there, open Settings, then “Link a device”, and enter its code here.
invite-another = Invite someone else
