verb-jump = Saltar
verb-dash = Embestir
verb-fire = Atacar
verb-switch = Cambiar
verb-form = Forma
verb-prowl = Acechar
verb-unprowl = Asomarse
help-jump = Un movimiento: salta { $lengths ->
        [0] en línea
        [1] exactamente { $jump } casillas
       *[other] { $jump } casillas
    }, por encima de todo. El enemigo que cruces gira en el sentido del salto, y su orden también.
help-dash = Un movimiento: corre { $dash ->
        [0] en línea
        [one] { $dash } casilla
       *[other] hasta { $dash } casillas
    } y empuja lo que encuentres.{ $seizes ->
        [1] {" "}Embiste a un oficial de costado o por detrás para capturar su tarja y mandar su tropa este turno.
       *[0] {" "}Si lo empujado choca con algo, ambos sufren 1; en el agua, se ahoga.
    }
help-fire = Una vez por turno: usa el arma en mano.
help-switch = Gratis: saca la otra arma, incluso al apuntar.
help-form = Gratis, una vez por turno: conviértete en { FORM($form, "el") }{ $armed ->
        [0] , sin armas
       *[other] , con estas armas: { $weapons }
    }.{ $lengths ->
        [0] {" "}No salta.
       *[other] {" "}Salta { $jump }.
    }{ $seizes ->
        [0] {" "}No captura tarjas.
       *[1] {" "}Captura tarjas.
    }
help-form-none = Un héroe con dos formas pasa de una a la otra.
help-prowl = En vez de Atacar: ocúltate. Andas { $walk }, incluso a través de enemigos; nadie te apunta; tu próximo ataque hace ×{ $times } de daño. Las órdenes ya dadas aún te alcanzan.

card-move = Mover
card-strike = Atacar
card-prowling = Al acecho
card-seized = Bajo tu mando este turno
about-friend = Salud: { $health } de { $full }. Anda { $walk }.
about-kind = Salud: { $health }. Anda { $walk }.
about-rank = Oficial: tiene tropa que mandar y tarja que capturar.
about-drummed = El tambor hace ejecutar esta orden dos veces.
about-enemy = Salud: { $health } de { $full }. Anda { $walk }. Mira { $facing ->
        [North] hacia arriba
        [East] a la derecha
        [South] hacia abajo
       *[West] a la izquierda
    }.
about-weapon = { $name }: { $help }
about-order-hits = La orden { $number } alcanzará a: { $victims }.
about-order-misses = La orden { $number } no alcanzará nada.
about-order-drowns = La orden { $number } lo llevará al agua profunda.
about-order-cancelled = La orden { $number } no se ejecutará.
list-separator = {", "}
list-and = { $others } y { $last }
list-or = { $others } o { $last }
unit-lettered = { $name } { $letter }
about-no-order = Sin orden este turno.
about-drill = Su orden: { $deeds }.
deed-march = marchar { $tiles }
deed-leap = saltar { $tiles }
deed-dash = embestir { $tiles }
deed-fire = atacar
list-then = { $others } y luego { $last }
about-asleep = Dormido. Oye al héroe que termine el turno a 2 casillas o menos, salvo si acecha.
about-wary = Receloso. Lo alerta el héroe que termine el turno a su vista.
about-army-Red = Del ejército Rojo.
about-army-White = Del ejército Blanco.
about-officer = Oficial, con { $troop } a su mando. Si cae o pierde la tarja, se anulan las órdenes de su tropa.
about-prowling = Al acecho: ningún enemigo apuntará aquí.

turn = Turno { $turn } de { $turns }
turn-orders = Órdenes en curso
turn-enemy = Mueve el enemigo
goal = Objetivo
goal-hold = Resiste { $turns ->
        [1] este turno
       *[other] { $turns } turnos
    }
goal-rout = Abate a todo enemigo en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
goal-fell = Abate { FORM($target, "al") } { GENDER($target) ->
        [feminine] marcada
       *[other] marcado
    } en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
goal-seize = Captura la tarja { FORM($target, "del") } { GENDER($target) ->
        [feminine] marcada
       *[other] marcado
    } en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
goal-escape = Llega a la salida en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    } ({ $heroes })
goal-deliver = Lleva la carreta a la salida en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
goal-truce = Deja un solo ejército en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
goal-with-houses = { $goal } sin perder { $spare ->
        [0] ninguna casa
        [1] más de una casa
       *[other] más de { $spare } casas
    }
challenge = Reto
challenges = Retos
challenge-unhurt = Ningún héroe herido
challenge-houses = Mantén todas las casas en pie
challenge-spare = Ningún enemigo abatido
challenge-quick = Gana en { $number ->
        [one] un turno
       *[other] { $number } turnos
    }
challenge-without-jump = No saltes
challenge-without-dash = No embistas
challenge-without-switch = No cambies de arma
challenge-without-form = No cambies de forma
challenge-without-prowl = No aceches
challenge-without-tally = No captures tarjas
challenge-fell = { $number ->
        [1] Abate a un enemigo
       *[other] Abate a { $number } enemigos
    }
