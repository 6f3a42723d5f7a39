### French. A model translated this from the English catalogue, and no native speaker has checked it.
### Its terms are those of glossary.md. To correct it or to translate it further, change the text after each =.
### The English catalogue has notes for translators.

## This language

language-name = Français
language-tag = fr
list-separator = { ", " }
sentence-separator = { " " }
typed-from = de
typed-to = à
typed-step = pas

## Choosing a language, and adding one

language-auto = Langue du navigateur
language-loaded = { $name } (d’un fichier)
language-note = Un modèle a traduit ces langues depuis l’anglais. Aucun locuteur natif ne les a relues.
fold-add-language = Ajouter une langue
catalogue-hint = Téléchargez le catalogue, traduisez-le dans un éditeur de texte, puis chargez-le ici. Il sera alors inclus dans les pages enregistrées.
catalogue-download = Télécharger le catalogue
catalogue-load = Charger un catalogue
catalogue-file =
    .aria-label = Catalogue traduit
catalogue-loaded = Langue chargée : { $name }. Messages : { $count } sur { $all }. Ceux qui manquent restent en anglais.
catalogue-not-in-links = Un lien ne peut pas contenir la langue que vous avez chargée. Une page enregistrée le peut.
catalogue-line = Ligne { $line } : { $reason }
catalogue-not-text = Ce n’est pas du texte UTF-8. Enregistrez le fichier en UTF-8.
catalogue-syntax = Ce n’est pas un message. Écrivez nom = texte, mettez les lignes suivantes en retrait et fermez chaque accolade.
catalogue-long-message = Ce message est trop long ou contient trop d’accolades.
catalogue-twice = { $name } figure ici pour la deuxième fois.
catalogue-unknown-name = { $name } n’a pas de sens ici. Laissez ce qui est entre accolades comme en anglais.
catalogue-bad-tag = language-tag doit être un code de langue, comme it ou pt-PT.
catalogue-no-messages = Il ne contient aucun message de Heptagon. Partez du catalogue fourni par cette page.

## The page

product = Heptagon
keys-of-the-drum = { $next } et { $previous } choisissent une bille, les flèches la tirent, { $enter } la lâche.
key-enter = Entrée
key-shift = Maj
key-delete = Suppr
drum =
    .aria-label = Des billes dans un tambour qui tourne.
drum-role = simulation
drum-description =
    { $balls } { $look ->
        [numbered] { $balls ->
            [one] bille numérotée
           *[other] billes numérotées
        }
       *[plain] { $balls ->
            [one] bille
           *[other] billes
        }
    } dans { $sides ->
        [0] un tambour rond
       *[other] un tambour à { $sides } côtés
    }{ $obstacles ->
        [0] { "" }
        [one] { " " }muni de { $obstacles } obstacle
       *[other] { " " }muni de { $obstacles } obstacles
    }, { $turning ->
        [clockwise] qui tourne dans le sens horaire à { $rpm } tr/min
        [anticlockwise] qui tourne dans le sens antihoraire à { $rpm } tr/min
       *[still] à l’arrêt
    }. { $state ->
        [paused] En pause
       *[running] En cours
    } à { $time } s. Billes sous le centre : { $below } ; la plus rapide va à { $fastest } m/s.
zoom-in =
    .aria-label = Zoom avant
    .title = Zoom avant
zoom-out =
    .aria-label = Zoom arrière
    .title = Zoom arrière
zoom-fit =
    .aria-label = Voir tout le tambour
    .title = Voir tout le tambour
pan-left =
    .aria-label = Déplacer la vue à gauche
pan-right =
    .aria-label = Déplacer la vue à droite
pan-up =
    .aria-label = Déplacer la vue vers le haut
pan-down =
    .aria-label = Déplacer la vue vers le bas
pause = Pause
resume = Reprendre
reset = Relancer
lab-button = Labo
cancel = Annuler
dismiss = Fermer
state = État
state-paused = En pause
state-running = En cours
state-finished = Terminé
state-slowed = Ralenti à { $pace }× le temps réel
readout-contacts = contacts
progress-seeking = Recherche
progress-exporting = Export
progress-measuring = Mesure
progress-seconds-left = Encore { $count }{ "\u00A0" }s environ
progress-minutes-left = Encore { $count }{ "\u00A0" }min environ
progress-hours-left = Encore { $count }{ "\u00A0" }h environ
hint-drag = Faites glisser une bille pour la lancer.
hint-hold = Maintenez une bille, puis lancez-la.
hint-choose-first = Faites glisser pour déplacer la vue. Pour lancer une bille, choisissez-la d’abord.
resume-to-pull = Appuyez sur { resume } pour tirer la bille.
ball-selected = Bille { $number } choisie.
ball-not-selected = Aucune bille choisie.
ball-held = Vous tenez la bille { $number }. { key-enter } la lâche.
ball-let-go = Bille lâchée.
caption-ball = Bille { $number } : { $speed } m/s, { $spin } rad/s, en ({ $place }){ "\u00A0" }m
caption-result-and-caveat = { $result }. { $caveat }
changes-kept = Vos modifications ont été conservées après le rechargement.
changes-partly-kept = Ceci est une version antérieure de votre scène. La dernière était trop volumineuse pour le navigateur.
changes-not-kept = Votre scène était trop volumineuse pour que le navigateur la conserve au rechargement.
open-original = Les abandonner
work-unkept = Le navigateur ne peut pas conserver cette scène : elle sera perdue si vous partez. Enregistrez-la depuis { share }.
sentences = { $sentences }

## What would make a slow run faster

slow-ball-count = Ce serait plus rapide avec moins de billes.
slow-small-balls = Ce serait plus rapide avec des billes de plus grand rayon.
slow-mass-ratio = Ce serait plus rapide avec un écart de taille plus faible ou des masses plus proches.
slow-overlap = Ce serait plus rapide avec une plus grande interpénétration.
slow-narrow-gap = Les billes doivent être rigides pour qu’un passage à peine trop étroit les retienne. Ce serait plus rapide avec un passage plus étroit ou plus large.
slow-collision-steps = Ce serait plus rapide avec moins de pas par choc.
slow-shear-stiffness = Ce serait plus rapide avec « { $shearStiffness } » sur auto.
slow-low-restitution = Ce serait plus rapide avec une restitution plus forte.
slow-high-restitution = Ce serait plus rapide avec une restitution plus faible.
slow-speed = La vitesse des billes ralentit le calcul. Réduisez la restitution ou la vitesse du tambour.
slow-drum-speed = Ce serait plus rapide avec un tambour plus lent.
slow-gravity = Ce serait plus rapide avec moins de pesanteur ou un tambour de plus grand rayon.
slow-spring-stiffness = Ce serait plus rapide si la liaison { $connector } était moins raide ou portait des billes plus lourdes.
slow-spring-damping = Ce serait plus rapide si la liaison { $connector } était moins amortie ou portait des billes plus lourdes.
slow-connector-length = La liaison { $connector } est courte pour sa vitesse ou sa charge. Ce serait plus rapide en l’allongeant.
slow-close-orbit = Deux billes sont en orbite très serrée. Ce serait plus rapide en réduisant « { $attraction } » ou la masse des billes.
slow-attracting-pairs = Toutes les billes s’attirent deux à deux. Ce serait plus rapide avec moins de billes ou avec « { $attraction } » à 0.
slow-applied-force = Ce serait plus rapide avec une force appliquée plus faible sur la bille { $ball }.
slow-bonds = Ce serait plus rapide avec moins de billes collantes.
slow-jam = Un objet est écrasé, comme quand le tambour coince un bloc en tournant. Réduire « { $friction } » ou arrêter le tambour peut le libérer.

## What is read before the program runs, or when it cannot. Each is plain text on one line, with no curly brackets.

page-description =
    .content = Vingt billes numérotées dans un heptagone qui tourne et, derrière elles, un labo de physique : des expériences où la théorie côtoie la mesure, dans un seul fichier qui fonctionne hors ligne.
page-card-title =
    .content = Heptagon
page-card-description =
    .content = Vingt billes numérotées dans un heptagone qui tourne, avec une physique fidèle aux manuels.
loading = Chargement…
failure-unstarted = Heptagon n’a pas démarré. Soit le fichier est incomplet et doit être rechargé, soit la politique de sécurité du contenu de ce site le bloque : il lui faut script-src 'unsafe-inline' 'wasm-unsafe-eval' et style-src 'unsafe-inline'.
failure-no-javascript = Heptagon a besoin de JavaScript pour démarrer. Veuillez l’activer et recharger la page.
failure-no-webassembly = Heptagon a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
failure-policy = La politique de sécurité du contenu de ce site bloque WebAssembly, dont Heptagon a besoin. Ajoutez 'wasm-unsafe-eval' à sa directive script-src.
failure-damaged = Heptagon n’a pas pu démarrer. Soit le fichier est endommagé, soit le navigateur est trop ancien pour WebAssembly SIMD.

## What a saved page shows where no script runs, with its title and note

poster-picture = La scène au départ
poster-advice = Ceci n’est qu’une image, car la scène ne peut pas s’animer ici. Enregistrez ce fichier et ouvrez-le dans un navigateur web sur un ordinateur. Sur iPhone ou iPad, demandez plutôt un lien à l’expéditeur.

## Values, units and what is written on pictures

no-value = –
label-with-unit = { $label } ({ $unit })
vector = ({ $components })
unit-balls = billes
unit-balls-a-second = billes/s
unit-square-bins = cases²
unit-rpm = tr/min
unit-rpm-a-second = tr/min/s
axis-thousands = { $value }k
axis-millions = { $value }M
force-weight = Poids
force-normal = Normale
force-friction = Frottement
force-tension = Tension
force-applied = Appliquée
force-attraction = Attraction
force-drag = Traînée
force-sum = Somme
force-arrow = { $name } { $force }
floor-level = Ep = 0
legend-speed = Bleu : immobile ; jaune : { $top } m/s ou plus.
legend-spin = Bleu : sens horaire ; rouge : sens antihoraire ; teinte maximale à { $top } rad/s.
legend-size = Orange : rayon de { $least } m ; bleu : { $most } m.
legend-start = Les rouges et les jaunes sont parties de la gauche, les bleues de la droite, les plus claires du haut.

## The lab

lab =
    .aria-label = Labo
step-back =
    .aria-label = Reculer d’une image
    .title = Reculer d’une image
step-forward =
    .aria-label = Avancer d’une image
    .title = Avancer d’une image
timeline =
    .aria-label = Ligne de temps
timeline-spoken = { $time } s sur { $latest } s
timeline-position = { $time } s
undo =
    .aria-label = Annuler
    .title = Annuler
redo =
    .aria-label = Rétablir
    .title = Rétablir
tabs =
    .aria-label = Parties du labo
tab-experiment = Explorer
tab-build = Créer
tab-measure = Mesurer
view-menu = Vue
close-view-menu =
    .aria-label = Fermer le menu { view-menu }
field-slider = Curseur { $label }
field-help-with-range = { $help } Ce champ accepte { $allowed }.
field-revert = Rétablir
field-room = Encore { $count }
field-too-many = { $count } de trop
field-colour-picker = Choisir une couleur

## The Explore tab

open-gallery =
    .title = Choisir une autre expérience
topic-motion = Mouvement
topic-swings = Pendules et ressorts
topic-collisions = Chocs
topic-chance = Gaz et hasard
topic-grains = Grains
topic-drum = Le tambour tournant
recent = Vos scènes
recent-kept = Ce navigateur conserve les six dernières avec titre et les six dernières sans titre.
recent-remove = Retirer { $title }
recent-removed = Scène « { $title } » retirée.
recent-restore = La remettre
untitled-scene = Votre scène
column-result = Résultat
column-theory = Théorie
column-measured = Mesure
result-hidden = ?
result-not-yet = pas encore
result-below = < { $value }
result-above = > { $value }
result-give-or-take = { $value }{ "\u00A0" }±{ "\u00A0" }{ $error }
result-with-note = { $value }, { $note }
result-within = à { $tolerance } près
result-as-predicted = comme prévu
result-off-by = écart de { $gap }
result-points = { $value } pt de %
result-beside-theory = théorie { $theory }, mesure { $measured }
result-awaited = théorie { $theory }, pas encore de mesure
result-summary = { $label } : { $result }

## Verdicts. A $tolerance or a $gap is a share of the prediction, or else an amount with its unit.

verdict-waiting = Résultat dans environ { $seconds } s
verdict-overdue = Résultat imminent
verdict-agrees-within = En accord à { $tolerance } près
verdict-agrees = En accord avec la théorie
verdict-agrees-with-caveat = En accord, avec une réserve
verdict-misses = Écart de { $gap } à la théorie
verdict-too-soon = Trop tôt pour conclure
verdict-stands-alone = Aucune formule ne le prédit
verdict-measured = Mesuré
verdict-undecided = Pas de conclusion
verdict-unexplained-beyond = L’écart ne devrait pas dépasser { $tolerance }. La cause est inconnue : ne vous fiez pas à ce résultat.
verdict-unexplained = La cause est inconnue : ne vous fiez pas à ce résultat.
skip-the-wait = Avancer

