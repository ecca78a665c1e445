sync-local-only = Tus partidas se guardan solo en este navegador.
sync-local-with-old-copy = Las partidas nuevas se guardan solo en este navegador. Lo que se envió antes sigue en el servidor hasta que lo borres en Ajustes.
sync-local-with-lost-copy = Tus partidas están en este navegador. Puede que quede una copia anterior en el servidor, pero este dispositivo no tiene acceso a ella.
sync-local-but-linked = Este dispositivo guarda tus partidas solo en este navegador. Uno vinculado aún puede enviar las suyas al servidor.
sync-code-revoked = Tus partidas están en este navegador, que ya no está vinculado porque su código se reemplazó.
sync-erasing = Tus partidas están en este navegador. Falta borrar la copia del servidor.
sync-no-games-yet = Las partidas terminadas se guardarán en este navegador y se copiarán al servidor.
sync-linking = Tus partidas están en este navegador. Faltan por llegar las del otro dispositivo.
sync-games-pending = Tus partidas están en este navegador. Sin subir aún al servidor: { $count }.
sync-deletions-pending = Tus partidas están en este navegador. Borrados sin enviar aún al servidor: { $count }.
sync-progress-pending = Tus partidas están en este navegador. Parte de tu progreso en retos y lecciones aún no está en el servidor.
sync-progress-rejected = Tus partidas están en este navegador, con copia en el servidor. Allí no cabe más de tu progreso en retos y lecciones, así que se queda aquí.
sync-up-to-date = Tus partidas están en este navegador, con copia en el servidor.

games-are-copied = Partidas copiadas al servidor.
keep-in-browser = Guardar solo aquí
games-are-not-copied = Las partidas nuevas quedan aquí.

history-recovered = ¡Hola de nuevo! Este navegador había borrado tus datos, así que los estamos recuperando del servidor.
account-recovered-local-only = Este navegador había borrado tus datos. Elegiste guardar las partidas solo en este navegador, así que no se descargó ninguna. Puedes cambiarlo en Ajustes.
account-damaged = Los ajustes de sincronización de este dispositivo se dañaron, así que no sincroniza ni tiene acceso a su copia del servidor. Tus partidas siguen aquí. Puedes activar la sincronización o vincular un dispositivo en Ajustes.
account-repaired = Los ajustes de sincronización de este dispositivo se dañaron. Ya los recuperamos del servidor.
backup-offer = Tu navegador puede borrar tus partidas si pasas un tiempo sin venir. Para conservarlas, expórtalas o instala Fourfall como app.
go-to-export = Exportar

link-already-linked = Este dispositivo ya tiene ese código.
link-expired = Ese enlace venció o ya se usó. Vuelve a mostrar el código en el otro dispositivo para obtener un enlace nuevo.
link-code-revoked = Ese código se reemplazó por uno nuevo, así que este dispositivo no se vinculó. Aquí no cambió nada. Busca el código nuevo en el otro dispositivo.
link-in-progress = Vinculando…
link-server-unreachable = Este dispositivo aún no está vinculado: no pudimos conectar con el servidor. Seguiremos intentándolo.
link-storage-error = { $full ->
    [yes] Este dispositivo aún no está vinculado porque el almacenamiento del navegador está lleno.
   *[no] Este dispositivo aún no está vinculado porque el almacenamiento del navegador no está disponible.
}
link-over-limit = Los dos historiales juntos superan el límite del servidor, así que no se unieron. No se perdió nada.
link-done = Vinculado. Tus partidas se sincronizarán mediante una copia en el servidor.
code-loading = Obteniendo el código…
code-server-unreachable = Aún no hay código: no pudimos conectar con el servidor. Seguiremos intentándolo.
code-storage-error = { $full ->
    [yes] No hay código porque el almacenamiento del navegador está lleno.
   *[no] No hay código porque el almacenamiento del navegador no está disponible.
}
code-replaced = Tienes un código nuevo. El anterior ya no funciona.
code-replaced-without-copy = Tienes un código nuevo. Ponlo en tus demás dispositivos, o podrían volver a subir datos con el anterior.
code-replacement-pending = No pudimos conectar con el servidor, así que tu código anterior aún funciona. Seguiremos intentándolo.
code-revoked-question = Este dispositivo no está vinculado porque ese código se reemplazó por uno nuevo. La copia del servidor pasó al código nuevo y no se puede borrar sin él. Tus partidas siguen en este navegador. Escribe el código nuevo en «Vincular un dispositivo» o vuelve a subirlas por separado.
unlinked = Este dispositivo ya no está vinculado. Sus partidas siguen aquí.
code-link-incomplete = Ese enlace está incompleto. Vuelve a copiarlo del otro dispositivo.
code-malformed = Un código tiene nueve grupos de cuatro caracteres, con dígitos del 0 al 9 y letras de la a a la f.
code-typo = Ese código tiene un error. Compáralo con el del otro dispositivo.
code-shares-nothing = Tus partidas se guardan solo en este navegador, así que un dispositivo que use este código no recibirá ninguna. Al escribir el código de otro dispositivo se activa la copia del servidor.
code-shares-old-copy = Las partidas nuevas se guardan solo en este navegador, pero un dispositivo que use este código recibirá las que tenga el servidor. Al escribir el código de otro dispositivo se activa la copia del servidor.

erasure-in-progress = Borrando tus datos del servidor…
erasure-server-unreachable = Tus datos aún no se han borrado: no pudimos conectar con el servidor. Seguiremos intentándolo.
erasure-done = Tus datos se borraron del servidor. Tus partidas siguen en este navegador.
erasure-partly-done = La copia de este dispositivo se borró del servidor, pero puede que allí quede una anterior. Este dispositivo no tiene acceso a ella, así que bórrala desde uno que siga vinculado a esa copia. Tus partidas siguen en este navegador.
erasure-found-nothing = El servidor no tiene datos a los que este dispositivo pueda acceder. Una copia hecha en otro dispositivo, o antes de que se borraran los datos de este navegador, solo se puede borrar desde un dispositivo vinculado a ella.
erasure-rejected = Tus datos no se borraron porque el código de este dispositivo se reemplazó. Bórralos desde uno que tenga el nuevo.
understood = Entendido
erasure-pending = El servidor aún tiene tus datos. Se borrarán en cuanto este dispositivo pueda conectarse con él.
erasure-storage-full = El almacenamiento del navegador está lleno, así que te preguntaremos antes de volver a subir tus datos.
upload-again-question = Tus partidas ya no están en el servidor. Siguen en este navegador. ¿Quieres volver a subirlas?
upload-again-question-linked = Tus partidas ya no están en el servidor. Siguen en este navegador. ¿Quieres volver a subirlas? Podría verlas cualquiera que haya tenido el código de este dispositivo.

change-storage-error = { $full ->
    [yes] No se cambió nada porque el almacenamiento del navegador está lleno.
   *[no] No se cambió nada porque el almacenamiento del navegador no está disponible.
}
save-game-storage-error = { $full ->
    [yes] No se pueden añadir partidas terminadas a tu historial porque el almacenamiento del navegador está lleno. Aún puedes verlas y exportarlas en Historial.
   *[no] No se pueden añadir partidas terminadas a tu historial porque el almacenamiento del navegador no está disponible. Aún puedes verlas y exportarlas en Historial.
}
download-storage-full = No se pueden añadir las partidas de tus otros dispositivos porque el almacenamiento del navegador está lleno.
