verdict-unblocked-row = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $other_player } الأفقية.
   *[named] { $other_player ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك الأفقية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $other_player } الأفقية.
    }
}
verdict-unblocked-column = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $other_player } العمودية.
   *[named] { $other_player ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك العمودية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $other_player } العمودية.
    }
}
verdict-unblocked-diagonal = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $other_player } القطرية.
   *[named] { $other_player ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك القطرية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $other_player } القطرية.
    }
}
verdict-played-under = { $player ->
    [you] في النقلة { $number } لعبت مباشرة تحت خانة فوز { $other_player }.
   *[named] { $other_player ->
        [you] في النقلة { $number } لعب { $player } مباشرة تحت خانة فوزك.
       *[named] في النقلة { $number } لعب { $player } مباشرة تحت خانة فوز { $other_player }.
    }
}
verdict-open-three = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: ثلاثية مفتوحة.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: ثلاثية مفتوحة.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: ثلاثية مفتوحة.
    }
}
verdict-double-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: تهديد مزدوج.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد مزدوج.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: تهديد مزدوج.
    }
}
verdict-stacked-threats = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: تهديدان متراكبان.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديدان متراكبان.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: تهديدان متراكبان.
    }
}
verdict-forcing-run = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: سلسلة تهديدات.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: سلسلة تهديدات.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: سلسلة تهديدات.
    }
}
verdict-odd-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: تهديد فردي.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد فردي.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: تهديد فردي.
    }
}
verdict-even-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: تهديد زوجي.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد زوجي.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: تهديد زوجي.
    }
}
verdict-follow-up = { $player ->
    [you] في النقلة { $number } فتحت أمام { $other_player } طريقًا للفوز: مجرد اللعب فوق كل قرص.
   *[named] { $other_player ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: مجرد اللعب فوق كل قرص.
       *[named] في النقلة { $number } فتح { $player } أمام { $other_player } طريقًا للفوز: مجرد اللعب فوق كل قرص.
    }
}
verdict-forced-win = { $player ->
    [you] في النقلة { $number } تركت أمام { $other_player } فرصة لفرض الفوز.
   *[named] { $other_player ->
        [you] في النقلة { $number } ترك { $player } أمامك فرصة لفرض الفوز.
       *[named] في النقلة { $number } ترك { $player } أمام { $other_player } فرصة لفرض الفوز.
    }
}
verdict-cornered = { $player ->
    [you] ضيّق { $other_player } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمامك مخرج.
   *[named] { $other_player ->
        [you] ضيّقت الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
       *[named] ضيّق { $other_player } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
    }
}
verdict-missed-win-lost = { $player ->
    [you] { $moves ->
        [zero] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $other_player }.
        [one] عند النقلة { $number } فاتك فوز في نقلة واحدة، ثم فاز { $other_player }.
        [two] عند النقلة { $number } فاتك فوز في نقلتين، ثم فاز { $other_player }.
        [few] عند النقلة { $number } فاتك فوز في { $moves } نقلات، ثم فاز { $other_player }.
        [many] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $other_player }.
       *[other] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $other_player }.
    }
   *[named] { $other_player ->
        [you] { $moves ->
            [zero] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
            [one] عند النقلة { $number } فوّت { $player } فوزًا في نقلة واحدة، ثم كان الفوز لك.
            [two] عند النقلة { $number } فوّت { $player } فوزًا في نقلتين، ثم كان الفوز لك.
            [few] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلات، ثم كان الفوز لك.
            [many] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
           *[other] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
        }
       *[named] { $moves ->
            [zero] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $other_player }.
            [one] عند النقلة { $number } فوّت { $player } فوزًا في نقلة واحدة، ثم فاز { $other_player }.
            [two] عند النقلة { $number } فوّت { $player } فوزًا في نقلتين، ثم فاز { $other_player }.
            [few] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلات، ثم فاز { $other_player }.
            [many] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $other_player }.
           *[other] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $other_player }.
        }
    }
}
verdict-missed-win = { $player ->
    [you] { $moves ->
        [zero] عند النقلة { $number } فاتك فوز في { $moves } نقلة.
        [one] عند النقلة { $number } فاتك فوز في نقلة واحدة.
        [two] عند النقلة { $number } فاتك فوز في نقلتين.
        [few] عند النقلة { $number } فاتك فوز في { $moves } نقلات.
        [many] عند النقلة { $number } فاتك فوز في { $moves } نقلة.
       *[other] عند النقلة { $number } فاتك فوز في { $moves } نقلة.
    }
   *[named] { $moves ->
        [zero] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة.
        [one] عند النقلة { $number } فوّت { $player } فوزًا في نقلة واحدة.
        [two] عند النقلة { $number } فوّت { $player } فوزًا في نقلتين.
        [few] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلات.
        [many] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة.
       *[other] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة.
    }
}
verdict-missed-win-drew = { $player ->
    [you] انتهت بالتعادل، مع أن الفوز كان في يدك عند النقلة { $number }.
   *[named] انتهت بالتعادل، مع أن الفوز كان في يد { $player } عند النقلة { $number }.
}
verdict-clean-draw = تعادل مستحق: لم يفوّت أي طرف فوزًا قريبًا.
verdict-none-yet = حتى الآن، لم يفوّت أحد فوزًا قريبًا ولم يسمح به.
verdict-agreed-draw = اتفق اللاعبان على التعادل.
key-moments = اللحظات الحاسمة
see-key-moments = { $count ->
    [1] عرض اللحظة الحاسمة
    [2] عرض اللحظتين الحاسمتين
   *[other] عرض اللحظات الحاسمة ({ $count })
}

