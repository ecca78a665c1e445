preview-picture = A game of four in a row
app-description = Four in a row, against the computer or a friend.
boot-failure = Fourfall could not start. It needs WebAssembly, and a connection the first time. Reload to try again.
needs-javascript = Fourfall needs JavaScript to play. The guide reads well without it.
