chapter-1 = Capítulo I · Las aldeas del río
chapter-1-summary = Tarjas falsas y soldados a la puerta. Cuidado con la corriente.
chapter-2 = Capítulo II · El pantano en llamas
chapter-2-summary = Juncos secos, viento que arrecia y alguien moviendo los hilos.
chapter-3 = Capítulo III · El paso helado
chapter-3-summary = Hielo bajo los pies, y el Usurpador tras la última puerta.

two-strings = Dos cuerdas
two-strings-summary = La Cazadora lleva un arco y un dardo atado. El río hace el resto.
two-strings-walk = La flecha roja es su orden: disparar a esa casa. Haz clic en la casilla marcada para ir allí, o usa { $directions } y { $confirm }.
two-strings-shoot = Una flecha alcanza lo primero en línea. Para disparar, pulsa { $fire } o haz clic en Atacar, apunta y pulsa { $fire } otra vez o haz clic.
two-strings-clear = La previsión muestra lo que costaría terminar el turno: nada. Pulsa { $end-turn } para terminarlo. { $undo } deshace cualquier paso, incluso ese.
two-strings-missed = Sigue en pie, y su orden también. Pulsa { $undo } para deshacer el disparo.
two-strings-astray = Tienes un movimiento por turno, y este no es el sitio. Pulsa { $undo } para deshacerlo: no cuesta nada.
two-strings-switch = Un lancero, demasiado duro para una flecha. Pero la Cazadora lleva dos armas: pulsa { $switch } para cambiar de una a otra.
two-strings-pull = El dardo atado atrae lo primero en línea y lo acerca una casilla. Lo que cae en agua profunda se ahoga.
two-strings-safe = Las casas están a salvo este turno. El siguiente enemigo se anuncia en la casilla a la que llegará.
two-strings-too-many = El primer ballestero sigue por ahí, y eso lo complica. Pulsa { $undo } para volver al turno 1 y dispararle.
two-strings-last = Último turno, y es todo tuyo. Mantén las casas en pie: hay más de una manera.
two-strings-undo = Si terminas el turno ahora, pierdes. Pulsa { $undo } y prueba otra cosa.

about-face = Media vuelta
about-face-summary = Un monje, tres órdenes. Salta por encima del lancero y deja que trabaje él.
about-face-jump = Si saltas por encima de un enemigo, gira en el sentido del salto. Pulsa { $jump }, apunta a la casilla marcada y pulsa { $jump } otra vez.
about-face-throw = Ha girado, y su orden con él. Quedan dos ballesteros. Aquel a quien voltea el Monje cae a su espalda, mirando hacia donde miraba.
about-face-watch = Las órdenes se ejecutan según su número, y alcanzan a amigos y enemigos. El lancero es el número 1.
about-face-again = Otra vez tres órdenes. Una lanza atraviesa a dos en fila, y el Monje aguanta un rasguño.
about-face-last = Último turno. Que no golpeen ninguna casa; el cómo es cosa tuya.
about-face-undo = Si terminas el turno ahora, pierdes. Pulsa { $undo } y prueba otra cosa.

powder-road = Senda de pólvora
powder-road-summary = Los asaltantes dejaron su pólvora en el camino. La Artillera quiere devolvérsela.
powder-road-dash = Una embestida corre hasta 4 casillas y empuja lo que encuentra. Pulsa { $dash }, apunta al barril del camino y pulsa { $dash } otra vez.
powder-road-blast = Un barril estalla si sufre daño o choca con algo. Este anda en malas compañías.
powder-road-boom = Un estallido hiere y empuja a los cuatro vecinos: al río, o contra una roca.
powder-road-slow = Las casas están a salvo, pero quedan demasiados asaltantes para abatirlos antes de que acabe el turno 3. Pulsa { $undo } y prueba a Embestir.
powder-road-firework = Abátelos a todos antes de que acabe el turno 3. La Artillera también tiene un Cohete: cae a 3 casillas, hiere allí y empuja alrededor.
powder-road-safe = Las casas están a salvo este turno, pero el próximo es el último para abatirlos a todos.
powder-road-last = Último turno: deben caer todos, por tu mano o por la suya. Si no ves cómo, { $undo } vuelve al turno 2.
powder-road-undo = Si terminas el turno ahora, pierdes. Pulsa { $undo } y prueba otra cosa.

