unit-elder = Grand-mère Wen

story-two-strings-1 = Il y a des soldats au gué, mon enfant, et ils ne viennent pas pour le poisson. Voudrais-tu aller voir ?
story-two-strings-2 = En vertu de cet insigne du tigre, les villages du fleuve seront fouillés et rasés. On ne m’a pas dit pourquoi. C’est un tout petit insigne.
story-two-strings-3 = Vingt ans, grand-mère, et pas une fois tu ne m’as simplement dit de faire quelque chose.
story-two-strings-4 = Et vois tout ce qui se fait. On soupe à la tombée du jour, si le cœur t’en dit.
story-two-strings-5 = J’ai demandé à l’un d’eux ce qu’il avait contre nous. Rien du tout, a-t-il dit, et est-ce que je pouvais l’aider à sortir du fleuve.

story-about-face-1 = Bonjour, mes frères. Je mendiais à cette porte avant vous.
story-about-face-2 = Écarte-toi, moine. Mes hommes frappent du côté où on les tourne.
story-about-face-3 = Vraiment ? Voilà des années que j’exhorte les hommes à se détourner du mal. Je n’avais jamais pensé à le faire à la main.
story-about-face-4 = La guilde des chasseurs aurait besoin de vous. Nous sommes deux : moi et une grand-mère. Il n’y a pas de solde, mais il y a du riz.
story-about-face-5 = Je me sens une vocation soudaine.

story-powder-road-1 = C’est ma poudre ! Ils l’ont prise dans ma boutique de feux d’artifice, et regarde, ils l’ont laissée à l’humidité !
story-powder-road-2 = Tu veux la récupérer ?
story-powder-road-3 = Non, non, je la leur donne. Tout d’un coup. Tu devrais te boucher les oreilles.
story-powder-road-4 = Tu as vu ça ? Mon chef-d’œuvre ! Je viens avec toi. Je n’ai plus de boutique.

story-tigers-leap-1 = Ils sont de l’autre côté et il n’y a pas de pont ! Pourquoi tu me donnes ton arc ?
story-tigers-leap-2 = Il y a un détail que j’omets quand je recrute. Essaie de ne pas courir. Elle aime ce qui court.
story-tigers-leap-3 = Enfin. Je commençais à me froisser, là-dedans.
story-tigers-leap-4 = Je me fais une règle de ne pas interroger les gens sur leurs vies antérieures. Mais depuis quand ?
story-tigers-leap-5 = Depuis toujours. Grand-mère dit qu’on m’a trouvée sous la pluie. Ensuite elle demande qui reprend de la soupe.

story-soft-paws-1 = Je pars seule en éclaireuse, j’ai dit. Ce sera plus calme, j’ai dit.
story-soft-paws-2 = Tu fuis de partout. Pose tes pieds où je poserais les miens.
story-soft-paws-3 = Cet homme avait un petit tigre de bronze à la ceinture. Il avait ma tête. En raté.

story-reed-ford-1 = Un insigne, c’est un tigre en deux moitiés, l’une pour le trône, l’autre pour le général. Les soldats suivent le bronze. Ils voient à peine la main.
story-reed-ford-2 = Et si c’était ma main ? Tu en sais long sur les armées, pour une femme qui élève des canards.
story-reed-ford-3 = Les canards, c’est tout comme.
story-reed-ford-4 = C’est du plomb, passé au bronze ! Ils sont tous faux. L’homme qui a volé le trône les moule comme des gâteaux de lune !
story-reed-ford-5 = Et ces hommes m’ont obéi sans ciller. Je n’ai pas aimé que ce soit si facile.

story-mill-race-1 = Au dernier moulin, ils ont éventré tous les sacs sans prendre de farine. Voudrais-tu t’occuper de celui-ci ?
story-mill-race-2 = Le ruisseau est vif, aujourd’hui. Il est bon qu’un soldat se laisse parfois emporter.
story-mill-race-3 = Ils avaient des tamis dans leur paquetage. Quelle armée emporte des tamis ?

story-shield-wall-1 = Ils ont apporté leur propre mur ! C’est de la triche. C’est de la triche ?
story-shield-wall-2 = Tout homme montre au monde son côté dur. La compassion consiste à passer par-derrière.
story-shield-wall-3 = Voilà leur ordre. Fouiller chaque maison pour trouver une moitié de tigre. Une moitié ! À quoi ça sert, une moitié ?
story-shield-wall-4 = Il commence à faire froid. Qui reprend de la soupe ?

