side-has-won = { $player ->
    [you] الفوز لك.
   *[named] فاز { $player }.
}
side-to-move = { $player ->
    [you] دورك.
   *[named] دور { $player }.
}
move-description = { $player ->
    [you] النقلة { $number }: أنت، العمود { $column }.
   *[named] النقلة { $number }: { $player }، العمود { $column }.
}
graph-bar-title = النقلة { $number }: { $forecast }
best-line-explained = بأفضل لعب، يتناوب الطرفان على هذه الأعمدة: { $slot }
threats-none = { $player ->
    [you] ليست لديك تهديدات.
   *[named] ليست لدى { $player } تهديدات.
}
threat-at = { $player ->
    [you] { $odd ->
        [yes] لديك تهديد فردي في العمود { $column }، الصف { $row }.
       *[no] لديك تهديد زوجي في العمود { $column }، الصف { $row }.
    }
   *[named] { $odd ->
        [yes] لدى { $player } تهديد فردي في العمود { $column }، الصف { $row }.
       *[no] لدى { $player } تهديد زوجي في العمود { $column }، الصف { $row }.
    }
}
empty-board = لوحة فارغة
paste-a-game = لصق مباراة
game-is-drawn = انتهت المباراة بالتعادل.
puzzle-wrong-move = ليست هذه.
graph-description = من كان الفوز في يده بعد كل نقلة. قائمة النقلات تذكر الشيء نفسه.
no-move-was-better = لم تكن هناك نقلة أفضل.
best-but-lost = كانت المباراة خاسرة أصلًا، ولا نقلة تصمد أطول من هذه.
wins-more-slowly = هذه النقلة تفوز أيضًا، لكنها أبطأ.
viewing-variation = هذه تجربة لنقلات أخرى. مباراتك ما زالت هنا.
grading-this-move = جارٍ تقييم هذه النقلة…
board-was-set-up = هذه وضعية مُعدّة. تُقيَّم النقلات الجديدة.
play-either-side = يمكنك اللعب بأي لون. فوق كل عمود نتيجته بأفضل لعب.
best-line = أفضل مسار
threats = التهديدات
no-best-line = لا يوجد
back-to-the-game = العودة إلى المباراة
row-parity-note = مع امتلاء اللوحة، تذهب الصفوف الفردية غالبًا إلى { $side }، والزوجية إلى { $other_side }.
play-from-here = اللعب من هنا
replace-game-question = لديك مباراة لم تنتهِ في صفحة اللعب. هل نضع هذه مكانها؟
replace-and-play = استبدالها واللعب
start-the-game = بدء المباراة
set-up-is-assisted = المباراة التي تبدأ من وضعية مُعدّة غير مصنّفة.
share-position = مشاركة هذه الوضعية
share-position-detail = يفتح الرابط هذه الصفحة كما هي الآن. الأرقام هي الأعمدة التي لُعبت، كما تقرؤها برامج الحل.
copy-move-digits = نسخ الأرقام
copy-emoji = نسخ اللوحة بالإيموجي
game-replaced = حلّ ذلك محل المباراة التي كانت على اللوحة.
player-label = { $player ->
    [you] أنت
   *[named] { $player }
}
make-main-line = اعتماد هذا مسارًا للمباراة
end-of-game-note = تلك آخر نقلة. يمكنك الرجوع خطوة خطوة لاستعراض المباراة.

best-makes-four = أفضل ما لدى { $side } العمود { $column }: يكمل رباعية.
best-double-threat = أفضل ما لدى { $side } العمود { $column }: يهدد في الخانتين المعلَّمتين معًا.
best-blocks = أفضل ما لدى { $side } العمود { $column }: يمنع { $other_side } من إكمال رباعية.
best-only-draw = أفضل ما لدى { $side } العمود { $column }: كل نقلة أخرى تخسر.
best-only-win = أفضل ما لدى { $side } العمود { $column }: هو النقلة الوحيدة التي تفوز.
best-draws = أفضل ما لدى { $side } العمود { $column }: يحافظ على التعادل، ولا نقلة تفوز.
best-quickest-win = أفضل ما لدى { $side } العمود { $column }: لا نقلة تفوز أسرع منه.
best-slowest-loss = أفضل ما لدى { $side } العمود { $column }: كل النقلات تخسر، ولا نقلة تصمد أطول منه.

variations = التفريعات
variation-description = تفريع في المستوى { $depth }، من النقلة { $number }. الأعمدة: { $line_columns }
promote-variation = ترقية
delete-from-here = حذف من هنا
delete-variation = حذف المسار
moves-deleted = حُذف المسار من تلك النقلة فصاعدًا.
variation-deleted = حُذف المسار مع تفريعاته.
too-many-variations = أقصى عدد للتفريعات في المباراة { $limit }. لإضافة تفريع، يلزم حذف آخر.
variations-omitted = أقصى عدد للتفريعات في المباراة { $limit }، وفي هذا الرابط أكثر من ذلك. التفريعات المستبعدة: { $count }.
