chapter-4 = Chapitre IV · La Route du sel
chapter-4-summary = Un corps d’armée n’a jamais été prévenu, et il marche toujours.
chapter-5 = Chapitre V · Les Deux Bannières
chapter-5-summary = Deux héritiers, deux armées, et le riz des autres.
chapter-6 = Chapitre VI · Le Palais immobile
chapter-6-summary = Les gardes dorment, et quelqu’un donne encore des ordres. Marchez doucement.

plate-magistrate = L’audience est levée
plate-magistrate-text = La loi, à court de personnel, sentit enfin quelque chose. C’était surtout humide.
plate-puppeteer = Rideau
plate-puppeteer-text = Elle avait toujours dit que les hommes tenaient eux-mêmes les ficelles. Il ne lui était pas venu à l’idée qu’ils pourraient lâcher.
plate-usurper = Un commis dans la neige
plate-usurper-text = Sans le bronze, c’était un assez petit homme sous le chapeau d’un autre. Dix mille soldats cherchèrent des yeux la main qui tenait l’insigne.
plate-marshal = Accusé de réception
plate-marshal-text = Après onze mois et huit cents lieues, le Maréchal fut repêché, et fit halte. Ses jambes en furent informées plus tard. Le courrier fut remis à midi.
plate-heirs = Ex æquo
plate-heirs-text = La guerre finit dans le riz de quelqu’un. Comme on demandait qui était tombé le premier, chaque prince, pour une fois, céda la première place à son frère.
plate-emperor = Rien à ajouter
plate-emperor-text = Pour la première fois en trois cents ans, l’empereur se tut. Il avait l’air de quelqu’un qui s’apprête à écouter.
plate-book-one = On soupe à la tombée du jour
plate-book-one-text = On fit donc savoir qu’il n’y avait plus d’ordres, et la nouvelle parvint à presque tout le monde. Au loin, sur la route du sel, il y avait un peu de poussière.
plate-book-two = Puisque tu le demandes
plate-book-two-text = Plus personne ne leur dit quoi faire, alors ils discutent, et les toits sont réparés en retard. La Pisteuse dit souvent ce qu’elle pense. Elle est mise en minorité presque tous les jours, et la tigresse est trempée.

story-forward-march-1 = Un an de paix, et l’on fait la queue à notre porte pour savoir quoi planter. Voilà maintenant de la poussière sur la route du sel. Voudrais-tu aller voir ?
story-forward-march-2 = Volontiers. Hier, j’ai dit que le temps était à la pluie, et quarante personnes sont rentrées chez elles.
story-forward-march-3 = Place ! L’ordre est de marcher. On a déjà traversé deux granges et une noce.
story-forward-march-4 = Je ne barre jamais la voie à un homme, mon frère. Je lui en suggère une autre.
story-forward-march-5 = La guerre est finie, vous dites ? Depuis le printemps dernier ? Personne n’a prévenu le Neuvième Corps. On est trois mille, et le Maréchal est devant.

story-red-ink-1 = Courrier ! L’un de vous est-il le Maréchal ? Je lui ai envoyé onze exemplaires de cette lettre, et j’apporte le douzième moi-même.
story-red-ink-2 = Ce doit être un grand réconfort d’être si sûre de quelque chose. Que dit-elle ?
story-red-ink-3 = Qu’il n’y a plus d’ordres. Reculez, je vous prie. Ces hommes sont mal classés, et j’ai de l’encre rouge.
story-red-ink-4 = Je vous accompagnerai jusqu’au destinataire. Veuillez ne pas ranger de brioches dans ma sacoche.

story-fair-copy-1 = Un ordre, un tampon, autant de copies qu’il vous plaira. Personne ne vérifie une copie. C’est le fondement de l’État.
story-fair-copy-2 = À quoi sert la petite case, au bas du formulaire ?
story-fair-copy-3 = On l’ignore. On la laisse vide depuis trois cents ans. Je la trace bien droite.
story-fair-copy-4 = J’ai formé jadis un garçon qui s’est trompé de village en copiant. J’ai dit qu’il finirait mal.
story-fair-copy-5 = Il a été empereur quelque temps. Maintenant, il garde nos canards.
story-fair-copy-6 = À votre place, je les compterais.