story-old-ferryman-1 = Une armée derrière nous, l’eau profonde devant. Vieil homme, où est votre barque ?
story-old-ferryman-2 = L’armée l’a prise. M’a jamais beaucoup servi. C’était surtout pour les passagers.
story-old-ferryman-3 = T’ai déjà fait passer, petite. Une nuit de pluie, y a vingt ans. Toi et un officier, à qui pleurerait le plus. Personne n’a payé.
story-old-ferryman-4 = Je vous suis jusqu’à ce que quelqu’un paie.

story-iron-magistrate-1 = Les villages sont accusés de receler la moitié gauche du vrai insigne. La sentence a été exécutée. Le procès peut commencer.
story-iron-magistrate-2 = Nous n’avons pas d’insigne. Et vos hommes saignent à votre place.
story-iron-magistrate-3 = La loi ne souffre pas. Elle a du personnel pour cela.
story-iron-magistrate-4 = Il me dévisage. D’habitude, la nourriture ne dévisage pas.
story-iron-magistrate-5 = Ces rayures sont une écriture. Qu’il soit consigné que la moitié manquante est retrouvée. C’est la tigresse. Mon messager est déjà parti.
story-iron-magistrate-6 = Dans chaque maison qu’ils ont éventrée, c’est moi qu’ils cherchaient. Nous partons ce soir, par le marais.

story-dry-reeds-1 = Je suis venue ici pour les éloigner des villages. Personne ne m’a dit que le marais en avait aussi.
story-dry-reeds-2 = Y en a partout. Vent d’est, roseaux secs. Ils comptent t’enfumer.
story-dry-reeds-3 = Je n’aurais jamais cru dire ça, mais que quelqu’un éteigne ce feu !
story-dry-reeds-4 = Tu savais ce que tu étais ?
story-dry-reeds-5 = Je savais que j’avais toujours froid d’un côté. Je croyais que c’était ta couverture.

story-fan-dance-1 = Chacun son tour, mes chéris. Ces messieurs me suivent depuis le palais.
story-fan-dance-2 = Des admirateurs ?
story-fan-dance-3 = Des critiques. Je suis partie au milieu du banquet de l’Usurpateur, et ses rideaux aussi, en fumée. Regardez-moi faire tourner les têtes.
story-fan-dance-4 = Il a la vraie moitié droite, vous savez. Il dort avec. Elle ronronne quand il la pointe vers vous. Il faut absolument que je voie la fin.

story-fire-arrows-1 = Des flèches de feu ! Sur du chaume ! Le feu, c’est fait pour lever le nez et dire « oooh ». Qui a formé ces gens ?
story-fire-arrows-2 = C’est dans le manuel de manœuvre, page neuf. On commence du côté du vent, par le grenier. À ce qu’on m’a dit.
story-fire-arrows-3 = Déjà entendu cette voix, grand-mère. Elle était plus jeune, et elle portait un casque.
story-fire-arrows-4 = J’ai une voix très répandue.

story-headlong-1 = Cavaliers ! L’ordre est de charger en ligne droite !
story-headlong-2 = Y a un lac, sur cette ligne.
story-headlong-3 = L’ordre ne mentionne pas de lac.
story-headlong-4 = Les chevaux sont tous rentrés à la nage. À eux, personne n’avait montré l’insigne.

story-grain-cart-1 = Trois hameaux n’ont plus rien à manger, et nous avons une charrette. Pourrait-on la faire passer, à votre avis ?
story-grain-cart-2 = J’ai dansé pour deux empereurs, et me voilà doublure d’un bœuf.
story-grain-cart-3 = J’ai un peu allégé la charge, par bonté.
story-grain-cart-4 = Quarante personnes sont sorties aider à décharger. On ne leur a pas montré le moindre bout de bronze.

story-double-time-1 = En place, les gars, en place ! Une fois pour l’ordre et une fois pour la chance ! Pour la chance !
story-double-time-2 = Oh, il est bon. Dommage pour l’orchestre.
story-double-time-3 = Je faisais les noces, vous savez. Les noces. Et puis un homme a brandi un tigre, et personne n’a jamais dit d’arrêter.
story-double-time-4 = Aimeriez-vous arrêter ? Prenez votre temps. Il y a de la soupe, pendant que vous réfléchissez.

