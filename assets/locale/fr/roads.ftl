squad-hunters = Les Chasseurs
squad-hunters-help = Tirez, poussez, projetez. Aucun talisman au départ, mais réponse à presque tout.
squad-boatmen = Les Bateliers
squad-boatmen-help = Marchez sur l’eau, mettez l’ennemi dessous, et bougez de nouveau quand il se noie.
squad-powder = Les Poudriers
squad-powder-help = Mettez le feu au sol, puis poussez-y l’ennemi par rangées entières.
squad-tumblers = Les Acrobates
squad-tumblers-help = Sautez loin dans la mêlée. Chaque réception retourne l’ennemi, ou le disperse.
squad-clerks = Les Commis
squad-clerks-help = Réécrivez les ordres, déclenchez-les trop tôt, gardez les troupes saisies. L’ennemi fait le travail.
squad-night = L’Équipe de nuit
squad-night-help = À l’affût, bougez encore et frappez deux fois plus fort. Abattez, puis disparaissez.

piece-bridge = Le Pont
piece-bridge-help = On l’a bâti pour rapprocher les gens. C’est réussi.
piece-ambush = L’Embuscade
piece-ambush-help = Aussi, la route était bien calme.
piece-convoy = Le Convoi
piece-convoy-help = Une charrette, pas de bœuf, et beaucoup d’intéressés.
piece-siege = Le Siège
piece-siege-help = Des visiteurs de tous côtés, et pas un n’a apporté de cadeau.
piece-ford = Le Gué
piece-ford-help = On a pied par endroits. Rares, les endroits.
piece-camp = Le Camp
piece-camp-help = Ils font comme chez eux. C’est chez quelqu’un d’autre.
piece-islands = Les Îles
piece-islands-help = Il n’y a pas tout à fait assez de terre pour tous.
piece-pass = Le Col
piece-pass-help = Du roc à gauche, du roc à droite, et la queue au milieu.
piece-crossroads = Le Carrefour
piece-crossroads-help = Quatre routes, et personne ne cède le passage.
piece-magazine = La Poudrière
piece-magazine-help = Tant de poudre, et si peu de surveillance.
piece-breakout = La Percée
piece-breakout-help = Vos hôtes tiennent beaucoup à vous garder.
piece-towpath = Le Halage
piece-towpath-help = La charrette ne sait pas nager. Merci d’y penser.

event-shrine = L’Autel du chemin
event-shrine-text = Le dieu a une breloque pour qui prie la bourse ouverte. Il a aussi une belle bannière, pendue très haut à une poutre pourrie.
event-shrine-pray = Prier, et payer
event-shrine-borrow = Emprunter la bannière

event-deserter = Le Déserteur
event-deserter-text = Quelqu’un, dans un fossé, a quitté l’armée et rejoindrait la vôtre contre son arriéré de solde. À défaut, il y a une arme volée, et l’on vous paiera pour emporter la preuve.
event-deserter-hire = Régler l’arriéré
event-deserter-buy = Emporter la preuve

event-fire = L’Incendie
event-fire-text = Une rue brûle, et l’on pourrait la sauver en y laissant un peu de peau. Quelque chose brille dans la dernière maison, si vous préférez la démolir pour voir.
event-fire-run = Accourir avec des seaux
event-fire-salvage = Démolir la dernière maison

event-wedding = La Noce
event-wedding-text = Il y a de la soupe, un lit et une enveloppe rouge pour qui danse. Il y a un souvenir pour qui chante, mais les tantes de la mariée ont l’oreille fine et visent bien.
event-wedding-dance = Entrer dans la danse
event-wedding-sing = Risquer un air

event-tax = Le Percepteur
event-tax-text = Il prendra deux maisons si personne ne paie leur dû. Il offre aussi une jolie somme à qui l’aidera dans ses calculs, lesquels montreront qu’une troisième doit davantage.
event-tax-pay = Payer leurs arriérés
event-tax-count = L’aider à compter

event-weaver = La Tisserande
event-weaver-text = Elle fait les plus belles bannières de la province, et ses prix sont au courant. Elle paie aussi à l’heure quiconque sait tenir un fil et sa langue.
event-weaver-commission = Acheter une bannière
event-weaver-thread = Tenir le fil

event-heron = Le Héron
event-heron-text = Un héron entasse des choses brillantes dans un nid au fond des ronces. Pour l’heure, il se tient sur une patte à ne rien faire, et cela lui réussit.
event-heron-follow = Braver les ronces
event-heron-watch = Faire comme le héron

event-armoury = Le Vieil Arsenal
event-armoury-text = On n’y entre que par une brèche hérissée de pointes rouillées. Les voisins dormiraient mieux s’il était fermé pour de bon, et ils se sont cotisés.
event-armoury-crawl = S’y glisser
event-armoury-lock = Le fermer pour de bon

event-ducks = Les Canards
event-ducks-text = Trois cents canards se sont mutinés, et leur maître paiera bien pour les ravoir. Il cède le meneur à bas prix, avec cette chose qu’il a autour du cou.
event-ducks-herd = Mater la mutinerie
event-ducks-adopt = Acheter le meneur

event-widow = La Veuve
event-widow-text = Elle a un lit et du bouillon pour qui achètera des tuiles et réparera son toit. Elle a aussi un locataire, qui mange comme un soldat et pourrait aussi bien l’être.
event-widow-roof = Réparer le toit
event-widow-son = Emmener le locataire

rest-sleep = Dormir jusqu’à midi
rest-build = Aider à rebâtir
rest-work = Menus travaux
