file-unopened = Impossible d’ouvrir { $file }.
text-too-large = Impossible de lire le texte : il dépasse la limite de { $limit } Mo.
file-too-large = Impossible de lire { $file } : il dépasse la limite de { $limit } Mo.
text-holds-nothing = Impossible de lire le texte : il ne contient ni coups ni grille.
file-holds-nothing = Impossible de lire { $file } : il ne contient ni coups ni grille.
table-holds-nothing = Impossible de lire le tableau : aucune de ses colonnes ne contient de coups ni de grilles.
text-holds = { $count ->
    [0] Le texte est illisible tel quel.
    [one] Le texte contient { $count } partie.
   *[other] Le texte contient { $count } parties.
}
file-holds = { $count ->
    [0] { $file } est illisible tel quel.
    [one] { $file } contient { $count } partie.
   *[other] { $file } contient { $count } parties.
}
text-holds-some = { $count ->
    [one] { $skipped ->
        [one] Le texte contient { $count } partie, et { $skipped } autre illisible.
       *[other] Le texte contient { $count } partie, et { $skipped } autres illisibles.
    }
   *[other] { $skipped ->
        [one] Le texte contient { $count } parties, et { $skipped } autre illisible.
       *[other] Le texte contient { $count } parties, et { $skipped } autres illisibles.
    }
}
file-holds-some = { $count ->
    [one] { $skipped ->
        [one] { $file } contient { $count } partie, et { $skipped } autre illisible.
       *[other] { $file } contient { $count } partie, et { $skipped } autres illisibles.
    }
   *[other] { $skipped ->
        [one] { $file } contient { $count } parties, et { $skipped } autre illisible.
       *[other] { $file } contient { $count } parties, et { $skipped } autres illisibles.
    }
}
read-from-one = Lu comme des colonnes comptées à partir de 1.
read-from-zero = Lu comme des colonnes comptées à partir de 0.
read-as-letters = Lu comme des lettres de colonnes.
read-as-cells = Lu comme des noms de cases.
read-as-board = Lu comme une grille. Ses coups sont inconnus et ne seront donc pas notés.
read-as-an-episode = Lu comme un épisode.
read-as-a-link = Lu comme un lien. Il s’ouvre tel qu’il a été partagé.
doubt-counting = On pourrait aussi les compter à partir de 0.
doubt-starter = Rien n’indique qui doit jouer.
doubt-orientation = Ses cases conviennent aussi à une autre orientation : la grille est à vérifier.
doubt-legend = L’ordre de jeu indiqué ne correspond pas aux jetons : ce sont les jetons qui font foi.
moves-read = { $moves ->
    [one] { $moves } coup : { $digits }
   *[other] { $moves } coups : { $digits }
}
line-unread = Ligne { $line } : lecture impossible.
line-mixed-counting = Ligne { $line } : aucune numérotation des colonnes ne convient, car il y a à la fois un 0 et un 7.
line-bad-move = Ligne { $line }, coup { $number } : { $fault }.
line-misnumbered = Ligne { $line } : les numéros des coups sont dans le désordre, au numéro { $number }.
line-rows = Ligne { $line } : une grille a 6 rangées de 7 cases, et celle-ci en a { $count }.
line-cells = Ligne { $line } : une grille a 42 cases, et celle-ci en a { $count }.
line-colors = Ligne { $line } : la grille a plus de deux sortes de jetons.
line-not-a-cell = Ligne { $line } : une case n’est ni un jeton ni une case vide : { $written }
line-orientation = Ligne { $line } : la grille convient à plusieurs orientations. Il faut la dessiner sur six rangées.
line-rounded = Ligne { $line } : un tableur a arrondi les coups comme un nombre, et les derniers sont perdus. Il faut le fichier d’origine.
line-players = Ligne { $line } : la partie a plus de deux joueurs, un nom est donc peut-être mal écrit : { $written }
line-impossible = Ligne { $line } : aucune partie ne mène à cette grille. { $cause }
line-no-moves = Ligne { $line } : il n’y a aucun coup là où devrait être la partie.
line-fields = { $count ->
    [one] Ligne { $line } : elle a { $count } champ, et l’en-tête en a { $number }.
   *[other] Ligne { $line } : elle a { $count } champs, et l’en-tête en a { $number }.
}
line-broken-data = Ligne { $line } : le JSON est tronqué ou mal formé.
line-other-game = Ligne { $line } : il s’agit d’un autre jeu, ou d’une autre taille de grille.
line-inconsistent = Ligne { $line } : les coups de l’épisode ne mènent pas à ses grilles.
count-from-zero = Compter les colonnes à partir de 0
count-from-one = Compter les colonnes à partir de 1
bring-in = Charger une partie
bring-in-detail = Colle des coups, un lien ou une grille dessinée, ou dépose un fichier sur cette page.
bring-in-example = 4453, ou 1. d1 d2 2. e1 c1
open-a-file = Ouvrir un fichier
show-more = Voir plus
analyse-it = Analyser
analyse-with-turn = À { $side } de jouer
fix-in-the-editor = Corriger dans l’éditeur
cut-and-analyse = Couper là et analyser
reading-games = Lecture…
