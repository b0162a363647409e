video-recording = Grabando { $done } de { $length }
video-takes-time = Tarda lo mismo que la repetición, y espera mientras la pestaña esté oculta.
video-ready = El vídeo está listo: dura { $length }.
video-save-again = Guardar otra vez
video-done = Hecho
video-failed = No se hizo ningún vídeo
