squad-hunters = Los Cazadores
squad-hunters-help = Dispara, empuja y lanza. Sin amuletos al principio, y con respuesta para casi todo.
squad-boatmen = Los Barqueros
squad-boatmen-help = Anda sobre el agua, mete al enemigo debajo y muévete otra vez cuando se ahogue.
squad-powder = Los Polvoristas
squad-powder-help = Prende fuego al suelo y empuja dentro al enemigo, una fila entera cada vez.
squad-tumblers = Los Acróbatas
squad-tumblers-help = Salta lejos, en plena multitud. Cada aterrizaje gira al enemigo o lo dispersa.
squad-clerks = Los Escribientes
squad-clerks-help = Reescribe órdenes, adelántalas y conserva las tropas capturadas. El trabajo lo hace el enemigo.
squad-night = El Turno de Noche
squad-night-help = Acecha, muévete otra vez y golpea el doble. Abate a uno y esfúmate.

piece-bridge = El puente
piece-bridge-help = Se construyó para acercar a la gente, y lo ha logrado.
piece-ambush = La emboscada
piece-ambush-help = Ya parecía un camino muy tranquilo.
piece-convoy = El convoy
piece-convoy-help = Una carreta, ningún buey y muchísimos interesados.
piece-siege = El asedio
piece-siege-help = Visitas por todos lados, y nadie ha traído un regalo.
piece-ford = El vado
piece-ford-help = Hay sitios donde se hace pie. No muchos.
piece-camp = El campamento
piece-camp-help = Se han instalado como en su casa. Es la de otro.
piece-islands = Las islas
piece-islands-help = La tierra no acaba de alcanzar para todos.
piece-pass = El paso
piece-pass-help = Roca a la izquierda, roca a la derecha y gente haciendo fila.
piece-crossroads = La encrucijada
piece-crossroads-help = Se cruzan cuatro caminos y nadie cede el paso.
piece-magazine = El polvorín
piece-magazine-help = Tanta pólvora y tan poca supervisión.
piece-breakout = La fuga
piece-breakout-help = A tus anfitriones les encantaría que te quedaras.
piece-towpath = La ribera
piece-towpath-help = La carreta no sabe nadar. Tenlo presente, por favor.

event-shrine = El altar del camino
event-shrine-text = El dios tiene una baratija para quien rece con la bolsa abierta. También tiene una hermosa bandera, colgada muy alto de una viga podrida.
event-shrine-pray = Rezar y pagar
event-shrine-borrow = Llevarse la bandera

event-deserter = El desertor
event-deserter-text = Alguien, en una zanja, ha dejado el ejército y se uniría al tuyo a cambio de la paga atrasada. Si no, hay un arma robada, y te pagará por llevarte la prueba.
event-deserter-hire = Pagar los atrasos
event-deserter-buy = Llevarse la prueba

event-fire = El incendio
event-fire-text = Arde una calle, y podría salvarse a costa de algo de piel. En la última casa brilla algo, por si prefieres derribarla y echar un vistazo.
event-fire-run = Entrar con baldes
event-fire-salvage = Derribar la última casa

event-wedding = La boda
event-wedding-text = Hay sopa, cama y un sobre rojo para quien baile. Hay un recuerdo para quien cante, pero las tías de la novia tienen buen oído y mejor puntería.
event-wedding-dance = Unirse al baile
event-wedding-sing = Probar a cantar

event-tax = El recaudador
event-tax-text = Embargará dos casas si nadie paga lo que deben. También ofrece una buena suma por ayudarlo con las cuentas, que demostrarán que una tercera debe más.
event-tax-pay = Pagar sus deudas
event-tax-count = Ayudar con las cuentas

event-weaver = La tejedora
event-weaver-text = Hace las mejores banderas de la provincia, y sus precios se han enterado. También paga por horas a quien sepa sostener el hilo y callarse.
event-weaver-commission = Encargar una bandera
event-weaver-thread = Sostener el hilo

event-heron = La garza
event-heron-text = Una garza ha estado llevando cosas brillantes a un nido en lo hondo de las zarzas. Ahora está sobre una pata sin hacer nada, y le sienta muy bien.
event-heron-follow = Afrontar las zarzas
event-heron-watch = Imitar a la garza

event-armoury = La vieja armería
event-armoury-text = La única entrada es un hueco lleno de púas oxidadas. Los vecinos dormirían más tranquilos si se cerrara para siempre, y han hecho una colecta.
event-armoury-crawl = Entrar a gatas
event-armoury-lock = Cerrarla para siempre

event-ducks = Los patos
event-ducks-text = Trescientos patos se han amotinado, y su dueño pagará bien por recuperarlos. Vende barato al cabecilla, con eso que lleva al cuello, sea lo que sea.
event-ducks-herd = Sofocar el motín
event-ducks-adopt = Comprar al cabecilla

event-widow = La viuda
event-widow-text = Tiene cama y caldo para quien compre tejas y le arregle el tejado. También tiene un huésped, que come como un soldado y bien podría serlo.
event-widow-roof = Arreglar el tejado
event-widow-son = Llevarse al huésped

rest-sleep = Dormir hasta mediodía
rest-build = Ayudar a reconstruir
rest-work = Hacer trabajitos
