lessons-heading = Lições
lessons-introduction = Cada lição para uma pequena cena no quadro em que algo surpreendente acontece, com o inspetor aberto. O inspetor também funciona em qualquer partida ou replay.
lessons-needs-lix = Adicione o Lix aos seus jogos para abrir
lessons-puzzle = Um desafio: um bloqueador, uma bomba e o que você aprendeu
lab-clear-physics = Visão física
lab-next-lesson = Próxima lição

## The inspector. In a frame, each lemming has a turn.

lab-inspector = Inspetor
lab-back-a-turn = Turno anterior
lab-back-a-turn-short = ‹ Turno
lab-next-turn = Próximo turno
lab-next-turn-short = Turno ›
lab-until-change = Até mudar
lab-until-change-short = Mudança
lab-until-death = Até uma morte
lab-until-death-short = Morte
lab-choose = Clique ou toque num lemingue para ver o que ele testa, e por quê.
lab-previous-lemming = Lemingue anterior
lab-next-lemming = Próximo lemingue
lab-turn = turno { $turn }/{ $turns }
lab-tested = Testou
lab-tested-nothing = Não testou nada
lab-changed = Mudou
lab-changed-nothing = Não mudou o terreno
lab-finished = Terminou: { $activity }.
lab-next-picture = Só passou ao próximo desenho.
lab-no-turn = Não teve turno neste quadro.
lab-pose-left = { $activity } em x { $x }, y { $y }, para a esquerda
lab-pose-right = { $activity } em x { $x }, y { $y }, para a direita
lab-was = Antes: { $pose }
lab-now = Agora: { $pose }
lab-picture = desenho { $number }
lab-fuse = pavio { $frames }
lab-fallen = queda { $pixels }
lab-span = { $from } a { $to }
lab-held = { $place }: { $held }
lab-added = Pôs { $count ->
    [1] { $count } pixel
   *[other] { $count } pixels
    } em { $place }
lab-removed = Tirou { $count ->
    [1] { $count } pixel
   *[other] { $count } pixels
    } em { $place }
lab-will-add = Vai pôr { $count ->
    [1] { $count } pixel
   *[other] { $count } pixels
    } em { $place }
lab-will-remove = Vai tirar { $count ->
    [1] { $count } pixel
   *[other] { $count } pixels
    } em { $place }

## What a tested pixel holds

lab-air = ar
lab-solid = sólido
lab-steel = aço
lab-no-trigger = nenhum gatilho
lab-hatch = um alçapão
lab-exit = uma saída
lab-water = água
lab-fire = fogo
lab-trap = uma armadilha
lab-flinger = uma catapulta
lab-steel-area = uma área de aço
lab-arrows-left = setas para a esquerda
lab-arrows-right = setas para a direita
lab-push-left = um empurrão para a esquerda
lab-push-right = um empurrão para a direita
lab-blocker-centre = o centro de um bloqueador
lab-locked-exit = uma saída trancada
lab-button = um botão
lab-pickup = um bônus
lab-teleporter = um teletransportador
lab-receiver = um receptor
lab-portal = um portal
lab-updraft = uma corrente ascendente
lab-splitter = um desviador
lab-splat-pad = uma placa mortal
lab-anti-splat-pad = um colchão
lab-neutralizer = um neutralizador
lab-deneutralizer = um desneutralizador
lab-skill-adder = um doador de habilidade
lab-skill-remover = um ladrão de habilidades

## How a lemming left the level

lab-saved = Chegou em casa no quadro { $frame }.
lab-splatted = Espatifou-se no quadro { $frame }.
lab-drowned = Afogou-se no quadro { $frame }.
lab-burned = Queimou no quadro { $frame }.
lab-trapped = Caiu numa armadilha no quadro { $frame }.
lab-exploded = Explodiu no quadro { $frame }.
lab-imploded = Implodiu no quadro { $frame }.
lab-cubed = Virou cubo no quadro { $frame }.
lab-petrified = Virou pedra no quadro { $frame }.
lab-left-the-map = Saiu do mapa no quadro { $frame }.

# Drawn into the level, in lettering that has only A to Z.
zone-hatch = ENTRADA
zone-exit = SAIDA
zone-water = AGUA
zone-fire = FOGO
zone-trap = ARMADILHA
zone-fling = CATAPULTA
zone-locked = TRANCADA
zone-button = BOTAO
zone-pickup = BONUS
zone-teleport = EMISSOR
zone-receiver = RECEPTOR
zone-portal = PORTAL
zone-updraft = CORRENTE
zone-split = DESVIADOR
zone-splat = MORTAL
zone-soft = MACIO
zone-neutral = NEUTRO
zone-normal = NORMAL
zone-gives = CONCEDE
zone-takes = TIRA
