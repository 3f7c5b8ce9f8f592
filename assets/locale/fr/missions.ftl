chapter-1 = Chapitre I · Les Villages du fleuve
chapter-1-summary = De faux insignes, et des soldats à la porte. Gare au courant.
chapter-2 = Chapitre II · Le Marais en feu
chapter-2-summary = Des roseaux secs, le vent qui se lève, et quelqu’un qui tire les ficelles.
chapter-3 = Chapitre III · Le Col gelé
chapter-3-summary = Glace sous les pieds, et l’Usurpateur derrière la dernière porte.

two-strings = Deux cordes
two-strings-summary = La Pisteuse a un arc et un dard à corde. Le fleuve fait le reste.
two-strings-walk = La flèche rouge est son ordre : tirer sur cette maison. Cliquez sur la case marquée pour y aller, ou utilisez { $directions } et { $confirm }.
two-strings-shoot = Une flèche touche la première chose en ligne. Pour tirer, appuyez sur { $fire } ou cliquez sur Frappe, visez, puis de nouveau { $fire } ou un clic.
two-strings-clear = La prévision dit ce que coûterait la fin du tour : rien. Appuyez sur { $end-turn } pour le finir. { $undo } défait toute étape, même celle-là.
two-strings-missed = Il tient toujours, et son ordre aussi. Appuyez sur { $undo } pour défaire ce tir.
two-strings-astray = Vous n’avez qu’un déplacement par tour, et ce n’est pas le bon endroit. Appuyez sur { $undo } pour le défaire : c’est gratuit.
two-strings-switch = Un lancier, trop coriace pour une seule flèche. Mais la Pisteuse a deux armes : appuyez sur { $switch } pour en changer.
two-strings-pull = Le dard à corde attire d’une case la première chose en ligne. Tout ce qui finit en eau profonde se noie.
two-strings-safe = Les maisons ne risquent rien ce tour-ci. Le prochain ennemi est annoncé sur la case où il arrivera.
two-strings-too-many = Le premier arbalétrier est toujours là, ce qui complique tout. Appuyez sur { $undo } pour revenir au tour 1 et l’abattre.
two-strings-last = Dernier tour, et celui-ci est à vous. Gardez les maisons debout : il y a plus d’une solution.
two-strings-undo = Finir le tour ainsi, c’est perdre. Appuyez sur { $undo } et essayez autre chose.

about-face = Demi-tour
about-face-summary = Un moine, trois ordres. Sautez par-dessus le lancier et laissez-le travailler.
about-face-jump = Un ennemi survolé se tourne dans le sens du saut. Appuyez sur { $jump }, visez la case marquée, puis de nouveau { $jump }.
about-face-throw = Il s’est tourné, et son ordre avec lui. Restent deux arbalétriers. Celui que le Moine projette atterrit derrière lui, orienté comme avant.
about-face-watch = Les ordres s’exécutent selon leur numéro, et touchent amis comme ennemis. Le lancier a le numéro 1.
about-face-again = Encore trois ordres. Une lance en transperce deux d’affilée, et le Moine peut supporter une égratignure.
about-face-last = Dernier tour. Aucune maison ne doit être touchée : à vous de jouer.
about-face-undo = Finir le tour ainsi, c’est perdre. Appuyez sur { $undo } et essayez autre chose.

powder-road = Route à poudre
powder-road-summary = Les pillards ont laissé leur poudre sur la route. L’Artilleuse aimerait la leur rendre.
powder-road-dash = Une Ruée parcourt jusqu’à 4 cases et pousse ce qu’elle heurte. Appuyez sur { $dash }, visez le baril sur la route, puis de nouveau { $dash }.
powder-road-blast = Un baril explose s’il est touché, ou poussé contre quelque chose. Celui-ci a de mauvaises fréquentations.
powder-road-boom = Une explosion blesse et pousse les quatre voisins : dans le fleuve, ou contre un rocher.
powder-road-slow = Les maisons ne risquent rien, mais il reste trop de pillards à abattre d’ici le tour 3. Appuyez sur { $undo } et essayez la Ruée.
powder-road-firework = Abattez-les tous d’ici le tour 3. L’Artilleuse a aussi une Fusée : elle tombe à 3 cases, blesse à l’impact et pousse tout autour.
powder-road-safe = Les maisons ne risquent rien ce tour-ci, mais le prochain est le dernier pour les abattre tous.
powder-road-last = Dernier tour : tous les pillards doivent tomber, de votre main ou de la leur. Faute de solution, { $undo } ramène au tour 2.
powder-road-undo = Finir le tour ainsi, c’est perdre. Appuyez sur { $undo } et essayez autre chose.

