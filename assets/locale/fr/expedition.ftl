expedition-title = Expédition
expedition-locked = Finissez le chapitre I pour partir.
expedition-set-out = Partir
expedition-best = Palmarès
expedition-no-best = Rien encore.
expedition-result = Sceaux : { $score }/24, batailles : { $battles }/8, graine { $seed }
expedition-complete = L’expédition est gagnée
expedition-over = L’expédition est finie
expedition-stage = Expédition · Bataille { $battle } sur { $battles }
expedition-stage-sworn = Sous Serment · Bataille { $battle } sur { $battles }
expedition-standing = Score { $score } · Graine { $seed }
expedition-onward = Au camp
expedition-give-up = Abandonner
expedition-give-up-question = Arrêter cette expédition ? Son score actuel restera dans vos résultats.
seed-numbered = Graine { $seed }
seed-of-today = Graine { $seed }, du jour
seed-random = Au hasard
seed-daily = Du jour
seed-type = Taper…
seed-title = Taper une graine
seed-erase = Effacer
oath = Le Serment
oath-sworn = Prêté
oath-unsworn = Non prêté
oath-help = Sous Serment, pas d’indices, on ne peut défaire que dans le tour en cours, et finir un tour sur une défaite met fin à l’expédition.
complaint-oath-hints = Le Serment exclut les indices
complaint-oath-undo = Sous Serment, on ne défait que dans le tour
result-lost-for-good = { $reason }.
    Sous Serment, l’expédition s’arrête là.
result-hinted = Vous avez pris un indice : seuls les sceaux obtenus avant comptent au score.
route-River = La route du Fleuve
route-Marsh = La route du Marais
route-Pass = La route des Monts
route-scouting = Éclaireurs en route…
route-take = Prendre cette route
route-resume = Retour à la bataille
route-reward = Récompense
guild-title = La guilde
guild-has-banner = Une bannière attend un poste
rank-master = chef de guilde
rank-warden = prévôt
rank-hunter = chasseur
guild-goes = Part
guild-rests = Au repos
guild-move = Déplacer
guild-put-under = Placer dessous
guild-spares = Réserve
guild-relief-help = On part à trois par bataille. Choisissez ceci, et { FORM($comes, "le") } part à la place { FORM($leaves, "du") }.
guild-no-relief-help = On part à trois par bataille, et il n’y a personne d’autre à envoyer.
banner-none = Sans bannière
expedition-about = Huit batailles sur la route de votre choix, toutes prouvées gagnables. Les talismans changent les règles, blessures et maisons perdues vous suivent, et votre score compte les sceaux obtenus sans indice.
expedition-coins = { $count ->
        [0] 0 pièce
        [1] 1 pièce
       *[other] { $count } pièces
    }
expedition-houses = { $count ->
        [0] Aucune maison de marge
        [1] 1 maison de marge
       *[other] { $count } maisons de marge
    }
expedition-terms = Pour suivre les mêmes routes : graine { $seed }, { $squad }, rang { $rank }, chapitres 1 à { $chapters }.
expedition-opened = Le rang { $rank } est ouvert, avec une nouvelle règle : { $rule }
expedition-best-turn = Votre meilleur tour : le tour { $turn } de la bataille { $battle }, avec { $felled } { $felled ->
        [one] ennemi abattu
       *[other] ennemis abattus
    }{ $crossfire ->
        [0] {""}
        [one] , { $crossfire } par son propre camp
       *[other] , { $crossfire } par leur propre camp
    }{ $drowned ->
        [0] {""}
       *[other] , { $drowned } par noyade
    }.
outset-rank = Rang
outset-rank-of = { $rank } sur { $ranks }
outset-reach = Ennemis
outset-chapters = { $count ->
        [1] Chapitre 1
       *[other] Chapitres 1–{ $count }
    }
outset-locked-squad = { $about }
    Pour l’ouvrir, en gagnant : { $task }
