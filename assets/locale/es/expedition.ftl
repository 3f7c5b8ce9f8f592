expedition-title = Expedición
expedition-locked = Termina el capítulo I para partir.
expedition-set-out = Partir
expedition-best = Mejores resultados
expedition-no-best = Aún no hay.
expedition-result = { $score } de 24 sellos, { $battles } de 8 batallas, semilla { $seed }
expedition-complete = Has ganado la expedición
expedition-over = La expedición ha terminado
expedition-stage = Expedición · Batalla { $battle } de { $battles }
expedition-stage-sworn = Bajo Juramento · Batalla { $battle } de { $battles }
expedition-standing = Puntos: { $score } · Semilla { $seed }
expedition-onward = Al campamento
expedition-give-up = Rendirse
expedition-give-up-question = ¿Terminar esta expedición? Su puntuación actual queda entre tus resultados.
seed-numbered = Semilla { $seed }
seed-of-today = Semilla { $seed }, de hoy
seed-random = Al azar
seed-daily = Diaria
seed-type = Escribir…
seed-title = Escribir semilla
seed-erase = Borrar
oath = El Juramento
oath-sworn = Prestado
oath-unsworn = Sin prestar
oath-help = Bajo Juramento no hay pistas, solo puedes deshacer dentro del turno, y terminar un turno en derrota acaba con la expedición.
complaint-oath-hints = El Juramento no admite pistas
complaint-oath-undo = El Juramento solo deja deshacer dentro del turno
result-lost-for-good = { $reason }.
    Bajo Juramento, eso acaba con la expedición.
result-hinted = Pediste una pista, así que solo puntúan los sellos ganados antes.
route-River = La Ruta del Río
route-Marsh = La Ruta del Pantano
route-Pass = La Ruta de la Montaña
route-scouting = Explorando el terreno…
route-take = Tomar esta ruta
route-resume = Volver a la batalla
route-reward = Recompensa
guild-title = El gremio
guild-has-banner = Una bandera espera un puesto
rank-master = líder del gremio
rank-warden = guarda
rank-hunter = cazador
guild-goes = Va
guild-rests = Descansa
guild-move = Mover
guild-put-under = Subordinar
guild-spares = Reserva
guild-relief-help = A cada batalla van tres. Si eliges esto, irá { FORM($comes, "el") } en lugar { FORM($leaves, "del") }.
guild-no-relief-help = A cada batalla van tres, y no hay nadie más a quien enviar.
banner-none = Sin bandera
expedition-about = Ocho batallas por la ruta que elijas, todas con victoria comprobada. Los amuletos cambian las reglas, las heridas y las casas perdidas se arrastran, y puntúan los sellos que obtengas sin pistas.
expedition-coins = { $count ->
        [1] 1 moneda
       *[other] { $count } monedas
    }
expedition-houses = { $count ->
        [0] Sin casas de margen
        [1] 1 casa de margen
       *[other] { $count } casas de margen
    }
expedition-terms = Para seguir las mismas rutas: semilla { $seed }, { $squad }, rango { $rank }, capítulos 1 a { $chapters }.
expedition-opened = Se abre el rango { $rank }, con una regla nueva: { $rule }
expedition-best-turn = Tu mejor turno fue el { $turn } de la batalla { $battle }, cuando { $felled ->
        [one] cayó { $felled }
       *[other] cayeron { $felled }
    }{ $crossfire ->
        [0] {""}
       *[other] , { $crossfire } a manos de los suyos
    }{ $drowned ->
        [0] {""}
       *[other] , { $drowned } en el agua
    }.
outset-rank = Rango
outset-rank-of = { $rank } de { $ranks }
outset-reach = Enemigos
outset-chapters = { $count ->
        [1] Capítulo 1
       *[other] Capítulos 1–{ $count }
    }
outset-locked-squad = { $about }
    Para abrirla, en una victoria: { $task }