story-short-fuse-1 = Ils ont sanglé les barils sur les hommes. Sur les hommes ! Celui-là est plus jeune que moi.
story-short-fuse-2 = On ne leur a rien demandé, mademoiselle. Rien demandé. On voit l’insigne, et les jambes disent oui.
story-short-fuse-3 = Attention où ils tombent. Nous nous fâcherons après.
story-short-fuse-4 = Je n’ai pas aimé ce boum. Je ne savais pas qu’il y en avait que je n’aimais pas.
story-short-fuse-5 = Assieds-toi près de moi, petite sœur. Je gardais cette brioche, et maintenant je sais pourquoi.

story-the-hounds-1 = Des chiens. Il a envoyé des chiens. Je suis un trésor national.
story-the-hounds-2 = Pas la peine de te cacher. Le chien se fiche de ce que t’es. Veut juste savoir où.
story-the-hounds-3 = Si je me livrais, tout cela s’arrêterait.
story-the-hounds-4 = Cela partirait en tournée, ma chérie. Avec l’insigne entier, il a toutes les armées du pays, et j’ai vu sa carte.

story-hook-and-line-1 = Nouveaux ordres ! La tigresse doit être prise vivante, au grappin. Je tiens à signaler que je n’ai pas été consulté.
story-hook-and-line-2 = Cinquante ans que je pêche. Première chose qu’on apprend : une ligne a deux bouts.
story-hook-and-line-3 = Sans l’insigne, je ne sais pas quoi faire de mes mains. La Montreuse de marionnettes vous attend. Elle dit qu’elle vous a écrit une pièce.

story-the-puppeteer-1 = Entre, petite moitié. Ce soir, nous donnons La Générale obéissante. On lui montre un insigne, et elle brûle un village. Il ne reste qu’un bébé.
story-the-puppeteer-2 = Détachez ces hommes de vos ficelles.
story-the-puppeteer-3 = Ils les tiennent eux-mêmes, ma poupée. Mais demande donc qui est dans ma pièce. Elle te fait ta soupe depuis vingt ans.
story-the-puppeteer-4 = La pièce dit vrai, mon enfant. Je t’en raconterai la fin moi-même, si tu veux bien revenir vivante pour l’entendre.
story-the-puppeteer-5 = Les moitiés concordaient, alors j’ai brûlé le village. Je t’ai trouvée dans les cendres, respirant à peine. J’ai posé ma moitié sur ta poitrine et je l’ai suppliée. Elle est entrée.
story-the-puppeteer-6 = L’Usurpateur est au col, alors je vais au col. Non, générale. Je ne veux pas de soupe.

story-black-ice-1 = Trois jours, et elle n’a pas dit un mot. J’ai fait vœu de silence, autrefois, et c’était plus causant.
story-black-ice-2 = La glace, c’est du fleuve qui tient sa langue. Ça bouge encore dessous. Petite poussée mène loin.
story-black-ice-3 = Tant mieux. J’ai envie de pousser quelque chose.
story-black-ice-4 = La vieille suit toujours, à une demi-lieue, avec la marmite. Je n’en parle qu’à cause de la marmite.

story-falling-stars-1 = Des catapultes ! Regardez cette courbe, c’est magnifique, je déteste ! Il y a des gens qui habitent là-dessous !
story-falling-stars-2 = Elles ne peuvent pas raccourcir leur tir. C’est moi qui les ai fait construire. Tu n’es pas obligée de me parler, mais cela pourrait te servir.
story-falling-stars-3 = Elle a dégagé la porte d’un berger à mains nues, ma chérie. Je sais reconnaître un numéro. Ce n’en était pas un.

story-temple-gong-1 = Mon ancien temple. On m’a prié de partir à la suite d’un différend sur le gong du dîner, et le nombre de fois qu’on peut le sonner.
story-temple-gong-2 = Ils vont tous se retourner quand il sonnera. Tous se retourner. Un soldat espère toujours que c’est le dîner.
story-temple-gong-3 = L’abbé a lu vos rayures. Réunissez les moitiés, et tout soldat vivant devra vous obéir. Mais la tigresse redeviendra bronze.
story-temple-gong-4 = Je me souviens du bronze. Pas d’odeurs.

story-sledge-run-1 = Dernier grain pour les villages de la porte. Pas de quille, pas de gouvernail, pas moyen de s’arrêter. J’ai eu un mariage comme ça.
story-sledge-run-2 = Je pourrais y mettre une fusée ! Une toute petite. Pourquoi tout le monde se met devant la charrette ?
story-sledge-run-3 = Avec l’insigne entier, je pourrais tous les renvoyer chez eux. Un mot, et plus de toits brûlés.
story-sledge-run-4 = Oui. C’est un bon plan. J’aimerais d’abord manger énormément.

