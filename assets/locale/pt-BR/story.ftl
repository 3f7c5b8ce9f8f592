unit-elder = Vovó Wen
    .gender = feminine
    .the = a Vovó Wen
    .The = A Vovó Wen
    .of = da Vovó Wen

story-two-strings-1 = Há soldados no vau, menina, e não vieram pelos peixes. Você iria dar uma olhada?
story-two-strings-2 = Por esta insígnia do tigre, as aldeias do rio serão revistadas e arrasadas. Não me disseram por quê. É uma insígnia bem pequena.
story-two-strings-3 = Vinte anos, vovó, e a senhora nunca, nem uma vez, me mandou fazer uma coisa.
story-two-strings-4 = E veja quanta coisa é feita. O jantar sai ao anoitecer, se você quiser.
story-two-strings-5 = Perguntei a um deles o que tinha contra nós. Ele disse que nada, e se eu podia ajudá-lo a sair do rio.

story-about-face-1 = Bom dia, irmãos. Eu cheguei primeiro para pedir nesta porta.
story-about-face-2 = Saia da frente, monge. Meus homens atacam para onde estiverem virados.
story-about-face-3 = É mesmo? Passei anos exortando os homens a mudar de rumo. Nunca pensei em fazer isso à mão.
story-about-face-4 = Você seria útil na guilda dos caçadores. Somos eu e uma avó. Não tem salário, mas tem arroz.
story-about-face-5 = Sinto uma súbita vocação.

story-powder-road-1 = Essa pólvora é minha! Levaram da minha loja de fogos e, olha só, deixaram no sereno!
story-powder-road-2 = Você quer de volta?
story-powder-road-3 = Não, não, podem ficar com ela. Toda de uma vez. É bom você tapar os ouvidos.
story-powder-road-4 = Viram só? A melhor coisa que eu já fiz! Vou com vocês. Não tenho mais loja.

story-tigers-leap-1 = Eles estão do outro lado do rio e não tem ponte! Por que você está me dando o seu arco?
story-tigers-leap-2 = Tem uma coisa que eu omito quando recruto. Tente não correr. Ela gosta quando as coisas correm.
story-tigers-leap-3 = Até que enfim. Eu estava amarrotando lá dentro.
story-tigers-leap-4 = Faço questão de não perguntar sobre as vidas passadas de ninguém. Mas desde quando?
story-tigers-leap-5 = Desde sempre. A vovó diz que me acharam na chuva. Depois pergunta quem quer mais sopa.

story-soft-paws-1 = Vou na frente sozinha, eu disse. Vai ser mais discreto, eu disse.
story-soft-paws-2 = Você está vazando. Ponha os pés onde eu poria os meus.
story-soft-paws-3 = Aquele homem tinha um tigrinho de bronze no cinto. Com a minha cara. Malfeita.

story-reed-ford-1 = Uma insígnia é um tigre em duas metades, uma do trono e outra do general. Os soldados seguem o bronze. Mal reparam na mão.
story-reed-ford-2 = E se a mão fosse a minha? A senhora entende muito de exércitos, para quem cria patos.
story-reed-ford-3 = Patos são bem parecidos.
story-reed-ford-4 = É chumbo banhado a bronze! São todas falsas. O homem que roubou o trono faz isso às fornadas, feito bolo da lua!
story-reed-ford-5 = E aqueles homens me obedeceram sem piscar. Não gostei de como foi fácil.

story-mill-race-1 = No último moinho, rasgaram todos os sacos e não levaram farinha. Você cuidaria deste?
story-mill-race-2 = O riacho está ligeiro hoje. Faz bem a um soldado se deixar levar de vez em quando.
story-mill-race-3 = Eles tinham peneiras na bagagem. Que exército anda com peneiras?

story-shield-wall-1 = Eles trouxeram a própria muralha! Assim não vale. Vale?
story-shield-wall-2 = Todo homem mostra ao mundo o seu lado duro. Compaixão é dar a volta por trás.
story-shield-wall-3 = Olha a ordem deles. Revistar todas as casas atrás de meio tigre. Meio! Para que serve meio?
story-shield-wall-4 = Está esfriando. Quem quer mais sopa?