story-leapfrog-1 = Ils volent ! Sur des bâtons ! Sans un grain de poudre ! Je ne sais pas si je dois me vexer.
story-leapfrog-2 = Il y a eu un mur, mademoiselle, à l’automne. L’ordre ne disait pas de faire le tour, alors des gars se sont spécialisés.
story-leapfrog-3 = Ils ne regardent pas où ils vont retomber. J’ai servi sous plusieurs hommes de ce genre.
story-leapfrog-4 = J’ai demandé à l’un d’eux où ils allaient. Il a dit en avant. J’ai dit oui, mais où, et il s’est mis à pleurer.

story-this-way-1 = Les sauniers ont posé des flèches sur la route. L’armée les suit. A tourné neuf jours autour d’un puits.
story-this-way-2 = C’est malin. Qui leur a dit de faire ça ?
story-this-way-3 = Personne. Ont arrêté en apprenant que tu venais. Attendent de savoir ce que t’en penses.
story-this-way-4 = J’ai dit au chef du village de ne pas bouger, que j’arrivais. C’était à midi. Il n’a toujours pas bougé.
story-this-way-5 = Une de mes griffes a jauni. Elle tinte. Ce n’est sûrement rien.

story-ox-and-cart-1 = Ils ont mangé tous les champs de la route, et il reste une charrette de millet. Pourrait-on la mener aux villages du sel ?
story-ox-and-cart-2 = Ces bœufs figurent à l’effectif du Neuvième Corps. Le gros est caporal.
story-ox-and-cart-3 = J’ai été la doublure d’un bœuf, ma chérie. J’ai toujours su que j’étais faite pour la mise en scène.
story-ox-and-cart-4 = Affamés, les pauvres, et pas un n’a mangé avant un signe de notre Pisteuse. J’ai eu des admirateurs. Ça, c’est autre chose.

story-parade-ground-1 = Arrière-garde ! Vous allez défiler, pour entretenir le moral. Après quoi, vous redéfilerez.
story-parade-ground-2 = Ils n’ont plus de semelles à leurs bottes ! Ils se sont peint les pieds en noir, pour l’inspection !
story-parade-ground-3 = Tourner en rond, dans la douleur, sans raison. Nous avons tout un soutra là-dessus.
story-parade-ground-4 = J’ai vu l’original. Il dit « Marchez jusqu’à », et puis il y a un pâté. Je connais ce pâté. C’est moi qui l’ai formé.

story-salt-pans-1 = Les chaussées ont la largeur d’un homme, et affichent complet. L’état-major du Maréchal est de l’autre côté.
story-salt-pans-2 = Alors nous passerons entre eux. Tigresse, tu boites.
story-salt-pans-3 = Cela fait trois griffes. Marche. Je ne souhaite pas en parler.
story-salt-pans-4 = Une file de gamins marchait droit dans le grand bassin, et j’ai crié halte. Ils ont fait halte. Je n’avais pas le moindre bronze sur moi.
story-salt-pans-5 = Maintenant, si. C’était toute la patte.

story-dead-letter-1 = Onze lettres, capitaine, toutes remises contre signature. Vous êtes assis quatre pouces plus haut que votre grade ne le permet.
story-dead-letter-2 = J’ai lu la première. Mais si nous nous arrêtons, il faudra nous retourner et voir sur quoi nous avons marché.
story-dead-letter-3 = C’est là, que tu regardes ou non. Prends son insigne, petite. Laisse-lui de quoi regarder.
story-dead-letter-4 = J’ai regardé. C’est une ligne très droite, avec des morceaux de la cuisine des gens dedans.
story-dead-letter-5 = Je connais quelqu’un qui s’est retourné. Il lui a fallu vingt ans, et elle fait de la bonne soupe.

