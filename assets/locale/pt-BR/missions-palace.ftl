light-sleepers = Sono leve
light-sleepers-summary = Um vigia está de olho na ponte. O outro dorme, e tem mais ou menos o tamanho certo.
light-sleepers-wary = Uma sentinela atenta se alarma se o turno acabar com você bem à frente dela. Alarme um vigia, e a batalha está perdida.
light-sleepers-shove = Uma sentinela só enxerga até a primeira coisa na linha. Uma ferida alarma quem dorme, mas um puxão ou empurrão, não.
light-sleepers-heard = Quem dorme e ouve você a até 2 espaços fica atento e se vira para olhar. Quem espreita não é ouvido nem visto.

pass-it-on = Passe adiante
pass-it-on-summary = O vigia está fora do alcance do Monge. Mas não do alcance do gancheiro.
pass-it-on-chain = O alarme sobe e desce a cadeia de comando, um elo por turno. O cão está acordado, a dois elos do sino.
pass-it-on-hook = Você precisa deste gancheiro acordado, e ele está longe demais para ouvir. Alguém da tropa do capitão dele poderia passar adiante.
pass-it-on-bait = Depois de acordar, o gancheiro vai mirar em você. Faz diferença onde você está.

stones-throw = A primeira pedra
stones-throw-summary = Qualquer homem do vigia que fique acordado vai acordá-lo. A Ladra tem pedrinha e papoula.
stones-throw-pebble = A pedrinha cai a 3 espaços. Todo inimigo a até 2 dela se vira para ela, com ordem e tudo, e quem dorme fica atento.
stones-throw-poppy = A papoula faz dormir o inimigo no espaço vizinho. Ele perde a ordem e não passa alarme adiante.

singing-floor = O piso cantante
singing-floor-summary = O vigia-chefe precisa olhar para o outro lado. O Monge sempre quis ter plateia.
singing-floor-heard = Toda sentinela ouve um herói que encerre o turno no piso cantante, à espreita ou não, e se vira para olhar.
singing-floor-nearest = A sentinela que ouve dois heróis se vira para o mais próximo. O escudo desta vai virar junto.

fox-hours = Hora da raposa
fox-hours-summary = Os cães a cercaram. Assim ela não precisa ir de um em um.
fox-hours-form = Aperte { $form } para assumir a forma da raposa. Ela anda 4 espaços, através de inimigos, mas não investe nem toma insígnias.
fox-hours-tail = A Cauda varre os quatro vizinhos um espaço no sentido horário. Veja onde eles iriam parar.
fox-hours-pounce = O Bote corre até a primeira coisa na linha, causa 1 de dano e empurra. É o Ataque da raposa, e não gasta o movimento dela.

after-me = Repita comigo
after-me-summary = O capitão está além do muro e do lago. O homem da máscara está aberto a sugestões.
after-me-echo = A ordem do eco é a última Caminhada, Salto, Investida ou Ataque que você faz no turno, na mesma direção. O barril está no caminho dele.
after-me-last = Ele só copia o seu último comando. Ataque primeiro, e ele copiará o movimento.

hall-of-mirrors = Salão dos espelhos
hall-of-mirrors-summary = Seis ecos, um comando e um lago atrás do cenário. Primeiro, ponha-os em fila.
hall-of-mirrors-line = Um eco pula na água com a mesma boa vontade que em terra, se estiver à distância certa.

changing-the-guard = Troca da guarda
changing-the-guard-summary = Três piqueiros que não olham para onde vão. Três vigias dormindo bem onde eles vão.
changing-the-guard-prick = Uma ferida alarma o vigia, venha de quem vier.

long-gallery = A longa galeria
long-gallery-summary = A Caçadora vai na carroça, para poupar as pernas da tigresa. Fure a fila com ela até a última porta.
long-gallery-push = A Investida de um eco empurra a carroça tão bem quanto a sua. Insulte-o, e ele não espera o fim do turno.

first-tally = A primeira insígnia
first-tally-summary = Ele dá ordens há trezentos anos. Faça uma objeção.
first-tally-forms = Cada ferida muda a forma do Imperador, e a ordem muda junto. O tigre pula, e não precisa ser o último a agir.
first-tally-count = Conte os golpes. O próximo o muda de novo, venha de quem vier.
