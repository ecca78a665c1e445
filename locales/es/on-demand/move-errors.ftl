link-bad-move = Este enlace falla en la ficha { $number }: { $error }. Esta es la partida hasta ahí.
error-at-move = ficha { $number }: { $error }

move-error-bad-digit = no existe la columna { $value } (van de la 1 a la 7)
move-error-bad-column = no existe la columna { $value }
move-error-stray-char = sobra el carácter { $value }
move-error-column-full = la columna { $column } está llena
move-error-already-drawn = la partida ya había acabado en empate
move-error-already-won = alguien ya había ganado la partida
move-error-wrong-row = la ficha caería en la fila { $row }
move-error-out-of-turn = el mismo color juega dos veces
