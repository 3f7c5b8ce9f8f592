unit-hunter = Pisteuse
    .gender = feminine
    .le = la Pisteuse
    .Le = La Pisteuse
    .du = de la Pisteuse
unit-tiger = Tigresse
    .gender = feminine
    .le = la Tigresse
    .Le = La Tigresse
    .du = de la Tigresse
unit-monk = Moine
    .gender = masculine
    .le = le Moine
    .Le = Le Moine
    .du = du Moine
unit-gunner = Artilleuse
    .gender = feminine
    .le = l’Artilleuse
    .Le = L’Artilleuse
    .du = de l’Artilleuse
unit-spearman = Lancier
    .gender = masculine
    .le = le lancier
    .Le = Le lancier
    .du = du lancier
unit-crossbowman = Arbalétrier
    .gender = masculine
    .le = l’arbalétrier
    .Le = L’arbalétrier
    .du = de l’arbalétrier
unit-captain = Capitaine
    .gender = masculine
    .le = le capitaine
    .Le = Le capitaine
    .du = du capitaine
unit-ferryman = Passeur
    .gender = masculine
    .le = le Passeur
    .Le = Le Passeur
    .du = du Passeur
unit-dancer = Danseuse
    .gender = feminine
    .le = la Danseuse
    .Le = La Danseuse
    .du = de la Danseuse
unit-shieldbearer = Pavoisier
    .gender = masculine
    .le = le pavoisier
    .Le = Le pavoisier
    .du = du pavoisier
unit-firebrand = Boutefeu
    .gender = masculine
    .le = le boutefeu
    .Le = Le boutefeu
    .du = du boutefeu
unit-rider = Cavalier
    .gender = masculine
    .le = le cavalier
    .Le = Le cavalier
    .du = du cavalier
unit-drummer = Tambour
    .gender = masculine
    .le = le tambour
    .Le = Le tambour
    .du = du tambour
unit-sapper = Sapeur
    .gender = masculine
    .le = le sapeur
    .Le = Le sapeur
    .du = du sapeur
unit-hound = Limier
    .gender = masculine
    .le = le limier
    .Le = Le limier
    .du = du limier
unit-hookman = Harponneur
    .gender = masculine
    .le = le harponneur
    .Le = Le harponneur
    .du = du harponneur
unit-catapult = Catapulte
    .gender = feminine
    .le = la catapulte
    .Le = La catapulte
    .du = de la catapulte
unit-magistrate = Magistrat
    .gender = masculine
    .le = le Magistrat
    .Le = Le Magistrat
    .du = du Magistrat
unit-puppeteer = Montreuse
    .gender = feminine
    .le = la Montreuse
    .Le = La Montreuse
    .du = de la Montreuse
unit-usurper = Usurpateur
    .gender = masculine
    .le = l’Usurpateur
    .Le = L’Usurpateur
    .du = de l’Usurpateur
unit-scribe = Scribe
    .gender = feminine
    .le = la Scribe
    .Le = La Scribe
    .du = de la Scribe
unit-envoy = Émissaire
    .gender = masculine
    .le = l’Émissaire
    .Le = L’Émissaire
    .du = de l’Émissaire
unit-thief = Voleuse
    .gender = feminine
    .le = la Voleuse
    .Le = La Voleuse
    .du = de la Voleuse
unit-fox = Renarde
    .gender = feminine
    .le = la Renarde
    .Le = La Renarde
    .du = de la Renarde
unit-pikeman = Piquier
    .gender = masculine
    .le = le piquier
    .Le = Le piquier
    .du = du piquier
unit-vaulter = Perchiste
    .gender = masculine
    .le = le perchiste
    .Le = Le perchiste
    .du = du perchiste
unit-ox = Bœuf
    .gender = masculine
    .le = le bœuf
    .Le = Le bœuf
    .du = du bœuf
unit-marshal = Maréchal
    .gender = masculine
    .le = le Maréchal
    .Le = Le Maréchal
    .du = du Maréchal
