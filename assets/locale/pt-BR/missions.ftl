chapter-1 = Capítulo I · As Aldeias do Rio
chapter-1-summary = Insígnias falsas e soldados à porta. Cuidado com a correnteza.
chapter-2 = Capítulo II · O Pântano em Chamas
chapter-2-summary = Juncos secos, vento subindo e alguém puxando os fios.
chapter-3 = Capítulo III · O Desfiladeiro Gelado
chapter-3-summary = Gelo sob os pés, e o Usurpador atrás do último portão.

two-strings = Duas cordas
two-strings-summary = A Caçadora leva um arco e um dardo de corda. O rio faz o resto.
two-strings-walk = A seta vermelha é a ordem dele: atirar naquela casa. Clique no espaço marcado para andar até lá, ou use { $directions } e { $confirm }.
two-strings-shoot = A flecha atinge a primeira coisa na linha. Para atirar, aperte { $fire } ou clique em Atacar, mire e aperte { $fire } de novo ou clique.
two-strings-clear = A previsão mostra o que custaria encerrar o turno: nada. Aperte { $end-turn } para encerrá-lo. { $undo } desfaz qualquer passo, até esse.
two-strings-missed = Ele continua de pé, e a ordem dele também. Aperte { $undo } para desfazer o tiro.
two-strings-astray = Você tem um movimento por turno, e o lugar não é este. Aperte { $undo } para desfazer: não custa nada.
two-strings-switch = Um lanceiro, forte demais para uma flecha. Mas a Caçadora leva duas armas: aperte { $switch } para trocar.
two-strings-pull = O dardo de corda puxa por um espaço a primeira coisa na linha. O que cai na água funda se afoga.
two-strings-safe = As casas estão a salvo neste turno. O próximo inimigo é anunciado no espaço onde vai chegar.
two-strings-too-many = O primeiro besteiro continua por aí, e isso complica tudo. Aperte { $undo } para voltar ao turno 1 e atirar nele.
two-strings-last = Último turno, e este é com você. Mantenha as casas de pé: há mais de um jeito.
two-strings-undo = Encerrar o turno agora seria derrota. Aperte { $undo } e tente outra coisa.

about-face = Meia-volta
about-face-summary = Um monge, três ordens. Salte o lanceiro e deixe o trabalho para ele.
about-face-jump = O inimigo que você salta vira na direção do salto. Aperte { $jump }, mire no espaço marcado e aperte { $jump } de novo.
about-face-throw = Ele virou, e a ordem virou junto. Faltam dois besteiros. Quem o Monge arremessa vai parar atrás dele, olhando para o mesmo lado de antes.
about-face-watch = As ordens são executadas pelo número e atingem amigo ou inimigo. O lanceiro é o número 1.
about-face-again = Três ordens de novo. Uma lança atravessa dois em fila, e o Monge aguenta um arranhão.
about-face-last = Último turno. Nenhuma casa pode ser atingida; como, é com você.
about-face-undo = Encerrar o turno agora seria derrota. Aperte { $undo } e tente outra coisa.

powder-road = Rota da pólvora
powder-road-summary = Os invasores deixaram a pólvora na estrada. A Artilheira gostaria de devolvê-la.
powder-road-dash = Uma Investida corre até 4 espaços e empurra o que encontra. Aperte { $dash }, mire no barril pela estrada e aperte { $dash } de novo.
powder-road-blast = Um barril explode quando sofre dano ou bate em algo. Este anda em má companhia.
powder-road-boom = Uma explosão fere e empurra os quatro vizinhos: para o rio, ou contra uma rocha.
powder-road-slow = As casas estão a salvo, mas restam invasores demais para derrubar até o turno 3. Aperte { $undo } e tente a Investida.
powder-road-firework = Derrube todos até o turno 3. A Artilheira também tem um Rojão: ele cai a 3 espaços, fere ali e empurra tudo em volta.
powder-road-safe = As casas estão a salvo neste turno, mas o próximo é o último para derrubar todos.
powder-road-last = Último turno: todos os invasores têm de cair, pela sua mão ou pela deles. Se não vir um jeito, { $undo } volta ao turno 2.
powder-road-undo = Encerrar o turno agora seria derrota. Aperte { $undo } e tente outra coisa.

