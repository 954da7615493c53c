help-rules = Reglas
help-instructions = Instrucciones
help-shortcuts = Atajos
keys-through = Recorrer una partida, mientras no actives el cursor con Arriba o Abajo
keys-square = Ir a una casilla
keys-press = Tomar o poner una ficha
keys-release = Soltar la ficha
keys-menus = Abrir los menús
keys-analysis = Al estudiar

## Instrucciones

how-start = Para empezar
how-start-body = Elige Jugar e indica quiénes juegan, quién empieza, el nivel de la computadora y la regla de captura. No hay límite de tiempo: el reloj solo cuenta cuánto dura la partida.
how-move = Para mover
how-move-body = Arrastra una ficha, o haz clic en ella y luego en la casilla de destino. Los puntos muestran adónde puede ir. El árbitro retira las fichas comidas y termina los saltos largos; si hay más de un camino, tú eliges el siguiente salto. La barra de estado dice por qué se rechazó una jugada.
how-keyboard = Con el teclado
how-keyboard-body = Las flechas recorren las casillas oscuras. Enter o Espacio toma una ficha y la suelta, y Escape la deja donde estaba. F10 abre los menús.
how-undo = Deshacer y rehacer
how-undo-body = Deshacer retrocede hasta la primera jugada y Rehacer avanza hasta la última. Contra la computadora, cada paso es tu jugada con su respuesta. Un clic en la lista de jugadas solo muestra esa posición: no se deshace nada, a menos que juegues desde ahí. El reloj nunca retrocede.
how-save = Guardar y recuperar
how-save-body = Guardar conserva una partida en curso en un archivo .dam, y Exportar partida conserva cualquier partida como PDN. Recuperar lee ambos: reproduce la partida, una jugada por cada clic o Enter, y luego puedes continuarla. Cada partida que termina queda en Partidas terminadas.
how-study = Para estudiar
how-study-body = El menú Estudiar trae pistas, la revisión de una partida, un tablero de análisis, lecciones, problemas, tus propios errores para practicar, hojas de ejercicios y una biblioteca de partidas. Tu partida espera con el reloj detenido hasta que elijas Volver al juego.
how-records-body = La tabla muestra a las cinco personas que ganaron más rápido, en el tablero y en una partida empezada con Jugar, cada una con su mejor tiempo. Si se usó Deshacer, una pista o el análisis, la victoria lleva una marca.

## Reglas

rules-board = El tablero
rules-board-body = Cada jugador tiene doce fichas y solo se juega en las casillas oscuras. Empiezan las negras y luego se alternan los turnos.
rules-move = Mover
rules-move-body = Una ficha avanza una casilla en diagonal, hacia una casilla libre. Nunca retrocede.
rules-capture = Comer
rules-capture-body = Una ficha come saltando hacia adelante sobre una ficha rival, hasta la casilla libre que hay detrás. Si hay varias capturas, tú eliges.
rules-chain = Varias seguidas
rules-chain-body = Si al caer la ficha puede volver a saltar, tiene que seguir. Todo cuenta como una sola jugada.
rules-king = La reina
rules-king-body = La ficha que llega a la última fila se corona, y ahí termina la jugada. La reina mueve y come hacia adelante y hacia atrás, de una en una casilla: no vuela.
rules-huff = Comida por boba
rules-huff-body = Con captura obligatoria, solo se acepta comer mientras se pueda. Con comida por boba puedes no hacerlo, y tu rival elige: quitarte una ficha que podía comer y luego jugar, obligarte a comer o dejarlo pasar.
rules-end = El final
rules-end-body = Pierde quien se queda sin fichas o sin jugadas, como aquí las blancas. Son tablas si una posición se da tres veces, tras 40 jugadas por bando solo con reinas y sin comer, o por acuerdo.
