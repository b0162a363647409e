briefing-goal = Salve { $required } de { $total }
briefing-teams = { $teams } equipes de { $lemmings }
briefing-all-needed = Todos contam com você.
briefing-some-to-spare = Você pode perder { $count }, mas todos querem chegar em casa.
briefing-number = { $rank } { $number }
briefing-author = Por { $author }
briefing-rate = Ritmo de saída { $rate }
briefing-time = Tempo { $time }
briefing-no-time-limit = Sem pressa
briefing-overtime = Prorrogação { $time }
briefing-first-point-wins = O primeiro ponto vence
briefing-best = Seu recorde: { $figures }
briefing-stock = { $skill }: { $count }
briefing-new = Novo!
briefing-start = Começar
briefing-solution = Solução
briefing-play-bots = { $bots ->
    [1] Contra um bot
   *[other] Contra bots
    }
briefing-play-all-teams = Jogar com todas
briefing-last-match = Última partida

## Talismans

briefing-bronze = Talismã de bronze
briefing-silver = Talismã de prata
briefing-gold = Talismã de ouro
briefing-talisman = { $grade }:
briefing-talisman-titled = { $grade } “{ $title }”:
briefing-talisman-save = Salve { $count }.
briefing-talisman-save-in-time = Salve { $count } em menos de { $time } ({ $frames } quadros).
briefing-talisman-at-most = Use no máximo { $limits }.
briefing-talisman-kinds = { $count ->
    [1] { $count } tipo
   *[other] { $count } tipos
    } de habilidade
briefing-talisman-without = Não use: { $skills }.
briefing-talisman-earned = Conquistado.
briefing-talisman-missed = Perdido.
