### Chinese (simplified). A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = 简体中文
language-tag = zh
list-separator = { "、" }
sentence-separator = { "" }
typed-from = 从
typed-to = 到
typed-step = 步长

## Choosing a language, and adding one

language-auto = 跟随浏览器
language-loaded = { $name }（来自文件）
language-note = 这些语言由模型从英文译出，未经母语者校对。
fold-add-language = 添加语言
catalogue-hint = 下载语言文件，用文本编辑器翻译，再在这里载入。之后保存的网页也会带上它。
catalogue-download = 下载语言文件
catalogue-load = 载入语言文件
catalogue-file =
    .aria-label = 翻译好的语言文件
catalogue-loaded = 已载入“{ $name }”。全部 { $all } 条文本中，它包含 { $count } 条。缺少的仍显示英文。
catalogue-not-in-links = 链接无法携带你载入的语言，保存的网页则可以。
catalogue-line = 第 { $line } 行：{ $reason }
catalogue-not-text = 这不是 UTF-8 文本。请用 UTF-8 编码保存文件。
catalogue-syntax = 这不是一条有效的文本。请写成“名称 = 文本”，后续各行要缩进，花括号要成对。
catalogue-long-message = 这条文本太长，或括号太多。
catalogue-twice = { $name } 在这里第二次出现。
catalogue-unknown-name = { $name } 在这里没有含义。花括号里的内容要与英文保持一致。
catalogue-bad-tag = language-tag 必须是语言代码，如 it 或 pt-PT。
catalogue-no-messages = 文件里没有 Heptagon 的任何文本。请以本页提供的语言文件为基础翻译。

## The page

product = Heptagon
keys-of-the-drum = 按 { $next } 和 { $previous } 选球，按方向键拉动，按 { $enter } 松开。
key-enter = Enter
key-shift = Shift
key-delete = Delete
drum =
    .aria-label = 转动的滚筒中的小球。
drum-role = 模拟
drum-description =
    { $sides ->
        [0] 圆形滚筒
       *[other] { $sides } 边形滚筒
    }里有 { $balls } 个{ $look ->
        [numbered] 带编号的小球
       *[plain] 小球
    }{ $obstacles ->
        [0] { "" }
       *[other] 和 { $obstacles } 个障碍物
    }，滚筒{ $turning ->
        [clockwise] 以 { $rpm } r/min 顺时针转动
        [anticlockwise] 以 { $rpm } r/min 逆时针转动
       *[still] 静止不动
    }。{ $state ->
        [paused] 已暂停
       *[running] 正在运行
    }，时间为 { $time } s。有 { $below } 个球低于中心；最快的球速率为 { $fastest } m/s。
zoom-in =
    .aria-label = 放大
    .title = 放大
zoom-out =
    .aria-label = 缩小
    .title = 缩小
zoom-fit =
    .aria-label = 显示整个滚筒
    .title = 显示整个滚筒
pan-left =
    .aria-label = 向左平移
pan-right =
    .aria-label = 向右平移
pan-up =
    .aria-label = 向上平移
pan-down =
    .aria-label = 向下平移
pause = 暂停
resume = 继续
reset = 重置
lab-button = 实验室
cancel = 取消
dismiss = 知道了
state = 状态
state-paused = 已暂停
state-running = 运行中
state-finished = 已结束
state-slowed = 已放慢至 { $pace } 倍速
readout-contacts = 接触数
progress-seeking = 正在跳转
progress-exporting = 正在导出
progress-measuring = 正在测量
progress-seconds-left = 还剩约 { $count }{ "\u00A0" }s
progress-minutes-left = 还剩约 { $count }{ "\u00A0" }min
progress-hours-left = 还剩约 { $count }{ "\u00A0" }h
hint-drag = 拖动小球，把它抛出去。
hint-hold = 按住小球，再把它抛出去。
hint-choose-first = 拖动可查看四周。要抛球，请先选中它。
resume-to-pull = 继续运行后才能拉动小球。
ball-selected = 已选中球 { $number }。
ball-not-selected = 未选中小球。
ball-held = 正抓着球 { $number }。按 { key-enter } 松开。
ball-let-go = 已松开。
caption-ball = 球 { $number }：{ $speed } m/s，{ $spin } rad/s，位于 ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }。{ $caveat }
changes-kept = 页面已刷新，你的修改仍然保留。
changes-partly-kept = 这是你的场景较早的版本。最新版本太大，浏览器无法保留。
changes-not-kept = 你的场景太大，刷新页面时浏览器未能保留。
open-original = 放弃修改
work-unkept = 浏览器无法保留这个场景，离开后就会丢失。请在“{ share }”中保存。
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = 减少球数可以加快运行。
slow-small-balls = 增大小球半径可以加快运行。
slow-mass-ratio = 减小大小差异，或让各球质量更接近，可以加快运行。
slow-overlap = 增大重叠量可以加快运行。
slow-narrow-gap = 缝隙只比球略窄，球必须很硬才不会挤过去。把缝隙调窄或调宽都可以加快运行。
slow-collision-steps = 减少碰撞步数可以加快运行。
slow-shear-stiffness = 把“{ $shearStiffness }”设为自动可以加快运行。
slow-low-restitution = 增大恢复系数可以加快运行。
slow-high-restitution = 减小恢复系数可以加快运行。
slow-speed = 小球太快，拖慢了运行。请调低恢复系数或滚筒转速。
slow-drum-speed = 降低滚筒转速可以加快运行。
slow-gravity = 减小重力加速度，或增大滚筒半径，可以加快运行。
slow-spring-stiffness = 减小连接件 { $connector } 的刚度，或给它连上更重的球，可以加快运行。
slow-spring-damping = 减小连接件 { $connector } 的阻尼，或给它连上更重的球，可以加快运行。
slow-connector-length = 就其速率或负载而言，连接件 { $connector } 太短了。把它加长可以加快运行。
slow-close-orbit = 有两个球绕行得非常近。调低“{ $attraction }”，或用更轻的球，可以加快运行。
slow-attracting-pairs = 每两个球之间都有引力。减少球数，或把“{ $attraction }”设为 0，可以加快运行。
slow-applied-force = 减小球 { $ball } 所受的外力可以加快运行。
slow-bonds = 减少有黏性的球可以加快运行。
slow-jam = 有东西正被挤压，比如转动的滚筒卡住了物块。调低“{ $friction }”或让滚筒停转，也许能让它松开。

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = 旋转的七边形里有二十个带编号的小球，背后是一间物理实验室：每个实验都将理论与测量对照，只需一个文件，离线也能用。
page-card-title =
    .content = Heptagon
page-card-description =
    .content = 旋转的七边形里有二十个带编号的小球，运动规律与课本一致。
loading = 正在加载…
failure-unstarted = Heptagon 未能启动。可能是文件不完整，需要重新加载；也可能是被本网站的内容安全策略阻止：它需要 script-src 'unsafe-inline' 'wasm-unsafe-eval' 和 style-src 'unsafe-inline'。
failure-no-javascript = Heptagon 需要 JavaScript 才能启动。请启用它，然后刷新页面。
failure-no-webassembly = Heptagon 需要 WebAssembly，但此浏览器不支持或已将其关闭。
failure-policy = 本网站的内容安全策略禁止了 Heptagon 所需的 WebAssembly。请在其 script-src 中加入 'wasm-unsafe-eval'。
failure-damaged = Heptagon 无法启动。可能是文件已损坏，也可能是浏览器太旧，不支持 WebAssembly SIMD。

## What a saved page shows where no script runs, with its title and note

poster-picture = 场景的初始状态
poster-advice = 场景无法在这里运行，所以这只是一张图片。请保存此文件，再用电脑上的浏览器打开。如果你用的是 iPhone 或 iPad，请让发送者改发链接。

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label }（{ $unit }）
vector = ({ $components })
unit-balls = 个
unit-balls-a-second = 个/s
unit-square-bins = 槽宽²
unit-rpm = r/min
unit-rpm-a-second = (r/min)/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = 重力
force-normal = 支持力
force-friction = 摩擦力
force-tension = 拉力
force-applied = 外力
force-attraction = 万有引力
force-drag = 空气阻力
force-sum = 合力
force-arrow = { $name } { $force }
floor-level = Ep = 0
legend-speed = 蓝色表示静止，黄色表示 { $top } m/s 及以上。
legend-spin = 蓝色表示顺时针，红色表示逆时针，达到 { $top } rad/s 时颜色最浓。
legend-size = 橙色表示半径为 { $least } m，蓝色表示半径为 { $most } m。
legend-start = 红球和黄球起初在左边，蓝球在右边；颜色较浅的起初在上方。

## The lab

lab =
    .aria-label = 实验室
step-back =
    .aria-label = 后退一帧
    .title = 后退一帧
step-forward =
    .aria-label = 前进一帧
    .title = 前进一帧
timeline =
    .aria-label = 时间轴
