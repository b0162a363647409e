games-intro = Jogue a sua cópia de um Lemmings ou um pacote de fases.
games-for-link = Adicione o jogo deste link para ver o replay.
games-how-desktop = Solte a pasta ou o zip nesta janela, ou escolha abaixo. O jogo fica onde está, e o Lemmus se lembra dele. Fases, replays e progresso abrem do mesmo jeito; um link, ao ser colado.
games-how-without-drops = Escolha abaixo a pasta ou o zip. O jogo fica onde está, e o Lemmus se lembra dele. Fases, replays e progresso abrem do mesmo jeito; um link, ao ser colado.
games-how-browser = Solte a pasta ou o zip nesta página, ou escolha abaixo. O jogo nunca sai do seu aparelho, e o Lemmus se lembra dele. Fases, replays e progresso abrem do mesmo jeito; um link, ao ser colado.
games-pick-file = Escolher zip, fase ou replay
games-pick-folder = Escolher uma pasta
games-finding = Procurando jogos neste computador…
games-found-none = Nenhum jogo nos lugares de costume deste computador.
games-found = Encontrados neste computador
games-add = Adicionar
games-add-with-progress = Adicionar com seu progresso
games-yours = Seus jogos
games-forget = Esquecer
games-bring-back = Recuperar
games-lacks = Falta: { $files }.
games-and-more = { $files } e mais { $count }
games-to-get = Mais para jogar
games-free = Grátis, com centenas de fases. Baixe no site dos autores e adicione aqui a pasta ou o zip.
games-free-demos = Os jogos completos não são grátis: use a sua cópia. As demos eram gratuitas e também rodam aqui.
games-page-failed = Não foi possível abrir um navegador ({ $cause }). O endereço é { $address }
games-unreadable = Não foi possível ler { $count ->
    [1] { $count } arquivo
   *[other] { $count } arquivos
    }
games-added = { $count ->
    [1] { $count } fase adicionada
   *[other] { $count } fases adicionadas
    }.
games-added-lacking = { $name } tem { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    }, mas falta: { $files }. Adicione o jogo que tem esses arquivos.
games-not-remembered = Já dá para jogar { $name }, mas ele não será lembrado: { $cause }.
games-not-forgotten = Não foi possível esquecer { $name }, que voltará na próxima vez: { $cause }.
games-no-home = este usuário não tem pasta pessoal
games-editor-closed = Nada foi salvo em { $path }: o editor estava fechado.
