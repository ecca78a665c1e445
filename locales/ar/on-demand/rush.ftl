puzzle-rush = سباق الألغاز
rush-rules = كم لغزًا يمكنك حله في ثلاث دقائق؟ تزداد الصعوبة، وثلاثة أخطاء تنهي الجولة.
rush-start = بدء
rush-again = جولة أخرى
rush-end = إنهاء الجولة
rush-best = رقمك القياسي: { $count }
rush-new-best = رقم قياسي جديد!
rush-challenge = نتيجة صديقك في هذه الألغاز: { $count }. هل يمكنك تجاوزها؟
rush-beat-friend = تجاوزت نتيجة صديقك ({ $count })!
rush-friend-score = نتيجة صديقك: { $count }.
rush-score = { $count ->
    [zero] لا ألغاز محلولة
    [one] حللت لغزًا واحدًا
    [two] حللت لغزين
    [few] حللت { $count } ألغاز
    [many] حللت { $count } لغزًا
   *[other] حللت { $count } لغز
}
rush-time-up = انتهى الوقت!
rush-out-of-misses = كان هذا الخطأ الثالث.
rush-ended = انتهت الجولة.
rush-last-run = جولتك الأخيرة
rush-time-left = الوقت الباقي
rush-solved-label = المحلولة
rush-misses = الأخطاء: { $count } من { $limit }
rush-missed = لم تنجح.
rush-time-is-low = بقيت ثلاثون ثانية.
rush-misses-heading = لنراجع أخطاءك مع المدرّب
rush-replay-miss = مراجعة الخطأ { $number }
rush-challenge-friend = تحدّي صديق
back-to-rush = عودة للجولة
share-text-rush = { $count ->
    [zero] حللتُ { $count } لغز في سباق ألغاز Fourfall. دورك في الجولة نفسها!
    [one] حللتُ لغزًا واحدًا في سباق ألغاز Fourfall. دورك في الجولة نفسها!
    [two] حللتُ لغزين في سباق ألغاز Fourfall. دورك في الجولة نفسها!
    [few] حللتُ { $count } ألغاز في سباق ألغاز Fourfall. دورك في الجولة نفسها!
    [many] حللتُ { $count } لغزًا في سباق ألغاز Fourfall. دورك في الجولة نفسها!
   *[other] حللتُ { $count } لغز في سباق ألغاز Fourfall. دورك في الجولة نفسها!
}
rush-ready = هل نبدأ؟
untimed-puzzles = ألغاز بلا مؤقّت
