host-a-tournament = تنظيم بطولة
back-to-your-tournament = العودة إلى بطولتك
join-code-label = رمز الانضمام
join-code-submit = متابعة
join-code-malformed = الرمز ستة من الحروف الإنجليزية والأرقام، وليس فيه A أو E أو I أو O أو U أو L أو Y، ولا 0 أو 1. يُرجى التحقق منه والمحاولة مجددًا.
join-code-unknown = هذا الرمز لا يعمل. يمكنك التحقق منه أو طلب رمز جديد: تنتهي صلاحية الرمز بانتهاء بطولته أو بقبول دعوته.
join-code-too-many = كثرت الرموز الخاطئة. يمكنك الانتظار دقيقة، أو استخدام الرابط أو رمز QR.
join-code-needs-a-server = تحتاج البطولات والرموز إلى خادم، وليس لهذا الموقع خادم.

tournaments-need-a-server = تحتاج البطولات إلى خادم، وليس لهذا الموقع خادم.
tournament-name = اسم البطولة
tournament-default-name = كأس أربعة في صف
tournament-rounds = الجولات
tournament-length = { $count ->
    [zero] تستغرق نحو { $count } دقيقة على الأكثر.
    [one] تستغرق نحو دقيقة واحدة على الأكثر.
    [two] تستغرق نحو دقيقتين على الأكثر.
    [few] تستغرق نحو { $count } دقائق على الأكثر.
    [many] تستغرق نحو { $count } دقيقة على الأكثر.
   *[other] تستغرق نحو { $count } دقيقة على الأكثر.
}
tournament-round-robin = { $count ->
    [zero] إذا لم يزد العدد على { $count } لاعب، يلعب كل لاعب مع الجميع. وإذا زاد، يتواجه المتقاربون في النقاط.
    [one] إذا لم يزد العدد على لاعب واحد، يلعب كل لاعب مع الجميع. وإذا زاد، يتواجه المتقاربون في النقاط.
    [two] إذا لم يزد العدد على لاعبَين اثنين، يلعب كل لاعب مع الآخر. وإذا زاد، يتواجه المتقاربون في النقاط.
    [few] إذا لم يزد العدد على { $count } لاعبين، يلعب كل لاعب مع الجميع. وإذا زاد، يتواجه المتقاربون في النقاط.
    [many] إذا لم يزد العدد على { $count } لاعبًا، يلعب كل لاعب مع الجميع. وإذا زاد، يتواجه المتقاربون في النقاط.
   *[other] إذا لم يزد العدد على { $count } لاعب، يلعب كل لاعب مع الجميع. وإذا زاد، يتواجه المتقاربون في النقاط.
}
create-tournament = إنشاء البطولة
too-many-tournaments = لديك، أو لدى من على شبكتك، بطولات مفتوحة أكثر من المسموح. يجب إنهاء واحدة أولًا.
your-tournaments = بطولاتك
tournament-state-waiting = لم تبدأ بعد
tournament-state-playing = جارية
tournament-state-over = انتهت

finding-tournament = جارٍ البحث عن البطولة…
no-such-tournament = لا توجد بطولة في هذا الرابط. ربما انتهت صلاحيتها، أو أن الرابط ناقص.

join-at = يكفي فتح { $slot } وكتابة:
share-text-tournament = هيا إلى بطولتنا في أربعة في صف: { $slot }
link-is-local = لا تستطيع الأجهزة الأخرى فتح هذا العنوان. عليك فتح Fourfall من عنوان هذا الحاسوب على الشبكة، وإنشاء البطولة هناك.
entrant-name = اسمك
entrant-name-needed = يُرجى كتابة اسم أولًا.
tournament-entry-closed = يمكنك المشاهدة، لكن هذه البطولة لا تقبل لاعبين جددًا.
tournament-request-too-late = تغيّر وضع البطولة، فلم يعد ذلك ممكنًا.

