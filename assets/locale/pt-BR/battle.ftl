verb-jump = Saltar
verb-dash = Investir
verb-fire = Atacar
verb-switch = Trocar
verb-form = Forma
verb-prowl = Espreita
verb-unprowl = Revelar
help-jump = Movimento: salte { $lengths ->
        [0] em linha reta
        [1] exatamente { $jump } espaços
       *[other] { $jump } espaços
    }, sobre qualquer coisa. O inimigo saltado vira na direção do salto, e a ordem dele também.
help-dash = Movimento: corra { $dash ->
        [0] em linha reta
        [1] até 1 espaço
       *[other] até { $dash } espaços
    } e empurre o que encontrar.{ $seizes ->
        [1] {" "}Atinja um oficial de lado ou por trás para tomar a insígnia e comandar a tropa dele neste turno.
       *[0] {" "}Se ele bater em algo, ambos sofrem 1; na água, ele se afoga.
    }
help-fire = Uma vez por turno: use a arma em mãos.
help-switch = Grátis: pegue a outra arma, mesmo ao mirar.
help-form = Grátis, uma vez por turno: assuma a forma { FORM($form, "of") }{ $armed ->
        [0] , sem armas
       *[other] , com { $weapons }
    }.{ $lengths ->
        [0] {" "}Não salta.
       *[other] {" "}Salta { $jump }.
    }{ $seizes ->
        [0] {" "}Não pode tomar insígnias.
       *[1] {" "}Pode tomar insígnias.
    }
help-form-none = Um herói com duas formas muda de uma para a outra.
help-prowl = Em vez de Atacar: esconda-se. Ande { $walk }, mesmo através de inimigos; ninguém mira em você; seu próximo Ataque causa dano ×{ $times }. Ordens já dadas ainda acertam.

card-move = Mover
card-strike = Atacar
card-prowling = À espreita
card-seized = Sob seu comando neste turno
about-friend = Vida { $health } de { $full }. Anda { $walk }.
about-kind = Vida { $health }. Anda { $walk }.
about-rank = Um oficial, com tropa a comandar e insígnia a ser tomada.
about-drummed = Sob o tambor, esta ordem é executada duas vezes.
about-enemy = Vida { $health } de { $full }. Anda { $walk }. Olha para { $facing ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }.
about-weapon = { $name }: { $help }
about-order-hits = A ordem { $number } atingirá: { $victims }.
about-order-misses = A ordem { $number } não atingirá nada.
about-order-drowns = A ordem { $number } o levará à água funda.
about-order-cancelled = A ordem { $number } não será executada.
list-separator = {", "}
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
unit-lettered = { $name } { $letter }
about-no-order = Sem ordem neste turno.
about-drill = Ordem: { $deeds }.
deed-march = marchar { $tiles }
deed-leap = pular { $tiles }
deed-dash = investir { $tiles }
deed-fire = atacar
list-then = { $others } e depois { $last }
about-asleep = Dormindo. Ouve um herói que encerre o turno a até 2 espaços, salvo à espreita.
about-wary = Atento. Um herói que encerre o turno à vista dele o alarma.
about-army-Red = Do exército Vermelho.
about-army-White = Do exército Branco.
about-officer = Oficial, com { $troop } sob seu comando. Se cair ou perder a insígnia, as ordens da tropa são canceladas.
about-prowling = À espreita: nenhum inimigo mira aqui.

turn = Turno { $turn } de { $turns }
turn-orders = Ordens em curso
turn-enemy = Vez do inimigo
goal = Objetivo
goal-hold = Resista { $turns ->
        [1] neste turno
       *[other] por { $turns } turnos
    }
goal-rout = Derrube todo inimigo até o turno { $turns }
goal-fell = Derrube { FORM($target, "the") } { GENDER($target) ->
        [feminine] marcada
       *[other] marcado
    } até o turno { $turns }
goal-seize = Tome a insígnia { FORM($target, "of") } { GENDER($target) ->
        [feminine] marcada
       *[other] marcado
    } até o turno { $turns }
goal-escape = Leve { $heroes } à saída até o turno { $turns }
goal-deliver = Leve a carroça à saída até o turno { $turns }
goal-truce = Deixe só um exército até o turno { $turns }
goal-with-houses = { $goal }, { $spare ->
        [0] sem perder nenhuma casa
        [1] perdendo no máximo uma casa
       *[other] perdendo no máximo { $spare } casas
    }
challenge = Desafio
challenges = Desafios
challenge-unhurt = Nenhum herói ferido
challenge-houses = Mantenha todas as casas de pé
challenge-spare = Nenhum inimigo cai
challenge-quick = Vença até o turno { $number }
challenge-without-jump = Nunca salte
challenge-without-dash = Não use Investir
challenge-without-switch = Nunca troque de arma
challenge-without-form = Nunca mude de forma
challenge-without-prowl = Nunca espreite
challenge-without-tally = Não tome insígnias
challenge-fell = { $number ->
        [1] Derrube um inimigo
       *[other] Derrube { $number } inimigos
    }
