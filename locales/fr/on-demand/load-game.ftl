file-open-failed = Impossible d’ouvrir { $file }.
text-too-large = Ce texte est trop long. La limite est de { $limit } Mo.
file-too-large = { $file } est trop gros. La limite est de { $limit } Mo.
text-no-games = On n’a trouvé ni coups ni grille dans ce texte.
file-no-games = On n’a trouvé ni coups ni grille dans { $file }.
table-no-games = On n’a trouvé aucune colonne de coups ou de grilles dans ce tableau.
text-game-count = { $count ->
    [0] Le texte est illisible tel quel.
    [one] Le texte contient { $count } partie.
   *[other] Le texte contient { $count } parties.
}
file-game-count = { $count ->
    [0] { $file } est illisible tel quel.
    [one] { $file } contient { $count } partie.
   *[other] { $file } contient { $count } parties.
}
text-game-count-skipped = { $count ->
    [one] { $skipped ->
        [one] Le texte contient { $count } partie, et { $skipped } autre illisible.
       *[other] Le texte contient { $count } partie, et { $skipped } autres illisibles.
    }
   *[other] { $skipped ->
        [one] Le texte contient { $count } parties, et { $skipped } autre illisible.
       *[other] Le texte contient { $count } parties, et { $skipped } autres illisibles.
    }
}
file-game-count-skipped = { $count ->
    [one] { $skipped ->
        [one] { $file } contient { $count } partie, et { $skipped } autre illisible.
       *[other] { $file } contient { $count } partie, et { $skipped } autres illisibles.
    }
   *[other] { $skipped ->
        [one] { $file } contient { $count } parties, et { $skipped } autre illisible.
       *[other] { $file } contient { $count } parties, et { $skipped } autres illisibles.
    }
}
parsed-as-one-based = Lu comme des colonnes comptées à partir de 1.
parsed-as-zero-based = Lu comme des colonnes comptées à partir de 0.
parsed-as-letters = Lu comme des lettres de colonnes.
parsed-as-cells = Lu comme des noms de cases.
parsed-as-board = Lu comme une grille. Ses coups sont inconnus et ne seront donc pas notés.
parsed-as-episode = Lu comme un épisode.
parsed-as-link = Lu comme un lien. Il s’ouvre tel qu’il a été partagé.
ambiguous-counting = On pourrait aussi les compter à partir de 0.
ambiguous-first-player = Rien n’indique qui doit jouer.
ambiguous-orientation = La grille pourrait aussi se lire dans un autre sens : vérifie-la.
legend-mismatch = L’ordre de jeu indiqué ne correspond pas aux jetons : ce sont les jetons qui font foi.
parsed-moves = { $count ->
    [one] { $count } jeton : { $digits }
   *[other] { $count } jetons : { $digits }
}
parse-error-unreadable = Ligne { $line } : lecture impossible.
parse-error-mixed-counting = Ligne { $line } : il y a à la fois un 0 et un 7. Numérote les colonnes de 0 à 6, ou de 1 à 7.
parse-error-bad-move = Ligne { $line }, jeton { $number } : { $error }.
parse-error-misnumbered = Ligne { $line } : les numéros des coups sont dans le désordre, au numéro { $number }.
parse-error-row-count = Ligne { $line } : une grille a 6 rangées de 7 cases, et celle-ci en a { $count }.
parse-error-cell-count = Ligne { $line } : une grille a 42 cases, et celle-ci en a { $count }.
parse-error-too-many-colors = Ligne { $line } : la grille a plus de deux sortes de jetons.
parse-error-bad-cell = Ligne { $line } : une case n’est ni un jeton ni une case vide : { $value }
parse-error-orientation = Ligne { $line } : impossible de savoir dans quel sens lire la grille. Dessine-la sur six rangées.
parse-error-rounded = Ligne { $line } : un tableur a arrondi les coups comme un nombre, et les derniers sont perdus. Il faut le fichier d’origine.
parse-error-too-many-players = Ligne { $line } : la partie a plus de deux joueurs, un nom est donc peut-être mal écrit : { $value }
parse-error-impossible-board = Ligne { $line } : aucune partie ne mène à cette grille. { $cause }
parse-error-no-moves = Ligne { $line } : il manque les coups de la partie.
parse-error-field-count = { $count ->
    [one] Ligne { $line } : elle a { $count } champ, et l’en-tête en a { $number }.
   *[other] Ligne { $line } : elle a { $count } champs, et l’en-tête en a { $number }.
}
parse-error-invalid-json = Ligne { $line } : le JSON est tronqué ou mal formé.
parse-error-other-game = Ligne { $line } : il s’agit d’un autre jeu, ou d’une autre taille de grille.
parse-error-bad-episode = Ligne { $line } : les coups de l’épisode ne mènent pas à ses grilles.
count-from-zero = Compter les colonnes à partir de 0
count-from-one = Compter les colonnes à partir de 1
load-game-heading = Charger une partie
load-game-detail = Colle des coups, un lien ou une grille dessinée, ou dépose un fichier sur cette page.
load-game-placeholder = 4453, ou 1. d1 d2 2. e1 c1
open-a-file = Ouvrir un fichier
show-more = Voir plus
analyse-game = Analyser
analyse-with-turn = À { $side } de jouer
fix-in-the-editor = Corriger dans l’éditeur
truncate-and-analyse = Analyser jusque-là
parsing-games = Lecture…
