chapter-4 = Capítulo IV · A Estrada do Sal
chapter-4-summary = Um corpo de exército nunca foi avisado, e continua marchando.
chapter-5 = Capítulo V · As Duas Bandeiras
chapter-5-summary = Dois herdeiros, dois exércitos e o arroz dos outros.
chapter-6 = Capítulo VI · O Palácio Quieto
chapter-6-summary = Os guardas dormem, e alguém continua dando ordens. Pise leve.

plate-magistrate = Está encerrada a sessão
plate-magistrate-text = A lei, tendo ficado sem funcionários, enfim sentiu alguma coisa. Sobretudo umidade.
plate-puppeteer = Cai o pano
plate-puppeteer-text = Ela sempre disse que eram os homens que seguravam os fios. Não lhe ocorreu que pudessem soltá-los.
plate-usurper = Um escrevente na neve
plate-usurper-text = Sem o bronze, era um homem meio miúdo com o chapéu de outra pessoa. Dez mil soldados olharam em volta, à procura da mão que agora o segurava.
plate-marshal = Recebido e assinado
plate-marshal-text = Depois de onze meses e oitocentas léguas, o Marechal foi pescado e fez alto. As pernas foram informadas mais tarde. A correspondência foi entregue ao meio-dia.
plate-heirs = Empate técnico
plate-heirs-text = A guerra acabou no arroz de alguém. Quando lhes perguntaram quem caiu primeiro, cada príncipe, pela primeira vez na vida, cedeu a primazia ao irmão.
plate-emperor = Sem mais
plate-emperor-text = Pela primeira vez em trezentos anos, o imperador parou de falar. Tinha o ar de quem está prestes a ouvir.
plate-book-one = O jantar sai ao anoitecer
plate-book-one-text = Assim correu a notícia de que não havia mais ordens, e ela chegou a quase todo mundo. Lá longe, na estrada do sal, subia um pouco de poeira.
plate-book-two = Já que perguntou
plate-book-two-text = Agora ninguém manda neles, então eles discutem, e os telhados demoram a ser consertados. A Caçadora costuma dizer o que pensa. É voto vencido quase todo dia, e a tigresa está ensopada.

story-forward-march-1 = Um ano de paz, e uma fila no nosso portão esperando que lhe digam o que plantar. Agora há poeira na estrada do sal. Você iria dar uma olhada?
story-forward-march-2 = Com prazer. Ontem eu disse que parecia que ia chover, e quarenta pessoas entraram em casa.
story-forward-march-3 = Abram caminho! A ordem é marchar. Já atravessamos dois celeiros e um casamento.
story-forward-march-4 = Nunca fico no caminho de ninguém, irmão. Apenas sugiro outro.
story-forward-march-5 = Como assim, a guerra acabou? Na primavera passada? Ninguém avisou o Nono Corpo. Somos três mil, e o Marechal vai na frente.

story-red-ink-1 = Correio! Algum de vocês é o Marechal? Enviei-lhe onze vias desta carta, e a décima segunda eu trago pessoalmente.
story-red-ink-2 = Deve ser um grande conforto ter tanta certeza de alguma coisa. O que ela diz?
story-red-ink-3 = Que não há mais ordens. Afastem-se, por favor. Estes homens estão fora de sequência, e eu tenho tinta vermelha.
story-red-ink-4 = Vou acompanhá-los até o destinatário. Queiram não guardar pãezinhos na minha pasta.

story-fair-copy-1 = Uma ordem, um carimbo, quantas cópias se quiser. Ninguém confere uma cópia. É o alicerce do governo.
story-fair-copy-2 = Para que serve o quadradinho no pé do formulário?
story-fair-copy-3 = Não se sabe. Fica em branco há trezentos anos. Eu o traço bem retinho.
story-fair-copy-4 = Uma vez treinei um rapaz que copiou errado uma aldeia. Eu disse que ele não ia dar em boa coisa.
story-fair-copy-5 = Foi imperador por um tempo. Agora cuida dos nossos patos.
story-fair-copy-6 = Convém contar os patos.

story-leapfrog-1 = Eles estão voando! Com varas! Sem pólvora nenhuma! Não sei se fico brava.
story-leapfrog-2 = Teve um muro, moça, lá no outono. A ordem não falava em contornar, aí uns rapazes se especializaram.
story-leapfrog-3 = Eles não olham onde vão cair. Já tive vários chefes assim.
story-leapfrog-4 = Perguntei a um deles aonde iam. Ele disse: em frente. Eu disse: sim, mas aonde? E ele começou a chorar.