timeline-spoken = { $time } s，共 { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = 撤销
    .title = 撤销
redo =
    .aria-label = 重做
    .title = 重做
tabs =
    .aria-label = 实验室的各个部分
tab-experiment = 探索
tab-build = 搭建
tab-measure = 测量
view-menu = 视图
close-view-menu =
    .aria-label = 关闭“{ view-menu }”
field-slider = { $label }滑块
field-help-with-range = { $help }可填{ $allowed }。
field-revert = 还原
field-room = 还可输入 { $count } 字
field-too-many = 超出 { $count } 字
field-colour-picker = 选择颜色

## The Explore tab

open-gallery =
    .title = 选择其他实验
topic-motion = 运动
topic-swings = 摆与弹簧
topic-collisions = 碰撞
topic-chance = 气体与概率
topic-grains = 颗粒
topic-drum = 转动的滚筒
recent = 你的场景
recent-kept = 此浏览器会保留最近六个有标题的场景，以及最近六个没有标题的场景。
recent-remove = 移除“{ $title }”
recent-removed = 已移除“{ $title }”。
recent-restore = 恢复
untitled-scene = 你自己的场景
column-result = 结果
column-theory = 理论值
column-measured = 测量值
result-hidden = ?
result-not-yet = 暂无
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }，{ $note }
result-within = 偏差在 { $tolerance } 以内
result-as-predicted = 符合预测
result-off-by = 相差 { $gap }
result-points = { $value } 个百分点
result-beside-theory = 理论值 { $theory }，测量值 { $measured }
result-awaited = 理论值 { $theory }，尚未测出
result-summary = { $label }：{ $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = 约 { $seconds } s 后出结果
verdict-overdue = 马上出结果
verdict-agrees-within = 相符，偏差不超过 { $tolerance }
verdict-agrees = 与理论相符
verdict-agrees-with-caveat = 相符，但有注意事项
verdict-misses = 与理论相差 { $gap }
verdict-too-soon = 暂时无法判断
verdict-stands-alone = 没有公式可以预测
verdict-measured = 已测出
verdict-undecided = 没有结论
verdict-unexplained-beyond = 偏差本应不超过 { $tolerance }。原因不明，请勿采信这个结果。
verdict-unexplained = 原因不明，请勿采信这个结果。
skip-the-wait = 跳过等待

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = 这些球是手动放置的。要测量，请在“{ tab-build }”中点击“{ restore-defaults }”。
caveat-own-obstacles = 理论不适用于这些障碍物。请在“{ tab-build }”中点击“{ restore-defaults }”。
caveat-own-connectors = 理论不适用于这些连接件。请在“{ tab-build }”中点击“{ restore-defaults }”。
caveat-needs = 理论要求把“{ $setting }”设为：{ $value }。
caveat-see-build = 请查看“{ tab-build }”。
caveat-disturbed = 运行中途有改动。要测量，请点击“{ reset }”。
caveat-rough = 暂时无法判断。请再运行一会儿。
caveat-coarse = 接触的计算太粗略，达不到理论的要求。请调低“{ $overlap }”或调高“{ $collisionSteps }”。
soft-crowd = 这些球偏软：重叠量可达半径的 { $overlap }%，可能使结果出现偏差。
    .brief = 球偏软，结果可能有偏差。
soft-gap = 这些球的重叠量可达半径的 { $overlap }%，有的球可能挤过比自身还窄的缝隙。
    .brief = 球偏软，可能挤过缝隙。
soft-check = 用更硬的球重测
soft-checking = 正在从头运行两次：一次保持原样，一次用更硬的球…
soft-checked = 每次运行 { $seconds } s，较硬那次的重叠量为 { $overlap }%。变化有一部分出于偶然。想知道占多少，请用多个随机种子扫描重叠量。
soft-table =
    .aria-label = 软球与更硬的球的结果
soft-column-soft = 原样
soft-column-stiffer = 更硬
soft-column-change = 变化
soft-change = { $change }%
    .up = +{ $change }%
caveat-needs-one-ball = 本实验只用一个球。请把“{ $balls }”设为 1，“{ $ballRadius }”设为自动，“{ $lifters }”设为 0。
caveat-needs-room = 无法按实验要求放下这些球。请调低“{ $balls }”或“{ $ballRadius }”。
caveat-too-slow = 这可能要一分钟以上。请调高“{ $gravity }”、调低“{ $balls }”或加宽开口。

## The preset classic

preset-classic = 二十个小球
    .question = 滚筒做的功去哪儿了？
    .about = 二十个小球落入转动的滚筒，全靠摩擦才自转起来。小球的总能量很快趋于稳定，此后滚筒做的功全都损耗在碰撞、摩擦和空气阻力上。

## The preset lively

preset-lively = 活泼的小球
    .question = 弹性越好，留住的能量就越多吗？
    .about = 这些球弹性更好，一开始就在自转，滚筒则反向转动。在运行中改变恢复系数，观察能量如何稳定到新的水平。

## The preset marbles

preset-marbles = 弹珠
    .question = 它们能沿筒壁升到多高？
    .about = 在强重力下，弹性差的小弹珠随筒壁上升，又滑落回来。

## The preset drop

preset-drop = 弹跳的小球
    .question = 每次反弹后能升到多高？
    .about = 观察：每次反弹的高度与前一次之比都相同，等于恢复系数的平方。
reading-firstPeak = 第一次反弹高度
    .formula = e² h
reading-secondPeak = 第二次反弹高度
    .formula = e⁴ h
reading-thirdPeak = 第三次反弹高度
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = 小球不会下落。请把“{ $gravity }”调到大于 0。

## The preset projectile

preset-projectile = 抛体运动
    .question = 以什么角度抛得最远？
    .about = 观察：小球的水平速度保持不变，重力使它的轨迹弯成抛物线。
setting-launchSpeed = 抛出速率
    .help = 小球离开地面时有多快。
setting-launchAngle = 抛射角
    .help = 从水平方向向上量起。
reading-range = 射程
    .formula = v² sin 2θ / g
reading-greatestHeight = 最大高度
    .formula = (v sin θ)² / 2g
reading-flightTime = 飞行时间
    .formula = 2 v sin θ / g
note-cut-short = 中途受阻
caveat-projectile-no-gravity = 小球不会落下来。请把“{ $gravity }”调到大于 0。
caveat-projectile-blocked = 小球会先撞到筒壁。请调低“{ $launchSpeed }”或调高“{ $drumRadius }”。
caveat-projectile-brief = 飞行时间太短，无法测量。请调高“{ $launchSpeed }”。

## The preset collide

preset-collide = 两球碰撞
    .question = 碰撞后两球各有多快？
    .about = 观察动量从一个球传给另一个球：两球以相对速度 u 接近时，J = (1 + e) u m₁ m₂ / (m₁ + m₂)。只有撞到筒壁时，总动量才会改变。
setting-mass1 = 质量 1
    .help = 左边小球的质量。
setting-mass2 = 质量 2
    .help = 右边小球的质量。
setting-velocity1 = 速度 1
    .help = 左边小球的速度，向右为正。
setting-velocity2 = 速度 2
    .help = 右边小球的速度，向右为正。
setting-offset = 偏移量
    .help = 两球路径的间距与半径之和的比值：0 为正碰，1 为恰好擦肩而过。
reading-velocity1 = 碰后速度 1
    .formula = v₁ − J / m₁
reading-velocity2 = 碰后速度 2
    .formula = v₂ + J / m₂
reading-speed1 = 碰后速率 1
    .formula = |v₁ − J / m₁|
reading-speed2 = 碰后速率 2
    .formula = |v₂ + J / m₂|
reading-energyKept = 保留的动能
reading-angleBetween = 两球路径的夹角
caveat-collide-needs = 本实验需要两个球，且有运动空间。请把“{ $balls }”设为 2，“{ $ballRadius }”设为自动。
caveat-collide-no-meeting = 两球不会相遇。请让“{ $velocity1 }”大于“{ $velocity2 }”。
caveat-collide-friction = 斜碰时，理论要求“{ $friction }”为 0。
caveat-collide-cramped = 有球过早撞到筒壁。请调高“{ $drumRadius }”或减小两球的速度。

## The preset cradle

preset-cradle = 牛顿摆
    .question = 最后一个球弹出时有多快？
    .about = 观察撞击沿着一排小球传递。恢复系数为 1 时，只有最后一个球弹出。
reading-lastSpeed = 最后一球的速率
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = 每碰一次，v 乘以 (1 + e) m₁ / (m₁ + m₂)
caveat-cradle-needs = 本实验需要至少两个球排成一排，且滚筒放得下。请更改“{ $balls }”或调低“{ $ballRadius }”。
caveat-cradle-catch-up = 后面的球会追上来再次碰撞。请调高“{ $restitution }”或调低“{ $balls }”。
caveat-cradle-soft = 前后几次碰撞连在了一起。请调低“{ $overlap }”。

## The preset roll

preset-roll = 滚下斜面
    .question = 滚动的小球加速有多快？
    .about = 观察小球沿斜面加速。转动惯量系数越大，分给自转的能量就越多。
reading-slidingAcceleration = 滑动时的加速度
    .formula = g (sin θ − μ cos θ)
reading-rollingAcceleration = 滚动时的加速度
    .formula = g sin θ / (1 + 转动惯量系数)
    .resisted = g (sin θ − μᵣ cos θ) / (1 + 转动惯量系数)，或 0
caveat-roll-overhead = 斜面转到了上方。请把“{ $drumAngle }”设在 −85° 到 85° 之间。
caveat-roll-short = 斜面太短。请调高“{ $drumRadius }”或调低“{ $sides }”。

## The preset gas

preset-gas = 气体
    .question = 速率是怎样分布的？
    .about = 所有小球的初始速率都相同。观察碰撞如何使速率逐渐分散，形成麦克斯韦-玻尔兹曼分布曲线。
reading-speedRatio = 平均速率与方均根速率之比
    .formula = √π / 2（球很多时）
reading-slower = 低于方均根速率的比例
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = 速率（m/s）
    .up = 小球占比（%）
    .curve = 麦克斯韦-玻尔兹曼
caveat-gas-seldom = 小球很少相遇。请调高“{ $balls }”或“{ $ballRadius }”。
caveat-gas-round = 圆形滚筒里只有几个球时，它们的角动量守恒。请调高“{ $balls }”。

## The preset pressure

preset-pressure = 气体定律
    .question = 气体对器壁的压强有多大？
    .about = 每次撞击都会推一下筒壁。小球本身占有空间，所以压强比把小球看作质点的理想气体大，是后者的 Z 倍。小球占滚筒面积的比例越大，Z 就越大。
setting-temperature = 温度
    .help = 一个小球的平均动能，在二维情形下等于 kT。
reading-area = 面积 A
reading-hardDiscPressure = 硬圆盘气体的压强
    .formula = n kT Z
reading-idealPressure = 与理想气体相比
    .formula = N kT / A
    .bound = 理想气体
caveat-pressure-needs = 小球没有散开的空间。请把“{ $lifters }”设为 0，或调低“{ $balls }”。
caveat-pressure-dense = 气体太密，开始凝固了。请调低“{ $balls }”或调高“{ $drumRadius }”。
caveat-pressure-cramped = 滚筒只有几个球那么宽。请调低“{ $ballRadius }”或调高“{ $drumRadius }”。

## The preset centrifuge

preset-centrifuge = 离心机
    .question = 转速降到多少时小球会滑落？
    .about = 滚筒逐渐减速。观察光滑的小球在哪一圈第一次从角落滑出。
reading-slipSpeed = 滑落时的滚筒转速
    .formula = Ω² ρ = g / sin(π / 边数)
caveat-centrifuge-no-gravity = 没有力把小球拉出角落。请把“{ $gravity }”调到大于 0。
caveat-centrifuge-too-fast = 任何转速都留不住小球。请调低“{ $gravity }”或“{ $sides }”。
caveat-centrifuge-too-slow = 滚筒起初转得太慢，留不住小球。请调高“{ $rpm }”。
caveat-centrifuge-no-brake = 滚筒不会减速。请把“{ $brake }”调到大于 0。
caveat-centrifuge-hard-brake = 滚筒每转一圈减速太多。请调低“{ $brake }”。

## The preset sand

preset-sand = 沙子
    .question = 沙堆能有多陡？
    .about = 观察重量如何沿着一串串颗粒传递；颗粒不断崩落，坡面的角度却保持不变。
reading-slope = 坡面的平均倾角
guide-sand-slope = 坡面
caveat-sand-no-gravity = 无法形成沙堆。请把“{ $gravity }”调到大于 0。
caveat-sand-flung = 颗粒被甩了起来，堆不成堆。请调低“{ $rpm }”。
caveat-sand-few-grains = 颗粒太少，无法形成坡面。请调高“{ $balls }”。

## The preset sort

preset-sort = 按大小分离
    .question = 大颗粒最后会到哪里？
    .about = 两种大小的颗粒起初混在一起。观察小颗粒钻过空隙聚到中心，把大颗粒留在外围。
reading-segregation = 大颗粒偏向外围的程度
    .formula = 混合时为 1，越分离越大
    .bound = 均匀混合
caveat-sort-one-size = 颗粒只有一种大小。请调高“{ $sizeSpread }”或“{ $balls }”。
caveat-sort-alike = 颗粒大小太接近，很难分离。请把“{ $sizeSpread }”调高到 { 0.2 }。
caveat-sort-few = 理论适用于较厚的颗粒层。请把“{ $balls }”设为至少 300。
caveat-sort-filling = 理论适用于装了 20% 到 40% 的滚筒。请把“{ $ballRadius }”设为自动。
caveat-sort-slippery = 颗粒太滑，不会崩落。请把“{ $friction }”调高到 { 0.4 }，筒壁的也一样。
caveat-sort-lively = 颗粒弹性太好，只会弹跳，不会钻过空隙。请把“{ $restitution }”调低到 { 0.7 }。
caveat-sort-slow = 滚筒太慢，颗粒无法持续崩落。请调高“{ $rpm }”。
caveat-sort-fast = 颗粒被甩了起来，而理论只适用于崩落。请调低“{ $rpm }”。

## The preset hourglass

preset-hourglass = 沙漏
    .question = 上面的沙越来越少，会流得越来越慢吗？
    .about = 观察：沙流始终稳定，换成水则会越流越慢。把颈部余量改为 2，颗粒就会搭成拱，把它堵住。
setting-neck = 颈部余量
    .help = 颈部比一个球宽多少，以小球直径为单位。
reading-flowRatio = 后期流量与前期流量之比
    .formula = 保持不变
reading-flowRatioOfWater = 同一比值，与水相比
    .formula = √(h₂ / h₁)
reading-flow = 流量
    .formula = 与余量的 { 1.5 } 次方成正比
histogram-hourglass =
    .across = 已流走的沙（%）
    .up = 流量（个/s）
    .curve = 水
caveat-hourglass-jammed = 颗粒搭成拱，堵住了颈部。请翻转沙漏，或把“{ $neck }”调高到 7。
caveat-hourglass-not-full = 上半部分没有装满。请等沙子流完，再翻转一次沙漏。
caveat-hourglass-narrow = 颈部太窄，颗粒会搭成拱。要让沙流稳定，请把“{ $neck }”调高到 5。
caveat-hourglass-shallow = 沙层的深度必须远大于颈部的宽度。请调高“{ $balls }”或调低“{ $neck }”。
caveat-hourglass-slippery = 颗粒太滑，流起来更像水。请把“{ $friction }”调高到 { 0.6 }，筒壁的也一样。
caveat-hourglass-lively = 颗粒弹性太好，会像气体一样乱跳。请把“{ $restitution }”调低到 { 0.8 }。
caveat-hourglass-unlike = 大小不一的颗粒会在流动中分离。请把“{ $sizeSpread }”调低到 { 0.3 }。

## The preset collapse

preset-collapse = 颗粒柱坍塌
    .question = 颗粒柱坍塌后能铺多远？
    .about = 颗粒在两道闸门之间堆稳后，闸门撤去。观察各层如何铺开，再试试更高的颗粒柱。
setting-aspect = 高与半宽之比
    .help = 堆稳后，颗粒柱的高度大约是半宽的多少倍。
reading-runOut = 铺展距离（以半宽为单位）
reading-columnHeight = 柱高（以半宽为单位）
reading-repose = 休止角
    .growing = 仍在增大
caveat-collapse-unsettled = 放开时颗粒柱还没堆稳。请调低“{ $restitution }”或“{ $drag }”。
caveat-collapse-confined = 颗粒堆碰到了筒壁。请调高“{ $rollingFriction }”或调低“{ $aspect }”。
caveat-collapse-restless = 颗粒一直滚个不停。请调高“{ $rollingFriction }”。

## The preset mill

preset-mill = 球磨机
    .question = 转速多大时，球磨机消耗的功率最大？
    .about = 观察提升条把小球抛向滚筒的另一侧。转得太快，小球就会贴着筒壁一起转，不再做功。
reading-torque = 平均力矩
    .formula = M g x̄
reading-power = 平均功率
    .formula = Ω M g x̄
reading-froude = 弗劳德数 Ω² R / g
regime-centrifuging = 离心
regime-cataracting = 抛落
regime-cascading = 泻落
regime-rolling = 滚落
caveat-mill-no-gravity = 小球不受重力，就没有力矩。请调高“{ $gravity }”。
caveat-mill-unsteady = 小球的运动还不稳定。请继续运行，或调高“{ $balls }”。

## The preset galton

preset-galton = 高尔顿板
    .question = 许多次随机反弹会累积出什么形状？
    .about = 观察各槽里的小球堆成正态曲线。排数加倍时，加倍的是方差，而不是宽度。
setting-pegRows = 钉的排数
    .help = 小球要穿过多少排钉。球越多就越小，能放下的排数也越多。
setting-spout = 漏口余量
    .help = 漏口比一个球宽多少，以小球直径为单位。
reading-withinOneSigma = 落在一个标准差以内的球
    .formula = 正态曲线
reading-varianceRatio = 底部方差与半程方差之比
    .formula = 与排数成正比
reading-variance = 方差
histogram-galton =
    .across = 偏离中间的槽数
    .up = 球数
    .curve = 正态曲线
caveat-galton-jammed = 小球堵住了。请把“{ $friction }”调低到 0，或调高“{ $spout }”。
caveat-galton-few-balls = 球太少，偶然性很大。请把“{ $balls }”设为至少 800。
caveat-galton-no-room = 放不下这么多排。请调低“{ $pegRows }”，或调高“{ $balls }”让球变小。
caveat-galton-few-rows = 反弹次数很多时才会趋近这条曲线。请把“{ $pegRows }”设为至少 10。
caveat-galton-lively = 弹性好的球会保持原来的方向，每一步就不再随机。请把“{ $restitution }”调低到 { 0.6 }。
caveat-galton-dull = 弹性差的球会挤在钉旁，互相推开。请把“{ $restitution }”调高到 { 0.3 }。
caveat-galton-thick-stream = 一次落下的球太多，都挤在钉旁。请把“{ $spout }”调低到 3。
caveat-galton-overflow = 槽里的球溢出来了。请调低“{ $balls }”。
caveat-galton-too-fast = 小球下落太快，无法追踪。请调低“{ $gravity }”或调高“{ $drumRadius }”。

## The preset pendulum

preset-pendulum = 单摆
    .question = 摆动的周期由什么决定？
    .about = 观察：摆长变为四倍，周期变为两倍。摆角较大时，周期比 2π √(L / g) 长，是它的 f 倍；摆角 θ 越大，f 就越大。
setting-pendulumLength = 摆长
    .help = 从悬点到球心的距离。
setting-releaseAngle = 释放角
    .help = 从竖直向下的方向量起。小球连在杆上，所以可以从高于悬点的位置释放。
reading-pendulumPeriod = 周期
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = 最大拉力
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = 本实验需要一个球，且有摆动空间。请把“{ $balls }”设为 1，或调低“{ $pendulumLength }”。
caveat-pendulum-no-gravity = 小球不会摆动。请把“{ $gravity }”调到大于 0。
caveat-pendulum-blocked = 小球会撞到筒壁。请调低“{ $pendulumLength }”或调高“{ $drumRadius }”。
caveat-pendulum-quick = 摆动太快，无法计时。请调高“{ $pendulumLength }”或调低“{ $gravity }”。

## The preset spring

preset-spring = 弹簧振子
    .question = 重物能把弹簧拉长多少？
    .about = 观察小球在弹力与重力平衡的位置上下振动。质量加倍，伸长量也加倍：这就是胡克定律。
setting-hungMass = 质量
    .help = 小球的质量。小球在弹簧处于原长时释放。
setting-springConstant = 劲度系数
    .help = 把弹簧拉长一米所需的力。
reading-meanStretch = 振动中点的伸长量
    .formula = m g / k
reading-springPeriod = 周期
    .formula = 2π √(m / k)
guide-spring-unstretched = 原长
caveat-spring-no-gravity = 没有力拉伸弹簧。请把“{ $gravity }”调到大于 0。
caveat-spring-blocked = 小球会撞到筒壁。请调低“{ $hungMass }”或调高“{ $springConstant }”。
caveat-spring-quick = 振动太快，无法计时。请调高“{ $hungMass }”或调低“{ $springConstant }”。

## The preset resonance

preset-resonance = 共振
    .question = 滚筒转速多大时，小球的振幅最大？
    .about = 观察滚筒带着弹簧的一端绕半径为 a 的小圆运动。当滚筒的 Ω 接近弹簧固有的 ω = √(k / m) 时，小球画出的圆最大。
setting-drivenStiffness = 劲度系数
    .help = 把弹簧拉长一米所需的力。这根弹簧的原长为零。
reading-amplitude = 稳定后的振幅
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = 落后于滚筒的相位
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = 小球会撞到筒壁。请调高“{ $drag }”。
caveat-resonance-undamped = 起始阶段的振动衰减得太慢。请调高“{ $drag }”。
caveat-resonance-weak = 弹簧太软，要很久才能稳定。请调高“{ $drivenStiffness }”。

## The preset atwood

preset-atwood = 阿特伍德机
    .question = 较重的物体下落得有多快？
    .about = 观察两个物体的重力之差使它们一起加速。绳对两者的拉力大小相等。
setting-leftMass = 左侧质量
    .help = m₁，即球 1 的质量。
setting-rightMass = 右侧质量
    .help = m₂，即球 2 的质量。
reading-atwoodAcceleration = 左侧物体向下的加速度
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = 拉力
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = 本实验需要两个并排的球。请把“{ $balls }”设为 2，“{ $ballRadius }”设为自动。
caveat-atwood-blocked = 有球会在途中撞到东西。请把“{ $ballRadius }”设为自动。
caveat-atwood-brief = 下落时间太短，无法测量。请调低“{ $gravity }”或调高“{ $drumRadius }”。

## The preset block

preset-block = 斜面上的物块
    .question = 它什么时候开始滑动？
    .about = 观察摩擦力与沿斜面的其他力相平衡，直到达到最大值 μ N。没有推力时，物块保持静止，直到 tan θ 超过 μ。
setting-push = 沿斜面向上的推力
    .help = 沿斜面作用在物块上的恒力 F。小于 0 时，推力沿斜面向下。
reading-blockAcceleration = 沿斜面向下的加速度
    .formula = g sin θ − (F + f) / m
reading-frictionForce = 沿斜面向上的摩擦力 f
    .holding = m g sin θ − F
    .sliding = μ N，与运动方向相反
reading-normalForce = 支持力 N
    .formula = m g cos θ
caveat-block-no-gravity = 没有力把物块压在斜面上。请把“{ $gravity }”调到大于 0。
caveat-block-steep = 斜面太陡。请把“{ $drumAngle }”设在 −80° 到 80° 之间。
caveat-block-short = 斜面太短。请调低“{ $sides }”，或减小倾角或推力。

## The preset ballistic

preset-ballistic = 冲击摆
    .question = 子弹能让物块摆到多高？
    .about = 观察子弹粘在物块上。碰撞时动量守恒，但大部分能量损失了；摆动时，剩下的能量守恒。
setting-bulletSpeed = 子弹速率
    .help = v，即子弹到达物块时的速率。子弹已事先瞄准，到达时正好水平飞行。
setting-bulletMass = 子弹质量
    .help = m，即球 2 的质量。
setting-blockMass = 物块质量
    .help = M，即球 1 的质量。
reading-rise = 上升高度
    .formula = V² / 2g
reading-jointSpeed = 碰后速率 V
    .formula = m v / (m + M)
reading-energyLost = 损失的动能
    .formula = M / (m + M)
caveat-ballistic-needs = 本实验需要两个球，且弹道畅通。请把“{ $balls }”设为 2，或调高“{ $bulletSpeed }”。
caveat-ballistic-no-gravity = 没有力让摆动停下。请把“{ $gravity }”调到大于 0。
caveat-ballistic-high = 物块摆得太远。请调低“{ $bulletSpeed }”或调高“{ $blockMass }”。
caveat-ballistic-quick = 摆动太快，无法测量。请调低“{ $gravity }”或调高“{ $drumRadius }”。

## The preset orbit

preset-orbit = 行星轨道
    .question = 轨道更大时，一年有多长？
    .about = 观察开普勒定律：轨道是椭圆，行星靠近恒星时运动得更快，T² 与 a³ 成正比。
setting-orbitSize = 轨道大小
    .help = 半长轴 a：行星到恒星的最近距离与最远距离的平均值。
setting-eccentricity = 偏心率
    .help = 恒星到椭圆中心的距离与 a 的比值。圆的偏心率为 0。
reading-orbitPeriod = 周期
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = 到两个焦点的距离之和
    .formula = 处处等于 2 a
reading-sweptAreas = 扫过面积的速率：最快 ÷ 最慢
    .formula = 相等时间内扫过相等的面积
caveat-orbit-needs = 本实验需要两个球，且有绕行空间。请把“{ $balls }”设为 2，或更改“{ $orbitSize }”。
caveat-orbit-no-attraction = 没有力拉住行星。请把“{ $attraction }”调到大于 0。
caveat-orbit-crash = 行星会撞上恒星。请调低“{ $eccentricity }”或调高“{ $orbitSize }”。
caveat-orbit-blocked = 行星会撞到筒壁。请调低“{ $orbitSize }”或调高“{ $drumRadius }”。
caveat-orbit-quick = 行星掠过恒星时太快，无法测量。请调低“{ $attraction }”或“{ $eccentricity }”。

## The preset chaos

preset-chaos = 混沌
    .question = 两个双摆能保持同步多久？
    .about = 观察两个相同的双摆，起点只差毫厘，随后却各走各的路。即使把起点的差别缩小到十分之一，也只能多同步一小会儿。
setting-startAngle = 起始角
    .help = 左侧双摆两根杆的角度，从竖直向下的方向量起。
setting-nudge = 起点差
    .help = 右侧双摆的起点高出多少。
reading-partingTime = 保持同步的时间
reading-energyDrift = 总能量的漂移
    .formula = 能量守恒
caveat-chaos-needs = 本实验需要四个球，且有摆动空间。请把“{ $balls }”设为 4，“{ $ballRadius }”设为自动。
caveat-chaos-no-gravity = 它们不会摆动。请把“{ $gravity }”调到大于 0。
caveat-chaos-in-step = 摆动太有规律，两个摆分不开。请调高“{ $startAngle }”或“{ $nudge }”。

## The world's settings, and the View menu

fold-world = 环境
fold-drum-and-balls = 滚筒与小球
fold-texts = 标题与说明
fold-advanced = 高级
heading-forces = 力
heading-start = 初始状态
heading-accuracy = 精度
hint-transparent = 背景透明时，请把主题设得与背后的页面一致。
restore-defaults = 恢复默认
braking = 滚筒当前转速为 { $rpm } r/min。
accuracy-in-force =
    当前采用：重叠量小于 { $overlap }%，每次碰撞 { $collisionSteps } 步，每帧 { $frameSteps } 步，{ $precision ->
        [double] 双精度
       *[single] 单精度
    }。
balls-replaced = 这项设置替换了你放置的小球。点击“{ undo.title }”可以找回。
scene-replaced = 默认设置替换了你的场景。点击“{ undo.title }”可以找回。

## Each setting's label, and what it means

setting-preset = 预设
    .help = 一组基础数值和初始布局，可被其他设置覆盖。
setting-balls = 球数
    .help = 有多少个小球。
setting-sides = 边数
    .help = 滚筒有多少条边。
setting-drumRadius = 滚筒半径
    .help = 从中心到内壁顶点的距离。
setting-ballRadius = 小球半径
    .help = 最小为滚筒半径的千分之一，最大以放得下为限。自动时取滚筒半径的 9%，必要时更小，使小球最多占滚筒面积的 30%。
setting-sizeSpread = 大小差异
    .help = 各球的半径在“小球半径 × (1 ± 此值)”的范围内均匀分布。
setting-drumAngle = 滚筒角度
    .help = 第 0 帧时的角度。为 0 时，有一条边水平地位于底部。
setting-inertia = 转动惯量系数
    .help = I / (m r²)：实心球为 { 0.4 }，圆盘为 { 0.5 }，圆环为 1。
setting-seed = 随机种子
    .help = 决定所有随机的量：大小、方向，以及初始排列中轻微的不整齐。
setting-shape = 形状
    .help = 圆形滚筒是一个真正的圆，半径等于滚筒半径，没有边。
setting-lifters = 提升条数
    .help = 从筒壁向内伸出的挡板，等间距排列。
setting-lifterHeight = 提升条高度
    .help = 以占滚筒半径的比例表示。
setting-rpm = 滚筒转速
    .help = 每分钟转的圈数，逆时针为正。12 表示每 5 s 转一圈。
setting-brake = 制动
    .help = 使滚筒从设定的转速均匀减速，直到停止。
setting-gravity = 重力加速度
    .help = 方向竖直向下。
setting-restitution = 恢复系数
    .help = 球与球碰撞时，分离速率与接近速率之比。
setting-wallRestitution = 筒壁恢复系数
    .help = 用于球与筒壁的碰撞。自动时与球和球之间的相同。
setting-friction = 摩擦因数
    .help = 库仑摩擦因数 μ：接触处的最大摩擦力与压力之比。
setting-rollingFriction = 滚动摩擦
    .help = μᵣ：阻碍滚动的力矩最大为 μᵣ r Fₙ。斜面倾角小于 atan μᵣ 时，小球能静止在上面。
setting-drag = 空气阻力
    .help = dv/dt = −空气阻力 × v。
setting-spinDrag = 自转阻力
    .help = dω/dt = −自转阻力 × ω。
setting-wallFriction = 筒壁摩擦因数
    .help = 用于筒壁和障碍物。自动时与球和球之间的相同。
setting-shearStiffness = 切向刚度
    .help = 接触处切向刚度与法向刚度之比。设定后，不打滑的球会沿切向回弹；自动时，球会滚动着离开。
setting-overlap = 重叠量
    .help = 任何一步中允许的最大重叠深度，以占较小半径的比例表示。越小越精确，但也越慢。
setting-collisionSteps = 碰撞步数
    .help = 一次碰撞至少分几步计算。求解器可能需要更多步。
setting-attraction = 万有引力
    .help = G：相距 d 的两个球以 G m₁ m₂ / d² 的力相互吸引。最多适用于 500 个球。
setting-turnedOver = 翻转
    .help = 每切换一次，滚筒就转半圈。
setting-paused = 暂停
    .help = 更改此项相当于暂停或继续。
setting-speed = 播放速度
    .help = 实际的一秒对应模拟中的多少秒。
setting-arrows = 速度箭头
    .help = 在每个球上画一个箭头，长度等于它在接下来十分之一秒内移动的距离。
setting-trails = 轨迹
    .help = 小球在最近一秒内经过的位置。
setting-centreOfMass = 质心
    .help = 标出所有小球的质心。
setting-forces = 接触力
    .help = 在每个接触处画一条线，力越大线越粗。自动时，在沙子实验中开启。
setting-colour = 着色依据
    .help = “{ choice-start }”按各球的初始位置着色。自动时按编号着色，除非实验换一种方式看得更清楚。
setting-theme = 主题
    .help = 自动时跟随系统。
setting-controls = 控件
    .help = “{ choice-basic }”只有“{ pause }”和“{ reset }”；“{ choice-none }”只显示滚筒；“{ choice-worksheet }”是学生看到的界面。
setting-lab = 实验室
    .help = 是否打开实验室。需要显示全部控件。
setting-tab = 标签页
    .help = 实验室中打开的部分。“{ choice-experiment }”和“{ choice-gallery }”在“{ tab-experiment }”中，“{ choice-settings }”是“{ tab-build }”的下半部分，“{ choice-share }”是分享面板。
setting-theory = 显示理论值
    .help = 设为“{ choice-false }”时，隐藏预测值及其参考线，直到读者要求显示。
setting-momentum = 动量箭头
    .help = 用箭头表示每个球的动量。
setting-longTrails = 全程轨迹
    .help = 从第 0 帧起一直保留的轨迹。
setting-grid = 网格
    .help = 带刻度的网格，单位为米。
setting-zoom = 缩放
    .help = 相对于显示整个滚筒时的倍数。为 1 时，实验可能会自动拉近到关键区域。
setting-panX = 水平平移
    .help = 未选中小球时，放大后画面中心的 x 坐标。
setting-panY = 竖直平移
    .help = 未选中小球时，放大后画面中心的 y 坐标。
setting-follow = 选中的球
    .help = 球的编号，0 表示不选。放大后的画面会跟随它。
setting-graph = 图像
    .help = 图像绘制哪些物理量。留空则由预设决定。
setting-graphAgainst = 横轴
    .help = 图像横轴上的物理量。留空则为时间。
setting-background = 背景
    .help = 滚筒背后的颜色。自动时使用主题的颜色。
setting-palette = 配色
    .help = 小球的颜色，依次轮流使用。十六进制颜色不必加 #。
setting-labels = 标签
    .help = 显示在球上的文字，用来代替编号。
setting-readout = 读数栏
    .help = 滚筒下方的数字。自动时会显示，除非没有控件，或实验室打开后空间不够。
setting-grab = 允许拖动
    .help = 能否拖动小球。自动时允许，除非没有控件。
setting-shortcuts = 字母快捷键
    .help = R、N、P 等单键快捷键是否有效。
setting-forceArrows = 受力箭头
    .help = 选中的球（未选时为第一个球）所受的各个力及其合力。
setting-chosenTrail = 选中球的轨迹
    .help = 只显示选中的球（未选时为第一个球）的轨迹。
setting-pupil = 学生
    .help = 这是谁的学习单。大小写、重音符号和空格不影响该学生的未知量。
setting-lang = 语言
    .help = 自动时跟随浏览器。加上地区（如 es-MX）可决定数字的写法。custom 表示已载入的语言文件。

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = 自动
choice-basic = 基本
choice-build = 搭建
choice-dark = 深色
choice-experiment = 实验
choice-false = 否
choice-full = 全部
choice-gallery = 实验库
choice-light = 浅色
choice-measure = 测量
choice-none = 无
choice-number = 编号
choice-off = 关
choice-on = 开
choice-polygon = 多边形
choice-round = 圆形
choice-settings = 设置
choice-share = 分享
choice-size = 大小
choice-speed = 速率
choice-spin = 角速度
choice-start = 起点
choice-true = 是
choice-worksheet = 学习单

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = 时间
quantity-scene-angle = 滚筒角度
quantity-scene-topSpeed = 最大速率
quantity-scene-topSpin = 最大角速度
quantity-scene-contacts = 接触数
quantity-scene-kinetic = 动能
quantity-scene-rotational = 转动动能
quantity-scene-potential = 势能
quantity-scene-elastic = 弹性势能
quantity-scene-total = 总能量
quantity-scene-work = 做的功
quantity-scene-lost = 损失的能量
quantity-scene-balance = 功 − 损失
quantity-scene-momentumX = 总动量 x
quantity-scene-momentumY = 总动量 y
quantity-scene-angularMomentum = 角动量
quantity-scene-centreX = 质心 x
quantity-scene-centreY = 质心 y
quantity-scene-floor = 底面 y
quantity-scene-rpm = 滚筒转速
quantity-scene-torque = 力矩
quantity-scene-power = 功率
quantity-scene-pressure = 压强
quantity-scene-temperature = 温度 kT
quantity-scene-area = 面积
quantity-scene-overlap = 重叠量
quantity-scene-mixing = 混合指数
quantity-scene-coordination = 每球接触数
quantity-ball-mass = 质量
quantity-ball-x = 位置 x
quantity-ball-y = 位置 y
quantity-ball-height = 高度
quantity-ball-vx = 速度 x
quantity-ball-vy = 速度 y
quantity-ball-speed = 速率
quantity-ball-momentumX = 动量 x
quantity-ball-momentumY = 动量 y
quantity-ball-kinetic = 动能
quantity-ball-angle = 角度
quantity-ball-spin = 角速度
quantity-ball-radius = 半径
quantity-ball-ax = 加速度 x
quantity-ball-ay = 加速度 y
quantity-ball-forceX = 合力 x
quantity-ball-forceY = 合力 y
quantity-connector-length = 长度
quantity-connector-tension = 拉力

## The Build tab

edit-this-moment = 编辑此刻
edit-empty-drum = 新建空滚筒
tools =
    .aria-label = 工具
tool-move = 移动
tool-ball = 球
tool-bar = 挡板
tool-peg = 钉
tool-fill = 填充
tool-spring = 弹簧
tool-rod = 杆
tool-string = 绳
keys-of-the-editor = 按 { $enter } 添加，{ $next } 选择，{ $copy } 复制，{ $delete } 删除。方向键用于移动，同时按住 { $shift } 可设定速度或端点。
previous-part =
    .aria-label = 选择上一个部件
next-part =
    .aria-label = 选择下一个部件
add-ball = 添加球
add-bar = 添加挡板
add-peg = 添加钉
add-balls = 填入小球
add-connector =
    { $kind ->
        [spring] 添加弹簧
        [rod] 添加杆
       *[string] 添加绳
    }
copy-part = 复制
delete-part = 删除
snap-to-grid = 对齐网格
hint-not-editing = 选择一个工具，即可回到场景的开头进行修改。
hint-new-ball = 拖动球旁的圆环，给它一个速度。点击空白处可再放一个球。
hint-ball-tool = 在滚筒内点击，就能在那里放一个球。
hint-bar-tool = 在滚筒内拖动，画出挡板。从另一块挡板的端点画起，就能把它们连上。
hint-peg-tool = 在滚筒内点击，就能在那里放一颗钉。
hint-fill-tool = 在滚筒内拖出一个矩形，再点击“{ add-balls }”。半径越小，放得下的球越多。
hint-move-ball = 拖动小球可移动它，拖动旁边的圆环可给它一个速度。
hint-move-bar = 拖动挡板可整体移动，拖动圆环可移动一端。
hint-connector-tool = 从一个球拖到另一个球，或拖到滚筒内的任意一点。
hint-new-connector = 输入它的各项数值，或从球上拖动，再添加一个。要移动小球，请用“{ tool-move }”工具。
hint-move-block = 物块不能转动。把它拖到挡板或筒壁上，它就会停靠在那里。
hint-move-connector = 输入长度，或拖动小球或圆环来移动那一端。
hint-move-string = 输入长度，或拖动一端。拖动绳本身，可以让它绕过滑轮。
hint-move-tool = 点击任意部件可修改它，拖动可移动它。
part-mass = 质量
part-speed = 速率
part-direction = 方向
part-x = x
part-y = y
part-from-x = 起点 x
part-from-y = 起点 y
part-to-x = 终点 x
part-to-y = 终点 y
part-radius = 半径
part-until = 消失时刻
    .placeholder = 永不
    .name = 开启时刻
    .help = 它从这一时刻起消失，就像闸门打开一样。
part-vx = 速度 x
part-vy = 速度 y
part-spin = 角速度
part-applied-x = 外力 Fx
part-applied-y = 外力 Fy
part-length = 长度
part-stiffness = 刚度
part-damping = 阻尼
part-block = 物块
    .help = 它不能转动，只会滑动或静止。
part-sticky = 黏性
    .help = 被它碰到的球会和它粘在一起。
part-rest-length = 原长
part-swing = 角度
    .help = 小球偏离固定点正下方的角度。
part-slack = 松弛量
part-from-ball = 起点球
part-to-ball = 终点球
    .placeholder = 无
part-pulleys = 滑轮数
part-pulley-x = 滑轮 { $number } 的 x
part-pulley-y = 滑轮 { $number } 的 y
part-label = 标签
part-colour = 颜色
    .placeholder = 自动
part-count = 球数
scene-title = 标题
scene-note = 说明
name-of-nothing = 无
name-of-ball = 球 { $ball }
name-of-bar = 挡板 { $number }
name-of-peg = 钉 { $number }
name-of-connector = 连接件 { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] 弹簧 { $number }
        [rod] 杆 { $number }
       *[string] 绳 { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] 弹簧
        [rod] 杆
       *[string] 绳
    }
