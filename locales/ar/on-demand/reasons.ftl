reason-missed-win = { $player ->
    [you] فاتك فوز في العمود { $column }.
   *[named] فوّت { $player } فوزًا في العمود { $column }.
}
reason-left-win-open = { $other_player ->
    [you] هذا يترك العمود { $column } مفتوحًا، وفيه يمكنك الفوز فورًا.
   *[named] هذا يترك العمود { $column } مفتوحًا، وفيه يستطيع { $other_player } الفوز فورًا.
}
reason-played-under = { $other_player ->
    [you] هذه النقلة تحت الخانة المعلَّمة مباشرة، وفيها يمكنك الفوز الآن.
   *[named] هذه النقلة تحت الخانة المعلَّمة مباشرة، وفيها يستطيع { $other_player } الفوز الآن.
}
reason-double-threat = { $other_player ->
    [you] هذا يسمح بتهديد مزدوج: نقلتك في العمود { $column } تهدد في الخانتين المعلَّمتين معًا.
   *[named] هذا يسمح بتهديد مزدوج: يلعب { $other_player } في العمود { $column }، فيهدد في الخانتين المعلَّمتين معًا.
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [zero] يمكنك الآن فرض الفوز في { $moves } نقلة.
        [one] يمكنك الآن فرض الفوز في نقلة واحدة.
        [two] يمكنك الآن فرض الفوز في نقلتين.
        [few] يمكنك الآن فرض الفوز في { $moves } نقلات.
        [many] يمكنك الآن فرض الفوز في { $moves } نقلة.
       *[other] يمكنك الآن فرض الفوز في { $moves } نقلة.
    }
   *[named] { $moves ->
        [zero] يستطيع { $other_player } الآن فرض الفوز في { $moves } نقلة.
        [one] يستطيع { $other_player } الآن فرض الفوز في نقلة واحدة.
        [two] يستطيع { $other_player } الآن فرض الفوز في نقلتين.
        [few] يستطيع { $other_player } الآن فرض الفوز في { $moves } نقلات.
        [many] يستطيع { $other_player } الآن فرض الفوز في { $moves } نقلة.
       *[other] يستطيع { $other_player } الآن فرض الفوز في { $moves } نقلة.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [zero] كان بإمكانك فرض الفوز في { $moves } نقلة.
        [one] كان بإمكانك فرض الفوز في نقلة واحدة.
        [two] كان بإمكانك فرض الفوز في نقلتين.
        [few] كان بإمكانك فرض الفوز في { $moves } نقلات.
        [many] كان بإمكانك فرض الفوز في { $moves } نقلة.
       *[other] كان بإمكانك فرض الفوز في { $moves } نقلة.
    }
   *[named] { $moves ->
        [zero] كان بإمكان { $player } فرض الفوز في { $moves } نقلة.
        [one] كان بإمكان { $player } فرض الفوز في نقلة واحدة.
        [two] كان بإمكان { $player } فرض الفوز في نقلتين.
        [few] كان بإمكان { $player } فرض الفوز في { $moves } نقلات.
        [many] كان بإمكان { $player } فرض الفوز في { $moves } نقلة.
       *[other] كان بإمكان { $player } فرض الفوز في { $moves } نقلة.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] كان الأفضل لك العمود { $columns }.
        [2] كان الأفضل لك العمودين { $columns }.
       *[other] كان الأفضل لك الأعمدة { $columns }.
    }
   *[named] { $columns ->
        [1] كان أفضل ما لدى { $player } العمود { $columns }.
        [2] كان أفضل ما لدى { $player } العمودين { $columns }.
       *[other] كان أفضل ما لدى { $player } الأعمدة { $columns }.
    }
}
best-play-draws = تعادل بأفضل لعب.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] الفوز لك.
        [zero] الفوز لك في { $moves } نقلة.
        [one] الفوز لك في نقلة واحدة.
        [two] الفوز لك في نقلتين.
        [few] الفوز لك في { $moves } نقلات.
        [many] الفوز لك في { $moves } نقلة.
       *[other] الفوز لك في { $moves } نقلة.
    }
   *[named] { $moves ->
        [0] فاز { $player }.
        [zero] يفوز { $player } في { $moves } نقلة.
        [one] يفوز { $player } في نقلة واحدة.
        [two] يفوز { $player } في نقلتين.
        [few] يفوز { $player } في { $moves } نقلات.
        [many] يفوز { $player } في { $moves } نقلة.
       *[other] يفوز { $player } في { $moves } نقلة.
    }
}
