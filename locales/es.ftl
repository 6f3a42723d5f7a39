### Spanish. A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = Español
language-tag = es
list-separator = { ", " }
sentence-separator = { " " }
typed-from = de
typed-to = a
typed-step = paso

## Choosing a language, and adding one

language-auto = El del navegador
language-loaded = { $name } (de un archivo)
language-note = Un modelo ha traducido estos idiomas del inglés. Ningún hablante nativo los ha revisado.
fold-add-language = Añadir un idioma
catalogue-hint = Descarga el catálogo, tradúcelo en un editor de texto y cárgalo aquí. Así irá incluido en las páginas que guardes.
catalogue-download = Descargar catálogo
catalogue-load = Cargar catálogo
catalogue-file =
    .aria-label = Catálogo traducido
catalogue-loaded = Se ha cargado { $name }. Mensajes: { $count } de { $all }. Los que falten se quedan en inglés.
catalogue-not-in-links = Un enlace no puede llevar el idioma que has cargado. Una página guardada, sí.
catalogue-line = Línea { $line }: { $reason }
catalogue-not-text = Esto no es texto UTF-8. Guarda el archivo como UTF-8.
catalogue-syntax = Esto no es un mensaje. Escribe nombre = texto, deja sangría en las líneas siguientes y cierra todas las llaves.
catalogue-long-message = Este mensaje es demasiado largo o tiene demasiadas llaves.
catalogue-twice = { $name } aparece aquí por segunda vez.
catalogue-unknown-name = { $name } no significa nada aquí. Deja lo que va entre llaves tal como está en inglés.
catalogue-bad-tag = language-tag debe ser el código de un idioma, como it o pt-PT.
catalogue-no-messages = No contiene ningún mensaje de Heptagon. Empieza por el catálogo que se descarga de esta página.

## The page

product = Heptagon
keys-of-the-drum = { $next } y { $previous } eligen una bola, las flechas tiran de ella y { $enter } la suelta.
key-enter = Intro
key-shift = Mayús
key-delete = Supr
drum =
    .aria-label = Bolas en un tambor que gira.
drum-role = simulación
drum-description =
    { $balls } { $look ->
        [numbered] { $balls ->
            [one] bola numerada
           *[other] bolas numeradas
        }
       *[plain] { $balls ->
            [one] bola
           *[other] bolas
        }
    } en { $sides ->
        [0] un tambor circular
       *[other] un tambor de { $sides } lados
    }{ $obstacles ->
        [0] { "" }
        [one] { " " }con { $obstacles } obstáculo
       *[other] { " " }con { $obstacles } obstáculos
    }, { $turning ->
        [clockwise] que gira en sentido horario a { $rpm } rpm
        [anticlockwise] que gira en sentido antihorario a { $rpm } rpm
       *[still] que está quieto
    }. { $state ->
        [paused] En pausa
       *[running] En marcha
    } a los { $time } s. Bolas por debajo del centro: { $below }; la más rápida va a { $fastest } m/s.
zoom-in =
    .aria-label = Acercar
    .title = Acercar
zoom-out =
    .aria-label = Alejar
    .title = Alejar
zoom-fit =
    .aria-label = Mostrar todo el tambor
    .title = Mostrar todo el tambor
pan-left =
    .aria-label = Mover la vista a la izquierda
pan-right =
    .aria-label = Mover la vista a la derecha
pan-up =
    .aria-label = Mover la vista hacia arriba
pan-down =
    .aria-label = Mover la vista hacia abajo
pause = Pausar
resume = Seguir
reset = Reiniciar
lab-button = Lab
cancel = Cancelar
dismiss = Cerrar
state = Estado
state-paused = En pausa
state-running = En marcha
state-finished = Terminado
state-slowed = Ralentizado a { $pace }× el tiempo real
readout-contacts = contactos
progress-seeking = Buscando
progress-exporting = Exportando
progress-measuring = Midiendo
progress-seconds-left =
    { $count ->
        [one] Queda cerca de { $count }{ "\u00A0" }s
       *[other] Quedan unos { $count }{ "\u00A0" }s
    }
progress-minutes-left =
    { $count ->
        [one] Queda cerca de { $count }{ "\u00A0" }min
       *[other] Quedan unos { $count }{ "\u00A0" }min
    }
progress-hours-left =
    { $count ->
        [one] Queda cerca de { $count }{ "\u00A0" }h
       *[other] Quedan unas { $count }{ "\u00A0" }h
    }
hint-drag = Arrastra una bola para lanzarla.
hint-hold = Mantén pulsada una bola y lánzala.
hint-choose-first = Arrastra para mover la vista. Para lanzar una bola, elígela antes.
resume-to-pull = Pulsa «{ resume }» para tirar de la bola.
ball-selected = Bola { $number } elegida.
ball-not-selected = Ninguna bola elegida.
ball-held = Sujetas la bola { $number }. { key-enter } la suelta.
ball-let-go = Has soltado la bola.
caption-ball = Bola { $number }: { $speed } m/s; { $spin } rad/s; en ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = Tus cambios se han conservado al recargar.
changes-partly-kept = Esta es una copia anterior de tu escena. La última era demasiado grande para que el navegador la guardara.
changes-not-kept = Tu escena era demasiado grande para que el navegador la conservara al recargar.
open-original = Descartarlos
work-unkept = El navegador no puede conservar esta escena, así que se perderá al salir. Guárdala desde «{ share }».
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = Con menos bolas iría más rápido.
slow-small-balls = Con bolas de mayor radio iría más rápido.
slow-mass-ratio = Con tamaños o masas más parecidos iría más rápido.
slow-overlap = Con más solapamiento iría más rápido.
slow-narrow-gap = Las bolas deben ser rígidas para que las retenga un hueco por el que casi caben. Con un hueco más estrecho o más ancho iría más rápido.
slow-collision-steps = Con menos pasos por choque iría más rápido.
slow-shear-stiffness = Con «{ $shearStiffness }» en auto iría más rápido.
slow-low-restitution = Con más restitución iría más rápido.
slow-high-restitution = Con menos restitución iría más rápido.
slow-speed = Va lento por la rapidez de las bolas. Baja la restitución o el giro del tambor.
slow-drum-speed = Con menos giro del tambor iría más rápido.
slow-gravity = Con menos gravedad o un tambor de mayor radio iría más rápido.
slow-spring-stiffness = Con menos rigidez en la unión { $connector }, o bolas más pesadas en ella, iría más rápido.
slow-spring-damping = Con menos amortiguamiento en la unión { $connector }, o bolas más pesadas en ella, iría más rápido.
slow-connector-length = La unión { $connector } es corta para su rapidez o su carga. Con más longitud iría más rápido.
slow-close-orbit = Dos bolas orbitan muy juntas. Con menos «{ $attraction }», o bolas más ligeras, iría más rápido.
slow-attracting-pairs = Todas las bolas se atraen entre sí. Con menos bolas, o sin «{ $attraction }», iría más rápido.
slow-applied-force = Con menos fuerza aplicada sobre la bola { $ball } iría más rápido.
slow-bonds = Con menos bolas pegajosas iría más rápido.
slow-jam = Algo se está aplastando, como cuando el tambor atrapa un bloque al girar. Quizá se libere si bajas «{ $friction }» o paras el tambor.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = Veinte bolas numeradas en un heptágono que gira y, detrás, un laboratorio de física: experimentos con la teoría junto a la medida, en un solo archivo que funciona sin conexión.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = Veinte bolas numeradas en un heptágono que gira, con una física que concuerda con el libro de texto.
loading = Cargando…
failure-unstarted = Heptagon no se ha iniciado. O el archivo llegó incompleto y hay que volver a cargarlo, o lo bloquea la política de seguridad de contenido de este sitio: necesita script-src 'unsafe-inline' 'wasm-unsafe-eval' y style-src 'unsafe-inline'.
failure-no-javascript = Heptagon necesita JavaScript para iniciarse. Actívalo y recarga la página.
failure-no-webassembly = Heptagon necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
failure-policy = La política de seguridad de contenido de este sitio bloquea WebAssembly, y Heptagon lo necesita. Añade 'wasm-unsafe-eval' a su script-src.
failure-damaged = Heptagon no ha podido iniciarse. O el archivo está dañado, o el navegador es demasiado antiguo para WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = La escena al inicio
poster-advice = Esto es solo una imagen, porque la escena no funciona aquí. Guarda este archivo y ábrelo en el navegador de un equipo portátil o de escritorio. En un iPhone o un iPad, pide un enlace a quien te lo envió.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } ({ $unit })
vector = ({ $components })
unit-balls = bolas
unit-balls-a-second = bolas/s
unit-square-bins = casillas²
unit-rpm = rpm
unit-rpm-a-second = rpm/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = Peso
force-normal = Normal
force-friction = Rozamiento
force-tension = Tensión
force-applied = Aplicada
force-attraction = Atracción
force-drag = Resist. del aire
force-sum = Suma
force-arrow = { $name } { $force }
floor-level = Ep = 0
legend-speed = El azul es reposo; el amarillo, { $top } m/s o más.
legend-spin = El azul es giro horario y el rojo, antihorario; el color es pleno a { $top } rad/s.
legend-size = El naranja es un radio de { $least } m; el azul, de { $most } m.
legend-start = Las rojas y amarillas empezaron a la izquierda; las azules, a la derecha; las más claras, arriba.

## The lab

lab =
    .aria-label = Laboratorio
step-back =
    .aria-label = Retroceder un fotograma
    .title = Retroceder un fotograma
step-forward =
    .aria-label = Avanzar un fotograma
    .title = Avanzar un fotograma
timeline =
    .aria-label = Línea de tiempo
