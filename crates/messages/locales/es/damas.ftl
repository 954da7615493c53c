## Menús y barra de herramientas

menu-game = Juego
menu-tools = Herramientas
menu-help = Ayuda
menu-bar = Barra de menús
menu-button = Menú principal
toolbar = Barra de herramientas
toolbar-more = Más herramientas
play = Jugar
play-tip = Empezar una partida nueva
save = Guardar
save-tip = Guardar la partida para seguir después
open = Recuperar
open-tip = Recuperar una partida guardada o un archivo PDN
finish = Terminar
finish-tip = Terminar esta partida y despejar el tablero
resign = Rendirse
resign-tip = Dar la partida por perdida
offer-draw = Ofrecer tablas
offer-draw-tip = Proponer un empate
export = Exportar partida
export-tip = Guardar la partida en un archivo PDN, que otros programas pueden abrir
quit = Salir
quit-tip = Cerrar esta ventana
move-now = Pedirle que juegue
move-now-tip = Hacer que la computadora deje de pensar y juegue ahora
undo = Deshacer
undo-tip = Deshacer la última jugada
redo = Rehacer
redo-tip = Rehacer la jugada deshecha
records = Mejores tiempos
records-tip = Ver a las cinco personas que ganaron más rápido
finished = Mis partidas
finished-tip = Volver a ver una partida que ya terminó
flip = Girar el tablero
flip-tip = Ver el tablero desde el otro lado
numbers = Números de casilla
numbers-tip = Mostrar u ocultar los números de las casillas
help = Ayuda
help-tip = Leer las instrucciones y las reglas
about = Acerca de
about-tip = Ver quién hizo este programa
about-title = Acerca de Damas Inglesas

## La mesa

board = Tablero
computer = Computadora
computer-at-level = Computadora · { $level }
side-black = Negras
side-white = Blancas
side-at-level = { $side } · { $level }
pairing = { $black } – { $white }
level =
    { $number ->
        [1] Principiante
        [2] Fácil
        [3] Aprendiz
        [4] Aficionado
        [5] Medio
        [6] Avanzado
        [7] Difícil
        [8] Maestro
       *[other] Nivel { $number }
    }
level-line =
    { $number ->
        [1] { $name }: solo ve el peligro que tiene de frente.
        [2] { $name }: ve qué fichas le puedes comer, pero no lo que sigue.
        [3] { $name }: ve las trampas sencillas, pero descuida las reinas.
        [4] { $name }: calcula bien, pero juega sin plan.
        [5] { $name }: juega con buen ojo, pero calcula poco.
        [6] { $name }: calcula bien y conoce los finales.
        [7] { $name }: aprovecha casi cualquier error.
       *[8] { $name }: juega con toda su fuerza.
    }
rule-huff = Comida por boba
rule-huff-line = Puedes no comer, pero entonces tu rival puede quitarte esa ficha.
rule-compulsory = Captura obligatoria
rule-compulsory-line = Si puedes comer, tienes que hacerlo, como en los torneos.
captured = Fichas comidas: { $count }
elapsed = Tiempo transcurrido
moves = Jugadas
moves-none = Aquí aparecerán las jugadas.
remark-missed = no comió
remark-huffed = perdió la ficha
remark-passed = se dejó pasar
remark-compelled = tuvo que comer
square = Casilla { $number }, { $content }
square-empty = vacía
black-man = ficha negra
black-king = reina negra
white-man = ficha blanca
white-king = reina blanca
square-selected = Seleccionada
square-target = La ficha seleccionada puede ir aquí
square-must-capture = Debe comer
square-offender = Podía comer
square-last-move = Parte de la última jugada
said-move =
    { $name } movió de { $from } a { $to }{ $taken ->
        [0] {"."}
        [one] , y comió una ficha.
       *[other] , y comió { $taken } fichas.
    }
said-last-squares = Casillas de la última jugada: { $squares }.
said-huffed = { $played } Se retiró la ficha de la casilla { $square }.
said-marked = Casillas marcadas: { $squares }.

## La barra de estado

status-bar = Barra de estado
status-no-game = No hay partida en curso
status-turn =
    Turno de { $name } ({ $side ->
        [Black] negras
       *[White] blancas
    })
status-thinking = La computadora está pensando…
status-decides =
    Decide { $name ->
        [Computadora] la computadora
       *[other] { $name }
    }
