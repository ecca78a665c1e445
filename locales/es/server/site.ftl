preview-image-alt = Una partida de cuatro en línea
app-description = Cuatro en línea, contra la máquina o con amigos.
boot-failure = Fourfall no pudo iniciarse. La primera vez necesita conexión. Recarga para volver a intentarlo.
browser-too-old = Este navegador es demasiado antiguo para Fourfall o tiene WebAssembly desactivado. Se necesita Safari 16.4 (iOS 16.4), Chrome 111, Firefox 115 o una versión posterior.
needs-javascript = Para jugar a Fourfall hace falta JavaScript. La guía se puede leer sin él.

language-name = Español