hardship-0 = Ganar una expedición abre el siguiente rango, y cada rango añade una regla.
hardship-1 = Partes con una sola casa de margen.
hardship-2 = Además, no se puede mover a los oficiales.
hardship-3 = Además, todo soldado se vuelve contra quien lo hiere.
hardship-4 = Además, una victoria ofrece dos cosas, y no tres.
hardship-5 = Además, todo oficial lleva escudo.
route-Salt = La Ruta de la Sal
route-Terraces = La Ruta de Terrazas
route-Palace = La Ruta del Palacio
route-hard = Difícil
stop-rest = Noche de descanso
stop-rest-help = Cura todas las heridas, levanta dos casas o gana tres monedas.
stop-trade = Un buhonero
stop-trade-help = Gasta tus monedas en amuletos, una bandera, un arma o un ungüento.
stop-event = Algo junto al camino
stop-event-help = Una ocasión de ganar algo, casi siempre a un precio.
stop-battle-help = { $road }. { $goal }. Da un amuleto.
stop-hard-help = { $road }. { $goal }. Difícil, y da una bandera.
stop-boss-help = { $road }. La última batalla: { $boss }.
spoils-usual = Botín
spoils-usual-help = Gana un amuleto a elegir
spoils-hard = Gran botín
spoils-hard-help = Gana una bandera a elegir y 2 monedas
help-breather = Un respiro: tus heridas se curan para esta batalla.
help-volunteer = Un voluntario se te une para esta batalla, y todos se curan.
help-deserters = Se te une un voluntario, todos se curan y el enemigo trae { $count } menos.
choice-spoils = El botín
choice-spoils-text = En el equipaje solo cabe una cosa.
choice-rest = Noche de descanso
choice-rest-text = Nadie le dispara a nada. No va a durar, así que elige cómo aprovecharlo.
choice-trade = Un buhonero
choice-trade-text = Cada cosa se cayó de una carreta distinta. Cada sello que puntúa da una moneda.
choice-take = Tomar
choice-pass = Seguir
sort-charm = Amuleto, para un héroe
sort-banner = Bandera, para toda su rama
sort-weapon = Arma
sort-recruit = Recluta
reward-joins = Se une al gremio. Armas: { $weapons }. Quien descansa una batalla se cura.
term-coins = Monedas
term-houses = Casas
term-health = Un ungüento
term-coins-gained = { $count ->
        [1] +1 moneda
       *[other] +{ $count } monedas
    }
term-coins-lost = { $count ->
        [1] Cuesta 1 moneda
       *[other] Cuesta { $count } monedas
    }
term-houses-gained = { $count ->
        [1] +1 casa de margen
       *[other] +{ $count } casas de margen
    }
term-houses-lost = { $count ->
        [1] Cuesta una casa
       *[other] Cuesta { $count } casas
    }
term-health-gained = Cura todas las heridas
term-health-lost = Quita 1 de salud a cada miembro, sin abatir a nadie
result-toll = Monedas ganadas: { $coins }. Heridas que quedan: { $wounds }. Casas perdidas: { $houses }.
guild-about = Arrastra un miembro, un arma, un amuleto o una bandera; o elígelo, y luego adónde va. Una bandera cubre su puesto y a todos los que están debajo.
guild-news = Novedad: { $name }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
    }
guild-unused = { $count } sin usar en el equipaje
guild-put-back = Devolver
guild-exchange = Cambiar puestos
guild-exchange-help = Los dos intercambiarían puestos. Las banderas se quedan donde están.
guild-member-help = Pon a un miembro bajo otro, y todos sus subordinados irán con él.
guild-moving-help = Elige al nuevo superior.
guild-not-under-help = Es su superior actual.
guild-baggage = Equipaje
guild-baggage-help = Pon aquí un amuleto o una bandera para retirarlos.
charm-none = Sin amuleto
charm-none-help = Un héroe puede llevar dos.
banner-none-help = Una bandera en este puesto cubriría a los que están iluminados.
feats-title = Hazañas
feats-about = Cada una se logra con una victoria sin pistas, en la campaña o en una expedición.
feats-count = { $earned } de { $total }
feat-opens-squad = Abre una escuadra: { $name }
feat-opens-charm = Abre: { $name }
expedition-houses-help = Mientras tengas margen, puedes perder una casa por batalla. Sin margen, todas deben quedar en pie.
expedition-squads = Otras escuadras con las que puedes partir: { $squads }.
choice-too-dear = No puedes pagarlo
boss-help = La última batalla: todo lo que has reunido es para esto.
