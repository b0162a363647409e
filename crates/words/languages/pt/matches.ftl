matches-you = Você
matches-heading = Partidas
matches-invited = Convidaram você para uma partida. Diga seu nome e entre.
matches-introduction = De duas a oito equipes dividem um mapa. Leve o máximo de lemingues à sua saída, sejam de quem forem.
matches-your-name = Seu nome
matches-name = Nome
matches-guest = Convidado
matches-server-or-invitation = Servidor ou convite
matches-server = Servidor
matches-join = Entrar
matches-host = Hospedar
matches-host-detail = um servidor neste computador
matches-bot = Contra um bot
matches-bot-detail = sem rede
matches-who-may-connect = Quem pode se conectar?
matches-this-computer = Só este computador
matches-network = Rede de { $address }
matches-reach-computer = Só programas deste computador podem se conectar.
matches-reach-network = Qualquer um na mesma rede que { $address } pode se conectar. Os outros, só se o roteador os encaminhar.
matches-reach-all = Qualquer um que alcance este computador pode se conectar, talvez de toda a internet.

## A server's lobby and rooms

lobby-heading = Saguão
lobby-room = Sala { $number }
lobby-private = Privada
lobby-private-room = Sala privada
lobby-chat = Chat
lobby-invite = Convidar
lobby-invitation-for-browsers = Convite copiado. Ele abre num navegador, ou colado no Lemmus.
lobby-invitation = Convite copiado. Seus amigos o colam no Lemmus.
lobby-stop-question = Parar o seu servidor?
lobby-stop-warning = Isso encerra as partidas de todos que estão nele.
lobby-stay = Ficar
lobby-stop = Parar
lobby-advice-browser = Um navegador só entra num servidor do Lemmus, pela porta web. Peça um convite ao anfitrião.
lobby-advice = Confira o endereço e se o servidor está rodando. Sem outra instrução, ele só atende o próprio computador.
lobby-no-answer = Nenhum servidor responde em { $server }
lobby-returning = A conexão caiu. Tentando voltar...
lobby-give-up = Desistir
lobby-connecting = Conectando a { $server }
lobby-message = Mensagem
lobby-say-something = Diga algo
lobby-send = Enviar
lobby-remove = Remover { $name }
lobby-is-not-ready = não pronto
lobby-is-ready = pronto
lobby-is-observing = assistindo
lobby-choose-map = Escolher um mapa
lobby-map-unplayable = O mapa escolhido não pode ser jogado aqui: { $cause }.
lobby-map-detail = { $teams ->
    [1] { $teams } equipe
   *[other] { $teams } equipes
    }  ·  trocar
lobby-maps = Mapas
lobby-no-maps = Nenhum mapa para equipes foi encontrado. O Lix tem 990: inclua sua cópia em “Adicionar jogos”.
lobby-hosting = Você está hospedando em { $address }. { $reach }
lobby-new-room = Nova sala
lobby-new-room-detail = aberta a todos
lobby-new-private-room = Nova sala privada
lobby-new-private-room-detail = com convite
lobby-open-rooms = Salas abertas
lobby-no-rooms = Ainda não há nenhuma. Crie uma e convide seus amigos.
lobby-players = { $count ->
    [1] { $count } jogador
   *[other] { $count } jogadores
    }
lobby-other-version = outra versão do Lix
lobby-room-of = Sala { $number }: { $owner }
lobby-people = No saguão
lobby-observe = Assistir
lobby-add-bot = Incluir bot
lobby-will-watch = Você vai assistir à próxima partida.
lobby-alone = Convide alguém ou inclua um bot.
lobby-needs-map = Alguém precisa escolher um mapa.
lobby-cannot-play = Você não pode jogar este mapa.
lobby-waiting = Começa quando todos estiverem prontos.
lobby-one-team = Uma só cor: uma só equipe.
lobby-other-team-count = O mapa é para outro número de equipes.
lobby-teams = Mesma cor, mesma equipe.
lobby-back-to-match = Voltar à partida
lobby-ready = Pronto
lobby-match-unplayable = Não dá para mostrar a partida: { $cause }.
lobby-no-match-level = Esta fase não pode ser jogada numa partida.
lobby-only-lix-maps = Este é um servidor do Lix, que só aceita mapas do Lix.

## Handicaps

handicap-heading = Handicap
handicap-explanation = Quem é mais forte cede algo, para a partida ficar equilibrada.
handicap-all = tudo
handicap-lemmings = Lemingues
handicap-score = Pontos
handicap-delay = Atraso
handicap-seconds = { $seconds } s
handicap-none = Nenhum
handicap-done = Pronto
handicap-less = { $name }: menos
handicap-more = { $name }: mais
handicap-of-lemmings = { $share } lemingues
handicap-of-skills = { $share } habilidades
handicap-of-score = { $share } pontos
handicap-late = { $seconds } s de atraso

## News from the server

server-lost = A conexão com o servidor caiu.
server-older = Este servidor é para uma versão do Lix anterior à 0.10.
server-newer = Este servidor é para uma versão do Lix posterior à 0.10.
server-came = { $name } entrou.
server-went = { $name } foi para outra sala.
server-left = { $name } saiu.
server-resumed = Você voltou à partida.
server-out-of-step = Fora de sincronia: { $name } vê um jogo diferente do seu. As peças de vocês podem ser diferentes.
server-no-private-rooms = Este servidor não tem salas privadas.
server-room-went-on = A sala seguiu sem esta partida.
server-full = O servidor está cheio.
server-crowded-address = O servidor já tem jogadores demais da sua rede.
server-too-fast = Você enviou demais de uma vez, e o servidor fechou a conexão.
server-stopped = O servidor parou.
server-map-too-large = Esse mapa é grande demais para enviar. O máximo é { $megabytes } MB.
server-room-needs-tiles = Essa sala joga um mapa do Lix. Para entrar, inclua sua cópia do Lix em “Adicionar jogos”.
server-room-needs-lemmus = Essa sala joga um mapa que só o Lemmus consegue ler.
server-room-is-private = Essa sala é privada. Peça um convite aos jogadores dela.
server-somebody-lacks-tiles = Alguém aqui não tem o Lix e não poderia jogar esse mapa.
server-somebody-lacks-lemmus = Alguém aqui joga com o Lix, que não conseguiria ler esse mapa.
server-out-of-time = Seu jogo estava defasado demais em relação aos outros.
server-too-many-commands = Você deu mais comandos do que cabem numa partida.
server-no-match = A partida em que você estava terminou.
