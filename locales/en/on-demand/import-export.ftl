### Importing and exporting the player's games as files.

imported = { $count ->
    [one] Imported { $count } game.
   *[other] Imported { $count } games.
}
imported-and-skipped = { $count ->
    [one] Imported { $count } game, and skipped { $skipped } that you already had.
   *[other] Imported { $count } games, and skipped { $skipped } that you already had.
}
imported-progress = Your progress in puzzles and lessons came too.
importing = Importing…
import-cancelled = The import was cancelled, and nothing was changed.
import-open-failed = Nothing was imported from { $file }, because it could not be opened.
import-too-large = Nothing was imported from { $file }, because it is over the limit of { $limit } MB.
import-empty = Nothing was imported from { $file }, because it is empty.
import-csv-unsupported = Nothing was imported from { $file }, because it is a CSV file, and only the JSON export can be imported.
import-wrong-format = Nothing was imported from { $file }, because it is not a Fourfall history.
import-truncated = Nothing was imported from { $file }, because it is cut short.
import-invalid-json = Nothing was imported from { $file }, because it is not valid JSON (at line { $line }).
import-newer-version = Nothing was imported from { $file }, because it is in format { $number }, which needs a newer version of Fourfall.
import-bad-game = Nothing was imported from { $file }, because game { $number } is not valid ({ $cause }).
import-bad-progress = Nothing was imported from { $file }, because item { $number } of its progress is not valid.
import-bad-puzzle = Nothing was imported from { $file }, because puzzle { $number } is not valid.
import-storage-error = { $full ->
    [yes] Nothing was imported from { $file }, because this browser’s storage is full.
   *[no] Nothing was imported from { $file }, because this browser’s storage is not available.
}

## Why a game in the file is not valid. `import-bad-game` inserts one of these as $cause. $field is
## the name of a field, as written in the file.
record-wrong-type = a field holds the wrong kind of value
record-missing-field = missing field “{ $field }”
record-bad-id = a game’s id must be a UUID
record-bad-seat = it names an opponent that this version does not have
record-bad-time = a time must be from 1970 or later and look like { $value }
record-unfinished = the game is unfinished
record-bad-ending = it names an ending that this version does not have
record-conflicting-ending = it ended on the board, and names another ending too
record-bad-result = its result does not fit its ending
record-name-too-long = the friend’s name has more than { $limit } characters
record-bad-venue = where it was played does not fit its players

## Export errors, notes, headings and buttons.
file-not-saved = The browser would not save the file.
app-cannot-save-files = This app’s built-in browser can’t save files. Copy your games as text and paste them into a file or a note.
link-instead-of-export = To move them to your usual browser, you can also use “Link a device”.
copy-export = Copy as text
import-export-heading = Keep and move your games
app-has-own-storage = This installed app has storage of its own, so games that you played in Safari are not here until you bring them over.
app-would-have-own-storage = If you install Fourfall as an app on this device, it will have storage of its own. Your games will not be in it until you bring them over.
export-json = Export JSON
export-csv = Export CSV
import = Import