tigers-leap = El salto de la tigresa
tigers-leap-summary = El río es demasiado ancho para una mujer, pero no para una tigresa.
tigers-leap-form = Tres ballesteros, un capitán al mando y un río demasiado ancho para saltarlo. Pulsa { $form } para convertirte en la tigresa.
tigers-leap-leap = La tigresa salta 2 o 3 casillas, y tiene sus propias armas.
tigers-leap-claws = Tres órdenes, y un solo golpe para detenerlas. Cuando cae un capitán, toda su tropa pierde sus órdenes.
tigers-leap-cancelled = Las tres órdenes están anuladas, pero solo este turno.
tigers-leap-surrounded = Han vuelto a apuntar, y las garras solo detienen a uno. Una tigresa es más que sus garras.
tigers-leap-last = Un nuevo capitán, demasiado duro para las garras solas. El último turno es tuyo.
tigers-leap-undo = Si terminas el turno ahora, pierdes. Pulsa { $undo } y prueba otra cosa.

soft-paws = Patas de seda
soft-paws-summary = Herida y acorralada, la Cazadora tiene una sola salida: a través de ellos.
soft-paws-prowl = Acorralada, y un golpe acabaría con ella. Pulsa { $prowl } para acechar: al acecho solo se andan 2 casillas, pero a través de los enemigos.
soft-paws-through = La han perdido de vista, pero las órdenes ya dadas aún alcanzan a quien acecha.
soft-paws-hidden = Sus órdenes siguen en pie, pero tú ya no estás ahí, y nadie vuelve a apuntar a quien acecha.
soft-paws-seen = Por ahora estás a salvo, pero a la vista, y te cercarán. Pulsa { $undo } y sigue al acecho.
soft-paws-far = Desde aquí nada alcanzará al capitán. Pulsa { $undo }: recuerda que los guardias no pueden detenerte.
soft-paws-late = Volver a acechar gasta el ataque, y ya no hay tiempo para eso. Pulsa { $undo }.
soft-paws-double = Último turno, y el capitán debe caer. Atacar desde el acecho hace el doble de daño.
soft-paws-open = Estás a la vista, y el capitán debe caer este turno. Si no ves cómo, pulsa { $undo } para retroceder.
soft-paws-undo = Si terminas el turno ahora, pierdes. Pulsa { $undo } y prueba otra cosa.

reed-ford = Vado de juncos
reed-ford-summary = Captura la tarja de un capitán, manda a sus hombres y busca la de su comandante.
reed-ford-dash = Embiste a un oficial de costado o por detrás para capturar su tarja. Con la Cazadora, pulsa { $dash }, apunta a su costado y pulsa { $dash } otra vez.
reed-ford-command = ¡Su tropa es tuya este turno! Selecciona al ballestero marcado (con un clic o { $next-unit }); con { $fire } dispara al compañero de abajo.
reed-ford-second = Cada uno puede andar y disparar una vez. Selecciona al ballestero marcado y haz que dispare al del medio.
reed-ford-monk = Volverán con el enemigo al terminar el turno, así que deja pocos. Selecciona al Monje y salta a la casilla marcada.
reed-ford-staff = Pulsa { $fire } y tira al río al ballestero marcado con el bastón.
reed-ford-thinned = Bien hecho. La tarja que gana la batalla es la de este capitán, su comandante. Usa a quien quieras y luego pulsa { $end-turn }.
reed-ford-thin = Estos soldados volverán con el enemigo al terminar el turno. Abate antes a cuantos puedas, con ellos y con tus héroes.
reed-ford-no-hands = Una tigresa no tiene manos para capturar una tarja. Pulsa { $undo } hasta que la Cazadora vuelva a ser ella.
reed-ford-undo = Solo la tarja del capitán detiene los tres virotes. Pulsa { $undo } hasta que la Cazadora tenga el camino libre para embestirlo.
reed-ford-safe = Las casas están a salvo este turno. Pulsa { $end-turn } cuando quieras.
reed-ford-danger = Deja la previsión sin pérdidas y alinea a un héroe con el costado o la espalda del comandante. No lo abatas: necesitas su tarja.
reed-ford-line-up = A salvo por ahora. Para ganar, embiste al comandante de costado o por detrás. Alinéalo con un empujón o un volteo, o acércate para el próximo turno.
reed-ford-second-troop = Una segunda tropa, con su propia tarja. Captura la del comandante y ganas en el acto. Si te atascas, { $undo } retrocede.
reed-ford-yours = Esta tropa es tuya hasta que termine el turno. Úsala bien: la tarja que gana sigue siendo la del comandante.
reed-ford-last = Último turno: embiste al comandante de costado o por detrás. Un hombre volteado por el Monje puede caer dándole la espalda. O pulsa { $undo }.

