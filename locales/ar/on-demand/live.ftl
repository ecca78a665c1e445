friends-damaged = تعذّرت قراءة قائمة مبارياتك مع الأصدقاء. وُضعت جانبًا، وروابط المباريات ما زالت تعمل.
invite-a-friend = دعوة صديق
about-rooms = يكفي إرسال رابط، ويبدأ اللعب حين يفتحه صديقك: بوقت محدد، أو على مهل، نقلة كلما تيسّر.
about-letters = لكل نقلة رابط عليك إرساله، ويردّ صديقك برابط مثله. لا دور لأي خادم.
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
state-called-off = أُلغيت
state-link-to-send = بقي إرسال آخر رابط
state-unknown = لا اتصال
making-invitation = جارٍ إنشاء دعوتك…
invitation-failed = تعذّر الوصول إلى الخادم، فلا يمكن بدء مباراة مباشرة.
too-many-rooms = لديك، أو لدى من على شبكتك، مباريات مفتوحة أكثر من المسموح. يمكنك إنهاء واحدة أو إلغاؤها، أو المحاولة لاحقًا.
daily-limit-reached = لا يستطيع الخادم حفظ المزيد اليوم. يمكنك المحاولة غدًا.
seat-needs-storage = تحتاج المباراة المباشرة إلى مساحة تخزين المتصفح لحفظ مقعدك، وهي غير متاحة.
play-by-link-instead = اللعب عبر رابط بدلًا منها

waiting-for-friend = بانتظار صديقك…
scan-to-join = يكفي إرسال الرابط أو عرض هذا الرمز.
qr-of-the-link = الرابط في صورة رمز QR
share-invitation = مشاركة الرابط
invitation-text = هيا نلعب أربعة في صف! { $slot }
watch-text = لمشاهدة هذه المباراة في أربعة في صف: { $slot }
options = الخيارات
cancel-invitation = إلغاء
your-name = اسمك (اختياري)
your-color = لونك
pick-random = أيهما، بالقرعة
pick-red = الأحمر، واللعب أولًا
pick-yellow = الأصفر، واللعب ثانيًا
clock = الساعة
clock-none = بلا ساعة
done = تم
clock-in-minutes = { $count ->
    [zero] { $count } دقيقة لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [one] دقيقة واحدة لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [two] دقيقتان لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [few] { $count } دقائق لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [many] { $count } دقيقة لكل لاعب، و{ $increment } ث إضافية لكل نقلة
   *[other] { $count } دقيقة لكل لاعب، و{ $increment } ث إضافية لكل نقلة
}
clock-in-seconds = { $count ->
    [zero] { $count } ثانية لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [one] ثانية واحدة لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [two] ثانيتان لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [few] { $count } ثوانٍ لكل لاعب، و{ $increment } ث إضافية لكل نقلة
    [many] { $count } ثانية لكل لاعب، و{ $increment } ث إضافية لكل نقلة
   *[other] { $count } ثانية لكل لاعب، و{ $increment } ث إضافية لكل نقلة
}
invites-you = { $named ->
    [yes] لديك دعوة للعب من { $name }.
   *[no] لديك دعوة للعب.
}
you-will-be = { $side ->
    [red] لونك الأحمر، ولك النقلة الأولى.
   *[yellow] لونك الأصفر، ولك النقلة الثانية.
}
join = انضمام
friend-has-joined = انضم صديقك.
terms-changed = تغيّرت الألوان أو الساعة لحظة انضمامك. ما زال يمكنك إلغاء المباراة.
seat-is-gone = لم يعد المقعد شاغرًا.
invitation-was-cancelled = أُلغيت هذه الدعوة.

