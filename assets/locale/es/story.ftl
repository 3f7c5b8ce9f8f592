unit-elder = Abuela Wen
    .gender = feminine
    .el = la Abuela Wen
    .El = La Abuela Wen
    .al = a la Abuela Wen
    .del = de la Abuela Wen

story-two-strings-1 = Hay soldados en el vado, niña, y no han venido a pescar. ¿Irías a echar un vistazo?
story-two-strings-2 = Por esta tarja del tigre, las aldeas del río serán registradas y arrasadas. No me dijeron por qué. Es una tarja muy pequeña.
story-two-strings-3 = Veinte años, abuela, y ni una sola vez me has mandado hacer algo sin más.
story-two-strings-4 = Y mira cuántas cosas se hacen. La cena es al anochecer, si gustas.
story-two-strings-5 = Le pregunté a uno qué tenía contra nosotras. Dijo que nada en absoluto, y que si lo ayudaba a salir del río.

story-about-face-1 = Buenos días, hermanos. En esta puerta estaba mendigando yo primero.
story-about-face-2 = Aparta, monje. Mis hombres golpean hacia donde se los apunte.
story-about-face-3 = ¿Ah, sí? Llevo años instando a los hombres a cambiar de rumbo. Nunca se me ocurrió hacerlo a mano.
story-about-face-4 = Le vendrías bien al gremio de cazadores. Somos una abuela y yo. No hay paga, pero hay arroz.
story-about-face-5 = Siento una vocación repentina.

story-powder-road-1 = ¡Esa pólvora es mía! ¡Se la llevaron de mi tienda de cohetes y, mira, la han dejado donde hay humedad!
story-powder-road-2 = ¿Quieres recuperarla?
story-powder-road-3 = No, no, toda para ellos. Toda de una vez. Yo que tú me taparía los oídos.
story-powder-road-4 = ¿Has visto eso? ¡Lo mejor que he hecho en mi vida! Me voy contigo. Ya no tengo tienda.

story-tigers-leap-1 = ¡Están al otro lado del río y no hay puente! ¿Por qué me das tu arco?
story-tigers-leap-2 = Hay algo que me callo cuando recluto. Procura no correr. Le gustan las cosas que corren.
story-tigers-leap-3 = Por fin. Ahí dentro me estaba arrugando.
story-tigers-leap-4 = Tengo por norma no preguntar a nadie por sus vidas pasadas. Pero ¿desde cuándo?
story-tigers-leap-5 = Desde siempre. La abuela dice que me encontró bajo la lluvia. Luego pregunta quién quiere más sopa.

story-soft-paws-1 = Me adelanto yo sola, dije. Será más discreto, dije.
story-soft-paws-2 = Estás goteando. Pon los pies donde yo pondría los míos.
story-soft-paws-3 = Ese hombre llevaba un tigrecito de bronce en el cinto. Tenía mi cara. Mal hecha.

story-reed-ford-1 = Una tarja es un tigre en dos mitades, una para el trono y otra para el general. Los soldados siguen al bronce. Apenas ven la mano.
story-reed-ford-2 = ¿Y si la mano fuera la mía? Sabes mucho de ejércitos, para ser una mujer que cría patos.
story-reed-ford-3 = Los patos son casi lo mismo.
story-reed-ford-4 = ¡Es plomo con un baño de bronce! Son todas falsas. ¡El que robó el trono las saca como pasteles de luna!
story-reed-ford-5 = Y esos hombres me obedecieron sin pestañear. No me gustó lo fácil que fue.

story-mill-race-1 = En el último molino rajaron todos los sacos y no se llevaron harina. ¿Te ocuparías de este?
story-mill-race-2 = El arroyo baja rápido hoy. A un soldado le hace bien dejarse llevar de vez en cuando.
story-mill-race-3 = Llevaban cedazos en los morrales. ¿Qué clase de ejército trae cedazos?

story-shield-wall-1 = ¡Se han traído su propio muro! Eso es trampa. ¿Es trampa?
story-shield-wall-2 = Todo hombre muestra al mundo su lado duro. La compasión consiste en ir por detrás.
story-shield-wall-3 = Aquí está su orden. Registrar cada casa en busca de medio tigre. ¡Medio! ¿Para qué sirve medio?
story-shield-wall-4 = Está refrescando. ¿Quién quiere más sopa?

