## The web page round the game

page-loading = Abriendo la trampilla...
page-reload = Recargar
page-parade = El desfile: lemmings para tu propia página
page-licences = Licencias
page-copy-link = Este navegador no quiso copiar el enlace. Cópialo de aquí.
page-close = Cerrar
page-graphics-lost = El navegador le ha quitado los gráficos al juego. Recarga para seguir: tus victorias se conservan.
page-fault = Lemmus se ha parado por un fallo propio. Recarga para seguir: tus victorias se conservan.
page-needs-webassembly = Lemmus necesita WebAssembly, que este navegador no tiene o ha desactivado. Permítelo o prueba otro navegador.
page-needs-webgl = Lemmus necesita WebGL, que este navegador no tiene o ha desactivado. Activa la aceleración gráfica en sus ajustes o prueba otro navegador.
page-not-loaded = No se pudo cargar Lemmus. Comprueba la conexión y recarga.