story-cold-steel-1 = Voilà donc mon autre moitié. J’étais le commis qui a porté l’insigne à ta générale. Je n’étais personne, et elle s’est agenouillée devant moi.
story-cold-steel-2 = J’avais copié cet ordre moi-même, et je m’étais trompé de village. Personne n’a posé de question. Cette nuit-là, j’ai compris comment on gouverne le monde.
story-cold-steel-3 = Envoyez vos chevaux. Je monte.
story-cold-steel-4 = Trompé de village. Je trouvais bien cela étrange. J’avais la bouche ouverte pour demander, et puis j’ai regardé le bronze.

story-three-tallies-1 = C’est mon ancien régiment. L’un obéit au suivant, qui obéit au suivant, et pas un n’a envie d’être là. Pas un.
story-three-tallies-2 = Trois premiers rôles et pas d’auteur. Soulageons-les de leurs accessoires.
story-three-tallies-3 = Je leur ai dit de rentrer chez eux, et ils sont partis au pas. Un peu plus loin, un homme a brandi un autre insigne, et ils sont revenus au pas.
story-three-tallies-4 = Ainsi, même un ordre charitable ne dure que jusqu’au suivant.

story-the-beacon-1 = Ce fanal appelait jadis aux armes les villages du fleuve. Aujourd’hui, il ne peut que leur dire où nous sommes.
story-the-beacon-2 = Des roseaux, des barils, et une montagne pour poser le tout. Celui-là, il est fait pour lever le nez. Oh, pourvu que je le réussisse.
story-the-beacon-3 = Des lampes qui bougent, dans la vallée. Des centaines. Personne ne les a fait venir.
story-the-beacon-4 = Et puis : oooh.

story-white-silence-1 = Des limiers derrière, des pierres au-dessus, et notre grand-mère s’est assise dans la neige. Elle dit qu’elle ne fait que ralentir le spectacle.
story-white-silence-2 = C’est un bel endroit pour s’arrêter, mon enfant, et c’est plus que je n’en ai laissé à ta mère. Voudrais-tu continuer sans moi ?
story-white-silence-3 = Non. C’est l’avantage, quand on me demande. Monte sur mon dos.
story-white-silence-4 = Je ne t’ai pas pardonné. Cela peut prendre des années, alors il va falloir que tu vives. Il y a de la soupe ?
story-white-silence-5 = Il y en a eu tous les soirs.

story-last-gate-1 = Tous mes hommes à la porte. Quand il n’y en aura plus, envoyez les cuisiniers.
story-last-gate-2 = Tout le fleuve est monté derrière nous, avec des fourches et des raviolis ! Si la porte cède, ce sera leur tour !
story-last-gate-3 = Je n’ai d’insigne pour aucun de vous. Je ne fais que demander. Voulez-vous rester ?
story-last-gate-4 = Question idiote. Toujours pas été payé.
story-last-gate-5 = Il n’en reste qu’une à qui demander. Tigresse, je ne l’ai jamais fait. Que veux-tu, toi ?

story-true-tally-1 = Réunis les moitiés, et l’un de nous règne sur tout. Les hommes veulent qu’on leur dise quoi faire, Pisteuse. Cela leur évite d’être coupables.
story-true-tally-2 = C’est faux. J’ai eu vingt ans pour vérifier.
story-true-tally-3 = J’y ai pensé toute la nuit. Je veux rester. Je veux de la pluie, des canards, et mordre cet homme.
story-true-tally-4 = Alors tu restes. Laisse-moi d’abord lui ôter le bronze.
story-true-tally-5 = Tu as les deux moitiés. Dix mille hommes sont à genoux. Pourquoi ne pas les réunir ? Il faut bien que quelqu’un leur dise quoi faire !
story-true-tally-6 = Relevez-vous, tous, si vous voulez. Il n’y a plus d’ordres. Cette moitié part à la fonte. Qu’aimeriez-vous faire ?
story-true-tally-7 = Personne ne m’a jamais… J’ai un champ de haricots. Mais nous avons cassé quelques toits en venant. Je crois que j’aimerais d’abord les réparer.
story-true-tally-8 = On en a tiré une pièce pour le passeur et une fort honnête louche. Les toits sont posés, le commis garde mes canards, et le jour tombe. Voudriez-vous rentrer, toutes les deux ?
story-true-tally-9 = De la soupe chaude, servie par mon autre moitié. Enfin chaud des deux côtés. Oui. Puisque tu le demandes.
