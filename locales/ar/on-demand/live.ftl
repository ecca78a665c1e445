friend-games-damaged = تعذّرت قراءة قائمة مبارياتك مع الأصدقاء. احتفظنا بنسخة منها، والروابط ما زالت تعمل.
invite-a-friend = دعوة صديق
live-game-intro = يكفي إرسال رابط، ويبدأ اللعب حين يفتحه صديقك: بوقت محدد، أو على مهل، نقلة كلما تيسّر.
link-game-intro = بعد كل نقلة، عليك إرسال رابط إلى صديقك، فيردّ برابط مثله. لا حاجة إلى خادم.
open-games = مبارياتك المفتوحة
live-games = المباريات
game-invitation = دعوة
game-with-a-friend = صديق
state-your-turn = دورك
state-their-turn = دور الخصم
state-waiting = لم ينضم أحد بعد
state-rematch = عرض لإعادة التحدي
state-draw-offered = عرض تعادل
state-won = فزت
state-lost = خسرت
state-drawn = تعادل
state-cancelled = أُلغيت
state-link-to-send = بقي إرسال آخر رابط
state-no-connection = لا اتصال
creating-invitation = جارٍ إنشاء دعوتك…
invitation-failed = تعذّر الوصول إلى الخادم، فلا يمكن بدء مباراة مباشرة.
too-many-rooms = لديك، أو لدى من على شبكتك، مباريات مفتوحة أكثر من المسموح. يمكنك إنهاء واحدة أو إلغاؤها، أو المحاولة لاحقًا.
daily-limit-reached = لا يستطيع الخادم حفظ المزيد اليوم. يمكنك المحاولة غدًا.
seat-needs-storage = تحتاج المباراة المباشرة إلى مساحة تخزين المتصفح لحفظ مقعدك، وهي غير متاحة.
play-by-link-instead = اللعب عبر رابط بدلًا منها

waiting-for-friend = بانتظار صديقك…
scan-or-type = يكفي مسح هذا الرمز، أو كتابة { $slot } في { $value }
invitation-qr-label = الرابط في صورة رمز QR
share-invitation = مشاركة الرابط
share-text-invitation = هيا نلعب أربعة في صف! { $slot }
share-text-spectate = لمشاهدة هذه المباراة في أربعة في صف: { $slot }
options = الخيارات
cancel-invitation = إلغاء
your-name = اسمك (اختياري)
your-color = لونك
color-choice-random = عشوائي
color-choice-red = الأحمر (أولًا)
color-choice-yellow = الأصفر (ثانيًا)
clock = الساعة
clock-none = بلا ساعة
done = تم
fair-opening = البدء من افتتاح متكافئ
fair-opening-note = بأفضل لعب، يفوز من يبدأ دائمًا. الافتتاح المتكافئ أربعة أقراص تمنح الطرفين فرصة متساوية.
terms-with-fair-opening = { $value } · افتتاح متكافئ
opening-was-set-up = الأقراص الأربعة الأولى افتتاح متكافئ.
clock-in-minutes = { $count } د + { $increment } ث
clock-in-seconds = { $count } ث + { $increment } ث
friend-invites-you = { $has_name ->
    [yes] لديك دعوة للعب من { $name }.
   *[no] لديك دعوة للعب.
}
your-color-and-order = { $side ->
    [red] لونك الأحمر، ولك النقلة الأولى.
   *[yellow] لونك الأصفر، ولك النقلة الثانية.
}
join = انضمام
friend-has-joined = انضم صديقك.
room-options-changed = تغيّرت الخيارات لحظة انضمامك. ما زال يمكنك إلغاء المباراة.
seat-taken = لم يعد المقعد شاغرًا.
invitation-was-cancelled = أُلغيت هذه الدعوة.

