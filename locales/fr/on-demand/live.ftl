friend-games-damaged = Ta liste de parties entre amis est illisible. On en a gardé une copie, et les liens marchent toujours.
invite-a-friend = Inviter quelqu’un
live-game-intro = Envoie un lien, et joue dès que ton adversaire l’ouvre : au chrono, ou à ton rythme.
link-game-intro = Après chaque coup, tu envoies un lien, et ton adversaire t’en renvoie un. Pas besoin de serveur.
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
state-cancelled = Annulée
state-link-to-send = Dernier lien à envoyer
state-no-connection = Pas de connexion
creating-invitation = Création de ton invitation…
invitation-failed = Le serveur est injoignable : impossible de lancer une partie en direct.
too-many-rooms = Trop de parties sont en cours pour toi ou sur ton réseau. Termines-en ou annules-en une, ou réessaie plus tard.
daily-limit-reached = Le serveur ne peut plus rien enregistrer aujourd’hui. Réessaie demain.
seat-needs-storage = Pour garder ta place, une partie en direct a besoin du stockage de ce navigateur, qui est indisponible.
play-by-link-instead = Jouer plutôt par lien
waiting-for-friend = On attend ton adversaire…
scan-or-type = Scanne ceci, ou tape { $slot } sur { $value }
invitation-qr-label = Le lien, en QR code
share-invitation = Partager le lien
share-text-invitation = Viens jouer au quatre en ligne avec moi ! { $slot }
share-text-spectate = Regarde cette partie de quatre en ligne : { $slot }
options = Options
cancel-invitation = Annuler
your-name = Ton nom (facultatif)
your-color = Ta couleur
color-choice-random = Au hasard
color-choice-red = Rouge (en premier)
color-choice-yellow = Jaune (en second)
clock = Chrono
clock-none = Sans chrono
done = Terminé
fair-opening = Partir d’une ouverture équilibrée
fair-opening-note = Avec un jeu parfait, le camp qui commence gagne toujours. Une ouverture équilibrée, c’est quatre jetons qui donnent les mêmes chances aux deux camps.
terms-with-fair-opening = { $value } · Ouverture équilibrée
opening-was-set-up = Les quatre premiers jetons forment une ouverture équilibrée.
clock-in-minutes = { $count ->
    [one] { $count } min + { $increment } s
   *[other] { $count } min + { $increment } s
}
clock-in-seconds = { $count ->
    [one] { $count } s + { $increment } s
   *[other] { $count } s + { $increment } s
}
friend-invites-you = { $has_name ->
    [yes] { $name } t’invite à jouer.
   *[no] On t’invite à jouer.
}
your-color-and-order = { $side ->
    [red] Tu as les rouges et tu commences.
   *[yellow] Tu as les jaunes et tu joues en second.
}
join = Rejoindre
friend-has-joined = Ton adversaire est là.
room-options-changed = Les options ont changé juste à ton arrivée. Tu peux encore annuler la partie.
seat-taken = La place n’est plus libre.
invitation-was-cancelled = Cette invitation a été annulée.
you = Toi
friend = Adversaire
open-seat = Place libre
is-connected = En ligne
is-away = Hors ligne
title-your-turn = ● À toi de jouer · Fourfall
friend-turn = { $has_name ->
    [yes] À { $name } de jouer.
   *[no] À ton adversaire de jouer.
}
friend-played = { $has_name ->
    [yes] { $name } a joué en colonne { $column }.
   *[no] Ton adversaire a joué en colonne { $column }.
}
sending-move = Envoi de ton coup…
move-not-sent = Ton coup n’est pas encore passé. Nouvel essai…
move-too-late = Ton coup n’a pas été joué, car la partie avait avancé.
move-rejected = Ton coup n’a pas été joué, car le serveur l’a refusé.
reconnecting = Connexion perdue. Nouvel essai…
reconnecting-with-clock = Connexion perdue. Chronos peut-être décalés.
request-failed = Le serveur n’a rien reçu. Vérifie ta connexion et réessaie.
request-rejected = Le serveur a refusé. Recharge la page et réessaie.
request-too-late = Trop tard : la partie a avancé.
you-are-watching = Tu regardes cette partie.
clocks-start-later = Les chronos partent quand les deux camps ont joué et sont là.
offer-a-draw = Proposer le nul
you-offer-a-draw = Tu as proposé le nul.
friend-offers-draw = { $has_name ->
    [yes] { $name } propose le nul.
   *[no] Ton adversaire propose le nul.
}
draw-was-declined = Ta proposition de nul a été refusée.
accept = Accepter
decline = Refuser
friend-not-back = { $has_name ->
    [yes] { $name } n’est toujours pas de retour.
   *[no] Ton adversaire n’est toujours pas de retour.
}
friend-inactive = { $has_name ->
    [yes] { $name } n’a pas joué depuis des jours.
   *[no] Ton adversaire n’a pas joué depuis des jours.
}
friend-is-away = { $has_name ->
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
claim-game = Réclamer la victoire
resign = Abandon
resign-question = Abandonner cette partie ? Elle comptera comme une défaite.
yes-resign = Oui, abandonner
cancel-game = Annuler la partie
cancel-game-question = Annuler cette partie ? Elle ne comptera pour personne.
yes-cancel-game = Oui, l’annuler
friend-wins = { $has_name ->
    [yes] { $name } gagne !
   *[no] Ton adversaire gagne !
}
game-cancelled = La partie a été annulée.
game-not-counted = Elle ne compte pas.
you-resigned = Tu as abandonné.
you-timed-out = Ton temps est écoulé.
you-left = Tu as quitté la partie.
clock-is-low = Ton temps est presque écoulé.
friend-resigned = { $has_name ->
    [yes] { $name } a abandonné.
   *[no] Ton adversaire a abandonné.
}
friend-timed-out = { $has_name ->
    [yes] { $name } a perdu au temps.
   *[no] Ton adversaire a perdu au temps.
}
friend-left = { $has_name ->
    [yes] { $name } a quitté la partie.
   *[no] Ton adversaire a quitté la partie.
}
draw-was-agreed = D’un commun accord.
running-score = { $has_name ->
    [yes] Toi { $won } · { $name } { $lost } · Nuls { $drawn }
   *[no] Toi { $won } · Adversaire { $lost } · Nuls { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] { $name } propose une revanche.
   *[no] Ton adversaire propose une revanche.
}
you-offer-a-rematch = { $has_name ->
    [yes] { $name } doit encore accepter la revanche…
   *[no] Ton adversaire doit encore accepter la revanche…
}
accept-rematch = Accepter la revanche
withdraw-offer = Retirer l’offre
rematch-cancelled = La revanche est annulée.
friend-is-waiting = { $has_name ->
    [yes] { $name } attend ton coup.
   *[no] Ton adversaire attend ton coup.
}
game-has-ended = { $has_name ->
    [yes] Ta partie avec { $name } est terminée.
   *[no] Ta partie entre amis est terminée.
}
see-the-result = Voir le résultat
go-to-game = Aller à la partie
finding-room = Recherche de la partie…
no-such-room = Ce lien ne mène à aucune partie. Elle a peut-être expiré, ou le lien est incomplet.
room-is-full = Trop de monde regarde déjà cette partie. Tu entreras dès qu’il y aura de la place.
room-needs-a-server = Ce lien mène à une partie en direct, et ce site n’a pas de serveur pour cela.
game-link-damaged = Ce lien est incomplet. Demande à ton adversaire de le renvoyer.
game-link-newer-version = Ce lien vient d’une version plus récente de Fourfall. Recharge la page, puis rouvre-le.
game-link-bad-moves = Les coups de ce lien ne respectent pas les règles : { $cause }.
game-link-outdated = Ce lien date d’un coup précédent de la partie. Voici où elle en est.
game-link-skips-moves = Ce lien n’est pas la suite de ta partie : il saute des coups. Rien n’a changé.
game-link-conflicts = Ce lien n’est pas la suite de ta partie : ses coups sont différents. Rien n’a changé.
game-link-after-resigning = Tu avais déjà abandonné quand ce coup a été joué.
use-link-board = Prendre la grille du lien
link-game-unknown = Ce navigateur ne connaît pas cette partie. Rejoins-la pour la continuer ici.
link-game-how-it-works = Après chaque coup, renvoie un lien.
link-game-how-to-start = Joue en premier, puis envoie le lien.
let-friend-start = Laisser l’autre commencer
link-game-how-to-reply = Joue ton coup, puis renvoie son lien.
link-game-send = { $has_name ->
    [yes] Envoie maintenant le lien à { $name }.
   *[no] Envoie maintenant le lien à ton adversaire.
}
link-game-send-last = { $has_name ->
    [yes] Envoie ce dernier lien à { $name }.
   *[no] Envoie ce dernier lien à ton adversaire.
}
share-text-link-game = Notre partie de quatre en ligne : { $slot }
show-qr-code = QR code
name-label = Nom
discard-game = Effacer
discard-game-question = Effacer cette partie ? Elle ne comptera pour personne.
yes-discard = Oui, l’effacer