## Why theory and measurement may not agree. A phone has room for 90 characters.

caveat-own-balls = Billes placées à la main. Pour mesurer, appuyez sur « { restore-defaults } » dans { tab-build }.
caveat-own-obstacles = La théorie ne vaut pas pour ces obstacles. Appuyez sur « { restore-defaults } » dans { tab-build }.
caveat-own-connectors = La théorie ne vaut pas pour ces liaisons. Appuyez sur « { restore-defaults } » dans { tab-build }.
caveat-needs = La théorie exige de régler « { $setting } » sur { $value }.
caveat-see-build = Voir { tab-build }.
caveat-disturbed = Essai modifié en cours de route. Appuyez sur { reset } pour mesurer.
caveat-rough = Trop tôt pour conclure. Laissez l’essai se poursuivre.
caveat-coarse = Contacts trop grossiers pour la théorie. Réduisez « { $overlap } » ou augmentez « { $collisionSteps } ».
soft-crowd = Ces billes sont molles : elles peuvent s’interpénétrer de { $overlap } % d’un rayon, ce qui peut fausser un résultat.
    .brief = Billes molles : résultats peut-être faussés.
soft-gap = Ces billes peuvent s’interpénétrer de { $overlap } % d’un rayon : certaines pourraient forcer un passage plus étroit qu’elles.
    .brief = Des billes molles peuvent forcer un passage.
soft-check = Refaire en plus rigide
soft-checking = Deux essais depuis le début : l’un tel quel, l’autre avec des billes plus rigides…
soft-checked = Chaque essai a duré { $seconds } s, et le plus rigide avait une interpénétration de { $overlap } %. Une partie de l’écart vient du hasard. Pour l’estimer, balayez l’interpénétration avec plusieurs graines.
soft-table =
    .aria-label = Résultats avec des billes molles et avec des billes plus rigides
soft-column-soft = Tel quel
soft-column-stiffer = Plus rigide
soft-column-change = Écart
soft-change = { $change }{ "\u00A0" }%
    .up = +{ $change }{ "\u00A0" }%
caveat-needs-one-ball = Il faut une seule bille. Réglez « { $balls } » sur 1, « { $ballRadius } » sur auto et « { $lifters } » sur 0.
caveat-needs-room = Les billes manquent de place pour l’expérience. Réduisez « { $balls } » ou « { $ballRadius } ».
caveat-too-slow = Cela peut durer plus d’une minute. Augmentez « { $gravity } », réduisez « { $balls } » ou élargissez l’ouverture.

## The preset classic

preset-classic = Vingt billes
    .question = Où passe le travail du tambour ?
    .about = Vingt billes tombent dans un tambour en rotation. Seul le frottement les fait tourner sur elles-mêmes. Leur énergie totale se stabilise vite : tout le travail fourni ensuite se perd en rebonds, en frottements et en traînée.

## The preset lively

preset-lively = Billes bondissantes
    .question = Mieux rebondir, est-ce garder plus d’énergie ?
    .about = Des billes plus élastiques, qui tournent sur elles-mêmes dès le départ, dans un tambour qui va dans l’autre sens. Changez la restitution pendant l’essai et observez l’énergie se stabiliser à un nouveau niveau.

## The preset marbles

preset-marbles = Petites billes
    .question = Jusqu’où montent-elles le long de la paroi ?
    .about = Sous une forte pesanteur, de petites billes peu élastiques montent avec la paroi, puis redescendent en glissant.

## The preset drop

preset-drop = Rebonds d’une bille
    .question = À quelle hauteur remonte-t-elle à chaque rebond ?
    .about = Observez : chaque rebond atteint la même fraction du précédent, égale au carré de la restitution.
reading-firstPeak = Premier sommet
    .formula = e² h
reading-secondPeak = Deuxième sommet
    .formula = e⁴ h
reading-thirdPeak = Troisième sommet
    .formula = e⁶ h
guide-drop-height = h
caveat-drop-no-gravity = La bille ne tombe pas. Réglez « { $gravity } » au-dessus de 0.

## The preset projectile

preset-projectile = Un lancer
    .question = Quel angle l’envoie le plus loin ?
    .about = Observez : la bille garde sa vitesse horizontale, tandis que la pesanteur courbe sa trajectoire en parabole.
setting-launchSpeed = Vitesse de tir
    .help = La vitesse à laquelle la bille quitte le sol.
setting-launchAngle = Angle de tir
    .help = Au-dessus de l’horizontale.
reading-range = Portée
    .formula = v² sin 2θ / g
reading-greatestHeight = Hauteur maximale
    .formula = (v sin θ)² / 2g
reading-flightTime = Durée du vol
    .formula = 2 v sin θ / g
note-cut-short = vol écourté
caveat-projectile-no-gravity = Elle ne retombe jamais. Réglez « { $gravity } » au-dessus de 0.
caveat-projectile-blocked = Elle heurte d’abord une paroi. Réduisez « { $launchSpeed } » ou augmentez « { $drumRadius } ».
caveat-projectile-brief = Le vol est trop bref pour être mesuré. Augmentez « { $launchSpeed } ».

## The preset collide

preset-collide = Choc de deux billes
    .question = À quelle vitesse chaque bille repart-elle ?
    .about = Observez la quantité de mouvement passer d’une bille à l’autre : J = (1 + e) u m₁ m₂ / (m₁ + m₂), pour une vitesse d’approche u. Le total ne change qu’au contact d’une paroi.
setting-mass1 = Masse 1
    .help = Celle de la bille de gauche.
setting-mass2 = Masse 2
    .help = Celle de la bille de droite.
setting-velocity1 = Vitesse 1
    .help = Celle de la bille de gauche, comptée vers la droite.
setting-velocity2 = Vitesse 2
    .help = Celle de la bille de droite, comptée vers la droite.
setting-offset = Décalage
    .help = La distance entre les deux trajectoires, divisée par la somme des rayons : à 0, le choc est frontal ; à 1, les billes se manqueraient de justesse.
reading-velocity1 = Vitesse 1 après
    .formula = v₁ − J / m₁
reading-velocity2 = Vitesse 2 après
    .formula = v₂ + J / m₂
reading-speed1 = Norme de la vitesse 1 après
    .formula = |v₁ − J / m₁|
reading-speed2 = Norme de la vitesse 2 après
    .formula = |v₂ + J / m₂|
reading-energyKept = Énergie cinétique conservée
reading-angleBetween = Angle entre les trajectoires
caveat-collide-needs = Il faut deux billes libres de bouger. Réglez « { $balls } » sur 2 et « { $ballRadius } » sur auto.
caveat-collide-no-meeting = Elles ne se rencontrent pas. Réglez « { $velocity1 } » au-dessus de « { $velocity2 } ».
caveat-collide-friction = Pour un choc oblique, la théorie exige de régler « { $friction } » sur 0.
caveat-collide-cramped = Une bille atteint la paroi trop tôt. Augmentez « { $drumRadius } » ou réduisez les vitesses.

## The preset cradle

preset-cradle = Pendule de Newton
    .question = À quelle vitesse part la dernière bille ?
    .about = Observez le choc se transmettre le long de la rangée. Avec une restitution de 1, seule la dernière bille part.
reading-lastSpeed = Vitesse de la dernière bille
    .formula = v ((1 + e) / 2)ⁿ⁻¹
    .unequal = (1 + e) m₁ / (m₁ + m₂) fois v, à chaque choc
caveat-cradle-needs = Il faut un rang d’au moins 2 billes qui tienne dans le tambour. Changez « { $balls } » ou réduisez « { $ballRadius } ».
caveat-cradle-catch-up = Les billes de derrière reviennent frapper. Augmentez « { $restitution } » ou réduisez « { $balls } ».
caveat-cradle-soft = Les chocs se chevauchent. Réduisez « { $overlap } ».

## The preset roll

preset-roll = Sur un plan incliné
    .question = Quelle est l’accélération d’une bille qui roule ?
    .about = Observez la bille prendre de la vitesse dans la pente. Plus son inertie est grande, plus l’énergie part dans la rotation.
reading-slidingAcceleration = Accélération en glissant
    .formula = g (sin θ − μ cos θ)
reading-rollingAcceleration = Accélération en roulant
    .formula = g sin θ / (1 + inertie)
    .resisted = g (sin θ − μᵣ cos θ) / (1 + inertie), ou 0
caveat-roll-overhead = La pente est en surplomb. Réglez « { $drumAngle } » entre −85° et 85°.
caveat-roll-short = La pente est trop courte. Augmentez « { $drumRadius } » ou réduisez le nombre de « { $sides } ».

## The preset gas

preset-gas = Un gaz
    .question = Comment les vitesses se répartissent-elles ?
    .about = Toutes les billes partent à la même vitesse. Observez les chocs répartir leurs vitesses selon la courbe de Maxwell-Boltzmann.
reading-speedRatio = Vitesse moyenne sur vitesse quadratique moyenne
    .formula = √π / 2, si N est grand
reading-slower = Sous la vitesse quadratique moyenne
    .formula = 1 − (1 − 1/N)ᴺ⁻¹
histogram-gas =
    .across = Vitesse (m/s)
    .up = Part des billes (%)
    .curve = Maxwell-Boltzmann
caveat-gas-seldom = Les billes se rencontrent rarement. Augmentez « { $balls } » ou « { $ballRadius } ».
caveat-gas-round = Peu nombreuses dans un tambour rond, les billes gardent leur moment cinétique. Augmentez « { $balls } ».

## The preset pressure

preset-pressure = La loi des gaz
    .question = Avec quelle force un gaz pousse-t-il sur les parois ?
    .about = Chaque choc pousse la paroi. Comme les billes prennent de la place, elles poussent plus fort qu’un gaz parfait fait de points, d’un facteur Z qui croît avec la part du tambour qu’elles couvrent.
setting-temperature = Température
    .help = L’énergie cinétique moyenne d’une bille, qui vaut kT à deux dimensions.
reading-area = Aire, A
reading-hardDiscPressure = Pression de disques durs
    .formula = n kT Z
reading-idealPressure = Comparée à un gaz parfait
    .formula = N kT / A
    .bound = Gaz parfait
caveat-pressure-needs = Les billes n’ont pas la place de se répartir. Réglez « { $lifters } » sur 0 ou réduisez « { $balls } ».
caveat-pressure-dense = Un gaz aussi dense commence à se figer. Réduisez « { $balls } » ou augmentez « { $drumRadius } ».
caveat-pressure-cramped = Le tambour n’est large que de quelques billes. Réduisez « { $ballRadius } » ou augmentez « { $drumRadius } ».

## The preset centrifuge

preset-centrifuge = Centrifugeuse
    .question = À quelle vitesse la bille décroche-t-elle ?
    .about = Le tambour ralentit. Guettez le tour où la bille, parfaitement lisse, glisse pour la première fois hors de son coin.
reading-slipSpeed = Vitesse du tambour au décrochage
    .formula = Ω² ρ = g / sin(π / côtés)
caveat-centrifuge-no-gravity = Rien ne tire la bille hors de son coin. Réglez « { $gravity } » au-dessus de 0.
caveat-centrifuge-too-fast = Aucune vitesse du tambour ne retient la bille. Réduisez « { $gravity } » ou le nombre de « { $sides } ».
caveat-centrifuge-too-slow = Le tambour part trop lentement pour retenir la bille. Augmentez « { $rpm } ».
caveat-centrifuge-no-brake = Le tambour ne ralentit pas. Réglez « { $brake } » au-dessus de 0.
caveat-centrifuge-hard-brake = Le tambour ralentit trop à chaque tour. Réduisez « { $brake } ».

## The preset sand

preset-sand = Sable
    .question = Quelle pente le tas peut-il tenir ?
    .about = Observez le poids se transmettre par des chaînes de grains, et la pente garder son angle au fil des avalanches.
reading-slope = Angle moyen de la pente
guide-sand-slope = pente
caveat-sand-no-gravity = Il n’y a pas de tas. Réglez « { $gravity } » au-dessus de 0.
caveat-sand-flung = Les grains sont projetés au lieu de s’entasser. Réduisez « { $rpm } ».
caveat-sand-few-grains = Il y a trop peu de grains pour former une pente. Augmentez « { $balls } ».

## The preset sort

preset-sort = Tri par taille
    .question = Où finissent les gros grains ?
    .about = Deux tailles sont mélangées au départ. Observez les petits grains s’infiltrer vers le cœur et laisser les gros à l’extérieur.
reading-segregation = Éloignement relatif des gros grains
    .formula = 1 si mélangés, plus s’ils se séparent
    .bound = Mélangés
