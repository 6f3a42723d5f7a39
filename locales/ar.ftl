### Arabic. A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = العربية
language-tag = ar
list-separator = { "، " }
sentence-separator = { " " }
typed-from = من
typed-to = إلى
typed-step = بخطوة

## Choosing a language, and adding one

language-auto = لغة المتصفح
language-loaded = { $name } (من ملف)
language-note = ترجم نموذج آلي هذه اللغات عن الإنجليزية، ولم يراجعها أحد من أهلها.
fold-add-language = إضافة لغة
catalogue-hint = نزّل ملف اللغة، وترجمه في محرر نصوص، ثم حمّله هنا. وبعدها ينتقل مع الصفحة المحفوظة.
catalogue-download = تنزيل ملف اللغة
catalogue-load = تحميل ملف اللغة
catalogue-file =
    .aria-label = ملف اللغة المترجم
catalogue-loaded = تم تحميل { $name }. الرسائل: { $count } من { $all }. وما نقص منها يبقى بالإنجليزية.
catalogue-not-in-links = الرابط لا ينقل اللغة التي حمّلتها، أما الصفحة المحفوظة فتنقلها.
catalogue-line = السطر { $line }: { $reason }
catalogue-not-text = هذا ليس نصًا بترميز UTF-8. احفظ الملف بترميز UTF-8.
catalogue-syntax = هذه ليست رسالة. اكتب الاسم ثم = ثم النص، وابدأ كل سطر تابع بمسافة، وأغلق كل قوس معقوف.
catalogue-long-message = هذه الرسالة طويلة جدًا، أو أقواسها كثيرة جدًا.
catalogue-twice = ورد الاسم { $name } هنا للمرة الثانية.
catalogue-unknown-name = لا معنى للاسم { $name } هنا. اترك ما بين الأقواس المعقوفة كما هو في الإنجليزية.
catalogue-bad-tag = يجب أن تكون قيمة language-tag رمز لغة، مثل it أو pt-PT.
catalogue-no-messages = ليس فيه شيء من رسائل Heptagon. ابدأ من ملف اللغة الذي توفره هذه الصفحة.

## The page

product = Heptagon
keys-of-the-drum = { $next } و{ $previous } لاختيار كرة، والأسهم لسحبها، و{ $enter } لإفلاتها.
key-enter = Enter
key-shift = Shift
key-delete = Delete
drum =
    .aria-label = كرات في أسطوانة دوّارة.
drum-role = محاكاة
drum-description =
    { $look ->
        [numbered] { $balls ->
            [zero] لا كرات
            [one] كرة مرقّمة واحدة
            [two] كرتان مرقّمتان
            [few] { $balls } كرات مرقّمة
            [many] { $balls } كرة مرقّمة
           *[other] { $balls } كرة مرقّمة
        }
       *[plain] { $balls ->
            [zero] لا كرات
            [one] كرة واحدة
            [two] كرتان
            [few] { $balls } كرات
            [many] { $balls } كرة
           *[other] { $balls } كرة
        }
    } في أسطوانة { $sides ->
        [0] دائرية
        [zero] دائرية
        [one] ذات ضلع واحد
        [two] ذات ضلعين
        [few] ذات { $sides } أضلاع
        [many] ذات { $sides } ضلعًا
       *[other] ذات { $sides } ضلع
    }{ $obstacles ->
        [0] { "" }
        [zero] { "" }
        [one] { " " }فيها عائق واحد
        [two] { " " }فيها عائقان
        [few] { " " }فيها { $obstacles } عوائق
        [many] { " " }فيها { $obstacles } عائقًا
       *[other] { " " }فيها { $obstacles } عائق
    }، والأسطوانة { $turning ->
        [clockwise] تدور مع عقارب الساعة بسرعة { $rpm } rpm
        [anticlockwise] تدور عكس عقارب الساعة بسرعة { $rpm } rpm
       *[still] ساكنة
    }. المحاكاة { $state ->
        [paused] متوقفة
       *[running] جارية
    } عند { $time } s. عدد الكرات تحت المركز { $below }، وأسرع كرة تتحرك بسرعة { $fastest } m/s.
zoom-in =
    .aria-label = تكبير
    .title = تكبير
zoom-out =
    .aria-label = تصغير
    .title = تصغير
zoom-fit =
    .aria-label = عرض الأسطوانة كاملة
    .title = عرض الأسطوانة كاملة
pan-left =
    .aria-label = تحريك العرض لليسار
pan-right =
    .aria-label = تحريك العرض لليمين
pan-up =
    .aria-label = تحريك العرض للأعلى
pan-down =
    .aria-label = تحريك العرض للأسفل
pause = إيقاف
resume = متابعة
reset = إعادة
lab-button = المختبر
cancel = إلغاء
dismiss = إخفاء
state = الحالة
state-paused = متوقفة
state-running = جارية
state-finished = انتهت
state-slowed = أُبطئت إلى { $pace } من السرعة الحقيقية
readout-contacts = التلامسات
progress-seeking = جارٍ الانتقال
progress-exporting = جارٍ التصدير
progress-measuring = جارٍ القياس
progress-seconds-left = بقي نحو { $count }{ "\u00A0" }s
progress-minutes-left = بقي نحو { $count }{ "\u00A0" }min
progress-hours-left = بقي نحو { $count }{ "\u00A0" }h
hint-drag = اسحب كرة لترميها.
hint-hold = اضغط مطولًا على كرة، ثم ارمها.
hint-choose-first = اسحب لتتجول في المشهد. ولرمي كرة، اخترها أولًا.
resume-to-pull = اضغط «{ resume }» لتسحب الكرة.
ball-selected = تم اختيار الكرة { $number }.
ball-not-selected = لا توجد كرة مختارة.
ball-held = أنت تمسك الكرة { $number }. اضغط { key-enter } لإفلاتها.
ball-let-go = تم الإفلات.
caption-ball = الكرة { $number }: { $speed } m/s، { $spin } rad/s، عند ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = بقيت تغييراتك بعد إعادة تحميل الصفحة.
changes-partly-kept = هذه نسخة أقدم من مشهدك. كانت الأحدث أكبر من أن يحفظها المتصفح.
changes-not-kept = كان مشهدك أكبر من أن يحفظه المتصفح عند إعادة تحميل الصفحة.
open-original = تجاهل التغييرات
work-unkept = لا يستطيع المتصفح حفظ هذا المشهد، فسيضيع عندما تغادر. احفظه من «{ share }».
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = تقليل عدد الكرات يسرّع المحاكاة.
slow-small-balls = زيادة نصف قطر الكرة تسرّع المحاكاة.
slow-mass-ratio = تقليل تفاوت الأحجام، أو تقريب الكتل بعضها من بعض، يسرّع المحاكاة.
slow-overlap = زيادة التداخل تسرّع المحاكاة.
slow-narrow-gap = يجب أن تكون الكرات صلبة لتحجزها فتحة تكاد تتسع لها. تضييق الفتحة أو توسيعها يسرّع المحاكاة.
slow-collision-steps = تقليل خطوات التصادم يسرّع المحاكاة.
slow-shear-stiffness = ضبط «{ $shearStiffness }» على «{ choice-auto }» يسرّع المحاكاة.
slow-low-restitution = زيادة معامل الارتداد تسرّع المحاكاة.
slow-high-restitution = تقليل معامل الارتداد يسرّع المحاكاة.
slow-speed = سرعة الكرات تبطئ المحاكاة. قلّل معامل الارتداد أو سرعة الأسطوانة.
slow-drum-speed = تقليل سرعة الأسطوانة يسرّع المحاكاة.
slow-gravity = تقليل الجاذبية، أو زيادة نصف قطر الأسطوانة، يسرّع المحاكاة.
slow-spring-stiffness = تقليل صلابة الوصلة { $connector }، أو زيادة كتلة كراتها، يسرّع المحاكاة.
slow-spring-damping = تقليل تخميد الوصلة { $connector }، أو زيادة كتلة كراتها، يسرّع المحاكاة.
slow-connector-length = الوصلة { $connector } قصيرة قياسًا بسرعتها أو حملها. زيادة طولها تسرّع المحاكاة.
slow-close-orbit = كرتان تدوران في مدار ضيق جدًا. تقليل «{ $attraction }»، أو تخفيف الكرات، يسرّع المحاكاة.
slow-attracting-pairs = كل كرتين تتجاذبان. تقليل عدد الكرات، أو إلغاء «{ $attraction }»، يسرّع المحاكاة.
slow-applied-force = تقليل القوة المطبقة على الكرة { $ball } يسرّع المحاكاة.
slow-bonds = تقليل عدد الكرات اللاصقة يسرّع المحاكاة.
slow-jam = هناك شيء ينسحق، كما يحدث حين يعلق قالب في أسطوانة تدور. قد يحرره تقليل «{ $friction }» أو إيقاف الأسطوانة.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = عشرون كرة مرقّمة في مضلع سباعي دوّار، ووراءها مختبر فيزياء: تجارب تضع النظرية بجانب القياس، في ملف واحد يعمل دون إنترنت.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = عشرون كرة مرقّمة في مضلع سباعي دوّار، بفيزياء تتفق مع الكتاب المدرسي.
loading = جارٍ التحميل…
failure-unstarted = لم يبدأ Heptagon. إما أن الملف وصل ناقصًا ويلزم تحميله من جديد، وإما أن سياسة أمان المحتوى في هذا الموقع تمنعه: فهو يحتاج إلى script-src 'unsafe-inline' 'wasm-unsafe-eval' وإلى style-src 'unsafe-inline'.
failure-no-javascript = يحتاج Heptagon إلى JavaScript ليبدأ. يُرجى تفعيلها وإعادة تحميل الصفحة.
failure-no-webassembly = يحتاج Heptagon إلى WebAssembly، وهي غير متوفرة في هذا المتصفح أو معطّلة فيه.
failure-policy = سياسة أمان المحتوى في هذا الموقع تمنع WebAssembly التي يحتاج إليها Heptagon. أضف 'wasm-unsafe-eval' إلى script-src فيها.
failure-damaged = تعذّر تشغيل Heptagon. إما أن الملف تالف، وإما أن المتصفح أقدم من أن يدعم WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = المشهد في بدايته
poster-advice = هذه صورة فقط، لأن المشهد لا يعمل هنا. احفظ هذا الملف، وافتحه في متصفح ويب على حاسوب. وإن كنت تستخدم iPhone أو iPad، فاطلب من مرسله رابطًا بدلًا منه.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } { "\u200F" }({ $unit })
vector = ({ $components })
unit-balls = كرة
unit-balls-a-second = كرة/ثانية
unit-square-bins = خانة مربعة
unit-rpm = rpm
unit-rpm-a-second = rpm/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = الوزن
force-normal = العمودية
force-friction = الاحتكاك
force-tension = الشد
force-applied = المطبقة
force-attraction = التجاذب
force-drag = مقاومة الهواء
force-sum = المحصلة
force-arrow = { $name } { "\u200F" }{ $force }
floor-level = PE = 0
legend-speed = الأزرق للسكون، والأصفر لسرعة { $top } m/s فأكثر.
legend-spin = الأزرق مع عقارب الساعة والأحمر عكسها، ويبلغ اللون أشدّه عند { $top } rad/s.
legend-size = البرتقالي لنصف قطر { $least } m، والأزرق لنصف قطر { $most } m.
legend-start = الحمراء والصفراء بدأت على اليسار، والزرقاء على اليمين، والأفتح لونًا بدأت في الأعلى.

## The lab

lab =
    .aria-label = المختبر
step-back =
    .aria-label = الرجوع إطارًا واحدًا
    .title = الرجوع إطارًا واحدًا
step-forward =
    .aria-label = التقدم إطارًا واحدًا
    .title = التقدم إطارًا واحدًا
timeline =
    .aria-label = الخط الزمني