challenge-drown = { $number ->
        [1] Ahoga a un enemigo
       *[other] Ahoga a { $number } enemigos
    }
challenge-crossfire = { $number ->
        [1] Haz que un enemigo abata a otro
       *[other] { $number } abatidos por los suyos
    }
challenge-seize = { $number ->
        [1] Captura una tarja
       *[other] Captura { $number } tarjas
    }
challenge-burst = { $number ->
        [1] Vuela un barril
       *[other] Vuela { $number } barriles
    }
challenge-burn = { $number ->
        [1] Abate a un enemigo con llamas
       *[other] Abate a { $number } enemigos con llamas
    }
challenge-defect = { $number ->
        [1] Haz que un enemigo cambie de bando
       *[other] Haz que { $number } cambien de bando
    }
challenge-unseen = No alertes centinelas
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = Opcional: cúmplelo y gana para obtener un sello.
challenge-met = Vas bien: gana así y obtendrás un sello.
challenge-earned = Este sello es tuyo.
seal-earned = Obtenido
seal-hinted = Obtenido con pista
seal-open = Sin obtener
challenge-unsealed = Cumplido, pero esta victoria no da su sello.
challenge-failed = Fallado, por ahora. Deshaz para reintentarlo; los sellos se acumulan entre victorias.

chain = Cadena de mando
chain-no-order = sin orden
chain-yours = a tu mando
chain-asleep = dormido
chain-wary = receloso
chain-at-once = en el acto
chain-misses = falla
chain-drowns = se ahoga
chain-cancelled = anulada
chain-several = { $count } dianas
chain-more = { $count } más sin orden
chain-coming = { $count ->
        [one] Llega { $count } tras este turno
       *[other] Llegan { $count } tras este turno
    }

forecast-now = Si terminas el turno ahora
forecast-after = Si haces esto y terminas el turno
forecast-this = Si haces esto
forecast-unfolding = Has terminado el turno
forecast-over = La batalla ha terminado
forecast-safe = No perderías nada
forecast-costly = Tendrías pérdidas
forecast-loses = Perderías la batalla
forecast-wins = Ganarías la batalla
forecast-lost = Has perdido la batalla
forecast-won = Has ganado la batalla
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] Caería una casa
       *[other] Caerían { $count } casas
    }
forecast-enemies = { $count ->
        [1] Caería un enemigo
       *[other] Caerían { $count } enemigos
    }
forecast-alarmed = { $count ->
        [1] Se alertaría un centinela
       *[other] Se alertarían { $count } centinelas
    }
forecast-defectors = { $count ->
        [one] { $count } cambiaría de bando
       *[other] { $count } cambiarían de bando
    }
forecast-bell = Sonaría la campana
forecast-hero-hurt = { FORM($hero, "El") } sufriría { $damage } de daño
forecast-hero-falls = { FORM($hero, "El") } caería
forecast-hero-slain = { FORM($cause, "El") } abatiría { FORM($hero, "al") }
forecast-hero-drowns = { FORM($hero, "El") } se ahogaría
forecast-hero-burns = { FORM($hero, "El") } ardería
forecast-cart-sinks = { FORM($hero, "El") } se hundiría
forecast-tally-lost = El oficial marcado caería y su tarja se perdería
forecast-out-of-time = Se agotaría el tiempo sin cumplir el objetivo
defeat-hero = { FORM($hero, "El") } ha caído
defeat-houses = { $count ->
        [1] Ha caído una casa
       *[other] Han caído { $count } casas
    }
defeat-tally = La tarja se ha perdido con su oficial
defeat-cart = Se perdió la carreta
defeat-bell = Ha sonado la campana
defeat-time = Se agotó el tiempo

callout-seize = { $count ->
        [0] Captura su tarja
        [1] Captura 1 soldado
       *[other] Captura { $count } soldados
    }
callout-shield = Su escudo lo pararía
callout-hand-over = { $count ->
        [one] Se le unirá { $count }
       *[other] Se le unirán { $count }
    }
complaint-out-of-reach = El arma en mano no alcanza eso desde aquí
complaint-no-direction = Apunta primero: señala o pulsa una dirección
complaint-no-undo = Nada que deshacer
complaint-no-redo = Nada que rehacer
complaint-all-spent = Todos han actuado: termina el turno
refusal-battle-over = La batalla ha terminado
refusal-not-yours = No está bajo tu mando
refusal-withheld = En esta misión no: lo aprenderás más adelante
refusal-unable = Esta unidad no puede hacerlo
refusal-prowling = Al acecho no se salta ni se embiste
refusal-stuck = Del arrozal no se sale andando: salta o embiste
refusal-already-moved = Ya se movió este turno
refusal-already-struck = Ya atacó este turno
refusal-already-changed = Ya cambió de forma este turno
refusal-just-left-prowl = No puede acechar hasta el próximo turno
refusal-off-board = Está fuera del tablero
refusal-occupied = Esa casilla está ocupada
refusal-water = Es agua profunda
refusal-too-far = Andando no llega
refusal-not-a-jump = Los saltos van en línea recta
refusal-no-room = Sin espacio para correr ni nada que empujar