tigers-leap = Le Saut de la tigresse
tigers-leap-summary = Le fleuve est trop large pour une femme, pas pour une tigresse.
tigers-leap-form = Trois arbalétriers, un capitaine à leur tête, et un fleuve trop large pour un saut. Appuyez sur { $form } pour devenir la tigresse.
tigers-leap-leap = La tigresse saute 2 ou 3 cases, et elle a ses propres armes.
tigers-leap-claws = Trois ordres, et un seul coup pour les arrêter. Quand un capitaine tombe, toute sa troupe perd ses ordres.
tigers-leap-cancelled = Les trois ordres sont annulés, mais pour ce tour seulement.
tigers-leap-surrounded = Ils visent de nouveau, et les griffes n’en arrêtent qu’un. Une tigresse ne se résume pas à ses griffes.
tigers-leap-last = Un nouveau capitaine, trop coriace pour les seules griffes. Le dernier tour est à vous.
tigers-leap-undo = Finir le tour ainsi, c’est perdre. Appuyez sur { $undo } et essayez autre chose.

soft-paws = Pas de velours
soft-paws-summary = Blessée, acculée, la Pisteuse n’a qu’une issue : passer au travers.
soft-paws-prowl = Acculée, elle ne survivrait pas à un coup. Appuyez sur { $prowl } pour l’Affût : on n’y marche que de 2 cases, mais à travers l’ennemi.
soft-paws-through = Ils l’ont perdue de vue, mais les ordres déjà donnés touchent même à l’affût.
soft-paws-hidden = Leurs ordres tiennent, mais vous n’êtes plus là, et nul ne prend pour cible un héros à l’affût.
soft-paws-seen = Aucun danger pour l’instant, mais vous êtes à découvert et ils vont approcher. Appuyez sur { $undo } et restez à l’affût.
soft-paws-far = D’ici, rien n’atteindra le capitaine. Appuyez sur { $undo } : rappelez-vous que les gardes ne peuvent pas vous arrêter.
soft-paws-late = Un nouvel Affût remplace la Frappe, et vous n’en avez plus le temps. Appuyez sur { $undo }.
soft-paws-double = Dernier tour, et le capitaine doit tomber. À l’affût, une Frappe inflige le double de dégâts.
soft-paws-open = Vous êtes à découvert, et le capitaine doit tomber ce tour-ci. Faute de solution, appuyez sur { $undo } pour revenir.
soft-paws-undo = Finir le tour ainsi, c’est perdre. Appuyez sur { $undo } et essayez autre chose.

