verb-jump = Saut
verb-dash = Ruée
verb-fire = Frappe
verb-switch = Changer
verb-form = Forme
verb-prowl = Affût
verb-unprowl = Paraître
help-jump = Déplacement : sautez { $lengths ->
        [0] en ligne droite
        [1] { $jump ->
            [one] exactement { $jump } case
           *[other] exactement { $jump } cases
        }
       *[other] { $jump } cases
    }, par-dessus tout. Un ennemi survolé se tourne dans le sens du saut, et son ordre avec lui.
help-dash = Déplacement : courez { $dash ->
        [0] en ligne droite
        [one] sur { $dash } case
       *[other] jusqu’à { $dash } cases
    } et poussez ce que vous heurtez.{ $seizes ->
        [1] {" "}Heurtez un officier de flanc ou de dos pour saisir son insigne et commander sa troupe ce tour-ci.
       *[0] {" "}S’il y a collision, chacun subit 1 dégât ; dans l’eau, c’est la noyade.
    }
help-fire = Une fois par tour : utilisez l’arme en main.
help-switch = Gratuit : prenez l’autre arme, même en visant.
help-form = Gratuit, une fois par tour : devenez { FORM($form, "le") }{ $armed ->
        [0] , sans arme
       *[other] {" "}(armes : { $weapons })
    }.{ $lengths ->
        [0] {" "}Ne saute pas.
       *[other] {" "}Saut : { $jump }.
    }{ $seizes ->
        [0] {" "}Ne peut saisir d’insigne.
       *[1] {" "}Peut saisir un insigne.
    }
help-form-none = Un héros à deux formes passe de l’une à l’autre.
help-prowl = Au lieu de Frappe : cachez-vous. Marche de { $walk }, même à travers l’ennemi ; nul ne vous vise ; prochaine Frappe : dégâts ×{ $times }. Les ordres déjà donnés touchent encore.

card-move = Bouger
card-strike = Frapper
card-prowling = À l’affût
card-seized = Sous vos ordres ce tour-ci
about-friend = PV : { $health } sur { $full }. Marche : { $walk }.
about-kind = PV : { $health }. Marche : { $walk }.
about-rank = Un officier, avec une troupe à commander et un insigne à saisir.
about-drummed = Le tambour fait exécuter cet ordre deux fois.
about-enemy = PV : { $health } sur { $full }. Marche : { $walk }. Regarde { $facing ->
        [North] en haut
        [East] à droite
        [South] en bas
       *[West] à gauche
    }.
about-weapon = { $name } : { $help }
about-order-hits = L’ordre { $number } touchera : { $victims }.
about-order-misses = L’ordre { $number } ne touchera rien.
about-order-drowns = L’ordre { $number } le mènera en eau profonde.
about-order-cancelled = L’ordre { $number } sera annulé.
list-separator = {", "}
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
unit-lettered = { $name } { $letter }
about-no-order = Aucun ordre ce tour-ci.
about-drill = Son ordre : { $deeds }.
deed-march = avancer de { $tiles }
deed-leap = bondir de { $tiles }
deed-dash = se ruer de { $tiles }
deed-fire = frapper
list-then = { $others }, puis { $last }
about-asleep = Endormi. Il entend un héros qui finit le tour à 2 cases ou moins, sauf à l’affût.
about-wary = Méfiant. Un héros qui finit le tour dans sa ligne de vue l’alerte.
about-army-Red = De l’armée rouge.
about-army-White = De l’armée blanche.
about-officer = Officier, avec { $troop } { $troop ->
        [one] subordonné
       *[other] subordonnés
    }. S’il tombe ou perd son insigne, sa troupe perd ses ordres.
about-prowling = À l’affût : aucun ennemi ne visera ici.

turn = Tour { $turn } sur { $turns }
turn-orders = Ordres en cours
turn-enemy = L’ennemi bouge
goal = Objectif
goal-hold = Tenez { $turns ->
        [1] ce tour-ci
       *[other] pendant { $turns } tours
    }
