preview-image-alt = Uma partida de quatro em linha
app-description = Quatro em linha, contra o computador ou com amigos.
boot-failure = Não foi possível abrir o Fourfall. Na primeira vez, ele precisa de conexão. Recarregue para tentar de novo.
browser-too-old = Este navegador é antigo demais para o Fourfall ou está com o WebAssembly desativado. Use o Safari 16.4 (iOS 16.4), o Chrome 111, o Firefox 115 ou uma versão mais recente.
needs-javascript = Para jogar Fourfall, é preciso JavaScript. O guia pode ser lido sem ele.

language-name = Português
