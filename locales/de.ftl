### German. A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = Deutsch
language-tag = de
list-separator = { ", " }
sentence-separator = { " " }
typed-from = von
typed-to = bis
typed-step = Schritt

## Choosing a language, and adding one

language-auto = Sprache des Browsers
language-loaded = { $name } (aus einer Datei)
language-note = Ein KI-Modell hat diese Sprachen aus dem Englischen übersetzt. Kein Muttersprachler hat sie geprüft.
fold-add-language = Sprache hinzufügen
catalogue-hint = Lade den Katalog herunter, übersetze ihn in einem Texteditor und lade ihn hier. Eine gespeicherte Seite enthält ihn dann auch.
catalogue-download = Katalog speichern
catalogue-load = Katalog laden
catalogue-file =
    .aria-label = Übersetzter Katalog
catalogue-loaded = { $name } geladen. Texte: { $count } von { $all }. Was fehlt, bleibt englisch.
catalogue-not-in-links = Ein Link kann die geladene Sprache nicht enthalten, eine gespeicherte Seite schon.
catalogue-line = Zeile { $line }: { $reason }
catalogue-not-text = Das ist kein UTF-8-Text. Speichere die Datei als UTF-8.
catalogue-syntax = Das ist kein gültiger Eintrag. Schreibe Name = Text, rücke weitere Zeilen ein und schließe jede geschweifte Klammer.
catalogue-long-message = Dieser Text ist zu lang oder hat zu viele Klammern.
catalogue-twice = { $name } steht hier zum zweiten Mal.
catalogue-unknown-name = { $name } hat hier keine Bedeutung. Lass alles in geschweiften Klammern so, wie es im Englischen steht.
catalogue-bad-tag = language-tag muss ein Sprachcode sein, etwa it oder pt-PT.
catalogue-no-messages = Die Datei enthält keinen der Texte von Heptagon. Beginne mit dem Katalog, den diese Seite anbietet.

## The page

product = Heptagon
keys-of-the-drum = { $next } und { $previous } wählen eine Kugel, Pfeiltasten ziehen sie, { $enter } lässt los.
key-enter = Enter
key-shift = Umschalt
key-delete = Entf
drum =
    .aria-label = Kugeln in einer sich drehenden Trommel.
drum-role = Simulation
drum-description =
    { $balls } { $look ->
        [numbered] { $balls ->
            [one] nummerierte Kugel
           *[other] nummerierte Kugeln
        }
       *[plain] { $balls ->
            [one] Kugel
           *[other] Kugeln
        }
    } in { $sides ->
        [0] einer runden Trommel
       *[other] einer { $sides }-seitigen Trommel
    }{ $obstacles ->
        [0] { "" }
        [one] { " " }mit einem Hindernis
       *[other] { " " }mit { $obstacles } Hindernissen
    }. Die Trommel { $turning ->
        [clockwise] dreht sich mit { $rpm } U/min im Uhrzeigersinn
        [anticlockwise] dreht sich mit { $rpm } U/min gegen den Uhrzeigersinn
       *[still] steht still
    }. { $state ->
        [paused] Angehalten
       *[running] Läuft, jetzt
    } bei { $time } s. Kugeln unterhalb der Mitte: { $below }; die schnellste von allen bewegt sich mit { $fastest } m/s.
zoom-in =
    .aria-label = Vergrößern
    .title = Vergrößern
zoom-out =
    .aria-label = Verkleinern
    .title = Verkleinern
zoom-fit =
    .aria-label = Ganze Trommel zeigen
    .title = Ganze Trommel zeigen
pan-left =
    .aria-label = Ausschnitt nach links
pan-right =
    .aria-label = Ausschnitt nach rechts
pan-up =
    .aria-label = Ausschnitt nach oben
pan-down =
    .aria-label = Ausschnitt nach unten
pause = Pause
resume = Weiter
reset = Neustart
lab-button = Labor
cancel = Abbrechen
dismiss = Schließen
state = Zustand
state-paused = Angehalten
state-running = Läuft
state-finished = Beendet
state-slowed = Verlangsamt auf { $pace }× Echtzeit
readout-contacts = Kontakte
progress-seeking = Spulen
progress-exporting = Export läuft
progress-measuring = Messung läuft
progress-seconds-left = Noch etwa { $count }{ "\u00A0" }s
progress-minutes-left = Noch etwa { $count }{ "\u00A0" }min
progress-hours-left = Noch etwa { $count }{ "\u00A0" }h
hint-drag = Ziehe eine Kugel, um sie zu werfen.
hint-hold = Halte eine Kugel fest und wirf sie.
hint-choose-first = Ziehen verschiebt das Bild. Wähle eine Kugel aus, um sie zu werfen.
resume-to-pull = Drücke „{ resume }“, um die Kugel zu ziehen.
ball-selected = Kugel { $number } ausgewählt.
ball-not-selected = Keine Kugel ausgewählt.
ball-held = Du hältst Kugel { $number }. { key-enter } lässt los.
ball-let-go = Losgelassen.
caption-ball = Kugel { $number }: { $speed } m/s; { $spin } rad/s; bei ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = Deine Änderungen sind beim Neuladen erhalten geblieben.
changes-partly-kept = Das ist ein früherer Stand deiner Szene. Der letzte war zu groß für den Speicher des Browsers.
changes-not-kept = Deine Szene war zu groß für den Speicher des Browsers und ging beim Neuladen verloren.
open-original = Verwerfen
work-unkept = Der Browser kann diese Szene nicht behalten. Sie geht verloren, wenn du die Seite verlässt. Speichere sie unter „{ share }“.
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = Mit weniger Kugeln ginge es schneller.
slow-small-balls = Mit größerem Kugelradius ginge es schneller.
slow-mass-ratio = Mit weniger Größenstreuung oder ähnlicheren Massen ginge es schneller.
slow-overlap = Mit mehr Überlappung ginge es schneller.
slow-narrow-gap = Damit ein Spalt Kugeln aufhält, die fast hindurchpassen, müssen sie steif sein. Mit einem engeren oder weiteren Spalt ginge es schneller.
slow-collision-steps = Mit weniger Schritten je Stoß ginge es schneller.
slow-shear-stiffness = Mit „{ $shearStiffness }“ auf auto ginge es schneller.
slow-low-restitution = Mit höherer Stoßzahl ginge es schneller.
slow-high-restitution = Mit niedrigerer Stoßzahl ginge es schneller.
slow-speed = Das Tempo der Kugeln bremst die Berechnung. Verringere die Stoßzahl oder die Drehzahl.
slow-drum-speed = Mit niedrigerer Drehzahl ginge es schneller.
slow-gravity = Mit weniger Schwerkraft oder größerem Trommelradius ginge es schneller.
slow-spring-stiffness = Mit weniger Steifigkeit in Verbindung { $connector } oder schwereren Kugeln daran ginge es schneller.
slow-spring-damping = Mit weniger Dämpfung in Verbindung { $connector } oder schwereren Kugeln daran ginge es schneller.
slow-connector-length = Verbindung { $connector } ist für ihr Tempo oder ihre Last recht kurz. Mit größerer Länge ginge es schneller.
slow-close-orbit = Zwei Kugeln umkreisen sich sehr eng. Mit weniger „{ $attraction }“ oder leichteren Kugeln ginge es schneller.
slow-attracting-pairs = Jede Kugel zieht jede andere an. Mit weniger Kugeln oder ohne „{ $attraction }“ ginge es schneller.
slow-applied-force = Mit kleinerer äußerer Kraft auf Kugel { $ball } ginge es schneller.
slow-bonds = Mit weniger klebrigen Kugeln ginge es schneller.
slow-jam = Etwas wird eingequetscht, etwa ein Klotz von der sich drehenden Trommel. Verringere „{ $friction }“ oder halte die Trommel an, dann löst es sich vielleicht.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = Zwanzig nummerierte Kugeln in einem rotierenden Siebeneck und dahinter ein Physiklabor: Experimente mit Theorie und Messung nebeneinander, in einer einzigen Datei, die offline läuft.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = Zwanzig nummerierte Kugeln in einem rotierenden Siebeneck, mit Physik wie im Lehrbuch.
loading = Wird geladen …
failure-unstarted = Heptagon ist nicht gestartet. Entweder ist die Datei unvollständig und muss neu geladen werden, oder die Content Security Policy dieser Website verhindert den Start: Nötig sind script-src 'unsafe-inline' 'wasm-unsafe-eval' und style-src 'unsafe-inline'.
failure-no-javascript = Heptagon braucht JavaScript. Bitte schalte es ein und lade die Seite neu.
failure-no-webassembly = Heptagon braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
failure-policy = Die Content Security Policy dieser Website sperrt WebAssembly, das Heptagon braucht. Ergänze 'wasm-unsafe-eval' in ihrem script-src.
failure-damaged = Heptagon konnte nicht starten. Entweder ist die Datei beschädigt, oder der Browser ist zu alt für WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = Die Szene zu Beginn
poster-advice = Das ist nur ein Bild, denn die Szene kann hier nicht laufen. Speichere diese Datei und öffne sie am Computer in einem Browser. Für ein iPhone oder iPad bitte den Absender stattdessen um einen Link.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } ({ $unit })
vector = ({ $components })
unit-balls = Kugeln
unit-balls-a-second = Kugeln/s
unit-square-bins = Fächer²
unit-rpm = U/min
unit-rpm-a-second = U/min/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = Gewicht
force-normal = Normal
force-friction = Reibung
force-tension = Zugkraft
force-applied = Äußere Kraft
force-attraction = Anziehung
force-drag = Luftwiderstand
force-sum = Summe
force-arrow = { $name } { $force }
floor-level = Epot = 0
legend-speed = Blau heißt in Ruhe, Gelb { $top } m/s oder mehr.
legend-spin = Blau heißt im Uhrzeigersinn, Rot entgegengesetzt; volle Farbe bei { $top } rad/s.
legend-size = Orange heißt Radius { $least } m, Blau { $most } m.
legend-start = Rot und Gelb starteten links, Blau rechts; die helleren starteten oben.

## The lab

lab =
    .aria-label = Labor
step-back =
    .aria-label = Ein Bild zurück
    .title = Ein Bild zurück
step-forward =
    .aria-label = Ein Bild vor
    .title = Ein Bild vor
timeline =
    .aria-label = Zeitleiste
