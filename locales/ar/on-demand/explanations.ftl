idea-four = أربعة في صف
idea-played-under = اللعب أسفل تهديد
idea-open-three = ثلاثية مفتوحة
idea-double-threat = تهديد مزدوج
idea-stacked-threats = تهديدان متراكبان
idea-forcing-run = سلسلة تهديدات
idea-odd-threat = تهديد فردي
idea-even-threat = تهديد زوجي
idea-follow-up = اللعب فوق الخصم
idea-draw = تعادل
idea-opening = الافتتاح

move-makes-four = العمود { $column } يكمل رباعية.
move-wins = العمود { $column } يحافظ على الفوز.
move-draws = العمود { $column } يحافظ على التعادل.
move-holds-out = كل نقلة هنا تخسر أمام اللعب المثالي، لكن العمود { $column } دفاع عنيد.
move-wins-slowly = العمود { $column } يفوز أيضًا، لكن هناك طريق أسرع.
move-loses-sooner = كانت المباراة خاسرة أصلًا، لكن العمود { $column } يعجّل الخسارة.
move-gives-up-win = العمود { $column } يحوّل الفوز إلى تعادل.
move-turns-win-into-loss = العمود { $column } يحوّل الفوز إلى خسارة.
move-turns-draw-into-loss = العمود { $column } يحوّل التعادل إلى خسارة.

effect-makes-threat = هذا القرص يصنع تهديدًا في الصف { $row }.
effect-blocks = { $player ->
    [you] هذا القرص يصدّ الرباعية التي سعيت إليها.
   *[named] هذا القرص يصدّ الرباعية التي سعى إليها { $player }.
}
effect-takes-key-cell = { $player ->
    [you] هذا القرص يأخذ الخانة التي أردتها.
   *[named] هذا القرص يأخذ الخانة التي أرادها { $player }.
}
effect-builds = هذا القرص يضيف إلى خط الفوز.
effect-keeps-closed = { $player ->
    [you] هذا يبعدك عن الخانة المعلَّمة في العمود { $column }.
   *[named] هذا يبعد { $player } عن الخانة المعلَّمة في العمود { $column }.
}
effect-wastes-own-threat = { $player ->
    [you] هذا القرص أسفل تهديدك مباشرة، فيُصدّ التهديد.
   *[named] وضع { $player } هذا القرص أسفل تهديده مباشرة، فيُصدّ التهديد.
}
effect-opens-cell = { $player ->
    [you] هذا القرص يفتح أمامك الخانة التي فوقه.
   *[named] هذا القرص يفتح أمام { $player } الخانة التي فوقه.
}

open-lines-more = تبيّن الأرقام عدد الرباعيات التي يمكن أن تدخل فيها كل خانة. لهذه النقلة { $count }، ولنقلة أضعف { $number } فقط.
open-lines-fewer = تبيّن الأرقام عدد الرباعيات التي يمكن أن تدخل فيها كل خانة. لهذه النقلة { $count } فقط، ولنقلة أفضل { $number }.

defence-danger = { $player ->
    [you] هدفك هو الرباعية المؤطَّرة.
   *[named] هدف { $player } هو الرباعية المؤطَّرة.
}
defence-chance = { $player ->
    [you] كانت نقلة أفضل ستمنحك الرباعية المؤطَّرة.
   *[named] كانت نقلة أفضل ستمنح { $player } الرباعية المؤطَّرة.
}
defence-at-once = { $other_player ->
    [you] الآن قرصك يصدّها في العمود { $column }.
   *[named] الآن يصدّها { $other_player } في العمود { $column }.
}
defence-by-zugzwang = { $player ->
    [you] الآن تنفد نقلاتك الآمنة أولًا، فلا مفر من أن يصدّها { $other_player }.
   *[named] { $other_player ->
        [you] الآن تنفد نقلات { $player } الآمنة أولًا، فلا مفر من أن يُتاح لك صدّها.
       *[named] الآن تنفد نقلات { $player } الآمنة أولًا، فلا مفر من أن يصدّها { $other_player }.
    }
}
defence-in-time = { $other_player ->
    [you] الآن لديك وقت لصدّها.
   *[named] الآن لدى { $other_player } وقت لصدّها.
}