timeline-spoken = { $time } s من { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = تراجع
    .title = تراجع
redo =
    .aria-label = إعادة التنفيذ
    .title = إعادة التنفيذ
tabs =
    .aria-label = أقسام المختبر
tab-experiment = استكشاف
tab-build = بناء
tab-measure = قياس
view-menu = العرض
close-view-menu =
    .aria-label = إغلاق قائمة العرض
field-slider = شريط ضبط { $label }
field-help-with-range = { $help } المسموح به: { $allowed }.
field-revert = استرجاع
field-room = المتبقي: { $count }
field-too-many = الزائد: { $count }
field-colour-picker = اختر لونًا

## The Explore tab

open-gallery =
    .title = اختر تجربة أخرى
topic-motion = الحركة
topic-swings = التأرجح والنوابض
topic-collisions = التصادمات
topic-chance = الغازات والمصادفة
topic-grains = الحبيبات
topic-drum = الأسطوانة الدوّارة
recent = مشاهدك
recent-kept = يحفظ هذا المتصفح آخر ستة مشاهد لها عنوان، وآخر ستة بلا عنوان.
recent-remove = إزالة { $title }
recent-removed = تمت إزالة «{ $title }».
recent-restore = استعادته
untitled-scene = مشهدك الخاص
column-result = النتيجة
column-theory = النظرية
column-measured = القياس
result-hidden = ؟
result-not-yet = ليس بعد
result-below = أقل من { $value }
result-above = أكبر من { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }، { $note }
result-within = في حدود { $tolerance }
result-as-predicted = كما هو متوقع
result-off-by = بفارق { $gap }
result-points = { $value } نقطة مئوية
result-beside-theory = النظرية { $theory }، القياس { $measured }
result-awaited = النظرية { $theory }، ولا قياس بعد
result-summary = { $label }: { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = النتيجة بعد نحو { $seconds } s
verdict-overdue = النتيجة وشيكة
verdict-agrees-within = تتفق في حدود { $tolerance }
verdict-agrees = تتفق مع النظرية
verdict-agrees-with-caveat = تتفق، مع تحفظ
verdict-misses = تخالف النظرية بفارق { $gap }
verdict-too-soon = من المبكر الحكم
verdict-stands-alone = لا معادلة تتنبأ بها
verdict-measured = تم القياس
verdict-undecided = لا حكم
verdict-unexplained-beyond = ينبغي ألا يتجاوز الفارق { $tolerance }. السبب غير معروف، فلا تعتمد على هذه النتيجة.
verdict-unexplained = السبب غير معروف، فلا تعتمد على هذه النتيجة.
skip-the-wait = تخطي الانتظار

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = وُضعت هذه الكرات يدويًا. للقياس، اضغط «{ restore-defaults }» في «{ tab-build }».
caveat-own-obstacles = النظرية لا تنطبق على هذه العوائق. اضغط «{ restore-defaults }» في «{ tab-build }».
caveat-own-connectors = النظرية لا تنطبق على هذه الوصلات. اضغط «{ restore-defaults }» في «{ tab-build }».
caveat-needs = تتطلب النظرية ضبط «{ $setting }» على { $value }.
caveat-see-build = انظر «{ tab-build }».
caveat-disturbed = حدث تغيير أثناء المحاولة. اضغط «{ reset }» للقياس.
caveat-rough = من المبكر الحكم. دع المحاولة تستمر مدة أطول.
caveat-coarse = دقة التلامسات لا تكفي للنظرية. قلّل «{ $overlap }»، أو زِد «{ $collisionSteps }».
soft-crowd = هذه الكرات ليّنة: قد تتداخل بمقدار { $overlap } % من نصف القطر، وهذا قد يؤثر في النتيجة.
    .brief = ليونة الكرات قد تؤثر في هذه النتائج.
soft-gap = قد تتداخل هذه الكرات بمقدار { $overlap } % من نصف القطر، فقد ينفذ بعضها من فتحة أضيق منه.
    .brief = قد تنفذ الكرات الليّنة من فتحة ضيقة.
soft-check = تكرار بصلابة أعلى
soft-checking = جارٍ التشغيل مرتين من البداية: مرة دون تغيير، ومرة بكرات أصلب…
soft-checked = دامت كل محاولة { $seconds } s، وكان التداخل في الأصلب { $overlap } %. بعض التغير مصادفة، ولتعرف مقداره أجرِ مسحًا للتداخل بعدة بذور.
soft-table =
    .aria-label = النتائج بكرات ليّنة وبكرات أصلب
soft-column-soft = كما هي
soft-column-stiffer = أصلب
soft-column-change = التغير
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = تلزم كرة واحدة. اضبط «{ $balls }» على { 1 }، و«{ $ballRadius }» على «{ choice-auto }»، و«{ $lifters }» على { 0 }.
caveat-needs-room = لا يتسع المكان للكرات كما تتطلب التجربة. قلّل «{ $balls }» أو «{ $ballRadius }».
caveat-too-slow = قد يستغرق هذا أكثر من دقيقة. زِد «{ $gravity }»، أو قلّل «{ $balls }»، أو وسّع الفتحة.

## The preset classic

preset-classic = عشرون كرة
    .question = أين يذهب شغل الأسطوانة؟
    .about = تسقط عشرون كرة في أسطوانة دوّارة. الاحتكاك وحده يجعلها تدور حول نفسها. وسرعان ما تستقر طاقتها الكلية، فيضيع كل شغل بعد ذلك في الارتدادات والاحتكاك ومقاومة الهواء.

## The preset lively

preset-lively = كرات نطّاطة
    .question = هل يُبقي الارتداد الأقوى طاقة أكبر؟
    .about = كرات أقوى ارتدادًا تبدأ وهي تدور حول نفسها، في أسطوانة تدور في الاتجاه المعاكس. غيّر معامل الارتداد أثناء التشغيل، وراقب الطاقة تستقر عند مستوى جديد.

## The preset marbles

preset-marbles = كرات زجاجية
    .question = إلى أي ارتفاع تصعد مع الجدار؟
    .about = كرات زجاجية صغيرة ضعيفة الارتداد، تحت جاذبية قوية، تصعد مع الجدار ثم تنزلق عائدة.

## The preset drop

preset-drop = كرة ترتد
    .question = إلى أي ارتفاع تصل بعد كل ارتداد؟
    .about = لاحظ أن كل ارتداد يبلغ النسبة نفسها من ارتفاع سابقه، وهي مربع معامل الارتداد.
reading-firstPeak = القمة الأولى
    .formula = e² h
reading-secondPeak = القمة الثانية
    .formula = e⁴ h
reading-thirdPeak = القمة الثالثة
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = الكرة لا تسقط. اجعل «{ $gravity }» أكبر من { 0 }.

## The preset projectile

preset-projectile = مقذوف
    .question = أي زاوية قذف تعطي أبعد مدى؟
    .about = لاحظ أن الكرة تحافظ على سرعتها الأفقية، بينما تحني الجاذبية مسارها فيصير قطعًا مكافئًا.
setting-launchSpeed = سرعة القذف
    .help = سرعة الكرة لحظة انطلاقها من الأرضية.
setting-launchAngle = زاوية القذف
    .help = فوق الخط الأفقي.
reading-range = المدى
    .formula = v² sin 2θ / g
reading-greatestHeight = أقصى ارتفاع
    .formula = (v sin θ)² / 2g
reading-flightTime = زمن التحليق
    .formula = 2 v sin θ / g
note-cut-short = لم يكتمل
caveat-projectile-no-gravity = الكرة لا تهبط أبدًا. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-projectile-blocked = تصطدم الكرة بجدار أولًا. قلّل «{ $launchSpeed }»، أو زِد «{ $drumRadius }».
caveat-projectile-brief = التحليق أقصر من أن يُقاس. زِد «{ $launchSpeed }».

## The preset collide

preset-collide = تصادم كرتين
    .question = بأي سرعة تنطلق كل كرة بعد التصادم؟
    .about = راقب انتقال كمية الحركة من كرة إلى أخرى: J = (1 + e) u m₁ m₂ / (m₁ + m₂)، حيث u سرعة التقارب. ولا يتغير مجموعها إلا عند الجدار.
setting-mass1 = الكتلة { 1 }
    .help = كتلة الكرة اليسرى.
setting-mass2 = الكتلة { 2 }
    .help = كتلة الكرة اليمنى.
setting-velocity1 = السرعة المتجهة { 1 }
    .help = سرعة الكرة اليسرى، نحو اليمين.
setting-velocity2 = السرعة المتجهة { 2 }
    .help = سرعة الكرة اليمنى، نحو اليمين.
setting-offset = الإزاحة الجانبية
    .help = المسافة بين المسارين مقسومة على مجموع نصفي القطرين: عند { 0 } يكون التصادم مباشرًا، وعند { 1 } تمر الكرتان متحاذيتين دون تصادم.
reading-velocity1 = السرعة المتجهة { 1 } بعد التصادم
    .formula = v₁ − J / m₁
reading-velocity2 = السرعة المتجهة { 2 } بعد التصادم
    .formula = v₂ + J / m₂
reading-speed1 = السرعة { 1 } بعد التصادم
    .formula = |v₁ − J / m₁|
reading-speed2 = السرعة { 2 } بعد التصادم
    .formula = |v₂ + J / m₂|
reading-energyKept = الطاقة الحركية المتبقية
reading-angleBetween = الزاوية بين المسارين
caveat-collide-needs = تلزم كرتان ومجال للحركة. اضبط «{ $balls }» على { 2 }، و«{ $ballRadius }» على «{ choice-auto }».
caveat-collide-no-meeting = الكرتان لا تلتقيان. اجعل «{ $velocity1 }» أكبر من «{ $velocity2 }».
caveat-collide-friction = في التصادم المائل، تتطلب النظرية ضبط «{ $friction }» على { 0 }.
caveat-collide-cramped = تصل كرة إلى الجدار مبكرًا. زِد «{ $drumRadius }»، أو قلّل السرعتين.

## The preset cradle

preset-cradle = مهد نيوتن
    .question = بأي سرعة تنطلق الكرة الأخيرة؟
    .about = راقب الصدمة تنتقل على طول الصف. عندما يكون معامل الارتداد { 1 }، لا تنطلق إلا الكرة الأخيرة.
reading-lastSpeed = سرعة الكرة الأخيرة
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) من v، عند كل صدمة
caveat-cradle-needs = يلزم صف من كرتين فأكثر تتسع له الأسطوانة. غيّر «{ $balls }»، أو قلّل «{ $ballRadius }».
caveat-cradle-catch-up = الكرات الخلفية تلحق وتصدم من جديد. زِد «{ $restitution }»، أو قلّل «{ $balls }».
caveat-cradle-soft = تبدأ كل صدمة قبل انتهاء سابقتها. قلّل «{ $overlap }».

## The preset roll

preset-roll = على مستوى مائل
    .question = بأي معدل تزداد سرعة كرة تتدحرج؟
    .about = راقب الكرة تتسارع نازلةً على المستوى المائل. كلما زاد القصور الدوراني، ذهب جزء أكبر من الطاقة إلى الدوران.
reading-slidingAcceleration = التسارع عند الانزلاق
    .formula = g (sin θ − μ cos θ)
reading-rollingAcceleration = التسارع عند التدحرج
    .formula = g sin θ / (1 + k)، حيث k القصور الدوراني
    .resisted = g (sin θ − μᵣ cos θ) / (1 + k)، أو { 0 }، حيث k القصور الدوراني
caveat-roll-overhead = المستوى المائل فوق الكرة. اجعل «{ $drumAngle }» بين −{ 85 }° و{ 85 }°.
caveat-roll-short = المستوى المائل قصير جدًا. زِد «{ $drumRadius }»، أو قلّل «{ $sides }».

## The preset gas

preset-gas = غاز
    .question = كيف تتوزع السرعات؟
    .about = تبدأ الكرات كلها بسرعة واحدة. راقب التصادمات توزّع سرعاتها على منحنى ماكسويل–بولتزمان.
reading-speedRatio = نسبة متوسط السرعة إلى السرعة الفعّالة
    .formula = √π / 2، للأعداد الكبيرة
reading-slower = الكرات الأبطأ من السرعة الفعّالة
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = السرعة (m/s)
    .up = نسبة الكرات (%)
    .curve = ماكسويل–بولتزمان
caveat-gas-seldom = نادرًا ما تلتقي الكرات. زِد «{ $balls }» أو «{ $ballRadius }».
caveat-gas-round = تبقى كمية الحركة الزاوية محفوظة لكرات قليلة في أسطوانة دائرية. زِد «{ $balls }».

## The preset pressure

preset-pressure = قانون الغازات
    .question = ما شدة ضغط الغاز على جدرانه؟
    .about = كل صدمة تدفع الجدار. ولأن الكرات تشغل حيزًا، فهي تضغط أكثر من غاز مثالي جسيماته نقطية، بمعامل Z يزداد بزيادة النسبة التي تغطيها من الأسطوانة.
setting-temperature = درجة الحرارة
    .help = متوسط الطاقة الحركية للكرة، ويساوي kT في بُعدين.
reading-area = المساحة، A
reading-hardDiscPressure = ضغط غاز من أقراص صلبة
    .formula = n kT Z
reading-idealPressure = مقارنةً بالغاز المثالي
    .formula = N kT / A
    .bound = الغاز المثالي
caveat-pressure-needs = لا مجال للكرات كي تنتشر. اضبط «{ $lifters }» على { 0 }، أو قلّل «{ $balls }».
caveat-pressure-dense = غاز بهذه الكثافة يبدأ بالتجمد. قلّل «{ $balls }»، أو زِد «{ $drumRadius }».
caveat-pressure-cramped = عرض الأسطوانة بضع كرات فقط. قلّل «{ $ballRadius }»، أو زِد «{ $drumRadius }».

## The preset centrifuge

preset-centrifuge = الطرد المركزي
    .question = عند أي سرعة تنزلق الكرة؟
    .about = تتباطأ الأسطوانة. ترقّب الدورة التي تنزلق فيها الكرة الملساء من ركنها أول مرة.
reading-slipSpeed = سرعة الأسطوانة عند الانزلاق
    .formula = Ω² ρ = g / sin(π / n)، حيث n عدد الأضلاع
caveat-centrifuge-no-gravity = لا شيء يسحب الكرة من ركنها. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-centrifuge-too-fast = لا سرعة للأسطوانة تكفي لتثبيت الكرة. قلّل «{ $gravity }» أو «{ $sides }».
caveat-centrifuge-too-slow = تبدأ الأسطوانة أبطأ من أن تثبّت الكرة. زِد «{ $rpm }».
caveat-centrifuge-no-brake = الأسطوانة لا تتباطأ. اجعل «{ $brake }» أكبر من { 0 }.
caveat-centrifuge-hard-brake = تتباطأ الأسطوانة كثيرًا في كل دورة. قلّل «{ $brake }».

## The preset sand

preset-sand = رمل
    .question = ما شدة انحدار الكومة؟
    .about = راقب الوزن ينتقل عبر سلاسل من الحبيبات، والمنحدر يحافظ على زاويته بينما تنهال الحبيبات.
reading-slope = متوسط زاوية المنحدر
guide-sand-slope = المنحدر
caveat-sand-no-gravity = لا توجد كومة. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-sand-flung = الحبيبات تتطاير ولا تتكوّم. قلّل «{ $rpm }».
caveat-sand-few-grains = الحبيبات أقل من أن تكوّن منحدرًا. زِد «{ $balls }».

## The preset sort

preset-sort = الفرز بالحجم
    .question = أين تستقر الحبيبات الكبيرة؟
    .about = في البداية تختلط حبيبات من حجمين. راقب الصغيرة تتسرب إلى القلب وتترك الكبيرة في الخارج.
reading-segregation = بُعد الحبيبات الكبيرة عن القلب نسبةً إلى الصغيرة
    .formula = { 1 } عند الاختلاط، وأكثر كلما انفصلت
    .bound = مختلطة
caveat-sort-one-size = يوجد حجم واحد فقط. زِد «{ $sizeSpread }» أو «{ $balls }».
caveat-sort-alike = حبيبات بهذا التشابه لا تكاد تنفصل. زِد «{ $sizeSpread }» إلى { 0.2 }.
caveat-sort-few = النظرية تفترض طبقة عميقة. اضبط «{ $balls }» على { 300 } أو أكثر.
caveat-sort-filling = النظرية تفترض أسطوانة مملوءة بنسبة { 20 } إلى { 40 } %. اضبط «{ $ballRadius }» على «{ choice-auto }».
caveat-sort-slippery = الحبيبات الزلقة لا تنهال. زِد «{ $friction }» إلى { 0.4 }، وعند الجدران أيضًا.
caveat-sort-lively = هذه الحبيبات النطّاطة ترتد ولا تتسرب. قلّل «{ $restitution }» إلى { 0.7 }.
caveat-sort-slow = الأسطوانة أبطأ من أن تُحدث انهيالًا منتظمًا. زِد «{ $rpm }».
caveat-sort-fast = الحبيبات تتطاير، والنظرية تفترض أنها تنهال. قلّل «{ $rpm }».

## The preset hourglass

preset-hourglass = ساعة رملية
    .question = هل يتباطأ الرمل كلما فرغ الجزء العلوي؟
    .about = لاحظ أن تدفق الرمل يبقى ثابتًا، ولو كان ماءً لتناقص. اكتب { 2 } لخلوص العنق، فتسدّه قنطرة من الحبيبات.
setting-neck = خلوص العنق
    .help = كم يزيد عرض العنق على عرض كرة واحدة، مقيسًا بقطر الكرة.
reading-flowRatio = نسبة التدفق المتأخر إلى المبكر
    .formula = ثابت
reading-flowRatioOfWater = النسبة نفسها، مقارنةً بالماء
    .formula = √(h₂ / h₁)
reading-flow = التدفق
    .formula = يتناسب مع الخلوص مرفوعًا إلى الأس { 1.5 }
histogram-hourglass =
    .across = الرمل النازل (%)
    .up = التدفق (كرة/ثانية)
    .curve = الماء
caveat-hourglass-jammed = سدّت العنقَ قنطرة من الحبيبات. اقلب الساعة، أو زِد «{ $neck }» إلى { 7 }.
caveat-hourglass-not-full = لم يكن الجزء العلوي ممتلئًا. دع الرمل ينزل كله، ثم اقلب الساعة من جديد.
caveat-hourglass-narrow = تتكوّن قناطر في عنق بهذا الضيق. ليثبت التدفق، زِد «{ $neck }» إلى { 5 }.
caveat-hourglass-shallow = يجب أن يكون الرمل عميقًا قياسًا بالعنق. زِد «{ $balls }»، أو قلّل «{ $neck }».
caveat-hourglass-slippery = تدفق الحبيبات الزلقة أشبه بتدفق الماء. زِد «{ $friction }» إلى { 0.6 }، وعند الجدران أيضًا.
caveat-hourglass-lively = هذه الحبيبات النطّاطة ترتد كجسيمات غاز. قلّل «{ $restitution }» إلى { 0.8 }.
caveat-hourglass-unlike = الحبيبات المتفاوتة تنفرز وهي تتدفق. قلّل «{ $sizeSpread }» إلى { 0.3 }.

## The preset collapse

preset-collapse = عمود ينهار
    .question = إلى أي مسافة يمتد العمود المنهار؟
    .about = تستقر الحبيبات بين بوابتين، ثم تُزالان. راقب الطبقات تنتشر، وجرّب عمودًا أطول.
setting-aspect = الارتفاع على نصف العرض
    .help = النسبة التقريبية لارتفاع العمود إلى نصف عرضه، بعد أن يستقر.
reading-runOut = الامتداد، بأنصاف العرض
reading-columnHeight = ارتفاع العمود، بأنصاف العرض
reading-repose = زاوية الاستقرار
    .growing = ما زالت تزداد
caveat-collapse-unsettled = لم يكن العمود قد استقر حين أُفلت. قلّل «{ $restitution }» أو «{ $drag }».
caveat-collapse-confined = بلغت الكومة جدارًا. زِد «{ $rollingFriction }»، أو قلّل «{ $aspect }».
caveat-collapse-restless = الحبيبات تواصل التدحرج. زِد «{ $rollingFriction }».

## The preset mill

preset-mill = طاحونة كرات
    .question = عند أي سرعة تستهلك الطاحونة أكبر قدرة؟
    .about = راقب الروافع تقذف الكرات عبر الأسطوانة. وإذا أفرطت في السرعة، دارت الحمولة مع الجدار ولم تبذل شغلًا.
reading-torque = متوسط عزم الدوران
    .formula = M g x̄
reading-power = متوسط القدرة
    .formula = Ω M g x̄
reading-froude = عدد فرود، Ω² R / g
regime-centrifuging = طرد مركزي
regime-cataracting = تساقط
regime-cascading = انهيال
regime-rolling = تدحرج
caveat-mill-no-gravity = الحمولة التي لا وزن لها لا عزم لها. زِد «{ $gravity }».
caveat-mill-unsteady = لم تنتظم حركة الحمولة بعد. دع المحاولة تستمر، أو زِد «{ $balls }».

## The preset galton

preset-galton = لوحة غالتون
    .question = ما الشكل الذي تصنعه ارتدادات عشوائية كثيرة؟
    .about = راقب الخانات تمتلئ على شكل منحنى التوزيع الطبيعي. مضاعفة الصفوف تضاعف التباين، لا العرض.
setting-pegRows = صفوف الأوتاد
    .help = عدد الصفوف التي تسقط الكرات عبرها. كلما كثرت الكرات صغرت، واتسع المكان لصفوف أكثر.
setting-spout = خلوص الفوهة
    .help = كم يزيد عرض الفوهة على عرض كرة واحدة، مقيسًا بقطر الكرة.
reading-withinOneSigma = الكرات ضمن انحراف معياري واحد
    .formula = التوزيع الطبيعي
reading-varianceRatio = نمو التباين من منتصف الطريق
    .formula = يتناسب مع عدد الصفوف
reading-variance = التباين
histogram-galton =
    .across = البعد عن الوسط بالخانات
    .up = الكرات
    .curve = التوزيع الطبيعي
caveat-galton-jammed = انحشرت الكرات. قلّل «{ $friction }» إلى { 0 }، أو زِد «{ $spout }».
caveat-galton-few-balls = قلة الكرات تترك الكثير للمصادفة. اضبط «{ $balls }» على { 800 } أو أكثر.
caveat-galton-no-room = لا يتسع المكان لكل الصفوف. قلّل «{ $pegRows }»، أو زِد «{ $balls }» لتصغر الكرات.
caveat-galton-few-rows = لا يظهر المنحنى إلا بارتدادات كثيرة. اضبط «{ $pegRows }» على { 10 } أو أكثر.
caveat-galton-lively = الكرات النطّاطة تحافظ على اتجاهها، فلا تكون خطواتها عشوائية. قلّل «{ $restitution }» إلى { 0.6 }.
caveat-galton-dull = الكرات الضعيفة الارتداد تزدحم عند الأوتاد وتتدافع. زِد «{ $restitution }» إلى { 0.3 }.
caveat-galton-thick-stream = سيل بهذه الغزارة يزدحم عند الأوتاد. قلّل «{ $spout }» إلى { 3 }.
caveat-galton-overflow = الخانات تفيض. قلّل «{ $balls }».
caveat-galton-too-fast = تسقط الكرات أسرع من أن تُتابَع. قلّل «{ $gravity }»، أو زِد «{ $drumRadius }».

## The preset pendulum

preset-pendulum = بندول
    .question = ما الذي يحدد زمن التأرجح؟
    .about = لاحظ أن أربعة أمثال الطول تعطي مثلَي الزمن. والتأرجح الواسع يستغرق أكثر من 2π √(L / g)، بمعامل f يزداد بزيادة الزاوية θ.
setting-pendulumLength = الطول
    .help = من نقطة التعليق إلى مركز الكرة.
setting-releaseAngle = زاوية الإفلات
    .help = تُقاس من الخط الرأسي أسفل نقطة التعليق. الكرة معلّقة بساق، فيمكن أن تبدأ فوق هذه النقطة.
reading-pendulumPeriod = الزمن الدوري
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = أكبر قوة شد
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = تلزم كرة واحدة ومجال للتأرجح. اضبط «{ $balls }» على { 1 }، أو قلّل «{ $pendulumLength }».
caveat-pendulum-no-gravity = البندول لا يتأرجح. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-pendulum-blocked = تصطدم الكرة بالجدار. قلّل «{ $pendulumLength }»، أو زِد «{ $drumRadius }».
caveat-pendulum-quick = التأرجح أسرع من أن يُقاس زمنه. زِد «{ $pendulumLength }»، أو قلّل «{ $gravity }».

## The preset spring

preset-spring = كتلة معلّقة بنابض
    .question = كم يستطيل النابض تحت ثقل؟
    .about = راقب الكرة تهتز حول المستوى الذي يوازن فيه النابض وزنها. مضاعفة الكتلة تضاعف الاستطالة: هذا قانون هوك.
setting-hungMass = الكتلة
    .help = كتلة الكرة، وهي تُفلت والنابض بطوله الطبيعي.
setting-springConstant = ثابت النابض
    .help = القوة التي تُطيل النابض مترًا واحدًا.
reading-meanStretch = الاستطالة في منتصف الاهتزاز
    .formula = m g / k
reading-springPeriod = الزمن الدوري
    .formula = 2π √(m / k)
guide-spring-unstretched = دون استطالة
caveat-spring-no-gravity = لا شيء يشد النابض. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-spring-blocked = تصطدم الكرة بالجدار. قلّل «{ $hungMass }»، أو زِد «{ $springConstant }».
caveat-spring-quick = الاهتزاز أسرع من أن يُقاس زمنه. زِد «{ $hungMass }»، أو قلّل «{ $springConstant }».

## The preset resonance

preset-resonance = الرنين
    .question = أي سرعة للأسطوانة تهز الكرة بأكبر سعة؟
    .about = راقب الأسطوانة تدير طرف النابض في دائرة صغيرة نصف قطرها a. تكون دائرة الكرة أوسع ما يمكن حين تقترب سرعة الأسطوانة Ω من التردد الزاوي الطبيعي للنابض ω = √(k / m).
setting-drivenStiffness = ثابت النابض
    .help = القوة التي تُطيل النابض مترًا واحدًا. وطوله دون استطالة صفر.
reading-amplitude = السعة المستقرة
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = التأخر عن الأسطوانة
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = تصطدم الكرة بالجدار. زِد «{ $drag }».
caveat-resonance-undamped = اضطراب البداية يتلاشى ببطء شديد. زِد «{ $drag }».
caveat-resonance-weak = نابض بهذا الضعف يتأخر كثيرًا حتى يستقر. زِد «{ $drivenStiffness }».

## The preset atwood

preset-atwood = آلة أتوود
    .question = بأي تسارع تهبط الكتلة الأثقل؟
    .about = راقب الفرق بين الوزنين يسرّع الكتلتين معًا. الخيط يشد كلًّا منهما بالقوة نفسها.
setting-leftMass = الكتلة اليسرى
    .help = m₁، وهي الكرة { 1 }.
setting-rightMass = الكتلة اليمنى
    .help = m₂، وهي الكرة { 2 }.
reading-atwoodAcceleration = تسارع الكتلة اليسرى إلى أسفل
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = قوة الشد
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = تلزم كرتان متجاورتان. اضبط «{ $balls }» على { 2 }، و«{ $ballRadius }» على «{ choice-auto }».
caveat-atwood-blocked = تصطدم كرة بشيء في طريقها. اضبط «{ $ballRadius }» على «{ choice-auto }».
caveat-atwood-brief = الهبوط أقصر من أن يُقاس. قلّل «{ $gravity }»، أو زِد «{ $drumRadius }».

## The preset block

preset-block = قالب على مستوى مائل
    .question = متى يبدأ بالانزلاق؟
    .about = راقب الاحتكاك يوازن القوى الأخرى على امتداد المستوى، حتى يبلغ حدّه μ N. ودون قوة مطبقة، يبقى القالب ثابتًا حتى يزيد tan θ على μ.
setting-push = القوة لأعلى المستوى
    .help = قوة ثابتة F تؤثر في القالب بموازاة المستوى المائل. إذا قلّت عن { 0 } دفعته نحو أسفل المستوى.
reading-blockAcceleration = التسارع نحو أسفل المستوى
    .formula = g sin θ − (F + f) / m
reading-frictionForce = الاحتكاك نحو أعلى المستوى، f
    .holding = m g sin θ − F
    .sliding = μ N، عكس اتجاه الحركة
reading-normalForce = القوة العمودية، N
    .formula = m g cos θ
caveat-block-no-gravity = لا شيء يضغط القالب على المستوى المائل. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-block-steep = المستوى شديد الانحدار. اجعل «{ $drumAngle }» بين −{ 80 }° و{ 80 }°.
caveat-block-short = المستوى المائل قصير جدًا. قلّل «{ $sides }»، أو خفّف الميل أو القوة المطبقة.

## The preset ballistic

preset-ballistic = البندول القذفي
    .question = إلى أي ارتفاع تؤرجح الرصاصة القالب؟
    .about = راقب الرصاصة تلتصق بالقالب. في التصادم تبقى كمية الحركة محفوظة ويضيع معظم الطاقة. وفي التأرجح تبقى الطاقة المتبقية محفوظة.
setting-bulletSpeed = سرعة الرصاصة
    .help = v، لحظة وصولها إلى القالب. وهي تُصوَّب بحيث تكون حركتها أفقية حينها.
setting-bulletMass = كتلة الرصاصة
    .help = m، وهي الكرة { 2 }.
setting-blockMass = كتلة القالب
    .help = M، وهو الكرة { 1 }.
reading-rise = الارتفاع
    .formula = V² / 2g
reading-jointSpeed = السرعة بعد التصادم، V
    .formula = m v / (m + M)
reading-energyLost = الطاقة الحركية المفقودة
    .formula = M / (m + M)
caveat-ballistic-needs = تلزم كرتان وطريق خالٍ للرصاصة. اضبط «{ $balls }» على { 2 }، أو زِد «{ $bulletSpeed }».
caveat-ballistic-no-gravity = لا شيء يوقف التأرجح. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-ballistic-high = يتأرجح القالب أبعد مما ينبغي. قلّل «{ $bulletSpeed }»، أو زِد «{ $blockMass }».
caveat-ballistic-quick = التأرجح أسرع من أن يُقاس. قلّل «{ $gravity }»، أو زِد «{ $drumRadius }».

## The preset orbit

preset-orbit = مدار
    .question = ما طول السنة في مدار أكبر؟
    .about = لاحظ قوانين كبلر: المسار قطع ناقص، والكوكب يسرع حين يقترب من النجم، وT² يتناسب مع a³.
setting-orbitSize = حجم المدار
    .help = نصف المحور الأكبر a: متوسط أصغر بُعد وأكبر بُعد للكوكب عن النجم.
setting-eccentricity = الاختلاف المركزي
    .help = بُعد النجم عن مركز القطع الناقص مقسومًا على a. ويساوي { 0 } للدائرة.
reading-orbitPeriod = الزمن الدوري
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = مجموع البعدين عن البؤرتين
    .formula = 2 a، على طول المدار
reading-sweptAreas = نسبة أسرع مسح للمساحة إلى أبطئه
    .formula = مساحات متساوية في أزمنة متساوية
caveat-orbit-needs = تلزم كرتان ومجال للمدار. اضبط «{ $balls }» على { 2 }، أو غيّر «{ $orbitSize }».
caveat-orbit-no-attraction = لا شيء يمسك الكوكب. اجعل «{ $attraction }» أكبر من { 0 }.
caveat-orbit-crash = يصطدم الكوكب بالنجم. قلّل «{ $eccentricity }»، أو زِد «{ $orbitSize }».
caveat-orbit-blocked = يصطدم الكوكب بالجدار. قلّل «{ $orbitSize }»، أو زِد «{ $drumRadius }».
caveat-orbit-quick = مرور الكوكب بالنجم أسرع من أن يُقاس. قلّل «{ $attraction }» أو «{ $eccentricity }».

## The preset chaos

preset-chaos = الفوضى
    .question = إلى متى يبقى بندولان مزدوجان متزامنين؟
    .about = راقب توأمين يبدآن بفارق شعرة ثم يمضي كل منهما في طريقه. وتصغير هذا الفارق إلى عُشره لا يؤخر افتراقهما إلا قليلًا.
setting-startAngle = زاوية البداية
    .help = زاوية ساقَي البندول الأيسر، مقيسة من الخط الرأسي أسفل نقطة التعليق.
setting-nudge = الفرق
    .help = كم يعلو البندول الأيمن عن الأيسر عند البداية.
reading-partingTime = الزمن حتى يفترقا
reading-energyDrift = انحراف الطاقة الكلية
    .formula = الطاقة محفوظة
caveat-chaos-needs = تلزم أربع كرات ومجال للتأرجح. اضبط «{ $balls }» على { 4 }، و«{ $ballRadius }» على «{ choice-auto }».
caveat-chaos-no-gravity = البندولان لا يتأرجحان. اجعل «{ $gravity }» أكبر من { 0 }.
caveat-chaos-in-step = هذا التأرجح أكثر انتظامًا من أن يفرّقهما. زِد «{ $startAngle }» أو «{ $nudge }».

## The world's settings, and the View menu

fold-world = العالم
fold-drum-and-balls = الأسطوانة والكرات
fold-texts = العنوان والملاحظة
fold-advanced = خيارات متقدمة
heading-forces = القوى
heading-start = البداية
heading-accuracy = الدقة
hint-transparent = إذا كانت الخلفية شفافة، فاجعل السمة مثل سمة الصفحة التي خلفها.
restore-defaults = استعادة الافتراضي
braking = سرعة الأسطوانة الآن { $rpm } rpm.
accuracy-in-force =
    المعمول به: التداخل أقل من { $overlap } %، وعدد الخطوات { $collisionSteps } في التصادم و{ $frameSteps } في الإطار، والدقة { $precision ->
        [double] مزدوجة
       *[single] أحادية
    }.
balls-replaced = أحلّ هذا الإعداد كرات جديدة محل التي وضعتها. اضغط «{ undo.title }» لاستعادتها.
scene-replaced = حلّت القيم الافتراضية محل مشهدك. اضغط «{ undo.title }» لاستعادته.

## Each setting's label, and what it means

setting-preset = المشهد الجاهز
    .help = قيم أساسية وترتيب ابتدائي، وللأسماء الأخرى الأولوية عليها.
setting-balls = عدد الكرات
    .help = كم كرة في المشهد.
setting-sides = عدد الأضلاع
    .help = كم ضلعًا للأسطوانة.
setting-drumRadius = نصف قطر الأسطوانة
    .help = من المركز إلى ركن داخلي.
setting-ballRadius = نصف قطر الكرة
    .help = من جزء من ألف من نصف قطر الأسطوانة إلى أكبر ما يتسع له المكان. «{ choice-auto }» يعني { 9 } % منه، أو أقل كي لا تغطي الكرات أكثر من { 30 } % من الأسطوانة.
setting-sizeSpread = تفاوت الأحجام
    .help = تتوزع أنصاف الأقطار بانتظام ضمن نصف قطر الكرة مضروبًا في 1 ± s، حيث s هذه القيمة.
setting-drumAngle = زاوية الأسطوانة
    .help = في الإطار { 0 }. عند الزاوية { 0 } يكون أحد الأضلاع أفقيًا في الأسفل.
setting-inertia = القصور الدوراني
    .help = I / (m r²): يساوي { 0.4 } للكرة المصمتة، و{ 0.5 } للقرص، و{ 1 } للطوق.
setting-seed = البذرة
    .help = لكل ما هو عشوائي: الأحجام، والاتجاهات، وتفاوت طفيف في رصّ الكرات عند البداية.
setting-shape = الشكل
    .help = الأسطوانة الدائرية دائرة تامة لها نصف قطر الأسطوانة، ولا أضلاع لها.
setting-lifters = عدد الروافع
    .help = حواجز تبرز من الجدار إلى الداخل على مسافات متساوية.
setting-lifterHeight = ارتفاع الرافعة
    .help = نسبةً من نصف قطر الأسطوانة.
setting-rpm = سرعة الأسطوانة
    .help = عدد الدورات في الدقيقة، عكس عقارب الساعة. القيمة { 12 } تعني دورة كل { 5 } s.
setting-brake = الكبح
    .help = يبطئ الأسطوانة بانتظام من سرعتها المضبوطة حتى السكون.
setting-gravity = الجاذبية
    .help = نحو الأسفل.
setting-restitution = معامل الارتداد
    .help = بين كرة وكرة: سرعة التباعد مقسومة على سرعة التقارب.
setting-wallRestitution = الارتداد عن الجدار
    .help = معامل الارتداد بين الكرة والجدار. «{ choice-auto }» يجعله كما بين كرة وكرة.
setting-friction = الاحتكاك
    .help = معامل كولوم μ: أكبر قوة احتكاك عند التلامس مقسومة على القوة الضاغطة.
setting-rollingFriction = احتكاك التدحرج
    .help = μᵣ: يقاوم التدحرجَ عزمٌ لا يزيد على μᵣ r Fₙ. تبقى الكرة ساكنة على مستوى زاوية ميله أقل من atan μᵣ.
setting-drag = مقاومة الهواء
    .help = dv/dt = −γ v، حيث γ هذه القيمة.
setting-spinDrag = مقاومة الدوران
    .help = dω/dt = −c ω، حيث c هذه القيمة.
setting-wallFriction = احتكاك الجدار
    .help = مع الجدران والعوائق. «{ choice-auto }» يجعله كما بين الكرات.
setting-shearStiffness = صلابة القص
    .help = صلابة التلامس الجانبية مقسومة على صلابته العمودية. بها ترتد الكرة المتشبثة ارتدادًا مرنًا، ومع «{ choice-auto }» تغادر متدحرجة.
setting-overlap = التداخل
    .help = أعمق تداخل مسموح به في أي خطوة، نسبةً من نصف القطر الأصغر. كلما قلّ كانت المحاكاة أدق وأبطأ.
setting-collisionSteps = خطوات التصادم
    .help = أقل عدد من الخطوات في التصادم. وقد يتطلب الحساب أكثر.
setting-attraction = التجاذب
    .help = G: كل كرتين بينهما مسافة d تتجاذبان بقوة G m₁ m₂ / d². يعمل حتى { 500 } كرة.
setting-turnedOver = مقلوبة
    .help = كل تغيير يدير الأسطوانة نصف دورة.
setting-paused = متوقفة
    .help = ضبطه يعادل الإيقاف أو المتابعة.
setting-speed = سرعة التشغيل
    .help = عدد ثواني المحاكاة في الثانية الواحدة.
setting-arrows = أسهم السرعة
    .help = سهم على كل كرة، بطول ما ستقطعه في عُشر الثانية التالي.
setting-trails = الآثار
    .help = مواضع الكرات خلال الثانية الأخيرة.
setting-centreOfMass = مركز الكتلة
    .help = علامة عند مركز كتلة الكرات.
setting-forces = قوى التلامس
    .help = خط عبر كل تلامس، يزداد سمكه بزيادة القوة. «{ choice-auto }» يفعّلها للرمل.
setting-colour = التلوين حسب
    .help = «{ choice-start }» يلوّن كل كرة حسب موضعها الأول. و«{ choice-auto }» يلوّن حسب الرقم، إلا إذا كان غيره أوضح للتجربة.
setting-theme = السمة
    .help = «{ choice-auto }» يتبع النظام.
setting-controls = عناصر التحكم
    .help = «{ choice-basic }» يعرض «{ pause }» و«{ reset }» فقط، و«{ choice-none }» يعرض الأسطوانة وحدها، و«{ choice-worksheet }» يعرض شاشة الطالب.
setting-lab = المختبر
    .help = يحدد هل المختبر مفتوح. ويتطلب عناصر التحكم الكاملة.
setting-tab = التبويب
    .help = القسم المفتوح من المختبر. «{ choice-experiment }» و«{ choice-gallery }» في «{ tab-experiment }»، و«{ choice-settings }» الجزء السفلي من «{ tab-build }»، و«{ choice-share }» لوحة المشاركة.
setting-theory = إظهار النظرية
    .help = القيمة «{ choice-false }» تخفي التوقعات وخطوطها الإرشادية حتى يطلبها القارئ.
setting-momentum = أسهم كمية الحركة
    .help = سهم لكمية حركة كل كرة.
setting-longTrails = آثار المحاولة كلها
    .help = آثار تبقى منذ الإطار { 0 }.
setting-grid = الشبكة
    .help = شبكة مدرّجة بالأمتار.
setting-zoom = التكبير
    .help = نسبةً إلى صورة الأسطوانة كاملة. عند { 1 } قد تقرّب التجربة الصورة من موضع الحدث.
setting-panX = تحريك أفقي
    .help = قيمة x في وسط الصورة المكبّرة، ما لم تُختر كرة.
setting-panY = تحريك رأسي
    .help = قيمة y في وسط الصورة المكبّرة، ما لم تُختر كرة.
setting-follow = الكرة المختارة
    .help = رقمها، أو { 0 } لعدم اختيار كرة. الصورة المكبّرة تتبعها.
setting-graph = الرسم البياني
    .help = ما يعرضه الرسم البياني. إذا تُرك فارغًا حدده المشهد الجاهز.
setting-graphAgainst = مقابل
    .help = الكمية على المحور الأفقي للرسم البياني. إذا تُرك فارغًا فهي الزمن.
setting-background = الخلفية
    .help = اللون خلف الأسطوانة. «{ choice-auto }» هو لون السمة.
setting-palette = الألوان
    .help = ألوان الكرات، تُستخدم بالتناوب. اللون الست عشري لا يحتاج إلى العلامة #.
setting-labels = التسميات
    .help = نصوص تظهر على الكرات بدل أرقامها.
setting-readout = القراءات
    .help = الأعداد تحت الأسطوانة. «{ choice-auto }» يظهرها، إلا إذا غابت عناصر التحكم أو لم يترك لها المختبر المفتوح مكانًا.
setting-grab = السحب
    .help = يحدد هل يمكن سحب الكرات. «{ choice-auto }» يسمح به، إلا إذا غابت عناصر التحكم.
setting-shortcuts = مفاتيح الحروف
    .help = يحدد هل تعمل المفاتيح R وN وP وسائر المفاتيح المفردة.
setting-forceArrows = أسهم القوى
    .help = القوى المؤثرة في الكرة المختارة، وإلا ففي الأولى، ومحصلتها.
setting-chosenTrail = أثر الكرة المختارة
    .help = أثر للكرة المختارة وحدها، وإلا فللأولى.
setting-pupil = الطالب
    .help = صاحب ورقة العمل هذه. لا تتغير مجاهيله باختلاف حالة الأحرف أو علاماتها أو المسافات.
setting-lang = اللغة
    .help = «{ choice-auto }» يتبع المتصفح. والمنطقة، كما في es-MX، تحدد طريقة كتابة الأعداد. أما custom فهو ملف لغة تم تحميله.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = تلقائي
choice-basic = أساسي
choice-build = بناء
choice-dark = داكن
choice-experiment = التجربة
choice-false = لا
choice-full = كامل
choice-gallery = المعرض
choice-light = فاتح
choice-measure = قياس
choice-none = بلا
choice-number = الرقم
choice-off = معطّل
choice-on = مفعّل
choice-polygon = مضلع
choice-round = دائري
choice-settings = الإعدادات
choice-share = مشاركة
choice-size = الحجم
choice-speed = السرعة
choice-spin = الدوران
choice-start = البداية
choice-true = نعم
choice-worksheet = ورقة العمل

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = الزمن
quantity-scene-angle = زاوية الأسطوانة
quantity-scene-topSpeed = أقصى سرعة
quantity-scene-topSpin = أقصى دوران
quantity-scene-contacts = التلامسات
quantity-scene-kinetic = الطاقة الحركية
quantity-scene-rotational = الطاقة الدورانية
quantity-scene-potential = طاقة الوضع
quantity-scene-elastic = الطاقة المرونية
quantity-scene-total = الطاقة الكلية
quantity-scene-work = الشغل المبذول
quantity-scene-lost = الطاقة المفقودة
quantity-scene-balance = الشغل − المفقود
quantity-scene-momentumX = كمية الحركة الكلية x
quantity-scene-momentumY = كمية الحركة الكلية y
quantity-scene-angularMomentum = كمية الحركة الزاوية
quantity-scene-centreX = مركز الكتلة x
quantity-scene-centreY = مركز الكتلة y
quantity-scene-floor = الأرضية y
quantity-scene-rpm = سرعة الأسطوانة
quantity-scene-torque = عزم الدوران
quantity-scene-power = القدرة
quantity-scene-pressure = الضغط
quantity-scene-temperature = درجة الحرارة kT
quantity-scene-area = المساحة
quantity-scene-overlap = التداخل
quantity-scene-mixing = مؤشر الاختلاط
quantity-scene-coordination = التلامسات لكل كرة
quantity-ball-mass = الكتلة
quantity-ball-x = الموضع x
quantity-ball-y = الموضع y
quantity-ball-height = الارتفاع
quantity-ball-vx = السرعة x
quantity-ball-vy = السرعة y
quantity-ball-speed = السرعة
quantity-ball-momentumX = كمية الحركة x
quantity-ball-momentumY = كمية الحركة y
quantity-ball-kinetic = الطاقة الحركية
quantity-ball-angle = الزاوية
quantity-ball-spin = السرعة الزاوية
quantity-ball-radius = نصف القطر
quantity-ball-ax = التسارع x
quantity-ball-ay = التسارع y
quantity-ball-forceX = القوة المحصلة x
quantity-ball-forceY = القوة المحصلة y
quantity-connector-length = الطول
quantity-connector-tension = قوة الشد

## The Build tab

edit-this-moment = تحرير هذه اللحظة
edit-empty-drum = أسطوانة فارغة
tools =
    .aria-label = الأداة
tool-move = تحريك
tool-ball = كرة
tool-bar = حاجز
tool-peg = وتد
tool-fill = ملء
tool-spring = نابض
tool-rod = ساق
tool-string = خيط
keys-of-the-editor = { $enter } للإضافة، و{ $next } للاختيار، و{ $copy } للنسخ، و{ $delete } للحذف. الأسهم للتحريك، ومع { $shift } لضبط سرعة متجهة أو طرف.
previous-part =
    .aria-label = اختيار الجزء السابق
next-part =
    .aria-label = اختيار الجزء التالي
add-ball = أضف كرة
add-bar = أضف حاجزًا
add-peg = أضف وتدًا
add-balls = أضف كرات
add-connector =
    { $kind ->
        [spring] أضف نابضًا
        [rod] أضف ساقًا
       *[string] أضف خيطًا
    }
copy-part = نسخ
delete-part = حذف
snap-to-grid = المحاذاة إلى الشبكة
hint-not-editing = اختر أداة لتعود إلى بداية هذا المشهد وتغيّره.
hint-new-ball = اسحب الحلقة المجاورة للكرة لتعطيها سرعة متجهة. المس مكانًا فارغًا لإضافة كرة أخرى.
hint-ball-tool = المس أو انقر داخل الأسطوانة لتضع كرة هناك.
hint-bar-tool = اسحب داخل الأسطوانة لترسم حاجزًا. ابدأ من طرف حاجز آخر لتصل بينهما.
hint-peg-tool = المس أو انقر داخل الأسطوانة لتضع وتدًا هناك.
hint-fill-tool = اسحب لترسم مستطيلًا في الأسطوانة، ثم اضغط «{ add-balls }». تصغير نصف القطر يفسح المكان لكرات أكثر.
hint-move-ball = اسحب الكرة لتحريكها، أو الحلقة المجاورة لها لتعطيها سرعة متجهة.
hint-move-bar = اسحب الحاجز لتحريكه، أو حلقة لتحريك أحد طرفيه.
hint-connector-tool = اسحب من كرة إلى كرة أخرى، أو إلى أي نقطة في الأسطوانة.
hint-new-connector = اكتب قيم الوصلة، أو اسحب من كرة لإضافة أخرى. ولنقل كرة، اختر «{ tool-move }».
hint-move-block = القالب لا يدور. اسحبه إلى حاجز أو إلى الجدار فيستقر عليه.
hint-move-connector = اكتب طولًا، أو اسحب كرة أو الحلقة لتحريك ذلك الطرف.
hint-move-string = اكتب طولًا، أو اسحب أحد الطرفين. اسحب الخيط نفسه لتمرره فوق بكرة.
hint-move-tool = المس أي جزء أو انقره لتغييره، واسحبه لتحريكه.
part-mass = الكتلة
part-speed = السرعة
part-direction = الاتجاه
part-x = x
part-y = y
part-from-x = من x
part-from-y = من y
part-to-x = إلى x
part-to-y = إلى y
part-radius = نصف القطر
part-until = يزول عند
    .placeholder = لا يزول
    .name = زمن الفتح
    .help = يزول ابتداءً من هذا الزمن، كبوابة تنفتح.
part-vx = السرعة x
part-vy = السرعة y
part-spin = السرعة الزاوية
part-applied-x = Fx المطبقة
part-applied-y = Fy المطبقة
part-length = الطول
part-stiffness = الصلابة
part-damping = التخميد
part-block = قالب
    .help = لا يدور، فإما أن ينزلق وإما أن يثبت.
part-sticky = لاصقة
    .help = كل كرة تصطدم بها تبقى ملتصقة بها.
part-rest-length = الطول الطبيعي
part-swing = الزاوية
    .help = زاوية الكرة، من الخط الرأسي أسفل النقطة الثابتة.
part-slack = الارتخاء
part-from-ball = من الكرة
part-to-ball = إلى الكرة
    .placeholder = بلا
part-pulleys = البكرات
part-pulley-x = x للبكرة { $number }
part-pulley-y = y للبكرة { $number }
part-label = التسمية
part-colour = اللون
    .placeholder = تلقائي
part-count = عدد الكرات
scene-title = العنوان
scene-note = الملاحظة
name-of-nothing = لا شيء
name-of-ball = الكرة { $ball }
name-of-bar = الحاجز { $number }
name-of-peg = الوتد { $number }
name-of-connector = الوصلة { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] النابض { $number }
        [rod] الساق { $number }
       *[string] الخيط { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] نابض
        [rod] ساق
       *[string] خيط
    }
