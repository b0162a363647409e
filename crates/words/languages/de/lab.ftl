lessons-heading = Lektionen
lessons-introduction = Jede Lektion hält eine kleine Szene in dem Frame an, in dem etwas Überraschendes geschieht, mit geöffnetem Inspektor. Den Inspektor gibt es auch in jedem Spiel und Replay.
lessons-needs-lix = Füge dafür Lix zu deinen Spielen hinzu
lessons-puzzle = Ein Rätsel: ein Blocker, ein Sprenger und dein Wissen
lab-clear-physics = Physikansicht
lab-next-lesson = Nächste Lektion

## The inspector. In a frame, each lemming has a turn.

lab-inspector = Inspektor
lab-back-a-turn = Zug zurück
lab-back-a-turn-short = ‹ Zug
lab-next-turn = Nächster Zug
lab-next-turn-short = Zug ›
lab-until-change = Bis Wechsel
lab-until-change-short = Wechsel
lab-until-death = Bis Tod
lab-until-death-short = Tod
lab-choose = Klicke oder tippe einen Lemming an, um zu sehen, was er prüft und warum.
lab-previous-lemming = Voriger Lemming
lab-next-lemming = Nächster Lemming
lab-turn = Zug { $turn }/{ $turns }
lab-tested = Geprüft
lab-tested-nothing = Nichts geprüft
lab-changed = Verändert
lab-changed-nothing = Kein Gelände verändert
lab-finished = Beendet: { $activity }.
lab-next-picture = Ging nur zum nächsten Bild über.
lab-no-turn = War in diesem Frame nicht am Zug.
lab-pose-left = { $activity } bei x { $x }, y { $y }, nach links
lab-pose-right = { $activity } bei x { $x }, y { $y }, nach rechts
lab-was = Vorher: { $pose }
lab-now = Jetzt: { $pose }
lab-picture = Bild { $number }
lab-fuse = Lunte { $frames }
lab-fallen = gefallen { $pixels }
lab-span = { $from } bis { $to }
lab-held = { $place }: { $held }
lab-added = { $count } Pixel bei { $place } hinzugefügt
lab-removed = { $count } Pixel bei { $place } entfernt
lab-will-add = Fügt gleich { $count } Pixel bei { $place } hinzu
lab-will-remove = Entfernt gleich { $count } Pixel bei { $place }

## What a tested pixel holds

lab-air = Luft
lab-solid = fest
lab-steel = Stahl
lab-no-trigger = kein Auslöser
lab-hatch = eine Luke
lab-exit = ein Ausgang
lab-water = Wasser
lab-fire = Feuer
lab-trap = eine Falle
lab-flinger = ein Katapult
lab-steel-area = ein Stahlbereich
lab-arrows-left = Pfeile nach links
lab-arrows-right = Pfeile nach rechts
lab-push-left = ein Schub nach links
lab-push-right = ein Schub nach rechts
lab-blocker-centre = die Mitte eines Blockers
lab-locked-exit = ein verschlossener Ausgang
lab-button = ein Schalter
lab-pickup = ein Fundstück
lab-teleporter = ein Teleporter
lab-receiver = ein Empfänger
lab-portal = ein Portal
lab-updraft = ein Aufwind
lab-splitter = eine Weiche
lab-splat-pad = eine Prallplatte
lab-anti-splat-pad = ein Landekissen
lab-neutralizer = ein Neutralisierer
lab-deneutralizer = ein Entneutralisierer
lab-skill-adder = ein Fähigkeitsgeber
lab-skill-remover = ein Fähigkeitsräuber

## How a lemming left the level

lab-saved = Kam in Frame { $frame } nach Hause.
lab-splatted = Stürzte in Frame { $frame } zu Tode.
lab-drowned = Ertrank in Frame { $frame }.
lab-burned = Verbrannte in Frame { $frame }.
lab-trapped = Geriet in Frame { $frame } in eine Falle.
lab-exploded = Explodierte in Frame { $frame }.
lab-imploded = Implodierte in Frame { $frame }.
lab-cubed = Wurde in Frame { $frame } zum Würfel.
lab-petrified = Wurde in Frame { $frame } zu Stein.
lab-left-the-map = Verließ in Frame { $frame } die Karte.

# Drawn into the level, in lettering that has only A to Z.
zone-hatch = LUKE
zone-exit = AUSGANG
zone-water = WASSER
zone-fire = FEUER
zone-trap = FALLE
zone-fling = KATAPULT
zone-locked = GESPERRT
zone-button = SCHALTER
zone-pickup = FUND
zone-teleport = TELEPORT
zone-receiver = ZIEL
zone-portal = PORTAL
zone-updraft = AUFWIND
zone-split = WEICHE
zone-splat = HART
zone-soft = WEICH
zone-neutral = NEUTRAL
zone-normal = NORMAL
zone-gives = GIBT
zone-takes = NIMMT
