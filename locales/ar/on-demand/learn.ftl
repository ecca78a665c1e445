progress-damaged = تعذّرت قراءة تقدّمك. احتفظنا بالنسخة التالفة.
no-such-lesson = لا يوجد درس في هذا الرابط. إليك الدورة كلها.

your-next-step = خطوتك التالية
start-the-lesson = بدء الدرس
continue-lesson = متابعة الدرس
course-heading = الدورة
course-is-done = أنهيت الدورة
course-is-done-detail = فزت على «المثالي»! لنواصل اللعب: إذا أخطأت في مباراة، عادت تلك الوضعية إلى هنا للتدريب.
course-play-a-game = لنلعب مباراة
exercises-done = التمارين المنجزة: { $solved } من { $count }.
back-to-the-course = العودة إلى الدورة
read-the-guide = القواعد والمزيد في الدليل
take-the-lesson = إلى الدرس

lesson-step-counter = { $name } · { $number } من { $count }
exercise-demo = لنلقِ نظرة
exercise-your-move = { $side ->
    [red] دورك، بالأحمر
   *[yellow] دورك، بالأصفر
}
exercise-try-again = { $side ->
    [red] محاولة أخرى، بالأحمر
   *[yellow] محاولة أخرى، بالأصفر
}
exercise-opponent-thinking = { $name } يفكر…
exercise-checking = لنرَ…
exercise-done = أحسنت!
exercise-holds-out = نقلة خاسرة لكنها عنيدة
exercise-still-wins = هذه تفوز أيضًا.
exercise-failed = ليس هذه المرة
back = السابق
next = التالي
skip = تخطي
hint-play-cell = النقلة في العمود { $column }، عند علامة ✓.
lesson-is-done = { $count ->
    [1] اكتمل الدرس. أنجزت تمرينه.
    [2] اكتمل الدرس. أنجزت التمرينين.
   *[other] اكتمل الدرس. أنجزت كل التمارين، وعددها { $count }.
}
lesson-partly-done = التمارين المنجزة: { $solved } من { $count }. والباقي بانتظارك.
next-lesson = التالي: { $name }
related-puzzles = ألغاز الدرس
resume-exercises = إكمال الباقي
repeat-lesson = مرة أخرى

done-drill = هذه نهاية هذا الافتتاح.
done-drill-with-mistake = ستعود هذه الوضعية لاحقًا في «التدريب».
exercise-game-won = فزت على { $name }!
exercise-game-drawn = امتلأت اللوحة، فالنتيجة تعادل. لنحاول مجددًا: قد تكون المباراة القادمة لك.
exercise-game-lost = ضاعت هذه المباراة. لنحاول مجددًا، ويمكنك طلب تلميح عند الحيرة.

practice-heading = التدريب
practise = تدريب
practise-now = التدرّب الآن
practice-session-size = { $count ->
    [zero] لديك محاولة جديدة في { $count } وضعية أخطأت فيها.
    [one] لديك محاولة جديدة في وضعية واحدة أخطأت فيها.
    [two] لديك محاولة جديدة في وضعيتين أخطأت فيهما.
    [few] لديك محاولة جديدة في { $count } وضعيات أخطأت فيها.
    [many] لديك محاولة جديدة في { $count } وضعية أخطأت فيها.
   *[other] لديك محاولة جديدة في { $count } وضعية أخطأت فيها.
}
practice-due-count = { $count ->
    [zero] لديك { $count } وضعية للتدريب.
    [one] لديك وضعية واحدة للتدريب.
    [two] لديك وضعيتان للتدريب.
    [few] لديك { $count } وضعيات للتدريب.
    [many] لديك { $count } وضعية للتدريب.
   *[other] لديك { $count } وضعية للتدريب.
}
practice-next-due = أنجزت كل شيء. تدريبك التالي بتاريخ { $value }.
practice-empty = لا شيء للتدريب الآن. تظهر هنا أخطاء مبارياتك وتدريباتك حتى إتقانها.
card-from-game = هذه من مباراتك ضد { $opponent }، بتاريخ { $value }.
card-from-friend-game = هذه من مباراتك ضد صديق، بتاريخ { $value }.
card-from-drill = أخطأت هنا أثناء التدريب.

