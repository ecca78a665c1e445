link-goes-wrong = في هذا الرابط خطأ عند النقلة { $number }: { $fault }. إليك المباراة حتى تلك النقطة.
fault-at-move = النقلة { $number }: { $fault }

fault-no-such-digit = عمود غير موجود: { $written } (الأعمدة من 1 إلى 7)
fault-no-such-column = عمود غير موجود: { $written }
fault-stray = رمز دخيل { $written }
fault-column-full = العمود { $column } ممتلئ
fault-already-drawn = كانت المباراة قد انتهت بالتعادل
fault-already-won = كانت المباراة قد انتهت بفوز
fault-lands-on = سيقع القرص في { $cell }
fault-out-of-turn = اللون نفسه يلعب مرتين