status-replay = Reproduciendo la partida
not-your-turn = Es el turno de la computadora.
dark-squares-only = Solo se juega en las casillas oscuras.
piece-is-blocked = Esa ficha no tiene adónde moverse.
touched-nothing-to-jump = Solo puedes saltar por encima de una ficha de tu rival.
touched-occupied = Esa casilla está ocupada.
touched-opponents = Esa ficha es de tu rival.
touched-empty = En esa casilla no hay ninguna ficha.
capture-is-due =
    { $count ->
        [one] Es obligatorio comer. Juega con la ficha marcada.
       *[other] Es obligatorio comer. Juega con una de las fichas marcadas.
    }
pick-the-route = Hay más de un camino: elige el siguiente salto.
computer-played = La computadora ya jugó.
ballot-drawn = Apertura sorteada: { $moves }.
ballot-drawn-named = Apertura sorteada: { $name } ({ $moves }).
crowned =
    ¡{ $name ->
        [Computadora] La computadora
       *[other] { $name }
    } coronó una reina!
saved = La partida se guardó como «{ $file }».
added = La partida se añadió a «{ $file }».
looking-back = Estás viendo una jugada anterior. Si juegas desde aquí, se borrarán las siguientes.

## Avisos junto al tablero

welcome-title = ¿Jugamos?
welcome-body = Mueve una ficha negra para jugar contra la computadora ({ $level }), o elige Jugar para cambiar de nivel o retar a un amigo.
unfinished-title =
    { $count ->
        [one] Partida sin terminar
       *[other] { $count } partidas sin terminar
    }
unfinished-body = { $black } y { $white } llevaban { $time } de juego.
unfinished-choose = Elige con cuál quieres seguir.
unfinished-progress =
    { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    } · { $time }
unfinished-dated = { $progress } · { $date }
unfinished-discard = Descartar
discard-title = ¿Descartar la partida?
discard-body = La partida se borrará y ya no podrás continuarla.
replay-title = Jugada { $shown } de { $total }
replay-body = Haz clic en el tablero o presiona Enter para ver la siguiente.
replay-next = Siguiente
replay-skip = Ir al final
replay-over = Listo: ya puedes continuar la partida.
replay-over-early = Aquí habías dejado la partida. Con Rehacer verás las jugadas siguientes.
waiting-title = La computadora espera
waiting-body = Puedes ir a la última jugada o continuar desde aquí. Si continúas, se borrarán las siguientes.
retry-title = Otro intento
retry-body = Prueba con otra jugada. La partida que revisaste queda como estaba.
retry-back = Volver a la revisión
continue = Continuar
huff-called = ¡Comida por boba!
huff-choose = { $offender } podía comer y no lo hizo. { $name } elige qué pasa:
huff-you-missed = Podías comer y no lo hiciste, así que la computadora puede quitarte una ficha marcada.
huff-which = Ficha de la casilla
huff-take = Comer por boba
huff-compel = Obligar a comer
huff-pass = Dejar pasar
acknowledge = Entendido
acknowledge-first = Presiona «Entendido» o Enter para seguir.
huffed =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } quitó la ficha que podía comer.
compelled =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } eligió obligar a comer.
passed =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } dejó pasar la jugada.

## Una partida nueva

setup-title = Nueva partida
setup-start = Empezar
setup-mode = Jugadores
setup-two-players = Jugador vs Jugador
setup-computer = Jugador vs Computadora
setup-name = Nombre
setup-names = Nombres
setup-name-of = Nombre del jugador { $number }
setup-player = Jugador { $number }
setup-starts = Quién empieza
setup-starts-line = Quien empieza juega con las negras.
setup-starts-here = Quien empieza juega con el color al que le toca mover.
setup-level = Nivel
setup-rule = Regla de captura

## Archivos

