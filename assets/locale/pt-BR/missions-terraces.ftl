after-you = Você primeiro
after-you-summary = Dois exércitos querem a aldeia. Nenhum reparou no outro.
after-you-meet = O inimigo que alcança o outro exército mira nele e esquece casas e heróis. Estes dois ainda não se conhecem.
after-you-alive = Os Brancos só ficam ocupados enquanto houver um Vermelho com que se ocupar.

change-of-colours = Vira-casacas
change-of-colours-summary = Quando um não quer, dois não guerreiam. As casacas são dupla face.
change-of-colours-over = Se alguém de uma tropa tomada encerrar o turno ao lado do oficial do outro exército, todos mudam de lado. O capitão deles, não.
change-of-colours-truce = Para a trégua, só pode restar um exército. O outro não precisa cair: uma tropa tomada pode ser entregue.
change-of-colours-self = Também vale se quem estiver ao lado do oficial for o herói que comanda a tropa.

a-small-gift = Uma lembrancinha
a-small-gift-summary = O Emissário não leva arma. Os homens do capitão levam várias.
a-small-gift-purse = A Bolsa ({ $switch }) passa o soldado do espaço vizinho para o outro exército. Ele mantém a ordem, mas não os amigos.
a-small-gift-officer = Um oficial não se vende. Não enquanto tiver a insígnia.

fighting-words = Desaforos
fighting-words-summary = Cada um tem a sua vez, até alguém falar do capacete dele.
fighting-words-insult = Um Insulto faz o primeiro inimigo na linha executar a ordem na hora. A queda de um oficial cancela o que restar.
fighting-words-step = O insulto não precisa vir por último. O Emissário pode se mover depois, de onde quer que tenha ido parar.

wet-feet = Pés molhados
wet-feet-summary = Nada aqui é fundo o bastante para afogar. Nem precisa ser.
wet-feet-paddy = Ninguém sai do arrozal andando ou marchando, mas ainda dá para atacar. Para sair, só com Salto, Investida ou empurrão.
wet-feet-hook = O Croque deixa o homem onde o Barqueiro estava. Vale a pena estar na lama.

highest-bidder = Quem dá mais
highest-bidder-summary = Três besteiros de aluguel. A oferta mais próxima é sempre a melhor.
highest-bidder-hire = No Fim do turno, antes de qualquer ordem, o mercenário se junta ao oficial mais próximo. Se esse oficial cair, a ordem cai junto.
highest-bidder-drum = O tamboreiro não paga melhor, mas quem trabalha para ele ataca duas vezes.

point-of-honour = Questão de honra
point-of-honour-summary = Ele responde a toda afronta. Providencie alguém para ficar no caminho.
point-of-honour-proud = Fira um duelista, e ele se vira contra quem o feriu, com ordem de golpear os dois espaços à frente.
point-of-honour-duel = Dois duelistas respondem um ao outro até um cair. Entre eles não é lugar de ficar.

tea-caravan = A caravana do chá
tea-caravan-summary = Ninguém está mirando no chá. Isso não lhe servirá de consolo.
tea-caravan-lanes = Os besteiros atiram uns nos outros, de um lado ao outro da estrada. Cuidado com onde a carroça para.
tea-caravan-idle = Quem ficar sem ter com quem lutar vai reparar na carroça.

no-mans-land = Terra de ninguém
no-mans-land-summary = A aldeia votou por ficar. Os dois exércitos também.
no-mans-land-busy = As casas escondem um exército do outro. Uma bolsa pode trazer o outro exército para bem mais perto.

heirs-apparent = Briga de herdeiros
heirs-apparent-summary = Nenhuma mão plebeia pode tocá-los. Resta a família.
heirs-apparent-royal = Só o outro exército pode ferir um herdeiro, e nada o move. Mas ainda dá para virá-lo.
heirs-apparent-last = Um irmão vai durar mais que o outro. Tem de sobrar alguém da outra cor para cuidar dele.
