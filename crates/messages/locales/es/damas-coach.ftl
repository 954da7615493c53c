## Por qué una jugada fue un error

pieces-marked =
    { $count ->
        [one] la ficha marcada
       *[other] las fichas marcadas
    }
pieces-numbered =
    { $count ->
        [one] la ficha de la casilla { $squares }
       *[other] las fichas de las casillas { $squares }
    }
why-with-line = { $reason } La línea: { $line }.
why-missed-capture = Había que comer.
why-hangs = El rival se come { $pieces } sin dar nada a cambio.
why-traps =
    { $later ->
        [one] Esto pierde una ficha: aun con la mejor defensa, { $pieces } cae una jugada después.
       *[other] Esto pierde una ficha: aun con la mejor defensa, { $pieces } cae { $later } jugadas después.
    }
why-loses = Esto pierde { $several } fichas en { $several_moves } jugadas, aun con la mejor defensa.
why-shot =
    { $given ->
        [one] Esto permite un golpe: el rival entrega una ficha y come { $taken }.
       *[other] Esto permite un golpe: el rival entrega { $given } fichas y come { $taken }.
    }
why-loses-more =
    { $moves ->
        [one] Es un mal cambio: el rival come { $several } fichas y solo pierde { $given }.
       *[other] Esto lleva a un mal cambio: en { $moves } jugadas el rival come { $several } fichas y solo pierde { $given }.
    }
why-loses-sooner =
    { $count ->
        [one] Esto entrega una ficha antes de tiempo. La mejor jugada resiste más.
       *[other] Esto entrega { $count } fichas antes de tiempo. La mejor jugada resiste más.
    }
why-gives-back =
    { $won ->
        [one] Esto come una ficha, pero la devuelve. La mejor jugada saca más ventaja.
       *[other] Esto come { $won } fichas, pero devuelve { $lost }. La mejor jugada saca más ventaja.
    }
why-misses =
    { $count ->
        [one] Había una forma de ganar una ficha.
       *[other] Había una forma de ganar { $count } fichas.
    }
why-crowns = Esto deja que el rival corone { $pieces }.
why-repeats = Esto permite tablas, porque una posición se da por tercera vez.
why-stalls = Esto permite tablas, tras 40 jugadas de cada bando moviendo solo reinas y sin comer.
why-too-late = Después de esto ya no da tiempo de ganar: antes llegan las tablas por regla.
why-throws-win = Esto convierte un final ganado en tablas.
why-throws-draw = Esto convierte un final de tablas en uno perdido.
why-win-to-loss = Esto convierte un final ganado en uno perdido.
why-misses-win = Había una forma segura de ganar la partida.
why-loses-game = Después de esto ya no hay forma de salvar la partida.
why-runaway = Esto le abre el camino a { $pieces }, que se escapa y corona.
why-back-row = Esto abre un hueco en la última fila, por donde el rival podrá coronar.
why-stuck = Esto ahoga la posición: pronto { $pieces } no podrán moverse sin peligro.
why-grave = El daño es a largo plazo, pero grave: desde aquí la computadora no ve cómo salvar la partida.
why-long-term = El daño es a largo plazo: la otra jugada deja una partida más cómoda.
loss-here =
    { $side ->
        [Black] Aquí las negras pierden
       *[White] Aquí las blancas pierden
    } { $count ->
        [one] una ficha.
       *[other] { $count } fichas.
    }
loss-caused =
    { $side ->
        [Black] Aquí las negras pierden
       *[White] Aquí las blancas pierden
    } { $count ->
        [one] una ficha.
       *[other] { $count } fichas.
    } El problema viene de la jugada { $number }, { $played }.
square-at-stake = En peligro
square-mistake = El error fue mover esta ficha
loss-title = Aquí se pierden fichas
loss-cause = Ver la causa

## Los momentos de una partida

tab-moments = Claves
moments-whose = De quién es el repaso
moments-pages = Momentos de la partida
moment-ask = La flecha roja es lo que se jugó. ¿Encuentras algo mejor? Juégalo en el tablero.
moment-same = Esa es la que se jugó. Prueba con otra.
moment-not-that = Esa tampoco sirve. Prueba con otra.
moment-weighing = Déjame ver…
moment-show = Muéstrame
moment-found = ¡Bien visto!
moment-found-body = Esa jugada es mejor. Ahora mira por qué la roja es un error.
moment-why = Ver por qué
moment-mistake = Un error
moment-blunder = Un error grave
moment-lines = Qué jugada ver
moment-played = Roja: el error
moment-better = Azul: mejor
moment-again = Ver otra vez
moment-retry = Jugar desde aquí
moment-next = Siguiente momento
moment-to-praise = Algo que salió bien
moment-finish = Ver todas las jugadas
moment-in-game =
    { $count ->
        [one] En la partida se perdió una ficha
       *[other] En la partida se perdieron { $count } fichas
    } { $later ->
        [one] una jugada después.
       *[other] { $later } jugadas después.
    }
moments-none = La computadora no encontró errores de este bando.
praise-title = ¡Bien jugado!
praise-sound = Esta fue una jugada correcta.
praise-best = La computadora habría jugado lo mismo.
praise-rescues = Había una ficha en peligro y esta jugada la salvó.
praise-crowns = Esta jugada coronó una reina.
praise-wins =
    { $count ->
        [one] Así se ganó una ficha.
       *[other] Así se ganaron { $count } fichas.
    }