you = أنت
friend = صديق
open-seat = مقعد شاغر
is-connected = على اتصال
is-away = خارج الاتصال
title-your-turn = ● دورك · Fourfall
friend-s-turn = { $named ->
    [yes] دور { $name }.
   *[no] دور صديقك.
}
friend-played = { $named ->
    [yes] نقلة { $name }: العمود { $column }.
   *[no] نقلة صديقك: العمود { $column }.
}
sending-move = جارٍ إرسال نقلتك…
move-not-sent = لم تصل نقلتك بعد. ما زلنا نحاول…
move-taken-back = لم تُلعب نقلتك، لأن وضع المباراة تغيّر.
move-refused = لم تُلعب نقلتك، لأن الخادم رفضها.
reconnecting = انقطع الاتصال. نحاول من جديد…
reconnecting-on-the-clock = لا اتصال. قد لا يكون الوقت دقيقًا.
request-failed = لم يصل ذلك إلى الخادم. يُرجى التحقق من الاتصال والمحاولة مجددًا.
request-refused = رفض الخادم ذلك. يُرجى إعادة تحميل الصفحة والمحاولة مجددًا.
request-too-late = تغيّر وضع المباراة، فلم يعد ذلك ممكنًا.
you-are-watching = أنت في وضع المشاهدة.
clocks-start-later = تبدأ الساعتان حين يلعب كل منكما نقلة وتكونان هنا معًا.
offer-a-draw = عرض التعادل
you-offer-a-draw = عرضت التعادل.
offers-a-draw = { $named ->
    [yes] عرض تعادل من { $name }.
   *[no] عرض تعادل من صديقك.
}
draw-was-declined = رُفض عرضك للتعادل.
accept = قبول
decline = رفض
has-gone = { $named ->
    [yes] طال غياب { $name }.
   *[no] طال غياب صديقك.
}
has-not-moved = { $named ->
    [yes] لا نقلة من { $name } منذ أيام.
   *[no] لا نقلة من صديقك منذ أيام.
}
is-away-now = { $named ->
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
claim = المطالبة بالفوز
resign = استسلام
resign-question = تأكيد الاستسلام؟ ستُحسب المباراة خسارة.
yes-resign = نعم، أستسلم
call-off = إلغاء المباراة
call-off-question = هل نلغي هذه المباراة؟ لن تُحسب لأي منكما.
yes-call-off = نعم، نلغيها

friend-wins = { $named ->
    [yes] الفوز من نصيب { $name }!
   *[no] الفوز من نصيب صديقك!
}
was-called-off = أُلغيت المباراة.
nothing-was-recorded = لا تُحسب لأحد.
you-resigned = انتهت باستسلامك.
you-ran-out = نفد وقتك.
you-left = غادرت المباراة قبل نهايتها.
clock-is-low = وقتك يوشك أن ينتهي.
friend-resigned = { $named ->
    [yes] انتهت باستسلام { $name }.
   *[no] انتهت باستسلام صديقك.
}
friend-ran-out = { $named ->
    [yes] نفد وقت { $name }.
   *[no] نفد وقت صديقك.
}
friend-left = { $named ->
    [yes] انتهت بمغادرة { $name }.
   *[no] انتهت بمغادرة صديقك.
}
draw-was-agreed = باتفاق الطرفين.
running-score = { $named ->
    [yes] أنت { $won } · { $name } { $lost } · تعادل { $drawn }
   *[no] أنت { $won } · صديقك { $lost } · تعادل { $drawn }
}
offers-a-rematch = { $named ->
    [yes] عرض من { $name } لإعادة التحدي.
   *[no] عرض من صديقك لإعادة التحدي.
}
you-offer-a-rematch = { $named ->
    [yes] بانتظار موافقة { $name } على إعادة التحدي…
   *[no] بانتظار موافقة صديقك على إعادة التحدي…
}
accept-rematch = قبول التحدي
withdraw = سحب العرض
rematch-is-off = أُلغيت إعادة التحدي.

waits-for-your-move = { $named ->
    [yes] { $name } بانتظار نقلتك.
   *[no] صديقك بانتظار نقلتك.
}
game-has-ended = { $named ->
    [yes] انتهت مباراتك مع { $name }.
   *[no] انتهت مباراتك مع صديقك.
}
see-the-result = عرض النتيجة
go-to-game = إلى المباراة

finding-room = جارٍ البحث عن المباراة…
no-such-room = لا توجد مباراة في هذا الرابط. ربما انتهت صلاحيتها، أو أن الرابط ناقص.
room-is-crowded = اكتمل عدد مشاهدي هذه المباراة. سيُسمح لك بالدخول حين يتوفر مكان.
room-needs-a-server = هذا رابط مباراة مباشرة، وليس لهذا الموقع خادم للمباريات المباشرة.

letter-damaged = هذا الرابط ناقص. يمكنك طلبه من صديقك مرة أخرى.
letter-is-newer = أُنشئ هذا الرابط بإصدار أحدث من Fourfall. يُرجى إعادة تحميل الصفحة وفتحه مجددًا.
letter-has-bad-moves = نقلات هذا الرابط تخالف قواعد اللعبة: { $cause }.
letter-is-earlier = هذا الرابط من مرحلة سابقة في المباراة. إليك وضعها الآن.
letter-skips = هذا الرابط ليس تتمة لمباراتك: يتخطى بعض النقلات. لم يتغير شيء.
letter-contradicts = هذا الرابط ليس تتمة لمباراتك: نقلاته مختلفة. لم يتغير شيء.
letter-crossed = لُعبت تلك النقلة بعد استسلامك.
use-the-link = استخدام لوحة الرابط
letter-from-elsewhere = هذه المباراة جديدة على هذا المتصفح. يمكنك الانضمام لمتابعتها هنا.
letter-how-it-works = لكل نقلة رابط يُرسل إلى الطرف الآخر.
letter-how-to-begin = لك النقلة الأولى، ثم إرسال الرابط.
let-friend-begin = ترك البداية لصديقي
letter-how-to-answer = عليك لعب نقلتك، ثم الرد برابطها.
letter-to-send = { $named ->
    [yes] بقي إرسال الرابط إلى { $name }.
   *[no] بقي إرسال الرابط إلى صديقك.
}
letter-ends-game = { $named ->
    [yes] بقي إرسال هذا الرابط الأخير إلى { $name }.
   *[no] بقي إرسال هذا الرابط الأخير إلى صديقك.
}
letter-text = مباراتنا في أربعة في صف: { $slot }
show-qr-code = رمز QR
name = الاسم
forget-game = إزالة
forget-question = هل نزيل هذه المباراة؟ لن تُحسب لأي منكما.
yes-forget = نعم، نزيلها
