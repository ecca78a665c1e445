### The header and the notices, which appear on every page.

nav-label = Pages
shortcuts = Keyboard shortcuts
shortcuts-with-key = Keyboard shortcuts (?)
mute = Mute
mute-with-key = Mute (M)
settings = Settings
close = Close
dismiss = Dismiss
notices = Notices
new-version = A new version of Fourfall is ready.
reload = Reload
daily-link = { $done ->
    [yes] { $count ->
        [one] Daily puzzle ✓ { $count } day
       *[other] Daily puzzle ✓ { $count } days
    }
   *[no] { $count ->
        [0] Daily puzzle
        [one] Daily puzzle · { $count } day
       *[other] Daily puzzle · { $count } days
    }
}
