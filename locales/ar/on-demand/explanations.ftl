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

sample-defence-one-disc = القرص 1 مجرد مثال على أطول دفاع.
sample-defence-discs = الأقراص من 1 إلى { $number } مجرد مثال على أطول دفاع.
first-winning-move = { $player ->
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
forcing-run-moves = { $player ->
    [you] { $cell_list ->
        [1] عليك اللعب في { $cell_list } لفرض الصدّ، ثم في { $cell }.
       *[other] عليك اللعب في { $cell_list } لفرض الصدّ كل مرة، ثم في { $cell }.
    }
   *[named] { $cell_list ->
        [1] يلعب { $player } في { $cell_list } فيفرض الصدّ، ثم في { $cell }.
       *[other] يلعب { $player } في { $cell_list } فيفرض الصدّ كل مرة، ثم في { $cell }.
    }
}
makes-double-threat = هذا يهدد في { $cell } و{ $second_cell } معًا، ولا يمكن أن تُصدّ إلا إحداهما.
makes-stacked-threats = هذا يهدد في { $cell }، وفي { $second_cell } فوقها مباشرة. صدّ الأولى يفتح الثانية.
has-double-threat = { $player ->
    [you] لديك تهديدان في { $cell } و{ $second_cell }، ولا يمكن أن يُصدّ إلا أحدهما.
   *[named] لدى { $player } تهديدان في { $cell } و{ $second_cell }، ولا يمكن أن يُصدّ إلا أحدهما.
}
has-stacked-threats = { $player ->
    [you] لديك تهديد في { $cell }، وآخر فوقه مباشرة في { $second_cell }. صدّ الأول يفتح الثاني.
   *[named] لدى { $player } تهديد في { $cell }، وآخر فوقه مباشرة في { $second_cell }. صدّ الأول يفتح الثاني.
}

follow-up = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص.
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص.
}
follow-up-with-pairs = { $player ->
    [you] بعد ذلك، عليك الرد فوق كل قرص، أو على الحرف المطابق ({ $pairs }).
   *[named] بعد ذلك، يردّ { $player } فوق كل قرص، أو على الحرف المطابق ({ $pairs }).
}
play-then-follow-up = { $player ->
    [you] عليك اللعب في { $cell }، ثم الرد فوق كل قرص.
   *[named] يلعب { $player } في { $cell }، ثم يردّ فوق كل قرص.
}
play-then-follow-up-with-pairs = { $player ->
    [you] عليك اللعب في { $cell }، ثم الرد فوق كل قرص، أو على الحرف المطابق ({ $pairs }).
   *[named] يلعب { $player } في { $cell }، ثم يردّ فوق كل قرص، أو على الحرف المطابق ({ $pairs }).
}
zugzwang-at-cell = { $other_player ->
    [you] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا تبقى أمامك إلا { $second_cell }.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا تبقى أمامك إلا { $second_cell }.
    }
   *[named] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا تبقى أمام { $other_player } إلا { $second_cell }.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا تبقى أمام { $other_player } إلا { $second_cell }.
    }
}
zugzwang-under-any-threat = { $other_player ->
    [you] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية لا بد لك من اللعب تحت تلك النجمة أو غيرها.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية لا بد لك من اللعب تحت تلك النجمة أو غيرها.
    }
   *[named] { $odd ->
        [yes] التهديد في { $cell } على صف فردي، وفي النهاية يضطر { $other_player } إلى اللعب تحت تلك النجمة أو غيرها.
       *[no] التهديد في { $cell } على صف زوجي، وفي النهاية يضطر { $other_player } إلى اللعب تحت تلك النجمة أو غيرها.
    }
}
follow-up-makes-four = هذا يضمن الصفوف الزوجية مع امتلاء اللوحة، ومعها الرباعية في { $cells }.
opponent-fours-too-late = { $other_player ->
    [you] أي رباعية لك ستأتي بعد فوات الأوان.
   *[named] أي رباعية يصنعها { $other_player } ستأتي بعد فوات الأوان.
}

