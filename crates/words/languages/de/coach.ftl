## Why a control is of use

coach-give-skill = Gib einem Lemming die Fähigkeit { $skill }.
coach-choose-skill = Hier hast du mehrere Fähigkeiten. Wähl eine andere.
coach-pause = Zeit zum Nachdenken? Pausiere, wann du willst.
coach-rewind = Kein Fehler ist endgültig. Dreh die Zeit zurück.
coach-speed-up = Keine Lust zu warten? Spul vor.
coach-scroll = Der Ausgang ist nicht im Bild. Sieh dich um.
coach-release-rate = Ist der Weg sicher? Lass die anderen schneller raus.

## How to use it

coach-click-lemming = Klick ihn an.
coach-tap-lemming = Tipp ihn an.
coach-mark-lemming = Markiere ihn mit { $mark } und drück { $key }.
coach-aim-at-lemming = Ziel mit dem linken Stick und drück { $key }.
coach-click = Klick auf diesen Knopf oder drück { $key }.
coach-tap = Tipp auf diesen Knopf.
coach-press = Drück { $key }.
coach-use-button = Nimm diesen Knopf.
coach-hold-button-or-key = Halte diesen Knopf oder { $key } gedrückt.
coach-hold-button = Halte diesen Knopf gedrückt.
coach-hold = Halte { $key } gedrückt.
coach-drag-with-mouse = Zieh das Level oder klick auf diese Karte.
coach-drag-with-finger = Zieh das Level oder tipp auf diese Karte.
coach-scroll-with-stick = Beweg den rechten Stick.

## What each skill does

coach-about-walker = Der Geher hört auf zu arbeiten oder kehrt um.
coach-about-jumper = Der Springer macht einen Satz nach vorn.
coach-about-shimmier = Der Hangler springt an die Decke und hangelt sich daran entlang.
coach-about-slider = Der Rutscher rutscht fortan jede Wand hinab.
coach-about-runner = Der Läufer ist fortan schneller und springt weiter.
coach-about-climber = Der Kletterer erklimmt fortan jede Wand.
coach-about-swimmer = Der Schwimmer kommt fortan durch jedes Wasser.
coach-about-floater = Der Schweber übersteht fortan jeden Sturz.
coach-about-glider = Der Gleiter segelt fortan vorwärts, statt zu fallen.
coach-about-disarmer = Der Entschärfer legt fortan jede Falle lahm, auf die er trifft.
coach-about-batter = Der Schläger befördert andere durch die Luft.
coach-about-bomber = Der Sprenger reißt ein Loch und ist dahin.
coach-about-imploder = Der Implodierer reißt ein Loch und ist dahin.
coach-about-exploder = Der Explodierer reißt ein Loch, schleudert andere fort und ist dahin.
coach-about-stoner = Der Versteinerer wird zur Steinsäule, sogar in der Luft.
coach-about-blocker = Der Blocker bleibt stehen und schickt die anderen zurück.
coach-about-cuber = Der Würfel wird zu einem festen Block.
coach-about-builder = Der Treppenbauer legt Stufe um Stufe.
coach-about-platformer = Der Stegbauer legt eine flache Brücke.
coach-about-stacker = Der Stapler schichtet eine Mauer auf.
coach-about-laserer = Der Laser brennt aus der Ferne einen Tunnel schräg nach oben.
coach-about-basher = Der Rammer gräbt sich geradeaus durch.
coach-about-fencer = Der Fechter gräbt schräg nach oben.
coach-about-miner = Der Bergmann gräbt schräg nach unten.
coach-about-digger = Der Buddler gräbt senkrecht nach unten.
coach-about-cloner = Der Kloner macht eine Kopie von sich, die in die andere Richtung läuft.

## What each gadget does

coach-about-exit = Hier geht es heim. Wer den Ausgang erreicht, ist gerettet.
coach-about-water = Im Wasser ertrinkt, wer nicht schwimmen kann.
coach-about-fire = Feuer verschont keinen, der es berührt.
coach-about-trap = Eine Falle schnappt einen nach dem anderen. Ist sie beschäftigt, kommt man vorbei.
coach-about-flinger = Ein Katapult wirft Lemminge durch die Luft.
coach-about-steel = Durch Stahl kann niemand graben.
coach-about-one-way-arrows = Boden mit Pfeilen lässt sich nur in Pfeilrichtung durchgraben.
coach-about-force-field = Ein Kraftfeld dreht jeden in seine Richtung.
coach-about-locked-exit = Ein verschlossener Ausgang öffnet sich, wenn alle Schalter gedrückt sind.
coach-about-button = Einen Schalter drückt, wer darüberläuft.
coach-about-pickup = Ein Fundstück bringt dir eine Fähigkeit, sobald ein Lemming es erreicht.
coach-about-teleporter = Ein Teleporter schickt Lemminge einzeln zu seinem Empfänger.
coach-about-portal = Ein Portal führt zu seinem Zwilling, hin wie zurück.
coach-about-updraft = Aufwind bremst einen Sturz und trägt Gleiter nach oben.
coach-about-splitter = Eine Weiche schickt Lemminge abwechselnd nach links und rechts.
coach-about-splat-pad = Auf einer Prallplatte ist schon ein kurzer Sturz tödlich.
coach-about-anti-splat-pad = Auf einem Landekissen ist jeder Sturz harmlos.
coach-about-neutralizer = Wer einen Neutralisierer passiert, hört nicht mehr auf dich.
coach-about-deneutralizer = Ein Entneutralisierer lässt neutrale Lemminge auf dich hören.
coach-about-skill-adder = Ein Fähigkeitsgeber schenkt jedem, der vorbeikommt, seine Fähigkeit.
coach-about-skill-remover = Ein Fähigkeitsräuber nimmt jedem alle dauerhaften Fähigkeiten.
coach-about-zombie = Ein Zombie ist nicht zu retten und steckt jeden an, den er berührt.
coach-about-neutral = Ein neutraler Lemming hört nicht auf dich, zählt aber, wenn er heimkommt.
