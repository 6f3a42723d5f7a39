### Every sentence and label that a person reads in Heptagon. The format is Fluent: https://projectfluent.org
###
### To translate it, change the text after each =, and save the file as UTF-8. Leave the names before the = as they are,
### and those in curly or square brackets. A message that is left out stays English.
###
### Numbers arrive written as the reader's region writes them. So does one in curly brackets, such as { 0.5 }.
### An argument that is named for a setting, such as $gravity, is that setting's label in the lab, or its public name
### where an address or a file is at fault. The names of a file's fields stay in English.
### In a language that is written from right to left, the page keeps formulas and numbers with units in their order.


## This language

# Its name in itself, and its code, such as it or pt-PT. The code gives the plurals and the direction of writing.
language-name = English
language-tag = en
# What stands between the items of a list, and between two sentences.
list-separator = { ", " }
sentence-separator = { " " }
# The words of a range that is typed, as in: from 1 to 9 step 2. The English ones are understood too.
typed-from = from
typed-to = to
typed-step = step

## Choosing a language, and adding one

language-auto = The browser’s language
language-loaded = { $name } (from a file)
language-note = A model translated these languages from English. No native speaker has checked them.
fold-add-language = Add a language
catalogue-hint = Download the catalogue, translate it in a text editor, and load it here. It then travels in a saved page.
catalogue-download = Download catalogue
catalogue-load = Load catalogue
catalogue-file =
    .aria-label = Translated catalogue
catalogue-loaded = Loaded { $name }. Messages: { $count } of { $all }. Any that are missing stay English.
catalogue-not-in-links = A link cannot carry the language that you loaded. A saved page can.
catalogue-line = Line { $line }: { $reason }
catalogue-not-text = This is not UTF-8 text. Save the file as UTF-8.
catalogue-syntax = This is no message. Write name = text, indent any further lines, and close each curly bracket.
catalogue-long-message = This message is too long, or has too many brackets.
catalogue-twice = { $name } stands here for the second time.
catalogue-unknown-name = { $name } means nothing here. Keep what is in curly brackets as the English has it.
catalogue-bad-tag = language-tag must be the code of a language, such as it or pt-PT.
catalogue-no-messages = It has none of Heptagon’s messages. Start from the catalogue that this page gives out.

## The page

product = Heptagon
keys-of-the-drum = { $next } and { $previous } choose a ball, arrows pull it, { $enter } lets go.
key-enter = Enter
key-shift = Shift
key-delete = Delete
drum =
    .aria-label = Balls in a turning drum.
drum-role = simulation
# $sides is 0 for a round drum.
drum-description =
    { $balls } { $look ->
        [numbered] { $balls ->
            [one] numbered ball
           *[other] numbered balls
        }
       *[plain] { $balls ->
            [one] ball
           *[other] balls
        }
    } in { $sides ->
        [0] a round drum
       *[other] a drum of { $sides } sides
    }{ $obstacles ->
        [0] { "" }
        [one] { " " }with { $obstacles } obstacle
       *[other] { " " }with { $obstacles } obstacles
    }, { $turning ->
        [clockwise] turning clockwise at { $rpm } rpm
        [anticlockwise] turning anticlockwise at { $rpm } rpm
       *[still] standing still
    }. { $state ->
        [paused] Paused
       *[running] Running
    } at { $time } s. { $below } of them below the centre; the fastest moves at { $fastest } m/s.
zoom-in =
    .aria-label = Zoom in
    .title = Zoom in
zoom-out =
    .aria-label = Zoom out
    .title = Zoom out
zoom-fit =
    .aria-label = Show the whole drum
    .title = Show the whole drum
pan-left =
    .aria-label = Pan left
pan-right =
    .aria-label = Pan right
pan-up =
    .aria-label = Pan up
pan-down =
    .aria-label = Pan down
pause = Pause
resume = Resume
reset = Reset
lab-button = Lab
cancel = Cancel
dismiss = Dismiss
state = State
state-paused = Paused
state-running = Running
state-finished = Finished
state-slowed = Slowed to { $pace }× real time
# Before the number of contacts, where the readout has no room for its labels.
readout-contacts = contacts
progress-seeking = Seeking
progress-exporting = Exporting
progress-measuring = Measuring
progress-seconds-left = About { $count }{ "\u00A0" }s left
progress-minutes-left = About { $count }{ "\u00A0" }min left
progress-hours-left = About { $count }{ "\u00A0" }h left
hint-drag = Drag a ball to throw it.
hint-hold = Hold a ball, then throw it.
hint-choose-first = Drag to look around. To throw a ball, choose it first.
resume-to-pull = Resume to pull the ball.
ball-selected = Ball { $number } selected.
ball-not-selected = No ball selected.
ball-held = Holding ball { $number }. { key-enter } lets go.
ball-let-go = Let go.
# $place is two coordinates.
caption-ball = Ball { $number }: { $speed } m/s, { $spin } rad/s, at ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = Your changes were kept through the reload.
changes-partly-kept = This is an earlier copy of your scene. The latest was too large for the browser to keep.
changes-not-kept = Your scene was too large for the browser to keep through the reload.
open-original = Discard them
work-unkept = The browser cannot keep this scene, so it is lost when you leave. Save it from { share }.
# Whole sentences, one after another.
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = Fewer balls would be faster.
slow-small-balls = A larger ball radius would be faster.
slow-mass-ratio = Less size spread, or more equal masses, would be faster.
slow-overlap = A larger overlap would be faster.
slow-narrow-gap = The balls must be stiff to be held by a gap that they all but fit. A narrower or a wider gap would be faster.
slow-collision-steps = Fewer collision steps would be faster.
slow-shear-stiffness = { $shearStiffness } on auto would be faster.
slow-low-restitution = A higher restitution would be faster.
slow-high-restitution = A lower restitution would be faster.
slow-speed = The balls' speed makes it slow. Lower the restitution or the drum speed.
slow-drum-speed = A lower drum speed would be faster.
slow-gravity = Less gravity, or a larger drum radius, would be faster.
slow-spring-stiffness = A lower stiffness of connector { $connector }, or heavier balls on it, would be faster.
slow-spring-damping = Less damping in connector { $connector }, or heavier balls on it, would be faster.
slow-connector-length = Connector { $connector } is short for its speed or its load. A greater length would be faster.
slow-close-orbit = Two balls orbit very closely. Less { $attraction }, or lighter balls, would be faster.
slow-attracting-pairs = Every pair of balls pulls. Fewer balls, or no { $attraction }, would be faster.
slow-applied-force = A smaller applied force on ball { $ball } would be faster.
slow-bonds = Fewer sticky balls would be faster.
slow-jam = Something is being crushed, as when a turning drum grips a block. Less { $friction }, or a still drum, may free it.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = Twenty numbered balls in a spinning heptagon, and a physics lab behind them: experiments with theory beside measurement, in one file that works offline.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = Twenty numbered balls in a spinning heptagon, with physics that agrees with the textbook.
loading = Loading…
failure-unstarted = Heptagon has not started. Either the file was cut short and needs loading again, or this site’s content security policy bars it: it needs script-src 'unsafe-inline' 'wasm-unsafe-eval' and style-src 'unsafe-inline'.
failure-no-javascript = Heptagon needs JavaScript to start. Please switch it on and reload the page.
failure-no-webassembly = Heptagon needs WebAssembly, which this browser lacks or has switched off.
failure-policy = This site’s content security policy bars WebAssembly, which Heptagon needs. Add 'wasm-unsafe-eval' to its script-src.
failure-damaged = Heptagon could not start. Either the file is damaged, or the browser is too old for WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = The scene at its start
poster-advice = This is only a picture, since the scene cannot run here. Save this file, and open it in a web browser on a computer. On an iPhone or an iPad, ask its sender for a link instead.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } ({ $unit })
vector = ({ $components })
unit-balls = balls
unit-balls-a-second = balls/s
unit-square-bins = bins²
# Turns a minute. A field takes rpm, U/min, tr/min and r/min after a number.
unit-rpm = rpm
unit-rpm-a-second = rpm/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = Weight
force-normal = Normal
force-friction = Friction
force-tension = Tension
force-applied = Applied
force-attraction = Attraction
force-drag = Drag
force-sum = Sum
# At the tip of a force's arrow. $name is one of the above.
force-arrow = { $name } { $force }
# The level from which potential energy counts.
floor-level = PE = 0
legend-speed = Blue is still; yellow is { $top } m/s or more.
legend-spin = Blue is clockwise and red anticlockwise, in full at { $top } rad/s.
legend-size = Orange is a radius of { $least } m; blue, { $most } m.
legend-start = Red and yellow began on the left, blue on the right; the lighter ones began on top.

## The lab

lab =
    .aria-label = Lab
step-back =
    .aria-label = Step back a frame
    .title = Step back a frame
step-forward =
    .aria-label = Step forward a frame
    .title = Step forward a frame
timeline =
    .aria-label = Timeline