nobody-can-force-a-win = لا يستطيع أي طرف فرض الفوز.
no-room-for-four = { $player ->
    [you] لم يبقَ أمامك مكان لرباعية.
   *[named] لم يبقَ أمام { $player } مكان لرباعية.
}
blocked-by-follow-up = { $player ->
    [you] يستطيع { $other_player } إفساد كل رباعية لك باللعب فوق أقراصك، على ألا يلعب تحت خانة عليها علامته.
   *[named] { $other_player ->
        [you] يمكنك إفساد كل رباعيات { $player } باللعب فوق أقراصه، بشرط عدم اللعب تحت خانة عليها علامتك.
       *[named] يستطيع { $other_player } إفساد كل رباعيات { $player } باللعب فوق أقراصه، على ألا يلعب تحت خانة عليها علامته هو.
    }
}
threats-on-wrong-rows = { $player ->
    [you] { $side ->
        [red] تهديداتك ({ $cell_list }) على صفوف زوجية، فلن يضطر { $other_player } إلى اللعب تحت أحدها لنفاد النقلات.
       *[yellow] تهديداتك ({ $cell_list }) على صفوف فردية في عمود واحد، فلن يضطر { $other_player } إلى اللعب تحت أحدها لنفاد النقلات.
    }
   *[named] { $other_player ->
        [you] { $side ->
            [red] تهديدات { $player } ({ $cell_list }) على صفوف زوجية، فلن يجبرك نفاد النقلات على اللعب تحت أحدها.
           *[yellow] تهديدات { $player } ({ $cell_list }) على صفوف فردية في عمود واحد، فلن يجبرك نفاد النقلات على اللعب تحت أحدها.
        }
       *[named] { $side ->
            [red] تهديدات { $player } ({ $cell_list }) على صفوف زوجية، فلن يضطر { $other_player } إلى اللعب تحت أحدها لنفاد النقلات.
           *[yellow] تهديدات { $player } ({ $cell_list }) على صفوف فردية في عمود واحد، فلن يضطر { $other_player } إلى اللعب تحت أحدها لنفاد النقلات.
        }
    }
}
threats-defensible = { $player ->
    [you] لديك تهديد في { $cell_list }، لكن الدفاع ممكن.
   *[named] يهدد { $player } في { $cell_list }، لكن الدفاع ممكن.
}

numbered-disc = القرص { $number }: { $side } في { $cell }.
side-gets-cells = { $player ->
    [you] من نصيبك { $cells }.
   *[named] من نصيب { $player } { $cells }.
}
marked-four = رباعية مميّزة بعلامة في { $cells }.

playback-start = مشاهدة
playback-long-win = هذا الفوز ما زال بعيدًا. يمكنك مشاهدة إحدى الطرق إليه.
playback-intro = هذه إحدى الطرق التي قد تسير بها المباراة.
playback-plays = { $player ->
    [you] نقلتك { $cell }.
   *[named] يلعب { $player } في { $cell }.
}
playback-threatens = { $player ->
    [you] نقلتك { $cell }، وهي تهدد في { $cell_list }.
   *[named] يلعب { $player } في { $cell }، ويهدد في { $cell_list }.
}
playback-shows-plan = { $player ->
    [you] نقلتك { $cell }. الآن تبيّن العلامات من يأخذ كل خانة.
   *[named] يلعب { $player } في { $cell }. الآن تبيّن العلامات من يأخذ كل خانة.
}
playback-replies = { $player ->
    [you] ردّك في { $cell }.
   *[named] يردّ { $player } في { $cell }.
}
playback-makes-four = { $player ->
    [you] تكتمل رباعيتك في { $cell }.
   *[named] يكمل { $player } رباعية في { $cell }.
}
playback-blocks = { $player ->
    [you] قرصك يصدّ في { $cell }.
   *[named] يصدّ { $player } في { $cell }.
}
playback-defends = { $player ->
    [you] نقلتك { $cell }، ولا نقلة تصمد أطول منها.
   *[named] يلعب { $player } في { $cell }، ولا نقلة تصمد أطول منها.
}
playback-waiting-move = { $player ->
    [you] لنفترض أنك لعبت في { $cell }.
   *[named] لنفترض أن { $player } لعب في { $cell }.
}
playback-zugzwang = { $player ->
    [you] نقلتك { $cell }، فلم يعد تأجيلها ممكنًا.
   *[named] يلعب { $player } في { $cell }، فلم يعد التأجيل ممكنًا.
}
