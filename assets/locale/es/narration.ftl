told-placed = { $name } en { $tile }
told-walk = { FORM($unit, "El") } anda hasta { $tile }.
told-jump = { FORM($unit, "El") } salta a { $tile }.
told-dash = { FORM($unit, "El") } embiste hasta { $tile }.
told-fire = { FORM($unit, "El") } apunta { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    } y usa { FORM($weapon, "el") }.
told-lands = Cae en { $tile }.
told-miss = No alcanza nada.
told-switch = { FORM($unit, "El") } pasa a usar { FORM($weapon, "el") }.
told-form = { FORM($unit, "El") } se convierte en { FORM($form, "el") }.
told-prowl = { FORM($unit, "El") } empieza a acechar.
told-unprowl = { FORM($unit, "El") } deja de acechar.
told-pushed = { FORM($unit, "El") } va a parar a { $tile }.
told-collides = { FORM($unit, "El") } choca contra { FORM($other, "el") }.
told-stopped = { FORM($unit, "El") } recibe un empujón, pero no puede moverse.
told-seize = { $count ->
        [0] { FORM($unit, "El") } captura la tarja { FORM($other, "del") }.
        [one] { FORM($unit, "El") } captura la tarja { FORM($other, "del") } y manda a un soldado este turno.
       *[other] { FORM($unit, "El") } captura la tarja { FORM($other, "del") } y manda a { $count } soldados este turno.
    }
told-wound = { FORM($unit, "El") } sufre { $damage } de daño y se queda con { $health } de salud.
told-falls = { FORM($unit, "El") } cae.
told-drowns = { FORM($unit, "El") } se ahoga.
told-destroyed = { FORM($unit, "El") } queda { GENDER($unit) ->
        [feminine] destruida
       *[other] destruido
    }.
told-sinks = { FORM($unit, "El") } se hunde.
told-burst = Hay un estallido en { $tile }.
told-parried = { FORM($unit, "El") } lo para con el escudo.
told-turned = { FORM($unit, "El") } gira y mira { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }.
told-obey = { FORM($unit, "El") } ejecuta una orden.
told-rewritten = { FORM($unit, "El") } recibe otra orden.
told-renumbered = { FORM($unit, "El") } tiene ahora la orden { $number }.
told-cancelled = { FORM($unit, "El") } pierde la orden { $number }.
told-enlists = { FORM($unit, "El") } pasa al mando de otro oficial.
told-defects = { FORM($unit, "El") } cambia de bando.
told-asleep = { FORM($unit, "El") } se duerme.
told-wary = { FORM($unit, "El") } empieza a recelar.
told-alarmed = { FORM($unit, "El") } se alerta.
told-charm = Surte efecto: { $name }.
told-ring = Suena el gong de { $tile }.
told-flames = Brotan llamas en: { $tiles }.
told-release = Los soldados capturados vuelven a su ejército.
told-arrive = { FORM($unit, "El") } llega a { $tile }.
told-blocked = { FORM($unit, "El") } no puede llegar a { $tile }, que está ocupada.
told-aim = { FORM($unit, "El") } recibe la orden { $number } y mira { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }.
told-turn = Empieza el turno { $turn } de { $turns }.
told-victory = Has ganado la batalla.
told-defeat = Has perdido la batalla. { $reason }.

log-title = Registro de batalla
log-about = El último paso va primero. Las columnas llevan letras desde la izquierda, y las filas, números desde arriba.
log-empty = Aún no ha pasado nada.

read-keys = Mueve el cursor con { $directions }. { $read-board } lee el tablero; { $next-threat }, la siguiente amenaza; { $read-forecast }, la previsión; y { $describe }, todo sobre lo que hay en el cursor. { $battle-log } abre el registro.
read-size = El tablero va de a1, arriba a la izquierda, a { $tile }, abajo a la derecha.
read-group = { $name }: { $tiles }.
read-open-ground = Terreno despejado
read-current = Corriente, que fluye { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }
read-waymark = Señal, que apunta { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }
read-health = Salud: { $health } de { $full }.
read-faces = Mira { $way ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }.
read-officer = Oficial, con tarja.
read-under = Bajo el mando { FORM($other, "del") }.
read-target = El objetivo se refiere a esta unidad.
read-holds = En mano: { $weapon }.
read-can-both = Aún puede moverse y atacar.
read-can-move = Aún puede moverse.
read-can-fire = Aún puede atacar.
read-can-neither = Ya se ha movido y ha atacado.
read-arrival = { FORM($unit, "El") } llega a { $tile } al terminar el turno.
read-danger = { $count ->
        [one] La orden { $numbers } alcanzará esta casilla.
       *[other] Las órdenes { $numbers } alcanzarán esta casilla.
    }
read-cursor = El cursor está en { $tile }.
read-marked = La casilla marcada es { $tile }.
read-selected = Selección: { $unit }.
read-armed = { $verb }: elige una dirección.
read-disarmed = No apuntas a nada.
read-outcome = Si confirmas:
read-threat = Orden { $number }, amenaza { $place } de { $count }: { $unit }.
read-no-threat = Ningún enemigo tiene orden.
read-undone = Deshecho. { $step }.
read-travelled = Ahora en: { $step }.
read-challenge-met = Reto, bien encaminado: { $task }.
read-challenge-open = Reto, aún sin cumplir: { $task }.
read-challenge-failed = Reto, fallado: { $task }.
read-point = Paso { $number }

touch-again = Toca otra vez para hacerlo