story-the-marshal-1 = Quarante ans de service, madame, et pas une fois je n’ai demandé pourquoi. C’est gravé sur ma médaille.
story-the-marshal-2 = J’ai une lettre pour vous. Il y a une ville devant vous, et après la ville, la mer.
story-the-marshal-3 = Le courrier se lit à la halte. La ville sera traversée pour midi, et la mer dès que possible.
story-the-marshal-4 = Trois mille hommes et un seul esprit. Quel dommage que personne ne s’en serve.
story-the-marshal-5 = « Plus d’ordres. » Je vois. Et vous êtes la Pisteuse, à qui tout le monde obéit. Soldats ! Debout, et attendez ses ordres !
story-the-marshal-6 = Non. Pas moi. Oh, asseyez-vous, tous !
story-the-marshal-7 = Trois mille d’un coup. C’était la patte jusqu’à la hanche. Et je ne sens plus le sel.
story-the-marshal-8 = Est insigne tout ce à quoi l’on obéit sans discuter. Chaque fois qu’on vous obéit ainsi, elle est un peu plus de bronze. Je suis navrée. J’ai vérifié deux fois.
story-the-marshal-9 = Alors je ne dirai plus jamais rien à personne.

story-after-you-1 = En tant que fils aîné de feu l’empereur, je revendique ce village pour l’armée rouge. Ne faites pas attention à l’homme qui a ma tête.
story-after-you-2 = En tant qu’aîné d’un quart d’heure, je le revendique pour la blanche. Brûlez-le avant lui.
story-after-you-3 = Il est en double ! Pisteuse, qu’est-ce qu’on fait ? Pisteuse ? Ah. C’est vrai. Bon, je fais les présentations, alors ?
story-after-you-4 = Ils ont complètement oublié le village ! J’y ai pensé toute seule. C’est horrible. C’est toujours comme ça, de penser ?

story-change-of-colours-1 = On nous a renvoyés chez nous, et là non plus personne ne nous disait rien. Puis un homme est passé avec un drapeau. Quel soulagement.
story-change-of-colours-2 = Cela vous importe, quel drapeau ?
story-change-of-colours-3 = Les vestes sont rouges dehors et blanches dedans. On y a vu une économie.
story-change-of-colours-4 = Tous du même côté, et plus personne à combattre. Je vous suis depuis les salines, madame, au cas où vous voudriez faire faire quelque chose.
story-change-of-colours-5 = Elle ne voudra rien, Maréchal. Vous plairait-il plutôt d’apprendre un mot ? C’est « pourquoi ». Rien ne presse.

story-a-small-gift-1 = Bien le bonjour. J’ai eu l’honneur d’être congédié le même jour par les deux princes, pour avoir proposé un déjeuner.
story-a-small-gift-2 = Un martyr. Mais ces hommes ont des lances, monsieur, et vous avez une bourse.
story-a-small-gift-3 = Les deux camps m’ont versé mon solde de tout compte. Loin de moi l’idée de corrompre quiconque. Je pense aux anniversaires, voilà tout.
story-a-small-gift-4 = Que d’anniversaires. Puis-je vous accompagner ? J’aimerais voir une paix avant ma retraite. On me dit qu’elles sont charmantes.

story-fighting-words-1 = Quarante ans de diplomatie vous apprennent exactement ce qu’il ne faut jamais dire. Il serait dommage que cela se perde.
story-fighting-words-2 = Du calme, soldats. Personne ne tire avant son tour, quoi que dise le vieux monsieur.
story-fighting-words-3 = Quel beau casque, capitaine. Et quel courage, de le porter avec cette tête.
story-fighting-words-4 = J’ai fait vœu de renoncer aux paroles blessantes. Voudriez-vous redire celle du navet, que je sache quoi éviter ?

story-wet-feet-1 = Les villages des terrasses demandent s’il faut couper le riz ou attendre. Voilà trois fois qu’ils demandent, mon enfant. Ils ne bougeront pas avant que tu parles.
story-wet-feet-2 = Je n’ai pas d’avis.
story-wet-feet-3 = Les armées, si. Les voilà. Bonne boue, ça. Prend la botte et garde le bonhomme.
story-wet-feet-4 = Celle-ci est sauvée. La vallée d’à côté est piétinée, riz compris. Ils attendaient toujours.
story-wet-feet-5 = Je savais qu’il fallait le couper. Je le savais dès le premier jour.

