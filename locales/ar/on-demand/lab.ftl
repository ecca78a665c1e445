minimax = مينيماكس
lab-bad-depth = يجب أن يكون العمق عددًا صحيحًا من 1 إلى { $limit }. سنستخدم { $depth }.
lab-bad-seed = يجب أن تكون البذرة عددًا صحيحًا من 0 إلى { $value }. سنستخدم 0.
lab-plays = يلعب { $name } في العمود { $column }.
lab-to-move = دور { $side }، وهدفه أعلى قيمة.
lab-legend = فوق كل عمود قيمته عند مينيماكس، وتحتها نتيجته الدقيقة عند الحلّال. «فوز 3» يعني الفوز في الطبقة الثالثة. هل هذا جديد عليك؟ { $slot }.
lab-guide-link = كيف يعمل
positions-visited = { $count ->
    [zero] { NUMBER($count) } وضعية
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { NUMBER($count) } وضعيات
    [many] { NUMBER($count) } وضعية
   *[other] { NUMBER($count) } وضعية
}
grouped-number = { NUMBER($count) }

score-win = فوز { $ply }
score-loss = خسارة { $ply }
score-at-most = { $score } على الأكثر
score-at-least = { $score } على الأقل

column-score = العمود { $column }: قيمته عند مينيماكس { $score }
column-score-with-solver = العمود { $column }: قيمته عند مينيماكس { $score }؛ ويقول الحلّال: { $forecast }

