nav-label = الصفحات
shortcuts = اختصارات لوحة المفاتيح
shortcuts-with-key = اختصارات لوحة المفاتيح (⁦?⁩)
mute = كتم الصوت
mute-with-key = كتم الصوت (M)
settings = الإعدادات
close = إغلاق
dismiss = إخفاء
notices = التنبيهات
new-version = إصدار جديد من Fourfall جاهز.
reload = إعادة التحميل
daily-link = { $done ->
    [yes] { $count ->
        [zero] لغز اليوم ✓ { $count } يوم
        [one] لغز اليوم ✓ يوم واحد
        [two] لغز اليوم ✓ يومان
        [few] لغز اليوم ✓ { $count } أيام
        [many] لغز اليوم ✓ { $count } يومًا
       *[other] لغز اليوم ✓ { $count } يوم
    }
   *[no] { $count ->
        [0] لغز اليوم
        [zero] لغز اليوم · { $count } يوم
        [one] لغز اليوم · يوم واحد
        [two] لغز اليوم · يومان
        [few] لغز اليوم · { $count } أيام
        [many] لغز اليوم · { $count } يومًا
       *[other] لغز اليوم · { $count } يوم
    }
}