timeline-spoken = { $time } s de { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = Deshacer
    .title = Deshacer
redo =
    .aria-label = Rehacer
    .title = Rehacer
tabs =
    .aria-label = Partes del laboratorio
tab-experiment = Explorar
tab-build = Crear
tab-measure = Medir
view-menu = Vista
close-view-menu =
    .aria-label = Cerrar Vista
field-slider = Deslizador de { $label }
field-help-with-range = { $help } Admite { $allowed }.
field-revert = Revertir
field-room =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
field-too-many = { $count } de más
field-colour-picker = Elegir un color

## The Explore tab

open-gallery =
    .title = Elegir otro experimento
topic-motion = Movimiento
topic-swings = Péndulos y muelles
topic-collisions = Choques
topic-chance = Gases y azar
topic-grains = Granos
topic-drum = El tambor giratorio
recent = Tus escenas
recent-kept = Este navegador guarda las seis últimas con título y las seis últimas sin título.
recent-remove = Quitar { $title }
recent-removed = Se ha quitado «{ $title }».
recent-restore = Recuperarla
untitled-scene = Tu propia escena
column-result = Resultado
column-theory = Teoría
column-measured = Medida
result-hidden = ?
result-not-yet = aún no
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }; { $note }
result-within = margen: { $tolerance }
result-as-predicted = según lo previsto
result-off-by = difiere en { $gap }
result-points = { $value } puntos
result-beside-theory = teoría { $theory }; medida { $measured }
result-awaited = teoría { $theory }; aún sin medir
result-summary = { $label }: { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = Resultado en { $seconds } s aprox.
verdict-overdue = Resultado en un momento
verdict-agrees-within = Concuerda (margen: { $tolerance })
verdict-agrees = Concuerda con la teoría
verdict-agrees-with-caveat = Concuerda, con una salvedad
verdict-misses = Difiere de la teoría en { $gap }
verdict-too-soon = Aún es pronto para saberlo
verdict-stands-alone = Ninguna fórmula lo predice
verdict-measured = Medido
verdict-undecided = Sin veredicto
verdict-unexplained-beyond = No debería diferir en más de { $tolerance }. Se desconoce la causa, así que no te fíes de este resultado.
verdict-unexplained = Se desconoce la causa, así que no te fíes de este resultado.
skip-the-wait = Adelantar

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = Estas bolas se colocaron a mano. Para medir, pulsa «{ restore-defaults }» en «{ tab-build }».
caveat-own-obstacles = La teoría no vale para estos obstáculos. Pulsa «{ restore-defaults }» en «{ tab-build }».
caveat-own-connectors = La teoría no vale para estas uniones. Pulsa «{ restore-defaults }» en «{ tab-build }».
caveat-needs = La teoría requiere que «{ $setting }» sea { $value }.
caveat-see-build = Mira en «{ tab-build }».
caveat-disturbed = Hubo cambios a mitad del ensayo. Pulsa «{ reset }» para medir.
caveat-rough = Aún es pronto para saberlo. Deja que siga un rato.
caveat-coarse = Los contactos son poco precisos para la teoría. Baja «{ $overlap }» o sube «{ $collisionSteps }».
soft-crowd = Estas bolas son blandas: pueden solaparse un { $overlap } % del radio, y eso puede alterar un resultado.
    .brief = Las bolas blandas pueden alterar los resultados.
soft-gap = Estas bolas pueden solaparse un { $overlap } % del radio, así que alguna podría colarse por un hueco más estrecho que ella.
    .brief = Las bolas blandas pueden colarse por un hueco.
soft-check = Repetir con más rigidez
soft-checking = Repitiendo dos veces desde el inicio: tal cual y con bolas más rígidas…
soft-checked = Cada ensayo duró { $seconds } s, y el más rígido tuvo un solapamiento del { $overlap } %. Parte del cambio se debe al azar. Para saber cuánto, haz un barrido del solapamiento con varias semillas.
soft-table =
    .aria-label = Resultados con bolas blandas y con bolas más rígidas
soft-column-soft = Tal cual
soft-column-stiffer = Más rígido
soft-column-change = Cambio
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = Hace falta una sola bola. Pon «{ $balls }» en 1, «{ $ballRadius }» en auto y «{ $lifters }» en 0.
caveat-needs-room = Las bolas no caben como pide el experimento. Baja «{ $balls }» o «{ $ballRadius }».
caveat-too-slow = Puede tardar más de un minuto. Sube «{ $gravity }», baja «{ $balls }» o ensancha la abertura.

## The preset classic

preset-classic = Veinte bolas
    .question = ¿Adónde va el trabajo del tambor?
    .about = Veinte bolas caen en un tambor que gira. Solo el rozamiento las hace girar. Su energía total se estabiliza pronto, así que desde entonces todo el trabajo se pierde en rebotes, rozamiento y resistencia del aire.

## The preset lively

preset-lively = Bolas saltarinas
    .question = ¿Con más rebote se conserva más energía?
    .about = Bolas que rebotan más y que empiezan girando, en un tambor que gira al revés. Cambia la restitución sobre la marcha y observa cómo la energía se estabiliza en otro nivel.

## The preset marbles

preset-marbles = Canicas
    .question = ¿Hasta dónde suben por la pared?
    .about = Con una gravedad intensa, unas canicas pequeñas que rebotan poco suben por la pared y resbalan de vuelta.

## The preset drop

preset-drop = Bola que rebota
    .question = ¿Cuánto sube tras cada rebote?
    .about = Observa que cada rebote alcanza la misma fracción del anterior: la restitución al cuadrado.
reading-firstPeak = Primer máximo
    .formula = e² h
reading-secondPeak = Segundo máximo
    .formula = e⁴ h
reading-thirdPeak = Tercer máximo
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = La bola no cae. Pon «{ $gravity }» por encima de 0.

## The preset projectile

preset-projectile = Tiro parabólico
    .question = ¿Con qué ángulo llega más lejos?
    .about = Observa cómo la bola mantiene su velocidad horizontal mientras la gravedad curva su trayectoria en una parábola.
setting-launchSpeed = Rapidez inicial
    .help = Con qué rapidez sale la bola del suelo.
setting-launchAngle = Ángulo de tiro
    .help = Sobre la horizontal.
reading-range = Alcance
    .formula = v² sen 2θ / g
reading-greatestHeight = Altura máxima
    .formula = (v sen θ)² / 2g
reading-flightTime = Tiempo de vuelo
    .formula = 2 v sen θ / g
note-cut-short = interrumpido
caveat-projectile-no-gravity = No baja nunca. Pon «{ $gravity }» por encima de 0.
caveat-projectile-blocked = Antes choca con una pared. Baja «{ $launchSpeed }» o sube «{ $drumRadius }».
caveat-projectile-brief = El vuelo es demasiado breve para medirlo. Sube «{ $launchSpeed }».

## The preset collide

preset-collide = Choque de dos bolas
    .question = ¿Con qué rapidez sale cada bola?
    .about = Observa cómo pasa el momento lineal de una bola a otra: J = (1 + e) u m₁ m₂ / (m₁ + m₂), si se acercan con rapidez u. El total solo cambia al chocar con una pared.
setting-mass1 = Masa 1
    .help = La de la bola izquierda.
setting-mass2 = Masa 2
    .help = La de la bola derecha.
setting-velocity1 = Velocidad 1
    .help = La de la bola izquierda, hacia la derecha.
setting-velocity2 = Velocidad 2
    .help = La de la bola derecha, hacia la derecha.
setting-offset = Descentrado
    .help = La distancia entre las dos trayectorias dividida por la suma de los radios: con 0 chocan de frente y con 1 no llegan a chocar por muy poco.
reading-velocity1 = Velocidad 1 final
    .formula = v₁ − J / m₁
reading-velocity2 = Velocidad 2 final
    .formula = v₂ + J / m₂
reading-speed1 = Rapidez 1 final
    .formula = |v₁ − J / m₁|
reading-speed2 = Rapidez 2 final
    .formula = |v₂ + J / m₂|
reading-energyKept = Energía cinética conservada
reading-angleBetween = Ángulo entre trayectorias
caveat-collide-needs = Hacen falta dos bolas con sitio para moverse. Pon «{ $balls }» en 2 y «{ $ballRadius }» en auto.
caveat-collide-no-meeting = No se encuentran. Pon «{ $velocity1 }» por encima de «{ $velocity2 }».
caveat-collide-friction = En un choque oblicuo, la teoría requiere que «{ $friction }» sea 0.
caveat-collide-cramped = Una bola llega demasiado pronto a la pared. Sube «{ $drumRadius }» o baja las velocidades.

## The preset cradle

preset-cradle = Péndulo de Newton
    .question = ¿Con qué rapidez sale la última bola?
    .about = Observa cómo el golpe recorre la fila. Con una restitución de 1, solo sale la última bola.
reading-lastSpeed = Rapidez de la última bola
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) de v, en cada choque
caveat-cradle-needs = Hace falta una fila de dos o más que quepa en el tambor. Cambia «{ $balls }» o baja «{ $ballRadius }».
caveat-cradle-catch-up = Las de atrás alcanzan a las otras y vuelven a chocar. Sube «{ $restitution }» o baja «{ $balls }».
caveat-cradle-soft = Cada choque empieza antes de que acabe el anterior. Baja «{ $overlap }».

## The preset roll

preset-roll = Plano inclinado
    .question = ¿Cuánto acelera una bola que rueda?
    .about = Observa cómo la bola gana rapidez al bajar la pendiente. Cuanta más inercia tiene, más energía se va en el giro.
reading-slidingAcceleration = Aceleración al deslizar
    .formula = g (sen θ − μ cos θ)
reading-rollingAcceleration = Aceleración al rodar
    .formula = g sen θ / (1 + inercia)
    .resisted = g (sen θ − μᵣ cos θ) / (1 + inercia), o 0
caveat-roll-overhead = El plano queda por encima de la bola. Pon «{ $drumAngle }» entre −85° y 85°.
caveat-roll-short = El plano es demasiado corto. Sube «{ $drumRadius }» o baja «{ $sides }».

## The preset gas

preset-gas = Un gas
    .question = ¿Cómo se reparte la rapidez?
    .about = Todas las bolas empiezan con la misma rapidez. Observa cómo los choques la reparten hasta formar la curva de Maxwell–Boltzmann.
reading-speedRatio = Rapidez media ÷ rapidez cuadrática media
    .formula = √π / 2, si son muchas
reading-slower = Por debajo de la rapidez cuadrática media
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = Rapidez (m/s)
    .up = Proporción de bolas (%)
    .curve = Maxwell–Boltzmann
caveat-gas-seldom = Las bolas casi nunca se encuentran. Sube «{ $balls }» o «{ $ballRadius }».
caveat-gas-round = Unas pocas bolas en un tambor circular conservan su momento angular. Sube «{ $balls }».

## The preset pressure

preset-pressure = La ley de los gases
    .question = ¿Con qué fuerza empuja un gas las paredes?
    .about = Cada choque empuja la pared. Las bolas ocupan sitio, así que empujan más que un gas ideal de partículas puntuales, en un factor Z que crece con la fracción del tambor que cubren.
setting-temperature = Temperatura
    .help = La energía cinética media de una bola, que en dos dimensiones es kT.
reading-area = Área, A
reading-hardDiscPressure = Presión de discos duros
    .formula = n kT Z
reading-idealPressure = Frente a un gas ideal
    .formula = N kT / A
    .bound = Gas ideal
caveat-pressure-needs = Las bolas no tienen sitio para repartirse. Pon «{ $lifters }» en 0 o baja «{ $balls }».
caveat-pressure-dense = Un gas tan denso empieza a solidificarse. Baja «{ $balls }» o sube «{ $drumRadius }».
caveat-pressure-cramped = A lo ancho del tambor caben pocas bolas. Baja «{ $ballRadius }» o sube «{ $drumRadius }».

## The preset centrifuge

preset-centrifuge = Centrifugadora
    .question = ¿A qué velocidad de giro resbala la bola?
    .about = El tambor va frenando. Fíjate en qué vuelta la bola, que es lisa, resbala de su esquina por primera vez.
reading-slipSpeed = Giro del tambor al resbalar
    .formula = Ω² ρ = g / sen(π / lados)
caveat-centrifuge-no-gravity = Nada saca la bola de su esquina. Pon «{ $gravity }» por encima de 0.
caveat-centrifuge-too-fast = Ningún giro del tambor basta para sostener la bola. Baja «{ $gravity }» o «{ $sides }».
caveat-centrifuge-too-slow = El tambor empieza demasiado lento para sostener la bola. Sube «{ $rpm }».
caveat-centrifuge-no-brake = El tambor no frena. Pon «{ $brake }» por encima de 0.
caveat-centrifuge-hard-brake = El tambor frena demasiado en cada vuelta. Baja «{ $brake }».

## The preset sand

preset-sand = Arena
    .question = ¿Qué inclinación aguanta el montón?
    .about = Observa cómo el peso se transmite por cadenas de granos, y cómo la pendiente mantiene su ángulo mientras los granos caen en avalanchas.
reading-slope = Ángulo medio de la pendiente
guide-sand-slope = pendiente
caveat-sand-no-gravity = No hay montón. Pon «{ $gravity }» por encima de 0.
caveat-sand-flung = Los granos salen despedidos y no se amontonan. Baja «{ $rpm }».
caveat-sand-few-grains = Faltan granos para formar una pendiente. Sube «{ $balls }».

## The preset sort

preset-sort = Separación por tamaño
    .question = ¿Dónde acaban los granos grandes?
    .about = Dos tamaños empiezan mezclados. Observa cómo los granos pequeños se cuelan hacia el centro y dejan los grandes en el exterior.
reading-segregation = Cuánto más afuera quedan los granos grandes
    .formula = 1 si están mezclados, más al separarse
    .bound = Mezclados
caveat-sort-one-size = Solo hay un tamaño. Sube «{ $sizeSpread }» o «{ $balls }».
caveat-sort-alike = Unos granos tan parecidos apenas se separan. Sube «{ $sizeSpread }» a { 0.2 }.
caveat-sort-few = La teoría vale para una capa profunda. Pon «{ $balls }» en 300 o más.
caveat-sort-filling = La teoría vale para un tambor lleno entre el 20 y el 40 %. Pon «{ $ballRadius }» en auto.
caveat-sort-slippery = Los granos resbaladizos no forman avalanchas. Sube «{ $friction }» a { 0.4 }, también en las paredes.
caveat-sort-lively = Unos granos tan saltarines rebotan en vez de colarse. Baja «{ $restitution }» a { 0.7 }.
caveat-sort-slow = El tambor va demasiado lento para que haya avalanchas continuas. Sube «{ $rpm }».
caveat-sort-fast = Los granos salen despedidos, y la teoría vale para avalanchas. Baja «{ $rpm }».

## The preset hourglass

