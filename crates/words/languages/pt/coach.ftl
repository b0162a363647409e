## Why a control is of use

coach-give-skill = Dê a um lemingue a habilidade { $skill }.
coach-choose-skill = Aqui você tem várias habilidades. Escolha outra.
coach-pause = Precisa pensar? Pause quando quiser.
coach-rewind = Nenhum erro é definitivo. Você pode voltar no tempo.
coach-speed-up = Não quer esperar? Acelere.
coach-scroll = A saída está fora de vista. Dê uma olhada.
coach-release-rate = O caminho está seguro? Solte os outros mais rápido.

## How to use it

coach-click-lemming = Clique nele.
coach-tap-lemming = Toque nele.
coach-mark-lemming = Marque-o com { $mark } e aperte { $key }.
coach-aim-at-lemming = Mire com o analógico esquerdo e aperte { $key }.
coach-click = Clique neste botão ou aperte { $key }.
coach-tap = Toque neste botão.
coach-press = Aperte { $key }.
coach-use-button = Use este botão.
coach-hold-button-or-key = Segure este botão ou { $key }.
coach-hold-button = Segure este botão.
coach-hold = Segure { $key }.
coach-drag-with-mouse = Arraste a fase ou clique neste mapa.
coach-drag-with-finger = Arraste a fase ou toque neste mapa.
coach-scroll-with-stick = Mova o analógico direito.

## What each skill does

coach-about-walker = O andarilho larga o trabalho ou dá meia-volta.
coach-about-jumper = O saltador pula para a frente.
coach-about-shimmier = O acrobata salta até o teto e avança pendurado.
coach-about-slider = O deslizador desce escorregando por toda parede, para sempre.
coach-about-runner = O corredor anda mais rápido e pula mais longe, para sempre.
coach-about-climber = O escalador sobe toda parede, para sempre.
coach-about-swimmer = O nadador atravessa a água a nado, para sempre.
coach-about-floater = O paraquedista sobrevive a toda queda, para sempre.
coach-about-glider = O planador plana para a frente em vez de cair, para sempre.
coach-about-disarmer = O desarmador desarma toda armadilha que encontra, para sempre.
coach-about-batter = O rebatedor manda os outros pelos ares.
coach-about-bomber = A bomba abre um buraco, ao custo da própria vida.
coach-about-imploder = O implosivo abre um buraco, ao custo da própria vida.
coach-about-exploder = O explosivo abre um buraco e arremessa os outros, ao custo da própria vida.
coach-about-stoner = A estátua vira um pilar de pedra, até no ar.
coach-about-blocker = O bloqueador fica parado e faz os outros voltarem.
coach-about-cuber = O cubo vira um bloco de terreno.
coach-about-builder = O construtor ergue uma escada.
coach-about-platformer = O pontoneiro faz uma ponte plana.
coach-about-stacker = O empilhador levanta um muro.
coach-about-laserer = O laser abre de longe um túnel para cima.
coach-about-basher = O perfurador cava em frente.
coach-about-fencer = O esgrimista cava subindo.
coach-about-miner = O mineiro cava descendo.
coach-about-digger = O escavador cava reto para baixo.
coach-about-cloner = O clonador cria uma cópia de si que vai para o outro lado.

## What each gadget does

coach-about-exit = A saída é a casa deles. Quem chega está salvo.
coach-about-water = A água afoga quem não sabe nadar.
coach-about-fire = O fogo não poupa ninguém.
coach-about-trap = Uma armadilha pega um de cada vez. Os outros passam enquanto ela está ocupada.
coach-about-flinger = Uma catapulta arremessa os lemingues pelo ar.
coach-about-steel = Não dá para cavar o aço.
coach-about-one-way-arrows = Terreno com setas só se cava para onde elas apontam.
coach-about-force-field = Um campo de força vira todos para o lado dele.
coach-about-locked-exit = Uma saída trancada abre quando todos os botões são apertados.
coach-about-button = Um botão é apertado ao passar por cima.
coach-about-pickup = Um bônus dá a você uma habilidade quando um lemingue o alcança.
coach-about-teleporter = Um teletransportador manda um lemingue por vez ao receptor.
coach-about-portal = Um portal leva ao seu gêmeo, nos dois sentidos.
coach-about-updraft = Uma corrente ascendente amortece quedas e ergue os planadores.
coach-about-splitter = Um desviador manda os lemingues ora para a esquerda, ora para a direita.
coach-about-splat-pad = Numa placa mortal, até uma queda curta mata.
coach-about-anti-splat-pad = Num colchão, toda queda é segura.
coach-about-neutralizer = Quem passa por um neutralizador deixa de obedecer.
coach-about-deneutralizer = Um desneutralizador faz os neutros obedecerem.
coach-about-skill-adder = Um doador de habilidade a entrega a todos que passam.
coach-about-skill-remover = Um ladrão de habilidades tira as permanentes de todos que passam.
coach-about-zombie = Um zumbi não pode ser salvo e contagia todos que toca.
coach-about-neutral = Um lemingue neutro não obedece, mas conta se chegar em casa.