caveat-sort-one-size = Il n’y a qu’une taille. Augmentez « { $sizeSpread } » ou « { $balls } ».
caveat-sort-alike = Des grains aussi semblables se séparent à peine. Augmentez « { $sizeSpread } » à { 0.2 }.
caveat-sort-few = La théorie vaut pour une couche épaisse. Réglez « { $balls } » sur 300 ou plus.
caveat-sort-filling = La théorie vaut pour un tambour rempli de 20 à 40 %. Réglez « { $ballRadius } » sur auto.
caveat-sort-slippery = Des grains glissants ne font pas d’avalanche. Augmentez « { $friction } » à { 0.4 }, aux parois aussi.
caveat-sort-lively = Trop élastiques, les grains rebondissent sans s’infiltrer. Réduisez « { $restitution } » à { 0.7 }.
caveat-sort-slow = Le tambour est trop lent pour des avalanches régulières. Augmentez « { $rpm } ».
caveat-sort-fast = Les grains sont projetés, or la théorie vaut pour des avalanches. Réduisez « { $rpm } ».

## The preset hourglass

preset-hourglass = Un sablier
    .question = Le sable ralentit-il quand le haut se vide ?
    .about = Observez : le filet reste régulier, alors qu’un filet d’eau faiblirait. Tapez 2 pour le col, et une voûte le bouche.
setting-neck = Jeu du col
    .help = De combien le col est plus large qu’une bille, en diamètres de bille.
reading-flowRatio = Débit final rapporté au débit initial
    .formula = constant
reading-flowRatioOfWater = Le même, comparé à l’eau
    .formula = √(h₂ / h₁)
reading-flow = Débit
    .formula = croît comme le jeu à la puissance { 1.5 }
histogram-hourglass =
    .across = Sable écoulé (%)
    .up = Débit (billes/s)
    .curve = Eau
caveat-hourglass-jammed = Une voûte a bouché le col. Retournez le sablier ou augmentez « { $neck } » à 7.
caveat-hourglass-not-full = Le haut n’était pas plein. Laissez tout le sable s’écouler, puis retournez à nouveau le sablier.
caveat-hourglass-narrow = Des voûtes se forment dans un col si étroit. Pour un débit constant, augmentez « { $neck } » à 5.
caveat-hourglass-shallow = Le sable doit être profond par rapport au col. Augmentez « { $balls } » ou réduisez « { $neck } ».
caveat-hourglass-slippery = Des grains glissants coulent plutôt comme l’eau. Augmentez « { $friction } » à { 0.6 }, aux parois aussi.
caveat-hourglass-lively = Des grains aussi élastiques s’agitent comme un gaz. Réduisez « { $restitution } » à { 0.8 }.
caveat-hourglass-unlike = Des grains inégaux se trient en s’écoulant. Réduisez « { $sizeSpread } » à { 0.3 }.

## The preset collapse

preset-collapse = Une colonne s’effondre
    .question = Jusqu’où une colonne s’étale-t-elle ?
    .about = Les grains se tassent entre deux portes, qui disparaissent ensuite. Observez les couches s’étaler, puis essayez une colonne plus haute.
setting-aspect = Hauteur / demi-largeur
    .help = Le rapport approximatif entre la hauteur de la colonne, une fois tassée, et sa demi-largeur.
reading-runOut = Étalement, en demi-largeurs
reading-columnHeight = Hauteur de la colonne, en demi-largeurs
reading-repose = Angle de talus
    .growing = augmente encore
caveat-collapse-unsettled = La colonne a été lâchée avant d’être tassée. Réduisez « { $restitution } » ou « { $drag } ».
caveat-collapse-confined = Le tas a atteint une paroi. Augmentez « { $rollingFriction } » ou réduisez « { $aspect } ».
caveat-collapse-restless = Les grains continuent de rouler. Augmentez « { $rollingFriction } ».

## The preset mill

preset-mill = Un broyeur à boulets
    .question = À quelle vitesse un broyeur absorbe-t-il le plus de puissance ?
    .about = Observez les releveurs projeter les billes à travers le tambour. S’il va trop vite, la charge tourne avec lui et ne fournit aucun travail.
reading-torque = Couple moyen
    .formula = M g x̄
reading-power = Puissance moyenne
    .formula = Ω M g x̄
reading-froude = Nombre de Froude, Ω² R / g
regime-centrifuging = centrifugation
regime-cataracting = cataracte
regime-cascading = cascade
regime-rolling = roulement
caveat-mill-no-gravity = Une charge sans poids n’exerce aucun moment. Augmentez « { $gravity } ».
caveat-mill-unsteady = Le mouvement de la charge n’est pas encore stable. Patientez ou augmentez « { $balls } ».

## The preset galton

preset-galton = Planche de Galton
    .question = Quelle forme naît de nombreux rebonds au hasard ?
    .about = Observez les cases se remplir selon la loi normale. Doubler les rangées double la variance, et non la largeur.
setting-pegRows = Rangées de clous
    .help = Le nombre de rangées que les billes traversent. Plus nombreuses, les billes sont plus petites et laissent la place à plus de rangées.
setting-spout = Jeu du goulot
    .help = De combien le goulot est plus large qu’une bille, en diamètres de bille.
reading-withinOneSigma = Billes à moins d’un écart-type
    .formula = loi normale
reading-varianceRatio = Croissance de la variance depuis la mi-hauteur
    .formula = proportionnelle aux rangées
reading-variance = Variance
histogram-galton =
    .across = Cases depuis le milieu
    .up = Billes
    .curve = Loi normale
caveat-galton-jammed = Les billes sont coincées. Réduisez « { $friction } » à 0 ou augmentez « { $spout } ».
caveat-galton-few-balls = Avec si peu de billes, le hasard pèse lourd. Réglez « { $balls } » sur 800 ou plus.
caveat-galton-no-room = Trop de rangées. Réduisez « { $pegRows } » ou augmentez « { $balls } » pour des billes plus petites.
caveat-galton-few-rows = La courbe suppose de nombreux rebonds. Réglez « { $pegRows } » sur 10 ou plus.
caveat-galton-lively = Trop élastiques, les billes gardent leur cap : ce n’est plus du hasard. Réduisez « { $restitution } » à { 0.6 }.
caveat-galton-dull = Peu élastiques, les billes se bousculent sur les clous. Augmentez « { $restitution } » à { 0.3 }.
caveat-galton-thick-stream = Un flot aussi épais encombre les clous. Réduisez « { $spout } » à 3.
caveat-galton-overflow = Les cases débordent. Réduisez « { $balls } ».
caveat-galton-too-fast = Les billes tombent trop vite pour être suivies. Réduisez « { $gravity } » ou augmentez « { $drumRadius } ».

## The preset pendulum

preset-pendulum = Un pendule
    .question = De quoi dépend la durée d’une oscillation ?
    .about = Observez : un pendule quatre fois plus long met deux fois plus de temps. Une grande oscillation dure plus que 2π √(L / g), d’un facteur f qui croît avec l’angle θ.
setting-pendulumLength = Longueur
    .help = Du pivot au centre de la bille.
setting-releaseAngle = Angle de lâcher
    .help = Depuis la verticale vers le bas. La bille est fixée à une tige : elle peut donc partir plus haut que le pivot.
reading-pendulumPeriod = Période
    .formula = 2π √(L / g) × f(θ)
reading-greatestTension = Tension maximale
    .formula = m g (3 − 2 cos θ)
caveat-pendulum-needs = Il faut une seule bille, libre d’osciller. Réglez « { $balls } » sur 1 ou réduisez « { $pendulumLength } ».
caveat-pendulum-no-gravity = Il n’oscille pas. Réglez « { $gravity } » au-dessus de 0.
caveat-pendulum-blocked = La bille heurte la paroi. Réduisez « { $pendulumLength } » ou augmentez « { $drumRadius } ».
caveat-pendulum-quick = Il oscille trop vite pour être chronométré. Augmentez « { $pendulumLength } » ou réduisez « { $gravity } ».

## The preset spring

preset-spring = Masse et ressort
    .question = De combien une charge allonge-t-elle un ressort ?
    .about = Observez la bille osciller autour du niveau où le ressort compense son poids. Doubler la masse double l’allongement : c’est la loi de Hooke.
setting-hungMass = Masse
    .help = Celle de la bille, lâchée quand le ressort a sa longueur à vide.
setting-springConstant = Constante de raideur
    .help = La force qui allonge le ressort d’un mètre.
reading-meanStretch = Allongement à mi-course
    .formula = m g / k
reading-springPeriod = Période
    .formula = 2π √(m / k)
guide-spring-unstretched = à vide
caveat-spring-no-gravity = Rien n’allonge le ressort. Réglez « { $gravity } » au-dessus de 0.
caveat-spring-blocked = La bille heurte la paroi. Réduisez « { $hungMass } » ou augmentez « { $springConstant } ».
caveat-spring-quick = Elle oscille trop vite pour être chronométrée. Augmentez « { $hungMass } » ou réduisez « { $springConstant } ».

## The preset resonance

preset-resonance = Résonance
    .question = Quelle vitesse du tambour donne la plus grande amplitude ?
    .about = Observez le tambour entraîner le bout du ressort sur un petit cercle de rayon a. Le cercle de la bille est le plus grand quand la vitesse Ω du tambour est proche de la pulsation propre du ressort, ω = √(k / m).
setting-drivenStiffness = Constante de raideur
    .help = La force qui allonge le ressort d’un mètre. Sa longueur à vide est nulle.
reading-amplitude = Amplitude en régime établi
    .formula = a ω² / √((ω² − Ω²)² + (γ Ω)²)
reading-phaseLag = Retard sur le tambour
    .formula = tan φ = γ Ω / (ω² − Ω²)
caveat-resonance-blocked = La bille heurte la paroi. Augmentez « { $drag } ».
caveat-resonance-undamped = Le mouvement du début met trop de temps à s’amortir. Augmentez « { $drag } ».
caveat-resonance-weak = Un ressort aussi souple met trop de temps à se stabiliser. Augmentez « { $drivenStiffness } ».

## The preset atwood

preset-atwood = Machine d’Atwood
    .question = Avec quelle accélération tombe la masse la plus lourde ?
    .about = Observez la différence des deux poids accélérer les deux masses. Le fil tire autant sur l’une que sur l’autre.
setting-leftMass = Masse gauche
    .help = m₁, c’est-à-dire la bille 1.
setting-rightMass = Masse droite
    .help = m₂, c’est-à-dire la bille 2.
reading-atwoodAcceleration = Accélération de la masse gauche, vers le bas
    .formula = g (m₁ − m₂) / (m₁ + m₂)
reading-stringTension = Tension
    .formula = 2 g m₁ m₂ / (m₁ + m₂)
caveat-atwood-needs = Il faut deux billes côte à côte. Réglez « { $balls } » sur 2 et « { $ballRadius } » sur auto.
caveat-atwood-blocked = Une bille heurte quelque chose en chemin. Réglez « { $ballRadius } » sur auto.
caveat-atwood-brief = La chute est trop brève pour être mesurée. Réduisez « { $gravity } » ou augmentez « { $drumRadius } ».

## The preset block

preset-block = Un bloc sur une pente
    .question = Quand se met-il à glisser ?
    .about = Observez le frottement compenser les autres forces le long de la pente, jusqu’à sa limite μ N. Sans poussée, le bloc tient tant que tan θ ne dépasse pas μ.
setting-push = Poussée vers le haut
    .help = Une force constante F sur le bloc, le long de la pente. Négative, elle pousse vers le bas de la pente.
reading-blockAcceleration = Accélération vers le bas de la pente
    .formula = g sin θ − (F + f) / m
reading-frictionForce = Frottement vers le haut de la pente, f
    .holding = m g sin θ − F
    .sliding = μ N, opposé au mouvement
reading-normalForce = Réaction normale, N
    .formula = m g cos θ
caveat-block-no-gravity = Rien ne plaque le bloc sur la pente. Réglez « { $gravity } » au-dessus de 0.
caveat-block-steep = La pente est trop forte. Réglez « { $drumAngle } » entre −80° et 80°.
caveat-block-short = La pente est trop courte. Réduisez le nombre de « { $sides } », l’inclinaison ou la poussée.

## The preset ballistic

preset-ballistic = Pendule balistique
    .question = À quelle hauteur une balle fait-elle monter un bloc ?
    .about = Observez la balle se loger dans le bloc. Lors du choc, la quantité de mouvement se conserve, mais l’essentiel de l’énergie est perdu. L’énergie restante se conserve pendant l’oscillation.
setting-bulletSpeed = Vitesse de la balle
    .help = v, quand elle atteint le bloc. Elle est tirée de façon à y arriver à l’horizontale.
setting-bulletMass = Masse de la balle
    .help = m, c’est-à-dire la bille 2.
setting-blockMass = Masse du bloc
    .help = M, c’est-à-dire la bille 1.
reading-rise = Élévation
    .formula = V² / 2g
reading-jointSpeed = Vitesse après le choc, V
    .formula = m v / (m + M)
reading-energyLost = Énergie cinétique perdue
    .formula = M / (m + M)
caveat-ballistic-needs = Il faut deux billes et un tir dégagé. Réglez « { $balls } » sur 2 ou augmentez « { $bulletSpeed } ».
caveat-ballistic-no-gravity = Rien n’arrête la montée. Réglez « { $gravity } » au-dessus de 0.
caveat-ballistic-high = Le bloc monte trop haut. Réduisez « { $bulletSpeed } » ou augmentez « { $blockMass } ».
caveat-ballistic-quick = Il oscille trop vite pour être mesuré. Réduisez « { $gravity } » ou augmentez « { $drumRadius } ».

