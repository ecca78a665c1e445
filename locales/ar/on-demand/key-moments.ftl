headline-unblocked-row = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية أفقية.
   *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية أفقية.
}
headline-unblocked-column = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية عمودية.
   *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية عمودية.
}
headline-unblocked-diagonal = { $player ->
    [you] في النقلة { $number } فاتك صدّ ثلاثية قطرية.
   *[named] في النقلة { $number } لم يصدّ { $player } ثلاثية قطرية.
}
headline-played-under = { $player ->
    [you] في النقلة { $number } لعبت مباشرة تحت خانة فوز.
   *[named] في النقلة { $number } لعب { $player } مباشرة تحت خانة فوز.
}
headline-missed-win = { $player ->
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
headline-open-three = { $player ->
    [you] نقلتك رقم { $number } مكّنت { $other_player } من صنع ثلاثية مفتوحة الطرفين.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } مكّنتك من صنع ثلاثية مفتوحة الطرفين.
       *[named] نقلة { $player } رقم { $number } مكّنت { $other_player } من صنع ثلاثية مفتوحة الطرفين.
    }
}
headline-double-threat = { $player ->
    [you] نقلتك رقم { $number } مكّنت { $other_player } من صنع تهديدين معًا.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } مكّنتك من صنع تهديدين معًا.
       *[named] نقلة { $player } رقم { $number } مكّنت { $other_player } من صنع تهديدين معًا.
    }
}
headline-stacked-threats = { $player ->
    [you] نقلتك رقم { $number } مكّنت { $other_player } من وضع تهديد فوق آخر.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } مكّنتك من وضع تهديد فوق آخر.
       *[named] نقلة { $player } رقم { $number } مكّنت { $other_player } من وضع تهديد فوق آخر.
    }
}
headline-forcing-run = { $player ->
    [you] نقلتك رقم { $number } مكّنت { $other_player } من الفوز بتهديد بعد تهديد.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } مكّنتك من الفوز بتهديد بعد تهديد.
       *[named] نقلة { $player } رقم { $number } مكّنت { $other_player } من الفوز بتهديد بعد تهديد.
    }
}
headline-quick-win = { $player ->
    [you] نقلتك رقم { $number } مكّنت { $other_player } من فرض فوز سريع.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } مكّنتك من فرض فوز سريع.
       *[named] نقلة { $player } رقم { $number } مكّنت { $other_player } من فرض فوز سريع.
    }
}
headline-easy-plan = { $player ->
    [you] نقلتك رقم { $number } منحت { $other_player } خطة سهلة.
   *[named] { $other_player ->
        [you] نقلة { $player } رقم { $number } منحتك خطة سهلة.
       *[named] نقلة { $player } رقم { $number } منحت { $other_player } خطة سهلة.
    }
}
headline-cornered = { $player ->
    [you] ضيّق { $other_player } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمامك مخرج.
   *[named] { $other_player ->
        [you] ضيّقت الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
       *[named] ضيّق { $other_player } الحصار خطوة بخطوة، وعند النقلة { $number } لم يبقَ أمام { $player } مخرج.
    }
}
headline-weak-defence = { $player ->
    [you] نقلتك رقم { $number } هي أكثر ما أضعف دفاعك.
   *[named] نقلة { $player } رقم { $number } هي أكثر ما أضعف الدفاع.
}
headline-win-to-draw = { $player ->
    [you] نقلتك رقم { $number } حوّلت الفوز إلى تعادل.
   *[named] نقلة { $player } رقم { $number } حوّلت الفوز إلى تعادل.
}
headline-win-to-loss = { $player ->
    [you] نقلتك رقم { $number } حوّلت الفوز إلى خسارة.
   *[named] نقلة { $player } رقم { $number } حوّلت الفوز إلى خسارة.
}
headline-draw-to-loss = { $player ->
    [you] نقلتك رقم { $number } حوّلت التعادل إلى خسارة.
   *[named] نقلة { $player } رقم { $number } حوّلت التعادل إلى خسارة.
}

headline-that-decided-it = هنا انقلبت المباراة.
headline-lost-since-move = { $player ->
    [you] كانت وضعيتك خاسرة قبل ذلك: انقلبت المباراة عند نقلتك رقم { $number }.
   *[named] كانت وضعية { $player } خاسرة قبل ذلك: انقلبت المباراة عند نقلته رقم { $number }.
}
headline-lost-from-the-start = { $player ->
    [you] كانت وضعيتك خاسرة قبل ذلك: باللعب المثالي، كان بوسع الخصم الفوز منذ البداية.
   *[named] كانت وضعية { $player } خاسرة قبل ذلك: باللعب المثالي، كان بوسع الخصم الفوز منذ البداية.
}
headline-already-lost = وكانت المباراة حينها خاسرة أصلًا.

