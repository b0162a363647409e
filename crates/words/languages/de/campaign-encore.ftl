rank_encore = Zugabe
title_a-step-ahead = Einen Schritt voraus
hint_a-step-ahead = Der Sims endet knapp unter der Turmwand. Stelle den Blocker so, dass ein Fuchs dem anderen mit etwa zwei Körperlängen Abstand folgt, und sprenge den vorderen an der Wand, gerade wenn der zweite ankommt. Die Lektion „Über den Krater“ zeigt, warum. In der Replay-Liste verschiebst du eine Sprengung um einen Frame.