minimax-chooses = في العمق { $depth }، يختار مينيماكس العمود { $column }، وقيمته { $score }.
tie-by-centre = { $count ->
    [zero] هو الأقرب إلى الوسط من بين { $count } عمود بهذه القيمة.
    [one] هو الأقرب إلى الوسط من بين عمود واحد بهذه القيمة.
    [two] هو الأقرب إلى الوسط من بين عمودين بهذه القيمة.
    [few] هو الأقرب إلى الوسط من بين { $count } أعمدة بهذه القيمة.
    [many] هو الأقرب إلى الوسط من بين { $count } عمودًا بهذه القيمة.
   *[other] هو الأقرب إلى الوسط من بين { $count } عمود بهذه القيمة.
}
tie-by-seed = { $count ->
    [zero] اختارته بذرة المباراة من بين { $count } عمود بهذه القيمة.
    [one] اختارته بذرة المباراة من بين عمود واحد بهذه القيمة.
    [two] اختارته بذرة المباراة من بين عمودين بهذه القيمة.
    [few] اختارته بذرة المباراة من بين { $count } أعمدة بهذه القيمة.
    [many] اختارته بذرة المباراة من بين { $count } عمودًا بهذه القيمة.
   *[other] اختارته بذرة المباراة من بين { $count } عمود بهذه القيمة.
}
minimax-draw-not-win = لا يرى أن هذا تعادل، بينما العمود { $better } فوز.
minimax-loss-not-win = لا يرى أن هذه خسارة، بينما العمود { $better } فوز.
minimax-loss-not-draw = لا يرى أن هذه خسارة، بينما العمود { $better } تعادل.
every-column-loses = يقول الحلّال إن كل الأعمدة تخسر.
solver-agrees-win = يوافق الحلّال على أن هذا يحافظ على الفوز.
solver-agrees-draw = يوافق الحلّال على أن هذا يحافظ على التعادل.
classic-wins = يلعب كلاسيك في العمود { $column }، بقاعدته الأولى: الفوز فورًا.
classic-blocks = يلعب كلاسيك في العمود { $column }، بقاعدته الثانية: صدّ فوز الخصم.
classic-plays-centre = يلعب كلاسيك في العمود { $column }، بقاعدته الثالثة: إن لم يجد فوزًا يأخذه أو يصدّه، لعب في الأقرب إلى الوسط.
how-expert-chooses = يسأل الخبير الحلّال عن كل فوز وخسارة في حدود ثماني عشرة طبقة.
how-perfect-chooses = يعتمد المثالي على الحلّال وحده.
how-level-chooses = { $ply ->
    [zero] ينظر { $opponent } إلى عمق { $ply } طبقة، لكن في الخطوط التي لاحظها فقط.
    [one] ينظر { $opponent } إلى عمق طبقة واحدة، لكن في الخطوط التي لاحظها فقط.
    [two] ينظر { $opponent } إلى عمق طبقتين، لكن في الخطوط التي لاحظها فقط.
    [few] ينظر { $opponent } إلى عمق { $ply } طبقات، لكن في الخطوط التي لاحظها فقط.
    [many] ينظر { $opponent } إلى عمق { $ply } طبقة، لكن في الخطوط التي لاحظها فقط.
   *[other] ينظر { $opponent } إلى عمق { $ply } طبقة، لكن في الخطوط التي لاحظها فقط.
}
how-solver-level-chooses = { $ply ->
    [zero] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود { $ply } طبقة، وإذا تساوت الأعمدة لعب بأسلوبه.
    [one] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود طبقة واحدة، وإذا تساوت الأعمدة لعب بأسلوبه.
    [two] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود طبقتين، وإذا تساوت الأعمدة لعب بأسلوبه.
    [few] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود { $ply } طبقات، وإذا تساوت الأعمدة لعب بأسلوبه.
    [many] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود { $ply } طبقة، وإذا تساوت الأعمدة لعب بأسلوبه.
   *[other] يسأل { $opponent } الحلّال عن كل فوز وخسارة في حدود { $ply } طبقة، وإذا تساوت الأعمدة لعب بأسلوبه.
}
level-wins = رأى أن العمود { $column } يفوز.
level-blocks = رأى تهديدًا، فصدّه في العمود { $column }.
level-follows-habit = العمود { $column } يناسب أسلوبه: «{ $name }».
level-evaluates = بدا له العمود { $column } هو الأفضل.
overlooked-own-win = لم يلاحظ أنه يستطيع الفوز في العمود { $column }.
overlooked-threat = لم يلاحظ التهديد في العمود { $column }.
overlooked-win-above = لم يلاحظ أن خصمه يفوز فوق ذلك القرص.
solver-quickest-win = { $moves ->
    [1] العمود { $column } يفوز فورًا.
    [zero] العمود { $column } يفوز في { $moves } نقلة، ولا عمود يفوز أسرع منه.
    [one] العمود { $column } يفوز في نقلة واحدة، ولا عمود يفوز أسرع منه.
    [two] العمود { $column } يفوز في نقلتين، ولا عمود يفوز أسرع منه.
    [few] العمود { $column } يفوز في { $moves } نقلات، ولا عمود يفوز أسرع منه.
    [many] العمود { $column } يفوز في { $moves } نقلة، ولا عمود يفوز أسرع منه.
   *[other] العمود { $column } يفوز في { $moves } نقلة، ولا عمود يفوز أسرع منه.
}
solver-slowest-loss = { $moves ->
    [1] كل الأعمدة تخسر في النقلة التالية، فالعمود { $column } مثل غيره.
    [zero] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد { $moves } نقلة، ولا عمود يصمد أطول منه.
    [one] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد نقلة واحدة، ولا عمود يصمد أطول منه.
    [two] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد نقلتين، ولا عمود يصمد أطول منه.
    [few] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد { $moves } نقلات، ولا عمود يصمد أطول منه.
    [many] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد { $moves } نقلة، ولا عمود يصمد أطول منه.
   *[other] كل الأعمدة تخسر. مع العمود { $column } تأتي الخسارة بعد { $moves } نقلة، ولا عمود يصمد أطول منه.
}
solver-draw = العمود { $column } يتعادل، ولا عمود أفضل منه.
solver-found-nothing = لم يجد شيئًا من ذلك، فاختار العمود { $column }، وهو من أفضل خيارات مينيماكس في العمق 5.
solver-found-losses = { $count ->
    [1] لم يجد فوزًا، ورأى أن العمود { $columns } يخسر. فاختار من الباقي العمود { $column }، وهو من أفضل خيارات مينيماكس في العمق 5.
    [2] لم يجد فوزًا، ورأى أن العمودين { $columns } يخسران. فاختار من الباقي العمود { $column }، وهو من أفضل خيارات مينيماكس في العمق 5.
   *[other] لم يجد فوزًا، ورأى أن الأعمدة { $columns } تخسر. فاختار من الباقي العمود { $column }، وهو من أفضل خيارات مينيماكس في العمق 5.
}
minimax-comparison = { $same ->
    [yes] هذه أرقام مينيماكس في العمق { $depth }، للمقارنة. كان سيختار العمود { $column } أيضًا.
   *[no] هذه أرقام مينيماكس في العمق { $depth }، للمقارنة. كان سيختار العمود { $column }.
}

tree-expected-line = يتوقع البحث الأعمدة { $digits }، وعليها نجوم.
tree-played-line = النجمة على العمود الذي لُعب. ومن هناك يتوقع مينيماكس الأعمدة { $digits }.
tree-detail = فتح أي عقدة يُظهر النقلات التي تحتها. لكل عمود في القمة بحث خاص به، فقيمته دقيقة. ويبدأ التقليم تحت ذلك.
ply-number = الطبقة { $ply }
tree-ply-searching = { $best ->
    [yes] دور { $side }، ويختار أعلى هذه القيم.
   *[no] دور { $side }، ويختار أدنى هذه القيم.
}
tree-ply-done = { $best ->
    [yes] دور { $side }، ويختار أعلى هذه القيم: { $bound }.
   *[no] دور { $side }، ويختار أدنى هذه القيم: { $bound }.
}
why-pruned = { $best ->
    [yes] يضمن { $side } هنا { $score } على الأقل، ويستطيع { $other_side } أصلًا إيقاف القيمة عند { $bound } باختيار سابق. لا يكسب { $other_side } شيئًا من هذا الطريق، فتُقلَّم بقية الأعمدة.
   *[no] يستطيع { $side } هنا إيقاف القيمة عند { $score }، ويضمن { $other_side } أصلًا { $bound } باختيار سابق. لا يكسب { $other_side } شيئًا من هذا الطريق، فتُقلَّم بقية الأعمدة.
}
node-plays = يلعب { $column }
node-won = فاز { $side }
node-evaluated = دور { $side }؛ مقيَّمة
node-max-or-min = { $best ->
    [yes] يختار { $side } الأعلى
   *[no] يختار { $side } الأدنى
}