name-of-new-ball = 球
name-of-new-bar = 挡板
name-of-new-peg = 钉
name-of-area = 区域
name-with-label = { $name } { $label }
velocity = 速率 { $speed } m/s，方向 { $angle }°
velocity-at-rest = 静止
describe-nothing = 未选中任何部件。
describe-ball = { $name }：位于 x { $x }，y { $y } m，质量 { $mass } kg，{ $velocity }。
describe-peg = { $name }：位于 x { $x }，y { $y } m。
describe-two-ends = { $name }：从 x { $x }，y { $y } m 到 x { $x2 }，y { $y2 } m。
describe-between-balls = { $name }：长 { $length } m，从球 { $from } 连到球 { $to }。
describe-to-a-point = { $name }：长 { $length } m，从球 { $from } 连到 x { $x }，y { $y } m。
describe-connectors = 弹簧、杆和绳：{ $count } 根。
describe-contents = 小球：{ $balls } 个。挡板和钉：{ $obstacles } 个。
edit-added = 已添加 { $count } 个球。
edit-deleted = 已删除。
edit-deleted-with-connectors = 已删除，与它相连的弹簧、杆和绳也一并删除。
edit-abandoned = 未作任何更改。
edit-on-ball = 这样会与球 { $number } 重叠。
edit-on-obstacle = 这样会与挡板、钉或提升条重叠。
edit-in-wall = 这样会穿过筒壁。
edit-too-fast = 这个滚筒里的速率上限是 { $limit } m/s。
edit-too-many-balls = 一个场景最多容纳 { $most } 个球。
edit-too-many-obstacles = 一个场景中的挡板和钉合计最多 { $most } 个。
edit-too-many-connectors = 一个场景中的弹簧、杆和绳合计最多 { $most } 根。
edit-needs-a-ball = 必须有一端连在球上。请先添加一个球，再从它开始拖动。
edit-on-one-ball = 这样两端会连在同一个球上。请把一端移到另一个球或某个点上。
edit-too-few-places = 这个区域只放得下 { $room } 个球，放不下 { $wanted } 个。请减小半径、扩大区域或减少球数。
ramp-nothing-swings = 没有重力，所以物体不会下垂，也不会摆动。
ramp-no-gravity = 没有重力，所以物体不会沿挡板向下运动。
ramp-no-friction = 没有摩擦，所以小球在挡板上只会滑动，不会滚动。
ramp-add-gravity = 加上重力
ramp-add-friction = 加上摩擦
edit-no-room = 没有空位可放。请腾出空间，或减小半径。

