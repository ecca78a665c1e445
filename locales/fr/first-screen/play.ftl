column-is-full = La colonne { $column } est pleine. Change de colonne.
your-turn = À toi de jouer.
side-turn = À { $side } de jouer.
opponent-thinking = { $opponent } réfléchit…
game-drawn = Match nul.
you-win = Tu as gagné !
side-wins = { $side } gagne !
opponent-wins = { $opponent } gagne !
you-played = Tu as joué en colonne { $column }.
side-played = { $side } a joué en colonne { $column }.
opponent-played = { $opponent } a joué en colonne { $column }.
side-starts = { $side } commence.
you-are-color = { $side ->
    [red] Tu as les rouges.
   *[yellow] Tu as les jaunes.
}
score-two-players = Rouge { $won } · Jaune { $lost } · Nuls { $drawn }
score-vs-computer = Toi { $won } · { $opponent } { $lost } · Nuls { $drawn }
game-left-unfinished = Tu as laissé une partie en cours.
restore = La reprendre
applies-next-game = Cela s’appliquera dès ta prochaine partie.
computer-move-failed = L’ordinateur n’a pas pu jouer. Vérifie ta connexion.
try-again = Réessayer
engine-load-failed = Un élément de Fourfall n’a pas pu être téléchargé. Vérifie ta connexion.
solver-unavailable = Pas de réponse : un téléchargement a échoué.
game-is-saved = Cette partie est enregistrée à chaque coup.
game-is-not-saved = Cette partie disparaîtra si tu fermes la page.
offline-ready = Fourfall est prêt à fonctionner sans connexion.
offline-preparing = Préparation du mode hors connexion…
offline-interrupted = Fourfall ne fonctionne pas encore sans connexion, car un téléchargement a échoué. Il va réessayer.
offline-unavailable = Ici, Fourfall ne peut pas fonctionner sans connexion. Il faut pour cela HTTPS et un navigateur qui le permette.
heading-play = Jouer au quatre en ligne
review-this-game = Bilan de la partie
why-that-move = Pourquoi ce coup ?
new-game = Nouvelle partie
undo = Annuler
redo = Rétablir
hint = Indice
order-first = En premier
order-second = En second
order-alternate = En alternance
opponent = Adversaire
turn-order-label = Tu joues
opponent-synced = Tu joues maintenant contre { $opponent }, ton dernier choix sur l’un de tes appareils.
game-is-assisted = Partie avec aide : elle compte à part.
start-over = Recommencer
how-to-play = Choisis une colonne. Aligne quatre jetons : à l’horizontale, à la verticale ou en diagonale.
review = Bilan
ladder = Niveaux
invite = Inviter
ladder-list-heading = Les niveaux, du plus faible au plus fort
ladder-play-opponent = { $done ->
    [yes] Affronter { $name }, contre qui tu as déjà gagné
   *[no] Affronter { $name }
}
score-compact = { $won } – { $lost }
