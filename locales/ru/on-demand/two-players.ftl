two-players-intro = Ходите по очереди на одном экране. Можно указать имена, вести счёт и помочь младшему игроку.
two-players-start = Играть на этом экране
two-players-heading = Рядом
remote-friend-heading = На расстоянии
named-turn = Ходит { $name }.
named-wins = { $name } побеждает!
named-played = { $name }: ход в столбец { $column }.
named-starts = Начинает { $name }.
two-player-score = { $name } { $won } · { $to } { $lost } · Ничьи { $drawn }
players = Игроки
player-name = { $side ->
    [red] Имя Красного (по желанию)
   *[yellow] Имя Жёлтого (по желанию)
}
threat-warnings = Предупреждения об угрозах
threat-warnings-off = Нет
reset-score = Сбросить счёт
warning-block = Осторожно! { $name } может собрать четвёрку в столбце { $column }.
warning-two-threats = Осторожно! { $name } может собрать четвёрку в двух местах.
warning-under = Осторожно! Пойдёте в столбец { $column } — { $name } выиграет ходом сверху.
warning-under-several = Осторожно! { $name } выиграет ходом сверху в столбцах { $columns }.
