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
    [zero] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
    [one] هذا فوز أبطأ: يحتاج إلى نقلة واحدة. هناك فوز أسرع.
    [two] هذا فوز أبطأ: يحتاج إلى نقلتين. هناك فوز أسرع.
    [few] هذا فوز أبطأ: يحتاج إلى { $moves } نقلات. هناك فوز أسرع.
    [many] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
   *[other] هذا فوز أبطأ: يحتاج إلى { $moves } نقلة. هناك فوز أسرع.
}
puzzle-only-draws = هذا يضيّع الفوز. يستطيع { $other_side } الحفاظ على التعادل.
puzzle-loses = { $moves ->
    [zero] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
    [one] هذه نقلة خاسرة. يفوز { $other_side } في نقلة واحدة.
    [two] هذه نقلة خاسرة. يفوز { $other_side } في نقلتين.
    [few] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلات.
    [many] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
   *[other] هذه نقلة خاسرة. يفوز { $other_side } في { $moves } نقلة.
}
solution-first-move = لنتبع الأرقام، بدءًا من العمود { $column }.
solution-moves = الأعمدة مع الردود هي { $digits }.
puzzle-theme-list = الموضوع: { $themes }.
daily-puzzle-difficulty = لغز اليوم: { $level } ({ $difficulty })
puzzle-difficulty = هذا اللغز: { $level } ({ $difficulty })
puzzle-rating-summary = { $count ->
    [0] تصنيفك المبدئي في الألغاز { $rating }
   *[other] تصنيفك في الألغاز { $rating } · حللت { $solved } من { $count }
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
puzzle-goal-hold = عمود واحد يصمد، والبقية تخسر.
puzzle-goal-win = في كل خطوة عمود واحد هو الأسرع، والدفاع أقوى ما يكون.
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
daily-outdated = كان ذلك لغز يوم سابق. هناك لغز جديد.
open-daily-puzzle = فتح اللغز
share-text-daily = لغز اليوم في Fourfall، { $value }
puzzle-allows-four = That lets { $other_side } make four.
puzzle-plays-under = That lets { $other_side } win right on top of your disc.
puzzle-allows-open-three = That lets { $other_side } make three with both ends open.
puzzle-allows-double-threat = That lets { $other_side } make two threats at once.
puzzle-allows-stacked-threats = That lets { $other_side } stack one threat on top of another.
puzzle-allows-forcing-run = That lets { $other_side } win with one threat after another.
puzzle-allows-zugzwang = That loses: you’ll run out of safe moves before { $other_side } does.
puzzle-checking = Let’s see…
puzzle-also-wins = That wins too!
puzzle-goal-only-win = Only one column wins. Can you find it?
past-daily-puzzle = Daily puzzle from { $value }
past-daily-note = A past puzzle, just for fun. It won’t change your streak.
no-such-daily = That day’s puzzle isn’t out yet, so here’s today’s.
clue-block = { $other_side } is about to make four. Where?
clue-double-threat = Look for a move that makes two threats at once.
clue-stacked-threats = Make a threat whose block lets you win right on top of it.
clue-forcing = Start with a threat that { $other_side } has to block.
clue-quiet = The right move doesn’t threaten anything yet. Think about what it sets up.
clue-stop-double-threat = { $other_side } is planning two threats at once. Stop that first.
clue-defend = Imagine it’s { $other_side }’s move. What’s the plan, and how do you spoil it?
clue-column = Play in column { $column }.
daily-used-hint = A hint helped.
streak-days = { $count ->
    [0] No streak yet
    [zero] { $count }-day streak
    [one] { $count }-day streak
    [two] { $count }-day streak
    [few] { $count }-day streak
    [many] { $count }-day streak
   *[other] { $count }-day streak
}
streak-best = { $count ->
    [zero] Best: { $count } day
    [one] Best: { $count } day
    [two] Best: { $count } day
    [few] Best: { $count } day
    [many] Best: { $count } day
   *[other] Best: { $count } days
}
streak-rules = Solve the daily puzzle to keep your streak going. You can miss one day a week. Tap a past day to play it, just for fun.
calendar = Calendar
previous-month = Previous month
next-month = Next month
day-solved = { $value }: solved
day-solved-late = { $value }: solved later
day-forgiven = { $value }: missed, but your streak carried on
day-unsolved = { $value }: not solved
legend-solved = Solved
legend-forgiven = Day off
legend-late = Solved later
