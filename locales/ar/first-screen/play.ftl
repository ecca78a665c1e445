column-is-full = العمود { $column } ممتلئ. لنختر غيره.
your-turn = دورك.
side-turn = دور { $side }.
opponent-thinking = { $opponent } يفكر…
game-drawn = تعادل.
you-win = الفوز لك!
side-wins = فاز { $side }!
opponent-wins = فاز { $opponent }!
you-played = لعبت في العمود { $column }.
side-played = لعب { $side } في العمود { $column }.
opponent-played = لعب { $opponent } في العمود { $column }.
side-starts = يبدأ { $side }.
you-are-color = { $side ->
    [red] لونك الأحمر.
   *[yellow] لونك الأصفر.
}
score-two-players = الأحمر { $won } · الأصفر { $lost } · تعادل { $drawn }
score-vs-computer = أنت { $won } · { $opponent } { $lost } · تعادل { $drawn }
game-left-unfinished = تركت مباراة لم تنتهِ.
restore = استعادتها
applies-next-game = يسري هذا من مباراتك القادمة.
computer-move-failed = لم يستطع الحاسوب أن يلعب نقلته. يُرجى التحقق من الاتصال.
try-again = محاولة أخرى
engine-load-failed = تعذّر تنزيل جزء من Fourfall. يُرجى التحقق من الاتصال.
solver-unavailable = لا توجد إجابة، لأن التنزيل فشل.
game-is-saved = تُحفظ هذه المباراة بعد كل نقلة.
game-is-not-saved = تبقى هذه المباراة ما دامت الصفحة مفتوحة فقط.
offline-ready = أصبح Fourfall جاهزًا للعمل دون إنترنت.
offline-preparing = جارٍ التجهيز للعمل دون إنترنت…
offline-interrupted = لم يجهز Fourfall للعمل دون إنترنت بعد، لأن التنزيل فشل. سيواصل المحاولة.
offline-unavailable = لا يمكن حفظ Fourfall هنا للعمل دون إنترنت. يلزم لذلك HTTPS ومتصفح يسمح به.
heading-play = لعبة أربعة في صف
review-this-game = مراجعة هذه المباراة
why-that-move = لماذا هذه النقلة؟
new-game = مباراة جديدة
undo = تراجع
redo = إعادة
hint = تلميح
order-first = أولًا
order-second = ثانيًا
order-alternate = بالتناوب
opponent = الخصم
turn-order-label = ترتيبك في اللعب
opponent-synced = خصمك الآن { $opponent }، وهو آخر من اخترته على أي من أجهزتك.
game-is-assisted = هذه المباراة بمساعدة، لذا تُحسب على حدة.
start-over = البدء من جديد
how-to-play = أي عمود نختار؟ الفوز بأربعة في صف: أفقيًا أو عموديًا أو قطريًا.
review = مراجعة
ladder = السلّم
invite = دعوة
ladder-list-heading = السلّم، بدءًا من الأضعف
ladder-play-opponent = { $done ->
    [yes] اللعب ضد { $name }، وقد سبق أن هزمته
   *[no] اللعب ضد { $name }
}
score-compact = ⁦{ $won } – { $lost }⁩