hardship-0 = Gagner une expédition ouvre le rang suivant, et chaque rang ajoute une règle.
hardship-1 = Vous partez avec une seule maison de marge.
hardship-2 = De plus, rien ne déplace les officiers.
hardship-3 = De plus, tout soldat se tourne contre qui le blesse.
hardship-4 = De plus, une victoire offre deux choix au lieu de trois.
hardship-5 = De plus, tout officier a un bouclier.
route-Salt = La route du Sel
route-Terraces = La route des Terrasses
route-Palace = La route du Palais
route-hard = Difficile
stop-rest = Une nuit de repos
stop-rest-help = Soignez toute blessure, bâtissez deux maisons ou gagnez trois pièces.
stop-trade = Un colporteur
stop-trade-help = Dépensez vos pièces : talismans, bannière, arme ou baume.
stop-event = Au bord de la route
stop-event-help = Une chance d’obtenir quelque chose, rarement pour rien.
stop-battle-help = { $road }. { $goal }. Gain : talisman.
stop-hard-help = { $road }. { $goal }. Difficile. Gain : bannière.
stop-boss-help = { $road }. Dernière bataille : { $boss }.
spoils-usual = Butin
spoils-usual-help = Gagnez un talisman au choix
spoils-hard = Riche butin
spoils-hard-help = Gagnez une bannière au choix et 2 pièces
help-breather = Un répit : vos blessures sont soignées pour cette fois.
help-volunteer = Un volontaire vous rejoint pour cette fois, et tous sont soignés.
help-deserters = Un volontaire vous rejoint, tous sont soignés, et l’ennemi a { $count } { $count ->
        [one] homme
       *[other] hommes
    } de moins.
choice-spoils = Le butin
choice-spoils-text = Il n’y a qu’une place dans les bagages.
choice-rest = Une nuit de repos
choice-rest-text = Personne ne tire sur rien. Cela ne durera pas : choisissez comment en profiter.
choice-trade = Un colporteur
choice-trade-text = Tout est tombé d’une charrette, jamais la même. Chaque sceau au score rapporte une pièce.
choice-take = Prendre
choice-pass = Passer
sort-charm = Talisman, pour un héros
sort-banner = Bannière, pour sa branche
sort-weapon = Arme
sort-recruit = Recrue
reward-joins = Rejoint la guilde (armes : { $weapons }). Qui passe une bataille au repos est soigné.
term-coins = Pièces
term-houses = Maisons
term-health = Un baume
term-coins-gained = { $count ->
        [1] +1 pièce
       *[other] +{ $count } pièces
    }
term-coins-lost = { $count ->
        [1] Coûte 1 pièce
       *[other] Coûte { $count } pièces
    }
term-houses-gained = { $count ->
        [1] +1 maison de marge
       *[other] +{ $count } maisons de marge
    }
term-houses-lost = { $count ->
        [1] Coûte une maison
       *[other] Coûte { $count } maisons
    }
term-health-gained = Soigne toute blessure
term-health-lost = Ôte 1 PV à chacun dans l’escouade, sans abattre personne
result-toll = Pièces gagnées : { $coins }. Blessures conservées : { $wounds }. Maisons perdues : { $houses }.
guild-about = Faites glisser un membre, une arme, un talisman ou une bannière ; ou choisissez-le, puis sa destination. Une bannière couvre son poste et tous ceux du dessous.
guild-news = Nouveau : { $name }{ $more ->
        [0] {""}
        [one] {" "}et { $more } autre
       *[other] {" "}et { $more } autres
    }
guild-unused = { $count } { $count ->
        [one] inutilisé
       *[other] inutilisés
    } dans les bagages
guild-put-back = Reposer
guild-exchange = Permuter
guild-exchange-help = Les deux échangeraient leurs postes. Les bannières restent en place.
guild-member-help = Placez un membre sous un autre : tous ses subordonnés le suivent.
guild-moving-help = Choisissez son nouveau chef.
guild-not-under-help = C’est déjà son chef.
guild-baggage = Bagages
guild-baggage-help = Posez ici un talisman ou une bannière pour l’ôter.
charm-none = Sans talisman
charm-none-help = Deux au plus par héros.
banner-none-help = À ce poste, une bannière couvrirait les membres éclairés.
feats-title = Exploits
feats-about = Chacun s’obtient par une victoire sans indice, en campagne ou en expédition.
feats-count = { $earned } sur { $total }
feat-opens-squad = Ouvre l’escouade : { $name }
feat-opens-charm = Ouvre : { $name }
expedition-houses-help = Tant qu’il vous reste de la marge, vous pouvez perdre une maison par bataille. Sinon, toutes doivent tenir.
expedition-squads = Autres escouades prêtes à partir : { $squads }.
choice-too-dear = Trop cher pour vous
boss-help = La dernière bataille : tout ce que vous avez amassé est pour elle.
