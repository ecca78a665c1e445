nav-label = Páginas
shortcuts = Atalhos de teclado
shortcuts-with-key = Atalhos de teclado (?)
mute = Silenciar
mute-with-key = Silenciar (M)
settings = Configurações
close = Fechar
dismiss = Dispensar
notices = Avisos
new-version = Há uma nova versão do Fourfall.
reload = Recarregar
daily-link = { $done ->
    [yes] { $count ->
        [0] Desafio do dia ✓ { $count } dias
        [one] Desafio do dia ✓ { $count } dia
       *[other] Desafio do dia ✓ { $count } dias
    }
   *[no] { $count ->
        [0] Desafio do dia
        [one] Desafio do dia · { $count } dia
       *[other] Desafio do dia · { $count } dias
    }
}
