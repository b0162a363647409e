pack-heading = Pacote
pack-not-saved = O pacote não foi salvo. { $cause }.
pack-not-remembered = As alterações do pacote não serão lembradas: { $cause }.
pack-unreadable = Ilegível
pack-checking = Checando…
pack-wins = A solução vence
pack-unloadable = Não carrega
pack-loses = A solução perde
pack-loses-detail = { $replay } não vence esta fase.
pack-won-detail = Você venceu esta fase, mas não há replay disso na pasta do pacote.
pack-won = Vencida por você
pack-no-solution = Sem solução
pack-add-rank = Adicionar categoria
pack-drag = Arrastar { $title }
pack-rank-name = Nome da categoria { $number }
pack-rank-up = Subir a categoria { $number }
pack-rank-down = Descer a categoria { $number }
pack-rank-remove = Remover a categoria { $number } e manter as fases
pack-title = Título
pack-author = Autor
pack-solved = Fases com solução vencedora: { $solved } de { $count }.
pack-kept-in-folder = As alterações são salvas na hora no lemmus-pack.toml da pasta.
pack-kept-in-copy = As alterações ficam na cópia do pacote que o Lemmus guarda. Publique para obter um arquivo.
pack-put-in = Incluir
pack-leave-out = Tirar
pack-left-out = Fora do pacote
pack-move-up = Subir
pack-move-down = Descer
pack-publish = Publicar
pack-unsolved = não há solução vencedora para { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    }
pack-summary = { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    }, no formato de { $game }.
pack-mend-first = Conserte isto primeiro
pack-publish-heading = Publicar o pacote
pack-include-solutions = Incluir as soluções
pack-save-zip = Salvar como zip
pack-save-one = Salvar como um .{ $extension }
