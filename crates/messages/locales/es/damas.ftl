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
resign-tip = Darle la partida al rival
offer-draw = Ofrecer tablas
offer-draw-tip = Proponer un empate
export = Exportar partida
export-tip = Conservar la partida como archivo PDN
quit = Salir
quit-tip = Cerrar esta ventana
move-now = Que mueva ya
move-now-tip = Pedirle a la computadora su jugada ahora
undo = Deshacer
undo-tip = Deshacer la última jugada
redo = Rehacer
redo-tip = Rehacer la jugada deshecha
records = Mejores tiempos
records-tip = Ver a los cinco ganadores más rápidos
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
        [2] { $name }: ve qué le comerán, pero no lo que sigue.
        [3] { $name }: ve las trampas sencillas, pero descuida las reinas.
        [4] { $name }: calcula bien, pero juega sin plan.
        [5] { $name }: juega con buen ojo, pero calcula poco.
        [6] { $name }: calcula, y conoce los finales.
        [7] { $name }: castiga casi cualquier error.
       *[8] { $name }: toda la fuerza del programa.
    }
rule-huff = Comida por boba
rule-huff-line = Puedes no comer, pero entonces tu rival puede quitarte esa ficha.
rule-compulsory = Captura obligatoria
rule-compulsory-line = Si puedes comer, tienes que hacerlo, como en los torneos.
captured = Comidas: { $count }
elapsed = Tiempo transcurrido
moves = Jugadas
moves-none = Aquí aparecerán las jugadas.
remark-missed = no comió
remark-huffed = boba en { $square }
remark-passed = perdonada
remark-compelled = obligada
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
piece-is-blocked = La ficha de la casilla { $square } no tiene adónde ir.
capture-is-due =
    { $count ->
        [one] Es obligatorio comer: debe saltar la ficha de la casilla { $squares }.
       *[other] Es obligatorio comer: debe saltar una de las fichas de { $squares }.
    }
pick-the-route = Hay más de un camino: elige el siguiente salto.
computer-played = La computadora jugó { $played }.
ballot-drawn = Apertura sorteada: { $moves }.
ballot-drawn-named = Apertura sorteada: { $name } ({ $moves }).
crowned =
    ¡{ $name ->
        [Computadora] La computadora
       *[other] { $name }
    } corona una reina en { $square }!
saved = La partida se guardó como «{ $file }».
added = La partida se añadió a «{ $file }».
looking-back = Es una jugada anterior. Si juegas aquí, se borran las siguientes.

## Avisos junto al tablero

welcome-title = ¿Jugamos?
welcome-body = Mueve una ficha negra para jugar contra la computadora ({ $level }), o elige Jugar para cambiar de nivel o retar a un amigo.
unfinished-title =
    { $count ->
        [one] Quedó una partida
       *[other] Quedaron { $count } partidas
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
discard-body = No se volverá a ofrecer.
replay-title = Jugada { $shown } de { $total }
replay-body = Haz clic en el tablero o presiona Enter para ver la siguiente.
replay-next = Siguiente
replay-skip = Ir al final
replay-over = Listo: ya se puede continuar la partida.
replay-over-early = Aquí dejaste el tablero. Con Rehacer verás las jugadas siguientes.
waiting-title = La computadora espera
waiting-body = Vuelve a la última jugada, o déjala jugar desde aquí y se borran las siguientes.
retry-title = Otro intento
retry-body = La partida que revisaste te espera tal como estaba.
retry-back = Volver a la revisión
continue = Continuar
huff-called = ¡Comida por boba!
huff-choose = { $offender } podía comer ({ $jumps }). { $name } elige:
huff-you-missed = Podías comer ({ $jumps }), así que la computadora puede quitarte una ficha marcada.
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
    } comió por boba la ficha de la casilla { $square }.
compelled =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } obliga a comer.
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
setup-starts-line = Quien empieza lleva las negras.
setup-starts-here = Quien empieza lleva el bando al que le toca.
setup-level = Nivel
setup-rule = Regla de captura

## Archivos