praise-shot = Un golpe de verdad: entregar una ficha para comer más.

## El entrenador, la ventaja y la apertura

coach-title = ¡Cuidado!
coach-first = Antes decide si retiras la jugada o la dejas.
coach-take-back = Retirar la jugada
coach-go-on = Dejarla
end-coached = { $reason } Se jugó con ayuda del entrenador.
setup-more = Más opciones
setup-coach = Un entrenador avisa de los errores graves
setup-coach-line = Ofrece retirar la jugada. La partida cuenta como jugada con pistas.
setup-handicap = Ventaja
setup-handicap-none = No
setup-handicap-line =
    { $count ->
        [0] Quien juega mejor puede empezar con menos fichas.
        [one] { $name } empieza con una ficha menos. La partida no puntúa.
       *[other] { $name } empieza con { $count } fichas menos. La partida no puntúa.
    }
setup-giver = La da
setup-opening = Apertura
setup-opening-free = Libre
setup-opening-drawn = Sorteada, como en los torneos
ballot-chosen = La partida empieza con { $moves }.
opening-named = Apertura: { $name }

## La práctica

practice = Mis errores
practice-tip = Practicar los errores de tus partidas revisadas
practice-none = Revisa una partida tuya y aquí podrás practicar sus errores claros.
practice-known = Ya corregiste todos tus errores.
practice-later =
    { $days ->
        [one] Por hoy no hay más que practicar. Vuelve mañana.
       *[other] Por hoy no hay más que practicar. Vuelve dentro de { $days } días.
    }
drill-number = Error { $number } de { $count } para hoy
goal-improve-body = En tu partida jugaste la flecha roja. Encuentra algo mejor.
drill-returns =
    { $days ->
        [0] Es una buena jugada. Este volverá hasta que te salga a la primera.
        [one] Es una buena jugada. Este volverá mañana.
       *[other] Es una buena jugada. Este volverá dentro de { $days } días.
    }
drill-known = Es una buena jugada. Este ya te lo sabes.
wrong-shown = Mira en el tablero lo que pasa y prueba con otra jugada.
page-mistakes = Errores corregidos
page-commonest = Error más común: { $kind }.
page-lesson = Ir a su lección
page-practise = Practicar
kind-hanging = dejar una ficha a tiro
kind-shot = permitir un golpe
kind-trapped = dejarse atrapar una ficha
kind-crown = dejar coronar al rival
kind-missed = no ver cómo ganar fichas
kind-ending = fallar en el final
kind-huff = olvidarse de comer
kind-draw = permitir tablas
kind-position = debilitar la posición
theme = Tema
theme-all = Todos los temas
theme-take = Come la ficha
theme-double-jump = Salto doble
theme-two-for-one = Dos por uno
theme-three-for-two = Tres por dos
theme-fork = Ataque doble
theme-crowning = Coronación
theme-ending = Finales
theme-combination = Otras combinaciones
problem-solved = Resuelto
problems-list = Lista de problemas
theme-of-puzzle = { $theme } · dificultad { $difficulty }
lesson-rule = Regla: { $rule }

## La hoja de ejercicios

worksheet = Hoja de ejercicios
worksheet-tip = Imprimir diagramas para resolver en papel
worksheet-body = Diagramas para resolver en papel, con las soluciones en una última hoja.
worksheet-source = Ejercicios
worksheet-source-row = { $name } ({ $count })
worksheet-no-file = Para imprimir los de un archivo de problemas, ábrelo antes.
worksheet-first = Empezar por el número
worksheet-per-page = Diagramas por página
worksheet-pages = Páginas
worksheet-pdf = Guardar en PDF
worksheet-print = Imprimir
worksheet-name = Nombre:
worksheet-page = Página { $number } de { $count }
worksheet-answers = Soluciones
worksheet-win = Gana fichas o la partida.
worksheet-draw = Consigue las tablas.
worksheet-best = Encuentra la mejor jugada.
worksheet-other-wins =
    { $side ->
        [Black] Muestra cómo ganan las negras.
       *[White] Muestra cómo ganan las blancas.
    }
worksheet-improve = Mejora la jugada { $played }.
worksheet-unanswered = El archivo no trae la solución.
worksheet-saved = La hoja de ejercicios se guardó como «{ $file }».
worksheet-making = Calculando las soluciones…
worksheet-computers-line = { $moves } (línea de la computadora)
worksheet-failed = No se pudo hacer la hoja de ejercicios: { $cause }

## Los datos de una partida

details = Datos de la partida
details-tip = Cambiar los jugadores, el evento, la fecha y el resultado
details-copy = Los cambios son para la partida que exportes. La que jugaste o abriste queda como está.
details-event = Evento
details-date = Fecha
details-date-example = 2025.03.14
details-bad-date = «{ $date }» no es una fecha. Escribe el año, el mes y el día, como en 2025.03.14, con ?? en lo que no se sepa.
details-result = Resultado
details-unfinished = Ninguno
details-decided = La última jugada decide el resultado.
