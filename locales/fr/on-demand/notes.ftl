opponent-chat = Adversaires bavards
server-data-summary = Le serveur garde une copie de tes parties et de ta progression, pour que tu les retrouves sur tes autres appareils.
server-data-details = Que garde-t-il, au juste ?
no-matching-games = Aucune partie ne correspond à ces filtres.
show-all-games = Voir toutes les parties
is-this-your-game = C’est ta partie ?
reclaim-seat = Ta place est liée au navigateur avec lequel tu as rejoint la partie. Retournes-y, ou associe les deux : là-bas, ouvre Réglages, puis « Associer un appareil », et saisis son code ici.
invite-another = Inviter quelqu’un d’autre
