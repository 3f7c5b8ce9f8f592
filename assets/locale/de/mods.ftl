mods-title = Mods
mods-order = Eine Mod überschreibt die darunter. Schaltest du eine aus, geht nichts verloren, was du darin gespielt hast.
mods-none = Du hast keine Mods. Leg Ordner oder ZIP einer Mod in diesen Ordner:
mods-loose = Lose Dateien
mods-game = Das Spiel
mods-open-folder = Ordner öffnen
mods-sound = Keine Mängel
mods-errors = { $count ->
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
mods-warnings = { $count ->
        [one] 1 Warnung
       *[other] { $count } Warnungen
    }
mods-faults = Mängel
mods-banner = { $count ->
        [one] 1 Mangel
       *[other] { $count } Mängel
    }: siehe Mods
mods-overrides = Überschreibt
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }und { $more } mehr
    }
mods-overrides-game = Über dem Spiel: { $what }
mods-overrides-mod = Über { $mod }: { $what }
mods-overridden = Überschrieben von { $mod }: { $what }

mods-help = Hilfe
mods-help-adding = Mod hinzufügen
mods-help-adding-text = Wähle „Ordner öffnen“ und leg Ordner oder ZIP der Mod dort ab. Sie ist sofort aktiv. Eine neue Kampagne wählst du oben auf der Karte, eine neue Sprache in den Optionen.
mods-help-making = Mod erstellen
mods-help-making-text = Dieser Konsolenbefehl legt eine kleine, lauffähige Mod an. Das Spiel übernimmt jede Datei beim Speichern; den Rest erklärt docs/modding.md.
