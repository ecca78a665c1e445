friends-damaged = Ta liste de parties entre amis est illisible. Elle a été mise de côté, et leurs liens marchent toujours.
invite-a-friend = Inviter quelqu’un
about-rooms = Envoie un lien, et joue dès que ton adversaire l’ouvre : au chrono, ou à ton rythme.
about-letters = Chaque coup crée un lien à envoyer, et ton adversaire répond par le sien. Aucun serveur n’intervient.
open-games = Tes parties en cours
live-games = Parties
game-invitation = Invitation
game-with-a-friend = Entre amis
state-your-turn = À toi
state-their-turn = À l’adversaire
state-waiting = En attente
state-rematch = Revanche proposée
state-draw-offered = Nul proposé
state-won = Victoire
state-lost = Défaite
state-drawn = Nul
state-called-off = Annulée
state-link-to-send = Dernier lien à envoyer
state-unknown = Pas de connexion
making-invitation = Création de ton invitation…
invitation-failed = Le serveur est injoignable : impossible de lancer une partie en direct.
too-many-rooms = Trop de parties sont en cours pour toi ou sur ton réseau. Termines-en ou annules-en une, ou réessaie plus tard.
daily-limit-reached = Le serveur ne peut plus rien enregistrer aujourd’hui. Réessaie demain.
seat-needs-storage = Pour garder ta place, une partie en direct a besoin du stockage de ce navigateur, qui est indisponible.
play-by-link-instead = Jouer plutôt par lien
waiting-for-friend = On attend ton adversaire…
scan-to-join = Envoie le lien, ou montre ce code.
qr-of-the-link = Le lien, en QR code
share-invitation = Partager le lien
invitation-text = Viens jouer au quatre en ligne avec moi ! { $slot }
watch-text = Regarde cette partie de quatre en ligne : { $slot }
options = Options
cancel-invitation = Annuler
your-name = Ton nom (facultatif)
your-color = Ta couleur
pick-random = Au hasard
pick-red = Rouge, et jouer en premier
pick-yellow = Jaune, et jouer en second
clock = Chrono
clock-none = Sans chrono
done = Terminé
clock-in-minutes = { $count ->
    [one] { $count } minute par camp, plus { $increment } s par coup
   *[other] { $count } minutes par camp, plus { $increment } s par coup
}
clock-in-seconds = { $count ->
    [one] { $count } seconde par camp, plus { $increment } s par coup
   *[other] { $count } secondes par camp, plus { $increment } s par coup
}
invites-you = { $named ->
    [yes] { $name } t’invite à jouer.
   *[no] On t’invite à jouer.
}
you-will-be = { $side ->
    [red] Tu as les rouges et tu commences.
   *[yellow] Tu as les jaunes et tu joues en second.
}
join = Rejoindre
friend-has-joined = Ton adversaire est là.
terms-changed = Les couleurs ou le chrono ont changé juste à ton arrivée. Tu peux encore annuler la partie.
seat-is-gone = La place n’est plus libre.
invitation-was-cancelled = Cette invitation a été annulée.
you = Toi
friend = Adversaire
open-seat = Place libre
is-connected = En ligne
is-away = Hors ligne
title-your-turn = ● À toi de jouer · Fourfall
friend-s-turn = { $named ->
    [yes] À { $name } de jouer.
   *[no] À ton adversaire de jouer.
}
friend-played = { $named ->
    [yes] { $name } a joué en colonne { $column }.
   *[no] Ton adversaire a joué en colonne { $column }.
}
sending-move = Envoi de ton coup…
move-not-sent = Ton coup n’est pas encore passé. Nouvel essai…
move-taken-back = Ton coup n’a pas été joué, car la partie avait avancé.
move-refused = Ton coup n’a pas été joué, car le serveur l’a refusé.
reconnecting = Connexion perdue. Nouvel essai…
reconnecting-on-the-clock = Connexion perdue. Chronos peut-être décalés.
request-failed = Le serveur n’a rien reçu. Vérifie ta connexion et réessaie.
request-refused = Le serveur a refusé. Recharge la page et réessaie.
request-too-late = La partie a avancé : ce n’est plus possible.
you-are-watching = Tu regardes cette partie.
clocks-start-later = Les chronos partent quand les deux camps ont joué et sont là.
offer-a-draw = Proposer le nul
you-offer-a-draw = Tu as proposé le nul.
offers-a-draw = { $named ->
    [yes] { $name } propose le nul.
   *[no] Ton adversaire propose le nul.
}
draw-was-declined = Ta proposition de nul a été refusée.
accept = Accepter
decline = Refuser
has-gone = { $named ->
    [yes] { $name } n’est toujours pas de retour.
   *[no] Ton adversaire n’est toujours pas de retour.
}
has-not-moved = { $named ->
    [yes] { $name } n’a pas joué depuis des jours.
   *[no] Ton adversaire n’a pas joué depuis des jours.
}
is-away-now = { $named ->
    [yes] { $name } est hors ligne.
   *[no] Ton adversaire est hors ligne.
}
claim-in-minutes = { $count ->
    [one] Tu pourras réclamer la victoire dans { $count } minute.
   *[other] Tu pourras réclamer la victoire dans { $count } minutes.
}
claim-in-hours = { $count ->
    [one] Tu pourras réclamer la victoire dans { $count } heure.
   *[other] Tu pourras réclamer la victoire dans { $count } heures.
}
claim-in-days = { $count ->
    [one] Tu pourras réclamer la victoire dans { $count } jour.
   *[other] Tu pourras réclamer la victoire dans { $count } jours.
}
claim = Réclamer la victoire
resign = Abandon
resign-question = Abandonner cette partie ? Elle comptera comme une défaite.
yes-resign = Oui, abandonner
call-off = Annuler la partie
call-off-question = Annuler cette partie ? Elle ne comptera pour personne.
yes-call-off = Oui, l’annuler
friend-wins = { $named ->
    [yes] { $name } gagne !
   *[no] Ton adversaire gagne !
}
was-called-off = La partie a été annulée.
nothing-was-recorded = Elle ne compte pour personne.
you-resigned = Tu as abandonné.
you-ran-out = Ton temps est écoulé.
you-left = Tu as quitté la partie avant la fin.
clock-is-low = Ton temps est presque écoulé.
friend-resigned = { $named ->
    [yes] { $name } a abandonné.
   *[no] Ton adversaire a abandonné.
}
friend-ran-out = { $named ->
    [yes] { $name } a perdu au temps.
   *[no] Ton adversaire a perdu au temps.
}
friend-left = { $named ->
    [yes] { $name } a quitté la partie.
   *[no] Ton adversaire a quitté la partie.
}
draw-was-agreed = D’un commun accord.
running-score = { $named ->
    [yes] Toi { $won } · { $name } { $lost } · Nuls { $drawn }
   *[no] Toi { $won } · Adversaire { $lost } · Nuls { $drawn }
}
offers-a-rematch = { $named ->
    [yes] { $name } propose une revanche.
   *[no] Ton adversaire propose une revanche.
}
you-offer-a-rematch = { $named ->
    [yes] { $name } doit encore accepter la revanche…
   *[no] Ton adversaire doit encore accepter la revanche…
}
accept-rematch = Accepter la revanche
withdraw = Retirer l’offre
rematch-is-off = La revanche est annulée.
waits-for-your-move = { $named ->
    [yes] { $name } attend ton coup.
   *[no] Ton adversaire attend ton coup.
}
game-has-ended = { $named ->
    [yes] Ta partie avec { $name } est terminée.
   *[no] Ta partie entre amis est terminée.
}
see-the-result = Voir le résultat
go-to-game = Aller à la partie
finding-room = Recherche de la partie…
no-such-room = Ce lien ne mène à aucune partie. Elle a peut-être expiré, ou le lien est incomplet.
room-is-crowded = Trop de monde regarde déjà cette partie. Tu entreras dès qu’il y aura de la place.
room-needs-a-server = Ce lien mène à une partie en direct, et ce site n’a pas de serveur pour cela.
letter-damaged = Ce lien est incomplet. Demande à ton adversaire de le renvoyer.
letter-is-newer = Ce lien vient d’une version plus récente de Fourfall. Recharge la page, puis rouvre-le.
letter-has-bad-moves = Les coups de ce lien ne respectent pas les règles : { $cause }.
letter-is-earlier = Ce lien date d’un coup précédent de la partie. Voici où elle en est.
letter-skips = Ce lien n’est pas la suite de ta partie : il saute des coups. Rien n’a changé.
letter-contradicts = Ce lien n’est pas la suite de ta partie : il raconte une autre histoire. Rien n’a changé.
letter-crossed = Tu avais déjà abandonné quand ce coup a été joué.
use-the-link = Prendre la grille du lien
letter-from-elsewhere = Ce navigateur ne connaît pas cette partie. Rejoins-la pour la continuer ici.
letter-how-it-works = Chaque coup crée un lien à renvoyer.
letter-how-to-begin = Joue en premier, puis envoie le lien.
let-friend-begin = Laisser l’autre commencer
letter-how-to-answer = Joue ton coup, puis renvoie son lien.
letter-to-send = { $named ->
    [yes] Envoie maintenant le lien à { $name }.
   *[no] Envoie maintenant le lien à ton adversaire.
}
letter-ends-game = { $named ->
    [yes] Envoie ce dernier lien à { $name }.
   *[no] Envoie ce dernier lien à ton adversaire.
}
letter-text = Notre partie de quatre en ligne : { $slot }
show-qr-code = QR code
name = Nom
forget-game = Effacer
forget-question = Effacer cette partie ? Elle ne comptera pour personne.
yes-forget = Oui, l’effacer
