chapter-4 = Capítulo IV · La Ruta de la Sal
chapter-4-summary = A un cuerpo de ejército no le llegó el aviso, y sigue marchando.
chapter-5 = Capítulo V · Las dos banderas
chapter-5-summary = Dos herederos, dos ejércitos y el arroz de los demás.
chapter-6 = Capítulo VI · El palacio inmóvil
chapter-6-summary = Los guardias duermen, y alguien sigue dando órdenes. Pisa con cuidado.

plate-magistrate = Se levanta la sesión
plate-magistrate-text = La ley, al quedarse sin personal, por fin sintió algo. Sobre todo, humedad.
plate-puppeteer = Telón
plate-puppeteer-text = Siempre había dicho que los hilos los sujetaban los propios hombres. No se le había ocurrido que pudieran soltarlos.
plate-usurper = Un escribiente en la nieve
plate-usurper-text = Sin el bronce era un hombre más bien bajito con un sombrero ajeno. Diez mil soldados buscaron con la mirada la mano que lo sostenía.
plate-marshal = Acuse de recibo
plate-marshal-text = Tras once meses y setecientas leguas, pescaron al Mariscal, que hizo alto. A sus piernas se les informó más tarde. El correo se entregó a mediodía.
plate-heirs = Empate técnico
plate-heirs-text = La guerra acabó en el arroz de alguien. Al preguntarles quién cayó primero, cada príncipe, por una vez en su vida, dijo que el primero fue su hermano.
plate-emperor = Nada que añadir
plate-emperor-text = Por primera vez en trescientos años, el emperador dejó de hablar. Tenía cara de estar a punto de escuchar.
plate-book-one = La cena es al anochecer
plate-book-one-text = Así corrió la voz de que no había más órdenes, y llegó a casi todo el mundo. A lo lejos, en la ruta de la sal, se veía un poco de polvo.
plate-book-two = Ya que preguntas
plate-book-two-text = Ahora nadie los manda, así que discuten, y los tejados se arreglan tarde. La Cazadora dice a menudo lo que piensa. Pierde la votación casi todos los días, y la tigresa está empapada.

story-forward-march-1 = Un año de paz, y una fila a nuestra puerta para que les digan qué sembrar. Ahora hay polvo en la ruta de la sal. ¿Irías a echar un vistazo?
story-forward-march-2 = Con gusto. Ayer dije que parecía que iba a llover, y cuarenta personas se metieron en casa.
story-forward-march-3 = ¡Abran paso! La orden es marchar. Ya hemos atravesado dos graneros y una boda.
story-forward-march-4 = Jamás me interpongo en el camino de nadie, hermano. Solo sugiero otro.
story-forward-march-5 = ¿Que la guerra terminó? ¿La primavera pasada? Nadie se lo ha dicho al Noveno Cuerpo. Somos tres mil, y el Mariscal va delante.

story-red-ink-1 = ¡Correo! ¿Alguno de ustedes es el Mariscal? Le he enviado once copias de esta carta, y la duodécima la traigo yo misma.
story-red-ink-2 = Debe de reconfortar mucho estar tan segura de algo. ¿Qué dice?
story-red-ink-3 = Que no hay más órdenes. Apártense, por favor. Estos hombres están mal numerados, y tengo tinta roja.
story-red-ink-4 = Los acompañaré hasta el destinatario. Tengan la bondad de no guardar panecillos en mi cartera.

story-fair-copy-1 = Una orden, un cuño y cuantas copias se quiera. Nadie revisa una copia. Es el fundamento del gobierno.
story-fair-copy-2 = ¿Para qué es ese recuadrito, al pie del formulario?
story-fair-copy-3 = Se ignora. Lleva trescientos años en blanco. Yo lo trazo muy derecho.
story-fair-copy-4 = Una vez formé a un muchacho que copió mal una aldea. Dije que no llegaría a nada bueno.
story-fair-copy-5 = Fue emperador una temporada. Ahora cuida nuestros patos.
story-fair-copy-6 = Yo los contaría.

story-leapfrog-1 = ¡Están volando! ¡Con palos! ¡Sin nada de pólvora! No sé si ofenderme.
story-leapfrog-2 = Hubo un muro, señorita, allá en otoño. La orden no decía que lo rodeáramos, así que algunos muchachos se especializaron.
story-leapfrog-3 = No miran dónde van a caer. He tenido varios jefes así.
story-leapfrog-4 = Le pregunté a uno adónde iban. Dijo que adelante. Le dije que sí, pero adónde, y se echó a llorar.

