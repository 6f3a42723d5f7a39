### Portuguese (Brazil). A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = Português
language-tag = pt
list-separator = { ", " }
sentence-separator = { " " }
typed-from = de
typed-to = a
typed-step = passo

## Choosing a language, and adding one

language-auto = Idioma do navegador
language-loaded = { $name } (de um arquivo)
language-note = Um modelo traduziu estes idiomas do inglês. Nenhum falante nativo os revisou.
fold-add-language = Adicionar um idioma
catalogue-hint = Baixe o catálogo, traduza-o em um editor de texto e carregue-o aqui. Ele passa a ir junto nas páginas salvas.
catalogue-download = Baixar catálogo
catalogue-load = Carregar catálogo
catalogue-file =
    .aria-label = Catálogo traduzido
catalogue-loaded = Idioma carregado: { $name }. Mensagens: { $count } de { $all }. As que faltarem ficam em inglês.
catalogue-not-in-links = Um link não leva o idioma que você carregou. Uma página salva leva.
catalogue-line = Linha { $line }: { $reason }
catalogue-not-text = Isto não é texto UTF-8. Salve o arquivo como UTF-8.
catalogue-syntax = Isto não é uma mensagem. Escreva nome = texto, recue as linhas seguintes e feche todas as chaves.
catalogue-long-message = Esta mensagem é longa demais ou tem chaves demais.
catalogue-twice = { $name } aparece aqui pela segunda vez.
catalogue-unknown-name = { $name } não significa nada aqui. Deixe o que está entre chaves como no inglês.
catalogue-bad-tag = language-tag deve ser o código de um idioma, como it ou pt-PT.
catalogue-no-messages = O arquivo não tem nenhuma mensagem do Heptagon. Comece pelo catálogo que esta página fornece.

## The page

product = Heptagon
keys-of-the-drum = { $next } e { $previous } escolhem uma bola, as setas a puxam, { $enter } a solta.
key-enter = Enter
key-shift = Shift
key-delete = Delete
drum =
    .aria-label = Bolas em um tambor giratório.
drum-role = simulação
drum-description =
    { $balls } { $look ->
        [numbered] { $balls ->
            [0] bolas numeradas
            [one] bola numerada
           *[other] bolas numeradas
        }
       *[plain] { $balls ->
            [0] bolas
            [one] bola
           *[other] bolas
        }
    } em { $sides ->
        [0] um tambor circular
       *[other] um tambor de { $sides } lados
    }{ $obstacles ->
        [0] { "" }
        [one] { " " }com { $obstacles } obstáculo
       *[other] { " " }com { $obstacles } obstáculos
    }, { $turning ->
        [clockwise] que gira no sentido horário a { $rpm } rpm
        [anticlockwise] que gira no sentido anti-horário a { $rpm } rpm
       *[still] que está parado
    }. { $state ->
        [paused] Simulação pausada
       *[running] Simulação rodando,
    } em { $time } s. Bolas abaixo do centro: { $below }; a mais rápida se move a { $fastest } m/s.
zoom-in =
    .aria-label = Ampliar
    .title = Ampliar
zoom-out =
    .aria-label = Reduzir
    .title = Reduzir
zoom-fit =
    .aria-label = Mostrar o tambor inteiro
    .title = Mostrar o tambor inteiro
pan-left =
    .aria-label = Mover a vista para a esquerda
pan-right =
    .aria-label = Mover a vista para a direita
pan-up =
    .aria-label = Mover a vista para cima
pan-down =
    .aria-label = Mover a vista para baixo
pause = Pausar
resume = Continuar
reset = Reiniciar
lab-button = Lab
cancel = Cancelar
dismiss = Fechar
state = Estado
state-paused = Pausado
state-running = Rodando
state-finished = Concluído
state-slowed = Lento: { $pace }× o tempo real
readout-contacts = contatos
progress-seeking = Buscando
progress-exporting = Exportando
progress-measuring = Medindo
progress-seconds-left =
    { $count ->
        [one] Falta cerca de { $count }{ "\u00A0" }s
       *[other] Faltam cerca de { $count }{ "\u00A0" }s
    }
progress-minutes-left =
    { $count ->
        [one] Falta cerca de { $count }{ "\u00A0" }min
       *[other] Faltam cerca de { $count }{ "\u00A0" }min
    }
progress-hours-left =
    { $count ->
        [one] Falta cerca de { $count }{ "\u00A0" }h
       *[other] Faltam cerca de { $count }{ "\u00A0" }h
    }
hint-drag = Arraste uma bola para lançá-la.
hint-hold = Segure uma bola e depois lance-a.
hint-choose-first = Arraste para mover a vista. Para lançar uma bola, escolha-a antes.
resume-to-pull = Pressione { resume } para puxar a bola.
ball-selected = Bola { $number } selecionada.
ball-not-selected = Nenhuma bola selecionada.
ball-held = Segurando a bola { $number }. { key-enter } a solta.
ball-let-go = Bola solta.
caption-ball = Bola { $number }: { $speed } m/s; { $spin } rad/s; em ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = Suas alterações foram mantidas ao recarregar a página.
changes-partly-kept = Esta é uma cópia anterior da sua cena. A última era grande demais para o navegador guardar.
changes-not-kept = Sua cena era grande demais para o navegador guardá-la ao recarregar a página.
open-original = Descartá-las
work-unkept = O navegador não consegue guardar esta cena, e ela se perderá quando você sair. Salve-a em { share }.
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = Ficaria mais rápido com menos bolas.
slow-small-balls = Ficaria mais rápido com bolas de raio maior.
slow-mass-ratio = Ficaria mais rápido com menos variação do raio ou com massas mais parecidas.
slow-overlap = Ficaria mais rápido com uma sobreposição maior.
slow-narrow-gap = As bolas precisam ser rígidas para ficar retidas em um vão pelo qual quase passam. Ficaria mais rápido com um vão mais estreito ou mais largo.
slow-collision-steps = Ficaria mais rápido com menos passos por colisão.
slow-shear-stiffness = Ficaria mais rápido com “{ $shearStiffness }” em auto.
slow-low-restitution = Ficaria mais rápido com uma restituição maior.
slow-high-restitution = Ficaria mais rápido com uma restituição menor.
slow-speed = A rapidez das bolas deixa a simulação lenta. Diminua a restituição ou a rotação do tambor.
slow-drum-speed = Ficaria mais rápido com uma menor rotação do tambor.
slow-gravity = Ficaria mais rápido com menos gravidade ou com um tambor de raio maior.
slow-spring-stiffness = Ficaria mais rápido com menos rigidez na ligação { $connector } ou com bolas mais pesadas nela.
slow-spring-damping = Ficaria mais rápido com menos amortecimento na ligação { $connector } ou com bolas mais pesadas nela.
slow-connector-length = A ligação { $connector } é curta para a rapidez ou a carga que tem. Ficaria mais rápido com um comprimento maior.
slow-close-orbit = Duas bolas orbitam muito perto uma da outra. Ficaria mais rápido com menos “{ $attraction }” ou com bolas mais leves.
slow-attracting-pairs = Todos os pares de bolas se atraem. Ficaria mais rápido com menos bolas ou sem “{ $attraction }”.
slow-applied-force = Ficaria mais rápido com uma força aplicada menor na bola { $ball }.
slow-bonds = Ficaria mais rápido com menos bolas grudentas.
slow-jam = Algo está sendo esmagado, como quando o tambor gira e prende um bloco. Diminuir “{ $friction }” ou parar o tambor pode soltá-lo.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = Vinte bolas numeradas em um heptágono que gira e, por trás delas, um laboratório de física: experimentos com a teoria ao lado da medida, em um só arquivo que funciona sem internet.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = Vinte bolas numeradas em um heptágono que gira, com uma física que concorda com o livro didático.
loading = Carregando…
failure-unstarted = O Heptagon não iniciou. Ou o arquivo veio incompleto e precisa ser carregado de novo, ou a política de segurança de conteúdo deste site o bloqueia: ele precisa de script-src 'unsafe-inline' 'wasm-unsafe-eval' e style-src 'unsafe-inline'.
failure-no-javascript = O Heptagon precisa de JavaScript para iniciar. Ative-o e recarregue a página.
failure-no-webassembly = O Heptagon precisa de WebAssembly, que este navegador não tem ou desativou.
failure-policy = A política de segurança de conteúdo deste site bloqueia o WebAssembly, de que o Heptagon precisa. Adicione 'wasm-unsafe-eval' ao script-src dela.
failure-damaged = O Heptagon não conseguiu iniciar. Ou o arquivo está danificado, ou o navegador é antigo demais para WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = A cena no início
poster-advice = Isto é só uma imagem, pois a cena não pode rodar aqui. Salve este arquivo e abra-o no navegador de um computador. Em um iPhone ou iPad, peça um link a quem o enviou.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } ({ $unit })
vector = ({ $components })
unit-balls = bolas
unit-balls-a-second = bolas/s
unit-square-bins = canaletas²
unit-rpm = rpm
unit-rpm-a-second = rpm/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = Peso
force-normal = Normal
force-friction = Atrito
force-tension = Tração
force-applied = Aplicada
force-attraction = Atração
force-drag = Arrasto
force-sum = Resultante
force-arrow = { $name } { $force }
floor-level = Ep = 0
legend-speed = Azul é repouso; amarelo é { $top } m/s ou mais.
legend-spin = Azul é giro horário e vermelho, anti-horário, com cor máxima em { $top } rad/s.
legend-size = Laranja é um raio de { $least } m; azul, de { $most } m.
legend-start = As vermelhas e amarelas começaram à esquerda; as azuis, à direita; as mais claras, em cima.

## The lab

lab =
    .aria-label = Laboratório
step-back =
    .aria-label = Voltar um quadro
    .title = Voltar um quadro
step-forward =
    .aria-label = Avançar um quadro
    .title = Avançar um quadro
timeline =
    .aria-label = Linha do tempo