tigers-leap = O salto da tigresa
tigers-leap-summary = O rio é largo demais para uma mulher, mas não para uma tigresa.
tigers-leap-form = Três besteiros, um capitão no comando e um rio largo demais para saltar. Aperte { $form } para assumir a forma da tigresa.
tigers-leap-leap = A tigresa salta 2 ou 3 espaços e tem as próprias armas.
tigers-leap-claws = Três ordens, e um só golpe para detê-las. Quando um capitão cai, toda a tropa dele perde as ordens.
tigers-leap-cancelled = As três ordens sumiram, mas só neste turno.
tigers-leap-surrounded = Eles miraram de novo, e as garras só detêm um. Uma tigresa não é só garras.
tigers-leap-last = Um novo capitão, forte demais só para as garras. O último turno é com você.
tigers-leap-undo = Encerrar o turno agora seria derrota. Aperte { $undo } e tente outra coisa.

soft-paws = Patas macias
soft-paws-summary = Ferida e encurralada, a Caçadora tem uma só saída: pelo meio deles.
soft-paws-prowl = Encurralada, e um golpe seria o fim dela. Aperte { $prowl } para espreitar: quem espreita anda só 2 espaços, mas atravessa inimigos.
soft-paws-through = Eles a perderam de vista, mas ordens já dadas ainda atingem quem está à espreita.
soft-paws-hidden = As ordens continuam, mas você não está lá, e ninguém volta a mirar em quem está à espreita.
soft-paws-seen = Você está a salvo por ora, mas bem à vista, e eles vão fechar o cerco. Aperte { $undo } e continue à espreita.
soft-paws-far = Daqui, nada alcança o capitão. Aperte { $undo }: lembre que os guardas não podem barrar você.
soft-paws-late = Uma nova espreita toma o lugar do Ataque, e não há tempo para isso agora. Aperte { $undo }.
soft-paws-double = Último turno, e o capitão tem de cair. Atacar à espreita causa dano em dobro.
soft-paws-open = Você está bem à vista, e o capitão tem de cair neste turno. Se não vir um jeito, aperte { $undo } para voltar.
soft-paws-undo = Encerrar o turno agora seria derrota. Aperte { $undo } e tente outra coisa.

reed-ford = Vau dos Juncos
reed-ford-summary = Tome a insígnia de um capitão, comande a tropa e vá atrás da do comandante.
reed-ford-dash = Invista contra o lado ou as costas de um oficial para tomar a insígnia. Com a Caçadora, aperte { $dash }, mire no lado dele e aperte { $dash } de novo.
reed-ford-command = A tropa dele é sua neste turno! Selecione o besteiro marcado (clique nele ou use { $next-unit }), e { $fire } atira no companheiro logo abaixo.
reed-ford-second = Cada um deles pode andar e atirar uma vez. Selecione o besteiro marcado e faça-o atirar no homem do meio.
reed-ford-monk = Eles voltam para o inimigo no fim do turno, então desfalque a tropa. Selecione o Monge e salte para o espaço marcado.
reed-ford-staff = Aperte { $fire } e jogue o besteiro marcado no rio com o bastão.
reed-ford-thinned = Muito bem. A insígnia que vence a batalha é a deste capitão, o comandante deles. Use quem mais quiser e aperte { $end-turn }.
reed-ford-thin = Estes soldados voltam para o inimigo no fim do turno. Antes, derrube quantos puder, com eles e com os seus heróis.
reed-ford-no-hands = Uma tigresa não tem mãos para tomar uma insígnia. Aperte { $undo } até a Caçadora voltar a ser ela mesma.
reed-ford-undo = Só a insígnia do capitão detém os três virotes. Aperte { $undo } até a Caçadora ter a estrada livre para uma Investida contra ele.
reed-ford-safe = As casas estão a salvo neste turno. Aperte { $end-turn } quando quiser.
reed-ford-danger = Deixe a previsão sem perdas e alinhe um herói com o lado ou as costas do comandante. Não o derrube: você precisa da insígnia dele.
reed-ford-line-up = A salvo, por ora. Para vencer, invista contra o lado ou as costas do comandante. Alinhe-o com empurrão ou arremesso, ou chegue perto para depois.
reed-ford-second-troop = Uma segunda tropa, com insígnia própria. Tome a do comandante e você vence na hora. Se empacar, { $undo } volta.
reed-ford-yours = Esta tropa é sua até o fim do turno. Use-a bem: a insígnia que vence ainda é a do comandante.
reed-ford-last = Último turno: invista contra o lado ou as costas do comandante. Quem o Monge arremessa pode ficar de costas para ele. Ou use { $undo }.