goal-rout = Abattez tout ennemi d’ici le tour { $turns }
goal-fell = Abattez { FORM($target, "le") } { GENDER($target) ->
        [feminine] marquée
       *[other] marqué
    } d’ici le tour { $turns }
goal-seize = Saisissez l’insigne { FORM($target, "du") } { GENDER($target) ->
        [feminine] marquée
       *[other] marqué
    } d’ici le tour { $turns }
goal-escape = Gagnez la sortie d’ici le tour { $turns } ({ $heroes })
goal-deliver = Menez la charrette à la sortie d’ici le tour { $turns }
goal-truce = Une seule armée d’ici le tour { $turns }
goal-with-houses = { $goal }, { $spare ->
        [0] sans perdre de maison
        [1] en perdant au plus une maison
       *[other] en perdant au plus { $spare } maisons
    }
challenge = Défi
challenges = Défis
challenge-unhurt = Aucun héros blessé
challenge-houses = Ne perdre aucune maison
challenge-spare = Aucun ennemi ne tombe
challenge-quick = Gagner en { $number } { $number ->
        [one] tour
       *[other] tours
    }
challenge-without-jump = Aucun Saut
challenge-without-dash = Aucune Ruée
challenge-without-switch = Ne pas changer d’arme
challenge-without-form = Ne pas changer de forme
challenge-without-prowl = Aucun Affût
challenge-without-tally = Aucun insigne saisi
challenge-fell = { $number ->
        [1] Abattre un ennemi
       *[other] Abattre { $number } ennemis
    }
challenge-drown = { $number ->
        [1] Noyer un ennemi
       *[other] Noyer { $number } ennemis
    }
challenge-crossfire = { $number ->
        [1] Un ennemi abattu par un autre
       *[other] { $number } abattus par leur propre camp
    }
challenge-seize = { $number ->
        [1] Saisir un insigne
       *[other] Saisir { $number } insignes
    }
challenge-burst = { $number ->
        [1] Exploser un baril
       *[other] Exploser { $number } barils
    }
challenge-burn = { $number ->
        [1] Abattre un ennemi par le feu
       *[other] Abattre { $number } ennemis par le feu
    }
challenge-defect = { $number ->
        [1] Faire changer un ennemi d’armée
       *[other] Faire changer { $number } ennemis d’armée
    }
challenge-unseen = N’alerter personne
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = Facultatif : gagnez en le relevant pour obtenir un sceau.
challenge-met = En bonne voie : gagnez ainsi pour avoir un sceau.
challenge-earned = Ce sceau est à vous.
seal-earned = Obtenu
seal-hinted = Obtenu avec un indice
seal-open = Non obtenu
challenge-unsealed = Réussi, mais cette victoire ne vaut pas de sceau.
challenge-failed = Manqué, en l’état. Réessayez avec Défaire ; les sceaux se cumulent entre victoires.

chain = Hiérarchie
chain-no-order = sans ordre
chain-yours = à vous
chain-asleep = endormi
chain-wary = méfiant
chain-at-once = aussitôt
chain-misses = rate
chain-drowns = se noie
chain-cancelled = annulé
chain-several = { $count } cibles
chain-more = { $count } { $count ->
        [one] autre
       *[other] autres
    } sans ordre
chain-coming = { $count } { $count ->
        [one] renfort
       *[other] renforts
    } après ce tour

forecast-now = Si le tour finit maintenant
forecast-after = Si vous faites cela et finissez le tour
forecast-this = Si vous faites cela
forecast-unfolding = Vous avez fini le tour
forecast-over = La bataille est finie
forecast-safe = Vous ne perdriez rien
forecast-costly = Il vous en coûterait
forecast-loses = Vous perdriez la bataille
forecast-wins = Vous gagneriez la bataille
forecast-lost = Vous avez perdu la bataille
forecast-won = Vous avez gagné la bataille
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] Une maison tomberait
       *[other] { $count } maisons tomberaient
    }
forecast-enemies = { $count ->
        [1] Un ennemi tomberait
       *[other] { $count } ennemis tomberaient
    }
