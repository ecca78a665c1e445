chat-pip = { $chat_line ->
    [hello] Coucou ! Tu veux jouer avec moi ?
    [hello-2] Oh, des jetons ! J’adore les jetons.
    [foiled] Oh ! Elle était pour moi, celle-là ?
    [foiled-2] Ooh, je me la gardais, cette place.
    [blocked] J’ai bloqué ! Tu as vu, dis ?
    [blocked-2] Attends, c’est moi qui t’ai fait ça ?
    [pressed] Aaah ! Tu vas finir par gagner !
    [lucky] Oh, je crois que tu en as raté un !
    [won] J’ai gagné ? J’AI GAGNÉ !
    [won-2] C’est fini ? J’ai réussi ?
    [lost] Waouh, tu joues trop bien !
    [lost-2] C’était rigolo ! Encore, encore !
    [draw] On a gagné tous les deux ! Ou presque.
    [why] Ça avait l’air d’un joli coin pour un jeton !
   *[why-block] Tu en aurais aligné quatre, et je l’ai vu, pour de vrai !
}
chat-stax = { $chat_line ->
    [hello] Casque sur la tête. Au boulot !
    [hello-2] On monte, on monte !
    [foiled] Hé, je construisais, là !
    [foiled-2] C’est mon chantier, ça !
    [blocked] Chantier interdit au public !
    [blocked-2] Permis de construire refusé.
    [pressed] Tout l’échafaudage tremble !
    [lucky] Ouf. Tu n’as pas fini les travaux.
    [won] Ça, c’est du solide !
    [won-2] Et voilà, le toit est posé.
    [lost] Patatras !
    [lost-2] Je n’ai plus qu’à revoir mes plans.
    [draw] Plus un seul terrain à bâtir.
    [why] Le terrain m’a paru bon pour construire.
   *[why-block] Tu en aurais aligné quatre, alors j’ai fermé le chantier.
}
chat-dash = { $chat_line ->
    [hello] À vos marques, prêts, partez !
    [hello-2] Le premier à quatre ! Go, go, go !
    [foiled] Ouh là, route barrée !
    [foiled-2] Hé, c’est mon couloir !
    [blocked] Queue de poisson !
    [blocked-2] Je t’ai grillé la priorité !
    [pressed] Les freins ! Les freins !
    [lucky] Tu as raté ta sortie !
    [won] À moi le drapeau à damier !
    [won-2] Vroum ! Trop rapide pour toi.
    [lost] Tu me doubles sur la ligne !
    [lost-2] J’aurais dû regarder dans le rétro.
    [draw] Ex æquo à la photo-finish !
    [why] Pas le temps de réfléchir. Ça avait l’air rapide !
   *[why-block] Tu en aurais aligné quatre, alors je t’ai coupé la route.
}
chat-brick = { $chat_line ->
    [hello] Tu ne passeras pas.
    [hello-2] Je suis un mur. Essaie pour voir.
    [foiled] Pff. Bloquer, c’est mon métier.
    [foiled-2] Mouais. Bien bloqué.
    [blocked] Non.
    [blocked-2] Pas par ici.
    [pressed] Je commence à me fissurer.
    [lucky] Il y avait une brèche. Avait.
    [won] Le mur gagne.
    [won-2] Je t’avais dit. Du béton.
    [lost] Tu as trouvé la faille.
    [lost-2] Des gravats. Bien joué.
    [draw] Personne n’est passé. Bien.
    [why] Ça semblait solide. J’ai posé.
   *[why-block] Tu en avais quatre, là. Plus maintenant.
}
chat-echo = { $chat_line ->
    [hello] Salut ! Salut ! Salut…
    [hello-2] Après toi, toi, toi…
    [foiled] Bloqué, bloqué, bloqué…
    [foiled-2] Oh non, non, non…
    [blocked] Moi d’abord, d’abord, d’abord !
    [blocked-2] Je l’ai entendu venir, venir…
    [pressed] Encore ? Encore ? Encore ?
    [lucky] Tu l’as raté, raté, raté…
    [won] J’ai gagné ! Gagné ! Gagné…
    [won-2] Bis, bis, bis !
    [lost] Bien joué, joué, joué…
    [lost-2] Et je m’efface, face, face…
    [draw] Égalité, lité, lité…
    [why] Ce coup sonnait juste, juste, juste.
   *[why-block] Tu en aurais aligné quatre, quatre, quatre.
}
chat-ziggy = { $chat_line ->
    [hello] Les lignes droites, quel ennui.
    [hello-2] Allez, tout de travers !
    [foiled] Tu as vu ça ? Quel toupet !
    [foiled-2] Hé ! C’était ma meilleure ruse.
    [blocked] Rusé. Mais pas autant que moi.
    [blocked-2] Bien tenté, mais on ne me la fait pas !
    [pressed] Ça va, ça va, doucement !
    [lucky] Ha ! Tu me tenais, et j’ai filé.
    [won] Zig, zag, et toc !
    [won-2] Tu ne l’as pas vu venir, hein ?
    [lost] J’ai fait zig. Il fallait faire zag.
    [lost-2] Battu à mon propre jeu. Chapeau !
    [draw] Un nul ? C’est bien trop carré.
    [why] C’était joliment de traviole, alors hop !
   *[why-block] Tu en aurais aligné quatre. Pas de ça chez moi !
}
chat-spark = { $chat_line ->
    [hello] Batterie à bloc. C’est parti !
    [hello-2] Ça va faire des étincelles !
    [foiled] Bzzz ! Tu m’as coupé le courant.
    [foiled-2] Argh, ce fil était sous tension !
    [blocked] Zap ! Pas aujourd’hui.
    [blocked-2] Et un court-circuit, un !
    [pressed] Hé, l’attaque, c’est MON truc !
    [lucky] Ouf, j’ai failli griller !
    [won] Badaboum !
    [won-2] Foudroyant, hein ?
    [lost] Batterie… presque… vide…
    [lost-2] Tu m’as fait sauter les plombs !
    [draw] Deux pétards mouillés.
    [why] J’ai testé quelques coups, et celui-là crépitait.
   *[why-block] Tu en aurais aligné quatre, alors j’ai tout fait disjoncter.
}
chat-moss = { $chat_line ->
    [hello] Rien ne presse. Prends une souche.
    [hello-2] Mmh. Voyons ce qui va pousser.
    [foiled] Ah. Tu m’as coupé l’herbe sous le pied.
    [foiled-2] Hum. Moi qui l’arrosais si bien.
    [blocked] Juste un peu de désherbage.
    [blocked-2] Pas dans mes plates-bandes, mon chou.
    [pressed] Eh bien, que d’agitation.
    [lucky] Il était mûr, celui-là, tu sais.
    [won] Tout vient à point à qui sait attendre.
    [won-2] Lentement mais sûrement, vois-tu.
    [lost] Belle récolte. Tu as la main verte.
    [lost-2] Bah. C’est l’heure de la sieste.
    [draw] Une fin bien paisible.
    [why] J’ai longuement médité, et ce coin m’a semblé fertile.
   *[why-block] Tu en aurais aligné quatre, alors j’ai désherbé.
}
chat-vector = { $chat_line ->
    [hello] Cible verrouillée.
    [hello-2] Systèmes prêts. Lancement.
    [foiled] Attaque interceptée. Noté.
    [foiled-2] Blocage détecté. Recalcul.
    [blocked] Menace neutralisée.
    [blocked-2] Accès refusé.
    [pressed] Alerte : pression élevée.
    [lucky] Tu avais une victoire. Délai expiré.
    [won] Objectif atteint.
    [won-2] Résultat : conforme aux calculs.
    [lost] Erreur. Erreur. Bien joué.
    [lost-2] Défaite enregistrée. Impressionnant.
    [draw] Égalité confirmée.
    [why] Neuf coups analysés. Aucune colonne mieux notée.
   *[why-block] Ligne de quatre détectée ici. Neutralisée.
}
chat-zenith = { $chat_line ->
    [hello] Bienvenue au sommet.
    [hello-2] Peu montent si haut. Commençons.
    [foiled] Tu oses bloquer la couronne ?
    [foiled-2] Une défense digne de ma cour.
    [blocked] Il n’en est pas question.
    [blocked-2] La couronne voit tout.
    [pressed] Quelle audace, en mon propre palais !
    [lucky] Le trône fut à toi, un instant.
    [won] Je garde ma couronne.
    [won-2] Noble effort. Reprends l’ascension.
    [lost] Je m’incline devant toi.
    [lost-2] La couronne est à toi. Sois-en digne.
    [draw] Nous partagerons le trône.
    [why] J’ai vu douze coups à l’avance, et rien de plus royal.
   *[why-block] Tu en aurais aligné quatre. Je ne pouvais le tolérer.
}
chat-classic = { $chat_line ->
    [hello] Insère un jeton pour jouer !
    [hello-2] Joueur 1, en piste !
    [foiled] Bloup. Bloqué !
    [foiled-2] Bzzt ! Belle parade.
    [blocked] Bip ! Règle deux : bloquer.
    [blocked-2] Boup. Je l’ai vu, celui-là !
    [pressed] Bip bip ! Trop de menaces !
    [lucky] Bloup ! Tu as raté une victoire.
    [won] Game over. On rejoue ?
    [won-2] Nouveau meilleur score !
    [lost] Gagné ! Un niveau bonus ?
    [lost-2] Biip… tu as craqué mon code.
    [draw] Grille pleine. Égalité !
    [why] Rien à gagner ni à bloquer, alors je joue au plus près du centre.
   *[why-block] Tu en aurais aligné quatre, et ma règle, c’est de bloquer.
}
chat-easy = { $chat_line ->
    [hello] J’ai bien révisé. On y va ?
    [hello-2] Je vois trois jetons à l’avance !
    [foiled] Oh, toi aussi, tu l’as trouvé !
    [foiled-2] Joli blocage ! Je prends des notes.
    [blocked] Celui-là, je l’ai vu venir !
    [blocked-2] C’était dans mes devoirs.
    [pressed] Ce n’était pas au programme !
    [lucky] Oh ! Tu aurais pu gagner, là.
    [won] Mes révisions ont payé !
    [won-2] Vingt sur vingt pour moi !
    [lost] Tu as vu plus loin que moi !
    [lost-2] Je retourne à mes cahiers.
    [draw] Même note pour nous deux.
    [why] J’ai regardé trois jetons à l’avance, et rien n’était mieux noté.
   *[why-block] Tu en aurais aligné quatre, alors j’ai bloqué.
}
chat-hard = { $chat_line ->
    [hello] Je ne te ferai pas de cadeau.
    [hello-2] Montre-moi ce que tu as dans le ventre.
    [foiled] Correct. Continue.
    [foiled-2] Bien. Tu suis.
    [blocked] Trop prévisible.
    [blocked-2] Il en faudra plus que ça.
    [pressed] Là, tu me fais transpirer.
    [lucky] Tu avais la victoire. Concentre-toi !
    [won] Vois plus loin, la prochaine fois.
    [won-2] Voilà comment on fait.
    [lost] Celle-là, tu l’as méritée.
    [lost-2] Tu as mieux joué. Bon travail.
    [draw] Égalité. Je prends.
    [why] J’ai regardé cinq jetons à l’avance, et rien ne valait mieux.
   *[why-block] Tu en aurais aligné quatre. Bien sûr que j’ai bloqué.
}
chat-expert = { $chat_line ->
    [hello] Ah, de la visite. Splendide.
    [hello-2] Prends place, je t’en prie.
    [foiled] Bien vu, je dois le dire.
    [foiled-2] Ah, la réponse des manuels.
    [blocked] Je connais mes classiques.
    [blocked-2] Belle idée, mais non.
    [pressed] Diantre, quelle ténacité.
    [lucky] Ma foi, tu tenais là une victoire.
    [won] Ainsi s’achève la leçon du jour.
    [won-2] Jette donc un œil au bilan.
    [lost] Remarquable ! Félicitations du jury.
    [lost-2] Je vais devoir réécrire mes cours.
    [draw] Un nul des plus académiques.
    [why] J’ai examiné neuf coups à l’avance, sans rien trouver de mieux.
   *[why-block] Tu en aurais aligné quatre : je n’avais guère le choix.
}
chat-perfect = { $chat_line ->
    [hello] Je connais toutes les fins. On joue ?
    [hello-2] Il y a un chemin, si tu commences.
    [foiled] Oui. Cette case.
    [foiled-2] C’est cela même.
    [blocked] Il devait en être ainsi.
    [blocked-2] Ce chemin est fermé.
    [pressed] Tu persévères. J’admire cela.
    [lucky] C’était ton moment.
    [won] Cette fin était écrite.
    [won-2] Reviens. Je serai là.
    [lost] Sans faute. Vraiment.
    [lost-2] Tu as trouvé le chemin.
    [draw] L’équilibre parfait.
    [why] Je connais la fin de chaque partie. Aucune colonne ne valait mieux.
   *[why-block] Tu en aurais aligné quatre là. C’est donc là que j’ai joué.
}
chat-stax-tower = Tu as mis un couvercle sur ma tour !
chat-dash-row = Tu as barré ma ligne droite !
chat-ziggy-diagonal = Tu as vu ma diagonale. Quel culot !
why-pip-beside = Je voulais juste m’asseoir à côté de toi !
why-stax-towers = J’avais un chantier dans cette colonne, et j’adore les grandes tours.
why-dash-rows = Collé à mon jeton. C’est sur le plat qu’on va le plus vite !
why-brick-blocking = Tu bâtissais une ligne là. Plus maintenant.
why-echo-on-top = Tu joues, je joue par-dessus, dessus, dessus.
why-ziggy-diagonals = C’est en diagonale d’un de mes jetons. Évidemment !
why-spark-threats = Ça fait une menace. Débrouille-toi avec ça !
why-moss-traps = J’ai semé une menace pour plus tard. Rien ne presse.
why-vector-centre = Colonnes centrales : maximum de lignes. Optimal.
see-it-in-the-lab = Voir dans le labo
opponent-says = { $opponent } dit : { $value }

why-threat = Ça m’en fait trois : il ne m’en manque qu’un.
why-spoils-row = Tu en avais deux sur cette rangée, alors je te barre la route.
why-spoils-column = Tu en avais deux dans cette colonne, alors je les couvre.
why-spoils-diagonal = Tu en avais deux sur une diagonale, alors je la coupe.
why-centre = C’est par le centre que passent le plus de lignes.