openings-heading = الافتتاحات
openings-detail = تدريب على نقلاتك الخمس الأولى، أو استكشاف ما تؤدي إليه كل نقلة.
drill-as = تدريب ب{ $side }
drill-heading = تدريب على الافتتاح، ب{ $side }
drill-restart = البدء من جديد
explore = استكشاف
opening-is-won = يستطيع { $side } الفوز
opening-is-drawn = تعادل
opening-to-move = بأفضل لعب. دور { $side }.
opening-book-ends = ينتهي الافتتاح هنا.
moves-so-far = النقلات حتى الآن
next-moves = النقلة التالية
opening-start = البداية
back-to-move = العودة إلى النقلة { $number }، في العمود { $column }
opening-your-results = نتائجك ب{ $side }: الفوز { $won }، التعادل { $drawn }، الخسارة { $lost }.

model-games-heading = مباريات نموذجية
model-games-detail = تخمين نقلات الفائز، من أول قرص إلى آخر قرص.
model-game-start = تخمين النقلات
model-game-finished = مكتملة
model-game-intro = { $side ->
    [red] مهمتك: تخمين كل نقلة للأحمر. أي نقلة جيدة تُحتسب.
   *[yellow] مهمتك: تخمين كل نقلة للأصفر. أي نقلة جيدة تُحتسب.
}
model-game-differs = اختار الفائز العمود { $column }.
model-game-prompt = مهمتك الآن: تخمين النقلة رقم { $number }.
model-game-done = انتهت المباراة! النقلات الجيدة من أول محاولة: { $solved } من { $count }.

perfect-heading = الفوز على «المثالي»
perfect-about = التحدي الأخير: الفوز من البداية، بلا خطأ ولا تلميح.
perfect-play = الفوز في يدك. بقي حسم المباراة ضد «المثالي».
perfect-subtitle = ضد «المثالي» · النقلة { $number } · الأفضل { $depth }
perfect-intro = البداية لك، فيمكنك الفوز. إذا أخطأت، يوقفك المدرّب ويشرح السبب. إلى أين يمكنك الوصول؟
perfect-keep-going = ما زال الفوز في يدك، وبلا مساعدة حتى الآن. لنواصل هكذا.
perfect-helped-run = لنواصل حتى الفوز. هذه المحاولة بمساعدة، فلتسجيل رقم قياسي جديد عليك البدء من جديد.
perfect-depth = { $moves ->
    [zero] رقمك القياسي: { $moves } نقلة بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
    [one] رقمك القياسي: نقلة واحدة بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
    [two] رقمك القياسي: نقلتان بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
    [few] رقمك القياسي: { $moves } نقلات بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
    [many] رقمك القياسي: { $moves } نقلة بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
   *[other] رقمك القياسي: { $moves } نقلة بلا خطأ. يحتاج الفوز إلى { $limit } على الأكثر.
}
perfect-won-alone = فزت على «المثالي» بلا أي مساعدة! هذا أكبر إنجازات الدورة.
perfect-won-with-help = فزت على «المثالي» ببعض المساعدة. لنجرّب الآن من دونها.
perfect-achieved = فزت على «المثالي» بلا مساعدة. لا شيء في هذه اللعبة أصعب من ذلك.