timeline-spoken = { $time } s of { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = Undo
    .title = Undo
redo =
    .aria-label = Redo
    .title = Redo
tabs =
    .aria-label = Parts of the lab
tab-experiment = Explore
tab-build = Build
tab-measure = Measure
view-menu = View
close-view-menu =
    .aria-label = Close View
field-slider = { $label } slider
field-help-with-range = { $help } It takes { $allowed }.
field-revert = Revert
field-room = { $count } left
field-too-many = { $count } too many
field-colour-picker = Pick a colour

## The Explore tab

open-gallery =
    .title = Choose another experiment
topic-motion = Motion
topic-swings = Swings and springs
topic-collisions = Collisions
topic-chance = Gases and chance
topic-grains = Grains
topic-drum = The turning drum
recent = Your scenes
recent-kept = This browser keeps the last six with a title, and the last six without.
recent-remove = Remove { $title }
recent-removed = Removed “{ $title }”.
recent-restore = Put it back
untitled-scene = Your own scene
column-result = Result
column-theory = Theory
column-measured = Measured
# In place of a prediction that the reader is to make.
result-hidden = ?
result-not-yet = not yet
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }, { $note }
result-within = within { $tolerance }
result-as-predicted = as predicted
result-off-by = off by { $gap }
result-points = { $value } points
result-beside-theory = theory { $theory }, measured { $measured }
result-awaited = theory { $theory }, not yet measured
result-summary = { $label }: { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = Result in about { $seconds } s
verdict-overdue = Result any moment now
verdict-agrees-within = Agrees within { $tolerance }
verdict-agrees = Agrees with theory
verdict-agrees-with-caveat = Agrees, with a caveat
verdict-misses = Misses theory by { $gap }
verdict-too-soon = Too soon to tell
verdict-stands-alone = No formula predicts it
verdict-measured = Measured
verdict-undecided = No verdict
verdict-unexplained-beyond = It should be within { $tolerance }. No cause is known, so do not rely on this result.
verdict-unexplained = No cause is known, so do not rely on this result.
skip-the-wait = Skip ahead

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = These balls were placed by hand. To measure, press { restore-defaults } in { tab-build }.
caveat-own-obstacles = The theory is not for these obstacles. Press { restore-defaults } in { tab-build }.
caveat-own-connectors = The theory is not for these connectors. Press { restore-defaults } in { tab-build }.
caveat-needs = The theory needs { $setting } to be { $value }.
caveat-see-build = See { tab-build }.
caveat-disturbed = Changed in mid-run. Press { reset } to measure.
caveat-rough = Too soon to tell. Let it run longer.
caveat-coarse = The contacts are too coarse for the theory. Lower { $overlap }, or raise { $collisionSteps }.
soft-crowd = These balls are soft: they may overlap by { $overlap } % of a radius, which can bend a result.
    .brief = Soft balls may bend these results.
soft-gap = These balls may overlap by { $overlap } % of a radius, so some could squeeze through a gap narrower than themselves.
    .brief = Soft balls may squeeze through a gap.
soft-check = Rerun stiffer
soft-checking = Running it twice from the start: as it is, and with stiffer balls…
soft-checked = Each run lasted { $seconds } s, and the stiffer one had an overlap of { $overlap } %. Part of a change is chance. To tell how much, sweep the overlap with several seeds.
soft-table =
    .aria-label = Results with soft balls and with stiffer ones
soft-column-soft = As it is
soft-column-stiffer = Stiffer
soft-column-change = Change
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = This takes one ball. Set { $balls } to 1, { $ballRadius } to auto, and { $lifters } to 0.
caveat-needs-room = The balls do not fit as the experiment needs. Use fewer { $balls } or a smaller { $ballRadius }.
caveat-too-slow = This may take over a minute. Raise { $gravity }, or use fewer { $balls } or a wider opening.

## The preset classic

preset-classic = Twenty balls
    .question = Where does the drum’s work go?
    .about = Twenty balls fall into a turning drum. Friction alone makes them spin. The balls’ total energy soon levels off, so all further work is lost in bounces, rubbing and drag.

## The preset lively

preset-lively = Lively balls
    .question = Does more bounce keep more energy?
    .about = Bouncier balls that start out spinning, in a drum that turns the other way. Change the restitution as it runs, and watch the energy settle at a new level.

## The preset marbles

preset-marbles = Marbles
    .question = How high do they ride up the wall?
    .about = Small, dull marbles under strong gravity ride up the wall and slide back.

## The preset drop

preset-drop = Bouncing ball
    .question = How high does it rise after each bounce?
    .about = Watch each bounce reach the same fraction of the one before: the restitution, squared.
reading-firstPeak = First peak
    .formula = e² h
reading-secondPeak = Second peak
    .formula = e⁴ h
reading-thirdPeak = Third peak
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = The ball does not fall. Set { $gravity } above 0.

## The preset projectile

preset-projectile = A throw
    .question = Which angle throws it furthest?
    .about = Watch the ball keep its speed across while gravity bends its path into a parabola.
setting-launchSpeed = Launch speed
    .help = How fast the ball leaves the floor.
setting-launchAngle = Launch angle
    .help = Above the level.
reading-range = Range
    .formula = v² sin 2θ / g
reading-greatestHeight = Greatest height
    .formula = (v sin θ)² / 2g
reading-flightTime = Time in the air
    .formula = 2 v sin θ / g
note-cut-short = cut short
caveat-projectile-no-gravity = It never comes down. Set { $gravity } above 0.
caveat-projectile-blocked = It hits a wall first. Lower { $launchSpeed }, or raise { $drumRadius }.
caveat-projectile-brief = The flight is too brief to measure. Raise { $launchSpeed }.

## The preset collide

preset-collide = Two balls collide
    .question = How fast does each ball leave?
    .about = Watch momentum pass from ball to ball: J = (1 + e) u m₁ m₂ / (m₁ + m₂), for an approach at u. Their total changes only at a wall.
setting-mass1 = Mass 1
    .help = Of the ball on the left.
setting-mass2 = Mass 2
    .help = Of the ball on the right.
setting-velocity1 = Velocity 1
    .help = Of the ball on the left, towards the right.
setting-velocity2 = Velocity 2
    .help = Of the ball on the right, towards the right.
setting-offset = Offset
    .help = The distance between the two paths, over the sum of the radii: 0 is head-on, and 1 would just miss.
reading-velocity1 = Velocity 1 after
    .formula = v₁ − J / m₁
reading-velocity2 = Velocity 2 after
    .formula = v₂ + J / m₂
reading-speed1 = Speed 1 after
    .formula = |v₁ − J / m₁|
reading-speed2 = Speed 2 after
    .formula = |v₂ + J / m₂|
reading-energyKept = Kinetic energy kept
reading-angleBetween = Angle between the paths
caveat-collide-needs = This takes two balls with room to move. Set { $balls } to 2, and { $ballRadius } to auto.
caveat-collide-no-meeting = They do not meet. Set { $velocity1 } above { $velocity2 }.
caveat-collide-friction = For a glancing hit, the theory needs { $friction } to be 0.
caveat-collide-cramped = A ball reaches the wall too soon. Raise { $drumRadius }, or lower the velocities.

## The preset cradle

preset-cradle = Newton’s cradle
    .question = How fast does the last ball leave?
    .about = Watch the blow pass down the row. At a restitution of 1, only the last ball leaves.
reading-lastSpeed = Last ball's speed
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) of v, at each hit
caveat-cradle-needs = This takes a row of two or more that fits in the drum. Change { $balls }, or lower { $ballRadius }.
caveat-cradle-catch-up = Balls behind catch up and hit again. Raise { $restitution }, or use fewer { $balls }.
caveat-cradle-soft = The hits run into each other. Lower { $overlap }.

## The preset roll

preset-roll = Down a slope
    .question = How fast does a rolling ball gain speed?
    .about = Watch the ball gain speed down the slope. The more inertia, the more goes into spin instead.
reading-slidingAcceleration = Acceleration, sliding
    .formula = g (sin θ − μ cos θ)
reading-rollingAcceleration = Acceleration, rolling
    .formula = g sin θ / (1 + inertia)
    .resisted = g (sin θ − μᵣ cos θ) / (1 + inertia), or 0
caveat-roll-overhead = The slope is overhead. Set { $drumAngle } between −85° and 85°.
caveat-roll-short = The slope is too short. Raise { $drumRadius }, or use fewer { $sides }.

## The preset gas

preset-gas = A gas
    .question = How are the speeds shared out?
    .about = All the balls start at one speed. Watch collisions spread their speeds into the Maxwell–Boltzmann curve.
reading-speedRatio = Mean speed over rms speed
    .formula = √π / 2, for many
reading-slower = Slower than the rms speed
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = Speed (m/s)
    .up = Share of the balls (%)
    .curve = Maxwell–Boltzmann
caveat-gas-seldom = The balls seldom meet. Use more { $balls }, or raise { $ballRadius }.
caveat-gas-round = A few balls in a round drum keep their angular momentum. Use more { $balls }.

## The preset pressure

preset-pressure = The gas law
    .question = How hard does a gas push on its walls?
    .about = Each hit pushes the wall. The balls take up room, so they push harder than an ideal gas of points would, by a factor Z that grows with the share of the drum that they cover.
setting-temperature = Temperature
    .help = The mean kinetic energy of a ball, which is kT in two dimensions.
reading-area = Area, A
reading-hardDiscPressure = Pressure of hard discs
    .formula = n kT Z
reading-idealPressure = Against an ideal gas
    .formula = N kT / A
    .bound = Ideal gas
caveat-pressure-needs = The balls have no room to spread out. Set { $lifters } to 0, or use fewer { $balls }.
caveat-pressure-dense = So dense a gas starts to freeze. Use fewer { $balls }, or raise { $drumRadius }.
caveat-pressure-cramped = The drum is only a few balls wide. Lower { $ballRadius }, or raise { $drumRadius }.

## The preset centrifuge

preset-centrifuge = Centrifuge
    .question = At what speed does the ball slip?
    .about = The drum slows down. Watch for the turn on which the smooth ball first slips from its corner.
reading-slipSpeed = Drum speed at the slip
    .formula = Ω² ρ = g / sin(π / sides)
caveat-centrifuge-no-gravity = Nothing pulls the ball from its corner. Set { $gravity } above 0.
caveat-centrifuge-too-fast = No drum speed holds the ball. Lower { $gravity }, or use fewer { $sides }.
caveat-centrifuge-too-slow = The drum starts too slowly to hold the ball. Raise { $rpm }.
caveat-centrifuge-no-brake = The drum does not slow down. Set { $brake } above 0.
caveat-centrifuge-hard-brake = The drum slows too much in each turn. Lower { $brake }.

## The preset sand

preset-sand = Sand
    .question = How steep does the heap stand?
    .about = Watch the weight run through chains of grains, and the slope hold its angle as grains avalanche.
reading-slope = Mean angle of the slope
guide-sand-slope = slope
caveat-sand-no-gravity = There is no heap. Set { $gravity } above 0.
caveat-sand-flung = The grains are flung, not heaped. Lower { $rpm }.
caveat-sand-few-grains = There are too few grains for a slope. Use more { $balls }.

## The preset sort

preset-sort = Sorting by size
    .question = Where do the large grains end up?
    .about = Two sizes start mixed. Watch the small ones sift to the core and leave the large ones outside.
reading-segregation = How much further out the large grains lie
    .formula = 1 when mixed, more as they part
    .bound = Mixed