mill-race = A calha do moinho
mill-race-summary = O riacho que move o moinho carrega um lanceiro do mesmo jeito.
mill-race-current = A correnteza leva por um espaço quem estiver nela, antes de qualquer ordem. Esta deságua no açude fundo do moinho.
mill-race-aim = Um homem levado pela água ainda ataca para onde olha. Ponha um aqui: quem ficaria na frente da lança dele?
mill-race-wade = Os inimigos saem do riacho quando podem, então ponha-os de volta. Você também pode entrar, mas a água vai levar você.

shield-wall = Muro de escudos
shield-wall-summary = Três escudos fecham a passagem. Ninguém traz um nas costas.
shield-wall-front = Escudos bloqueiam golpes pela frente, mas não um Salto ({ $jump }). Passe por cima do muro e cuide daquele besteiro.
shield-wall-back = Um escudeiro saltado vira na direção do salto e dá as costas ao seu outro herói.
shield-wall-bash = Uma escudada empurra amigo e inimigo. Não fique de costas para o rio: deixe isso para eles.

old-ferryman = O velho barqueiro
old-ferryman-summary = Dois braços de rio, nenhum barco e um monge que não sabe nadar.
old-ferryman-hook = Só o Barqueiro atravessa água funda. Aperte { $switch } para pegar o croque: ele troca de lugar com quem fisgar.
old-ferryman-swim = Dá para se mover depois de Atacar, e para ele o rio é estrada. O Monge ainda tem uma travessia a fazer.
old-ferryman-bank = Quem é fisgado vai parar onde o Barqueiro estava. Esteja na outra margem ao fisgar amigos, e na água ao fisgar inimigos.

iron-magistrate = O Magistrado de Ferro
iron-magistrate-summary = Nunca sentiu um golpe na vida. Tem homens para isso.
iron-magistrate-wounds = Os besteiros estão fora de alcance, mas ele não. Cada ferida que você lhe causa vai para o mais próximo dos homens dele.
iron-magistrate-ford = Só um herói por vez cabe diante dele. Um empurrão pode liberar o lugar para o próximo.
iron-magistrate-alone = Ele só sangra quando não resta nenhum homem dele em campo. Cuidado com o martelo: o vau leva você até ele.

dry-reeds = Juncos secos
dry-reeds-summary = Um só fogo, correndo para dois lados: a aldeia e a pólvora dos invasores.
dry-reeds-spread = No Fim do turno, as chamas causam 1 de dano, se espalham para os juncos vizinhos e se apagam. Cuide das lanças e veja o fogo correr.
dry-reeds-stamp = Quem está nas chamas sofre 1 e as abafa, seja amigo ou inimigo. Só um destes dois fogos precisa disso.
dry-reeds-keg = As chamas queimam antes de qualquer ordem, e explodem barris. Deixe ao fogo a parte dele e cuide do resto.

