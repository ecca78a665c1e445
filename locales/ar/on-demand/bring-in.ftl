file-unopened = تعذّر فتح { $file }.
text-too-large = لا يمكن قراءة النص، لأنه يتجاوز حد { $limit } ميغابايت.
file-too-large = لا يمكن قراءة { $file }، لأنه يتجاوز حد { $limit } ميغابايت.
text-holds-nothing = لا يمكن قراءة النص، فليس فيه نقلات ولا لوحة.
file-holds-nothing = لا يمكن قراءة { $file }، فليس فيه نقلات ولا لوحة.
table-holds-nothing = لا يمكن قراءة الجدول، فليس في أي من أعمدته نقلات أو لوحات.
text-holds = { $count ->
    [0] لا يمكن قراءة النص كما هو.
    [zero] في النص { $count } مباراة.
    [one] في النص مباراة واحدة.
    [two] في النص مباراتان.
    [few] في النص { $count } مباريات.
    [many] في النص { $count } مباراة.
   *[other] في النص { $count } مباراة.
}
file-holds = { $count ->
    [0] لا يمكن قراءة { $file } كما هو.
    [zero] في الملف { $file } { $count } مباراة.
    [one] في الملف { $file } مباراة واحدة.
    [two] في الملف { $file } مباراتان.
    [few] في الملف { $file } { $count } مباريات.
    [many] في الملف { $file } { $count } مباراة.
   *[other] في الملف { $file } { $count } مباراة.
}
text-holds-some = { $count ->
    [zero] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [one] في النص مباراة واحدة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [two] في النص مباراتان، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [few] في النص { $count } مباريات، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [many] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
   *[other] في النص { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
}
file-holds-some = { $count ->
    [zero] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [one] في الملف { $file } مباراة واحدة، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [two] في الملف { $file } مباراتان، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [few] في الملف { $file } { $count } مباريات، إضافة إلى { $skipped } مما تتعذّر قراءته.
    [many] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
   *[other] في الملف { $file } { $count } مباراة، إضافة إلى { $skipped } مما تتعذّر قراءته.
}

read-from-one = قُرئت أعمدةً يبدأ عدّها من 1.
read-from-zero = قُرئت أعمدةً يبدأ عدّها من 0.
read-as-letters = قُرئت على أنها حروف أعمدة.
read-as-cells = قُرئت على أنها أسماء خانات.
read-as-board = قُرئت على أنها لوحة. نقلاتها غير معروفة، لذا لن تُقيَّم.
read-as-an-episode = قُرئت على أنها جولة مسجّلة (episode).
read-as-a-link = قُرئت على أنها رابط. تُفتح كما تمت مشاركتها.
doubt-counting = وقد يكون عدّها من 0.
doubt-starter = لا شيء يبيّن لمن الدور.
doubt-orientation = تصلح خاناتها لاتجاه آخر أيضًا، لذا يُرجى التحقق من اللوحة.
doubt-legend = ما ورد عن الأدوار لا يوافق الأقراص، فاعتُمدت الأقراص.
moves-read = { $moves ->
    [zero] { $moves } نقلة: { $digits }
    [one] نقلة واحدة: { $digits }
    [two] نقلتان: { $digits }
    [few] { $moves } نقلات: { $digits }
    [many] { $moves } نقلة: { $digits }
   *[other] { $moves } نقلة: { $digits }
}

line-unread = السطر { $line }: تعذّرت قراءته.
line-mixed-counting = السطر { $line }: الأعمدة لا توافق أيًا من طريقتي العدّ، ففيها 0 و7 معًا.
line-bad-move = السطر { $line }: النقلة { $number }: { $fault }.
line-misnumbered = السطر { $line }: ترقيم النقلات مختل عند { $number }.
line-rows = السطر { $line }: للوحة 6 صفوف في كل منها 7 خانات، وعدد هذه الصفوف هنا { $count }.
line-cells = السطر { $line }: للوحة 42 خانة، وعدد الخانات هنا { $count }.
line-colors = السطر { $line }: في اللوحة أكثر من نوعين من الأقراص.
line-not-a-cell = السطر { $line }: إحدى الخانات ليست قرصًا وليست فارغة: { $written }
line-orientation = السطر { $line }: تصلح اللوحة لأكثر من اتجاه. يُرجى رسمها في ستة صفوف.
line-rounded = السطر { $line }: قرّب برنامج جداول البيانات النقلات كأنها عدد، فضاعت النقلات الأخيرة. يُرجى استخدام الملف الأصلي.
line-players = السطر { $line }: في المباراة أكثر من لاعبَين، فقد يكون في أحد الأسماء خطأ إملائي: { $written }
line-impossible = السطر { $line }: لا تصل أي مباراة إلى هذه اللوحة. { $cause }
line-no-moves = السطر { $line }: لا توجد نقلات في موضع المباراة.
line-fields = السطر { $line }: عدد الحقول في الصف { $count }، وفي رأس الجدول { $number }.
line-broken-data = السطر { $line }: بيانات JSON ناقصة أو غير سليمة.
line-other-game = السطر { $line }: هذا سجل للعبة أخرى، أو للوحة بحجم آخر.
line-inconsistent = السطر { $line }: نقلات الجولة المسجّلة لا تؤدي إلى لوحاتها.

count-from-zero = عدّ الأعمدة من 0
count-from-one = عدّ الأعمدة من 1
bring-in = إدخال مباراة
bring-in-detail = يمكنك لصق نقلات أو رابط أو لوحة مرسومة، أو إفلات ملف في هذه الصفحة.
bring-in-example = ⁦4453⁩ أو ⁦1. d1 d2 2. e1 c1⁩
open-a-file = فتح ملف
show-more = عرض المزيد
analyse-it = تحليلها
analyse-with-turn = دور { $side }
fix-in-the-editor = إصلاحها في المحرر
cut-and-analyse = قطعها هناك وتحليلها
reading-games = تجري القراءة…