story-this-way-1 = Los salineros pusieron flechas en el camino. El ejército las sigue. Nueve días dando vueltas a un pozo.
story-this-way-2 = Qué ingenioso. ¿Quién les dijo que lo hicieran?
story-this-way-3 = Nadie. Pararon al saber que venías. Esperan a ver qué opinas.
story-this-way-4 = Le dije al jefe de la aldea que esperara un momento. Eso fue a mediodía. Sigue esperando.
story-this-way-5 = Se me ha puesto amarilla una garra. Tintinea. Supongo que no es nada.

story-ox-and-cart-1 = Se han comido todos los campos del camino, y queda una carreta de mijo. ¿Se podría hacer llegar a las aldeas de la sal?
story-ox-and-cart-2 = Esos bueyes figuran en la nómina del Noveno Cuerpo. El grande es cabo.
story-ox-and-cart-3 = Una vez fui suplente de un buey, querida. Siempre supe que lo mío era dirigir.
story-ox-and-cart-4 = Muertos de hambre, los pobres, y ni uno probó bocado hasta que nuestra Cazadora asintió. Yo he tenido admiradores. Eso es otra cosa.

story-parade-ground-1 = ¡Retaguardia! Harán un desfile, para mantener la moral. A continuación, lo harán otra vez.
story-parade-ground-2 = ¡No tienen suelas en las botas! ¡Se han pintado los pies de negro para la revista!
story-parade-ground-3 = Vueltas y más vueltas, con gran dolor y sin motivo. Tenemos un sutra entero sobre esto.
story-parade-ground-4 = He visto el original. Dice «Marchen hasta», y luego hay un borrón. Conozco ese borrón. Lo formé yo.

story-salt-pans-1 = Las calzadas son de una sola plaza, y no quedan vacantes. El estado mayor del Mariscal está al otro lado.
story-salt-pans-2 = Entonces pasaremos entre ellas. Tigresa, estás cojeando.
story-salt-pans-3 = Ya son tres garras. Camina. No deseo hablar del tema.
story-salt-pans-4 = Una fila de muchachos iba derecha a la salina honda, y grité «alto». Se pararon. Yo no llevaba encima nada de bronce.
story-salt-pans-5 = Ahora sí. Eso ha sido la zarpa entera.

story-dead-letter-1 = Once cartas, capitán, todas con acuse de recibo. Está usted sentado medio palmo más alto de lo que permite su rango.
story-dead-letter-2 = Leí la primera. Pero si paramos, tendremos que darnos la vuelta y ver lo que hemos pisado.
story-dead-letter-3 = Ahí está, mires o no. Quítale la tarja, muchacha. Deja de él lo bastante para que mire.
story-dead-letter-4 = He mirado. Es una línea muy recta, y tiene dentro trozos de las cocinas de la gente.
story-dead-letter-5 = Conozco a alguien que se dio la vuelta. Tardó veinte años, y hace buena sopa.

story-the-marshal-1 = Cuarenta años de servicio, señora, y ni una sola vez he preguntado por qué. Lo dice mi medalla.
story-the-marshal-2 = Tengo una carta para usted. Delante hay un pueblo, y tras el pueblo, el mar.
story-the-marshal-3 = Las cartas se leen al hacer alto. El pueblo se cruzará antes de mediodía, y el mar, a la mayor brevedad.
story-the-marshal-4 = Tres mil hombres con una sola mente. Lástima que nadie la esté usando.
story-the-marshal-5 = «No hay más órdenes». Ya veo. Y usted es la Cazadora, a quien todos obedecen. ¡Soldados! ¡En pie, y a esperar sus órdenes!
story-the-marshal-6 = No. Yo no. ¡Ay, siéntense todos!
story-the-marshal-7 = Tres mil, todos a la vez. Eso ha sido la pata. Y ya no huelo la sal.
story-the-marshal-8 = Una tarja es todo aquello a lo que se obedece sin preguntar. Cada vez que la obedecen así a usted, ella es un poco más de bronce. Lo siento. Lo he revisado dos veces.
story-the-marshal-9 = Entonces no volveré a decirle nada a nadie.

story-after-you-1 = Como hijo mayor del difunto emperador, reclamo esta aldea para el ejército Rojo. No hagan caso del hombre que lleva mi cara.
story-after-you-2 = Como el mayor por un cuarto de hora, la reclamo para el Blanco. Quémenla antes de que lo haga él.
story-after-you-3 = ¡Está repetido! Cazadora, ¿qué hacemos? ¿Cazadora? Ah. Claro. Pues los presento yo, ¿no?
story-after-you-4 = ¡Se olvidaron por completo de la aldea! Se me ocurrió a mí sola. Es horrible. ¿Siempre es así, lo de pensar?