story-old-ferryman-1 = Um exército atrás e água funda na frente. Meu velho, onde está o seu barco?
story-old-ferryman-2 = O exército levou. Nunca fez muita falta. Era mais para os passageiros.
story-old-ferryman-3 = Já te atravessei, moça. Noite de chuva, vinte anos atrás. Você e alguém de farda, uma choradeira só. Ninguém pagou.
story-old-ferryman-4 = Vou junto até alguém pagar.

story-iron-magistrate-1 = As aldeias são acusadas de ocultar a metade esquerda da insígnia legítima. A sentença já foi cumprida. O julgamento pode começar.
story-iron-magistrate-2 = Não temos insígnia nenhuma. E seus homens estão sangrando no seu lugar.
story-iron-magistrate-3 = A lei não sente dor. Tem funcionários para isso.
story-iron-magistrate-4 = Ele está me encarando. Comida não costuma encarar.
story-iron-magistrate-5 = Essas listras são escrita. Conste dos autos que a metade perdida foi achada. É a tigresa. Meu mensageiro já partiu.
story-iron-magistrate-6 = Em cada casa que derrubaram, era a mim que procuravam. Partimos esta noite, pelo pântano.

story-dry-reeds-1 = Vim para cá para afastá-los das aldeias. Ninguém me disse que o pântano também tinha aldeias.
story-dry-reeds-2 = Todo canto tem. Vento leste, junco seco. Querem te tirar da toca na fumaça.
story-dry-reeds-3 = Nunca pensei que fosse dizer isso, mas alguém apague esse fogo!
story-dry-reeds-4 = Você sabia o que era?
story-dry-reeds-5 = Sabia que sentia sempre frio de um lado. Achei que fosse o seu cobertor.

story-fan-dance-1 = Esperem a sua vez, queridos. Estes cavalheiros vêm me seguindo desde o palácio.
story-fan-dance-2 = Admiradores?
story-fan-dance-3 = Críticos. Eu me fui no meio do banquete do Usurpador, e as cortinas dele também, em chamas. Vejam como eu viro cabeças.
story-fan-dance-4 = Ele tem a metade direita legítima, sabe? Dorme com ela. Ela ronrona quando ele a aponta para você. Eu simplesmente preciso ver como isso acaba.

story-fire-arrows-1 = Flechas de fogo! Em telhado de palha! Fogo é para olhar para cima e fazer “ooh”. Quem ensinou essa gente?
story-fire-arrows-2 = Está no manual de campanha, página nove. Começam a favor do vento, pelo celeiro. Foi o que ouvi dizer.
story-fire-arrows-3 = Já ouvi essa voz, vovó. Era mais moça e usava capacete.
story-fire-arrows-4 = Tenho uma voz muito comum.

story-headlong-1 = Cavaleiros! A ordem é avançar em linha reta!
story-headlong-2 = Tem um lago nessa linha.
story-headlong-3 = A ordem não menciona lago nenhum.
story-headlong-4 = Os cavalos voltaram todos a nado. Ninguém tinha mostrado a insígnia a eles.

story-grain-cart-1 = Três povoados não têm mais o que comer, e nós temos uma carroça. Será que daria para fazê-la passar?
story-grain-cart-2 = Já dancei para dois imperadores, e agora sou substituta de um boi.
story-grain-cart-3 = Aliviei um pouco a carga, por bondade.
story-grain-cart-4 = Quarenta pessoas vieram ajudar a descarregar. Ninguém mostrou a elas nem uma lasca de bronze.

story-double-time-1 = Em posição, rapazes, em posição! Uma pela ordem e outra para dar sorte! Para dar sorte!
story-double-time-2 = Ah, ele é bom. Pena a orquestra.
story-double-time-3 = Eu tocava em casamentos, sabe? Casamentos. Aí um homem levantou um tigre, e ninguém nunca disse para parar.
story-double-time-4 = Você gostaria de parar? Sem pressa. Tem sopa enquanto você pensa.

