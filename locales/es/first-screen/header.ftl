nav-label = Páginas
shortcuts = Atajos de teclado
shortcuts-with-key = Atajos de teclado (?)
mute = Silenciar
mute-with-key = Silenciar (M)
settings = Ajustes
close = Cerrar
dismiss = Ocultar
notices = Avisos
new-version = Hay una nueva versión de Fourfall.
reload = Recargar
daily-link = { $done ->
    [yes] { $count ->
        [1] Reto diario ✓ { $count } día
       *[other] Reto diario ✓ { $count } días
    }
   *[no] { $count ->
        [0] Reto diario
        [1] Reto diario · { $count } día
       *[other] Reto diario · { $count } días
    }
}
