game-name = Tiger Tally

loading = Chargement…
failure-title = Le jeu n’a pas pu charger un fichier
failure-missing = La ressource { $path } manque.
failure-outside = Le chemin d’une image sort des ressources.
failure-back = Retour

title-tagline = Détournez leurs ordres. Volez leurs troupes.
title-play = Jouer
title-continue = Continuer
title-missions = Missions
title-settings = Réglages
title-quit = Quitter
menu-choose = Choisir
menu-confirm = Valider
menu-back = Retour
missions-in-progress = En cours
missions-locked = Gagnez encore { $wins ->
        [1] une
       *[other] { $wins }
    } des missions précédentes pour ouvrir celle-ci.
missions-is-locked = Verrouillée
missions-opens-next = Bientôt ouverte
missions-seals = { $earned } { $earned ->
        [one] sceau
       *[other] sceaux
    } sur { $total }
missions-campaign = Campagne
missions-teaches = enseigne : { $verb }

pause-title = Pause
pause-resume = Reprendre
pause-unplugged = Une manette a été déconnectée.
pause-saved = Chaque étape est enregistrée aussitôt.
pause-unsaved = Dernières étapes non enregistrées.
pause-afresh = Abandonner (nouvelle version)
pause-missions = Quitter le combat
pause-quit = Quitter le jeu
result-victory = Victoire
result-defeat = Défaite
result-lost =
    { $reason }.
    Toute étape peut être défaite.
result-next = Mission suivante
result-steps = { $steps ->
        [1] En une étape
       *[other] En { $steps } étapes
    }
result-undo = Défaire une étape
result-under-par = { $by } sous la référence ({ $par })
result-on-par = Pile la référence
result-over-par = Référence ({ $par }) + { $by }
result-pale = Un sceau pâle a été obtenu avec un indice. Obtenez-le sans, et il deviendra rouge.
result-unsealed = La bataille de ce replay n’est aucune de vos missions : elle ne vaut aucun sceau.
record-steps = { $count ->
        [1] étape
       *[other] étapes
    }
record-felled = ennemis abattus
record-crossfire = par leur propre camp
record-drowned = par noyade
record-seized = { $count ->
        [1] insigne saisi
       *[other] insignes saisis
    }
record-defected = dans l’autre armée
record-undone = { $count ->
        [1] étape regrettée
       *[other] étapes regrettées
    }
record-won = missions gagnées
record-seals = sceaux
record-unaided = obtenus sans indice

warning-title = Finir le tour ?
warning-loses = Vous perdriez la bataille. { $reason }.
warning-loses-all = Vous perdriez la bataille et, sous Serment, l’expédition prendrait fin. { $reason }.
warning-unused = Encore libres de bouger ou frapper : { $units }.
warning-back = Continuer à jouer
quit-title = Quitter sans enregistrer ?
quit-text = Vos derniers changements n’ont pas pu être enregistrés et seraient perdus. Le jeu réessaie, et se fermera dès qu’ils le seront.
quit-anyway = Oui, quitter

notice-title = À noter
notice-dismiss = OK
notice-unsaved = Rien n’est enregistré, mais vous pouvez jouer pendant que le jeu réessaie. { $cause }
notice-unusable = Un fichier est inutilisable. { $cause }
notice-newer = { $path } provient d’une version plus récente du jeu.
notice-set-aside = Il est conservé sous le nom { $path } : réparez-le et renommez-le si vous le souhaitez.
notice-left-alone = Il n’a pas pu être mis de côté, et ne sera pas écrasé.
notice-fallback = Le jeu repart de sa dernière copie valide.
notice-no-fallback = Faute de copie valide, le jeu continue sans ce fichier.
notice-binding = Une ligne des réglages a été ignorée ; les autres s’appliquent. { $cause }
notice-shared = Le replay est enregistré sous { $path }. Envoyez ce fichier à un ami : il pourra le regarder en donnant son nom à « tiger-tally replay ».
notice-not-shared = Le replay n’a pas pu être enregistré. { $cause }
notice-not-opened = Ce système n’a rien pour ouvrir un dossier. Le voici : { $path }
notice-no-chinese-font = Ce système n’a pas de police pour cette langue ({ $language }) : le jeu reste donc en anglais. Installez Noto Sans CJK, puis relancez le jeu. Le paquet s’appelle fonts-noto-cjk sous Debian et Ubuntu, google-noto-sans-cjk-fonts sous Fedora et noto-fonts-cjk sous Arch.

story-next = Suite
story-skip = Passer
credits-title = Générique
credits-thanks = Merci d’avoir joué.
credits-made = Règles, missions, récit, images, musique et code ont été créés pour ce jeu par des modèles de langage, et toutes les langues sauf l’anglais sont traduites par un modèle.
credits-built = Écrit en Rust avec Bevy, leafwing-input-manager, serde, ron, Fluent et resvg.
credits-fonts = Composé en Noto Sans et DejaVu Serif.
credits-licence = Logiciel libre, sous licence MIT ou Apache-2.0.
