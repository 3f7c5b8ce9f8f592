expedition-title = Expedição
expedition-locked = Conclua o Capítulo I para partir.
expedition-set-out = Partir
expedition-best = Recordes
expedition-no-best = Nenhum ainda.
expedition-result = { $score } de 24 selos, { $battles } de 8 batalhas, semente { $seed }
expedition-complete = A expedição foi vencida
expedition-over = A expedição acabou
expedition-stage = Expedição · Batalha { $battle } de { $battles }
expedition-stage-sworn = Sob o Juramento · Batalha { $battle } de { $battles }
expedition-standing = Pontos { $score } · Semente { $seed }
expedition-onward = Acampar
expedition-give-up = Desistir
expedition-give-up-question = Encerrar esta expedição? Os pontos até aqui ficam entre os seus resultados.
seed-numbered = Semente { $seed }
seed-of-today = Semente { $seed }, de hoje
seed-random = Aleatória
seed-daily = Do dia
seed-type = Digitar…
seed-title = Digite a semente
seed-erase = Apagar
oath = O Juramento
oath-sworn = Prestado
oath-unsworn = Não prestado
oath-help = Sob o Juramento não há dicas, você só desfaz dentro do turno, e encerrar um turno em derrota acaba com a expedição.
complaint-oath-hints = O Juramento não permite dicas
complaint-oath-undo = O Juramento só deixa desfazer dentro do turno
result-lost-for-good = { $reason }.
    Sob o Juramento, isso encerra a expedição.
result-hinted = Você usou uma dica, então só os selos ganhos antes dela contam pontos.
route-River = A Estrada do Rio
route-Marsh = A Estrada do Pântano
route-Pass = A Estrada da Serra
route-scouting = Os batedores saíram…
route-take = Ir por aqui
route-resume = Voltar à batalha
route-reward = Recompensa
guild-title = A guilda
guild-has-banner = Um pendão espera por um posto
rank-master = mestre da guilda
rank-warden = guardião
rank-hunter = caçador
guild-goes = Vai
guild-rests = Descansa
guild-move = Mover
guild-put-under = Subordinar
guild-spares = Reserva
guild-relief-help = Três vão a cada batalha. Escolha isto, e { FORM($comes, "the") } vai no lugar { FORM($leaves, "of") }.
guild-no-relief-help = Três vão a cada batalha, e não há mais ninguém para mandar.
banner-none = Sem pendão
expedition-about = Oito batalhas numa estrada à sua escolha, todas com vitória comprovada. Amuletos mudam as regras, feridas e casas perdidas persistem, e seus pontos são os selos ganhos sem dicas.
expedition-coins = { $count ->
        [1] 1 moeda
       *[other] { $count } moedas
    }
expedition-houses = { $count ->
        [0] Nenhuma casa de sobra
        [1] 1 casa de sobra
       *[other] { $count } casas de sobra
    }
expedition-terms = Para seguir as mesmas estradas: semente { $seed }, { $squad }, nível { $rank }, capítulos 1 a { $chapters }.
expedition-opened = O nível { $rank } foi aberto, com nova regra: { $rule }
expedition-best-turn = Seu melhor turno foi o { $turn } da batalha { $battle }, quando { $felled ->
        [1] caiu 1
       *[other] caíram { $felled }
    }{ $crossfire ->
        [0] {""}
       *[other] , { $crossfire } pelo próprio lado
    }{ $drowned ->
        [0] {""}
       *[other] , { $drowned } na água
    }.
outset-rank = Nível
outset-rank-of = { $rank } de { $ranks }
outset-reach = Inimigos
outset-chapters = { $count ->
        [1] Capítulo 1
       *[other] Capítulos 1–{ $count }
    }
outset-locked-squad = { $about }
    Para abrir, em qualquer vitória: { $task }