timeline-spoken = { $time } s von { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = Rückgängig
    .title = Rückgängig
redo =
    .aria-label = Wiederholen
    .title = Wiederholen
tabs =
    .aria-label = Bereiche des Labors
tab-experiment = Erkunden
tab-build = Bauen
tab-measure = Messen
view-menu = Ansicht
close-view-menu =
    .aria-label = Menü „{ view-menu }“ schließen
field-slider = Schieberegler für { $label }
field-help-with-range = { $help } Erlaubt ist { $allowed }.
field-revert = Verwerfen
field-room = noch { $count }
field-too-many = { $count } zu viel
field-colour-picker = Farbe wählen

## The Explore tab

open-gallery =
    .title = Anderes Experiment wählen
topic-motion = Bewegung
topic-swings = Pendel und Federn
topic-collisions = Stöße
topic-chance = Gase und Zufall
topic-grains = Körner
topic-drum = Die rotierende Trommel
recent = Deine Szenen
recent-kept = Dieser Browser behält die letzten sechs mit Titel und die letzten sechs ohne.
recent-remove = { $title } entfernen
recent-removed = „{ $title }“ entfernt.
recent-restore = Zurückholen
untitled-scene = Deine eigene Szene
column-result = Ergebnis
column-theory = Theorie
column-measured = Messung
result-hidden = ?
result-not-yet = noch offen
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }; { $note }
result-within = auf { $tolerance } genau
result-as-predicted = wie vorhergesagt
result-off-by = um { $gap } daneben
result-points = { $value } Prozentpunkte
result-beside-theory = Theorie { $theory }; Messung { $measured }
result-awaited = Theorie { $theory }; noch nicht gemessen
result-summary = { $label }: { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = Ergebnis in etwa { $seconds } s
verdict-overdue = Ergebnis kommt gleich
verdict-agrees-within = Passt auf { $tolerance } genau
verdict-agrees = Passt zur Theorie
verdict-agrees-with-caveat = Passt, mit Vorbehalt
verdict-misses = Weicht um { $gap } ab
verdict-too-soon = Zu früh für ein Urteil
verdict-stands-alone = Dafür gibt es keine Formel
verdict-measured = Gemessen
verdict-undecided = Kein Urteil
verdict-unexplained-beyond = Es sollte auf { $tolerance } genau passen. Die Ursache ist unbekannt, verlass dich also nicht darauf.
verdict-unexplained = Die Ursache ist unbekannt, verlass dich also nicht auf dieses Ergebnis.
skip-the-wait = Vorspulen

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = Diese Kugeln wurden von Hand gesetzt. Drücke zum Messen „{ restore-defaults }“ unter „{ tab-build }“.
caveat-own-obstacles = Die Theorie gilt nicht für diese Hindernisse. Drücke „{ restore-defaults }“ unter „{ tab-build }“.
caveat-own-connectors = Die Theorie gilt nicht für diese Verbindungen. Drücke „{ restore-defaults }“ unter „{ tab-build }“.
caveat-needs = Für die Theorie muss „{ $setting }“ auf { $value } stehen.
caveat-see-build = Siehe „{ tab-build }“.
caveat-disturbed = Während des Laufs verändert. Drücke zum Messen „{ reset }“.
caveat-rough = Zu früh für ein Urteil. Lass es länger laufen.
caveat-coarse = Die Kontakte sind zu grob für die Theorie. Verringere „{ $overlap }“ oder erhöhe „{ $collisionSteps }“.
soft-crowd = Diese Kugeln sind weich: Sie dürfen sich um { $overlap } % eines Radius überlappen. Das kann ein Ergebnis verfälschen.
    .brief = Weiche Kugeln können die Ergebnisse verfälschen.
soft-gap = Diese Kugeln dürfen sich um { $overlap } % eines Radius überlappen. Manche könnten sich also durch einen Spalt zwängen, der schmaler ist als sie.
    .brief = Weiche Kugeln können durch einen Spalt rutschen.
soft-check = Steifer wiederholen
soft-checking = Zwei Läufe von Anfang an: unverändert und mit steiferen Kugeln …
soft-checked = Jeder Lauf dauerte { $seconds } s, der steifere hatte { $overlap } % Überlappung. Ein Teil jeder Änderung ist Zufall. Wie groß er ist, zeigt eine Messreihe zur Überlappung mit mehreren Startwerten.
soft-table =
    .aria-label = Ergebnisse mit weichen und mit steiferen Kugeln
soft-column-soft = Bisher
soft-column-stiffer = Steifer
soft-column-change = Änderung
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = Nötig ist genau eine Kugel. Stelle „{ $balls }“ auf 1, „{ $ballRadius }“ auf auto und „{ $lifters }“ auf 0.
caveat-needs-room = Die Kugeln haben für das Experiment zu wenig Platz. Verringere „{ $balls }“ oder „{ $ballRadius }“.
caveat-too-slow = Das kann über eine Minute dauern. Erhöhe „{ $gravity }“, verringere „{ $balls }“ oder weite die Öffnung.

## The preset classic

preset-classic = Zwanzig Kugeln
    .question = Wo bleibt die Arbeit der Trommel?
    .about = Zwanzig Kugeln fallen in eine rotierende Trommel. Allein die Reibung versetzt sie in Drehung. Ihre Gesamtenergie pendelt sich bald ein, alle weitere Arbeit geht also durch Stöße, Reibung und Luftwiderstand verloren.

## The preset lively

preset-lively = Elastische Kugeln
    .question = Bleibt mehr Energie, wenn sie besser springen?
    .about = Elastischere Kugeln, die sich von Anfang an drehen, in einer Trommel, die andersherum läuft. Ändere die Stoßzahl während des Laufs und beobachte, wie sich die Energie auf einem neuen Wert einpendelt.

## The preset marbles

preset-marbles = Murmeln
    .question = Wie hoch nimmt die Wand sie mit?
    .about = Kleine Murmeln, die kaum springen, werden bei starker Schwerkraft die Wand hinaufgetragen und rutschen zurück.

## The preset drop

preset-drop = Hüpfende Kugel
    .question = Wie hoch steigt sie nach jedem Aufprall?
    .about = Beobachte, wie jeder Sprung denselben Bruchteil der vorigen Höhe erreicht: das Quadrat der Stoßzahl.
reading-firstPeak = Erste Sprunghöhe
    .formula = e² h
reading-secondPeak = Zweite Sprunghöhe
    .formula = e⁴ h
reading-thirdPeak = Dritte Sprunghöhe
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = Die Kugel fällt nicht. Stelle „{ $gravity }“ auf mehr als 0.

## The preset projectile

preset-projectile = Schiefer Wurf
    .question = Bei welchem Winkel fliegt die Kugel am weitesten?
    .about = Beobachte, wie die Kugel ihre waagerechte Geschwindigkeit behält, während die Schwerkraft ihre Bahn zur Parabel krümmt.
setting-launchSpeed = Abwurftempo
    .help = Wie schnell die Kugel den Boden verlässt.
setting-launchAngle = Abwurfwinkel
    .help = Gemessen zur Waagerechten.
reading-range = Wurfweite
    .formula = v² sin 2θ / g
reading-greatestHeight = Wurfhöhe
    .formula = (v sin θ)² / 2g
reading-flightTime = Flugzeit
    .formula = 2 v sin θ / g
note-cut-short = vorzeitig beendet
caveat-projectile-no-gravity = Sie kommt nie herunter. Stelle „{ $gravity }“ auf mehr als 0.
caveat-projectile-blocked = Sie trifft vorher eine Wand. Verringere „{ $launchSpeed }“ oder erhöhe „{ $drumRadius }“.
caveat-projectile-brief = Der Flug ist zum Messen zu kurz. Erhöhe „{ $launchSpeed }“.

## The preset collide

preset-collide = Stoß zweier Kugeln
    .question = Wie schnell ist jede Kugel danach?
    .about = Beobachte, wie Impuls von Kugel zu Kugel übergeht: J = (1 + e) u m₁ m₂ / (m₁ + m₂), wenn sie sich mit u nähern. Ihr Gesamtimpuls ändert sich nur an einer Wand.
setting-mass1 = Masse 1
    .help = Die Masse der linken Kugel.
setting-mass2 = Masse 2
    .help = Die Masse der rechten Kugel.
setting-velocity1 = Geschw. 1
    .help = Die Geschwindigkeit der linken Kugel, positiv nach rechts.
setting-velocity2 = Geschw. 2
    .help = Die Geschwindigkeit der rechten Kugel, positiv nach rechts.
setting-offset = Versatz
    .help = Der Abstand der beiden Bahnen, geteilt durch die Summe der Radien: 0 ist ein zentraler Stoß, bei 1 verfehlen sie sich knapp.
reading-velocity1 = Geschwindigkeit 1 danach
    .formula = v₁ − J / m₁
reading-velocity2 = Geschwindigkeit 2 danach
    .formula = v₂ + J / m₂
reading-speed1 = Tempo 1 danach
    .formula = |v₁ − J / m₁|
reading-speed2 = Tempo 2 danach
    .formula = |v₂ + J / m₂|
reading-energyKept = Verbliebene kinetische Energie
reading-angleBetween = Winkel zwischen den Bahnen
caveat-collide-needs = Nötig sind zwei Kugeln mit genug Platz. Stelle „{ $balls }“ auf 2 und „{ $ballRadius }“ auf auto.
caveat-collide-no-meeting = Sie treffen sich nicht. Stelle „{ $velocity1 }“ höher als „{ $velocity2 }“.
caveat-collide-friction = Beim schiefen Stoß gilt die Theorie nur, wenn „{ $friction }“ auf 0 steht.
caveat-collide-cramped = Eine Kugel erreicht die Wand zu früh. Erhöhe „{ $drumRadius }“ oder mach die Kugeln langsamer.

## The preset cradle

preset-cradle = Newton-Pendel
    .question = Wie schnell fliegt die letzte Kugel weg?
    .about = Beobachte, wie der Stoß durch die Reihe läuft. Bei der Stoßzahl 1 fliegt nur die letzte Kugel weg.
reading-lastSpeed = Tempo der letzten Kugel
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) von v, bei jedem Stoß
caveat-cradle-needs = Eine Reihe ab zwei Kugeln muss in die Trommel passen. Ändere „{ $balls }“ oder verringere „{ $ballRadius }“.
caveat-cradle-catch-up = Hintere Kugeln holen auf und stoßen erneut. Erhöhe „{ $restitution }“ oder verringere „{ $balls }“.
caveat-cradle-soft = Die Stöße gehen ineinander über. Verringere „{ $overlap }“.

## The preset roll

preset-roll = Schiefe Ebene
    .question = Wie stark beschleunigt eine rollende Kugel?
    .about = Beobachte, wie die Kugel auf der schiefen Ebene schneller wird. Je größer die Trägheit, desto mehr Energie geht stattdessen in die Drehung.
reading-slidingAcceleration = Beschleunigung beim Gleiten
    .formula = g (sin θ − μ cos θ)
reading-rollingAcceleration = Beschleunigung beim Rollen
    .formula = g sin θ / (1 + Trägheit)
    .resisted = g (sin θ − μᵣ cos θ) / (1 + Trägheit) oder 0
caveat-roll-overhead = Die Ebene hängt über. Stelle „{ $drumAngle }“ auf −85° bis 85°.
caveat-roll-short = Die Ebene ist zu kurz. Erhöhe „{ $drumRadius }“ oder verringere „{ $sides }“.

## The preset gas

preset-gas = Ein Gas
    .question = Wie ist das Tempo verteilt?
    .about = Alle Kugeln starten gleich schnell. Beobachte, wie durch die Stöße daraus die Maxwell-Boltzmann-Verteilung wird.
reading-speedRatio = Mittleres ÷ quadratisch gemitteltes Tempo
    .formula = √π / 2, bei vielen
reading-slower = Unter dem quadratisch gemittelten Tempo
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = Tempo (m/s)
    .up = Anteil der Kugeln (%)
    .curve = Maxwell-Boltzmann
caveat-gas-seldom = Die Kugeln treffen sich selten. Erhöhe „{ $balls }“ oder „{ $ballRadius }“.
caveat-gas-round = Wenige Kugeln in einer runden Trommel behalten ihren Drehimpuls. Erhöhe „{ $balls }“.

## The preset pressure

preset-pressure = Das Gasgesetz
    .question = Wie stark drückt ein Gas auf die Wände?
    .about = Jeder Stoß drückt gegen die Wand. Die Kugeln brauchen Platz und drücken deshalb um einen Faktor Z stärker als ein ideales Gas aus Punkten. Z wächst mit dem Anteil der Trommel, den sie bedecken.
setting-temperature = Temperatur
    .help = Die mittlere kinetische Energie einer Kugel. In zwei Dimensionen ist sie kT.
reading-area = Fläche A
reading-hardDiscPressure = Druck harter Scheiben
    .formula = n kT Z
reading-idealPressure = Vergleich mit idealem Gas
    .formula = N kT / A
    .bound = Ideales Gas
caveat-pressure-needs = Die Kugeln können sich nicht verteilen. Stelle „{ $lifters }“ auf 0 oder verringere „{ $balls }“.
caveat-pressure-dense = Ein so dichtes Gas beginnt zu erstarren. Verringere „{ $balls }“ oder erhöhe „{ $drumRadius }“.
caveat-pressure-cramped = Die Trommel ist nur wenige Kugeln breit. Verringere „{ $ballRadius }“ oder erhöhe „{ $drumRadius }“.

## The preset centrifuge

preset-centrifuge = Zentrifuge
    .question = Bei welcher Drehzahl rutscht die Kugel ab?
    .about = Die Trommel wird langsamer. Achte darauf, bei welcher Umdrehung die glatte Kugel zum ersten Mal aus ihrer Ecke rutscht.
reading-slipSpeed = Drehzahl beim Abrutschen
    .formula = Ω² ρ = g / sin(π / Seitenzahl)
caveat-centrifuge-no-gravity = Nichts zieht die Kugel aus ihrer Ecke. Stelle „{ $gravity }“ auf mehr als 0.
caveat-centrifuge-too-fast = Keine Drehzahl hält die Kugel. Verringere „{ $gravity }“ oder „{ $sides }“.
caveat-centrifuge-too-slow = Die Trommel startet zu langsam, um die Kugel zu halten. Erhöhe „{ $rpm }“.
caveat-centrifuge-no-brake = Die Trommel wird nicht langsamer. Stelle „{ $brake }“ auf mehr als 0.
caveat-centrifuge-hard-brake = Die Trommel bremst je Umdrehung zu stark ab. Verringere „{ $brake }“.

## The preset sand

preset-sand = Sand
    .question = Wie steil wird der Haufen?
    .about = Beobachte, wie Ketten von Körnern das Gewicht tragen und wie der Hang seinen Winkel hält, während Lawinen abgehen.
reading-slope = Mittlerer Winkel des Hangs
guide-sand-slope = Hang
caveat-sand-no-gravity = Es gibt keinen Haufen. Stelle „{ $gravity }“ auf mehr als 0.
caveat-sand-flung = Die Körner werden geschleudert statt aufgehäuft. Verringere „{ $rpm }“.
caveat-sand-few-grains = Für einen Hang sind es zu wenige Körner. Erhöhe „{ $balls }“.

## The preset sort

preset-sort = Nach Größe sortiert
    .question = Wo landen die großen Körner?
    .about = Anfangs sind zwei Größen gemischt. Beobachte, wie die kleinen Körner ins Innere rieseln und die großen außen bleiben.
reading-segregation = Wie viel weiter außen die großen Körner liegen
    .formula = gemischt 1, beim Entmischen mehr
    .bound = Gemischt
caveat-sort-one-size = Es gibt nur eine Größe. Erhöhe „{ $sizeSpread }“ oder „{ $balls }“.
caveat-sort-alike = So ähnliche Körner trennen sich kaum. Erhöhe „{ $sizeSpread }“ auf { 0.2 }.
caveat-sort-few = Die Theorie gilt für eine dicke Schicht. Stelle „{ $balls }“ auf 300 oder mehr.
caveat-sort-filling = Die Theorie gilt für eine zu 20 bis 40 % gefüllte Trommel. Stelle „{ $ballRadius }“ auf auto.
caveat-sort-slippery = Glatte Körner bilden keine Lawinen. Erhöhe „{ $friction }“ auf { 0.4 }, auch an den Wänden.
caveat-sort-lively = So elastische Körner springen, statt zu rieseln. Verringere „{ $restitution }“ auf { 0.7 }.
caveat-sort-slow = Die Trommel ist zu langsam für stetige Lawinen. Erhöhe „{ $rpm }“.
caveat-sort-fast = Die Körner werden geschleudert, die Theorie gilt aber für Lawinen. Verringere „{ $rpm }“.

## The preset hourglass

preset-hourglass = Sanduhr
    .question = Fließt der Sand langsamer, wenn oben weniger ist?
    .about = Beobachte, wie der Strom gleich bleibt, wo Wasser nachlassen würde. Gib für den Hals 2 ein, und ein Bogen aus Körnern verstopft ihn.
setting-neck = Spiel im Hals
    .help = Um wie viele Kugeldurchmesser der Hals breiter ist als eine Kugel.
reading-flowRatio = Später Durchfluss im Verhältnis zum frühen
    .formula = konstant
reading-flowRatioOfWater = Dasselbe im Vergleich mit Wasser
    .formula = √(h₂ / h₁)
reading-flow = Durchfluss
    .formula = wächst wie das Spiel hoch { 1.5 }