story-highest-bidder-1 = Rien de personnel. Je travaille pour le plus proche. Ça évite de marcher.
story-highest-bidder-2 = Pas le moindre attachement. J’ai passé onze ans dans une grotte pour en arriver là.
story-highest-bidder-3 = Le seul homme de cette guerre qui ait lu son contrat. Veillons à lui faire voir du pays.
story-highest-bidder-4 = Un conseil gratuit, vu que les autres sont trop chers pour vous. Les deux princes reçoivent des lettres. Même sceau, même nuit, et personne ne les apporte.

story-point-of-honour-1 = Je ne reçois pas d’ordres. Je me borne à répondre à tout affront, sur-le-champ, d’où qu’il vienne. Je suis ici le seul homme libre.
story-point-of-honour-2 = Tout à fait. Il suffit de le piquer, et il est libre dans la direction que l’on veut.
story-point-of-honour-3 = Et voici la fameuse Pisteuse, qui a laissé une vallée mourir de faim plutôt que de parler. N’avez-vous rien à répondre ?
story-point-of-honour-4 = Il avait raison, grand-mère. Mais si je parle, je la perds, et si je me tais, ils perdent tout.
story-point-of-honour-5 = Si je n’ai jamais fait que demander, mon enfant, c’est que j’avais peur de ma propre voix. Cela valait mieux qu’ordonner. Je n’ai jamais dit que cela suffisait.

story-tea-caravan-1 = Ce thé paiera le riz d’hiver de la vallée piétinée. Chaque prince lui a accordé un sauf-conduit, pour la moitié de route que tient l’autre.
story-tea-caravan-2 = Dis aux charretiers par où passer. J’ai d’autres pattes.
story-tea-caravan-3 = Prenez la route du bas, et ne vous arrêtez sous aucun prétexte. Pardon, Tigresse.
story-tea-caravan-4 = Il est passé ! Jusqu’à la dernière feuille ! Pourquoi personne n’applaudit ? C’est quoi, ce bruit, quand elle s’assoit ?
story-tea-caravan-5 = Il paraît que le thé a une odeur. C’était une bonne route. J’en repaierais le prix.

story-no-mans-land-1 = Les Rouges côté jardin, mes chéris, les Blancs côté cour, et le village choisit ce moment pour tenir une réunion.
story-no-mans-land-2 = Je leur ai dit qu’à mon avis, ils devraient fuir. Je leur ai dit que je m’étais déjà trompée, avec des exemples.
story-no-mans-land-3 = Ils ont résolu de rester, par trente et une voix contre trente. Une femme vous a traitée de dinde. Je l’ai porté au procès-verbal.
story-no-mans-land-4 = Ils ont discuté toute la nuit, ils ont fait le contraire de ce que j’ai dit, et ça a marché. Je n’ai jamais été aussi heureuse.
story-no-mans-land-5 = Un orteil est revenu. Retrouve cette femme. Fais-toi traiter d’autre chose.

story-heirs-apparent-1 = Je l’ai par écrit. « Vous êtes l’héritier. Prenez le trône. » Nul roturier ne peut me toucher.
story-heirs-apparent-2 = Je l’ai de la même écriture. Il m’a toujours copié. Il a commencé en naissant.
story-heirs-apparent-3 = Je pense que vous êtes deux imbéciles. Libre à vous de ne pas être d’accord.
story-heirs-apparent-4 = Chacun n’écoute jamais que l’autre. Ménageons-leur un franc échange de vues.
story-heirs-apparent-5 = Je n’en ai jamais voulu. Moi, j’aime les papillons de nuit. Mais la lettre est arrivée, et je me suis dit qu’il en aurait eu une aussi.
story-heirs-apparent-6 = La sage-femme m’apprend qu’elle vous a posés tous les deux pour chercher ses lunettes. Et maintenant, ce déjeuner.
story-heirs-apparent-7 = Elles sont adressées « À qui de droit », depuis le vieux palais, sous le sceau du premier empereur. L’encre est fraîche. Lui, non.
story-heirs-apparent-8 = Je connais cet endroit. J’y ai été coulée. Il s’est mis à me rappeler, et mes pattes de bronze veulent y aller.