mill-race = Agua de molino
mill-race-summary = El arroyo que mueve el molino mueve igual de bien a un lancero.
mill-race-current = Una corriente arrastra una casilla a quien esté en ella, antes de toda orden. Esta va a dar al profundo estanque del molino.
mill-race-aim = Un hombre arrastrado sigue atacando hacia donde mira. Si metes a uno aquí, ¿quién quedaría delante de su lanza?
mill-race-wade = Los enemigos salen del arroyo cuando pueden, así que devuélvelos. Tú también puedes entrar, pero te arrastrará.

shield-wall = Muro de escudos
shield-wall-summary = Tres escudos cierran la calzada. Ninguno va colgado a la espalda.
shield-wall-front = Los escudos paran los golpes de frente, pero no un salto ({ $jump }). Salta el muro y ocúpate de ese ballestero.
shield-wall-back = Si saltas por encima de un escudero, gira en el sentido del salto y le da la espalda a tu otro héroe.
shield-wall-bash = Un empellón de escudo empuja a amigos y enemigos. Que el río no quede a tu espalda, sino a la suya.

old-ferryman = El viejo barquero
old-ferryman-summary = Dos brazos de río, ninguna barca y un monje que no sabe nadar.
old-ferryman-hook = Solo el Barquero cruza el agua profunda. Pulsa { $switch } para sacar su bichero: intercambia el sitio con quien enganche.
old-ferryman-swim = Puedes moverte después de Atacar, y para él el río es un camino. Al Monje le queda otro cruce.
old-ferryman-bank = El enganchado acaba donde estaba el Barquero. Engancha a los amigos desde la otra orilla, y a los enemigos desde el agua.

iron-magistrate = El Magistrado de Hierro
iron-magistrate-summary = No ha sentido un golpe en su vida. Tiene gente para eso.
iron-magistrate-wounds = Los ballesteros están fuera de alcance, pero él no. Cada herida que le hagas pasa al más cercano de sus hombres.
iron-magistrate-ford = Ante él solo cabe un héroe a la vez. Un empujón puede dejar el sitio libre para el siguiente.
iron-magistrate-alone = Solo sangra cuando no queda ninguno de sus hombres en el campo. Cuidado con su mazo: el vado te arrastra hacia él.

dry-reeds = Juncos secos
dry-reeds-summary = Un fuego que corre hacia dos lados: la aldea y la pólvora de los asaltantes.
dry-reeds-spread = Al terminar el turno, las llamas hacen 1 de daño, pasan a los juncos contiguos y se apagan. Ocúpate de las lanzas y mira correr el fuego.
dry-reeds-stamp = Quien pisa las llamas sufre 1 y las apaga, sea amigo o enemigo. Solo uno de estos dos fuegos lo necesita.
dry-reeds-keg = Las llamas queman antes de toda orden, y hacen estallar los barriles. Déjale al fuego su parte y ocúpate del resto.