story-this-way-1 = O povo do sal pôs setas na estrada. O exército segue. Rodou nove dias em volta de um poço.
story-this-way-2 = Bem pensado. Quem mandou fazerem isso?
story-this-way-3 = Ninguém. Pararam quando souberam que você vinha. Estão esperando para ver o que você acha.
story-this-way-4 = Eu disse ao chefe da aldeia para segurar um instante. Isso foi ao meio-dia. Ele continua segurando.
story-this-way-5 = Uma das minhas garras amarelou. Faz tlim. Não deve ser nada.

story-ox-and-cart-1 = Eles comeram todas as roças do caminho, e sobrou uma carroça de painço. Daria para levá-la às aldeias do sal?
story-ox-and-cart-2 = Esses bois constam do efetivo do Nono Corpo. O grandão é cabo.
story-ox-and-cart-3 = Já fui substituta de um boi, querida. Sempre soube que meu lugar era na direção.
story-ox-and-cart-4 = Famintos, coitados, e nenhum comeu até a nossa Caçadora fazer que sim. Eu já tive admiradores. Isso é outra coisa.

story-parade-ground-1 = Retaguarda! Vocês farão um desfile, para levantar o moral. Em seguida, farão de novo.
story-parade-ground-2 = As botas deles não têm sola! Pintaram os pés de preto para a revista!
story-parade-ground-3 = Voltas e mais voltas, com muita dor, sem motivo. Temos uma escritura inteira sobre isso.
story-parade-ground-4 = Eu vi o original. Diz “Marchar até”, e depois vem um borrão. Conheço aquele borrão. Fui eu que o treinei.

story-salt-pans-1 = As passarelas têm a largura de um homem, e as vagas estão preenchidas. O estado-maior do Marechal fica do outro lado.
story-salt-pans-2 = Então vamos pelo meio. Tigresa, você está mancando.
story-salt-pans-3 = Agora são três garras. Ande. Não quero falar sobre isso.
story-salt-pans-4 = Uma fila de garotos ia marchando para o tanque fundo, e eu gritei “alto”. Eles pararam. Eu não tinha bronze nenhum comigo.
story-salt-pans-5 = Agora tem. Lá se foi a pata inteira.

story-dead-letter-1 = Onze cartas, capitão, todas com recibo assinado. O senhor está sentado meio palmo acima do que a sua patente permite.
story-dead-letter-2 = Eu li a primeira. Mas, se pararmos, vamos ter de nos virar e ver o que pisoteamos.
story-dead-letter-3 = Está lá, olhando ou não. Pegue a insígnia dele, moça. Mas deixe sobrar o bastante para ele poder olhar.
story-dead-letter-4 = Já olhei. É uma linha muito reta, com pedaços da cozinha dos outros no meio.
story-dead-letter-5 = Conheço alguém que se virou. Levou vinte anos, e faz uma boa sopa.

story-the-marshal-1 = Quarenta anos de serviço, minha senhora, e jamais perguntei por quê. Está na minha medalha.
story-the-marshal-2 = Tenho uma carta para o senhor. Há uma cidade à sua frente e, depois da cidade, o mar.
story-the-marshal-3 = Cartas são lidas na parada. A cidade será atravessada até o meio-dia, e o mar, assim que possível.
story-the-marshal-4 = Três mil homens com uma só cabeça. Pena que ninguém a esteja usando.
story-the-marshal-5 = “Não há mais ordens.” Entendo. E a senhora é a Caçadora, a quem todos obedecem. Tropa! De pé, e aguardem as ordens dela!
story-the-marshal-6 = Não. Eu, não. Ah, sentem-se, todos vocês!
story-the-marshal-7 = Três mil de uma vez. Lá se foi a perna. E não sinto mais o cheiro do sal.
story-the-marshal-8 = Insígnia é tudo aquilo a que se obedece sem perguntar. Cada vez que obedecem assim a você, ela fica um pouco mais de bronze. Lamento. Conferi duas vezes.
story-the-marshal-9 = Então nunca mais digo nada a ninguém.

story-after-you-1 = Como filho mais velho do finado imperador, reivindico esta aldeia para o exército Vermelho. Não liguem para o homem com a minha cara.
story-after-you-2 = Como o mais velho por quinze minutos, eu a reivindico para o Branco. Queimem-na antes que ele queime.
story-after-you-3 = Tem dois dele! Caçadora, o que a gente faz? Caçadora? Ah. É mesmo. Vou só apresentar um ao outro, pode ser?
story-after-you-4 = Eles esqueceram da aldeia! Eu pensei nisso sozinha. É horrível. É sempre assim, pensar?

