nudge-threatened = لدى { $other_player } تهديد.
nudge-risks-double-threat = حذارِ، فقد يصنع { $other_player } تهديدًا مزدوجًا.
hint-press-again = ضغطة أخرى على «تلميح» تكشف النقلة.
hint-wins = العمود { $column } يفوز الآن.
hint-double-threat = العمود { $column } يهدد في الخانتين المعلَّمتين معًا.
hint-blocks = العمود { $column } يمنع { $other_player } من إكمال رباعية.
hint-only-draw = العمود { $column } هو النقلة الوحيدة التي لا تخسر.
hint-only-win = العمود { $column } هو النقلة الوحيدة التي تفوز.
hint-safe = العمود { $column } آمن.
hint-quickest-win = العمود { $column } هو أسرع فوز.
hint-slowest-loss = العمود { $column } يصمد أطول وقت.
hint-forecast-draw = يمكنك الحفاظ على التعادل.
hint-forecast-win = { $moves ->
    [zero] يمكنك الفوز في { $moves } نقلة.
    [one] يمكنك الفوز في نقلة واحدة.
    [two] يمكنك الفوز في نقلتين.
    [few] يمكنك الفوز في { $moves } نقلات.
    [many] يمكنك الفوز في { $moves } نقلة.
   *[other] يمكنك الفوز في { $moves } نقلة.
}
hint-forecast-loss = { $moves ->
    [zero] بأفضل لعب يفوز { $other_player } في { $moves } نقلة.
    [one] بأفضل لعب يفوز { $other_player } في نقلة واحدة.
    [two] بأفضل لعب يفوز { $other_player } في نقلتين.
    [few] بأفضل لعب يفوز { $other_player } في { $moves } نقلات.
    [many] بأفضل لعب يفوز { $other_player } في { $moves } نقلة.
   *[other] بأفضل لعب يفوز { $other_player } في { $moves } نقلة.
}
solver-working = جارٍ الحساب…
nudge-can-win = يمكنك إكمال رباعية الآن.
nudge-can-double-threat = يمكنك صنع تهديدين معًا.
nudge-trap-above = حذارِ مما فوق قرصك.
nudge-no-threats = لا رباعية لأحد الآن، فلننظر أبعد.
why = لماذا؟