can-make-four = { $player ->
    [you] يمكنك إكمال رباعية في العمود { $column }.
   *[named] يستطيع { $player } إكمال رباعية في العمود { $column }.
}
first-winning-move = { $player ->
    [you] نقلتك في العمود { $column }.
   *[named] يلعب { $player } في العمود { $column }.
}
makes-double-threat = هذا يهدد في النجمتين معًا، ولا يمكن أن تُصدّ إلا إحداهما.
makes-stacked-threats = هذا يهدد في النجمتين معًا، وصدّ السفلى يفتح العليا.
follow-the-run = لنتبع الأرقام: كل تهديد يفرض الصدّ، حتى يظهر تهديدان معًا.
has-double-threat = { $player ->
    [you] لديك تهديدان عند النجمتين، ولا يمكن أن يُصدّ إلا أحدهما.
   *[named] لدى { $player } تهديدان عند النجمتين، ولا يمكن أن يُصدّ إلا أحدهما.
}
has-stacked-threats = { $player ->
    [you] لديك تهديدان عند النجمتين، وصدّ الأسفل يفتح الأعلى.
   *[named] لدى { $player } تهديدان عند النجمتين، وصدّ الأسفل يفتح الأعلى.
}

plan-needs-cells = { $player ->
    [you] { $count ->
        [1] لا تنقصك إلا الخانة المعلَّمة.
        [2] تنقصك الخانتان المعلَّمتان.
       *[other] تنقصك الخانات المعلَّمة.
    }
   *[named] { $count ->
        [1] لا يحتاج { $player } إلا إلى الخانة المعلَّمة.
        [2] يحتاج { $player } إلى الخانتين المعلَّمتين.
       *[other] يحتاج { $player } إلى الخانات المعلَّمة.
    }
}
plan-runs-out = { $other_player ->
    [you] { $count ->
        [1] لا يمكنك اللعب تحتها بأمان، وستنفد نقلاتك الأخرى أولًا.
        [2] إن لعبت تحت إحداهما أخذها الخصم، وستنفد نقلاتك الأخرى أولًا.
       *[other] إن لعبت تحت إحداها أخذها الخصم، وستنفد نقلاتك الأخرى أولًا.
    }
   *[named] { $count ->
        [1] لا يستطيع { $other_player } اللعب تحتها بأمان، وستنفد نقلاته الأخرى أولًا.
        [2] ستنفد نقلات { $other_player } الأخرى أولًا، فيضطر إلى اللعب تحتهما.
       *[other] ستنفد نقلات { $other_player } الأخرى أولًا، فيضطر إلى اللعب تحتها.
    }
}
plan-starts-with = { $player ->
    [you] نقلتك في العمود { $column }، والهدف هو الرباعية المؤطَّرة.
   *[named] يلعب { $player } في العمود { $column }، والهدف هو الرباعية المؤطَّرة.
}
plan-aims-for = { $player ->
    [you] هدفك هو الرباعية المؤطَّرة.
   *[named] هدف { $player } هو الرباعية المؤطَّرة.
}
plan-ends-in-zugzwang = { $other_player ->
    [you] بأفضل لعب ينتهي الأمر بتهديد في الصف { $row }، وتنفد نقلاتك الآمنة أولًا.
   *[named] بأفضل لعب ينتهي الأمر بتهديد في الصف { $row }، وتنفد نقلات { $other_player } الآمنة أولًا.
}
plan-ends-in-follow-up = { $player ->
    [you] بأفضل لعب تصير خاناتها لك مع امتلاء اللوحة، باللعب فوق الخصم غالبًا.
   *[named] بأفضل لعب يأخذ { $player } خاناتها مع امتلاء اللوحة، باللعب فوق الخصم غالبًا.
}
plan-ends-in-two-threats = { $other_player ->
    [you] بأفضل لعب ينتهي الأمر بتهديدين معًا، ولا يمكنك إلا صدّ أحدهما.
   *[named] بأفضل لعب ينتهي الأمر بتهديدين معًا، ولا يستطيع { $other_player } إلا صدّ أحدهما.
}
try-to-stop-it = محاولة الصدّ
show-the-proof = عرض البرهان

proof-sample-line = الأقراص المرقّمة تُلعب أولًا. وهي مجرد مثال على أطول دفاع.
proof-numbered-first = الأقراص المرقّمة تُلعب أولًا.
proof-ends-in-two-threats = آخرها يهدد في النجمتين معًا.
follow-up = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص.
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص.
}
follow-up-with-pairs = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص، أو على الحرف المطابق.
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص، أو على الحرف المطابق.
}
proof-zugzwang = { $other_player ->
    [you] في النهاية لا بد لك من اللعب على علامة ×، تحت نجمة مباشرة.
   *[named] في النهاية يضطر { $other_player } إلى اللعب على علامة ×، تحت نجمة مباشرة.
}
proof-even-rows = هذا يضمن الصفوف الزوجية مع امتلاء اللوحة، ومعها الرباعية المؤطَّرة.
opponent-fours-too-late = { $other_player ->
    [you] أي رباعية لك ستأتي بعد فوات الأوان.
   *[named] أي رباعية يصنعها { $other_player } ستأتي بعد فوات الأوان.
}
plan-legend = الحلقات الصغيرة خانات سيأخذها الأحمر، والمعيّنات للأصفر.

