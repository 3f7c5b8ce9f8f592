told-placed = { $name } en { $tile }
told-walk = { FORM($unit, "Le") } marche jusqu’en { $tile }.
told-jump = { FORM($unit, "Le") } saute en { $tile }.
told-dash = { FORM($unit, "Le") } se rue en { $tile }.
told-fire = { FORM($unit, "Le") } vise vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    } et utilise { FORM($weapon, "le") }.
told-lands = Impact en { $tile }.
told-miss = Rien n’est touché.
told-switch = { FORM($unit, "Le") } prend { FORM($weapon, "le") }.
told-form = { FORM($unit, "Le") } devient { FORM($form, "le") }.
told-prowl = { FORM($unit, "Le") } se met à l’affût.
told-unprowl = { FORM($unit, "Le") } quitte l’affût.
told-pushed = { FORM($unit, "Le") } est { GENDER($unit) ->
        [feminine] déplacée
       *[other] déplacé
    } en { $tile }.
told-collides = { FORM($unit, "Le") } heurte { FORM($other, "le") }.
told-stopped = { FORM($unit, "Le") } subit une poussée, mais ne peut pas bouger.
told-seize = { $count ->
        [0] { FORM($unit, "Le") } saisit l’insigne { FORM($other, "du") }.
        [one] { FORM($unit, "Le") } saisit l’insigne { FORM($other, "du") } et commande un soldat ce tour-ci.
       *[other] { FORM($unit, "Le") } saisit l’insigne { FORM($other, "du") } et commande { $count } soldats ce tour-ci.
    }
told-wound = { FORM($unit, "Le") } subit { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } ; il lui reste { $health } PV.
told-falls = { FORM($unit, "Le") } tombe.
told-drowns = { FORM($unit, "Le") } se noie.
told-destroyed = { FORM($unit, "Le") } est { GENDER($unit) ->
        [feminine] détruite
       *[other] détruit
    }.
told-sinks = { FORM($unit, "Le") } coule.
told-burst = Une explosion se produit en { $tile }.
told-parried = { FORM($unit, "Le") } pare avec son bouclier.
told-turned = { FORM($unit, "Le") } se tourne vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    }.
told-obey = { FORM($unit, "Le") } exécute un ordre.
told-rewritten = { FORM($unit, "Le") } reçoit un autre ordre.
told-renumbered = { FORM($unit, "Le") } a maintenant l’ordre { $number }.
told-cancelled = { FORM($unit, "Le") } perd l’ordre { $number }.
told-enlists = { FORM($unit, "Le") } passe sous un autre officier.
told-defects = { FORM($unit, "Le") } change d’armée.
told-asleep = { FORM($unit, "Le") } s’endort.
told-wary = { FORM($unit, "Le") } devient { GENDER($unit) ->
        [feminine] méfiante
       *[other] méfiant
    }.
told-alarmed = { FORM($unit, "Le") } est { GENDER($unit) ->
        [feminine] alertée
       *[other] alerté
    }.
told-charm = Effet déclenché : { $name }.
told-ring = Le gong en { $tile } résonne.
told-flames = Des flammes jaillissent en { $tiles }.
told-release = Les soldats saisis retournent à leur armée.
told-arrive = { FORM($unit, "Le") } arrive en { $tile }.
told-blocked = { FORM($unit, "Le") } ne peut pas arriver en { $tile } : la case est occupée.
told-aim = { FORM($unit, "Le") } reçoit l’ordre { $number }, vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    }.
told-turn = Début du tour { $turn } sur { $turns }.
told-victory = La bataille est gagnée.
told-defeat = La bataille est perdue. { $reason }.

log-title = Journal de bataille
log-about = La dernière étape vient en premier. Les colonnes portent des lettres à partir de la gauche, les rangées des numéros à partir du haut.
log-empty = Il ne s’est encore rien passé.

read-keys = Déplacez le curseur avec { $directions }. { $read-board } lit le plateau, { $next-threat } la menace suivante, { $read-forecast } la prévision et { $describe } le détail de ce qui est sous le curseur. { $battle-log } ouvre le journal.
read-size = Le plateau va de a1, en haut à gauche, à { $tile }, en bas à droite.
read-group = { $name } : { $tiles }.
read-open-ground = Terrain dégagé
read-current = Courant, vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    }
read-waymark = Jalon, pointé vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    }
read-health = Points de vie : { $health } sur { $full }.
read-faces = Regarde vers { $way ->
        [North] le haut
        [East] la droite
        [South] le bas
       *[West] la gauche
    }.
read-officer = Un officier, avec un insigne.
read-under = Sous les ordres { FORM($other, "du") }.
read-target = C’est la cible de l’objectif.
read-holds = En main : { $weapon }.
read-can-both = Peut encore bouger et frapper.
read-can-move = Peut encore bouger.
read-can-fire = Peut encore frapper.
read-can-neither = A bougé et frappé.
read-arrival = { FORM($unit, "Le") } arrive en { $tile } à la fin du tour.
read-danger = { $count ->
        [one] L’ordre { $numbers } touchera cette case.
       *[other] Les ordres { $numbers } toucheront cette case.
    }
read-cursor = Le curseur est en { $tile }.
read-marked = La case marquée est { $tile }.
read-selected = Sélection : { $unit }.
read-armed = { $verb } : choisissez une direction.
read-disarmed = Aucune visée en cours.
read-outcome = Si vous validez :
read-threat = Ordre { $number }, menace { $place } sur { $count } : { $unit }.
read-no-threat = Aucun ennemi n’a d’ordre.
read-undone = Étape défaite. { $step }.
read-travelled = Position actuelle : { $step }.
read-challenge-met = Défi en bonne voie : { $task }.
read-challenge-open = Défi pas encore relevé : { $task }.
read-challenge-failed = Défi manqué : { $task }.
read-point = Étape { $number }

touch-again = Touchez de nouveau pour valider
