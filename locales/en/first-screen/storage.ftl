### Errors in saving to, or reading from, the browser's storage.

game-damaged = Your saved game could not be read. The damaged copy has been set aside, not deleted.
settings-damaged = Your settings could not be read. The damaged copy has been set aside, not deleted.
other-version-open = Another tab is running a different version of Fourfall, so this one cannot save.
other-tab-load-failed = This tab could not load what another tab has saved, so it cannot save. Check your connection.
cannot-save = Fourfall cannot save: this browser’s storage is blocked or full. You can still play.
