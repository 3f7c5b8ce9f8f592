game-name = Tiger Tally

loading = Carregando…
failure-title = O jogo não pôde carregar um arquivo
failure-missing = Falta o recurso { $path }.
failure-outside = O caminho de uma imagem sai da pasta de recursos.
failure-back = Voltar

title-tagline = Torça as ordens deles. Roube o comando.
title-play = Jogar
title-continue = Continuar
title-missions = Missões
title-settings = Opções
title-quit = Sair
menu-choose = Escolher
menu-confirm = Confirmar
menu-back = Voltar
missions-in-progress = Em andamento
missions-locked = Vença { $wins ->
        [1] mais uma
       *[other] mais { $wins }
    } das missões anteriores para abrir esta.
missions-is-locked = Bloqueada
missions-opens-next = Abre a seguir
missions-seals = { $earned } de { $total } selos
missions-campaign = Campanha
missions-teaches = ensina: { $verb }

pause-title = Pausa
pause-resume = Retomar
pause-unplugged = Um controle foi desconectado.
pause-saved = Cada passo é salvo enquanto você joga.
pause-unsaved = Seus últimos passos não foram salvos.
pause-afresh = Abandonar pela nova versão
pause-missions = Sair da batalha
pause-quit = Sair do jogo
result-victory = Vitória
result-defeat = Derrota
result-lost =
    { $reason }.
    Todo passo pode ser desfeito.
result-next = Próxima missão
result-steps = { $steps ->
        [1] Em um passo
       *[other] Em { $steps } passos
    }
result-undo = Desfazer um passo
result-under-par = { $by } abaixo da meta de { $par }
result-on-par = Exatamente na meta
result-over-par = { $by } acima da meta de { $par }
result-pale = Um selo pálido foi ganho com dica. Ganhe-o sem dicas para deixá-lo vermelho.
result-unsealed = A batalha desta reprise não é uma missão sua, então não rende selos.
record-steps = { $count ->
        [1] passo
       *[other] passos
    }
record-felled = inimigos derrubados
record-crossfire = pelo próprio lado
record-drowned = afogados
record-seized = { $count ->
        [1] insígnia tomada
       *[other] insígnias tomadas
    }
record-defected = trocas de exército
record-undone = { $count ->
        [1] passo repensado
       *[other] passos repensados
    }
record-won = missões vencidas
record-seals = selos
record-unaided = deles sem dica

warning-title = Encerrar o turno?
warning-loses = Assim você perderia a batalha. { $reason }.
warning-loses-all = Assim você perderia a batalha e, sob o Juramento, a expedição acabaria. { $reason }.
warning-unused = Ainda podem se mover ou atacar: { $units }.
warning-back = Seguir jogando
quit-title = Sair sem salvar?
quit-text = Suas últimas alterações não puderam ser salvas e seriam perdidas. O jogo continua tentando, e fecha assim que conseguir.
quit-anyway = Sair mesmo assim

notice-title = Aviso
notice-dismiss = OK
notice-unsaved = Não foi salvo, mas você pode continuar enquanto o jogo tenta de novo. { $cause }
notice-unusable = Um arquivo não pôde ser usado. { $cause }
notice-newer = { $path } é de uma versão mais nova do jogo.
notice-set-aside = Ele foi guardado como { $path }, para você consertar e renomear, se quiser.
notice-left-alone = Ele não pôde ser posto de lado e não será sobrescrito.
notice-fallback = O jogo continua a partir da última cópia boa.
notice-no-fallback = Não havia cópia boa, então o jogo continua sem ele.
notice-binding = Uma linha das opções foi ignorada; as demais valem. { $cause }
notice-shared = A reprise foi salva como { $path }. Envie o arquivo a um amigo, que pode assisti-la passando o nome dele a “tiger-tally replay”.
notice-not-shared = Não foi possível salvar a reprise. { $cause }
notice-not-opened = Este sistema não tem com que abrir uma pasta. Ela fica em { $path }
notice-no-chinese-font = Este sistema não tem fonte para o idioma { $language }, então o jogo continua em inglês. Instale a Noto Sans CJK e abra o jogo de novo. O pacote é fonts-noto-cjk no Debian e no Ubuntu, google-noto-sans-cjk-fonts no Fedora e noto-fonts-cjk no Arch.

story-next = Avançar
story-skip = Pular
credits-title = Créditos
credits-thanks = Obrigado por jogar.
credits-made = Regras, missões, história, imagens, música e código foram feitos para este jogo por modelos de linguagem, e todos os idiomas, exceto o inglês, foram traduzidos por modelos.
credits-built = Feito em Rust sobre Bevy, com leafwing-input-manager, serde, ron, Fluent e resvg.
credits-fonts = Composto em Noto Sans e DejaVu Serif.
credits-licence = Software livre, sob a licença MIT ou a Apache-2.0.