unit-hireling = Mercenaire
    .gender = masculine
    .le = le mercenaire
    .Le = Le mercenaire
    .du = du mercenaire
unit-duellist = Duelliste
    .gender = masculine
    .le = le duelliste
    .Le = Le duelliste
    .du = du duelliste
unit-heir = Héritier
    .gender = masculine
    .le = l’Héritier
    .Le = L’Héritier
    .du = de l’Héritier
unit-watchman = Guetteur
    .gender = masculine
    .le = le guetteur
    .Le = Le guetteur
    .du = du guetteur
unit-echo = Écho
    .gender = masculine
    .le = l’écho
    .Le = L’écho
    .du = de l’écho
unit-emperor = Empereur
    .gender = masculine
    .le = l’Empereur
    .Le = L’Empereur
    .du = de l’Empereur
unit-bronze-tiger = Tigre d’airain
    .gender = masculine
    .le = le Tigre d’airain
    .Le = Le Tigre d’airain
    .du = du Tigre d’airain
unit-cart = Charrette
    .gender = feminine
    .le = la charrette
    .Le = La charrette
    .du = de la charrette
unit-cart-help = Ne bouge que poussée ou emportée. Elle a { $health } PV, les collisions l’abîment, et la perdre, c’est perdre la bataille.
unit-gong = Gong
    .gender = masculine
    .le = le gong
    .Le = Le gong
    .du = du gong
unit-gong-help = Résonne dès qu’un coup l’atteint ou qu’on y pousse quelque chose. Tout ennemi de sa rangée ou de sa colonne se tourne vers lui, ordre compris.
unit-house = Maison
    .gender = feminine
    .le = la maison
    .Le = La maison
    .du = de la maison
unit-house-help = Un seul coup ou une collision la détruit, d’où qu’ils viennent. L’ennemi vise les maisons avant les héros.
unit-keg = Baril
    .gender = masculine
    .le = le baril
    .Le = Le baril
    .du = du baril
unit-keg-help = Sa poudre explose au moindre dégât : 1 dégât et une poussée aux quatre voisins. On peut le pousser, et il coule sans exploser.

weapon-bow = Arc
    .le = l’arc
weapon-bow-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la première chose en ligne.
weapon-rope-dart = Dard à corde
    .le = le dard à corde
weapon-rope-dart-help = Attire d’une case la première chose en ligne.
weapon-claws = Griffes
    .le = les griffes
weapon-claws-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la case voisine.
weapon-roar = Feulement
    .le = le feulement
weapon-roar-help = Repousse les quatre voisins.
weapon-staff = Bâton
    .le = le bâton
weapon-staff-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } et une poussée à la case voisine.
weapon-throw = Projection
    .le = la projection
weapon-throw-help = Projette un voisin par-dessus soi, sur la case de derrière.
weapon-blast = Souffle
    .le = le souffle
weapon-blast-help = Repousse d’une case la première chose en ligne.
weapon-firework = Fusée
    .le = la fusée
weapon-firework-help = Tombe à { $range } { $range ->
        [one] case
       *[other] cases
    }, par-dessus tout : { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à l’impact, et repousse les quatre voisins.
weapon-spear = Lance
    .le = la lance
weapon-spear-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } sur { $range } { $range ->
        [one] case
       *[other] cases
    } devant ; ne transperce que les unités.
weapon-crossbow = Carreau
    .le = le carreau
weapon-crossbow-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la première chose en ligne.
weapon-sabre = Sabre
    .le = le sabre
weapon-sabre-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la case voisine.
weapon-oar = Rame
    .le = la rame
weapon-oar-help = Balaie { $range } { $range ->
        [one] case
       *[other] cases
    } devant et pousse ce qui s’y trouve vers la droite du porteur.
weapon-boathook = Gaffe
    .le = la gaffe
weapon-boathook-help = Échange sa place avec la première chose en ligne.
weapon-fan = Éventail
    .le = l’éventail
weapon-fan-help = Fait tourner le dos au premier ennemi en ligne, ordre compris.
weapon-lantern = Lanterne
    .le = la lanterne
