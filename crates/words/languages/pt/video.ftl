video-recording = Gravando { $done } de { $length }
video-takes-time = Leva o mesmo tempo que o replay, e espera enquanto a aba estiver oculta.
video-ready = O vídeo está pronto: dura { $length }.
video-save-again = Salvar de novo
video-done = Pronto
video-failed = Nenhum vídeo foi feito
