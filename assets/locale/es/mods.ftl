mods-title = Mods
mods-order = Cada mod prevalece sobre los de debajo. Al desactivar uno no pierdes nada de lo jugado en él.
mods-none = No tienes mods. Pon la carpeta o el zip de un mod en esta carpeta:
mods-loose = Archivos sueltos
mods-game = El juego
mods-open-folder = Abrir carpeta
mods-sound = Sin fallos
mods-errors = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
mods-warnings = { $count ->
        [one] 1 aviso
       *[other] { $count } avisos
    }
mods-faults = Fallos
mods-banner = { $count ->
        [one] 1 fallo
       *[other] { $count } fallos
    }: ve a Mods
mods-overrides = Sustituciones
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }
mods-overrides-game = Sustituye del juego: { $what }
mods-overrides-mod = Sobre { $mod }: { $what }
mods-overridden = Sustituido por { $mod }: { $what }

mods-help = Ayuda
mods-help-adding = Añadir un mod
mods-help-adding-text = Elige Abrir carpeta y pon allí la carpeta o el zip del mod. Se activa en el acto. Las campañas nuevas se eligen en lo alto del mapa, y los idiomas nuevos, en Ajustes.
mods-help-making = Crear uno
mods-help-making-text = Este comando crea un pequeño mod que ya funciona. El juego recarga cada archivo cuando lo guardas, y docs/modding.md explica el resto.
