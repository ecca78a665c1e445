### Syncing games with the server, and between the player's devices.

## The sync status: where the player's games are stored.
sync-local-only = Your games are kept in this browser only.
sync-local-with-old-copy = New games are kept in this browser only. Anything sent earlier stays on the server until you delete it in Settings.
sync-local-with-lost-copy = Your games are in this browser. An earlier copy may still be on the server, but this device can’t reach it.
sync-local-but-linked = Your games here are kept in this browser only. A linked device may still send its own to the server.
sync-code-revoked = Your games are in this browser. It’s no longer linked, because its code was replaced.
sync-erasing = Your games are in this browser. The server’s copy is waiting to be deleted.
sync-no-games-yet = Finished games will be kept in this browser and copied to the server.
sync-linking = Your games are in this browser. The other device’s haven’t arrived yet.
sync-games-pending = Your games are in this browser. Not yet on the server: { $count }.
sync-deletions-pending = Your games are in this browser. Deletions not yet sent to the server: { $count }.
sync-progress-pending = Your games are in this browser. Some puzzle and lesson progress isn’t on the server yet.
sync-progress-rejected = Your games are in this browser, with a copy on the server. There’s no room there for more puzzle and lesson progress, so that stays here.
sync-up-to-date = Your games are in this browser, with a copy on the server.

## A note on the result card of the player's first game. The space fits two short lines.
games-are-copied = Games are copied to the server.
keep-in-browser = Keep in this browser only
games-are-not-copied = New games stay in this browser.

## Notices that the player's saved games or sync settings were lost or damaged, or could be lost.
history-recovered = Welcome back! This browser had cleared your data, so we’re bringing it back from the server.
account-recovered-local-only = This browser had cleared your data. You chose to keep games in this browser only, so none were downloaded. You can change that in Settings.
account-damaged = This device’s sync settings were damaged, so syncing is off and it can’t reach its copy on the server. Your games are still here. You can turn syncing on or link a device in Settings.
account-repaired = This device’s sync settings were damaged. We’ve restored them from the server.
backup-offer = Your browser may clear your games if you stay away for a while. To keep them, export them or install Fourfall as an app.
go-to-export = Export

## Linking devices, by a code or a link, so that they share one history.
link-already-linked = This device already has that code.
link-expired = That link has expired or been used. Show the code again on the other device to get a new link.
link-code-revoked = That code has been replaced, so this device wasn’t linked. Nothing here has changed. Get the new code from the other device.
link-in-progress = Linking…
link-server-unreachable = This device isn’t linked yet: we can’t reach the server. We’ll keep trying.
link-storage-error = { $full ->
    [yes] This device isn’t linked yet: this browser’s storage is full.
   *[no] This device isn’t linked yet: this browser’s storage isn’t available.
}
link-over-limit = The two histories together are over the server’s limit, so it hasn’t merged them. Nothing is lost.
link-done = Linked. Your games will sync through a copy on the server.
code-loading = Getting the code…
code-server-unreachable = There’s no code yet: we can’t reach the server. We’ll keep trying.
code-storage-error = { $full ->
    [yes] We can’t get a code: this browser’s storage is full.
   *[no] We can’t get a code: this browser’s storage isn’t available.
}
code-replaced = You have a new code. The old one no longer works.
code-replaced-without-copy = You have a new code. Enter it on your other devices, or they may upload again with the old one.
code-replacement-pending = We can’t reach the server, so your old code still works. We’ll keep trying.
code-revoked-question = This device isn’t linked, because that code was replaced. Your games are still in this browser. The server’s copy moved to the new code, and you need that code to delete it. Enter it under “Link a device”, or upload your games again as a separate copy.
unlinked = This device is no longer linked. Its games are still here.
code-link-incomplete = That link is incomplete. Copy it again from the other device.
code-malformed = A code has nine groups of four characters, using 0 to 9 and a to f.
code-typo = That code has a typo. Check it against the other device.
code-shares-nothing = Your games are kept in this browser only, so a device using this code won’t get them. Entering another device’s code turns on copying to the server.
code-shares-old-copy = New games are kept in this browser only, but a device using this code gets any already on the server. Entering another device’s code turns on copying to the server.

## Deleting the server's copy of the player's data.
erasure-in-progress = Deleting your data from the server…
erasure-server-unreachable = Your data isn’t deleted yet: we can’t reach the server. We’ll keep trying.
erasure-done = Your data has been deleted from the server. Your games are still in this browser.
erasure-partly-done = This device’s latest copy is gone from the server, but an earlier one may still be there. This device can’t reach it, so delete it from one that’s still linked. Your games are still in this browser.
erasure-found-nothing = The server has no data this device can reach. If you made a copy on another device, or before this browser was cleared, delete it from a device that’s linked to it.
erasure-rejected = Your data wasn’t deleted, because this device’s code was replaced. Delete it from a device that has the new code.
understood = Got it
erasure-pending = The server still has your data. We’ll delete it as soon as this device can reach the server.
erasure-storage-full = This browser’s storage is full, so we’ll ask before uploading again.
upload-again-question = Your games are no longer on the server, but they’re still in this browser. Upload them again?
upload-again-question-linked = Your games are no longer on the server, but they’re still in this browser. Upload them again? Anyone who’s had this device’s code could then see them.

## Errors in the browser's storage. $full is `yes` if the storage is full, and `no` if it is
## unavailable.
change-storage-error = { $full ->
    [yes] Nothing was changed: this browser’s storage is full.
   *[no] Nothing was changed: this browser’s storage isn’t available.
}
save-game-storage-error = { $full ->
    [yes] We can’t save finished games: this browser’s storage is full. You can still see and export them under History.
   *[no] We can’t save finished games: this browser’s storage isn’t available. You can still see and export them under History.
}
download-storage-full = We can’t add games from your other devices: this browser’s storage is full.