weapon-lantern-help = Met le feu à { $range } { $range ->
        [one] case
       *[other] cases
    } de distance, par-dessus tout.
weapon-shield = Pavois
    .le = le pavois
weapon-shield-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } et une poussée à la case voisine.
weapon-fire-arrow = Flèche de feu
    .le = la flèche de feu
weapon-fire-arrow-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la première chose en ligne, et enflamme la case où elle s’arrête.
weapon-lance = Charge
    .le = la charge
weapon-lance-help = Galope sur la première chose en ligne ({ $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }), ou dans la première eau profonde.
weapon-pick = Pioche
    .le = la pioche
weapon-pick-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la case voisine.
weapon-fangs = Crocs
    .le = les crocs
weapon-fangs-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la case voisine.
weapon-grapnel = Grappin
    .le = le grappin
weapon-grapnel-help = Attire d’une case la première chose en ligne.
weapon-boulder = Boulet
    .le = le boulet
weapon-boulder-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à exactement { $range } { $range ->
        [one] case
       *[other] cases
    }, par-dessus tout.
weapon-gavel = Maillet
    .le = le maillet
weapon-gavel-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } aux quatre voisins.
weapon-needles = Aiguilles
    .le = les aiguilles
weapon-needles-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } sur { $range } { $range ->
        [one] case
       *[other] cases
    } devant.
weapon-brush = Pinceau
    .le = le pinceau
weapon-brush-help = L’ennemi en ligne le plus proche échange son numéro d’ordre avec le premier à agir. Si c’est lui, il l’échange avec le dernier.
weapon-stamp = Tampon
    .le = le tampon
weapon-stamp-help = L’ennemi en ligne le plus proche copie les gestes et la direction du premier à agir. Il garde son arme.
weapon-insult = Insulte
    .le = l’insulte
weapon-insult-help = Le premier ennemi en ligne exécute aussitôt son ordre.
weapon-purse = Bourse
    .le = la bourse
weapon-purse-help = Le soldat de la case voisine change d’armée et garde son ordre.
weapon-pebble = Caillou
    .le = le caillou
weapon-pebble-help = Tombe à { $range } { $range ->
        [one] case
       *[other] cases
    }, par-dessus tout. Tout ennemi à 2 cases ou moins se tourne vers lui ; s’il dort, il devient méfiant.
weapon-poppy = Pavot
    .le = le pavot
weapon-poppy-help = L’ennemi de la case voisine s’endort et perd son ordre.
weapon-pounce = Assaut
    .le = l’assaut
weapon-pounce-help = Fond sur la première chose en ligne : { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } et une poussée. Elle ne s’arrête pas devant l’eau profonde.
weapon-tail = Queue
    .le = la queue
weapon-tail-help = Pousse les quatre voisins d’une case dans le sens horaire.
weapon-flail = Fléau
    .le = le fléau
weapon-flail-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } aux quatre voisins.
weapon-horns = Cornes
    .le = les cornes
weapon-horns-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la case voisine.
weapon-longsword = Épée longue
    .le = l’épée longue
weapon-longsword-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } sur { $range } { $range ->
        [one] case
       *[other] cases
    } devant.
weapon-decree = Décret
    .le = le décret
weapon-decree-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la première chose en ligne.
weapon-mirror = Miroir
    .le = le miroir
weapon-mirror-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } à la première chose en ligne.
weapon-maul = Lacération
    .le = la lacération
weapon-maul-help = { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    } aux quatre voisins.

