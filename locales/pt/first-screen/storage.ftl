game-damaged = Não conseguimos ler sua partida. Guardamos a cópia danificada.
settings-damaged = Não conseguimos ler suas configurações. Guardamos a cópia danificada.
other-version-open = Esta aba não pode guardar nada: há outra versão do Fourfall em outra aba.
other-tab-load-failed = Esta aba não pode guardar nada, pois não carregou as mudanças de outra. Verifique a conexão.
cannot-save = O Fourfall não consegue guardar nada: o armazenamento deste navegador está bloqueado ou cheio. Você ainda pode jogar.