name-of-new-ball = كرة
name-of-new-bar = حاجز
name-of-new-peg = وتد
name-of-area = منطقة
name-with-label = { $name } { "\u200F" }«{ $label }»
velocity = { $speed } m/s بزاوية { $angle }°
velocity-at-rest = في سكون
describe-nothing = لم يُختر شيء.
describe-ball = { $name } عند x = { $x }، y = { $y } m، بكتلة { $mass } kg، { $velocity }.
describe-peg = { $name } عند x = { $x }، y = { $y } m.
describe-two-ends = { $name } من x = { $x }، y = { $y } m إلى x = { $x2 }، y = { $y2 } m.
describe-between-balls = { $name } بطول { $length } m، من الكرة { $from } إلى الكرة { $to }.
describe-to-a-point = { $name } بطول { $length } m، من الكرة { $from } إلى x = { $x }، y = { $y } m.
describe-connectors = النوابض والسيقان والخيوط: { $count }.
describe-contents = الكرات: { $balls }. الحواجز والأوتاد: { $obstacles }.
edit-added =
    { $count ->
        [zero] لم تُضف أي كرة.
        [one] أُضيفت كرة واحدة.
        [two] أُضيفت كرتان.
        [few] أُضيفت { $count } كرات.
        [many] أُضيفت { $count } كرة.
       *[other] أُضيفت { $count } كرة.
    }
