link-bad-move = في هذا الرابط خطأ عند القرص { $number }: { $error }. إليك المباراة حتى تلك النقطة.
error-at-move = القرص { $number }: { $error }

move-error-bad-digit = عمود غير موجود: { $value } (الأعمدة من 1 إلى 7)
move-error-bad-column = عمود غير موجود: { $value }
move-error-stray-char = رمز دخيل { $value }
move-error-column-full = العمود { $column } ممتلئ
move-error-already-drawn = كانت المباراة قد انتهت بالتعادل
move-error-already-won = كانت المباراة قد انتهت بفوز
move-error-wrong-row = سيقع القرص في الصف { $row }
move-error-out-of-turn = اللون نفسه يلعب مرتين