you = أنت
friend = صديق
open-seat = مقعد شاغر
is-connected = على اتصال
is-away = خارج الاتصال
title-your-turn = ● دورك · Fourfall
friend-turn = { $has_name ->
    [yes] دور { $name }.
   *[no] دور صديقك.
}
friend-played = { $has_name ->
    [yes] نقلة { $name }: العمود { $column }.
   *[no] نقلة صديقك: العمود { $column }.
}
sending-move = جارٍ إرسال نقلتك…
move-not-sent = لم تصل نقلتك بعد. ما زلنا نحاول…
move-too-late = لم تُلعب نقلتك، لأن وضع المباراة تغيّر.
move-rejected = لم تُلعب نقلتك، لأن الخادم رفضها.
reconnecting = انقطع الاتصال. نحاول من جديد…
reconnecting-with-clock = لا اتصال. قد لا يكون الوقت دقيقًا.
request-failed = لم يصل ذلك إلى الخادم. يُرجى التحقق من الاتصال والمحاولة مجددًا.
request-rejected = رفض الخادم ذلك. يُرجى إعادة تحميل الصفحة والمحاولة مجددًا.
request-too-late = تغيّر وضع المباراة، فلم يعد ذلك ممكنًا.
you-are-watching = أنت في وضع المشاهدة.
clocks-start-later = تبدأ الساعتان حين يلعب كل منكما نقلة وتكونان هنا معًا.
offer-a-draw = عرض التعادل
you-offer-a-draw = عرضت التعادل.
friend-offers-draw = { $has_name ->
    [yes] عرض تعادل من { $name }.
   *[no] عرض تعادل من صديقك.
}
draw-was-declined = رُفض عرضك للتعادل.
accept = قبول
decline = رفض
friend-not-back = { $has_name ->
    [yes] طال غياب { $name }.
   *[no] طال غياب صديقك.
}
friend-inactive = { $has_name ->
    [yes] لا نقلة من { $name } منذ أيام.
   *[no] لا نقلة من صديقك منذ أيام.
}
friend-is-away = { $has_name ->
    [yes] { $name } خارج الاتصال.
   *[no] صديقك خارج الاتصال.
}
claim-in-minutes = { $count ->
    [zero] يمكنك المطالبة بالفوز بعد { $count } دقيقة.
    [one] يمكنك المطالبة بالفوز بعد دقيقة واحدة.
    [two] يمكنك المطالبة بالفوز بعد دقيقتين.
    [few] يمكنك المطالبة بالفوز بعد { $count } دقائق.
    [many] يمكنك المطالبة بالفوز بعد { $count } دقيقة.
   *[other] يمكنك المطالبة بالفوز بعد { $count } دقيقة.
}
claim-in-hours = { $count ->
    [zero] يمكنك المطالبة بالفوز بعد { $count } ساعة.
    [one] يمكنك المطالبة بالفوز بعد ساعة واحدة.
    [two] يمكنك المطالبة بالفوز بعد ساعتين.
    [few] يمكنك المطالبة بالفوز بعد { $count } ساعات.
    [many] يمكنك المطالبة بالفوز بعد { $count } ساعة.
   *[other] يمكنك المطالبة بالفوز بعد { $count } ساعة.
}
claim-in-days = { $count ->
    [zero] يمكنك المطالبة بالفوز بعد { $count } يوم.
    [one] يمكنك المطالبة بالفوز بعد يوم واحد.
    [two] يمكنك المطالبة بالفوز بعد يومين.
    [few] يمكنك المطالبة بالفوز بعد { $count } أيام.
    [many] يمكنك المطالبة بالفوز بعد { $count } يومًا.
   *[other] يمكنك المطالبة بالفوز بعد { $count } يوم.
}
claim-game = المطالبة بالفوز
resign = استسلام
resign-question = تأكيد الاستسلام؟ ستُحسب المباراة خسارة.
yes-resign = نعم، أستسلم
cancel-game = إلغاء المباراة
cancel-game-question = هل نلغي هذه المباراة؟ لن تُحسب لأي منكما.
yes-cancel-game = نعم، نلغيها