hint-thinking = Buscando una solución… { $cancel } cancela.
hint-priced = Tras una pista, ganar esta batalla no puntúa. { $hint } la pide; { $cancel } la rechaza.
hint-who = { $reason } Usa { FORM($unit, "al") }: { $hint } muestra cómo.
hint-averts = La orden { $order } alcanzará { FORM($victim, "al") }; { $remedy }.
hint-averts-house = La orden { $order } alcanzará { $which ->
        [only] la casa
        [north] la casa del norte
        [south] la casa del sur
        [west] la casa del oeste
        [east] la casa del este
       *[other] una casa
    }; { $remedy }.
hint-remedy-felled = se le puede abatir
hint-remedy-drowned = se le puede ahogar antes
hint-remedy-seized = capturar una tarja la anula
hint-remedy-turned = se le puede hacer girar
hint-remedy-turned-on = si lo giras, alcanzará { FORM($other, "al") }
hint-remedy-moved = se le puede sacar de su línea
hint-remedy-moved-on = si lo mueves, alcanzará { FORM($other, "al") }
hint-remedy-dodged = hay tiempo para apartarse
hint-remedy-rewritten = la orden se puede reescribir
hint-remedy-lulled = se le puede dormir
hint-remedy-provoked = se le puede hacer ejecutarla antes de tiempo
hint-remedy-blocked = se puede impedir que acierte
hint-wins = La batalla se puede ganar este turno.
hint-seizes = Este turno puedes capturar la tarja { FORM($enemy, "del") }.
hint-fells = Este turno puedes abatir { FORM($enemy, "al") }.
hint-prepares = Este turno sirve para preparar el siguiente.
hint-moves = { FORM($enemy, "El") } sería más útil en otro sitio.
hint-keeps-quiet = Tal como está todo, sonará la campana.
hint-wins-over = Puedes hacer que { FORM($enemy, "el") } cambie de bando.
hint-what = { $unit }: { $deed }. Pulsa { $hint } para hacerlo.
hint-end-turn = No hace falta nada más este turno. Termínalo con { $end-turn }.
hint-impossible = { $goal ->
        [win] La batalla no se puede ganar
       *[seal] Eso no se puede obtener
    } desde aquí. { $hint } retrocede { $steps ->
        [1] un paso
       *[other] { $steps } pasos
    }, hasta donde se conoce una solución.
hint-not-found = No se halló solución desde aquí. { $hint } retrocede { $steps ->
        [1] un paso
       *[other] { $steps } pasos
    }, hasta donde se conoce una.
hint-stumped = No se halló solución, ni desde aquí ni desde un paso anterior.
hint-walk = anda a la casilla marcada
hint-jump = salta como se ve
hint-dash = embiste como se ve
hint-fire = usa { FORM($weapon, "el") } como se ve
hint-switch = pasa a usar { FORM($weapon, "el") }
hint-form = cambia de forma
hint-prowl = acecha
hint-unprowl = deja de acechar
hint-goal-win = Pistas para ganar
hint-goal-challenge = Pistas para el reto { $number }
hint-goal-all = Pistas para todos los sellos

step-start = El inicio de la batalla
step-numbered = Paso { $number }: { $deed }
step-walk = { FORM($unit, "el") } anda
step-jump = { FORM($unit, "el") } salta
step-dash = { FORM($unit, "el") } embiste
step-seize = { FORM($unit, "el") } captura una tarja
step-fire = { FORM($unit, "el") } usa { FORM($weapon, "el") }
step-switch = { FORM($unit, "el") } cambia de arma
step-form = un cambio de forma
step-prowl = { FORM($unit, "el") } acecha o deja de acechar
step-end-turn = termina el turno
tree-won = Ganada en { $steps }
tree-lost = Perdida
tree-open = Sin terminar
tree-place = Rama { $branch } de { $branches }
tree-close = Jugar desde aquí
tree-travel = Recorrer
replay-title = Repetición
replay-watch = Ver mejor partida
replay-take-over = Tomar el mando
replay-save = Guardar archivo
replay-leave = Salir
replay-altered = { $name } (alterada)
replay-differs = Difiere de tu misión, así que no da sellos. { $differences }{ $more ->
    [0] {""}
   *[other] {" "}Y { $more } más.
}
differs-damage = { $name }: hace { $own } de daño, no { $original }.
differs-health = { $name }: tiene { $own } de salud, no { $original }.
differs-weapon = { $name }: funciona de otro modo.
differs-unit = { $name }: otros movimientos, rasgos o armas.
differs-turns = El último turno es el { $own }, no el { $original }.
differs-prowl = Acechar funciona de otro modo.
differs-ground = El terreno es distinto.
differs-start = Las piezas empiezan de otro modo.
differs-goal = El objetivo es distinto.
differs-challenges = Los retos son distintos.
differs-verbs = Se vetan otras acciones.
