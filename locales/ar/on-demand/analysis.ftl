side-has-won = { $player ->
    [you] الفوز لك.
   *[named] فاز { $player }.
}
side-to-move = { $player ->
    [you] دورك.
   *[named] دور { $player }.
}
move-made = { $player ->
    [you] النقلة { $number }: أنت، العمود { $column }.
   *[named] النقلة { $number }: { $player }، العمود { $column }.
}
graph-bar = النقلة { $number }: { $forecast }
best-line-explained = بأفضل لعب، يتناوب الطرفان على هذه الأعمدة: { $slot }
threats-none = { $player ->
    [you] ليست لديك تهديدات.
   *[named] ليست لدى { $player } تهديدات.
}
threats-are = { $player ->
    [you] تهديداتك: { $cells }.
   *[named] تهديدات { $player }: { $cells }.
}
threat-on-odd-row = { $cell } (صف فردي)
threat-on-even-row = { $cell } (صف زوجي)
empty-board = لوحة فارغة
paste-a-game = لصق مباراة
game-is-drawn = انتهت المباراة بالتعادل.
not-that-one = ليست هذه.
graph-described = من كان الفوز في يده بعد كل نقلة. قائمة النقلات تذكر الشيء نفسه.
no-move-was-better = لم تكن هناك نقلة أفضل.
wins-more-slowly = هذه النقلة تفوز أيضًا، لكنها أبطأ.
loses-sooner = كانت المباراة خاسرة أصلًا، وهذه النقلة تعجّل الخسارة.
on-another-line = هذه تجربة لمسار آخر. مسار المباراة الأصلي محفوظ.
grading-this-move = جارٍ تقييم هذه النقلة…
board-was-set-up = هذه اللوحة مُعدّة يدويًا. تُقيَّم النقلات من هنا فصاعدًا.
play-either-side = يمكنك اللعب بأي لون. فوق كل عمود نتيجته بأفضل لعب.
best-line = أفضل مسار
threats = التهديدات
no-best-line = لا يوجد
back-to-the-game = العودة إلى المباراة
about-rows = مع امتلاء اللوحة، تذهب الصفوف الفردية غالبًا إلى { $side }، والزوجية إلى { $other }.
play-from-here = اللعب من هنا
replace-game-question = لديك مباراة لم تنتهِ في صفحة اللعب. هل نضع هذه مكانها؟
replace-and-play = استبدالها واللعب
start-the-game = بدء المباراة
set-up-is-assisted = المباراة التي تبدأ من وضعية مُعدّة هي مباراة بمساعدة.
share-position = مشاركة هذه الوضعية
share-position-detail = يفتح الرابط هذه الصفحة كما هي الآن. الأرقام هي الأعمدة التي لُعبت، كما تقرؤها برامج الحل.
copy-digits = نسخ الأرقام
copy-emoji = نسخ اللوحة بالإيموجي
game-replaced = حلّ ذلك محل المباراة التي كانت على اللوحة.
player-label = { $player ->
    [you] أنت
   *[named] { $player }
}
make-it-the-game = اعتماد هذا مسارًا للمباراة
that-was-the-last-move = تلك آخر نقلة. يمكنك الرجوع خطوة خطوة لاستعراض المباراة.

best-makes-four = أفضل ما لدى { $side } العمود { $column }: يكمل رباعية.
best-threatens-twice = أفضل ما لدى { $side } العمود { $column }: يهدد في { $cell } و{ $second_cell } معًا.
best-blocks = أفضل ما لدى { $side } العمود { $column }: يمنع { $other } من إكمال رباعية في { $cell }.
best-only-draw = أفضل ما لدى { $side } العمود { $column }: كل نقلة أخرى تخسر.
best-only-win = أفضل ما لدى { $side } العمود { $column }: هو النقلة الوحيدة التي تفوز.
best-draws = أفضل ما لدى { $side } العمود { $column }: يحافظ على التعادل، ولا نقلة تفوز.
best-quickest = أفضل ما لدى { $side } العمود { $column }: لا نقلة تفوز أسرع منه.
best-longest = أفضل ما لدى { $side } العمود { $column }: كل النقلات تخسر، ولا نقلة تصمد أطول منه.

variations = التفريعات
the-game = المباراة
variation-described = تفريع في المستوى { $depth }، من النقلة { $number }: { $cells }
promote = ترقية
delete-from-here = حذف من هنا
delete-line = حذف المسار
moves-deleted = قُطع المسار قبل تلك النقلة.
line-deleted = حُذف المسار مع تفريعاته.
too-many-variations = أقصى عدد للتفريعات في المباراة { $limit }. لإضافة تفريع، يلزم حذف آخر.
variations-left-out = أقصى عدد للتفريعات في المباراة { $limit }، وفي هذا الرابط أكثر من ذلك. التفريعات المستبعدة: { $count }.
