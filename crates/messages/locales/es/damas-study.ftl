## Menús y herramientas

menu-study = Estudiar
hint-tip = Ver qué ficha conviene mover; si la pides otra vez, también adónde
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
problems-tip = Resolver los problemas de un archivo PDN
library = Biblioteca
library-tip = Explorar una colección de partidas
copy-game = Copiar la partida
copy-game-tip = Copiar la partida como texto PDN
copy-position = Copiar la posición
copy-position-tip = Copiar la posición como texto FEN
paste = Pegar
paste-tip = Analizar la partida o la posición copiada
picture = Guardar imagen
picture-tip = Guardar el tablero como imagen PNG
leave-study = Volver al juego
leave-study-tip = Dejar de estudiar y seguir jugando
go-first = Al principio
go-first-tip = Ir al principio de la partida
go-previous = Anterior
go-previous-tip = Ir a la jugada o al ejercicio anterior
go-next = Siguiente
go-next-tip = Ir a la jugada o al ejercicio siguiente
go-last = Al final
go-last-tip = Ir a la última jugada
comment = Comentar
comment-tip = Escribir un comentario sobre esta jugada
open-plainly = Abrir
status-to-move =
    { $side ->
        [Black] Juegan las negras
       *[White] Juegan las blancas
    }

## Pistas

hint-searching = Buscando una pista…
hint-piece = Pista: mueve la ficha marcada.
hint-move = Pista: sigue la flecha.
square-hinted = La computadora movería esta ficha
records-helped = usó pistas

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
score-drawn = Tablas, si nadie se equivoca
notation-empty = Mueve fichas de cualquier color para probar jugadas.
notation-earlier = Jugadas anteriores
notation-later = Jugadas siguientes
play-from-here = Jugar desde aquí
remove-variation = Borrar variante
remove-variation-title = ¿Borrar esta variante?
remove-variation-body = También se borrarán sus comentarios y las variantes que salen de ella.
analysed-game = { $players } · { $result }
comment-title = Comentario
comment-part = Parte { $number } de { $count }
comment-previous = Parte anterior
comment-next = Parte siguiente
unsaved-study-title = ¿Exportar el análisis?
unsaved-study-body = Añadiste jugadas o comentarios. Si no los exportas, se perderán.
copied-game = Se copió la partida.
copied-position = Se copió la posición: { $fen }
paste-nothing = Lo que pegaste no es una partida ni una posición.
saved-picture = La imagen se guardó como «{ $file }».

## La revisión

review-offer = La computadora revisa cada jugada y te muestra dónde había una mejor.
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
        [0] ningún error
        [one] 1 error
       *[other] { $mistakes } errores
    }
review-tally-serious =
    { $blunders ->
        [one] 1 error grave
       *[other] { $blunders } errores graves
    }{ $mistakes ->
        [0] {""}
        [one] {" "}y 1 leve
       *[other] {" "}y { $mistakes } leves
    }
review-mistake = { $played }? es un error
review-blunder = { $played }?? es un error grave
review-next = Siguiente error
review-better = Ver algo mejor
review-try-again = Jugar desde aquí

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
        [Black] Les toca a las negras, pero no pueden mover.
       *[White] Les toca a las blancas, pero no pueden mover.
    }

## La biblioteca

library-empty = Abre un archivo PDN para ver qué jugaron otras personas en cada posición.
library-reading = Leyendo la biblioteca…
library-open = Abrir una colección
library-other = Otra colección
library-games = Ver partidas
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
filter-bad = Dañadas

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
        [Black] Gana con las negras
       *[White] Gana con las blancas
    }
goal-draw =
    { $side ->
        [Black] Consigue tablas con las negras
       *[White] Consigue tablas con las blancas
    }
goal-play =
    { $side ->
        [Black] Juegas con las negras
       *[White] Juegas con las blancas
    }
goal-claimed-body = Según el archivo, puedes ganar. Busca cómo ganar fichas o la partida.
goal-pieces-body = Encuentra cómo ganar todas las fichas que puedas.
goal-best-body = Encuentra la mejor jugada.
goal-win-body = Encuentra cómo ganar fichas o la partida.
goal-draw-body = Resiste diez jugadas sin cometer un error que te haga perder.
exercise-right = ¡Bien!
solved = ¡Lo lograste!
solved-win = Desde aquí ya tienes la partida ganada.
solved-draw = Salvaste la partida.
solved-pieces = Comiste más fichas de las que perdiste.
solved-best = Es una buena jugada.
solved-as-filed = Esa es la solución del archivo.
hinted = ¡Bien, con un poco de ayuda!
hinted-body = Ya sabes cómo se hace. Repítelo sin pistas y contará como resuelto.
exercise-unaided = Probar sin pistas
out-of-reach = Desde aquí ya no se puede
out-of-reach-body = La oportunidad se perdió en una jugada anterior, o el resultado del archivo está mal.
wrong = Esa no era
wrong-refuted = Si juegas { $played }, sigue { $line } y pierdes la oportunidad.
wrong-ended = La partida terminó antes de que lo lograras.
exercise-retry = Intentar de nuevo
exercise-again = Repetir
exercise-solution = Solución
lesson-not-that = Esa no es. Fíjate en la pista y prueba otra vez.
lesson-press-marked = Haz clic en la ficha marcada.