insights-heading = أسباب خساراتك
insights-need-more = { $count ->
    [0] ليست لديك خسارات نتعلم منها بعد. يلزم { $limit } منها لرؤية ما يتكرر.
    [1] خسرت مباراة واحدة فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
    [zero] خسرت { $count } مباراة فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
    [one] خسرت مباراة واحدة فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
    [two] خسرت مباراتين فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
    [few] خسرت { $count } مباريات فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
    [many] خسرت { $count } مباراة فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
   *[other] خسرت { $count } مباراة فقط. يلزم { $limit } من الخسارات لرؤية ما يتكرر.
}
insights-in-progress = نراجع مبارياتك… المتبقي: { $count }.
insights-no-pattern = { $limit ->
    [zero] لم يتكرر أي نوع من الأخطاء في مراجعات آخر { $limit } خسارة لك.
    [one] لم يتكرر أي نوع من الأخطاء في مراجعات آخر خسارة لك.
    [two] لم يتكرر أي نوع من الأخطاء في مراجعات آخر خسارتين لك.
    [few] لم يتكرر أي نوع من الأخطاء في مراجعات آخر { $limit } خسارات لك.
    [many] لم يتكرر أي نوع من الأخطاء في مراجعات آخر { $limit } خسارة لك.
   *[other] لم يتكرر أي نوع من الأخطاء في مراجعات آخر { $limit } خسارة لك.
}
insights-no-trend = ما زال الوقت مبكرًا لنعرف هل هناك تحسن.
loss-cause-missed-four = { $limit ->
    [zero] فاتتك رباعية لك في { $count } من آخر { $limit } خسارة.
    [one] فاتتك رباعية لك في { $count } من آخر خسارة.
    [two] فاتتك رباعية لك في { $count } من آخر خسارتين.
    [few] فاتتك رباعية لك في { $count } من آخر { $limit } خسارات.
    [many] فاتتك رباعية لك في { $count } من آخر { $limit } خسارة.
   *[other] فاتتك رباعية لك في { $count } من آخر { $limit } خسارة.
}
loss-cause-missed-win = { $limit ->
    [zero] فاتك فوز في { $count } من آخر { $limit } خسارة.
    [one] فاتك فوز في { $count } من آخر خسارة.
    [two] فاتك فوز في { $count } من آخر خسارتين.
    [few] فاتك فوز في { $count } من آخر { $limit } خسارات.
    [many] فاتك فوز في { $count } من آخر { $limit } خسارة.
   *[other] فاتك فوز في { $count } من آخر { $limit } خسارة.
}
loss-cause-missed-block = { $limit ->
    [zero] فاتك صدّ أفقي أو عمودي في { $count } من آخر { $limit } خسارة.
    [one] فاتك صدّ أفقي أو عمودي في { $count } من آخر خسارة.
    [two] فاتك صدّ أفقي أو عمودي في { $count } من آخر خسارتين.
    [few] فاتك صدّ أفقي أو عمودي في { $count } من آخر { $limit } خسارات.
    [many] فاتك صدّ أفقي أو عمودي في { $count } من آخر { $limit } خسارة.
   *[other] فاتك صدّ أفقي أو عمودي في { $count } من آخر { $limit } خسارة.
}
loss-cause-missed-diagonal = { $limit ->
    [zero] غفلت عن خط قطري في { $count } من آخر { $limit } خسارة.
    [one] غفلت عن خط قطري في { $count } من آخر خسارة.
    [two] غفلت عن خط قطري في { $count } من آخر خسارتين.
    [few] غفلت عن خط قطري في { $count } من آخر { $limit } خسارات.
    [many] غفلت عن خط قطري في { $count } من آخر { $limit } خسارة.
   *[other] غفلت عن خط قطري في { $count } من آخر { $limit } خسارة.
}
loss-cause-played-under = { $limit ->
    [zero] لعبت أسفل تهديد في { $count } من آخر { $limit } خسارة.
    [one] لعبت أسفل تهديد في { $count } من آخر خسارة.
    [two] لعبت أسفل تهديد في { $count } من آخر خسارتين.
    [few] لعبت أسفل تهديد في { $count } من آخر { $limit } خسارات.
    [many] لعبت أسفل تهديد في { $count } من آخر { $limit } خسارة.
   *[other] لعبت أسفل تهديد في { $count } من آخر { $limit } خسارة.
}
loss-cause-open-three = { $limit ->
    [zero] سمحت بثلاثية مفتوحة في { $count } من آخر { $limit } خسارة.
    [one] سمحت بثلاثية مفتوحة في { $count } من آخر خسارة.
    [two] سمحت بثلاثية مفتوحة في { $count } من آخر خسارتين.
    [few] سمحت بثلاثية مفتوحة في { $count } من آخر { $limit } خسارات.
    [many] سمحت بثلاثية مفتوحة في { $count } من آخر { $limit } خسارة.
   *[other] سمحت بثلاثية مفتوحة في { $count } من آخر { $limit } خسارة.
}
loss-cause-double-threat = { $limit ->
    [zero] سمحت بتهديد مزدوج في { $count } من آخر { $limit } خسارة.
    [one] سمحت بتهديد مزدوج في { $count } من آخر خسارة.
    [two] سمحت بتهديد مزدوج في { $count } من آخر خسارتين.
    [few] سمحت بتهديد مزدوج في { $count } من آخر { $limit } خسارات.
    [many] سمحت بتهديد مزدوج في { $count } من آخر { $limit } خسارة.
   *[other] سمحت بتهديد مزدوج في { $count } من آخر { $limit } خسارة.
}
loss-cause-stacked-threats = { $limit ->
    [zero] سمحت بتهديدين متراكبين في { $count } من آخر { $limit } خسارة.
    [one] سمحت بتهديدين متراكبين في { $count } من آخر خسارة.
    [two] سمحت بتهديدين متراكبين في { $count } من آخر خسارتين.
    [few] سمحت بتهديدين متراكبين في { $count } من آخر { $limit } خسارات.
    [many] سمحت بتهديدين متراكبين في { $count } من آخر { $limit } خسارة.
   *[other] سمحت بتهديدين متراكبين في { $count } من آخر { $limit } خسارة.
}
loss-cause-forcing-run = { $limit ->
    [zero] سمحت بسلسلة تهديدات في { $count } من آخر { $limit } خسارة.
    [one] سمحت بسلسلة تهديدات في { $count } من آخر خسارة.
    [two] سمحت بسلسلة تهديدات في { $count } من آخر خسارتين.
    [few] سمحت بسلسلة تهديدات في { $count } من آخر { $limit } خسارات.
    [many] سمحت بسلسلة تهديدات في { $count } من آخر { $limit } خسارة.
   *[other] سمحت بسلسلة تهديدات في { $count } من آخر { $limit } خسارة.
}
loss-cause-zugzwang = { $limit ->
    [zero] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر { $limit } خسارة.
    [one] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر خسارة.
    [two] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر خسارتين.
    [few] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر { $limit } خسارات.
    [many] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر { $limit } خسارة.
   *[other] تفوّق عليك الخصم في الصفوف الفردية والزوجية في { $count } من آخر { $limit } خسارة.
}
trend-better = هناك تحسن: قبل ذلك كان العدد { $number } من { $limit }.
trend-same = { $limit ->
    [zero] وكان العدد نفسه في { $limit } خسارة قبل ذلك.
    [one] وكان العدد نفسه في خسارة قبل ذلك.
    [two] وكان العدد نفسه في خسارتين قبل ذلك.
    [few] وكان العدد نفسه في { $limit } خسارات قبل ذلك.
    [many] وكان العدد نفسه في { $limit } خسارة قبل ذلك.
   *[other] وكان العدد نفسه في { $limit } خسارة قبل ذلك.
}
trend-worse = هذا أكثر من السابق: قبل ذلك كان العدد { $number } من { $limit }.
insights-see-games = عرض تلك المباريات
insights-loss = ضد { $opponent }، { $value }
insights-loss-to-friend = ضد صديق، { $value }
