mods-title = Mods
mods-order = Um mod substitui os que estão abaixo. Desligar um não apaga nada do que você jogou nele.
mods-none = Você não tem mods. Ponha a pasta ou o zip de um mod nesta pasta:
mods-loose = Arquivos soltos
mods-game = O jogo
mods-open-folder = Abrir pasta
mods-sound = Sem falhas
mods-errors = { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
mods-warnings = { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
mods-faults = Falhas
mods-banner = { $count ->
        [one] { $count } falha
       *[other] { $count } falhas
    }: veja Mods
mods-overrides = Substituições
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }e mais { $more }
    }
mods-overrides-game = Substitui o jogo: { $what }
mods-overrides-mod = Substitui { $mod }: { $what }
mods-overridden = Substituído por { $mod }: { $what }

mods-help = Ajuda
mods-help-adding = Adicionar um mod
mods-help-adding-text = Escolha Abrir pasta e ponha ali a pasta ou o zip do mod. Ele é ligado na hora. Uma nova campanha se escolhe no alto do mapa, e um novo idioma, em Opções.
mods-help-making = Criar um mod
mods-help-making-text = Este comando cria um pequeno mod que já funciona. O jogo acompanha cada arquivo que você salva, e docs/modding.md explica o resto.
