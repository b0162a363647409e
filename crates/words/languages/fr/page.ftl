## The web page round the game

page-loading = La trappe s'ouvre...
page-reload = Recharger
page-parade = La parade : des lemmings pour ta propre page
page-licences = Licences
page-copy-link = Ce navigateur n'a pas voulu copier le lien. Copie-le ici.
page-close = Fermer
page-graphics-lost = Le navigateur a retiré ses graphismes au jeu. Recharge pour continuer : tes victoires sont gardées.
page-fault = Lemmus s'est arrêté à cause d'une erreur de sa part. Recharge pour continuer : tes victoires sont gardées.
page-needs-webassembly = Lemmus a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Autorise-le, ou essaie un autre navigateur.
page-needs-webgl = Lemmus a besoin de WebGL, absent ou désactivé dans ce navigateur. Active l'accélération graphique dans ses réglages, ou essaie un autre navigateur.
page-not-loaded = Impossible de charger Lemmus. Vérifie la connexion et recharge.
