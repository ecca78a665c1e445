game-damaged = Ta partie enregistrée est illisible. On a gardé la copie abîmée.
settings-damaged = Tes réglages sont illisibles. On a gardé la copie abîmée.
other-version-open = Cet onglet ne peut pas enregistrer : un autre utilise une version différente de Fourfall.
other-tab-load-failed = Cet onglet ne peut pas enregistrer : il lui manque les changements d’un autre. Vérifie ta connexion.
cannot-save = Fourfall ne peut rien enregistrer : le stockage de ce navigateur est bloqué ou plein. Tu peux quand même jouer.