tile-water = Eau profonde
tile-water-help = Ce qu’on y pousse se noie. Nul n’y marche, mais les tirs et les sauts la franchissent.
tile-rock = Rocher
tile-rock-help = Arrête la marche et les tirs. Ce qu’on y pousse subit 1 dégât.
tile-trees = Arbres
tile-trees-help = Arrêtent la marche et les tirs. Ce qu’on y pousse subit 1 dégât.
tile-exit = Sortie
tile-exit-help = Là où doivent arriver les héros, ou la charrette.
tile-rubble = Décombres
tile-rubble-help = Il y avait là une maison. On peut y marcher.
tile-arrival = Renfort
tile-arrival-help = Un ennemi ({ $unit }) arrive ici à la fin du tour. Qui s’y tient subit 1 dégât et le retarde.
tile-current = Courant
tile-current-help = En fin de tour, avant tout ordre, il emporte d’une case ce qui s’y trouve, même en eau profonde.
tile-reeds = Roseaux secs
tile-reeds-help = Les flammes voisines s’y propagent à la fin du tour.
tile-flames = Flammes
tile-flames-help = En fin de tour, avant tout ordre : 1 dégât ici, puis elles gagnent les roseaux voisins et s’éteignent. Une unité qui s’y tient les empêche de se propager.
tile-ash = Cendres
tile-ash-help = Ces roseaux ont brûlé : les flammes ne s’y propageront plus.
tile-ice = Glace
tile-ice-help = Ce qu’on y pousse glisse jusqu’à quitter la glace ou heurter quelque chose. On y marche sans risque.
tile-waymark = Jalon
tile-waymark-help = Un ennemi qui y est poussé, ou que son ordre y mène, se tourne dans le sens indiqué. Une avance le suit.
tile-paddy = Rizière
tile-paddy-help = Ni marche ni avance n’en font sortir : un ennemi y vise donc sans bouger. Il faut un Saut, une Ruée ou une poussée.
tile-singing-floor = Plancher chantant
tile-singing-floor-help = Toutes les sentinelles entendent un héros qui finit le tour ici, même de loin, même à l’affût.

trait-Swims = Marche sur l’eau profonde et ne se noie jamais.
trait-Heavy = Ne peut être poussé ni attiré.
trait-Shield = De face, son bouclier pare tir, coup, traction, Projection, charge et Ruée. Il ne pare ni tir en cloche, ni Feulement, ni collision.
trait-Keen = Voit les héros à l’affût, et préfère les héros aux maisons.
trait-Volatile = Explose comme un baril en tombant, sauf s’il se noie.
trait-Drum = Sous lui, tout ordre s’exécute deux fois.
trait-Scapegoat = Ses blessures vont au plus proche de sa troupe.
trait-Strings = Poussez-la, attirez-la ou tournez-la : toute sa troupe fait de même.
trait-Forger = Abattre ses officiers n’annule aucun ordre, et son insigne est insaisissable tant que l’un d’eux garde le sien.
trait-Mercenary = En fin de tour, avant tout ordre, il rejoint l’officier le plus proche, quelle que soit l’armée.
trait-Proud = Se tourne contre qui le blesse, et prend un ordre s’il n’en a pas.
trait-Royal = Seule l’autre armée peut le blesser.
trait-Echo = Ne décide rien. Il copie, dans le même sens, la dernière action de vos héros ce tour-ci : Marche, Saut, Ruée ou Frappe.
trait-Changeling = Chaque blessure change sa forme, et son ordre avec.
trait-Lockstep = Sa troupe avance comme lui, et un ordre tamponné sur lui vaut pour tous.
trait-Bell = S’il est alerté alors qu’il a son insigne, la bataille est perdue.

aim-hold = Tenir
aim-hold-help = Gardez héros et maisons debout jusqu’à la fin du dernier tour, ou jusqu’à ce qu’il ne reste aucun ennemi.
aim-rout = Déroute
aim-rout-help = Abattez tous les ennemis, renforts compris, dans le temps imparti.
aim-fell = Abattre un officier
aim-fell-help = Seul l’ennemi marqué compte, et peu importe qui l’abat.
aim-seize = Saisir un insigne
aim-seize-help = Ruez-vous sur l’officier marqué, de flanc ou de dos. S’il tombe avant, l’insigne et la bataille sont perdus.
aim-escape = Fuir
aim-escape-help = Placez tous les héros sur une sortie en même temps.
aim-deliver = Livrer
aim-deliver-help = Poussez, attirez ou projetez la charrette sur une sortie, en un morceau.
aim-truce = Trêve
aim-truce-help = L’une des deux armées ne doit plus avoir personne, ni debout ni à venir. Ses hommes peuvent tomber ou changer d’armée.