story-short-fuse-1 = Amarraram os barris nos homens. Nos homens! Aquele ali é mais novo do que eu.
story-short-fuse-2 = Ninguém perguntou a eles, moça. Ninguém perguntou. A gente vê a insígnia e as pernas dizem sim.
story-short-fuse-3 = Cuidado com onde eles caem. A raiva fica para depois.
story-short-fuse-4 = Não gostei desse estouro. Eu nem sabia que existia estouro de que eu não gostasse.
story-short-fuse-5 = Sente-se aqui, irmãzinha. Eu vinha guardando este pãozinho, e agora sei para quê.

story-the-hounds-1 = Cachorros. Ele mandou cachorros. Eu sou um tesouro nacional.
story-the-hounds-2 = Não adianta se esconder. Cachorro não quer saber o que você é. Só onde.
story-the-hounds-3 = Se eu me entregasse, isso acabaria.
story-the-hounds-4 = Sairia em turnê, querida. Com a insígnia inteira, ele ganha todos os exércitos do país, e eu vi o mapa dele.

story-hook-and-line-1 = Novas ordens! A tigresa deve ser capturada viva, com ganchos. Gostaria que constasse que não fui consultado.
story-hook-and-line-2 = Cinquenta anos de pesca. Primeira lição: toda linha tem duas pontas.
story-hook-and-line-3 = Sem a insígnia, não sei o que fazer com as mãos. A Titereira está à sua espera. Diz que escreveu uma peça para você.

story-the-puppeteer-1 = Entre, metadezinha. Hoje apresentamos A General Obediente. Mostram-lhe uma insígnia, e ela queima uma aldeia. Sobra só um bebê.
story-the-puppeteer-2 = Solte esses homens dos seus fios.
story-the-puppeteer-3 = São eles que seguram os fios, boneca. Mas pergunte quem está na minha peça. Faz vinte anos que ela cozinha a sua sopa.
story-the-puppeteer-4 = A peça é verdadeira, menina. Eu mesma lhe conto o final, se você quiser voltar viva para ouvir.
story-the-puppeteer-5 = As metades se encaixavam, então queimei a aldeia. Achei você nas cinzas, mal respirando. Pus a minha metade no seu peito e implorei. Ela entrou.
story-the-puppeteer-6 = O Usurpador está no desfiladeiro, então eu vou ao desfiladeiro. Não, general. Não quero sopa.

story-black-ice-1 = Três dias, e ela não disse uma palavra. Já fiz voto de silêncio, e tinha mais conversa.
story-black-ice-2 = Gelo é só rio segurando a língua. Por baixo, continua correndo. Um empurrãozinho vai longe.
story-black-ice-3 = Ótimo. Estou com vontade de empurrar alguma coisa.
story-black-ice-4 = A velha ainda vem atrás, a meia légua, com a panela. Só comento por causa da panela.

story-falling-stars-1 = Catapultas! Olha essa curva, que linda, que ódio! Tem gente morando ali embaixo!
story-falling-stars-2 = Elas não conseguem encurtar o tiro. Fui eu que mandei construir. Não precisa falar comigo, mas talvez isso lhe sirva.
story-falling-stars-3 = Ela desenterrou a porta de um pastor com as próprias mãos, querida. Eu reconheço uma encenação. Aquilo não era.

story-temple-gong-1 = Meu antigo templo. Fui convidado a me retirar por uma divergência sobre o gongo do jantar, e quantas vezes se pode tocá-lo.
story-temple-gong-2 = Vão todos se virar quando ele soar. Todos se virar. Soldado sempre espera que seja o jantar.
story-temple-gong-3 = O abade leu as suas listras. Unidas as metades, todo soldado vivo terá de obedecer a você. Mas a tigresa volta a ser bronze.
story-temple-gong-4 = Eu me lembro do bronze. Cheiro nenhum.

story-sledge-run-1 = Último grão para as aldeias do portão. Sem quilha, sem leme, sem jeito de parar. Tive um casamento assim.
story-sledge-run-2 = Eu podia pôr um foguete nela! Um pequenininho. Por que todo mundo foi para a frente da carroça?
story-sledge-run-3 = Com a insígnia inteira, eu podia mandar todos para casa. Uma palavra, e chega de telhado queimado.
story-sledge-run-4 = Sim. É um bom plano. Eu gostaria de comer bastante antes.

