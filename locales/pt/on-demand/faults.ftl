link-goes-wrong = Este link tem um erro na jogada { $number }: { $fault }. Aqui está a partida até esse ponto.
fault-at-move = jogada { $number }: { $fault }

fault-no-such-digit = não existe a coluna { $written } (as colunas vão de 1 a 7)
fault-no-such-column = não existe a coluna { $written }
fault-stray = caractere inesperado { $written }
fault-column-full = a coluna { $column } está cheia
fault-already-drawn = a partida já estava empatada
fault-already-won = a partida já estava ganha
fault-lands-on = a peça cairia em { $cell }
fault-out-of-turn = a mesma cor joga duas vezes