timeline-spoken = { $time } s de { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = Desfazer
    .title = Desfazer
redo =
    .aria-label = Refazer
    .title = Refazer
tabs =
    .aria-label = Partes do laboratório
tab-experiment = Explorar
tab-build = Criar
tab-measure = Medir
view-menu = Exibir
close-view-menu =
    .aria-label = Fechar o menu { view-menu }
field-slider = { $label }, controle deslizante
field-help-with-range = { $help } Aceita { $allowed }.
field-revert = Reverter
field-room = Restantes: { $count }
field-too-many = { $count } a mais
field-colour-picker = Escolher uma cor

## The Explore tab

open-gallery =
    .title = Escolher outro experimento
topic-motion = Movimento
topic-swings = Pêndulos e molas
topic-collisions = Colisões
topic-chance = Gases e acaso
topic-grains = Grãos
topic-drum = O tambor giratório
recent = Suas cenas
recent-kept = Este navegador guarda as últimas seis com título e as últimas seis sem título.
recent-remove = Remover { $title }
recent-removed = Cena removida: “{ $title }”.
recent-restore = Recuperar
untitled-scene = Sua própria cena
column-result = Resultado
column-theory = Teoria
column-measured = Medido
result-hidden = ?
result-not-yet = ainda não
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }; { $note }
result-within = dentro de { $tolerance }
result-as-predicted = como previsto
result-off-by = difere em { $gap }
result-points = { $value } p.p.
result-beside-theory = teoria { $theory }; medido { $measured }
result-awaited = teoria { $theory }; ainda não medido
result-summary = { $label }: { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = Resultado em cerca de { $seconds } s
verdict-overdue = Resultado em instantes
verdict-agrees-within = Concorda dentro de { $tolerance }
verdict-agrees = Concorda com a teoria
verdict-agrees-with-caveat = Concorda, com ressalva
verdict-misses = Difere da teoria em { $gap }
verdict-too-soon = Ainda é cedo para dizer
verdict-stands-alone = Nenhuma fórmula prevê isso
verdict-measured = Medido
verdict-undecided = Sem conclusão
verdict-unexplained-beyond = Deveria ficar dentro de { $tolerance }. A causa é desconhecida, então não confie neste resultado.
verdict-unexplained = A causa é desconhecida, então não confie neste resultado.
skip-the-wait = Adiantar

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = Estas bolas foram colocadas à mão. Para medir, pressione { restore-defaults } em { tab-build }.
caveat-own-obstacles = A teoria não vale com estes obstáculos. Pressione { restore-defaults } em { tab-build }.
caveat-own-connectors = A teoria não vale com estas ligações. Pressione { restore-defaults } em { tab-build }.
caveat-needs = A teoria exige que “{ $setting }” seja { $value }.
caveat-see-build = Veja a aba { tab-build }.
caveat-disturbed = Algo mudou no meio do ensaio. Pressione { reset } para medir.
caveat-rough = Ainda é cedo para dizer. Deixe rodar mais tempo.
caveat-coarse = Falta precisão nos contatos para a teoria. Diminua “{ $overlap }” ou aumente “{ $collisionSteps }”.
soft-crowd = Estas bolas são macias: podem se sobrepor em { $overlap } % do raio, o que pode distorcer um resultado.
    .brief = Bolas macias podem distorcer os resultados.
soft-gap = Estas bolas podem se sobrepor em { $overlap } % do raio, e algumas podem se espremer por um vão mais estreito que elas.
    .brief = Bolas macias podem se espremer por um vão.
soft-check = Repetir com mais rigidez
soft-checking = Rodando duas vezes desde o início: como está e com bolas mais rígidas…
soft-checked = Cada ensaio durou { $seconds } s, e o mais rígido teve sobreposição de { $overlap } %. Parte da variação se deve ao acaso. Para saber quanto, varra a sobreposição com várias sementes.
soft-table =
    .aria-label = Resultados com bolas macias e com bolas mais rígidas
soft-column-soft = Como está
soft-column-stiffer = Mais rígido
soft-column-change = Variação
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = Só pode haver uma bola. Ajuste “{ $balls }” para 1, “{ $ballRadius }” para auto e “{ $lifters }” para 0.
caveat-needs-room = As bolas não cabem como o experimento exige. Diminua “{ $balls }” ou “{ $ballRadius }”.
caveat-too-slow = Pode levar mais de um minuto. Aumente “{ $gravity }”, diminua “{ $balls }” ou alargue a abertura.

## The preset classic

preset-classic = Vinte bolas
    .question = Para onde vai o trabalho do tambor?
    .about = Vinte bolas caem em um tambor giratório. Só o atrito as faz girar. A energia total das bolas logo se estabiliza, e daí em diante todo o trabalho se perde em quiques, atrito e arrasto.

## The preset lively

preset-lively = Bolas saltitantes
    .question = Quicar mais mantém mais energia?
    .about = Bolas que quicam mais e já começam girando, em um tambor que gira no sentido oposto. Mude a restituição durante o ensaio e observe a energia se estabilizar em um novo nível.

## The preset marbles

preset-marbles = Bolinhas de gude
    .question = Até que altura elas sobem pela parede?
    .about = Sob gravidade forte, bolinhas que quicam pouco sobem pela parede e escorregam de volta.

## The preset drop

preset-drop = Bola quicando
    .question = Até que altura ela sobe após cada quique?
    .about = Observe que cada quique atinge a mesma fração da altura anterior: a restituição ao quadrado.
reading-firstPeak = Primeiro pico
    .formula = e² h
reading-secondPeak = Segundo pico
    .formula = e⁴ h
reading-thirdPeak = Terceiro pico
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = A bola não cai. Deixe “{ $gravity }” acima de 0.

## The preset projectile

preset-projectile = Lançamento oblíquo
    .question = Com que ângulo a bola vai mais longe?
    .about = Observe que a bola mantém a velocidade horizontal, enquanto a gravidade curva sua trajetória em uma parábola.
setting-launchSpeed = Rapidez inicial
    .help = A rapidez com que a bola sai do chão.
setting-launchAngle = Ângulo de lançamento
    .help = Acima da horizontal.
reading-range = Alcance
    .formula = v² sen 2θ / g
reading-greatestHeight = Altura máxima
    .formula = (v sen θ)² / 2g
reading-flightTime = Tempo de voo
    .formula = 2 v sen θ / g
note-cut-short = voo interrompido
caveat-projectile-no-gravity = A bola nunca desce. Deixe “{ $gravity }” acima de 0.
caveat-projectile-blocked = A bola bate antes em uma parede. Diminua “{ $launchSpeed }” ou aumente “{ $drumRadius }”.
caveat-projectile-brief = O voo é breve demais para ser medido. Aumente “{ $launchSpeed }”.

## The preset collide

preset-collide = Colisão de duas bolas
    .question = Com que velocidade sai cada bola?
    .about = Observe a quantidade de movimento passar de uma bola à outra: J = (1 + e) u m₁ m₂ / (m₁ + m₂), sendo u a rapidez de aproximação. O total só muda em uma parede.
setting-mass1 = Massa 1
    .help = Da bola da esquerda.
setting-mass2 = Massa 2
    .help = Da bola da direita.
setting-velocity1 = Velocidade 1
    .help = Da bola da esquerda, para a direita.
setting-velocity2 = Velocidade 2
    .help = Da bola da direita, para a direita.
setting-offset = Desvio
    .help = A distância entre as duas trajetórias, dividida pela soma dos raios: com 0 a colisão é frontal, e com 1 as bolas passam raspando.
reading-velocity1 = Velocidade 1 depois
    .formula = v₁ − J / m₁
reading-velocity2 = Velocidade 2 depois
    .formula = v₂ + J / m₂
reading-speed1 = Rapidez 1 depois
    .formula = |v₁ − J / m₁|
reading-speed2 = Rapidez 2 depois
    .formula = |v₂ + J / m₂|
reading-energyKept = Energia cinética conservada
reading-angleBetween = Ângulo entre as trajetórias
caveat-collide-needs = São necessárias duas bolas com espaço livre. Ajuste “{ $balls }” para 2 e “{ $ballRadius }” para auto.
caveat-collide-no-meeting = Elas não se encontram. Deixe “{ $velocity1 }” acima de “{ $velocity2 }”.
caveat-collide-friction = Em uma colisão oblíqua, a teoria exige que “{ $friction }” seja 0.
caveat-collide-cramped = Uma bola chega à parede cedo demais. Aumente “{ $drumRadius }” ou diminua as velocidades.

## The preset cradle

preset-cradle = Pêndulo de Newton
    .question = Com que rapidez sai a última bola?
    .about = Observe o golpe percorrer a fileira. Com restituição 1, só a última bola sai.
reading-lastSpeed = Rapidez da última bola
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) de v, a cada colisão
caveat-cradle-needs = É preciso ter uma fileira de duas ou mais que caiba no tambor. Mude “{ $balls }” ou diminua “{ $ballRadius }”.
caveat-cradle-catch-up = As bolas de trás alcançam as outras e batem de novo. Aumente “{ $restitution }” ou diminua “{ $balls }”.
caveat-cradle-soft = Uma colisão começa antes de a outra acabar. Diminua “{ $overlap }”.

## The preset roll

preset-roll = Descendo a rampa
    .question = Qual é a aceleração de uma bola que rola?
    .about = Observe a bola ganhar rapidez rampa abaixo. Quanto maior a inércia, mais energia vai para o giro.
reading-slidingAcceleration = Aceleração, deslizando
    .formula = g (sen θ − μ cos θ)
reading-rollingAcceleration = Aceleração, rolando
    .formula = g sen θ / (1 + inércia)
    .resisted = g (sen θ − μᵣ cos θ) / (1 + inércia), ou 0
caveat-roll-overhead = A rampa ficou por cima da bola. Deixe “{ $drumAngle }” entre −85° e 85°.
caveat-roll-short = A rampa é curta demais. Aumente “{ $drumRadius }” ou diminua “{ $sides }”.

## The preset gas

preset-gas = Um gás
    .question = Como a rapidez se distribui entre as bolas?
    .about = Todas as bolas começam com a mesma rapidez. Observe as colisões espalharem os valores até formar a curva de Maxwell–Boltzmann.
reading-speedRatio = Rapidez média ÷ quadrática média
    .formula = √π / 2, para muitas
reading-slower = Abaixo da rapidez quadrática média
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = Rapidez (m/s)
    .up = Fração das bolas (%)
    .curve = Maxwell–Boltzmann
caveat-gas-seldom = As bolas raramente se encontram. Aumente “{ $balls }” ou “{ $ballRadius }”.
caveat-gas-round = Com poucas bolas em um tambor circular, o momento angular se conserva. Aumente “{ $balls }”.

## The preset pressure

preset-pressure = A lei dos gases
    .question = Com que força um gás empurra as paredes?
    .about = Cada colisão empurra a parede. As bolas ocupam espaço, por isso empurram mais do que um gás ideal de pontos, por um fator Z que cresce com a fração do tambor que elas cobrem.
setting-temperature = Temperatura
    .help = A energia cinética média de uma bola, que é kT em duas dimensões.
reading-area = Área, A
reading-hardDiscPressure = Pressão de discos rígidos
    .formula = n kT Z
reading-idealPressure = Comparada à de um gás ideal
    .formula = N kT / A
    .bound = Gás ideal
caveat-pressure-needs = As bolas não têm espaço para se espalhar. Ajuste “{ $lifters }” para 0 ou diminua “{ $balls }”.
caveat-pressure-dense = Um gás tão denso começa a se solidificar. Diminua “{ $balls }” ou aumente “{ $drumRadius }”.
caveat-pressure-cramped = O tambor tem a largura de poucas bolas. Diminua “{ $ballRadius }” ou aumente “{ $drumRadius }”.

## The preset centrifuge

preset-centrifuge = Centrífuga
    .question = Com que rotação a bola escorrega?
    .about = O tambor vai freando. Observe em que volta a bola lisa escorrega do seu canto pela primeira vez.
reading-slipSpeed = Rotação em que a bola escorrega
    .formula = Ω² ρ = g / sen(π / lados)
caveat-centrifuge-no-gravity = Nada tira a bola do seu canto. Deixe “{ $gravity }” acima de 0.
caveat-centrifuge-too-fast = Nenhuma rotação do tambor segura a bola. Diminua “{ $gravity }” ou “{ $sides }”.
caveat-centrifuge-too-slow = O tambor começa devagar demais para segurar a bola. Aumente “{ $rpm }”.
caveat-centrifuge-no-brake = O tambor não freia. Deixe “{ $brake }” acima de 0.
caveat-centrifuge-hard-brake = O tambor freia demais a cada volta. Diminua “{ $brake }”.

## The preset sand

preset-sand = Areia
    .question = Que inclinação o monte aguenta?
    .about = Observe o peso se transmitir por cadeias de grãos, e a encosta manter seu ângulo enquanto os grãos descem em avalanches.
reading-slope = Ângulo médio da encosta
guide-sand-slope = encosta
caveat-sand-no-gravity = Não se forma um monte. Deixe “{ $gravity }” acima de 0.
caveat-sand-flung = Os grãos são arremessados, em vez de se amontoar. Diminua “{ $rpm }”.
caveat-sand-few-grains = Faltam grãos para formar uma encosta. Aumente “{ $balls }”.

## The preset sort

preset-sort = Separação por tamanho
    .question = Onde vão parar os grãos grandes?
    .about = Dois tamanhos começam misturados. Observe os grãos pequenos se infiltrarem até o miolo e deixarem os grandes por fora.
reading-segregation = Quanto mais para fora ficam os grãos grandes
    .formula = 1 se misturados, mais ao se separarem
    .bound = Misturados
caveat-sort-one-size = Só há um tamanho. Aumente “{ $sizeSpread }” ou “{ $balls }”.
caveat-sort-alike = Grãos tão parecidos mal se separam. Aumente “{ $sizeSpread }” para { 0.2 }.
caveat-sort-few = A teoria vale para uma camada funda. Ajuste “{ $balls }” para 300 ou mais.
caveat-sort-filling = A teoria vale para um tambor com 20 a 40 % do espaço ocupado. Ajuste “{ $ballRadius }” para auto.
caveat-sort-slippery = Grãos escorregadios não formam avalanches. Aumente “{ $friction }” para { 0.4 }, também nas paredes.
caveat-sort-lively = Grãos tão elásticos quicam, em vez de se infiltrar. Diminua “{ $restitution }” para { 0.7 }.
caveat-sort-slow = O tambor está lento demais para avalanches contínuas. Aumente “{ $rpm }”.
caveat-sort-fast = Os grãos são arremessados, e a teoria vale para avalanches. Diminua “{ $rpm }”.