unsaved-title = ¿Guardar la partida?
unsaved-body = Esta partida no ha terminado. Si no la guardas, se perderá.
unsaved-discard = No guardar
save-title = Guardar partida
export-confirm = Exportar
file-name = Nombre del archivo
file-ending = El nombre terminará en { $ending }.
folder-change = Cambiar carpeta…
folder-choose = Elige una carpeta
folder-select = Seleccionar
overwrite-title = ¿Reemplazar el archivo?
overwrite-body = «{ $file }» ya existe. Si lo reemplazas, se perderá lo que contiene.
overwrite-confirm = Reemplazar
add-title = ¿Añadir la partida al archivo?
add-body = «{ $file }» ya tiene partidas, y puedes añadir esta al final. Si reemplazas el archivo, se perderán las demás.
add-confirm = Añadir
add-unclosed = La última partida del archivo está incompleta y se mezclaría con esta. Elige otro nombre.
add-other-encoding = Esta partida no se puede escribir con la codificación del archivo. Guárdalo como UTF-8 o elige otro nombre.
open-title = Recuperar partida
open-browse = Buscar…
open-files = Partidas de esta carpeta
open-no-files = En esta carpeta no hay partidas.
open-reading = Leyendo el archivo…
open-wrong-ending = No se puede recuperar «{ $file }»: el nombre debe terminar en .dam o .pdn.
open-filter-games = Partidas de damas (.dam, .pdn)
open-filter-all = Todos los archivos
paste-first-only = Pegaste varias partidas y solo se abrió la primera. Para verlas todas, ponlas en un archivo .pdn y ábrelo con Biblioteca.
paste-remarks = En lo que pegaste: { $remarks }
file-remarks = «{ $file }»: { $remarks }
game-remarks = «{ $file }», partida { $game }: { $remarks }
pick-title = Elige una partida
pick-body =
    { $count ->
        [one] «{ $file }» contiene 1 partida.
       *[other] «{ $file }» contiene { $count } partidas.
    }
pick-here = Estas partidas de «{ $file }» pasan por la posición del tablero.
pick-count = { $found } de { $count }
pick-search = Jugador, evento, apertura, jugadas o número
pick-games = Partidas
pick-none = No se encontró ninguna partida.
pick-untitled = Partida { $number }
finished-body = { $count ->
    [one] { $name } ha terminado una partida.
   *[other] { $name } ha terminado { $count } partidas.
}
finished-none = { $name } todavía no tiene partidas terminadas.
finished-kept = La partida anterior se guardó en Herramientas › Mis partidas.
listing =
    { $result } · { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }

## El final

resign-title = ¿Rendirse?
resign-body =
    Si { $name } se rinde, { $winner ->
        [Computadora] la computadora
       *[other] { $winner }
    } gana la partida.
draw-title = ¿Tablas?
draw-body = { $from } ofrece tablas (un empate). ¿Las acepta { $to }?
draw-accept = Aceptar
draw-decline = Seguir jugando
draw-offered = Ofreciste tablas.
draw-declined =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } no aceptó las tablas.
winner =
    ¡Gana { $name ->
        [Computadora] la computadora
       *[other] { $name }
    }!
won-no-pieces =
    { $loser ->
        [Computadora] La computadora
       *[other] { $loser }
    } se quedó sin fichas.
won-blocked =
    { $loser ->
        [Computadora] La computadora
       *[other] { $loser }
    } ya no puede mover ninguna ficha.
won-resignation = { $loser } se rindió.
drawn-repetition = Es un empate, porque el tablero quedó igual tres veces.
drawn-no-progress = Es un empate, porque cada lado hizo 40 jugadas solo con reinas y sin comer.
drawn-agreement = Los dos jugadores aceptaron el empate.
ended-as-recorded = Es el resultado que indica el archivo.
result-black = Ganaron las negras
result-white = Ganaron las blancas
result-draw = Tablas
result-none = Sin terminar
end-body = { $reason } ¿Quieres jugar de nuevo?
end-see-board = Ver el tablero
play-again = Jugar de nuevo
records-entered = ¡Entraste en los mejores tiempos!
records-body = Estas son las personas que ganaron más rápido, cada una con su mejor tiempo.
records-empty = Todavía no hay ningún tiempo. Gana una partida sin que tu rival se rinda y tu nombre aparecerá aquí.
records-against = contra { $opponent }
records-assisted = usó Deshacer

## Tablas de finales

endgames-building = Calculando la base de finales
endgames-damaged = Una parte de la base de finales está dañada, así que se está calculando de nuevo.
endgames-unwritten = No se pudo guardar la base de finales en «{ $folder }». { $cause }
endgames = Base de finales
endgames-tip = Hacer que la computadora juegue sin errores cuando quedan pocas fichas
endgames-body =
    { $most ->
        [6] La computadora ya sabe cómo termina cualquier posición de hasta 6 fichas. La base está completa.
       *[other] La computadora ya sabe cómo termina cualquier posición de hasta { $most } fichas. Si calcula más, el nivel Maestro y el análisis mejoran. Con 5 fichas tarda unos segundos. Con 6 tarda unos minutos, necesita 2 GB de memoria y ocupa 110 MB del disco.
    }
endgames-build = Hasta { $most } fichas
endgames-under-way = La base se está calculando, y mientras tanto puedes jugar. Si la detienes, se conserva lo que ya está hecho.
endgames-stop = Detener
endgames-ready = La base de finales está lista.
