chat-pip = { $chat_line ->
    [hello] Oi! Quer brincar comigo?
    [hello-2] Oba, pecinhas! Adoro pecinhas.
    [foiled] Ué! Aquela era minha?
    [foiled-2] Ah, eu estava guardando esse lugar.
    [blocked] Bloqueei uma! Você viu?
    [blocked-2] Espera, eu parei você?
    [pressed] Ai! Você quase ganha toda hora!
    [lucky] Ih, acho que você deixou passar uma!
    [won] Ganhei? GANHEI!
    [won-2] Acabou? Eu consegui?
    [lost] Uau, você joga muito!
    [lost-2] Que divertido! De novo, de novo!
    [draw] Todo mundo ganhou! Ou quase.
    [why] Parecia um cantinho tão bom para uma peça!
   *[why-block] Você ia fazer quatro ali, e eu até percebi!
}
chat-stax = { $chat_line ->
    [hello] Capacete na cabeça e mãos à obra!
    [hello-2] O céu é o limite!
    [foiled] Ei, eu estava construindo aí!
    [foiled-2] Esse terreno era meu!
    [blocked] Obra embargada, lamento!
    [blocked-2] Você não tem alvará para isso.
    [pressed] Está tudo balançando aqui!
    [lucky] Ufa. Você largou a obra pela metade.
    [won] Feito para durar!
    [won-2] Telhado posto, obra entregue.
    [lost] A casa caiu!
    [lost-2] De volta à prancheta.
    [draw] Acabou o terreno para construir.
    [why] Parecia um terreno firme para construir.
   *[why-block] Você ia fazer quatro ali, então embarguei a obra.
}
chat-dash = { $chat_line ->
    [hello] Um, dois, três e já, já, já!
    [hello-2] Quem chega primeiro ao quatro?
    [foiled] Opa, pista fechada!
    [foiled-2] Ei, essa faixa é minha!
    [blocked] Fechei você na curva!
    [blocked-2] Passei na frente!
    [pressed] Freia! Freia!
    [lucky] Você passou da saída!
    [won] Bandeirada para mim!
    [won-2] Vrum! Comeu poeira.
    [lost] Você me passou na última volta!
    [lost-2] Esqueci de olhar o retrovisor.
    [draw] Chegamos lado a lado!
    [why] Nem deu tempo de pensar. Parecia um atalho!
   *[why-block] Você ia fazer quatro ali, então dei uma fechada.
}
chat-brick = { $chat_line ->
    [hello] Por mim você não passa.
    [hello-2] Sou um muro. Pode tentar.
    [foiled] Hunf. Quem bloqueia sou eu.
    [foiled-2] Hunf. Bom bloqueio.
    [blocked] Não.
    [blocked-2] Aqui não passa.
    [pressed] Estou começando a rachar.
    [lucky] Tinha uma brecha. Tinha.
    [won] Deu muro.
    [won-2] Eu avisei. Duro na queda.
    [lost] Você achou a rachadura.
    [lost-2] Virei entulho. Bom jogo.
    [draw] Ninguém passou. Ótimo.
    [why] Parecia firme. Pus ali.
   *[why-block] Você tinha quatro ali. Não tem mais.
}
chat-echo = { $chat_line ->
    [hello] Olá! Olá! Olá…
    [hello-2] Pode vir, vir, vir…
    [foiled] Bloqueou, ou, ou…
    [foiled-2] Ah, não, não, não…
    [blocked] Cheguei antes, antes, antes!
    [blocked-2] Essa eu ouvi de longe, longe…
    [pressed] De novo? De novo? De novo?
    [lucky] Deixou passar, passar, passar…
    [won] Venci! Venci! Venci…
    [won-2] Bis, bis, bis!
    [lost] Parabéns, béns, béns…
    [lost-2] E eu vou sumindo, indo, indo…
    [draw] Tudo igual, igual, igual.
    [why] Essa simplesmente soou bem, bem, bem.
   *[why-block] Você ia fazer quatro ali, ali, ali.
}
chat-ziggy = { $chat_line ->
    [hello] Andar na linha? Que tédio.
    [hello-2] Vamos entortar esse jogo!
    [foiled] Você viu? Que audácia!
    [foiled-2] Ei! Era o meu melhor truque.
    [blocked] Boa manha. Mas eu tenho mais.
    [blocked-2] Para cima de mim, não!
    [pressed] Tá bom, tá bom, pega leve!
    [lucky] Rá! Ia me pegar e cochilou.
    [won] Zigue, zague, zás!
    [won-2] Por essa você não esperava, né?
    [lost] Fiz zigue. Era para fazer zague.
    [lost-2] Caí no seu truque. Respeito!
    [draw] Empate? Que coisa mais quadrada.
    [why] Achei bem tortinha, do jeito que eu gosto.
   *[why-block] Você ia fazer quatro ali. Comigo não cola!
}
chat-spark = { $chat_line ->
    [hello] Carga total. Vamos lá!
    [hello-2] Hoje vai sair faísca!
    [foiled] Fzzt! Você cortou meu fio.
    [foiled-2] Ai, essa era de alta tensão!
    [blocked] Zap! Hoje não.
    [blocked-2] Dei um curto no seu plano!
    [pressed] Ei, quem ataca aqui sou EU!
    [lucky] Ufa, essa quase me fritou!
    [won] Cabum!
    [won-2] Chocante, não é?
    [lost] Bateria… quase… no fim…
    [lost-2] Você queimou meu fusível!
    [draw] Deu apagão dos dois lados.
    [why] Testei umas jogadas, e essa soltou faísca.
   *[why-block] Você ia fazer quatro ali, então cortei a energia.
}
chat-moss = { $chat_line ->
    [hello] Sem pressa. Sente-se aqui na sombra.
    [hello-2] Hum. Vamos ver o que brota.
    [foiled] Ah. Você arrancou minha mudinha.
    [foiled-2] Hum. Eu vinha regando essa.
    [blocked] Só tirando um matinho.
    [blocked-2] No meu jardim não, meu bem.
    [pressed] Nossa, quanta correria.
    [lucky] Aquela estava madura, sabia?
    [won] Tudo a seu tempo.
    [won-2] Devagar se vai ao longe.
    [lost] Você colheu o que plantou. Parabéns.
    [lost-2] Paciência. Hora da soneca.
    [draw] Um final sossegado.
    [why] Matutei um bom tempo, e a terra ali parecia boa.
   *[why-block] Você ia fazer quatro ali, então cortei pela raiz.
}
chat-vector = { $chat_line ->
    [hello] Alvo localizado.
    [hello-2] Sistemas prontos. Iniciar.
    [foiled] Ataque interceptado. Registrado.
    [foiled-2] Bloqueio detectado. Recalculando rota.
    [blocked] Ameaça neutralizada.
    [blocked-2] Acesso negado.
    [pressed] Alerta: pressão elevada.
    [lucky] Você tinha uma vitória. Expirou.
    [won] Objetivo cumprido.
    [won-2] Resultado: conforme calculado.
    [lost] Erro. Erro. Bem jogado.
    [lost-2] Derrota registrada. Impressionante.
    [draw] Impasse confirmado.
    [why] Varredura de nove jogadas. Nenhuma coluna teve valor maior.
   *[why-block] Quatro em linha detectado ali. Neutralizado.
}
chat-zenith = { $chat_line ->
    [hello] Dou-lhe as boas-vindas ao topo.
    [hello-2] Poucos sobem tão alto. Comecemos.
    [foiled] Ousa bloquear a coroa?
    [foiled-2] Uma defesa digna.
    [blocked] Creio que não.
    [blocked-2] A coroa tudo vê.
    [pressed] Que ousadia, em plena corte!
    [lucky] Por um instante, o trono foi seu.
    [won] A coroa fica comigo.
    [won-2] Nobre esforço. Torne a subir.
    [lost] Curvo-me diante de você.
    [lost-2] A coroa é sua. Use-a com honra.
    [draw] Dividiremos o trono.
    [why] Contemplei doze jogadas à frente e não vi outra mais nobre.
   *[why-block] Você faria quatro ali. Eu não poderia permitir.
}
chat-classic = { $chat_line ->
    [hello] Insira uma peça para jogar!
    [hello-2] Player 1, prepare-se!
    [foiled] Blup. Bloqueio!
    [foiled-2] Bzzt! Boa defesa.
    [blocked] Bip! Regra dois: bloquear.
    [blocked-2] Bup. Essa eu vi!
    [pressed] Bip, bip! Ameaças demais!
    [lucky] Blup! Você deixou a vitória passar.
    [won] Fim de jogo. Mais uma ficha?
    [won-2] Novo recorde!
    [lost] Você venceu! Fase bônus?
    [lost-2] Bip… você zerou o jogo.
    [draw] Tabuleiro cheio. Empate!
    [why] Sem vitória nem bloqueio, joguei o mais perto do centro.
   *[why-block] Você ia fazer quatro ali, e minha regra é bloquear.
}
chat-easy = { $chat_line ->
    [hello] Andei estudando. Vamos lá?
    [hello-2] Já sei pensar três peças à frente!
    [foiled] Ah, você também viu essa!
    [foiled-2] Bom bloqueio! Vou anotar.
    [blocked] Essa eu sabia de cor!
    [blocked-2] Isso caiu no dever de casa.
    [pressed] Isso não estava no meu caderno!
    [lucky] Ih! Você podia ter vencido agora.
    [won] Valeu a pena estudar!
    [won-2] Tirei dez!
    [lost] Você pensou mais longe que eu!
    [lost-2] Vou voltar para os livros.
    [draw] Tiramos a mesma nota.
    [why] Olhei três peças à frente, e nenhuma tirou nota maior.
   *[why-block] Você ia fazer quatro ali, então bloqueei.
}
chat-hard = { $chat_line ->
    [hello] Comigo não tem moleza.
    [hello-2] Mostre o que você sabe.
    [foiled] Correto. Continue assim.
    [foiled-2] Isso. Está prestando atenção.
    [blocked] Óbvio demais.
    [blocked-2] Vai precisar de mais que isso.
    [pressed] Agora você está me fazendo suar.
    [lucky] Você tinha a vitória. Foco!
    [won] Na próxima, pense mais à frente.
    [won-2] É assim que se faz.
    [lost] Essa você mereceu.
    [lost-2] Jogou melhor que eu. Bom trabalho.
    [draw] Empate. Dá para o gasto.
    [why] Olhei cinco peças à frente, e nenhuma valia mais.
   *[why-block] Você ia fazer quatro ali. Claro que bloqueei.
}
chat-expert = { $chat_line ->
    [hello] Ah, um desafio. Esplêndido.
    [hello-2] Sente-se, por favor. Comecemos?
    [foiled] Bem observado, devo dizer.
    [foiled-2] Ah, a resposta dos manuais.
    [blocked] Essa eu conheço de longa data.
    [blocked-2] Bela tese, mas não procede.
    [pressed] Céus, quanta persistência.
    [lucky] Ora, ora, você tinha a vitória.
    [won] E assim termina a aula de hoje.
    [won-2] Recomendo a leitura da revisão.
    [lost] Notável! Nota máxima, com louvor.
    [lost-2] Terei de reescrever minhas aulas.
    [draw] Um empate deveras erudito.
    [why] Examinei nove jogadas à frente e nada encontrei de melhor.
   *[why-block] Você faria quatro ali, de modo que não tive escolha.
}
chat-perfect = { $chat_line ->
    [hello] Conheço todos os finais. Vamos?
    [hello-2] Há um caminho, se você começar.
    [foiled] Sim. Essa casa.
    [foiled-2] Exatamente.
    [blocked] Como tinha de ser.
    [blocked-2] Esse caminho se fechou.
    [pressed] Você persiste. Admiro isso.
    [lucky] Aquele era o seu momento.
    [won] Estava escrito.
    [won-2] Volte. Estarei aqui.
    [lost] Impecável. De verdade.
    [lost-2] Você encontrou o caminho.
    [draw] Equilíbrio perfeito.
    [why] Sei como toda partida termina, e não havia coluna melhor.
   *[why-block] Você faria quatro ali, então ali joguei.
}
chat-stax-tower = Você tampou a minha torre!
chat-dash-row = Você fechou a minha reta final!
chat-ziggy-diagonal = Achou minha diagonal? Que desaforo!
why-pip-beside = Eu só queria ficar pertinho de você!
why-stax-towers = Já tinha obra nessa coluna, e eu adoro uma torre bem alta.
why-dash-rows = Colado na minha peça. De lado é mais rápido!
why-brick-blocking = Você estava montando uma linha ali. Estava.
why-echo-on-top = Você joga, eu jogo em cima, em cima, em cima.
why-ziggy-diagonals = Fica na diagonal de uma peça minha. Óbvio!
why-spark-threats = Cria uma ameaça. Segura essa!
why-moss-traps = Plantei uma ameaça para colher depois. Sem pressa.
why-vector-centre = Colunas centrais cruzam mais linhas. Escolha ótima.
see-it-in-the-lab = Ver no laboratório
opponent-says = { $opponent } diz: { $value }

why-threat = Com essa tenho três: só me falta uma.
why-spoils-row = Você tinha duas nessa fileira, então entrei no caminho.
why-spoils-column = Você tinha duas nessa coluna, então eu as tampei.
why-spoils-diagonal = Você tinha duas numa diagonal ali, então eu a cortei.
why-centre = Pelo centro passam mais linhas do que em qualquer outro lugar.