## The preset orbit

preset-orbit = Une orbite
    .question = Combien dure une année sur une orbite plus grande ?
    .about = Observez les lois de Kepler : la trajectoire est une ellipse, la planète va plus vite près de l’étoile, et T² est proportionnel à a³.
setting-orbitSize = Taille de l’orbite
    .help = Le demi-grand axe a : la moyenne des distances minimale et maximale de la planète à l’étoile.
setting-eccentricity = Excentricité
    .help = La distance de l’étoile au centre de l’ellipse, divisée par a. Elle vaut 0 pour un cercle.
reading-orbitPeriod = Période
    .formula = 2π √(a³ / G (M + m))
reading-focalSum = Somme des distances aux deux foyers
    .formula = 2 a, sur toute l’orbite
reading-sweptAreas = Aire balayée par seconde, max ÷ min
    .formula = aires égales en des durées égales
caveat-orbit-needs = Il faut deux billes et la place d’une orbite. Réglez « { $balls } » sur 2 ou changez « { $orbitSize } ».
caveat-orbit-no-attraction = Rien ne retient la planète. Réglez « { $attraction } » au-dessus de 0.
caveat-orbit-crash = La planète heurte l’étoile. Réduisez « { $eccentricity } » ou augmentez « { $orbitSize } ».
caveat-orbit-blocked = La planète heurte la paroi. Réduisez « { $orbitSize } » ou augmentez « { $drumRadius } ».
caveat-orbit-quick = Elle frôle l’étoile trop vite pour être mesurée. Réduisez « { $attraction } » ou « { $eccentricity } ».

## The preset chaos

preset-chaos = Chaos
    .question = Combien de temps deux pendules doubles restent-ils synchronisés ?
    .about = Observez des jumeaux, partis à un cheveu l’un de l’autre, suivre chacun son chemin. Un départ dix fois plus proche ne fait gagner qu’un peu de temps.
setting-startAngle = Angle de départ
    .help = Celui des deux tiges du pendule de gauche, depuis la verticale vers le bas.
setting-nudge = Différence
    .help = De combien le pendule de droite part plus haut.
reading-partingTime = Durée avant divergence
reading-energyDrift = Dérive de l’énergie totale
    .formula = l’énergie se conserve
caveat-chaos-needs = Il faut quatre billes libres d’osciller. Réglez « { $balls } » sur 4 et « { $ballRadius } » sur auto.
caveat-chaos-no-gravity = Ils n’oscillent pas. Réglez « { $gravity } » au-dessus de 0.
caveat-chaos-in-step = L’oscillation est trop régulière pour qu’ils divergent. Augmentez « { $startAngle } » ou « { $nudge } ».

## The world's settings, and the View menu

fold-world = Monde
fold-drum-and-balls = Tambour et billes
fold-texts = Titre et note
fold-advanced = Avancé
heading-forces = Forces
heading-start = Le départ
heading-accuracy = Précision
hint-transparent = Avec un fond transparent, choisissez le thème de la page qui est derrière.
restore-defaults = Valeurs par défaut
braking = Le tambour est à { $rpm } tr/min.
accuracy-in-force =
    Actuellement : interpénétration sous { $overlap } %, { $collisionSteps } pas par choc, { $frameSteps } pas par image, { $precision ->
        [double] double
       *[single] simple
    } précision.
balls-replaced = Ce réglage a remplacé les billes que vous aviez placées. « { undo.title } » les fait revenir.
scene-replaced = Les valeurs par défaut ont remplacé votre scène. « { undo.title } » la fait revenir.

## Each setting's label, and what it means

setting-preset = Préréglage
    .help = Des valeurs de base et une disposition de départ, que les autres réglages remplacent.
setting-balls = Billes
    .help = Le nombre de billes.
setting-sides = Côtés
    .help = Le nombre de côtés du tambour.
setting-drumRadius = Rayon du tambour
    .help = Du centre à un coin intérieur.
setting-ballRadius = Rayon des billes
    .help = D’un millième du rayon du tambour jusqu’à ce que la place permet. Auto en prend 9 %, ou moins pour que les billes couvrent au plus 30 % du tambour.
setting-sizeSpread = Écart de taille
    .help = Les rayons sont répartis uniformément dans la plage : rayon des billes × (1 ± cette valeur).
setting-drumAngle = Angle du tambour
    .help = À l’image 0. Pour un angle nul, un côté est horizontal en bas.
setting-inertia = Inertie
    .help = I / (m r²) : { 0.4 } pour une boule pleine ; { 0.5 } pour un disque ; 1 pour un cerceau.
setting-seed = Graine
    .help = Pour tout ce qui est aléatoire : tailles, directions et légère irrégularité de l’empilement de départ.
setting-shape = Forme
    .help = Un tambour rond est un vrai cercle, qui a le rayon du tambour et aucun côté.
setting-lifters = Releveurs
    .help = Des barres régulièrement espacées, qui dépassent de la paroi vers l’intérieur.
setting-lifterHeight = Hauteur releveurs
    .help = En proportion du rayon du tambour.
setting-rpm = Vitesse du tambour
    .help = En tours par minute, dans le sens antihoraire. À 12, un tour dure 5 s.
setting-brake = Frein
    .help = Ralentit régulièrement le tambour, de la vitesse réglée jusqu’à l’arrêt.
setting-gravity = Pesanteur
    .help = Vers le bas.
setting-restitution = Restitution
    .help = Entre billes : la vitesse d’éloignement divisée par la vitesse d’approche.
setting-wallRestitution = Restitution paroi
    .help = Entre bille et paroi. Auto : la même qu’entre billes.
setting-friction = Frottement
    .help = Le μ de Coulomb : le frottement maximal d’un contact, divisé par la force qui le presse.
setting-rollingFriction = Frott. de roulement
    .help = Le frottement de roulement μᵣ : un couple d’au plus μᵣ r Fₙ s’oppose au roulement. Une bille reste immobile sur une pente inférieure à atan μᵣ.
setting-drag = Traînée
    .help = dv/dt = −traînée × v.
setting-spinDrag = Traînée angulaire
    .help = dω/dt = −traînée angulaire × ω.
setting-wallFriction = Frottement paroi
    .help = Contre les parois et les obstacles. Auto : le même qu’entre billes.
setting-shearStiffness = Raideur latérale
    .help = La raideur latérale d’un contact, divisée par sa raideur frontale. Avec elle, une bille qui accroche est renvoyée comme par un ressort. Avec auto, elle repart en roulant.
setting-overlap = Inter­pénétration
    .help = L’interpénétration maximale permise à chaque pas, rapportée au plus petit rayon. Plus elle est faible, plus le calcul est exact et lent.
setting-collisionSteps = Pas par choc
    .help = Le nombre minimal de pas de calcul dans un choc. Il peut en falloir davantage.
setting-attraction = Attraction
    .help = G : deux billes distantes de d s’attirent avec la force G m₁ m₂ / d². Jusqu’à 500 billes.
setting-turnedOver = Retourné
    .help = Chaque changement fait faire un demi-tour au tambour.
setting-paused = En pause
    .help = Changer ce réglage revient à mettre en pause ou à reprendre.
setting-speed = Vitesse de lecture
    .help = Le nombre de secondes simulées en une seconde.
setting-arrows = Vecteurs vitesse
    .help = Une flèche sur chaque bille, aussi longue que son trajet du prochain dixième de seconde.
setting-trails = Traces
    .help = Là où les billes sont passées pendant la dernière seconde.
setting-centreOfMass = Centre de masse
    .help = Un repère au centre de masse des billes.
setting-forces = Forces de contact
    .help = Un trait par contact, d’autant plus épais que la force est grande. Auto les affiche pour le sable.
setting-colour = Couleur selon
    .help = Départ : selon la position initiale de chaque bille. Auto : selon le numéro, sauf si un autre choix éclaire mieux l’expérience.
setting-theme = Thème
    .help = Auto suit le système.
setting-controls = Commandes
    .help = Simples : { pause } et { reset } seulement ; aucune : le tambour seul ; fiche : l’écran de l’élève.
setting-lab = Labo
    .help = Indique si le labo est ouvert. Il demande les commandes complètes.
setting-tab = Onglet
    .help = La partie du labo qui est ouverte. Expérience et galerie sont dans { tab-experiment }, réglages est le bas de { tab-build }, et partage est le volet { share }.
setting-theory = Voir la théorie
    .help = Sur non, les prédictions et leurs repères sont masqués jusqu’à ce que le lecteur les demande.
setting-momentum = Vecteurs qté de mvt
    .help = Une flèche pour la quantité de mouvement de chaque bille.
setting-longTrails = Traces complètes
    .help = Des traces qui restent depuis l’image 0.
setting-grid = Grille
    .help = Une grille graduée en mètres.
setting-zoom = Zoom
    .help = Par rapport à la vue du tambour entier. À 1, une expérience peut cadrer de plus près ce qui s’y passe.
setting-panX = Centrage x
    .help = Le x au milieu de la vue zoomée, quand aucune bille n’est choisie.
setting-panY = Centrage y
    .help = Le y au milieu de la vue zoomée, quand aucune bille n’est choisie.
setting-follow = Bille choisie
    .help = Son numéro, ou 0 pour aucune. La vue zoomée la suit.
setting-graph = Graphique
    .help = Ce que trace le graphique. Si le champ est vide, le préréglage décide.
setting-graphAgainst = En fonction de
    .help = La grandeur en abscisse du graphique. Si le champ est vide, c’est le temps.
setting-background = Fond
    .help = La couleur derrière le tambour. Auto : celle du thème.
setting-palette = Palette
    .help = Les couleurs des billes, prises tour à tour. Le # d’une couleur hexadécimale est facultatif.
setting-labels = Étiquettes
    .help = Des textes pour les billes, à la place de leurs numéros.
setting-readout = Afficheur
    .help = Les nombres sous le tambour. Auto les affiche, sauf s’il n’y a pas de commandes ou si le labo ouvert ne laisse pas de place.
setting-grab = Prise des billes
    .help = Indique si l’on peut faire glisser les billes. Auto le permet, sauf s’il n’y a pas de commandes.
setting-shortcuts = Raccourcis
    .help = Indique si R, N, P et les autres raccourcis à une touche sont actifs.
setting-forceArrows = Vecteurs force
    .help = Les forces sur la bille choisie, ou à défaut sur la première, et leur somme.
setting-chosenTrail = Trace bille choisie
    .help = Une trace pour la seule bille choisie, ou à défaut pour la première.
setting-pupil = Élève
    .help = L’élève à qui appartient cette fiche. Les majuscules, les accents et les espaces ne changent pas ses inconnues.
setting-lang = Langue
    .help = Auto suit le navigateur. Une région, comme dans es-MX, fixe l’écriture des nombres. Custom désigne un catalogue chargé.

## The values of the settings that are chosen from a list. Auto, false, polygon, round and true can be typed too.

choice-auto = auto
choice-basic = simples
choice-build = création
choice-dark = sombre
choice-experiment = expérience
choice-false = non
choice-full = complètes
choice-gallery = galerie
choice-light = clair
choice-measure = mesure
choice-none = aucune
choice-number = numéro
choice-off = désactivé
choice-on = activé
choice-polygon = polygone
choice-round = rond
choice-settings = réglages
choice-share = partage
choice-size = taille
choice-speed = vitesse
choice-spin = rotation
choice-start = départ
choice-true = oui
choice-worksheet = fiche

## Quantities of the whole scene, of one ball and of one connector

quantity-scene-time = Temps
quantity-scene-angle = Angle tambour
quantity-scene-topSpeed = Vitesse max
quantity-scene-topSpin = Rotation max
quantity-scene-contacts = Contacts
quantity-scene-kinetic = Énergie cinétique
quantity-scene-rotational = Énergie de rotation
quantity-scene-potential = Énergie potentielle
quantity-scene-elastic = Énergie élastique
quantity-scene-total = Énergie totale
quantity-scene-work = Travail fourni
quantity-scene-lost = Énergie perdue
quantity-scene-balance = Travail − pertes
quantity-scene-momentumX = Qté de mouvement totale x
quantity-scene-momentumY = Qté de mouvement totale y
quantity-scene-angularMomentum = Moment cinétique
quantity-scene-centreX = Centre de masse x
quantity-scene-centreY = Centre de masse y
quantity-scene-floor = y du sol
quantity-scene-rpm = Vitesse du tambour
quantity-scene-torque = Couple
quantity-scene-power = Puissance
quantity-scene-pressure = Pression
quantity-scene-temperature = Température kT
quantity-scene-area = Aire
quantity-scene-overlap = Interpénétration
quantity-scene-mixing = Indice de mélange
quantity-scene-coordination = Contacts par bille
quantity-ball-mass = Masse
quantity-ball-x = Position x
quantity-ball-y = Position y
quantity-ball-height = Hauteur
quantity-ball-vx = Vitesse x
quantity-ball-vy = Vitesse y
quantity-ball-speed = Vitesse
quantity-ball-momentumX = Qté de mouvement x
quantity-ball-momentumY = Qté de mouvement y
quantity-ball-kinetic = Énergie cinétique
quantity-ball-angle = Angle
quantity-ball-spin = Vitesse angulaire
quantity-ball-radius = Rayon
quantity-ball-ax = Accélération x
quantity-ball-ay = Accélération y
quantity-ball-forceX = Force résultante x
quantity-ball-forceY = Force résultante y
quantity-connector-length = Longueur
quantity-connector-tension = Tension