edit-deleted = تم الحذف.
edit-deleted-with-connectors = تم الحذف، مع النوابض والسيقان والخيوط المتصلة.
edit-abandoned = لم يتغير شيء.
edit-on-ball = سيحدث تداخل مع الكرة { $number }.
edit-on-obstacle = سيحدث تداخل مع حاجز أو وتد أو رافعة.
edit-in-wall = سيخترق هذا جدار الأسطوانة.
edit-too-fast = حد السرعة في هذه الأسطوانة { $limit } m/s.
edit-too-many-balls = أقصى عدد للكرات في المشهد هو { $most }.
edit-too-many-obstacles = أقصى عدد للحواجز والأوتاد في المشهد هو { $most }.
edit-too-many-connectors = أقصى عدد للنوابض والسيقان والخيوط في المشهد هو { $most }.
edit-needs-a-ball = يجب أن يكون أحد الطرفين على كرة. أضف كرة، ثم اسحب منها.
edit-on-one-ball = سيكون الطرفان على كرة واحدة. انقل أحدهما إلى كرة أخرى أو إلى نقطة.
edit-too-few-places = عدد الكرات الذي تتسع له المنطقة { $room }، لا { $wanted }. صغّر نصف القطر، أو وسّع المنطقة، أو قلّل الكرات.
ramp-nothing-swings = لا توجد جاذبية، فلا شيء يتدلى أو يتأرجح.
ramp-no-gravity = لا توجد جاذبية، فلا شيء ينحدر على الحاجز.
ramp-no-friction = لا يوجد احتكاك، فتنزلق الكرة على الحاجز ولا تتدحرج.
ramp-add-gravity = أضف جاذبية
ramp-add-friction = أضف احتكاكًا
edit-no-room = لا يوجد مكان خالٍ لذلك. أفسح مكانًا، أو اختر نصف قطر أصغر.