nobody-can-force-a-win = لا يستطيع أي طرف فرض الفوز.
no-room-for-four = { $player ->
    [you] لم يبقَ أمامك مكان لرباعية.
   *[named] لم يبقَ أمام { $player } مكان لرباعية.
}
blocked-by-follow-up = { $player ->
    [you] يستطيع { $other_player } إفساد كل رباعية لك باللعب فوق أقراصك، على ألا يلعب تحت خانة عليها علامته.
   *[named] { $other_player ->
        [you] يمكنك إفساد كل رباعيات { $player } باللعب فوق أقراصه، بشرط عدم اللعب تحت خانة عليها علامتك.
       *[named] يستطيع { $other_player } إفساد كل رباعيات { $player } باللعب فوق أقراصه، على ألا يلعب تحت خانة عليها علامته هو.
    }
}
threats-on-wrong-rows = { $player ->
    [you] تهديداتك المعلَّمة على صفوف غير مناسبة، فلن يضطر الطرف الآخر إلى اللعب تحتها.
   *[named] تهديدات { $player } المعلَّمة على صفوف غير مناسبة، فلن يضطر الطرف الآخر إلى اللعب تحتها.
}
threats-defensible = { $player ->
    [you] يمكن إيقاف تهديداتك المعلَّمة.
   *[named] يمكن إيقاف تهديدات { $player } المعلَّمة.
}

spoken-four = رباعية مؤطَّرة لصالح { $side }: { $cells }.
spoken-four-needs = ما زال ينقصها: { $cells }.
spoken-disc = القرص { $number }: { $side } في العمود { $column }، الصف { $row }.
spoken-owner = من نصيب { $side }: { $cells }.
spoken-twins = خانات تحمل الحرف نفسه: { $cells }.
spoken-threat = لدى { $side } تهديد في العمود { $column }، الصف { $row }.

playback-start = مشاهدة
playback-intro = هذه إحدى الطرق التي قد تسير بها المباراة.
playback-plays = { $player ->
    [you] نقلتك في العمود { $column }.
   *[named] يلعب { $player } في العمود { $column }.
}
playback-on-top = { $player ->
    [you] ردّك فوق القرص، في العمود { $column }.
   *[named] يردّ { $player } فوق القرص، في العمود { $column }.
}
playback-threatens = { $player ->
    [you] نقلتك في العمود { $column }، وهي تصنع تهديدًا في الصف { $row }.
   *[named] يلعب { $player } في العمود { $column }، ويصنع تهديدًا في الصف { $row }.
}
playback-plays-under = { $player ->
    [you] نقلتك في العمود { $column }، أسفل تهديد مباشرة.
   *[named] يلعب { $player } في العمود { $column }، أسفل تهديد مباشرة.
}
playback-blocks = { $player ->
    [you] قرصك يصدّ في العمود { $column }.
   *[named] يصدّ { $player } في العمود { $column }.
}
playback-makes-four = { $player ->
    [you] تكتمل رباعيتك في العمود { $column }.
   *[named] يكمل { $player } رباعية في العمود { $column }.
}

task-find-the-win = هنا فوز سريع. أين هو؟
task-keep-the-win = يمكنك الفوز من هنا. أي نقلة تحافظ على الفوز؟
task-hold-the-draw = بأفضل لعب، النتيجة تعادل. أي نقلة تحافظ عليه؟
task-hold-out = كل نقلة هنا تخسر أمام اللعب المثالي. أين أقوى دفاع؟
attempt-misses-four = العمود { $column } لا يكمل رباعية، وهناك عمود آخر يكملها.
attempt-misses-win = { $moves ->
    [zero] هناك عمود آخر يفوز في { $moves } نقلة.
    [one] هناك عمود آخر يفوز في نقلة واحدة.
    [two] هناك عمود آخر يفوز في نقلتين.
    [few] هناك عمود آخر يفوز في { $moves } نقلات.
    [many] هناك عمود آخر يفوز في { $moves } نقلة.
   *[other] هناك عمود آخر يفوز في { $moves } نقلة.
}
attempt-makes-four = هذه تكمل رباعية.