reed-ford = Gué aux roseaux
reed-ford-summary = Prenez l’insigne d’un capitaine, menez ses hommes, puis visez celui de son chef.
reed-ford-dash = Ruez-vous sur un officier de flanc ou de dos pour saisir son insigne. Avec la Pisteuse, appuyez sur { $dash }, visez son flanc, puis encore { $dash }.
reed-ford-command = Sa troupe est à vous ce tour-ci ! Sélectionnez l’arbalétrier marqué (clic ou { $next-unit }), puis tirez avec { $fire } sur son camarade du dessous.
reed-ford-second = Chacun peut marcher et tirer une fois. Sélectionnez l’arbalétrier marqué et faites-le tirer sur l’homme du milieu.
reed-ford-monk = Ils repassent à l’ennemi à la fin du tour : éclaircissez leurs rangs. Sélectionnez le Moine et sautez sur la case marquée.
reed-ford-staff = Appuyez sur { $fire } et envoyez l’arbalétrier marqué dans le fleuve d’un coup de bâton.
reed-ford-thinned = Bien joué. L’insigne qui donne la victoire est celui de ce capitaine, leur chef. Jouez les autres à votre guise, puis appuyez sur { $end-turn }.
reed-ford-thin = Ces soldats repassent à l’ennemi à la fin du tour. Abattez-en d’abord le plus possible, avec eux et avec vos héros.
reed-ford-no-hands = Une tigresse n’a pas de mains pour saisir un insigne. Appuyez sur { $undo } jusqu’à ce que la Pisteuse redevienne elle-même.
reed-ford-undo = Seul l’insigne du capitaine arrête les trois carreaux. Appuyez sur { $undo } jusqu’à ce que la Pisteuse puisse se ruer sur lui par la route.
reed-ford-safe = Les maisons ne risquent rien ce tour-ci. Appuyez sur { $end-turn } quand vous voudrez.
reed-ford-danger = Rendez la prévision sans danger, et alignez un héros sur le flanc ou le dos du chef. Ne l’abattez pas : il vous faut son insigne.
reed-ford-line-up = Tout va bien. Pour gagner, ruez-vous sur le chef de flanc ou de dos. Poussez-le ou projetez-le dans l’axe, ou approchez pour le tour suivant.
reed-ford-second-troop = Une deuxième troupe, avec son propre insigne. Saisissez celui du chef et vous gagnez aussitôt. En cas d’impasse, { $undo } revient en arrière.
reed-ford-yours = Cette troupe est à vous jusqu’à la fin du tour. Profitez-en : c’est toujours l’insigne du chef qui donne la victoire.
reed-ford-last = Dernier tour : ruez-vous sur le chef de flanc ou de dos. Un homme projeté par le Moine peut atterrir en lui tournant le dos. Sinon, { $undo }.

mill-race = Le Bief du moulin
mill-race-summary = Le ruisseau qui fait tourner le moulin emporte aussi bien un lancier.
mill-race-current = Un courant emporte d’une case quiconque s’y trouve, avant tout ordre. Celui-ci se jette dans l’étang profond du moulin.
mill-race-aim = Un homme emporté frappe toujours là où il regarde. Mettez-en un ici : qui se retrouverait devant sa lance ?
mill-race-wade = Les ennemis sortent du ruisseau dès qu’ils peuvent : remettez-les-y. Vous pouvez y entrer aussi, mais il vous emportera.

shield-wall = Mur de boucliers
shield-wall-summary = Trois boucliers barrent la chaussée. Aucun n’est porté dans le dos.
shield-wall-front = Un bouclier pare les coups de face, mais pas un Saut ({ $jump }). Passez le mur et occupez-vous de cet arbalétrier.
shield-wall-back = Un pavoisier survolé se tourne dans le sens du saut, et montre son dos à votre autre héros.
shield-wall-bash = Un coup de pavois pousse amis comme ennemis. N’ayez pas le fleuve dans le dos : mettez-le dans le leur.

old-ferryman = Le Vieux Passeur
old-ferryman-summary = Deux bras de fleuve, pas de barque, et un moine qui ne sait pas nager.
old-ferryman-hook = Seul le Passeur peut traverser l’eau profonde. Appuyez sur { $switch } pour prendre sa gaffe : il échange sa place avec celui qu’elle accroche.
old-ferryman-swim = On peut bouger après une Frappe, et pour lui le fleuve est une route. Le Moine a une seconde traversée à faire.
old-ferryman-bank = Qui est accroché atterrit là où était le Passeur. Accrochez vos amis depuis l’autre rive, et vos ennemis depuis l’eau.

iron-magistrate = Le Magistrat de fer
iron-magistrate-summary = Il n’a jamais senti un coup de sa vie. Il a des gens pour cela.
iron-magistrate-wounds = Les arbalétriers sont hors d’atteinte, mais pas lui. Chaque blessure que vous lui infligez va au plus proche de ses hommes.
iron-magistrate-ford = Un seul héros à la fois peut comparaître devant lui. Une poussée peut libérer la place pour le suivant.
iron-magistrate-alone = Il ne saigne que s’il n’a plus aucun homme sur le terrain. Gare à son maillet : le gué vous y entraîne.

dry-reeds = Roseaux secs
dry-reeds-summary = Un feu, deux directions : le village, et la poudre des pillards.
dry-reeds-spread = En fin de tour, les flammes font 1 dégât, gagnent les roseaux voisins et s’éteignent. Occupez-vous des lances, et regardez le feu courir.
dry-reeds-stamp = Ami ou ennemi, qui se tient dans les flammes subit 1 dégât et les étouffe. Un seul de ces deux feux en a besoin.
dry-reeds-keg = Les flammes brûlent avant tout ordre, et font exploser les barils. Faites la part du feu, et occupez-vous du reste.

