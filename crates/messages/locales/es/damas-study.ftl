## Menús y herramientas

menu-study = Estudiar
hint-tip = Ver qué ficha mover y, otra vez, adónde
review = Revisar
review-tip = Buscar los errores de la partida
analyse = Analizar
analyse-tip = Probar jugadas con ayuda de la computadora
edit = Armar una posición
edit-tip = Colocar las fichas a tu gusto
lessons = Aprender a jugar
lessons-tip = Lecciones cortas sobre el tablero
puzzles = Problemas
puzzles-tip = Encontrar la jugada que gana
problems = Problemas de un archivo
problems-tip = Resolver las posiciones de un PDN
library = Biblioteca
library-tip = Explorar una colección de partidas
copy-game = Copiar la partida
copy-game-tip = Copiarla como PDN
copy-position = Copiar la posición
copy-position-tip = Copiarla como FEN
paste = Pegar
paste-tip = Analizar la partida o la posición copiada
picture = Guardar imagen
picture-tip = Guardar el tablero como PNG
leave-study = Volver al juego
leave-study-tip = Volver a la partida
go-first = Al principio
go-first-tip = Ir al principio de la partida
go-previous = Anterior
go-previous-tip = La jugada o el ejercicio anterior
go-next = Siguiente
go-next-tip = La jugada o el ejercicio siguiente
go-last = Al final
go-last-tip = Ir al final de la línea
comment = Comentar
comment-tip = Escribir un comentario a esta jugada
open-plainly = Abrir
status-to-move =
    { $side ->
        [Black] Juegan las negras
       *[White] Juegan las blancas
    }

## Pistas

hint-searching = Buscando una pista…
hint-piece = Pista: mueve la ficha de la casilla { $square }.
hint-move = Pista: juega { $advice }.
square-hinted = La computadora movería esta ficha
records-helped = con pistas

## El tablero de análisis

tab-lines = Análisis
tab-review = Revisión
tab-library = Biblioteca
analysing = Analizando…
evaluation = Evaluación
score = { $men },{ $hundredths }
score-at-depth = { $score } · profundidad { $depth }
score-wins-brief =
    { $side ->
        [Black] N gana
       *[White] B gana
    }
score-wins =
    { $side ->
        [Black] Ganan las negras
       *[White] Ganan las blancas
    }
score-wins-in =
    { $side ->
        [Black] Ganan las negras en { $moves }
       *[White] Ganan las blancas en { $moves }
    }
score-over =
    { $side ->
        [Black] Ganaron las negras
       *[White] Ganaron las blancas
    }
score-drawn = Tablas con el mejor juego
notation-empty = Mueve cualquier bando para probar jugadas.
notation-earlier = Jugadas anteriores
notation-later = Jugadas siguientes
play-from-here = Jugar desde aquí
remove-variation = Borrar línea
remove-variation-title = ¿Borrar esta línea?
remove-variation-body = Se borran también sus comentarios y sus variantes.
analysed-game = { $players } · { $result }
comment-title = Comentario
comment-part = Parte { $number } de { $count }
comment-previous = Parte anterior
comment-next = Parte siguiente
unsaved-study-title = ¿Exportar el análisis?
unsaved-study-body = Añadiste jugadas o comentarios. Si no los exportas, se perderán.
copied-game = Se copió la partida.
copied-position = Se copió { $fen }
paste-nothing = Lo copiado no es una partida ni una posición.
saved-picture = La imagen se guardó como «{ $file }».

## La revisión

review-offer = La computadora repasa cada jugada y te muestra dónde había algo mejor.
review-no-moves = Todavía no hay jugadas que revisar.
review-running = Revisando la partida
review-done = Partida revisada
review-graph = Gráfica de la evaluación
review-clean = La computadora no encontró errores.
review-summary =
    Negras: { $black }
    Blancas: { $white }
review-tally =
    { $mistakes ->
        [one] 1 error
       *[other] { $mistakes } errores
    } y { $blunders ->
        [one] 1 grave
       *[other] { $blunders } graves
    }
