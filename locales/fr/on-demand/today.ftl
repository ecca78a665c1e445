today-beat = Bats { $opponent }
today-play-again = Rejoue contre { $opponent }
today-level = Niveau { $number } sur { $count }
today-play = Jouer
today-solve = Résoudre
today-see = Voir
today-daily-solved = Résolu. Un nouveau t’attend demain.
today-rush-intro = Trois minutes, trois erreurs.
today-practice = Révisions
today-practice-due = { $count ->
    [one] { $count } position de tes parties t’attend.
   *[other] { $count } positions de tes parties t’attendent.
}
today-friends-waiting = Tes amis t’attendent
today-last-game = Ta dernière partie
today-or-play = Ou joue, tout simplement
more-ladder = Choisis un adversaire et admire tes trophées.
more-history = Revois, analyse et exporte tes parties.
more-analysis = Compose une position et vois qui gagne.
more-lab = Regarde l’ordinateur réfléchir.
more-guide = Les règles, et comment gagner.
more-bots = Programme un bot et découvre son classement.