challenge-drown = { $number ->
        [1] Afogue um inimigo
       *[other] Afogue { $number } inimigos
    }
challenge-crossfire = { $number ->
        [1] Faça um inimigo derrubar outro
       *[other] { $number } derrubados pelo próprio lado
    }
challenge-seize = { $number ->
        [1] Tome uma insígnia
       *[other] Tome { $number } insígnias
    }
challenge-burst = { $number ->
        [1] Exploda um barril
       *[other] Exploda { $number } barris
    }
challenge-burn = { $number ->
        [1] Derrube um inimigo com chamas
       *[other] Derrube { $number } inimigos com chamas
    }
challenge-defect = { $number ->
        [1] Faça um inimigo mudar de exército
       *[other] Faça { $number } mudarem de exército
    }
challenge-unseen = Não alarme sentinelas
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = Opcional: cumpra e vença para ganhar um selo.
challenge-met = Tudo certo: vença assim para ganhar um selo.
challenge-earned = Este selo é seu.
seal-earned = Ganho
seal-hinted = Ganho com dica
seal-open = Não ganho
challenge-unsealed = Cumprido, mas esta vitória não rende o selo.
challenge-failed = Falhou, por ora. Desfaça para tentar de novo; os selos se somam entre vitórias.

chain = Cadeia de comando
chain-no-order = sem ordem
chain-yours = seu
chain-asleep = dormindo
chain-wary = atento
chain-at-once = na hora
chain-misses = erra
chain-drowns = se afoga
chain-cancelled = cancelada
chain-several = { $count } alvos
chain-more = Mais { $count } sem ordem
chain-coming = { $count } { $count ->
        [1] chega
       *[other] chegam
    } após este turno

forecast-now = Se encerrar o turno agora
forecast-after = Se fizer isso e encerrar o turno
forecast-this = Se fizer isso
forecast-unfolding = Você encerrou o turno
forecast-over = A batalha acabou
forecast-safe = Você não perderia nada
forecast-costly = Haveria perdas
forecast-loses = Você perderia a batalha
forecast-wins = Você venceria a batalha
forecast-lost = Você perdeu a batalha
forecast-won = Você venceu a batalha
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] Uma casa cairia
       *[other] { $count } casas cairiam
    }
forecast-enemies = { $count ->
        [1] Um inimigo cairia
       *[other] { $count } inimigos cairiam
    }
forecast-alarmed = { $count ->
        [1] Uma sentinela seria alarmada
       *[other] { $count } sentinelas seriam alarmadas
    }
forecast-defectors = { $count } { $count ->
        [1] mudaria
       *[other] mudariam
    } de exército
forecast-bell = O sino tocaria
forecast-hero-hurt = { FORM($hero, "The") } sofreria { $damage } de dano
forecast-hero-falls = { FORM($hero, "The") } cairia
forecast-hero-slain = { FORM($cause, "The") } derrubaria { FORM($hero, "the") }
forecast-hero-drowns = { FORM($hero, "The") } se afogaria
forecast-hero-burns = { FORM($hero, "The") } queimaria
forecast-cart-sinks = { FORM($hero, "The") } afundaria
forecast-tally-lost = O oficial marcado cairia, e a insígnia se perderia
forecast-out-of-time = O tempo acabaria sem o objetivo cumprido
defeat-hero = { FORM($hero, "The") } caiu
defeat-houses = { $count ->
        [1] Uma casa foi destruída
       *[other] { $count } casas foram destruídas
    }
defeat-tally = A insígnia se perdeu com o oficial
defeat-cart = A carroça se perdeu
defeat-bell = O sino tocou
defeat-time = O tempo acabou

callout-seize = { $count ->
        [0] Tomar a insígnia
        [1] Tomar 1 soldado
       *[other] Tomar { $count } soldados
    }
callout-shield = O escudo bloquearia
callout-hand-over = { $count } { $count ->
        [1] se junta
       *[other] se juntam
    } a ele
complaint-out-of-reach = A arma em mãos não atinge isso daqui
complaint-no-direction = Mire antes: aponte ou aperte uma direção
complaint-no-undo = Nada a desfazer
complaint-no-redo = Nada a refazer
complaint-all-spent = Todos já agiram: encerre o turno
refusal-battle-over = A batalha acabou
refusal-not-yours = Não está sob seu comando
refusal-withheld = Nesta missão, não: você aprende depois
refusal-unable = Esta unidade não faz isso
refusal-prowling = Quem espreita não salta nem investe
refusal-stuck = Não se sai do arrozal andando: salte ou invista
refusal-already-moved = Já se moveu neste turno
refusal-already-struck = Já atacou neste turno
refusal-already-changed = Já mudou de forma neste turno
refusal-just-left-prowl = Só pode espreitar de novo no próximo turno
refusal-off-board = Isso é fora do tabuleiro
refusal-occupied = Espaço ocupado
refusal-water = Aí é água funda
refusal-too-far = Longe demais para andar
refusal-not-a-jump = O salto é em linha reta
refusal-no-room = Sem lugar para correr nem o que empurrar