## The preset hourglass

preset-hourglass = Uma ampulheta
    .question = A areia cai mais devagar conforme o topo esvazia?
    .about = Observe que a vazão fica constante, enquanto a da água diminuiria. Digite 2 na folga do gargalo, e um arco de grãos o entope.
setting-neck = Folga do gargalo
    .help = Quanto o gargalo é mais largo que uma bola, em diâmetros de bola.
reading-flowRatio = Vazão final em relação à inicial
    .formula = constante
reading-flowRatioOfWater = O mesmo, comparado com a água
    .formula = √(h₂ / h₁)
reading-flow = Vazão
    .formula = cresce com a folga elevada a { 1.5 }
histogram-hourglass =
    .across = Areia escoada (%)
    .up = Vazão (bolas/s)
    .curve = Água
caveat-hourglass-jammed = Um arco entupiu o gargalo. Vire a ampulheta ou aumente “{ $neck }” para 7.
caveat-hourglass-not-full = O topo não estava cheio. Deixe a areia escoar toda e vire a ampulheta de novo.
caveat-hourglass-narrow = Um gargalo tão estreito forma arcos. Para uma vazão constante, aumente “{ $neck }” para 5.
caveat-hourglass-shallow = A areia deve ser funda em relação ao gargalo. Aumente “{ $balls }” ou diminua “{ $neck }”.
caveat-hourglass-slippery = Grãos escorregadios escoam mais como água. Aumente “{ $friction }” para { 0.6 }, também nas paredes.
caveat-hourglass-lively = Grãos tão elásticos quicam como um gás. Diminua “{ $restitution }” para { 0.8 }.
caveat-hourglass-unlike = Grãos desiguais se separam ao escoar. Diminua “{ $sizeSpread }” para { 0.3 }.

## The preset collapse

preset-collapse = Uma coluna que desaba
    .question = Até onde a coluna se espalha?
    .about = Os grãos se acomodam entre duas comportas, que depois somem. Observe as camadas se espalharem e experimente uma coluna mais alta.
setting-aspect = Altura ÷ meia largura
    .help = Quantas vezes, aproximadamente, a coluna já acomodada é mais alta que a metade da sua largura.
reading-runOut = Espalhamento, em meias larguras
reading-columnHeight = Altura da coluna, em meias larguras
reading-repose = Ângulo de repouso
    .growing = ainda aumentando
caveat-collapse-unsettled = A coluna foi solta antes de se acomodar. Diminua “{ $restitution }” ou “{ $drag }”.
caveat-collapse-confined = O monte chegou a uma parede. Aumente “{ $rollingFriction }” ou diminua “{ $aspect }”.
caveat-collapse-restless = Os grãos não param de rolar. Aumente “{ $rollingFriction }”.

## The preset mill

preset-mill = Um moinho de bolas
    .question = Com que rotação o moinho exige mais potência?
    .about = Observe as aletas lançarem as bolas para o outro lado do tambor. Com rotação alta demais, a carga gira junto com ele e não realiza trabalho.
reading-torque = Torque médio
    .formula = M g x̄
reading-power = Potência média
    .formula = Ω M g x̄
reading-froude = Número de Froude, Ω² R / g
regime-centrifuging = centrifugação
regime-cataracting = catarata
regime-cascading = cascata
regime-rolling = rolamento
caveat-mill-no-gravity = Uma carga sem peso não exerce torque. Aumente “{ $gravity }”.
caveat-mill-unsteady = O movimento da carga ainda não se estabilizou. Deixe rodar mais ou aumente “{ $balls }”.

## The preset galton

preset-galton = Tabuleiro de Galton
    .question = Que forma surge de muitos quiques ao acaso?
    .about = Observe as canaletas se encherem até a curva normal. O dobro de fileiras dá o dobro da variância, e não o dobro da largura.
setting-pegRows = Fileiras de pinos
    .help = Por quantas fileiras as bolas passam ao cair. Com mais bolas, elas ficam menores, e cabem mais fileiras.
setting-spout = Folga do funil
    .help = Quanto o bico do funil é mais largo que uma bola, em diâmetros de bola.
reading-withinOneSigma = Bolas a até um desvio padrão
    .formula = curva normal
reading-varianceRatio = Aumento da variância desde a metade da descida
    .formula = proporcional às fileiras
reading-variance = Variância
histogram-galton =
    .across = Canaletas a partir do meio
    .up = Bolas
    .curve = Curva normal
caveat-galton-jammed = As bolas entalaram. Diminua “{ $friction }” para 0 ou aumente “{ $spout }”.
caveat-galton-few-balls = Com tão poucas bolas, o acaso pesa muito. Ajuste “{ $balls }” para 800 ou mais.
caveat-galton-no-room = Nem todas as fileiras cabem. Diminua “{ $pegRows }” ou aumente “{ $balls }”, para que fiquem menores.
caveat-galton-few-rows = A curva é o limite de muitos quiques. Ajuste “{ $pegRows }” para 10 ou mais.
caveat-galton-lively = Bolas muito elásticas mantêm o rumo, e os desvios não são ao acaso. Diminua “{ $restitution }” para { 0.6 }.
caveat-galton-dull = Bolas pouco elásticas se acumulam nos pinos e se empurram. Aumente “{ $restitution }” para { 0.3 }.
caveat-galton-thick-stream = Um jato tão grosso congestiona os pinos. Diminua “{ $spout }” para 3.
caveat-galton-overflow = As canaletas transbordam. Diminua “{ $balls }”.
caveat-galton-too-fast = As bolas caem rápido demais para acompanhar. Diminua “{ $gravity }” ou aumente “{ $drumRadius }”.

## The preset pendulum

preset-pendulum = Um pêndulo
    .question = O que determina o tempo de uma oscilação?
    .about = Observe que quadruplicar o comprimento dobra o tempo. Uma oscilação ampla demora mais que 2π √(L / g), por um fator f que cresce com o ângulo θ.
setting-pendulumLength = Comprimento
    .help = Do pivô ao centro da bola.
setting-releaseAngle = Ângulo inicial
    .help = A partir da posição mais baixa. A bola fica presa a uma haste, então pode partir de um ponto mais alto que o pivô.
reading-pendulumPeriod = Período
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = Tração máxima
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = Só pode haver uma bola, com espaço para oscilar. Ajuste “{ $balls }” para 1 ou diminua “{ $pendulumLength }”.
caveat-pendulum-no-gravity = O pêndulo não oscila. Deixe “{ $gravity }” acima de 0.
caveat-pendulum-blocked = A bola bate na parede. Diminua “{ $pendulumLength }” ou aumente “{ $drumRadius }”.
caveat-pendulum-quick = Oscila rápido demais para cronometrar. Aumente “{ $pendulumLength }” ou diminua “{ $gravity }”.

## The preset spring

preset-spring = Sistema massa-mola
    .question = Quanto uma carga estica uma mola?
    .about = Observe a bola oscilar em torno da altura em que a mola equilibra seu peso. O dobro da massa dá o dobro da deformação: é a lei de Hooke.
setting-hungMass = Massa
    .help = Da bola, que é solta com a mola sem deformação.
setting-springConstant = Constante elástica
    .help = A força que estica a mola em um metro.
reading-meanStretch = Deformação no meio da oscilação
    .formula = m g / k
reading-springPeriod = Período
    .formula = 2π √(m / k)
guide-spring-unstretched = sem deformação
caveat-spring-no-gravity = Nada estica a mola. Deixe “{ $gravity }” acima de 0.
caveat-spring-blocked = A bola bate na parede. Diminua “{ $hungMass }” ou aumente “{ $springConstant }”.
caveat-spring-quick = Oscila rápido demais para cronometrar. Aumente “{ $hungMass }” ou diminua “{ $springConstant }”.

## The preset resonance

preset-resonance = Ressonância
    .question = Que rotação do tambor faz a bola oscilar mais?
    .about = Observe o tambor levar a ponta da mola por um pequeno círculo, de raio a. O círculo da bola é máximo quando o Ω do tambor se aproxima da frequência natural da mola, ω = √(k / m).
setting-drivenStiffness = Constante elástica
    .help = A força que estica a mola em um metro. Sem deformação, ela tem comprimento zero.
reading-amplitude = Amplitude estacionária
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = Atraso em relação ao tambor
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = A bola bate na parede. Aumente “{ $drag }”.
caveat-resonance-undamped = A oscilação inicial demora demais para sumir. Aumente “{ $drag }”.
caveat-resonance-weak = Uma mola tão fraca demora demais para se estabilizar. Aumente “{ $drivenStiffness }”.

## The preset atwood

preset-atwood = Máquina de Atwood
    .question = Com que aceleração cai a massa maior?
    .about = Observe a diferença entre os dois pesos acelerar as duas massas. O fio puxa ambas com a mesma força.
setting-leftMass = Massa esquerda
    .help = m₁, que é a bola 1.
setting-rightMass = Massa direita
    .help = m₂, que é a bola 2.
reading-atwoodAcceleration = Aceleração da massa esquerda, para baixo
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = Tração
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = São necessárias duas bolas lado a lado. Ajuste “{ $balls }” para 2 e “{ $ballRadius }” para auto.
caveat-atwood-blocked = Uma bola bate em algo no caminho. Ajuste “{ $ballRadius }” para auto.
caveat-atwood-brief = A queda é breve demais para ser medida. Diminua “{ $gravity }” ou aumente “{ $drumRadius }”.

## The preset block

preset-block = Bloco no plano inclinado
    .question = Quando ele começa a deslizar?
    .about = Observe o atrito equilibrar as outras forças ao longo da rampa, até o limite de μ N. Sem empurrão, o bloco fica parado até tan θ ultrapassar μ.
setting-push = Força rampa acima
    .help = Uma força constante F sobre o bloco, ao longo da rampa. Se for negativa, empurra rampa abaixo.
reading-blockAcceleration = Aceleração rampa abaixo
    .formula = g sen θ − (F + f) / m
reading-frictionForce = Atrito rampa acima, f
    .holding = m g sen θ − F
    .sliding = μ N, contra o movimento
reading-normalForce = Força normal, N
    .formula = m g cos θ
caveat-block-no-gravity = Nada pressiona o bloco contra a rampa. Deixe “{ $gravity }” acima de 0.
caveat-block-steep = A rampa é íngreme demais. Deixe “{ $drumAngle }” entre −80° e 80°.
caveat-block-short = A rampa é curta demais. Diminua “{ $sides }”, a inclinação ou a força.

## The preset ballistic

preset-ballistic = Pêndulo balístico
    .question = Até que altura um projétil ergue um bloco?
    .about = Observe o projétil ficar preso. Na colisão, a quantidade de movimento se conserva e a maior parte da energia se perde. Na subida, a energia que resta se conserva.
setting-bulletSpeed = Rapidez do projétil
    .help = v, ao chegar ao bloco. A mira é tal que, nesse instante, ele voa na horizontal.
setting-bulletMass = Massa do projétil
    .help = m, que é a bola 2.
setting-blockMass = Massa do bloco
    .help = M, que é a bola 1.
reading-rise = Elevação
    .formula = V² / 2g
reading-jointSpeed = Rapidez após a colisão, V
    .formula = m v / (m + M)
reading-energyLost = Energia cinética perdida
    .formula = M / (m + M)
caveat-ballistic-needs = São necessárias duas bolas e caminho livre. Ajuste “{ $balls }” para 2 ou aumente “{ $bulletSpeed }”.
caveat-ballistic-no-gravity = Nada detém a subida. Deixe “{ $gravity }” acima de 0.
caveat-ballistic-high = O bloco sobe demais. Diminua “{ $bulletSpeed }” ou aumente “{ $blockMass }”.
caveat-ballistic-quick = Oscila rápido demais para medir. Diminua “{ $gravity }” ou aumente “{ $drumRadius }”.

## The preset orbit

preset-orbit = Uma órbita
    .question = Quanto dura um ano em uma órbita maior?
    .about = Observe as leis de Kepler: a trajetória é uma elipse, o planeta anda mais rápido perto da estrela, e T² é proporcional a a³.
