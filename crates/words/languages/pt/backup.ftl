backup-not-exported = Não é possível exportar seus dados: { $cause }.
backup-game-too-large = { $name } é grande demais para entrar. Guarde o arquivo dele.
backup-file-unused = { $name } foi guardado, mas não usado: está danificado ou é de um Lemmus mais novo.
backup-imported = { $count ->
    [1] { $count } arquivo novo importado
   *[other] { $count } arquivos novos importados
    }, sem resultados melhores.
backup-imported-better = { $count ->
    [1] { $count } arquivo novo importado
   *[other] { $count } arquivos novos importados
    }, com resultados melhores.
backup-game-absent = O jogo em { $path } não está neste aparelho. Adicione-o de novo.
backup-partly-imported = nem tudo foi importado: { $cause }
backup-wins-not-saved = não foi possível salvar as vitórias