story-change-of-colours-1 = Nos mandaron a casa, y allí tampoco nadie nos decía nada. Entonces pasó un hombre con una bandera. Qué alivio.
story-change-of-colours-2 = ¿Les importa qué bandera sea?
story-change-of-colours-3 = Las chaquetas son rojas por fuera y blancas por dentro. Se consideró un ahorro.
story-change-of-colours-4 = Todos en un bando, y nadie con quien pelear. La he seguido desde las salinas, señora, por si se le ofrece mandar algo.
story-change-of-colours-5 = No se le ofrecerá, Mariscal. ¿Le gustaría, en cambio, aprender una pregunta? Es «por qué». No hay prisa.

story-a-small-gift-1 = Buenas tardes. Tuve el honor de ser despedido por ambos príncipes el mismo día, por sugerir un almuerzo.
story-a-small-gift-2 = Un mártir. Pero esos hombres tienen lanzas, señor, y usted tiene una bolsa.
story-a-small-gift-3 = Me indemnizaron los dos bandos. Jamás se me ocurriría sobornar a nadie. Me limito a recordar los cumpleaños.
story-a-small-gift-4 = Cuántos cumpleaños. ¿Podría acompañarlos? Quisiera ver una paz antes de retirarme. Me dicen que son encantadoras.

story-fighting-words-1 = Cuarenta años de diplomacia le enseñan a uno exactamente lo que jamás debe decirse. Sería una pena desperdiciarlo.
story-fighting-words-2 = Calma, soldados. Nadie dispara antes de su turno, diga lo que diga el anciano caballero.
story-fighting-words-3 = Qué magnífico casco, capitán. Y qué valor, llevarlo con esa cabeza.
story-fighting-words-4 = He hecho voto de no decir palabras hirientes. ¿Me repetiría la del nabo, para saber qué debo evitar?

story-wet-feet-1 = Las aldeas de las terrazas preguntan si siegan ya el arroz o esperan. Lo han preguntado tres veces, niña. No se moverán hasta que hables.
story-wet-feet-2 = No tengo opinión.
story-wet-feet-3 = Los ejércitos sí. Ahí vienen. Buen barro, este. Agarra la bota y se queda al hombre.
story-wet-feet-4 = Este se salvó. El valle de al lado, pisoteado entero, con arroz y todo. Seguían esperando.
story-wet-feet-5 = Yo sabía que debían segarlo. Lo supe el primer día.

story-highest-bidder-1 = No es nada personal. Trabajo para el que esté más cerca. Se camina menos.
story-highest-bidder-2 = Ningún apego en absoluto. Yo pasé once años sentado en una cueva para eso.
story-highest-bidder-3 = El único hombre de esta guerra que ha leído su contrato. Procuremos que vea mundo.
story-highest-bidder-4 = Un consejo gratis, ya que no pueden pagar de los otros. Los dos príncipes reciben cartas. Mismo sello, misma noche, y nadie las trae.

story-point-of-honour-1 = Yo no acepto órdenes. Me limito a responder a toda ofensa, en el acto, venga de quien venga. Soy el único hombre libre aquí.
story-point-of-honour-2 = En efecto. Basta con pincharlo, y es libre en la dirección que uno guste.
story-point-of-honour-3 = Y ahí está la famosa Cazadora, que dejó a un valle sin comer con tal de no hablar. ¿No tiene usted respuesta?
story-point-of-honour-4 = Tenía razón, abuela. Pero si hablo la pierdo a ella, y si no, ellos lo pierden todo.
story-point-of-honour-5 = Si yo solo preguntaba, niña, era porque le tenía miedo a mi propia voz. Era mejor que ordenar. Nunca dije que bastara.

story-tea-caravan-1 = Este té le comprará al valle pisoteado su arroz para el invierno. Cada príncipe le ha dado salvoconducto, para la mitad del camino que tiene el otro.
story-tea-caravan-2 = Diles a los carreteros por dónde ir. Tengo más patas.
story-tea-caravan-3 = Tomen el camino de abajo, y no paren por nada. Lo siento, Tigresa.
story-tea-caravan-4 = ¡Ha pasado! ¡Hasta la última hoja! ¿Por qué nadie lo celebra? ¿Qué es ese ruido que hace al sentarse?
story-tea-caravan-5 = Me dicen que el té huele. Era un buen camino. Volvería a pagarlo.