## The graph

graph-cursor =
    .aria-label = مؤشر الرسم البياني
graph-filling = جارٍ استكمال ما مضى…
graph-value = { $name }: { "\u200F" }{ $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball }: { $quantity }
dimension-energy = الطاقة
dimension-distance = المسافة
dimension-velocity = السرعة المتجهة
dimension-momentum = كمية الحركة
dimension-force = القوة
dimension-acceleration = التسارع
dimension-angle = الزاوية
dimension-spin = السرعة الزاوية
dimension-other = القيمة
plot-theory = النظرية
plot-measured = القياس
plot-fit = الملاءمة
plot-running-mean = المتوسط التراكمي
plot-this-run = هذه المحاولة
plot-earlier-runs = محاولات سابقة
plot-hint-trials = كل محاولة تضيف نقطة.
plot-description = رسم بياني: { $up } مقابل { $across }
histogram-description = مدرّج تكراري: { $up } مقابل { $across }
fold-plot = ما يُرسم
series-first = السلسلة الأولى
series-second = السلسلة الثانية
series-third = السلسلة الثالثة
series-fourth = السلسلة الرابعة
series-fifth = السلسلة الخامسة
series-none = بلا خط
series-against = مقابل
quantity-of-a-connector = الوصلة { $number }: { $quantity }
group-whole-scene = المشهد كله
group-chosen-ball = الكرة المختارة

## The Measure tab

fold-balls-table = الكرات { $note }
note-balls-table = القيم وكميات الحركة
heading-connectors = النوابض والسيقان والخيوط
connectors-table =
    .aria-label = الوصلات جنبًا إلى جنب
fold-energy = أعمدة الطاقة { $note }
note-energy = بالجول
heading-momentum = كميات الحركة، رأسًا بذيل
balls-table =
    .aria-label = الكميات الفيزيائية للكرات
momentum-diagram =
    .aria-label = كميات حركة الكرات، مرسومة رأسًا بذيل
momentum-total = السهم السميك هو المجموع، { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = والرمادي يمثل الكرات كلها عدا عشر كرات.
fold-collisions = التصادمات { $note }
note-collisions = قبلها وبعدها
collision-previous = السابق
    .aria-label = التصادم السابق
collision-next = التالي
    .aria-label = التصادم التالي
collision-table =
    .aria-label = الكميات الفيزيائية للتصادم
column-before = قبل
column-after = بعد
collision-of-balls = عند { $time } s، تصادمت الكرة { $first } والكرة { $second }.
collision-with-wall = عند { $time } s، اصطدمت الكرة { $ball } بالجدار.
collision-with-obstacle = عند { $time } s، اصطدمت الكرة { $ball } بعائق.
collision-loss = الدفع { $impulse } N s. الطاقة المفقودة { $energy } J.
collision-gain = الدفع { $impulse } N s. الطاقة المكتسبة { $energy } J.
collision-momentum = كمية الحركة الكلية { $before } قبل التصادم، و{ $after } kg m/s بعده.
collision-none-yet = لا تصادم بعد.
collision-none-ahead = لا تصادم خلال { $seconds } s من الآن.
collision-none-ahead-of-ball = لا تصادم للكرة المختارة خلال { $seconds } s من الآن.
collision-none-before = لا تصادم أسبق بين آخر التصادمات المحفوظة، وعددها { $kept }.
collision-none-before-of-ball = لا تصادم أسبق للكرة المختارة بين آخر التصادمات المحفوظة، وعددها { $kept }.
collisions-not-logged = تُحفظ التصادمات ما لم يزد عدد الكرات على { $most }، وعددها هنا { $count }.
fold-whole-scene = المشهد كله { $note }
note-whole-scene = الطاقة والضغط والسرعات
heading-speeds = السرعات في الثانية الأخيرة
speeds-plot =
    .aria-label = مدرّج تكراري لسرعات الكرات
histogram-speeds =
    .across = السرعة (m/s)
    .up = كثافة الاحتمال (s/m)

## Inputs and results

value-of-ball = { $value } للكرة{ "\u00A0" }{ $number }
value-of-obstacle = { $value } للعائق{ "\u00A0" }{ $number }
value-of-connector = { $value } للوصلة{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }، المتوسط
        [lateMean] { $quantity }، متوسط النصف الثاني
        [max] { $quantity }، أكبر قيمة
        [min] { $quantity }، أصغر قيمة
        [period] الزمن الدوري: { $quantity }
        [firstCollision] { $quantity } عند أول تصادم
       *[final] { $quantity }، القيمة النهائية
    }
take-name =
    { $take ->
        [mean] المتوسط
        [lateMean] متوسط النصف الثاني
        [max] أكبر قيمة
        [min] أصغر قيمة
        [period] الزمن الدوري
        [firstCollision] عند أول تصادم
       *[final] القيمة النهائية
    }
group-settings = الإعدادات
group-obstacle = العائق { $number }
missing-ball = هذا الجزء ليس في المحاولة.
missing-collision = لم يحدث تصادم خلال المحاولة.
missing-cycles = لا زمن دوري: المحاولة أقصر من أن تتكرر فيها الكمية مرتين.
missing-regularity = لا زمن دوري: الكمية تزيد وتنقص على فترات غير منتظمة.
missing-halted = توقفت المحاولة عند حد السرعة، أو لتعذّر متابعتها.
missing-time = كانت المحاولة أقصر من أن تعطي نتيجة التجربة.
missing-reading = لم تعطِ التجربة هذه القراءة.
own-results = من محاولة مدتها { $seconds } s
own-results-pending = …
own-choose = اختر عناصر التحكم والنتائج

## Fits

fit-model =
    { $model ->
        [line] مستقيم: y = a + b x
        [proportional] مستقيم يمر بنقطة الأصل: y = b x
        [parabola] قطع مكافئ: y = a + b x + c x²
        [power] دالة قوة: y = a xⁿ
       *[none] بلا ملاءمة
    }
