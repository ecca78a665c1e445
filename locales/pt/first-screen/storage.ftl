game-damaged = Não foi possível ler sua partida guardada. A cópia danificada foi posta de lado, sem ser apagada.
settings-damaged = Não foi possível ler suas configurações. A cópia danificada foi posta de lado, sem ser apagada.
other-version-open = Há outra versão do Fourfall aberta em outra aba, por isso esta não pode guardar nada.
other-tab-load-failed = Esta aba não conseguiu carregar o que outra guardou, por isso não pode guardar nada. Verifique a conexão.
cannot-save = O Fourfall não consegue guardar nada: o armazenamento deste navegador está bloqueado ou cheio. Você ainda pode jogar.
