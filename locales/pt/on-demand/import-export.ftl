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
import-cancelled = Importação cancelada. Nada mudou.
import-open-failed = Nada foi importado: não conseguimos abrir { $file }. Tente de novo.
import-too-large = Nada foi importado: { $file } passa do limite de { $limit } MB.
import-empty = Nada foi importado: o arquivo { $file } está vazio.
import-csv-unsupported = Nada foi importado: { $file } é um arquivo CSV. Use a exportação em JSON.
import-wrong-format = Nada foi importado: { $file } não é um histórico do Fourfall.
import-truncated = Nada foi importado: o arquivo { $file } está incompleto. Exporte de novo.
import-invalid-json = Nada foi importado: { $file } não é um JSON válido (veja a linha { $line }).
import-newer-version = Nada foi importado: { $file } precisa de uma versão mais recente do Fourfall (está no formato { $number }).
import-bad-game = Nada foi importado: a partida { $number } de { $file } não é válida ({ $cause }).
import-bad-progress = Nada foi importado: o item de progresso { $number } de { $file } não é válido.
import-bad-puzzle = Nada foi importado: o desafio { $number } de { $file } não é válido.
import-storage-error = { $full ->
    [yes] Nada foi importado de { $file }: o armazenamento deste navegador está cheio.
   *[no] Nada foi importado de { $file }: o armazenamento deste navegador está indisponível.
}

record-wrong-type = um campo tem o tipo errado de valor
record-missing-field = falta o campo “{ $field }”
record-bad-id = o ID de uma partida deve ser um UUID
record-bad-seat = esta versão não tem esse adversário
record-bad-time = a data deve ser de 1970 em diante e ter o formato { $value }
record-unfinished = a partida não terminou
record-bad-ending = esta versão não conhece esse final
record-conflicting-ending = ela terminou no tabuleiro, mas indica também outro final
record-bad-result = o resultado não corresponde ao final
record-name-too-long = o nome da outra pessoa tem mais de { $limit } caracteres
record-bad-venue = o lugar onde foi jogada não corresponde aos jogadores

file-not-saved = Seu navegador não conseguiu guardar o arquivo.
app-cannot-save-files = O navegador interno deste app não consegue guardar arquivos. Copie suas partidas como texto e cole em um arquivo ou uma nota.
link-instead-of-export = Para levá-las ao seu navegador de sempre, você também pode usar “Vincular dispositivo”.
copy-export = Copiar como texto
import-export-heading = Guarde e transfira suas partidas
app-has-own-storage = Este app instalado tem armazenamento próprio, por isso as partidas que você jogou no Safari só aparecem aqui depois de transferidas.
app-would-have-own-storage = Se você instalar o Fourfall neste dispositivo, o app terá armazenamento próprio. Será preciso transferir suas partidas.
export-json = Exportar JSON
export-csv = Exportar CSV
import = Importar
