video-recording = Aufnahme: { $done } von { $length }
video-takes-time = Das dauert so lange wie das Replay und ruht, solange der Tab verborgen ist.
video-ready = Das Video ist fertig: { $length } lang.
video-save-again = Erneut speichern
video-done = Fertig
video-failed = Kein Video entstanden