histogram-hourglass =
    .across = Abgeflossener Sand (%)
    .up = Durchfluss (Kugeln/s)
    .curve = Wasser
caveat-hourglass-jammed = Ein Bogen verstopft den Hals. Drehe die Sanduhr um oder erhöhe „{ $neck }“ auf 7.
caveat-hourglass-not-full = Der obere Teil war nicht voll. Lass den Sand durchlaufen und drehe die Sanduhr wieder um.
caveat-hourglass-narrow = In einem so engen Hals bilden sich Bögen. Erhöhe „{ $neck }“ auf 5, damit es gleichmäßig fließt.
caveat-hourglass-shallow = Der Sand steht für diesen Hals nicht hoch genug. Erhöhe „{ $balls }“ oder verringere „{ $neck }“.
caveat-hourglass-slippery = Glatte Körner fließen eher wie Wasser. Erhöhe „{ $friction }“ auf { 0.6 }, auch an den Wänden.
caveat-hourglass-lively = So elastische Körner springen umher wie ein Gas. Verringere „{ $restitution }“ auf { 0.8 }.
caveat-hourglass-unlike = Ungleiche Körner entmischen sich beim Fließen. Verringere „{ $sizeSpread }“ auf { 0.3 }.

## The preset collapse

preset-collapse = Einstürzende Säule
    .question = Wie weit läuft eine Säule auseinander?
    .about = Die Körner setzen sich zwischen zwei Sperren, die dann verschwinden. Beobachte, wie sich die Schichten ausbreiten, und probiere eine höhere Säule.
setting-aspect = Höhe ÷ Halbbreite
    .help = Wievielmal so hoch wie ihre halbe Breite die Säule etwa ist, wenn sie sich gesetzt hat.
reading-runOut = Auslaufweite, in Halbbreiten
reading-columnHeight = Höhe der Säule, in Halbbreiten
reading-repose = Schüttwinkel
    .growing = wächst noch
caveat-collapse-unsettled = Die Säule war beim Loslassen noch nicht in Ruhe. Verringere „{ $restitution }“ oder „{ $drag }“.
caveat-collapse-confined = Der Haufen hat eine Wand erreicht. Erhöhe „{ $rollingFriction }“ oder verringere „{ $aspect }“.
caveat-collapse-restless = Die Körner rollen immer weiter. Erhöhe „{ $rollingFriction }“.

## The preset mill

preset-mill = Kugelmühle
    .question = Bei welcher Drehzahl braucht eine Mühle die größte Leistung?
    .about = Beobachte, wie die Mitnehmer die Kugeln quer durch die Trommel werfen. Dreht sie sich zu schnell, läuft die Füllung mit um und verrichtet keine Arbeit.
reading-torque = Mittleres Drehmoment
    .formula = M g x̄
reading-power = Mittlere Leistung
    .formula = Ω M g x̄
reading-froude = Froude-Zahl Ω² R / g
regime-centrifuging = Zentrifugieren
regime-cataracting = Katarakt
regime-cascading = Kaskade
regime-rolling = Abrollen
caveat-mill-no-gravity = Eine Füllung ohne Gewichtskraft erzeugt kein Drehmoment. Erhöhe „{ $gravity }“.
caveat-mill-unsteady = Die Füllung bewegt sich noch nicht gleichmäßig. Lass es weiterlaufen oder erhöhe „{ $balls }“.

## The preset galton

preset-galton = Galtonbrett
    .question = Welche Form entsteht aus vielen zufälligen Stößen?
    .about = Beobachte, wie sich die Fächer nach der Normalverteilung füllen. Doppelt so viele Reihen ergeben die doppelte Varianz, nicht die doppelte Breite.
setting-pegRows = Stiftreihen
    .help = Durch wie viele Reihen die Kugeln fallen. Je mehr Kugeln, desto kleiner sind sie und desto mehr Reihen haben Platz.
setting-spout = Spiel im Auslauf
    .help = Um wie viele Kugeldurchmesser der Auslauf breiter ist als eine Kugel.
reading-withinOneSigma = Kugeln innerhalb einer Standard­abweichung
    .formula = Normalverteilung
reading-varianceRatio = Wachstum der Varianz ab halber Höhe
    .formula = proportional zur Reihenzahl
reading-variance = Varianz
histogram-galton =
    .across = Fächer ab der Mitte
    .up = Kugeln
    .curve = Normalverteilung
caveat-galton-jammed = Die Kugeln haben sich verklemmt. Verringere „{ $friction }“ auf 0 oder erhöhe „{ $spout }“.
caveat-galton-few-balls = Bei so wenigen Kugeln ist vieles Zufall. Stelle „{ $balls }“ auf 800 oder mehr.
caveat-galton-no-room = Nicht alle Reihen passen. Verringere „{ $pegRows }“ oder erhöhe „{ $balls }“, dann werden die Kugeln kleiner.
caveat-galton-few-rows = Die Kurve ist der Grenzfall vieler Stöße. Stelle „{ $pegRows }“ auf 10 oder mehr.
caveat-galton-lively = Elastische Kugeln halten ihren Kurs, die Schritte sind also kein Zufall. Verringere „{ $restitution }“ auf { 0.6 }.
caveat-galton-dull = Unelastische Kugeln stauen sich an den Stiften und verdrängen einander. Erhöhe „{ $restitution }“ auf { 0.3 }.
caveat-galton-thick-stream = Ein so dichter Strom staut sich an den Stiften. Verringere „{ $spout }“ auf 3.
caveat-galton-overflow = Die Fächer laufen über. Verringere „{ $balls }“.
caveat-galton-too-fast = Die Kugeln fallen zu schnell, um sie zu verfolgen. Verringere „{ $gravity }“ oder erhöhe „{ $drumRadius }“.

## The preset pendulum

preset-pendulum = Pendel
    .question = Wovon hängt die Dauer einer Schwingung ab?
    .about = Beobachte: Bei vierfacher Länge dauert es doppelt so lange. Eine weite Schwingung dauert länger als 2π √(L / g), und zwar um einen Faktor f, der mit dem Winkel θ wächst.
setting-pendulumLength = Länge
    .help = Vom Drehpunkt bis zum Mittelpunkt der Kugel.
setting-releaseAngle = Auslenkung
    .help = Der Winkel zur Senkrechten nach unten. Die Kugel hängt an einer Stange, sie kann also auch über dem Drehpunkt starten.
reading-pendulumPeriod = Periodendauer
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = Größte Zugkraft
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = Nötig ist eine Kugel mit Platz zum Schwingen. Stelle „{ $balls }“ auf 1 oder verringere „{ $pendulumLength }“.
caveat-pendulum-no-gravity = Das Pendel schwingt nicht. Stelle „{ $gravity }“ auf mehr als 0.
caveat-pendulum-blocked = Die Kugel trifft die Wand. Verringere „{ $pendulumLength }“ oder erhöhe „{ $drumRadius }“.
caveat-pendulum-quick = Das Pendel schwingt zu schnell zum Messen. Erhöhe „{ $pendulumLength }“ oder verringere „{ $gravity }“.

## The preset spring

preset-spring = Federpendel
    .question = Wie weit dehnt eine Last eine Feder?
    .about = Beobachte, wie die Kugel um die Höhe schwingt, in der die Feder ihre Gewichtskraft ausgleicht. Doppelte Masse ergibt doppelte Dehnung: das hookesche Gesetz.
setting-hungMass = Masse
    .help = Die Masse der Kugel. Sie wird bei ungedehnter Feder losgelassen.
setting-springConstant = Feder­konstante
    .help = Die Kraft, die die Feder um einen Meter dehnt.
reading-meanStretch = Dehnung in der Mittellage
    .formula = m g / k
reading-springPeriod = Periodendauer
    .formula = 2π √(m / k)
guide-spring-unstretched = ungedehnt
caveat-spring-no-gravity = Nichts dehnt die Feder. Stelle „{ $gravity }“ auf mehr als 0.
caveat-spring-blocked = Die Kugel trifft die Wand. Verringere „{ $hungMass }“ oder erhöhe „{ $springConstant }“.
caveat-spring-quick = Die Kugel schwingt zu schnell zum Messen. Erhöhe „{ $hungMass }“ oder verringere „{ $springConstant }“.

## The preset resonance

preset-resonance = Resonanz
    .question = Bei welcher Drehzahl schwingt die Kugel am weitesten?
    .about = Beobachte, wie die Trommel das Ende der Feder auf einem kleinen Kreis mit dem Radius a herumführt. Der Kreis der Kugel ist am größten, wenn das Ω der Trommel nahe an der Eigenkreisfrequenz ω = √(k / m) liegt.
setting-drivenStiffness = Feder­konstante
    .help = Die Kraft, die die Feder um einen Meter dehnt. Ungedehnt hat sie die Länge null.
reading-amplitude = Amplitude, eingeschwungen
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = Phasen­rückstand zur Trommel
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = Die Kugel trifft die Wand. Erhöhe „{ $drag }“.
caveat-resonance-undamped = Das Einschwingen dauert zu lange. Erhöhe „{ $drag }“.
caveat-resonance-weak = Eine so weiche Feder braucht zu lange zum Einschwingen. Erhöhe „{ $drivenStiffness }“.

## The preset atwood

preset-atwood = Atwoodsche Fallmaschine
    .question = Wie schnell fällt die schwerere Masse?
    .about = Beobachte, wie die Differenz der beiden Gewichtskräfte beide Massen beschleunigt. Der Faden zieht an beiden gleich stark.
setting-leftMass = Linke Masse
    .help = m₁, also Kugel 1.
setting-rightMass = Rechte Masse
    .help = m₂, also Kugel 2.
reading-atwoodAcceleration = Beschleunigung der linken Masse, abwärts
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = Zugkraft
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = Nötig sind zwei Kugeln nebeneinander. Stelle „{ $balls }“ auf 2 und „{ $ballRadius }“ auf auto.
caveat-atwood-blocked = Eine Kugel stößt unterwegs an. Stelle „{ $ballRadius }“ auf auto.
caveat-atwood-brief = Der Fall ist zum Messen zu kurz. Verringere „{ $gravity }“ oder erhöhe „{ $drumRadius }“.

## The preset block

preset-block = Klotz auf schiefer Ebene
    .question = Wann beginnt er zu rutschen?
    .about = Beobachte, wie die Reibung die anderen Kräfte längs der Ebene ausgleicht, bis zu ihrer Grenze μ N. Ohne Schub haftet der Klotz, bis tan θ größer als μ wird.
setting-push = Schub hangaufwärts
    .help = Eine konstante Kraft F auf den Klotz, längs der Ebene. Unter 0 schiebt sie hangabwärts.
reading-blockAcceleration = Beschleunigung hangabwärts
    .formula = g sin θ − (F + f) / m
reading-frictionForce = Reibung f, hangaufwärts
    .holding = m g sin θ − F
    .sliding = μ N, gegen die Bewegung
reading-normalForce = Normalkraft N
    .formula = m g cos θ
caveat-block-no-gravity = Nichts drückt den Klotz auf die Ebene. Stelle „{ $gravity }“ auf mehr als 0.
caveat-block-steep = Die Ebene ist zu steil. Stelle „{ $drumAngle }“ auf −80° bis 80°.
caveat-block-short = Die Ebene ist zu kurz. Verringere „{ $sides }“, die Neigung oder den Schub.

## The preset ballistic

preset-ballistic = Ballistisches Pendel
    .question = Wie hoch lässt ein Geschoss einen Klotz schwingen?
    .about = Beobachte, wie das Geschoss stecken bleibt. Beim Stoß bleibt der Impuls erhalten, die meiste Energie geht verloren. Beim Schwingen bleibt die restliche Energie erhalten.
setting-bulletSpeed = Geschoss­tempo
    .help = v beim Auftreffen auf den Klotz. Es wird so gezielt, dass das Geschoss dann waagerecht fliegt.
setting-bulletMass = Geschoss­masse
    .help = m, also Kugel 2.
setting-blockMass = Klotzmasse
    .help = M, also Kugel 1.
reading-rise = Steighöhe
    .formula = V² / 2g
reading-jointSpeed = Tempo V nach dem Stoß
    .formula = m v / (m + M)
reading-energyLost = Verlorene kinetische Energie
    .formula = M / (m + M)
caveat-ballistic-needs = Nötig sind zwei Kugeln und freie Schussbahn. Stelle „{ $balls }“ auf 2 oder erhöhe „{ $bulletSpeed }“.
caveat-ballistic-no-gravity = Nichts bremst das Pendel. Stelle „{ $gravity }“ auf mehr als 0.
caveat-ballistic-high = Der Klotz schwingt zu weit. Verringere „{ $bulletSpeed }“ oder erhöhe „{ $blockMass }“.
caveat-ballistic-quick = Das Pendel schwingt zu schnell zum Messen. Verringere „{ $gravity }“ oder erhöhe „{ $drumRadius }“.

## The preset orbit

preset-orbit = Umlaufbahn
    .question = Wie lang ist ein Jahr auf einer größeren Bahn?
    .about = Beobachte die keplerschen Gesetze: Die Bahn ist eine Ellipse, nahe am Stern ist der Planet schneller, und T² ist proportional zu a³.
setting-orbitSize = Bahngröße
    .help = Die große Halbachse a: der Mittelwert aus dem kleinsten und dem größten Abstand des Planeten vom Stern.
setting-eccentricity = Exzentrizität
    .help = Der Abstand des Sterns vom Mittelpunkt der Ellipse, geteilt durch a. Beim Kreis ist sie 0.
reading-orbitPeriod = Umlaufzeit
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = Summe der Abstände zu beiden Brennpunkten
    .formula = 2 a, auf der ganzen Bahn
reading-sweptAreas = Überstrichene Fläche je Zeit: größte ÷ kleinste
    .formula = gleiche Flächen in gleichen Zeiten
