game-damaged = Ta partie enregistrée est illisible. La copie abîmée a été mise de côté, pas supprimée.
settings-damaged = Tes réglages sont illisibles. La copie abîmée a été mise de côté, pas supprimée.
other-version-open = Un autre onglet utilise une version différente de Fourfall : celui-ci ne peut donc rien enregistrer.
other-tab-load-failed = Cet onglet n’a pas pu charger ce qu’un autre a enregistré, et ne peut donc rien enregistrer. Vérifie ta connexion.
cannot-save = Fourfall ne peut rien enregistrer : le stockage de ce navigateur est bloqué ou plein. Tu peux quand même jouer.