story-light-sleepers-1 = Troisième veille, et tout va bien. Soixante ans, et tout va bien. Si un jour ça ne va pas, j’ai une cloche.
story-light-sleepers-2 = On leur a dit de monter la garde jusqu’à la relève. Une seule cloche en réveillerait neuf mille. Pourriez-vous passer sans bruit ?
story-light-sleepers-3 = J’étais la chose la plus silencieuse du monde. Maintenant, je fais un bruit de casseroles. Attache-moi des chiffons.
story-light-sleepers-4 = Le bronze lui arrive aux épaules, et je n’ai pas dit un mot. Ils obéissent à des choses que j’aurais pu dire.

story-pass-it-on-1 = Mmh ? S’il arrive quelque chose, réveillez-moi, et je réveillerai mon supérieur. Faites passer.
story-pass-it-on-2 = Chacun éveille le suivant, jusqu’à l’Éveil de tous. Mon ordre s’y essaie depuis mille ans.
story-pass-it-on-3 = Cette nuit, j’aimerais qu’on les laisse dans les ténèbres.
story-pass-it-on-4 = Quelqu’un a pris ma brioche. Dans ma manche. Dans ma main.

story-stones-throw-1 = C’est ça que tu cherches ? Elle était rassise. Jamais vu des cambrioleurs aussi bruyants, et ici, c’est mon palais. Ça fait des années que je le vole.
story-stones-throw-2 = Nous devons atteindre la salle du trône. Je pense que tu devrais nous aider.
story-stones-throw-3 = Ah oui ? Non. Mais je vais vous montrer comment on fait. Un caillou pour les curieux, un pavot pour les zélés.
story-stones-throw-4 = Elle a dit non sans même réfléchir. Je l’ai senti dans mon oreille. Garde-la.
story-stones-throw-5 = Personne ne me garde. Il se trouve que je vais du même côté, devant.

story-singing-floor-1 = Ce plancher chante quand on marche dessus. C’est le premier empereur qui l’a fait poser. Il paraît qu’il aimait savoir que quelqu’un venait.
story-singing-floor-2 = Alors l’un de nous doit être léger comme une pensée, et l’autre se faire beaucoup remarquer.
story-singing-floor-3 = Je n’allais pas le dire. J’allais juste te regarder jusqu’à ce que tu le dises.
story-singing-floor-4 = J’ai toujours rêvé d’être musicien. Drôle de chose à construire, tout de même, si l’on ne veut voir entrer personne.

story-fox-hours-1 = La lune est levée. Il y a un détail que j’omets quand je me présente. Essayez de ne pas avoir de poules.
story-fox-hours-2 = Elle raconte qu’elle se change en renarde. C’est l’inverse. Je la garde pour les portes.
story-fox-hours-3 = Petite. Suffisante. Elle doit sentir fort, et je suis presque contente de rater cela.
story-fox-hours-4 = Vous êtes bien polies, la tienne et toi, cousine. La mienne et moi, on se dispute sur tout. C’est comme ça qu’on sait qu’on est deux.
story-fox-hours-5 = Je veux de la pluie, et elle aime être au sec. Je n’avais pas jugé utile d’en parler. J’en parlerai.

story-after-me-1 = C’est qui, avec le masque ? Bonjour ! Pourquoi il se tient comme moi ? Je ne me tiens pas comme ça !
story-after-me-2 = Comme ça.
story-after-me-3 = Le conseil de l’empereur, ma chère. Ils l’ont approuvé si longtemps que le reste s’est usé. Prenez garde à ce que vous suggérez.
story-after-me-4 = Il a fait tout ce que je faisais, et j’ai détesté. C’est comme ça, Pisteuse ? D’être toi ? Tu ne te sens pas seule ?
story-after-me-5 = Seule.

