### Site metadata, and the messages shown when the app cannot start.

preview-image-alt = A game of four in a row
app-description = Four in a row, against the computer or a friend.
boot-failure = Fourfall couldn’t start. It needs a connection the first time. Reload to try again.
browser-too-old = This browser is too old for Fourfall, or has WebAssembly turned off. You’ll need at least Safari 16.4 (iOS 16.4), Chrome 111 or Firefox 115.
needs-javascript = Fourfall needs JavaScript to play. The guide works without it.

# The name of this language, written in this language. It appears in the language menu.
language-name = English
