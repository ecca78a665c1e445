puzzle-win-in = { $moves ->
    [zero] مهمتك: الفوز في { $moves } نقلة.
    [one] مهمتك: الفوز في نقلة واحدة.
    [two] مهمتك: الفوز في نقلتين.
    [few] مهمتك: الفوز في { $moves } نقلات.
    [many] مهمتك: الفوز في { $moves } نقلة.
   *[other] مهمتك: الفوز في { $moves } نقلة.
}
puzzle-your-move = لونك { $side }، والدور لك.
puzzle-slower-win = { $moves ->
    [zero] يحتاج هذا إلى { $moves } نقلة. هل من طريق أسرع؟
    [one] يحتاج هذا إلى نقلة واحدة. هل من طريق أسرع؟
    [two] يحتاج هذا إلى نقلتين. هل من طريق أسرع؟
    [few] يحتاج هذا إلى { $moves } نقلات. هل من طريق أسرع؟
    [many] يحتاج هذا إلى { $moves } نقلة. هل من طريق أسرع؟
   *[other] يحتاج هذا إلى { $moves } نقلة. هل من طريق أسرع؟
}
puzzle-only-draws = هذا تعادل فقط: يستطيع { $other_side } الصمود.
puzzle-loses = { $moves ->
    [zero] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
    [one] هذه نقلة خاسرة. يفوز { $other_side } في نقلة واحدة.
    [two] هذه نقلة خاسرة. يفوز { $other_side } في نقلتين.
    [few] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلات.
    [many] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
   *[other] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
}
solution-first-move = لنتبع الأرقام، بدءًا من العمود { $column }.
solution-moves = أعمدة الطرفين بالترتيب: { $digits }.
puzzle-theme-list = الموضوع: { $themes }.
daily-puzzle-difficulty = لغز اليوم: { $level } ({ $difficulty })
puzzle-difficulty = هذا اللغز: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] تصنيفك: { $rating }
   *[other] تصنيفك: { $rating } · حللت { $solved } من { $count }
}
puzzles-not-loaded = تعذّر تحميل الألغاز. يُرجى التحقق من الاتصال وإعادة التحميل.
no-such-puzzle = لا يوجد لغز في هذا الرابط. إليك لغزًا آخر.
puzzle-theme-fork = تهديد مزدوج
puzzle-theme-stack = تهديدان متراكبان
puzzle-theme-zugzwang = زوغزوانغ
puzzle-theme-forcing = سلسلة تهديدات
puzzle-theme-four = أربعة في صف
puzzle-theme-block = صدّ
puzzle-theme-diagonal = خط قطري
puzzle-theme-open-three = ثلاثية مفتوحة
puzzle-theme-under = لا نلعب أسفل تهديد
puzzle-theme-odd = تهديد فردي
puzzle-theme-even = تهديد زوجي
puzzle-theme-quiet = نقلة هادئة
puzzle-theme-defence = دفاع
puzzle-solved = تم الحل!
solution-heading = الحل
puzzle-correct-move = صحيح.
find-the-safe-move = أين النقلة الآمنة الوحيدة؟
explanation-pending = جارٍ البحث عن السبب…
puzzle-others-lose = كل الأعمدة الأخرى تخسر.
puzzle-goal-hold = عمود واحد ينقذك، والبقية تخسر.
puzzle-goal-win = ما أسرع فوز ضد أفضل دفاع؟
difficulty-easy = سهل
difficulty-medium = متوسط
difficulty-hard = صعب
difficulty-fiendish = صعب جدًا
show-solution = الحل
give-up = استسلام
next-puzzle = اللغز التالي
any-theme = الكل
puzzle-theme = الموضوع
daily-puzzle = لغز اليوم
analyse = تحليل