fan-dance = Dança do leque
fan-dance-summary = Ninguém consegue pisar na ilhota deles. A Dançarina nem precisa.
fan-dance-fan = O leque vira o primeiro inimigo na linha de costas para a Dançarina, com ordem e tudo. Para onde esta lança deveria apontar?
fan-dance-lantern = Selecione a Dançarina e aperte { $switch } para pegar a lanterna, que põe fogo a 2 espaços. As chamas queimam antes de qualquer ordem.

fire-arrows = Flechas de fogo
fire-arrows-summary = Toda flecha começa um incêndio. Você só escolhe onde.
fire-arrows-where = A flecha de fogo acende o espaço onde para, mesmo se você a bloquear. No chão nu, o fogo morre; os juncos levam às casas.
fire-arrows-use = Os inimigos saem das chamas, mas você pode empurrá-los ou fisgá-los de volta. Quem fica ali abafa o fogo.

headlong = Em disparada
headlong-summary = Nada detém os cavaleiros deles, nem o pântano nem o próprio capitão.
headlong-charge = O cavaleiro avança até bater em algo, ou se afoga se a água funda vier antes. Empurre-o, e a rota dele muda junto.
headlong-aim = Duas cargas derrubariam o capitão. O cavaleiro para logo antes do que atinge, talvez no caminho de outro cavaleiro.
headlong-again = Mais uma carga deve bastar. Leve uma rota ao capitão, ou o capitão a uma rota: a queda dele cancela as ordens seguintes.

grain-cart = A carroça de grãos
grain-cart-summary = O boi fugiu, e os invasores, não. Faça os grãos passarem.
grain-cart-push = A carroça só se move se empurrada ou puxada, e uma Investida conta. Faça-a dobrar a curva e sair das duas linhas de ataque.
grain-cart-care = Uma colisão também danifica a carroça. O Rojão empurra o que está ao lado de onde cai, sem lhe causar dano.

double-time = Ritmo dobrado
double-time-summary = O tambor faz toda ordem valer duas vezes, esteja quem estiver na frente.
double-time-twice = Sob o tambor, toda ordem é executada duas vezes. Dois acertos derrubam um besteiro, então deixe que eles se encontrem.
double-time-drummer = Derrube o tamboreiro ou tome a insígnia dele, e a repetição acaba. Mas, enquanto ele toca, as trapalhadas deles também valem em dobro.

short-fuse = Pavio curto
short-fuse-summary = Uma flecha derruba um sapador. A questão é quem está ao lado dele.
short-fuse-burst = Um sapador explode como um barril ao cair, e aqui levaria uma casa junto. Arranje vizinhos melhores para ele.
short-fuse-second = Último turno, e mais um sapador. Uma colisão o derruba tão bem quanto uma flecha, e fere quem ele encontrar.

the-hounds = Os cães
the-hounds-summary = O guarda do dique não vê quem espreita. Os cães dele nem precisam.
the-hounds-bend = Um escudo guarda a curva. À espreita ({ $prowl }), dá para passar por ele sem ser visto, mas os cães ainda vêm atrás.
the-hounds-scent = Não adianta se esconder de um cão. Mas ele só tem 2 de vida, e Atacar à espreita causa o dobro.

hook-and-line = Linha e anzol
hook-and-line-summary = Um gancho não escolhe quem fisga, e o capitão não sai da pedra dele.
hook-and-line-pull = O gancheiro puxa por um espaço a primeira coisa na linha. Sobre a água, você se afoga; pela margem, é um passo de graça.
hook-and-line-catch = O capitão vigia o herói mais próximo que consegue ver. Deixe um gancho levar você até ele às escondidas, ou vire um para tirá-lo de lá.