story-no-mans-land-1 = Rojos a la izquierda, queridos, Blancos a la derecha, y la aldea ha elegido este momento para celebrar una asamblea.
story-no-mans-land-2 = Les dije que creo que deberían huir. Les dije que ya me he equivocado otras veces, y di ejemplos.
story-no-mans-land-3 = Han resuelto quedarse, por treinta y uno contra treinta. Una mujer la llamó a usted gansa. Consta en acta.
story-no-mans-land-4 = Discutieron toda la noche, hicieron lo contrario de lo que dije, y funcionó. Nunca he sido tan feliz.
story-no-mans-land-5 = Me ha vuelto un dedo. Busca a esa mujer. Que te llame alguna otra cosa.

story-heirs-apparent-1 = Lo tengo por escrito. «Eres el heredero. Toma el trono». Ninguna mano plebeya puede tocarme.
story-heirs-apparent-2 = Yo lo tengo con la misma letra. Siempre me ha copiado. Empezó por nacer.
story-heirs-apparent-3 = Creo que son un par de necios. Pueden no estar de acuerdo.
story-heirs-apparent-4 = Solo se escuchan el uno al otro. Organicemos un franco intercambio de pareceres.
story-heirs-apparent-5 = Yo nunca lo quise. A mí me gustan las polillas. Pero llegó la carta y pensé: a él también le habrá llegado una.
story-heirs-apparent-6 = Me dice la partera que los soltó a los dos un momento para buscar sus anteojos. Y ahora, en cuanto a ese almuerzo...
story-heirs-apparent-7 = Van dirigidas «A quien corresponda», desde el palacio viejo, con el sello del primer emperador. La tinta está fresca. Él, no.
story-heirs-apparent-8 = Conozco ese lugar. Allí me fundieron. Ha empezado a llamarme, y mis patas de bronce quieren ir.

story-light-sleepers-1 = Tercera guardia, y sin novedad. Sesenta años, y sin novedad. Si algún día la hay, tengo una campana.
story-light-sleepers-2 = Les mandaron montar guardia hasta el relevo. Una campana despertaría a nueve mil. ¿Podrían ir sin hacer ruido?
story-light-sleepers-3 = Yo era lo más silencioso del mundo. Ahora sueno como una cocina. Átenme unos trapos.
story-light-sleepers-4 = El bronce le llega a los hombros, y no he dicho una palabra. Están obedeciendo cosas que podría haber dicho.

story-pass-it-on-1 = ¿Mm? Si pasa algo, despiértame, y yo despertaré al de arriba. Corre la voz.
story-pass-it-on-2 = Cada uno despierta al siguiente, hasta que todos alcanzan el despertar. Mi orden lleva mil años intentándolo.
story-pass-it-on-3 = Esta noche preferiría que siguieran en tinieblas.
story-pass-it-on-4 = Alguien se ha llevado mi panecillo. De dentro de mi manga. De dentro de mi mano.

story-stones-throw-1 = ¿Buscas esto? Estaba duro. Son los ladrones más ruidosos que he visto, y este palacio es mío. Llevo años robándolo.
story-stones-throw-2 = Tenemos que llegar a la sala del trono. Creo que deberías ayudarnos.
story-stones-throw-3 = ¿Eso crees? No. Pero les enseñaré cómo se hace. Un guijarro para el curioso, una amapola para el aplicado.
story-stones-throw-4 = Ha dicho que no sin pensarlo siquiera. Lo he notado en la oreja. Quédatela.
story-stones-throw-5 = Yo no soy de nadie. Da la casualidad de que voy por el mismo camino, delante.

story-singing-floor-1 = Este suelo canta cuando lo pisas. Lo mandó poner el primer emperador. Dicen que le gustaba saber que venía alguien.
story-singing-floor-2 = Entonces uno de los dos debe ser ligero como un pensamiento, y el otro, hacerse notar mucho.
story-singing-floor-3 = No pensaba decirlo. Solo pensaba mirarte hasta que lo dijeras tú.
story-singing-floor-4 = Siempre quise tener dotes musicales. Aunque es raro construir algo así, si lo que se quiere es que no entre nadie.