story-old-ferryman-1 = Un ejército detrás y agua profunda delante. Anciano, ¿dónde está tu barca?
story-old-ferryman-2 = Se la llevó el ejército. Poca falta me hacía. Era más que nada para los pasajeros.
story-old-ferryman-3 = A ti ya te crucé, muchacha. Noche de lluvia, hace veinte años. Tú y alguien de uniforme, llorando a dúo. Nadie pagó.
story-old-ferryman-4 = Los acompaño hasta que alguien pague.

story-iron-magistrate-1 = Se acusa a las aldeas de ocultar la mitad izquierda de la tarja verdadera. La sentencia se ha ejecutado. Puede comenzar el juicio.
story-iron-magistrate-2 = No tenemos ninguna tarja. Y tus hombres sangran por ti.
story-iron-magistrate-3 = La ley no siente dolor. Tiene personal para eso.
story-iron-magistrate-4 = Me está mirando fijamente. La comida no suele hacer eso.
story-iron-magistrate-5 = Esas rayas son escritura. Conste en acta que ha aparecido la mitad que faltaba. Es la tigresa. Mi mensajero ya ha partido.
story-iron-magistrate-6 = En cada casa que destrozaron me buscaban a mí. Nos vamos esta noche, por el pantano.

story-dry-reeds-1 = Vine aquí para alejarlos de las aldeas. Nadie me dijo que el pantano también tenía aldeas.
story-dry-reeds-2 = En todas partes hay. Viento del este, juncos secos. Quieren sacarte con humo.
story-dry-reeds-3 = Nunca pensé que diría esto, pero ¡que alguien apague ese fuego!
story-dry-reeds-4 = ¿Tú sabías lo que eras?
story-dry-reeds-5 = Sabía que siempre tenía un costado frío. Creía que era culpa de tu manta.

story-fan-dance-1 = Esperen su turno, queridos. Estos caballeros vienen siguiéndome desde el palacio.
story-fan-dance-2 = ¿Admiradores?
story-fan-dance-3 = Críticos. Desaparecí en pleno banquete del Usurpador, igual que sus cortinas, ellas entre llamas. Miren cómo hago girar cabezas.
story-fan-dance-4 = Él tiene la verdadera mitad derecha, ¿sabes? Duerme con ella. Ronronea cuando la apunta hacia ti. Me muero por ver cómo acaba esto.

story-fire-arrows-1 = ¡Flechas de fuego! ¡Contra techos de paja! El fuego es para mirar hacia arriba y decir «oooh». ¿Quién le enseñó a esta gente?
story-fire-arrows-2 = Viene en el manual de instrucción, página nueve. Empiezan con el viento a favor, por el granero. Eso he oído.
story-fire-arrows-3 = Esa voz la he oído antes, abuela. Era más joven y llevaba casco.
story-fire-arrows-4 = Tengo una voz muy corriente.

story-headlong-1 = ¡Jinetes! ¡La orden es cargar en línea recta!
story-headlong-2 = Hay un lago en esa línea.
story-headlong-3 = La orden no menciona ningún lago.
story-headlong-4 = Todos los caballos volvieron a casa nadando. A ninguno le habían mostrado la tarja.

story-grain-cart-1 = Hay tres caseríos sin nada que comer, y tenemos una carreta. ¿Les parece que se podría hacer llegar?
story-grain-cart-2 = He bailado para dos emperadores, y ahora soy la suplente de un buey.
story-grain-cart-3 = He aligerado un poco la carga, por pura bondad.
story-grain-cart-4 = Salieron cuarenta personas a ayudar a descargar. Nadie les mostró ni una pizca de bronce.

story-double-time-1 = ¡A sus puestos, muchachos, a sus puestos! ¡Una por la orden y otra por si acaso! ¡Otra por si acaso!
story-double-time-2 = Ay, qué bueno es. Lástima de orquesta.
story-double-time-3 = Yo tocaba en bodas, ¿saben? En bodas. Un día un hombre levantó un tigre, y nadie me dijo nunca que parara.
story-double-time-4 = ¿Te gustaría parar? No hay prisa. Hay sopa mientras lo piensas.

