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
import-cancelled = Se canceló la importación y no se cambió nada.
import-open-failed = No se importó nada de { $file } porque no se pudo abrir.
import-too-large = No se importó nada de { $file } porque supera el límite de { $limit } MB.
import-empty = No se importó nada de { $file } porque está vacío.
import-csv-unsupported = No se importó nada de { $file } porque es un archivo CSV, y solo se puede importar lo exportado en JSON.
import-wrong-format = No se importó nada de { $file } porque no es un historial de Fourfall.
import-truncated = No se importó nada de { $file } porque está incompleto.
import-invalid-json = No se importó nada de { $file } porque no es un JSON válido (en la línea { $line }).
import-newer-version = No se importó nada de { $file } porque usa el formato { $number }, que requiere una versión más reciente de Fourfall.
import-bad-game = No se importó nada de { $file } porque la partida { $number } no es válida ({ $cause }).
import-bad-progress = No se importó nada de { $file } porque el elemento { $number } de su progreso no es válido.
import-bad-puzzle = No se importó nada de { $file } porque el reto { $number } no es válido.
import-storage-error = { $full ->
    [yes] No se importó nada de { $file } porque el almacenamiento del navegador está lleno.
   *[no] No se importó nada de { $file } porque el almacenamiento del navegador no está disponible.
}

record-wrong-type = un campo tiene un valor de tipo incorrecto
record-missing-field = falta el campo «{ $field }»
record-bad-id = el id de una partida debe ser un UUID
record-bad-seat = nombra a un rival que no existe en esta versión
record-bad-time = las fechas deben ser de 1970 en adelante y tener la forma { $value }
record-unfinished = la partida está sin terminar
record-bad-ending = indica un final que no existe en esta versión
record-conflicting-ending = terminó en el tablero, pero indica además otro final
record-bad-result = su resultado no concuerda con su final
record-name-too-long = el nombre de tu rival tiene más de { $limit } caracteres
record-bad-venue = el lugar donde se jugó no concuerda con sus jugadores

file-not-saved = El navegador no permitió guardar el archivo.
app-cannot-save-files = El navegador integrado de esta app no puede guardar archivos. Copia tus partidas como texto y pégalas en un archivo o una nota.
link-instead-of-export = Para llevarlas a tu navegador habitual, también puedes usar «Vincular un dispositivo».
copy-export = Copiar como texto
import-export-heading = Guarda y traslada tus partidas
app-has-own-storage = Esta app instalada tiene su propio almacenamiento, así que las partidas que jugaste en Safari no estarán aquí hasta que las traigas.
app-would-have-own-storage = Si instalas Fourfall como app en este dispositivo, tendrá su propio almacenamiento. Tus partidas no estarán en ella hasta que las traslades.
export-json = Exportar JSON
export-csv = Exportar CSV
import = Importar