## The graph

graph-cursor =
    .aria-label = 图像游标
graph-filling = 正在补全之前的数据…
graph-value = { $name } { $value }
graph-spoken-value = { $value }。
quantity-of-a-ball = { $ball }：{ $quantity }
dimension-energy = 能量
dimension-distance = 距离
dimension-velocity = 速度
dimension-momentum = 动量
dimension-force = 力
dimension-acceleration = 加速度
dimension-angle = 角度
dimension-spin = 角速度
dimension-other = 数值
plot-theory = 理论值
plot-measured = 测量值
plot-fit = 拟合
plot-running-mean = 累计平均值
plot-this-run = 本次运行
plot-earlier-runs = 之前的运行
plot-hint-trials = 每运行一次，就增加一个点。
plot-description = “{ $up }”随“{ $across }”变化的图像
histogram-description = “{ $up }”随“{ $across }”变化的直方图
fold-plot = 绘制内容
series-first = 第一条曲线
series-second = 第二条曲线
series-third = 第三条曲线
series-fourth = 第四条曲线
series-fifth = 第五条曲线
series-none = 不绘制
series-against = 横轴
quantity-of-a-connector = 连接件 { $number }：{ $quantity }
group-whole-scene = 整个场景
group-chosen-ball = 选中的球

## The Measure tab