story-short-fuse-1 = Les han atado los barriles a los hombres. ¡A los hombres! Ese es más joven que yo.
story-short-fuse-2 = Nadie les preguntó, señorita. Nadie les preguntó. Uno ve la tarja y las piernas dicen que sí.
story-short-fuse-3 = Cuidado con dónde caen. Ya habrá tiempo para la rabia.
story-short-fuse-4 = No me gustó esa explosión. No sabía que hubiera una clase que no me gustara.
story-short-fuse-5 = Siéntate a mi lado, hermanita. Venía guardando este panecillo, y ahora sé para qué.

story-the-hounds-1 = Perros. Ha mandado perros. Soy un tesoro nacional.
story-the-hounds-2 = De nada sirve esconderse. Al perro no le importa qué eres. Solo dónde.
story-the-hounds-3 = Si me entregara, esto se acabaría.
story-the-hounds-4 = Saldría de gira, querida. Con la tarja entera tendrá todos los ejércitos del país, y yo he visto su mapa.

story-hook-and-line-1 = ¡Nuevas órdenes! Hay que atrapar viva a la tigresa, con ganchos. Quiero que conste que no se me consultó.
story-hook-and-line-2 = Cincuenta años pescando. Lo primero que se aprende: un sedal tiene dos puntas.
story-hook-and-line-3 = Sin la tarja no sé qué hacer con las manos. La Titiritera te espera. Dice que te ha escrito una obra.

story-the-puppeteer-1 = Pasa, mitadita. Esta noche representamos «La generala obediente». Le muestran una tarja y quema una aldea. Solo queda una bebé.
story-the-puppeteer-2 = Suelta a esos hombres de tus hilos.
story-the-puppeteer-3 = Los hilos los sujetan ellos, muñeca. Pero pregunta quién sale en mi obra. Lleva veinte años haciéndote la sopa.
story-the-puppeteer-4 = La obra es cierta, niña. Yo misma te contaré el final, si quisieras volver viva para oírlo.
story-the-puppeteer-5 = Las mitades encajaban, así que la quemé. Te encontré entre las cenizas, casi sin aliento. Te puse mi mitad en el pecho y le supliqué. Y entró.
story-the-puppeteer-6 = El Usurpador está en el paso, así que voy al paso. No, generala. No quiero sopa.

story-black-ice-1 = Tres días, y no ha dicho palabra. Una vez hice voto de silencio, y había más conversación.
story-black-ice-2 = El hielo no es más que río mordiéndose la lengua. Por debajo sigue moviéndose. Un empujoncito llega lejos.
story-black-ice-3 = Bien. Tengo ganas de empujar algo.
story-black-ice-4 = La vieja aún nos sigue, media legua atrás, con la olla. Solo lo menciono por la olla.

story-falling-stars-1 = ¡Catapultas! ¡Mira qué curva, es preciosa, la odio! ¡Ahí debajo vive gente!
story-falling-stars-2 = No pueden acortar el tiro. Las mandé construir yo. No hace falta que me hables, pero quizá te sirva.
story-falling-stars-3 = Desenterró la puerta de un pastor con sus propias manos, querida. Reconozco una actuación cuando la veo. Eso no lo era.

story-temple-gong-1 = Mi antiguo templo. Me pidieron que me fuera por un asunto del gong de la cena, y de cuántas veces puede tocarse.
story-temple-gong-2 = Todos se volverán cuando suene. Todos se volverán. Un soldado siempre espera que sea la cena.
story-temple-gong-3 = El abad ha leído tus rayas. Si unes las mitades, todo soldado vivo deberá obedecerte. Pero la tigresa volverá a ser bronce.
story-temple-gong-4 = Me acuerdo del bronce. No había olores.

story-sledge-run-1 = Último grano para las aldeas de la puerta. Sin quilla, sin timón, sin forma de parar. Tuve un matrimonio así.
story-sledge-run-2 = ¡Podría ponerle un cohete! Uno pequeñito. ¿Por qué se ponen todos delante de la carreta?
story-sledge-run-3 = Con la tarja entera podría mandarlos a todos a casa. Una palabra, y no más tejados quemados.
story-sledge-run-4 = Sí. Es un buen plan. Antes me gustaría comer muchísimo.

