## Why something failed. The English must be the program's own words: see docs/languages.md.

phrase-subject-and-cause = { $subject }: { $cause }
phrase-there-no-such-file = esse arquivo ou pasta não existe
phrase-there-no-such-file-too = esse arquivo não existe
phrase-holds-no-level-can = não contém nenhuma fase jogável
phrase-holds-no-level = não contém nenhuma fase
phrase-not-won = não foi vencida
phrase-damaged = o arquivo está danificado
phrase-no-longer-there = o arquivo não está mais lá
phrase-from-newer-version-lemmus = o arquivo é de uma versão mais nova do Lemmus
phrase-game-made-for-has = o jogo dele não foi adicionado
phrase-was-not-saved = não foi salvo: { $cause }
phrase-cannot-be-saved-changes = Não dá para salvar { $name }: { $cause }. As alterações duram até você fechar o jogo.
phrase-damaged-was-set-aside = { $name } está danificado ({ $cause }). Foi posto de lado como { $copy }.

## Replays whose level is in doubt

phrase-level = sua fase { $name }
phrase-was-not-found-copy = { $term } não foi encontrada, então roda a cópia do replay
phrase-was-not-found-played = { $term } não foi encontrada, então roda { $id } por causa do nome
phrase-was-not-found-add = { $subject }: { $term } não foi encontrada; inclua o jogo dela em “Adicionar jogos”
phrase-was-not-found-add-bare = { $term } não foi encontrada; inclua o jogo dela em “Adicionar jogos”
phrase-was-not-found-in = { $subject }: { $term } não foi encontrada; ela está em { $game }, então inclua sua cópia em “Adicionar jogos”
phrase-was-not-found-in-bare = { $term } não foi encontrada; ela está em { $game }, então inclua sua cópia em “Adicionar jogos”
phrase-has-title-replays-level = { $id } tem o título da fase do replay, mas não o conteúdo
phrase-played-but-has-same = roda { $id }, mas { $other } tem o mesmo título
phrase-played-but-fits-replay = roda { $id }, mas { $other } serve igualmente ao replay
phrase-level-cannot-be-loaded = a fase dele não carrega: { $cause }
phrase-was-not-found-did = { $subject }: { $term } não foi encontrada; você quis dizer `{ $name }`?
phrase-was-not-found-may = { $subject }: { $term } não foi encontrada; ela pode estar num arquivo ilegível: { $cause }

## Invitations

phrase-invitation-damaged-or-was = O convite está danificado ou cortado. Copie-o inteiro e tente de novo.
phrase-this-no-servers-address = Isto não é um endereço de servidor, como example.org ou 192.168.1.7:22934.
phrase-port-must-be-number = A porta deve ser um número de 1 a 65535.

## Searches and videos

phrase-search-broke-off = a busca foi interrompida
phrase-search-broke-off-because = a busca foi interrompida: { $cause }
phrase-replay-does-not-win = o replay não vence
phrase-intended-solution-does-not = a solução prevista não vence
phrase-work-broke-off = o trabalho foi interrompido
phrase-video-needs-program-ffmpeg = um vídeo precisa do programa ffmpeg, que não foi encontrado. Instale-o com { $term }
phrase-your-systems-package-manager = o seu gerenciador de pacotes, como em `sudo apt install ffmpeg`
phrase-ffmpeg-failed = o ffmpeg falhou: { $cause }

## The browser

phrase-this-browser-cannot-record = este navegador não grava vídeo
phrase-recording-needs-sound = este navegador só grava se puder reproduzir som
phrase-browsers-recorder-failed = o gravador do navegador falhou
phrase-browser-recorded-nothing = o navegador não gravou nada
phrase-browser-could-not-start = o navegador não conseguiu iniciar uma tarefa em segundo plano
phrase-browsers-storage-for-this = o armazenamento do navegador para este site está cheio
phrase-browser-does-not-let = o navegador não deixa este site guardar nada
phrase-browsers-storage-was-written = o armazenamento do navegador é de uma versão mais nova do Lemmus
phrase-stored-game-damaged-add = Um jogo guardado está danificado. Adicione-o de novo.
phrase-added-games-cannot-be = Não dá para ler os jogos adicionados: { $cause }.
phrase-cannot-be-read = Não dá para ler { $name }: { $cause }
phrase-too-large-browser-game = { $name } é grande demais: no navegador, o jogo abre arquivos de até { $n } MB.
phrase-too-large-browser-game-opens = { $name } é grande demais: no navegador, o jogo abre pastas de até { $n } MB e { $m } arquivos.

