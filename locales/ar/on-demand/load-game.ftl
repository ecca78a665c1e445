file-open-failed = تعذّر فتح { $file }.
text-too-large = النص كبير جدًا. الحد الأقصى { $limit } ميغابايت.
file-too-large = الملف { $file } كبير جدًا. الحد الأقصى { $limit } ميغابايت.
text-no-games = لم نجد نقلات ولا لوحة في هذا النص.
file-no-games = لم نجد نقلات ولا لوحة في { $file }.
table-no-games = لم نجد في هذا الجدول عمودًا للنقلات أو اللوحات.
text-game-count = { $count ->
    [0] لا يمكن قراءة النص كما هو.
    [zero] في النص { $count } مباراة.
    [one] في النص مباراة واحدة.
    [two] في النص مباراتان.
    [few] في النص { $count } مباريات.
    [many] في النص { $count } مباراة.
   *[other] في النص { $count } مباراة.
}
file-game-count = { $count ->
    [0] لا يمكن قراءة { $file } كما هو.
    [zero] في الملف { $file } { $count } مباراة.
    [one] في الملف { $file } مباراة واحدة.
    [two] في الملف { $file } مباراتان.
    [few] في الملف { $file } { $count } مباريات.
    [many] في الملف { $file } { $count } مباراة.
   *[other] في الملف { $file } { $count } مباراة.
}
text-game-count-skipped = { $count ->
    [zero] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [one] في النص مباراة واحدة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [two] في النص مباراتان، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [few] في النص { $count } مباريات، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [many] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
   *[other] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
}
file-game-count-skipped = { $count ->
    [zero] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [one] في الملف { $file } مباراة واحدة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [two] في الملف { $file } مباراتان، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [few] في الملف { $file } { $count } مباريات، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [many] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
   *[other] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
}

parsed-as-one-based = قُرئت أعمدةً يبدأ عدّها من 1.
parsed-as-zero-based = قُرئت أعمدةً يبدأ عدّها من 0.
parsed-as-letters = قُرئت على أنها حروف أعمدة.
parsed-as-cells = قُرئت على أنها أسماء خانات.
parsed-as-board = قُرئت على أنها لوحة. نقلاتها غير معروفة، لذا لن تُقيَّم.
parsed-as-episode = قُرئت على أنها جولة مسجّلة (episode).
parsed-as-link = قُرئت على أنها رابط. تُفتح كما تمت مشاركتها.
ambiguous-counting = وقد يكون عدّها من 0.
ambiguous-first-player = لا شيء يبيّن لمن الدور.
ambiguous-orientation = تصلح خاناتها لاتجاه آخر أيضًا، لذا يُرجى التحقق من اللوحة.
legend-mismatch = ما ورد عن الأدوار لا يوافق الأقراص، فاعتُمدت الأقراص.
parsed-moves = { $count ->
    [zero] { $count } قرص: { $digits }
    [one] قرص واحد: { $digits }
    [two] قرصان: { $digits }
    [few] { $count } أقراص: { $digits }
    [many] { $count } قرصًا: { $digits }
   *[other] { $count } قرص: { $digits }
}

parse-error-unreadable = السطر { $line }: تعذّرت قراءته.
parse-error-mixed-counting = السطر { $line }: فيه 0 و7 معًا. يُرجى ترقيم الأعمدة من 0 إلى 6، أو من 1 إلى 7.
parse-error-bad-move = السطر { $line }: القرص { $number }: { $error }.
parse-error-misnumbered = السطر { $line }: ترقيم النقلات مختل عند { $number }.
parse-error-row-count = السطر { $line }: للوحة 6 صفوف في كل منها 7 خانات، وعدد هذه الصفوف هنا { $count }.
parse-error-cell-count = السطر { $line }: للوحة 42 خانة، وعدد الخانات هنا { $count }.
parse-error-too-many-colors = السطر { $line }: في اللوحة أكثر من نوعين من الأقراص.
parse-error-bad-cell = السطر { $line }: إحدى الخانات ليست قرصًا وليست فارغة: { $value }
parse-error-orientation = السطر { $line }: تصلح اللوحة لأكثر من اتجاه. يُرجى رسمها في ستة صفوف.
parse-error-rounded = السطر { $line }: قرّب برنامج جداول البيانات النقلات كأنها عدد، فضاعت النقلات الأخيرة. يُرجى استخدام الملف الأصلي.
parse-error-too-many-players = السطر { $line }: في المباراة أكثر من لاعبَين، فقد يكون في أحد الأسماء خطأ إملائي: { $value }
parse-error-impossible-board = السطر { $line }: هذه اللوحة غير ممكنة. { $cause }
parse-error-no-moves = السطر { $line }: نقلات المباراة مفقودة.
parse-error-field-count = السطر { $line }: عدد الحقول في الصف { $count }، وفي رأس الجدول { $number }.
parse-error-invalid-json = السطر { $line }: بيانات JSON ناقصة أو غير سليمة.
parse-error-other-game = السطر { $line }: هذا سجل للعبة أخرى، أو للوحة بحجم آخر.
parse-error-bad-episode = السطر { $line }: نقلات الجولة المسجّلة لا تؤدي إلى لوحاتها.

count-from-zero = عدّ الأعمدة من 0
count-from-one = عدّ الأعمدة من 1
load-game-heading = إدخال مباراة
load-game-detail = يمكنك لصق نقلات أو رابط أو لوحة مرسومة، أو إفلات ملف في هذه الصفحة.
load-game-placeholder = ⁦4453⁩ أو ⁦1. d1 d2 2. e1 c1⁩
open-a-file = فتح ملف
show-more = عرض المزيد
analyse-game = تحليلها
analyse-with-turn = دور { $side }
fix-in-the-editor = إصلاحها في المحرر
truncate-and-analyse = التحليل حتى تلك النقطة
parsing-games = تجري القراءة…