caveat-orbit-needs = Nötig sind zwei Kugeln mit Platz zum Umlaufen. Stelle „{ $balls }“ auf 2 oder ändere „{ $orbitSize }“.
caveat-orbit-no-attraction = Nichts hält den Planeten. Stelle „{ $attraction }“ auf mehr als 0.
caveat-orbit-crash = Der Planet trifft den Stern. Verringere „{ $eccentricity }“ oder erhöhe „{ $orbitSize }“.
caveat-orbit-blocked = Der Planet trifft die Wand. Verringere „{ $orbitSize }“ oder erhöhe „{ $drumRadius }“.
caveat-orbit-quick = Der Planet ist am Stern zu schnell zum Messen. Verringere „{ $attraction }“ oder „{ $eccentricity }“.

## The preset chaos

preset-chaos = Chaos
    .question = Wie lange bleiben zwei Doppelpendel im Gleichtakt?
    .about = Beobachte, wie Zwillinge, die um Haaresbreite verschieden starten, eigene Wege gehen. Ist der Unterschied am Start ein Zehntel so groß, bleiben sie nur wenig länger zusammen.
setting-startAngle = Startwinkel
    .help = Der Winkel beider Stangen des linken Pendels zur Senkrechten nach unten.
setting-nudge = Unterschied
    .help = Um wie viel höher das rechte Pendel startet.
reading-partingTime = Zeit, bis sie auseinander­laufen
reading-energyDrift = Drift der Gesamtenergie
    .formula = Energie bleibt erhalten
caveat-chaos-needs = Nötig sind vier Kugeln mit Platz zum Schwingen. Stelle „{ $balls }“ auf 4 und „{ $ballRadius }“ auf auto.
caveat-chaos-no-gravity = Die Pendel schwingen nicht. Stelle „{ $gravity }“ auf mehr als 0.
caveat-chaos-in-step = Sie schwingen zu regelmäßig, um auseinanderzulaufen. Erhöhe „{ $startAngle }“ oder „{ $nudge }“.

## The world's settings, and the View menu

fold-world = Welt
fold-drum-and-balls = Trommel und Kugeln
fold-texts = Titel und Notiz
fold-advanced = Erweitert
heading-forces = Kräfte
heading-start = Der Start
heading-accuracy = Genauigkeit
hint-transparent = Wähle bei transparentem Hintergrund das Design der Seite dahinter.
restore-defaults = Zurücksetzen
braking = Die Trommel läuft mit { $rpm } U/min.
accuracy-in-force =
    Zurzeit gilt: Überlappung unter { $overlap } %; { $collisionSteps } Schritte je Stoß; { $frameSteps } Schritte je Bild; { $precision ->
        [double] doppelte
       *[single] einfache
    } Genauigkeit.
balls-replaced = Diese Einstellung hat die Kugeln ersetzt, die du gesetzt hattest. „{ undo.title }“ holt sie zurück.
scene-replaced = Die Standardwerte haben deine Szene ersetzt. „{ undo.title }“ holt sie zurück.

## Each setting's label, and what it means

setting-preset = Vorlage
    .help = Grundwerte und eine Startanordnung. Die anderen Einstellungen haben Vorrang.
setting-balls = Kugelzahl
    .help = Die Anzahl der Kugeln.
setting-sides = Seitenzahl
    .help = Wie viele Seiten die Trommel hat.
setting-drumRadius = Trommel­radius
    .help = Vom Mittelpunkt bis zu einer inneren Ecke.
setting-ballRadius = Kugelradius
    .help = Von einem Tausendstel des Trommelradius bis zu dem, was hineinpasst. Bei auto sind es 9 % des Trommelradius oder weniger, sodass die Kugeln höchstens 30 % der Trommel bedecken.
setting-sizeSpread = Größen­streuung
    .help = Die Radien sind gleichverteilt im Bereich Kugelradius mal (1 ± dieser Wert).
setting-drumAngle = Trommel­winkel
    .help = Der Winkel bei Bild 0. Ist er 0, liegt unten eine Seite waagerecht.
setting-inertia = Trägheit
    .help = I / (m r²): { 0.4 } für eine Vollkugel; { 0.5 } für eine Scheibe; 1 für einen Ring.
setting-seed = Startwert
    .help = Für alles Zufällige: Größen, Richtungen und eine leichte Unregelmäßigkeit in der dichten Startanordnung.
setting-shape = Form
    .help = Eine runde Trommel ist ein echter Kreis mit dem Trommelradius und hat keine Seiten.
setting-lifters = Mitnehmer
    .help = Balken, die in gleichen Abständen von der Wand nach innen ragen.
setting-lifterHeight = Mitnehmer­höhe
    .help = Als Anteil des Trommelradius.
setting-rpm = Drehzahl
    .help = Umdrehungen je Minute, gegen den Uhrzeigersinn. 12 heißt eine Umdrehung in 5 s.
setting-brake = Bremse
    .help = Bremst die Trommel gleichmäßig von der eingestellten Drehzahl bis zum Stillstand.
setting-gravity = Schwerkraft
    .help = Die Fallbeschleunigung g, nach unten gerichtet.
setting-restitution = Stoßzahl
    .help = Kugel gegen Kugel: das Tempo, mit dem sie sich trennen, geteilt durch das Tempo, mit dem sie sich nähern.
setting-wallRestitution = Wand­stoßzahl
    .help = Kugel gegen Wand. Bei auto gilt derselbe Wert wie zwischen Kugeln.
setting-friction = Reibung
    .help = Die Reibungszahl μ nach Coulomb: die größte Reibungskraft an einem Kontakt, geteilt durch die Normalkraft.
setting-rollingFriction = Rollreibung
    .help = μᵣ: Ein Drehmoment von höchstens μᵣ r Fₙ hemmt das Rollen. Bei einer Neigung unter atan μᵣ bleibt eine Kugel liegen.
setting-drag = Luft­widerstand
    .help = dv/dt = −Luftwiderstand · v.
setting-spinDrag = Dreh­widerstand
    .help = dω/dt = −Drehwiderstand · ω.
setting-wallFriction = Wandreibung
    .help = An Wänden und Hindernissen. Bei auto gilt derselbe Wert wie zwischen Kugeln.
setting-shearStiffness = Scher­steifigkeit
    .help = Die seitliche Steifigkeit eines Kontakts, geteilt durch die frontale. Mit ihr federt eine haftende Kugel zurück. Bei auto verlässt die Kugel den Kontakt rollend.
setting-overlap = Über­lappung
    .help = Die tiefste Überlappung, die in einem Schritt erlaubt ist, bezogen auf den kleineren Radius. Weniger ist genauer und langsamer.
setting-collisionSteps = Schritte je Stoß
    .help = Die Mindestzahl der Rechenschritte in einem Stoß. Die Berechnung kann mehr brauchen.
setting-attraction = Anziehung
    .help = G: Zwei Kugeln im Abstand d ziehen sich mit G m₁ m₂ / d² an. Für bis zu 500 Kugeln.
setting-turnedOver = Umgedreht
    .help = Jede Änderung dreht die Trommel um eine halbe Umdrehung.
setting-paused = Angehalten
    .help = Wirkt wie „{ pause }“ und „{ resume }“.
setting-speed = Abspiel­tempo
    .help = Simulierte Sekunden je Sekunde.
setting-arrows = Geschw.-Pfeile
    .help = Ein Geschwindigkeitspfeil an jeder Kugel, so lang wie ihr Weg in der nächsten Zehntelsekunde.
setting-trails = Spuren
    .help = Wo die Kugeln in der letzten Sekunde waren.
setting-centreOfMass = Schwer­punkt
    .help = Eine Markierung am gemeinsamen Schwerpunkt der Kugeln.
setting-forces = Kontaktkräfte
    .help = Eine Linie durch jeden Kontakt, umso dicker, je größer die Kraft ist. Bei auto sind sie für Sand eingeschaltet.
setting-colour = Färben nach
    .help = „{ choice-start }“ färbt danach, wo jede Kugel gestartet ist. Bei auto zählt die Nummer, außer eine andere Färbung zeigt in einem Experiment mehr.
setting-theme = Design
    .help = Bei auto richtet es sich nach dem System.
setting-controls = Bedienung
    .help = „{ choice-basic }“ zeigt nur „{ pause }“ und „{ reset }“, „{ choice-none }“ nur die Trommel, „{ choice-worksheet }“ die Schüleransicht.
setting-lab = Labor
    .help = Ob das Labor geöffnet ist. Es braucht die volle Bedienung.
setting-tab = Tab
    .help = Der geöffnete Bereich des Labors. „{ choice-experiment }“ und „{ choice-gallery }“ gehören zu „{ tab-experiment }“, „{ choice-settings }“ ist der untere Teil von „{ tab-build }“ und „{ choice-share }“ das gleichnamige Fenster.
setting-theory = Theorie zeigen
    .help = Bei „{ choice-false }“ bleiben die Vorhersagen und ihre Hilfslinien verborgen, bis man sie aufruft.
setting-momentum = Impulspfeile
    .help = Ein Pfeil für den Impuls jeder Kugel.
setting-longTrails = Spuren ab Start
    .help = Spuren, die ab Bild 0 stehen bleiben.
setting-grid = Raster
    .help = Ein beschriftetes Raster in Metern.
setting-zoom = Zoom
    .help = Im Verhältnis zur Ansicht der ganzen Trommel. Bei 1 darf ein Experiment näher an sein Geschehen heranrücken.
setting-panX = Bildmitte x
    .help = Das x in der Mitte des vergrößerten Bilds, solange keine Kugel gewählt ist.
setting-panY = Bildmitte y
    .help = Das y in der Mitte des vergrößerten Bilds, solange keine Kugel gewählt ist.
setting-follow = Gewählte Kugel
    .help = Ihre Nummer, oder 0 für keine. Das vergrößerte Bild folgt ihr.
setting-graph = Diagramm
    .help = Was das Diagramm zeigt. Bleibt es leer, entscheidet die Vorlage.
setting-graphAgainst = x-Achse
    .help = Die Größe auf der waagerechten Achse des Diagramms. Bleibt es leer, ist es die Zeit.
setting-background = Hintergrund
    .help = Die Farbe hinter der Trommel. Bei auto ist es die des Designs.
setting-palette = Palette
    .help = Die Farben der Kugeln, der Reihe nach. Eine Hex-Farbe braucht kein #.
setting-labels = Beschriftung
    .help = Texte für die Kugeln anstelle ihrer Nummern.
setting-readout = Anzeige
    .help = Die Zahlen unter der Trommel. Bei auto sind sie zu sehen, außer es gibt keine Bedienung oder das offene Labor lässt keinen Platz.
setting-grab = Ziehen
    .help = Ob man Kugeln ziehen kann. Bei auto geht das, außer es gibt keine Bedienung.
setting-shortcuts = Tastenkürzel
    .help = Ob R, N, P und die anderen Einzeltasten wirken.
setting-forceArrows = Kraftpfeile
    .help = Die Kräfte auf die gewählte oder sonst die erste Kugel, und ihre Summe.
setting-chosenTrail = Einzelspur
    .help = Eine Spur nur für die gewählte oder sonst die erste Kugel.
setting-pupil = Schüler/in
    .help = Wem dieses Arbeitsblatt gehört. Groß- und Kleinschreibung, Akzente und Leerzeichen ändern die Unbekannten nicht.
setting-lang = Sprache
    .help = Bei auto richtet sie sich nach dem Browser. Eine Region, wie in es-MX, legt die Schreibweise der Zahlen fest. Der Wert custom steht für einen geladenen Katalog.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = auto
choice-basic = einfach
choice-build = Bauen
choice-dark = dunkel
choice-experiment = Experiment
choice-false = nein
choice-full = voll
choice-gallery = Galerie
choice-light = hell
choice-measure = Messen
choice-none = keine
choice-number = Nummer
choice-off = aus
choice-on = an
choice-polygon = Vieleck
choice-round = rund
choice-settings = Einstellungen
choice-share = Teilen
choice-size = Größe
choice-speed = Tempo
choice-spin = Drehung
choice-start = Startort
choice-true = ja
choice-worksheet = Arbeitsblatt

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = Zeit
quantity-scene-angle = Trommel­winkel
quantity-scene-topSpeed = Max. Tempo
quantity-scene-topSpin = Max. ω
quantity-scene-contacts = Kontakte
quantity-scene-kinetic = Kinetische Energie
quantity-scene-rotational = Rotations­energie
quantity-scene-potential = Potenzielle Energie
quantity-scene-elastic = Spann­energie
quantity-scene-total = Gesamt­energie
quantity-scene-work = Verrichtete Arbeit
quantity-scene-lost = Energie­verlust
quantity-scene-balance = Arbeit − Verlust
quantity-scene-momentumX = Gesamt­impuls x
quantity-scene-momentumY = Gesamt­impuls y
quantity-scene-angularMomentum = Dreh­impuls
quantity-scene-centreX = Schwer­punkt x
quantity-scene-centreY = Schwer­punkt y
quantity-scene-floor = Boden y
quantity-scene-rpm = Drehzahl
quantity-scene-torque = Dreh­moment
quantity-scene-power = Leistung
quantity-scene-pressure = Druck
quantity-scene-temperature = Temperatur kT
quantity-scene-area = Fläche
quantity-scene-overlap = Über­lappung
quantity-scene-mixing = Mischungs­grad
quantity-scene-coordination = Kontakte je Kugel
quantity-ball-mass = Masse
quantity-ball-x = Ort x
quantity-ball-y = Ort y
quantity-ball-height = Höhe
quantity-ball-vx = Geschwin­digkeit x
quantity-ball-vy = Geschwin­digkeit y
quantity-ball-speed = Tempo
quantity-ball-momentumX = Impuls x
quantity-ball-momentumY = Impuls y
quantity-ball-kinetic = Kinetische Energie
quantity-ball-angle = Winkel
quantity-ball-spin = Winkel­geschw.
quantity-ball-radius = Radius
quantity-ball-ax = Beschleu­nigung x
quantity-ball-ay = Beschleu­nigung y
quantity-ball-forceX = Gesamt­kraft x
quantity-ball-forceY = Gesamt­kraft y
quantity-connector-length = Länge
quantity-connector-tension = Zugkraft

