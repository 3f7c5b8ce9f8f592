told-placed = { $name } em { $tile }
told-walk = { FORM($unit, "The") } anda até { $tile }.
told-jump = { FORM($unit, "The") } salta para { $tile }.
told-dash = { FORM($unit, "The") } investe até { $tile }.
told-fire = { FORM($unit, "The") } mira para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    } e usa { FORM($weapon, "the") }.
told-lands = Cai em { $tile }.
told-miss = Não atinge nada.
told-switch = { FORM($unit, "The") } troca para { FORM($weapon, "the") }.
told-form = { FORM($unit, "The") } assume a forma { FORM($form, "of") }.
told-prowl = { FORM($unit, "The") } fica à espreita.
told-unprowl = { FORM($unit, "The") } sai da espreita.
told-pushed = { FORM($unit, "The") } é { GENDER($unit) ->
        [feminine] movida
       *[other] movido
    } para { $tile }.
told-collides = { FORM($unit, "The") } bate contra { FORM($other, "the") }.
told-stopped = { FORM($unit, "The") } leva um empurrão, mas não sai do lugar.
told-seize = { $count ->
        [0] { FORM($unit, "The") } toma a insígnia { FORM($other, "of") }.
        [one] { FORM($unit, "The") } toma a insígnia { FORM($other, "of") } e comanda um soldado neste turno.
       *[other] { FORM($unit, "The") } toma a insígnia { FORM($other, "of") } e comanda { $count } soldados neste turno.
    }
told-wound = { FORM($unit, "The") } sofre { $damage } de dano e fica com { $health } de vida.
told-falls = { FORM($unit, "The") } cai.
told-drowns = { FORM($unit, "The") } se afoga.
told-destroyed = { FORM($unit, "The") } é { GENDER($unit) ->
        [feminine] destruída
       *[other] destruído
    }.
told-sinks = { FORM($unit, "The") } afunda.
told-burst = Há uma explosão em { $tile }.
told-parried = { FORM($unit, "The") } bloqueia com o escudo.
told-turned = { FORM($unit, "The") } se vira para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }.
told-obey = { FORM($unit, "The") } executa uma ordem.
told-rewritten = { FORM($unit, "The") } recebe outra ordem.
told-renumbered = { FORM($unit, "The") } agora tem a ordem { $number }.
told-cancelled = { FORM($unit, "The") } perde a ordem { $number }.
told-enlists = { FORM($unit, "The") } passa a servir a outro oficial.
told-defects = { FORM($unit, "The") } muda de exército.
told-asleep = { FORM($unit, "The") } adormece.
told-wary = { FORM($unit, "The") } fica { GENDER($unit) ->
        [feminine] atenta
       *[other] atento
    }.
told-alarmed = { FORM($unit, "The") } fica { GENDER($unit) ->
        [feminine] alarmada
       *[other] alarmado
    }.
told-charm = Faz efeito: { $name }.
told-ring = O gongo em { $tile } soa.
told-flames = Surgem chamas em: { $tiles }.
told-release = Os soldados tomados voltam ao exército deles.
told-arrive = { FORM($unit, "The") } chega em { $tile }.
told-blocked = { FORM($unit, "The") } não pode chegar em { $tile }, que está ocupado.
told-aim = { FORM($unit, "The") } recebe a ordem { $number }, olhando para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }.
told-turn = Começa o turno { $turn } de { $turns }.
told-victory = A batalha está ganha.
told-defeat = A batalha está perdida. { $reason }.

log-title = Registro da batalha
log-about = O passo mais recente vem primeiro. As colunas têm letras, a partir da esquerda, e as linhas têm números, a partir do alto.
log-empty = Nada aconteceu ainda.

read-keys = Mova o cursor com { $directions }. { $read-board } lê o tabuleiro; { $next-threat }, a próxima ameaça; { $read-forecast }, a previsão; e { $describe }, tudo sobre o que está no cursor. { $battle-log } abre o registro.
read-size = O tabuleiro vai de a1, no canto superior esquerdo, a { $tile }, no canto inferior direito.
read-group = { $name }: { $tiles }.
read-open-ground = Terreno livre
read-current = Correnteza, fluindo para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }
read-waymark = Marco, apontando para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }
read-health = Vida { $health } de { $full }.
read-faces = Olha para { $way ->
        [North] cima
        [East] a direita
        [South] baixo
       *[West] a esquerda
    }.
read-officer = Oficial, com insígnia.
read-under = Sob o comando { FORM($other, "of") }.
read-target = É o alvo do objetivo.
read-holds = Em mãos: { $weapon }.
read-can-both = Ainda pode se mover e atacar.
read-can-move = Ainda pode se mover.
read-can-fire = Ainda pode atacar.
read-can-neither = Já se moveu e atacou.
read-arrival = { FORM($unit, "The") } chega em { $tile } no fim do turno.
read-danger = { $count ->
        [one] A ordem { $numbers } atingirá este espaço.
       *[other] As ordens { $numbers } atingirão este espaço.
    }
read-cursor = O cursor está em { $tile }.
read-marked = O espaço marcado é { $tile }.
read-selected = Seleção: { $unit }.
read-armed = { $verb }: escolha uma direção.
read-disarmed = Nada na mira.
read-outcome = Se você confirmar:
read-threat = Ordem { $number }, ameaça { $place } de { $count }: { $unit }.
read-no-threat = Nenhum inimigo tem ordem.
read-undone = Desfeito. { $step }.
read-travelled = Agora em: { $step }.
read-challenge-met = Desafio, indo bem: { $task }.
read-challenge-open = Desafio, ainda não cumprido: { $task }.
read-challenge-failed = Desafio, falhou: { $task }.
read-point = Passo { $number }

touch-again = Toque de novo para fazer