story-hall-of-mirrors-1 = Tout un corps de ballet qui fait exactement comme moi. J’en ai rêvé, mes chéris, et je me rappelle à présent que je me suis réveillée en hurlant.
story-hall-of-mirrors-2 = Je ne vole rien dans cette salle. Tu tends la main, et il y a des coudes partout.
story-hall-of-mirrors-3 = On reprend du début, donc, et tout droit dans la fosse.
story-hall-of-mirrors-4 = J’ai regardé dans un des miroirs. J’étais sur le trône, très juste envers tout le monde. Une tigresse de bronze servait à caler la porte.

story-changing-the-guard-1 = On est la relève. On fait le tour de cette cour depuis le temps de mon grand-père. Personne n’a dit quelle porte.
story-changing-the-guard-2 = Les archives sont de l’autre côté. Rien que du papier. J’ai fouillé deux fois, au cas où ce serait une ruse.
story-changing-the-guard-3 = Rien que du papier. Jeune fille, le premier ordre jamais écrit est là-dedans. Je me suis lavé les mains.
story-changing-the-guard-4 = L’Ordre numéro un. La petite case a un intitulé. Un copiste l’a omis, et nous l’avons tous copié.
story-changing-the-guard-5 = Que dit-il ?
story-changing-the-guard-6 = « Réponse. »

story-long-gallery-1 = Les derniers Rouges, les derniers Blancs, la garde et le conseil. Tous ceux qui veulent encore des ordres, en file devant une seule porte.
story-long-gallery-2 = J’ai amené le Neuvième Corps, madame, sur la pointe des pieds. J’ai travaillé mon mot. Pour l’instant, j’arrive à dire « pour ».
story-long-gallery-3 = J’en ai jusqu’au menton. Que quelqu’un ouvre cette porte tant qu’il me reste de quoi mordre.
story-long-gallery-4 = La meilleure serrure de l’empire, et elle n’a jamais été fermée. N’importe qui aurait pu entrer. Trois cents ans !
story-long-gallery-5 = Si cela tourne mal, Tigresse, j’aime mieux t’avoir eue qu’avoir eu raison.
story-long-gallery-6 = Tu as souvent tort, et j’aime la pluie. Voilà. Entre.

story-first-tally-1 = À qui de droit. Bâtissez une muraille. Creusez un canal. Prenez le trône. En l’absence d’objection, bâtissez une autre muraille.
story-first-tally-2 = Rentre à la maison, petit moulage. On lui obéit déjà. Laisse-lui le fauteuil, et tu n’auras plus jamais ni froid ni faim.
story-first-tally-3 = J’aime avoir faim. C’est comme cela que je sais qu’on soupe.
story-first-tally-4 = J’ai une objection. Elle est assez longue, et une partie est en flèches.
story-first-tally-5 = Une objection. Enfin. J’ai coupé le tigre en deux pour qu’il faille être deux à consentir. J’ai laissé une case. Je les croyais tous satisfaits.
story-first-tally-6 = C’est lui qui tenait le toit, et elle est de bronze jusqu’au cœur. Je ne peux plus bouger. Sortez, tous ! Laissez-nous ! C’est un ordre !
story-first-tally-7 = Pour… Pourquoi ? Non. Non, madame, je crois que je n’en ferai rien. Neuvième Corps ! Quelqu’un voudrait-il m’aider à soulever une tigresse ?
story-first-tally-8 = Trois mille neuf refus, et tout le monde dehors avant le toit. Je l’ai inscrit dans la case. Cela tient tout juste : « Non. »
story-first-tally-9 = Cela tombe d’elle comme une coquille d’œuf. Ils se disputent tous sur le chemin à prendre, mon enfant, et il commence à pleuvoir. Voudriez-vous venir sous la charrette ?
story-first-tally-10 = Pierre mouillée. Renarde. Trois mille paires de pieds. Quelque part, de la soupe. Non, merci. Nous restons sous la pluie.