fan-dance = Coup d’éventail
fan-dance-summary = Nul ne peut aborder leur îlot. La Danseuse n’en a pas besoin.
fan-dance-fan = L’éventail tourne le premier ennemi en ligne dos à la Danseuse, ordre compris. Où cette lance devrait-elle pointer ?
fan-dance-lantern = Sélectionnez la Danseuse et appuyez sur { $switch } pour sa lanterne, qui met le feu à 2 cases de distance. Les flammes brûlent avant tout ordre.

fire-arrows = Flèches de feu
fire-arrows-summary = Chaque flèche allume un feu. Vous ne choisissez que l’endroit.
fire-arrows-where = Une flèche de feu enflamme la case où elle s’arrête, même si vous la bloquez. Sur le sol nu, le feu meurt ; les roseaux mènent aux maisons.
fire-arrows-use = Les ennemis sortent des flammes, mais vous pouvez les y repousser ou les y attirer. Qui s’y tient étouffe le feu.

headlong = Tête baissée
headlong-summary = Rien n’arrête leurs cavaliers, pas même le marais ni leur propre capitaine.
headlong-charge = Un cavalier charge jusqu’à heurter quelque chose, ou se noie si l’eau profonde vient d’abord. Poussez-le, et sa trajectoire suit.
headlong-aim = Deux charges abattraient le capitaine. Un cavalier s’arrête juste avant ce qu’il frappe, parfois sur le chemin d’un autre.
headlong-again = Une charge de plus devrait suffire. Amenez une trajectoire au capitaine, ou l’inverse : sa chute annule les ordres suivants.

grain-cart = Le Convoi de grain
grain-cart-summary = Le bœuf a détalé, les pillards non. Faites passer le grain.
grain-cart-push = La charrette ne bouge que poussée ou attirée, et une Ruée compte. Faites-lui passer le virage, hors des deux lignes d’attaque.
grain-cart-care = Une collision abîme aussi la charrette. La Fusée pousse ce qui borde sa case d’impact, sans l’endommager.

double-time = Pas redoublé
double-time-summary = Le tambour fait exécuter chaque ordre deux fois, peu importe qui est devant.
double-time-twice = Au son du tambour, chaque ordre s’exécute deux fois. Deux coups abattent un arbalétrier : laissez-les se trouver.
double-time-drummer = Abattez le tambour ou saisissez son insigne, et plus rien n’est doublé. Mais tant qu’il joue, leurs bévues comptent double aussi.

short-fuse = Mèche courte
short-fuse-summary = Une flèche abat un sapeur. Reste à savoir qui se tient à côté.
short-fuse-burst = Un sapeur explose comme un baril quand il tombe, et ici il emporterait une maison. Trouvez-lui de meilleurs voisins.
short-fuse-second = Dernier tour, et un autre sapeur. Une collision l’abat aussi sûrement qu’une flèche, et blesse celui qu’il heurte.

the-hounds = Les Limiers
the-hounds-summary = Le garde de la digue ne voit pas qui est à l’affût. Ses chiens n’ont pas besoin de voir.
the-hounds-bend = Un bouclier tient le virage. À l’affût ({ $prowl }), on passe à travers lui sans être vu, mais les limiers donneront quand même la chasse.
the-hounds-scent = Inutile de se cacher d’un limier. Mais il n’a que 2 PV, et une Frappe à l’affût inflige le double.

hook-and-line = Pêche à la ligne
hook-and-line-summary = Un grappin se moque de qui il attrape, et le capitaine ne quitte pas son rocher.
hook-and-line-pull = Un harponneur attire d’une case la première chose en ligne. Vers l’eau, c’est la noyade ; le long de la rive, c’est un pas gratuit.
hook-and-line-catch = Le capitaine surveille le héros visible le plus proche. Laissez un grappin vous mener à lui sans être vu, ou tournez-en un pour le déloger.

