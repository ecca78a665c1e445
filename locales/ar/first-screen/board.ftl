board-row = الصف { $row }
board-column = العمود { $column }
board-column-full = العمود { $column }، ممتلئ
cell-name = العمود { $column } الصف { $row }
cell-empty = فارغة
cell-taken = { $side ->
    [red] أحمر
   *[yellow] أصفر
}
cell-winning = { $side ->
    [red] أحمر، في خط الفوز
   *[yellow] أصفر، في خط الفوز
}

outcome-win = فوز
outcome-draw = تعادل
outcome-loss = خسارة
outcome-in-moves = في { $moves }

column-pending = العمود { $column }: قيد الحساب
column-forecast = { $best ->
    [yes] العمود { $column }: { $forecast }، وهو الأفضل
   *[no] العمود { $column }: { $forecast }
}

forecast-draw = تعادل
forecast-win = { $moves ->
    [0] فاز { $side }
    [zero] يفوز { $side } في { $moves } نقلة
    [one] يفوز { $side } في نقلة واحدة
    [two] يفوز { $side } في نقلتين
    [few] يفوز { $side } في { $moves } نقلات
    [many] يفوز { $side } في { $moves } نقلة
   *[other] يفوز { $side } في { $moves } نقلة
}

board-caption = اللوحة. الصف 1 في الأسفل.
column-buttons-label = إسقاط قرص
column-outcomes = نتيجة كل عمود