forecast-alarmed = { $count ->
        [1] Une sentinelle serait alertée
       *[other] { $count } sentinelles seraient alertées
    }
forecast-defectors = { $count ->
        [one] { $count } changerait d’armée
       *[other] { $count } changeraient d’armée
    }
forecast-bell = La cloche sonnerait
forecast-hero-hurt = { FORM($hero, "Le") } perdrait { $damage } PV
forecast-hero-falls = { FORM($hero, "Le") } tomberait
forecast-hero-slain = { FORM($cause, "Le") } abattrait { FORM($hero, "le") }
forecast-hero-drowns = { FORM($hero, "Le") } se noierait
forecast-hero-burns = { FORM($hero, "Le") } brûlerait
forecast-cart-sinks = { FORM($hero, "Le") } coulerait
forecast-tally-lost = L’officier marqué tomberait, et son insigne serait perdu
forecast-out-of-time = Le temps serait écoulé, et l’objectif manqué
defeat-hero = { FORM($hero, "Le") } est { GENDER($hero) ->
        [feminine] tombée
       *[other] tombé
    }
defeat-houses = { $count ->
        [1] Une maison est détruite
       *[other] { $count } maisons sont détruites
    }
defeat-tally = L’insigne est perdu avec son officier
defeat-cart = Charrette perdue
defeat-bell = La cloche a sonné
defeat-time = Le temps est écoulé

callout-seize = { $count ->
        [0] Saisir son insigne
        [1] Saisir 1 soldat
       *[other] Saisir { $count } soldats
    }
callout-shield = Son bouclier parerait le coup
callout-hand-over = { $count ->
        [one] { $count } le rejoindra
       *[other] { $count } le rejoindront
    }
complaint-out-of-reach = L’arme en main ne peut pas toucher cela d’ici
complaint-no-direction = Visez d’abord : pointez, ou donnez une direction
complaint-no-undo = Rien à défaire
complaint-no-redo = Rien à refaire
complaint-all-spent = Tous ont agi : finissez le tour
refusal-battle-over = La bataille est finie
refusal-not-yours = Pas sous vos ordres
refusal-withheld = Pas dans cette mission : cela viendra plus tard
refusal-unable = Cette unité en est incapable
refusal-prowling = À l’affût, ni Saut ni Ruée
refusal-stuck = On ne sort pas d’une rizière en marchant : Saut ou Ruée
refusal-already-moved = A déjà bougé ce tour-ci
refusal-already-struck = A déjà frappé ce tour-ci
refusal-already-changed = A déjà changé de forme ce tour-ci
refusal-just-left-prowl = Pas de nouvel Affût avant le prochain tour
refusal-off-board = C’est hors du plateau
refusal-occupied = Cette case est occupée
refusal-water = L’eau y est profonde
refusal-too-far = Trop loin pour marcher
refusal-not-a-jump = On saute en ligne droite
refusal-no-room = Pas de place pour courir, rien à pousser

hint-thinking = Recherche… { $cancel } pour arrêter.
hint-priced = Après un indice, cette victoire ne comptera pas au score. { $hint } pour accepter, { $cancel } pour refuser.
hint-who = { $reason } Jouez { FORM($unit, "le") } : { $hint } montre comment.
hint-averts = L’ordre { $order } touchera { FORM($victim, "le") } ; { $remedy }.
hint-averts-house = L’ordre { $order } touchera { $which ->
        [only] la maison
        [north] la maison nord
        [south] la maison sud
        [west] la maison ouest
        [east] la maison est
       *[other] une maison
    } ; { $remedy }.
