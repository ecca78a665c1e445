### Errors in saving to, or reading from, the browser's storage.

game-damaged = We couldn’t read your saved game. We’ve kept the damaged copy.
settings-damaged = We couldn’t read your settings. We’ve kept the damaged copy.
other-version-open = This tab can’t save, because another tab has a different version of Fourfall.
other-tab-load-failed = This tab can’t save, because it couldn’t load another tab’s changes. Check your connection.
cannot-save = Fourfall can’t save: this browser’s storage is blocked or full. You can still play.
