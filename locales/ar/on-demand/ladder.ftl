your-rating = تصنيفك: { $rating }
rating-rose = التصنيف { $rating } (⁦+{ $change }⁩)
rating-fell = التصنيف { $rating } (⁦−{ $change }⁩)
no-rating-yet = يظهر تصنيفك بعد إنهاء مباراة ضد الحاسوب بلا تلميح أو تراجع.

play-next-badge = التالي
play-suggested = الخصم التالي: { $name }
ladder-note = كل الخصوم متاحون لك. الفوز بلا تلميح أو تراجع يمنحك كأسًا. والأرقام هي تصنيفاتهم.

game-was-assisted = حصلت على مساعدة، فالمباراة غير مصنّفة.
next-level = التالي: { $opponent }
easier-opponent = لنجرّب { $opponent }
play-chosen = اللعب ضد { $name }
rematch = إعادة التحدي
share-text-win = فزتُ على { $opponent } في Fourfall!
share-text-loss = هزمني { $opponent } في Fourfall.
share-text-draw = تعادلتُ مع { $opponent } في Fourfall.
share-text-side-won = فاز { $side } بمباراتنا في Fourfall!
share-text-two-player-draw = تعادلنا في مباراتنا في Fourfall.

ended-board-full = امتلأت اللوحة، ولا رباعية لأحد.
won-by-double-threat = { $moves ->
    [zero] في { $moves } نقلة، بتهديد مزدوج.
    [one] في نقلة واحدة، بتهديد مزدوج.
    [two] في نقلتين، بتهديد مزدوج.
    [few] في { $moves } نقلات، بتهديد مزدوج.
    [many] في { $moves } نقلة، بتهديد مزدوج.
   *[other] في { $moves } نقلة، بتهديد مزدوج.
}
won-by-open-three = { $moves ->
    [zero] في { $moves } نقلة، بثلاثية مفتوحة.
    [one] في نقلة واحدة، بثلاثية مفتوحة.
    [two] في نقلتين، بثلاثية مفتوحة.
    [few] في { $moves } نقلات، بثلاثية مفتوحة.
    [many] في { $moves } نقلة، بثلاثية مفتوحة.
   *[other] في { $moves } نقلة، بثلاثية مفتوحة.
}
won-by-stacked-threats = { $moves ->
    [zero] في { $moves } نقلة، بتهديدين متراكبين.
    [one] في نقلة واحدة، بتهديدين متراكبين.
    [two] في نقلتين، بتهديدين متراكبين.
    [few] في { $moves } نقلات، بتهديدين متراكبين.
    [many] في { $moves } نقلة، بتهديدين متراكبين.
   *[other] في { $moves } نقلة، بتهديدين متراكبين.
}
won-by-forcing-run = { $moves ->
    [zero] في { $moves } نقلة، بسلسلة تهديدات.
    [one] في نقلة واحدة، بسلسلة تهديدات.
    [two] في نقلتين، بسلسلة تهديدات.
    [few] في { $moves } نقلات، بسلسلة تهديدات.
    [many] في { $moves } نقلة، بسلسلة تهديدات.
   *[other] في { $moves } نقلة، بسلسلة تهديدات.
}
won-by-odd-threat = { $moves ->
    [zero] في { $moves } نقلة، بتهديد فردي.
    [one] في نقلة واحدة، بتهديد فردي.
    [two] في نقلتين، بتهديد فردي.
    [few] في { $moves } نقلات، بتهديد فردي.
    [many] في { $moves } نقلة، بتهديد فردي.
   *[other] في { $moves } نقلة، بتهديد فردي.
}
won-by-even-threat = { $moves ->
    [zero] في { $moves } نقلة، بتهديد زوجي.
    [one] في نقلة واحدة، بتهديد زوجي.
    [two] في نقلتين، بتهديد زوجي.
    [few] في { $moves } نقلات، بتهديد زوجي.
    [many] في { $moves } نقلة، بتهديد زوجي.
   *[other] في { $moves } نقلة، بتهديد زوجي.
}
won-horizontally = { $moves ->
    [zero] في { $moves } نقلة، برباعية أفقية.
    [one] في نقلة واحدة، برباعية أفقية.
    [two] في نقلتين، برباعية أفقية.
    [few] في { $moves } نقلات، برباعية أفقية.
    [many] في { $moves } نقلة، برباعية أفقية.
   *[other] في { $moves } نقلة، برباعية أفقية.
}
won-vertically = { $moves ->
    [zero] في { $moves } نقلة، برباعية عمودية.
    [one] في نقلة واحدة، برباعية عمودية.
    [two] في نقلتين، برباعية عمودية.
    [few] في { $moves } نقلات، برباعية عمودية.
    [many] في { $moves } نقلة، برباعية عمودية.
   *[other] في { $moves } نقلة، برباعية عمودية.
}
won-diagonally = { $moves ->
    [zero] في { $moves } نقلة، برباعية قطرية.
    [one] في نقلة واحدة، برباعية قطرية.
    [two] في نقلتين، برباعية قطرية.
    [few] في { $moves } نقلات، برباعية قطرية.
    [many] في { $moves } نقلة، برباعية قطرية.
   *[other] في { $moves } نقلة، برباعية قطرية.
}
won-on-top = { $moves ->
    [zero] في { $moves } نقلة، فوق القرص الأخير.
    [one] في نقلة واحدة، فوق القرص الأخير.
    [two] في نقلتين، فوق القرص الأخير.
    [few] في { $moves } نقلات، فوق القرص الأخير.
    [many] في { $moves } نقلة، فوق القرص الأخير.
   *[other] في { $moves } نقلة، فوق القرص الأخير.
}
classics-note = الخصوم الأربعة الأوائل، من القواعد البسيطة إلى البحث العميق.
ladder-level = المستوى { $number }
ladder-top = التحدي الأخير
trophy-count = الكؤوس: { $won } من { $count }
trophy-bronze = كأس برونزية!
trophy-silver = كأس فضية!
trophy-gold = كأس ذهبية!
trophy-diamond = كأس ماسية!
trophy-first-win = أول فوز لك على { $opponent }.
trophy-beat-perfect = فزت على «المثالي»، بمباراة بلا خطأ واحد.
trophy-won-on = نلت الكأس بتاريخ { $value }
