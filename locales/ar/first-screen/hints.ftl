nudge-threatened = لدى { $foe } تهديد في مكان ما.
nudge-double-threat-looms = حذارِ، فقد يصنع { $foe } تهديدًا مزدوجًا.
hint-again = ضغطة أخرى على «تلميح» تكشف النقلة.
hint-wins = العمود { $column } يفوز الآن.
hint-threatens-twice = العمود { $column } يهدد في { $cell } و{ $second_cell } معًا.
hint-blocks = العمود { $column } يمنع { $foe } من إكمال رباعية في { $cell }.
hint-only-draw = العمود { $column } هو النقلة الوحيدة التي لا تخسر.
hint-only-win = العمود { $column } هو النقلة الوحيدة التي تفوز.
hint-safe = العمود { $column } آمن.
hint-quickest = العمود { $column } هو أسرع طريق.
hint-longest = العمود { $column } يصمد أطول وقت.
prospect-draw = يمكنك الحفاظ على التعادل.
prospect-win = { $moves ->
    [zero] يمكنك الفوز في { $moves } نقلة.
    [one] يمكنك الفوز في نقلة واحدة.
    [two] يمكنك الفوز في نقلتين.
    [few] يمكنك الفوز في { $moves } نقلات.
    [many] يمكنك الفوز في { $moves } نقلة.
   *[other] يمكنك الفوز في { $moves } نقلة.
}
prospect-loss = { $moves ->
    [zero] بأفضل لعب يفوز { $foe } في { $moves } نقلة.
    [one] بأفضل لعب يفوز { $foe } في نقلة واحدة.
    [two] بأفضل لعب يفوز { $foe } في نقلتين.
    [few] بأفضل لعب يفوز { $foe } في { $moves } نقلات.
    [many] بأفضل لعب يفوز { $foe } في { $moves } نقلة.
   *[other] بأفضل لعب يفوز { $foe } في { $moves } نقلة.
}
working-it-out = جارٍ الحساب…
nudge-can-win = يمكنك إكمال رباعية الآن.
nudge-can-threaten-twice = يمكنك صنع تهديدين معًا.
nudge-trap-above = حذارِ مما فوق قرصك.
nudge-nothing-near = لا رباعية لأحد الآن، فلننظر أبعد.
why = لماذا؟
