## Where the player's games are.
kept-only-here = Your games are kept in this browser only.
kept-with-old-copy = New games are kept in this browser only. What was sent earlier stays on the server until you delete it in the settings.
kept-here-but-linked = This device keeps your games in this browser only. A linked device may still send its own to the server.
kept-after-cut-off = Your games are in this browser. It is no longer linked, because its code has been replaced.
kept-while-erasing = Your games are in this browser. The server’s copy is waiting to be deleted.
kept-none-yet = Finished games will be kept in this browser, and copied to the server.
kept-while-linking = Your games are in this browser. Those of the other device are still to come.
kept-with-games-waiting = Your games are in this browser. Not yet on the server: { $count }.
kept-with-deletions-waiting = Your games are in this browser. Deletions not yet sent to the server: { $count }.
kept-with-progress-waiting = Your games are in this browser. Some of your progress in puzzles and lessons is not yet on the server.
kept-with-progress-refused = Your games are in this browser, with a copy on the server. It has no room for more of your progress in puzzles and lessons, so that stays here.
kept-with-copy = Your games are in this browser, with a copy on the server.

## Linking.
link-known = This device has that code already.
link-under-way = Linking…
link-is-late = This device is not linked yet, because the server could not be reached. Fourfall will keep trying.
link-lacks-storage = { $full ->
    [yes] This device is not linked yet, because this browser’s storage is full.
   *[no] This device is not linked yet, because this browser’s storage is not available.
}
link-refused = The two histories together are more than the server keeps for one player, so it has not merged them. Nothing is lost.
link-made = Linked. The two histories merge, through a copy on the server.
code-under-way = Getting the code…
code-is-late = There is no code yet, because the server could not be reached. Fourfall will keep trying.
code-lacks-storage = { $full ->
    [yes] There is no code, because this browser’s storage is full.
   *[no] There is no code, because this browser’s storage is not available.
}
code-replaced = You have a new code. The old one no longer works.
code-replaced-without-copy = You have a new code. Give it to each of your other devices, or they may upload again under the old one.
code-not-replaced = Your old code still works, because the server could not be reached. Fourfall will keep trying.
cut-off-question = This device is not linked, because that code has been replaced by a new one. The server’s copy has gone with the new code, and cannot be deleted without it. Your games are still in this browser. Enter the new code under “Link a device”, or upload them again on their own.
unlinked = This device is no longer linked. Its games are still here.
code-link-incomplete = That link is incomplete. Copy it again from the other device.
code-malformed = A code is nine groups of four, made of the digits 0 to 9 and the letters a to f.
code-typo = That code has a typo. Check it against the other device.
code-gives-nothing = Your games are kept in this browser only, so a device that takes this code gets none of them. Entering another device’s code turns the server’s copy on.
code-gives-old-copy = New games are kept in this browser only, but a device that takes this code gets any that the server has. Entering another device’s code turns the server’s copy on.

## Deleting the server's copy.
erasure-under-way = Deleting your data from the server…
erasure-waits = Your data was not deleted yet, because the server could not be reached. Fourfall will keep trying.
erasure-done = Your data has been deleted from the server. Your games are still in this browser.
erasure-refused = The server would not delete your data under a code that has been replaced. Delete it from a device that has the new one.
understood = Understood
erasure-is-late = The server still has your data. It will be deleted as soon as this device can reach the server.
erasure-not-noted = The server has deleted your data. This browser had no room to note that, so it will ask you before it uploads again.
erasure-is-through = The server has now deleted your data.
upload-again-question = Your games were deleted from the server. They are still in this browser. Upload them again?
upload-again-question-linked = Your games were deleted from the server. They are still in this browser. Upload them again? Anyone who has had this device’s code could then see them.

## The browser's storage.
nothing-changed = { $full ->
    [yes] Nothing was changed, because this browser’s storage is full.
   *[no] Nothing was changed, because this browser’s storage is not available.
}
cannot-file = { $full ->
    [yes] Finished games cannot be added to your history, because this browser’s storage is full. You can still see and export them under History.
   *[no] Finished games cannot be added to your history, because this browser’s storage is not available. You can still see and export them under History.
}
no-room-to-receive = Games from your other devices cannot be added, because this browser’s storage is full.