setting-orbitSize = Semieixo maior
    .help = O tamanho da órbita (a): a média entre a menor e a maior distância do planeta à estrela.
setting-eccentricity = Excentricidade
    .help = A distância da estrela ao centro da elipse, dividida por a. Vale 0 para um círculo.
reading-orbitPeriod = Período
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = Soma das distâncias aos dois focos
    .formula = 2 a, em toda a órbita
reading-sweptAreas = Área varrida por segundo: maior ÷ menor
    .formula = áreas iguais em tempos iguais
caveat-orbit-needs = São necessárias duas bolas com espaço para orbitar. Ajuste “{ $balls }” para 2 ou mude “{ $orbitSize }”.
caveat-orbit-no-attraction = Nada segura o planeta. Deixe “{ $attraction }” acima de 0.
caveat-orbit-crash = O planeta bate na estrela. Diminua “{ $eccentricity }” ou aumente “{ $orbitSize }”.
caveat-orbit-blocked = O planeta bate na parede. Diminua “{ $orbitSize }” ou aumente “{ $drumRadius }”.
caveat-orbit-quick = O planeta passa pela estrela rápido demais para medir. Diminua “{ $attraction }” ou “{ $eccentricity }”.

## The preset chaos

preset-chaos = Caos
    .question = Por quanto tempo dois pêndulos duplos andam juntos?
    .about = Observe dois gêmeos que partem quase iguais seguirem cada um o seu caminho. Uma diferença inicial dez vezes menor só rende um pouco mais de tempo.
setting-startAngle = Ângulo inicial
    .help = Das duas hastes do pêndulo da esquerda, a partir da posição mais baixa.
setting-nudge = Diferença
    .help = Quanto mais alto parte o pêndulo da direita.
reading-partingTime = Tempo até divergirem
reading-energyDrift = Desvio da energia total
    .formula = a energia se conserva
caveat-chaos-needs = São necessárias quatro bolas com espaço para oscilar. Ajuste “{ $balls }” para 4 e “{ $ballRadius }” para auto.
caveat-chaos-no-gravity = Eles não oscilam. Deixe “{ $gravity }” acima de 0.
caveat-chaos-in-step = Esta oscilação é regular demais para que divirjam. Aumente “{ $startAngle }” ou “{ $nudge }”.

## The world's settings, and the View menu

fold-world = Mundo
fold-drum-and-balls = Tambor e bolas
fold-texts = Título e nota
fold-advanced = Avançado
heading-forces = Forças
heading-start = O início
heading-accuracy = Precisão
hint-transparent = Com fundo transparente, use o mesmo tema da página que fica por trás.
restore-defaults = Restaurar padrões
braking = O tambor está a { $rpm } rpm.
accuracy-in-force =
    Em uso: sobreposição abaixo de { $overlap } %; { $collisionSteps } passos por colisão; { $frameSteps } passos por quadro; precisão { $precision ->
        [double] dupla
       *[single] simples
    }.
balls-replaced = Esse parâmetro substituiu as bolas que você colocou. { undo.title } as traz de volta.
scene-replaced = Os padrões substituíram a sua cena. { undo.title } a traz de volta.

## Each setting's label, and what it means

setting-preset = Predefinição
    .help = Valores básicos e uma disposição inicial, sobre os quais os outros parâmetros prevalecem.
setting-balls = Bolas
    .help = O número de bolas.
setting-sides = Lados
    .help = Quantos lados o tambor tem.
setting-drumRadius = Raio do tambor
    .help = Do centro a um canto interno.
setting-ballRadius = Raio da bola
    .help = De um milésimo do raio do tambor até o que couber. Auto é 9 % dele, ou menos, para que as bolas cubram no máximo 30 % do tambor.
setting-sizeSpread = Variação do raio
    .help = Os raios se distribuem uniformemente na faixa do raio da bola vezes 1 ± este valor.
setting-drumAngle = Ângulo do tambor
    .help = No quadro 0. Com ângulo 0, um lado fica embaixo, na horizontal.
setting-inertia = Inércia
    .help = I / (m r²): { 0.4 } para uma esfera maciça; { 0.5 } para um disco; 1 para um aro.
setting-seed = Semente
    .help = Para tudo o que é aleatório: tamanhos, direções e uma leve irregularidade no arranjo inicial.
setting-shape = Forma
    .help = Um tambor circular é um círculo perfeito, com o raio do tambor, e não tem lados.
setting-lifters = Aletas
    .help = Barras que saem da parede para dentro, igualmente espaçadas.
setting-lifterHeight = Altura da aleta
    .help = Como fração do raio do tambor.
setting-rpm = Rotação do tambor
    .help = Voltas por minuto, no sentido anti-horário. 12 é uma volta em 5 s.
setting-brake = Freio
    .help = Desacelera o tambor uniformemente, da rotação definida até o repouso.
setting-gravity = Gravidade
    .help = Para baixo.
setting-restitution = Restituição
    .help = Bola contra bola: a rapidez de afastamento dividida pela de aproximação.
setting-wallRestitution = Restituição na parede
    .help = Bola contra parede. Auto é a mesma de bola contra bola.
setting-friction = Atrito
    .help = O μ de Coulomb: a força de atrito máxima em um contato, dividida pela força que o comprime.
setting-rollingFriction = Atrito de rolamento
    .help = μᵣ: um torque de no máximo μᵣ r Fₙ se opõe ao rolamento. Uma bola fica parada em uma rampa de ângulo menor que atan μᵣ.
setting-drag = Arrasto
    .help = dv/dt = −arrasto × v.
setting-spinDrag = Arrasto do giro
    .help = dω/dt = −(arrasto do giro) × ω.
setting-wallFriction = Atrito na parede
    .help = Contra paredes e obstáculos. Auto é o mesmo que entre bolas.
setting-shearStiffness = Rigidez tangencial
    .help = A rigidez lateral de um contato dividida pela frontal. Com ela, uma bola que adere recua como uma mola. Com auto, sai rolando.
setting-overlap = Sobreposição
    .help = A maior sobreposição permitida em qualquer passo, em relação ao raio menor. Quanto menor o valor, mais exata e mais lenta a simulação.
setting-collisionSteps = Passos por colisão
    .help = O mínimo de passos em uma colisão. O cálculo pode precisar de mais.
setting-attraction = Atração
    .help = G: duas bolas a uma distância d se atraem com G m₁ m₂ / d². Para até 500 bolas.
setting-turnedOver = Virado
    .help = Cada mudança dá meia-volta no tambor.
setting-paused = Pausado
    .help = Mudar isto equivale a pausar ou continuar.
setting-speed = Ritmo
    .help = Segundos simulados em um segundo.
setting-arrows = Setas de velocidade
    .help = Uma seta em cada bola, do tamanho do que ela percorre no próximo décimo de segundo.
setting-trails = Rastros
    .help = Por onde as bolas passaram no último segundo.
setting-centreOfMass = Centro de massa
    .help = Uma marca no centro de massa das bolas.
setting-forces = Forças de contato
    .help = Uma linha em cada contato, mais grossa quanto maior a força. Auto as mostra para a areia.
setting-colour = Colorir por
    .help = Início colore pelo lugar de onde cada bola partiu. Auto colore por número, a não ser que outro critério mostre melhor o experimento.
setting-theme = Tema
    .help = Auto segue o sistema.
setting-controls = Controles
    .help = Básicos são só { pause } e { reset }; nenhum é só o tambor; roteiro é a tela do estudante.
setting-lab = Lab
    .help = Se o laboratório está aberto. Exige todos os controles.
setting-tab = Aba
    .help = A parte do laboratório que está aberta. Experimento e galeria ficam em { tab-experiment }, parâmetros é a parte de baixo de { tab-build }, e compartilhar é o painel de mesmo nome.
setting-theory = Mostrar teoria
    .help = Com “não”, as previsões e suas linhas-guia ficam ocultas até o leitor pedir.
setting-momentum = Setas de qtd. de mov.
    .help = Uma seta para a quantidade de movimento de cada bola.
setting-longTrails = Rastros completos
    .help = Rastros que duram desde o quadro 0.
setting-grid = Grade
    .help = Uma grade numerada em metros.
setting-zoom = Zoom
    .help = Em relação à vista do tambor inteiro. Em 1, um experimento pode aproximar a parte que interessa.
setting-panX = Vista em x
    .help = O x do centro da imagem ampliada, quando nenhuma bola está escolhida.
setting-panY = Vista em y
    .help = O y do centro da imagem ampliada, quando nenhuma bola está escolhida.
setting-follow = Bola escolhida
    .help = O número dela, ou 0 para nenhuma. A imagem ampliada a acompanha.
setting-graph = Gráfico
    .help = O que o gráfico mostra. Se ficar vazio, a predefinição decide.
setting-graphAgainst = Em função de
    .help = A grandeza no eixo horizontal do gráfico. Se ficar vazio, é o tempo.
setting-background = Fundo
    .help = A cor atrás do tambor. Auto é a do tema.
setting-palette = Paleta
    .help = As cores das bolas, usadas em sequência. Uma cor hexadecimal dispensa o #.
setting-labels = Rótulos
    .help = Textos para as bolas, no lugar dos números.
setting-readout = Mostrador
    .help = Os números abaixo do tambor. Auto os mostra, a não ser que não haja controles ou que o laboratório aberto não deixe espaço.
setting-grab = Arrastar bolas
    .help = Se é possível arrastar as bolas. Auto permite, a não ser que não haja controles.
setting-shortcuts = Teclas de atalho
    .help = Se R, N, P e os outros atalhos de uma só tecla funcionam.
setting-forceArrows = Setas de força
    .help = As forças sobre a bola escolhida (ou, se não houver, a primeira) e a resultante delas.
setting-chosenTrail = Rastro da escolhida
    .help = Um rastro só para a bola escolhida (ou, se não houver, a primeira).
setting-pupil = Estudante
    .help = De quem é este roteiro. Maiúsculas, acentos e espaços não mudam as suas incógnitas.
setting-lang = Idioma
    .help = Auto segue o navegador. Uma região, como em es-MX, define como os números são escritos. Custom é um catálogo que foi carregado.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = auto
choice-basic = básicos
choice-build = criar
choice-dark = escuro
choice-experiment = experimento
choice-false = não
choice-full = todos
choice-gallery = galeria
choice-light = claro
choice-measure = medir
choice-none = nenhum
choice-number = número
choice-off = desligado
choice-on = ligado
choice-polygon = polígono
choice-round = círculo
choice-settings = parâmetros
choice-share = compartilhar
choice-size = tamanho
choice-speed = rapidez
choice-spin = giro
choice-start = início
choice-true = sim
choice-worksheet = roteiro

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = Tempo
quantity-scene-angle = Âng. tambor
quantity-scene-topSpeed = Rapidez máx.
quantity-scene-topSpin = Giro máx.
quantity-scene-contacts = Contatos
quantity-scene-kinetic = Energia cinética
quantity-scene-rotational = Energia de rotação
quantity-scene-potential = Energia potencial
quantity-scene-elastic = Energia elástica
quantity-scene-total = Energia total
quantity-scene-work = Trabalho
quantity-scene-lost = Energia perdida
quantity-scene-balance = Trabalho − perdas
quantity-scene-momentumX = Qtd. de mov. total x
quantity-scene-momentumY = Qtd. de mov. total y
quantity-scene-angularMomentum = Momento angular
quantity-scene-centreX = Centro de massa x
quantity-scene-centreY = Centro de massa y
quantity-scene-floor = y do chão
quantity-scene-rpm = Rotação do tambor
quantity-scene-torque = Torque
quantity-scene-power = Potência
quantity-scene-pressure = Pressão
quantity-scene-temperature = Temperatura kT
quantity-scene-area = Área
quantity-scene-overlap = Sobreposição
quantity-scene-mixing = Índice de mistura
quantity-scene-coordination = Contatos por bola
quantity-ball-mass = Massa
quantity-ball-x = Posição x
quantity-ball-y = Posição y
quantity-ball-height = Altura
quantity-ball-vx = Velocidade x
quantity-ball-vy = Velocidade y
quantity-ball-speed = Rapidez
quantity-ball-momentumX = Qtd. de mov. x
quantity-ball-momentumY = Qtd. de mov. y
quantity-ball-kinetic = Energia cinética
quantity-ball-angle = Ângulo
quantity-ball-spin = Vel. angular
quantity-ball-radius = Raio
quantity-ball-ax = Aceleração x
quantity-ball-ay = Aceleração y
quantity-ball-forceX = Força resultante x
quantity-ball-forceY = Força resultante y
quantity-connector-length = Comprimento
quantity-connector-tension = Tração

