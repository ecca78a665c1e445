link-bad-move = Este link tem um erro na peça { $number }: { $error }. Aqui está a partida até esse ponto.
error-at-move = peça { $number }: { $error }

move-error-bad-digit = não existe a coluna { $value } (as colunas vão de 1 a 7)
move-error-bad-column = não existe a coluna { $value }
move-error-stray-char = caractere inesperado { $value }
move-error-column-full = a coluna { $column } está cheia
move-error-already-drawn = a partida já estava empatada
move-error-already-won = a partida já estava ganha
move-error-wrong-row = a peça cairia na fileira { $row }
move-error-out-of-turn = a mesma cor joga duas vezes
