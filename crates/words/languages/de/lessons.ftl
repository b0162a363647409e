lesson-inside-the-wall-title = In der Wand
lesson-inside-the-wall-summary = Ein Geher geht erst und schaut dann
lesson-inside-the-wall-explanation = Für die Regeln ist ein Lemming ein einziges Pixel, das rosafarbene: der Boden unter seinen Füßen. Ein Geher macht erst einen Schritt und schaut dann in seiner Spalte nach oben und unten. Er findet diese Wand also erst von innen und kehrt dort um. Gehe einen Frame vor und zurück, um ihn hinein- und herauslaufen zu sehen.
lesson-one-pixel-of-room-title = Ein Pixel Platz
lesson-one-pixel-of-room-summary = Hin und her in einem Spalt von einem Pixel
lesson-one-pixel-of-room-explanation = Ein Geher schaut nie in die Spalte vor oder hinter sich, sein Körper braucht also keinen Platz. Dieser läuft in die linke Wand, kehrt um, quert den Spalt, läuft in die rechte Wand und kehrt wieder um: vier Frames, auf ewig. Die halbe Zeit steckt er in einer Wand, und dort würde auch eine Fähigkeit beginnen.
lesson-who-moves-first-title = Wer zieht zuerst?
lesson-who-moves-first-summary = Warum ein Geher über einem Buddler schwebt
lesson-who-moves-first-explanation = Lemminge bewegen sich nacheinander, in der Reihenfolge, in der sie herauskamen, und jeder sieht, was die vor ihm getan haben. Der Geher kam zuerst: Er fand Boden, dann nahm der Buddler diesen Boden weg, und der Frame endet mit dem Geher in der Luft. Gehe einen Zug zurück, um es zu sehen. Tausche die Reihenfolge oder lass wie in Lix die Arbeiter zuerst ziehen, dann folgt er dem Boden sofort.
lesson-holding-on-title = Festhalten
lesson-holding-on-summary = Ein Kletterer fällt als Sprenger nicht herunter
lesson-holding-on-explanation = Das Pixel eines Kletterers steckt in der Wand, denn er begann als Geher, der hineinlief. Ist seine Lunte abgebrannt, hält er an, sagt „Oh nein“ und prüft dieses Pixel auf Boden. Er findet Wand, und das genügt. So bleibt er oben, und der Krater sitzt hoch in der Klippe. Lass es bis zu einem Tod laufen, um es zu sehen.
lesson-over-the-crater-title = Über den Krater
lesson-over-the-crater-summary = Noch ein Schritt, auf Boden, der fort ist
lesson-over-the-crater-explanation = In Frame 96 zog der Geher, dann sprengte der Sprenger seinen Boden weg. Ein Geher prüft nie das Pixel, das er verlässt. Also macht er noch einen Schritt und fällt in Spalte 110, wo die Wand war. Bei getauschter Reihenfolge oder mit den Arbeitern zuerst ist der Krater einen Schritt früher da, und er fällt in Spalte 109.
lesson-uneven-bridges-title = Ungleiche Brücken
lesson-uneven-bridges-summary = Nach rechts reicht eine Brücke weiter
lesson-uneven-bridges-explanation = Beide Treppenbauer begannen auf dem Pfosten in Spalte 100. Ein Stein ist sechs Pixel lang. Nach rechts beginnt er am Pixel des Bauers und reicht 5 nach vorn; nach links beginnt er eins dahinter und reicht nur 4. Die Brücken enden also in den Spalten 127 und 74: Der linke Bauer fällt schon, der rechte hat noch eine letzte Stufe.
lesson-where-it-stands-title = Wo er steht
lesson-where-it-stands-summary = Bilder, die wahre Position und der Hüpfer
lesson-where-it-stands-explanation = Beide sind gerade gelandet, und keiner hat sich zur Seite bewegt. Unsere Bilder sind an der Spalte des rosa Pixels gespiegelt und sitzen daher in beide Richtungen gleich. Im Original war der Geher ein halbes Pixel weiter rechts gespiegelt als der Fallende. Schalte die schiefe Grafik ein und gehe einen Frame vor und zurück: Wer nach rechts schaut, scheint beim Landen vorzuhüpfen.
lesson-three-pixels-apart-title = Drei Pixel Unterschied
lesson-three-pixels-apart-summary = Ein Sturz, der in Lemmix tötet und in DOS nicht
lesson-three-pixels-apart-explanation = Dieser lief über eine 66 Pixel hohe Kante. In Oh-No-Leveln zählt der Klon Lemmix einen Fall ab 3, der Zähler steht also bei 63, über der Grenze von 60. Schalte auf das DOS-Programm um, das ab 0 zählt, und er überlebt. Neue Partien der DOS-Spiele laufen nach den Regeln des Programms. Ein Replay behält die, mit denen es entstand.
lesson-wide-pixels-title = Breite Pixel
lesson-wide-pixels-summary = Wie eine Lix steht und was sie prüft
lesson-wide-pixels-explanation = Das Pixel einer Lix liegt in ihrem Fuß, zwei Reihen über dem Boden, und immer in einer geraden Spalte. Sie prüft breite Pixel: Paare, die als fest gelten, wenn eine Hälfte fest ist. Diese Wand beginnt in einer ungeraden Spalte, jedes Paar ist also halb Luft und hält sie trotzdem auf. Anders als ein Lemming schaut sie vor dem Schritt und kehrt außerhalb der Wand um.

## The switches of lessons

lesson-switch-swap-order = Tauschen
lesson-switch-workers-first = Arbeiter zuerst
lesson-switch-lopsided-art = Schiefe Grafik
lesson-switch-dos-program = DOS-Programm
