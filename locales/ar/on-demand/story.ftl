lost-to-a-row = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $foe } الأفقية.
   *[named] { $foe ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك الأفقية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $foe } الأفقية.
    }
}
lost-to-a-column = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $foe } العمودية.
   *[named] { $foe ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك العمودية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $foe } العمودية.
    }
}
lost-to-a-diagonal = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية { $foe } القطرية.
   *[named] { $foe ->
        [you] في النقلة { $number } لم يصدّ { $player } ثلاثيتك القطرية.
       *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية { $foe } القطرية.
    }
}
lost-by-playing-under = { $player ->
    [you] في النقلة { $number } لعبت مباشرة تحت خانة فوز { $foe }.
   *[named] { $foe ->
        [you] في النقلة { $number } لعب { $player } مباشرة تحت خانة فوزك.
       *[named] في النقلة { $number } لعب { $player } مباشرة تحت خانة فوز { $foe }.
    }
}
lost-to-an-open-three = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: ثلاثية مفتوحة.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: ثلاثية مفتوحة.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: ثلاثية مفتوحة.
    }
}
lost-to-a-double-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: تهديد مزدوج.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد مزدوج.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: تهديد مزدوج.
    }
}
lost-to-stacked-threats = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: تهديدان متراكبان.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديدان متراكبان.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: تهديدان متراكبان.
    }
}
lost-to-a-forcing-run = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: سلسلة تهديدات.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: سلسلة تهديدات.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: سلسلة تهديدات.
    }
}
lost-to-an-odd-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: تهديد فردي.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد فردي.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: تهديد فردي.
    }
}
lost-to-an-even-threat = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: تهديد زوجي.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: تهديد زوجي.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: تهديد زوجي.
    }
}
lost-to-following-up = { $player ->
    [you] في النقلة { $number } فتحت أمام { $foe } طريقًا للفوز: مجرد اللعب فوق كل قرص.
   *[named] { $foe ->
        [you] في النقلة { $number } فتح { $player } أمامك طريقًا للفوز: مجرد اللعب فوق كل قرص.
       *[named] في النقلة { $number } فتح { $player } أمام { $foe } طريقًا للفوز: مجرد اللعب فوق كل قرص.
    }
}
lost-to-a-forced-win = { $player ->
    [you] في النقلة { $number } تركت أمام { $foe } فرصة لفرض الفوز.
   *[named] { $foe ->
        [you] في النقلة { $number } ترك { $player } أمامك فرصة لفرض الفوز.
       *[named] في النقلة { $number } ترك { $player } أمام { $foe } فرصة لفرض الفوز.
    }
}
lost-with-no-way-out = { $player ->
    [you] ضيّق { $foe } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمامك مخرج.
   *[named] { $foe ->
        [you] ضيّقت الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
       *[named] ضيّق { $foe } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
    }
}
lost-after-a-missed-win = { $player ->
    [you] { $moves ->
        [zero] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $foe }.
        [one] عند النقلة { $number } فاتك فوز في نقلة واحدة، ثم فاز { $foe }.
        [two] عند النقلة { $number } فاتك فوز في نقلتين، ثم فاز { $foe }.
        [few] عند النقلة { $number } فاتك فوز في { $moves } نقلات، ثم فاز { $foe }.
        [many] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $foe }.
       *[other] عند النقلة { $number } فاتك فوز في { $moves } نقلة، ثم فاز { $foe }.
    }
   *[named] { $foe ->
        [you] { $moves ->
            [zero] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
            [one] عند النقلة { $number } فوّت { $player } فوزًا في نقلة واحدة، ثم كان الفوز لك.
            [two] عند النقلة { $number } فوّت { $player } فوزًا في نقلتين، ثم كان الفوز لك.
            [few] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلات، ثم كان الفوز لك.
            [many] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
           *[other] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم كان الفوز لك.
        }
       *[named] { $moves ->
            [zero] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $foe }.
            [one] عند النقلة { $number } فوّت { $player } فوزًا في نقلة واحدة، ثم فاز { $foe }.
            [two] عند النقلة { $number } فوّت { $player } فوزًا في نقلتين، ثم فاز { $foe }.
            [few] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلات، ثم فاز { $foe }.
            [many] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $foe }.
           *[other] عند النقلة { $number } فوّت { $player } فوزًا في { $moves } نقلة، ثم فاز { $foe }.
        }
    }
}
missed-a-win-at = { $player ->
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
drawn-after-a-missed-win = { $player ->
    [you] انتهت بالتعادل، مع أن الفوز كان في يدك عند النقلة { $number }.
   *[named] انتهت بالتعادل، مع أن الفوز كان في يد { $player } عند النقلة { $number }.
}
drawn-with-no-moment = تعادل مستحق: لم يفوّت أي طرف فوزًا قريبًا.
no-moment-yet = حتى الآن، لم يفوّت أحد فوزًا قريبًا ولم يسمح به.
ended-in-an-agreed-draw = اتفق اللاعبان على التعادل.
key-moments = اللحظات الحاسمة
see-key-moments = { $count ->
    [1] عرض اللحظة الحاسمة
    [2] عرض اللحظتين الحاسمتين
   *[other] عرض اللحظات الحاسمة ({ $count })
}

idea-missed-block = صدّ فائت
moment-found = { $player ->
    [you] النقلة { $number }: أحسنت!
   *[named] النقلة { $number }: وجدها { $player }.
}
moment-played = { $player ->
    [you] النقلة { $number }: لعبت في { $cell }.
   *[named] النقلة { $number }: لعب { $player } في { $cell }.
}
moment-missed = { $player ->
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
lesson-on-this = إلى درس هذه الفكرة
take-it-back = تراجع

tip-own-four = قبل كل شيء، عليك البحث عن خانة تكمل رباعية لك.
tip-block = قبل كل نقلة نسأل: بماذا يهدد آخر قرص للخصم؟ الثلاثية يجب صدّها فورًا.
tip-diagonal = الثلاثيات القطرية أسهل ما يفوتنا. بعد كل قرص للخصم، نتبع الخطين القطريين المارّين به.
tip-played-under = قبل إسقاط قرص، ننظر إلى الخانة التي فوقه. إن كانت تكمل رباعية للخصم، نترك ذلك العمود.
tip-open-three = نصدّ قرصي الخصم ما دام على جانبيهما متسع في الخط. بعد الثالث يفوت الأوان.
tip-double-threat = حذارِ من خانة يتقاطع فيها خطان. قرص واحد هناك يصنع تهديدين.
tip-stacked-threats = التهديد الذي لا يمكن لعبه بعد يصبح حاسمًا حين تصير الخانة تحته تهديدًا أيضًا. عينك على تلك الخانة السفلى.
tip-forcing-run = التهديد يفرض الرد. لنتبع كل تهديد إلى آخره، وننظر أي خانة يفتحها الصدّ فوقه.
tip-odd-threat = مع امتلاء اللوحة، تذهب الصفوف الفردية غالبًا إلى { $side }، لأنه بدأ. لذا كثيرًا ما تفوز في النهاية ثلاثية { $side } التي خانتها الرابعة في الصف 3 أو 5.
tip-even-rows = من يلعب دائمًا فوق خصمه يأخذ الصفوف 2 و4 و6. هذا يناسب { $other }، لذا يحتاج { $side } إلى تهديد على صف فردي ليكسر ذلك.
tip-waiting = التهديد الذي لا يمكن لعبه بعد يغلق عموده أمام الخصم. لنحسب من تنفد نقلاته الأخرى أولًا.
praise-four = تُركت الخانة مفتوحة، فاغتنمتها.
praise-no-defence = منذ هذه النقلة، ما تركت للخصم أي دفاع.
key-to-the-plan = الحلقات الصغيرة خانات سيأخذها الأحمر، والمعيّنات للأصفر. النجمة تكمل رباعية، وعلامة × هي الخانة التي تحتها.

back-at-move = عدنا إلى النقلة { $number }.
a-better-move = نقلة أفضل
task-find-the-win = كان هنا فوز سريع. مهمتك: إسقاط القرص الذي يبدؤه.
task-keep-the-win = مهمتك: إسقاط قرص يحافظ على الفوز.
task-hold-the-draw = مهمتك: إسقاط قرص يحافظ على التعادل.
task-stop-it = مهمتك: إسقاط قرص يمنع ذلك.
task-avoid-the-trap = كل نقلة هنا تخسر أمام اللعب المثالي. أي نقلة تتجنب هذا الفخ على الأقل؟
try-makes-four = هذه تكمل رباعية.
try-holds = هذه تحافظ على التعادل، مهما فعل الخصم.
try-only-draws = هذه تتعادل فقط.
try-wins = هذه تفوز، بأفضل لعب من هنا.
try-wins-slowly = هذه تفوز أيضًا، لكن هناك طريق أسرع.
try-avoids-the-trap = هذه تتجنب الفخ، وتصعّب كثيرًا إيجاد الفوز.
try-avoids-the-trap-only = هذه تتجنب الفخ. ما زال اللعب المثالي يهزمها، لكنه لا يهزم { $places }.
try-another-column = لنجرّب عمودًا آخر.

against-the-best-defence = ضد أفضل دفاع.
practice-begins = لونك { $side }.
practice-swaps-sides = لنتبادل اللونين ونرَ كيف يتم ذلك: لونك الآن { $side }.
practice-reply = لعب { $side } في { $cell }.
practice-waiting = { $side } يختار دفاعًا…
practice-hint = أسرع طريق يبدأ من { $cell }.
practice-won = فزت بها ضد أفضل دفاع.
practice-let-go = هذا يضيّع الفوز. لنتراجع ونجرّب عمودًا آخر.
played-out-and-won = أحسنت اللعب!
