games-rejected = { $count ->
    [1] El servidor no aceptó { $count } partida. No se perdió nada: ábrela en Historial para ver por qué.
   *[other] El servidor no aceptó { $count } partidas. No se perdió nada: abre una en Historial para ver por qué.
}
old-copy-remains = Lo que se envió antes sigue en el servidor, y tu código aún da acceso. Puedes borrarlo más abajo.
key-enter = Enter
keys-home-end = Inicio Fin
theme-system = El del dispositivo
theme-light = Claro
theme-dark = Oscuro
theme = Tema
board-theme = Tablero
board-theme-blue = Azul
board-theme-wood = Madera
board-theme-forest = Bosque
board-theme-neon = Neón
board-theme-contrast = Alto contraste
sounds = Sonidos
single-key-shortcuts = Atajos de una sola tecla
show-outcomes = Mostrar el resultado de cada columna al jugar (la partida no puntúa)
shortcut-digit = Soltar una ficha en esa columna
shortcut-arrows = Elegir una columna o, en una repetición o un análisis, recorrer las jugadas
shortcut-enter = Soltar ahí la ficha
shortcut-home-end = Ir a la primera o la última jugada
shortcut-new = Nueva partida u otro reto
shortcut-list = Mostrar esta lista
your-games = Tus partidas
server-stores-nothing = Este sitio no guarda nada en su servidor. Tus partidas están solo en este navegador; para trasladarlas, expórtalas en Historial.
server-data-note = El servidor guarda una copia de tus datos para tus otros dispositivos. Incluye tus partidas terminadas (las jugadas, quién jugó, cuándo y si tuviste ayuda) y los ID de las que borraste. También tu progreso en retos, lecciones y práctica, el rival que elegiste y el día de tu última visita. Todo se guarda con un código aleatorio, sin ninguna dirección. Los únicos nombres son los de los amigos con quienes jugaste. Una cookie permite que este navegador recupere tus datos si se vacía su almacenamiento. Una partida en curso solo se envía si es en vivo con otra persona. En ese caso también se envía el nombre que diste.
server-retention-note = { $count ->
    [1] Lo borra todo si ninguno de tus dispositivos pasa por aquí en más de { $count } día.
   *[other] Lo borra todo si ninguno de tus dispositivos pasa por aquí en más de { $count } días.
}
uploads-stopped = Tus partidas ya no están en el servidor. Desde aquí no se envía nada más, a menos que lo pidas.
upload-again = Volver a subirlas
keep-local-only = Dejarlas aquí
browser-only = Guardar las partidas solo en este navegador
link-a-device = Vincular un dispositivo
erase-server-data = Borrar mis datos del servidor
erase-question = Esto borra la copia del servidor para todos tus dispositivos vinculados y deja libre tu lugar en cualquier partida en vivo. Cada dispositivo conserva las partidas y el progreso que ya tiene.
yes-delete-it = Sí, borrar
hide-code = Ocultar el código
show-code = Ver el código de este dispositivo
enter-code = O escribe el código de otro dispositivo
link-device-submit = Vincular
link-qr-label = Código QR para vincular otro dispositivo
link-instructions = { $count ->
    [1] Escanea esto con tu otro dispositivo o envíale el enlace. Sirve una sola vez y vence en { $count } minuto.
   *[other] Escanea esto con tu otro dispositivo o envíale el enlace. Sirve una sola vez y vence en { $count } minutos.
}
code-instructions = Escribe este código en tu otro dispositivo o guárdalo como respaldo. No lo compartas: quien lo tenga puede ver y borrar tus partidas.
get-new-code = Obtener otro código
new-code-question = Tu código anterior dejará de funcionar, y los demás dispositivos quedarán desvinculados hasta que les pongas el nuevo. Cada uno conserva las partidas que ya tiene.
yes-new-code = Sí, obtener otro
unlink = Desvincular este dispositivo
unlink-question = Este dispositivo conserva sus partidas y deja de compartirlas con los demás. La copia sigue en el servidor, y este dispositivo ya no podrá borrarla. Si ningún otro tiene el código, borra antes tus datos. Para quitarle el acceso a un dispositivo que no tienes, lo que necesitas es obtener otro código.
yes-unlink = Sí, desvincularlo

language = Idioma
language-automatic = El del navegador
language-note = Las traducciones las escribió un modelo de lenguaje y no las han revisado hablantes nativos. ¿Viste un error? Avisa a quien administre este sitio o corrígelo en la carpeta «locales» del código fuente de Fourfall.
language-needs-connection = No pudimos descargar ese idioma. Comprueba tu conexión y vuelve a intentarlo.
language-ends-game = Este navegador no puede guardar tu partida, así que al cambiar de idioma empieza otra.
