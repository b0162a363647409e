language-name = Português

## Skills

skill-walker = Andarilho
skill-jumper = Saltador
skill-shimmier = Acrobata
skill-slider = Deslizador
skill-runner = Corredor
skill-climber = Escalador
skill-swimmer = Nadador
skill-floater = Paraquedista
skill-glider = Planador
skill-disarmer = Desarmador
skill-batter = Rebatedor
skill-bomber = Bomba
skill-imploder = Implosivo
skill-exploder = Explosivo
skill-stoner = Estátua
skill-blocker = Bloqueador
skill-cuber = Cubo
skill-builder = Construtor
skill-platformer = Pontoneiro
skill-stacker = Empilhador
skill-laserer = Laser
skill-basher = Perfurador
skill-fencer = Esgrimista
skill-miner = Mineiro
skill-digger = Escavador
skill-cloner = Clonador

## So many of a skill

skills-walker = { $count ->
    [1] { $count } andarilho
   *[other] { $count } andarilhos
    }
skills-jumper = { $count ->
    [1] { $count } saltador
   *[other] { $count } saltadores
    }
skills-shimmier = { $count ->
    [1] { $count } acrobata
   *[other] { $count } acrobatas
    }
skills-slider = { $count ->
    [1] { $count } deslizador
   *[other] { $count } deslizadores
    }
skills-runner = { $count ->
    [1] { $count } corredor
   *[other] { $count } corredores
    }
skills-climber = { $count ->
    [1] { $count } escalador
   *[other] { $count } escaladores
    }
skills-swimmer = { $count ->
    [1] { $count } nadador
   *[other] { $count } nadadores
    }
skills-floater = { $count ->
    [1] { $count } paraquedista
   *[other] { $count } paraquedistas
    }
skills-glider = { $count ->
    [1] { $count } planador
   *[other] { $count } planadores
    }
skills-disarmer = { $count ->
    [1] { $count } desarmador
   *[other] { $count } desarmadores
    }
skills-batter = { $count ->
    [1] { $count } rebatedor
   *[other] { $count } rebatedores
    }
skills-bomber = { $count ->
    [1] { $count } bomba
   *[other] { $count } bombas
    }
skills-imploder = { $count ->
    [1] { $count } implosivo
   *[other] { $count } implosivos
    }
skills-exploder = { $count ->
    [1] { $count } explosivo
   *[other] { $count } explosivos
    }
skills-stoner = { $count ->
    [1] { $count } estátua
   *[other] { $count } estátuas
    }
skills-blocker = { $count ->
    [1] { $count } bloqueador
   *[other] { $count } bloqueadores
    }
skills-cuber = { $count ->
    [1] { $count } cubo
   *[other] { $count } cubos
    }
skills-builder = { $count ->
    [1] { $count } construtor
   *[other] { $count } construtores
    }
skills-platformer = { $count ->
    [1] { $count } pontoneiro
   *[other] { $count } pontoneiros
    }
skills-stacker = { $count ->
    [1] { $count } empilhador
   *[other] { $count } empilhadores
    }
skills-laserer = { $count ->
    [1] { $count } laser
   *[other] { $count } lasers
    }
skills-basher = { $count ->
    [1] { $count } perfurador
   *[other] { $count } perfuradores
    }
skills-fencer = { $count ->
    [1] { $count } esgrimista
   *[other] { $count } esgrimistas
    }
skills-miner = { $count ->
    [1] { $count } mineiro
   *[other] { $count } mineiros
    }
skills-digger = { $count ->
    [1] { $count } escavador
   *[other] { $count } escavadores
    }
skills-cloner = { $count ->
    [1] { $count } clonador
   *[other] { $count } clonadores
    }

## What a lemming is doing, where that is no skill

activity-ascender = Subindo
activity-faller = Caindo
activity-hoister = Içando-se
activity-dehoister = Pendurando-se
activity-reacher = Esticando-se
activity-shrugger = Dando de ombros
activity-ohnoer = Ah, não
activity-explosion = Explosão
activity-petrifier = Petrificando
activity-splatter = Espatifando-se
activity-drowner = Afogando-se
activity-burner = Queimando
activity-exiter = Saindo
activity-sleeper = Dormindo
activity-tumbler = Rolando
activity-stunner = Atordoado
activity-lander = Pousando