fold-balls-table = 小球 { $note }
note-balls-table = 数值与动量
heading-connectors = 弹簧、杆和绳
connectors-table =
    .aria-label = 各连接件的对照表
fold-energy = 能量条形图 { $note }
note-energy = 单位为焦耳
heading-momentum = 动量首尾相接
balls-table =
    .aria-label = 各球的物理量
momentum-diagram =
    .aria-label = 首尾相接画出的各球动量
momentum-total = 粗箭头是总动量，为 { $total }{ "\u00A0" }kg{ "\u00A0" }m/s。
momentum-others = 只有十个球单独画出，灰色箭头代表其余所有球。
fold-collisions = 碰撞 { $note }
note-collisions = 碰前与碰后
collision-previous = 上一次
    .aria-label = 上一次碰撞
collision-next = 下一次
    .aria-label = 下一次碰撞
collision-table =
    .aria-label = 这次碰撞的物理量
column-before = 碰前
column-after = 碰后
collision-of-balls = 在 { $time } s 时，球 { $first } 与球 { $second } 相撞。
collision-with-wall = 在 { $time } s 时，球 { $ball } 撞到筒壁。
collision-with-obstacle = 在 { $time } s 时，球 { $ball } 撞到障碍物。
collision-loss = 冲量为 { $impulse } N s，能量损失 { $energy } J。
collision-gain = 冲量为 { $impulse } N s，能量增加 { $energy } J。
collision-momentum = 总动量碰前为 { $before }，碰后为 { $after } kg m/s。
collision-none-yet = 还没有发生碰撞。
collision-none-ahead = 接下来的 { $seconds } s 内没有碰撞。
collision-none-ahead-of-ball = 接下来的 { $seconds } s 内，选中的球不会发生碰撞。
collision-none-before = 最近 { $kept } 次碰撞中，没有更早的了。
collision-none-before-of-ball = 最近 { $kept } 次碰撞中，找不到所选小球更早的碰撞。
collisions-not-logged = 球数不超过 { $most } 时才记录碰撞，而现在有 { $count } 个球。
fold-whole-scene = 整个场景 { $note }
note-whole-scene = 能量、压强与速率
heading-speeds = 最近一秒内的速率
speeds-plot =
    .aria-label = 小球速率的直方图
histogram-speeds =
    .across = 速率（m/s）
    .up = 概率密度（s/m）

## Inputs and results

value-of-ball = 球{ "\u00A0" }{ $number } 的{ $value }
value-of-obstacle = 障碍物{ "\u00A0" }{ $number } 的{ $value }
value-of-connector = 连接件{ "\u00A0" }{ $number } 的{ $value }
result-taken =
    { $take ->
        [mean] { $quantity }，平均值
        [lateMean] { $quantity }，后半段平均值
        [max] { $quantity }，最大值
        [min] { $quantity }，最小值
        [period] 周期：{ $quantity }
        [firstCollision] { $quantity }，首次碰撞时
       *[final] { $quantity }，最终值
    }
take-name =
    { $take ->
        [mean] 平均值
        [lateMean] 后半段平均值
        [max] 最大值
        [min] 最小值
        [period] 周期
        [firstCollision] 首次碰撞时
       *[final] 最终值
    }
group-settings = 设置
group-obstacle = 障碍物 { $number }
missing-ball = 这次运行中没有该部件。
missing-collision = 这次运行中没有发生碰撞。
missing-cycles = 测不出周期：运行时间太短，该物理量还没有重复两次。
missing-regularity = 测不出周期：该物理量起伏的间隔不均匀。
missing-halted = 运行已停止：达到了速率上限，或无法继续计算。
missing-time = 运行时间太短，得不出实验结果。
missing-reading = 实验没有给出这个读数。
own-results = 来自一次 { $seconds } s 的运行
own-results-pending = …
own-choose = 选择可调量和结果

