forward-march = Ordinário, marche
forward-march-summary = Eles vão para onde são apontados, e não olham para baixo.
forward-march-drill = A ordem do piqueiro é uma manobra: marchar 2 espaços e estocar. Só um obstáculo o detém. Água funda, não.
forward-march-spear = Mova um piqueiro, e a manobra toda se move com ele. Quem mais poderia estar no fim dela?

red-ink = Em vermelho
red-ink-summary = Nada de errado com estas ordens, a não ser a sequência.
red-ink-brush = O Pincel troca os números das ordens: o de um inimigo com o 1 ou, se ele for o 1, com o último. Quem deveria agir primeiro?
red-ink-march = Qualquer um pode barrar um virote, e a Escrivã tem outra arma para testar. Se não houver jeito, { $undo } volta para mudar de lugar.

fair-copy = Cópia fiel
fair-copy-summary = Qualquer um pode receber a ordem de outro. Ninguém confere.
fair-copy-stamp = O Carimbo faz o inimigo mais próximo na linha copiar os movimentos e a direção da ordem 1. Ele mantém a própria arma. { $switch } troca a sua.
fair-copy-again = Cada turno tem uma nova ordem 1. Veja para onde ela aponta e quem precisa dela. Se não houver jeito, { $undo } volta para mudar de lugar.

leapfrog = Pula-sela
leapfrog-summary = O saltador faz virar quem ele pula, e nenhum dos dois olha onde vai cair.
leapfrog-leap = O saltador pula 2, até para a água, virando o inimigo que cruzar, e gira o mangual. Sem lugar para pousar, fica e gira o mangual ali mesmo.
leapfrog-first = Mova um saltador, e o pouso muda junto, no seco ou no molhado. Se não houver jeito, { $undo } volta para mudar de lugar.

this-way = Por aqui
this-way-summary = O exército segue as setas. Nunca perguntou quem as pôs ali.
this-way-mark = O inimigo que é empurrado para um marco, ou marcha até um, vira para onde ele aponta. O resto da manobra acompanha.
this-way-lap = Use o piqueiro de novo: cada marco o manda por outro lado do poço, de lança em riste.

ox-and-cart = Carro de boi
ox-and-cart-summary = A carroça é pesada, e o inimigo trouxe quatro bois.
ox-and-cart-dash = O boi investe até 4 espaços, empurra o que encontra e o chifra, se ainda estiver ali. Um empurrão pode preparar o próximo.
ox-and-cart-next = Os bois vão um de cada vez. Pense onde a carroça estará quando chegar a vez de cada um.

parade-ground = Praça de armas
parade-ground-summary = Toda manobra é feita duas vezes, doa a quem doer.
parade-ground-twice = Sob o tambor, a manobra é feita duas vezes: marcha, estocada, marcha, estocada. Eles estão numa bela fileira.
parade-ground-stand = O tamboreiro também tem de cair. Ele nunca recebeu uma ordem, mas isso tem conserto.

salt-pans = As salinas
salt-pans-summary = Em cada passarela só cabe um homem, e há um homem em cada uma.
salt-pans-across = Uma ordem que segue por uma passarela sai pela beirada de outra. O Carimbo alcança por cima da água.

dead-letter = Letra morta
dead-letter-summary = O capitão não vem buscar as cartas. Despache o capitão.
dead-letter-post = Nenhuma Investida alcança o capitão, e uma marcha o afogaria. Que outras ordens há para copiar?
dead-letter-first = O Carimbo copia a primeira ordem que restar. Se for a errada, cuide para que ela não reste.

the-marshal = O Marechal
the-marshal-summary = Três mil homens com uma só ordem. Há uma cidade à frente e, depois da cidade, o mar.
the-marshal-lockstep = Uma ordem carimbada no Marechal vale para toda a tropa. Eles querem atravessar a cidade. Precisam encostar nela?
the-marshal-wait = O próximo saltador chega em um turno. Até lá, arranje para a tropa algo que a mantenha perto das muralhas.
