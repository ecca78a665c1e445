file-unopened = No se pudo abrir { $file }.
text-too-large = No se puede leer el texto porque supera el límite de { $limit } MB.
file-too-large = No se puede leer { $file } porque supera el límite de { $limit } MB.
text-holds-nothing = No se puede leer el texto porque no contiene jugadas ni un tablero.
file-holds-nothing = No se puede leer { $file } porque no contiene jugadas ni un tablero.
table-holds-nothing = No se puede leer la tabla porque ninguna columna contiene jugadas ni tableros.
text-holds = { $count ->
    [0] No se puede leer el texto tal como está.
    [1] El texto contiene { $count } partida.
   *[other] El texto contiene { $count } partidas.
}
file-holds = { $count ->
    [0] No se puede leer { $file } tal como está.
    [1] { $file } contiene { $count } partida.
   *[other] { $file } contiene { $count } partidas.
}
text-holds-some = { $count ->
    [1] { $skipped ->
        [1] El texto contiene { $count } partida, y { $skipped } más que no se puede leer.
       *[other] El texto contiene { $count } partida, y { $skipped } más que no se pueden leer.
    }
   *[other] { $skipped ->
        [1] El texto contiene { $count } partidas, y { $skipped } más que no se puede leer.
       *[other] El texto contiene { $count } partidas, y { $skipped } más que no se pueden leer.
    }
}
file-holds-some = { $count ->
    [1] { $skipped ->
        [1] { $file } contiene { $count } partida, y { $skipped } más que no se puede leer.
       *[other] { $file } contiene { $count } partida, y { $skipped } más que no se pueden leer.
    }
   *[other] { $skipped ->
        [1] { $file } contiene { $count } partidas, y { $skipped } más que no se puede leer.
       *[other] { $file } contiene { $count } partidas, y { $skipped } más que no se pueden leer.
    }
}

read-from-one = Se leyó como columnas contadas desde 1.
read-from-zero = Se leyó como columnas contadas desde 0.
read-as-letters = Se leyó como letras de columnas.
read-as-cells = Se leyó como nombres de casillas.
read-as-board = Se leyó como un tablero. Sus jugadas no se conocen, así que no se calificarán.
read-as-an-episode = Se leyó como un episodio.
read-as-a-link = Se leyó como un enlace. Se abre tal como se compartió.
doubt-counting = También podrían contarse desde 0.
doubt-starter = Nada indica a quién le toca.
doubt-orientation = Sus casillas también encajan en otra orientación, así que revisa el tablero.
doubt-legend = Los turnos indicados no concuerdan con las fichas, así que se tomaron como válidas las fichas.
moves-read = { $moves ->
    [1] { $moves } jugada: { $digits }
   *[other] { $moves } jugadas: { $digits }
}

line-unread = Línea { $line }: no se pudo leer.
line-mixed-counting = Línea { $line }: las columnas no encajan con ninguna forma de contar: hay un 0 y un 7.
line-bad-move = Línea { $line }: jugada { $number }: { $fault }.
line-misnumbered = Línea { $line }: la numeración de las jugadas se desordena en la { $number }.
line-rows = { $count ->
    [1] Línea { $line }: un tablero tiene 6 filas de 7 casillas, y este tiene { $count } fila así.
   *[other] Línea { $line }: un tablero tiene 6 filas de 7 casillas, y este tiene { $count } filas así.
}
line-cells = Línea { $line }: un tablero tiene 42 casillas, y este tiene { $count }.
line-colors = Línea { $line }: el tablero tiene más de dos tipos de ficha.
line-not-a-cell = Línea { $line }: una casilla no tiene una ficha ni está vacía: { $written }
line-orientation = Línea { $line }: el tablero encaja en más de una orientación. Dibújalo en seis filas.
line-rounded = Línea { $line }: una hoja de cálculo redondeó las jugadas como si fueran un número y se perdieron las últimas. Usa el archivo original.
line-players = Línea { $line }: la partida tiene más de dos jugadores, así que puede haber un nombre mal escrito: { $written }
line-impossible = Línea { $line }: ninguna partida llega a este tablero. { $cause }
line-no-moves = Línea { $line }: no hay jugadas donde debería estar la partida.
line-fields = { $count ->
    [1] Línea { $line }: la fila tiene { $count } campo, y el encabezado, { $number }.
   *[other] Línea { $line }: la fila tiene { $count } campos, y el encabezado, { $number }.
}
line-broken-data = Línea { $line }: el JSON está incompleto o mal formado.
line-other-game = Línea { $line }: es un registro de otro juego o de un tablero de otro tamaño.
line-inconsistent = Línea { $line }: las jugadas del episodio no llevan a sus tableros.

count-from-zero = Contar las columnas desde 0
count-from-one = Contar las columnas desde 1
bring-in = Carga una partida
bring-in-detail = Pega jugadas, un enlace o un tablero dibujado, o suelta un archivo en esta página.
bring-in-example = 4453 o 1. d1 d2 2. e1 c1
open-a-file = Abrir archivo
show-more = Ver más
analyse-it = Analizar
analyse-with-turn = Juega { $side }
fix-in-the-editor = Corregir en el editor
cut-and-analyse = Cortar ahí y analizar
reading-games = Leyendo…