unsaved-title = ¿Guardar la partida?
unsaved-body = Hay una partida en curso. Si no la guardas, se perderá.
unsaved-discard = No guardar
save-title = Guardar partida
export-confirm = Exportar
file-name = Nombre del archivo
file-ending = El nombre terminará en { $ending }.
folder-change = Cambiar carpeta…
folder-choose = Elige una carpeta
folder-select = Seleccionar
overwrite-title = ¿Reemplazar el archivo?
overwrite-body = «{ $file }» ya existe. Si lo reemplazas, se pierde lo que contiene.
overwrite-confirm = Reemplazar
add-title = ¿Añadir la partida al archivo?
add-body = «{ $file }» ya tiene partidas. Puedes añadir esta al final. Si reemplazas el archivo, las demás se pierden.
add-confirm = Añadir
add-unclosed = Su última partida quedó sin cerrar y se mezclaría con esta. Elige otro nombre.
add-other-encoding = Esta partida no se puede escribir con la codificación del archivo. Guárdalo como UTF-8 o elige otro nombre.
open-title = Recuperar partida
open-browse = Examinar…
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
pick-title = ¿Cuál partida?
pick-body =
    { $count ->
        [one] «{ $file }» contiene 1 partida.
       *[other] «{ $file }» contiene { $count } partidas.
    }
pick-here = Las partidas de «{ $file }» que siguen desde la posición del tablero.
pick-count = { $found } de { $count }
pick-search = Jugador, evento, apertura, jugadas o número
pick-games = Partidas
pick-none = Ninguna partida coincide.
pick-untitled = Partida { $number }
finished-body = { $count ->
    [one] { $name } ha terminado una partida.
   *[other] { $name } ha terminado { $count } partidas.
}
finished-none = { $name } todavía no tiene partidas terminadas.
finished-kept = La partida anterior quedó en Herramientas › Mis partidas.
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
draw-body = { $from } ofrece tablas. ¿Las acepta { $to }?
draw-accept = Aceptar
draw-decline = Seguir jugando
draw-offered = Ofreces tablas.
draw-declined =
    { $name ->
        [Computadora] La computadora
       *[other] { $name }
    } rechaza las tablas.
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
    } se quedó sin jugadas.
won-resignation = { $loser } se rindió.
drawn-repetition = La misma posición se dio tres veces.
drawn-no-progress = Cada bando hizo 40 jugadas solo con reinas y sin comer.
drawn-agreement = Los jugadores las acordaron.
ended-as-recorded = Es el resultado que indica el archivo.
result-black = Ganaron las negras
result-white = Ganaron las blancas
result-draw = Tablas
result-none = Sin terminar
end-body = { $reason } ¿Quieres jugar de nuevo?
end-see-board = Ver el tablero
play-again = Jugar de nuevo
records-entered = ¡Entre los cinco ganadores más rápidos!
records-body = Los cinco ganadores más rápidos, cada uno con su mejor tiempo.
records-empty = Nadie ha ganado todavía. Gana una partida en el tablero y tu nombre estará aquí.
records-against = contra { $opponent }
records-assisted = con deshacer

## Tablas de finales

endgames-building = Construyendo las tablas de finales
endgames-damaged = Una tabla de finales está dañada, así que se está construyendo de nuevo.
endgames-unwritten = No se pudieron guardar las tablas de finales en «{ $folder }». { $cause }
endgames = Tablas de finales
endgames-tip = Darle a la computadora juego perfecto con pocas fichas
endgames-body =
    { $most ->
        [6] La computadora conoce el resultado exacto de toda posición de hasta 6 fichas. No hay más que construir.
       *[other] La computadora conoce el resultado exacto de toda posición de hasta { $most } fichas. Con más, el nivel Maestro y el análisis mejoran. Las de 5 tardan segundos; las de 6, unos minutos, con 2 GB de memoria, y ocupan 110 MB.
    }
endgames-build = Hasta { $most } fichas
endgames-under-way = Se están construyendo, y puedes jugar mientras tanto. Si las detienes, lo ya terminado se conserva.
endgames-stop = Detener
endgames-ready = Las tablas de finales están listas.