caveat-sort-one-size = There is only one size. Raise { $sizeSpread }, or use more { $balls }.
caveat-sort-alike = Grains so alike hardly part. Raise { $sizeSpread } to { 0.2 }.
caveat-sort-few = The theory is for a deep bed. Use 300 { $balls } or more.
caveat-sort-filling = The theory is for a drum that is 20 to 40 % full. Set { $ballRadius } to auto.
caveat-sort-slippery = Slippery grains do not avalanche. Raise { $friction } to { 0.4 }, at the walls too.
caveat-sort-lively = Such lively grains bounce, and do not sift. Lower { $restitution } to { 0.7 }.
caveat-sort-slow = The drum is too slow for steady avalanches. Raise { $rpm }.
caveat-sort-fast = The grains are flung, and the theory is for avalanches. Lower { $rpm }.

## The preset hourglass

preset-hourglass = An hourglass
    .question = Does the sand slow down as the top empties?
    .about = Watch the stream stay steady, where water would dwindle. Type 2 for the neck, and an arch jams it.
setting-neck = Neck clearance
    .help = How much wider than one ball the neck is, in ball diameters.
reading-flowRatio = Late flow as a share of early flow
    .formula = steady
reading-flowRatioOfWater = The same, compared with water
    .formula = √(h₂ / h₁)
reading-flow = Flow
    .formula = grows as the clearance to the power { 1.5 }
histogram-hourglass =
    .across = Sand gone (%)
    .up = Flow (balls/s)
    .curve = Water
caveat-hourglass-jammed = An arch has jammed the neck. Turn the glass over, or raise { $neck } to 7.
caveat-hourglass-not-full = The top was not full. Let the sand run out, and turn the glass over again.
caveat-hourglass-narrow = Arches form in so narrow a neck. For a steady flow, raise { $neck } to 5.
caveat-hourglass-shallow = The sand must be deep beside the neck. Use more { $balls }, or less { $neck }.
caveat-hourglass-slippery = Slippery grains flow more like water. Raise { $friction } to { 0.6 }, at the walls too.
caveat-hourglass-lively = Such lively grains bounce like a gas. Lower { $restitution } to { 0.8 }.
caveat-hourglass-unlike = Unlike grains sort themselves as they flow. Lower { $sizeSpread } to { 0.3 }.

## The preset collapse

preset-collapse = A collapsing column
    .question = How far does a column run out?
    .about = The grains settle between two gates, which then go. Watch the layers spread, and try a taller column.
setting-aspect = Height over half-width
    .help = About how many times as high as its half-width the column is, once it has settled.
reading-runOut = Run-out, in half-widths
reading-columnHeight = Height of the column, in half-widths
reading-repose = Angle of repose
    .growing = still growing
caveat-collapse-unsettled = The column had not settled when it was let go. Lower { $restitution } or { $drag }.
caveat-collapse-confined = The heap has reached a wall. Raise { $rollingFriction }, or lower { $aspect }.
caveat-collapse-restless = The grains go on rolling. Raise { $rollingFriction }.

## The preset mill

preset-mill = A ball mill
    .question = At what speed does a mill draw the most power?
    .about = Watch the lifters throw the balls across the drum. Too fast, and the load rides round and does no work.
reading-torque = Mean torque
    .formula = M g x̄
reading-power = Mean power
    .formula = Ω M g x̄
reading-froude = Froude number, Ω² R / g
regime-centrifuging = centrifuging
regime-cataracting = cataracting
regime-cascading = cascading
regime-rolling = rolling
caveat-mill-no-gravity = A load with no weight has no moment. Raise { $gravity }.
caveat-mill-unsteady = The load's motion is not steady yet. Let it run on, or use more { $balls }.

## The preset galton

preset-galton = A Galton board
    .question = What shape do many chance bounces add up to?
    .about = Watch the bins fill to the normal curve. Twice the rows give twice the variance, not twice the width.
setting-pegRows = Rows of pegs
    .help = How many rows the balls fall through. More balls are smaller, and leave room for more rows.
setting-spout = Spout clearance
    .help = How much wider than one ball the spout is, in ball diameters.
reading-withinOneSigma = Balls within one standard deviation
    .formula = normal curve
reading-varianceRatio = Growth of the variance from half way down
    .formula = in step with the rows
reading-variance = Variance
histogram-galton =
    .across = Bins from the middle
    .up = Balls
    .curve = Normal curve
caveat-galton-jammed = The balls have jammed. Lower { $friction } to 0, or raise { $spout }.
caveat-galton-few-balls = So few balls leave much to chance. Use 800 { $balls } or more.
caveat-galton-no-room = Not all the rows fit. Use fewer { $pegRows }, or more { $balls }, which are smaller.
caveat-galton-few-rows = The curve is the limit of many bounces. Use 10 { $pegRows } or more.
caveat-galton-lively = Lively balls keep their course, so the steps are not chance. Lower { $restitution } to { 0.6 }.
caveat-galton-dull = Dull balls crowd the pegs, and push each other aside. Raise { $restitution } to { 0.3 }.
caveat-galton-thick-stream = So thick a stream crowds the pegs. Lower { $spout } to 3.
caveat-galton-overflow = The bins overflow. Use fewer { $balls }.
caveat-galton-too-fast = The balls fall too fast to be followed. Lower { $gravity }, or raise { $drumRadius }.

## The preset pendulum

preset-pendulum = A pendulum
    .question = What sets the time of a swing?
    .about = Watch four times the length take twice the time. A wide swing takes longer than 2π √(L / g), by a factor f that grows with the angle θ.
setting-pendulumLength = Length
    .help = From the pivot to the centre of the ball.
setting-releaseAngle = Release angle
    .help = From straight down. The ball hangs on a rod, so it can start above the pivot.
reading-pendulumPeriod = Period
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = Greatest tension
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = This takes one ball with room to swing. Set { $balls } to 1, or lower { $pendulumLength }.
caveat-pendulum-no-gravity = It does not swing. Set { $gravity } above 0.
caveat-pendulum-blocked = The ball hits the wall. Lower { $pendulumLength }, or raise { $drumRadius }.
caveat-pendulum-quick = It swings too fast to be timed. Raise { $pendulumLength }, or lower { $gravity }.

## The preset spring

preset-spring = A mass on a spring
    .question = How far does a load stretch a spring?
    .about = Watch the ball swing about the level at which the spring holds its weight. Twice the mass gives twice the stretch: Hooke’s law.
setting-hungMass = Mass
    .help = Of the ball, which is let go with the spring unstretched.
setting-springConstant = Spring constant
    .help = The force that stretches the spring by a metre.
reading-meanStretch = Stretch in mid-swing
    .formula = m g / k
reading-springPeriod = Period
    .formula = 2π √(m / k)
guide-spring-unstretched = unstretched
caveat-spring-no-gravity = Nothing stretches the spring. Set { $gravity } above 0.
caveat-spring-blocked = The ball hits the wall. Lower { $hungMass }, or raise { $springConstant }.
caveat-spring-quick = It swings too fast to be timed. Raise { $hungMass }, or lower { $springConstant }.

## The preset resonance

preset-resonance = Resonance
    .question = Which drum speed swings the ball widest?
    .about = Watch the drum lead the spring’s end round a small circle, of radius a. The ball’s circle is widest when the drum’s Ω is near the spring’s own ω = √(k / m).
setting-drivenStiffness = Spring constant
    .help = The force that stretches the spring by a metre. Unstretched, it has no length.
reading-amplitude = Steady amplitude
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = Lag behind the drum
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = The ball hits the wall. Raise { $drag }.
caveat-resonance-undamped = The start takes too long to die away. Raise { $drag }.
caveat-resonance-weak = So weak a spring takes too long to settle. Raise { $drivenStiffness }.

## The preset atwood

preset-atwood = Atwood’s machine
    .question = How fast does the heavier mass fall?
    .about = Watch the difference of the two weights speed up both masses. The string pulls equally on each.
setting-leftMass = Left mass
    .help = m₁, which is ball 1.
setting-rightMass = Right mass
    .help = m₂, which is ball 2.
reading-atwoodAcceleration = Acceleration of the left mass, down
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = Tension
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = This takes two balls side by side. Set { $balls } to 2, and { $ballRadius } to auto.
caveat-atwood-blocked = A ball hits something on its way. Set { $ballRadius } to auto.
caveat-atwood-brief = The fall is too brief to measure. Lower { $gravity }, or raise { $drumRadius }.

## The preset block

preset-block = A block on a slope
    .question = When does it start to slide?
    .about = Watch friction match the other forces along the slope, up to its limit of μ N. With no push, the block holds until tan θ passes μ.
setting-push = Push up the slope
    .help = A steady force F on the block, along the slope. Below 0, it pushes down the slope.
reading-blockAcceleration = Acceleration down the slope
    .formula = g sin θ − (F + f) / m
reading-frictionForce = Friction up the slope, f
    .holding = m g sin θ − F
    .sliding = μ N, against the motion
reading-normalForce = Normal force, N
    .formula = m g cos θ
caveat-block-no-gravity = Nothing presses the block on the slope. Set { $gravity } above 0.
caveat-block-steep = The slope is too steep. Set { $drumAngle } between −80° and 80°.
caveat-block-short = The slope is too short. Use fewer { $sides }, or a gentler slope or push.

## The preset ballistic

preset-ballistic = A ballistic pendulum
    .question = How high does a bullet swing a block?
    .about = Watch the bullet stick. The hit keeps the momentum and loses most of the energy. The swing keeps the energy that is left.
setting-bulletSpeed = Bullet’s speed
    .help = v, as it reaches the block. It is aimed so that it is flying level by then.
setting-bulletMass = Bullet’s mass
    .help = m, which is ball 2.
setting-blockMass = Block’s mass
    .help = M, which is ball 1.
reading-rise = Rise
    .formula = V² / 2g
reading-jointSpeed = Speed after the hit, V
    .formula = m v / (m + M)
reading-energyLost = Kinetic energy lost
    .formula = M / (m + M)
caveat-ballistic-needs = This takes two balls and a clear shot. Set { $balls } to 2, or raise { $bulletSpeed }.
caveat-ballistic-no-gravity = Nothing stops the swing. Set { $gravity } above 0.
caveat-ballistic-high = The block swings too far. Lower { $bulletSpeed }, or raise { $blockMass }.
caveat-ballistic-quick = It swings too fast to be measured. Lower { $gravity }, or raise { $drumRadius }.