waiting-for-players = بانتظار اللاعبين
round-count = الجولات: { $count }
round-of = الجولة { $number } من { $count }
tournament-finished = انتهت البطولة
host-needs-two = يمكنك البدء بعد انضمام لاعبَين اثنين.
host-can-start = يمكنك البدء حين يحضر الجميع. ومن يتأخر يستطيع الانضمام لاحقًا.
you-have-joined = انضممت باسم { $name }. يُرجى إبقاء هذه الصفحة مفتوحة: ستبدأ مباراتك تلقائيًا.
your-game-is-on = مباراتك بانتظارك.
you-have-a-bye = لا خصم لك في هذه الجولة، لذا تُحسب لك نقطة.
you-play-next-round = موعدك في الجولة التالية.
games-left = { $count ->
    [zero] ما زالت { $count } مباراة جارية.
    [one] ما زالت مباراة واحدة جارية.
    [two] ما زالت مباراتان جاريتين.
    [few] ما زالت { $count } مباريات جارية.
    [many] ما زالت { $count } مباراة جارية.
   *[other] ما زالت { $count } مباراة جارية.
}
next-round-in = تبدأ الجولة التالية بعد { $time }.
tournament-paused = أوقف المنظّم البطولة مؤقتًا.
you-paused = البطولة متوقفة مؤقتًا. إذا أغلقت هذه الصفحة، يُستأنف اللعب بعد عشر دقائق.
pause-after-round = سيتوقف اللعب مؤقتًا بعد هذه الجولة.
waiting-for-second-player = تحتاج الجولة التالية إلى لاعبَين اثنين. إن لم يحضر أحد، تنتهي البطولة بعد { $time }.
you-are-away = أنت خارج اللعب الآن، لأنك غادرت أو فاتتك مباراة.
come-back = لقد عدت
you-were-removed = أزالك المنظّم من هذه البطولة.
your-place = مركزك: { $number } من { $count }. نقاطك: { $score }.
leave-tournament = مغادرة
leave-tournament-question = تأكيد مغادرة البطولة؟ تبقى نقاطك محفوظة، ويمكنك العودة.
yes-leave = نعم، أغادر

players-joined = اللاعبون: { $count }
standings = الترتيب
standings-rank = المركز
standings-player = اللاعب
standings-points = النقاط
standings-tie-break = الترجيح
tie-break-note = عند تساوي النقاط، يكون الترجيح لمن جمع خصومه نقاطًا أكثر.
tie-break-note-more = ثم لمن هزم خصومًا أقوى، ثم لمن فاز بمباريات أكثر.
entrant-is-you = أنت
entrant-is-away = خارج اللعب
former-player = لاعب سابق
games-this-round = مباريات هذه الجولة
versus = { $name } ضد { $other_name }
watch-game = مشاهدة
your-results = مبارياتك
round-number = الجولة { $number }
result-won = فزت على { $name }.
result-lost = خسرت أمام { $name }.
result-drawn = تعادلت مع { $name }.
result-bye = لم يكن لك خصم، فحصلت على نقطة.
result-forfeit-won = فزت لغياب الخصم.
result-forfeit-lost = فاتتك هذه المباراة.
result-cancelled = لم تكتمل هذه المباراة.
podium = الفائزون
podium-points = النقاط: { $score }
download-results = تنزيل النتائج (CSV)

start-tournament = بدء البطولة
start-round-now = بدء الجولة التالية الآن
resume-tournament = استئناف
projector-view = شاشة العرض
host-plays-too = المشاركة في اللعب
entry-open = السماح بانضمام لاعبين جدد
end-tournament = إنهاء البطولة
end-tournament-question = هل ننهيها الآن؟ سيصبح الترتيب نهائيًا، ولن تُحسب المباريات غير المكتملة.
yes-end-it = نعم، ننهيها
edit-player = تغيير اسم لاعب أو إزالته
edit-player-named = تغيير الاسم أو الإزالة: { $name }
rename-player = تغيير الاسم
remove-player = إزالة
remove-player-question = سيخرج هذا اللاعب من الترتيب، ولن يستطيع الانضمام مجددًا. وإن كانت له مباراة جارية، فاز بها خصمه.
yes-remove-player = نعم، نزيل اللاعب
full-screen = ملء الشاشة

first-move-yours = عليك اللعب خلال { $time }، وإلا خسرت بالغياب.
first-move-theirs = أمام { $name } مهلة { $time } للنقلة الأولى.
you-did-not-show = انتهت المهلة قبل نقلتك.
opponent-did-not-show = انتهت بغياب { $name }.
nobody-showed = لم يلعب أيٌّ من اللاعبَين.
game-stopped-by-host = أوقف المنظّم هذه المباراة.
back-to-standings = العودة إلى الترتيب
