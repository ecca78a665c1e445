two-players-intro = شاشة واحدة، واللعب بالتناوب. يمكنكما إضافة الاسمين، ومتابعة النتيجة، ومساعدة الأصغر سنًا.
two-players-start = اللعب على هذه الشاشة
two-players-heading = معًا
remote-friend-heading = عن بُعد
named-turn = دور { $name }.
named-wins = الفوز من نصيب { $name }!
named-played = نقلة { $name } في العمود { $column }.
named-starts = البداية مع { $name }.
two-player-score = { $name } { $won } · { $to } { $lost } · تعادل { $drawn }
players = اللاعبان
player-name = { $side ->
    [red] اسم الأحمر (اختياري)
   *[yellow] اسم الأصفر (اختياري)
}
threat-warnings = التنبيه إلى التهديدات
threat-warnings-off = لا أحد
reset-score = تصفير النتيجة
warning-block = حذارِ! بإمكان { $name } إكمال رباعية في العمود { $column }.
warning-two-threats = حذارِ! أمام { $name } طريقتان لإكمال رباعية.
warning-under = حذارِ! إذا لعبت في العمود { $column }، فبإمكان { $name } الفوز فوق قرصك.
warning-under-several = حذارِ! في الأعمدة { $columns } بإمكان { $name } الفوز فوق قرصك.