fit-field = الملاءمة
fit-coefficient =
    { $name ->
        [intercept] المقطع a = { $value }
        [slope] الميل b = { $value }
        [exponent] الأس n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. كل ± تمثل خطأً معياريًا واحدًا.
fit-poor = قيمة R² على محورين لوغاريتميين هي { $share } فقط، فهذه النقاط لا تتبع دالة قوة.
fit-no-errors = يمر المنحنى بكل النقاط. تلزم نقطة أخرى لحساب أخطائه.
fit-too-few =
    تحتاج هذه الملاءمة إلى نقاط عند { $count ->
        [zero] { $count } من قيم x
        [one] قيمة واحدة من قيم x
        [two] قيمتين مختلفتين من قيم x
        [few] { $count } قيم مختلفة من قيم x
        [many] { $count } قيمة مختلفة من قيم x
       *[other] { $count } قيمة مختلفة من قيم x
    } على الأقل.
fit-all-at-zero = تحتاج هذه الملاءمة إلى نقطة لا تساوي فيها x صفرًا.
fit-not-positive =
    لا دالة قوة: هناك { $count ->
        [zero] { $count } من النقاط قيمتها
        [one] نقطة واحدة قيمتها
        [two] نقطتان قيمتهما
        [few] { $count } نقاط قيمتها
        [many] { $count } نقطة قيمتها
       *[other] { $count } نقطة قيمتها
    } صفر أو سالبة، والدالة y = a xⁿ تُلاءم للقيم الموجبة فقط.
fit-no-list = المطلوب في { $name } قائمة أعداد لا يزيد طولها على { $most }، لكن المُعطى { $given }.
fit-unpaired = يجب أن يتساوى طولا x وy، لكن طول الأولى { $x } وطول الثانية { $y }.
transform-name =
    { $transform ->
        [square] المربع
        [root] الجذر التربيعي
        [inverse] المقلوب
        [log] اللوغاريتم، ln
       *[plain] كما هي
    }
transformed =
    { $transform ->
        [square] مربع ({ $quantity })
        [root] جذر ({ $quantity })
        [inverse] مقلوب ({ $quantity })
       *[log] اللوغاريتم الطبيعي ({ $quantity })
    }

## Measuring from the graph

graph-tools =
    .aria-label = تكبير الرسم البياني وتحريكه
graph-zoom-out =
    .aria-label = عرض زمن أطول
    .title = عرض زمن أطول
graph-zoom-in =
    .aria-label = عرض زمن أقصر حول المؤشر
    .title = عرض زمن أقصر حول المؤشر
graph-earlier =
    .aria-label = عرض أزمنة سابقة
    .title = عرض أزمنة سابقة
graph-later =
    .aria-label = عرض أزمنة لاحقة
    .title = عرض أزمنة لاحقة
graph-whole =
    .aria-label = عرض المحاولة كلها
    .title = عرض المحاولة كلها
graph-save =
    .aria-label = حفظ الرسم البياني صورةً
    .title = حفظ الرسم البياني صورةً
save-graph = حفظ الرسم صورةً
fold-stretch = الفترة { $note }
note-stretch = الميل والمساحة والمتوسط والملاءمة
stretch-hint = اسحب على الرسم البياني لتختار فترة. واللمسة تنقل طرفها الأقرب.
stretch-from = من
stretch-to = إلى
stretch-none = شغّل المشهد بعض الوقت أولًا.
stretch-table =
    .aria-label = قياسات الفترة
stretch-first = البداية
stretch-last = النهاية
stretch-change = التغير، Δ
stretch-slope = الميل، Δ على Δ
stretch-area = المساحة
stretch-mean = المتوسط

## The notebook

fold-notebook = الدفتر { $note }
note-notebook = تسجيل وإجراء مسح ورسم وملاءمة
sweep-setting = متغير المسح
sweep-values = القيم، مثل { 1 }; { 2 }; { 5 } أو { 1 } { typed-to } { 9 } { typed-step } { 2 }
sweep-seconds = ثواني كل محاولة
sweep-another = المتغير { $number }
sweep-its-values = قيم المتغير { $number }
sweep-remove = إزالة المتغير { $number }
sweep-add = أضف متغيرًا آخر
sweep-seeds = البذور
    .help = كم مرة تُكرر كل محاولة، مع توزيع الكرات من جديد. عندئذ يعرض الرسم المتوسطات وأشرطة الخطأ.
sweep-settle = زمن الاستقرار
    .help = الجزء الأول من كل محاولة، وهو لا يدخل في متوسطاتها وقيمها القصوى وسائر نتائجها.
sweep-size =
    { $count ->
        [zero] لا محاولات.
        [one] المجموع محاولة واحدة.
        [two] المجموع محاولتان.
        [few] المجموع { $count } محاولات.
        [many] المجموع { $count } محاولة.
       *[other] المجموع { $count } محاولة.
    }
sweep-oversize =
    المجموع { $count ->
        [zero] { $count } من المحاولات
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }، والحد الأقصى للمسح { $most }.
sweep-regimes = خريطة أنماط الحركة
sweep-no-regimes = لا خريطة تناسب هذه الأسطوانة. ابدأ التجربة من جديد، أو اختر المتغيرات بنفسك.
sweep-regimes-heading = تمت تعبئة الحقول
sweep-regimes-ready = اضغط «{ sweep }». تملأ هذه الكرات من { $least } إلى { $most }{ "\u00A0" }% من الأسطوانة، والسرعة الحرجة للأسطوانة { $critical }{ "\u00A0" }rpm. تعرض الخريطة قدرة الأسطوانة، وهي ترتفع حين تنهال الحمولة وتهبط حين تدخل في الطرد المركزي.
sweep = إجراء المسح
notebook-record = سجّل هذه المحاولة
notebook-recorded = سُجّلت في الصف { $place }
notebook-value = { $label }: { $value }
notebook-empty = لا صفوف بعد. سجّل هذه المحاولة، أو أجرِ مسحًا لمتغير.
notebook-table =
    .aria-label = صفوف الدفتر
notebook-delete-row = حذف الصف { $place }
notebook-undo = تراجع عن الحذف
notebook-clear = حذف كل الصفوف
notebook-csv = تنزيل الصفوف بصيغة CSV
notebook-y = ارسم y
notebook-x = مقابل x
notebook-y-transform = دالة y
notebook-x-transform = دالة x
notebook-mixes = ارسم كل الصفوف معًا، وإن اختلفت في أمور أخرى
notebook-lines = فصل حسب
notebook-lines-none = لا شيء
notebook-map = خريطة حرارية
notebook-pages = الصفوف المعروضة
notebook-page = { $from } إلى { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = تكرار الصفوف بصلابة أعلى
notebook-stiffer-change =
    { $count ->
        [zero] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }.
        [one] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }.
        [two] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }، في المتوسط على صفين.
        [few] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }، في المتوسط على { $count } صفوف.
        [many] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }، في المتوسط على { $count } صفًا.
       *[other] بكرات أصلب، تتغير قيمة «{ $result }» بمقدار { $change }، في المتوسط على { $count } صف.
    }
lines-title = { $up }، لكل قيمة من قيم { $by }
map-title = { $up }، واللون يمثل { $colour }
seeds-exactly =
    { $count ->
        [zero] { $count } من البذور
        [one] بذرة واحدة
        [two] بذرتين
        [few] { $count } بذور
        [many] { $count } بذرة
       *[other] { $count } بذرة
    }
seeds-between =
    { $least } إلى { $most ->
        [zero] { $most } من البذور
        [one] { $most } من البذور
        [two] { $most } من البذور
        [few] { $most } بذور
        [many] { $most } بذرة
       *[other] { $most } بذرة
    }
plot-means = كل نقطة هي متوسط { $seeds }، وشريطها ± خطأ معياري واحد.
plot-caveats =
    { $count ->
        [zero] لا يوجد تحفّظ على أي محاولة مرسومة.
        [one] يوجد تحفّظ على محاولة مرسومة واحدة، تجده في ملاحظة صفها.
        [two] يوجد تحفّظ على محاولتين مرسومتين، تجده في ملاحظتَي صفيهما.
        [few] يوجد تحفّظ على { $count } محاولات مرسومة، تجده في ملاحظات صفوفها.
        [many] يوجد تحفّظ على { $count } محاولة مرسومة، تجده في ملاحظات صفوفها.
       *[other] يوجد تحفّظ على { $count } محاولة مرسومة، تجده في ملاحظات صفوفها.
    }
plot-rings = الحلقات هي المحاولات المكررة بكرات أصلب.
map-means = كل خلية هي متوسط { $seeds }.
map-regime = { $letter } { "\u200F" }{ $name }
map-regimes = أنماط الحركة حسب عدد فرود: { $regimes }.
fit-of-a-line = عند { $input } { "\u200F" }{ $value }: { $fit }
notebook-busy = ما زالت الصفوف الأخيرة قيد القياس. انتظر، أو ألغِها.
notebook-full = أقصى عدد للصفوف في الدفتر هو { $most }. نزّلها، ثم احذف بعضها.
notebook-kept = يحفظ هذا المتصفح صفوف كل تجربة. وأقصى عدد للمحاولات في المسح هو { $runs }.
notebook-unkept = لا يستطيع هذا المتصفح حفظ هذه الصفوف، فستضيع عند إعادة تحميل الصفحة. نزّل ما تحتاج إليه.
heading-columns = الأعمدة
column-add = أضف عمودًا
column-to-add = عمود آخر
column-remove = إزالة العمود { $column }
columns-full = أقصى عدد للأعمدة في الدفتر هو { $most }. أزل واحدًا أولًا.
column-row = الصف
column-length = مدة المحاولة
column-of-theory = { $reading }، نظريًا
column-stiffer = { $result }، بكرات أصلب
group-readings = هذه التجربة
group-inputs-of = المتغيرات: { $group }
group-results-of = النتائج: { $group }
row-disturbed = لم تُرسم: بدأت المحاولة هكذا، لكنها غُيّرت أثناء سيرها.
row-differs = لم تُرسم: تختلف في { $inputs }.
row-other-parts = لم تُرسم: كراتها أو عوائقها مختلفة.
row-other-length = لم تُرسم: مدتها أو زمن استقرارها مختلف.
row-undefined = لم تُرسم: هذه الدالة غير معرّفة عند قيمتها.
row-too-short = أقصر من أن تعطي نتيجة التجربة، التي تحتاج إلى نحو { $seconds } s.
row-not-measured = أُضيف عمود بعد هذه المحاولة، ولم يُقَس لها.
row-soft = { $place }*
row-failed = تعذّر بدء هذه المحاولة. { $words }
row-caveat = { $words }
sweep-cancelled = تم الإلغاء. وبقيت الصفوف التي اكتملت.
sweep-no-setting = المطلوب في setting اسم إعداد للمحاولة أو قيمة لأحد الأجزاء، مثل gravity أو 1.mass، لكن المُعطى { $given }.
sweep-no-values = يجب أن تكون القيم قائمة مثل { 1 }; { 2 }; { 5 }، أو نطاقًا مثل { 1 } { typed-to } { 9 } { typed-step } { 2 }، لكن المُعطى { $given }.
sweep-no-results = المطلوب في results قائمة لا يزيد طولها على { $most }، لكن المُعطى { $given }.
sweep-ambiguous = قد يكون { $given } قيمة واحدة أو قيمتين. ضع فاصلة منقوطة بين القيم، أو بعد القيمة المفردة.
sweep-too-large = أقصى عدد للمحاولات في المسح هو { $runs }. قلّل القيم أو البذور.
sweep-too-many-inputs = أقصى عدد للمتغيرات في المسح هو { $most }، لا { $count }.
sweep-no-vary = المطلوب في vary كائن فيه قائمة قيم لكل متغير، لكن المُعطى { $given }.
sweep-both-ways = أعطِ إما vary، وإما setting مع values، لا الطريقتين معًا.
sweep-varied-twice = ورد المتغير «{ $input }» مرتين. اذكره مرة واحدة.
sweep-of-the-view = الإعداد «{ $input }» يغيّر مظهر المحاولة فقط، فلا يصلح للمسح.
sweep-cannot-start = يتعذّر بدء المحاولة الخاصة بالقيمة { $value }. { $reason }

## Writing a worksheet

fold-worksheet = ورقة العمل { $note }
note-worksheet = عناصر التحكم والنتائج والأسئلة
heading-controls = عناصر التحكم
hint-controls = ما يمكن للقرّاء تغييره، وفي أي نطاق.
heading-results = النتائج
hint-results = ما يرونه من كل محاولة. التشويش هو الانحراف المعياري لخطأ يُضاف إلى قيم الطلاب: وهو في التجربة المتقنة { 1 } % من القيمة المعتادة.
heading-secrets = المجاهيل
hint-secrets = لكل طالب قيمة خاصة به تُختار عشوائيًا بحسب اسمه، ولا تُعرض عليه أبدًا.
heading-for-pupils = للطلاب
heading-questions = الأسئلة
author-add =
    { $list ->
        [inputs] أضف عنصر تحكم
        [results] أضف نتيجة
        [secrets] أضف مجهولًا
       *[questions] أضف سؤالًا
    }
author-to-add =
    { $list ->
        [inputs] عنصر التحكم المراد إضافته
        [results] النتيجة المراد إضافتها
       *[secrets] المجهول المراد إضافته
    }
author-remove = إزالة { $item }
author-title = عنوان ورقة العمل
author-instructions = التعليمات
author-seconds = مدة كل محاولة
author-from = من
author-to = إلى
author-take = القيمة المأخوذة
author-noise = التشويش
author-question = نص السؤال
author-expected = الإجابة الصحيحة
    .words = نص تقرؤه بنفسك
    .number = عدد
    .secret = قيمة «{ $secret }» الخاصة بالطالب
author-number = العدد
author-unit = الوحدة
author-tolerance = هامش الخطأ
author-preview = معاينة كطالب
author-share = توزيع الورقة
author-change = تعديل
author-mark = صحّح التسليمات
author-needs-more = أضف أولًا عنصر تحكم أو نتيجة أو سؤالًا.
author-hint = المجاهيل مخفية عن الشاشة، لكنها غير مقفلة. فالطالب الذي يقرأ مصدر الملف، أو يفتحه في المختبر الكامل، يستطيع معرفة مجاهيله.
question-number = السؤال { $number }
worksheet-lost-items = حُذف مع هذا الجزء ما يخصه في ورقة العمل من عناصر تحكم ونتائج ومجاهيل. اضغط «{ undo.title }» لاستعادتها.
worksheet-item =
    { $list ->
        [inputs] المتغير { $number } في ورقة العمل: { $reason }
        [results] النتيجة { $number } في ورقة العمل: { $reason }
        [secrets] المجهول { $number } في ورقة العمل: { $reason }
       *[questions] السؤال { $number } في ورقة العمل: { $reason }
    }
worksheet-no-list = المطلوب في الحقل { $list } من ورقة العمل قائمة لا يزيد طولها على { $most }، لكن المُعطى { $given }.
worksheet-not-of-the-run = لا يمكن تغيير «{ $input }» داخل ورقة عمل.
worksheet-twice = ورد المتغير «{ $input }» مرتين بين متغيرات ورقة العمل ومجاهيلها.
worksheet-result-twice = وردت هذه النتيجة مرتين في ورقة العمل.
worksheet-no-number = المتغير «{ $input }» ليس عددًا، فلا يصلح مجهولًا.
worksheet-backwards = يجب أن يمتد نطاق «{ $input }» من قيمة أصغر إلى قيمة أكبر.
worksheet-no-answer = المطلوب في answer عدد أو اسم أحد المجاهيل، لكن المُعطى { $given }.
worksheet-damaged = ورقة العمل في هذا الرابط تالفة. اطلب الرابط من جديد.

## The pupil's screen, and their report

drum-of-a-worksheet = أسطوانة ورقة العمل هذه. { $state }.
pupil-previewing = هذا ما يراه الطلاب.
pupil-back = عودة إلى التحرير
pupil-name = اسمك
pupil-start = ابدأ
pupil-name-hint = اكتب اسمك الكامل. فأعدادك تعتمد عليه، وبه تستعيد أي عمل أنجزته هنا.
pupil-name-kept = عملك محفوظ بهذا الاسم. إذا كتبته بطريقة أخرى بدأت من جديد، وإذا كتبته هكذا استعدت عملك.
pupil-needs-a-name = اكتب اسمك أولًا.
pupil-record = شغّل وسجّل
pupil-no-rows = اضبط عناصر التحكم، ثم اضغط «{ pupil-record }». كل محاولة تضيف صفًا هنا.
heading-measurements = القياسات
heading-graph = الرسم البياني
heading-answers = الإجابات
pupil-question = { $number }. { $text }
answer-field = إجابتك
answer-no-number = اكتب عددًا واحدًا، مثل { 4.7 }، لا «{ $given }».
answer-none = بلا إجابة
pupil-hand-in = سلّم
pupil-hand-in-hint = يحفظ هذا الزر تقريرك في ملف. أرسل الملف إلى معلمك.
pupil-handed-in = أرسله الآن إلى معلمك.
pupil-unanswered =
    { $count ->
        [zero] لا سؤال بلا إجابة.
        [one] السؤال { $numbers } بلا إجابة. يمكنك أن تجيب عنه ثم تسلّم من جديد.
        [two] السؤالان { $numbers } بلا إجابة. يمكنك أن تجيب عنهما ثم تسلّم من جديد.
        [few] الأسئلة { $numbers } بلا إجابة. يمكنك أن تجيب عنها ثم تسلّم من جديد.
        [many] الأسئلة { $numbers } بلا إجابة. يمكنك أن تجيب عنها ثم تسلّم من جديد.
       *[other] الأسئلة { $numbers } بلا إجابة. يمكنك أن تجيب عنها ثم تسلّم من جديد.
    }