## What sets a lemming apart, for a list

trait-neutral = neutro
trait-zombie = zumbi
trait-runs = corre
trait-slides = desliza
trait-climbs = escala
trait-swims = nada
trait-floats = tem guarda-chuva
trait-glides = plana
trait-disarms = desarma

## Gadgets and terrain

gadget-terrain = Terreno
gadget-steel = Aço
gadget-steel-area = Área de aço
gadget-lemming = Lemingue
gadget-hatch = Alçapão
gadget-exit = Saída
gadget-locked-exit = Saída trancada
gadget-button = Botão
gadget-trap = Armadilha
gadget-single-use-trap = Armadilha de uso único
gadget-water = Água
gadget-fire = Fogo
gadget-one-way-arrows = Setas de mão única
gadget-force-field = Campo de força
gadget-teleporter = Teletransportador
gadget-receiver = Receptor
gadget-portal = Portal
gadget-pickup = Bônus
gadget-flinger = Catapulta
gadget-splitter = Desviador
gadget-updraft = Corrente ascendente
gadget-splat-pad = Placa mortal
gadget-anti-splat-pad = Colchão
gadget-neutralizer = Neutralizador
gadget-deneutralizer = Desneutralizador
gadget-skill-adder = Doador de habilidade
gadget-skill-remover = Ladrão de habilidades
gadget-scenery = Cenário
gadget-object = Objeto

## Teams' colours

colour-garden = Jardim
colour-highlight = Claro
colour-neutral = Neutro
colour-red = Vermelho
colour-orange = Laranja
colour-yellow = Amarelo
colour-green = Verde
colour-blue = Azul
colour-purple = Roxo
colour-grey = Cinza
colour-black = Preto

## Why a lemming does not take a skill

refusal-not-released = Ele ainda não saiu
refusal-none-left = Não resta nenhum
refusal-busy = Ele não pode fazer isso agora
refusal-already-has = Ele já tem essa habilidade
refusal-faces-other-way = Ele está virado para o outro lado
refusal-other-team = Ele é de outra equipe
refusal-steel = Há aço no caminho
refusal-one-way-wall = As setas apontam contra ele
refusal-near-blocker = Há outro bloqueador muito perto
refusal-too-high = Ele está perto demais do topo
refusal-nuked = O apocalipse já começou
refusal-second-in-frame = Já foi dada uma habilidade neste quadro
refusal-takes-no-orders = Ele não aceita ordens
refusal-in-transit = Ele está num teletransportador ou portal
refusal-no-room-to-build = Não há espaço para uma passarela
refusal-no-ceiling = Não há teto ao alcance
refusal-rate-not-allowed = A fase não permite esse ritmo
refusal-unsupported = Estas regras não têm esse comando

## Where a replay stops fitting its level

misfit-refused = O replay deixa de servir na fase no quadro { $frame }: o lemingue { $lemming } recusa a habilidade { $skill }. { $reason }.
misfit-not-released = O replay deixa de servir na fase no quadro { $frame }: o lemingue { $lemming } ainda não saiu.
misfit-elsewhere = O replay deixa de servir na fase no quadro { $frame }: o lemingue { $lemming } está em { $found }, e não em { $expected }.

## Buttons and labels that many screens have

common-ok = OK
common-cancel = Cancelar
common-back = Voltar
common-close = Fechar
common-save = Salvar
common-open = Abrir
common-delete = Excluir
common-play = Jogar
common-edit = Editar
common-search = Buscar
common-left = Esquerda
common-right = Direita
common-hint = Dica
common-level = Fase
common-levels = Fases
common-skills = Habilidades
common-replay = Replay
common-nuke = Apocalipse
common-settings = Opções
common-records = Recordes
common-editor = Editor
common-add-games = Adicionar jogos
common-your-levels = Suas fases
common-team-lemming = { $colour } { $number }

## Counts

count-skills = { $count ->
    [1] { $count } habilidade
   *[other] { $count } habilidades
    }
count-bricks = { $count ->
    [1] { $count } tijolo
   *[other] { $count } tijolos
    }
count-teams = { $count ->
    [1] { $count } equipe
   *[other] { $count } equipes
    }

## The end of a list: "a, b and c"

list-and = { $others } e { $last }
list-or = { $others } ou { $last }