story-change-of-colours-1 = Mandaram a gente para casa, e lá também ninguém nos dizia nada. Aí passou um homem com uma bandeira. Foi um alívio.
story-change-of-colours-2 = Faz diferença para vocês qual bandeira?
story-change-of-colours-3 = As casacas são vermelhas por fora e brancas por dentro. Acharam que seria uma economia.
story-change-of-colours-4 = Todos de um lado só, e ninguém para combater. Venho seguindo a senhora desde o sal, caso deseje que se faça alguma coisa.
story-change-of-colours-5 = Ela não vai desejar, Marechal. Não quer aprender uma pergunta, em vez disso? É “por quê”. Não há pressa.

story-a-small-gift-1 = Boa tarde. Tive a honra de ser demitido pelos dois príncipes no mesmo dia, por sugerir um almoço.
story-a-small-gift-2 = Um mártir. Mas aqueles homens têm lanças, e o senhor tem uma bolsa.
story-a-small-gift-3 = Os dois lados me pagaram a rescisão. Eu nem sonharia em subornar alguém. Apenas me lembro dos aniversários.
story-a-small-gift-4 = Quantos aniversários. Posso acompanhá-los? Gostaria de ver uma paz antes de me aposentar. Dizem que são encantadoras.

story-fighting-words-1 = Quarenta anos de diplomacia ensinam exatamente o que nunca se deve dizer. Seria uma pena desperdiçar.
story-fighting-words-2 = Firmes, homens. Ninguém atira antes da vez, diga o que disser aquele senhor.
story-fighting-words-3 = Que belo capacete, capitão. E que coragem usá-lo com essa cabeça.
story-fighting-words-4 = Fiz um voto contra as palavras ásperas. O senhor repetiria aquela do nabo, para eu saber o que evitar?

story-wet-feet-1 = As aldeias dos terraços perguntam se colhem o arroz agora ou esperam. Já perguntaram três vezes, menina. Não vão se mexer até você dizer.
story-wet-feet-2 = Não tenho opinião.
story-wet-feet-3 = Os exércitos têm. Lá vêm eles. Lama boa, esta. Pega a bota e fica com o homem.
story-wet-feet-4 = Este a gente salvou. O vale seguinte foi pisoteado, com arroz e tudo. Ainda estavam esperando.
story-wet-feet-5 = Eu sabia que deviam colher. Sabia desde o primeiro dia.

story-highest-bidder-1 = Nada pessoal. Trabalho para quem estiver mais perto. Poupa a caminhada.
story-highest-bidder-2 = Desapego total. E eu passei onze anos numa caverna para isso.
story-highest-bidder-3 = O único homem nesta guerra que leu o contrato. Vamos providenciar para que ele circule.
story-highest-bidder-4 = Conselho de graça, já que o outro vocês não podem pagar. Os dois príncipes recebem cartas. Mesmo selo, mesma noite, e ninguém as traz.

story-point-of-honour-1 = Não recebo ordens. Apenas respondo a toda afronta, na hora, venha de quem vier. Sou o único homem livre aqui.
story-point-of-honour-2 = Sem dúvida. Basta cutucá-lo, e ele é livre na direção que se quiser.
story-point-of-honour-3 = E eis a famosa Caçadora, que preferiu deixar um vale passar fome a abrir a boca. Não tem resposta?
story-point-of-honour-4 = Ele tinha razão, vovó. Mas, se eu falo, fico sem ela, e, se não falo, eles ficam sem nada.
story-point-of-honour-5 = Eu só perguntava, menina, porque tinha medo da minha própria voz. Era melhor do que mandar. Nunca disse que bastava.

story-tea-caravan-1 = Este chá vai comprar o arroz de inverno do vale pisoteado. Os dois príncipes lhe deram salvo-conduto, cada um para a metade da estrada que é do outro.
story-tea-caravan-2 = Diga aos carroceiros por onde ir. Eu tenho outras pernas.
story-tea-caravan-3 = Vão pela estrada de baixo e não parem por nada. Desculpe, Tigresa.
story-tea-caravan-4 = Passou! Cada folhinha! Por que ninguém comemora? Que barulho é esse quando ela senta?
story-tea-caravan-5 = Dizem que chá tem cheiro. Foi uma boa estrada. Eu pagaria de novo.

