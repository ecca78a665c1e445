sync-local-only = Tes parties sont gardées dans ce navigateur seulement.
sync-local-with-old-copy = Les nouvelles parties sont gardées dans ce navigateur seulement. Ce qui a déjà été envoyé reste sur le serveur tant que tu ne le supprimes pas dans les réglages.
sync-local-with-lost-copy = Tes parties sont dans ce navigateur. Une ancienne copie est peut-être encore sur le serveur, mais cet appareil n’y a pas accès.
sync-local-but-linked = Cet appareil garde tes parties dans ce navigateur seulement. Un appareil associé peut encore envoyer les siennes au serveur.
sync-code-revoked = Tes parties sont dans ce navigateur. Il n’est plus associé, car son code a été remplacé.
sync-erasing = Tes parties sont dans ce navigateur. La copie du serveur attend d’être supprimée.
sync-no-games-yet = Les parties terminées seront gardées dans ce navigateur et copiées sur le serveur.
sync-linking = Tes parties sont dans ce navigateur. Celles de l’autre appareil ne sont pas encore arrivées.
sync-games-pending = Tes parties sont dans ce navigateur. Pas encore sur le serveur : { $count }.
sync-deletions-pending = Tes parties sont dans ce navigateur. Suppressions à envoyer au serveur : { $count }.
sync-progress-pending = Tes parties sont dans ce navigateur. Ta progression dans les défis et les leçons n’est pas encore toute sur le serveur.
sync-progress-rejected = Tes parties sont dans ce navigateur, avec une copie sur le serveur. Il n’a plus de place pour la suite de ta progression dans les défis et les leçons, qui reste donc ici.
sync-up-to-date = Tes parties sont dans ce navigateur, avec une copie sur le serveur.
games-are-copied = Parties copiées sur le serveur.
keep-in-browser = Garder ici seulement
games-are-not-copied = Les nouvelles parties restent dans ce navigateur.
history-recovered = Te revoilà ! Ce navigateur avait effacé tes données : on les récupère sur le serveur.
account-recovered-local-only = Ce navigateur avait effacé tes données. Tu as choisi de garder les parties dans ce navigateur seulement : aucune n’a donc été téléchargée. Tu peux changer cela dans les Réglages.
account-damaged = Les réglages de synchronisation de cet appareil étaient endommagés : il ne se synchronise plus et n’a plus accès à sa copie sur le serveur. Tes parties sont toujours là. Tu peux activer la synchronisation ou associer un appareil dans les Réglages.
account-repaired = Les réglages de synchronisation de cet appareil étaient endommagés. On les a restaurés depuis le serveur.
backup-offer = Ton navigateur peut effacer tes parties si tu t’absentes un moment. Pour les garder, exporte-les ou installe Fourfall comme appli.
go-to-export = Exporter
link-already-linked = Cet appareil a déjà ce code.
link-expired = Ce lien a expiré ou a déjà servi. Affiche à nouveau le code sur l’autre appareil pour obtenir un nouveau lien.
link-code-revoked = Ce code a été remplacé : cet appareil n’a donc pas été associé. Rien n’a changé ici. Récupère le nouveau code sur l’autre appareil.
link-in-progress = Association…
link-server-unreachable = Cet appareil n’est pas encore associé, car le serveur est injoignable. Fourfall va réessayer.
link-storage-error = { $full ->
    [yes] Cet appareil n’est pas encore associé, car le stockage de ce navigateur est plein.
   *[no] Cet appareil n’est pas encore associé, car le stockage de ce navigateur est indisponible.
}
link-over-limit = À eux deux, les historiques dépassent ce que le serveur garde par personne : il ne les a donc pas fusionnés. Rien n’est perdu.
link-done = Appareil associé. Tes parties seront synchronisées grâce à une copie sur le serveur.
code-loading = Obtention du code…
code-server-unreachable = Pas encore de code, car le serveur est injoignable. Fourfall va réessayer.
code-storage-error = { $full ->
    [yes] Pas de code, car le stockage de ce navigateur est plein.
   *[no] Pas de code, car le stockage de ce navigateur est indisponible.
}
code-replaced = Tu as un nouveau code. L’ancien ne marche plus.
code-replaced-without-copy = Tu as un nouveau code. Donne-le à tous tes autres appareils, sinon ils risquent de renvoyer leurs données avec l’ancien.
code-replacement-pending = Ton ancien code marche encore, car le serveur est injoignable. Fourfall va réessayer.
code-revoked-question = Cet appareil n’est pas associé, car ce code a été remplacé. Tes parties sont toujours dans ce navigateur. La copie du serveur a suivi le nouveau code, et il te le faut pour la supprimer. Saisis-le dans « Associer un appareil », ou renvoie tes parties dans une copie séparée.
unlinked = Cet appareil n’est plus associé. Ses parties sont toujours là.
code-link-incomplete = Ce lien est incomplet. Recopie-le depuis l’autre appareil.
code-malformed = Un code compte neuf groupes de quatre caractères : des chiffres de 0 à 9 et des lettres de a à f.
code-typo = Ce code a une faute de frappe. Compare-le à celui de l’autre appareil.
code-shares-nothing = Tes parties sont gardées dans ce navigateur seulement : un appareil qui prend ce code n’en recevra aucune. Saisir le code d’un autre appareil active la copie sur le serveur.
code-shares-old-copy = Les nouvelles parties sont gardées dans ce navigateur seulement, mais un appareil qui prend ce code recevra celles du serveur. Saisir le code d’un autre appareil active la copie sur le serveur.
erasure-in-progress = Suppression de tes données du serveur…
erasure-server-unreachable = Tes données ne sont pas encore supprimées, car le serveur est injoignable. Fourfall va réessayer.
erasure-done = Tes données ont été supprimées du serveur. Tes parties sont toujours dans ce navigateur.
erasure-partly-done = La copie de cet appareil a été supprimée du serveur, mais une ancienne copie y est peut-être encore. Cet appareil n’y a pas accès : supprime-la depuis un appareil qui y est encore associé. Tes parties sont toujours dans ce navigateur.
erasure-found-nothing = Le serveur n’a aucune donnée accessible à cet appareil. Une copie faite sur un autre appareil, ou avant l’effacement des données de ce navigateur, ne peut être supprimée que depuis un appareil qui y est associé.
erasure-rejected = Tes données n’ont pas été supprimées, car le code de cet appareil a été remplacé. Supprime-les depuis un appareil qui a le nouveau.
understood = Compris
erasure-pending = Le serveur a encore tes données. Elles seront supprimées dès que cet appareil pourra le joindre.
erasure-storage-full = Le stockage de ce navigateur est plein : on te demandera ton accord avant tout nouvel envoi.
upload-again-question = Tes parties ne sont plus sur le serveur. Elles sont toujours dans ce navigateur. Les renvoyer ?
upload-again-question-linked = Tes parties ne sont plus sur le serveur. Elles sont toujours dans ce navigateur. Les renvoyer ? Toute personne ayant eu le code de cet appareil pourrait alors les voir.
change-storage-error = { $full ->
    [yes] Rien n’a été modifié, car le stockage de ce navigateur est plein.
   *[no] Rien n’a été modifié, car le stockage de ce navigateur est indisponible.
}
save-game-storage-error = { $full ->
    [yes] Impossible d’enregistrer les parties terminées : le stockage de ce navigateur est plein. Tu peux quand même les voir et les exporter sur la page Parties.
   *[no] Impossible d’enregistrer les parties terminées : le stockage de ce navigateur est indisponible. Tu peux quand même les voir et les exporter sur la page Parties.
}
download-storage-full = Impossible d’ajouter les parties de tes autres appareils, car le stockage de ce navigateur est plein.