pupil-no-runs = ليس فيه محاولات. يمكنك أن تسجّل بعضها ثم تسلّم من جديد.
pupil-unkept = لا يستطيع هذا المتصفح حفظ عملك هنا، فسيضيع عند إعادة تحميل الصفحة. سلّمه قبل أن تغادر.
report-title = { $pupil }: { $title }
report-no-rows = لم تُسجَّل أي محاولة.

## Marking

marking = صحّح التسليمات
marking-close =
    .aria-label = إغلاق التصحيح
marking-choose = اختر الملفات
marking-add = أضف ملفات
marking-files =
    .aria-label = التسليمات
marking-clear = ابدأ من جديد
marking-csv = تنزيل الدرجات بصيغة CSV
marking-hint = اختر ملفات فصلك كلها دفعة واحدة. وإن لم تكن ورقة العمل مفتوحة ولا بين مشاهدك، فاختر صفحتها المحفوظة معها.
marking-too-many = أقصى عدد للملفات التي تُصحَّح معًا هو { $most }، وسيصبح عددها { $count }. اختر ملفات أقل.
marking-summary =
    { $title }: { $count ->
        [zero] لا طلاب
        [one] طالب واحد
        [two] طالبان
        [few] { $count } طلاب
        [many] { $count } طالبًا
       *[other] { $count } طالب
    }.
marking-checking = تجري إعادة تشغيل صفوف الطلاب: اكتمل { $done } من { $count }.
marking-checked = أُعيد تشغيل كل الصفوف، وهي تطابق ما تعطيه المحاكاة.
marking-to-look-into =
    أُعيد تشغيل كل الصفوف. { $count ->
        [zero] لا تقرير يحتاج
        [one] تقرير واحد يحتاج
        [two] تقريران يحتاجان
        [few] { $count } تقارير تحتاج
        [many] { $count } تقريرًا تحتاج
       *[other] { $count } تقرير تحتاج
    } إلى مراجعة.
marking-table =
    .aria-label = درجات الفصل
marking-pupil = الطالب
marking-score = الدرجة
marking-rows = الصفوف
marking-score-of = { $score } من { $most }
marking-right = صحيحة
marking-wrong = خاطئة
marking-expected = المتوقع { $value }
marking-tolerance = في حدود { $share } %
marking-back = عودة إلى الفصل
marking-flagged =
    { $count ->
        [zero] كل الصفوف صادرة عن المحاكاة.
        [one] الصف { $rows } ليس صادرًا عن المحاكاة.
        [two] الصفان { $rows } ليسا صادرين عن المحاكاة.
        [few] الصفوف { $rows } ليست صادرة عن المحاكاة.
        [many] الصفوف { $rows } ليست صادرة عن المحاكاة.
       *[other] الصفوف { $rows } ليست صادرة عن المحاكاة.
    }
marking-doubtful =
    { $count ->
        [zero] لم تختلف نتيجة أي صف.
        [one] اختلفت نتيجة الصف { $rows }، لكنه سُجّل بإصدار آخر من Heptagon.
        [two] اختلفت نتيجة الصفين { $rows }، لكنهما سُجّلا بإصدار آخر من Heptagon.
        [few] اختلفت نتائج الصفوف { $rows }، لكنها سُجّلت بإصدار آخر من Heptagon.
        [many] اختلفت نتائج الصفوف { $rows }، لكنها سُجّلت بإصدار آخر من Heptagon.
       *[other] اختلفت نتائج الصفوف { $rows }، لكنها سُجّلت بإصدار آخر من Heptagon.
    }
marking-edited = عُدّل التقرير بعد حفظه.
heading-left-out = ملفات مستبعدة
hand-in-too-large = حجمه أكبر من { $most } MB، فهو ليس ملف تسليم.
hand-in-unreadable = تعذّرت قراءته.
hand-in-foreign = ليس ملف تسليم. اطلب الملف الذي حفظه الزر «{ pupil-hand-in }».
hand-in-damaged = الملف ناقص أو تالف. اطلبه من جديد.
hand-in-newer = تنسيقه من الإصدار { $version }، وهو أحدث من هذه الصفحة. صحّحه في إصدار أحدث من Heptagon.
hand-in-for-another = يخص ورقة عمل أخرى، أو نسخة أخرى من الورقة: «{ $title }». افتحها، أو اختر صفحتها المحفوظة أيضًا.
hand-in-for-an-untitled = يخص ورقة عمل أخرى، أو نسخة أخرى من الورقة، لا عنوان لها. افتحها، أو اختر صفحتها المحفوظة أيضًا.
hand-in-repeated = سلّم هذا الطالب مرتين. وقد صُحّح أحدث ملفاته، وهو { $file }.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = أوراق عمل للفصل
sheet-planet = كوكب مجهول
    .question = ما قيمة g هنا؟
    .instructions =
        هبطتَ على كوكب خاص بك. أوجد g، تسارع السقوط الحر عليه.

        أسقط الكرة من خمسة ارتفاعات على الأقل، وسجّل زمن كل سقوط. ثم جرّب أحد الارتفاعات بكرة أثقل.

        في السقوط من السكون يكون h = ½ g t². ارسم الارتفاع على المحور y مقابل مربع الزمن على المحور x، ولائم النقاط بمستقيم يمر بنقطة الأصل. ميله يساوي ½ g.
    .gravity = ما قيمة g على كوكبك؟
    .mass = هل تغيّر كتلة الكرة زمن سقوطها؟ وضّح كيف تبيّن صفوف جدولك ذلك.
sheet-mass = كتلة مجهولة
    .question = ماذا يخبرنا التصادم عن كتلة كرة؟
    .instructions =
        تصطدم الكرة { 1 } بالكرة { 2 } الساكنة، والمطلوب إيجاد كتلة الكرة الساكنة. لا تؤثر فيهما قوة أخرى، فتبقى كمية حركتهما الكلية محفوظة:
        m₁ u = m₁ v₁ + m₂ v₂

        أبقِ كتلة الكرة { 1 } كما هي، وسجّل خمس محاولات على الأقل بقيم مختلفة للسرعة المتجهة u.

        ارسم v₂ مقابل u، ولائم النقاط بمستقيم يمر بنقطة الأصل. التصادم مرن، فإذا كان الميل b فإن:
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = ما كتلة الكرة { 2 }؟
    .energy = اختر صفًا واحدًا. هل الطاقة الحركية بعد التصادم تساوي الطاقة الحركية قبله؟ وضّح خطوات الحل.
sheet-boyle = قانون بويل
    .question = كيف يتغير ضغط الغاز بتغير الحيز المتاح له؟
    .instructions =
        هذه الكرات، وعددها { 25 }، غاز في بُعدين درجة حرارته ثابتة. ضغطه P هو القوة على كل متر من الجدار، ومساحته A تقوم مقام الحجم.

        سجّل خمس محاولات على الأقل بأسطوانات مختلفة الأحجام.

        في الغاز المثالي يكون P A = N kT، حيث N عدد الكرات. ارسم الضغط مقابل مقلوب المساحة، ولائم النقاط بمستقيم يمر بنقطة الأصل. ميله يساوي N kT.
    .temperature = ما قيمة kT لغازك؟
    .halving = ماذا يحدث للضغط حين تنقص المساحة إلى النصف؟ فسّر ذلك بالاصطدامات بالجدار.
sheet-pendulum = إيجاد g بالبندول
    .question = ماذا يخبرنا زمن التأرجح عن g؟
    .instructions =
        هذا البندول معلّق على كوكب خاص بك. أوجد g، تسارع السقوط الحر عليه.

        سجّل الزمن الدوري T لخمس قيم على الأقل لطول الخيط L، والخيط هو الوصلة { 1 }. ثم جرّب أحد الأطوال بكرة أثقل. ساعة الإيقاف هنا، كالساعة الحقيقية، تخطئ كل مرة ببضعة أجزاء من ألف من الثانية.

        في التأرجح الصغير يكون T = 2π √(L / g). ارسم مربع الزمن الدوري على المحور y مقابل الطول على المحور x، ولائم النقاط بمستقيم يمر بنقطة الأصل. إذا كان الميل b فإن:
        b = 4π² / g
        g = 4π² / b
    .gravity = ما قيمة g على كوكبك؟
    .mass = هل تغيّر كتلة الكرة الزمن الدوري؟ وضّح كيف تبيّن صفوف جدولك ذلك.

## Exports

fold-export = تنزيل { $note }
note-export = المحاولة أو تلامساتها، بصيغة CSV أو XYZ
export-from = من الإطار
export-to = إلى الإطار
    .placeholder = النهاية
export-every = بخطوة
export-columns = أعمدة ملف CSV
    .motion = حركة كل كرة
    .balls = كل بيانات كل كرة
    .scene = المشهد كله
    .graph = ما يعرضه الرسم البياني
    .picked = ما أختاره بنفسي
group-each-ball = كل كرة
export-none-picked = اختر عمودًا واحدًا على الأقل.
export-secret = سيكشف هذا مجاهيل ورقة العمل.
export-decimal = الكسور العشرية
    .point = 0.5
    .comma = 0,5
export-csv = تنزيل CSV
export-xyz = تنزيل XYZ
export-contacts = تنزيل التلامسات
export-hint = صيغة CSV لجداول البيانات، وصيغة XYZ لبرامج عرض الجسيمات مثل OVITO. أما التلامسات فملف CSV يبيّن أي الأجسام تتلامس، وبأي قوة.
export-frames =
    { $every ->
        [zero] يضم الإطارات من { $from } إلى { $to }.
        [one] يضم الإطارات من { $from } إلى { $to }.
        [two] يضم الإطارات من { $from } إلى { $to }، بخطوة إطارين.
        [few] يضم الإطارات من { $from } إلى { $to }، بخطوة { $every } إطارات.
        [many] يضم الإطارات من { $from } إلى { $to }، بخطوة { $every } إطارًا.
       *[other] يضم الإطارات من { $from } إلى { $to }، بخطوة { $every } إطار.
    }
export-cancelled = أُلغي التصدير، ولم يُنشأ ملف.
export-too-many-rows = سيبلغ عدد صفوف هذا الملف { $rows }، والحد الأقصى { $most }. اضبط every على { $every } أو أكثر، أو اجعل عدد الإطارات بين from وto لا يزيد على { $span }.
export-no-columns = المطلوب في columns قائمة بأسماء كميات طولها من { 1 } إلى { $most }، لكن المُعطى { $given }.
export-no-such-connector = أحد الأعمدة يخص الوصلة { $number }، وهي غير موجودة.
export-no-such-ball = أحد الأعمدة يخص الكرة { $number }، وهي غير موجودة.

## The Share sheet

share = مشاركة
close-share =
    .aria-label = إغلاق المشاركة
fold-more-ways = طرق أخرى للمشاركة والحفظ
share-preview =
    .aria-label = معاينة ما سيراه الآخرون
readers-get = ما سيراه الآخرون
    .lab = المختبر مفتوحًا
    .full = كل عناصر التحكم
    .basic = «{ pause }» و«{ reset }»
    .none = الأسطوانة وحدها
    .worksheet = ورقة العمل
readers-language = لغتهم
    .auto = لغة كل قارئ
readers-get-no-texts = عند عرض الأسطوانة وحدها لا يظهر عنوانك ولا ملاحظتك.
opens-as-a-worksheet = يطلب الاسم أولًا. أجهزة iPhone وiPad تحتاج إلى رابط، لا إلى ملف.
opens-paused = يُفتح متوقفًا عند البداية.
opens-paused-with = يُفتح متوقفًا عند البداية، ويحتفظ بما يلي: { $settings }.
opens-running = يعمل من البداية.
opens-running-with = يعمل من البداية، ويحتفظ بما يلي: { $settings }.
copy-link = نسخ الرابط
save-page = حفظ كصفحة
page-needs-a-browser = أجهزة iPhone وiPad ومعاينات البريد وبعض صفحات المقررات لا تعرض إلا صورتها. في هذه الحالات، انشرها على الويب وأرسل عنوانها.
save-page-instead = حفظ صفحة بدلًا منه
fold-command = تشغيل الدراسة من سطر الأوامر
command-hint = يُجري هذا الأمر المسح المُعدّ في الدفتر على كل أنوية الحاسوب بالبرنامج heptagon، ويكتب صفوفه في study.csv.
command-none = لا يمكن إجراء المسح المُعدّ في الدفتر بوضعه الحالي. { $reason }
command-needs-a-file = هذا المشهد أكبر من أن يُدرج في الأمر. اضغط «{ save-scene }» أولًا، واحفظ الملف باسم { $file }.
copy-command = نسخ الأمر
command-to-copy = انسخ الأمر من هذا المربع.
command-copied = نُسخ الأمر إلى الحافظة.
copy-embed = نسخ رمز التضمين
qr-button = رمز QR
qr-dialog =
    .aria-label = رمز QR
close = إغلاق
save-png = حفظ PNG
png-size = حجم صورة PNG
    .screen = كما على الشاشة
    .pixels = { $side } px
record-clip = تسجيل فيديو
clip-length = أقصى مدة للفيديو
    .seconds = حتى { $seconds } s
clip-recording = جارٍ التسجيل
clip-stop = إنهاء وحفظ
clip-stopped-while-hidden = توقف تسجيل الفيديو بعد { $seconds } s، لأن الصفحة لم تعد ظاهرة.
clip-cancelled = أُلغي تسجيل الفيديو.
full-screen = ملء الشاشة
scene-file =
    .aria-label = ملف المشهد
save-scene = حفظ المشهد
open-scene = فتح مشهد
output-close =
    .aria-label = إغلاق هذه الرسالة
output-text =
    .aria-label = نص للنسخ
output-image =
    .alt = المشهد، جاهزًا للنسخ أو الحفظ
