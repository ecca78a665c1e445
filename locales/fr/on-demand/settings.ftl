games-rejected = { $count ->
    [one] Le serveur a refusé { $count } partie. Rien n’est perdu : ouvre-la depuis la page Parties pour savoir pourquoi.
   *[other] Le serveur a refusé { $count } parties. Rien n’est perdu : ouvres-en une depuis la page Parties pour savoir pourquoi.
}
old-copy-remains = Ce qui a déjà été envoyé reste sur le serveur, accessible avec ton code. Tu peux le supprimer ci-dessous.
key-enter = Entrée
keys-home-end = Début Fin
theme-system = Comme cet appareil
theme-light = Clair
theme-dark = Sombre
theme = Thème
board-theme = Grille
board-theme-blue = Bleu
board-theme-wood = Bois
board-theme-forest = Forêt
board-theme-neon = Néon
board-theme-contrast = Contraste élevé
sounds = Sons
single-key-shortcuts = Raccourcis à une touche
show-outcomes = Afficher l’issue de chaque colonne en jouant (partie non classée)
shortcut-digit = Jouer un jeton dans cette colonne
shortcut-arrows = Choisir une colonne, ou parcourir les coups d’une partie revue ou analysée
shortcut-enter = Y jouer le jeton
shortcut-home-end = Aller au premier ou au dernier coup
shortcut-new = Nouvelle partie, ou défi suivant
shortcut-list = Afficher cette liste
your-games = Tes parties
server-stores-nothing = Ce site ne garde rien sur son serveur. Tes parties sont dans ce navigateur seulement. Pour les transférer, exporte-les depuis la page Parties.
server-data-note = Le serveur garde une copie de tes données pour tes autres appareils : tes parties terminées (coups, joueurs, dates et aide éventuelle) et les identifiants de celles que tu as supprimées. Il garde aussi ta progression dans les défis, les leçons et les révisions, ton choix d’adversaire et le jour de ta dernière visite. Tout est rangé sous un code aléatoire, sans adresse. Les seuls noms sont ceux des amis que tu as affrontés. Un cookie permet à ce navigateur de retrouver tes données si son stockage est vidé. Une partie en cours n’est envoyée que si elle se joue en direct entre amis. Le nom que tu as donné est alors envoyé aussi.
server-retention-note = { $count ->
    [one] Tout est supprimé si aucun de tes appareils ne se connecte pendant plus de { $count } jour.
   *[other] Tout est supprimé si aucun de tes appareils ne se connecte pendant plus de { $count } jours.
}
uploads-stopped = Tes parties ne sont plus sur le serveur. Plus rien ne part d’ici sans ton accord.
upload-again = Les renvoyer
keep-local-only = Les garder ici
browser-only = Garder les parties dans ce navigateur seulement
link-a-device = Associer un appareil
erase-server-data = Supprimer mes données du serveur
erase-question = Cela supprime la copie du serveur pour tous tes appareils associés, et libère ta place dans toute partie en direct. Chaque appareil garde ses parties et sa progression.
yes-delete-it = Oui, supprimer
hide-code = Masquer le code
show-code = Voir le code de cet appareil
enter-code = Ou saisis le code d’un autre appareil
link-device-submit = Associer
link-qr-label = QR code pour associer un autre appareil
link-instructions = { $count ->
    [one] Scanne ceci avec ton autre appareil, ou envoie-lui le lien. Il ne sert qu’une fois et expire après { $count } minute.
   *[other] Scanne ceci avec ton autre appareil, ou envoie-lui le lien. Il ne sert qu’une fois et expire après { $count } minutes.
}
code-instructions = Saisis ce code sur ton autre appareil, ou conserve-le en secours. Garde-le secret : toute personne qui l’a peut voir et supprimer tes parties.
get-new-code = Changer de code
new-code-question = Ton ancien code ne marchera plus, et tous les autres appareils seront dissociés tant que tu ne leur auras pas donné le nouveau. Chacun garde ses parties.
yes-new-code = Oui, changer de code
unlink = Dissocier cet appareil
unlink-question = Cet appareil garde ses parties et cesse de les partager avec les autres. Leur copie reste sur le serveur, et cet appareil ne pourra plus la supprimer. Si aucun autre appareil n’a le code, supprime d’abord tes données. Pour exclure un appareil que tu n’as pas avec toi, change plutôt de code.
yes-unlink = Oui, le dissocier
language = Langue
language-automatic = Comme ce navigateur
language-note = Les traductions ont été écrites par un modèle de langage, sans relecture par des locuteurs natifs. Tu as vu une faute ? Préviens la personne qui gère ce site, ou corrige-la dans le dossier « locales » du code source de Fourfall.
language-needs-connection = Impossible de télécharger cette langue. Vérifie ta connexion et réessaie.
language-ends-game = Ce navigateur ne peut pas enregistrer ta partie : changer de langue en lance une nouvelle.
