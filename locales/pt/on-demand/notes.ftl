opponent-chat = Falas dos adversários
server-data-summary = O servidor guarda uma cópia das suas partidas e do seu progresso, para você ter tudo nos seus outros dispositivos.
server-data-details = O que exatamente fica guardado?
no-matching-games = Nenhuma partida com esses filtros.
show-all-games = Ver todas as partidas
is-this-your-game = Esta partida é sua?
reclaim-seat = Seu lugar fica no navegador em que você entrou. Volte para ele ou vincule os dois: lá, abra Configurações, depois “Vincular dispositivo”, e digite o código dele aqui.
invite-another = Convidar outra pessoa