## The Build tab

edit-this-moment = Editar este instante
edit-empty-drum = Tambor vazio
tools =
    .aria-label = Ferramenta
tool-move = Mover
tool-ball = Bola
tool-bar = Barra
tool-peg = Pino
tool-fill = Encher
tool-spring = Mola
tool-rod = Haste
tool-string = Fio
keys-of-the-editor = { $enter } adiciona, { $next } escolhe, { $copy } copia, { $delete } exclui. As setas movem e, com { $shift }, definem uma velocidade ou uma ponta.
previous-part =
    .aria-label = Escolher a peça anterior
next-part =
    .aria-label = Escolher a próxima peça
add-ball = Incluir bola
add-bar = Incluir barra
add-peg = Incluir pino
add-balls = Incluir bolas
add-connector =
    { $kind ->
        [spring] Incluir mola
        [rod] Incluir haste
       *[string] Incluir fio
    }
copy-part = Copiar
delete-part = Excluir
snap-to-grid = Alinhar à grade
hint-not-editing = Escolha uma ferramenta para voltar ao início desta cena e alterá-la.
hint-new-ball = Arraste o anel ao lado da bola para dar velocidade a ela. Toque em um lugar vazio para pôr outra bola.
hint-ball-tool = Toque ou clique no tambor para pôr uma bola ali.
hint-bar-tool = Arraste no tambor para desenhar uma barra. Comece na ponta de outra para uni-las.
hint-peg-tool = Toque ou clique no tambor para pôr um pino ali.
hint-fill-tool = Arraste para traçar um retângulo no tambor e pressione { add-balls }. Com raio menor, cabem mais.
hint-move-ball = Arraste a bola para movê-la, ou o anel ao lado para dar velocidade a ela.
hint-move-bar = Arraste a barra para movê-la, ou um anel para mover uma ponta.
hint-connector-tool = Arraste de uma bola até outra, ou até qualquer ponto do tambor.
hint-new-connector = Digite os valores ou arraste de uma bola para criar outra ligação. Para deslocar uma bola, use { tool-move }.
hint-move-block = Um bloco não gira. Arraste-o até uma barra ou até a parede, e ele se apoia ali.
hint-move-connector = Digite um comprimento ou arraste uma bola ou o anel para mover essa ponta.
hint-move-string = Digite um comprimento ou arraste uma ponta. Arraste o próprio fio para passá-lo por uma polia.
hint-move-tool = Toque ou clique em uma peça para alterá-la, e arraste para movê-la.
part-mass = Massa
part-speed = Rapidez
part-direction = Direção
part-x = x
part-y = y
part-from-x = De x
part-from-y = De y
part-to-x = Até x
part-to-y = Até y
part-radius = Raio
part-until = Desaparece em
    .placeholder = nunca
    .name = Instante de abertura
    .help = A partir desse instante a peça some, como uma comporta que se abre.
part-vx = Velocidade x
part-vy = Velocidade y
part-spin = Giro
part-applied-x = Fx aplicada
part-applied-y = Fy aplicada
part-length = Comprimento
part-stiffness = Rigidez
part-damping = Amortecimento
part-block = Bloco
    .help = Não gira, então desliza ou fica parado.
part-sticky = Grudenta
    .help = Uma bola que ela atinge fica presa a ela.
part-rest-length = Compr. natural
part-swing = Ângulo
    .help = Da bola, a partir da vertical abaixo do ponto fixo.
part-slack = Folga
part-from-ball = Da bola
part-to-ball = Até a bola
    .placeholder = nenhuma
part-pulleys = Polias
part-pulley-x = Polia { $number } x
part-pulley-y = Polia { $number } y
part-label = Rótulo
part-colour = Cor
    .placeholder = auto
part-count = Bolas
scene-title = Título
scene-note = Nota
name-of-nothing = Nenhuma
name-of-ball = Bola { $ball }
name-of-bar = Barra { $number }
name-of-peg = Pino { $number }
name-of-connector = Ligação { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] Mola { $number }
        [rod] Haste { $number }
       *[string] Fio { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] Mola
        [rod] Haste
       *[string] Fio
    }
name-of-new-ball = Bola
name-of-new-bar = Barra
name-of-new-peg = Pino
name-of-area = Área
name-with-label = { $name } { $label }
velocity = { $speed } m/s a { $angle }°
velocity-at-rest = em repouso
describe-nothing = Nada está escolhido.
describe-ball = { $name } em x { $x }; y { $y } m; { $mass } kg; { $velocity }.
describe-peg = { $name } em x { $x }; y { $y } m.
describe-two-ends = { $name } de x { $x }; y { $y } m até x { $x2 }; y { $y2 } m.
describe-between-balls = { $name } de { $length } m, da bola { $from } até a bola { $to }.
describe-to-a-point = { $name } de { $length } m, da bola { $from } até x { $x }; y { $y } m.
describe-connectors = Molas, hastes e fios: { $count }.
describe-contents = Bolas: { $balls }. Barras e pinos: { $obstacles }.
edit-added =
    { $count } { $count ->
        [one] bola incluída
       *[other] bolas incluídas
    }.
edit-deleted = Peça excluída.
edit-deleted-with-connectors = Peça excluída, com suas molas, hastes e fios.
edit-abandoned = Nada foi alterado.
edit-on-ball = A peça ficaria sobreposta à bola { $number }.
edit-on-obstacle = A peça ficaria sobreposta a uma barra, a um pino ou a uma aleta.
edit-in-wall = A peça atravessaria a parede do tambor.
edit-too-fast = O limite de rapidez neste tambor é { $limit } m/s.
edit-too-many-balls = Uma cena comporta no máximo { $most } bolas.
edit-too-many-obstacles = Uma cena comporta no máximo { $most } barras e pinos.
edit-too-many-connectors = Uma cena comporta no máximo { $most } molas, hastes e fios.
edit-needs-a-ball = Uma ponta deve ficar em uma bola. Inclua uma bola e arraste a partir dela.
edit-on-one-ball = As duas pontas ficariam na mesma bola. Leve uma delas até outra bola ou até um ponto.
edit-too-few-places = A área comporta { $room }, e não { $wanted }. Escolha um raio menor, uma área maior ou menos bolas.
ramp-nothing-swings = Não há gravidade, então nada fica pendurado nem oscila.
ramp-no-gravity = Não há gravidade, então nada desce por uma barra.
ramp-no-friction = Não há atrito, então a bola desliza na barra, sem rolar.
ramp-add-gravity = Ativar gravidade
ramp-add-friction = Ativar atrito
edit-no-room = Não há lugar livre para isso. Abra espaço ou escolha um raio menor.

## The graph

graph-cursor =
    .aria-label = Cursor do gráfico
graph-filling = Completando o histórico…
graph-value = { $name } { $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball }: { $quantity }
dimension-energy = Energia
dimension-distance = Distância
dimension-velocity = Velocidade
dimension-momentum = Qtd. de movimento
dimension-force = Força
dimension-acceleration = Aceleração
dimension-angle = Ângulo
dimension-spin = Vel. angular
dimension-other = Valor
plot-theory = Teoria
plot-measured = Medido
plot-fit = Ajuste
plot-running-mean = Média acumulada
plot-this-run = Este ensaio
plot-earlier-runs = Ensaios anteriores
plot-hint-trials = Cada ensaio acrescenta um ponto.
plot-description = Gráfico de { $up } em função de { $across }
histogram-description = Histograma de { $up } em função de { $across }
fold-plot = O que pôr no gráfico
series-first = Primeira série
series-second = Segunda série
series-third = Terceira série
series-fourth = Quarta série
series-fifth = Quinta série
series-none = Sem curva
series-against = em função de
quantity-of-a-connector = Ligação { $number }: { $quantity }
group-whole-scene = Cena inteira
group-chosen-ball = Bola escolhida

## The Measure tab

fold-balls-table = Bolas { $note }
note-balls-table = valores e qtd. de movimento
heading-connectors = Molas, hastes e fios
connectors-table =
    .aria-label = As ligações, lado a lado
fold-energy = Barras de energia { $note }
note-energy = em joules
heading-momentum = Soma das quantidades de movimento
balls-table =
    .aria-label = As grandezas das bolas
momentum-diagram =
    .aria-label = As quantidades de movimento das bolas, cada seta partindo da ponta da anterior
momentum-total = A seta grossa é o total: { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = A seta cinza representa todas as bolas, menos dez.
fold-collisions = Colisões { $note }
note-collisions = antes e depois
collision-previous = Anterior
    .aria-label = Colisão anterior
collision-next = Próxima
    .aria-label = Próxima colisão
collision-table =
    .aria-label = As grandezas da colisão
column-before = Antes
column-after = Depois
collision-of-balls = Em { $time } s, as bolas { $first } e { $second } colidiram.
collision-with-wall = Em { $time } s, a bola { $ball } bateu na parede.
collision-with-obstacle = Em { $time } s, a bola { $ball } bateu em um obstáculo.
collision-loss = Impulso: { $impulse } N s. Energia perdida: { $energy } J.
collision-gain = Impulso: { $impulse } N s. Energia ganha: { $energy } J.
collision-momentum = Quantidade de movimento total: { $before } antes e { $after } kg m/s depois.
collision-none-yet = Ainda não houve colisão.
collision-none-ahead = Não há colisão nos próximos { $seconds } s.
collision-none-ahead-of-ball = Não há colisão da bola escolhida nos próximos { $seconds } s.
collision-none-before = Não há colisão anterior entre as últimas { $kept }.
collision-none-before-of-ball = Não há colisão anterior da bola escolhida entre as últimas { $kept }.
collisions-not-logged = As colisões são registradas para até { $most } bolas, e há { $count }.
fold-whole-scene = Cena inteira { $note }
note-whole-scene = energia, pressão e rapidez
heading-speeds = Rapidez no último segundo
speeds-plot =
    .aria-label = Histograma da rapidez das bolas
histogram-speeds =
    .across = Rapidez (m/s)
    .up = Densidade de probabilidade (s/m)

## Inputs and results

value-of-ball = { $value } da bola{ "\u00A0" }{ $number }
value-of-obstacle = { $value } do obstáculo{ "\u00A0" }{ $number }
value-of-connector = { $value } da ligação{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }, média
        [lateMean] { $quantity }, média da 2ª metade
        [max] { $quantity }, valor máximo
        [min] { $quantity }, valor mínimo
        [period] Período: { $quantity }
        [firstCollision] { $quantity } na primeira colisão
       *[final] { $quantity }, valor final
    }
take-name =
    { $take ->
        [mean] Média
        [lateMean] Média da 2ª metade
        [max] Máximo
        [min] Mínimo
        [period] Período
        [firstCollision] Na primeira colisão
       *[final] Valor final
    }
group-settings = Parâmetros
group-obstacle = Obstáculo { $number }
missing-ball = Essa peça não está no ensaio.
missing-collision = Nada colidiu durante o ensaio.
missing-cycles = Sem período: o ensaio é curto demais para a grandeza se repetir duas vezes.
missing-regularity = Sem período: a grandeza sobe e desce em intervalos irregulares.
missing-halted = O ensaio parou no limite de rapidez, ou porque não foi possível acompanhá-lo.
missing-time = O ensaio foi curto demais para dar o resultado do experimento.
missing-reading = O experimento não forneceu esta medida.
own-results = De um ensaio de { $seconds } s
own-results-pending = …
own-choose = Escolher controles e resultados

## Fits

fit-model =
    { $model ->
        [line] Reta: y = a + b x
        [proportional] Reta pela origem: y = b x
        [parabola] Parábola: y = a + b x + c x²
        [power] Lei de potência: y = a xⁿ
       *[none] Sem ajuste
    }
