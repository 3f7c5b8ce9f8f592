forward-march = De frente, marchen
forward-march-summary = Van hacia donde los apuntan, y no miran al suelo.
forward-march-drill = La orden de un piquero es una maniobra: marchar 2 casillas y atacar. Solo lo detiene un obstáculo. El agua profunda, no.
forward-march-spear = Mueve a un piquero y toda su maniobra se mueve con él. ¿Quién más podría estar al final?

red-ink = Tinta roja
red-ink-summary = Lo único malo de estas órdenes es el orden.
red-ink-brush = El Pincel intercambia números de orden: el de un enemigo con el 1 o, si él es el 1, con el último. ¿Quién debería actuar primero?
red-ink-march = Cualquiera puede parar un virote, y la Escribana tiene otra arma que probar. Si no hay manera, { $undo } retrocede para colocarte en otro sitio.

fair-copy = Copia en limpio
fair-copy-summary = A cualquiera se le puede dar la orden de otro. Nadie revisa.
fair-copy-stamp = El Cuño hace que el enemigo más cercano en línea copie los movimientos y la dirección de la orden 1. Conserva su arma. { $switch } cambia la tuya.
fair-copy-again = Cada turno hay una nueva orden 1. Mira adónde apunta y quién la necesita. Si no hay manera, { $undo } retrocede para colocarte en otro sitio.

leapfrog = Salto de rana
leapfrog-summary = Un pertiguista gira a todo el que cruza, y ninguno mira dónde va a caer.
leapfrog-leap = Un pertiguista salta 2, incluso al agua, gira a todo enemigo que cruza y usa el mayal. Sin sitio para caer, lo usa sin moverse.
leapfrog-first = Mueve a un pertiguista y su aterrizaje se mueve con él, en seco o en mojado. Si no hay manera, { $undo } retrocede para colocarte en otro sitio.

this-way = Por aquí
this-way-summary = El ejército sigue las flechas. Nunca ha preguntado quién las puso.
this-way-mark = El enemigo que llega a una señal, empujado o marchando, gira hacia donde apunta. El resto de su maniobra sigue por ahí.
this-way-lap = Usa otra vez al piquero: cada señal lo manda por otro lado del pozo, con la lanza por delante.

ox-and-cart = Buey y carreta
ox-and-cart-summary = La carreta pesa, y el enemigo ha traído cuatro bueyes.
ox-and-cart-dash = Un buey embiste hasta 4 casillas, empuja lo que encuentra y lo cornea si sigue ahí. Un empujón puede preparar el siguiente.
ox-and-cart-next = Los bueyes van de uno en uno. Piensa dónde estará la carreta cuando le toque a cada uno.

parade-ground = Patio de armas
parade-ground-summary = Cada maniobra se hace dos veces, esté quien esté delante.
parade-ground-twice = Bajo el tambor, una maniobra se hace dos veces: marchar, atacar, marchar, atacar. Forman una fila impecable.
parade-ground-stand = El tamborilero también debe caer. Nunca le han dado una orden, pero eso tiene arreglo.

salt-pans = Las salinas
salt-pans-summary = En cada calzada cabe un solo hombre, y en todas hay uno.
salt-pans-across = Una orden que va a lo largo de una calzada se sale por el borde de otra. El Cuño llega por encima del agua.

dead-letter = Letra muerta
dead-letter-summary = El capitán no viene a buscar su correo. Habrá que reexpedirlo a él.
dead-letter-post = Ninguna embestida llega al capitán, y una marcha lo ahogaría. ¿Qué otras órdenes hay para copiar?
dead-letter-first = El Cuño copia la primera orden que quede. Si no es la que quieres, procura que no quede.

the-marshal = El Mariscal
the-marshal-summary = Tres mil hombres con una sola orden. Delante hay un pueblo, y tras el pueblo, el mar.
the-marshal-lockstep = La orden que el Cuño estampe en el Mariscal pasa a toda su tropa. Quieren cruzar el pueblo. ¿Hace falta que lo toquen?
the-marshal-wait = El próximo pertiguista tardará un turno. Hasta entonces, búscale a la tropa una ocupación que la mantenga cerca de los muros.
