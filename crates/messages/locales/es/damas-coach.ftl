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
why-with-line = { $reason } Seguiría así: { $line }.
why-missed-capture = Había que comer.
why-hangs = El rival se come { $pieces } sin dar nada a cambio.
why-traps =
    { $later ->
        [one] Así se pierde una ficha: aun con la mejor defensa, el rival se come { $pieces } una jugada después.
       *[other] Así se pierde una ficha: aun con la mejor defensa, el rival se come { $pieces } { $later } jugadas después.
    }
why-loses = Así se pierden { $several } fichas en { $several_moves } jugadas, aun con la mejor defensa.
why-shot =
    { $given ->
        [one] Esta jugada cae en una trampa: el rival entrega una ficha y come { $taken }.
       *[other] Esta jugada cae en una trampa: el rival entrega { $given } fichas y come { $taken }.
    }
why-loses-more =
    { $moves ->
        [one] Es un mal cambio: el rival come { $several } fichas y solo pierde { $given }.
       *[other] Esta jugada lleva a un mal cambio: en { $moves } jugadas el rival come { $several } fichas y solo pierde { $given }.
    }
why-loses-sooner =
    { $count ->
        [one] Esta jugada entrega una ficha antes de tiempo. La mejor jugada resiste más.
       *[other] Esta jugada entrega { $count } fichas antes de tiempo. La mejor jugada resiste más.
    }
why-gives-back =
    { $won ->
        [one] Esta jugada come una ficha, pero la devuelve. La mejor jugada saca más ventaja.
       *[other] Esta jugada come { $won } fichas, pero devuelve { $lost }. La mejor jugada saca más ventaja.
    }
why-misses =
    { $count ->
        [one] Había una forma de ganar una ficha.
       *[other] Había una forma de ganar { $count } fichas.
    }
why-crowns = Esta jugada deja que el rival corone { $pieces }.
why-repeats = Con esta jugada puede haber tablas, porque el tablero queda igual por tercera vez.
why-stalls = Con esta jugada puede haber tablas, porque cada lado llega a 40 jugadas solo con reinas y sin comer.
why-too-late = Después de esta jugada ya no da tiempo de ganar: el árbitro declara tablas antes.
why-throws-win = Este final se podía ganar, y ahora solo da para tablas.
why-throws-draw = Este final daba para tablas, y ahora está perdido.
why-win-to-loss = Este final se podía ganar, y ahora está perdido.
why-misses-win = Había una forma segura de ganar la partida.
why-loses-game = Después de esta jugada ya no hay forma de salvar la partida.
why-runaway = Esta jugada le abre el camino a { $pieces }, que se escapa y corona.
why-back-row = Esta jugada abre un hueco en la última fila, por donde el rival podrá coronar.
why-stuck = Esta jugada deja poco espacio: pronto { $pieces } no podrán moverse sin peligro.
why-grave = El problema tarda en notarse, pero es grave: desde aquí la computadora no ve cómo salvar la partida.
why-long-term = El problema tarda en notarse: con la otra jugada, la partida es más fácil.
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
    } El problema viene de la jugada { $number } ({ $played }).
square-at-stake = En peligro
square-mistake = El error fue mover esta ficha
loss-title = Aquí se pierden fichas
loss-cause = Ver la causa

## Los momentos de una partida

tab-moments = Momentos
moments-whose = De quién son las jugadas
moments-pages = Momentos de la partida
moment-ask = La flecha roja es la jugada que se hizo. ¿Encuentras una mejor? Hazla en el tablero.
moment-same = Esa es la que se jugó. Prueba con otra.
moment-not-that = Esa tampoco es. Prueba con otra.
moment-weighing = Déjame ver…
moment-show = Muéstrame
moment-found = ¡Bien visto!
moment-found-body = Esa jugada es mejor. Ahora mira por qué la roja es un error.
moment-why = Ver por qué
moment-mistake = Un error
moment-blunder = Un error grave
moment-lines = Qué jugada quieres ver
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
moments-none = La computadora no encontró errores en estas jugadas.
praise-title = ¡Bien jugado!
praise-sound = Esta fue una buena jugada.
praise-best = La computadora habría jugado lo mismo.
praise-rescues = Había una ficha en peligro y esta jugada la salvó.
praise-crowns = Esta jugada coronó una reina.
praise-wins =
    { $count ->
        [one] Así se ganó una ficha.
       *[other] Así se ganaron { $count } fichas.
    }
praise-shot = Fue una buena trampa: se entregó una ficha para comer más.

## El entrenador, la ventaja y la apertura

coach-title = ¡Cuidado!
coach-first = Primero decide si deshaces la jugada o la dejas así.
coach-take-back = Deshacer la jugada
coach-go-on = Dejarla así
end-coached = { $reason } Se jugó con ayuda del entrenador.
setup-more = Más opciones
setup-coach = Un entrenador avisa de los errores graves
setup-coach-line = Te deja deshacer la jugada. Cuenta como haber usado pistas.
setup-handicap = Ventaja
setup-handicap-none = No
setup-handicap-line =
    { $count ->
        [0] Quien juega mejor puede empezar con menos fichas.
        [one] { $name } empieza con una ficha menos. La partida no cambia el puntaje.
       *[other] { $name } empieza con { $count } fichas menos. La partida no cambia el puntaje.
    }
setup-giver = Quién la da
setup-opening = Apertura
setup-opening-free = Libre
setup-opening-drawn = Sorteada, como en los torneos
ballot-chosen = La partida empieza con { $moves }.
opening-named = Apertura: { $name }

## La práctica

practice = Mis errores
practice-tip = Practicar los errores de tus partidas revisadas
practice-none = Todavía no hay errores que practicar. Aquí aparecerán los errores claros de las partidas que revises.
practice-known = Ya corregiste todos tus errores.
practice-later =
    { $days ->
        [one] Por hoy no hay más que practicar. Vuelve mañana.
       *[other] Por hoy no hay más que practicar. Vuelve dentro de { $days } días.
    }
drill-number = Error { $number } de { $count } para hoy
goal-improve-body = La flecha roja es lo que jugaste en tu partida. Encuentra una jugada mejor.
drill-returns =
    { $days ->
        [0] Es una buena jugada. Verás este ejercicio otra vez, hasta que te salga al primer intento.
        [one] Es una buena jugada. Verás este ejercicio otra vez mañana.
       *[other] Es una buena jugada. Verás este ejercicio otra vez dentro de { $days } días.
    }
drill-known = Es una buena jugada. Ya dominas este ejercicio.
wrong-shown = Mira en el tablero lo que pasa y prueba con otra jugada.
page-mistakes = Errores corregidos
page-commonest = Error más común: { $kind }.
page-lesson = Ver la lección
page-practise = Practicar
kind-hanging = dejar una ficha sin protección
kind-shot = caer en una trampa
kind-trapped = dejar que encierren una ficha
kind-crown = dejar coronar al rival
kind-missed = no ver cómo ganar fichas
kind-ending = equivocarse en el final
kind-huff = olvidarse de comer
kind-draw = dejar que el rival consiga tablas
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
worksheet-tip = Imprimir problemas para resolverlos en papel
worksheet-body = Son problemas para resolver en papel. Las soluciones van en la última página.
worksheet-source = Ejercicios
worksheet-source-row = { $name } ({ $count })
worksheet-no-file = Si quieres imprimir los problemas de un archivo, ábrelo primero.
worksheet-first = Empezar por el número
worksheet-per-page = Problemas por página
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
worksheet-computers-line = { $moves } (según la computadora)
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
