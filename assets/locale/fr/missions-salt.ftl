forward-march = En avant, marche
forward-march-summary = Ils vont où on les tourne, et ne regardent pas leurs pieds.
forward-march-drill = L’ordre d’un piquier est une manœuvre : avancer de 2 cases, puis piquer. Seul un obstacle l’arrête. L’eau profonde, non.
forward-march-spear = Déplacez un piquier, et toute sa manœuvre le suit. Qui d’autre pourrait se trouver au bout ?

red-ink = Encre rouge
red-ink-summary = Rien à redire à ces ordres, sinon qu’ils sont en désordre.
red-ink-brush = Le Pinceau échange les numéros d’ordre : celui d’un ennemi avec le 1 ou, s’il a le 1, avec le dernier. Qui devrait agir en premier ?
red-ink-march = Un carreau, tout le monde peut l’arrêter, et la Scribe a une seconde arme à essayer. Faute de solution, { $undo } permet de vous placer ailleurs.

fair-copy = Copie conforme
fair-copy-summary = On peut donner à chacun l’ordre d’un autre. Nul ne vérifie.
fair-copy-stamp = Le Tampon fait copier à l’ennemi en ligne le plus proche les gestes et la direction de l’ordre 1. Il garde son arme. { $switch } change la vôtre.
fair-copy-again = Chaque tour a son ordre 1. Voyez où il pointe, et qui en a besoin. Faute de solution, { $undo } permet de vous placer ailleurs.

leapfrog = Saute-mouton
leapfrog-summary = Un perchiste tourne celui qu’il survole, et aucun ne regarde où il va tomber.
leapfrog-leap = Un perchiste bondit de 2, même dans l’eau, tourne tout ennemi survolé, puis joue du fléau. Sans place où atterrir, il frappe sur place.
leapfrog-first = Déplacez un perchiste, et son point de chute le suit, au sec ou non. Faute de solution, { $undo } permet de vous placer ailleurs.

this-way = Par ici
this-way-summary = L’armée suit les flèches. Elle n’a jamais demandé qui les posait.
this-way-mark = Un ennemi qui est poussé ou qui avance sur un jalon se tourne dans le sens indiqué. Le reste de sa manœuvre suit.
this-way-lap = Resservez-vous du piquier : chaque jalon l’envoie le long d’un autre côté du puits, pique en avant.

ox-and-cart = Avant les bœufs
ox-and-cart-summary = La charrette est lourde, et l’ennemi a amené quatre bœufs.
ox-and-cart-dash = Un bœuf se rue jusqu’à 4 cases, pousse ce qu’il heurte, et l’encorne si c’est toujours là. Une poussée peut préparer la suivante.
ox-and-cart-next = Les bœufs partent un par un. Demandez-vous où sera la charrette quand viendra le tour de chacun.

parade-ground = Place d’armes
parade-ground-summary = Chaque manœuvre se fait deux fois, peu importe qui est devant.
parade-ground-twice = Au son du tambour, une manœuvre se fait deux fois : avancer, piquer, avancer, piquer. Ils sont joliment alignés.
parade-ground-stand = Le tambour doit tomber aussi. On ne lui a jamais donné d’ordre, mais cela peut s’arranger.

salt-pans = Les Salines
salt-pans-summary = Les chaussées ont la largeur d’un homme, et il y a un homme sur chacune.
salt-pans-across = Un ordre qui longe une chaussée fait tomber d’une autre. Le Tampon porte par-dessus l’eau.

dead-letter = Lettre morte
dead-letter-summary = Le capitaine ne vient pas chercher son courrier. Faites-le suivre.
dead-letter-post = Aucune Ruée n’atteint le capitaine, et une avance le noierait. Quels autres ordres y a-t-il à copier ?
dead-letter-first = Le Tampon copie le premier ordre qui reste. Si ce n’est pas le bon, faites en sorte qu’il ne reste pas.

the-marshal = Le Maréchal
the-marshal-summary = Trois mille hommes, un seul ordre. Devant eux une ville, et après la ville, la mer.
the-marshal-lockstep = Un ordre tamponné sur le Maréchal vaut pour toute sa troupe. Ils veulent traverser la ville. Sont-ils obligés d’y toucher ?
the-marshal-wait = Le prochain perchiste arrive dans un tour. D’ici là, trouvez à la troupe une occupation qui la garde près des murs.