story-no-mans-land-1 = Vermelhos à esquerda, queridos, Brancos à direita, e a aldeia escolheu este momento para fazer assembleia.
story-no-mans-land-2 = Eu disse que acho que eles deviam fugir. Disse que já errei antes, e dei exemplos.
story-no-mans-land-3 = Deliberaram ficar, por trinta e um a trinta. Uma mulher chamou você de pateta. Registrei em ata.
story-no-mans-land-4 = Discutiram a noite toda, fizeram o contrário do que eu disse, e deu certo. Nunca fui tão feliz.
story-no-mans-land-5 = Um dedo voltou. Ache essa mulher. Peça que chame você de mais alguma coisa.

story-heirs-apparent-1 = Tenho por escrito. “Você é o herdeiro. Assuma o trono.” Nenhuma mão plebeia pode me tocar.
story-heirs-apparent-2 = Tenho por escrito, com a mesma letra. Ele sempre me imitou. Começou nascendo.
story-heirs-apparent-3 = Acho que vocês são dois tolos. Fiquem à vontade para discordar.
story-heirs-apparent-4 = Eles só dão ouvidos um ao outro. Vamos promover uma franca troca de opiniões.
story-heirs-apparent-5 = Eu nunca quis isso. Gosto é de mariposas. Mas a carta chegou, e eu pensei: ele deve ter recebido uma também.
story-heirs-apparent-6 = A parteira me contou que largou os dois um instante para procurar os óculos. Agora, quanto àquele almoço.
story-heirs-apparent-7 = Estão endereçadas “A quem possa interessar”, do velho palácio, com o selo do primeiro imperador. A tinta está fresca. Ele, não.
story-heirs-apparent-8 = Conheço esse lugar. Fui fundida lá. Ele começou a me chamar, e minhas pernas de bronze querem ir.

story-light-sleepers-1 = Terceira vigília, e tudo em paz. Sessenta anos, e tudo em paz. Se um dia não estiver, eu tenho um sino.
story-light-sleepers-2 = Mandaram que montassem guarda até serem rendidos. Um sino acordaria nove mil. Vocês poderiam ir em silêncio?
story-light-sleepers-3 = Eu era a coisa mais silenciosa do mundo. Agora pareço uma cozinha. Amarrem uns trapos em mim.
story-light-sleepers-4 = O bronze chegou aos ombros dela, e eu não disse uma palavra. Estão obedecendo a coisas que eu poderia ter dito.

story-pass-it-on-1 = Hum? Se acontecer alguma coisa, me acorde, que eu acordo o meu superior. Passe adiante.
story-pass-it-on-2 = Cada um desperta o seguinte, até estarem todos despertos. Minha ordem vem tentando isso há mil anos.
story-pass-it-on-3 = Esta noite, prefiro que continuem nas trevas.
story-pass-it-on-4 = Alguém pegou o meu pãozinho. De dentro da minha manga. De dentro da minha mão.

story-stones-throw-1 = Procurando isto? Estava duro. Vocês são os ladrões mais barulhentos que eu já vi, e este palácio é meu. Faz anos que eu venho roubando ele.
story-stones-throw-2 = Precisamos chegar à sala do trono. Acho que você devia nos ajudar.
story-stones-throw-3 = Acha, é? Não. Mas mostro como se faz. Uma pedrinha para os curiosos, uma papoula para os dedicados.
story-stones-throw-4 = Ela disse não sem nem pensar. Senti na orelha. Fique com ela.
story-stones-throw-5 = Ninguém fica comigo. Por acaso eu vou para o mesmo lado, na frente.

story-singing-floor-1 = Este piso canta quando a gente pisa. Foi o primeiro imperador que mandou pôr. Dizem que ele gostava de saber que vinha alguém.
story-singing-floor-2 = Então um de nós deve ser leve como um pensamento, e o outro deve chamar muita atenção.
story-singing-floor-3 = Eu não ia dizer. Só ia ficar olhando para você até você dizer.
story-singing-floor-4 = Sempre quis ter dom para a música. Mas é uma coisa estranha de construir, para quem não quer visitas.