link-to-copy = انسخ الرابط من هذا المربع.
link-copied = نُسخ الرابط إلى الحافظة.
embed-to-copy = انسخ رمز التضمين من هذا المربع.
embed-copied = نُسخ رمز التضمين إلى الحافظة.
link-to-a-file = لا يستطيع الآخرون فتح رابط إلى ملف على حاسوبك. احفظ المشهد كصفحة، وأرسلها إليهم.
link-to-this-computer = لا يستطيع الآخرون فتح هذا العنوان، لأنه يقودهم إلى حواسيبهم هم. احفظ المشهد كصفحة وأرسلها إليهم، أو انشرها على الويب.
link-without-address = لا يستطيع الآخرون فتح رابط إلى هذه النسخة، إذ لا عنوان لها. احفظ المشهد كصفحة، وأرسلها إليهم.
link-too-long-to-scan = هذا الرابط أطول من أن يُقرأ رمزه من آخر الغرفة: عدد أحرفه { $length }، والحد الأقصى { $most }. احفظ المشهد كصفحة وانشرها على الويب، فتُفتح بعنوانها الخاص.
download-again = تنزيل { $file }
download-saved = تم حفظ { $file }.
download-or-copy-text = إذا منعت هذه الصفحة التنزيل، فانسخ النص من هذا المربع.
download-or-copy-picture = إذا منعت هذه الصفحة التنزيل، فانسخ الصورة أدناه أو احفظها.
download-or-open-a-tab = إذا منعت هذه الصفحة التنزيل، فافتح Heptagon في تبويب مستقل وحاول هناك.
no-picture = لم يُخرج المتصفح الصورة. جرّب حجمًا أصغر.
no-clip = تعذّر تسجيل فيديو في هذا المتصفح.
no-clip-while-hidden = لم يُسجَّل فيديو، لأن الصفحة لم تكن ظاهرة. أبقِها ظاهرة أثناء التسجيل.
no-full-screen = المتصفح، أو الصفحة التي ضُمّن فيها هذا المحتوى، لا يسمح بملء الشاشة.

## Scene files

file-opened = تم فتح «{ $file }».
file-opened-without = تم فتح «{ $file }» دون إعدادات العرض التالية: { $settings }.
file-too-large = الملف «{ $file }» كبير جدًا: حجمه { $size } MB، والحد الأقصى { $most } MB.
file-unreadable = تعذّرت قراءة «{ $file }».
file-refused = لم يُفتح الملف «{ $file }». { $reason }
file-empty = الملف «{ $file }» فارغ.
file-not-text = الملف «{ $file }» ليس ملف مشهد: إنه صورة، أو بيانات أخرى ليست نصًا بترميز UTF-8.
file-page = الملف «{ $file }» صفحة ويب ليس فيها مشهد. افتحه في المتصفح مباشرة.
file-no-object = الملف «{ $file }» ليس ملف مشهد، فملف المشهد بصيغة JSON ويبدأ بقوس الفتح المعقوف.
file-trailing-comma = في الملف «{ $file }» فاصلة ختامية زائدة في السطر { $line }، وصيغة JSON لا تسمح بها. احذفها.
file-cut-short = الملف «{ $file }» مبتور، أو ينقصه قوس إغلاق أو علامة اقتباس.
file-too-many-values = عدد القيم في الملف «{ $file }» يتجاوز الحد، وهو { $most }. وأقصى عدد للكرات في المشهد هو { $balls }.
file-not-json = الملف «{ $file }» ليس بصيغة JSON صحيحة: { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = لا شيء
given-empty = فارغ
given-text = «{ $text }»
given-list = قائمة طولها { $length }
given-object = كائن
given-type = قيمة من النوع { $name }
allowed-number = عدد من { $min } إلى { $max }
allowed-number-or-auto = عدد من { $min } إلى { $max }، أو auto
allowed-whole = عدد صحيح من { $min } إلى { $max }
allowed-whole-or-auto = عدد صحيح من { $min } إلى { $max }، أو auto
allowed-choice = إحدى القيم { $names }
allowed-language = auto أو custom أو أحد الرموز { $names }، ويجوز ذكر المنطقة كما في es-MX
allowed-flag = true أو false
allowed-text = نص لا يزيد عدد أحرفه على { $most }
allowed-labels = تسميات بينها فواصل، لا يزيد عدد أحرف الواحدة على { $each }، ولا عدد أحرفها كلها على { $most }
allowed-colour = لون، مثل red أو #d9480f
allowed-palette = ألوان لا يزيد عددها على { $most }، مثل red, gold, #1c7ed6
allowed-background = auto أو transparent أو لون من ألوان CSS، بعدد أحرف لا يزيد على { $most }
allowed-quantities = أسماء كميات بينها فواصل، بعدد أحرف لا يزيد على { $most }
not-allowed = المطلوب في «{ $field }» هو { $allowed }، لكن المُعطى { $given }.
ambiguous = القيمة { $given } في «{ $field }» قد تعني { $small } أو { $large }. اكتب التي تقصدها.
not-an-object =
    { $subject ->
        [settings] يجب أن تكون الإعدادات كائنًا، لكن المُعطى { $given }.
        [scene] يجب أن يكون المشهد كائنًا، لكن المُعطى { $given }.
        [ball] يجب أن تكون الكرة كائنًا، لكن المُعطى { $given }.
        [obstacle] يجب أن يكون العائق كائنًا، لكن المُعطى { $given }.
        [connector] يجب أن تكون الوصلة كائنًا، لكن المُعطى { $given }.
        [point] يجب أن تكون النقطة كائنًا فيه x وy، لكن المُعطى { $given }.
        [worksheet] يجب أن تكون ورقة العمل كائنًا، لكن المُعطى { $given }.
        [result] يجب أن تكون النتيجة كائنًا، لكن المُعطى { $given }.
        [item] يجب أن يكون هذا العنصر كائنًا، لكن المُعطى { $given }.
       *[options] يجب أن يكون الوسيط كائنًا، لكن المُعطى { $given }.
    }
unknown-field =
    { $subject ->
        [settings] لا يوجد إعداد باسم «{ $name }».
        [quantities] لا توجد كمية باسم «{ $name }».
        [scene] ليس للمشهد حقل باسم «{ $name }».
        [ball] ليس للكرة حقل باسم «{ $name }».
        [obstacle] ليس للعائق حقل باسم «{ $name }».
        [connector] ليس للوصلة حقل باسم «{ $name }».
        [point] ليس للنقطة حقل باسم «{ $name }».
        [values] ليس لهذا الجزء قيمة باسم «{ $name }».
        [worksheet] ليس لورقة العمل حقل باسم «{ $name }».
        [result] ليس للنتيجة حقل باسم «{ $name }».
        [item] ليس لهذا العنصر حقل باسم «{ $name }».
       *[options] ليس للوسيط حقل باسم «{ $name }».
    }
did-you-mean = هل تقصد { $name }؟
known-fields =
    { $subject ->
        [settings] الإعدادات هي { $names }.
        [quantities] الكميات هي { $names }.
        [values] قيمه هي { $names }.
       *[other] الحقول المتاحة هي { $names }.
    }
of-another-preset = الإعداد «{ $setting }» خاص بالمشهد الجاهز { $preset } وحده.
out-of-range = قيمة «{ $name }» خارج النطاق.

## Scenes and links that were refused

ball-in-wall =
    الكرة { $ball } { $place ->
        [outside] خارج الأسطوانة
       *[inside] غائرة في الجدار أكثر مما ينبغي
    }: حافتها تتجاوز الجدار بمقدار { $depth } m، والمسموح به { $allowed } % من نصف قطرها على الأكثر. حرّكها إلى الداخل بهذا المقدار، أو اضبط «{ $drumRadius }» على { $needed } m أو أكثر.
balls-overlap = تتداخل الكرة { $first } والكرة { $second } بأكثر من { $allowed } % من نصف القطر: المسافة بين مركزيهما { $distance } m، ويزول التداخل عند مسافة { $touching } m.
ball-on-obstacle =
    تتداخل الكرة { $ball } مع { $kind ->
        [bar] الحاجز
        [peg] الوتد
       *[obstacle] العائق
    } { $number } بمقدار { $depth } m. باعد بينهما بهذا المقدار.
ball-on-lifter = تتداخل الكرة { $ball } مع رافعة بمقدار { $depth } m. باعد بينهما بهذا المقدار.
ball-too-fast = سرعة الكرة { $ball } هي { $speed } m/s. وحد السرعة أن تقطع كل ثانية مسافة «{ $drumRadius }» مضروبة في { $radii }، أي { $limit } m/s.
masses-too-unequal = نسبة كتلة الكرة { $heaviest } إلى كتلة الكرة { $lightest } هي { $ratio }. والحد الأقصى { $most } إلى { 1 }.
balls-too-small = يجب ألا تقل قيمة «{ $ballRadius }» عن جزء من ألف من «{ $drumRadius }»، أي { $least } m، لكن المُعطى { $given }.
balls-do-not-fit = لا يتسع المكان للكرات: عندما تكون قيمة «{ $drumRadius }» { $drum } m وقيمة «{ $ballRadius }» { $radius } m، فأقصى عدد هو { $room }، لا { $count }. لهذا العدد، اضبط «{ $ballRadius }» على { $fits } m أو أقل، أو على auto.
balls-made-smaller = تم تصغير الكرات. { $reason }
ball-invalid = تحتاج الكرة { $ball } إلى قيم منتهية، وإلى نصف قطر وكتلة أكبر من { 0 }.
ball-outside = الكرة { $ball } خارج الأسطوانة.
ball-missing = الكرة { $ball } غير موجودة.
ball-in-obstacle = الكرة { $ball } داخل العائق { $obstacle }.
obstacle-invalid = يحتاج العائق { $obstacle } إلى طرفين بقيم منتهية، وإلى نصف قطر من { 0 } إلى «{ $drumRadius }».
obstacle-outside =
    { $kind ->
        [bar] الحاجز
        [peg] الوتد
       *[obstacle] العائق
    } { $number } يمتد خارج الأسطوانة.
block-spins = الكرة { $ball } قالب، والقالب لا يدور، فيجب أن تكون سرعتها الزاوية { 0 }.
connector-lacks-ball = تنتهي الوصلة { $connector } عند الكرة { $ball }، وهي غير موجودة في هذا المشهد.
connector-on-one-ball = طرفا الوصلة { $connector } كلاهما على الكرة { $ball }. صِلها بكرة أخرى أو بنقطة.
connector-too-short = الوصلة { $connector } قصيرة جدًا. في هذه الأسطوانة، يجب ألا يقل طول الساق أو الخيط عن { $least } m.
connector-out-of-reach =
    الوصلة { $connector } { $kind ->
        [rod] ساق طولها
       *[string] خيط طوله
    } { $length } m، وهذا الطول لا يصل بين طرفين المسافة بينهما { $distance } m. حرّك كرة، أو غيّر الطول.
only-for-a-kind = الحقل { $field } خاص بالنوع { $kind } وحده.
no-pulleys = المطلوب في via قائمة نقاط لا يزيد طولها على { $most }، لكل نقطة منها x وy.
connector-invalid = تحتاج الوصلة { $connector } إلى طرفين مختلفين تستطيع بلوغهما، وإلى قيم لا تقل عن { 0 }.
too-many-attracting = يعمل الإعداد «{ $attraction }» ما لم يزد عدد الكرات على { $most }، وعددها في هذا المشهد { $count }. اضبطه على { 0 }، أو قلّل الكرات.
bad-ball = الكرة { $number }: { $reason }
bad-obstacle = العائق { $number }: { $reason }
bad-connector = الوصلة { $number }: { $reason }
no-such-connector = ليس في هذا المشهد وصلة رقمها { $number }.
no-spring = الوصلة { $number } ليست نابضًا، فليس لها صلابة ولا تخميد.
no-such-ball = ليس في هذا المشهد كرة رقمها { $number }.
no-such-obstacle = ليس في هذا المشهد عائق رقمه { $number }.
would-replace-balls = لا يمكن تغيير «{ $input }» هنا، لأن ذلك يُحلّ كرات جديدة محل التي وُضعت في هذا المشهد. غيّر بدلًا منه قيمة لكرة واحدة.
input-at = «{ $input }» عند { $value }
cannot-start-at = مع { $values }، يتعذّر بدء المحاولة. { $reason }
range-of-a-place = لا يمكن أن يقع الموضع خارج الأسطوانة.
range-of-a-velocity = حد السرعة أن تقطع الكرة كل ثانية مسافة «{ $drumRadius }» مضروبة في { $radii }.
no-list = المطلوب في الحقل { $list } من المشهد قائمة لا يزيد طولها على { $most }، لكن المُعطى { $given }.
no-version = المطلوب في { $field } هو { $version }، أي إصدار تنسيق المشهد، لكن المُعطى { $given }.
scene-newer = تنسيق هذا المشهد من الإصدار { $given }، وهو أحدث من إصدار هذه الصفحة { $version }. افتحه في إصدار أحدث من Heptagon.
address-left-out = أُهمل جزء من هذا العنوان.
address-too-long = لم يُقرأ هذا العنوان، لأنه أطول من { $most } MB.
address-too-many-unused = لم يُقرأ هذا العنوان، لأن أكثر من { $most } من أسمائه غير معروفة أو قيمها غير صالحة.
address-no-part-values = { $reason } في العنوان أكثر من { $most } من قيم الأجزاء المفردة، فأُهملت كلها.
near-miss = لا يوجد إعداد باسم «{ $name }». هل تقصد { $meant }؟
link-cut-short = الرابط مبتور، أو فقد ما بعد العلامة # فيه، فقد لا يكون هذا هو المشهد الذي تمت مشاركته. اطلب الرابط كاملًا.
link-row = يجب أن يكون كل عنصر من { $list } في الرابط على الصورة { $fields }، لا «{ $row }».
too-many-for-a-link =
    { $list ->
        [obstacles] أقصى عدد للعوائق في الرابط هو { $most }، وعدد عوائق هذا المشهد الخاصة { $count }. احفظه كصفحة أو كملف.
        [connectors] أقصى عدد للوصلات في الرابط هو { $most }، وعدد وصلات هذا المشهد الخاصة { $count }. احفظه كصفحة أو كملف.
       *[balls] أقصى عدد للكرات في الرابط هو { $most }، وعدد كرات هذا المشهد الخاصة { $count }. احفظه كصفحة أو كملف.
    }

## Calls that were refused

halted = بلغت الكرة { $ball } سرعة { $speed } m/s، فتجاوزت حد السرعة { $limit } m/s، وهو أن تقطع كل ثانية مسافة «{ $drumRadius }» مضروبة في { $radii }. اضغط «{ reset }» أو ارجع بالزمن، ثم قلّل «{ $restitution }» أو «{ $rpm }».
halted-endless = توقفت المحاولة، لأن أجزاءها منحشرة أو تحتاج إلى ملايين الخطوات في الإطار الواحد. { $advice }
call-too-long =
    يتطلب هذا محاكاة { $frames ->
        [zero] { $frames } من الإطارات
        [one] إطار واحد
        [two] إطارين
        [few] { $frames } إطارات
        [many] { $frames } إطارًا
       *[other] { $frames } إطار
    }، والحد الأقصى للاستدعاء الواحد في هذا المشهد { $most }. قسّم العمل على مراحل.
call-cancelled = أُلغي الاستدعاء قبل اكتماله.
call-within-a-call = ينفّذ Heptagon استدعاءً آخر الآن. أعد الاستدعاء بعد انتهائه.
unknown-function = لا توجد دالة باسم «{ $name }». الدوال هي { $names }.
no-argument-list = المطلوب في args قائمة، لكن المُعطى { $given }.
stopped = توقف Heptagon بعد خطأ داخلي. أعد تحميل الصفحة لتبدأ من جديد.
