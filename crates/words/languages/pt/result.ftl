## A win

result-everyone-home = Todos em casa!
result-won = Fase vencida!
result-saved = Salvos: { $saved } de { $total }, meta: { $required }
result-praise-all = Ninguém ficou para trás. Que beleza.
result-praise-exact = Na conta certa, e é o que basta.
result-praise-more = Muito bem! { $count ->
    [1] Foi um
   *[other] Foram { $count }
    } a mais que o necessário.
result-rank-progress = { $rank }: { $won } de { $levels }
result-rank-complete = { $rank }: tudo vencido!
result-rank-praise = Você venceu as { $levels } fases e levou { $saved ->
    [1] { $saved } lemingue
   *[other] { $saved } lemingues
    } para casa.
result-next-rank = Próxima parada: { $rank }
result-game-complete = Fim da jornada!
result-thanks = Eles nunca vão esquecer você. Obrigado por jogar.
result-your-best = Seu recorde
result-best = Recorde: { $figure }
result-last-rescue = O último resgate foi no quadro { $frame }.

## A loss

result-out-of-time = O tempo acabou
result-nobody = Ninguém chegou
result-one-short = Faltou só um
result-not-enough = Poucos chegaram
result-missing = { $count ->
    [1] Precisa chegar mais um
   *[other] Precisam chegar mais { $count }
    }.
result-fell = { $count ->
    [1] { $count } caiu
   *[other] { $count } caíram
    } de muito alto
result-drowned = { $count ->
    [1] { $count } se afogou
   *[other] { $count } se afogaram
    }
result-burned = { $count ->
    [1] { $count } se queimou
   *[other] { $count } se queimaram
    }
result-caught = { $count ->
    [1] { $count } caiu
   *[other] { $count } caíram
    } numa armadilha
result-left-the-level = { $count ->
    [1] { $count } saiu
   *[other] { $count } saíram
    } dos limites da fase
result-turned-zombie = { $count ->
    [1] { $count } virou zumbi
   *[other] { $count } viraram zumbis
    }
result-sacrificed = { $count ->
    [1] { $count } se sacrificou
   *[other] { $count } se sacrificaram
    } pelos outros
result-nuked = { $count ->
    [1] { $count } se perdeu
   *[other] { $count } se perderam
    } no apocalipse
result-too-late = { $count ->
    [1] { $count } ficou
   *[other] { $count } ficaram
    } sem tempo
result-left-behind = { $count ->
    [1] { $count } ficou
   *[other] { $count } ficaram
    } para trás
result-rewind-to-mishap = Deu errado em { $time }. Volte para logo antes, e nada terá acontecido.
result-rewind-to-last = Sem problema. Volte e tente de outro jeito.

## Whose game it was

result-solvers = Este jogo é do solucionador e não conta como seu.
result-borrowed = Este replay usou { $count ->
    [1] { $count } habilidade
   *[other] { $count } habilidades
    }. Assuma o controle para que a vitória seja sua.
result-rules = Foi jogado com estas regras: { $rules }.

## Ways on

result-next-level = Próxima
result-done = Pronto
result-play-again = De novo
result-try-again = Recomeçar
result-rewind = Voltar no tempo
result-improve = Melhorar
result-watch-again = Rever
result-leave = Sair

## Battles and matches

result-you-win = Você venceu!
result-team-wins = Vitória: { $colour }
result-draw = Empate
result-cut-off = A partida foi interrompida
result-cut-off-cause = { $cause }.
result-place = Posição { $place }: { $team }, pontos { $score }
result-kept-as = O replay fica guardado como { $name }.
result-watch = Assistir
result-back-to-room = Voltar à sala

## A win's figures

result-most-saved = Mais salvos
result-fewest-skills = Menos habilidades
result-least-time = Menor tempo
result-figure-saved = { $count ->
    [1] { $count } salvo
   *[other] { $count } salvos
    }
result-figures = { $saved ->
    [1] { $saved } salvo
   *[other] { $saved } salvos
    } com { $skills ->
    [1] { $skills } habilidade
   *[other] { $skills } habilidades
    }
result-figures-with-time = { $saved ->
    [1] { $saved } salvo
   *[other] { $saved } salvos
    } com { $skills ->
    [1] { $skills } habilidade
   *[other] { $skills } habilidades
    } em { $time }
