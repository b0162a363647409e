## The web page round the game

page-loading = Opening the hatch...
page-reload = Reload
page-parade = The parade: lemmings for your own page
page-licences = Licences
page-copy-link = This browser would not copy the link. Copy it from here.
page-close = Close
page-graphics-lost = The browser has taken away the game's graphics. Reload to play on: your wins are kept.
page-fault = Lemmus has stopped because of a fault of its own. Reload to play on: your wins are kept.
page-needs-webassembly = Lemmus needs WebAssembly, which this browser lacks or has switched off. Allow it, or try another browser.
page-needs-webgl = Lemmus needs WebGL, which this browser lacks or has switched off. Turn on graphics acceleration in its settings, or try another browser.
page-not-loaded = Lemmus could not be loaded. Check the connection and reload.