## The Build tab

edit-this-moment = Modifier cet instant
edit-empty-drum = Tambour vide
tools =
    .aria-label = Outil
tool-move = Bouger
tool-ball = Bille
tool-bar = Barre
tool-peg = Clou
tool-fill = Remplir
tool-spring = Ressort
tool-rod = Tige
tool-string = Fil
keys-of-the-editor = { $enter } ajoute, { $next } choisit, { $copy } copie, { $delete } supprime. Les flèches déplacent ; avec { $shift }, elles règlent un vecteur vitesse ou une extrémité.
previous-part =
    .aria-label = Choisir l’élément précédent
next-part =
    .aria-label = Choisir l’élément suivant
add-ball = Ajouter bille
add-bar = Ajouter barre
add-peg = Ajouter clou
add-balls = Ajouter billes
add-connector =
    { $kind ->
        [spring] Ajouter ressort
        [rod] Ajouter tige
       *[string] Ajouter fil
    }
copy-part = Copier
delete-part = Supprimer
snap-to-grid = Aligner sur la grille
hint-not-editing = Choisissez un outil pour revenir au début de cette scène et la modifier.
hint-new-ball = Faites glisser l’anneau près de la bille pour lui donner une vitesse. Touchez un endroit vide pour ajouter une autre bille.
hint-ball-tool = Touchez ou cliquez dans le tambour pour y placer une bille.
hint-bar-tool = Faites glisser dans le tambour pour tracer une barre. Partez du bout d’une autre pour les relier.
hint-peg-tool = Touchez ou cliquez dans le tambour pour y placer un clou.
hint-fill-tool = Tracez un rectangle dans le tambour, puis appuyez sur « { add-balls } ». Avec un rayon plus petit, il en tient davantage.
hint-move-ball = Faites glisser la bille pour la déplacer, ou l’anneau voisin pour lui donner une vitesse.
hint-move-bar = Faites glisser la barre pour la déplacer, ou un anneau pour déplacer une extrémité.
hint-connector-tool = Faites glisser d’une bille vers une autre, ou vers un point quelconque du tambour.
hint-new-connector = Saisissez ses valeurs, ou faites glisser depuis une bille pour créer une autre liaison. Pour déplacer une bille, prenez l’outil { tool-move }.
hint-move-block = Un bloc ne peut pas tourner. Faites-le glisser jusqu’à une barre ou à la paroi : il s’y pose.
hint-move-connector = Saisissez une longueur, ou faites glisser une bille ou l’anneau pour déplacer cette extrémité.
hint-move-string = Saisissez une longueur ou faites glisser une extrémité. Faites glisser le fil lui-même pour le passer sur une poulie.
hint-move-tool = Touchez un élément ou cliquez dessus pour le modifier, et faites-le glisser pour le déplacer.
part-mass = Masse
part-speed = Vitesse
part-direction = Direction
part-x = x
part-y = y
part-from-x = x début
part-from-y = y début
part-to-x = x fin
part-to-y = y fin
part-radius = Rayon
part-until = Disparaît à
    .placeholder = jamais
    .name = Instant d’ouverture
    .help = À partir de cet instant, l’élément disparaît, comme une porte qui s’ouvre.
part-vx = Vitesse x
part-vy = Vitesse y
part-spin = Rotation
part-applied-x = Fx appliquée
part-applied-y = Fy appliquée
part-length = Longueur
part-stiffness = Raideur
part-damping = Amortissement
part-block = Bloc
    .help = Il ne peut pas tourner : il glisse ou reste en place.
part-sticky = Collante
    .help = Une bille qu’elle heurte lui reste collée.
part-rest-length = Longueur à vide
part-swing = Angle
    .help = Celui de la bille, depuis la verticale sous le point fixe.
part-slack = Mou
part-from-ball = De la bille
part-to-ball = À la bille
    .placeholder = aucune
part-pulleys = Poulies
part-pulley-x = Poulie { $number } x
part-pulley-y = Poulie { $number } y
part-label = Étiquette
part-colour = Couleur
    .placeholder = auto
part-count = Billes
scene-title = Titre
scene-note = Note
name-of-nothing = Aucun
name-of-ball = Bille { $ball }
name-of-bar = Barre { $number }
name-of-peg = Clou { $number }
name-of-connector = Liaison { $number }
name-of-kind-of-connector =
    { $kind ->
        [spring] Ressort { $number }
        [rod] Tige { $number }
       *[string] Fil { $number }
    }
name-of-new-connector =
    { $kind ->
        [spring] Ressort
        [rod] Tige
       *[string] Fil
    }
name-of-new-ball = Bille
name-of-new-bar = Barre
name-of-new-peg = Clou
name-of-area = Zone
name-with-label = { $name } { $label }
velocity = { $speed } m/s à { $angle }°
velocity-at-rest = au repos
describe-nothing = Rien n’est choisi.
describe-ball = { $name } en x { $x } ; y { $y } m ; { $mass } kg ; { $velocity }.
describe-peg = { $name } en x { $x } ; y { $y } m.
describe-two-ends = { $name } de x { $x } ; y { $y } m à x { $x2 } ; y { $y2 } m.
describe-between-balls = { $name } de { $length } m, de la bille { $from } à la bille { $to }.
describe-to-a-point = { $name } de { $length } m, de la bille { $from } au point x { $x } ; y { $y } m.
describe-connectors = Ressorts, tiges et fils : { $count }.
describe-contents = Billes : { $balls }. Barres et clous : { $obstacles }.
edit-added =
    { $count } { $count ->
        [one] bille ajoutée
       *[other] billes ajoutées
    }.
edit-deleted = Élément supprimé.
edit-deleted-with-connectors = Élément supprimé, avec ses ressorts, tiges et fils.
edit-abandoned = Rien n’a été modifié.
edit-on-ball = Cela chevaucherait la bille { $number }.
edit-on-obstacle = Cela chevaucherait une barre, un clou ou un releveur.
edit-in-wall = Cela traverserait la paroi du tambour.
edit-too-fast = Dans ce tambour, la vitesse est limitée à { $limit } m/s.
edit-too-many-balls = Une scène contient au plus { $most } billes.
edit-too-many-obstacles = Une scène contient au plus { $most } barres et clous.
edit-too-many-connectors = Une scène contient au plus { $most } ressorts, tiges et fils.
edit-needs-a-ball = Une extrémité doit être sur une bille. Ajoutez une bille et faites glisser depuis celle-ci.
edit-on-one-ball = Les deux extrémités seraient sur la même bille. Amenez-en une sur une autre bille ou sur un point.
edit-too-few-places = La zone peut en contenir { $room }, et non { $wanted }. Choisissez un rayon plus petit, une zone plus grande ou moins de billes.
ramp-nothing-swings = Sans pesanteur, rien ne pend ni n’oscille.
ramp-no-gravity = Sans pesanteur, rien ne descend le long d’une barre.
ramp-no-friction = Sans frottement, une bille glisse sur une barre au lieu de rouler.
ramp-add-gravity = Ajouter la pesanteur
ramp-add-friction = Ajouter du frottement
edit-no-room = Il n’y a pas d’emplacement libre. Faites de la place ou choisissez un rayon plus petit.

## The graph

graph-cursor =
    .aria-label = Curseur du graphique
graph-filling = Calcul des instants passés…
graph-value = { $name } { $value }
graph-spoken-value = { $value }.
quantity-of-a-ball = { $ball } : { $quantity }
dimension-energy = Énergie
dimension-distance = Distance
dimension-velocity = Vitesse
dimension-momentum = Quantité de mouvement
dimension-force = Force
dimension-acceleration = Accélération
dimension-angle = Angle
dimension-spin = Vitesse angulaire
dimension-other = Valeur
plot-theory = Théorie
plot-measured = Mesure
plot-fit = Ajustement
plot-running-mean = Moyenne cumulée
plot-this-run = Cet essai
plot-earlier-runs = Essais précédents
plot-hint-trials = Chaque essai ajoute un point.
plot-description = Graphique : « { $up } » en fonction de « { $across } »
histogram-description = Histogramme : « { $up } » en fonction de « { $across } »
fold-plot = Grandeurs à tracer
series-first = Première série
series-second = Deuxième série
series-third = Troisième série
series-fourth = Quatrième série
series-fifth = Cinquième série
series-none = Aucune courbe
series-against = en fonction de
quantity-of-a-connector = Liaison { $number } : { $quantity }
group-whole-scene = Scène entière
group-chosen-ball = Bille choisie

## The Measure tab

fold-balls-table = Billes { $note }
note-balls-table = valeurs et quantités de mouvement
heading-connectors = Ressorts, tiges et fils
connectors-table =
    .aria-label = Les liaisons, côte à côte
fold-energy = Barres d’énergie { $note }
note-energy = en joules
heading-momentum = Quantités de mouvement, bout à bout
balls-table =
    .aria-label = Les grandeurs des billes
momentum-diagram =
    .aria-label = Les quantités de mouvement des billes, tracées bout à bout
momentum-total = La flèche épaisse est le total, { $total }{ "\u00A0" }kg{ "\u00A0" }m/s.
momentum-others = La grise regroupe toutes les billes sauf dix.
fold-collisions = Chocs { $note }
note-collisions = avant et après
collision-previous = Précédent
    .aria-label = Choc précédent
collision-next = Suivant
    .aria-label = Choc suivant
collision-table =
    .aria-label = Les grandeurs du choc
column-before = Avant
column-after = Après
collision-of-balls = À { $time } s, les billes { $first } et { $second } se sont heurtées.
collision-with-wall = À { $time } s, la bille { $ball } a heurté la paroi.
collision-with-obstacle = À { $time } s, la bille { $ball } a heurté un obstacle.
collision-loss = Impulsion : { $impulse } N s. Énergie perdue : { $energy } J.
collision-gain = Impulsion : { $impulse } N s. Énergie gagnée : { $energy } J.
collision-momentum = Quantité de mouvement totale : { $before } avant et { $after } kg m/s après.
collision-none-yet = Pas encore de choc.
collision-none-ahead = Aucun choc dans les { $seconds } s à venir.
collision-none-ahead-of-ball = Aucun choc de la bille choisie dans les { $seconds } s à venir.
collision-none-before = Aucun choc antérieur parmi les { $kept } derniers.
collision-none-before-of-ball = Aucun choc antérieur de la bille choisie parmi les { $kept } derniers.
collisions-not-logged = Les chocs sont enregistrés jusqu’à { $most } billes, et il y en a { $count }.
fold-whole-scene = Scène entière { $note }
note-whole-scene = énergie, pression et vitesses
heading-speeds = Vitesses sur la dernière seconde
speeds-plot =
    .aria-label = Histogramme des vitesses des billes
histogram-speeds =
    .across = Vitesse (m/s)
    .up = Densité de probabilité (s/m)

## Inputs and results

value-of-ball = { $value } de la bille{ "\u00A0" }{ $number }
value-of-obstacle = { $value } de l’obstacle{ "\u00A0" }{ $number }
value-of-connector = { $value } de la liaison{ "\u00A0" }{ $number }
result-taken =
    { $take ->
        [mean] { $quantity }, moyenne
        [lateMean] { $quantity }, moyenne de la 2e moitié
        [max] { $quantity }, maximum
        [min] { $quantity }, minimum
        [period] Période : { $quantity }
        [firstCollision] { $quantity } au premier choc
       *[final] { $quantity }, valeur finale
    }
take-name =
    { $take ->
        [mean] Moyenne
        [lateMean] Moyenne de la 2e moitié
        [max] Maximum
        [min] Minimum
        [period] Période
        [firstCollision] Au premier choc
       *[final] Valeur finale
    }
group-settings = Réglages
group-obstacle = Obstacle { $number }
missing-ball = Cet élément ne fait pas partie de l’essai.
missing-collision = Aucun choc n’a eu lieu pendant l’essai.
missing-cycles = Pas de période : l’essai est trop court pour que la grandeur se répète deux fois.
missing-regularity = Pas de période : la grandeur monte et descend à intervalles irréguliers.
missing-halted = L’essai s’est arrêté à la limite de vitesse, ou parce que le calcul ne pouvait plus suivre.
missing-time = L’essai était trop court pour donner le résultat de l’expérience.
missing-reading = L’expérience n’a pas donné cette mesure.
own-results = D’après un essai de { $seconds } s
own-results-pending = …
own-choose = Choisir commandes et résultats

## Fits