## Fits

fit-model =
    { $model ->
        [line] 直线：y = a + b x
        [proportional] 过原点的直线：y = b x
        [parabola] 抛物线：y = a + b x + c x²
        [power] 幂函数：y = a xⁿ
       *[none] 不拟合
    }
fit-field = 拟合
fit-coefficient =
    { $name ->
        [intercept] 截距 a = { $value }
        [slope] 斜率 b = { $value }
        [exponent] 指数 n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }。± 后面的数都是一个标准误差。
fit-poor = 在对数坐标下 R² 只有 { $share }，所以这些点不符合幂函数关系。
fit-no-errors = 曲线恰好经过每一个点。再多一个点才能算出误差。
fit-too-few = 这种拟合至少需要 { $count } 个 x 值不同的点。
fit-all-at-zero = 这种拟合需要一个 x 不为零的点。
fit-not-positive = 无法用幂函数拟合：有 { $count } 个点的值为零或负数，而 y = a xⁿ 只能拟合正值。
fit-no-list = { $name } 必须是最多含 { $most } 个数的列表，而收到的是：{ $given }。
fit-unpaired = x 和 y 必须一样长，而它们分别有 { $x } 个和 { $y } 个数。
transform-name =
    { $transform ->
        [square] 平方
        [root] 平方根
        [inverse] 倒数
        [log] 自然对数 ln
       *[plain] 原值
    }
transformed =
    { $transform ->
        [square] ({ $quantity })²
        [root] √({ $quantity })
        [inverse] 1 / ({ $quantity })
       *[log] ln({ $quantity })
    }

## Measuring from the graph

graph-tools =
    .aria-label = 缩放和平移图像
graph-zoom-out =
    .aria-label = 扩大时间范围
    .title = 扩大时间范围
graph-zoom-in =
    .aria-label = 以游标为中心缩小时间范围
    .title = 以游标为中心缩小时间范围
graph-earlier =
    .aria-label = 显示更早的时段
    .title = 显示更早的时段
graph-later =
    .aria-label = 显示更晚的时段
    .title = 显示更晚的时段
graph-whole =
    .aria-label = 显示运行全程
    .title = 显示运行全程
graph-save =
    .aria-label = 把图像保存为图片
    .title = 把图像保存为图片
save-graph = 图像存为图片
fold-stretch = 区间 { $note }
note-stretch = 斜率、面积、平均值与拟合
stretch-hint = 在图像上横向拖动，选出一个区间。点击可移动较近的一端。
stretch-from = 从
stretch-to = 到
stretch-none = 请先让场景运行一会儿。
stretch-table =
    .aria-label = 区间的测量结果
stretch-first = 起点
stretch-last = 终点
stretch-change = 变化量 Δ
stretch-slope = 斜率 Δ / Δ
stretch-area = 面积
stretch-mean = 平均值

## The notebook

fold-notebook = 记录本 { $note }
note-notebook = 记录、扫描、作图与拟合
sweep-setting = 要扫描的自变量
sweep-values = 取值，如 1; 2; 5 或 1 { typed-to } 9 { typed-step } 2
sweep-seconds = 每次时长（s）
sweep-another = 自变量 { $number }
sweep-its-values = 自变量 { $number } 的取值
sweep-remove = 移除自变量 { $number }
sweep-add = 再加一个自变量
sweep-seeds = 随机种子数
    .help = 每次运行重复多少遍，每遍都重新摆放小球。图像上会显示平均值和误差棒。
sweep-settle = 稳定时间
    .help = 每次运行开头的这段时间不计入平均值、极值和其他结果。
sweep-size = 共需运行 { $count } 次。
sweep-oversize = 共需运行 { $count } 次，而一次扫描最多运行 { $most } 次。
sweep-regimes = 绘制运动状态图
sweep-no-regimes = 没有适合这个滚筒的状态图。请重新开始实验，或自己选择自变量。
sweep-regimes-heading = 表单已填好
sweep-regimes-ready = 请点击“{ sweep }”。这些球占滚筒的 { $least }% 到 { $most }%，滚筒的临界转速为 { $critical }{ "\u00A0" }r/min。图中显示滚筒的功率：小球泻落时功率上升，进入离心状态后功率回落。
sweep = 扫描
notebook-record = 记录本次运行
notebook-recorded = 已记为第 { $place } 行
notebook-value = { $label }：{ $value }
notebook-empty = 还没有数据。请记录本次运行，或扫描一个自变量。
notebook-table =
    .aria-label = 记录本的各行数据