story-fox-hours-1 = A lua saiu. Tem uma coisa que eu omito quando conheço gente. Tentem não ter galinhas.
story-fox-hours-2 = Ela conta por aí que vira raposa. É o contrário. Eu a mantenho por causa das portas.
story-fox-hours-3 = Pequena. Convencida. Imagino que tenha cheiro, e quase me alegro de não sentir.
story-fox-hours-4 = Você e a sua são muito educadas, prima. Eu e a minha brigamos por tudo. É assim que sabemos que somos duas.
story-fox-hours-5 = Eu quero chuva, e ela gosta de ficar seca. Não achei que valesse a pena comentar. Vou comentar.

story-after-me-1 = Quem é aquele de máscara? Olá! Por que ele está parado igual a mim? Eu não fico desse jeito!
story-after-me-2 = Fico desse jeito.
story-after-me-3 = O conselho do imperador, minha cara. Concordaram com ele por tanto tempo que o resto se gastou. Cuidado com o que sugere.
story-after-me-4 = Ele fez tudo o que eu fiz, e eu detestei. É assim, Caçadora? Ser você? Não é solitário?
story-after-me-5 = Solitário.

story-hall-of-mirrors-1 = Um coro inteiro que faz exatamente o que eu faço. Já sonhei com isso, queridos, e agora lembro que acordei aos gritos.
story-hall-of-mirrors-2 = Desta sala eu não roubo. Você estica a mão e é cotovelo para todo lado.
story-hall-of-mirrors-3 = Do começo, então, e direto para fora do palco.
story-hall-of-mirrors-4 = Olhei num dos espelhos. Eu estava no trono, sendo muito justa com todos. Uma tigresa de bronze servia de calço para a porta.

story-changing-the-guard-1 = Viemos render a guarda. Marchamos em volta deste pátio desde o tempo do meu avô. Ninguém disse qual é a porta.
story-changing-the-guard-2 = O arquivo fica do outro lado. Só tem papel. Revirei duas vezes, para ver se não era truque.
story-changing-the-guard-3 = Só tem papel. Mocinha, a primeira ordem já escrita está lá dentro. Eu até lavei as mãos.
story-changing-the-guard-4 = Ordem Número Um. O quadradinho tem um título. Algum copista o omitiu, e todos nós copiamos dele.
story-changing-the-guard-5 = O que diz?
story-changing-the-guard-6 = “Resposta.”

story-long-gallery-1 = Os últimos Vermelhos, os últimos Brancos, a guarda e o conselho. Todos os que ainda querem ser mandados, em fila numa só porta.
story-long-gallery-2 = Trouxe o Nono Corpo, minha senhora, na ponta dos pés. Venho treinando a minha pergunta. Por ora, já sei fazer o “por”.
story-long-gallery-3 = Já chegou ao queixo. Alguém abra essa porta enquanto ainda tenho com que morder.
story-long-gallery-4 = A melhor fechadura do império, e nunca foi trancada. Qualquer um podia ter entrado. Trezentos anos!
story-long-gallery-5 = Se der errado, Tigresa, ainda prefiro ter tido você a ter tido razão.
story-long-gallery-6 = Você erra bastante, e eu gosto de chuva. Pronto. Entre.

story-first-tally-1 = A quem possa interessar. Ergam uma muralha. Cavem um canal. Assumam o trono. Não havendo objeção, ergam outra muralha.
story-first-tally-2 = Volte para casa, estatuetinha. A ela já obedecem. Deixe que fique com a cadeira, e você nunca mais sentirá frio nem fome.
story-first-tally-3 = Eu gosto de ter fome. É assim que fico sabendo do jantar.
story-first-tally-4 = Tenho uma objeção. É um pouco longa, e parte dela são flechas.
story-first-tally-5 = Uma objeção. Finalmente. Cortei o tigre em dois para que dois tivessem de concordar. Deixei um quadradinho. Achei que estivessem todos satisfeitos.
story-first-tally-6 = Era ele que segurava o teto, e ela virou bronze por inteiro. Não consigo me mexer. Saiam, todos vocês! Deixem a gente! É uma ordem!
story-first-tally-7 = Por... Por quê? Não. Não, minha senhora, creio que não vou. Nono Corpo! Alguém gostaria de me ajudar a erguer uma tigresa?
story-first-tally-8 = Três mil e nove recusas, e todos fora antes de o teto cair. Lancei no quadradinho. Coube certinho: “Não.”
story-first-tally-9 = O bronze está soltando dela feito casca de ovo. Estão todos discutindo o caminho de casa, menina, e começou a chover. Não querem vir para baixo da carroça?
story-first-tally-10 = Pedra molhada. Raposa. Três mil pares de pés. Em algum lugar, sopa. Não, obrigada. Nós vamos ficar na chuva.