review-mistake = { $played }? es un error
review-blunder = { $played }?? es un error grave
review-next = Siguiente error
review-better = Mejor línea
review-try-again = Reintentar desde aquí

## El editor

editor-how = Elige una ficha y haz clic en las casillas.
editor-erase = Quitar fichas
editor-piece = Poner: { $piece }
editor-clear = Vaciar
editor-reset = Posición inicial
editor-turn = A quién le toca
editor-impossible = Así no se puede jugar
editor-no-pieces =
    { $side ->
        [Black] Las negras no tienen fichas.
       *[White] Las blancas no tienen fichas.
    }
editor-no-moves =
    { $side ->
        [Black] Les toca a las negras y no tienen jugada.
       *[White] Les toca a las blancas y no tienen jugada.
    }

## La biblioteca

library-empty = Abre un archivo PDN para ver qué jugaron sus partidas en cada posición.
library-reading = Leyendo la biblioteca…
library-open = Abrir una colección
library-other = Otra colección
library-games = Verlas
library-search = Buscar
library-here =
    { $games ->
        [0] Ninguna partida de { $file } sigue desde aquí
        [one] 1 partida de { $file }
       *[other] { $games } partidas de { $file }
    }
library-row = { $played }, partidas: { $games }. Ganan las negras { $black }, tablas { $drawn }, ganan las blancas { $white }.
filter = Resultado
filter-all = Todas
filter-black = Negras
filter-white = Blancas
filter-bad = Con errores

## Problemas y lecciones

problems-title = Problemas de un archivo
problems-body =
    { $count ->
        [one] «{ $file }» contiene 1 problema.
       *[other] «{ $file }» contiene { $count } problemas.
    }
puzzle-number =
    { $solved ->
        [1] Problema { $number } de { $count } · resuelto
       *[other] Problema { $number } de { $count }
    }
lesson-number =
    { $solved ->
        [1] Lección { $number } de { $count } · superada
       *[other] Lección { $number } de { $count }
    }
exercise-tally = Llevas { $done } de { $count }
difficulty = Dificultad
goal-win =
    { $side ->
        [Black] Juegas con negras y ganas
       *[White] Juegas con blancas y ganas
    }
goal-draw =
    { $side ->
        [Black] Haz tablas con las negras
       *[White] Haz tablas con las blancas
    }
goal-play =
    { $side ->
        [Black] Juegas con negras
       *[White] Juegas con blancas
    }
goal-claimed-body = Según el archivo, este bando puede ganar. Busca cómo ganar fichas o la partida.
goal-pieces-body = Encuentra cómo ganar todas las fichas que puedas.
goal-best-body = Encuentra la mejor jugada.
goal-win-body = Encuentra cómo ganar fichas o la partida.
goal-draw-body = Resiste diez jugadas sin quedar perdido.
exercise-right = ¡Bien!
solved = ¡Lo lograste!
solved-win = Desde aquí la partida es tuya.
solved-draw = Salvaste la partida.
solved-pieces = Ganaste fichas.
solved-best = Es una buena jugada.
solved-as-filed = Esa es la solución del archivo.
hinted = ¡Bien, con un poco de ayuda!
hinted-body = Ya sabes cómo se hace. Hazlo sin pistas y contará como resuelto.
exercise-unaided = Probar sin pistas
out-of-reach = Desde aquí ya no se puede
out-of-reach-body = La oportunidad se escapó en una jugada anterior, o el resultado del archivo está mal.
wrong = Esa no era
wrong-refuted = Tras { $played } viene { $line }, y la oportunidad se pierde.
wrong-ended = La partida terminó sin lograr el objetivo.
exercise-retry = Intentar de nuevo
exercise-again = Repetir
exercise-solution = Solución
lesson-not-that = Esa no. Fíjate en la pista y prueba otra vez.
lesson-press-marked = Haz clic en la ficha marcada.
