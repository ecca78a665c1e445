imported = { $count ->
    [1] Se importó { $count } partida.
   *[other] Se importaron { $count } partidas.
}
imported-and-skipped = { $count ->
    [1] { $skipped ->
        [1] Se importó { $count } partida y se omitió { $skipped } que ya tenías.
       *[other] Se importó { $count } partida y se omitieron { $skipped } que ya tenías.
    }
   *[other] { $skipped ->
        [1] Se importaron { $count } partidas y se omitió { $skipped } que ya tenías.
       *[other] Se importaron { $count } partidas y se omitieron { $skipped } que ya tenías.
    }
}
imported-progress = También llegó tu progreso en retos y lecciones.
importing = Importando…
import-cancelled = Importación cancelada. No cambió nada.
import-open-failed = No se importó nada: no pudimos abrir { $file }. Inténtalo de nuevo.
import-too-large = No se importó nada: { $file } supera el límite de { $limit } MB.
import-empty = No se importó nada: { $file } está vacío.
import-csv-unsupported = No se importó nada: { $file } es un archivo CSV. Usa la exportación en JSON.
import-wrong-format = No se importó nada: { $file } no es un historial de Fourfall.
import-truncated = No se importó nada: { $file } está incompleto. Vuelve a exportarlo.
import-invalid-json = No se importó nada: { $file } no es un JSON válido (mira la línea { $line }).
import-newer-version = No se importó nada: { $file } necesita una versión más reciente de Fourfall (usa el formato { $number }).
import-bad-game = No se importó nada: la partida { $number } de { $file } no es válida ({ $cause }).
import-bad-progress = No se importó nada: el dato de progreso { $number } de { $file } no es válido.
import-bad-puzzle = No se importó nada: el reto { $number } de { $file } no es válido.
import-storage-error = { $full ->
    [yes] No se importó nada de { $file } porque el almacenamiento del navegador está lleno.
   *[no] No se importó nada de { $file } porque el almacenamiento del navegador no está disponible.
}

record-wrong-type = un campo tiene un valor de tipo incorrecto
record-missing-field = falta el campo «{ $field }»
record-bad-id = el ID de una partida debe ser un UUID
record-bad-seat = ese rival no existe en esta versión
record-bad-time = las fechas deben ser de 1970 en adelante y tener la forma { $value }
record-unfinished = la partida está sin terminar
record-bad-ending = esta versión no conoce ese final
record-conflicting-ending = terminó en el tablero, pero indica además otro final
record-bad-result = su resultado no concuerda con su final
record-name-too-long = el nombre de tu rival tiene más de { $limit } caracteres
record-bad-venue = el lugar donde se jugó no concuerda con sus jugadores

file-not-saved = Tu navegador no pudo guardar el archivo.
app-cannot-save-files = El navegador integrado de esta app no puede guardar archivos. Copia tus partidas como texto y pégalas en un archivo o una nota.
link-instead-of-export = Para llevarlas a tu navegador habitual, también puedes usar «Vincular un dispositivo».
copy-export = Copiar como texto
import-export-heading = Guarda y traslada tus partidas
app-has-own-storage = Esta app instalada tiene su propio almacenamiento, así que las partidas que jugaste en Safari no estarán aquí hasta que las traigas.
app-would-have-own-storage = Si instalas Fourfall en este dispositivo, la app tendrá su propio almacenamiento. Tendrás que pasarle tus partidas.
export-json = Exportar JSON
export-csv = Exportar CSV
import = Importar
