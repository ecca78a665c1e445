preview-image-alt = Une partie de quatre en ligne
app-description = Quatre en ligne, contre l’ordinateur ou entre amis.
boot-failure = Fourfall n’a pas pu démarrer. Il lui faut une connexion la première fois. Recharge la page pour réessayer.
browser-too-old = Ce navigateur est trop ancien pour Fourfall, ou WebAssembly y est désactivé. Il faut Safari 16.4 (iOS 16.4), Chrome 111, Firefox 115 ou plus récent.
needs-javascript = Il faut JavaScript pour jouer à Fourfall. Le guide se lit très bien sans.
language-name = Français