## The Build tab

edit-this-moment = Ab hier bearbeiten
edit-empty-drum = Leere Trommel
tools =
    .aria-label = Werkzeug
tool-move = Bewegen
tool-ball = Kugel
tool-bar = Balken
tool-peg = Stift
tool-fill = Füllen
tool-spring = Feder
tool-rod = Stange
tool-string = Faden
keys-of-the-editor = { $enter } fügt hinzu, { $next } wählt, { $copy } kopiert, { $delete } löscht. Pfeiltasten verschieben, mit { $shift } setzen sie eine Geschwindigkeit oder ein Ende.
previous-part =
    .aria-label = Voriges Teil wählen
next-part =
    .aria-label = Nächstes Teil wählen
add-ball = Neue Kugel
add-bar = Neuer Balken
add-peg = Neuer Stift
add-balls = Kugeln setzen
add-connector =
    { $kind ->
        [spring] Neue Feder
        [rod] Neue Stange
       *[string] Neuer Faden
    }
copy-part = Kopieren
delete-part = Löschen
snap-to-grid = Am Raster ausrichten
hint-not-editing = Wähle ein Werkzeug, um zum Anfang dieser Szene zurückzukehren und sie zu ändern.
hint-new-ball = Ziehe den Ring neben der Kugel, um ihr eine Geschwindigkeit zu geben. Tippe für eine weitere Kugel auf eine freie Stelle.
hint-ball-tool = Tippe oder klicke in die Trommel, um dort eine Kugel zu setzen.
hint-bar-tool = Ziehe in der Trommel einen Balken auf. Beginne am Ende eines anderen, um beide zu verbinden.
hint-peg-tool = Tippe oder klicke in die Trommel, um dort einen Stift zu setzen.
hint-fill-tool = Ziehe in der Trommel ein Rechteck auf und drücke „{ add-balls }“. Bei kleinerem Radius passen mehr hinein.
hint-move-ball = Ziehe die Kugel, um sie zu verschieben, oder den Ring daneben, um ihr eine Geschwindigkeit zu geben.
hint-move-bar = Ziehe den Balken, um ihn zu verschieben, oder einen Ring, um nur ein Ende zu bewegen.
hint-connector-tool = Ziehe von einer Kugel zu einer anderen oder zu einem beliebigen Punkt der Trommel.
hint-new-connector = Gib die Werte ein oder ziehe von einer Kugel aus eine weitere Verbindung. Kugeln verschiebst du mit „{ tool-move }“.
hint-move-block = Ein Klotz kann sich nicht drehen. Ziehe ihn an einen Balken oder die Wand, dann legt er sich dort an.
hint-move-connector = Gib eine Länge ein oder ziehe eine Kugel oder den Ring, um dieses Ende zu verschieben.
hint-move-string = Gib eine Länge ein oder ziehe ein Ende. Ziehe den Faden selbst, um ihn über eine Rolle zu legen.
hint-move-tool = Tippe oder klicke auf ein Teil, um es zu ändern. Ziehe es, um es zu verschieben.
part-mass = Masse
part-speed = Tempo
part-direction = Richtung
part-x = x
part-y = y
part-from-x = Von x
part-from-y = Von y
part-to-x = Bis x
part-to-y = Bis y
part-radius = Radius
part-until = Entfällt ab
    .placeholder = nie
    .name = Öffnungs­zeitpunkt
    .help = Ab dieser Zeit ist das Teil verschwunden, wie eine Sperre, die sich öffnet.
part-vx = Geschw. x
part-vy = Geschw. y
part-spin = Winkel­geschw.
part-applied-x = Kraft Fx
part-applied-y = Kraft Fy
part-length = Länge
part-stiffness = Steifigkeit
part-damping = Dämpfung
part-block = Klotz
    .help = Er kann sich nicht drehen, also gleitet oder haftet er.
part-sticky = Klebrig
    .help = Eine getroffene Kugel bleibt daran haften.
part-rest-length = Ruhelänge
part-swing = Winkel
    .help = Die Auslenkung der Kugel aus der Lage senkrecht unter dem festen Punkt.
part-slack = Überlänge
part-from-ball = Von Kugel
part-to-ball = Zu Kugel
    .placeholder = keine
part-pulleys = Rollen
part-pulley-x = Rolle { $number } x
part-pulley-y = Rolle { $number } y
part-label = Name
part-colour = Farbe
    .placeholder = auto
part-count = Kugeln
scene-title = Titel
scene-note = Notiz
name-of-nothing = Nichts
name-of-ball = Kugel { $ball }
name-of-bar = Balken { $number }
name-of-peg = Stift { $number }
name-of-connector = Verbindung { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] Feder { $number }
        [rod] Stange { $number }
       *[string] Faden { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] Feder
        [rod] Stange
       *[string] Faden
    }
name-of-new-ball = Kugel
name-of-new-bar = Balken
name-of-new-peg = Stift
name-of-area = Bereich
name-with-label = { $name } { $label }
velocity = { $speed } m/s in Richtung { $angle }°
velocity-at-rest = in Ruhe
describe-nothing = Nichts ist ausgewählt.
describe-ball = { $name } bei x { $x }; y { $y } m; { $mass } kg; { $velocity }.
describe-peg = { $name } bei x { $x }; y { $y } m.
describe-two-ends = { $name } von x { $x }; y { $y } m bis x { $x2 }; y { $y2 } m.
describe-between-balls = { $name }, Länge { $length } m, von Kugel { $from } zu Kugel { $to }.
describe-to-a-point = { $name }, Länge { $length } m, von Kugel { $from } bis x { $x }; y { $y } m.
describe-connectors = Federn, Stangen und Fäden: { $count }.
describe-contents = Kugeln: { $balls }. Balken und Stifte: { $obstacles }.
edit-added =
    { $count } { $count ->
        [one] Kugel
       *[other] Kugeln
    } hinzugefügt.
edit-deleted = Gelöscht.
edit-deleted-with-connectors = Gelöscht, samt Federn, Stangen und Fäden daran.
edit-abandoned = Nichts wurde geändert.
edit-on-ball = Das würde sich mit Kugel { $number } überlappen.
edit-on-obstacle = Das würde sich mit einem Balken, Stift oder Mitnehmer überlappen.
edit-in-wall = Das würde durch die Wand der Trommel ragen.
edit-too-fast = Das Tempolimit in dieser Trommel ist { $limit } m/s.
edit-too-many-balls = Eine Szene fasst höchstens { $most } Kugeln.
edit-too-many-obstacles = Eine Szene fasst höchstens { $most } Balken und Stifte.
edit-too-many-connectors = Eine Szene fasst höchstens { $most } Federn, Stangen und Fäden.
edit-needs-a-ball = Ein Ende muss an einer Kugel sitzen. Setze eine Kugel und ziehe von ihr aus.
edit-on-one-ball = Beide Enden säßen an derselben Kugel. Führe eines zu einer anderen Kugel oder zu einem Punkt.
edit-too-few-places = Der Bereich hat Platz für { $room }, nicht für { $wanted }. Wähle einen kleineren Radius, einen größeren Bereich oder weniger Kugeln.
ramp-nothing-swings = Ohne Schwerkraft hängt und schwingt nichts.
ramp-no-gravity = Ohne Schwerkraft rollt nichts einen Balken hinunter.
ramp-no-friction = Ohne Reibung gleitet eine Kugel auf einem Balken, statt zu rollen.
ramp-add-gravity = Schwerkraft an
ramp-add-friction = Reibung an
edit-no-room = Dafür ist keine Stelle frei. Schaffe Platz oder wähle einen kleineren Radius.

## The graph

graph-cursor =
    .aria-label = Cursor im Diagramm
graph-filling = Verlauf wird nachgetragen …
graph-value = { $name } { $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball }: { $quantity }
dimension-energy = Energie
dimension-distance = Strecke
dimension-velocity = Geschwin­digkeit
dimension-momentum = Impuls
dimension-force = Kraft
dimension-acceleration = Beschleu­nigung
dimension-angle = Winkel
dimension-spin = Winkel­geschw.
dimension-other = Wert
plot-theory = Theorie
plot-measured = Messung
plot-fit = Ausgleich
plot-running-mean = Bisheriges Mittel
plot-this-run = Dieser Lauf
plot-earlier-runs = Frühere Läufe
plot-hint-trials = Jeder Lauf ergibt einen Punkt.
plot-description = Diagramm: { $up } über { $across }
histogram-description = Histogramm: { $up } über { $across }
fold-plot = Größen im Diagramm
series-first = Erste Kurve
series-second = Zweite Kurve
series-third = Dritte Kurve
series-fourth = Vierte Kurve
series-fifth = Fünfte Kurve
series-none = Keine Kurve
series-against = über
quantity-of-a-connector = Verbindung { $number }: { $quantity }
group-whole-scene = Ganze Szene
group-chosen-ball = Gewählte Kugel

## The Measure tab

fold-balls-table = Kugeln { $note }
note-balls-table = Werte und Impulse
heading-connectors = Federn, Stangen und Fäden
connectors-table =
    .aria-label = Die Verbindungen im Vergleich
fold-energy = Energiebalken { $note }
note-energy = in Joule
heading-momentum = Impulse, aneinandergelegt
balls-table =
    .aria-label = Die Messgrößen der Kugeln
momentum-diagram =
    .aria-label = Die Impulse der Kugeln als aneinandergelegte Pfeile
momentum-total = Der dicke Pfeil ist der Gesamtimpuls: { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = Der graue steht für alle Kugeln bis auf zehn.
fold-collisions = Stöße { $note }
note-collisions = vorher und nachher
collision-previous = Voriger
    .aria-label = Voriger Stoß
collision-next = Nächster
    .aria-label = Nächster Stoß
collision-table =
    .aria-label = Die Messgrößen des Stoßes
column-before = Vorher
column-after = Nachher
collision-of-balls = Bei { $time } s stießen Kugel { $first } und Kugel { $second } zusammen.
collision-with-wall = Bei { $time } s traf Kugel { $ball } die Wand.
collision-with-obstacle = Bei { $time } s traf Kugel { $ball } ein Hindernis.
collision-loss = Kraftstoß { $impulse } N s. Energieverlust { $energy } J.
collision-gain = Kraftstoß { $impulse } N s. Energiegewinn { $energy } J.
collision-momentum = Gesamtimpuls vorher { $before } und nachher { $after } kg m/s.
collision-none-yet = Noch kein Stoß.
collision-none-ahead = In den nächsten { $seconds } s gibt es keinen Stoß.
collision-none-ahead-of-ball = In den nächsten { $seconds } s gibt es keinen Stoß der gewählten Kugel.
collision-none-before = Unter den letzten { $kept } Stößen gibt es keinen früheren.
collision-none-before-of-ball = Unter den letzten { $kept } Stößen gibt es keinen früheren der gewählten Kugel.
collisions-not-logged = Stöße werden für bis zu { $most } Kugeln aufgezeichnet, hier sind es { $count }.
fold-whole-scene = Ganze Szene { $note }
note-whole-scene = Energie, Druck und Tempo
heading-speeds = Tempo in der letzten Sekunde
speeds-plot =
    .aria-label = Histogramm des Tempos der Kugeln
histogram-speeds =
    .across = Tempo (m/s)
    .up = Wahrsch.-Dichte (s/m)

## Inputs and results

value-of-ball = { $value } von Kugel{ "\u00A0" }{ $number }
value-of-obstacle = { $value } von Hindernis{ "\u00A0" }{ $number }
value-of-connector = { $value } von Verbindung{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }, Mittelwert
        [lateMean] { $quantity }, Mittel der 2. Hälfte
        [max] { $quantity }, Maximum
        [min] { $quantity }, Minimum
        [period] Periodendauer: { $quantity }
        [firstCollision] { $quantity } beim ersten Stoß
       *[final] { $quantity }, Endwert
    }
take-name =
    { $take ->
        [mean] Mittelwert
        [lateMean] Mittel der 2. Hälfte
        [max] Maximum
        [min] Minimum
        [period] Periodendauer
        [firstCollision] Beim ersten Stoß
       *[final] Endwert
    }
group-settings = Einstellungen
group-obstacle = Hindernis { $number }
missing-ball = Dieses Teil kommt im Lauf nicht vor.
missing-collision = Während des Laufs gab es keinen Stoß.
missing-cycles = Keine Periodendauer: Der Lauf ist zu kurz, als dass sich die Größe zweimal wiederholt.
missing-regularity = Keine Periodendauer: Die Größe steigt und fällt in ungleichen Abständen.
missing-halted = Der Lauf brach am Tempolimit ab oder ließ sich nicht weiter berechnen.
missing-time = Der Lauf war zu kurz für das Ergebnis des Experiments.
missing-reading = Das Experiment hat diesen Messwert nicht geliefert.
own-results = Aus einem Lauf von { $seconds } s
own-results-pending = …
own-choose = Regler und Ergebnisse wählen

## Fits

fit-model =
    { $model ->
        [line] Gerade: y = a + b x
        [proportional] Ursprungsgerade: y = b x
        [parabola] Parabel: y = a + b x + c x²
        [power] Potenzfunktion: y = a xⁿ
       *[none] Keine
    }
