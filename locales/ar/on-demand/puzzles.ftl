puzzle-record-damaged = تعذّرت قراءة سجلك في الألغاز. وُضعت النسخة التالفة جانبًا ولم تُحذف.
win-in = { $moves ->
    [zero] مهمتك: الفوز في { $moves } نقلة.
    [one] مهمتك: الفوز في نقلة واحدة.
    [two] مهمتك: الفوز في نقلتين.
    [few] مهمتك: الفوز في { $moves } نقلات.
    [many] مهمتك: الفوز في { $moves } نقلة.
   *[other] مهمتك: الفوز في { $moves } نقلة.
}
your-move-as = لونك { $side }، والدور لك.
slower-win = { $moves ->
    [zero] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
    [one] هذا فوز أبطأ: يحتاج إلى نقلة واحدة. هناك فوز أسرع.
    [two] هذا فوز أبطأ: يحتاج إلى نقلتين. هناك فوز أسرع.
    [few] هذا فوز أبطأ: يحتاج إلى { $moves } نقلات. هناك فوز أسرع.
    [many] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
   *[other] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
}
win-let-go = هذا يضيّع الفوز. يستطيع { $other } الحفاظ على التعادل.
that-loses = { $moves ->
    [zero] هذه نقلة خاسرة. يفوز { $other } في { $moves } نقلة.
    [one] هذه نقلة خاسرة. يفوز { $other } في نقلة واحدة.
    [two] هذه نقلة خاسرة. يفوز { $other } في نقلتين.
    [few] هذه نقلة خاسرة. يفوز { $other } في { $moves } نقلات.
    [many] هذه نقلة خاسرة. يفوز { $other } في { $moves } نقلة.
   *[other] هذه نقلة خاسرة. يفوز { $other } في { $moves } نقلة.
}
that-loses-to = هذه نقلة خاسرة. الفكرة: { $name }.
answer-is = لنتبع الأرقام، بدءًا من العمود { $column }.
answer-in-full = الأعمدة مع الردود هي { $digits }.
themes-are = الموضوع: { $themes }.
todays-puzzle = لغز اليوم: { $level } ({ $difficulty })
this-puzzle = هذا اللغز: { $level } ({ $difficulty })
puzzle-standing = { $count ->
    [0] تصنيفك المبدئي في الألغاز { $rating }
   *[other] تصنيفك في الألغاز { $rating } · حللت { $solved } من { $count }
}
puzzles-not-loaded = تعذّر تحميل الألغاز. يُرجى التحقق من الاتصال وإعادة التحميل.
no-such-puzzle = لا يوجد لغز في هذا الرابط. إليك لغزًا آخر.
theme-fork = تهديد مزدوج
theme-stack = تهديدان متراكبان
theme-zugzwang = زوغزوانغ
theme-forcing = سلسلة تهديدات
theme-four = أربعة في صف
theme-block = صدّ
theme-diagonal = خط قطري
theme-open-three = ثلاثية مفتوحة
theme-under = لا نلعب أسفل تهديد
theme-odd = تهديد فردي
theme-even = تهديد زوجي
theme-quiet = نقلة هادئة
theme-defence = دفاع
puzzle-solved = تم الحل!
the-answer = الحل
that-is-right = صحيح.
find-the-safe-move = أين النقلة الآمنة الوحيدة؟
working-out-why = جارٍ البحث عن السبب…
others-lose = كل الأعمدة الأخرى تخسر.
one-column-holds = عمود واحد يصمد، والبقية تخسر.
one-column-is-quickest = في كل خطوة عمود واحد هو الأسرع، والدفاع أقوى ما يكون.
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-fiendish = صعب جدًا
answer = الحل
give-up = استسلام
next-puzzle = اللغز التالي
any-theme = الكل
puzzle-theme = الموضوع
daily-puzzle = لغز اليوم
analyse = تحليل

daily-solved = { $count ->
    [0] تم الحل بلا أخطاء.
    [zero] تم الحل بعد { $count } خطأ.
    [one] تم الحل بعد خطأ واحد.
    [two] تم الحل بعد خطأين.
    [few] تم الحل بعد { $count } أخطاء.
    [many] تم الحل بعد { $count } خطأً.
   *[other] تم الحل بعد { $count } خطأ.
}
daily-streak = { $count ->
    [zero] السلسلة: { $count } يوم.
    [one] السلسلة: يوم واحد.
    [two] السلسلة: يومان.
    [few] السلسلة: { $count } أيام.
    [many] السلسلة: { $count } يومًا.
   *[other] السلسلة: { $count } يوم.
}
daily-given-up = لم يُحلّ هذه المرة. هناك لغز جديد كل يوم.
daily-is-past = كان ذلك لغز يوم سابق. هناك لغز جديد.
open-todays = فتح اللغز
daily-shared = لغز اليوم في Fourfall، { $written }