fan-dance = Danza y abanico
fan-dance-summary = Nadie puede pisar su islote. A la Bailarina no le hace falta.
fan-dance-fan = El abanico pone al primer enemigo en línea de espaldas a la Bailarina, con orden y todo. ¿Adónde debería apuntar esta lanza?
fan-dance-lantern = Selecciona a la Bailarina y pulsa { $switch } para sacar su farol, que incendia la casilla a 2 de distancia. Las llamas queman antes de toda orden.

fire-arrows = Flechas de fuego
fire-arrows-summary = Cada flecha prende un fuego. Tú solo eliges dónde.
fire-arrows-where = Una flecha de fuego incendia la casilla donde acaba, aunque la bloquees. En tierra pelada se apaga; los juncos llevan a las casas.
fire-arrows-use = Los enemigos salen de las llamas, pero puedes devolverlos con un empujón o un gancho. Quien pisa el fuego lo apaga.

headlong = De cabeza
headlong-summary = Sus jinetes no frenan ante nada, ni ante el pantano ni ante su capitán.
headlong-charge = Un jinete carga hasta dar con algo, o se ahoga si antes hay agua profunda. Empújalo, y su trayectoria se mueve con él.
headlong-aim = Dos cargas abatirían al capitán. Un jinete se detiene justo antes de lo que golpea, quizá en el camino de otro.
headlong-again = Una carga más debería bastar. Lleva una trayectoria al capitán, o al capitán a una trayectoria: su caída anula las órdenes posteriores.

grain-cart = Carreta de grano
grain-cart-summary = El buey ha huido, y los asaltantes no. Haz llegar el grano.
grain-cart-push = La carreta solo se mueve si la empujas o la atraes, y Embestir cuenta. Haz que doble la curva y salga de las dos líneas de ataque.
grain-cart-care = Un choque también daña la carreta. El Cohete empuja lo contiguo a la casilla donde cae, y a eso no le hace daño.

double-time = Paso redoblado
double-time-summary = El tambor hace que cada orden se ejecute dos veces, esté quien esté delante.
double-time-twice = Bajo el tambor, cada orden se ejecuta dos veces. Dos impactos abaten a un ballestero, así que deja que se encuentren.
double-time-drummer = Abate al tamborilero o captura su tarja, y se acaba el redoble. Pero mientras toque, los errores de su tropa también cuentan doble.

short-fuse = Mecha corta
short-fuse-summary = Una flecha abate a un zapador. La cuestión es quién está a su lado.
short-fuse-burst = Un zapador estalla como un barril al caer, y aquí se llevaría una casa con él. Búscale mejores vecinos.
short-fuse-second = Último turno, y otro zapador. Un choque lo abate igual que una flecha, y hiere a aquel con quien tope.

the-hounds = Los sabuesos
the-hounds-summary = El guardia del dique no ve a quien acecha. A sus perros no les hace falta.
the-hounds-bend = Un escudo guarda la curva. Al acecho ({ $prowl }) puedes atravesarlo sin que te vea, pero los sabuesos te perseguirán igual.
the-hounds-scent = De nada sirve ocultarse de un sabueso. Pero solo tiene 2 de salud, y Atacar desde el acecho hace el doble.

hook-and-line = Anzuelo y sedal
hook-and-line-summary = A un gancho le da igual a quién pesca, y el capitán no piensa dejar su roca.
hook-and-line-pull = Un ganchero atrae lo primero en línea y lo acerca una casilla. Hacia el agua, eso te ahoga; por la orilla, es un paso gratis.
hook-and-line-catch = El capitán vigila al héroe más cercano que ve. Deja que un gancho te lleve hasta él sin que te vea, o gira uno para sacarlo de ahí.

