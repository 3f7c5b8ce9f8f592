## The Mods screen

mods-title = Mods
mods-order = A mod overrides those below it. Turning one off loses nothing that you played in it.
mods-none = You have no mods. Put a mod’s folder or zip in this folder:
mods-loose = Loose files
mods-game = The game
mods-open-folder = Open folder
mods-sound = No faults
mods-errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
mods-warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
mods-faults = Faults
mods-banner = { $count ->
        [one] 1 fault
       *[other] { $count } faults
    }: see Mods
mods-overrides = Overrides
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
mods-overrides-game = Over the game: { $what }
mods-overrides-mod = Over { $mod }: { $what }
mods-overridden = Overridden by { $mod }: { $what }

## Its help

mods-help = Help
mods-help-adding = Adding a mod
mods-help-adding-text = Choose Open folder, and put the mod’s folder or zip there. It is on at once. A new campaign is chosen at the top of the map, and a new language in Settings.
mods-help-making = Making one
mods-help-making-text = This command starts a small mod that works. The game follows each file as you save it, and docs/modding.md explains the rest.