## The preset orbit

preset-orbit = An orbit
    .question = How long is a year on a larger orbit?
    .about = Watch Kepler’s laws: the path is an ellipse, the planet hurries when it is near the star, and T² goes as a³.
setting-orbitSize = Orbit’s size
    .help = The semi-major axis a: the mean of the planet’s least and greatest distances from the star.
setting-eccentricity = Eccentricity
    .help = How far the star is from the middle of the ellipse, over a. It is 0 for a circle.
reading-orbitPeriod = Period
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = Distances to the two foci, added
    .formula = 2 a, all the way round
reading-sweptAreas = Fastest sweep of area ÷ slowest
    .formula = equal areas in equal times
caveat-orbit-needs = This takes two balls with room to orbit. Set { $balls } to 2, or change { $orbitSize }.
caveat-orbit-no-attraction = Nothing holds the planet. Set { $attraction } above 0.
caveat-orbit-crash = The planet hits the star. Lower { $eccentricity }, or raise { $orbitSize }.
caveat-orbit-blocked = The planet hits the wall. Lower { $orbitSize }, or raise { $drumRadius }.
caveat-orbit-quick = It passes the star too fast to be measured. Lower { $attraction } or { $eccentricity }.

## The preset chaos

preset-chaos = Chaos
    .question = How long do two double pendulums stay in step?
    .about = Watch twins that start a hair apart go their own ways. A start that is ten times closer buys only a little more time.
setting-startAngle = Start angle
    .help = Of both rods of the left pendulum, from straight down.
setting-nudge = Difference
    .help = How much higher the right pendulum starts.
reading-partingTime = Time until they part
reading-energyDrift = Drift of the total energy
    .formula = energy is kept
caveat-chaos-needs = This takes four balls with room to swing. Set { $balls } to 4, and { $ballRadius } to auto.
caveat-chaos-no-gravity = They do not swing. Set { $gravity } above 0.
caveat-chaos-in-step = This swing is too regular to part them. Raise { $startAngle } or { $nudge }.

## The world's settings, and the View menu

fold-world = World
fold-drum-and-balls = Drum and balls
fold-texts = Title and note
fold-advanced = Advanced
heading-forces = Forces
heading-start = The start
heading-accuracy = Accuracy
hint-transparent = With a transparent background, set the theme to that of the page behind.
restore-defaults = Restore defaults
braking = The drum is at { $rpm } rpm.
accuracy-in-force =
    In force: overlap under { $overlap } %, { $collisionSteps } steps in a collision, { $frameSteps } steps in a frame, { $precision ->
        [double] double
       *[single] single
    } precision.
balls-replaced = That setting has replaced the balls that you placed. { undo.title } brings them back.
scene-replaced = The defaults have replaced your scene. { undo.title } brings it back.

## Each setting's label, and what it means

setting-preset = Preset
    .help = Base values and a starting layout, which the other names override.
setting-balls = Balls
    .help = How many balls.
setting-sides = Sides
    .help = How many sides the drum has.
setting-drumRadius = Drum radius
    .help = From the centre to an inner corner.
setting-ballRadius = Ball radius
    .help = From a thousandth of the drum's radius up to what fits. Auto is 9 % of it, or less so that the balls cover at most 30 % of the drum.
setting-sizeSpread = Size spread
    .help = Radii are uniform in the ball radius times 1 ± this.
setting-drumAngle = Drum angle
    .help = At frame 0. At 0 one side lies level at the bottom.
setting-inertia = Inertia
    .help = I / (m r²): { 0.4 } for a solid sphere, { 0.5 } for a disc, 1 for a hoop.
setting-seed = Seed
    .help = For whatever is random: sizes, directions, and a slight unevenness in the packed start.
setting-shape = Shape
    .help = A round drum is a true circle of the drum's radius, and has no sides.
setting-lifters = Lifters
    .help = Bars that stand in from the wall, evenly spaced.
setting-lifterHeight = Lifter height
    .help = As a share of the drum's radius.
setting-rpm = Drum speed
    .help = Turns a minute, anticlockwise. 12 is one turn in 5 s.
setting-brake = Brake
    .help = Slows the drum steadily from its set speed to rest.
setting-gravity = Gravity
    .help = Downward.
setting-restitution = Restitution
    .help = Ball against ball: the speed of parting over the speed of approach.
setting-wallRestitution = Wall restitution
    .help = Ball against wall. Auto is the same as ball against ball.
setting-friction = Friction
    .help = Coulomb's μ: the most that a contact can rub, over the force that presses it.
setting-rollingFriction = Rolling friction
    .help = μᵣ: a torque of at most μᵣ r Fₙ resists rolling. A ball rests on a slope below atan μᵣ.
setting-drag = Drag
    .help = dv/dt = −drag v.
setting-spinDrag = Spin drag
    .help = dω/dt = −spinDrag ω.
setting-wallFriction = Wall friction
    .help = Against walls and obstacles. Auto is the same as between balls.
setting-shearStiffness = Shear stiffness
    .help = A contact's sideways stiffness over its head-on one. With it, a ball that grips springs back. With auto it leaves rolling.
setting-overlap = Overlap
    .help = The deepest overlap allowed at any step, of the smaller radius. Less is more exact, and slower.
setting-collisionSteps = Collision steps
    .help = The fewest steps in a collision. The solver may need more.
setting-attraction = Attraction
    .help = G: two balls a distance d apart pull each other with G m₁ m₂ / d². For up to 500 balls.
setting-turnedOver = Turned over
    .help = Each change turns the drum through half a turn.
setting-paused = Paused
    .help = Setting it is the same as pausing or resuming.
setting-speed = Playback speed
    .help = Simulated seconds in a second.
setting-arrows = Velocity arrows
    .help = An arrow on each ball, as long as its next tenth of a second.
setting-trails = Trails
    .help = Where the balls were in the last second.
setting-centreOfMass = Centre of mass
    .help = A mark at the balls' centre of mass.
setting-forces = Contact forces
    .help = A line through each contact, thicker for more force. Auto is on for sand.
setting-colour = Colour by
    .help = Start is by where each ball began. Auto is by number, unless an experiment shows more in another.
setting-theme = Theme
    .help = Auto follows the system.
setting-controls = Controls
    .help = Basic is Pause and Reset only; none is the drum alone; worksheet is the pupil’s screen.
setting-lab = Lab
    .help = Whether the lab is open. It needs the full controls.
setting-tab = Tab
    .help = The part of the lab that is open. Experiment and gallery are in Explore, settings is the lower part of Build, and share is the sheet.
setting-theory = Show theory
    .help = False hides the predictions and their guide lines, until the reader asks.
setting-momentum = Momentum arrows
    .help = An arrow for each ball's momentum.
setting-longTrails = Whole-run trails
    .help = Trails that last from frame 0.
setting-grid = Grid
    .help = A labelled grid in metres.
setting-zoom = Zoom
    .help = Over that of the whole drum. At 1, an experiment may close in on its action.
setting-panX = Pan across
    .help = The x in the middle of a zoomed picture, while no ball is chosen.
setting-panY = Pan up
    .help = The y in the middle of a zoomed picture, while no ball is chosen.
setting-follow = Chosen ball
    .help = Its number, or 0 for none. A zoomed picture follows it.
setting-graph = Graph
    .help = What the graph plots. Empty leaves that to the preset.
setting-graphAgainst = Against
    .help = The quantity along the bottom of the graph. Empty is time.
setting-background = Background
    .help = The colour behind the drum. Auto is the theme's.
setting-palette = Palette
    .help = The balls' colours, used in turn. A hex colour needs no #.
setting-labels = Labels
    .help = Texts for the balls, in place of their numbers.
setting-readout = Readout
    .help = The numbers under the drum. Auto shows them unless there are no controls, or the open lab leaves no room.
setting-grab = Dragging
    .help = Whether balls can be dragged. Auto allows it unless there are no controls.
setting-shortcuts = Letter keys
    .help = Whether R, N, P and the other single keys act.
setting-forceArrows = Force arrows
    .help = The forces on the chosen ball, or else the first, and their sum.
setting-chosenTrail = Chosen ball’s trail
    .help = A trail for the chosen ball alone, or else the first.
setting-pupil = Pupil
    .help = Whose worksheet this is. Letter case, accents and spaces do not change their secrets.
setting-lang = Language
    .help = Auto follows the browser. A region, as in es-MX, sets how numbers are written. Custom is a catalogue that was loaded.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = auto
choice-basic = basic
choice-build = build
choice-dark = dark
choice-experiment = experiment
choice-false = false
choice-full = full
choice-gallery = gallery
choice-light = light
choice-measure = measure
choice-none = none
choice-number = number
choice-off = off
choice-on = on
choice-polygon = polygon
choice-round = round
choice-settings = settings
choice-share = share
choice-size = size
choice-speed = speed
choice-spin = spin
choice-start = start
choice-true = true
choice-worksheet = worksheet

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = Time
quantity-scene-angle = Drum angle
quantity-scene-topSpeed = Top speed
quantity-scene-topSpin = Top spin
quantity-scene-contacts = Contacts
quantity-scene-kinetic = Kinetic energy
quantity-scene-rotational = Rotational energy
quantity-scene-potential = Potential energy
quantity-scene-elastic = Elastic energy
quantity-scene-total = Total energy
quantity-scene-work = Work done
quantity-scene-lost = Energy lost
quantity-scene-balance = Work − lost
quantity-scene-momentumX = Total momentum x
quantity-scene-momentumY = Total momentum y
quantity-scene-angularMomentum = Angular momentum
quantity-scene-centreX = Centre of mass x
quantity-scene-centreY = Centre of mass y
quantity-scene-floor = Floor y
quantity-scene-rpm = Drum speed
quantity-scene-torque = Torque
quantity-scene-power = Power
quantity-scene-pressure = Pressure
quantity-scene-temperature = Temperature kT
quantity-scene-area = Area
quantity-scene-overlap = Overlap
quantity-scene-mixing = Mixing index
quantity-scene-coordination = Contacts per ball
quantity-ball-mass = Mass
quantity-ball-x = Position x
quantity-ball-y = Position y
quantity-ball-height = Height
quantity-ball-vx = Velocity x
quantity-ball-vy = Velocity y
quantity-ball-speed = Speed
quantity-ball-momentumX = Momentum x
quantity-ball-momentumY = Momentum y
quantity-ball-kinetic = Kinetic energy
quantity-ball-angle = Angle
quantity-ball-spin = Spin
quantity-ball-radius = Radius
quantity-ball-ax = Acceleration x
quantity-ball-ay = Acceleration y
quantity-ball-forceX = Net force x
quantity-ball-forceY = Net force y
quantity-connector-length = Length
quantity-connector-tension = Tension

