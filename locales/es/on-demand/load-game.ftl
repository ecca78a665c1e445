file-open-failed = No se pudo abrir { $file }.
text-too-large = Ese texto es demasiado largo. El límite es de { $limit } MB.
file-too-large = { $file } es demasiado grande. El límite es de { $limit } MB.
text-no-games = No encontramos jugadas ni un tablero en ese texto.
file-no-games = No encontramos jugadas ni un tablero en { $file }.
table-no-games = No encontramos ninguna columna de jugadas o tableros en esa tabla.
text-game-count = { $count ->
    [0] No se puede leer el texto tal como está.
    [1] El texto contiene { $count } partida.
   *[other] El texto contiene { $count } partidas.
}
file-game-count = { $count ->
    [0] No se puede leer { $file } tal como está.
    [1] { $file } contiene { $count } partida.
   *[other] { $file } contiene { $count } partidas.
}
text-game-count-skipped = { $count ->
    [1] { $skipped ->
        [1] El texto contiene { $count } partida, y { $skipped } más que no se puede leer.
       *[other] El texto contiene { $count } partida, y { $skipped } más que no se pueden leer.
    }
   *[other] { $skipped ->
        [1] El texto contiene { $count } partidas, y { $skipped } más que no se puede leer.
       *[other] El texto contiene { $count } partidas, y { $skipped } más que no se pueden leer.
    }
}
file-game-count-skipped = { $count ->
    [1] { $skipped ->
        [1] { $file } contiene { $count } partida, y { $skipped } más que no se puede leer.
       *[other] { $file } contiene { $count } partida, y { $skipped } más que no se pueden leer.
    }
   *[other] { $skipped ->
        [1] { $file } contiene { $count } partidas, y { $skipped } más que no se puede leer.
       *[other] { $file } contiene { $count } partidas, y { $skipped } más que no se pueden leer.
    }
}

parsed-as-one-based = Se leyó como columnas contadas desde 1.
parsed-as-zero-based = Se leyó como columnas contadas desde 0.
parsed-as-letters = Se leyó como letras de columnas.
parsed-as-cells = Se leyó como nombres de casillas.
parsed-as-board = Se leyó como un tablero. No conocemos sus jugadas, así que no podemos calificarlas.
parsed-as-episode = Se leyó como un episodio.
parsed-as-link = Se leyó como un enlace. Se abre tal como se compartió.
ambiguous-counting = También podrían contarse desde 0.
ambiguous-first-player = No sabemos a quién le toca.
ambiguous-orientation = También podría ir en otra orientación, así que revisa el tablero.
legend-mismatch = Los turnos indicados no cuadran con las fichas, así que nos guiamos por las fichas.
parsed-moves = { $count ->
    [1] { $count } ficha: { $digits }
   *[other] { $count } fichas: { $digits }
}

parse-error-unreadable = Línea { $line }: no se pudo leer.
parse-error-mixed-counting = Línea { $line }: hay un 0 y un 7. Numera las columnas del 0 al 6 o del 1 al 7.
parse-error-bad-move = Línea { $line }: ficha { $number }: { $error }.
parse-error-misnumbered = Línea { $line }: la numeración de las jugadas se desordena en la { $number }.
parse-error-row-count = { $count ->
    [1] Línea { $line }: un tablero tiene 6 filas de 7 casillas, y este tiene { $count } fila así.
   *[other] Línea { $line }: un tablero tiene 6 filas de 7 casillas, y este tiene { $count } filas así.
}
parse-error-cell-count = Línea { $line }: un tablero tiene 42 casillas, y este tiene { $count }.
parse-error-too-many-colors = Línea { $line }: el tablero tiene más de dos tipos de ficha.
parse-error-bad-cell = Línea { $line }: esto no es una ficha ni una casilla vacía: { $value }
parse-error-orientation = Línea { $line }: el tablero encaja en más de una orientación. Dibújalo en seis filas.
parse-error-rounded = Línea { $line }: una hoja de cálculo redondeó las jugadas como si fueran un número y se perdieron las últimas. Usa el archivo original.
parse-error-too-many-players = Línea { $line }: la partida tiene más de dos jugadores, así que puede haber un nombre mal escrito: { $value }
parse-error-impossible-board = Línea { $line }: este tablero es imposible. { $cause }
parse-error-no-moves = Línea { $line }: faltan las jugadas de la partida.
parse-error-field-count = { $count ->
    [1] Línea { $line }: la fila tiene { $count } campo, y el encabezado, { $number }.
   *[other] Línea { $line }: la fila tiene { $count } campos, y el encabezado, { $number }.
}
parse-error-invalid-json = Línea { $line }: el JSON está incompleto o mal formado.
parse-error-other-game = Línea { $line }: es un registro de otro juego o de un tablero de otro tamaño.
parse-error-bad-episode = Línea { $line }: las jugadas del episodio no cuadran con sus tableros.

count-from-zero = Contar las columnas desde 0
count-from-one = Contar las columnas desde 1
load-game-heading = Carga una partida
load-game-detail = Pega jugadas, un enlace o un tablero dibujado, o suelta un archivo en esta página.
load-game-placeholder = 4453 o 1. d1 d2 2. e1 c1
open-a-file = Abrir archivo
show-more = Ver más
analyse-game = Analizar
analyse-with-turn = Juega { $side }
fix-in-the-editor = Corregir en el editor
truncate-and-analyse = Analizar hasta ahí
parsing-games = Leyendo…
