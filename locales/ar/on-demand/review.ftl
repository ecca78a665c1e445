reviewing = تجري المراجعة: ⁦{ $percent }%⁩…
accuracy = { $player ->
    [you] حافظت على النتيجة في ⁦{ $percent }%⁩ من النقلات ({ $kept } من { $count }).
   *[named] حافظ { $player } على النتيجة في ⁦{ $percent }%⁩ من النقلات ({ $kept } من { $count }).
}
accuracy-unavailable = { $player ->
    [you] لم يكن لديك قط فوز أو تعادل للحفاظ عليه.
   *[named] لم يكن لدى { $player } قط فوز أو تعادل للحفاظ عليه.
}
grade-best = الأفضل
grade-inaccuracy = هفوة
grade-mistake = خطأ
grade-blunder = خطأ فادح

side-plays = { $player ->
    [you] نقلتك
   *[named] نقلة { $player }
}
forecast-after-move = وبعدها { $forecast }

moves-heading = النقلات
strip-label = من يتفوّق
grades-legend = ✓ الأفضل · ⁦?!⁩ هفوة: فوز أبطأ أو خسارة أسرع · ⁦?⁩ خطأ: صار الفوز تعادلًا · ⁦??⁩ خطأ فادح: صارت النتيجة خسارة
moves-empty = ستظهر نقلاتك هنا.
