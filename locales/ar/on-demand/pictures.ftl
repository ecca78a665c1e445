idea-four = أربعة في صف
idea-played-under = اللعب أسفل تهديد
idea-open-three = ثلاثية مفتوحة
idea-double-threat = تهديد مزدوج
idea-stacked-threats = تهديدان متراكبان
idea-forcing-run = سلسلة تهديدات
idea-odd-threat = تهديد فردي
idea-even-threat = تهديد زوجي
idea-follow-up = اللعب فوق الخصم
idea-draw = تعادل

first-disc-is-one-defence = القرص 1 مجرد مثال على أطول دفاع.
discs-are-one-defence = الأقراص من 1 إلى { $number } مجرد مثال على أطول دفاع.
first-play = { $player ->
    [you] نقلتك { $cell }.
   *[named] يلعب { $player } في { $cell }.
}
if-played = { $player ->
    [you] إذا لعبت في { $cell }
   *[named] إذا لعب { $player } في { $cell }
}

can-make-four = { $player ->
    [you] يمكنك إكمال رباعية في { $cell }.
   *[named] يستطيع { $player } إكمال رباعية في { $cell }.
}
threat-after-threat = { $player ->
    [you] { $places ->
        [1] عليك اللعب في { $places } لفرض الصدّ، ثم في { $cell }.
       *[other] عليك اللعب في { $places } لفرض الصدّ كل مرة، ثم في { $cell }.
    }
   *[named] { $places ->
        [1] يلعب { $player } في { $places } فيفرض الصدّ، ثم في { $cell }.
       *[other] يلعب { $player } في { $places } فيفرض الصدّ كل مرة، ثم في { $cell }.
    }
}
that-threatens-both = هذا يهدد في { $cell } و{ $second_cell } معًا، ولا يمكن أن تُصدّ إلا إحداهما.
that-stacks-threats = هذا يهدد في { $cell }، وفي { $second_cell } فوقها مباشرة. صدّ الأولى يفتح الثانية.
threatens-both = { $player ->
    [you] لديك تهديدان في { $cell } و{ $second_cell }، ولا يمكن أن يُصدّ إلا أحدهما.
   *[named] لدى { $player } تهديدان في { $cell } و{ $second_cell }، ولا يمكن أن يُصدّ إلا أحدهما.
}
has-stacked-threats = { $player ->
    [you] لديك تهديد في { $cell }، وآخر فوقه مباشرة في { $second_cell }. صدّ الأول يفتح الثاني.
   *[named] لدى { $player } تهديد في { $cell }، وآخر فوقه مباشرة في { $second_cell }. صدّ الأول يفتح الثاني.
}

answer-on-top = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص.
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص.
}
answer-on-top-or-twin = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص، أو على الحرف المطابق ({ $twins }).
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص، أو على الحرف المطابق ({ $twins }).
}
play-and-answer = { $player ->
    [you] عليك اللعب في { $cell }، ثم الرد فوق كل قرص.
   *[named] يلعب { $player } في { $cell }، ثم يردّ فوق كل قرص.
}
play-and-answer-or-twin = { $player ->
    [you] عليك اللعب في { $cell }، ثم الرد فوق كل قرص، أو على الحرف المطابق ({ $twins }).
   *[named] يلعب { $player } في { $cell }، ثم يردّ فوق كل قرص، أو على الحرف المطابق ({ $twins }).
}
runs-out-at = { $foe ->
    [you] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا تبقى أمامك إلا { $second_cell }.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا تبقى أمامك إلا { $second_cell }.
    }
   *[named] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا تبقى أمام { $foe } إلا { $second_cell }.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا تبقى أمام { $foe } إلا { $second_cell }.
    }
}
runs-out-under-a-threat = { $foe ->
    [you] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا بد لك من اللعب تحت تلك النجمة أو غيرها.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا بد لك من اللعب تحت تلك النجمة أو غيرها.
    }
   *[named] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية يضطر { $foe } إلى اللعب تحت تلك النجمة أو غيرها.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية يضطر { $foe } إلى اللعب تحت تلك النجمة أو غيرها.
    }
}
filling-makes-four = هذا يضمن الصفوف الزوجية مع امتلاء اللوحة، ومعها الرباعية في { $cells }.
other-fours-come-late = { $foe ->
    [you] أي رباعية لك ستأتي بعد فوات الأوان.
   *[named] أي رباعية يصنعها { $foe } ستأتي بعد فوات الأوان.
}

