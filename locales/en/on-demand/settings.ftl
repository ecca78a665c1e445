### The settings, and the list of keyboard shortcuts.

games-rejected = { $count ->
    [one] The server would not take { $count } game. Nothing is lost: open a game under History to see why.
   *[other] The server would not take { $count } games. Nothing is lost: open a game under History to see why.
}
old-copy-remains = What was sent earlier stays on the server, and your code still fetches it, until it is deleted. You can do that below.
key-enter = Enter
keys-home-end = Home End
theme-system = Same as this device
theme-light = Light
theme-dark = Dark
theme = Theme
board-theme = Board
board-theme-blue = Blue
board-theme-wood = Wood
board-theme-forest = Forest
board-theme-neon = Neon
board-theme-contrast = High contrast
sounds = Sounds
single-key-shortcuts = Single-key shortcuts
show-outcomes = Show each column’s outcome while playing (counts as assisted)
shortcut-digit = Drop a disc in that column
shortcut-arrows = Choose a column, or in a replay or analysis, step through the moves
shortcut-enter = Drop the disc there
shortcut-home-end = Go to the first or last move
shortcut-new = New game, or the next puzzle
shortcut-list = Show this list
your-games = Your games
server-stores-nothing = This site keeps nothing on its server. Your games are in this browser only; export them under History to move them.
server-data-note = So that your other devices can show them, the server keeps your finished games (moves, who played, when, and whether you had help), the ids of those you deleted, your progress in puzzles, lessons and practice, your choice of opponent, and the day of your last visit. It files them under a random code, with no address, and no name but those of the friends you have played. A cookie lets this browser find them again if it clears its storage. A game in progress is sent only if it is live with a friend, and then so is the name you gave.
server-retention-note = { $count ->
    [one] It deletes all this if none of your devices has been here for more than { $count } day.
   *[other] It deletes all this if none of your devices has been here for more than { $count } days.
}
uploads-stopped = Your games are no longer on the server. Nothing more is sent from here unless you say so.
upload-again = Upload again
keep-local-only = Keep them here
browser-only = Keep games in this browser only
link-a-device = Link a device
erase-server-data = Delete my data from the server
erase-question = This deletes the server’s copy, for this device and any that you’ve linked. You give up your seat in any live game. Your games and progress stay on your devices.
yes-delete-it = Yes, delete it
hide-code = Hide the code
show-code = Show this device’s code
enter-code = Or enter the code from another device
link-device-submit = Link
link-qr-label = QR code that links another device
link-instructions = { $count ->
    [one] Scan this with your other device, or send it the link. It works once, within { $count } minute.
   *[other] Scan this with your other device, or send it the link. It works once, within { $count } minutes.
}
code-instructions = Type this code on your other device, or save it as a backup. Keep it private: anyone who has it can see and delete your games.
get-new-code = Get a new code
new-code-question = Your old code will stop working, and every other device will be unlinked until you give it the new one. Each keeps the games that it has.
yes-new-code = Yes, get a new one
unlink = Unlink this device
unlink-question = This device keeps its games, and stops sharing them with the others. Their copy stays on the server, and this device can no longer delete it. If no other device has the code, delete your data first. To cut off a device that you do not have, get a new code instead.
yes-unlink = Yes, unlink it

## The language menu.
language = Language
language-automatic = Same as this browser
language-note = The translations were written by a language model, and native speakers have not checked them. To correct one, tell whoever runs this site, or edit its file in the “locales” folder of Fourfall’s source.
language-needs-connection = That language is not kept on this device, and it could not be downloaded. Check your connection and try again.
language-ends-game = This browser cannot save your game, so changing the language starts a new one.