notebook-delete-row = 删除第 { $place } 行
notebook-undo = 撤销删除
notebook-clear = 删除所有行
notebook-csv = 下载数据（CSV）
notebook-y = 纵轴 y
notebook-x = 横轴 x
notebook-y-transform = y 的变换
notebook-x-transform = x 的变换
notebook-mixes = 即使其他条件不同，也把所有行画在一起
notebook-lines = 分组依据
notebook-lines-none = 不分组
notebook-map = 热力图
notebook-pages = 显示的行
notebook-page = { $from } 到 { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = 用更硬的球重测各行
notebook-stiffer-change =
    { $count ->
        [1] 换用更硬的球后，“{ $result }”变化了 { $change }。
       *[other] 换用更硬的球后，“{ $result }”变化了 { $change }（{ $count } 行的平均值）。
    }
lines-title = { $up }，按“{ $by }”的取值分组
map-title = { $up }，颜色表示“{ $colour }”
seeds-exactly = { $count } 个随机种子
seeds-between = { $least } 到 { $most } 个随机种子
plot-means = 每个点是 { $seeds }所得结果的平均值，误差棒表示 ± 一个标准误差。
plot-caveats = 图中有 { $count } 次运行带有注意事项，详见对应行的备注。
plot-rings = 圆环表示用更硬的球重测的结果。
map-means = 每一格是 { $seeds }所得结果的平均值。
map-regime = { $letter } { $name }
map-regimes = 按弗劳德数划分的运动状态：{ $regimes }。
fit-of-a-line = { $input } { $value }：{ $fit }
notebook-busy = 上一批数据还在测量。请稍候，或取消测量。
notebook-full = 记录本最多容纳 { $most } 行。请先下载，再删除一些。
notebook-kept = 此浏览器会保留每个实验的数据。一次扫描最多运行 { $runs } 次。
notebook-unkept = 此浏览器无法保留这些数据，刷新页面就会丢失。请下载你需要的部分。
heading-columns = 列
column-add = 添加列
column-to-add = 要添加的列
column-remove = 移除“{ $column }”列
columns-full = 记录本最多有 { $most } 列。请先移除一列。
column-row = 行
column-length = 运行时长
column-of-theory = { $reading }，理论值
column-stiffer = { $result }，更硬的球
group-readings = 本实验
group-inputs-of = 自变量：{ $group }
group-results-of = 结果：{ $group }
row-disturbed = 未绘制：这次运行以这些条件开始，但中途有改动。
row-differs = 未绘制：它的“{ $inputs }”不同。
row-other-parts = 未绘制：它的小球或障碍物不同。
row-other-length = 未绘制：它的运行时长或稳定时间不同。
row-undefined = 未绘制：它的数值经所选变换后没有意义。
row-too-short = 时间太短，得出实验结果大约需要 { $seconds } s。
row-not-measured = 有一列是在这次运行之后添加的，所以还没有测量。
row-soft = { $place }*
row-failed = 这次运行无法开始。{ $words }
row-caveat = { $words }
sweep-cancelled = 已取消。已完成的行仍然保留。
sweep-no-setting = setting 必须是运行的某项设置或部件的某个值的名称，如 gravity 或 1.mass，而收到的是：{ $given }。
sweep-no-values = 取值必须是列表（如 1; 2; 5）或范围（如 1 { typed-to } 9 { typed-step } 2），而收到的是：{ $given }。
sweep-no-results = results 必须是最多含 { $most } 项的列表，而收到的是：{ $given }。
sweep-ambiguous = { $given } 可能是一个值，也可能是两个。请用分号隔开各个值；只有一个值时，在它后面加分号。
sweep-too-large = 一次扫描最多运行 { $runs } 次。请减少取值或随机种子。
sweep-too-many-inputs = 一次扫描最多改变 { $most } 个自变量，而现在有 { $count } 个。
sweep-no-vary = vary 必须是一个对象，为每个自变量给出取值列表，而收到的是：{ $given }。
sweep-both-ways = 要么给出 vary，要么给出 setting 和 values，不能同时给出。
sweep-varied-twice = “{ $input }”被扫描了两次。请只保留一次。
sweep-of-the-view = “{ $input }”只影响显示效果，所以不能扫描。
sweep-cannot-start = 取值为 { $value } 的运行无法开始。{ $reason }

## Writing a worksheet

fold-worksheet = 学习单 { $note }
note-worksheet = 可调量、结果与问题
heading-controls = 可调量
hint-controls = 读者可以改变哪些量，以及在什么范围内改变。
heading-results = 结果
hint-results = 每次运行后他们能看到什么。噪声是加在学生数据上的误差的标准差：取典型值的 1%，就相当于一次细心的实验。
heading-secrets = 未知量
hint-secrets = 每个学生会得到一个根据姓名抽取的值，这个值不会显示给学生。
heading-for-pupils = 给学生的内容
heading-questions = 问题
author-add =
    { $list ->
        [inputs] 添加可调量
        [results] 添加结果
        [secrets] 添加未知量
       *[questions] 添加问题
    }
author-to-add =
    { $list ->
        [inputs] 要添加的可调量
        [results] 要添加的结果
       *[secrets] 要添加的未知量
    }
author-remove = 移除“{ $item }”
author-title = 学习单标题
author-instructions = 实验说明
author-seconds = 每次运行的时长
author-from = 从
author-to = 到
author-take = 取值方式
author-noise = 噪声
author-question = 题目
author-expected = 正确答案
    .words = 文字作答，由你批阅
    .number = 一个数
    .secret = 学生各自的“{ $secret }”
author-number = 数值
author-unit = 单位
author-tolerance = 允许误差
author-preview = 以学生身份预览
author-share = 分发
author-change = 修改
author-mark = 批改作业
author-needs-more = 请先添加可调量、结果或问题。
author-hint = 未知量只是不在屏幕上显示，并没有锁定。学生查看文件的源代码，或在完整的实验室中打开文件，就能找到自己的值。
question-number = 第 { $number } 题
worksheet-lost-items = 该部件的可调量、结果和未知量已随它一起从学习单中移除。点击“{ undo.title }”可以找回。
worksheet-item =
    { $list ->
        [inputs] 学习单的自变量 { $number }：{ $reason }
        [results] 学习单的结果 { $number }：{ $reason }
        [secrets] 学习单的未知量 { $number }：{ $reason }
       *[questions] 学习单的第 { $number } 题：{ $reason }
    }
worksheet-no-list = 学习单的 { $list } 必须是最多含 { $most } 项的列表，而收到的是：{ $given }。
worksheet-not-of-the-run = 在学习单中不能改变“{ $input }”。
worksheet-twice = “{ $input }”在学习单的自变量和未知量中出现了两次。
worksheet-result-twice = 该结果在学习单中出现了两次。
worksheet-no-number = “{ $input }”不是数值，所以不能作为未知量。
worksheet-backwards = “{ $input }”的范围必须从小到大。
worksheet-no-answer = answer 必须是一个数或某个未知量的名称，而收到的是：{ $given }。
worksheet-damaged = 链接中的学习单已损坏。请重新索取链接。

## The pupil's screen, and their report

drum-of-a-worksheet = 本学习单的滚筒。{ $state }。
pupil-previewing = 这是学生看到的界面。
pupil-back = 返回编辑
pupil-name = 你的姓名
pupil-start = 开始
pupil-name-hint = 请输入你的全名。你的数据取决于这个姓名，之前在这里做过的内容也会随之恢复。
pupil-name-kept = 你做的内容保存在这个姓名下。换一种写法会从头开始，改回来就能恢复。
pupil-needs-a-name = 请先输入姓名。
pupil-record = 运行并记录
pupil-no-rows = 设好可调量，再点击“{ pupil-record }”。每运行一次，这里就增加一行。
heading-measurements = 测量数据
heading-graph = 图像
heading-answers = 作答
pupil-question = { $number }. { $text }
answer-field = 你的答案
answer-no-number = 请输入一个数，如 { 4.7 }，而不是“{ $given }”。
answer-none = 未作答
pupil-hand-in = 提交
pupil-hand-in-hint = 这会把你的报告保存为文件。请把该文件发给老师。
pupil-handed-in = 现在把它发给老师吧。
pupil-unanswered =
    { $count ->
        [1] 第 { $numbers } 题还没有作答。你可以补上后再次提交。
       *[other] 第 { $numbers } 题都还没有作答。你可以补上后再次提交。
    }
pupil-no-runs = 报告里没有运行记录。你可以记录几次后再次提交。
pupil-unkept = 此浏览器无法保留你在这里做的内容，刷新页面就会丢失。请在离开前提交。
report-title = { $pupil }：{ $title }
report-no-rows = 没有运行记录。

## Marking

marking = 批改作业
marking-close =
    .aria-label = 关闭批改
marking-choose = 选择文件
marking-add = 添加文件
marking-files =
    .aria-label = 作业
marking-clear = 重新开始
marking-csv = 下载成绩（CSV）
marking-hint = 请一次选中全班的文件。如果学习单没有打开，也不在你的场景中，请同时选上它保存成的网页。
marking-too-many = 一次最多批改 { $most } 个文件，而这样会有 { $count } 个。请少选一些。
marking-summary = { $title }：{ $count } 名学生。
marking-checking = 正在重新运行学生的各行数据：已完成 { $done } 份，共 { $count } 份。
marking-checked = 每一行都已重新运行，均与模拟结果一致。
marking-to-look-into = 每一行都已重新运行。有 { $count } 份报告需要查看。
marking-table =
    .aria-label = 全班成绩
marking-pupil = 学生
marking-score = 得分
marking-rows = 数据行
marking-score-of = { $score } / { $most }
marking-right = 正确
marking-wrong = 错误
marking-expected = 应为 { $value }
marking-tolerance = 允许误差 { $share }%
marking-back = 返回全班
marking-flagged =
    { $count ->
        [1] 第 { $rows } 行与模拟结果不符。
       *[other] 第 { $rows } 行均与模拟结果不符。
    }
marking-doubtful =
    { $count ->
        [1] 第 { $rows } 行的结果不一致，但它是用其他版本的 Heptagon 得到的。
       *[other] 第 { $rows } 行的结果不一致，但它们是用其他版本的 Heptagon 得到的。
    }
marking-edited = 这份报告在保存后被改动过。
heading-left-out = 未批改的文件
hand-in-too-large = 它大于 { $most } MB，所以不是作业文件。
hand-in-unreadable = 无法读取。
hand-in-foreign = 它不是作业文件。请让学生发来点击“{ pupil-hand-in }”后保存的文件。
hand-in-damaged = 文件不完整或已损坏。请让学生重新发送。
hand-in-newer = 它的格式版本为 { $version }，高于本页面的版本。请用较新的 Heptagon 批改。
hand-in-for-another = 它属于另一份学习单，或学习单的另一个版本：“{ $title }”。请打开那份学习单，或同时选上它保存成的网页。
hand-in-for-an-untitled = 它属于另一份没有标题的学习单，或学习单的另一个版本。请打开那份学习单，或同时选上它保存成的网页。
hand-in-repeated = 这名学生提交了两次。批改的是最新的文件“{ $file }”。

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = 课堂学习单
sheet-planet = 未知的行星
    .question = 这里的 g 是多少？
    .instructions =
        你降落在一颗属于你自己的行星上。请测出那里的自由落体加速度 g。

        让小球从至少五个不同的高度落下，记录每次下落的时间。再选一个高度，换更重的球试一试。

        从静止开始下落时，h = ½ g t²。以高度为 y、时间的平方为 x 作图，用过原点的直线拟合。它的斜率就是 ½ g。
    .gravity = 你的行星上 g 是多少？
    .mass = 小球的质量会影响下落时间吗？请用你的数据说明。
sheet-mass = 未知的质量
    .question = 怎样通过碰撞测出小球的质量？
    .instructions =
        球 1 撞向静止的球 2，你要测出球 2 的质量。两球不受其他力的作用，所以总动量守恒：
        m₁ u = m₁ v₁ + m₂ v₂。

        保持球 1 的质量不变，用不同的速度 u 至少运行并记录五次。

        作出 v₂ 随 u 变化的图像，用过原点的直线拟合。这是弹性碰撞，设斜率为 b，则：
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = 球 2 的质量是多少？
    .energy = 任选一行数据。碰撞前后的动能相等吗？请写出计算过程。
sheet-boyle = 玻意耳定律
    .question = 气体的压强与它所占的空间有什么关系？
    .instructions =
        这 25 个小球组成温度恒定的二维气体。它的压强 P 是每米筒壁所受的力，面积 A 则相当于体积。

        用不同大小的滚筒至少运行并记录五次。

        理想气体满足 P A = N kT，其中 N 是球数。作出压强随面积的倒数变化的图像，用过原点的直线拟合。它的斜率就是 N kT。
    .temperature = 你的气体的 kT 是多少？
    .halving = 面积减半时，压强怎样变化？请从小球撞击筒壁的角度解释。
sheet-pendulum = 用单摆测 g
    .question = 怎样由摆动的周期求出 g？
    .instructions =
        这个单摆挂在一颗属于你自己的行星上。请测出那里的自由落体加速度 g。

        绳（即连接件 1）的长度 L 至少取五个不同的值，分别记录周期 T。再选一个长度，换更重的球试一试。和真实的秒表一样，这里的计时每次也有千分之几秒的误差。

        摆角很小时，T = 2π √(L / g)。以周期的平方为 y、摆长为 x 作图，用过原点的直线拟合。设斜率为 b，则：
        b = 4π² / g
        g = 4π² / b
    .gravity = 你的行星上 g 是多少？
    .mass = 小球的质量会影响周期吗？请用你的数据说明。

## Exports

fold-export = 下载 { $note }
note-export = 运行数据或接触数据，CSV 或 XYZ 格式
export-from = 起始帧
export-to = 结束帧
    .placeholder = 末尾
export-every = 间隔帧数
export-columns = CSV 包含的列
    .motion = 每个球的运动
    .balls = 每个球的全部数据
    .scene = 整个场景
    .graph = 图像绘制的量
    .picked = 自己选择
group-each-ball = 每个球
export-none-picked = 请至少选择一列。
export-secret = 这样会泄露本学习单的未知量。
export-decimal = 小数写法
    .point = 0.5
    .comma = 0,5
export-csv = 下载 CSV
export-xyz = 下载 XYZ
export-contacts = 下载接触数据
export-hint = CSV 用于电子表格，XYZ 用于 OVITO 等粒子查看软件。接触数据是一个 CSV 文件，记录谁与谁接触，以及力有多大。
export-frames =
    { $every ->
        [1] 包含第 { $from } 到 { $to } 帧。
       *[other] 包含第 { $from } 到 { $to } 帧，每 { $every } 帧取一帧。
    }
export-cancelled = 导出已取消，没有生成文件。
export-too-many-rows = 该文件将有 { $rows } 行，而上限是 { $most } 行。请把间隔（every）设为至少 { $every }，或让起止帧（from 和 to）相差不超过 { $span } 帧。
export-no-columns = columns 必须是含 1 到 { $most } 个物理量名称的列表，而收到的是：{ $given }。
export-no-such-connector = 有一列属于连接件 { $number }，但没有这个连接件。
export-no-such-ball = 有一列属于球 { $number }，但没有这个球。

## The Share sheet

share = 分享
close-share =
    .aria-label = 关闭“{ share }”
fold-more-ways = 更多分享和保存方式
share-preview =
    .aria-label = 预览别人看到的内容
readers-get = 别人看到的内容
    .lab = 打开的实验室
    .full = 全部控件
    .basic = { pause }和{ reset }
    .none = 只有滚筒
    .worksheet = 学习单
readers-language = 对方的语言
    .auto = 各自的语言
readers-get-no-texts = 只有滚筒时，不会显示你的标题和说明。
opens-as-a-worksheet = 打开后先要输入姓名。iPhone 和 iPad 需要用链接，不能用文件。
opens-paused = 打开时暂停在开头。
opens-paused-with = 打开时暂停在开头，并保留：{ $settings }。
opens-running = 从头开始运行。
opens-running-with = 从头开始运行，并保留：{ $settings }。
copy-link = 复制链接
save-page = 保存为网页
page-needs-a-browser = iPhone、iPad、邮件预览和某些课程页面只会显示它的图片。遇到这些情况，请把它发布到网上，再发送网址。
save-page-instead = 改为保存网页
fold-command = 在命令行中运行这项研究
command-hint = 这条命令用 heptagon 程序在电脑的所有核心上运行记录本的扫描，并把各行数据写入 study.csv。
command-none = 记录本的扫描目前无法运行。{ $reason }
command-needs-a-file = 这个场景太大，无法写在命令里。请先点击“{ save-scene }”，并把文件存为 { $file }。
copy-command = 复制命令
command-to-copy = 请从此框中复制命令。
command-copied = 命令已复制到剪贴板。
copy-embed = 复制嵌入代码
qr-button = QR 码
qr-dialog =
    .aria-label = QR 码
close = 关闭
save-png = 保存 PNG
png-size = PNG 的尺寸
    .screen = 与屏幕一致
    .pixels = { $side } px
record-clip = 录制短片
clip-length = 短片的最大时长
    .seconds = 最长 { $seconds } s
clip-recording = 正在录制
clip-stop = 停止并保存
clip-stopped-while-hidden = 由于页面不再可见，短片录到 { $seconds } s 时停止了。
clip-cancelled = 已取消录制。
full-screen = 全屏
scene-file =
    .aria-label = 场景文件
save-scene = 保存场景
open-scene = 打开场景
output-close =
    .aria-label = 关闭此消息
output-text =
    .aria-label = 要复制的文本
output-image =
    .alt = 场景图片，可复制或保存
link-to-copy = 请从此框中复制链接。
link-copied = 链接已复制到剪贴板。
embed-to-copy = 请从此框中复制嵌入代码。
embed-copied = 嵌入代码已复制到剪贴板。
link-to-a-file = 这个链接指向你电脑上的文件，别人打不开。请保存为网页，再发给他们。
link-to-this-computer = 这个网址会指向对方自己的电脑，别人打不开。请保存为网页后发给他们，或把它发布到网上。
link-without-address = 这个副本没有网址，别人打不开指向它的链接。请保存为网页，再发给他们。
link-too-long-to-scan = 这个链接太长，在教室里远距离扫不出来：它有 { $length } 个字符，而上限是 { $most } 个。请保存为网页并发布到网上，用网页自己的网址就能打开。
download-again = 下载 { $file }
download-saved = 已保存 { $file }。
download-or-copy-text = 如果此页面阻止了下载，请从此框中复制文本。
download-or-copy-picture = 如果此页面阻止了下载，请复制或保存下面的图片。
download-or-open-a-tab = 如果此页面阻止了下载，请在单独的标签页中打开 Heptagon 再试。
no-picture = 浏览器未能生成图片。请试试小一些的尺寸。
no-clip = 此浏览器未能录制短片。
no-clip-while-hidden = 由于页面不可见，没有录到短片。录制时请让页面保持可见。
no-full-screen = 浏览器或嵌入本页的外层页面不允许全屏。

## Scene files

file-opened = 已打开“{ $file }”。
file-opened-without = 已打开“{ $file }”，但未采用其中的这些视图设置：{ $settings }。
file-too-large = “{ $file }”太大：它有 { $size } MB，而上限是 { $most } MB。
file-unreadable = 无法读取“{ $file }”。
file-refused = 未能打开“{ $file }”。{ $reason }
file-empty = “{ $file }”是空文件。
file-not-text = “{ $file }”不是场景文件：它是图片，或其他不是 UTF-8 文本的数据。
file-page = “{ $file }”是不含场景的网页。请直接用浏览器打开。
file-no-object = “{ $file }”不是场景文件。场景文件是 JSON 格式，以 { "{" } 开头。
file-trailing-comma = “{ $file }”的第 { $line } 行有一个多余的末尾逗号，JSON 不允许这样写。请删掉它。
file-cut-short = “{ $file }”不完整，或缺少右括号或后引号。
file-too-many-values = “{ $file }”中的值太多，超过了 { $most } 个。一个场景最多有 { $balls } 个球。
file-not-json = “{ $file }”不是有效的 JSON：{ $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = 空值
given-empty = 空白
given-text = “{ $text }”
given-list = 含 { $length } 项的列表
given-object = 一个对象
given-type = 类型为 { $name } 的值
allowed-number = 从 { $min } 到 { $max } 的数
allowed-number-or-auto = 从 { $min } 到 { $max } 的数，或 auto
allowed-whole = 从 { $min } 到 { $max } 的整数
allowed-whole-or-auto = 从 { $min } 到 { $max } 的整数，或 auto
allowed-choice = 下列之一：{ $names }
allowed-language = 下列之一：auto、custom、{ $names }（语言代码可带地区，如 es-MX）
allowed-flag = 逻辑值 true 或 false
allowed-text = 不超过 { $most } 个字符的文本
allowed-labels = 用英文逗号分隔的标签（每个不超过 { $each } 个字符，总共不超过 { $most } 个字符）
allowed-colour = 一种颜色（如 red 或 #d9480f）
allowed-palette = 最多 { $most } 种颜色（如 red, gold, #1c7ed6）
allowed-background = 不超过 { $most } 个字符的 CSS 颜色、auto 或 transparent
allowed-quantities = 用英文逗号分隔的物理量名称（总共不超过 { $most } 个字符）
not-allowed = “{ $field }”必须是{ $allowed }，而收到的是：{ $given }。
ambiguous = “{ $field }”的值 { $given } 可能指 { $small }，也可能指 { $large }。请写明你要的是哪一个。
not-an-object =
    { $subject ->
        [settings] 设置必须是一个对象，而收到的是：{ $given }。
        [scene] 场景必须是一个对象，而收到的是：{ $given }。
        [ball] 球必须是一个对象，而收到的是：{ $given }。
        [obstacle] 障碍物必须是一个对象，而收到的是：{ $given }。
        [connector] 连接件必须是一个对象，而收到的是：{ $given }。
        [point] 点必须是含 x 和 y 的对象，而收到的是：{ $given }。
        [worksheet] 学习单必须是一个对象，而收到的是：{ $given }。
        [result] 结果必须是一个对象，而收到的是：{ $given }。
        [item] 它必须是一个对象，而收到的是：{ $given }。
       *[options] 参数必须是一个对象，而收到的是：{ $given }。
    }
unknown-field =
    { $subject ->
        [settings] 没有名为“{ $name }”的设置。
        [quantities] 没有名为“{ $name }”的物理量。
        [scene] 场景没有“{ $name }”字段。
        [ball] 球没有“{ $name }”字段。
        [obstacle] 障碍物没有“{ $name }”字段。
        [connector] 连接件没有“{ $name }”字段。
        [point] 点没有“{ $name }”字段。
        [values] 该部件没有名为“{ $name }”的值。
        [worksheet] 学习单没有“{ $name }”字段。
        [result] 结果没有“{ $name }”字段。
        [item] 它没有“{ $name }”字段。
       *[options] 参数没有“{ $name }”字段。
    }
did-you-mean = 你是指“{ $name }”吗？
known-fields =
    { $subject ->
        [settings] 可用的设置有：{ $names }。
        [quantities] 可用的物理量有：{ $names }。
        [values] 它的值有：{ $names }。
       *[other] 它的字段有：{ $names }。
    }
of-another-preset = “{ $setting }”是预设“{ $preset }”专有的设置。
out-of-range = “{ $name }”超出范围。

## Scenes and links that were refused

ball-in-wall =
    球 { $ball } { $place ->
        [outside] 在滚筒外
       *[inside] 陷入筒壁太深
    }：它的边缘越过筒壁 { $depth } m，而最多只允许越过其半径的 { $allowed }%。请把它向内移动这么远，或把“{ $drumRadius }”设为至少 { $needed } m。
balls-overlap = 球 { $first } 与球 { $second } 的重叠量超过了半径的 { $allowed }%：两球心相距 { $distance } m，要相距 { $touching } m 才放得下。
ball-on-obstacle =
    球 { $ball } 与{ $kind ->
        [bar] 挡板
        [peg] 钉
       *[obstacle] 障碍物
    } { $number } 重叠了 { $depth } m。请把它们移开这么远。
ball-on-lifter = 球 { $ball } 与提升条重叠了 { $depth } m。请把它们移开这么远。
ball-too-fast = 球 { $ball } 的速率为 { $speed } m/s。上限是每秒 { $radii } 倍“{ $drumRadius }”，即 { $limit } m/s。
masses-too-unequal = 球 { $heaviest } 的质量是球 { $lightest } 的 { $ratio } 倍。上限是 { $most } 倍。
balls-too-small = “{ $ballRadius }”至少要是“{ $drumRadius }”的千分之一，即 { $least } m，而收到的是：{ $given }。
balls-do-not-fit = 球放不下：“{ $drumRadius }”为 { $drum } m、“{ $ballRadius }”为 { $radius } m 时，只放得下 { $room } 个，放不下 { $count } 个。要放这么多，请把“{ $ballRadius }”设为不超过 { $fits } m，或设为 auto（自动）。
balls-made-smaller = 小球已被缩小。{ $reason }
ball-invalid = 球 { $ball } 的各项数值必须是有限值，且半径和质量要大于 0。
ball-outside = 球 { $ball } 在滚筒外。
ball-missing = 球 { $ball } 不存在。
ball-in-obstacle = 球 { $ball } 在障碍物 { $obstacle } 的内部。
obstacle-invalid = 障碍物 { $obstacle } 的端点坐标必须是有限值，且半径要在 0 到“{ $drumRadius }”之间。
obstacle-outside =
    { $kind ->
        [bar] 挡板
        [peg] 钉
       *[obstacle] 障碍物
    } { $number } 伸到了滚筒外。
block-spins = 球 { $ball } 是物块，不能转动，所以它的角速度必须为 0。
connector-lacks-ball = 连接件 { $connector } 的一端连着球 { $ball }，但场景中没有这个球。
connector-on-one-ball = 连接件 { $connector } 的两端都连在球 { $ball } 上。请把一端连到另一个球或某个点上。
connector-too-short = 连接件 { $connector } 太短。在这个滚筒里，杆或绳至少要有 { $least } m 长。
connector-out-of-reach =
    连接件 { $connector } 是一根长 { $length } m 的{ $kind ->
        [rod] 杆
       *[string] 绳
    }，无法连接相距 { $distance } m 的两端。请移动小球，或更改长度。
only-for-a-kind = 只有 { $kind } 才有 { $field }。
no-pulleys = via 必须是最多含 { $most } 个点的列表，每个点都要有 x 和 y。
connector-invalid = 连接件 { $connector } 需要两个不同且够得着的端点，各项数值不能小于 0。
too-many-attracting = “{ $attraction }”最多适用于 { $most } 个球，而这个场景有 { $count } 个。请把它设为 0，或减少球数。
bad-ball = 球 { $number }：{ $reason }
bad-obstacle = 障碍物 { $number }：{ $reason }
bad-connector = 连接件 { $number }：{ $reason }
no-such-connector = 这个场景中没有连接件 { $number }。
no-spring = 连接件 { $number } 不是弹簧，所以没有刚度和阻尼。
no-such-ball = 这个场景中没有球 { $number }。
no-such-obstacle = 这个场景中没有障碍物 { $number }。
would-replace-balls = 这里不能改变“{ $input }”，否则会替换场景中已放置的小球。你可以改变某一个球的数值。
input-at = “{ $input }”取 { $value }
cannot-start-at = 在这些条件下无法开始运行：{ $values }。{ $reason }
range-of-a-place = 它不能位于滚筒外。
range-of-a-velocity = 速率上限是每秒 { $radii } 倍“{ $drumRadius }”。
no-list = 场景的 { $list } 必须是最多含 { $most } 项的列表，而收到的是：{ $given }。
no-version = { $field } 必须是场景的格式版本 { $version }，而收到的是：{ $given }。
scene-newer = 这个场景的格式版本为 { $given }，高于本页面的版本 { $version }。请用较新的 Heptagon 打开。
address-left-out = 此网址的部分内容已被忽略。
address-too-long = 此网址的长度超过 { $most } MB，所以没有读取。
address-too-many-unused = 此网址中无法识别或取值有误的名称超过 { $most } 个，所以没有读取。
address-no-part-values = { $reason }网址中单个部件的值超过 { $most } 个，所以这些值全部被忽略。
near-miss = 没有名为“{ $name }”的设置。你是指“{ $meant }”吗？
link-cut-short = 链接不完整，或丢失了 # 后面的部分，所以这里的内容可能与分享的不同。请索取完整的链接。
link-row = 链接中 { $list } 的每一项都必须是 { $fields }，而不是“{ $row }”。
too-many-for-a-link =
    { $list ->
        [obstacles] 链接最多能列出 { $most } 个障碍物，而这个场景有 { $count } 个自定义的障碍物。请保存为网页或文件。
        [connectors] 链接最多能列出 { $most } 个连接件，而这个场景有 { $count } 个自定义的连接件。请保存为网页或文件。
       *[balls] 链接最多能列出 { $most } 个球，而这个场景有 { $count } 个自定义的球。请保存为网页或文件。
    }

## Calls that were refused

halted = 球 { $ball } 的速率达到 { $speed } m/s，超过了每秒 { $radii } 倍“{ $drumRadius }”（{ $limit } m/s）的上限。请重置或回退，再调低“{ $restitution }”或“{ $rpm }”。
halted-endless = 运行已停止，因为部件卡住了，或一帧需要计算数百万步。{ $advice }
call-too-long = 这需要模拟 { $frames } 帧，而在这个场景中，一次调用最多模拟 { $most } 帧。请分段进行。
call-cancelled = 调用在完成前被取消了。
call-within-a-call = Heptagon 正在执行另一个调用。请等它返回后再调用。
unknown-function = 没有名为“{ $name }”的函数。可用的函数有：{ $names }。
no-argument-list = args 必须是列表，而收到的是：{ $given }。
stopped = Heptagon 因内部错误而停止。请刷新页面，重新开始。