## Edits that are refused

phrase-this-cannot-face-way = este formato não permite essa orientação
phrase-group-made-two-or = um grupo é feito de duas ou mais peças de terreno
phrase-no-group-selected = nenhum grupo está selecionado
phrase-group-needs-piece-does = um grupo precisa de uma peça que não apague
phrase-nothing-solid-left-group = não sobra nada sólido do grupo
phrase-nothing-was-copied-fits = Nada do que foi copiado serve numa fase deste formato.
phrase-what-was-copied-made = O que foi copiado é feito de peças que esta fase não tem.
phrase-width-times-height-cannot = a largura vezes a altura não pode passar de { $n } pixels
phrase-level-can-have-imploders = uma fase pode ter implosivos ou explosivos, mas não os dois
phrase-level-cannot-have-over = uma fase não pode ter mais de { $n } tipos de habilidade, contando os bônus
phrase-map-for-teams-cannot = um mapa para equipes não pode ter desafios
phrase-level-cannot-have-over-too = não cabe mais numa fase ({ $term }: { $n })
phrase-level-cannot-have-position = uma posição ou um tamanho não pode passar de { $n } pixels
phrase-dos-level-has-room = não cabe mais numa fase de DOS ({ $term }: { $n })
phrase-dos-level-cannot-have = numa fase de DOS nada pode ficar tão fora ({ $term })

## Packs

phrase-has-no-levels = não tem fases
phrase-game-finds-no-such = o jogo não acha essa fase ali, ou não a lista
phrase-no-level-in-pack = não há nenhuma fase no pacote
phrase-would-not-open-once = não abriria depois de publicado: { $cause }
phrase-levels-would-not-be = as fases não seriam as mesmas
phrase-solution-of-challenge = a solução do desafio { $n } de { $name } não o conquista
phrase-lists-ranks-before-levels = { $game } lista as categorias antes das fases soltas, então a ordem será outra lá
phrase-pack-for-one-game = um pacote é para um só jogo, mas { $first } é para { $game } e { $other } não; converta-a, ou tire-a das categorias

## Files, zips and links that a player brings

phrase-this-no-level-any = não é uma fase de nenhum jogo que o Lemmus conheça
phrase-this-neither-zip-nor = não é um zip nem uma fase de nenhum jogo que o Lemmus conheça
phrase-this-replay-not-level = é um replay, não uma fase
phrase-this-level-not-replay = é uma fase, não um replay
phrase-no-or-levels-were = não há fases de { $games } nem de { $game } aqui
phrase-no-replays-were-found = não há replays aqui
phrase-this-games-levels-cannot = as fases deste jogo não podem ser editadas
phrase-played-by-own-rules = ele roda com as próprias regras, que não são as da fase
phrase-damaged-or-was-cut = ele está danificado ou cortado; copie-o inteiro e tente de novo
phrase-holds-no-replay = não contém nenhum replay
phrase-was-made-by-newer = ele é de uma versão mais nova do Lemmus
phrase-replay-no-longer-there = o replay não está mais lá
phrase-winning-replay-cannot-be = Não dá para salvar o replay vencedor: { $cause }.
phrase-could-not-be-written = não deu para gravar: { $cause }
phrase-folder = é uma pasta
phrase-read-only = o arquivo é somente leitura
phrase-file-larger-than-limit = o arquivo passa do limite de { $n } MB
phrase-this-archive-not-zip = é um arquivo { $kind }, não um zip; descompacte-o e use a pasta
phrase-zip-damaged-or-cut = o zip está danificado ou cortado; copie ou baixe de novo
phrase-zip-has-password-unpack = o zip tem senha; descompacte-o e use a pasta

## Hosting

phrase-port-taken-perhaps-by = a porta { $protocol } { $n } está ocupada, talvez por um servidor que já está rodando
