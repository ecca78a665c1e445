edit-board = تعديل اللوحة
set-up-a-position = إعداد وضعية
leave-the-editor = الخروج من المحرر
edits-discarded = لم تُحفظ الوضعية التي أعددتها.
disc-counts = الأحمر { $count } · الأصفر { $number }
brushes-label = ماذا نضع؟
eraser = ممحاة
swap-colors = تبديل اللونين
mirror = عكس
clear-board = مسح الكل
who-started = من بدأ
who-is-to-move = لمن الدور
analyse-position = تحليل هذه الوضعية
editor-keyboard-help = في لوحة المفاتيح، الأسهم تختار خانة. يضع R وY قرصًا فيها، ويفرغها Delete.
editor-cell-empty = الصف { $row }، العمود { $column }: فارغة
editor-cell-taken = { $side ->
    [red] الصف { $row }، العمود { $column }: أحمر
   *[yellow] الصف { $row }، العمود { $column }: أصفر
}

how-to-edit = توضع الأقراص باللمس أو السحب، بأي ترتيب. ولمسة أخرى على القرص تزيله.
draft-is-valid = هذه الوضعية ممكنة في مباراة. الدور على { $side }.
draft-turn-ambiguous = عدد أقراص الطرفين متساوٍ، فيُرجى التأكد لمن الدور. هو الآن على { $side }.
draft-is-won = انتهت هذه المباراة: لدى { $side } أربعة في صف.
draft-is-full = انتهت هذه المباراة: اللوحة ممتلئة.

board-error-floating = { $count ->
    [1] لا شيء تحت القرص المعلَّم: { $cells }.
    [2] لا شيء تحت القرصين المعلَّمين: { $cells }.
   *[other] لا شيء تحت الأقراص المعلَّمة: { $cells }.
}
board-error-disc-count = { $count ->
    [zero] يزيد { $side } على { $other_side } بمقدار { $count } قرص. أقصى فرق ممكن قرص واحد.
    [one] يزيد { $side } على { $other_side } بمقدار قرص واحد. أقصى فرق ممكن قرص واحد.
    [two] يزيد { $side } على { $other_side } بمقدار قرصين. أقصى فرق ممكن قرص واحد.
    [few] يزيد { $side } على { $other_side } بمقدار { $count } أقراص. أقصى فرق ممكن قرص واحد.
    [many] يزيد { $side } على { $other_side } بمقدار { $count } قرصًا. أقصى فرق ممكن قرص واحد.
   *[other] يزيد { $side } على { $other_side } بمقدار { $count } قرص. أقصى فرق ممكن قرص واحد.
}
board-error-first-player = لدى { $side } قرص زائد، إذن بدأ { $side } والدور على { $other_side }. يلزم تغيير ذلك، أو تغيير الأقراص.
board-error-both-won = لكل من الطرفين أربعة في صف، لكن أول رباعية تنهي المباراة.
board-error-moves-after-win = لدى { $side } أربعة في صف، لكن لا بد أن اللعب استمر بعد اكتمالها.
board-error-unreachable = { $count ->
    [1] لا ترتيب للنقلات يوصل إلى القرص المعلَّم: { $cells }.
    [2] لا ترتيب للنقلات يوصل إلى القرصين المعلَّمين: { $cells }.
   *[other] لا ترتيب للنقلات يوصل إلى الأقراص المعلَّمة: { $cells }.
}