idea-missed-block = صدّ فائت
moment-good-move = { $player ->
    [you] النقلة { $number }: أحسنت!
   *[named] النقلة { $number }: وجدها { $player }.
}
moment-played = { $player ->
    [you] النقلة { $number }: لعبت في { $cell }.
   *[named] النقلة { $number }: لعب { $player } في { $cell }.
}
moment-missed-win = { $player ->
    [you] { $moves ->
        [zero] النقلة { $number }: فاتك فوز في { $moves } نقلة.
        [one] النقلة { $number }: فاتك فوز في نقلة واحدة.
        [two] النقلة { $number }: فاتك فوز في نقلتين.
        [few] النقلة { $number }: فاتك فوز في { $moves } نقلات.
        [many] النقلة { $number }: فاتك فوز في { $moves } نقلة.
       *[other] النقلة { $number }: فاتك فوز في { $moves } نقلة.
    }
   *[named] { $moves ->
        [zero] النقلة { $number }: فوّت { $player } فوزًا في { $moves } نقلة.
        [one] النقلة { $number }: فوّت { $player } فوزًا في نقلة واحدة.
        [two] النقلة { $number }: فوّت { $player } فوزًا في نقلتين.
        [few] النقلة { $number }: فوّت { $player } فوزًا في { $moves } نقلات.
        [many] النقلة { $number }: فوّت { $player } فوزًا في { $moves } نقلة.
       *[other] النقلة { $number }: فوّت { $player } فوزًا في { $moves } نقلة.
    }
}
why-side-wins = { $player ->
    [you] هكذا يمكنك الفوز.
   *[named] هكذا يستطيع { $player } الفوز.
}
why-it-is-drawn = لهذا لا يفوز أحد.
find-a-better-move = البحث عن نقلة أفضل
play-it-out = إكمال اللعب
earlier-moment = قبلها: النقلة { $number }
later-moment = بعدها: النقلة { $number }
finish = إنهاء
back-to-the-review = العودة إلى المراجعة
show-me = إظهار الحل
related-lesson = إلى درس هذه الفكرة
take-back-move = تراجع