preset-hourglass = Reloj de arena
    .question = ¿Cae más despacio la arena a medida que se vacía la parte de arriba?
    .about = Observa que el chorro se mantiene constante, mientras que uno de agua iría a menos. Escribe 2 en la holgura del cuello y un arco lo atascará.
setting-neck = Holgura del cuello
    .help = Cuánto más ancho que una bola es el cuello, en diámetros de bola.
reading-flowRatio = Caudal final respecto al inicial
    .formula = constante
reading-flowRatioOfWater = Lo mismo, frente al agua
    .formula = √(h₂ / h₁)
reading-flow = Caudal
    .formula = crece como la holgura elevada a { 1.5 }
histogram-hourglass =
    .across = Arena caída (%)
    .up = Caudal (bolas/s)
    .curve = Agua
caveat-hourglass-jammed = Un arco ha atascado el cuello. Dale la vuelta al reloj o sube «{ $neck }» a 7.
caveat-hourglass-not-full = La parte de arriba no estaba llena. Deja caer toda la arena y dale la vuelta otra vez.
caveat-hourglass-narrow = En un cuello tan estrecho se forman arcos. Para un caudal constante, sube «{ $neck }» a 5.
caveat-hourglass-shallow = La capa de arena debe ser alta comparada con el cuello. Sube «{ $balls }» o baja «{ $neck }».
caveat-hourglass-slippery = Los granos resbaladizos fluyen más como el agua. Sube «{ $friction }» a { 0.6 }, también en las paredes.
caveat-hourglass-lively = Unos granos tan saltarines rebotan como un gas. Baja «{ $restitution }» a { 0.8 }.
caveat-hourglass-unlike = Los granos desiguales se separan al fluir. Baja «{ $sizeSpread }» a { 0.3 }.

## The preset collapse

preset-collapse = Derrumbe de una columna
    .question = ¿Hasta dónde se extiende una columna?
    .about = Los granos se asientan entre dos compuertas, que luego desaparecen. Observa cómo se extienden las capas y prueba con una columna más alta.
setting-aspect = Altura ÷ semiancho
    .help = Cuántas veces, más o menos, cabe la mitad del ancho de la columna en su altura, una vez asentada.
reading-runOut = Avance, en semianchos
reading-columnHeight = Altura de la columna, en semianchos
reading-repose = Ángulo de reposo
    .growing = aún crece
caveat-collapse-unsettled = La columna no se había asentado al soltarla. Baja «{ $restitution }» o «{ $drag }».
caveat-collapse-confined = El montón ha llegado a una pared. Sube «{ $rollingFriction }» o baja «{ $aspect }».
caveat-collapse-restless = Los granos siguen rodando. Sube «{ $rollingFriction }».

## The preset mill

preset-mill = Molino de bolas
    .question = ¿A qué velocidad de giro consume más potencia un molino?
    .about = Observa cómo las palas lanzan las bolas al otro lado del tambor. Si va demasiado rápido, la carga gira pegada a la pared y no realiza trabajo.
reading-torque = Momento de fuerza medio
    .formula = M g x̄
reading-power = Potencia media
    .formula = Ω M g x̄
reading-froude = Número de Froude, Ω² R / g
regime-centrifuging = centrifugado
regime-cataracting = catarata
regime-cascading = cascada
regime-rolling = rodadura
caveat-mill-no-gravity = Una carga sin peso no ejerce momento de fuerza. Sube «{ $gravity }».
caveat-mill-unsteady = El movimiento de la carga aún no es estable. Deja que siga o sube «{ $balls }».

## The preset galton

preset-galton = Tablero de Galton
    .question = ¿Qué forma sale de muchos rebotes al azar?
    .about = Observa cómo las casillas se llenan hasta formar la curva normal. El doble de filas da el doble de varianza, no el doble de anchura.
setting-pegRows = Filas de clavos
    .help = Cuántas filas atraviesan las bolas al caer. Si hay más bolas, son más pequeñas y dejan sitio para más filas.
setting-spout = Holgura de la boca
    .help = Cuánto más ancha que una bola es la boca del embudo, en diámetros de bola.
reading-withinOneSigma = Bolas a menos de una desviación típica
    .formula = curva normal
reading-varianceRatio = Aumento de la varianza desde media altura
    .formula = proporcional a las filas
reading-variance = Varianza
histogram-galton =
    .across = Casillas desde el centro
    .up = Bolas
    .curve = Curva normal
caveat-galton-jammed = Las bolas se han atascado. Baja «{ $friction }» a 0 o sube «{ $spout }».
caveat-galton-few-balls = Con tan pocas bolas influye mucho el azar. Pon «{ $balls }» en 800 o más.
caveat-galton-no-room = No caben todas las filas. Baja «{ $pegRows }», o sube «{ $balls }» para que sean más pequeñas.
caveat-galton-few-rows = La curva es el límite de muchos rebotes. Pon «{ $pegRows }» en 10 o más.
caveat-galton-lively = Si rebotan mucho, las bolas mantienen su rumbo y no se desvían al azar. Baja «{ $restitution }» a { 0.6 }.
caveat-galton-dull = Si rebotan poco, las bolas se agolpan en los clavos y se empujan. Sube «{ $restitution }» a { 0.3 }.
caveat-galton-thick-stream = Un chorro tan grueso se agolpa en los clavos. Baja «{ $spout }» a 3.
caveat-galton-overflow = Las casillas se desbordan. Baja «{ $balls }».
caveat-galton-too-fast = Las bolas caen demasiado rápido para seguirlas. Baja «{ $gravity }» o sube «{ $drumRadius }».

## The preset pendulum

preset-pendulum = Un péndulo
    .question = ¿De qué depende lo que dura una oscilación?
    .about = Observa que con cuatro veces la longitud tarda el doble. Una oscilación amplia dura más que 2π √(L / g), en un factor f que crece con el ángulo θ.
setting-pendulumLength = Longitud
    .help = Del punto de suspensión al centro de la bola.
setting-releaseAngle = Ángulo inicial
    .help = Desde la vertical bajo el punto de suspensión. La bola cuelga de una varilla, así que puede empezar por encima de ese punto.
reading-pendulumPeriod = Periodo
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = Tensión máxima
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = Hace falta una sola bola con sitio para oscilar. Pon «{ $balls }» en 1 o baja «{ $pendulumLength }».
caveat-pendulum-no-gravity = No oscila. Pon «{ $gravity }» por encima de 0.
caveat-pendulum-blocked = La bola choca con la pared. Baja «{ $pendulumLength }» o sube «{ $drumRadius }».
caveat-pendulum-quick = Oscila demasiado rápido para cronometrarlo. Sube «{ $pendulumLength }» o baja «{ $gravity }».

## The preset spring

preset-spring = Una masa en un muelle
    .question = ¿Cuánto se alarga un muelle al colgarle una masa?
    .about = Observa cómo la bola oscila en torno al nivel en que el muelle equilibra su peso. El doble de masa da el doble de alargamiento: es la ley de Hooke.
setting-hungMass = Masa
    .help = La de la bola, que se suelta con el muelle sin estirar.
setting-springConstant = Constante elástica
    .help = La fuerza que alarga el muelle un metro.
reading-meanStretch = Alargamiento en el centro de la oscilación
    .formula = m g / k
reading-springPeriod = Periodo
    .formula = 2π √(m / k)
guide-spring-unstretched = sin estirar
caveat-spring-no-gravity = Nada estira el muelle. Pon «{ $gravity }» por encima de 0.
caveat-spring-blocked = La bola choca con la pared. Baja «{ $hungMass }» o sube «{ $springConstant }».
caveat-spring-quick = Oscila demasiado rápido para cronometrarlo. Sube «{ $hungMass }» o baja «{ $springConstant }».

## The preset resonance

preset-resonance = Resonancia
    .question = ¿Con qué giro del tambor oscila la bola con más amplitud?
    .about = Observa cómo el tambor lleva el extremo del muelle por una pequeña circunferencia de radio a. La que describe la bola es máxima cuando la Ω del tambor se acerca a la propia del muelle, ω = √(k / m).
setting-drivenStiffness = Constante elástica
    .help = La fuerza que alarga el muelle un metro. Sin estirar, su longitud es cero.
reading-amplitude = Amplitud estacionaria
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = Retraso respecto al tambor
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = La bola choca con la pared. Sube «{ $drag }».
caveat-resonance-undamped = La oscilación inicial tarda demasiado en apagarse. Sube «{ $drag }».
caveat-resonance-weak = Un muelle tan blando tarda demasiado en estabilizarse. Sube «{ $drivenStiffness }».

## The preset atwood

preset-atwood = Máquina de Atwood
    .question = ¿Con qué aceleración cae la masa mayor?
    .about = Observa cómo la diferencia entre los dos pesos acelera ambas masas. La cuerda tira por igual de las dos.
setting-leftMass = Masa izquierda
    .help = m₁, que es la bola 1.
setting-rightMass = Masa derecha
    .help = m₂, que es la bola 2.
reading-atwoodAcceleration = Aceleración de la masa izquierda, hacia abajo
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = Tensión
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = Hacen falta dos bolas, una junto a otra. Pon «{ $balls }» en 2 y «{ $ballRadius }» en auto.
caveat-atwood-blocked = Una bola choca con algo por el camino. Pon «{ $ballRadius }» en auto.
caveat-atwood-brief = La caída es demasiado breve para medirla. Baja «{ $gravity }» o sube «{ $drumRadius }».

## The preset block

preset-block = Bloque en un plano inclinado
    .question = ¿Cuándo empieza a deslizar?
    .about = Observa cómo el rozamiento equilibra las demás fuerzas a lo largo del plano, hasta su límite μ N. Si no se le empuja, el bloque aguanta hasta que tan θ supera μ.
setting-push = Fuerza cuesta arriba
    .help = Una fuerza constante F sobre el bloque, paralela al plano. Si es menor que 0, empuja cuesta abajo.
reading-blockAcceleration = Aceleración cuesta abajo
    .formula = g sen θ − (F + f) / m
reading-frictionForce = Rozamiento cuesta arriba, f
    .holding = m g sen θ − F
    .sliding = μ N, opuesto al movimiento
reading-normalForce = Fuerza normal, N
    .formula = m g cos θ
caveat-block-no-gravity = Nada aprieta el bloque contra el plano. Pon «{ $gravity }» por encima de 0.
caveat-block-steep = El plano está demasiado inclinado. Pon «{ $drumAngle }» entre −80° y 80°.
caveat-block-short = El plano es demasiado corto. Baja «{ $sides }», o reduce la pendiente o la fuerza.

## The preset ballistic

preset-ballistic = Péndulo balístico
    .question = ¿Cuánto sube un bloque tras el impacto de una bala?
    .about = Observa cómo la bala se queda pegada. En el choque se conserva el momento lineal y se pierde la mayor parte de la energía. En la oscilación se conserva la energía que queda.
setting-bulletSpeed = Rapidez de la bala
    .help = v, al llegar al bloque. Se apunta de modo que en ese instante vuele en horizontal.
setting-bulletMass = Masa de la bala
    .help = m, que es la bola 2.
setting-blockMass = Masa del bloque
    .help = M, que es la bola 1.
reading-rise = Altura ganada
    .formula = V² / 2g
reading-jointSpeed = Rapidez tras el choque, V
    .formula = m v / (m + M)
reading-energyLost = Energía cinética perdida
    .formula = M / (m + M)
caveat-ballistic-needs = Hacen falta dos bolas y un tiro despejado. Pon «{ $balls }» en 2 o sube «{ $bulletSpeed }».
caveat-ballistic-no-gravity = Nada frena la subida. Pon «{ $gravity }» por encima de 0.
caveat-ballistic-high = El bloque sube demasiado. Baja «{ $bulletSpeed }» o sube «{ $blockMass }».
caveat-ballistic-quick = Oscila demasiado rápido para medirlo. Baja «{ $gravity }» o sube «{ $drumRadius }».

## The preset orbit

preset-orbit = Una órbita
    .question = ¿Cuánto dura un año en una órbita mayor?
    .about = Observa las leyes de Kepler: la trayectoria es una elipse, el planeta va más rápido cerca de la estrella y T² es proporcional a a³.
setting-orbitSize = Tamaño de órbita
    .help = El semieje mayor a: la media de las distancias mínima y máxima del planeta a la estrella.