daily-solved = { $count ->
    [0] تم الحل بلا أخطاء!
    [zero] تم الحل بعد { $count } خطأ.
    [one] تم الحل بعد خطأ واحد.
    [two] تم الحل بعد خطأين.
    [few] تم الحل بعد { $count } أخطاء.
    [many] تم الحل بعد { $count } خطأً.
   *[other] تم الحل بعد { $count } خطأ.
}
daily-streak = { $count ->
    [zero] سلسلتك الآن { $count } يوم.
    [one] سلسلتك الآن يوم واحد.
    [two] سلسلتك الآن يومان.
    [few] سلسلتك الآن { $count } أيام.
    [many] سلسلتك الآن { $count } يومًا.
   *[other] سلسلتك الآن { $count } يوم.
}
daily-given-up = ليس هذه المرة. غدًا لغز جديد.
daily-outdated = هذا لغز يوم سابق. اليوم لغز جديد.
open-daily-puzzle = فتح اللغز
share-text-daily = لغز اليوم في Fourfall، { $value }
puzzle-allows-four = هكذا يستطيع { $other_side } إكمال رباعية.
puzzle-plays-under = هكذا يستطيع { $other_side } الفوز فوق قرصك مباشرة.
puzzle-allows-open-three = هكذا يستطيع { $other_side } صنع ثلاثية مفتوحة الطرفين.
puzzle-allows-double-threat = هكذا يستطيع { $other_side } صنع تهديدين معًا.
puzzle-allows-stacked-threats = هكذا يستطيع { $other_side } وضع تهديد فوق تهديد.
puzzle-allows-forcing-run = هكذا يستطيع { $other_side } الفوز بتهديد بعد تهديد.
puzzle-allows-zugzwang = هذه نقلة خاسرة: ستنفد نقلاتك الآمنة قبل نقلات { $other_side }.
puzzle-checking = لنرَ…
puzzle-also-wins = هذه تفوز أيضًا!
puzzle-goal-only-win = عمود واحد فقط يفوز. أين هو؟
past-daily-puzzle = لغز يوم { $value }
past-daily-note = لغز سابق، للتسلية فقط. لن يغيّر سلسلتك.
no-such-daily = لم يصدر لغز ذلك اليوم بعد، فإليك لغز اليوم.
clue-block = يوشك { $other_side } أن يكمل رباعية. أين؟
clue-double-threat = أي نقلة تصنع تهديدين معًا؟
clue-stacked-threats = يلزمك تهديد إذا صدّه الخصم، فزت فوق قرصه مباشرة.
clue-forcing = يلزمك تهديد يضطر { $other_side } إلى صدّه.
clue-quiet = النقلة الصحيحة لا تهدد بشيء بعد. السر في ما تمهّد له.
clue-stop-double-threat = يخطط { $other_side } لتهديدين معًا. عليك منع ذلك أولًا.
clue-defend = لنتخيل أن الدور على { $other_side }. ما خطته، وكيف نفسدها؟
clue-column = الحل في العمود { $column }.
daily-used-hint = ساعدك تلميح.
streak-days = { $count ->
    [0] لنبدأ سلسلة
    [zero] سلسلتك: { $count } يوم
    [one] سلسلتك: يوم واحد
    [two] سلسلتك: يومان
    [few] سلسلتك: { $count } أيام
    [many] سلسلتك: { $count } يومًا
   *[other] سلسلتك: { $count } يوم
}
streak-best = { $count ->
    [zero] الأطول: { $count } يوم
    [one] الأطول: يوم واحد
    [two] الأطول: يومان
    [few] الأطول: { $count } أيام
    [many] الأطول: { $count } يومًا
   *[other] الأطول: { $count } يوم
}
streak-rules = تستمر سلسلتك بحلّ لغز اليوم، ولك يوم راحة كل أسبوع. ويمكنك الضغط على يوم سابق للعب لغزه، للتسلية فقط.
calendar = التقويم
previous-month = الشهر السابق
next-month = الشهر التالي
day-solved = { $value }: تم الحل
day-solved-late = { $value }: حُلّ لاحقًا
day-forgiven = { $value }: فاتك، لكن سلسلتك استمرت
day-unsolved = { $value }: لم يُحلّ
legend-solved = تم الحل
legend-forgiven = يوم راحة
legend-late = حُلّ لاحقًا
give-up-question = سيظهر الحل، لكن اليوم لن يُحسب في سلسلتك. أما التلميح فلا يؤثر فيها.
yes-give-up = نعم، إظهار الحل
