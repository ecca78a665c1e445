### Syncing games with the server, and between the player's devices.

## The sync status: where the player's games are stored.
sync-local-only = Your games are kept in this browser only.
sync-local-with-old-copy = New games are kept in this browser only. What was sent earlier stays on the server until you delete it in the settings.
sync-local-with-lost-copy = Your games are in this browser. An earlier copy may still be on the server, but this device can’t reach it.
sync-local-but-linked = This device keeps your games in this browser only. A linked device may still send its own to the server.
sync-code-revoked = Your games are in this browser. It is no longer linked, because its code has been replaced.
sync-erasing = Your games are in this browser. The server’s copy is waiting to be deleted.
sync-no-games-yet = Finished games will be kept in this browser, and copied to the server.
sync-linking = Your games are in this browser. Those of the other device are still to come.
sync-games-pending = Your games are in this browser. Not yet on the server: { $count }.
sync-deletions-pending = Your games are in this browser. Deletions not yet sent to the server: { $count }.
sync-progress-pending = Your games are in this browser. Some of your progress in puzzles and lessons is not yet on the server.
sync-progress-rejected = Your games are in this browser, with a copy on the server. It has no room for more of your progress in puzzles and lessons, so that stays here.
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
link-already-linked = This device has that code already.
link-expired = That link has expired or has already been used. Show the code again on the other device to get a new link.
link-code-revoked = That code has been replaced by a new one, so this device wasn’t linked. Nothing here has changed. Get the new code from the other device.
link-in-progress = Linking…
link-server-unreachable = This device is not linked yet, because the server could not be reached. Fourfall will keep trying.
link-storage-error = { $full ->
    [yes] This device is not linked yet, because this browser’s storage is full.
   *[no] This device is not linked yet, because this browser’s storage is not available.
}
link-over-limit = The two histories together are more than the server keeps for one player, so it has not merged them. Nothing is lost.
link-done = Linked. The two histories merge, through a copy on the server.
code-loading = Getting the code…
code-server-unreachable = There is no code yet, because the server could not be reached. Fourfall will keep trying.
code-storage-error = { $full ->
    [yes] There is no code, because this browser’s storage is full.
   *[no] There is no code, because this browser’s storage is not available.
}
code-replaced = You have a new code. The old one no longer works.
code-replaced-without-copy = You have a new code. Give it to each of your other devices, or they may upload again under the old one.
code-replacement-pending = Your old code still works, because the server could not be reached. Fourfall will keep trying.
code-revoked-question = This device is not linked, because that code has been replaced by a new one. The server’s copy has gone with the new code, and cannot be deleted without it. Your games are still in this browser. Enter the new code under “Link a device”, or upload them again on their own.
unlinked = This device is no longer linked. Its games are still here.
code-link-incomplete = That link is incomplete. Copy it again from the other device.
code-malformed = A code is nine groups of four, made of the digits 0 to 9 and the letters a to f.
code-typo = That code has a typo. Check it against the other device.
code-shares-nothing = Your games are kept in this browser only, so a device that takes this code gets none of them. Entering another device’s code turns the server’s copy on.
code-shares-old-copy = New games are kept in this browser only, but a device that takes this code gets any that the server has. Entering another device’s code turns the server’s copy on.

## Deleting the server's copy of the player's data.
erasure-in-progress = Deleting your data from the server…
erasure-server-unreachable = Your data was not deleted yet, because the server could not be reached. Fourfall will keep trying.
erasure-done = Your data has been deleted from the server. Your games are still in this browser.
erasure-partly-done = The server no longer has this device’s latest copy, but may still have an earlier one. This device can’t reach that copy, so delete it from a device that is still linked. Your games are still in this browser.
erasure-found-nothing = The server has no data that this device can reach. A copy made on another device, or before this browser’s data was cleared, can only be deleted from a device that is linked to it.
erasure-rejected = The server would not delete your data under a code that has been replaced. Delete it from a device that has the new one.
understood = Understood
erasure-pending = The server still has your data. It will be deleted as soon as this device can reach the server.
erasure-storage-full = This browser’s storage is full, so it will ask you before it uploads again.
upload-again-question = Your games are no longer on the server. They are still in this browser. Upload them again?
upload-again-question-linked = Your games are no longer on the server. They are still in this browser. Upload them again? Anyone who has had this device’s code could then see them.

## Errors in the browser's storage. $full is `yes` if the storage is full, and `no` if it is
## unavailable.
change-storage-error = { $full ->
    [yes] Nothing was changed, because this browser’s storage is full.
   *[no] Nothing was changed, because this browser’s storage is not available.
}
save-game-storage-error = { $full ->
    [yes] Finished games cannot be added to your history, because this browser’s storage is full. You can still see and export them under History.
   *[no] Finished games cannot be added to your history, because this browser’s storage is not available. You can still see and export them under History.
}
download-storage-full = Games from your other devices cannot be added, because this browser’s storage is full.