setting-eccentricity = Excentricidad
    .help = La distancia de la estrella al centro de la elipse, dividida por a. En una circunferencia es 0.
reading-orbitPeriod = Periodo
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = Suma de las distancias a los dos focos
    .formula = 2 a, en toda la órbita
reading-sweptAreas = Área barrida por segundo: máxima ÷ mínima
    .formula = áreas iguales en tiempos iguales
caveat-orbit-needs = Hacen falta dos bolas con sitio para orbitar. Pon «{ $balls }» en 2 o cambia «{ $orbitSize }».
caveat-orbit-no-attraction = Nada retiene al planeta. Pon «{ $attraction }» por encima de 0.
caveat-orbit-crash = El planeta choca con la estrella. Baja «{ $eccentricity }» o sube «{ $orbitSize }».
caveat-orbit-blocked = El planeta choca con la pared. Baja «{ $orbitSize }» o sube «{ $drumRadius }».
caveat-orbit-quick = Pasa junto a la estrella demasiado rápido para medirlo. Baja «{ $attraction }» o «{ $eccentricity }».

## The preset chaos

preset-chaos = Caos
    .question = ¿Cuánto tiempo van a la par dos péndulos dobles?
    .about = Observa cómo dos gemelos que empiezan casi igual acaban cada uno por su lado. Si empiezan diez veces más cerca, solo se gana un poco de tiempo.
setting-startAngle = Ángulo inicial
    .help = El de las dos varillas del péndulo izquierdo, desde la vertical bajo el punto de suspensión.
setting-nudge = Diferencia
    .help = Cuánto más arriba empieza el péndulo derecho.
reading-partingTime = Tiempo hasta que se separan
reading-energyDrift = Deriva de la energía total
    .formula = la energía se conserva
caveat-chaos-needs = Hacen falta cuatro bolas con sitio para oscilar. Pon «{ $balls }» en 4 y «{ $ballRadius }» en auto.
caveat-chaos-no-gravity = No oscilan. Pon «{ $gravity }» por encima de 0.
caveat-chaos-in-step = Esta oscilación es demasiado regular para separarlos. Sube «{ $startAngle }» o «{ $nudge }».

## The world's settings, and the View menu

fold-world = Mundo
fold-drum-and-balls = Tambor y bolas
fold-texts = Título y nota
fold-advanced = Avanzado
heading-forces = Fuerzas
heading-start = El inicio
heading-accuracy = Precisión
hint-transparent = Con un fondo transparente, elige el mismo tema que el de la página que hay detrás.
restore-defaults = Restablecer valores
braking = El tambor gira a { $rpm } rpm.
accuracy-in-force =
    En uso: solapamiento menor del { $overlap } %; { $collisionSteps } pasos por choque; { $frameSteps } { $frameSteps ->
        [one] paso
       *[other] pasos
    } por fotograma; precisión { $precision ->
        [double] doble
       *[single] simple
    }.
balls-replaced = Ese parámetro ha sustituido las bolas que colocaste. Puedes recuperarlas con «{ undo.title }».
scene-replaced = Los valores predeterminados han sustituido tu escena. Puedes recuperarla con «{ undo.title }».

## Each setting's label, and what it means

setting-preset = Plantilla
    .help = Valores de base y una disposición inicial, sobre los que prevalecen los demás parámetros.
setting-balls = Bolas
    .help = Cuántas bolas hay.
setting-sides = Lados
    .help = Cuántos lados tiene el tambor.
setting-drumRadius = Radio del tambor
    .help = Del centro a una esquina interior.
setting-ballRadius = Radio de bola
    .help = Desde una milésima del radio del tambor hasta lo que quepa. En auto es el 9 % de ese radio, o menos para que las bolas cubran como máximo el 30 % del tambor.
setting-sizeSpread = Dispersión de radios
    .help = Los radios se reparten de manera uniforme en el intervalo radio de bola × (1 ± este valor).
setting-drumAngle = Ángulo del tambor
    .help = En el fotograma 0. Con 0, un lado queda horizontal abajo.
setting-inertia = Inercia
    .help = I / (m r²): { 0.4 } para una esfera maciza; { 0.5 } para un disco; 1 para un aro.
setting-seed = Semilla
    .help = Para todo lo aleatorio: tamaños, direcciones y una ligera irregularidad en la colocación inicial.
setting-shape = Forma
    .help = Un tambor circular es una circunferencia exacta con el radio del tambor, y no tiene lados.
setting-lifters = Palas
    .help = Barras que salen de la pared hacia dentro, a intervalos iguales.
setting-lifterHeight = Altura de pala
    .help = Como fracción del radio del tambor.
setting-rpm = Giro del tambor
    .help = Vueltas por minuto, en sentido antihorario. 12 es una vuelta cada 5 s.
setting-brake = Freno
    .help = Frena el tambor de manera uniforme, desde el giro fijado hasta pararlo.
setting-gravity = Gravedad
    .help = Hacia abajo.
setting-restitution = Restitución
    .help = Entre bolas: la rapidez con que se separan dividida por la rapidez con que se acercan.
setting-wallRestitution = Restitución en pared
    .help = Entre bola y pared. En auto es la misma que entre bolas.
setting-friction = Rozamiento
    .help = El μ de Coulomb: el rozamiento máximo de un contacto dividido por la fuerza que lo aprieta.
setting-rollingFriction = Roz. de rodadura
    .help = μᵣ, el rozamiento de rodadura: un momento de fuerza de hasta μᵣ r Fₙ se opone a que la bola ruede. Se queda quieta en una pendiente menor que atan μᵣ.
setting-drag = Resist. del aire
    .help = dv/dt = −resistencia · v.
setting-spinDrag = Resist. al giro
    .help = dω/dt = −(resistencia al giro) · ω.
setting-wallFriction = Roz. en pared
    .help = El rozamiento con paredes y obstáculos. En auto es el mismo que entre bolas.
setting-shearStiffness = Rigidez tangencial
    .help = La rigidez lateral de un contacto dividida por la frontal. Con ella, si la bola no desliza, el contacto la empuja de vuelta como un muelle. En auto, la bola sale del contacto rodando.
setting-overlap = Solapamiento
    .help = El mayor solapamiento permitido en cualquier paso, respecto al radio menor. Cuanto menor, más exacto y más lento.
setting-collisionSteps = Pasos por choque
    .help = El mínimo de pasos en un choque. El cálculo puede necesitar más.
setting-attraction = Atracción
    .help = G: dos bolas a una distancia d se atraen con una fuerza G m₁ m₂ / d². Para 500 bolas como máximo.
setting-turnedOver = Invertido
    .help = Cada cambio hace que el tambor dé media vuelta.
setting-paused = En pausa
    .help = Cambiarlo es lo mismo que pausar o seguir.
setting-speed = Vel. de reproducción
    .help = Segundos simulados por cada segundo real.
setting-arrows = Flechas de velocidad
    .help = Una flecha en cada bola, tan larga como lo que recorrerá en una décima de segundo.
setting-trails = Estelas
    .help = Por dónde han pasado las bolas en el último segundo.
setting-centreOfMass = Centro de masas
    .help = Una marca en el centro de masas de las bolas.
setting-forces = Fuerzas de contacto
    .help = Una línea por cada contacto, más gruesa cuanto mayor es la fuerza. En auto se muestran con la arena.
setting-colour = Color según
    .help = «{ choice-start }» colorea según dónde empezó cada bola. En auto es según el número, salvo que un experimento se vea mejor de otro modo.
setting-theme = Tema
    .help = En auto sigue al sistema.
setting-controls = Controles
    .help = «{ choice-basic }» es solo { pause } y { reset }; «{ choice-none }», solo el tambor; «{ choice-worksheet }», la pantalla del estudiante.
setting-lab = Lab
    .help = Si el laboratorio está abierto. Requiere los controles completos.
setting-tab = Pestaña
    .help = La parte del laboratorio que está abierta. «{ choice-experiment }» y «{ choice-gallery }» están en { tab-experiment }, «{ choice-settings }» es la parte inferior de { tab-build } y «{ choice-share }» es el panel { share }.
setting-theory = Mostrar teoría
    .help = Con «{ choice-false }» se ocultan las predicciones y sus líneas guía hasta que el lector las pida.
setting-momentum = Flechas de momento
    .help = Una flecha para el momento lineal de cada bola.
setting-longTrails = Estelas completas
    .help = Estelas que duran desde el fotograma 0.
setting-grid = Cuadrícula
    .help = Una cuadrícula graduada en metros.
setting-zoom = Zoom
    .help = Respecto a la vista del tambor entero. Con 1, un experimento puede acercarse a la acción.
setting-panX = Encuadre x
    .help = La x del centro de la imagen ampliada, mientras no haya bola elegida.
setting-panY = Encuadre y
    .help = La y del centro de la imagen ampliada, mientras no haya bola elegida.
setting-follow = Bola elegida
    .help = Su número, o 0 para ninguna. La imagen ampliada la sigue.
setting-graph = Gráfica
    .help = Lo que representa la gráfica. Si se deja vacío, lo decide la plantilla.
setting-graphAgainst = Frente a
    .help = La magnitud del eje horizontal de la gráfica. Si se deja vacío, es el tiempo.
setting-background = Fondo
    .help = El color que hay detrás del tambor. En auto es el del tema.
setting-palette = Paleta
    .help = Los colores de las bolas, que se usan por turno. Un color hexadecimal no necesita #.
setting-labels = Etiquetas
    .help = Textos para las bolas, en lugar de sus números.
setting-readout = Lecturas
    .help = Los números bajo el tambor. En auto se muestran, salvo que no haya controles o que el laboratorio abierto no deje sitio.
setting-grab = Arrastrar
    .help = Si se pueden arrastrar las bolas. En auto se puede, salvo que no haya controles.
setting-shortcuts = Atajos de letra
    .help = Si funcionan R, N, P y los demás atajos de una sola tecla.
setting-forceArrows = Flechas de fuerza
    .help = Las fuerzas sobre la bola elegida (o, si no hay, sobre la primera) y su suma.
setting-chosenTrail = Estela de la elegida
    .help = Una estela solo para la bola elegida o, si no hay, para la primera.
setting-pupil = Estudiante
    .help = De quién es esta ficha. Las mayúsculas, las tildes y los espacios no cambian sus incógnitas.
setting-lang = Idioma
    .help = En auto sigue al navegador. Una región, como en es-MX, fija cómo se escriben los números. El valor custom es un catálogo cargado.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = auto
choice-basic = básicos
choice-build = crear
choice-dark = oscuro
choice-experiment = experimento
choice-false = no
choice-full = completos
choice-gallery = galería
choice-light = claro
choice-measure = medir
choice-none = ninguno
choice-number = número
choice-off = desactivado
choice-on = activado
choice-polygon = polígono
choice-round = circular
choice-settings = parámetros
choice-share = compartir
choice-size = tamaño
choice-speed = rapidez
choice-spin = giro
choice-start = inicio
choice-true = sí
choice-worksheet = ficha

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = Tiempo
quantity-scene-angle = Áng. tambor
quantity-scene-topSpeed = Rapidez máx.
quantity-scene-topSpin = Giro máx.
quantity-scene-contacts = Contactos
quantity-scene-kinetic = Energía cinética
quantity-scene-rotational = Energía de rotación
quantity-scene-potential = Energía potencial
quantity-scene-elastic = Energía elástica
quantity-scene-total = Energía total
quantity-scene-work = Trabajo realizado
quantity-scene-lost = Energía perdida
quantity-scene-balance = Trabajo − pérdidas
quantity-scene-momentumX = Momento lineal total x
quantity-scene-momentumY = Momento lineal total y
quantity-scene-angularMomentum = Momento angular
quantity-scene-centreX = Centro de masas x
quantity-scene-centreY = Centro de masas y
quantity-scene-floor = Posición y del suelo
quantity-scene-rpm = Giro del tambor
quantity-scene-torque = Momento de fuerza
quantity-scene-power = Potencia
quantity-scene-pressure = Presión
quantity-scene-temperature = Temperatura kT
quantity-scene-area = Área
quantity-scene-overlap = Solapamiento
quantity-scene-mixing = Índice de mezcla
quantity-scene-coordination = Contactos por bola
quantity-ball-mass = Masa
quantity-ball-x = Posición x
quantity-ball-y = Posición y
quantity-ball-height = Altura
quantity-ball-vx = Velocidad x
quantity-ball-vy = Velocidad y
quantity-ball-speed = Rapidez
quantity-ball-momentumX = Momento lineal x
quantity-ball-momentumY = Momento lineal y
quantity-ball-kinetic = Energía cinética
quantity-ball-angle = Ángulo
quantity-ball-spin = Velocidad angular
quantity-ball-radius = Radio
quantity-ball-ax = Aceleración x
quantity-ball-ay = Aceleración y
quantity-ball-forceX = Fuerza neta x
quantity-ball-forceY = Fuerza neta y
quantity-connector-length = Longitud
quantity-connector-tension = Tensión

