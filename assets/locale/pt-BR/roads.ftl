squad-hunters = Os Caçadores
squad-hunters-help = Atire, empurre e arremesse. Nenhum amuleto de início, e resposta para quase tudo.
squad-boatmen = Os Barqueiros
squad-boatmen-help = Ande sobre a água, ponha o inimigo debaixo dela e mova-se de novo quando ele se afogar.
squad-powder = Os Fogueteiros
squad-powder-help = Ponha fogo no chão e empurre o inimigo para ele, uma fileira de cada vez.
squad-tumblers = Os Acrobatas
squad-tumblers-help = Salte longe, no meio da multidão. Cada pouso vira o inimigo ou o dispersa.
squad-clerks = Os Escreventes
squad-clerks-help = Reescreva ordens, antecipe-as e fique com as tropas tomadas. O inimigo faz o trabalho.
squad-night = O Plantão Noturno
squad-night-help = Espreite, mova-se de novo e ataque em dobro. Derrube um homem e suma.

piece-bridge = A ponte
piece-bridge-help = Foi feita para aproximar as pessoas, e conseguiu.
piece-ambush = A emboscada
piece-ambush-help = Bem que a estrada estava quieta.
piece-convoy = O comboio
piece-convoy-help = Uma carroça, nenhum boi e muitos interessados.
piece-siege = O cerco
piece-siege-help = Visitas por todo lado, e ninguém trouxe presente.
piece-ford = O vau
piece-ford-help = Dá pé em alguns pontos. Não em muitos.
piece-camp = O acampamento
piece-camp-help = Eles já se sentem em casa. A casa é dos outros.
piece-islands = As ilhas
piece-islands-help = Falta um pouco de terra para caber todo mundo.
piece-pass = O desfiladeiro
piece-pass-help = Rocha à esquerda, rocha à direita, e uma fila.
piece-crossroads = A encruzilhada
piece-crossroads-help = Quatro estradas, e ninguém dá a preferência.
piece-magazine = O paiol
piece-magazine-help = Tanta pólvora, e tão pouca supervisão.
piece-breakout = A fuga
piece-breakout-help = Seus anfitriões fazem muita questão de que você fique.
piece-towpath = A beira do canal
piece-towpath-help = A carroça não sabe nadar. Favor ter isso em mente.

event-shrine = O altar da estrada
event-shrine-text = O deus tem um berloque para quem reza de bolsa aberta. Tem também um belo pendão, pendurado bem alto numa viga podre.
event-shrine-pray = Rezar e pagar
event-shrine-borrow = Pegar pendão emprestado

event-deserter = O desertor
event-deserter-text = Alguém numa vala largou o exército e entraria no seu pelo soldo atrasado. Se não, há uma arma roubada, e você ainda recebe para sumir com a prova.
event-deserter-hire = Pagar o soldo atrasado
event-deserter-buy = Levar a prova

event-fire = O incêndio
event-fire-text = Uma rua está em chamas e pode ser salva à custa de um pouco de pele. Algo brilha na última casa, se você preferir derrubá-la para ver.
event-fire-run = Acudir com baldes
event-fire-salvage = Derrubar a última casa

event-wedding = O casamento
event-wedding-text = Há sopa, cama e um envelope vermelho para quem dançar. Há uma lembrança para quem cantar, mas as tias da noiva têm bom ouvido e boa pontaria.
event-wedding-dance = Entrar na dança
event-wedding-sing = Arriscar cantar

event-tax = O cobrador de impostos
event-tax-text = Ele vai tomar duas casas se ninguém pagar o que devem. Também oferece uma bela quantia por ajuda nas contas, que mostrarão que uma terceira deve mais.
event-tax-pay = Quitar os atrasados
event-tax-count = Ajudar nas contas

event-weaver = A tecelã
event-weaver-text = Ela faz os melhores pendões da província, e os preços já ficaram sabendo. Também paga por hora a quem souber segurar linha e ficar calado.
event-weaver-commission = Pedir um pendão
event-weaver-thread = Segurar a linha

event-heron = A garça
event-heron-text = Uma garça anda levando coisas brilhantes para um ninho no meio do espinheiro. No momento, está numa perna só, sem fazer nada, e isso parece lhe fazer muito bem.
event-heron-follow = Encarar os espinhos
event-heron-watch = Fazer como a garça

event-armoury = O velho arsenal
event-armoury-text = A única entrada é uma fresta cheia de espetos enferrujados. A família ao lado dormiria melhor se ela fosse fechada de vez, e fez uma vaquinha.
event-armoury-crawl = Rastejar
event-armoury-lock = Fechar de vez

event-ducks = Os patos
event-ducks-text = Trezentos patos se amotinaram, e o dono paga bem para tê-los de volta. Ele vende barato o cabeça, com aquilo que traz no pescoço, seja o que for.
event-ducks-herd = Sufocar o motim
event-ducks-adopt = Comprar o cabeça

event-widow = A viúva
event-widow-text = Ela tem cama e caldo para quem comprar telhas e consertar o telhado. Tem também um inquilino, que come como um soldado e bem podia virar um.
event-widow-roof = Reparar o telhado
event-widow-son = Levar o inquilino

rest-sleep = Dormir até o meio-dia
rest-build = Ajudar a reconstruir
rest-work = Fazer bicos
