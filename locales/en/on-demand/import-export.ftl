### Importing and exporting the player's games as files.

imported = { $count ->
    [one] Imported { $count } game.
   *[other] Imported { $count } games.
}
imported-and-skipped = { $count ->
    [one] Imported { $count } game and skipped { $skipped } you already had.
   *[other] Imported { $count } games and skipped { $skipped } you already had.
}
imported-progress = Your puzzle and lesson progress came too.
importing = Importing…
import-cancelled = Import cancelled. Nothing was changed.
import-open-failed = Nothing was imported: we couldn’t open { $file }. Try again.
import-too-large = Nothing was imported: { $file } is over the { $limit } MB limit.
import-empty = Nothing was imported: { $file } is empty.
import-csv-unsupported = Nothing was imported: { $file } is a CSV file. Use the JSON export instead.
import-wrong-format = Nothing was imported: { $file } isn’t a Fourfall history file.
import-truncated = Nothing was imported: { $file } is incomplete. Export it again.
import-invalid-json = Nothing was imported: { $file } isn’t valid JSON (see line { $line }).
import-newer-version = Nothing was imported: { $file } needs a newer version of Fourfall (it’s in format { $number }).
import-bad-game = Nothing was imported: game { $number } in { $file } isn’t valid ({ $cause }).
import-bad-progress = Nothing was imported: progress item { $number } in { $file } isn’t valid.
import-bad-puzzle = Nothing was imported: puzzle { $number } in { $file } isn’t valid.
import-storage-error = { $full ->
    [yes] Nothing was imported from { $file }. This browser’s storage is full.
   *[no] Nothing was imported from { $file }. This browser’s storage isn’t available.
}

## Why a game in the file is not valid. `import-bad-game` inserts one of these as $cause. $field is
## the name of a field, as written in the file.
record-wrong-type = a field has the wrong type of value
record-missing-field = missing field “{ $field }”
record-bad-id = a game’s ID must be a UUID
record-bad-seat = this version doesn’t have that opponent
record-bad-time = a time must be from 1970 or later and look like { $value }
record-unfinished = the game is unfinished
record-bad-ending = this version doesn’t know that ending
record-conflicting-ending = it ended on the board, but lists another ending
record-bad-result = its result doesn’t match its ending
record-name-too-long = the friend’s name has more than { $limit } characters
record-bad-venue = its players don’t match where it was played

## Export errors, notes, headings and buttons.
file-not-saved = Your browser couldn’t save the file.
app-cannot-save-files = This app’s built-in browser can’t save files. Copy your games as text and paste them into a file or a note.
link-instead-of-export = To move them to your usual browser, you can also use “Link a device”.
copy-export = Copy as text
import-export-heading = Back up or move games
app-has-own-storage = This app has its own storage, so games you played in Safari won’t be here until you bring them over.
app-would-have-own-storage = If you install Fourfall on this device, the app gets its own storage. You’ll need to bring your games over.
export-json = Export JSON
export-csv = Export CSV
import = Import