story-cold-steel-1 = Então você é a minha outra metade. Eu era o escrevente que levou a insígnia à sua general. Eu não era ninguém, e ela se ajoelhou diante de mim.
story-cold-steel-2 = Eu mesmo tinha copiado a ordem, e pus a aldeia errada. Ninguém perguntou nada. Naquela noite, entendi como se governa o mundo.
story-cold-steel-3 = Mande os seus cavalos. Estou subindo.
story-cold-steel-4 = A aldeia errada. Bem que achei estranho. Cheguei a abrir a boca para perguntar, e então olhei para o bronze.

story-three-tallies-1 = É o meu antigo regimento. Um obedece ao outro, que obedece ao outro, e nenhum deles quer estar aqui. Nenhum.
story-three-tallies-2 = Três galãs e nenhum autor. Vamos aliviá-los dos adereços.
story-three-tallies-3 = Mandei irem para casa, e eles saíram marchando no mesmo passo. Meia légua adiante, um homem levantou outra insígnia, e marcharam de volta.
story-three-tallies-4 = Então até uma ordem bondosa só dura até a próxima.

story-the-beacon-1 = Aquele farol já chamou às armas as aldeias do rio. Hoje, só pode dizer a elas onde estamos.
story-the-beacon-2 = Juncos, barris e uma montanha de pedestal. Este é dos de olhar para cima. Ai, tomara que eu acerte.
story-the-beacon-3 = Lanternas andando, lá no vale. Centenas. Ninguém mandou chamar.
story-the-beacon-4 = E também: ooh.

story-white-silence-1 = Cães atrás, pedras em cima, e a nossa vovó se sentou na neve. Diz que só está atrasando o espetáculo.
story-white-silence-2 = É um bom lugar para parar, menina, e mais do que eu dei à sua mãe. Você seguiria sem mim?
story-white-silence-3 = Não. Essa é a vantagem de perguntarem. Suba nas minhas costas.
story-white-silence-4 = Eu não perdoei a senhora. Pode levar anos, então a senhora vai ter de viver. Tem sopa?
story-white-silence-5 = Teve todas as noites.

story-last-gate-1 = Todos os meus homens, ao portão. Quando acabarem, mandem os cozinheiros.
story-last-gate-2 = O rio inteiro subiu atrás da gente, com forcados e bolinhos! Se o portão cair, os próximos são eles!
story-last-gate-3 = Não tenho insígnia para nenhum de vocês. Estou só pedindo. Vocês ficam?
story-last-gate-4 = Pergunta besta. Ainda não me pagaram.
story-last-gate-5 = Então só falta perguntar a uma. Tigresa, eu nunca perguntei. O que você quer?

story-true-tally-1 = Una as metades, e um de nós governa tudo. Os homens querem ser mandados, Caçadora. Isso os livra da culpa.
story-true-tally-2 = Não livra. Tive vinte anos para conferir.
story-true-tally-3 = Pensei a noite inteira. Quero ficar. Quero chuva, patos e morder aquele homem.
story-true-tally-4 = Então você fica. Deixe só eu tirar o bronze dele antes.
story-true-tally-5 = Você tem as duas metades. Há dez mil homens de joelhos. Por que não as une? Alguém tem de dizer a eles o que fazer!
story-true-tally-6 = Levantem-se todos, se quiserem. Não há mais ordens. Esta metade vai para a fornalha. O que vocês gostariam de fazer?
story-true-tally-7 = Ninguém nunca... Eu tenho uma roça de feijão. Mas quebramos uns telhados no caminho. Acho que gostaria de consertá-los primeiro.
story-true-tally-8 = Rendeu uma moeda para o barqueiro e uma concha bem razoável. Os telhados estão no lugar, o escrevente cuida dos meus patos, e está anoitecendo. Vocês duas não querem entrar?
story-true-tally-9 = Sopa quente, da minha outra metade. Enfim aquecida dos dois lados. Quero. Já que perguntou.
