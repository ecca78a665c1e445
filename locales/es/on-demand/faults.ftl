link-goes-wrong = Este enlace falla en la jugada { $number }: { $fault }. Esta es la partida hasta ahí.
fault-at-move = jugada { $number }: { $fault }

fault-no-such-digit = no existe la columna { $written } (van de la 1 a la 7)
fault-no-such-column = no existe la columna { $written }
fault-stray = sobra el carácter { $written }
fault-column-full = la columna { $column } está llena
fault-already-drawn = la partida ya había acabado en empate
fault-already-won = alguien ya había ganado la partida
fault-lands-on = la ficha caería en { $cell }
fault-out-of-turn = el mismo color juega dos veces
