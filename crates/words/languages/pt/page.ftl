## The web page round the game

page-loading = Abrindo o alçapão...
page-reload = Recarregar
page-parade = O desfile: lemingues para a sua página
page-licences = Licenças
page-copy-link = Este navegador não quis copiar o link. Copie daqui.
page-close = Fechar
page-graphics-lost = O navegador tirou os gráficos do jogo. Recarregue para continuar: suas vitórias estão guardadas.
page-fault = O Lemmus parou por uma falha dele mesmo. Recarregue para continuar: suas vitórias estão guardadas.
page-needs-webassembly = O Lemmus precisa de WebAssembly, que este navegador não tem ou desligou. Permita-o, ou tente outro navegador.
page-needs-webgl = O Lemmus precisa de WebGL, que este navegador não tem ou desligou. Ligue a aceleração gráfica nas configurações dele, ou tente outro navegador.
page-not-loaded = Não deu para carregar o Lemmus. Confira a conexão e recarregue.
