after-you = Usted primero
after-you-summary = Dos ejércitos quieren la aldea. Ninguno ha reparado en el otro.
after-you-meet = El enemigo que puede alcanzar al otro ejército le apunta, y se olvida de casas y héroes. Estos dos aún no se conocen.
after-you-alive = Los Blancos solo están ocupados mientras haya un Rojo con quien ocuparse.

change-of-colours = Cambio de chaqueta
change-of-colours-summary = Para una guerra hacen falta dos ejércitos. Las chaquetas son reversibles.
change-of-colours-over = Si alguien de una tropa capturada termina el turno junto a un oficial del otro ejército, todos cambian de bando. Su capitán, no.
change-of-colours-truce = Para una tregua, solo puede quedar un ejército. No hace falta que el otro caiga: una tropa capturada se puede entregar.
change-of-colours-self = También vale si quien está junto al oficial es el héroe que manda la tropa.

a-small-gift = Un detallito
a-small-gift-summary = El Emisario no lleva armas. Los hombres del capitán llevan varias.
a-small-gift-purse = La Bolsa ({ $switch }) pasa al otro ejército al soldado de la casilla contigua. Conserva su orden, pero no sus amistades.
a-small-gift-officer = Un oficial no se deja comprar. No mientras tenga su tarja.

fighting-words = Palabras mayores
fighting-words-summary = Cada cual espera su turno, hasta que alguien menciona su casco.
fighting-words-insult = Un Insulto hace que el primer enemigo en línea ejecute su orden en el acto. La caída de un oficial anula las que queden.
fighting-words-step = El insulto no tiene por qué ir al final. El Emisario puede moverse después, desde donde haya quedado.

wet-feet = Pies mojados
wet-feet-summary = Aquí no hay hondura para ahogarse. Ni falta que hace.
wet-feet-paddy = Nadie sale de un arrozal andando ni marchando, aunque aún puede atacar. Hace falta un salto, una embestida o un empujón.
wet-feet-hook = El Bichero deja a un hombre donde estuviera el Barquero. Conviene estar en el barro.

highest-bidder = Al mejor postor
highest-bidder-summary = Tres ballestas de alquiler. La oferta más cercana es siempre la mejor.
highest-bidder-hire = Al terminar el turno, antes de toda orden, un mercenario se une al oficial más cercano. Si ese oficial cae, la orden también.
highest-bidder-drum = Un tamborilero no paga mejor, pero quien trabaja para él ataca dos veces.

point-of-honour = Cuestión de honor
point-of-honour-summary = Responde a toda ofensa. Procura que haya alguien en medio.
point-of-honour-proud = Hiere a un duelista y se volverá contra el culpable, con orden de golpear las dos casillas de delante.
point-of-honour-duel = Dos duelistas se responderán hasta que uno caiga. Entre ellos no es buen sitio para quedarse.

tea-caravan = La caravana del té
tea-caravan-summary = Nadie apunta al té. De poco consuelo le servirá.
tea-caravan-lanes = Los ballesteros se disparan de un lado a otro del camino. Cuidado con dónde se detiene la carreta.
tea-caravan-idle = Quien no tenga ya con quién pelear se fijará en la carreta.

no-mans-land = Tierra de nadie
no-mans-land-summary = La aldea ha votado quedarse. Los dos ejércitos, también.
no-mans-land-busy = Las casas ocultan un ejército del otro. Una bolsa puede poner al otro ejército mucho más cerca.

heirs-apparent = Herederos forzosos
heirs-apparent-summary = Ninguna mano plebeya puede tocarlos. Queda la familia.
heirs-apparent-royal = Solo el otro ejército puede herir a un heredero, y nada lo mueve. Aun así, se le puede girar.
heirs-apparent-last = Un hermano durará más que el otro. Debe quedar alguien del otro color para ocuparse de él.