mark-order = Ordre
mark-order-help = Aux pieds d’un ennemi, un repère rouge indique où il regarde et frappera. Le numéro donne son rang d’exécution ; ×2 signifie deux fois, et × que l’ordre sera annulé. Pointez l’ennemi, ou sa ligne dans la hiérarchie, pour ne voir que son ordre.
mark-facing = Sans ordre
mark-facing-help = Une flèche pâle à la place du repère indique où regarde un ennemi. Il n’a pas d’ordre et ne fera rien ce tour-ci.
mark-danger = Danger
mark-danger-help = Une case hachurée sera touchée à la fin du tour, compte tenu de tous les ordres précédents. Un trait rouge la relie à celui qui frappe ; en pointillé, il passe par-dessus tout. Une flèche violette est la poussée qui s’ensuit.
mark-flames = Flammèches
mark-flames-help = Cette case aura pris feu à la fin du tour.
mark-forecast = Prévision
mark-forecast-help = En haut à gauche d’une case, une étiquette rouge dit ce que son occupant aura perdu à la fin du tour. Un crâne signifie qu’il tombe ; un bouclier, qu’il pare le coup.
mark-preview = Votre visée
mark-preview-help = L’or montre ce que ferait l’action que vous préparez : blesser, abattre, pousser ou tourner. Une silhouette pâle se tient là où quelqu’un finirait.
mark-health = PV
mark-health-help = À gauche d’une unité, la colonne compte un bloc par point de vie (PV) : vert pour les vôtres, rouge pour l’ennemi, sombre une fois perdu.
mark-letter = Lettre
mark-letter-help = Les ennemis d’un même type ont chacun une lettre, la même sur le plateau et dans la hiérarchie.
mark-tally = Insigne et objectif
mark-tally-help = Un tigre d’or signale un officier, dont l’insigne est à saisir. Un anneau rouge marque l’ennemi visé par l’objectif.
mark-arrival = Renfort
mark-arrival-help = Un ennemi pâle dans un cadre en tirets arrive là à la fin du tour. Il n’a pas d’ordre d’ici là.

section-Marks = Lire le plateau
section-Heroes = Héros
section-Enemies = Ennemis
section-Rules = Mœurs de l’ennemi
section-Weapons = Armes
section-Terrain = Terrain et objets
section-Goals = Objectifs
manual-title = Manuel
manual-empty = Tout ce que vous rencontrez en bataille est consigné ici.
manual-search = Rechercher…
manual-no-match = Rien de ce que vous avez vu ne contient ces mots.
rule-drills = Ordres mobiles
rule-drills-help = Un symbole près du repère signifie que l’ordre fait avancer, bondir ou se ruer. Des flèches rouges montrent le trajet, une silhouette pâle l’arrivée. Tourner l’ennemi réoriente le tout. Avance et bond mènent aveuglément en eau profonde. Un bond tourne chaque ennemi survolé ; sans place où atterrir, il n’a pas lieu. Une ruée pousse ce qu’elle heurte.
rule-armies = Deux armées
rule-armies-help = Un drapeau indique l’armée de chaque ennemi. Il vise l’autre armée s’il le peut, avant les maisons et les héros. Si une troupe saisie, ou le héros qui la tient, finit le tour à côté d’un officier de l’autre armée, elle le rejoint pour de bon.
rule-sentries = Sentinelles
rule-sentries-help = Une sentinelle ne bouge pas avant d’être alertée. Endormie (Z), elle entend un héros qui finit le tour à 2 cases ou moins, se tourne et devient méfiante (?). Méfiante, elle est alertée par un héros qui finit le tour dans sa ligne de vue. À l’affût, on n’est ni vu ni entendu. Une blessure l’alerte aussitôt ; en fin de tour, il suffit aussi que son officier ou l’un de ses hommes soit éveillé.
briefing-title = Nouveau dans la mission
briefing-begin = Au combat