the-puppeteer = La Titiritera
the-puppeteer-summary = Toda una tropa cuelga de sus hilos. Dales un tirón.
the-puppeteer-strings = Gira o empuja a la Titiritera y toda su tropa hará lo mismo, aunque a ella la frene una roca. Ojo con el agua.
the-puppeteer-last = Deben caer todos, y los hilos se aflojan cuando cae ella. Quizá te convenga reservarla para el último acto.

black-ice = Hielo negro
black-ice-summary = En la laguna helada, un empujoncito llega muy lejos.
black-ice-slide = Lo que se empuja al hielo resbala hasta salir de él o chocar. Andar es seguro. ¿Dónde debería acabar cada hombre?
black-ice-stop = Un resbalón que acaba contra otro hombre los hiere a los dos. Si acaba en el agua, no hace falta un segundo golpe.

falling-stars = Estrellas fugaces
falling-stars-summary = Nada detiene un peñasco, pero siempre cae a cuatro casillas justas.
falling-stars-range = Un peñasco cae a 4 casillas justas, por encima de todo. Mueve la catapulta y el blanco se mueve también. ¿Quién debería estar debajo?

temple-gong = El gong del templo
temple-gong-summary = Cuando suena el gong, todos giran la cabeza. Procura que estén en fila.
temple-gong-ring = Golpea el gong y todos los enemigos de su fila o columna girarán hacia él, con orden y todo. Alinéalos antes.
temple-gong-first = ¿No te queda nadie para atacar? Cualquier cosa que golpee el gong lo hace sonar, hasta un virote enemigo. Mira quién actúa primero.

sledge-run = Como en trineo
sledge-run-summary = El grano debe cruzar el lago, y la carreta no tiene frenos.
sledge-run-stopper = La tierra firme frena la carreta sin daño. Un cuerpo en su camino también la frena, pero la carreta solo aguanta un choque así.

cold-steel = Acero frío
cold-steel-summary = Escudos delante, lanzas detrás y hielo debajo de todos.
cold-steel-backs = Un resbalón acaba en la calzada, y ningún escudo protege de una lanza por la espalda.

three-tallies = Tres tarjas
three-tallies-summary = Tres oficiales, uno sobre otro. La tropa de cada uno es la llave del siguiente.
three-tallies-keys = Ninguna embestida pasa de esos escudos, pero los hombres de la otra orilla sí los alcanzan. Empieza por el pie de la cadena.

the-beacon = La almenara
the-beacon-summary = Nadie puede trepar a la cornisa del capitán, pero el fuego sí. Pon antes la pólvora.
the-beacon-plan = El fuego puede pasar bajo el gong, pero un solo barril no abatirá al de la cornisa. Ese zapador obedece a la tarja del capitán del camino.

white-silence = Silencio blanco
white-silence-summary = Dos lagos helados y muy poco tiempo. Que te remolquen los gancheros.
white-silence-ride = Rodear la cresta lleva mucho. En el hielo, cualquier tirón o empujón te lleva a la otra orilla, aunque sea de un enemigo.

last-gate = La última puerta
last-gate-summary = Cuatro oleadas. Reserva al tamborilero para la última: él manda sus catapultas.
last-gate-drummer = El próximo turno, dos catapultas toman la cornisa. La caída o la tarja del tamborilero solo anula las órdenes ya dadas: ¡aún no!

true-tally = La tarja verdadera
true-tally-summary = Deja al Usurpador sin oficiales y recupera lo que robó.
true-tally-tower = La tarja del Usurpador está a salvo mientras algún oficial tenga la suya. Ningún héroe llega a este tamborilero, pero un peñasco sí podría.
true-tally-orders = Bajo el Usurpador, la caída de un oficial no anula órdenes. Capturar la tarja de ese oficial sí las anula.
true-tally-officers = Más oficiales acuden a su llamada. Quítales la tarja o abátelos, y luego embístelo a él de costado o por detrás. ¡No lo abatas!
true-tally-no-catapult = Sin la catapulta, nada puede alcanzar al tamborilero. Retrocede con { $undo } o pide una pista con { $hint }.
