### The settings, and the list of keyboard shortcuts.

games-rejected = { $count ->
    [one] The server didn’t accept { $count } game. Nothing is lost: open a game under History to see why.
   *[other] The server didn’t accept { $count } games. Nothing is lost: open a game under History to see why.
}
old-copy-remains = Anything sent earlier stays on the server, and your code can still get it. You can delete it below.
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
show-outcomes = Show each column’s outcome as you play (game isn’t rated)
shortcut-digit = Drop a disc in that column
shortcut-arrows = Choose a column, or step through a replay or analysis
shortcut-enter = Drop the disc there
shortcut-home-end = Go to the first or last move
shortcut-new = New game, or the next puzzle
shortcut-list = Show this list
your-games = Your games
server-stores-nothing = This site keeps nothing on its server. Your games are in this browser only. To move them, export them from History.
server-data-note = The server keeps a copy of your data for your other devices. That’s your finished games (moves, players, times and whether you had help) and the IDs of games you deleted. It also keeps your puzzle, lesson and practice progress, your chosen opponent and the day you last visited. It’s all stored under a random code, with no address. The only names are those of friends you’ve played. A cookie lets this browser find your data if its storage is cleared. A game in progress is only sent if it’s live with a friend. Then the name you gave is sent too.
server-retention-note = { $count ->
    [one] It’s all deleted if none of your devices visits for more than { $count } day.
   *[other] It’s all deleted if none of your devices visits for more than { $count } days.
}
uploads-stopped = Your games are no longer on the server. This device won’t send more unless you say so.
upload-again = Upload again
keep-local-only = Keep them here
browser-only = Keep games in this browser only
link-a-device = Link a device
erase-server-data = Delete my data from the server
erase-question = This deletes the server’s copy for this device and any you’ve linked. You’ll lose your seat in any live game. Your games and progress stay on your devices.
yes-delete-it = Yes, delete it
hide-code = Hide the code
show-code = Show this device’s code
enter-code = Or enter the code from another device
link-device-submit = Link
link-qr-label = QR code to link another device
link-instructions = { $count ->
    [one] Scan this with your other device, or send it the link. It works once, within { $count } minute.
   *[other] Scan this with your other device, or send it the link. It works once, within { $count } minutes.
}
code-instructions = Type this code on your other device, or save it as a backup. Keep it private: anyone who has it can see and delete your games.
get-new-code = Get a new code
new-code-question = Your old code will stop working. Your other devices will be unlinked until you give them the new one, but they’ll keep their games.
yes-new-code = Yes, get a new one
unlink = Unlink this device
unlink-question = This device will keep its games but stop syncing. The server’s copy stays, and you won’t be able to delete it from here. If no other device has the code, delete your data first. To cut off a device you don’t have, get a new code instead.
yes-unlink = Yes, unlink it

## The language menu.
language = Language
language-automatic = Same as this browser
language-note = The translations were written by a language model, and native speakers haven’t checked them. Spotted a mistake? Tell whoever runs this site, or fix it in the “locales” folder of Fourfall’s source.
language-needs-connection = We couldn’t download that language. Check your connection and try again.
language-ends-game = This browser can’t save your game, so changing the language starts a new one.