## The Build tab

edit-this-moment = Editar este instante
edit-empty-drum = Tambor vacío
tools =
    .aria-label = Herramienta
tool-move = Mover
tool-ball = Bola
tool-bar = Barra
tool-peg = Clavo
tool-fill = Llenar
tool-spring = Muelle
tool-rod = Varilla
tool-string = Cuerda
keys-of-the-editor = { $enter } añade, { $next } elige, { $copy } copia y { $delete } borra. Las flechas mueven y, con { $shift }, fijan una velocidad o un extremo.
previous-part =
    .aria-label = Elegir la pieza anterior
next-part =
    .aria-label = Elegir la pieza siguiente
add-ball = Añadir bola
add-bar = Añadir barra
add-peg = Añadir clavo
add-balls = Añadir bolas
add-connector =
    { $kind ->
        [spring] Añadir muelle
        [rod] Añadir varilla
       *[string] Añadir cuerda
    }
copy-part = Copiar
delete-part = Borrar
snap-to-grid = Alinear a la cuadrícula
hint-not-editing = Elige una herramienta para volver al inicio de esta escena y cambiarla.
hint-new-ball = Arrastra el anillo junto a la bola para darle velocidad. Toca un lugar vacío para poner otra bola.
hint-ball-tool = Toca o haz clic en el tambor para poner ahí una bola.
hint-bar-tool = Arrastra en el tambor para dibujar una barra. Empieza en el extremo de otra para unirlas.
hint-peg-tool = Toca o haz clic en el tambor para poner ahí un clavo.
hint-fill-tool = Arrastra para trazar un rectángulo en el tambor y pulsa «{ add-balls }». Con menos radio caben más.
hint-move-ball = Arrastra la bola para moverla, o el anillo que tiene al lado para darle velocidad.
hint-move-bar = Arrastra la barra para moverla, o un anillo para mover un extremo.
hint-connector-tool = Arrastra desde una bola hasta otra, o hasta cualquier punto del tambor.
hint-new-connector = Escribe sus valores, o arrastra desde una bola para crear otra unión. Para desplazar una bola, usa «{ tool-move }».
hint-move-block = Un bloque no puede girar. Arrástralo hasta una barra o la pared y se quedará apoyado ahí.
hint-move-connector = Escribe una longitud, o arrastra una bola o el anillo para mover ese extremo.
hint-move-string = Escribe una longitud o arrastra un extremo. Arrastra la propia cuerda para pasarla por una polea.
hint-move-tool = Toca o haz clic en una pieza para cambiarla, y arrástrala para moverla.
part-mass = Masa
part-speed = Rapidez
part-direction = Dirección
part-x = x
part-y = y
part-from-x = Desde x
part-from-y = Desde y
part-to-x = Hasta x
part-to-y = Hasta y
part-radius = Radio
part-until = Se quita en
    .placeholder = nunca
    .name = Instante de apertura
    .help = A partir de este instante desaparece, como una compuerta que se abre.
part-vx = Velocidad x
part-vy = Velocidad y
part-spin = Giro
part-applied-x = Fx aplicada
part-applied-y = Fy aplicada
part-length = Longitud
part-stiffness = Rigidez
part-damping = Amortiguamiento
part-block = Bloque
    .help = No puede girar, así que desliza o se queda quieto.
part-sticky = Pegajosa
    .help = La bola con la que choca se le queda pegada.
part-rest-length = Long. natural
part-swing = Ángulo
    .help = El de la bola, desde la vertical bajo el punto fijo.
part-slack = Holgura
part-from-ball = Desde bola
part-to-ball = Hasta bola
    .placeholder = ninguna
part-pulleys = Poleas
part-pulley-x = Polea { $number } x
part-pulley-y = Polea { $number } y
part-label = Etiqueta
part-colour = Color
    .placeholder = auto
part-count = Bolas
scene-title = Título
scene-note = Nota
name-of-nothing = Nada
name-of-ball = Bola { $ball }
name-of-bar = Barra { $number }
name-of-peg = Clavo { $number }
name-of-connector = Unión { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] Muelle { $number }
        [rod] Varilla { $number }
       *[string] Cuerda { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] Muelle
        [rod] Varilla
       *[string] Cuerda
    }
name-of-new-ball = Bola
name-of-new-bar = Barra
name-of-new-peg = Clavo
name-of-area = Zona
name-with-label = { $name } { $label }
velocity = { $speed } m/s con un ángulo de { $angle }°
velocity-at-rest = en reposo
describe-nothing = No hay nada elegido.
describe-ball = { $name } en x = { $x }; y = { $y } m; { $mass } kg; { $velocity }.
describe-peg = { $name } en x = { $x }; y = { $y } m.
describe-two-ends = { $name } desde x = { $x }; y = { $y } m hasta x = { $x2 }; y = { $y2 } m.
describe-between-balls = { $name } de { $length } m, desde la bola { $from } hasta la bola { $to }.
describe-to-a-point = { $name } de { $length } m, desde la bola { $from } hasta x = { $x }; y = { $y } m.
describe-connectors = Muelles, varillas y cuerdas: { $count }.
describe-contents = Bolas: { $balls }. Barras y clavos: { $obstacles }.
edit-added =
    { $count ->
        [one] Se ha añadido { $count } bola.
       *[other] Se han añadido { $count } bolas.
    }
edit-deleted = Se ha borrado.
edit-deleted-with-connectors = Se ha borrado, con sus muelles, varillas y cuerdas.
edit-abandoned = No se ha cambiado nada.
edit-on-ball = Se solaparía con la bola { $number }.
edit-on-obstacle = Se solaparía con una barra, un clavo o una pala.
edit-in-wall = Atravesaría la pared del tambor.
edit-too-fast = El límite de rapidez en este tambor es de { $limit } m/s.
edit-too-many-balls = Una escena admite como máximo { $most } bolas.
edit-too-many-obstacles = Una escena admite como máximo { $most } barras y clavos.
edit-too-many-connectors = Una escena admite como máximo { $most } muelles, varillas y cuerdas.
edit-needs-a-ball = Un extremo debe estar en una bola. Añade una bola y arrastra desde ella.
edit-on-one-ball = Los dos extremos estarían en la misma bola. Lleva uno a otra bola o a un punto.
edit-too-few-places = En la zona hay sitio para { $room }, no para { $wanted }. Elige un radio menor, una zona mayor o menos bolas.
ramp-nothing-swings = No hay gravedad, así que nada cuelga ni oscila.
ramp-no-gravity = No hay gravedad, así que nada baja por una barra.
ramp-no-friction = No hay rozamiento, así que una bola desliza por una barra sin rodar.
ramp-add-gravity = Añadir gravedad
ramp-add-friction = Añadir rozamiento
edit-no-room = No queda sitio libre para eso. Haz sitio o elige un radio menor.

## The graph

graph-cursor =
    .aria-label = Cursor de la gráfica
graph-filling = Completando lo anterior…
graph-value = { $name } { $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball }: { $quantity }
dimension-energy = Energía
dimension-distance = Distancia
dimension-velocity = Velocidad
dimension-momentum = Momento lineal
dimension-force = Fuerza
dimension-acceleration = Aceleración
dimension-angle = Ángulo
dimension-spin = Velocidad angular
dimension-other = Valor
plot-theory = Teoría
plot-measured = Medida
plot-fit = Ajuste
plot-running-mean = Media acumulada
plot-this-run = Este ensayo
plot-earlier-runs = Ensayos previos
plot-hint-trials = Cada ensayo añade un punto.
plot-description = Gráfica de { $up } frente a { $across }
histogram-description = Histograma de { $up } frente a { $across }
fold-plot = Qué representar
series-first = Primera serie
series-second = Segunda serie
series-third = Tercera serie
series-fourth = Cuarta serie
series-fifth = Quinta serie
series-none = Sin línea
series-against = frente a
quantity-of-a-connector = Unión { $number }: { $quantity }
group-whole-scene = Toda la escena
group-chosen-ball = Bola elegida

## The Measure tab

fold-balls-table = Bolas { $note }
note-balls-table = valores y momentos lineales
heading-connectors = Muelles, varillas y cuerdas
connectors-table =
    .aria-label = Las uniones, una junto a otra
fold-energy = Barras de energía { $note }
note-energy = en julios
heading-momentum = Momentos lineales, uno tras otro
balls-table =
    .aria-label = Las magnitudes de las bolas
momentum-diagram =
    .aria-label = Los momentos lineales de las bolas, dibujados uno a continuación de otro
momentum-total = La flecha gruesa es el total: { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = La gris representa todas las bolas salvo diez.
fold-collisions = Choques { $note }
note-collisions = antes y después
collision-previous = Anterior
    .aria-label = Choque anterior
collision-next = Siguiente
    .aria-label = Choque siguiente
collision-table =
    .aria-label = Las magnitudes del choque
column-before = Antes
column-after = Después
collision-of-balls = A los { $time } s chocaron la bola { $first } y la bola { $second }.
collision-with-wall = A los { $time } s, la bola { $ball } chocó con la pared.
collision-with-obstacle = A los { $time } s, la bola { $ball } chocó con un obstáculo.
collision-loss = Impulso: { $impulse } N s. Energía perdida: { $energy } J.
collision-gain = Impulso: { $impulse } N s. Energía ganada: { $energy } J.
collision-momentum = Momento lineal total: { $before } antes y { $after } kg m/s después.
collision-none-yet = Aún no ha habido ningún choque.
collision-none-ahead = No hay ningún choque en los próximos { $seconds } s.
collision-none-ahead-of-ball = La bola elegida no choca en los próximos { $seconds } s.
collision-none-before = No hay ningún choque anterior entre los últimos { $kept }.
collision-none-before-of-ball = No hay ningún choque anterior de la bola elegida entre los últimos { $kept }.
collisions-not-logged = Los choques se registran con { $most } bolas como máximo, y hay { $count }.
fold-whole-scene = Toda la escena { $note }
note-whole-scene = energía, presión y rapidez
heading-speeds = Rapidez en el último segundo
speeds-plot =
    .aria-label = Histograma de la rapidez de las bolas
histogram-speeds =
    .across = Rapidez (m/s)
    .up = Densidad de probabilidad (s/m)

## Inputs and results

value-of-ball = { $value } de la bola{ "\u00A0" }{ $number }
value-of-obstacle = { $value } del obstáculo{ "\u00A0" }{ $number }
value-of-connector = { $value } de la unión{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }, media
        [lateMean] { $quantity }, media de la segunda mitad
        [max] { $quantity }, valor máximo
        [min] { $quantity }, valor mínimo
        [period] Periodo: { $quantity }
        [firstCollision] { $quantity } en el primer choque
       *[final] { $quantity }, valor final
    }
take-name =
    { $take ->
        [mean] Media
        [lateMean] Media de la segunda mitad
        [max] Máximo
        [min] Mínimo
        [period] Periodo
        [firstCollision] En el primer choque
       *[final] Valor final
    }
group-settings = Parámetros
group-obstacle = Obstáculo { $number }
missing-ball = Esa pieza no está en el ensayo.
missing-collision = No hubo ningún choque durante el ensayo.
missing-cycles = Sin periodo: el ensayo es demasiado corto para que la magnitud se repita dos veces.
missing-regularity = Sin periodo: la magnitud sube y baja a intervalos irregulares.
missing-halted = El ensayo se detuvo al llegar al límite de rapidez, o porque no se podía seguir calculando.
missing-time = El ensayo fue demasiado corto para dar el resultado del experimento.
missing-reading = El experimento no dio esta medida.
own-results = De un ensayo de { $seconds } s
own-results-pending = …
own-choose = Elegir controles y resultados