the-puppeteer = La Montreuse
the-puppeteer-summary = Toute une troupe pend à ses ficelles. Tirez dessus.
the-puppeteer-strings = Tournez ou poussez la Montreuse, et toute sa troupe en fait autant, même si un rocher l’arrête. Attention à l’eau.
the-puppeteer-last = Tous les ennemis doivent tomber, et les ficelles retombent avec elle. Mieux vaut peut-être la garder pour le dernier acte.

black-ice = Verglas
black-ice-summary = Sur le lac gelé, une petite poussée mène loin.
black-ice-slide = Ce qu’on pousse sur la glace glisse jusqu’à en sortir ou heurter quelque chose. On y marche sans risque. Où chacun devrait-il finir ?
black-ice-stop = Une glissade qui finit sur un autre homme les blesse tous deux. Celle qui finit à l’eau se passe de second coup.

falling-stars = Étoiles filantes
falling-stars-summary = Rien n’arrête un boulet, mais il tombe toujours à quatre cases.
falling-stars-range = Un boulet tombe à exactement 4 cases, par-dessus tout. Déplacez la catapulte, et l’impact suit. Qui devrait être dessous ?

temple-gong = Le Gong du temple
temple-gong-summary = Quand le gong résonne, toutes les têtes se tournent. Veillez à les aligner.
temple-gong-ring = Frappez le gong, et tout ennemi de sa rangée ou de sa colonne se tourne vers lui, ordre compris. Alignez-les d’abord.
temple-gong-first = Plus personne pour frapper ? Tout ce qui touche le gong le fait résonner, même un carreau ennemi. Voyez qui agit en premier.

sledge-run = La Piste de luge
sledge-run-summary = Le grain doit traverser le lac, et la charrette n’a pas de freins.
sledge-run-stopper = La terre ferme arrête la charrette sans dommage. Un corps sur son chemin l’arrête aussi, mais elle ne supporte qu’un seul choc de ce genre.

cold-steel = Acier glacé
cold-steel-summary = Boucliers devant, lances derrière, et de la glace sous tout le monde.
cold-steel-backs = Une glissade s’arrête sur la chaussée, et aucun bouclier ne pare une lance dans le dos.

three-tallies = Trois insignes
three-tallies-summary = Trois officiers, l’un au-dessus de l’autre. La troupe de chacun est la clé du suivant.
three-tallies-keys = Aucune Ruée ne passe ces boucliers, mais les hommes de l’autre rive peuvent les atteindre. Commencez par le bas de la hiérarchie.

the-beacon = Le Fanal
the-beacon-summary = Nul ne peut grimper à la corniche du capitaine, sauf le feu. Posez d’abord la charge.
the-beacon-plan = Le feu peut passer sous le gong, mais un seul baril n’abattra pas ce capitaine. Le sapeur obéit à l’insigne de l’autre capitaine, sur la route.

white-silence = Silence blanc
white-silence-summary = Deux lacs gelés, trop peu de temps. Laissez les harponneurs vous haler.
white-silence-ride = Contourner la crête serait long. Sur la glace, toute traction ou poussée vous porte sur l’autre rive, même celle d’un ennemi.

last-gate = La Dernière Porte
last-gate-summary = Quatre vagues. Gardez le tambour pour la dernière : ses catapultes lui obéissent.
last-gate-drummer = Au prochain tour, deux catapultes prennent la corniche. Abattre le tambour ou saisir son insigne n’annule que les ordres déjà donnés : patience !

true-tally = Le Vrai Insigne
true-tally-summary = Privez l’Usurpateur de ses officiers, puis reprenez ce qu’il a volé.
true-tally-tower = L’insigne de l’Usurpateur est à l’abri tant qu’un officier garde le sien. Aucun héros ne peut atteindre ce tambour, mais un boulet, si.
true-tally-orders = Sous l’Usurpateur, la chute d’un officier n’annule aucun ordre. Saisir l’insigne de cet officier les annule toujours.
true-tally-officers = D’autres officiers accourent. Dépouillez ou abattez chacun, puis ruez-vous sur l’Usurpateur de flanc ou de dos. Lui, ne l’abattez pas !
true-tally-no-catapult = Sans la catapulte, plus rien n’atteint le tambour. Revenez avec { $undo }, ou demandez un indice avec { $hint }.
