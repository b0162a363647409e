## The panels

play-field = Fase
play-minimap = Minimapa
play-timeline = Linha do tempo
play-timeline-moment = { $time }, quadro { $frame }
play-restart = Reiniciar
play-with-keys = { $text }  [{ $keys }]
play-rate = Ritmo { $rate }
play-nuke = Bum
play-nuke-sure = Mesmo?
play-unlimited = Livre
play-waiting = Ainda por vir: { $count }
play-out = A caminho: { $count }
play-points = Pontos: { $count }
play-saved = Salvos: { $saved }/{ $required }
play-time = Tempo: { $time }
play-time-left = Tempo restante: { $time }
play-overtime-left = Prorrogação: resta { $time }

## Over the level

play-take-over = Replay: assumir
play-finish = Concluir
play-what-went-wrong = O que deu errado?
play-has-ended = Fim de jogo
play-time-is-up = O tempo acabou
play-paused = Pausado
play-slow-motion = Câmera lenta
play-inserting = Inserindo
play-within-frame = Dentro do quadro { $frame }: { $taken } de { $turns } turnos
play-enough-home = Já chegaram o bastante. Você conseguiu!
play-too-few-left = Puxa. Sobraram poucos para vencer.
play-classic-paused = No jogo clássico não se dão habilidades na pausa.
play-rules = Regras: { $rules }
play-rules-of-replay = este replay
play-rules-named-the-dos-program = programa de DOS
play-rules-named-lemmix-3-with-extra-quirks = Lemmix 3 com mais peculiaridades
play-never-changes = Ele não faz mais nada nos próximos { $minutes } minutos.
play-nobody-dies = Ninguém morre nos próximos { $minutes } minutos.

## Aiming

play-lemming = { $activity } { $name }
play-lemming-with-traits = { $activity } { $name } ({ $traits })
play-can-wait = { $reason }, mas a habilidade pode esperar
play-used-up = Essa habilidade acabou
play-queued = Depois: { $skill }
play-here = Aqui
play-drop-safe = Queda de { $pixels }: segura
play-drop-fatal = Queda de { $pixels }: fatal
play-no-ground = Não há chão embaixo
play-safe-to = Seguro até { $pixels }

## The menu

play-on = Continuar
play-restore-replay = Restaurar replay
play-start-afresh = Começar do zero
play-help = Ajuda
play-leave-level = Sair da fase
play-copy-link = Copiar link
play-save-replay = Salvar replay
play-save-video = Salvar vídeo

## The replay list

play-list-empty = As habilidades que você der aparecem aqui.
play-list-earlier = Um quadro antes
play-list-later = Um quadro depois
play-list-assignment = { $skill } para { $lemming }
play-list-vote = Apocalipse: { $colour }
play-list-rate-change = Mudança de ritmo

## Hints

play-hint-search-longer = Buscar mais
play-hint-go-back = Voltar lá
play-hint-show-where = Mostrar onde
play-hint-go-there = Ir até lá
play-hint-watch = Assistir
play-hint-searching = Procurando um jeito de vencer daqui...
play-hint-none-at-all = Nenhuma vitória encontrada, nem daqui nem de antes.
play-hint-none-from-here = Nenhuma vitória encontrada daqui.
play-hint-known-from-start = Há uma conhecida desde o início.
play-hint-known-just-before = Há uma conhecida de um instante atrás.
play-hint-known-before = Há uma conhecida de { $seconds ->
    [1] { $seconds } segundo
   *[other] { $seconds } segundos
    } atrás.
play-hint-failed = A busca falhou: { $cause }.
play-hint-skill = Dá para vencer. A próxima habilidade: { $skill }.
play-hint-assign-left = Dê a habilidade { $skill } ao lemingue { $lemming } { $when }, na marca, virado para a esquerda.
play-hint-assign-right = Dê a habilidade { $skill } ao lemingue { $lemming } { $when }, na marca, virado para a direita.
play-hint-rate = Dá para vencer. Ponha o ritmo de saída em { $rate } { $when }.
play-hint-nuke = Dá para vencer. Acione o apocalipse { $when }.
play-hint-now = agora
play-hint-in-frames = daqui a { $count ->
    [1] { $count } quadro
   *[other] { $count } quadros
    }
play-hint-in-seconds = daqui a { $count ->
    [1] { $count } segundo
   *[other] { $count } segundos
    }
play-hint-nothing-more = Não falta mais nada. Deixe-os andar!

## Battles and matches

play-overtime = Prorrogação: o apocalipse vem aí.
play-you-voted = Você votou para encerrar a partida.
play-you-are-done = Você não tem mais lemingues. Os outros continuam.
play-others-are-done = Os outros terminaram. Você também? Aperte “Bum” duas vezes.
play-aim-of-race = Sua equipe: { $colour }. Vence a primeira que levar um lemingue à própria saída.
play-aim-of-battle = Sua equipe: { $colour }. Cada lemingue que entra na sua saída vale um ponto, seja de quem for.
play-every-team = Você joga com todas as equipes. Aponte para um lemingue para ficar do lado dele.
play-team-score = { $team }: pontos { $score }, restam { $left }
play-team-score-done = { $team }: pontos { $score }, restam { $left }, terminou
play-match-goes-on = A partida continua enquanto isso.
play-leave-match = Sair da partida
play-match-not-stored = Não foi possível salvar o replay da partida: { $cause }
play-chat-prompt = Diga algo
play-chat-send = Enviar
play-chat-line = { $name }: { $text }