## Fits

fit-model =
    { $model ->
        [line] Recta: y = a + b x
        [proportional] Recta por el origen: y = b x
        [parabola] Parábola: y = a + b x + c x²
        [power] Ley potencial: y = a xⁿ
       *[none] Sin ajuste
    }
fit-field = Ajuste
fit-coefficient =
    { $name ->
        [intercept] Ordenada en el origen a = { $value }
        [slope] Pendiente b = { $value }
        [exponent] Exponente n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. Cada ± es un error estándar.
fit-poor = R² es solo { $share } en ejes logarítmicos, así que estos puntos no siguen una ley potencial.
fit-no-errors = La curva pasa por todos los puntos. Con uno más se obtendrían sus errores.
fit-too-few = Este ajuste necesita puntos con { $count } o más valores distintos de x.
fit-all-at-zero = Este ajuste necesita un punto con x distinta de cero.
fit-not-positive =
    { $count ->
        [one] Sin ley potencial: un punto es cero o negativo, e y = a xⁿ solo se ajusta a valores positivos.
       *[other] Sin ley potencial: { $count } puntos son cero o negativos, e y = a xⁿ solo se ajusta a valores positivos.
    }
fit-no-list = { $name } debe ser una lista de hasta { $most } números, no { $given }.
fit-unpaired = x e y deben tener la misma longitud, y tienen { $x } y { $y } números.
transform-name =
    { $transform ->
        [square] al cuadrado
        [root] raíz cuadrada
        [inverse] inverso, 1 / valor
        [log] logaritmo, ln
       *[plain] tal cual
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
    .aria-label = Ampliar y desplazar la gráfica
graph-zoom-out =
    .aria-label = Mostrar más tiempo
    .title = Mostrar más tiempo
graph-zoom-in =
    .aria-label = Mostrar menos tiempo, en torno al cursor
    .title = Mostrar menos tiempo, en torno al cursor
graph-earlier =
    .aria-label = Mostrar instantes anteriores
    .title = Mostrar instantes anteriores
graph-later =
    .aria-label = Mostrar instantes posteriores
    .title = Mostrar instantes posteriores
graph-whole =
    .aria-label = Mostrar todo el ensayo
    .title = Mostrar todo el ensayo
graph-save =
    .aria-label = Guardar la gráfica como imagen
    .title = Guardar la gráfica como imagen
save-graph = Guardar gráfica como imagen
fold-stretch = Tramo { $note }
note-stretch = pendiente, área, media y ajustes
stretch-hint = Arrastra sobre la gráfica para elegir un tramo. Un toque mueve el extremo más cercano.
stretch-from = Desde
stretch-to = Hasta
stretch-none = Primero deja la escena en marcha un rato.
stretch-table =
    .aria-label = Las medidas del tramo
stretch-first = Inicio
stretch-last = Final
stretch-change = Variación, Δ
stretch-slope = Pendiente, Δ / Δ
stretch-area = Área
stretch-mean = Media

## The notebook

fold-notebook = Cuaderno { $note }
note-notebook = anotar, barrer, representar y ajustar
sweep-setting = Variable del barrido
sweep-values = Valores, como 1; 2; 5 o 1 { typed-to } 9 { typed-step } 2
sweep-seconds = Segundos por ensayo
sweep-another = Variable { $number }
sweep-its-values = Valores de la variable { $number }
sweep-remove = Quitar la variable { $number }
sweep-add = Añadir otra variable
sweep-seeds = Semillas
    .help = Cuántas veces se repite cada ensayo, con las bolas colocadas de nuevo. Así la gráfica tiene medias y barras de error.
sweep-settle = Tiempo de espera
    .help = El tramo inicial de cada ensayo, que no cuenta para sus medias, extremos y demás resultados.
sweep-size =
    { $count ->
        [one] Es un ensayo.
       *[other] Son { $count } ensayos.
    }
sweep-oversize = Son { $count } ensayos, y un barrido admite hasta { $most }.
sweep-regimes = Mapa de regímenes
sweep-no-regimes = Ningún mapa sirve para este tambor. Empieza el experimento de nuevo o elige tú las variables.
sweep-regimes-heading = El formulario está listo
sweep-regimes-ready = Pulsa «{ sweep }». Estas bolas llenan del { $least } al { $most }{ "\u00A0" }% del tambor, cuya velocidad crítica es de { $critical }{ "\u00A0" }rpm. El mapa muestra la potencia del tambor, que sube cuando la carga cae en cascada y baja cuando se centrifuga.
sweep = Barrer
notebook-record = Anotar este ensayo
notebook-recorded = Anotado en la fila { $place }
notebook-value = { $label }: { $value }
notebook-empty = Aún no hay filas. Anota este ensayo o haz un barrido de una variable.
notebook-table =
    .aria-label = Las filas del cuaderno
notebook-delete-row = Borrar la fila { $place }
notebook-undo = Deshacer borrado
notebook-clear = Borrar todas las filas
notebook-csv = Descargar filas en CSV
notebook-y = Eje y
notebook-x = Eje x
notebook-y-transform = Función de y
notebook-x-transform = Función de x
notebook-mixes = Representar todas las filas juntas, aunque difieran en algo más
notebook-lines = Separar por
notebook-lines-none = Nada
notebook-map = Mapa de calor
notebook-pages = Filas visibles
notebook-page = { $from } a { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = Repetir con más rigidez
notebook-stiffer-change =
    { $count ->
        [one] Con bolas más rígidas, «{ $result }» varía en { $change }.
       *[other] Con bolas más rígidas, «{ $result }» varía en { $change }, de media en { $count } filas.
    }
lines-title = { $up }, para cada valor de { $by }
map-title = { $up }, con { $colour } como color
seeds-exactly =
    { $count ->
        [one] { $count } semilla
       *[other] { $count } semillas
    }
seeds-between = entre { $least } y { $most } semillas
plot-means = Cada punto es la media de { $seeds }, y su barra es ± un error estándar.
plot-caveats =
    { $count ->
        [one] Un ensayo representado tiene una salvedad, que figura en la nota de su fila.
       *[other] { $count } ensayos representados tienen una salvedad, que figura en las notas de sus filas.
    }
plot-rings = Los anillos son las repeticiones con bolas más rígidas.
map-means = Cada celda es la media de { $seeds }.
map-regime = { $letter } { $name }
map-regimes = Regímenes, según el número de Froude: { $regimes }.
fit-of-a-line = { $input } { $value }: { $fit }
notebook-busy = Aún se están midiendo las últimas filas. Espera o cancélalas.
notebook-full = En un cuaderno caben { $most } filas. Descárgalas y luego borra algunas.
notebook-kept = Este navegador guarda las filas de cada experimento. Un barrido admite hasta { $runs } ensayos.
notebook-unkept = Este navegador no puede guardar estas filas, así que se perderían al recargar. Descarga lo que necesites.
heading-columns = Columnas
column-add = Añadir columna
column-to-add = Otra columna
column-remove = Quitar la columna { $column }
columns-full = Un cuaderno admite hasta { $most } columnas. Quita una primero.
column-row = Fila
column-length = Duración
column-of-theory = { $reading }, teoría
column-stiffer = { $result }, con más rigidez
group-readings = Este experimento
group-inputs-of = Variables: { $group }
group-results-of = Resultados: { $group }
row-disturbed = No se representa: este ensayo empezó así, pero se cambió sobre la marcha.
row-differs = No se representa: difiere en { $inputs }.
row-other-parts = No se representa: sus bolas o sus obstáculos son distintos.
row-other-length = No se representa: su duración o su tiempo de espera son distintos.
row-undefined = No se representa: esa función no está definida para su valor.
row-too-short = Demasiado corto para el resultado del experimento, que necesita unos { $seconds } s.
row-not-measured = Se añadió una columna después de este ensayo, y no se ha medido en él.
row-soft = { $place }*
row-failed = Este ensayo no pudo empezar. { $words }
row-caveat = { $words }
sweep-cancelled = Se ha cancelado. Se conservan las filas ya terminadas.
sweep-no-setting = setting debe nombrar un parámetro del ensayo o un valor de una pieza, como gravity o 1.mass, no { $given }.
sweep-no-values = Los valores deben ser una lista, como 1; 2; 5, o un intervalo, como 1 { typed-to } 9 { typed-step } 2, no { $given }.
sweep-no-results = results debe ser una lista de hasta { $most } elementos, no { $given }.
sweep-ambiguous = { $given } podría ser un valor o dos. Pon punto y coma entre los valores, o detrás si solo hay uno.
sweep-too-large = Un barrido admite hasta { $runs } ensayos. Usa menos valores o menos semillas.
sweep-too-many-inputs = Un barrido admite hasta { $most } variables, no { $count }.
sweep-no-vary = vary debe ser un objeto con una lista de valores para cada variable, no { $given }.
sweep-both-ways = Indica o bien vary, o bien setting y values, pero no ambas cosas.
sweep-varied-twice = «{ $input }» aparece dos veces como variable. Debe aparecer solo una.
sweep-of-the-view = «{ $input }» solo cambia el aspecto del ensayo, así que no se puede barrer.
sweep-cannot-start = El ensayo para { $value } no puede empezar. { $reason }

## Writing a worksheet

fold-worksheet = Ficha { $note }
note-worksheet = controles, resultados y preguntas
heading-controls = Controles
hint-controls = Qué pueden cambiar los lectores, y entre qué valores.
heading-results = Resultados
hint-results = Lo que ven de cada ensayo. El ruido es la desviación típica de un error que se añade a los valores de los estudiantes: el 1 % de un valor habitual corresponde a un experimento cuidadoso.
heading-secrets = Incógnitas
hint-secrets = Cada estudiante recibe su propio valor, sorteado a partir de su nombre, y nunca lo ve.
heading-for-pupils = Para estudiantes
heading-questions = Preguntas
author-add =
    { $list ->
        [inputs] Añadir control
        [results] Añadir resultado
        [secrets] Añadir incógnita
       *[questions] Añadir pregunta
    }
author-to-add =
    { $list ->
        [inputs] Control que se añade
        [results] Resultado que se añade
       *[secrets] Incógnita que se añade
    }
author-remove = Quitar { $item }
author-title = Título de la ficha
author-instructions = Instrucciones
author-seconds = Duración del ensayo
author-from = Desde
author-to = Hasta
author-take = Se toma
author-noise = Ruido
author-question = Enunciado
author-expected = Respuesta correcta
    .words = Un texto, que leerás tú
    .number = Un número
    .secret = Su valor de { $secret }
author-number = Número
author-unit = Unidad
author-tolerance = Tolerancia
author-preview = Ver como estudiante
author-share = Repartir
author-change = Cambiar
author-mark = Corregir entregas
author-needs-more = Añade primero un control, un resultado o una pregunta.
author-hint = Las incógnitas no se ven en pantalla, pero no están protegidas. Quien lea el código del archivo, o lo abra en el laboratorio completo, puede averiguar las suyas.
question-number = Pregunta { $number }
worksheet-lost-items = Con esa pieza se han quitado de la ficha sus controles, resultados e incógnitas. Puedes recuperarlos con «{ undo.title }».
worksheet-item =
    { $list ->
        [inputs] Variable { $number } de la ficha: { $reason }
        [results] Resultado { $number } de la ficha: { $reason }
        [secrets] Incógnita { $number } de la ficha: { $reason }
       *[questions] Pregunta { $number } de la ficha: { $reason }
    }
worksheet-no-list = El campo { $list } de una ficha debe ser una lista de hasta { $most } elementos, no { $given }.
worksheet-not-of-the-run = «{ $input }» no se puede variar en una ficha.
worksheet-twice = «{ $input }» aparece dos veces entre las variables y las incógnitas de la ficha.
worksheet-result-twice = La ficha tiene ese resultado dos veces.
worksheet-no-number = «{ $input }» no es un número, así que no puede ser una incógnita.
worksheet-backwards = El intervalo de «{ $input }» debe ir de un valor menor a uno mayor.
worksheet-no-answer = answer debe ser un número o el nombre de una incógnita, no { $given }.
worksheet-damaged = La ficha del enlace está dañada. Pide el enlace otra vez.

## The pupil's screen, and their report

drum-of-a-worksheet = El tambor de esta ficha. { $state }.
pupil-previewing = Esto es lo que ven los estudiantes.
pupil-back = Volver a editar
pupil-name = Tu nombre
pupil-start = Empezar
pupil-name-hint = Escribe tu nombre completo. Tus números dependen de él, y con él recuperas el trabajo que ya hayas hecho aquí.
pupil-name-kept = Tu trabajo se guarda con este nombre. Si lo escribes de otra forma, empiezas de cero; si lo escribes así, lo recuperas.
pupil-needs-a-name = Escribe primero tu nombre.
pupil-record = Medir y anotar
pupil-no-rows = Elige los valores de los controles y pulsa «{ pupil-record }». Cada ensayo añade aquí una fila.
heading-measurements = Medidas
heading-graph = Gráfica
heading-answers = Respuestas
pupil-question = { $number }. { $text }
answer-field = Tu respuesta
answer-no-number = Escribe un solo número, como { 4.7 }, no «{ $given }».
answer-none = Sin responder
pupil-hand-in = Entregar
pupil-hand-in-hint = Esto guarda tu informe en un archivo. Envía ese archivo a tu docente.
pupil-handed-in = Ahora envíaselo a tu docente.
pupil-unanswered =
    { $count ->
        [one] La pregunta { $numbers } está sin responder. Puedes responderla y volver a entregar.
       *[other] Las preguntas { $numbers } están sin responder. Puedes responderlas y volver a entregar.
    }
pupil-no-runs = No tiene ningún ensayo. Puedes anotar algunos y volver a entregar.
pupil-unkept = Este navegador no puede guardar aquí tu trabajo, así que se perdería al recargar. Entrégalo antes de salir.
report-title = { $pupil }: { $title }
report-no-rows = No se anotó ningún ensayo.

## Marking

marking = Corregir entregas
marking-close =
    .aria-label = Cerrar la corrección
marking-choose = Elegir archivos
marking-add = Añadir archivos
marking-files =
    .aria-label = Entregas
marking-clear = Empezar de nuevo
marking-csv = Descargar notas en CSV
marking-hint = Elige a la vez todos los archivos de tu clase. Si la ficha no está abierta ni entre tus escenas, elige también su página guardada.
marking-too-many = Se pueden corregir hasta { $most } archivos a la vez, y serían { $count }. Elige menos.
marking-summary =
    { $count ->
        [one] { $title }: { $count } estudiante.
       *[other] { $title }: { $count } estudiantes.
    }
marking-checking = Repitiendo los ensayos de sus filas: { $done } de { $count }.
marking-checked = Se han repetido todas las filas, y coinciden con lo que da la simulación.
marking-to-look-into =
    { $count ->
        [one] Se han repetido todas las filas. Conviene revisar un informe.
       *[other] Se han repetido todas las filas. Conviene revisar { $count } informes.
    }
marking-table =
    .aria-label = Las notas de la clase
marking-pupil = Estudiante
marking-score = Puntos
marking-rows = Filas
marking-score-of = { $score } de { $most }
marking-right = Bien
marking-wrong = Mal
marking-expected = se esperaba { $value }
marking-tolerance = margen del { $share } %
marking-back = Volver a la clase
marking-flagged =
    { $count ->
        [one] La fila { $rows } no sale de la simulación.
       *[other] Las filas { $rows } no salen de la simulación.
    }
marking-doubtful =
    { $count ->
        [one] La fila { $rows } ha salido distinta, pero se hizo con otra versión de Heptagon.
       *[other] Las filas { $rows } han salido distintas, pero se hicieron con otra versión de Heptagon.
    }
marking-edited = Su informe se modificó después de guardarlo.
heading-left-out = Archivos descartados
hand-in-too-large = Ocupa más de { $most } MB, así que no es una entrega.
hand-in-unreadable = No se ha podido leer.
hand-in-foreign = No es una entrega. Pide el archivo que se guardó con «{ pupil-hand-in }».
hand-in-damaged = Está incompleto o dañado. Pídelo otra vez.
hand-in-newer = Usa la versión { $version } del formato, más reciente que esta página. Corrígelo con un Heptagon más reciente.
hand-in-for-another = Es de otra ficha, o de otra versión de una ficha: «{ $title }». Ábrela, o elige también su página guardada.
hand-in-for-an-untitled = Es de otra ficha, o de otra versión de una ficha, que no tiene título. Ábrela, o elige también su página guardada.
hand-in-repeated = Hay dos entregas de la misma persona. Se ha corregido su último archivo, { $file }.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = Fichas para clase
sheet-planet = Un planeta desconocido
    .question = ¿Cuánto vale g aquí?
    .instructions =
        Has aterrizado en tu propio planeta. Halla g, la aceleración de caída libre en él.

        Deja caer la bola desde al menos cinco alturas y anota el tiempo de cada caída. Después repite una de las alturas con una bola más pesada.

        En una caída desde el reposo, h = ½ g t². Representa la altura (eje y) frente al tiempo al cuadrado (eje x) y ajusta una recta por el origen. Su pendiente es ½ g.
    .gravity = ¿Cuánto vale g en tu planeta?
    .mass = ¿Influye la masa de la bola en el tiempo de caída? Explica cómo se ve en tus filas.
sheet-mass = Una masa desconocida
    .question = ¿Qué dice un choque sobre la masa de una bola?
    .instructions =
        La bola 1 choca con la bola 2, que está en reposo y cuya masa debes hallar. Nada más las empuja, así que su momento lineal total se conserva:
        m₁ u = m₁ v₁ + m₂ v₂.

        No cambies la masa de la bola 1, y anota al menos cinco ensayos con distintas velocidades u.

        Representa v₂ frente a u y ajusta una recta por el origen. El choque es elástico, así que, si la pendiente es b:
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = ¿Cuál es la masa de la bola 2?
    .energy = Elige una fila. ¿Es igual la energía cinética antes y después del choque? Escribe tus cálculos.
sheet-boyle = Ley de Boyle
    .question = ¿Cómo depende la presión del espacio que tiene un gas?
    .instructions =
        Estas 25 bolas son un gas plano a temperatura constante. Su presión P es la fuerza sobre cada metro de pared, y su área A hace el papel del volumen.

        Anota al menos cinco ensayos con tambores de distintos tamaños.

        En un gas ideal, P A = N kT, donde N es el número de bolas. Representa la presión frente al inverso del área y ajusta una recta por el origen. Su pendiente es N kT.
    .temperature = ¿Cuánto vale kT en tu gas?
    .halving = ¿Qué le pasa a la presión si el área se reduce a la mitad? Explícalo con los choques contra la pared.
sheet-pendulum = Medir g con un péndulo
    .question = ¿Qué dice sobre g lo que dura una oscilación?
    .instructions =
        Este péndulo está en tu propio planeta. Halla g, la aceleración de caída libre en él.

        Anota el periodo T para al menos cinco longitudes L de la cuerda, que es la unión 1. Después repite una de las longitudes con una bola más pesada. Como un cronómetro de verdad, este se equivoca cada vez en unas milésimas de segundo.

        En una oscilación pequeña, T = 2π √(L / g). Representa el periodo al cuadrado (eje y) frente a la longitud (eje x) y ajusta una recta por el origen. Si la pendiente es b:
        b = 4π² / g
        g = 4π² / b
    .gravity = ¿Cuánto vale g en tu planeta?
    .mass = ¿Influye la masa de la bola en el periodo? Explica cómo se ve en tus filas.

## Exports

fold-export = Descargar { $note }
note-export = el ensayo o sus contactos, en CSV o XYZ
export-from = Del fotograma
export-to = Al fotograma
    .placeholder = final
export-every = Cada
export-columns = Columnas del CSV
    .motion = Movimiento de cada bola
    .balls = Todo sobre cada bola
    .scene = Toda la escena
    .graph = Lo que hay en la gráfica
    .picked = Las que yo elija
group-each-ball = Cada bola
export-none-picked = Elige al menos una columna.
export-secret = Eso revelaría las incógnitas de esta ficha.
export-decimal = Decimales
    .point = 0.5
    .comma = 0,5
export-csv = Descargar CSV
export-xyz = Descargar XYZ
export-contacts = Descargar contactos
export-hint = CSV sirve para una hoja de cálculo, y XYZ, para un visor de partículas como OVITO. Los contactos son un CSV que dice qué toca a qué y con cuánta fuerza.
export-frames =
    { $every ->
        [one] Contiene los fotogramas del { $from } al { $to }.
       *[other] Contiene los fotogramas del { $from } al { $to }, de { $every } en { $every }.
    }
export-cancelled = Se ha cancelado la exportación y no se ha creado ningún archivo.
export-too-many-rows = Ese archivo tendría { $rows } filas, y el límite es { $most }. Pon «{ export-every }» (every) en { $every } o más, o deja como máximo { $span } fotogramas entre el inicial (from) y el final (to).
export-no-columns = columns debe ser una lista de 1 a { $most } nombres de magnitudes, no { $given }.
export-no-such-connector = Una columna es de la unión { $number }, que no existe.
export-no-such-ball = Una columna es de la bola { $number }, que no existe.

## The Share sheet

share = Compartir
close-share =
    .aria-label = Cerrar Compartir
fold-more-ways = Más formas de compartir y guardar
share-preview =
    .aria-label = Vista previa de lo que verán los demás
readers-get = Qué verán los demás
    .lab = El laboratorio abierto
    .full = Todos los controles
    .basic = { pause } y { reset }
    .none = Solo el tambor
    .worksheet = La ficha
readers-language = Su idioma
    .auto = El de cada lector
readers-get-no-texts = Con solo el tambor no se ven tu título ni tu nota.
opens-as-a-worksheet = Primero pide un nombre. En iPhone y iPad hace falta un enlace, no un archivo.
opens-paused = Se abre en pausa, en el inicio.
opens-paused-with = Se abre en pausa, en el inicio, y conserva: { $settings }.
opens-running = Se pone en marcha desde el inicio.
opens-running-with = Se pone en marcha desde el inicio y conserva: { $settings }.
copy-link = Copiar enlace
save-page = Guardar página
page-needs-a-browser = En iPhone, iPad, las vistas previas del correo y algunas aulas virtuales solo se ve su imagen. En esos casos, publícala en la web y envía su dirección.
save-page-instead = Guardar como página
fold-command = Ejecutar el estudio en una terminal
command-hint = Esto ejecuta el barrido del cuaderno en todos los núcleos del equipo, con el programa heptagon, y escribe sus filas en study.csv.
command-none = El barrido del cuaderno no se puede ejecutar tal como está. { $reason }
command-needs-a-file = Esta escena es demasiado grande para ir en el comando. Pulsa primero «{ save-scene }» y guarda el archivo como { $file }.
copy-command = Copiar comando
command-to-copy = Copia el comando de este cuadro.
command-copied = El comando está en el portapapeles.
copy-embed = Copiar para insertar
qr-button = Código QR
qr-dialog =
    .aria-label = Código QR
close = Cerrar
save-png = Guardar PNG
png-size = Tamaño del PNG
    .screen = Como en pantalla
    .pixels = { $side } px
record-clip = Grabar clip
clip-length = Duración máxima del clip
    .seconds = Hasta { $seconds } s
clip-recording = Grabando
clip-stop = Parar y guardar
clip-stopped-while-hidden = El clip se detuvo a los { $seconds } s porque la página dejó de estar a la vista.
clip-cancelled = Se ha cancelado el clip.
full-screen = Pantalla completa
scene-file =
    .aria-label = Archivo de escena
save-scene = Guardar escena
open-scene = Abrir escena
output-close =
    .aria-label = Cerrar este mensaje
output-text =
    .aria-label = Texto para copiar
output-image =
    .alt = La escena, lista para copiar o guardar
link-to-copy = Copia el enlace de este cuadro.
link-copied = El enlace está en el portapapeles.
embed-to-copy = Copia el código de inserción de este cuadro.
embed-copied = El código de inserción está en el portapapeles.
link-to-a-file = Los demás no pueden abrir un enlace a un archivo de tu equipo. Guarda la escena como página y envíasela.
link-to-this-computer = Los demás no pueden abrir esta dirección, que los lleva a su propio equipo. Guarda la escena como página y envíasela, o publícala en la web.
link-without-address = Los demás no pueden abrir un enlace a esta copia, que no tiene dirección. Guárdala como página y envíasela.
link-too-long-to-scan = Este enlace es demasiado largo para escanearlo desde el fondo del aula: tiene { $length } caracteres, y el límite es { $most }. Guarda la escena como página y publícala en la web, donde se abrirá con su propia dirección.
download-again = Descargar { $file }
download-saved = Se ha guardado { $file }.
download-or-copy-text = Si esta página bloquea la descarga, copia el texto de este cuadro.
download-or-copy-picture = Si esta página bloquea la descarga, copia o guarda la imagen de abajo.
download-or-open-a-tab = Si esta página bloquea la descarga, abre Heptagon en una pestaña aparte e inténtalo allí.
no-picture = El navegador no ha podido dar la imagen. Prueba con un tamaño menor.
no-clip = Este navegador no ha podido grabar un clip.
no-clip-while-hidden = No se ha creado el clip porque la página no estaba a la vista. Mantenla visible mientras graba.
no-full-screen = El navegador, o la página que contiene este marco, no permite la pantalla completa.

## Scene files

file-opened = Se ha abierto «{ $file }».
file-opened-without = Se ha abierto «{ $file }», sin estos parámetros de vista: { $settings }.
file-too-large = «{ $file }» es demasiado grande: ocupa { $size } MB, y el límite es { $most } MB.
file-unreadable = No se ha podido leer «{ $file }».
file-refused = No se ha abierto «{ $file }». { $reason }
file-empty = El archivo «{ $file }» está vacío.
file-not-text = «{ $file }» no es un archivo de escena: es una imagen u otros datos que no son texto UTF-8.
file-page = «{ $file }» es una página web que no contiene ninguna escena. Ábrela directamente en el navegador.
file-no-object = «{ $file }» no es un archivo de escena, que debe ser JSON y empezar por { "{" }.
file-trailing-comma = «{ $file }» tiene una coma final en la línea { $line }, y JSON no lo permite. Quítala.
file-cut-short = El archivo «{ $file }» está incompleto, o le falta cerrar una llave, un corchete o unas comillas.
file-too-many-values = «{ $file }» tiene más de { $most } valores, y son demasiados. Una escena admite hasta { $balls } bolas.
file-not-json = «{ $file }» no es JSON válido: { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = un valor ausente
given-empty = un valor vacío
given-text = «{ $text }»
given-list =
    { $length ->
        [one] una lista de { $length } elemento
       *[other] una lista de { $length } elementos
    }
given-object = un objeto
given-type = un valor de tipo { $name }
allowed-number = un número entre { $min } y { $max }
allowed-number-or-auto = un número entre { $min } y { $max }, o auto
allowed-whole = un número entero entre { $min } y { $max }
allowed-whole-or-auto = un número entero entre { $min } y { $max }, o auto
allowed-choice = uno de estos valores ({ $names })
allowed-language = auto, custom o uno de estos códigos ({ $names }), quizá con una región, como en es-MX
allowed-flag = true o false
allowed-text = un texto de { $most } caracteres como máximo
allowed-labels = una lista de etiquetas de hasta { $each } caracteres, separadas por comas, con { $most } caracteres en total como máximo
allowed-colour = un color, como red o #d9480f
allowed-palette = una lista de hasta { $most } colores, como red, gold, #1c7ed6
allowed-background = auto, transparent o un color CSS, con { $most } caracteres como máximo
allowed-quantities = una lista de nombres de magnitudes separados por comas, con { $most } caracteres como máximo
not-allowed = «{ $field }» debe ser { $allowed }, no { $given }.
ambiguous = En «{ $field }», { $given } podría significar { $small } o { $large }. Escribe el que quieras usar.
not-an-object =
    { $subject ->
        [settings] Los parámetros deben ser un objeto, no { $given }.
        [scene] Una escena debe ser un objeto, no { $given }.
        [ball] una bola debe ser un objeto, no { $given }.
        [obstacle] un obstáculo debe ser un objeto, no { $given }.
        [connector] una unión debe ser un objeto, no { $given }.
        [point] un punto debe ser un objeto con x e y, no { $given }.
        [worksheet] Una ficha debe ser un objeto, no { $given }.
        [result] Un resultado debe ser un objeto, no { $given }.
        [item] Debe ser un objeto, no { $given }.
       *[options] El argumento debe ser un objeto, no { $given }.
    }
unknown-field =
    { $subject ->
        [settings] No existe el parámetro «{ $name }».
        [quantities] No existe la magnitud «{ $name }».
        [scene] Una escena no tiene el campo «{ $name }».
        [ball] una bola no tiene el campo «{ $name }».
        [obstacle] un obstáculo no tiene el campo «{ $name }».
        [connector] una unión no tiene el campo «{ $name }».
        [point] un punto no tiene el campo «{ $name }».
        [values] Esa pieza no tiene el valor «{ $name }».
        [worksheet] Una ficha no tiene el campo «{ $name }».
        [result] Un resultado no tiene el campo «{ $name }».
        [item] No tiene el campo «{ $name }».
       *[options] El argumento no tiene el campo «{ $name }».
    }
did-you-mean = ¿Querías decir { $name }?
known-fields =
    { $subject ->
        [settings] Los parámetros son { $names }.
        [quantities] Las magnitudes son { $names }.
        [values] Sus valores son { $names }.
       *[other] Sus campos son { $names }.
    }
of-another-preset = «{ $setting }» es un parámetro exclusivo de la plantilla { $preset }.
out-of-range = «{ $name }» está fuera del intervalo permitido.

## Scenes and links that were refused

ball-in-wall =
    La bola { $ball } está { $place ->
        [outside] fuera del tambor
       *[inside] demasiado metida en una pared
    }: su borde sobresale { $depth } m, y se permite como máximo el { $allowed } % de su radio. Muévela esa distancia hacia dentro, o pon «{ $drumRadius }» en { $needed } m o más.
balls-overlap = La bola { $first } y la bola { $second } se solapan más del { $allowed } % de un radio: sus centros están a { $distance } m, y cabrían a { $touching } m.
ball-on-obstacle =
    La bola { $ball } se solapa { $depth } m con { $kind ->
        [bar] la barra
        [peg] el clavo
       *[obstacle] el obstáculo
    } { $number }. Aléjala esa distancia.
ball-on-lifter = La bola { $ball } se solapa { $depth } m con una pala. Aléjala esa distancia.
ball-too-fast = La bola { $ball } tiene una rapidez de { $speed } m/s. El límite es { $radii } veces «{ $drumRadius }» por segundo: { $limit } m/s.
masses-too-unequal = La bola { $heaviest } tiene { $ratio } veces la masa de la bola { $lightest }. El límite es de { $most } a 1.
balls-too-small = «{ $ballRadius }» debe ser al menos una milésima de «{ $drumRadius }», es decir, { $least } m, no { $given }.
balls-do-not-fit = Las bolas no caben: con «{ $drumRadius }» en { $drum } m y «{ $ballRadius }» en { $radius } m hay sitio para { $room }, no para { $count }. Para tantas, pon «{ $ballRadius }» en { $fits } m o menos, o en auto.
balls-made-smaller = Se ha reducido el tamaño de las bolas. { $reason }
ball-invalid = La bola { $ball } necesita valores finitos, y un radio y una masa mayores que 0.
ball-outside = La bola { $ball } está fuera del tambor.
ball-missing = La bola { $ball } no existe.
ball-in-obstacle = La bola { $ball } está dentro del obstáculo { $obstacle }.
obstacle-invalid = El obstáculo { $obstacle } necesita extremos finitos y un radio entre 0 y «{ $drumRadius }».
obstacle-outside =
    { $kind ->
        [bar] La barra
        [peg] El clavo
       *[obstacle] El obstáculo
    } { $number } se sale del tambor.
block-spins = La bola { $ball } es un bloque y no puede girar, así que su velocidad angular debe ser 0.
connector-lacks-ball = La unión { $connector } termina en la bola { $ball }, que no existe en esta escena.
connector-on-one-ball = La unión { $connector } tiene los dos extremos en la bola { $ball }. Llévala hasta otra bola o hasta un punto.
connector-too-short = La unión { $connector } es demasiado corta. En este tambor, una varilla o una cuerda debe medir al menos { $least } m.
connector-out-of-reach =
    La unión { $connector } es una { $kind ->
        [rod] varilla
       *[string] cuerda
    } de { $length } m y no puede unir dos extremos separados { $distance } m. Mueve una bola o cambia la longitud.
only-for-a-kind = solo una unión de tipo { $kind } tiene { $field }.
no-pulleys = via debe ser una lista de hasta { $most } puntos, cada uno con x e y.
connector-invalid = La unión { $connector } necesita dos extremos distintos que pueda alcanzar, y valores de 0 en adelante.
too-many-attracting = «{ $attraction }» funciona con { $most } bolas como máximo, y esta escena tiene { $count }. Pon su valor en 0 o usa menos bolas.
bad-ball = Bola { $number }: { $reason }
bad-obstacle = Obstáculo { $number }: { $reason }
bad-connector = Unión { $number }: { $reason }
no-such-connector = En esta escena no existe la unión { $number }.
no-spring = La unión { $number } no es un muelle, así que no tiene rigidez ni amortiguamiento.
no-such-ball = En esta escena no existe la bola { $number }.
no-such-obstacle = En esta escena no existe el obstáculo { $number }.
would-replace-balls = «{ $input }» no se puede variar aquí, porque eso sustituiría las bolas colocadas en esta escena. En su lugar, varía un valor de una sola bola.
input-at = «{ $input }» en { $value }
cannot-start-at = Con { $values }, el ensayo no puede empezar. { $reason }
range-of-a-place = No puede quedar fuera del tambor.
range-of-a-velocity = El límite de rapidez es { $radii } veces «{ $drumRadius }» por segundo.
no-list = El campo { $list } de una escena debe ser una lista de hasta { $most } elementos, no { $given }.
no-version = { $field } debe ser { $version }, la versión del formato de la escena, no { $given }.
scene-newer = Esta escena usa la versión { $given } del formato, más reciente que la versión { $version } de esta página. Ábrela con un Heptagon más reciente.
address-left-out = Se ha omitido parte de esta dirección.
address-too-long = No se ha leído esta dirección porque ocupa más de { $most } MB.
address-too-many-unused = No se ha leído esta dirección porque más de { $most } de sus nombres son desconocidos o tienen valores incorrectos.
address-no-part-values = { $reason } La dirección tiene más de { $most } valores de piezas sueltas, así que se han omitido todos.
near-miss = No existe el parámetro «{ $name }». ¿Querías decir { $meant }?
link-cut-short = El enlace está incompleto o ha perdido lo que va después del #, así que puede que este no sea el montaje que se compartió. Pide el enlace entero.
link-row = En un enlace, cada elemento de { $list } debe ser { $fields }, no «{ $row }».
too-many-for-a-link =
    { $list ->
        [obstacles] En un enlace caben { $most } obstáculos, y esta escena tiene { $count } propios. Guárdala como página o como archivo.
        [connectors] En un enlace caben { $most } uniones, y esta escena tiene { $count } propias. Guárdala como página o como archivo.
       *[balls] En un enlace caben { $most } bolas, y esta escena tiene { $count } propias. Guárdala como página o como archivo.
    }

## Calls that were refused

halted = La bola { $ball } ha alcanzado { $speed } m/s, más que el límite de rapidez de { $radii } veces «{ $drumRadius }» por segundo ({ $limit } m/s). Reinicia o retrocede, y luego baja «{ $restitution }» o «{ $rpm }».
halted-endless = El ensayo se ha detenido porque sus piezas están atascadas o necesitarían millones de pasos por fotograma. { $advice }
call-too-long = Eso simularía { $frames } fotogramas, y en esta escena el límite por llamada es { $most }. Hazlo por etapas.
call-cancelled = La llamada se canceló antes de terminar.
call-within-a-call = Heptagon está en medio de otra llamada. Vuelve a llamar cuando haya terminado.
unknown-function = No existe la función «{ $name }». Las funciones son { $names }.
no-argument-list = args debe ser una lista, no { $given }.
stopped = Heptagon se ha detenido por un error interno. Recarga la página para empezar de nuevo.