fit-field = Ausgleichskurve
fit-coefficient =
    { $name ->
        [intercept] Achsenabschnitt a = { $value }
        [slope] Steigung b = { $value }
        [exponent] Exponent n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. Jedes ± ist ein Standardfehler.
fit-poor = Auf logarithmischen Achsen ist R² nur { $share }. Diese Punkte folgen also keiner Potenzfunktion.
fit-no-errors = Die Kurve geht durch alle Punkte. Mit einem weiteren ließen sich ihre Fehler angeben.
fit-too-few = Diese Ausgleichskurve braucht Punkte bei mindestens { $count } verschiedenen x-Werten.
fit-all-at-zero = Diese Ausgleichskurve braucht einen Punkt, dessen x nicht null ist.
fit-not-positive =
    { $count ->
        [one] Keine Potenzfunktion: Ein Punkt ist null oder negativ, und y = a xⁿ wird nur an positive Werte angepasst.
       *[other] Keine Potenzfunktion: { $count } Punkte sind null oder negativ, und y = a xⁿ wird nur an positive Werte angepasst.
    }
fit-no-list = { $name } muss eine Liste von bis zu { $most } Zahlen sein, ist aber { $given }.
fit-unpaired = x und y müssen gleich lang sein, haben aber die Längen { $x } und { $y }.
transform-name =
    { $transform ->
        [square] Quadrat
        [root] Wurzel
        [inverse] Kehrwert
        [log] Logarithmus ln
       *[plain] unverändert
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
    .aria-label = Diagramm zoomen und verschieben
graph-zoom-out =
    .aria-label = Längeren Zeitraum zeigen
    .title = Längeren Zeitraum zeigen
graph-zoom-in =
    .aria-label = Kürzeren Zeitraum um den Cursor zeigen
    .title = Kürzeren Zeitraum um den Cursor zeigen
graph-earlier =
    .aria-label = Frühere Zeiten zeigen
    .title = Frühere Zeiten zeigen
graph-later =
    .aria-label = Spätere Zeiten zeigen
    .title = Spätere Zeiten zeigen
graph-whole =
    .aria-label = Ganzen Lauf zeigen
    .title = Ganzen Lauf zeigen
graph-save =
    .aria-label = Diagramm als Bild speichern
    .title = Diagramm als Bild speichern
save-graph = Diagramm als Bild
fold-stretch = Abschnitt { $note }
note-stretch = Steigung, Fläche, Mittel, Ausgleich
stretch-hint = Ziehe über das Diagramm, um einen Abschnitt zu wählen. Tippen verschiebt sein näheres Ende.
stretch-from = Von
stretch-to = Bis
stretch-none = Lass die Szene erst eine Weile laufen.
stretch-table =
    .aria-label = Die Kennwerte des Abschnitts
stretch-first = Anfang
stretch-last = Ende
stretch-change = Änderung Δ
stretch-slope = Steigung Δ/Δ
stretch-area = Fläche
stretch-mean = Mittelwert

## The notebook

fold-notebook = Protokoll { $note }
note-notebook = Messreihen aufnehmen und auswerten
sweep-setting = Eingangsgröße
sweep-values = Werte, etwa 1; 2; 5 oder 1 { typed-to } 9 { typed-step } 2
sweep-seconds = Sekunden je Lauf
sweep-another = Eingangsgröße { $number }
sweep-its-values = Werte der Eingangsgröße { $number }
sweep-remove = Eingangsgröße { $number } entfernen
sweep-add = Weitere Größe variieren
sweep-seeds = Startwerte
    .help = Wie oft jeder Lauf mit neu angeordneten Kugeln wiederholt wird. Das Diagramm zeigt dann Mittelwerte und Fehlerbalken.
sweep-settle = Einlaufzeit
    .help = Der Anfang jedes Laufs, der für Mittelwerte, Extremwerte und andere Ergebnisse nicht zählt.
sweep-size =
    { $count ->
        [one] Das ist ein Lauf.
       *[other] Das sind { $count } Läufe.
    }
sweep-oversize = Das sind { $count } Läufe, eine Messreihe kann aber höchstens { $most } haben.
sweep-regimes = Bewegungsarten kartieren
sweep-no-regimes = Zu dieser Trommel passt keine Karte. Beginne das Experiment neu oder wähle die Eingangsgrößen selbst.
sweep-regimes-heading = Das Formular ist ausgefüllt
sweep-regimes-ready = Drücke „{ sweep }“. Diese Kugeln füllen { $least } bis { $most }{ "\u00A0" }% der Trommel, und deren kritische Drehzahl ist { $critical }{ "\u00A0" }U/min. Die Karte zeigt die Leistung der Trommel: Sie steigt, wenn die Füllung in Kaskaden abrollt, und fällt, wenn sie zentrifugiert wird.
sweep = Messreihe starten
notebook-record = Lauf eintragen
notebook-recorded = Als Zeile { $place } eingetragen
notebook-value = { $label }: { $value }
notebook-empty = Noch keine Zeilen. Trage diesen Lauf ein oder starte eine Messreihe.
notebook-table =
    .aria-label = Die Zeilen des Protokolls
notebook-delete-row = Zeile { $place } löschen
notebook-undo = Zurückholen
notebook-clear = Alle Zeilen löschen
notebook-csv = Zeilen als CSV speichern
notebook-y = y-Achse
notebook-x = x-Achse
notebook-y-transform = Funktion von y
notebook-x-transform = Funktion von x
notebook-mixes = Alle Zeilen gemeinsam auftragen, auch bei weiteren Unterschieden
notebook-lines = Trennen nach
notebook-lines-none = Nichts
notebook-map = Farbkarte
notebook-pages = Gezeigte Zeilen
notebook-page = { $from } bis { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = Zeilen steifer wiederholen
notebook-stiffer-change =
    { $count ->
        [one] Mit steiferen Kugeln ändert sich „{ $result }“ um { $change }.
       *[other] Mit steiferen Kugeln ändert sich „{ $result }“ um { $change }, gemittelt über { $count } Zeilen.
    }
lines-title = { $up }, für jeden Wert von { $by }
map-title = { $up }, mit { $colour } als Farbe
seeds-exactly = { $count } Startwerte
seeds-between = { $least } bis { $most } Startwerte
plot-means = Jeder Punkt ist der Mittelwert über { $seeds }, sein Balken zeigt ± einen Standardfehler.
plot-caveats =
    { $count ->
        [one] Für einen aufgetragenen Lauf gilt ein Vorbehalt. Er steht in der Notiz seiner Zeile.
       *[other] Für { $count } aufgetragene Läufe gilt ein Vorbehalt. Er steht jeweils in der Notiz der Zeile.
    }
plot-rings = Ringe sind die Wiederholungen mit steiferen Kugeln.
map-means = Jedes Feld ist der Mittelwert über { $seeds }.
map-regime = { $letter } { $name }
map-regimes = Bewegungsarten nach der Froude-Zahl: { $regimes }.
fit-of-a-line = { $input } { $value }: { $fit }
notebook-busy = Die letzten Zeilen werden noch gemessen. Warte oder brich die Messung ab.
notebook-full = Ein Protokoll fasst { $most } Zeilen. Speichere sie und lösche dann einige.
notebook-kept = Dieser Browser behält die Zeilen jedes Experiments. Eine Messreihe hat bis zu { $runs } Läufe.
notebook-unkept = Dieser Browser kann die Zeilen nicht behalten, beim Neuladen gingen sie verloren. Speichere, was du brauchst.
heading-columns = Spalten
column-add = Neue Spalte
column-to-add = Weitere Spalte
column-remove = Spalte „{ $column }“ entfernen
columns-full = Ein Protokoll hat höchstens { $most } Spalten. Entferne zuerst eine.
column-row = Zeile
column-length = Dauer des Laufs
column-of-theory = { $reading }, Theorie
column-stiffer = { $result }, steifer
group-readings = Dieses Experiment
group-inputs-of = Eingangsgrößen: { $group }
group-results-of = Ergebnisse: { $group }
row-disturbed = Nicht aufgetragen: Der Lauf begann so, wurde aber unterwegs verändert.
row-differs = Nicht aufgetragen: Der Lauf weicht ab bei { $inputs }.
row-other-parts = Nicht aufgetragen: Die Kugeln oder Hindernisse sind andere.
row-other-length = Nicht aufgetragen: Die Dauer oder die Einlaufzeit ist eine andere.
row-undefined = Nicht aufgetragen: Die Funktion ist für diesen Wert nicht definiert.
row-too-short = Zu kurz für das Ergebnis des Experiments, das etwa { $seconds } s braucht.
row-not-measured = Eine Spalte kam erst nach diesem Lauf hinzu und wurde für ihn nicht gemessen.
row-soft = { $place }*
row-failed = Dieser Lauf konnte nicht starten. { $words }
row-caveat = { $words }
sweep-cancelled = Abgebrochen. Die fertigen Zeilen bleiben erhalten.
sweep-no-setting = setting muss eine Einstellung des Laufs oder einen Wert eines Teils nennen, etwa gravity oder 1.mass, ist aber { $given }.
sweep-no-values = Die Werte müssen eine Liste wie 1; 2; 5 oder ein Bereich wie 1 { typed-to } 9 { typed-step } 2 sein. Die Eingabe ist aber { $given }.
sweep-no-results = results muss eine Liste mit bis zu { $most } Einträgen sein, ist aber { $given }.
sweep-ambiguous = { $given } kann ein Wert sein oder zwei. Setze ein Semikolon zwischen die Werte oder hinter einen einzelnen.
sweep-too-large = Eine Messreihe kann höchstens { $runs } Läufe haben. Nimm weniger Werte oder Startwerte.
sweep-too-many-inputs = Eine Messreihe kann bis zu { $most } Eingangsgrößen variieren, nicht { $count }.
sweep-no-vary = vary muss ein Objekt mit einer Werteliste für jede Eingangsgröße sein, ist aber { $given }.
sweep-both-ways = Gib entweder vary an oder setting und values, aber nicht beides.
sweep-varied-twice = „{ $input }“ wird zweimal variiert. Variiere diese Größe nur einmal.
sweep-of-the-view = „{ $input }“ ändert nur das Aussehen eines Laufs und eignet sich daher nicht für eine Messreihe.
sweep-cannot-start = Der Lauf für { $value } kann nicht starten. { $reason }

## Writing a worksheet

fold-worksheet = Arbeitsblatt { $note }
note-worksheet = Regler, Ergebnisse und Fragen
heading-controls = Regler
hint-controls = Was andere ändern dürfen und in welchem Bereich.
heading-results = Ergebnisse
hint-results = Was sie von jedem Lauf sehen. Das Rauschen ist die Standardabweichung eines Fehlers, der zu den Werten der Schüler/innen hinzukommt: 1 % eines typischen Werts entspricht einem sorgfältigen Experiment.
heading-secrets = Unbekannte
hint-secrets = Alle bekommen einen eigenen Wert, der anhand ihres Namens ausgelost und ihnen nie gezeigt wird.
heading-for-pupils = Für Schüler/innen
heading-questions = Fragen
author-add =
    { $list ->
        [inputs] Neuer Regler
        [results] Neues Ergebnis
        [secrets] Neue Unbekannte
       *[questions] Neue Frage
    }
author-to-add =
    { $list ->
        [inputs] Weiterer Regler
        [results] Weiteres Ergebnis
       *[secrets] Weitere Unbekannte
    }
author-remove = { $item } entfernen
author-title = Titel des Arbeitsblatts
author-instructions = Anleitung
author-seconds = Dauer jedes Laufs
author-from = Von
author-to = Bis
author-take = Erfasst als
author-noise = Rauschen
author-question = Wortlaut
author-expected = Richtige Antwort
    .words = Freitext, den du selbst liest
    .number = Eine Zahl
    .secret = Eigener Wert: { $secret }
author-number = Zahl
author-unit = Einheit
author-tolerance = Toleranz
author-preview = Schüleransicht
author-share = Weitergeben
author-change = Ändern
author-mark = Korrigieren
author-needs-more = Füge zuerst einen Regler, ein Ergebnis oder eine Frage hinzu.
author-hint = Die Unbekannten sind nur ausgeblendet, nicht gesperrt. Wer den Quelltext der Datei liest oder sie im vollen Labor öffnet, kann die eigenen Werte finden.
question-number = Frage { $number }
worksheet-lost-items = Mit dem Teil sind auch seine Regler, Ergebnisse und Unbekannten aus dem Arbeitsblatt verschwunden. „{ undo.title }“ holt sie zurück.
worksheet-item =
    { $list ->
        [inputs] Eingangsgröße { $number } des Arbeitsblatts: { $reason }
        [results] Ergebnis { $number } des Arbeitsblatts: { $reason }
        [secrets] Unbekannte { $number } des Arbeitsblatts: { $reason }
       *[questions] Frage { $number } des Arbeitsblatts: { $reason }
    }
worksheet-no-list = In einem Arbeitsblatt muss { $list } eine Liste mit bis zu { $most } Einträgen sein, ist aber { $given }.
worksheet-not-of-the-run = „{ $input }“ lässt sich in einem Arbeitsblatt nicht variieren.
worksheet-twice = „{ $input }“ steht zweimal unter den Eingangsgrößen und Unbekannten des Arbeitsblatts.
worksheet-result-twice = Dieses Ergebnis steht zweimal im Arbeitsblatt.
worksheet-no-number = „{ $input }“ ist keine Zahl und kann daher keine Unbekannte sein.
worksheet-backwards = Der Bereich für „{ $input }“ muss vom kleineren zum größeren Wert gehen.
worksheet-no-answer = answer muss eine Zahl oder der Name einer Unbekannten sein, ist aber { $given }.
worksheet-damaged = Das Arbeitsblatt im Link ist beschädigt. Lass dir den Link noch einmal geben.

## The pupil's screen, and their report

drum-of-a-worksheet = Die Trommel dieses Arbeitsblatts. { $state }.
pupil-previewing = Das sehen die Schüler/innen.
pupil-back = Weiter bearbeiten
pupil-name = Dein Name
pupil-start = Start
pupil-name-hint = Gib deinen vollen Namen ein. Von ihm hängen deine Zahlen ab, und mit ihm bekommst du zurück, was du hier schon bearbeitet hast.
pupil-name-kept = Deine Arbeit wird unter diesem Namen gespeichert. Mit einer anderen Schreibweise fängst du neu an, mit dieser holst du sie zurück.
pupil-needs-a-name = Gib zuerst deinen Namen ein.
pupil-record = Messen und eintragen
pupil-no-rows = Stelle die Regler ein und drücke „{ pupil-record }“. Jeder Lauf ergibt hier eine Zeile.
heading-measurements = Messwerte
heading-graph = Diagramm
heading-answers = Antworten
pupil-question = { $number }. { $text }
answer-field = Deine Antwort
answer-no-number = Gib genau eine Zahl ein, etwa { 4.7 }, nicht „{ $given }“.
answer-none = Nicht beantwortet
pupil-hand-in = Abgeben
pupil-hand-in-hint = Damit speicherst du deinen Bericht als Datei. Schicke diese Datei an deine Lehrkraft.
pupil-handed-in = Schicke die Datei jetzt an deine Lehrkraft.
pupil-unanswered =
    { $count ->
        [one] Frage { $numbers } ist nicht beantwortet. Du kannst die Antwort ergänzen und noch einmal abgeben.
       *[other] Die Fragen { $numbers } sind nicht beantwortet. Du kannst die Antworten ergänzen und noch einmal abgeben.
    }
pupil-no-runs = Der Bericht enthält keine Läufe. Du kannst welche eintragen und noch einmal abgeben.
pupil-unkept = Dieser Browser kann deine Arbeit hier nicht behalten, beim Neuladen ginge sie verloren. Gib sie ab, bevor du die Seite verlässt.
report-title = { $pupil }: { $title }
report-no-rows = Es wurden keine Läufe eingetragen.

## Marking

marking = Abgaben korrigieren
marking-close =
    .aria-label = Korrektur schließen
marking-choose = Dateien wählen
marking-add = Weitere Dateien
marking-files =
    .aria-label = Abgaben
marking-clear = Neu beginnen
marking-csv = Punkte als CSV speichern
marking-hint = Wähle alle Dateien deiner Klasse auf einmal. Ist das Arbeitsblatt weder geöffnet noch unter deinen Szenen, wähle auch seine gespeicherte Seite mit aus.
marking-too-many = Bis zu { $most } Dateien lassen sich auf einmal korrigieren, so wären es aber { $count }. Wähle weniger.
marking-summary =
    { $count ->
        [one] { $title }: 1 Schüler/in.
       *[other] { $title }: { $count } Schüler/innen.
    }
marking-checking = Die Zeilen werden nachgerechnet: { $done } von { $count } fertig.
marking-checked = Alle Zeilen wurden nachgerechnet und stimmen mit der Simulation überein.
marking-to-look-into =
    { $count ->
        [one] Alle Zeilen wurden nachgerechnet. Einen Bericht solltest du dir ansehen.
       *[other] Alle Zeilen wurden nachgerechnet. { $count } Berichte solltest du dir ansehen.
    }
marking-table =
    .aria-label = Die Punkte der Klasse
marking-pupil = Schüler/in
marking-score = Punkte
marking-rows = Zeilen
marking-score-of = { $score } von { $most }
marking-right = Richtig
marking-wrong = Falsch
marking-expected = erwartet: { $value }
marking-tolerance = auf { $share } % genau
marking-back = Zurück zur Klasse
marking-flagged =
    { $count ->
        [one] Zeile { $rows } stammt so nicht aus der Simulation.
       *[other] Die Zeilen { $rows } stammen so nicht aus der Simulation.
    }
marking-doubtful =
    { $count ->
        [one] Zeile { $rows } weicht ab, stammt aber aus einer anderen Version von Heptagon.
       *[other] Die Zeilen { $rows } weichen ab, stammen aber aus einer anderen Version von Heptagon.
    }
marking-edited = Der Bericht wurde nach dem Speichern verändert.
heading-left-out = Ausgelassene Dateien
hand-in-too-large = Die Datei ist größer als { $most } MB und daher keine Abgabe.
hand-in-unreadable = Die Datei ließ sich nicht lesen.
hand-in-foreign = Das ist keine Abgabe. Lass dir die Datei geben, die mit „{ pupil-hand-in }“ gespeichert wurde.
hand-in-damaged = Die Datei ist unvollständig oder beschädigt. Lass sie dir noch einmal geben.
hand-in-newer = Die Datei hat die Formatversion { $version }, die neuer ist als diese Seite. Korrigiere sie in einem neueren Heptagon.
hand-in-for-another = Die Datei gehört zu einem anderen Arbeitsblatt oder einer anderen Fassung: „{ $title }“. Öffne dieses Blatt oder wähle auch seine gespeicherte Seite aus.
hand-in-for-an-untitled = Die Datei gehört zu einem anderen Arbeitsblatt oder einer anderen Fassung, ohne Titel. Öffne dieses Blatt oder wähle auch seine gespeicherte Seite aus.
hand-in-repeated = Diese Person hat zweimal abgegeben. Korrigiert wurde ihre neueste Datei, { $file }.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = Arbeitsblätter für die Klasse
sheet-planet = Ein unbekannter Planet
    .question = Wie groß ist g hier?
    .instructions =
        Du bist auf deinem eigenen Planeten gelandet. Bestimme dort die Fallbeschleunigung g.

        Lass die Kugel aus mindestens fünf Höhen fallen und trage jeweils die Fallzeit ein. Probiere dann eine Höhe mit einer schwereren Kugel.

        Für einen Fall aus der Ruhe gilt h = ½ g t². Trage die Höhe als y über dem Quadrat der Zeit als x auf und wähle als Ausgleichskurve eine Ursprungsgerade. Ihre Steigung ist ½ g.
    .gravity = Wie groß ist g auf deinem Planeten?
    .mass = Ändert die Masse der Kugel die Fallzeit? Erkläre, wie deine Messwerte das zeigen.
sheet-mass = Eine unbekannte Masse
    .question = Was verrät ein Stoß über die Masse einer Kugel?
    .instructions =
        Kugel 1 stößt auf die ruhende Kugel 2, deren Masse du bestimmen sollst. Sonst wirkt keine Kraft auf die beiden, also bleibt ihr Gesamtimpuls erhalten:
        m₁ u = m₁ v₁ + m₂ v₂.

        Lass die Masse von Kugel 1 unverändert und trage mindestens fünf Läufe mit verschiedenen Geschwindigkeiten u ein.

        Trage v₂ über u auf und wähle als Ausgleichskurve eine Ursprungsgerade. Der Stoß ist elastisch, also gilt für die Steigung b:
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = Welche Masse hat Kugel 2?
    .energy = Wähle eine Zeile. Ist die kinetische Energie nach dem Stoß genauso groß wie davor? Gib deinen Rechenweg an.
sheet-boyle = Gesetz von Boyle-Mariotte
    .question = Wie hängt der Druck davon ab, wie viel Platz ein Gas hat?
    .instructions =
        Diese 25 Kugeln sind ein ebenes Gas mit konstanter Temperatur. Sein Druck P ist die Kraft auf jeden Meter der Wand, und seine Fläche A tritt an die Stelle des Volumens.

        Trage mindestens fünf Läufe mit verschieden großen Trommeln ein.

        Für ein ideales Gas gilt P A = N kT, wobei N die Anzahl der Kugeln ist. Trage den Druck über dem Kehrwert der Fläche auf und wähle als Ausgleichskurve eine Ursprungsgerade. Ihre Steigung ist N kT.
    .temperature = Wie groß ist kT für dein Gas?
    .halving = Was passiert mit dem Druck, wenn die Fläche halbiert wird? Erkläre es mit den Stößen gegen die Wand.
sheet-pendulum = g mit dem Pendel bestimmen
    .question = Was verrät die Dauer einer Schwingung über g?
    .instructions =
        Dieses Pendel hängt auf deinem eigenen Planeten. Bestimme dort die Fallbeschleunigung g.

        Miss die Periodendauer T für mindestens fünf Längen L des Fadens (Verbindung 1). Probiere dann eine Länge mit einer schwereren Kugel. Wie eine echte Stoppuhr liegt auch diese jedes Mal um ein paar Tausendstelsekunden daneben.

        Bei kleiner Auslenkung gilt T = 2π √(L / g). Trage das Quadrat der Periodendauer als y über der Länge als x auf und wähle als Ausgleichskurve eine Ursprungsgerade. Für die Steigung b gilt:
        b = 4π² / g
        g = 4π² / b
    .gravity = Wie groß ist g auf deinem Planeten?
    .mass = Ändert die Masse der Kugel die Periodendauer? Erkläre, wie deine Messwerte das zeigen.

## Exports

fold-export = Export { $note }
note-export = Lauf oder Kontakte, als CSV oder XYZ
export-from = Von Bild
export-to = Bis Bild
    .placeholder = Ende
export-every = Schritt
export-columns = Spalten der CSV-Datei
    .motion = Bewegung jeder Kugel
    .balls = Alles zu jeder Kugel
    .scene = Die ganze Szene
    .graph = Größen im Diagramm
    .picked = Eigene Auswahl
group-each-ball = Jede Kugel
export-none-picked = Wähle mindestens eine Spalte.
export-secret = Das würde die Unbekannten dieses Arbeitsblatts verraten.
export-decimal = Dezimal­zeichen
    .point = 0.5
    .comma = 0,5
export-csv = CSV speichern
export-xyz = XYZ speichern
export-contacts = Kontakte speichern
export-hint = CSV ist für eine Tabellenkalkulation, XYZ für ein Programm wie OVITO, das Teilchen darstellt. Die Kontakte sind eine CSV-Datei darüber, wer wen wie stark berührt.
export-frames =
    { $every ->
        [one] Die Datei enthält die Bilder { $from } bis { $to }.
       *[other] Die Datei enthält die Bilder { $from } bis { $to } in Schritten von { $every }.
    }
export-cancelled = Der Export wurde abgebrochen, es wurde keine Datei erstellt.
export-too-many-rows = Diese Datei hätte { $rows } Zeilen, erlaubt sind { $most }. Stelle every („{ export-every }“) auf mindestens { $every } oder lege from und to („{ export-from }“, „{ export-to }“) höchstens { $span } Bilder auseinander.
export-no-columns = columns muss eine Liste mit 1 bis { $most } Namen von Größen sein, ist aber { $given }.
export-no-such-connector = Eine Spalte gehört zu Verbindung { $number }, die es nicht gibt.
export-no-such-ball = Eine Spalte gehört zu Kugel { $number }, die es nicht gibt.

## The Share sheet

share = Teilen
close-share =
    .aria-label = Fenster „{ share }“ schließen
fold-more-ways = Mehr zum Teilen und Speichern
share-preview =
    .aria-label = Vorschau dessen, was andere sehen
readers-get = Was andere sehen
    .lab = Das offene Labor
    .full = Volle Bedienung
    .basic = { pause } und { reset }
    .none = Nur die Trommel
    .worksheet = Arbeitsblatt
readers-language = Sprache für andere
    .auto = Jeweils die eigene
readers-get-no-texts = Bei „{ readers-get.none }“ sind dein Titel und deine Notiz nicht zu sehen.
opens-as-a-worksheet = Fragt zuerst nach dem Namen. iPhones und iPads brauchen einen Link, keine Datei.
opens-paused = Öffnet sich angehalten am Anfang.
opens-paused-with = Öffnet sich angehalten am Anfang und übernimmt: { $settings }.
opens-running = Läuft von Anfang an.
opens-running-with = Läuft von Anfang an und übernimmt: { $settings }.
copy-link = Link kopieren
save-page = Als Seite speichern
page-needs-a-browser = iPhones, iPads, Mail-Vorschauen und manche Lernplattformen zeigen nur ein Bild der Seite. Stelle sie dafür ins Netz und verschicke ihre Adresse.
save-page-instead = Lieber als Seite speichern
fold-command = Messreihe im Terminal ausführen
command-hint = Das führt die Messreihe des Protokolls mit dem Programm heptagon auf allen Kernen eines Computers aus und schreibt die Zeilen in study.csv.
command-none = Die Messreihe des Protokolls lässt sich so nicht ausführen. { $reason }
command-needs-a-file = Diese Szene ist zu groß für den Befehl. Drücke zuerst „{ save-scene }“ und nenne die Datei { $file }.
copy-command = Befehl kopieren
command-to-copy = Kopiere den Befehl aus diesem Feld.
command-copied = Der Befehl ist in der Zwischenablage.
copy-embed = Einbettcode kopieren
qr-button = QR-Code
qr-dialog =
    .aria-label = QR-Code
close = Schließen
save-png = PNG speichern
png-size = Größe des PNG
    .screen = Wie angezeigt
    .pixels = { $side } px
record-clip = Clip aufnehmen
clip-length = Höchstdauer des Clips
    .seconds = Bis zu { $seconds } s
clip-recording = Aufnahme läuft
clip-stop = Stopp und speichern
clip-stopped-while-hidden = Der Clip endete nach { $seconds } s, weil die Seite nicht mehr sichtbar war.
clip-cancelled = Der Clip wurde abgebrochen.
full-screen = Vollbild
scene-file =
    .aria-label = Szenendatei
save-scene = Szene speichern
open-scene = Szene öffnen
output-close =
    .aria-label = Diese Meldung schließen
output-text =
    .aria-label = Text zum Kopieren
output-image =
    .alt = Die Szene, bereit zum Kopieren oder Speichern
link-to-copy = Kopiere den Link aus diesem Feld.
link-copied = Der Link ist in der Zwischenablage.
embed-to-copy = Kopiere den Einbettcode aus diesem Feld.
embed-copied = Der Einbettcode ist in der Zwischenablage.
link-to-a-file = Einen Link zu einer Datei auf deinem Computer können andere nicht öffnen. Speichere die Szene als Seite und verschicke diese.
link-to-this-computer = Diese Adresse können andere nicht öffnen, sie führt zu ihrem eigenen Computer. Speichere die Szene als Seite und verschicke diese oder stelle sie ins Netz.
link-without-address = Diese Kopie hat keine Adresse, andere können also keinen Link zu ihr öffnen. Speichere die Szene als Seite und verschicke diese.
link-too-long-to-scan = Dieser Link ist zu lang, um ihn quer durch einen Raum zu scannen: { $length } Zeichen, erlaubt sind { $most }. Speichere die Szene als Seite und stelle sie ins Netz. Dort öffnet sie sich über ihre eigene Adresse.
download-again = { $file } herunterladen
download-saved = { $file } gespeichert.
download-or-copy-text = Falls diese Seite den Download blockiert, kopiere den Text aus diesem Feld.
download-or-copy-picture = Falls diese Seite den Download blockiert, kopiere oder speichere das Bild unten.
download-or-open-a-tab = Falls diese Seite den Download blockiert, öffne Heptagon in einem eigenen Tab und versuche es dort.
no-picture = Der Browser hat das Bild nicht ausgegeben. Versuche es mit einer kleineren Größe.
no-clip = Dieser Browser konnte keinen Clip aufnehmen.
no-clip-while-hidden = Es wurde kein Clip erstellt, weil die Seite nicht sichtbar war. Lass sie während der Aufnahme im Vordergrund.
no-full-screen = Der Browser oder die Seite, in die Heptagon eingebettet ist, erlaubt kein Vollbild.

## Scene files

file-opened = „{ $file }“ geöffnet.
file-opened-without = „{ $file }“ geöffnet, ohne diese Einstellungen der Ansicht: { $settings }.
file-too-large = „{ $file }“ ist zu groß: { $size } MB, erlaubt sind { $most } MB.
file-unreadable = „{ $file }“ ließ sich nicht lesen.
file-refused = „{ $file }“ wurde nicht geöffnet. { $reason }
file-empty = „{ $file }“ ist leer.
file-not-text = „{ $file }“ ist keine Szenendatei, sondern enthält ein Bild oder andere Daten, die kein UTF-8-Text sind.
file-page = „{ $file }“ ist eine Webseite ohne Szene. Öffne sie direkt im Browser.
file-no-object = „{ $file }“ ist keine Szenendatei. Eine solche enthält JSON und beginnt mit { "{" }.
file-trailing-comma = „{ $file }“ hat in Zeile { $line } ein Komma nach dem letzten Eintrag, was JSON verbietet. Entferne es.
file-cut-short = „{ $file }“ ist unvollständig, oder es fehlt eine schließende Klammer oder ein Anführungszeichen.
file-too-many-values = „{ $file }“ hat mehr als { $most } Werte, das sind zu viele. Eine Szene kann bis zu { $balls } Kugeln haben.
file-not-json = „{ $file }“ ist kein gültiges JSON: { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = nicht angegeben
given-empty = leer
given-text = „{ $text }“
given-list = eine Liste der Länge { $length }
given-object = ein Objekt
given-type = ein Wert vom Typ { $name }
allowed-number = eine Zahl von { $min } bis { $max }
allowed-number-or-auto = eine Zahl von { $min } bis { $max } oder auto
allowed-whole = eine ganze Zahl von { $min } bis { $max }
allowed-whole-or-auto = eine ganze Zahl von { $min } bis { $max } oder auto
allowed-choice = einer der Werte { $names }
allowed-language = auto, custom oder einer der Codes { $names } (auch mit Region, wie in es-MX)
allowed-flag = true oder false
allowed-text = ein Text mit höchstens { $most } Zeichen
allowed-labels = eine durch Kommas getrennte Liste von Beschriftungen (je bis zu { $each } Zeichen, insgesamt höchstens { $most })
allowed-colour = eine Farbe wie red oder #d9480f
allowed-palette = eine Liste von bis zu { $most } Farben wie red, gold, #1c7ed6
allowed-background = auto, transparent oder eine CSS-Farbe mit höchstens { $most } Zeichen
allowed-quantities = eine durch Kommas getrennte Liste von Größennamen mit höchstens { $most } Zeichen
not-allowed = „{ $field }“ muss { $allowed } sein, ist aber { $given }.
ambiguous = Bei „{ $field }“ kann { $given } entweder { $small } oder { $large } bedeuten. Schreibe den Wert, den du meinst.
not-an-object =
    { $subject ->
        [settings] Die Einstellungen müssen ein Objekt sein, sind aber { $given }.
        [scene] Eine Szene muss ein Objekt sein, ist aber { $given }.
        [ball] Eine Kugel muss ein Objekt sein, ist aber { $given }.
        [obstacle] Ein Hindernis muss ein Objekt sein, ist aber { $given }.
        [connector] Eine Verbindung muss ein Objekt sein, ist aber { $given }.
        [point] Ein Punkt muss ein Objekt mit x und y sein, ist aber { $given }.
        [worksheet] Ein Arbeitsblatt muss ein Objekt sein, ist aber { $given }.
        [result] Ein Ergebnis muss ein Objekt sein, ist aber { $given }.
        [item] Der Eintrag muss ein Objekt sein, ist aber { $given }.
       *[options] Das Argument muss ein Objekt sein, ist aber { $given }.
    }
unknown-field =
    { $subject ->
        [settings] Es gibt keine Einstellung „{ $name }“.
        [quantities] Es gibt keine Größe „{ $name }“.
        [scene] Eine Szene hat kein Feld „{ $name }“.
        [ball] Eine Kugel hat kein Feld „{ $name }“.
        [obstacle] Ein Hindernis hat kein Feld „{ $name }“.
        [connector] Eine Verbindung hat kein Feld „{ $name }“.
        [point] Ein Punkt hat kein Feld „{ $name }“.
        [values] Dieses Teil hat keinen Wert „{ $name }“.
        [worksheet] Ein Arbeitsblatt hat kein Feld „{ $name }“.
        [result] Ein Ergebnis hat kein Feld „{ $name }“.
        [item] Der Eintrag hat kein Feld „{ $name }“.
       *[options] Das Argument hat kein Feld „{ $name }“.
    }
did-you-mean = Meintest du { $name }?
known-fields =
    { $subject ->
        [settings] Die Einstellungen sind { $names }.
        [quantities] Die Größen sind { $names }.
        [values] Seine Werte sind { $names }.
       *[other] Die Felder sind { $names }.
    }
of-another-preset = Die Einstellung „{ $setting }“ gibt es nur in der Vorlage { $preset }.
out-of-range = „{ $name }“ liegt außerhalb des erlaubten Bereichs.

## Scenes and links that were refused

ball-in-wall =
    Kugel { $ball } { $place ->
        [outside] liegt außerhalb der Trommel
       *[inside] steckt zu tief in einer Wand
    }: Ihr Rand ragt { $depth } m hinaus, erlaubt sind höchstens { $allowed } % ihres Radius. Verschiebe sie so weit nach innen oder stelle „{ $drumRadius }“ auf mindestens { $needed } m.
balls-overlap = Kugel { $first } und Kugel { $second } überlappen sich um mehr als { $allowed } % eines Radius: Ihre Mittelpunkte sind { $distance } m voneinander entfernt, bei { $touching } m würde es passen.
ball-on-obstacle =
    Kugel { $ball } und { $kind ->
        [bar] Balken
        [peg] Stift
       *[obstacle] Hindernis
    } { $number } überlappen sich um { $depth } m. Rücke sie so weit auseinander.
ball-on-lifter = Kugel { $ball } und ein Mitnehmer überlappen sich um { $depth } m. Rücke sie so weit auseinander.
ball-too-fast = Kugel { $ball } hat ein Tempo von { $speed } m/s. Das Limit ist { $radii } × „{ $drumRadius }“ je Sekunde: { $limit } m/s.
masses-too-unequal = Kugel { $heaviest } hat { $ratio }-mal so viel Masse wie Kugel { $lightest }. Erlaubt ist höchstens { $most } zu 1.
balls-too-small = „{ $ballRadius }“ muss mindestens ein Tausendstel von „{ $drumRadius }“ sein, also { $least } m, ist aber { $given }.
balls-do-not-fit = Die Kugeln passen nicht hinein: Mit „{ $drumRadius }“ { $drum } m und „{ $ballRadius }“ { $radius } m ist Platz für { $room }, nicht für { $count }. Stelle für so viele „{ $ballRadius }“ auf höchstens { $fits } m oder auf auto.
balls-made-smaller = Die Kugeln wurden verkleinert. { $reason }
ball-invalid = Kugel { $ball } braucht endliche Werte, und Radius und Masse müssen größer als 0 sein.
ball-outside = Kugel { $ball } liegt außerhalb der Trommel.
ball-missing = Kugel { $ball } gibt es nicht.
ball-in-obstacle = Kugel { $ball } steckt in Hindernis { $obstacle }.
obstacle-invalid = Hindernis { $obstacle } braucht Enden mit endlichen Koordinaten und einen Radius von 0 bis „{ $drumRadius }“.
obstacle-outside =
    { $kind ->
        [bar] Balken
        [peg] Stift
       *[obstacle] Hindernis
    } { $number } ragt aus der Trommel heraus.
block-spins = Kugel { $ball } ist ein Klotz und kann sich nicht drehen. Die Winkelgeschwindigkeit muss daher 0 sein.
connector-lacks-ball = Verbindung { $connector } endet an Kugel { $ball }, die es in dieser Szene nicht gibt.
connector-on-one-ball = Verbindung { $connector } sitzt mit beiden Enden an Kugel { $ball }. Führe sie zu einer anderen Kugel oder zu einem Punkt.
connector-too-short = Verbindung { $connector } ist zu kurz. In dieser Trommel muss eine Stange oder ein Faden mindestens { $least } m lang sein.
connector-out-of-reach =
    Verbindung { $connector } ist { $kind ->
        [rod] eine Stange
       *[string] ein Faden
    } von { $length } m Länge und passt nicht zwischen Enden, die { $distance } m auseinanderliegen. Verschiebe eine Kugel oder ändere die Länge.
only-for-a-kind = Nur der Typ { $kind } hat { $field }.
no-pulleys = via muss eine Liste von bis zu { $most } Punkten sein, jeder mit x und y.
connector-invalid = Verbindung { $connector } braucht zwei verschiedene Enden, die sie erreichen kann, und Werte ab 0.
too-many-attracting = „{ $attraction }“ wirkt zwischen bis zu { $most } Kugeln, diese Szene hat aber { $count }. Stelle den Wert auf 0 oder nimm weniger Kugeln.
bad-ball = Kugel { $number }: { $reason }
bad-obstacle = Hindernis { $number }: { $reason }
bad-connector = Verbindung { $number }: { $reason }
no-such-connector = Diese Szene hat keine Verbindung { $number }.
no-spring = Verbindung { $number } ist keine Feder und hat daher weder Steifigkeit noch Dämpfung.
no-such-ball = Diese Szene hat keine Kugel { $number }.
no-such-obstacle = Diese Szene hat kein Hindernis { $number }.
would-replace-balls = „{ $input }“ lässt sich hier nicht variieren, denn das würde die von Hand gesetzten Kugeln ersetzen. Variiere stattdessen einen Wert einer einzelnen Kugel.
input-at = { $input } = { $value }
cannot-start-at = Mit { $values } kann der Lauf nicht starten. { $reason }
range-of-a-place = Der Ort darf nicht außerhalb der Trommel liegen.
range-of-a-velocity = Das Tempolimit ist { $radii } × „{ $drumRadius }“ je Sekunde.
no-list = In einer Szene muss { $list } eine Liste mit bis zu { $most } Einträgen sein, ist aber { $given }.
no-version = { $field } muss { $version } sein, die Formatversion der Szene, ist aber { $given }.
scene-newer = Diese Szene hat die Formatversion { $given } und ist damit neuer als die Version { $version } dieser Seite. Öffne sie in einem neueren Heptagon.
address-left-out = Ein Teil dieser Adresse wurde ausgelassen.
address-too-long = Diese Adresse wurde nicht gelesen, weil sie länger als { $most } MB ist.
address-too-many-unused = Diese Adresse wurde nicht gelesen, weil mehr als { $most } Namen darin unbekannt sind oder ungültige Werte haben.
address-no-part-values = { $reason } Die Adresse enthält mehr als { $most } Werte einzelner Teile, deshalb wurden sie alle ausgelassen.
near-miss = Es gibt keine Einstellung „{ $name }“. Meintest du { $meant }?
link-cut-short = Der Link ist unvollständig, oder ihm fehlt der Teil nach dem #. Vielleicht ist dies also nicht der geteilte Aufbau. Lass dir den ganzen Link geben.
link-row = In einem Link muss jeder Eintrag von { $list } die Form { $fields } haben, nicht „{ $row }“.
too-many-for-a-link =
    { $list ->
        [obstacles] Ein Link fasst { $most } Hindernisse, diese Szene hat aber { $count } eigene. Speichere sie als Seite oder als Datei.
        [connectors] Ein Link fasst { $most } Verbindungen, diese Szene hat aber { $count } eigene. Speichere sie als Seite oder als Datei.
       *[balls] Ein Link fasst { $most } Kugeln, diese Szene hat aber { $count } eigene. Speichere sie als Seite oder als Datei.
    }

## Calls that were refused

halted = Kugel { $ball } hat { $speed } m/s erreicht und damit das Tempolimit von { $radii } × „{ $drumRadius }“ je Sekunde ({ $limit } m/s) überschritten. Drücke „{ reset }“ oder spule zurück und verringere dann „{ $restitution }“ oder „{ $rpm }“.
halted-endless = Der Lauf wurde gestoppt, weil seine Teile verklemmt sind oder Millionen Schritte je Bild bräuchten. { $advice }
call-too-long = Das würde { $frames } Bilder simulieren, in dieser Szene sind je Aufruf aber nur { $most } erlaubt. Geh in Etappen vor.
call-cancelled = Der Aufruf wurde abgebrochen, bevor er fertig war.
call-within-a-call = Heptagon ist mitten in einem anderen Aufruf. Versuche es erneut, wenn dieser beendet ist.
unknown-function = Es gibt keine Funktion „{ $name }“. Die Funktionen sind { $names }.
no-argument-list = args muss eine Liste sein, ist aber { $given }.
stopped = Heptagon wurde nach einem internen Fehler gestoppt. Lade die Seite neu, um von vorn zu beginnen.
