today-beat = Besiege { $opponent }
today-play-again = Noch mal gegen { $opponent }
today-level = Stufe { $number } von { $count }
today-play = Spielen
today-solve = Lösen
today-see = Ansehen
today-daily-solved = Gelöst. Morgen gibt es ein neues.
today-rush-intro = Drei Minuten, drei Fehlversuche.
today-practice = Training
today-practice-due = { $count ->
    [one] Eine Stellung aus deinen Partien wartet.
   *[other] { $count } Stellungen aus deinen Partien warten.
}
today-friends-waiting = Freunde warten auf dich
today-last-game = Deine letzte Partie
today-or-play = Oder spiel einfach los
more-ladder = Wähl einen Gegner und sieh dir deine Pokale an.
more-history = Partien nachspielen, auswerten und exportieren.
more-analysis = Bau eine Stellung auf und sieh, wer gewinnt.
more-lab = Schau dem Computer beim Denken zu.
more-guide = Die Regeln und wie du gewinnst.
more-bots = Programmiere einen Bot und erfahre seine Wertung.
