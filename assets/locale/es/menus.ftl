game-name = Tiger Tally

loading = Cargando…
failure-title = El juego no pudo cargar un archivo
failure-missing = Falta el recurso { $path }.
failure-outside = La ruta de una imagen sale de los recursos.
failure-back = Volver

title-tagline = Tuerce sus órdenes. Róbales el mando.
title-play = Jugar
title-continue = Continuar
title-missions = Misiones
title-settings = Ajustes
title-quit = Salir
menu-choose = Elegir
menu-confirm = Confirmar
menu-back = Volver
missions-in-progress = En curso
missions-locked = Gana { $wins ->
        [1] una más
       *[other] { $wins } más
    } de las misiones anteriores para abrir esta.
missions-is-locked = Bloqueada
missions-opens-next = Próxima en abrir
missions-seals = { $earned } de { $total ->
        [one] { $total } sello
       *[other] { $total } sellos
    }
missions-campaign = Campaña
missions-teaches = enseña: { $verb }

pause-title = En pausa
pause-resume = Reanudar
pause-unplugged = Se ha desconectado un mando.
pause-saved = Cada paso se guarda mientras juegas.
pause-unsaved = Tus últimos pasos no se han guardado.
pause-afresh = Dejar por la nueva versión
pause-missions = Dejar la batalla
pause-quit = Salir del juego
result-victory = Victoria
result-defeat = Derrota
result-lost =
    { $reason }.
    Todo paso se puede deshacer.
result-next = Siguiente misión
result-steps = { $steps ->
        [1] En un paso
       *[other] En { $steps } pasos
    }
result-undo = Deshacer un paso
result-under-par = { $by } bajo el par de { $par }
result-on-par = Justo en el par
result-over-par = { $by } sobre el par de { $par }
result-pale = Un sello pálido se ganó con pista. Gánalo sin ella para volverlo rojo.
result-unsealed = La batalla de esta repetición no es de tus misiones, así que no da sellos.
record-steps = { $count ->
        [1] paso
       *[other] pasos
    }
record-felled = enemigos abatidos
record-crossfire = por los suyos
record-drowned = ahogados
record-seized = { $count ->
        [1] tarja capturada
       *[other] tarjas capturadas
    }
record-defected = cambios de bando
record-undone = { $count ->
        [1] paso repensado
       *[other] pasos repensados
    }
record-won = misiones ganadas
record-seals = sellos
record-unaided = de ellos sin pistas

warning-title = ¿Terminar el turno?
warning-loses = Perderías la batalla. { $reason }.
warning-loses-all = Perderías la batalla y, por el Juramento, acabaría la expedición. { $reason }.
warning-unused = Aún pueden moverse o atacar: { $units }.
warning-back = Seguir jugando
quit-title = ¿Salir sin guardar?
quit-text = Tus últimos cambios no se pudieron guardar y se perderían. El juego sigue intentándolo y se cerrará en cuanto lo logre.
quit-anyway = Salir igualmente

notice-title = Aviso
notice-dismiss = Aceptar
notice-unsaved = No se ha guardado, pero puedes seguir jugando mientras el juego lo reintenta. { $cause }
notice-unusable = No se pudo usar un archivo. { $cause }
notice-newer = { $path } es de una versión más reciente del juego.
notice-set-aside = Se conserva como { $path }, por si quieres repararlo y cambiarle el nombre.
notice-left-alone = No se pudo apartar, y no se sobrescribirá.
notice-fallback = El juego sigue desde su última copia válida.
notice-no-fallback = No había ninguna copia válida, así que el juego sigue sin él.
notice-binding = Se ha omitido una línea de los ajustes; el resto se mantiene. { $cause }
notice-shared = La repetición se ha guardado como { $path }. Envía ese archivo a quien quieras: podrá verla pasando su nombre a «tiger-tally replay».
notice-not-shared = No se pudo guardar la repetición. { $cause }
notice-not-opened = Este sistema no tiene con qué abrir una carpeta. Es { $path }
notice-no-chinese-font = Este sistema no tiene ninguna fuente para el idioma { $language }, así que el juego sigue en inglés. Instala Noto Sans CJK y vuelve a iniciar el juego. El paquete es fonts-noto-cjk en Debian y Ubuntu, google-noto-sans-cjk-fonts en Fedora y noto-fonts-cjk en Arch.

story-next = Siguiente
story-skip = Omitir
credits-title = Créditos
credits-thanks = Gracias por jugar.
credits-made = Las reglas, las misiones, la historia, las imágenes, la música y el código los crearon para este juego modelos de lenguaje, que también tradujeron todos los idiomas salvo el inglés.
credits-built = Hecho en Rust sobre Bevy, con leafwing-input-manager, serde, ron, Fluent y resvg.
credits-fonts = Compuesto en Noto Sans y DejaVu Serif.
credits-licence = Software libre, con licencia MIT o Apache-2.0.
