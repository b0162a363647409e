import-offer = O { $program } guarda seu progresso em { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    }. Quer trazer para cá?
import-accept = Importar
import-decline = Agora não
import-later = Você pode importar depois, em “Adicionar jogos”.
import-done = Seu progresso em { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    } foi importado do { $program }.
import-nothing-new = Esse progresso não traz vitórias novas.
import-absent = Ele também cita { $count ->
    [1] { $count } fase que não está
   *[other] { $count } fases que não estão
    } nos seus jogos.
import-needs-game = Este progresso é do { $program }. Adicione esse jogo agora para poder importar.