hint-remedy-felled = l’ennemi peut tomber
hint-remedy-drowned = on peut noyer l’ennemi avant
hint-remedy-seized = saisir un insigne l’annule
hint-remedy-turned = on peut tourner l’ennemi
hint-remedy-turned-on = tourné, il toucherait { FORM($other, "le") }
hint-remedy-moved = on peut écarter l’ennemi de sa ligne
hint-remedy-moved-on = déplacé, il toucherait { FORM($other, "le") }
hint-remedy-dodged = on a le temps de s’écarter
hint-remedy-rewritten = on peut réécrire cet ordre
hint-remedy-lulled = on peut endormir l’ennemi
hint-remedy-provoked = on peut le faire exécuter trop tôt
hint-remedy-blocked = on peut l’empêcher de porter
hint-wins = Vous pouvez gagner dès ce tour.
hint-seizes = Vous pouvez saisir l’insigne { FORM($enemy, "du") } dès ce tour.
hint-fells = Vous pouvez abattre { FORM($enemy, "le") } dès ce tour.
hint-prepares = Ce tour sert à préparer le suivant.
hint-moves = { FORM($enemy, "Le") } serait plus utile ailleurs.
hint-keeps-quiet = En l’état, la cloche va sonner.
hint-wins-over = Vous pouvez faire changer { FORM($enemy, "le") } d’armée.
hint-what = { $unit } : { $deed }. { $hint } pour le faire.
hint-end-turn = Rien d’autre à faire ce tour-ci. Finissez-le avec { $end-turn }.
hint-impossible = { $goal ->
        [win] Impossible de gagner
       *[seal] Impossible de l’obtenir
    } d’ici. { $hint } recule { $steps ->
        [1] d’une étape
       *[other] de { $steps } étapes
    }, là où une solution est connue.
hint-not-found = Aucune solution trouvée d’ici. { $hint } recule { $steps ->
        [1] d’une étape
       *[other] de { $steps } étapes
    }, là où l’on en connaît une.
hint-stumped = Aucune solution trouvée, ni d’ici ni d’une étape antérieure.
hint-walk = allez sur la case marquée
hint-jump = sautez ainsi
hint-dash = ruez-vous ainsi
hint-fire = utilisez { FORM($weapon, "le") } ainsi
hint-switch = prenez { FORM($weapon, "le") }
hint-form = changez de forme
hint-prowl = à l’affût
hint-unprowl = quittez l’affût
hint-goal-win = Indices pour gagner
hint-goal-challenge = Indices pour le défi { $number }
hint-goal-all = Indices pour tous les sceaux

step-start = Le début de la bataille
step-numbered = Étape { $number } : { $deed }
step-walk = { FORM($unit, "le") } marche
step-jump = { FORM($unit, "le") } saute
step-dash = { FORM($unit, "le") } se rue
step-seize = { FORM($unit, "le") } saisit un insigne
step-fire = { FORM($unit, "le") } utilise { FORM($weapon, "le") }
step-switch = { FORM($unit, "Le") } change d’arme
step-form = changement de forme
step-prowl = { FORM($unit, "le") } prend ou quitte l’affût
step-end-turn = fin du tour
tree-won = Gagné en { $steps }
tree-lost = Perdu
tree-open = Inachevé
tree-place = Branche { $branch } sur { $branches }
tree-close = Reprendre ici
tree-travel = Parcourir
replay-title = Replay
replay-watch = Meilleure partie
replay-take-over = Prendre la main
replay-save = Enregistrer
replay-leave = Quitter
replay-altered = { $name } (modifié)
replay-differs = Ce replay diffère de votre mission : il ne vaut aucun sceau. { $differences }{ $more ->
        [0] {""}
        [one] {" "}Et { $more } autre écart.
       *[other] {" "}Et { $more } autres écarts.
    }
differs-damage = { $name } : { $own } { $own ->
        [one] dégât
       *[other] dégâts
    } au lieu de { $original }.
differs-health = { $name } : { $own } PV au lieu de { $original }.
differs-weapon = { $name } : effet différent.
differs-unit = { $name } : autres déplacements, traits ou armes.
differs-turns = Dernier tour : { $own } au lieu de { $original }.
differs-prowl = L’Affût fonctionne autrement.
differs-ground = Le terrain est différent.
differs-start = La position de départ diffère.
differs-goal = L’objectif est différent.
differs-challenges = Les défis sont différents.
differs-verbs = D’autres actions sont bloquées.