fit-field = Ajuste
fit-coefficient =
    { $name ->
        [intercept] Coeficiente linear a = { $value }
        [slope] Inclinação b = { $value }
        [exponent] Expoente n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. Cada ± é um erro padrão.
fit-poor = R² é só { $share } em eixos logarítmicos, então estes pontos não seguem uma lei de potência.
fit-no-errors = A curva passa por todos os pontos. Com mais um, daria para calcular os erros.
fit-too-few = Este ajuste precisa de pontos em { $count } ou mais valores diferentes de x.
fit-all-at-zero = Este ajuste precisa de um ponto com x diferente de zero.
fit-not-positive =
    { $count ->
        [one] Sem lei de potência: um ponto é zero ou negativo, e y = a xⁿ só se ajusta a valores positivos.
       *[other] Sem lei de potência: { $count } pontos são zero ou negativos, e y = a xⁿ só se ajusta a valores positivos.
    }
fit-no-list = { $name } deve ser uma lista de até { $most } números, e não { $given }.
fit-unpaired = x e y devem ter o mesmo tamanho, mas têm { $x } e { $y } números.
transform-name =
    { $transform ->
        [square] ao quadrado
        [root] raiz quadrada
        [inverse] inverso
        [log] logaritmo, ln
       *[plain] como está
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
    .aria-label = Ampliar e mover o gráfico
graph-zoom-out =
    .aria-label = Mostrar mais tempo
    .title = Mostrar mais tempo
graph-zoom-in =
    .aria-label = Mostrar menos tempo, em torno do cursor
    .title = Mostrar menos tempo, em torno do cursor
graph-earlier =
    .aria-label = Mostrar instantes anteriores
    .title = Mostrar instantes anteriores
graph-later =
    .aria-label = Mostrar instantes posteriores
    .title = Mostrar instantes posteriores
graph-whole =
    .aria-label = Mostrar o ensaio inteiro
    .title = Mostrar o ensaio inteiro
graph-save =
    .aria-label = Salvar o gráfico como imagem
    .title = Salvar o gráfico como imagem
save-graph = Salvar gráfico como imagem
fold-stretch = Trecho { $note }
note-stretch = inclinação, área, média e ajustes
stretch-hint = Arraste sobre o gráfico para escolher um trecho. Um toque move a ponta mais próxima.
stretch-from = De
stretch-to = Até
stretch-none = Antes, deixe a cena rodar um pouco.
stretch-table =
    .aria-label = As medidas do trecho
stretch-first = Início
stretch-last = Fim
stretch-change = Variação, Δ
stretch-slope = Inclinação, Δ/Δ
stretch-area = Área
stretch-mean = Média

## The notebook

fold-notebook = Caderno { $note }
note-notebook = registrar, varrer, traçar e ajustar
sweep-setting = Variável a varrer
sweep-values = Valores, como 1; 2; 5 ou 1 { typed-to } 9 { typed-step } 2
sweep-seconds = Segundos cada
sweep-another = Variável { $number }
sweep-its-values = Valores da variável { $number }
sweep-remove = Remover a variável { $number }
sweep-add = Incluir outra variável
sweep-seeds = Sementes
    .help = Quantas vezes cada ensaio é repetido, com as bolas em uma nova disposição. O gráfico passa a ter médias e barras de erro.
sweep-settle = Espera inicial
    .help = O começo de cada ensaio, que fica fora das médias, dos extremos e dos outros resultados.
sweep-size =
    { $count ->
        [one] Isso dá { $count } ensaio.
       *[other] Isso dá { $count } ensaios.
    }
sweep-oversize = Isso dá { $count } ensaios, e uma varredura pode ter até { $most }.
sweep-regimes = Mapear os regimes
sweep-no-regimes = Nenhum mapa serve para este tambor. Recomece o experimento do zero ou escolha você as variáveis.
sweep-regimes-heading = O formulário foi preenchido
sweep-regimes-ready = Pressione { sweep }. Estas bolas ocupam de { $least } a { $most }{ "\u00A0" }% do tambor, cuja rotação crítica é { $critical }{ "\u00A0" }rpm. O mapa mostra a potência do tambor, que sobe quando a carga cai em cascata e diminui quando ela é centrifugada.
sweep = Varrer
notebook-record = Registrar este ensaio
notebook-recorded = Registrado na linha { $place }
notebook-value = { $label }: { $value }
notebook-empty = Ainda não há linhas. Registre este ensaio ou varra uma variável.
notebook-table =
    .aria-label = As linhas do caderno
notebook-delete-row = Excluir a linha { $place }
notebook-undo = Desfazer exclusão
notebook-clear = Excluir todas as linhas
notebook-csv = Baixar linhas em CSV
notebook-y = Eixo y
notebook-x = Eixo x
notebook-y-transform = Função de y
notebook-x-transform = Função de x
notebook-mixes = Traçar todas as linhas juntas, mesmo com outras diferenças
notebook-lines = Separar por
notebook-lines-none = Nada
notebook-map = Mapa de calor
notebook-pages = Linhas exibidas
notebook-page = { $from } a { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = Repetir com mais rigidez
notebook-stiffer-change =
    { $count ->
        [one] Com bolas mais rígidas, “{ $result }” varia em { $change }.
       *[other] Com bolas mais rígidas, “{ $result }” varia em { $change }, na média de { $count } linhas.
    }
lines-title = { $up }, para cada valor de { $by }
map-title = { $up }, com a cor indicando { $colour }
seeds-exactly = { $count } sementes
seeds-between = { $least } a { $most } sementes
plot-means = Cada ponto é a média de { $seeds }, e sua barra é ± um erro padrão.
plot-caveats =
    { $count ->
        [one] Um ensaio do gráfico tem uma ressalva, que está na nota da sua linha.
       *[other] { $count } ensaios do gráfico têm ressalvas, que estão nas notas das suas linhas.
    }
plot-rings = Os anéis são as repetições com bolas mais rígidas.
map-means = Cada célula é a média de { $seeds }.
map-regime = { $letter } { $name }
map-regimes = Regimes, pelo número de Froude: { $regimes }.
fit-of-a-line = { $input } { $value }: { $fit }
notebook-busy = As últimas linhas ainda estão sendo medidas. Espere ou cancele-as.
notebook-full = Um caderno comporta { $most } linhas. Baixe-as e depois exclua algumas.
notebook-kept = Este navegador guarda as linhas de cada experimento. Uma varredura tem até { $runs } ensaios.
notebook-unkept = Este navegador não consegue guardar estas linhas, e elas se perdem se você recarregar a página. Baixe o que precisar.
heading-columns = Colunas
column-add = Incluir coluna
column-to-add = Outra coluna
column-remove = Remover a coluna { $column }
columns-full = Um caderno tem até { $most } colunas. Remova uma antes.
column-row = Linha
column-length = Duração
column-of-theory = { $reading }, teoria
column-stiffer = { $result }, com mais rigidez
group-readings = Este experimento
group-inputs-of = Variáveis: { $group }
group-results-of = Resultados: { $group }
row-disturbed = Fora do gráfico: este ensaio começou assim, mas foi alterado no meio.
row-differs = Fora do gráfico: difere em { $inputs }.
row-other-parts = Fora do gráfico: as bolas ou os obstáculos são diferentes.
row-other-length = Fora do gráfico: a duração ou a espera inicial é diferente.
row-undefined = Fora do gráfico: essa função não é definida para este valor.
row-too-short = Curto demais para o resultado do experimento, que precisa de cerca de { $seconds } s.
row-not-measured = Uma coluna foi incluída depois deste ensaio e não foi medida nele.
row-soft = { $place }*
row-failed = Este ensaio não pôde começar. { $words }
row-caveat = { $words }
sweep-cancelled = A operação foi cancelada. As linhas já prontas foram mantidas.
sweep-no-setting = setting deve indicar um parâmetro do ensaio ou um valor de uma peça, como gravity ou 1.mass, e não { $given }.
sweep-no-values = Os valores devem ser uma lista, como 1; 2; 5, ou um intervalo, como 1 { typed-to } 9 { typed-step } 2, e não { $given }.
sweep-no-results = results deve ser uma lista de até { $most } itens, e não { $given }.
sweep-ambiguous = { $given } pode ser um valor ou dois. Use ponto e vírgula entre os valores, ou depois de um valor único.
sweep-too-large = Uma varredura pode ter até { $runs } ensaios. Use menos valores ou sementes.
sweep-too-many-inputs = Uma varredura pode ter até { $most } variáveis, e não { $count }.
sweep-no-vary = vary deve ser um objeto com uma lista de valores para cada variável, e não { $given }.
sweep-both-ways = Informe vary, ou então setting e values, mas não as duas formas.
sweep-varied-twice = “{ $input }” aparece duas vezes na varredura. Deixe só uma.
sweep-of-the-view = “{ $input }” só muda a aparência do ensaio, por isso não pode entrar em uma varredura.
sweep-cannot-start = O ensaio para { $value } não pode começar. { $reason }

## Writing a worksheet

fold-worksheet = Roteiro { $note }
note-worksheet = controles, resultados e questões
heading-controls = Controles
hint-controls = O que os leitores podem mudar, e em que intervalo.
heading-results = Resultados
hint-results = O que eles veem de cada ensaio. O ruído é o desvio padrão de um erro somado aos valores dos estudantes: 1 % de um valor típico corresponde a um experimento cuidadoso.
heading-secrets = Incógnitas
hint-secrets = Cada estudante recebe um valor próprio, sorteado a partir do seu nome. Esse valor nunca lhe é mostrado.
heading-for-pupils = Para os estudantes
heading-questions = Questões
author-add =
    { $list ->
        [inputs] Incluir controle
        [results] Incluir resultado
        [secrets] Incluir incógnita
       *[questions] Incluir questão
    }
author-to-add =
    { $list ->
        [inputs] Controle a incluir
        [results] Resultado a incluir
       *[secrets] Incógnita a incluir
    }
author-remove = Remover { $item }
author-title = Título do roteiro
author-instructions = Instruções
author-seconds = Duração de cada ensaio
author-from = De
author-to = Até
author-take = Valor usado
author-noise = Ruído
author-question = Enunciado
author-expected = Resposta certa
    .words = Dissertativa, para você ler
    .number = Um número
    .secret = { $secret } de cada estudante
author-number = Número
author-unit = Unidade
author-tolerance = Tolerância
author-preview = Ver como estudante
author-share = Distribuir
author-change = Alterar
author-mark = Corrigir entregas
author-needs-more = Antes, inclua um controle, um resultado ou uma questão.
author-hint = As incógnitas ficam ocultas na tela, mas não protegidas. Quem ler o código do arquivo, ou abri-lo no laboratório completo, pode descobrir as suas.
question-number = Questão { $number }
worksheet-lost-items = Os controles, resultados e incógnitas dessa peça saíram do roteiro junto com ela. { undo.title } os traz de volta.
worksheet-item =
    { $list ->
        [inputs] Variável { $number } do roteiro: { $reason }
        [results] Resultado { $number } do roteiro: { $reason }
        [secrets] Incógnita { $number } do roteiro: { $reason }
       *[questions] Questão { $number } do roteiro: { $reason }
    }
worksheet-no-list = Em um roteiro, { $list } deve ser uma lista de até { $most } itens, e não { $given }.
worksheet-not-of-the-run = “{ $input }” não pode variar em um roteiro.
worksheet-twice = “{ $input }” aparece duas vezes entre as variáveis e incógnitas do roteiro.
worksheet-result-twice = O roteiro tem esse resultado duas vezes.
worksheet-no-number = “{ $input }” não é um número, então não pode ser uma incógnita.
worksheet-backwards = O intervalo de “{ $input }” deve ir de um valor menor a um maior.
worksheet-no-answer = answer deve ser um número ou o nome de uma incógnita, e não { $given }.
worksheet-damaged = O roteiro deste link está danificado. Peça o link de novo.

## The pupil's screen, and their report

drum-of-a-worksheet = O tambor deste roteiro. { $state }.
pupil-previewing = É isto que os estudantes veem.
pupil-back = Voltar a editar
pupil-name = Seu nome
pupil-start = Começar
pupil-name-hint = Digite seu nome completo. Seus números dependem dele, e ele traz de volta o que você já tiver feito aqui.
pupil-name-kept = Seu trabalho fica guardado com este nome. Com outra grafia, você começa do zero; com esta, ele volta.
pupil-needs-a-name = Antes, digite seu nome.
pupil-record = Rodar e registrar
pupil-no-rows = Ajuste os controles e pressione { pupil-record }. Cada ensaio acrescenta uma linha aqui.
heading-measurements = Medidas
heading-graph = Gráfico
heading-answers = Respostas
pupil-question = { $number }. { $text }
answer-field = Sua resposta
answer-no-number = Digite um só número, como { 4.7 }, e não “{ $given }”.
answer-none = Sem resposta
pupil-hand-in = Entregar
pupil-hand-in-hint = Isto salva seu relatório em um arquivo. Envie esse arquivo ao seu professor ou professora.
pupil-handed-in = Agora envie-o ao seu professor ou professora.
pupil-unanswered =
    { $count ->
        [one] A questão { $numbers } está sem resposta. Você pode respondê-la e entregar de novo.
       *[other] As questões { $numbers } estão sem resposta. Você pode respondê-las e entregar de novo.
    }
pupil-no-runs = O relatório não tem ensaios. Você pode registrar alguns e entregar de novo.
pupil-unkept = Este navegador não consegue guardar seu trabalho, e ele se perde se você recarregar a página. Entregue-o antes de sair.
report-title = { $pupil }: { $title }
report-no-rows = Nenhum ensaio foi registrado.

## Marking

marking = Corrigir entregas
marking-close =
    .aria-label = Fechar a correção
marking-choose = Escolher arquivos
marking-add = Incluir arquivos
marking-files =
    .aria-label = Entregas
marking-clear = Recomeçar
marking-csv = Baixar notas em CSV
marking-hint = Escolha todos os arquivos da turma de uma vez. Se o roteiro não estiver aberto nem entre as suas cenas, escolha junto a página salva dele.
marking-too-many = É possível corrigir até { $most } arquivos de uma vez, e assim seriam { $count }. Escolha menos.
marking-summary =
    { $count ->
        [one] { $title }: { $count } estudante.
       *[other] { $title }: { $count } estudantes.
    }
marking-checking = Refazendo os ensaios das linhas: { $done } de { $count }.
marking-checked = Todas as linhas foram refeitas e conferem com a simulação.
marking-to-look-into =
    { $count ->
        [one] Todas as linhas foram refeitas. { $count } relatório precisa ser verificado.
       *[other] Todas as linhas foram refeitas. { $count } relatórios precisam ser verificados.
    }
marking-table =
    .aria-label = As notas da turma
marking-pupil = Estudante
marking-score = Nota
marking-rows = Linhas
marking-score-of = { $score } de { $most }
marking-right = Certo
marking-wrong = Errado
marking-expected = esperado: { $value }
marking-tolerance = dentro de { $share } %
marking-back = Voltar à turma
marking-flagged =
    { $count ->
        [one] A simulação não reproduziu a linha { $rows }.
       *[other] A simulação não reproduziu as linhas { $rows }.
    }
marking-doubtful =
    { $count ->
        [one] A linha { $rows } deu outro resultado, mas foi feita em outra versão do Heptagon.
       *[other] As linhas { $rows } deram outro resultado, mas foram feitas em outra versão do Heptagon.
    }
marking-edited = O relatório foi alterado depois de salvo.
heading-left-out = Arquivos que ficaram de fora
hand-in-too-large = Tem mais de { $most } MB, então não é uma entrega.
hand-in-unreadable = Não foi possível lê-lo.
hand-in-foreign = Não é uma entrega. Peça o arquivo salvo pelo botão { pupil-hand-in }.
hand-in-damaged = Está incompleto ou danificado. Peça-o de novo.
hand-in-newer = Está na versão { $version } do formato, mais nova que esta página. Corrija-o em um Heptagon mais recente.
hand-in-for-another = É de outro roteiro, ou de outra versão de um roteiro: “{ $title }”. Abra esse roteiro ou escolha também a página salva dele.
hand-in-for-an-untitled = É de outro roteiro, ou de outra versão de um roteiro, sem título. Abra esse roteiro ou escolha também a página salva dele.
hand-in-repeated = Há duas entregas com este nome. Foi corrigido o arquivo mais recente, { $file }.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = Roteiros para a turma
sheet-planet = Um planeta desconhecido
    .question = Quanto vale g aqui?
    .instructions =
        Você pousou em um planeta só seu. Descubra g, a aceleração de queda livre nele.

        Solte a bola de pelo menos cinco alturas e registre o tempo de cada queda. Depois, repita uma das alturas com uma bola mais pesada.

        Em uma queda a partir do repouso, h = ½ g t². Faça o gráfico da altura (y) em função do tempo ao quadrado (x) e ajuste uma reta pela origem. A inclinação dela é ½ g.
    .gravity = Quanto vale g no seu planeta?
    .mass = A massa da bola muda o tempo de queda? Explique como as linhas da sua tabela mostram isso.
sheet-mass = Uma massa desconhecida
    .question = O que uma colisão revela sobre a massa de uma bola?
    .instructions =
        A bola 1 atinge a bola 2, que está em repouso e cuja massa você deve descobrir. Nada mais as empurra, então a quantidade de movimento total se conserva:
        m₁ u = m₁ v₁ + m₂ v₂.

        Sem mudar a massa da bola 1, registre pelo menos cinco ensaios com velocidades u diferentes.

        Faça o gráfico de v₂ em função de u e ajuste uma reta pela origem. A colisão é elástica, então, sendo b a inclinação:
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = Qual é a massa da bola 2?
    .energy = Escolha uma linha da tabela. A energia cinética é a mesma antes e depois da colisão? Mostre seus cálculos.
sheet-boyle = Lei de Boyle
    .question = Como a pressão depende do espaço que o gás ocupa?
    .instructions =
        Estas 25 bolas são um gás plano a temperatura constante. A pressão P é a força em cada metro de parede, e a área A faz o papel do volume.

        Registre pelo menos cinco ensaios com tambores de tamanhos diferentes.

        Em um gás ideal, P A = N kT, em que N é o número de bolas. Faça o gráfico da pressão em função do inverso da área e ajuste uma reta pela origem. A inclinação dela é N kT.
    .temperature = Quanto vale kT para o seu gás?
    .halving = O que acontece com a pressão quando a área cai pela metade? Explique com base nas colisões com a parede.
sheet-pendulum = g com um pêndulo
    .question = O que o tempo de uma oscilação revela sobre g?
    .instructions =
        Este pêndulo está em um planeta só seu. Descubra g, a aceleração de queda livre nele.

        Registre o período T para pelo menos cinco comprimentos L do fio, que é a ligação 1. Depois, repita um dos comprimentos com uma bola mais pesada. Como um cronômetro de verdade, este erra alguns milésimos de segundo a cada vez.

        Em pequenas oscilações, T = 2π √(L / g). Faça o gráfico do período ao quadrado (y) em função do comprimento (x) e ajuste uma reta pela origem. Sendo b a inclinação:
        b = 4π² / g
        g = 4π² / b
    .gravity = Quanto vale g no seu planeta?
    .mass = A massa da bola muda o período? Explique como as linhas da sua tabela mostram isso.

## Exports

fold-export = Baixar { $note }
note-export = o ensaio ou os contatos, em CSV ou XYZ
export-from = Do quadro
export-to = Até o quadro
    .placeholder = fim
export-every = A cada
export-columns = Colunas do CSV
    .motion = O movimento de cada bola
    .balls = Tudo sobre cada bola
    .scene = A cena inteira
    .graph = O que o gráfico mostra
    .picked = As que eu escolher
group-each-ball = Cada bola
export-none-picked = Escolha pelo menos uma coluna.
export-secret = Isso revelaria as incógnitas deste roteiro.
export-decimal = Decimais
    .point = 0.5
    .comma = 0,5
export-csv = Baixar CSV
export-xyz = Baixar XYZ
export-contacts = Baixar contatos
export-hint = CSV é para planilhas, e XYZ, para um visualizador de partículas como o OVITO. Os contatos são um CSV que diz quem toca quem, e com que força.
export-frames =
    { $every ->
        [one] Contém os quadros de { $from } a { $to }.
       *[other] Contém os quadros de { $from } a { $to }, de { $every } em { $every }.
    }
export-cancelled = A exportação foi cancelada, e nenhum arquivo foi criado.
export-too-many-rows = Esse arquivo teria { $rows } linhas, e o limite é { $most }. Ajuste every (“{ export-every }”) para { $every } ou mais, ou deixe no máximo { $span } quadros entre from (“{ export-from }”) e to (“{ export-to }”).
export-no-columns = columns deve ser uma lista de 1 a { $most } nomes de grandezas, e não { $given }.
export-no-such-connector = Uma coluna se refere à ligação { $number }, que não existe.
export-no-such-ball = Uma coluna se refere à bola { $number }, que não existe.

## The Share sheet

share = Compartilhar
close-share =
    .aria-label = Fechar o painel { share }
fold-more-ways = Mais formas de compartilhar e salvar
share-preview =
    .aria-label = Prévia do que os outros vão ver
readers-get = O que os outros vão ver
    .lab = O laboratório aberto
    .full = Todos os controles
    .basic = { pause } e { reset }
    .none = Só o tambor
    .worksheet = O roteiro
readers-language = Idioma deles
    .auto = O de cada leitor
readers-get-no-texts = Só com o tambor, seu título e sua nota não aparecem.
opens-as-a-worksheet = Começa pedindo um nome. iPhones e iPads precisam de um link, e não de um arquivo.
opens-paused = Abre em pausa, no início.
opens-paused-with = Abre em pausa, no início, e mantém: { $settings }.
opens-running = Roda desde o início.
opens-running-with = Roda desde o início e mantém: { $settings }.
copy-link = Copiar link
save-page = Salvar página
page-needs-a-browser = iPhones, iPads, prévias de e-mail e algumas páginas de cursos mostram só a imagem. Nesses casos, publique a página na web e envie o endereço.
save-page-instead = Salvar como página
fold-command = Rodar o estudo em um terminal
command-hint = Isto roda a varredura do caderno em todos os núcleos de um computador, com o programa heptagon, e grava as linhas em study.csv.
command-none = A varredura do caderno não pode rodar como está. { $reason }
command-needs-a-file = Esta cena é grande demais para caber no comando. Antes, pressione { save-scene } e guarde o arquivo como { $file }.
copy-command = Copiar comando
command-to-copy = Copie o comando desta caixa.
command-copied = O comando está na área de transferência.
copy-embed = Copiar código HTML
qr-button = Código QR
qr-dialog =
    .aria-label = Código QR
close = Fechar
save-png = Salvar PNG
png-size = Tamanho do PNG
    .screen = Como na tela
    .pixels = { $side } px
record-clip = Gravar vídeo
clip-length = Duração máxima do vídeo
    .seconds = Até { $seconds } s
clip-recording = Gravando
clip-stop = Parar e salvar
clip-stopped-while-hidden = O vídeo parou após { $seconds } s, porque a página deixou de estar visível.
clip-cancelled = O vídeo foi cancelado.
full-screen = Tela cheia
scene-file =
    .aria-label = Arquivo de cena
save-scene = Salvar cena
open-scene = Abrir cena
output-close =
    .aria-label = Fechar esta mensagem
output-text =
    .aria-label = Texto para copiar
output-image =
    .alt = A cena, pronta para copiar ou salvar
link-to-copy = Copie o link desta caixa.
link-copied = O link está na área de transferência.
embed-to-copy = Copie o código HTML de incorporação desta caixa.
embed-copied = O código HTML de incorporação está na área de transferência.
link-to-a-file = Outras pessoas não conseguem abrir um link para um arquivo do seu computador. Salve como página e envie essa página a elas.
link-to-this-computer = Outras pessoas não conseguem abrir este endereço, que leva ao computador delas mesmas. Salve como página e envie essa página a elas, ou publique-a na web.
link-without-address = Outras pessoas não conseguem abrir um link para esta cópia, que não tem endereço. Salve como página e envie essa página a elas.
link-too-long-to-scan = Este link é longo demais para ser escaneado do outro lado da sala: tem { $length } caracteres, e o limite é { $most }. Salve como página e publique-a na web, onde ela abre pelo próprio endereço.
download-again = Baixar { $file }
download-saved = Arquivo salvo: { $file }.
download-or-copy-text = Se esta página bloquear o download, copie o texto desta caixa.
download-or-copy-picture = Se esta página bloquear o download, copie ou salve a imagem abaixo.
download-or-open-a-tab = Se esta página bloquear o download, abra o Heptagon em uma aba própria e tente lá.
no-picture = O navegador não forneceu a imagem. Tente um tamanho menor.
no-clip = Este navegador não conseguiu gravar o vídeo.
no-clip-while-hidden = Nenhum vídeo foi gravado, porque a página não estava visível. Deixe-a à vista durante a gravação.
no-full-screen = O navegador, ou a página em que o Heptagon está incorporado, não permite tela cheia.

## Scene files

file-opened = Arquivo aberto: “{ $file }”.
file-opened-without = “{ $file }” foi aberto sem estes parâmetros de exibição: { $settings }.
file-too-large = “{ $file }” é grande demais: tem { $size } MB, e o limite é { $most } MB.
file-unreadable = Não foi possível ler “{ $file }”.
file-refused = “{ $file }” não foi aberto. { $reason }
file-empty = “{ $file }” está vazio.
file-not-text = “{ $file }” não é um arquivo de cena: é uma imagem, ou outros dados que não são texto UTF-8.
file-page = “{ $file }” é uma página da web que não contém uma cena. Abra-a direto no navegador.
file-no-object = “{ $file }” não é um arquivo de cena, que é JSON e começa com { "{" }.
file-trailing-comma = “{ $file }” tem uma vírgula sobrando na linha { $line }, o que o JSON não permite. Remova-a.
file-cut-short = “{ $file }” está incompleto, ou falta fechar uma chave, um colchete ou aspas.
file-too-many-values = “{ $file }” tem mais de { $most } valores, o que é demais. Uma cena pode ter até { $balls } bolas.
file-not-json = “{ $file }” não é um JSON válido: { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = um valor ausente
given-empty = um valor vazio
given-text = “{ $text }”
given-list = uma lista de tamanho { $length }
given-object = um objeto
given-type = um valor do tipo { $name }
allowed-number = um número de { $min } a { $max }
allowed-number-or-auto = um número de { $min } a { $max } ou auto
allowed-whole = um número inteiro de { $min } a { $max }
allowed-whole-or-auto = um número inteiro de { $min } a { $max } ou auto
allowed-choice = uma das opções { $names }
allowed-language = auto, custom ou uma das opções { $names }, com ou sem região, como em es-MX
allowed-flag = true ou false
allowed-text = um texto de até { $most } caracteres
allowed-labels = uma lista de rótulos de até { $each } caracteres, separados por vírgulas, com até { $most } caracteres no total
allowed-colour = uma cor, como red ou #d9480f
allowed-palette = uma lista de até { $most } cores, como red, gold, #1c7ed6
allowed-background = auto, transparent ou uma cor CSS, com até { $most } caracteres
allowed-quantities = uma lista de nomes de grandezas, separados por vírgulas, com até { $most } caracteres
not-allowed = { $field } deve ser { $allowed }, e não { $given }.
ambiguous = { $field }: { $given } pode significar { $small } ou { $large }. Escreva o que você quer dizer.
not-an-object =
    { $subject ->
        [settings] Os parâmetros devem ser um objeto, e não { $given }.
        [scene] Uma cena deve ser um objeto, e não { $given }.
        [ball] uma bola deve ser um objeto, e não { $given }.
        [obstacle] um obstáculo deve ser um objeto, e não { $given }.
        [connector] uma ligação deve ser um objeto, e não { $given }.
        [point] um ponto deve ser um objeto com x e y, e não { $given }.
        [worksheet] Um roteiro deve ser um objeto, e não { $given }.
        [result] Um resultado deve ser um objeto, e não { $given }.
        [item] Deve ser um objeto, e não { $given }.
       *[options] O argumento deve ser um objeto, e não { $given }.
    }
unknown-field =
    { $subject ->
        [settings] Não existe o parâmetro “{ $name }”.
        [quantities] Não existe a grandeza “{ $name }”.
        [scene] Uma cena não tem o campo “{ $name }”.
        [ball] uma bola não tem o campo “{ $name }”.
        [obstacle] um obstáculo não tem o campo “{ $name }”.
        [connector] uma ligação não tem o campo “{ $name }”.
        [point] um ponto não tem o campo “{ $name }”.
        [values] Essa peça não tem o valor “{ $name }”.
        [worksheet] Um roteiro não tem o campo “{ $name }”.
        [result] Um resultado não tem o campo “{ $name }”.
        [item] Não tem o campo “{ $name }”.
       *[options] O argumento não tem o campo “{ $name }”.
    }
did-you-mean = Você quis dizer { $name }?
known-fields =
    { $subject ->
        [settings] Os parâmetros são { $names }.
        [quantities] As grandezas são { $names }.
        [values] Os valores dela são { $names }.
       *[other] Os campos são { $names }.
    }
of-another-preset = “{ $setting }” é um parâmetro exclusivo da predefinição { $preset }.
out-of-range = { $name } está fora do intervalo permitido.

## Scenes and links that were refused

ball-in-wall =
    A bola { $ball } { $place ->
        [outside] está fora do tambor
       *[inside] entra demais em uma parede
    }: sua borda passa { $depth } m da parede, e o máximo permitido é { $allowed } % do seu raio. Mova-a essa distância para dentro ou ajuste “{ $drumRadius }” para { $needed } m ou mais.
balls-overlap = As bolas { $first } e { $second } se sobrepõem em mais de { $allowed } % de um raio: seus centros estão a { $distance } m um do outro, e elas caberiam a { $touching } m.
ball-on-obstacle =
    A bola { $ball } se sobrepõe { $kind ->
        [bar] à barra
        [peg] ao pino
       *[obstacle] ao obstáculo
    } { $number } em { $depth } m. Afaste as duas peças essa distância.
ball-on-lifter = A bola { $ball } se sobrepõe a uma aleta em { $depth } m. Afaste-as essa distância.
ball-too-fast = A bola { $ball } tem rapidez de { $speed } m/s. O limite é { $radii } vezes “{ $drumRadius }” por segundo: { $limit } m/s.
masses-too-unequal = A bola { $heaviest } tem { $ratio } vezes a massa da bola { $lightest }. O limite é { $most } para 1.
balls-too-small = “{ $ballRadius }” deve ser pelo menos um milésimo de “{ $drumRadius }”, ou seja, { $least } m, e não { $given }.
balls-do-not-fit = As bolas não cabem: com “{ $drumRadius }” em { $drum } m e “{ $ballRadius }” em { $radius } m, há espaço para { $room }, e não { $count }. Para essa quantidade, ajuste “{ $ballRadius }” para { $fits } m ou menos, ou para auto.
balls-made-smaller = O tamanho das bolas foi reduzido. { $reason }
ball-invalid = A bola { $ball } precisa de valores finitos, e de raio e massa acima de 0.
ball-outside = A bola { $ball } está fora do tambor.
ball-missing = A bola { $ball } não existe.
ball-in-obstacle = A bola { $ball } está dentro do obstáculo { $obstacle }.
obstacle-invalid = O obstáculo { $obstacle } precisa de pontas com coordenadas finitas e de um raio entre 0 e “{ $drumRadius }”.
obstacle-outside =
    { $kind ->
        [bar] A barra
        [peg] O pino
       *[obstacle] O obstáculo
    } { $number } ultrapassa os limites do tambor.
block-spins = A bola { $ball } é um bloco, que não gira, então sua velocidade angular deve ser 0.
connector-lacks-ball = A ligação { $connector } termina na bola { $ball }, que não existe nesta cena.
connector-on-one-ball = A ligação { $connector } tem as duas pontas na bola { $ball }. Prenda-a a outra bola ou a um ponto.
connector-too-short = A ligação { $connector } é curta demais. Neste tambor, uma haste ou um fio precisa de pelo menos { $least } m.
connector-out-of-reach =
    A ligação { $connector } é { $kind ->
        [rod] uma haste
       *[string] um fio
    } de { $length } m e não consegue unir pontas que estão a { $distance } m uma da outra. Mova uma bola ou mude o comprimento.
only-for-a-kind = só uma ligação do tipo { $kind } tem { $field }.
no-pulleys = via deve ser uma lista de até { $most } pontos, cada um com x e y.
connector-invalid = A ligação { $connector } precisa de duas pontas diferentes, que ela alcance, e de valores maiores ou iguais a 0.
too-many-attracting = “{ $attraction }” funciona com até { $most } bolas, e esta cena tem { $count }. Ajuste esse parâmetro para 0 ou use menos bolas.
bad-ball = Bola { $number }: { $reason }
bad-obstacle = Obstáculo { $number }: { $reason }
bad-connector = Ligação { $number }: { $reason }
no-such-connector = Esta cena não tem a ligação { $number }.
no-spring = A ligação { $number } não é uma mola, então não tem rigidez nem amortecimento.
no-such-ball = Esta cena não tem a bola { $number }.
no-such-obstacle = Esta cena não tem o obstáculo { $number }.
would-replace-balls = “{ $input }” não pode variar aqui, pois isso substituiria as bolas colocadas nesta cena. Em vez disso, varie um valor de uma bola.
input-at = { $input } em { $value }
cannot-start-at = Com { $values }, o ensaio não pode começar. { $reason }
range-of-a-place = Não pode ficar fora do tambor.
range-of-a-velocity = O limite de rapidez é { $radii } vezes “{ $drumRadius }” por segundo.
no-list = Em uma cena, { $list } deve ser uma lista de até { $most } itens, e não { $given }.
no-version = { $field } deve ser { $version }, a versão do formato da cena, e não { $given }.
scene-newer = Esta cena está na versão { $given } do formato, mais nova que a versão { $version } desta página. Abra-a em um Heptagon mais recente.
address-left-out = Parte deste endereço foi ignorada.
address-too-long = Este endereço não foi lido, pois tem mais de { $most } MB.
address-too-many-unused = Este endereço não foi lido, pois mais de { $most } dos seus nomes são desconhecidos ou têm valores inválidos.
address-no-part-values = { $reason } O endereço tem mais de { $most } valores de peças individuais, por isso todos foram ignorados.
near-miss = Não existe o parâmetro “{ $name }”. Você quis dizer { $meant }?
link-cut-short = O link está incompleto ou perdeu a parte depois do #, então esta pode não ser a montagem que foi compartilhada. Peça o link inteiro.
link-row = Em um link, cada item de { $list } deve ser { $fields }, e não “{ $row }”.
too-many-for-a-link =
    { $list ->
        [obstacles] Um link pode listar { $most } obstáculos, e esta cena tem { $count } próprios. Salve-a como página ou como arquivo.
        [connectors] Um link pode listar { $most } ligações, e esta cena tem { $count } próprias. Salve-a como página ou como arquivo.
       *[balls] Um link pode listar { $most } bolas, e esta cena tem { $count } próprias. Salve-a como página ou como arquivo.
    }

## Calls that were refused

halted = A bola { $ball } chegou a { $speed } m/s, acima do limite de rapidez de { $radii } vezes “{ $drumRadius }” por segundo ({ $limit } m/s). Reinicie ou volte no tempo, e depois diminua “{ $restitution }” ou “{ $rpm }”.
halted-endless = O ensaio parou, pois suas peças estão travadas ou exigiriam milhões de passos por quadro. { $advice }
call-too-long = Isso simularia { $frames } quadros, e o limite para uma chamada nesta cena é { $most }. Avance por etapas.
call-cancelled = A chamada foi cancelada antes de terminar.
call-within-a-call = O Heptagon está no meio de outra chamada. Chame de novo quando ela terminar.
unknown-function = Não existe a função “{ $name }”. As funções são { $names }.
no-argument-list = args deve ser uma lista, e não { $given }.
stopped = O Heptagon parou por causa de um erro interno. Recarregue a página para recomeçar.
