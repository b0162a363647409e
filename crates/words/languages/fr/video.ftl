video-recording = Enregistrement : { $done } sur { $length }
video-takes-time = Cela dure autant que le replay, et s'interrompt quand l'onglet est masqué.
video-ready = La vidéo est prête : elle dure { $length }.
video-save-again = Réenregistrer
video-done = Terminé
video-failed = Aucune vidéo n'a été créée