story-fox-hours-1 = Salió la luna. Hay algo que me callo cuando conozco a alguien. Procuren no tener gallinas.
story-fox-hours-2 = Va diciendo que se convierte en raposa. Es al revés. La tengo para las puertas.
story-fox-hours-3 = Pequeña. Engreída. Supongo que huele, y casi me alegro de perdérmelo.
story-fox-hours-4 = Tú y la tuya son muy educadas, prima. La mía y yo peleamos por todo. Así sabemos que somos dos.
story-fox-hours-5 = Yo quiero lluvia, y a ella le gusta estar seca. No creí que valiera la pena mencionarlo. Lo mencionaré.

story-after-me-1 = ¿Quién es el de la máscara? ¡Hola! ¿Por qué se pone como yo? ¡Yo no me pongo así!
story-after-me-2 = Me pongo así.
story-after-me-3 = El consejo del emperador, querida. Le dieron la razón tanto tiempo que el resto se les gastó. Tenga cuidado con lo que sugiere.
story-after-me-4 = Hacía todo lo que yo hacía, y fue odioso. ¿Es así, Cazadora? ¿Ser tú? ¿No se siente mucha soledad?
story-after-me-5 = Mucha soledad.

story-hall-of-mirrors-1 = Todo un coro que hace exactamente lo que yo. He soñado con esto, queridos, y ahora recuerdo que desperté gritando.
story-hall-of-mirrors-2 = En esta sala no robo. Alargas la mano y todo son codos.
story-hall-of-mirrors-3 = Desde el principio, pues, y derechitos al foso.
story-hall-of-mirrors-4 = Miré en uno de los espejos. Yo estaba en el trono, siendo muy justa con todos. Una tigresa de bronce sujetaba la puerta.

story-changing-the-guard-1 = Somos el relevo. Damos vueltas a este patio desde tiempos de mi abuelo. Nadie ha dicho por qué puerta.
story-changing-the-guard-2 = El archivo está al otro lado. No hay más que papel. Lo he registrado dos veces, por si era un truco.
story-changing-the-guard-3 = No hay más que papel. Jovencita, ahí dentro está la primera orden jamás escrita. Vengo con las manos lavadas.
story-changing-the-guard-4 = Orden Número Uno. El recuadrito tiene un encabezado. Algún copista lo omitió, y los demás lo copiamos a él.
story-changing-the-guard-5 = ¿Qué dice?
story-changing-the-guard-6 = «Respuesta».

story-long-gallery-1 = Los últimos Rojos, los últimos Blancos, la guardia y el consejo. Todos los que aún quieren que los manden, en fila ante una sola puerta.
story-long-gallery-2 = He traído al Noveno Cuerpo, señora, de puntillas. He estado practicando mi pregunta. De momento me sale el «por».
story-long-gallery-3 = Me llega a la barbilla. Que alguien abra esa puerta mientras aún tengo con qué morder.
story-long-gallery-4 = La mejor cerradura del imperio, y nunca ha estado cerrada. Cualquiera podría haber entrado. ¡Trescientos años!
story-long-gallery-5 = Si sale mal, Tigresa, prefiero haberte tenido a ti que haber tenido razón.
story-long-gallery-6 = Te equivocas a menudo, y a mí me gusta la lluvia. Ya está. Entra.

story-first-tally-1 = A quien corresponda. Constrúyase una muralla. Cávese un canal. Tómese el trono. No habiendo objeciones, constrúyase otra muralla.
story-first-tally-2 = Vuelve a casa, figurilla. A ella ya la obedecen. Déjale la silla, y nunca más pasarás frío ni hambre.
story-first-tally-3 = Me gusta tener hambre. Así me entero de la cena.
story-first-tally-4 = Tengo una objeción. Es bastante larga, y parte de ella son flechas.
story-first-tally-5 = Una objeción. Por fin. Partí el tigre en dos para que hicieran falta dos para un acuerdo. Dejé un recuadro. Creí que todos estarían contentos.
story-first-tally-6 = Él sostenía el techo, y ella ya es toda de bronce. No puedo moverme. ¡Salgan todos! ¡Déjennos! ¡Es una orden!
story-first-tally-7 = Por... ¿Por qué? No. No, señora, me parece que no. ¡Noveno Cuerpo! ¿Alguien querría ayudarme a levantar una tigresa?
story-first-tally-8 = Tres mil nueve negativas, y todos fuera antes de caer el techo. Lo he anotado en el recuadro. Cabe justo: «No».
story-first-tally-9 = Se le está cayendo como cáscara de huevo. Todos discuten por dónde volver a casa, niña, y empieza a llover. ¿Querrían meterse bajo la carreta?
story-first-tally-10 = Piedra mojada. Raposa. Tres mil pares de pies. En alguna parte, sopa. No, gracias. Nos quedamos aquí, a mojarnos.