fit-model =
    { $model ->
        [line] Droite : y = a + b x
        [proportional] Droite par l’origine : y = b x
        [parabola] Parabole : y = a + b x + c x²
        [power] Loi de puissance : y = a xⁿ
       *[none] Aucun ajustement
    }
fit-field = Ajustement
fit-coefficient =
    { $name ->
        [intercept] Ordonnée à l’origine a = { $value }
        [slope] Pente b = { $value }
        [exponent] Exposant n = { $value }
       *[letter] { $name } = { $value }
    }
fit-quality = R² = { $share }. Chaque ± vaut une erreur type.
fit-poor = R² ne vaut que { $share } en échelles logarithmiques : ces points ne suivent donc pas une loi de puissance.
fit-no-errors = La courbe passe par tous les points. Un point de plus donnerait ses incertitudes.
fit-too-few =
    { $count ->
        [one] Cet ajustement demande un point pour au moins { $count } valeur de x.
       *[other] Cet ajustement demande des points pour au moins { $count } valeurs différentes de x.
    }
fit-all-at-zero = Cet ajustement demande un point dont le x n’est pas nul.
fit-not-positive =
    { $count ->
        [one] Pas de loi de puissance : un point est nul ou négatif, et y = a xⁿ ne s’ajuste qu’à des valeurs strictement positives.
       *[other] Pas de loi de puissance : { $count } points sont nuls ou négatifs, et y = a xⁿ ne s’ajuste qu’à des valeurs strictement positives.
    }
