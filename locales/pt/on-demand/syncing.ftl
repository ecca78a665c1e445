kept-only-here = Suas partidas ficam só neste navegador.
kept-with-old-copy = As novas partidas ficam só neste navegador. O que já foi enviado fica no servidor até você apagar nas configurações.
kept-with-lost-copy = Suas partidas estão neste navegador. Pode haver ainda uma cópia antiga no servidor, mas este dispositivo não tem acesso a ela.
kept-here-but-linked = Este dispositivo guarda suas partidas só neste navegador. Um dispositivo vinculado ainda pode enviar as dele ao servidor.
kept-after-cut-off = Suas partidas estão neste navegador. Ele deixou de estar vinculado, porque o código foi substituído.
kept-while-erasing = Suas partidas estão neste navegador. A cópia do servidor ainda vai ser apagada.
kept-none-yet = As partidas terminadas serão guardadas neste navegador e copiadas para o servidor.
kept-while-linking = Suas partidas estão neste navegador. As do outro dispositivo ainda vão chegar.
kept-with-games-waiting = Suas partidas estão neste navegador. Falta enviar ao servidor: { $count }.
kept-with-deletions-waiting = Suas partidas estão neste navegador. Falta apagar no servidor: { $count }.
kept-with-progress-waiting = Suas partidas estão neste navegador. Parte do seu progresso nos desafios e nas lições ainda não está no servidor.
kept-with-progress-refused = Suas partidas estão neste navegador, com cópia no servidor. Lá acabou o espaço para o seu progresso nos desafios e nas lições, por isso o restante fica aqui.
kept-with-copy = Suas partidas estão neste navegador, com cópia no servidor.

games-are-copied = Partidas com cópia no servidor.
keep-in-browser = Guardar só aqui
games-are-not-copied = Novas partidas ficam neste navegador.

history-recovered = Que bom que você voltou! Este navegador tinha apagado seus dados, então estamos trazendo-os de volta do servidor.
key-recovered = Este navegador tinha apagado seus dados. Você escolheu guardar partidas só neste navegador, por isso nenhuma foi baixada. Você pode mudar isso em Configurações.
account-damaged = As configurações de sincronização deste dispositivo foram danificadas, por isso ele não sincroniza nem tem acesso à cópia dele no servidor. Suas partidas continuam aqui. Você pode ativar a sincronização ou vincular um dispositivo em Configurações.
account-repaired = As configurações de sincronização deste dispositivo foram danificadas. Já as recuperamos do servidor.
backup-offer = O navegador pode apagar suas partidas se você ficar um tempo sem voltar. Para não perdê-las, exporte-as ou instale o Fourfall como app.
go-to-export = Exportar

link-known = Este dispositivo já tem esse código.
link-is-used-up = Esse link expirou ou já foi usado. Mostre o código de novo no outro dispositivo para gerar outro link.
code-was-replaced = Esse código foi substituído por outro, por isso este dispositivo não foi vinculado. Nada mudou aqui. Veja o novo código no outro dispositivo.
link-under-way = Vinculando…
link-is-late = Este dispositivo ainda não foi vinculado, porque o servidor não respondeu. O Fourfall vai continuar tentando.
link-lacks-storage = { $full ->
    [yes] Este dispositivo ainda não foi vinculado, porque o armazenamento do navegador está cheio.
   *[no] Este dispositivo ainda não foi vinculado, porque o armazenamento do navegador está indisponível.
}
link-refused = Juntos, os dois históricos passam do que o servidor guarda por pessoa, por isso não foram unidos. Nada se perdeu.
link-made = Vinculado. Os dois históricos se unem por meio de uma cópia no servidor.
code-under-way = Obtendo o código…
code-is-late = Ainda não há código, porque o servidor não respondeu. O Fourfall vai continuar tentando.
code-lacks-storage = { $full ->
    [yes] Não há código, porque o armazenamento deste navegador está cheio.
   *[no] Não há código, porque o armazenamento deste navegador está indisponível.
}
code-replaced = Você tem um novo código. O antigo deixou de funcionar.
code-replaced-without-copy = Você tem um novo código. Use-o em todos os seus outros dispositivos, ou eles podem voltar a enviar dados com o antigo.
code-not-replaced = Seu código antigo ainda funciona, porque o servidor não respondeu. O Fourfall vai continuar tentando.
cut-off-question = Este dispositivo não está vinculado, porque esse código foi substituído por outro. A cópia do servidor passou para o novo código e não pode ser apagada sem ele. Suas partidas continuam neste navegador. Digite o novo código em “Vincular dispositivo” ou envie as partidas de novo, à parte.
unlinked = Este dispositivo foi desvinculado. As partidas dele continuam aqui.
code-link-incomplete = Esse link está incompleto. Copie-o de novo do outro dispositivo.
code-malformed = Um código tem nove grupos de quatro caracteres, com os dígitos de 0 a 9 e as letras de a até f.
code-typo = Há um erro nesse código. Confira no outro dispositivo.
code-gives-nothing = Suas partidas ficam só neste navegador, por isso um dispositivo que usar este código não recebe nenhuma. Digitar o código de outro dispositivo ativa a cópia no servidor.
code-gives-old-copy = As novas partidas ficam só neste navegador, mas um dispositivo que usar este código recebe as que o servidor tiver. Digitar o código de outro dispositivo ativa a cópia no servidor.

erasure-under-way = Apagando seus dados do servidor…
erasure-waits = Seus dados ainda não foram apagados, porque o servidor não respondeu. O Fourfall vai continuar tentando.
erasure-done = Seus dados foram apagados do servidor. Suas partidas continuam neste navegador.
erasure-partly-done = A cópia deste dispositivo foi apagada do servidor, mas ainda pode haver uma mais antiga lá. Este dispositivo não tem acesso a ela, então apague-a em um que ainda esteja vinculado a essa cópia. Suas partidas continuam neste navegador.
erasure-found-nothing = O servidor não tem dados a que este dispositivo tenha acesso. Uma cópia feita em outro dispositivo, ou antes de os dados deste navegador serem apagados, só pode ser apagada em um dispositivo vinculado a ela.
erasure-refused = O servidor não apaga seus dados com um código que foi substituído. Apague-os em um dispositivo que tenha o novo.
understood = Entendi
erasure-is-late = O servidor ainda tem seus dados. Eles serão apagados assim que este dispositivo conseguir se conectar a ele.
erasure-not-noted = Este navegador não teve espaço para anotar isso, então vai perguntar antes de enviar de novo.
upload-again-question = Suas partidas não estão mais no servidor, mas continuam neste navegador. Enviar de novo?
upload-again-question-linked = Suas partidas não estão mais no servidor, mas continuam neste navegador. Enviar de novo? Quem já teve o código deste dispositivo poderá vê-las.

nothing-changed = { $full ->
    [yes] Nada foi alterado, porque o armazenamento deste navegador está cheio.
   *[no] Nada foi alterado, porque o armazenamento deste navegador está indisponível.
}
cannot-file = { $full ->
    [yes] As partidas terminadas não podem ser guardadas no histórico, porque o armazenamento deste navegador está cheio. Você ainda pode vê-las e exportá-las em Histórico.
   *[no] As partidas terminadas não podem ser guardadas no histórico, porque o armazenamento deste navegador está indisponível. Você ainda pode vê-las e exportá-las em Histórico.
}
no-room-to-receive = Não é possível adicionar as partidas dos seus outros dispositivos, porque o armazenamento deste navegador está cheio.