nobody-can-force-a-win = لا يستطيع أي طرف فرض الفوز.
no-room-for-four = { $player ->
    [you] لم يبقَ أمامك مكان لرباعية.
   *[named] لم يبقَ أمام { $player } مكان لرباعية.
}
shut-out = { $player ->
    [you] يستطيع { $foe } إفساد كل رباعية لك باللعب فوق أقراصك، على ألا يلعب تحت خانة عليها علامته.
   *[named] { $foe ->
        [you] يمكنك إفساد كل رباعيات { $player } باللعب فوق أقراصه، بشرط عدم اللعب تحت خانة عليها علامتك.
       *[named] يستطيع { $foe } إفساد كل رباعيات { $player } باللعب فوق أقراصه، على ألا يلعب تحت خانة عليها علامته هو.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] تهديداتك ({ $places }) على صفوف زوجية، فلن يضطر { $foe } إلى اللعب تحت أحدها لنفاد النقلات.
       *[yellow] تهديداتك ({ $places }) على صفوف فردية في عمود واحد، فلن يضطر { $foe } إلى اللعب تحت أحدها لنفاد النقلات.
    }
   *[named] { $foe ->
        [you] { $side ->
            [red] تهديدات { $player } ({ $places }) على صفوف زوجية، فلن يجبرك نفاد النقلات على اللعب تحت أحدها.
           *[yellow] تهديدات { $player } ({ $places }) على صفوف فردية في عمود واحد، فلن يجبرك نفاد النقلات على اللعب تحت أحدها.
        }
       *[named] { $side ->
            [red] تهديدات { $player } ({ $places }) على صفوف زوجية، فلن يضطر { $foe } إلى اللعب تحت أحدها لنفاد النقلات.
           *[yellow] تهديدات { $player } ({ $places }) على صفوف فردية في عمود واحد، فلن يضطر { $foe } إلى اللعب تحت أحدها لنفاد النقلات.
        }
    }
}
threats-can-be-met = { $player ->
    [you] لديك تهديد في { $places }، لكن الدفاع ممكن.
   *[named] يهدد { $player } في { $places }، لكن الدفاع ممكن.
}

numbered-disc = القرص { $number }: { $side } في { $cell }.
side-gets = { $player ->
    [you] من نصيبك { $cells }.
   *[named] من نصيب { $player } { $cells }.
}
a-four-on = رباعية مميّزة بعلامة في { $cells }.

watch-it = مشاهدة
win-is-far-off = هذا الفوز ما زال بعيدًا. يمكنك مشاهدة إحدى الطرق إليه.
watch-from-here = هذه إحدى الطرق التي قد تسير بها المباراة.
step-plays = { $player ->
    [you] نقلتك { $cell }.
   *[named] يلعب { $player } في { $cell }.
}
step-threatens = { $player ->
    [you] نقلتك { $cell }، وهي تهدد في { $places }.
   *[named] يلعب { $player } في { $cell }، ويهدد في { $places }.
}
step-sets-the-plan = { $player ->
    [you] نقلتك { $cell }. الآن تبيّن العلامات من يأخذ كل خانة.
   *[named] يلعب { $player } في { $cell }. الآن تبيّن العلامات من يأخذ كل خانة.
}
step-answers = { $player ->
    [you] ردّك في { $cell }.
   *[named] يردّ { $player } في { $cell }.
}
step-makes-four = { $player ->
    [you] تكتمل رباعيتك في { $cell }.
   *[named] يكمل { $player } رباعية في { $cell }.
}
step-blocks = { $player ->
    [you] قرصك يصدّ في { $cell }.
   *[named] يصدّ { $player } في { $cell }.
}
step-defends = { $player ->
    [you] نقلتك { $cell }، ولا نقلة تصمد أطول منها.
   *[named] يلعب { $player } في { $cell }، ولا نقلة تصمد أطول منها.
}
step-waits = { $player ->
    [you] لنفترض أنك لعبت في { $cell }.
   *[named] لنفترض أن { $player } لعب في { $cell }.
}
step-runs-out = { $player ->
    [you] نقلتك { $cell }، فلم يعد تأجيلها ممكنًا.
   *[named] يلعب { $player } في { $cell }، فلم يعد التأجيل ممكنًا.
}