## The Build tab

edit-this-moment = Edit this moment
edit-empty-drum = Empty drum
tools =
    .aria-label = Tool
tool-move = Move
tool-ball = Ball
tool-bar = Bar
tool-peg = Peg
tool-fill = Fill
tool-spring = Spring
tool-rod = Rod
tool-string = String
keys-of-the-editor = { $enter } adds, { $next } chooses, { $copy } copies, { $delete } deletes. Arrows move, and with { $shift } they set a velocity or an end.
previous-part =
    .aria-label = Choose the previous part
next-part =
    .aria-label = Choose the next part
add-ball = Add ball
add-bar = Add bar
add-peg = Add peg
add-balls = Add balls
add-connector =
    { $kind ->
        [spring] Add spring
        [rod] Add rod
       *[string] Add string
    }
copy-part = Copy
delete-part = Delete
snap-to-grid = Snap to the grid
hint-not-editing = Choose a tool to go back to the start of this scene and change it.
hint-new-ball = Drag the ring beside the ball to give it a velocity. Tap an empty place for another ball.
hint-ball-tool = Tap or click in the drum to put a ball there.
hint-bar-tool = Drag in the drum to draw a bar. Start at another’s end to join them.
hint-peg-tool = Tap or click in the drum to put a peg there.
hint-fill-tool = Drag a rectangle in the drum, then press { add-balls }. A smaller radius makes room for more.
hint-move-ball = Drag the ball to move it, or the ring beside it to give it a velocity.
hint-move-bar = Drag the bar to move it, or a ring to move one end.
hint-connector-tool = Drag from a ball to another ball, or to any point of the drum.
hint-new-connector = Type its values, or drag from a ball for another. To shift a ball, take { tool-move }.
hint-move-block = A block cannot turn. Drag it to a bar or the wall, and it comes to rest there.
hint-move-connector = Type a length, or drag a ball or the ring to move that end.
hint-move-string = Type a length, or drag an end. Drag the string itself to hang it over a pulley.
hint-move-tool = Tap or click any part to change it, and drag to move it.
part-mass = Mass
part-speed = Speed
part-direction = Direction
part-x = x
part-y = y
part-from-x = From x
part-from-y = From y
part-to-x = To x
part-to-y = To y
part-radius = Radius
part-until = Gone at
    .placeholder = never
    .name = Opening time
    .help = From this time on it is gone, like a gate that opens.
part-vx = Velocity x
part-vy = Velocity y
part-spin = Spin
part-applied-x = Applied Fx
part-applied-y = Applied Fy
part-length = Length
part-stiffness = Stiffness
part-damping = Damping
part-block = Block
    .help = It cannot turn, so it slides or holds.
part-sticky = Sticky
    .help = A ball that it hits stays joined to it.
part-rest-length = Rest length
part-swing = Angle
    .help = Of the ball, from straight below the fixed point.
part-slack = Slack
part-from-ball = From ball
part-to-ball = To ball
    .placeholder = none
part-pulleys = Pulleys
part-pulley-x = Pulley { $number } x
part-pulley-y = Pulley { $number } y
part-label = Label
part-colour = Colour
    .placeholder = auto
part-count = Balls
scene-title = Title
scene-note = Note
name-of-nothing = None
# $ball is its number, or its own label.
name-of-ball = Ball { $ball }
name-of-bar = Bar { $number }
name-of-peg = Peg { $number }
name-of-connector = Connector { $number }
# $number counts among all the connectors.
name-of-kind-of-connector =
    { $kind ->
        [spring] Spring { $number }
        [rod] Rod { $number }
       *[string] String { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] Spring
        [rod] Rod
       *[string] String
    }
name-of-new-ball = Ball
name-of-new-bar = Bar
name-of-new-peg = Peg
name-of-area = Area
name-with-label = { $name } { $label }
velocity = { $speed } m/s at { $angle }°
velocity-at-rest = at rest
describe-nothing = Nothing is chosen.
describe-ball = { $name } at x { $x }, y { $y } m, { $mass } kg, { $velocity }.
describe-peg = { $name } at x { $x }, y { $y } m.
describe-two-ends = { $name } at x { $x }, y { $y } m to x { $x2 }, y { $y2 } m.
describe-between-balls = { $name } of { $length } m, from ball { $from } to ball { $to }.
describe-to-a-point = { $name } of { $length } m, from ball { $from } to x { $x }, y { $y } m.
describe-connectors = Springs, rods and strings: { $count }.
describe-contents = Balls: { $balls }. Bars and pegs: { $obstacles }.
edit-added =
    Added { $count } { $count ->
        [one] ball
       *[other] balls
    }.
edit-deleted = Deleted.
edit-deleted-with-connectors = Deleted, with its springs, rods and strings.
edit-abandoned = Nothing was changed.
edit-on-ball = It would overlap ball { $number }.
edit-on-obstacle = It would overlap a bar, a peg or a lifter.
edit-in-wall = It would go through the drum’s wall.
edit-too-fast = The speed limit in this drum is { $limit } m/s.
edit-too-many-balls = A scene holds at most { $most } balls.
edit-too-many-obstacles = A scene holds at most { $most } bars and pegs.
edit-too-many-connectors = A scene holds at most { $most } springs, rods and strings.
edit-needs-a-ball = One end must be on a ball. Add a ball, and drag from it.
edit-on-one-ball = Both ends would be on one ball. Take one to another ball, or to a point.
edit-too-few-places = The area has room for { $room }, not { $wanted }. Choose a smaller radius, a larger area or fewer balls.
ramp-nothing-swings = There is no gravity, so nothing hangs or swings.
ramp-no-gravity = There is no gravity, so nothing runs down a bar.
ramp-no-friction = There is no friction, so a ball slides on a bar and does not roll.
ramp-add-gravity = Add gravity
ramp-add-friction = Add friction
edit-no-room = There is no free place for that. Make room, or choose a smaller radius.

## The graph

graph-cursor =
    .aria-label = Graph cursor
graph-filling = Filling in the past…
graph-value = { $name } { $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball }: { $quantity }
# The title of an axis that several quantities share.
dimension-energy = Energy
dimension-distance = Distance
dimension-velocity = Velocity
dimension-momentum = Momentum
dimension-force = Force
dimension-acceleration = Acceleration
dimension-angle = Angle
dimension-spin = Spin
dimension-other = Value
plot-theory = Theory
plot-measured = Measured
plot-fit = Fit
plot-running-mean = Running mean
plot-this-run = This run
plot-earlier-runs = Earlier runs
plot-hint-trials = Each run adds a dot.
plot-description = Graph of { $up } against { $across }
histogram-description = Histogram of { $up } against { $across }
fold-plot = What to plot
series-first = First series
series-second = Second series
series-third = Third series
series-fourth = Fourth series
series-fifth = Fifth series
series-none = No line
series-against = against
quantity-of-a-connector = Connector { $number }: { $quantity }
group-whole-scene = Whole scene
group-chosen-ball = Chosen ball

## The Measure tab

fold-balls-table = Balls { $note }
note-balls-table = values and momenta
heading-connectors = Springs, rods and strings
connectors-table =
    .aria-label = The connectors, side by side
fold-energy = Energy bars { $note }
note-energy = in joules
heading-momentum = Momenta, tip to tail
balls-table =
    .aria-label = The balls’ quantities
momentum-diagram =
    .aria-label = The balls’ momenta, drawn tip to tail
momentum-total = The thick arrow is the total, { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = The grey one stands for all but ten of the balls.
fold-collisions = Collisions { $note }
note-collisions = before and after
collision-previous = Previous
    .aria-label = Previous collision
collision-next = Next
    .aria-label = Next collision
collision-table =
    .aria-label = The collision’s quantities
column-before = Before
column-after = After
collision-of-balls = At { $time } s, ball { $first } and ball { $second } collided.
collision-with-wall = At { $time } s, ball { $ball } hit the wall.
collision-with-obstacle = At { $time } s, ball { $ball } hit an obstacle.
collision-loss = Impulse { $impulse } N s. Energy lost { $energy } J.
collision-gain = Impulse { $impulse } N s. Energy gained { $energy } J.
collision-momentum = Total momentum { $before } before, and { $after } kg m/s after.
collision-none-yet = No collision yet.
collision-none-ahead = There is no collision in the next { $seconds } s.
collision-none-ahead-of-ball = There is no collision of the chosen ball in the next { $seconds } s.
collision-none-before = There is no earlier collision among the last { $kept }.
collision-none-before-of-ball = There is no earlier collision of the chosen ball among the last { $kept }.
collisions-not-logged = Collisions are kept for up to { $most } balls, and there are { $count }.
fold-whole-scene = Whole scene { $note }
note-whole-scene = energy, pressure and speeds
heading-speeds = Speeds in the last second
speeds-plot =
    .aria-label = Histogram of the balls’ speeds
histogram-speeds =
    .across = Speed (m/s)
    .up = Probability density (s/m)

## Inputs and results

value-of-ball = { $value } of ball{ "\u00A0" }{ $number }
value-of-obstacle = { $value } of obstacle{ "\u00A0" }{ $number }
value-of-connector = { $value } of connector{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }, mean
        [lateMean] { $quantity }, mean of second half
        [max] { $quantity }, greatest
        [min] { $quantity }, least
        [period] Period: { $quantity }
        [firstCollision] { $quantity } at first collision
       *[final] { $quantity }, final
    }
take-name =
    { $take ->
        [mean] Mean
        [lateMean] Mean of second half
        [max] Greatest
        [min] Least
        [period] Period
        [firstCollision] At first collision
       *[final] Final value
    }
