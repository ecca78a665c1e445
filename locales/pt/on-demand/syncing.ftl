sync-local-only = Suas partidas ficam só neste navegador.
sync-local-with-old-copy = As novas partidas ficam só neste navegador. O que já foi enviado fica no servidor até você apagar nas configurações.
sync-local-with-lost-copy = Suas partidas estão neste navegador. Pode haver ainda uma cópia antiga no servidor, mas este dispositivo não tem acesso a ela.
sync-local-but-linked = Este dispositivo guarda suas partidas só neste navegador. Um dispositivo vinculado ainda pode enviar as dele ao servidor.
sync-code-revoked = Suas partidas estão neste navegador. Ele deixou de estar vinculado, porque o código foi substituído.
sync-erasing = Suas partidas estão neste navegador. A cópia do servidor ainda vai ser apagada.
sync-no-games-yet = As partidas terminadas serão guardadas neste navegador e copiadas para o servidor.
sync-linking = Suas partidas estão neste navegador. As do outro dispositivo ainda não chegaram.
sync-games-pending = Suas partidas estão neste navegador. Falta enviar ao servidor: { $count }.
sync-deletions-pending = Suas partidas estão neste navegador. Falta apagar no servidor: { $count }.
sync-progress-pending = Suas partidas estão neste navegador. Parte do seu progresso nos desafios e nas lições ainda não está no servidor.
sync-progress-rejected = Suas partidas estão neste navegador, com cópia no servidor. Lá acabou o espaço para o seu progresso nos desafios e nas lições, por isso o restante fica aqui.
sync-up-to-date = Suas partidas estão neste navegador, com cópia no servidor.

games-are-copied = Partidas com cópia no servidor.
keep-in-browser = Guardar só aqui
games-are-not-copied = Novas partidas ficam neste navegador.

history-recovered = Que bom que você voltou! Este navegador tinha apagado seus dados, então estamos trazendo-os de volta do servidor.
account-recovered-local-only = Este navegador tinha apagado seus dados. Você escolheu guardar partidas só neste navegador, por isso nenhuma foi baixada. Você pode mudar isso em Configurações.
account-damaged = As configurações de sincronização deste dispositivo foram danificadas, por isso ele não sincroniza nem tem acesso à cópia dele no servidor. Suas partidas continuam aqui. Você pode ativar a sincronização ou vincular um dispositivo em Configurações.
account-repaired = As configurações de sincronização deste dispositivo foram danificadas. Já as recuperamos do servidor.
backup-offer = O navegador pode apagar suas partidas se você ficar um tempo sem voltar. Para não perdê-las, exporte-as ou instale o Fourfall como app.
go-to-export = Exportar

link-already-linked = Este dispositivo já tem esse código.
link-expired = Esse link expirou ou já foi usado. Mostre o código de novo no outro dispositivo para gerar outro link.
link-code-revoked = Esse código foi substituído por outro, por isso este dispositivo não foi vinculado. Nada mudou aqui. Veja o novo código no outro dispositivo.
link-in-progress = Vinculando…
link-server-unreachable = Este dispositivo ainda não foi vinculado: o servidor não responde. Vamos continuar tentando.
link-storage-error = { $full ->
    [yes] Este dispositivo ainda não foi vinculado: o armazenamento do navegador está cheio.
   *[no] Este dispositivo ainda não foi vinculado: o armazenamento do navegador está indisponível.
}
link-over-limit = Juntos, os dois históricos passam do limite do servidor, por isso não foram unidos. Nada se perdeu.
link-done = Vinculado. Suas partidas vão ser sincronizadas por uma cópia no servidor.
code-loading = Obtendo o código…
code-server-unreachable = Ainda não há código: o servidor não responde. Vamos continuar tentando.
code-storage-error = { $full ->
    [yes] Não há código: o armazenamento deste navegador está cheio.
   *[no] Não há código: o armazenamento deste navegador está indisponível.
}
code-replaced = Você tem um novo código. O antigo deixou de funcionar.
code-replaced-without-copy = Você tem um novo código. Use-o em todos os seus outros dispositivos, ou eles podem voltar a enviar dados com o antigo.
code-replacement-pending = Seu código antigo ainda funciona: o servidor não responde. Vamos continuar tentando.
code-revoked-question = Este dispositivo não está vinculado, porque esse código foi substituído. Suas partidas continuam neste navegador. A cópia do servidor passou para o novo código, e você precisa dele para apagá-la. Digite-o em “Vincular dispositivo” ou envie suas partidas de novo, como outra cópia.
unlinked = Este dispositivo foi desvinculado. As partidas dele continuam aqui.
code-link-incomplete = Esse link está incompleto. Copie-o de novo do outro dispositivo.
code-malformed = Um código tem nove grupos de quatro caracteres, com os dígitos de 0 a 9 e as letras de a até f.
code-typo = Há um erro nesse código. Confira no outro dispositivo.
code-shares-nothing = Suas partidas ficam só neste navegador, por isso um dispositivo que usar este código não recebe nenhuma. Digitar o código de outro dispositivo ativa a cópia no servidor.
code-shares-old-copy = As novas partidas ficam só neste navegador, mas um dispositivo que usar este código recebe as que o servidor tiver. Digitar o código de outro dispositivo ativa a cópia no servidor.

erasure-in-progress = Apagando seus dados do servidor…
erasure-server-unreachable = Seus dados ainda não foram apagados: o servidor não responde. Vamos continuar tentando.
erasure-done = Seus dados foram apagados do servidor. Suas partidas continuam neste navegador.
erasure-partly-done = A cópia deste dispositivo foi apagada do servidor, mas ainda pode haver uma mais antiga lá. Este dispositivo não tem acesso a ela, então apague-a em um que ainda esteja vinculado a essa cópia. Suas partidas continuam neste navegador.
erasure-found-nothing = O servidor não tem dados a que este dispositivo tenha acesso. Uma cópia feita em outro dispositivo, ou antes de os dados deste navegador serem apagados, só pode ser apagada em um dispositivo vinculado a ela.
erasure-rejected = Seus dados não foram apagados, porque o código deste dispositivo foi substituído. Apague-os em um dispositivo que tenha o novo.
understood = Entendi
erasure-pending = O servidor ainda tem seus dados. Eles serão apagados assim que este dispositivo conseguir se conectar a ele.
erasure-storage-full = O armazenamento deste navegador está cheio, então vamos perguntar antes de enviar de novo.
upload-again-question = Suas partidas não estão mais no servidor, mas continuam neste navegador. Enviar de novo?
upload-again-question-linked = Suas partidas não estão mais no servidor, mas continuam neste navegador. Enviar de novo? Quem já teve o código deste dispositivo poderá vê-las.

change-storage-error = { $full ->
    [yes] Nada foi alterado: o armazenamento deste navegador está cheio.
   *[no] Nada foi alterado: o armazenamento deste navegador está indisponível.
}
save-game-storage-error = { $full ->
    [yes] As partidas terminadas não podem ser guardadas no histórico: o armazenamento deste navegador está cheio. Você ainda pode vê-las e exportá-las em Histórico.
   *[no] As partidas terminadas não podem ser guardadas no histórico: o armazenamento deste navegador está indisponível. Você ainda pode vê-las e exportá-las em Histórico.
}
download-storage-full = Não é possível adicionar as partidas dos seus outros dispositivos: o armazenamento deste navegador está cheio.
