briefing-goal = Salva a { $required } de { $total }
briefing-teams = { $teams } equipos de { $lemmings }
briefing-all-needed = Todos cuentan contigo.
briefing-some-to-spare = Puedes perder a { $count }, pero todos quieren llegar a casa.
briefing-number = { $rank } { $number }
briefing-author = De { $author }
briefing-rate = Ritmo de salida { $rate }
briefing-time = Tiempo { $time }
briefing-no-time-limit = Sin prisa
briefing-overtime = Prórroga { $time }
briefing-first-point-wins = Gana el primer punto
briefing-best = Tu récord: { $figures }
briefing-stock = { $skill }: { $count }
briefing-new = ¡Nuevo!
briefing-start = Empezar
briefing-solution = Solución
briefing-play-bots = { $bots ->
    [one] Contra un bot
   *[other] Contra bots
    }
briefing-play-all-teams = Jugar con todos
briefing-last-match = Última partida

## Talismans

briefing-bronze = Talismán de bronce
briefing-silver = Talismán de plata
briefing-gold = Talismán de oro
briefing-talisman = { $grade }:
briefing-talisman-titled = { $grade } «{ $title }»:
briefing-talisman-save = Salva a { $count }.
briefing-talisman-save-in-time = Salva a { $count } en menos de { $time } ({ $frames } fotogramas).
briefing-talisman-at-most = Usa como mucho { $limits }.
briefing-talisman-kinds = { $count ->
    [one] { $count } tipo
   *[other] { $count } tipos
    } de habilidad
briefing-talisman-without = Prescinde de: { $skills }.
briefing-talisman-earned = Conseguido.
briefing-talisman-missed = Fallado.
