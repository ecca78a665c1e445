games-rejected = { $count ->
    [0] O servidor não aceitou { $count } partidas. Nada se perdeu: abra uma delas em Histórico para ver o motivo.
    [one] O servidor não aceitou { $count } partida. Nada se perdeu: abra a partida em Histórico para ver o motivo.
   *[other] O servidor não aceitou { $count } partidas. Nada se perdeu: abra uma delas em Histórico para ver o motivo.
}
old-copy-remains = O que já foi enviado fica no servidor, e seu código ainda dá acesso a isso. Você pode apagar abaixo.
key-enter = Enter
keys-home-end = Home End
theme-system = Igual ao dispositivo
theme-light = Claro
theme-dark = Escuro
theme = Tema
board-theme = Tabuleiro
board-theme-blue = Azul
board-theme-wood = Madeira
board-theme-forest = Floresta
board-theme-neon = Neon
board-theme-contrast = Alto contraste
sounds = Sons
single-key-shortcuts = Atalhos de uma tecla
show-outcomes = Mostrar o resultado de cada coluna ao jogar (não vale rating)
shortcut-digit = Jogar uma peça nessa coluna
shortcut-arrows = Escolher uma coluna ou, ao rever ou analisar, percorrer as jogadas
shortcut-enter = Jogar a peça ali
shortcut-home-end = Ir para a primeira ou a última jogada
shortcut-new = Novo jogo ou próximo desafio
shortcut-list = Mostrar esta lista
your-games = Suas partidas
server-stores-nothing = Este site não guarda nada no servidor. Suas partidas ficam só neste navegador; para transferi-las, exporte-as em Histórico.
server-data-note = O servidor guarda uma cópia dos seus dados para os seus outros dispositivos. São as partidas terminadas (jogadas, jogadores, horários e se você teve ajuda) e os IDs das que você apagou. Ele também guarda seu progresso nos desafios, nas lições e na prática, o adversário escolhido e o dia da sua última visita. Tudo fica sob um código aleatório, sem endereço. Os únicos nomes são os dos amigos com quem você jogou. Um cookie permite que este navegador encontre seus dados se o armazenamento for limpo. Uma partida em andamento só é enviada se for ao vivo com alguém. Nesse caso, vai também o nome que você informou.
server-retention-note = { $count ->
    [0] Tudo é apagado se todos os seus dispositivos ficarem mais de { $count } dias sem acessar o site.
    [one] Tudo é apagado se todos os seus dispositivos ficarem mais de { $count } dia sem acessar o site.
   *[other] Tudo é apagado se todos os seus dispositivos ficarem mais de { $count } dias sem acessar o site.
}
uploads-stopped = Suas partidas não estão mais no servidor. Nada mais é enviado daqui, a menos que você peça.
upload-again = Enviar de novo
keep-local-only = Deixar só aqui
browser-only = Guardar partidas só neste navegador
link-a-device = Vincular dispositivo
erase-server-data = Apagar meus dados do servidor
erase-question = Isso apaga a cópia do servidor para todos os dispositivos vinculados, e você perde seu lugar nas partidas ao vivo. Cada dispositivo fica com as partidas e o progresso que já tem.
yes-delete-it = Sim, apagar
hide-code = Ocultar o código
show-code = Mostrar o código deste dispositivo
enter-code = Ou digite o código de outro dispositivo
link-device-submit = Vincular
link-qr-label = Código QR para vincular outro dispositivo
link-instructions = { $count ->
    [one] Leia isto com o outro dispositivo ou envie o link para ele. Funciona uma só vez e expira em { $count } minuto.
   *[other] Leia isto com o outro dispositivo ou envie o link para ele. Funciona uma só vez e expira em { $count } minutos.
}
code-instructions = Digite este código no outro dispositivo ou guarde-o por segurança. Não o mostre a ninguém: quem o tiver pode ver e apagar suas partidas.
get-new-code = Gerar novo código
new-code-question = O código antigo deixará de funcionar, e os outros dispositivos ficarão desvinculados até receberem o novo. Cada um fica com as partidas que já tem.
yes-new-code = Sim, gerar outro
unlink = Desvincular este dispositivo
unlink-question = Este dispositivo fica com as partidas dele e deixa de compartilhá-las com os outros. A cópia continua no servidor, e este dispositivo já não poderá apagá-la. Se nenhum outro tiver o código, apague seus dados antes. Para desvincular um dispositivo que não está com você, gere um novo código.
yes-unlink = Sim, desvincular

language = Idioma
language-automatic = Igual ao navegador
language-note = As traduções foram escritas por um modelo de linguagem e não foram verificadas por falantes nativos. Achou um erro? Avise quem cuida deste site ou corrija na pasta “locales” do código-fonte do Fourfall.
language-needs-connection = Não conseguimos baixar esse idioma. Verifique a conexão e tente de novo.
language-ends-game = Este navegador não consegue guardar sua partida, então mudar de idioma começa outra.