the-puppeteer = A Titereira
the-puppeteer-summary = Uma tropa inteira pende dos fios dela. Dê um puxão.
the-puppeteer-strings = Vire ou empurre a Titereira: ainda que uma rocha a detenha, toda a tropa dela faz o mesmo. Atenção à água.
the-puppeteer-last = Todos os inimigos têm de cair, e os fios se afrouxam quando ela cai. Talvez valha guardá-la para o último ato.

black-ice = Gelo negro
black-ice-summary = No lago congelado, um empurrãozinho vai longe.
black-ice-slide = O que é empurrado para o gelo desliza até sair dele ou colidir. Andar é seguro. Onde cada homem deveria ir parar?
black-ice-stop = Um deslize que acaba em outro homem fere os dois. Um que acaba na água dispensa o segundo golpe.

falling-stars = Estrelas cadentes
falling-stars-summary = Nada detém um pedregulho, mas ele cai sempre a quatro espaços exatos.
falling-stars-range = O pedregulho cai a exatamente 4 espaços, por cima de tudo. Mova a catapulta, e o alvo se move junto. Quem deveria estar embaixo?

temple-gong = O gongo do templo
temple-gong-summary = Quando o gongo soa, todas as cabeças se viram. Cuide para que estejam em fila.
temple-gong-ring = Acerte o gongo, e todo inimigo na mesma linha ou coluna se vira para ele, com ordem e tudo. Alinhe-os antes.
temple-gong-first = Ninguém mais pode atacar? Tudo o que acerta o gongo o faz soar, até um virote inimigo. Veja quem age primeiro.

sledge-run = Corrida de trenó
sledge-run-summary = Os grãos têm de cruzar o lago, e a carroça não tem freio.
sledge-run-stopper = O chão firme detém a carroça sem dano. Um corpo no caminho também, mas ela só aguenta uma batida dessas.

cold-steel = Aço frio
cold-steel-summary = Escudos na frente, lanças atrás e gelo debaixo de todos.
cold-steel-backs = O deslize termina na passarela, e nenhum escudo protege de uma carga pelas costas.

three-tallies = Três insígnias
three-tallies-summary = Três oficiais, um acima do outro. A tropa de cada um é a chave do próximo.
three-tallies-keys = Nenhuma Investida passa por aqueles escudos, mas os homens do outro lado do rio os alcançam. Comece pela base da cadeia.

the-beacon = O farol
the-beacon-summary = Ninguém sobe ao penhasco do capitão, mas o fogo sobe. Ponha a pólvora antes.
the-beacon-plan = O fogo passa por baixo do gongo, mas um só barril não derruba o alvo. Aquele sapador obedece à insígnia do capitão na estrada.

white-silence = Silêncio branco
white-silence-summary = Dois lagos congelados e pouco tempo. Deixe o reboque com os gancheiros.
white-silence-ride = A volta pela serra é longa. No gelo, qualquer puxão ou empurrão leva você à outra margem, mesmo o de um inimigo.

last-gate = O último portão
last-gate-summary = Quatro ondas. Guarde o tamboreiro para a última: as catapultas obedecem a ele.
last-gate-drummer = No próximo turno, duas catapultas ocupam o penhasco. A queda ou a insígnia do tamboreiro só cancela ordens já dadas: ainda não!

true-tally = A insígnia legítima
true-tally-summary = Deixe o Usurpador sem oficiais e retome o que ele roubou.
true-tally-tower = A insígnia do Usurpador está a salvo enquanto algum oficial tiver uma. Nenhum herói alcança este tamboreiro, mas um pedregulho, sim.
true-tally-orders = Sob o Usurpador, a queda de um oficial não cancela ordens. Tomar a insígnia desse oficial ainda cancela.
true-tally-officers = Mais oficiais atendem ao chamado do Usurpador. Derrube-os ou tome as insígnias; depois, invista contra o lado ou as costas dele. Não o derrube!
true-tally-no-catapult = Sem a catapulta, nada alcança o tamboreiro. Volte com { $undo } ou peça uma dica com { $hint }.
