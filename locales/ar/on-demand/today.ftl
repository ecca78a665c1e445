today-beat = مهمتك: الفوز على { $opponent }
today-play-again = مباراة أخرى ضد { $opponent }
today-level = المستوى { $number } من { $count }
today-play = لعب
today-solve = حلّ
today-see = عرض
today-daily-solved = تم الحل. غدًا لغز جديد.
today-rush-intro = ثلاث دقائق، وثلاثة أخطاء.
today-practice = التدريب
today-practice-due = { $count ->
    [zero] بانتظارك { $count } وضعية من مبارياتك.
    [one] بانتظارك وضعية واحدة من مبارياتك.
    [two] بانتظارك وضعيتان من مبارياتك.
    [few] بانتظارك { $count } وضعيات من مبارياتك.
    [many] بانتظارك { $count } وضعية من مبارياتك.
   *[other] بانتظارك { $count } وضعية من مبارياتك.
}
today-friends-waiting = أصدقاؤك بانتظارك
today-last-game = آخر مباراة لك
today-or-play = أو لنلعب مباشرة
more-ladder = اختيار خصم، ورؤية كؤوسك.
more-history = إعادة عرض مبارياتك ومراجعتها وتصديرها.
more-analysis = إعداد وضعية ومعرفة من يفوز.
more-lab = مشاهدة الحاسوب وهو يفكر.
more-guide = القواعد، وطريق الفوز.
more-bots = برمجة لاعب ومعرفة تصنيفه.