headline-clean-draw = تعادل مستحق: لم يكن الفوز في يد أي طرف قط.
headline-no-slips = لا أخطاء حتى الآن.
headline-agreed-draw = اتفق اللاعبان على التعادل.
headline-could-still-win = { $player ->
    [you] بأفضل لعب، كان الفوز ما زال في يدك.
   *[named] بأفضل لعب، كان الفوز ما زال في يد { $player }.
}
headline-still-a-draw = بأفضل لعب، كانت النتيجة ما زالت تعادلًا.
key-moments = اللحظات الحاسمة
see-key-moments = { $count ->
    [1] عرض اللحظة الحاسمة
    [2] عرض اللحظتين الحاسمتين
   *[other] عرض اللحظات الحاسمة ({ $count })
}

idea-missed-block = صدّ فائت
idea-missed-win = فوز فائت
moment-label = { $player ->
    [you] نقلتك رقم { $number }.
   *[named] نقلة { $player } رقم { $number }.
}
moment-finish = من هنا بدأ الفوز.
moment-no-escape = لم يكن هناك مخرج.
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
train-the-opening = تدريب على الافتتاح
take-back-move = تراجع

tip-own-four = قبل كل شيء، عليك البحث عن خانة تكمل رباعية لك.
tip-own-threats = قبل كل نقلة، نجرّب التهديدات التي يمكننا صنعها. هل يؤدي أحدها إلى تهديدين معًا؟
tip-block = قبل كل نقلة نسأل: بماذا يهدد آخر قرص للخصم؟ الثلاثية يجب صدّها فورًا.
tip-diagonal = الثلاثيات القطرية أسهل ما يفوتنا. بعد كل قرص للخصم، نتبع الخطين القطريين المارّين به.
tip-played-under = قبل إسقاط قرص، ننظر إلى الخانة التي فوقه. إن كانت تكمل رباعية للخصم، نترك ذلك العمود.
tip-open-three = نصدّ قرصي الخصم ما دام على جانبيهما متسع في الخط. بعد الثالث يفوت الأوان.
tip-double-threat = حذارِ من خانة يتقاطع فيها خطان. قرص واحد هناك يصنع تهديدين.
tip-stacked-threats = حين يكون للخصم تهديد معلّق في الهواء، نحرس الخانتين فوقه وتحته مباشرة. تهديد ثانٍ هناك يفوز.
tip-forcing-run = قبل كل نقلة، نجرّب التهديدات التي يمكن للخصم صنعها. ماذا سيُتاح له بعد أن نصدّ؟
tip-opening = في الافتتاح، نلزم الأعمدة الوسطى ونأخذ الخانات التي يمر بها أكبر عدد من الرباعيات.
tip-own-threat = إياك واللعب أسفل تهديدك. نترك ذلك العمود حتى يضطر الخصم إلى اللعب فيه.
tip-cell-above = قبل إسقاط قرص نسأل: هل يريد الخصم الخانة التي فوقه؟
tip-build-odd = حين نلعب أولًا، نمهّد لتهديد في الصف 3 أو 5، ونحمي تلك الخطوط من الصدّ.
tip-build-even = حين يبدأ الخصم، نمهّد لتهديد في الصف 2 أو 4، ونحمي تلك الخطوط من الصدّ.
tip-spoil-odd = حين يبدأ الخصم، نصدّ الخطوط التي تنتهي في الصف 3 أو 5 ما دام فيها قرصان فقط.
tip-spoil-even = حين نلعب أولًا، نصدّ مبكرًا الخطوط التي تنتهي في صف زوجي، ونبني تهديدنا في الصف 3 أو 5.
tip-block-early = نصدّ الخط ما دام فيه قرصان فقط. إذا صارت خانته الأخيرة معلّقة في الهواء، فات الأوان.
tip-no-escape = دفاعك كان جيدًا، لكن الخصم لم يخطئ. لفرض الفوز، يلزم اللعب أولًا والبدء في الوسط.
praise-four = تُركت الخانة مفتوحة، فاغتنمتها.
praise-no-defence = من هنا، لم يعد بوسع الخصم إيقافك.

a-better-move = نقلة أفضل
a-tougher-defence = دفاع أقوى
try-another-column = لنجرّب عمودًا آخر.

play-out-subtitle = ضد أفضل لعب.
play-out-your-side = لونك { $side }.
play-out-hint = أسرع فوز يبدأ من العمود { $column }.
play-out-won = فزت بها ضد أفضل دفاع.
play-out-win-missed = لنتراجع عنها ونجرّب عمودًا آخر.
play-out-won-heading = أحسنت اللعب!
stop-failed = فات أوان الصدّ: كل نقلة هنا تخسر. كانت فرصتك قبل ذلك.
swap-sides = تبادل اللونين