group-settings = Settings
group-obstacle = Obstacle { $number }
missing-ball = That part is not in the run.
missing-collision = Nothing collided within the run.
missing-cycles = No period: the run is too short to show the quantity repeat twice.
missing-regularity = No period: the quantity rises and falls at uneven intervals.
missing-halted = The run stopped at the speed limit, or because it could not be followed.
missing-time = The run was too short for the experiment’s result.
missing-reading = The experiment did not give this reading.
own-results = From a run of { $seconds } s
own-results-pending = …
own-choose = Choose controls and results

## Fits

fit-model =
    { $model ->
        [line] Line: y = a + b x
        [proportional] Line through zero: y = b x
        [parabola] Parabola: y = a + b x + c x²
        [power] Power law: y = a xⁿ
       *[none] No fit
    }
fit-field = Fit
fit-coefficient =
    { $name ->
        [intercept] Intercept a = { $value }
        [slope] Slope b = { $value }
        [exponent] Exponent n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. Each ± is one standard error.
fit-poor = R² is only { $share } on logarithmic axes, so these points do not follow a power law.
fit-no-errors = The curve passes through every point. One more would give its errors.
fit-too-few = This fit needs points at { $count } or more different values of x.
fit-all-at-zero = This fit needs a point at another x than zero.
fit-not-positive =
    { $count ->
        [one] No power law: one point is zero or negative, and y = a xⁿ is fitted to positive values only.
       *[other] No power law: { $count } points are zero or negative, and y = a xⁿ is fitted to positive values only.
    }
fit-no-list = { $name } must be a list of up to { $most } numbers, not { $given }.
fit-unpaired = x and y must be equally long, and they have { $x } and { $y } numbers.
transform-name =
    { $transform ->
        [square] squared
        [root] square root
        [inverse] 1 over it
        [log] logarithm, ln
       *[plain] as it is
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
    .aria-label = Zoom and pan the graph
graph-zoom-out =
    .aria-label = Show more time
    .title = Show more time
graph-zoom-in =
    .aria-label = Show less time, around the cursor
    .title = Show less time, around the cursor
graph-earlier =
    .aria-label = Show earlier times
    .title = Show earlier times
graph-later =
    .aria-label = Show later times
    .title = Show later times
graph-whole =
    .aria-label = Show the whole run
    .title = Show the whole run
graph-save =
    .aria-label = Save the graph as a picture
    .title = Save the graph as a picture
save-graph = Save graph as picture
fold-stretch = Stretch { $note }
note-stretch = slope, area, mean and fits
stretch-hint = Drag across the graph to choose a stretch. A tap moves its nearer end.
stretch-from = From
stretch-to = To
stretch-none = Run the scene for a while first.
stretch-table =
    .aria-label = The measures of the stretch
stretch-first = Start
stretch-last = End
stretch-change = Change, Δ
stretch-slope = Slope, Δ over Δ
stretch-area = Area
stretch-mean = Mean

## The notebook

fold-notebook = Notebook { $note }
note-notebook = record, sweep, plot and fit
sweep-setting = Input to sweep
sweep-values = Values, such as 1; 2; 5 or 1 { typed-to } 9 { typed-step } 2
sweep-seconds = Seconds each
sweep-another = Input { $number }
sweep-its-values = Values of input { $number }
sweep-remove = Remove input { $number }
sweep-add = Vary another input
sweep-seeds = Seeds
    .help = How many times each run is repeated, with the balls laid out anew. The plot then has means and error bars.
sweep-settle = Settling time
    .help = The start of each run that is left out of its means, extremes and other results.
sweep-size =
    { $count ->
        [one] That is one run.
       *[other] That is { $count } runs.
    }
sweep-oversize = That is { $count } runs, and a sweep can have up to { $most }.
sweep-regimes = Map the regimes
sweep-no-regimes = No map suits this drum. Start the experiment afresh, or choose the inputs yourself.
sweep-regimes-heading = The form is filled in
sweep-regimes-ready = Press Sweep. These balls fill { $least } to { $most }{ "\u00A0" }% of the drum, and its critical speed is { $critical }{ "\u00A0" }rpm. The map shows the drum’s power, which rises as the load cascades and falls away as it centrifuges.
sweep = Sweep
notebook-record = Record this run
notebook-recorded = Recorded as row { $place }
notebook-value = { $label }: { $value }
notebook-empty = No rows yet. Record this run, or sweep an input.
notebook-table =
    .aria-label = The notebook’s rows
notebook-delete-row = Delete row { $place }
notebook-undo = Undo delete
notebook-clear = Delete all rows
notebook-csv = Download rows as CSV
notebook-y = Plot y
notebook-x = Against x
notebook-y-transform = Function of y
notebook-x-transform = Function of x
notebook-mixes = Plot all rows together, even if they differ in more
notebook-lines = Split by
notebook-lines-none = Nothing
notebook-map = Heat map
notebook-pages = Rows shown
notebook-page = { $from } to { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = Rerun rows stiffer
notebook-stiffer-change =
    { $count ->
        [one] With stiffer balls, { $result } changes by { $change }.
       *[other] With stiffer balls, { $result } changes by { $change }, on average over { $count } rows.
    }
lines-title = { $up }, for each value of { $by }
map-title = { $up }, with { $colour } as colour
seeds-exactly = { $count } seeds
seeds-between = { $least } to { $most } seeds
plot-means = Each dot is the mean of { $seeds }, and its bar is ± one standard error.
plot-caveats =
    { $count ->
        [one] One plotted run has a caveat, which is in its row’s note.
       *[other] { $count } plotted runs have a caveat, which is in their rows’ notes.
    }
plot-rings = Rings are the reruns with stiffer balls.
map-means = Each cell is the mean of { $seeds }.
map-regime = { $letter } { $name }
map-regimes = Regimes, by the Froude number: { $regimes }.
fit-of-a-line = { $input } { $value }: { $fit }
notebook-busy = The last rows are still being measured. Wait, or cancel them.
notebook-full = A notebook holds { $most } rows. Download them, then delete some.
notebook-kept = This browser keeps each experiment’s rows. A sweep has up to { $runs } runs.
notebook-unkept = This browser cannot keep these rows, so a reload would lose them. Download what you need.
heading-columns = Columns
column-add = Add column
column-to-add = Another column
column-remove = Remove the column { $column }
columns-full = A notebook has up to { $most } columns. Remove one first.
column-row = Row
column-length = Length of run
column-of-theory = { $reading }, theory
column-stiffer = { $result }, stiffer
group-readings = This experiment
group-inputs-of = Inputs: { $group }
group-results-of = Results: { $group }
row-disturbed = Not plotted: this run started so, but was changed on the way.
row-differs = Not plotted: it differs in { $inputs }.
row-other-parts = Not plotted: its balls or obstacles differ.
row-other-length = Not plotted: its length or its settling time differs.
row-undefined = Not plotted: that function of it has no value.
row-too-short = Too short for the experiment’s result, which needs about { $seconds } s.
row-not-measured = A column was added after this run, and has not been measured for it.
row-soft = { $place }*
row-failed = This run could not start. { $words }
# A note that an earlier release has kept, in English.
row-caveat = { $words }
sweep-cancelled = That was cancelled. The rows that were done are kept.
sweep-no-setting = setting must name a setting of the run or a value of a part, such as gravity or 1.mass, not { $given }.
sweep-no-values = The values must be a list such as 1; 2; 5, or a range such as 1 { typed-to } 9 { typed-step } 2, not { $given }.
sweep-no-results = results must be a list of up to { $most }, not { $given }.
sweep-ambiguous = { $given } could be one value or two. Put semicolons between values, or after a single one.
sweep-too-large = A sweep can have up to { $runs } runs. Use fewer values or seeds.
sweep-too-many-inputs = A sweep can vary up to { $most } inputs, not { $count }.
sweep-no-vary = vary must be an object with a list of values for each input, not { $given }.
sweep-both-ways = Give either vary, or setting and values, but not both.
sweep-varied-twice = { $input } is varied twice. Vary it once.
sweep-of-the-view = { $input } changes only how a run looks, so it cannot be swept.
sweep-cannot-start = The run for { $value } cannot start. { $reason }

## Writing a worksheet

fold-worksheet = Worksheet { $note }
note-worksheet = controls, results and questions
heading-controls = Controls
hint-controls = What readers may change, and within what range.
heading-results = Results
hint-results = What they see of each run. Noise is the standard deviation of an error that pupils’ values get: 1 % of a usual value is a careful experiment’s.
heading-secrets = Secrets
hint-secrets = Each pupil gets their own value, drawn by their name, and is never shown it.
heading-for-pupils = For pupils
heading-questions = Questions
author-add =
    { $list ->
        [inputs] Add control
        [results] Add result
        [secrets] Add secret
       *[questions] Add question
    }
author-to-add =
    { $list ->
        [inputs] Control to add
        [results] Result to add
       *[secrets] Secret to add
    }
author-remove = Remove { $item }
author-title = Title of the worksheet
author-instructions = Instructions
author-seconds = Length of each run
author-from = From
author-to = To
author-take = Taken as
author-noise = Noise
author-question = Wording
author-expected = Right answer
    .words = In words, for you to read
    .number = A number
    .secret = Their own { $secret }
author-number = Number
author-unit = Unit
author-tolerance = Tolerance
author-preview = Preview as a pupil
author-share = Pass it on
author-change = Change
author-mark = Mark hand-ins
author-needs-more = Add a control, a result or a question first.
author-hint = Secrets are hidden from the screen, not locked. A pupil who reads the file’s source, or opens it in the full lab, can find theirs.
question-number = Question { $number }
worksheet-lost-items = That part’s controls, results and secrets have gone from the worksheet with it. Undo brings them back.
worksheet-item =
    { $list ->
        [inputs] The worksheet’s input { $number }: { $reason }
        [results] The worksheet’s result { $number }: { $reason }
        [secrets] The worksheet’s secret { $number }: { $reason }
       *[questions] The worksheet’s question { $number }: { $reason }
    }
worksheet-no-list = A worksheet’s { $list } must be a list of up to { $most }, not { $given }.
worksheet-not-of-the-run = { $input } cannot be varied within a worksheet.
worksheet-twice = { $input } stands twice among the worksheet’s inputs and secrets.
worksheet-result-twice = The worksheet has that result twice.
worksheet-no-number = { $input } is not a number, so it cannot be a secret.
worksheet-backwards = The range of { $input } must go from a lesser value to a greater.
worksheet-no-answer = answer must be a number or the name of a secret, not { $given }.
worksheet-damaged = The link’s worksheet is damaged. Ask for the link again.

## The pupil's screen, and their report

drum-of-a-worksheet = The drum of this worksheet. { $state }.
pupil-previewing = This is what pupils see.
pupil-back = Back to editing
pupil-name = Your name
pupil-start = Start
pupil-name-hint = Type your full name. Your numbers depend on it, and any work that you have done here comes back with it.
pupil-name-kept = Your work is kept under this name. Another spelling starts afresh, and this one brings it back.
pupil-needs-a-name = Type your name first.
pupil-record = Run and record
pupil-no-rows = Set the controls, then press { pupil-record }. Each run adds a row here.
heading-measurements = Measurements
heading-graph = Graph
heading-answers = Answers
pupil-question = { $number }. { $text }
answer-field = Your answer
answer-no-number = Type one number, such as { 4.7 }, not “{ $given }”.
answer-none = Not answered
pupil-hand-in = Hand in
pupil-hand-in-hint = This saves your report as a file. Send that file to your teacher.
pupil-handed-in = Now send it to your teacher.
pupil-unanswered =
    { $count ->
        [one] Question { $numbers } has no answer. You can add one, and hand in again.
       *[other] Questions { $numbers } have no answers. You can add them, and hand in again.
    }
pupil-no-runs = It has no runs. You can record some, and hand in again.
pupil-unkept = This browser cannot keep your work here, so a reload would lose it. Hand it in before you leave.
report-title = { $pupil }: { $title }
report-no-rows = No runs were recorded.

## Marking

marking = Mark hand-ins
marking-close =
    .aria-label = Close marking
marking-choose = Choose files
marking-add = Add files
marking-files =
    .aria-label = Hand-ins
marking-clear = Start again
marking-csv = Download marks as CSV
marking-hint = Choose all your class’s files at once. If the worksheet is not open or among your scenes, choose its saved page with them.
marking-too-many = Up to { $most } files can be marked at once, and that would make { $count }. Choose fewer.
marking-summary =
    { $count ->
        [one] { $title }: one pupil.
       *[other] { $title }: { $count } pupils.
    }
marking-checking = Running their rows again: { $done } of { $count } done.
marking-checked = Every row was run again, and is as the simulation gives it.
marking-to-look-into =
    { $count ->
        [one] Every row was run again. One report needs a look.
       *[other] Every row was run again. { $count } reports need a look.
    }
marking-table =
    .aria-label = The class’s marks
marking-pupil = Pupil
marking-score = Score
marking-rows = Rows
marking-score-of = { $score } of { $most }
marking-right = Right
marking-wrong = Wrong
marking-expected = expected { $value }
marking-tolerance = within { $share } %
marking-back = Back to the class
marking-flagged =
    { $count ->
        [one] The simulation did not give row { $rows }.
       *[other] The simulation did not give rows { $rows }.
    }
marking-doubtful =
    { $count ->
        [one] Row { $rows } came out otherwise, but was made by another release of Heptagon.
       *[other] Rows { $rows } came out otherwise, but were made by another release of Heptagon.
    }
marking-edited = Its report was changed after it was saved.
heading-left-out = Files that were left out
hand-in-too-large = It is larger than { $most } MB, so it is no hand-in.
hand-in-unreadable = It could not be read.
hand-in-foreign = It is not a hand-in. Ask for the file that { pupil-hand-in } saved.
hand-in-damaged = It is cut short or damaged. Ask for it again.
hand-in-newer = It is in format version { $version }, which is newer than this page. Mark it in a newer Heptagon.
hand-in-for-another = It is for another worksheet, or another version of one: “{ $title }”. Open that, or choose its saved page too.
hand-in-for-an-untitled = It is for another worksheet, or another version of one, which has no title. Open that, or choose its saved page too.
hand-in-repeated = This pupil has handed in twice. Their latest file, { $file }, was marked.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = Worksheets for a class
sheet-planet = An unknown planet
    .question = What is g here?
    .instructions =
        You have landed on a planet of your own. Find g, the acceleration of free fall there.

        Drop the ball from at least five heights, and record the time of each fall. Then try one height with a heavier ball.

        A fall from rest has h = ½ g t². Plot the height as y against the time squared as x, and fit a line through zero. Its slope is ½ g.
    .gravity = What is g on your planet?
    .mass = Does the mass of the ball change the time of its fall? Say how your rows show it.
sheet-mass = An unknown mass
    .question = What does a collision say of a ball’s mass?
    .instructions =
        Ball 1 hits ball 2, which is at rest, and whose mass you are to find. Nothing else pushes on them, so their total momentum stays the same:
        m₁ u = m₁ v₁ + m₂ v₂.

        Keep the mass of ball 1 as it is, and record at least five runs with different velocities u.

        Plot v₂ against u, and fit a line through zero. The collision is elastic, so for a slope b:
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = What is the mass of ball 2?
    .energy = Take one row. Is the kinetic energy the same after the collision as before it? Show your working.
sheet-boyle = Boyle’s law
    .question = How does pressure go with the room that a gas has?
    .instructions =
        These 25 balls are a flat gas at a steady temperature. Its pressure P is the force on each metre of the wall, and its area A takes the place of a volume.

        Record at least five runs with drums of different sizes.

        An ideal gas has P A = N kT, where N is the number of balls. Plot the pressure against 1 over the area, and fit a line through zero. Its slope is N kT.
    .temperature = What is kT for your gas?
    .halving = What happens to the pressure when the area is halved? Explain it by the hits on the wall.
sheet-pendulum = g from a pendulum
    .question = What does the time of a swing say of g?
    .instructions =
        This pendulum hangs on a planet of your own. Find g, the acceleration of free fall there.

        Record the period T for at least five lengths L of the string, which is connector 1. Then try one length with a heavier ball. Like a real stopwatch, this one is a few thousandths of a second off each time.

        A small swing has T = 2π √(L / g). Plot the period squared as y against the length as x, and fit a line through zero. For a slope b:
        b = 4π² / g
        g = 4π² / b
    .gravity = What is g on your planet?
    .mass = Does the mass of the ball change the period? Say how your rows show it.

## Exports

fold-export = Download { $note }
note-export = the run or its contacts, as CSV or XYZ
export-from = From frame
export-to = To frame
    .placeholder = end
export-every = Every
export-columns = Columns of the CSV
    .motion = Each ball’s motion
    .balls = All about each ball
    .scene = The whole scene
    .graph = What the graph plots
    .picked = Those that I pick
group-each-ball = Each ball
export-none-picked = Pick at least one column.
export-secret = That would give this worksheet’s secrets away.
export-decimal = Decimals
    .point = 0.5
    .comma = 0,5
export-csv = Download CSV
export-xyz = Download XYZ
export-contacts = Download contacts
export-hint = CSV is for a spreadsheet, and XYZ for a particle viewer such as OVITO. The contacts are a CSV of who touches whom, and how hard.
export-frames =
    { $every ->
        [one] It has frames { $from } to { $to }.
       *[other] It has frames { $from } to { $to }, in steps of { $every }.
    }
export-cancelled = The export was cancelled, and no file was made.
export-too-many-rows = That file would have { $rows } rows, and the limit is { $most }. Set every to { $every } or more, or bring from and to within { $span } frames.
export-no-columns = columns must be a list of 1 to { $most } names of quantities, not { $given }.
export-no-such-connector = A column is of connector { $number }, and there is no such connector.
export-no-such-ball = A column is of ball { $number }, and there is no such ball.

## The Share sheet

share = Share
close-share =
    .aria-label = Close Share
fold-more-ways = More ways to share and save
share-preview =
    .aria-label = Preview of what others will see
readers-get = What others will see
    .lab = The lab, open
    .full = All controls
    .basic = Pause and Reset
    .none = The drum alone
    .worksheet = The worksheet, as pupils
readers-language = Their language
    .auto = Each reader’s own
readers-get-no-texts = The drum alone does not show your title and note.
opens-as-a-worksheet = Asks for a name first. iPhones and iPads need a link, not a file.
opens-paused = Opens paused at the start.
opens-paused-with = Opens paused at the start, and keeps: { $settings }.
opens-running = Runs from the start.
opens-running-with = Runs from the start, and keeps: { $settings }.
copy-link = Copy link
save-page = Save as page
page-needs-a-browser = iPhones, iPads, mail previews and some course pages show only its picture. For those, put it on the web and send its address.
save-page-instead = Save a page instead
fold-command = Run the study from a shell
command-hint = This runs the notebook’s sweep on all of a computer’s cores, with the program heptagon, and writes its rows to study.csv.
command-none = The notebook’s sweep cannot be run as it stands. { $reason }
command-needs-a-file = This scene is too large to stand in the command. Press Save scene first, and keep the file as { $file }.
copy-command = Copy command
command-to-copy = Copy the command from this box.
command-copied = The command is on the clipboard.
copy-embed = Copy embed code
qr-button = QR code
qr-dialog =
    .aria-label = QR code
close = Close
save-png = Save PNG
png-size = Size of the PNG
    .screen = As on screen
    .pixels = { $side } px
record-clip = Record clip
clip-length = Greatest length of the clip
    .seconds = Up to { $seconds } s
clip-recording = Recording
clip-stop = Stop and save
clip-stopped-while-hidden = The clip stopped after { $seconds } s, because the page went out of sight.
clip-cancelled = The clip was cancelled.
full-screen = Full screen
scene-file =
    .aria-label = Scene file
save-scene = Save scene
open-scene = Open scene
output-close =
    .aria-label = Close this message
output-text =
    .aria-label = Text to copy
output-image =
    .alt = The scene, ready to copy or save
link-to-copy = Copy the link from this box.
link-copied = The link is on the clipboard.
embed-to-copy = Copy the embed code from this box.
embed-copied = The embed code is on the clipboard.
link-to-a-file = Others cannot open a link to a file on your computer. Save it as a page, and send them that.
link-to-this-computer = Others cannot open this address, which leads to their own computer. Save it as a page and send them that, or put it on the web.
link-without-address = Others cannot open a link to this copy, which has no address. Save it as a page, and send them that.
link-too-long-to-scan = This link is too long to scan across a room: { $length } characters, and the limit is { $most }. Save it as a page and put that on the web, where its own address opens it.
download-again = Download { $file }
download-saved = Saved { $file }.
download-or-copy-text = If this page blocks the download, copy the text from this box.
download-or-copy-picture = If this page blocks the download, copy or save the picture below.
download-or-open-a-tab = If this page blocks the download, open Heptagon in a tab of its own and try there.
no-picture = The browser would not give up the picture. Try a smaller size.
no-clip = This browser would not record a clip.
no-clip-while-hidden = No clip was made, because the page was out of sight. Keep it in view while it records.
no-full-screen = The browser, or the page around this frame, does not allow full screen.

## Scene files

file-opened = Opened “{ $file }”.
file-opened-without = Opened “{ $file }”, without these of its view settings: { $settings }.
file-too-large = “{ $file }” is too large: { $size } MB, and the limit is { $most } MB.
file-unreadable = “{ $file }” could not be read.
file-refused = “{ $file }” was not opened. { $reason }
file-empty = “{ $file }” is empty.
file-not-text = “{ $file }” is not a scene file: it is a picture, or other data that is not UTF-8 text.
file-page = “{ $file }” is a web page that holds no scene. Open it in the browser itself.
file-no-object = “{ $file }” is not a scene file, which is JSON and begins with { "{" }.
file-trailing-comma = “{ $file }” has a trailing comma on line { $line }, which JSON forbids. Remove it.
file-cut-short = “{ $file }” is cut short, or lacks a closing bracket or quotation mark.
file-too-many-values = “{ $file }” has more than { $most } values, which is too many. A scene can have up to { $balls } balls.
file-not-json = “{ $file }” is not valid JSON: { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = nothing
given-empty = empty
given-text = “{ $text }”
given-list = a list of { $length }
given-object = an object
given-type = a value of type { $name }
allowed-number = a number from { $min } to { $max }
allowed-number-or-auto = a number from { $min } to { $max }, or auto
allowed-whole = a whole number from { $min } to { $max }
allowed-whole-or-auto = a whole number from { $min } to { $max }, or auto
allowed-choice = one of { $names }
allowed-language = auto, custom or one of { $names }, perhaps with a region, as in es-MX
allowed-flag = true or false
allowed-text = text, in at most { $most } characters
allowed-labels = labels of up to { $each } characters with commas between, in at most { $most } characters
allowed-colour = a colour, such as red or #d9480f
allowed-palette = up to { $most } colours, such as red, gold, #1c7ed6
allowed-background = auto, transparent or a CSS colour, in at most { $most } characters
allowed-quantities = names of quantities with commas between, in at most { $most } characters
not-allowed = { $field } must be { $allowed }, not { $given }.
ambiguous = { $field } { $given } could mean { $small } or { $large }. Write the one that you mean.
not-an-object =
    { $subject ->
        [settings] The settings must be an object, not { $given }.
        [scene] A scene must be an object, not { $given }.
        [ball] a ball must be an object, not { $given }.
        [obstacle] an obstacle must be an object, not { $given }.
        [connector] a connector must be an object, not { $given }.
        [point] a point must be an object with x and y, not { $given }.
        [worksheet] A worksheet must be an object, not { $given }.
        [result] A result must be an object, not { $given }.
        [item] It must be an object, not { $given }.
       *[options] The argument must be an object, not { $given }.
    }
unknown-field =
    { $subject ->
        [settings] There is no setting “{ $name }”.
        [quantities] There is no quantity “{ $name }”.
        [scene] A scene has no field “{ $name }”.
        [ball] a ball has no field “{ $name }”.
        [obstacle] an obstacle has no field “{ $name }”.
        [connector] a connector has no field “{ $name }”.
        [point] a point has no field “{ $name }”.
        [values] That part has no value “{ $name }”.
        [worksheet] A worksheet has no field “{ $name }”.
        [result] A result has no field “{ $name }”.
        [item] It has no field “{ $name }”.
       *[options] The argument has no field “{ $name }”.
    }
did-you-mean = Did you mean { $name }?
known-fields =
    { $subject ->
        [settings] The settings are { $names }.
        [quantities] The quantities are { $names }.
        [values] Its values are { $names }.
       *[other] Its fields are { $names }.
    }
of-another-preset = { $setting } is a setting of the preset { $preset } only.
out-of-range = { $name } is out of range.

## Scenes and links that were refused

ball-in-wall =
    Ball { $ball } is { $place ->
        [outside] outside the drum
       *[inside] too far into a wall
    }: its edge is { $depth } m past it, and at most { $allowed } % of its radius is allowed. Move it that far inward, or set { $drumRadius } to { $needed } m or more.
balls-overlap = Ball { $first } and ball { $second } overlap by more than { $allowed } % of a radius: their centres are { $distance } m apart, and would fit at { $touching } m.
# A program knows an obstacle by its place in the scene's list, and a person as a bar or a peg.
ball-on-obstacle =
    Ball { $ball } overlaps { $kind ->
        [bar] bar
        [peg] peg
       *[obstacle] obstacle
    } { $number } by { $depth } m. Move them that far apart.
ball-on-lifter = Ball { $ball } overlaps a lifter by { $depth } m. Move them that far apart.
ball-too-fast = Ball { $ball } has a speed of { $speed } m/s. The limit is { $radii } { $drumRadius } a second: { $limit } m/s.
masses-too-unequal = Ball { $heaviest } has { $ratio } times the mass of ball { $lightest }. The limit is { $most } to 1.
balls-too-small = { $ballRadius } must be at least a thousandth of { $drumRadius }, which comes to { $least } m, not { $given }.
balls-do-not-fit = The balls do not fit: with { $drumRadius } { $drum } m and { $ballRadius } { $radius } m there is room for { $room }, not { $count }. For that many, set { $ballRadius } to { $fits } m or less, or to auto.
balls-made-smaller = The balls were made smaller. { $reason }
ball-invalid = Ball { $ball } needs finite values, and a radius and a mass above 0.
ball-outside = Ball { $ball } is outside the drum.
ball-missing = Ball { $ball } does not exist.
ball-in-obstacle = Ball { $ball } is inside obstacle { $obstacle }.
obstacle-invalid = Obstacle { $obstacle } needs finite ends, and a radius from 0 to { $drumRadius }.
obstacle-outside =
    { $kind ->
        [bar] Bar
        [peg] Peg
       *[obstacle] Obstacle
    } { $number } reaches outside the drum.
block-spins = Ball { $ball } is a block, which cannot turn, so its spin must be 0.
connector-lacks-ball = Connector { $connector } ends on ball { $ball }, and this scene has no such ball.
connector-on-one-ball = Connector { $connector } has both ends on ball { $ball }. Join it to another ball, or to a point.
connector-too-short = Connector { $connector } is too short. In this drum, a rod or a string needs at least { $least } m.
connector-out-of-reach =
    Connector { $connector } is a { $kind ->
        [rod] rod
       *[string] string
    } of { $length } m, and cannot reach between ends that are { $distance } m apart. Move a ball, or change the length.
only-for-a-kind = only a { $kind } has { $field }.
no-pulleys = via must be a list of up to { $most } points, each with x and y.
connector-invalid = Connector { $connector } needs two different ends that it can reach, and values from 0 up.
too-many-attracting = { $attraction } works among up to { $most } balls, and this scene has { $count }. Set it to 0, or use fewer balls.
bad-ball = Ball { $number }: { $reason }
bad-obstacle = Obstacle { $number }: { $reason }
bad-connector = Connector { $number }: { $reason }
no-such-connector = This scene has no connector { $number }.
no-spring = Connector { $number } is no spring, so it has no stiffness or damping.
no-such-ball = This scene has no ball { $number }.
no-such-obstacle = This scene has no obstacle { $number }.
would-replace-balls = { $input } cannot be varied here, since that would replace the balls that were placed in this scene. Vary a value of one ball instead.
input-at = { $input } at { $value }
cannot-start-at = With { $values }, the run cannot start. { $reason }
range-of-a-place = It cannot lie outside the drum.
range-of-a-velocity = The speed limit is { $radii } { $drumRadius } a second.
no-list = A scene's { $list } must be a list of up to { $most }, not { $given }.
no-version = { $field } must be { $version }, the scene's format version, not { $given }.
scene-newer = This scene is in format version { $given }, which is newer than this page's version { $version }. Open it in a newer Heptagon.
address-left-out = Part of this address was left out.
address-too-long = This address was not read, since it is longer than { $most } MB.
address-too-many-unused = This address was not read, since more than { $most } of its names are unknown or have bad values.
address-no-part-values = { $reason } The address has more than { $most } values of single parts, so all of them were left out.
near-miss = There is no setting “{ $name }”. Did you mean { $meant }?
link-cut-short = The link is cut short, or has lost the part after its #, so this may not be the setup that was shared. Ask for the whole link.
link-row = Each of a link's { $list } must be { $fields }, not “{ $row }”.
too-many-for-a-link =
    { $list ->
        [obstacles] A link can list { $most } obstacles, and this scene has { $count } of its own. Save it as a page or as a file.
        [connectors] A link can list { $most } connectors, and this scene has { $count } of its own. Save it as a page or as a file.
       *[balls] A link can list { $most } balls, and this scene has { $count } of its own. Save it as a page or as a file.
    }

## Calls that were refused

halted = Ball { $ball } reached { $speed } m/s, past the speed limit of { $radii } { $drumRadius } a second ({ $limit } m/s). Reset or rewind, then lower { $restitution } or { $rpm }.
halted-endless = The run has stopped, since its parts are jammed or would need millions of steps in a frame. { $advice }
call-too-long = That would simulate { $frames } frames, and the limit for one call in this scene is { $most }. Go in stages.
call-cancelled = The call was cancelled before it was done.
call-within-a-call = Heptagon is in the middle of another call. Call again when that has returned.
unknown-function = There is no function “{ $name }”. The functions are { $names }.
no-argument-list = args must be a list, not { $given }.
stopped = Heptagon has stopped after an internal error. Reload the page to start again.