friend-wins = { $has_name ->
    [yes] الفوز من نصيب { $name }!
   *[no] الفوز من نصيب صديقك!
}
game-cancelled = أُلغيت المباراة.
game-not-counted = لن تُحسب.
you-resigned = انتهت باستسلامك.
you-timed-out = نفد وقتك.
you-left = غادرت المباراة.
clock-is-low = وقتك يوشك أن ينتهي.
friend-resigned = { $has_name ->
    [yes] انتهت باستسلام { $name }.
   *[no] انتهت باستسلام صديقك.
}
friend-timed-out = { $has_name ->
    [yes] نفد وقت { $name }.
   *[no] نفد وقت صديقك.
}
friend-left = { $has_name ->
    [yes] انتهت بمغادرة { $name }.
   *[no] انتهت بمغادرة صديقك.
}
draw-was-agreed = باتفاق الطرفين.
running-score = { $has_name ->
    [yes] أنت { $won } · { $name } { $lost } · تعادل { $drawn }
   *[no] أنت { $won } · صديقك { $lost } · تعادل { $drawn }
}
friend-offers-rematch = { $has_name ->
    [yes] عرض من { $name } لإعادة التحدي.
   *[no] عرض من صديقك لإعادة التحدي.
}
you-offer-a-rematch = { $has_name ->
    [yes] بانتظار موافقة { $name } على إعادة التحدي…
   *[no] بانتظار موافقة صديقك على إعادة التحدي…
}
accept-rematch = قبول التحدي
withdraw-offer = سحب العرض
rematch-cancelled = أُلغيت إعادة التحدي.

friend-is-waiting = { $has_name ->
    [yes] { $name } بانتظار نقلتك.
   *[no] صديقك بانتظار نقلتك.
}
game-has-ended = { $has_name ->
    [yes] انتهت مباراتك مع { $name }.
   *[no] انتهت مباراتك مع صديقك.
}
see-the-result = عرض النتيجة
go-to-game = إلى المباراة

finding-room = جارٍ البحث عن المباراة…
no-such-room = لا توجد مباراة في هذا الرابط. ربما انتهت صلاحيتها، أو أن الرابط ناقص.
room-is-full = اكتمل عدد مشاهدي هذه المباراة. سيُسمح لك بالدخول حين يتوفر مكان.
room-needs-a-server = هذا رابط مباراة مباشرة، وليس لهذا الموقع خادم للمباريات المباشرة.

game-link-damaged = هذا الرابط ناقص. يمكنك طلبه من صديقك مرة أخرى.
game-link-newer-version = أُنشئ هذا الرابط بإصدار أحدث من Fourfall. يُرجى إعادة تحميل الصفحة وفتحه مجددًا.
game-link-bad-moves = نقلات هذا الرابط تخالف قواعد اللعبة: { $cause }.
game-link-outdated = هذا الرابط من مرحلة سابقة في المباراة. إليك وضعها الآن.
game-link-skips-moves = هذا الرابط ليس تتمة لمباراتك: يتخطى بعض النقلات. لم يتغير شيء.
game-link-conflicts = هذا الرابط ليس تتمة لمباراتك: نقلاته مختلفة. لم يتغير شيء.
game-link-after-resigning = لُعبت تلك النقلة بعد استسلامك.
use-link-board = استخدام لوحة الرابط
link-game-unknown = هذه المباراة جديدة على هذا المتصفح. يمكنك الانضمام لمتابعتها هنا.
link-game-how-it-works = لكل نقلة رابط يُرسل إلى الطرف الآخر.
link-game-how-to-start = لك النقلة الأولى، ثم إرسال الرابط.
let-friend-start = ترك البداية لصديقي
link-game-how-to-reply = عليك لعب نقلتك، ثم الرد برابطها.
link-game-send = { $has_name ->
    [yes] بقي إرسال الرابط إلى { $name }.
   *[no] بقي إرسال الرابط إلى صديقك.
}
link-game-send-last = { $has_name ->
    [yes] بقي إرسال هذا الرابط الأخير إلى { $name }.
   *[no] بقي إرسال هذا الرابط الأخير إلى صديقك.
}
share-text-link-game = مباراتنا في أربعة في صف: { $slot }
show-qr-code = رمز QR
name-label = الاسم
discard-game = إزالة
discard-game-question = هل نزيل هذه المباراة؟ لن تُحسب لأي منكما.
yes-discard = نعم، نزيلها
