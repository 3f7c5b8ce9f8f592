after-you = Après vous
after-you-summary = Deux armées veulent le village. Aucune n’a remarqué l’autre.
after-you-meet = Un ennemi qui peut atteindre l’autre armée la vise, et oublie maisons et héros. Ces deux-là ne se sont pas encore rencontrés.
after-you-alive = Les Blancs ne sont occupés que tant qu’il reste un Rouge pour les occuper.

change-of-colours = Vestes retournées
change-of-colours-summary = Il faut deux armées pour faire une guerre. Les vestes sont réversibles.
change-of-colours-over = Si un homme d’une troupe saisie finit le tour à côté d’un officier de l’autre armée, tous le rejoignent. Sauf leur capitaine.
change-of-colours-truce = Pour une trêve, il ne doit rester qu’une armée. L’autre n’a pas à tomber : une troupe saisie peut être livrée.
change-of-colours-self = Il suffit aussi que le héros maître de la troupe soit lui-même à côté de l’officier.

a-small-gift = Un petit cadeau
a-small-gift-summary = L’Émissaire ne porte pas d’arme. Les hommes du capitaine en portent plusieurs.
a-small-gift-purse = La Bourse ({ $switch }) fait passer le soldat de la case voisine dans l’autre armée. Il garde son ordre, mais pas ses amis.
a-small-gift-officer = Un officier ne s’achète pas. Pas tant qu’il a son insigne.

fighting-words = Mots qui fâchent
fighting-words-summary = Chacun attend son tour, jusqu’à ce qu’on parle de son casque.
fighting-words-insult = Une Insulte force le premier ennemi en ligne à exécuter aussitôt son ordre. La chute d’un officier annule les ordres restants.
fighting-words-step = L’insulte n’est pas forcément le mot de la fin. L’Émissaire peut bouger ensuite, de là où elle l’a laissé.

wet-feet = Pieds mouillés
wet-feet-summary = Rien ici n’est assez profond pour s’y noyer. Ce n’est pas nécessaire.
wet-feet-paddy = Ni marche ni avance ne font sortir d’une rizière, mais on peut encore y frapper. Il faut un Saut, une Ruée ou une poussée.
wet-feet-hook = La Gaffe dépose un homme là où se tenait le Passeur. On gagne à se tenir dans la boue.

highest-bidder = Au plus offrant
highest-bidder-summary = Trois arbalètes à louer. L’offre la plus proche est toujours la meilleure.
highest-bidder-hire = En fin de tour, avant tout ordre, un mercenaire rejoint l’officier le plus proche. Si cet officier tombe, l’ordre tombe aussi.
highest-bidder-drum = Un tambour ne paie pas mieux, mais à son service, on frappe deux fois.

point-of-honour = Point d’honneur
point-of-honour-summary = Il répond à tout affront. Arrangez-vous pour que quelqu’un soit sur le chemin.
point-of-honour-proud = Blessez un duelliste, et il se tourne contre le coupable, avec l’ordre de frapper les deux cases devant lui.
point-of-honour-duel = Deux duellistes se répondent jusqu’à ce que l’un tombe. Mieux vaut ne pas se tenir entre eux.

tea-caravan = La Caravane de thé
tea-caravan-summary = Personne ne vise le thé. Cela lui fera une belle jambe.
tea-caravan-lanes = Les arbalétriers se tirent dessus d’un bord à l’autre de la route. Voyez bien où s’arrête la charrette.
tea-caravan-idle = Qui n’a plus personne à combattre remarquera la charrette.

no-mans-land = Entre deux feux
no-mans-land-summary = Le village a voté pour rester. Les deux armées aussi.
no-mans-land-busy = Les maisons cachent les armées l’une à l’autre. Une bourse peut beaucoup rapprocher l’autre armée.

heirs-apparent = Princes héritiers
heirs-apparent-summary = Nul roturier ne peut les toucher. Reste la famille.
heirs-apparent-royal = Seule l’autre armée peut blesser un héritier, et rien ne le déplace. On peut toutefois le tourner.
heirs-apparent-last = Un frère survivra à l’autre. Il doit rester quelqu’un de l’autre couleur pour s’occuper de lui.