leaf-won = لدى { $side } أربعة في صف في الطبقة { $ply }، وهذا يفوق أي تقييم. كلما اقترب الفوز زادت قيمته.
leaf-weights = تنال الخانة الفارغة قيمة { $three_weight } عن كل خط تقع فيه وبه ثلاثة أقراص، وقيمة { $two_weight } عن كل خط به قرصان.
leaf-side-total = مجموع { $side } { $sum }: { $cells }.
leaf-side-zero = مجموع { $side } 0: لا فرص.
leaf-score = القيمة هي ⁦{ $sum } − { $other_sum } = { $score }⁩.

steps-full-depth = البحث في العمق { $depth }، خطوة بخطوة.
steps-reduced-depth = البحث نفسه مختصرًا إلى العمق { $depth }، خطوة بخطوة.
stack-no-score = { $side }: لا قيمة بعد
stack-trying = { $side } يجرّب العمود { $column }: لا قيمة بعد
stack-scored = { $best ->
    [yes] { $side }: الأفضل حتى الآن { $score }
   *[no] { $side }: الأسوأ حتى الآن { $score }
}
stack-trying-scored = { $best ->
    [yes] { $side } يجرّب العمود { $column }: الأفضل حتى الآن { $score }
   *[no] { $side } يجرّب العمود { $column }: الأسوأ حتى الآن { $score }
}
search-step-start = الدور على { $side }، وسيقيّم الأعمدة واحدًا واحدًا.
search-step-try = يجرّب { $side } العمود { $column }.
search-step-game-over = هذا ينهي المباراة: { $score }.
search-step-evaluate = لا يتعمق البحث أكثر، فيقيّم هذه الوضعية: { $score }.
search-step-return = { $best ->
    [yes] يختار { $side } أعلى ردوده، فتصبح قيمة العمود { $column }: { $bound }.
   *[no] يختار { $side } أدنى ردوده، فتصبح قيمة العمود { $column }: { $bound }.
}
search-step-end = صارت لكل عمود قيمته، ويختار { $side } أعلاها: { $score }.

match-continues = يبدآن من اللوحة أعلاه.
write-a-bot = برمجة بوت خاص بك ومعرفة تصنيفه
match-first-move = يلعب { $side } أولًا.
match-played = { $side ->
    [red] لعب { $opponent } (الأحمر) في العمود { $column }.
   *[yellow] لعب { $opponent } (الأصفر) في العمود { $column }.
}
match-won = { $side ->
    [red] لعب { $opponent } (الأحمر) في العمود { $column }، وفاز.
   *[yellow] لعب { $opponent } (الأصفر) في العمود { $column }، وفاز.
}
match-drew = { $side ->
    [red] لعب { $opponent } (الأحمر) في العمود { $column }، والنتيجة تعادل.
   *[yellow] لعب { $opponent } (الأصفر) في العمود { $column }، والنتيجة تعادل.
}

example-needs-depth-5 = ثلاث طبقات تفشل، وخمس تنجح
example-fails-depth-5 = الثلاث والخمس تفشلان
example-prunes-most = أكبر توفير بالتقليم
pruning-chart-heading = ما يوفّره التقليم
pruning-chart-detail = الوضعيات المفحوصة في كل عمق، حتى العمق المختار أعلاه. المقياس لوغاريتمي: كل طبقة تضاعف العدد مرات.
depth = العمق
without-pruning = بلا تقليم
with-pruning = مع التقليم
resume-counting = متابعة العدّ
stop-counting = إيقاف العدّ
choose-one = اختيار…
example-position = وضعية جاهزة
alpha-beta = تقليم ألفا-بيتا
centre-first = تجربة الوسط أولًا
lab-undo = تراجع
leaf-drawn = اللوحة ممتلئة بلا رباعية، فالقيمة 0.
evaluation-heading = التقييم
lab-game-over = انتهت المباراة.
stopped = توقّف البحث.
searching = جارٍ البحث…
lab-game-over-detail = لرؤية بحث، يلزم التراجع عن نقلة.
columns-scored = الأعمدة المقيَّمة
run = تشغيل
stop = إيقاف
step-through-search = خطوة بخطوة
pause-the-search = إيقاف البحث مؤقتًا
run-the-search = تشغيل متواصل
tree-heading = الشجرة
node-pruned = مقلَّم
node-unsearched = لم يُبحث
node-drawn = تعادل
match-heading = مشاهدة خصمين
pause = إيقاف مؤقت
match-start = مشاهدة
match-step = خطوة
restart = من البداية
