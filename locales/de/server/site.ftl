preview-image-alt = Eine Partie Vier in einer Reihe
app-description = Vier in einer Reihe, gegen den Computer oder mit Freunden.
boot-failure = Fourfall konnte nicht starten. Beim ersten Mal braucht es Internet. Lade die Seite neu.
browser-too-old = Dieser Browser ist zu alt für Fourfall, oder WebAssembly ist ausgeschaltet. Du brauchst mindestens Safari 16.4 (iOS 16.4), Chrome 111 oder Firefox 115.
needs-javascript = Zum Spielen braucht Fourfall JavaScript. Die Anleitung kannst du auch ohne lesen.
language-name = Deutsch
