imported = { $count ->
    [zero] تم استيراد { $count } مباراة.
    [one] تم استيراد مباراة واحدة.
    [two] تم استيراد مباراتين.
    [few] تم استيراد { $count } مباريات.
    [many] تم استيراد { $count } مباراة.
   *[other] تم استيراد { $count } مباراة.
}
imported-and-skipped = { $count ->
    [zero] تم استيراد { $count } مباراة، وتخطي { $skipped } مما لديك أصلًا.
    [one] تم استيراد مباراة واحدة، وتخطي { $skipped } مما لديك أصلًا.
    [two] تم استيراد مباراتين، وتخطي { $skipped } مما لديك أصلًا.
    [few] تم استيراد { $count } مباريات، وتخطي { $skipped } مما لديك أصلًا.
    [many] تم استيراد { $count } مباراة، وتخطي { $skipped } مما لديك أصلًا.
   *[other] تم استيراد { $count } مباراة، وتخطي { $skipped } مما لديك أصلًا.
}
imported-progress = ووصل أيضًا تقدّمك في الألغاز والدروس.
importing = جارٍ الاستيراد…
import-cancelled = أُلغي الاستيراد، ولم يتغير شيء.
import-open-failed = لم يُستورد شيء: تعذّر فتح { $file }. يُرجى المحاولة مجددًا.
import-too-large = لم يُستورد شيء من { $file }، لأنه يتجاوز حد { $limit } ميغابايت.
import-empty = لم يُستورد شيء من { $file }، لأنه فارغ.
import-csv-unsupported = لم يُستورد شيء: { $file } ملف CSV. يُرجى استخدام ملف JSON المصدَّر.
import-wrong-format = لم يُستورد شيء من { $file }، لأنه ليس سجلًا من Fourfall.
import-truncated = لم يُستورد شيء: الملف { $file } ناقص. يُرجى تصديره من جديد.
import-invalid-json = لم يُستورد شيء من { $file }، لأنه ليس ملف JSON صالحًا (عند السطر { $line }).
import-newer-version = لم يُستورد شيء من { $file }، لأنه بالصيغة { $number }، وهي تحتاج إلى إصدار أحدث من Fourfall.
import-bad-game = لم يُستورد شيء من { $file }، لأن المباراة { $number } غير صالحة ({ $cause }).
import-bad-progress = لم يُستورد شيء من { $file }، لأن العنصر { $number } من بيانات التقدّم فيه غير صالح.
import-bad-puzzle = لم يُستورد شيء من { $file }، لأن اللغز { $number } غير صالح.
import-storage-error = { $full ->
    [yes] لم يُستورد شيء من { $file }، لأن مساحة تخزين المتصفح ممتلئة.
   *[no] لم يُستورد شيء من { $file }، لأن مساحة تخزين المتصفح غير متاحة.
}

record-wrong-type = في أحد الحقول قيمة من نوع خاطئ
record-missing-field = الحقل «{ $field }» مفقود
record-bad-id = يجب أن يكون معرّف المباراة UUID
record-bad-seat = تذكر خصمًا غير موجود في هذا الإصدار
record-bad-time = يجب أن يكون الوقت من عام 1970 أو بعده، وعلى هذا الشكل: { $value }
record-unfinished = المباراة لم تنتهِ
record-bad-ending = تذكر نهاية غير موجودة في هذا الإصدار
record-conflicting-ending = انتهت على اللوحة، وتذكر نهاية أخرى أيضًا
record-bad-result = نتيجتها لا توافق نهايتها
record-name-too-long = { $limit ->
    [zero] اسم الصديق أطول من { $limit } حرف
    [one] اسم الصديق أطول من حرف واحد
    [two] اسم الصديق أطول من حرفين
    [few] اسم الصديق أطول من { $limit } أحرف
    [many] اسم الصديق أطول من { $limit } حرفًا
   *[other] اسم الصديق أطول من { $limit } حرف
}
record-bad-venue = مكان لعبها لا يوافق لاعبيها

file-not-saved = لم يستطع متصفحك حفظ الملف.
app-cannot-save-files = المتصفح المدمج في هذا التطبيق لا يستطيع حفظ الملفات. يمكنك نسخ مبارياتك نصًا ولصقها في ملف أو ملاحظة.
link-instead-of-export = لنقلها إلى متصفحك المعتاد، يمكنك أيضًا استخدام «ربط جهاز».
copy-export = نسخ كنص
import-export-heading = حفظ مبارياتك ونقلها
app-has-own-storage = لهذا التطبيق المثبّت مساحة تخزين خاصة به، فلن تظهر هنا المباريات التي لعبتها في Safari إلا بعد نقلها.
app-would-have-own-storage = عند تثبيت Fourfall تطبيقًا على هذا الجهاز، تكون له مساحة تخزين خاصة به. لن تظهر مبارياتك فيه إلا بعد نقلها.
export-json = تصدير JSON
export-csv = تصدير CSV
import = استيراد
