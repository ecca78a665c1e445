imported = { $count ->
    [one] { $count } partie importée.
   *[other] { $count } parties importées.
}
imported-and-skipped = { $count ->
    [one] { $skipped ->
        [one] { $count } partie importée, et { $skipped } ignorée car tu l’avais déjà.
       *[other] { $count } partie importée, et { $skipped } ignorées car tu les avais déjà.
    }
   *[other] { $skipped ->
        [one] { $count } parties importées, et { $skipped } ignorée car tu l’avais déjà.
       *[other] { $count } parties importées, et { $skipped } ignorées car tu les avais déjà.
    }
}
imported-progress = Ta progression dans les défis et les leçons a suivi.
importing = Importation…
import-cancelled = Importation annulée. Rien n’a changé.
import-open-failed = Rien n’a été importé : impossible d’ouvrir { $file }. Réessaie.
import-too-large = Rien n’a été importé : le fichier { $file } dépasse la limite de { $limit } Mo.
import-empty = Rien n’a été importé : le fichier { $file } est vide.
import-csv-unsupported = Rien n’a été importé : { $file } est un fichier CSV. Utilise plutôt l’export JSON.
import-wrong-format = Rien n’a été importé : le fichier { $file } n’est pas un historique Fourfall.
import-truncated = Rien n’a été importé : le fichier { $file } est incomplet. Exporte-le à nouveau.
import-invalid-json = Rien n’a été importé : le fichier { $file } n’est pas du JSON valide (ligne { $line }).
import-newer-version = Rien n’a été importé : le fichier { $file } est au format { $number }, qui demande une version plus récente de Fourfall.
import-bad-game = Rien n’a été importé : la partie { $number } du fichier { $file } n’est pas valide ({ $cause }).
import-bad-progress = Rien n’a été importé : l’élément de progression { $number } du fichier { $file } n’est pas valide.
import-bad-puzzle = Rien n’a été importé : le défi { $number } du fichier { $file } n’est pas valide.
import-storage-error = { $full ->
    [yes] Rien n’a été importé du fichier { $file } : le stockage de ce navigateur est plein.
   *[no] Rien n’a été importé du fichier { $file } : le stockage de ce navigateur est indisponible.
}
record-wrong-type = un champ contient une valeur du mauvais type
record-missing-field = il manque le champ « { $field } »
record-bad-id = l’identifiant d’une partie doit être un UUID
record-bad-seat = cette version n’a pas cet adversaire
record-bad-time = une date doit être de 1970 ou après et ressembler à { $value }
record-unfinished = la partie n’est pas terminée
record-bad-ending = cette version ne connaît pas cette fin de partie
record-conflicting-ending = elle s’est terminée sur la grille, mais cite aussi une autre fin
record-bad-result = son résultat ne correspond pas à sa fin
record-name-too-long = { $limit ->
    [one] le nom de l’adversaire dépasse { $limit } caractère
   *[other] le nom de l’adversaire dépasse { $limit } caractères
}
record-bad-venue = l’endroit où elle s’est jouée ne correspond pas à ses joueurs
file-not-saved = Ton navigateur n’a pas pu enregistrer le fichier.
app-cannot-save-files = Le navigateur intégré de cette appli ne peut pas enregistrer de fichiers. Copie tes parties sous forme de texte et colle-les dans un fichier ou une note.
link-instead-of-export = Pour les transférer vers ton navigateur habituel, tu peux aussi utiliser « Associer un appareil ».
copy-export = Copier en texte
import-export-heading = Sauvegarde et transfert
app-has-own-storage = Cette appli installée a son propre stockage : les parties jouées dans Safari n’y sont pas tant que tu ne les transfères pas.
app-would-have-own-storage = Si tu installes Fourfall sur cet appareil, l’appli aura son propre stockage. Il faudra y transférer tes parties.
export-json = Exporter en JSON
export-csv = Exporter en CSV
import = Importer