fit-no-list = { $name } doit être une liste d’au plus { $most } nombres (reçu : { $given }).
fit-unpaired = x et y doivent avoir la même longueur, or ils contiennent { $x } et { $y } nombres.
transform-name =
    { $transform ->
        [square] carré
        [root] racine carrée
        [inverse] inverse
        [log] logarithme, ln
       *[plain] tel quel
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
    .aria-label = Zoomer et se déplacer dans le graphique
graph-zoom-out =
    .aria-label = Voir une durée plus longue
    .title = Voir une durée plus longue
graph-zoom-in =
    .aria-label = Voir une durée plus courte, autour du curseur
    .title = Voir une durée plus courte, autour du curseur
graph-earlier =
    .aria-label = Voir les instants précédents
    .title = Voir les instants précédents
graph-later =
    .aria-label = Voir les instants suivants
    .title = Voir les instants suivants
graph-whole =
    .aria-label = Voir tout l’essai
    .title = Voir tout l’essai
graph-save =
    .aria-label = Enregistrer le graphique en image
    .title = Enregistrer le graphique en image
save-graph = Enregistrer le graphique
fold-stretch = Intervalle { $note }
note-stretch = pente, aire, moyenne et ajustements
stretch-hint = Faites glisser sur le graphique pour choisir un intervalle. Un appui déplace sa borne la plus proche.
stretch-from = De
stretch-to = À
stretch-none = Laissez d’abord la scène tourner un moment.
stretch-table =
    .aria-label = Les mesures sur l’intervalle
stretch-first = Début
stretch-last = Fin
stretch-change = Variation, Δ
stretch-slope = Pente, Δ sur Δ
stretch-area = Aire
stretch-mean = Moyenne

## The notebook

fold-notebook = Cahier { $note }
note-notebook = noter, balayer, tracer et ajuster
sweep-setting = Variable à balayer
sweep-values = Valeurs, comme 1 ; 2 ; 5 ou 1 { typed-to } 9 { typed-step } 2
sweep-seconds = Secondes par essai
sweep-another = Variable { $number }
sweep-its-values = Valeurs de la variable { $number }
sweep-remove = Retirer la variable { $number }
sweep-add = Ajouter une variable
sweep-seeds = Graines
    .help = Le nombre de répétitions de chaque essai, avec à chaque fois une nouvelle disposition des billes. Le graphique montre alors des moyennes et des barres d’erreur.
sweep-settle = Stabilisation
    .help = La durée, au début de chaque essai, qui ne compte pas dans ses moyennes, ses extrêmes et ses autres résultats.
sweep-size =
    { $count ->
        [one] Cela fait { $count } essai.
       *[other] Cela fait { $count } essais.
    }
sweep-oversize = Cela fait { $count } essais, et un balayage en compte au plus { $most }.
sweep-regimes = Carte des régimes
sweep-no-regimes = Aucune carte ne convient à ce tambour. Reprenez l’expérience de zéro ou choisissez vous-même les variables.
sweep-regimes-heading = Le formulaire est rempli
sweep-regimes-ready = Appuyez sur { sweep }. Ces billes remplissent de { $least } à { $most }{ "\u00A0" }% du tambour, dont la vitesse critique est de { $critical }{ "\u00A0" }tr/min. La carte montre la puissance du tambour, qui augmente quand la charge tombe en cascade et chute quand elle est centrifugée.
sweep = Balayer
notebook-record = Noter cet essai
notebook-recorded = Noté à la ligne { $place }
notebook-value = { $label } : { $value }
notebook-empty = Pas encore de ligne. Notez cet essai ou balayez une variable.
notebook-table =
    .aria-label = Les lignes du cahier
notebook-delete-row = Supprimer la ligne { $place }
notebook-undo = Annuler la suppression
notebook-clear = Tout supprimer
notebook-csv = Télécharger en CSV
notebook-y = Tracer y
notebook-x = En fonction de x
notebook-y-transform = Transformer y
notebook-x-transform = Transformer x
notebook-mixes = Tracer toutes les lignes ensemble, même si elles ont d’autres différences
notebook-lines = Séparer selon
notebook-lines-none = Rien
notebook-map = Carte de chaleur
notebook-pages = Lignes affichées
notebook-page = { $from } à { $to }
notebook-soft-rows = * { $warning }
notebook-stiffen = Tout refaire en plus rigide
notebook-stiffer-change =
    { $count ->
        [one] Avec des billes plus rigides, « { $result } » varie de { $change }.
       *[other] Avec des billes plus rigides, « { $result } » varie de { $change }, en moyenne sur { $count } lignes.
    }
lines-title = { $up }, pour chaque valeur de « { $by } »
map-title = { $up }, avec « { $colour } » en couleur
seeds-exactly =
    { $count ->
        [one] { $count } graine
       *[other] { $count } graines
    }
seeds-between = { $least } à { $most } graines
plot-means = Chaque point est la moyenne sur { $seeds }, et sa barre vaut ± une erreur type.
plot-caveats =
    { $count ->
        [one] Un essai tracé comporte une réserve, indiquée dans la note de sa ligne.
       *[other] { $count } essais tracés comportent une réserve, indiquée dans la note de leur ligne.
    }
plot-rings = Les anneaux sont les essais refaits avec des billes plus rigides.
map-means = Chaque case est la moyenne sur { $seeds }.
map-regime = { $letter } { $name }
map-regimes = Régimes, d’après le nombre de Froude : { $regimes }.
fit-of-a-line = { $input } { $value } : { $fit }
notebook-busy = La mesure des dernières lignes est encore en cours. Patientez ou annulez-la.
notebook-full = Un cahier contient au plus { $most } lignes. Téléchargez-les, puis supprimez-en quelques-unes.
notebook-kept = Ce navigateur conserve les lignes de chaque expérience. Un balayage compte au plus { $runs } essais.
notebook-unkept = Ce navigateur ne peut pas conserver ces lignes : recharger la page les effacerait. Téléchargez ce qu’il vous faut.
heading-columns = Colonnes
column-add = Ajouter colonne
column-to-add = Autre colonne
column-remove = Retirer la colonne { $column }
columns-full = Un cahier a au plus { $most } colonnes. Retirez-en d’abord une.
column-row = Ligne
column-length = Durée de l’essai
column-of-theory = { $reading }, théorie
column-stiffer = { $result }, plus rigide
group-readings = Cette expérience
group-inputs-of = Variables : { $group }
group-results-of = Résultats : { $group }
row-disturbed = Non tracé : cet essai a commencé ainsi, mais a été modifié en cours de route.
row-differs = Non tracé : il diffère par { $inputs }.
row-other-parts = Non tracé : ses billes ou ses obstacles diffèrent.
row-other-length = Non tracé : sa durée ou son temps de stabilisation diffère.
row-undefined = Non tracé : la fonction choisie n’est pas définie pour cette valeur.
row-too-short = Trop court pour le résultat de l’expérience, qui demande environ { $seconds } s.
row-not-measured = Une colonne a été ajoutée après cet essai et n’a pas été mesurée pour lui.
row-soft = { $place }*
row-failed = Cet essai n’a pas pu démarrer. { $words }
row-caveat = { $words }
sweep-cancelled = Opération annulée. Les lignes déjà terminées sont conservées.
sweep-no-setting = setting doit nommer un réglage de l’essai ou une valeur d’un élément, comme gravity ou 1.mass (reçu : { $given }).
sweep-no-values = Les valeurs doivent former une liste comme 1 ; 2 ; 5, ou une plage comme 1 { typed-to } 9 { typed-step } 2 (reçu : { $given }).
sweep-no-results = results doit être une liste d’au plus { $most } éléments (reçu : { $given }).
sweep-ambiguous = { $given } peut désigner une valeur ou deux. Mettez un point-virgule entre les valeurs, ou après une valeur seule.
sweep-too-large = Un balayage compte au plus { $runs } essais. Prenez moins de valeurs ou de graines.
sweep-too-many-inputs = Un balayage porte sur au plus { $most } variables, et non { $count }.
sweep-no-vary = vary doit être un objet avec une liste de valeurs pour chaque variable (reçu : { $given }).
sweep-both-ways = Donnez soit vary, soit setting et values, mais pas les deux.
sweep-varied-twice = La variable « { $input } » est balayée deux fois. Ne la gardez qu’une fois.
sweep-of-the-view = Le réglage « { $input } » ne change que l’aspect d’un essai : on ne peut pas le balayer.
sweep-cannot-start = L’essai pour { $value } ne peut pas démarrer. { $reason }

## Writing a worksheet

fold-worksheet = Fiche { $note }
note-worksheet = commandes, résultats et questions
heading-controls = Commandes
hint-controls = Ce que les lecteurs peuvent modifier, et dans quelles limites.
heading-results = Résultats
hint-results = Ce qu’ils voient de chaque essai. Le bruit est l’écart-type d’une erreur ajoutée aux valeurs des élèves : 1 % d’une valeur typique correspond à une expérience soignée.
heading-secrets = Inconnues
hint-secrets = Chaque élève reçoit sa propre valeur, tirée au sort d’après son nom, et ne la voit jamais.
heading-for-pupils = Pour les élèves
heading-questions = Questions
author-add =
    { $list ->
        [inputs] Ajouter commande
        [results] Ajouter résultat
        [secrets] Ajouter inconnue
       *[questions] Ajouter question
    }
author-to-add =
    { $list ->
        [inputs] Commande à ajouter
        [results] Résultat à ajouter
       *[secrets] Inconnue à ajouter
    }
author-remove = Retirer { $item }
author-title = Titre de la fiche
author-instructions = Consignes
author-seconds = Durée de chaque essai
author-from = De
author-to = À
author-take = Valeur retenue
author-noise = Bruit
author-question = Énoncé
author-expected = Bonne réponse
    .words = Rédigée, à lire vous-même
    .number = Un nombre
    .secret = Son inconnue : { $secret }
author-number = Nombre
author-unit = Unité
author-tolerance = Tolérance
author-preview = Aperçu élève
author-share = Distribuer
author-change = Modifier
author-mark = Corriger les copies
author-needs-more = Ajoutez d’abord une commande, un résultat ou une question.
author-hint = Les inconnues sont masquées à l’écran, pas verrouillées. Un élève qui lit le code source du fichier, ou qui l’ouvre dans le labo complet, peut trouver les siennes.
question-number = Question { $number }
worksheet-lost-items = Les commandes, résultats et inconnues de cet élément ont disparu de la fiche avec lui. « { undo.title } » les fait revenir.
worksheet-item =
    { $list ->
        [inputs] Variable { $number } de la fiche : { $reason }
        [results] Résultat { $number } de la fiche : { $reason }
        [secrets] Inconnue { $number } de la fiche : { $reason }
       *[questions] Question { $number } de la fiche : { $reason }
    }
worksheet-no-list = Le champ { $list } d’une fiche doit être une liste d’au plus { $most } éléments (reçu : { $given }).
worksheet-not-of-the-run = On ne peut pas faire varier « { $input } » dans une fiche.
worksheet-twice = « { $input } » figure deux fois parmi les variables et les inconnues de la fiche.
worksheet-result-twice = Ce résultat figure deux fois dans la fiche.
worksheet-no-number = « { $input } » n’est pas un nombre et ne peut donc pas être une inconnue.
worksheet-backwards = La plage de « { $input } » doit aller d’une valeur plus petite à une plus grande.
worksheet-no-answer = answer doit être un nombre ou le nom d’une inconnue (reçu : { $given }).
worksheet-damaged = La fiche de ce lien est endommagée. Redemandez le lien.

## The pupil's screen, and their report

drum-of-a-worksheet = Le tambour de cette fiche. { $state }.
pupil-previewing = Voici ce que voient les élèves.
pupil-back = Retour à l’édition
pupil-name = Votre nom
pupil-start = Commencer
pupil-name-hint = Saisissez vos prénom et nom. Vos valeurs en dépendent, et ils permettent de retrouver le travail déjà fait ici.
pupil-name-kept = Votre travail est conservé sous ce nom. Avec une autre orthographe, vous repartez de zéro ; avec celle-ci, vous le retrouvez.
pupil-needs-a-name = Saisissez d’abord votre nom.
pupil-record = Lancer et noter
pupil-no-rows = Réglez les commandes, puis appuyez sur « { pupil-record } ». Chaque essai ajoute une ligne ici.
heading-measurements = Mesures
heading-graph = Graphique
heading-answers = Réponses
pupil-question = { $number }. { $text }
answer-field = Votre réponse
answer-no-number = Saisissez un seul nombre, comme { 4.7 }, et non « { $given } ».
answer-none = Sans réponse
pupil-hand-in = Rendre
pupil-hand-in-hint = Votre compte rendu sera enregistré dans un fichier. Envoyez ce fichier à votre professeur.
pupil-handed-in = Envoyez-le maintenant à votre professeur.
pupil-unanswered =
    { $count ->
        [one] La question { $numbers } est sans réponse. Vous pouvez y répondre et rendre à nouveau votre copie.
       *[other] Les questions { $numbers } sont sans réponse. Vous pouvez y répondre et rendre à nouveau votre copie.
    }
pupil-no-runs = Votre copie ne contient aucun essai. Vous pouvez en noter et la rendre à nouveau.
pupil-unkept = Ce navigateur ne peut pas conserver votre travail ici : recharger la page l’effacerait. Rendez-le avant de partir.
report-title = { $pupil } : { $title }
report-no-rows = Aucun essai n’a été noté.

## Marking

marking = Corriger les copies
marking-close =
    .aria-label = Fermer la correction
marking-choose = Choisir des fichiers
marking-add = Ajouter des fichiers
marking-files =
    .aria-label = Copies
marking-clear = Recommencer
marking-csv = Télécharger les notes en CSV
marking-hint = Choisissez tous les fichiers de votre classe en une fois. Si la fiche n’est ni ouverte ni parmi vos scènes, choisissez aussi sa page enregistrée.
marking-too-many = On peut corriger au plus { $most } fichiers à la fois, et cela en ferait { $count }. Choisissez-en moins.
marking-summary =
    { $count ->
        [one] { $title } : { $count } élève.
       *[other] { $title } : { $count } élèves.
    }
marking-checking = Recalcul de leurs lignes : { $done } sur { $count }.
marking-checked = Toutes les lignes ont été recalculées et sont conformes à la simulation.
marking-to-look-into =
    { $count ->
        [one] Toutes les lignes ont été recalculées. Un compte rendu est à vérifier.
       *[other] Toutes les lignes ont été recalculées. { $count } comptes rendus sont à vérifier.
    }
marking-table =
    .aria-label = Les notes de la classe
marking-pupil = Élève
marking-score = Note
marking-rows = Lignes
marking-score-of = { $score } sur { $most }
marking-right = Juste
marking-wrong = Faux
marking-expected = attendu : { $value }
marking-tolerance = à { $share } % près
marking-back = Retour à la classe
marking-flagged =
    { $count ->
        [one] La ligne { $rows } ne vient pas de la simulation.
       *[other] Les lignes { $rows } ne viennent pas de la simulation.
    }
marking-doubtful =
    { $count ->
        [one] La ligne { $rows } donne un autre résultat, mais vient d’une autre version de Heptagon.
       *[other] Les lignes { $rows } donnent d’autres résultats, mais viennent d’une autre version de Heptagon.
    }
marking-edited = Son compte rendu a été modifié après l’enregistrement.
heading-left-out = Fichiers écartés
hand-in-too-large = Il dépasse { $most } Mo : ce n’est donc pas une copie.
hand-in-unreadable = Il n’a pas pu être lu.
hand-in-foreign = Ce n’est pas une copie. Demandez le fichier enregistré par le bouton { pupil-hand-in }.
hand-in-damaged = Il est incomplet ou endommagé. Redemandez-le.
hand-in-newer = Il utilise la version { $version } du format, plus récente que cette page. Corrigez-le dans un Heptagon plus récent.
hand-in-for-another = Il correspond à une autre fiche, ou à une autre version de la fiche : « { $title } ». Ouvrez-la ou choisissez aussi sa page enregistrée.
hand-in-for-an-untitled = Il correspond à une autre fiche, ou à une autre version de la fiche, sans titre. Ouvrez-la ou choisissez aussi sa page enregistrée.
hand-in-repeated = Deux copies ont été rendues sous ce nom. La plus récente, { $file }, a été corrigée.

## The worksheets in the gallery. Links and files hold the English, which is known again by its very words.

topic-worksheets = Fiches pour la classe
sheet-planet = Une planète inconnue
    .question = Que vaut g ici ?
    .instructions =
        Vous avez atterri sur votre propre planète. Déterminez g, l’accélération de la pesanteur sur cette planète.

        Lâchez la bille d’au moins cinq hauteurs et notez la durée de chaque chute. Reprenez ensuite une des hauteurs avec une bille plus lourde.

        Pour une chute sans vitesse initiale, h = ½ g t². Tracez la hauteur (y) en fonction du carré de la durée (x), puis ajustez une droite passant par l’origine. Sa pente vaut ½ g.
    .gravity = Que vaut g sur votre planète ?
    .mass = La masse de la bille change-t-elle la durée de sa chute ? Justifiez à l’aide de vos mesures.
sheet-mass = Une masse inconnue
    .question = Que révèle un choc sur la masse d’une bille ?
    .instructions =
        La bille 1 heurte la bille 2, immobile, dont vous devez déterminer la masse. Rien d’autre n’agit sur elles, donc leur quantité de mouvement totale se conserve :
        m₁ u = m₁ v₁ + m₂ v₂.

        Sans changer la masse de la bille 1, notez au moins cinq essais avec des vitesses u différentes.

        Tracez v₂ en fonction de u, puis ajustez une droite passant par l’origine. Le choc est élastique, donc pour une pente b :
        b = 2 m₁ / (m₁ + m₂)
        m₂ = m₁ (2 / b − 1)
    .mass = Quelle est la masse de la bille 2 ?
    .energy = Choisissez une ligne. L’énergie cinétique est-elle la même avant et après le choc ? Détaillez votre calcul.
sheet-boyle = Loi de Boyle-Mariotte
    .question = Comment la pression varie-t-elle avec la place dont dispose un gaz ?
    .instructions =
        Ces 25 billes forment un gaz à deux dimensions, à température constante. Sa pression P est la force exercée sur chaque mètre de paroi, et son aire A joue le rôle du volume.

        Notez au moins cinq essais avec des tambours de tailles différentes.

        Pour un gaz parfait, P A = N kT, où N est le nombre de billes. Tracez la pression en fonction de l’inverse de l’aire, puis ajustez une droite passant par l’origine. Sa pente vaut N kT.
    .temperature = Que vaut kT pour votre gaz ?
    .halving = Que devient la pression quand l’aire est divisée par deux ? Expliquez-le par les chocs sur la paroi.
sheet-pendulum = Mesurer g avec un pendule
    .question = Que révèle la durée d’une oscillation sur g ?
    .instructions =
        Ce pendule est suspendu sur votre propre planète. Déterminez g, l’accélération de la pesanteur sur cette planète.

        Notez la période T pour au moins cinq longueurs L du fil, qui est la liaison 1. Reprenez ensuite une des longueurs avec une bille plus lourde. Comme un vrai chronomètre, celui-ci se trompe à chaque fois de quelques millièmes de seconde.

        Pour de petites oscillations, T = 2π √(L / g). Tracez le carré de la période (y) en fonction de la longueur (x), puis ajustez une droite passant par l’origine. Pour une pente b :
        b = 4π² / g
        g = 4π² / b
    .gravity = Que vaut g sur votre planète ?
    .mass = La masse de la bille change-t-elle la période ? Justifiez à l’aide de vos mesures.

## Exports

fold-export = Télécharger { $note }
note-export = l’essai ou ses contacts, en CSV ou XYZ
export-from = De l’image
export-to = À l’image
    .placeholder = fin
export-every = Par pas de
export-columns = Colonnes du CSV
    .motion = Mouvement de chaque bille
    .balls = Tout sur chaque bille
    .scene = La scène entière
    .graph = Ce que trace le graphique
    .picked = Celles que je choisis
group-each-ball = Chaque bille
export-none-picked = Choisissez au moins une colonne.
export-secret = Cela dévoilerait les inconnues de cette fiche.
export-decimal = Décimales
    .point = 0.5
    .comma = 0,5
export-csv = Télécharger CSV
export-xyz = Télécharger XYZ
export-contacts = Télécharger contacts
export-hint = Le CSV est fait pour un tableur, le XYZ pour un visualiseur de particules comme OVITO. Les contacts sont un CSV qui indique qui touche qui, et avec quelle force.
export-frames =
    { $every ->
        [one] Il contient les images { $from } à { $to }.
       *[other] Il contient les images { $from } à { $to }, par pas de { $every }.
    }
export-cancelled = L’export a été annulé, et aucun fichier n’a été créé.
export-too-many-rows = Ce fichier aurait { $rows } lignes, et la limite est de { $most }. Réglez le pas (every) sur { $every } ou plus, ou ramenez à { $span } images au plus l’écart entre le début (from) et la fin (to).
export-no-columns = columns doit être une liste de 1 à { $most } noms de grandeurs (reçu : { $given }).
export-no-such-connector = Une colonne porte sur la liaison { $number }, qui n’existe pas.
export-no-such-ball = Une colonne porte sur la bille { $number }, qui n’existe pas.

## The Share sheet

share = Partager
close-share =
    .aria-label = Fermer le volet { share }
fold-more-ways = Autres partages et enregistrements
share-preview =
    .aria-label = Aperçu de ce que verront les autres
readers-get = Ce que verront les autres
    .lab = Le labo, ouvert
    .full = Toutes les commandes
    .basic = { pause } et { reset }
    .none = Le tambour seul
    .worksheet = La fiche
readers-language = Leur langue
    .auto = Celle de chaque lecteur
readers-get-no-texts = Avec le tambour seul, votre titre et votre note ne sont pas affichés.
opens-as-a-worksheet = Demande d’abord un nom. Sur iPhone et iPad, il faut un lien, pas un fichier.
opens-paused = S’ouvre en pause, au début.
opens-paused-with = S’ouvre en pause, au début, et conserve : { $settings }.
opens-running = Démarre au début.
opens-running-with = Démarre au début et conserve : { $settings }.
copy-link = Copier le lien
save-page = Enregistrer la page
page-needs-a-browser = Les iPhone, les iPad, les aperçus de courriels et certaines pages de cours n’en montrent que l’image. Dans ce cas, mettez-la en ligne et envoyez son adresse.
save-page-instead = Enregistrer plutôt la page
fold-command = Lancer l’étude dans un terminal
command-hint = Cette commande lance le balayage du cahier sur tous les cœurs d’un ordinateur, avec le programme heptagon, et écrit ses lignes dans study.csv.
command-none = Le balayage du cahier ne peut pas être lancé tel quel. { $reason }
command-needs-a-file = Cette scène est trop volumineuse pour tenir dans la commande. Appuyez d’abord sur « { save-scene } » et gardez le fichier sous le nom { $file }.
copy-command = Copier la commande
command-to-copy = Copiez la commande depuis ce cadre.
command-copied = La commande est dans le presse-papiers.
copy-embed = Copier le code HTML
qr-button = Code QR
qr-dialog =
    .aria-label = Code QR
close = Fermer
save-png = Enregistrer PNG
png-size = Taille du PNG
    .screen = Comme à l’écran
    .pixels = { $side } px
record-clip = Filmer
clip-length = Durée maximale de la vidéo
    .seconds = Jusqu’à { $seconds } s
clip-recording = Enregistrement
clip-stop = Arrêter et garder
clip-stopped-while-hidden = La vidéo s’est arrêtée après { $seconds } s, car la page n’était plus visible.
clip-cancelled = La vidéo a été annulée.
full-screen = Plein écran
scene-file =
    .aria-label = Fichier de scène
save-scene = Enregistrer la scène
open-scene = Ouvrir une scène
output-close =
    .aria-label = Fermer ce message
output-text =
    .aria-label = Texte à copier
output-image =
    .alt = La scène, prête à être copiée ou enregistrée
link-to-copy = Copiez le lien depuis ce cadre.
link-copied = Le lien est dans le presse-papiers.
embed-to-copy = Copiez le code HTML depuis ce cadre.
embed-copied = Le code HTML est dans le presse-papiers.
link-to-a-file = Les autres ne peuvent pas ouvrir un lien vers un fichier de votre ordinateur. Enregistrez la page et envoyez-la-leur.
link-to-this-computer = Les autres ne peuvent pas ouvrir cette adresse, qui mène à leur propre ordinateur. Enregistrez la page et envoyez-la-leur, ou mettez-la en ligne.
link-without-address = Les autres ne peuvent pas ouvrir un lien vers cet exemplaire, qui n’a pas d’adresse. Enregistrez la page et envoyez-la-leur.
link-too-long-to-scan = Ce lien est trop long pour être scanné du fond d’une salle : { $length } caractères, pour une limite de { $most }. Enregistrez la page et mettez-la en ligne : sa propre adresse suffira à l’ouvrir.
download-again = Télécharger { $file }
download-saved = Fichier { $file } enregistré.
download-or-copy-text = Si cette page bloque le téléchargement, copiez le texte de ce cadre.
download-or-copy-picture = Si cette page bloque le téléchargement, copiez ou enregistrez l’image ci-dessous.
download-or-open-a-tab = Si cette page bloque le téléchargement, ouvrez Heptagon dans un onglet à part et réessayez.
no-picture = Le navigateur n’a pas fourni l’image. Essayez une taille plus petite.
no-clip = Ce navigateur n’a pas pu enregistrer de vidéo.
no-clip-while-hidden = Aucune vidéo n’a été créée, car la page n’était pas visible. Gardez-la à l’écran pendant l’enregistrement.
no-full-screen = Le navigateur, ou la page qui contient ce cadre, n’autorise pas le plein écran.

## Scene files

file-opened = Fichier « { $file } » ouvert.
file-opened-without = Fichier « { $file } » ouvert, sans ces réglages d’affichage : { $settings }.
file-too-large = « { $file } » est trop volumineux : { $size } Mo, pour une limite de { $most } Mo.
file-unreadable = « { $file } » n’a pas pu être lu.
file-refused = « { $file } » n’a pas été ouvert. { $reason }
file-empty = « { $file } » est vide.
file-not-text = « { $file } » n’est pas un fichier de scène : c’est une image, ou d’autres données qui ne sont pas du texte UTF-8.
file-page = « { $file } » est une page web qui ne contient aucune scène. Ouvrez-la directement dans le navigateur.
file-no-object = « { $file } » n’est pas un fichier de scène : un tel fichier est en JSON et commence par { "{" }.
file-trailing-comma = « { $file } » a une virgule finale à la ligne { $line }, ce que JSON interdit. Supprimez-la.
file-cut-short = « { $file } » est incomplet, ou il y manque une accolade, un crochet ou un guillemet fermant.
file-too-many-values = « { $file } » contient plus de { $most } valeurs, ce qui est trop. Une scène peut avoir au plus { $balls } billes.
file-not-json = « { $file } » n’est pas du JSON valide : { $reason }

## Values that were refused. $given is a number or one of the given- messages, and $allowed one of the allowed- ones.

given-nothing = rien
given-empty = une valeur vide
given-text = « { $text } »
given-list = une liste de longueur { $length }
given-object = un objet
given-type = une valeur de type { $name }
allowed-number = un nombre entre { $min } et { $max }
allowed-number-or-auto = un nombre entre { $min } et { $max }, ou auto
allowed-whole = un nombre entier de { $min } à { $max }
allowed-whole-or-auto = un nombre entier de { $min } à { $max }, ou auto
allowed-choice = une valeur parmi { $names }
allowed-language = auto, custom ou un code parmi { $names }, éventuellement avec une région, comme dans es-MX
allowed-flag = true ou false
allowed-text = un texte d’au plus { $most } caractères
allowed-labels = une liste d’étiquettes d’au plus { $each } caractères, séparées par des virgules, en { $most } caractères au plus
allowed-colour = une couleur, comme red ou #d9480f
allowed-palette = une liste d’au plus { $most } couleurs, comme red, gold, #1c7ed6
allowed-background = auto, transparent ou une couleur CSS, en { $most } caractères au plus
allowed-quantities = une liste de noms de grandeurs séparés par des virgules, en { $most } caractères au plus
not-allowed = « { $field } » doit être { $allowed } (reçu : { $given }).
ambiguous = Pour « { $field } », { $given } peut signifier { $small } ou { $large }. Écrivez la valeur voulue.
not-an-object =
    { $subject ->
        [settings] Les réglages doivent être un objet (reçu : { $given }).
        [scene] Une scène doit être un objet (reçu : { $given }).
        [ball] une bille doit être un objet (reçu : { $given }).
        [obstacle] un obstacle doit être un objet (reçu : { $given }).
        [connector] une liaison doit être un objet (reçu : { $given }).
        [point] un point doit être un objet avec x et y (reçu : { $given }).
        [worksheet] Une fiche doit être un objet (reçu : { $given }).
        [result] Un résultat doit être un objet (reçu : { $given }).
        [item] Ce doit être un objet (reçu : { $given }).
       *[options] L’argument doit être un objet (reçu : { $given }).
    }
unknown-field =
    { $subject ->
        [settings] Il n’y a pas de réglage « { $name } ».
        [quantities] Il n’y a pas de grandeur « { $name } ».
        [scene] Une scène n’a pas de champ « { $name } ».
        [ball] une bille n’a pas de champ « { $name } ».
        [obstacle] un obstacle n’a pas de champ « { $name } ».
        [connector] une liaison n’a pas de champ « { $name } ».
        [point] un point n’a pas de champ « { $name } ».
        [values] Cet élément n’a pas de valeur « { $name } ».
        [worksheet] Une fiche n’a pas de champ « { $name } ».
        [result] Un résultat n’a pas de champ « { $name } ».
        [item] Il n’y a pas de champ « { $name } ».
       *[options] L’argument n’a pas de champ « { $name } ».
    }
did-you-mean = Vouliez-vous dire { $name } ?
known-fields =
    { $subject ->
        [settings] Les réglages sont { $names }.
        [quantities] Les grandeurs sont { $names }.
        [values] Ses valeurs sont { $names }.
       *[other] Ses champs sont { $names }.
    }
of-another-preset = Le réglage « { $setting } » n’existe que dans le préréglage { $preset }.
out-of-range = « { $name } » est hors limites.

## Scenes and links that were refused

ball-in-wall =
    La bille { $ball } est { $place ->
        [outside] hors du tambour
       *[inside] trop enfoncée dans une paroi
    } : son bord dépasse de { $depth } m, alors que la limite est de { $allowed } % de son rayon. Déplacez-la d’autant vers l’intérieur, ou réglez « { $drumRadius } » sur { $needed } m ou plus.
balls-overlap = Les billes { $first } et { $second } s’interpénètrent de plus de { $allowed } % d’un rayon : leurs centres sont distants de { $distance } m, et il faudrait { $touching } m.
ball-on-obstacle =
    La bille { $ball } chevauche { $kind ->
        [bar] la barre
        [peg] le clou
       *[obstacle] l’obstacle
    } { $number } de { $depth } m. Écartez-les d’autant.
ball-on-lifter = La bille { $ball } chevauche un releveur de { $depth } m. Écartez-les d’autant.
ball-too-fast = La bille { $ball } a une vitesse de { $speed } m/s. La limite est de { $radii } fois « { $drumRadius } » par seconde, soit { $limit } m/s.
masses-too-unequal = La bille { $heaviest } a { $ratio } fois la masse de la bille { $lightest }. La limite est de { $most } pour 1.
balls-too-small = « { $ballRadius } » doit valoir au moins un millième de « { $drumRadius } », soit { $least } m, et non { $given }.
balls-do-not-fit = Les billes ne tiennent pas : avec « { $drumRadius } » à { $drum } m et « { $ballRadius } » à { $radius } m, il y a de la place pour { $room }, et non { $count }. Pour en mettre autant, réglez « { $ballRadius } » sur { $fits } m ou moins, ou sur auto.
balls-made-smaller = La taille des billes a été réduite. { $reason }
ball-invalid = La bille { $ball } doit avoir des valeurs finies, ainsi qu’un rayon et une masse supérieurs à 0.
ball-outside = La bille { $ball } est hors du tambour.
ball-missing = La bille { $ball } n’existe pas.
ball-in-obstacle = La bille { $ball } est à l’intérieur de l’obstacle { $obstacle }.
obstacle-invalid = L’obstacle { $obstacle } doit avoir des extrémités finies et un rayon entre 0 et « { $drumRadius } ».
obstacle-outside =
    { $kind ->
        [bar] La barre
        [peg] Le clou
       *[obstacle] L’obstacle
    } { $number } dépasse du tambour.
block-spins = La bille { $ball } est un bloc, qui ne peut pas tourner : sa vitesse angulaire doit valoir 0.
connector-lacks-ball = La liaison { $connector } aboutit à la bille { $ball }, qui n’existe pas dans cette scène.
connector-on-one-ball = La liaison { $connector } a ses deux extrémités sur la bille { $ball }. Reliez-la à une autre bille ou à un point.
connector-too-short = La liaison { $connector } est trop courte. Dans ce tambour, une tige ou un fil doit mesurer au moins { $least } m.
connector-out-of-reach =
    La liaison { $connector } est { $kind ->
        [rod] une tige
       *[string] un fil
    } de { $length } m et ne peut pas relier des extrémités distantes de { $distance } m. Déplacez une bille ou changez la longueur.
only-for-a-kind = seule une liaison de type { $kind } a un champ { $field }.
no-pulleys = via doit être une liste d’au plus { $most } points, chacun avec x et y.
connector-invalid = La liaison { $connector } doit avoir deux extrémités distinctes qu’elle peut atteindre, et des valeurs positives ou nulles.
too-many-attracting = Le réglage « { $attraction } » fonctionne jusqu’à { $most } billes, et cette scène en a { $count }. Mettez-le à 0 ou réduisez le nombre de billes.
bad-ball = Bille { $number } : { $reason }
bad-obstacle = Obstacle { $number } : { $reason }
bad-connector = Liaison { $number } : { $reason }
no-such-connector = Cette scène n’a pas de liaison { $number }.
no-spring = La liaison { $number } n’est pas un ressort : elle n’a donc ni raideur ni amortissement.
no-such-ball = Cette scène n’a pas de bille { $number }.
no-such-obstacle = Cette scène n’a pas d’obstacle { $number }.
would-replace-balls = On ne peut pas faire varier « { $input } » ici, car cela remplacerait les billes placées dans cette scène. Faites plutôt varier une valeur d’une seule bille.
input-at = « { $input } » à { $value }
cannot-start-at = Avec { $values }, l’essai ne peut pas démarrer. { $reason }
range-of-a-place = Cette position ne peut pas être hors du tambour.
range-of-a-velocity = La vitesse est limitée à { $radii } fois « { $drumRadius } » par seconde.
no-list = Le champ { $list } d’une scène doit être une liste d’au plus { $most } éléments (reçu : { $given }).
no-version = { $field } doit valoir { $version }, la version du format de la scène (reçu : { $given }).
scene-newer = Cette scène utilise la version { $given } du format, plus récente que la version { $version } de cette page. Ouvrez-la dans un Heptagon plus récent.
address-left-out = Une partie de cette adresse a été ignorée.
address-too-long = Cette adresse n’a pas été lue, car elle dépasse { $most } Mo.
address-too-many-unused = Cette adresse n’a pas été lue, car plus de { $most } de ses noms sont inconnus ou ont une valeur incorrecte.
address-no-part-values = { $reason } L’adresse contient plus de { $most } valeurs d’éléments individuels : elles ont donc toutes été ignorées.
near-miss = Il n’y a pas de réglage « { $name } ». Vouliez-vous dire { $meant } ?
link-cut-short = Le lien est incomplet ou a perdu ce qui suit son # : ce n’est peut-être pas le montage qui a été partagé. Demandez le lien entier.
link-row = Dans un lien, chaque élément de { $list } doit être de la forme { $fields }, et non « { $row } ».
too-many-for-a-link =
    { $list ->
        [obstacles] Un lien peut contenir { $most } obstacles, et cette scène en a { $count } qui lui sont propres. Enregistrez-la comme page ou comme fichier.
        [connectors] Un lien peut contenir { $most } liaisons, et cette scène en a { $count } qui lui sont propres. Enregistrez-la comme page ou comme fichier.
       *[balls] Un lien peut contenir { $most } billes, et cette scène en a { $count } qui lui sont propres. Enregistrez-la comme page ou comme fichier.
    }

## Calls that were refused

halted = La bille { $ball } a atteint { $speed } m/s, au-delà de la limite de { $radii } fois « { $drumRadius } » par seconde ({ $limit } m/s). Relancez ou revenez en arrière, puis réduisez « { $restitution } » ou « { $rpm } ».
halted-endless = L’essai s’est arrêté, car ses éléments sont coincés ou demanderaient des millions de pas par image. { $advice }
call-too-long = Cela simulerait { $frames } images, et la limite pour un appel dans cette scène est de { $most }. Procédez par étapes.
call-cancelled = L’appel a été annulé avant la fin.
call-within-a-call = Heptagon traite un autre appel. Recommencez quand il sera terminé.
unknown-function = Il n’y a pas de fonction « { $name } ». Les fonctions sont { $names }.
no-argument-list = args doit être une liste (reçu : { $given }).
stopped = Heptagon s’est arrêté après une erreur interne. Rechargez la page pour recommencer.
