opponent-chat = Gegner plaudern
server-data-summary = Der Server speichert eine Kopie deiner Partien und deines Fortschritts. So hast du sie auch auf deinen anderen Geräten.
server-data-details = Was genau wird gespeichert?
no-matching-games = Keine Partie passt zu diesen Filtern.
show-all-games = Alle Partien zeigen
is-this-your-game = Ist das deine Partie?
reclaim-seat = Dein Platz gehört zu dem Browser, mit dem du eingestiegen bist. Spiel dort weiter oder verknüpfe beide: Öffne dort die Einstellungen, dann „Gerät verknüpfen“, und gib den Code hier ein.
invite-another = Noch jemanden einladen