hint-thinking = Buscando um jeito… { $cancel } para parar.
hint-priced = Após uma dica, vencer esta batalha não dá pontos. { $hint } aceita a dica; { $cancel } recusa.
hint-who = { $reason } Use { FORM($unit, "the") }: { $hint } mostra como.
hint-averts = A ordem { $order } atingirá { FORM($victim, "the") }; { $remedy }.
hint-averts-house = A ordem { $order } atingirá { $which ->
        [only] a casa
        [north] a casa ao norte
        [south] a casa ao sul
        [west] a casa a oeste
        [east] a casa a leste
       *[other] uma casa
    }; { $remedy }.
hint-remedy-felled = dá para derrubá-lo
hint-remedy-drowned = dá para afogá-lo antes
hint-remedy-seized = tomar uma insígnia a cancela
hint-remedy-turned = dá para virá-lo
hint-remedy-turned-on = virado, ele atingiria { FORM($other, "the") }
hint-remedy-moved = dá para tirá-lo da linha
hint-remedy-moved-on = movido, ele atingiria { FORM($other, "the") }
hint-remedy-dodged = dá tempo de sair da frente
hint-remedy-rewritten = dá para reescrever a ordem
hint-remedy-lulled = dá para fazê-lo dormir
hint-remedy-provoked = dá para fazê-lo executá-la antes da hora
hint-remedy-blocked = dá para impedir que ela acerte
hint-wins = Dá para vencer a batalha neste turno.
hint-seizes = Dá para tomar a insígnia { FORM($enemy, "of") } neste turno.
hint-fells = Dá para derrubar { FORM($enemy, "the") } neste turno.
hint-prepares = Este turno é para preparar o próximo.
hint-moves = { FORM($enemy, "The") } seria mais útil em outro lugar.
hint-keeps-quiet = Do jeito que está, o sino vai tocar.
hint-wins-over = Dá para fazer { FORM($enemy, "the") } mudar de exército.
hint-what = { $unit }: { $deed }. Aperte { $hint } para fazer.
hint-end-turn = Nada mais é preciso neste turno. Encerre-o com { $end-turn }.
hint-impossible = { $goal ->
        [win] Não dá para vencer a batalha
       *[seal] Não dá para ganhar isso
    } daqui. { $hint } volta { $steps ->
        [1] um passo
       *[other] { $steps } passos
    }, até onde se conhece um jeito.
hint-not-found = Nenhum jeito foi achado daqui. { $hint } volta { $steps ->
        [1] um passo
       *[other] { $steps } passos
    }, até onde se conhece um.
hint-stumped = Nenhum jeito foi achado, nem daqui nem de passos anteriores.
hint-walk = ande até o espaço marcado
hint-jump = salte como indicado
hint-dash = invista assim
hint-fire = use { FORM($weapon, "the") } como indicado
hint-switch = troque para { FORM($weapon, "the") }
hint-form = mude de forma
hint-prowl = espreite
hint-unprowl = saia da espreita
hint-goal-win = Dicas para vencer
hint-goal-challenge = Dicas para o desafio { $number }
hint-goal-all = Dicas para todos os selos

step-start = O início da batalha
step-numbered = Passo { $number }: { $deed }
step-walk = { $unit } anda
step-jump = { $unit } salta
step-dash = { $unit } investe
step-seize = { $unit } toma uma insígnia
step-fire = { $unit } usa { FORM($weapon, "the") }
step-switch = { $unit } troca de arma
step-form = mudança de forma
step-prowl = { $unit } entra ou sai da espreita
step-end-turn = o turno termina
tree-won = Vitória em { $steps }
tree-lost = Derrota
tree-open = Inacabado
tree-place = Ramo { $branch } de { $branches }
tree-close = Jogar daqui
tree-travel = Percorrer
replay-title = Reprise
replay-watch = Ver melhor partida
replay-take-over = Assumir
replay-save = Salvar arquivo
replay-leave = Sair
replay-altered = { $name } (alterada)
replay-differs = Esta difere da sua missão, então não rende selos. { $differences }{ $more ->
    [0] {""}
   *[other] {" "}E mais { $more }.
}
differs-damage = { $name }: o dano é { $own }, não { $original }.
differs-health = { $name } tem { $own } de vida, não { $original }.
differs-weapon = { $name }: o efeito é outro.
differs-unit = { $name } tem outros movimentos, traços ou armas.
differs-turns = O último turno é o { $own }, não o { $original }.
differs-prowl = A Espreita tem outro efeito.
differs-ground = O terreno é diferente.
differs-start = As peças começam de outro jeito.
differs-goal = O objetivo é diferente.
differs-challenges = Os desafios são diferentes.
differs-verbs = As ações vetadas são outras.
