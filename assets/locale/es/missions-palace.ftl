light-sleepers = Sueño ligero
light-sleepers-summary = Un vigía no quita ojo del puente. El otro duerme, y tiene justo el tamaño adecuado.
light-sleepers-wary = Un centinela receloso se alerta si el turno termina contigo en línea frente a él. Si alertas a un vigía, pierdes la batalla.
light-sleepers-shove = Un centinela solo ve hasta lo primero en línea. Una herida alerta al que duerme, pero un tirón o un empujón no.
light-sleepers-heard = El que duerme y te oye a 2 casillas o menos recela y gira para mirar. A quien acecha no se le oye ni se le ve.

pass-it-on = Corre la voz
pass-it-on-summary = El vigía está fuera del alcance del Monje. Del alcance del ganchero, no.
pass-it-on-chain = Una alerta sube y baja por la cadena de mando, un eslabón por turno. El sabueso está despierto, y a dos eslabones de la campana.
pass-it-on-hook = Necesitas despierto a este ganchero, y está demasiado lejos para oírte. Alguien bajo su capitán podría correr la voz.
pass-it-on-bait = Una vez despierto, el ganchero te apuntará. Importa dónde estés.

stones-throw = A tiro de piedra
stones-throw-summary = Cualquier hombre del vigía que quede despierto lo despertará. La Ladrona tiene un guijarro y una amapola.
stones-throw-pebble = Un guijarro cae a 3 casillas. Todo enemigo a 2 o menos gira hacia él, con orden y todo, y los dormidos recelan.
stones-throw-poppy = La amapola duerme al enemigo de la casilla contigua. Pierde su orden y no transmite ninguna alerta.

singing-floor = El suelo cantor
singing-floor-summary = El vigía jefe debe mirar hacia otro lado. El Monje siempre quiso tener público.
singing-floor-heard = Todos los centinelas oyen al héroe que termine el turno en el suelo cantor, aceche o no, y giran para mirar.
singing-floor-nearest = El centinela que oye a dos héroes mira al más cercano. El escudo de este mirará hacia el mismo lado.

fox-hours = Horas de raposa
fox-hours-summary = Los sabuesos la tienen rodeada. Así se ahorra ir uno por uno.
fox-hours-form = Pulsa { $form } para ser la raposa. Anda 4 casillas, a través de los enemigos, pero no puede embestir ni capturar.
fox-hours-tail = Su Coletazo barre a los cuatro vecinos una casilla en sentido horario. Mira dónde los dejaría.
fox-hours-pounce = La Arremetida corre contra lo primero en línea: 1 de daño y un empujón. Es el ataque de la raposa, y no gasta su movimiento.

after-me = Repite conmigo
after-me-summary = El capitán está tras el muro y más allá del estanque. El enmascarado acepta sugerencias.
after-me-echo = La orden de un eco es lo último que hagas en el turno (andar, saltar, embestir o atacar), en igual sentido. El barril está en su camino.
after-me-last = Solo copia tu última acción. Ataca primero, y copiará el movimiento.

hall-of-mirrors = Sala de los espejos
hall-of-mirrors-summary = Seis ecos, una acción y un estanque tras el decorado. Primero, ponlos en fila.
hall-of-mirrors-line = Un eco salta al agua con las mismas ganas que a tierra, si está a la distancia justa.

changing-the-guard = Cambio de guardia
changing-the-guard-summary = Tres piqueros que no miran por dónde van. Tres vigías dormidos por donde van.
changing-the-guard-prick = Una herida alerta a un vigía, venga de quien venga.

long-gallery = La galería larga
long-gallery-summary = La Cazadora va en la carreta, para no cansar a la tigresa. Sáltate la fila y llévala a la última puerta.
long-gallery-push = La embestida de un eco empuja una carreta tan bien como la tuya. Insúltalo, y no esperará a que termine el turno.

first-tally = La primera tarja
first-tally-summary = Lleva trescientos años dando órdenes. Presenta una objeción.
first-tally-forms = Cada herida cambia la forma del Emperador, y con ella su orden. El tigre salta, y no tiene por qué ser el último en actuar.
first-tally-count = Cuenta los golpes. El próximo lo transforma otra vez, venga de quien venga.
