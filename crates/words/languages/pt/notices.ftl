notice-sound-off = Som desligado
notice-sound-on = Som ligado
notice-other-sound = { $cause }. Outro som toca no lugar.
notice-cannot-go-on = O Lemmus não pode continuar: { $cause }
notice-no-home = Este usuário não tem pasta pessoal, então nada será guardado. Indique uma com LEMMUS_HOME.
notice-reloaded = O arquivo da fase mudou e foi recarregado.
notice-what-a-pack-is = Um pacote é uma pasta de fases. Adicione a pasta em “Fases” e escolha “Pacote” ali.

## Files

file-saved = { $path } salvo.
file-dialog-is-open = Já há uma janela de arquivos aberta. Ela pode estar atrás desta.
file-open-one = Abrir um zip, uma fase ou um replay
file-choose-folder = Escolher uma pasta

## Links

link-too-large = Esta fase é grande demais para um link de navegador. Envie o arquivo dela.
link-copied-bare = Link copiado. Cole no Lemmus, ou depois do endereço de qualquer site do Lemmus.
link-copied = Link copiado.
link-cannot-be-opened = Não dá para abrir o link
link-replay = O replay do link
link-level = A fase do link
link-unknown-game = o jogo da fase dele não foi adicionado
link-needs-game = a fase dele é para { $game }, então adicione a sua cópia
