## The web page round the game

page-loading = Die Luke geht auf...
page-reload = Neu laden
page-parade = Die Parade: Lemminge für deine eigene Seite
page-licences = Lizenzen
page-copy-link = Dieser Browser wollte den Link nicht kopieren. Kopiere ihn von hier.
page-close = Schließen
page-graphics-lost = Der Browser hat dem Spiel die Grafik entzogen. Lade neu, um weiterzuspielen: Deine Siege bleiben erhalten.
page-fault = Lemmus hat wegen eines eigenen Fehlers angehalten. Lade neu, um weiterzuspielen: Deine Siege bleiben erhalten.
page-needs-webassembly = Lemmus braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Erlaube es oder nimm einen anderen Browser.
page-needs-webgl = Lemmus braucht WebGL, das in diesem Browser fehlt oder abgeschaltet ist. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-not-loaded = Lemmus ließ sich nicht laden. Prüfe die Verbindung und lade neu.
