preview-image-alt = مباراة في لعبة أربعة في صف
app-description = أربعة في صف، ضد الحاسوب أو مع صديق.
boot-failure = تعذّر تشغيل Fourfall. يلزمه اتصال في المرة الأولى. يُرجى إعادة التحميل للمحاولة من جديد.
browser-too-old = هذا المتصفح أقدم من أن يشغّل Fourfall، أو أن WebAssembly معطّل فيه. يلزم ⁦Safari 16.4 (iOS 16.4)⁩ أو Chrome 111 أو Firefox 115، أو أي إصدار أحدث.
needs-javascript = يحتاج اللعب في Fourfall إلى JavaScript. أما الدليل فيمكن قراءته من دونه.

language-name = العربية