hardship-0 = Vencer uma expedição abre o próximo nível, e cada nível soma uma regra.
hardship-1 = Você parte com só uma casa de sobra.
hardship-2 = Além disso, nada move os oficiais.
hardship-3 = Além disso, todo soldado se vira contra quem o fere.
hardship-4 = Além disso, a vitória oferece duas coisas, não três.
hardship-5 = Além disso, todo oficial tem escudo.
route-Salt = A Estrada do Sal
route-Terraces = A Estrada dos Terraços
route-Palace = A Estrada do Palácio
route-hard = Difícil
stop-rest = Noite de descanso
stop-rest-help = Cure todas as feridas, erga duas casas ou ganhe três moedas.
stop-trade = Um mascate
stop-trade-help = Gaste suas moedas em amuletos, pendão, arma ou bálsamo.
stop-event = Algo à beira da estrada
stop-event-help = Uma chance de ganhar algo, em geral por um preço.
stop-battle-help = { $road }. { $goal }. Rende um amuleto.
stop-hard-help = { $road }. { $goal }. Difícil; rende um pendão.
stop-boss-help = { $road }. A última batalha: { $boss }.
spoils-usual = Espólio
spoils-usual-help = Vença e escolha um amuleto
spoils-hard = Espólio farto
spoils-hard-help = Vença, escolha um pendão e leve 2 moedas
help-breather = Um respiro: suas feridas são curadas para esta batalha.
help-volunteer = Um voluntário vem para esta batalha, e todos são curados.
help-deserters = Um voluntário vem ajudar, todos são curados, e o inimigo tem { $count } a menos.
choice-spoils = O espólio
choice-spoils-text = Na bagagem só cabe uma coisa.
choice-rest = Noite de descanso
choice-rest-text = Ninguém está atirando em nada. Não vai durar, então escolha como aproveitar.
choice-trade = Um mascate
choice-trade-text = Cada coisa caiu de uma carroça diferente. Cada selo que você pontua rende uma moeda.
choice-take = Pegar
choice-pass = Seguir viagem
sort-charm = Amuleto, para um herói
sort-banner = Pendão, para todos sob ele
sort-weapon = Arma
sort-recruit = Recruta
reward-joins = Entra na guilda, com { $weapons }. Quem descansa por uma batalha é curado.
term-coins = Moedas
term-houses = Casas
term-health = Um bálsamo
term-coins-gained = { $count ->
        [1] +1 moeda
       *[other] +{ $count } moedas
    }
term-coins-lost = { $count ->
        [1] Custa 1 moeda
       *[other] Custa { $count } moedas
    }
term-houses-gained = { $count ->
        [1] +1 casa de sobra
       *[other] +{ $count } casas de sobra
    }
term-houses-lost = { $count ->
        [1] Custa uma casa
       *[other] Custa { $count } casas
    }
term-health-gained = Cura todas as feridas
term-health-lost = Tira 1 de vida de cada um da equipe, sem derrubar ninguém
result-toll = Moedas ganhas: { $coins }. Feridas que persistem: { $wounds }. Casas perdidas: { $houses }.
guild-about = Arraste um membro, arma, amuleto ou pendão; ou escolha-o e depois o destino. Um pendão vale para o próprio posto e todos abaixo dele.
guild-news = Novo: { $name }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }
guild-unused = { $count } sem uso na bagagem
guild-put-back = Devolver
guild-exchange = Trocar de posto
guild-exchange-help = Os dois trocariam de posto. Os pendões ficam onde estão.
guild-member-help = Ponha um membro sob outro, e todos abaixo dele vão junto.
guild-moving-help = Escolha o novo superior.
guild-not-under-help = Este é o superior atual.
guild-baggage = Bagagem
guild-baggage-help = Ponha aqui um amuleto ou pendão para tirá-lo.
charm-none = Sem amuleto
charm-none-help = Um herói pode usar dois.
banner-none-help = Um pendão neste posto valeria para os destacados.
feats-title = Façanhas
feats-about = Cada uma se ganha vencendo sem dicas, na campanha ou numa expedição.
feats-count = { $earned } de { $total }
feat-opens-squad = Abre uma equipe: { $name }
feat-opens-charm = Abre: { $name }
expedition-houses-help = Cada batalha deixa você perder uma casa, enquanto houver de sobra. Sem nenhuma, todas têm de ficar de pé.
expedition-squads = Outras equipes com que você pode partir: { $squads }.
choice-too-dear = Você não pode pagar
boss-help = A última batalha, e tudo o que você juntou é para ela.
