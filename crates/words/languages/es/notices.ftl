notice-sound-off = Sonido desactivado
notice-sound-on = Sonido activado
notice-other-sound = { $cause }. Suena otro sonido en su lugar.
notice-cannot-go-on = Lemmus no puede continuar: { $cause }
notice-no-home = Este usuario no tiene carpeta personal, así que no se guardará nada. Indica una con LEMMUS_HOME.
notice-reloaded = El archivo del nivel ha cambiado y se ha vuelto a cargar.
notice-what-a-pack-is = Un paquete es una carpeta de niveles. Añade la carpeta en «Niveles» y elige allí «Paquete».

## Files

file-saved = Se guardó { $path }.
file-dialog-is-open = Ya hay un diálogo de archivos abierto. Puede estar detrás de esta ventana.
file-open-one = Abrir un zip, un nivel o una repetición
file-choose-folder = Elegir una carpeta

## Links

link-too-large = Este nivel es demasiado grande para un enlace de navegador. Envía su archivo.
link-copied-bare = Enlace copiado. Pégalo en Lemmus, o tras la dirección de cualquier sitio de Lemmus.
link-copied = Enlace copiado.
link-cannot-be-opened = No se puede abrir el enlace
link-replay = La repetición del enlace
link-level = El nivel del enlace
link-unknown-game = no se ha añadido el juego de su nivel
link-needs-game = su nivel es para { $game }, así que añade tu copia
