light-sleepers = Sommeil léger
light-sleepers-summary = Un guetteur a l’œil sur le pont. L’autre dort, et il a à peu près la bonne taille.
light-sleepers-wary = Une sentinelle méfiante est alertée si vous finissez le tour droit devant elle. Alertez un guetteur, et la bataille est perdue.
light-sleepers-shove = Une sentinelle ne voit que jusqu’à la première chose en ligne. Une blessure alerte un dormeur ; une traction ou une poussée, non.
light-sleepers-heard = Un dormeur qui vous entend à 2 cases ou moins devient méfiant et se tourne vers vous. À l’affût, on n’est ni vu ni entendu.

pass-it-on = Faites passer
pass-it-on-summary = Le guetteur est hors de portée du Moine. Pas du harponneur.
pass-it-on-chain = L’alerte monte et descend la hiérarchie, d’un échelon par tour. Le limier est éveillé, à deux échelons de la cloche.
pass-it-on-hook = Il vous faut ce harponneur éveillé, et il est trop loin pour vous entendre. Un homme de son capitaine pourrait faire passer le mot.
pass-it-on-bait = Une fois éveillé, le harponneur vous visera. Choisissez bien où vous vous tenez.

stones-throw = À un jet de pierre
stones-throw-summary = Tout homme du guetteur resté éveillé le réveillera. La Voleuse a un caillou et un pavot.
stones-throw-pebble = Un caillou tombe à 3 cases. Tout ennemi à 2 cases ou moins de l’impact se tourne vers lui, ordre compris, et les dormeurs deviennent méfiants.
stones-throw-poppy = Le pavot endort l’ennemi de la case voisine. Il perd son ordre, et ne transmet aucune alerte.

singing-floor = Le Plancher chantant
singing-floor-summary = Le guetteur en chef doit regarder ailleurs. Le Moine a toujours rêvé d’un public.
singing-floor-heard = Toutes les sentinelles entendent un héros qui finit le tour sur le plancher chantant, même à l’affût, et se tournent vers lui.
singing-floor-nearest = Une sentinelle qui entend deux héros se tourne vers le plus proche. Le bouclier de celle-ci suivra le mouvement.

fox-hours = Heure du renard
fox-hours-summary = Les limiers l’encerclent. Cela lui évite de les voir un par un.
fox-hours-form = Appuyez sur { $form } pour la renarde. Elle marche de 4 cases, à travers l’ennemi, mais ne peut ni se ruer ni saisir.
fox-hours-tail = Sa Queue balaie les quatre voisins d’une case dans le sens horaire. Voyez où cela les mènerait.
fox-hours-pounce = L’Assaut fond sur la première chose en ligne : 1 dégât et une poussée. C’est la Frappe de la renarde, et il lui laisse son déplacement.

after-me = Répétez après moi
after-me-summary = Le capitaine est derrière le mur et l’étang. L’homme au masque est ouvert aux suggestions.
after-me-echo = L’ordre d’un écho copie votre dernière action du tour (Marche, Saut, Ruée ou Frappe), dans le même sens. Le baril est sur son chemin.
after-me-last = Il ne copie que votre dernière action. Frappez d’abord, et il copiera le déplacement.

hall-of-mirrors = Galerie des glaces
hall-of-mirrors-summary = Six échos, une action, et un étang derrière le décor. Alignez-les d’abord.
hall-of-mirrors-line = Un écho bondit dans l’eau aussi volontiers que sur terre, s’il se tient à la bonne distance.

changing-the-guard = La Relève de la garde
changing-the-guard-summary = Trois piquiers qui ne regardent pas où ils vont. Trois guetteurs qui dorment là où ils vont.
changing-the-guard-prick = Une blessure alerte un guetteur, d’où qu’elle vienne.

long-gallery = La Longue Galerie
long-gallery-summary = La Pisteuse va en charrette, pour ménager les pattes de la tigresse. Doublez la file jusqu’à la dernière porte.
long-gallery-push = La Ruée d’un écho pousse une charrette aussi bien que la vôtre. Insultez-le, et il n’attend pas la fin du tour.

first-tally = Le Premier Insigne
first-tally-summary = Il donne des ordres depuis trois cents ans. Élevez une objection.
first-tally-forms = Chaque blessure change la forme de l’Empereur, et son ordre avec. Le tigre bondit, et n’est pas forcément le dernier à agir.
first-tally-count = Comptez les coups. Le prochain le transforme encore, d’où qu’il vienne.