story-cold-steel-1 = Así que tú eres mi otra mitad. Yo fui el escribiente que le llevó la tarja a tu generala. Yo no era nadie, y ella se arrodilló ante mí.
story-cold-steel-2 = Yo mismo había copiado esa orden, y me equivoqué de aldea. Nadie preguntó. Esa noche entendí cómo se gobierna el mundo.
story-cold-steel-3 = Manda a tus caballos. Voy a subir.
story-cold-steel-4 = La aldea equivocada. Ya me pareció raro. Tenía la boca abierta para preguntar, y entonces miré el bronce.

story-three-tallies-1 = Ese es mi antiguo regimiento. Uno obedece al siguiente, y ese al siguiente, y ni uno quiere estar aquí. Ni uno.
story-three-tallies-2 = Tres primeros actores y ningún autor. Vamos a dejarlos sin utilería.
story-three-tallies-3 = Les dije que se fueran a casa, y se marcharon marcando el paso. A media legua, un hombre levantó otra tarja, y volvieron marchando.
story-three-tallies-4 = Así que hasta una orden amable dura solo hasta la siguiente.

story-the-beacon-1 = Esa almenara llamaba antaño a las armas a las aldeas del río. Hoy solo puede decirles dónde estamos.
story-the-beacon-2 = Juncos, barriles y una montaña de pedestal. Este sí es para mirar hacia arriba. Ay, que me salga bien.
story-the-beacon-3 = Faroles moviéndose, valle abajo. Cientos. Nadie los mandó llamar.
story-the-beacon-4 = Ah, y «oooh».

story-white-silence-1 = Sabuesos detrás, piedras encima, y nuestra abuela se ha sentado en la nieve. Dice que solo retrasa la función.
story-white-silence-2 = Es buen sitio para quedarse, niña, y más de lo que yo le di a tu madre. ¿Seguirías sin mí?
story-white-silence-3 = No. Eso es lo bueno de que te pregunten. Súbete a mi espalda.
story-white-silence-4 = No te he perdonado. Puede llevarme años, así que tendrás que vivir. ¿Hay sopa?
story-white-silence-5 = La ha habido todas las noches.

story-last-gate-1 = Todos mis hombres, a la puerta. Cuando se acaben, manden a los cocineros.
story-last-gate-2 = ¡Ha subido el río entero detrás de nosotros, con horcas y empanadillas! ¡Si cae la puerta, les toca a ellos!
story-last-gate-3 = No tengo tarja para ninguno de ustedes. Solo pregunto. ¿Se quedan?
story-last-gate-4 = Qué pregunta más tonta. Todavía no me han pagado.
story-last-gate-5 = Entonces solo me falta preguntar a una. Tigresa, nunca lo he hecho. ¿Qué quieres tú?

story-true-tally-1 = Une las mitades, y uno de los dos lo gobernará todo. Los hombres quieren que los manden, Cazadora. Así se libran de la culpa.
story-true-tally-2 = No se libran. He tenido veinte años para comprobarlo.
story-true-tally-3 = Lo he pensado toda la noche. Quiero quedarme. Quiero lluvia, y patos, y morder a ese hombre.
story-true-tally-4 = Entonces te quedas. Deja que antes le quite el bronce.
story-true-tally-5 = Tienes las dos mitades. Hay diez mil hombres de rodillas. ¿Por qué no las unes? ¡Alguien tiene que decirles qué hacer!
story-true-tally-6 = Levántense todos, si quieren. No hay más órdenes. Esta mitad va a la fragua. ¿Qué les gustaría hacer?
story-true-tally-7 = Nunca nadie me... Tengo un campo de habas. Pero rompimos algunos tejados por el camino. Creo que antes me gustaría arreglarlos.
story-true-tally-8 = Dio para una moneda para el barquero y un cucharón muy digno. Los tejados están puestos, el escribiente cuida mis patos y ya anochece. ¿Querrían entrar, ustedes dos?
story-true-tally-9 = Sopa caliente, servida con mi otra mitad. Por fin calor en los dos costados. Sí. Ya que preguntas.
