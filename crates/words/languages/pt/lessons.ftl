lesson-inside-the-wall-title = Dentro da parede
lesson-inside-the-wall-summary = Um andarilho anda primeiro e olha depois
lesson-inside-the-wall-explanation = Para as regras, um lemingue é um só pixel, o rosa: o chão sob os pés. Um andarilho dá o passo primeiro e depois olha para cima e para baixo na sua coluna. Por isso só descobre esta parede por dentro, e vira ali. Avance e volte um quadro para vê-lo entrar e sair.
lesson-one-pixel-of-room-title = Um pixel de espaço
lesson-one-pixel-of-room-summary = Indo e vindo numa fresta de um pixel
lesson-one-pixel-of-room-explanation = Um andarilho nunca olha a coluna da frente nem a de trás, então o corpo não precisa de espaço. Este entra na parede esquerda, vira, cruza a fresta, entra na direita e vira de novo: quatro quadros, para sempre. Metade do tempo ele está dentro de uma parede, e é dali que uma habilidade começaria.
lesson-who-moves-first-title = Quem se move primeiro
lesson-who-moves-first-summary = Por que um andarilho paira sobre um escavador
lesson-who-moves-first-explanation = Os lemingues se movem um por vez, na ordem de saída, e cada um vê o que os anteriores fizeram. O andarilho saiu primeiro: achou chão, depois o escavador tirou esse chão, e o quadro termina com o andarilho no ar. Volte um turno para ver. Inverta a ordem, ou deixe os operários irem primeiro como no Lix, e ele acompanha o chão na hora.
lesson-holding-on-title = Sem soltar
lesson-holding-on-summary = Um escalador que vira bomba não cai
lesson-holding-on-explanation = O pixel de um escalador fica dentro da parede, pois ele começou como um andarilho que entrou nela. Quando o pavio acaba, ele para, diz “ah, não” e procura chão nesse pixel. Acha parede, e isso basta. Assim ele fica lá em cima, e a cratera sai no alto do penhasco. Avance até uma morte para ver.
lesson-over-the-crater-title = Sobre a cratera
lesson-over-the-crater-summary = Mais um passo, num chão que já se foi
lesson-over-the-crater-explanation = No quadro 96 o andarilho se moveu, e depois a bomba levou o chão dele. Um andarilho nunca testa o pixel que está deixando, então dá mais um passo e cai na coluna 110, onde estava a parede. Com a ordem invertida, ou os operários primeiro, a cratera chega um passo antes, e ele cai na coluna 109.
lesson-uneven-bridges-title = Pontes desiguais
lesson-uneven-bridges-summary = Uma ponte vai mais longe para a direita
lesson-uneven-bridges-explanation = Os dois construtores começaram no poste, na coluna 100. Um tijolo tem seis pixels. Para a direita, começa no pixel do construtor e avança 5; para a esquerda, começa um atrás e avança só 4. As pontes terminam nas colunas 127 e 74: o da esquerda já está caindo, e o da direita ainda tem um último degrau.
lesson-where-it-stands-title = Onde ele está
lesson-where-it-stands-summary = Os desenhos, a posição real e o pulinho
lesson-where-it-stands-explanation = Os dois acabaram de pousar, e nenhum se moveu de lado. Nossos desenhos são espelhados na coluna do pixel rosa, então ficam iguais nos dois sentidos. No original, o andarilho era espelhado meio pixel mais à direita que o que cai. Ligue o desenho torto e avance e volte um quadro: o que olha para a direita parece dar um pulinho ao pousar.
lesson-three-pixels-apart-title = Por três pixels
lesson-three-pixels-apart-summary = Uma queda que mata no Lemmix, e não no DOS
lesson-three-pixels-apart-explanation = Este caiu de uma borda de 66 pixels. Nas fases de Oh No, o clone Lemmix conta a queda a partir de 3, então a contagem chegou a 63, acima do limite de 60. Mude para o programa de DOS, que conta a partir de 0, e ele sobrevive. Partidas novas dos jogos de DOS seguem as regras do programa. Um replay mantém aquelas com que foi feito.
lesson-wide-pixels-title = Pixels largos
lesson-wide-pixels-summary = Como uma lix fica de pé, e o que ela testa
lesson-wide-pixels-explanation = O pixel de uma lix fica no pé dela, duas linhas acima do chão, e sempre numa coluna par. Ela testa pixels largos: pares que contam como sólidos se uma das metades for. Esta parede começa numa coluna ímpar, então cada par é metade ar, e a detém mesmo assim. Ao contrário de um lemingue, ela olha antes de andar e vira fora da parede.

## The switches of lessons

lesson-switch-swap-order = Inverter
lesson-switch-workers-first = Operários antes
lesson-switch-lopsided-art = Desenho torto
lesson-switch-dos-program = Programa de DOS
