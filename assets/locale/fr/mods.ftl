mods-title = Mods
mods-order = Un mod prime sur ceux du dessous. Le désactiver n’efface rien de ce que vous y avez joué.
mods-none = Vous n’avez aucun mod. Placez le dossier ou le zip d’un mod ici :
mods-loose = Fichiers isolés
mods-game = Le jeu
mods-open-folder = Ouvrir le dossier
mods-sound = Aucun défaut
mods-errors = { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
mods-warnings = { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
mods-faults = Défauts
mods-banner = { $count ->
        [one] { $count } défaut
       *[other] { $count } défauts
    } : voir Mods
mods-overrides = Remplacements
mods-entries = { $file } : { $names }{ $more ->
        [0] { "" }
        [one] { " " }et { $more } autre
       *[other] { " " }et { $more } autres
    }
mods-overrides-game = Prime sur le jeu : { $what }
mods-overrides-mod = Prime sur { $mod } : { $what }
mods-overridden = Remplacé par { $mod } : { $what }

mods-help = Aide
mods-help-adding = Ajouter un mod
mods-help-adding-text = Choisissez Ouvrir le dossier et placez-y le dossier ou le zip du mod. Il est actif aussitôt. Une nouvelle campagne se choisit en haut de la carte, une nouvelle langue dans les Réglages.
mods-help-making = En créer un
mods-help-making-text = Cette commande crée un petit mod qui fonctionne. Le jeu suit chaque fichier que vous enregistrez, et docs/modding.md explique le reste.