tip-own-four = قبل كل شيء، عليك البحث عن خانة تكمل رباعية لك.
tip-block = قبل كل نقلة نسأل: بماذا يهدد آخر قرص للخصم؟ الثلاثية يجب صدّها فورًا.
tip-diagonal = الثلاثيات القطرية أسهل ما يفوتنا. بعد كل قرص للخصم، نتبع الخطين القطريين المارّين به.
tip-played-under = قبل إسقاط قرص، ننظر إلى الخانة التي فوقه. إن كانت تكمل رباعية للخصم، نترك ذلك العمود.
tip-open-three = نصدّ قرصي الخصم ما دام على جانبيهما متسع في الخط. بعد الثالث يفوت الأوان.
tip-double-threat = حذارِ من خانة يتقاطع فيها خطان. قرص واحد هناك يصنع تهديدين.
tip-stacked-threats = التهديد الذي لا يمكن لعبه بعد يصبح حاسمًا حين تصير الخانة تحته تهديدًا أيضًا. عينك على تلك الخانة السفلى.
tip-forcing-run = التهديد يفرض الرد. لنتبع كل تهديد إلى آخره، وننظر أي خانة يفتحها الصدّ فوقه.
tip-odd-threat = مع امتلاء اللوحة، تذهب الصفوف الفردية غالبًا إلى { $side }، لأنه بدأ. لذا كثيرًا ما تفوز في النهاية ثلاثية { $side } التي خانتها الرابعة في الصف 3 أو 5.
tip-even-rows = من يلعب دائمًا فوق خصمه يأخذ الصفوف 2 و4 و6. هذا يناسب { $other_side }، لذا يحتاج { $side } إلى تهديد على صف فردي ليكسر ذلك.
tip-zugzwang = التهديد الذي لا يمكن لعبه بعد يغلق عموده أمام الخصم. لنحسب من تنفد نقلاته الأخرى أولًا.
praise-four = تُركت الخانة مفتوحة، فاغتنمتها.
praise-no-defence = منذ هذه النقلة، ما تركت للخصم أي دفاع.
plan-legend = الحلقات الصغيرة خانات سيأخذها الأحمر، والمعيّنات للأصفر. النجمة تكمل رباعية، وعلامة × هي الخانة التي تحتها.

back-at-move = عدنا إلى النقلة { $number }.
a-better-move = نقلة أفضل
task-find-the-win = كان هنا فوز سريع. مهمتك: إسقاط القرص الذي يبدؤه.
task-keep-the-win = مهمتك: إسقاط قرص يحافظ على الفوز.
task-hold-the-draw = مهمتك: إسقاط قرص يحافظ على التعادل.
task-stop-the-threat = مهمتك: إسقاط قرص يمنع ذلك.
task-avoid-the-trap = كل نقلة هنا تخسر أمام اللعب المثالي. أي نقلة تتجنب هذا الفخ على الأقل؟
attempt-makes-four = هذه تكمل رباعية.
attempt-holds-draw = هذه تحافظ على التعادل، مهما فعل الخصم.
attempt-only-draws = هذه تتعادل فقط.
attempt-wins = هذه تفوز، بأفضل لعب من هنا.
attempt-wins-slowly = هذه تفوز أيضًا، لكن هناك طريق أسرع.
attempt-avoids-trap = هذه تتجنب الفخ، وتصعّب كثيرًا إيجاد الفوز.
attempt-avoids-trap-but-loses = هذه تتجنب الفخ. ما زال اللعب المثالي يهزمها، لكنه لا يهزم { $cell_list }.
try-another-column = لنجرّب عمودًا آخر.

play-out-subtitle = ضد أفضل دفاع.
play-out-your-side = لونك { $side }.
play-out-swaps-sides = لنتبادل اللونين ونرَ كيف يتم ذلك: لونك الآن { $side }.
play-out-reply = لعب { $side } في { $cell }.
play-out-thinking = { $side } يختار دفاعًا…
play-out-hint = أسرع طريق يبدأ من { $cell }.
play-out-won = فزت بها ضد أفضل دفاع.
play-out-win-missed = هذا يضيّع الفوز. لنتراجع ونجرّب عمودًا آخر.
play-out-won-heading = أحسنت اللعب!
