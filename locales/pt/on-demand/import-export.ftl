imported = { $count ->
    [0] { $count } partidas importadas.
    [one] { $count } partida importada.
   *[other] { $count } partidas importadas.
}
imported-and-skipped = { $count ->
    [0] { $skipped ->
        [one] { $count } partidas importadas, e { $skipped } ignorada, que você já tinha.
       *[other] { $count } partidas importadas, e { $skipped } ignoradas, que você já tinha.
    }
    [one] { $skipped ->
        [one] { $count } partida importada, e { $skipped } ignorada, que você já tinha.
       *[other] { $count } partida importada, e { $skipped } ignoradas, que você já tinha.
    }
   *[other] { $skipped ->
        [one] { $count } partidas importadas, e { $skipped } ignorada, que você já tinha.
       *[other] { $count } partidas importadas, e { $skipped } ignoradas, que você já tinha.
    }
}
imported-progress = Seu progresso nos desafios e nas lições veio junto.
importing = Importando…
import-cancelled = A importação foi cancelada, e nada foi alterado.
import-open-failed = Nada foi importado de { $file }, porque não foi possível abrir o arquivo.
import-too-large = Nada foi importado de { $file }, porque o arquivo passa do limite de { $limit } MB.
import-empty = Nada foi importado de { $file }, porque o arquivo está vazio.
import-csv-unsupported = Nada foi importado de { $file }, porque é um arquivo CSV, e só a exportação em JSON pode ser importada.
import-wrong-format = Nada foi importado de { $file }, porque não é um histórico do Fourfall.
import-truncated = Nada foi importado de { $file }, porque o arquivo está incompleto.
import-invalid-json = Nada foi importado de { $file }, porque não é um JSON válido (na linha { $line }).
import-newer-version = Nada foi importado de { $file }, porque está no formato { $number }, que exige uma versão mais recente do Fourfall.
import-bad-game = Nada foi importado de { $file }, porque a partida { $number } não é válida ({ $cause }).
import-bad-progress = Nada foi importado de { $file }, porque o item { $number } do progresso não é válido.
import-bad-puzzle = Nada foi importado de { $file }, porque o desafio { $number } não é válido.
import-storage-error = { $full ->
    [yes] Nada foi importado de { $file }, porque o armazenamento deste navegador está cheio.
   *[no] Nada foi importado de { $file }, porque o armazenamento deste navegador está indisponível.
}

record-wrong-type = um campo tem o tipo errado de valor
record-missing-field = falta o campo “{ $field }”
record-bad-id = o id de uma partida deve ser um UUID
record-bad-seat = ela indica um adversário que não existe nesta versão
record-bad-time = a data deve ser de 1970 em diante e ter o formato { $value }
record-unfinished = a partida não terminou
record-bad-ending = ela indica um final que não existe nesta versão
record-conflicting-ending = ela terminou no tabuleiro, mas indica também outro final
record-bad-result = o resultado não corresponde ao final
record-name-too-long = o nome da outra pessoa tem mais de { $limit } caracteres
record-bad-venue = o lugar onde foi jogada não corresponde aos jogadores

file-not-saved = O navegador não guardou o arquivo.
app-cannot-save-files = O navegador interno deste app não consegue guardar arquivos. Copie suas partidas como texto e cole em um arquivo ou uma nota.
link-instead-of-export = Para levá-las ao seu navegador de sempre, você também pode usar “Vincular dispositivo”.
copy-export = Copiar como texto
import-export-heading = Guarde e transfira suas partidas
app-has-own-storage = Este app instalado tem armazenamento próprio, por isso as partidas que você jogou no Safari só aparecem aqui depois de transferidas.
app-would-have-own-storage = Se você instalar o Fourfall como app neste dispositivo, ele terá armazenamento próprio. Suas partidas só aparecerão nele depois de transferidas.
export-json = Exportar JSON
export-csv = Exportar CSV
import = Importar
