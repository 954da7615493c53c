help-rules = Reglas
help-instructions = Instrucciones
help-shortcuts = Atajos
keys-through = Ver la jugada anterior o la siguiente, si el cursor no está activo
keys-square = Ir a una casilla
keys-press = Tomar o poner una ficha
keys-release = Dejar la ficha donde estaba
keys-menus = Abrir los menús
keys-analysis = Al estudiar

## Instrucciones

how-start = Para empezar
how-start-body = Elige Jugar e indica quiénes juegan, quién empieza, el nivel de la computadora y la regla de captura. No hay límite de tiempo: el reloj solo cuenta cuánto dura la partida. Terminar quita la partida del tablero, y antes te pregunta si quieres guardarla.
how-link = Con otra computadora
how-link-body = Las dos deben estar en la misma red. En Jugar, elige En otra computadora. Una persona elige Invitar y lee el código en voz alta; la otra elige Unirse y lo escribe. Si se corta la conexión, la partida espera.
how-move = Para mover
how-move-body = Arrastra una ficha, o haz clic en ella y luego en la casilla de destino. Los puntos muestran adónde puede ir. El árbitro retira las fichas comidas y termina los saltos largos; si hay más de un camino, tú eliges el siguiente salto. La barra de estado dice por qué se rechazó una jugada.
how-keyboard = Con el teclado
how-keyboard-body = Las flechas recorren las casillas oscuras. Con Enter o Espacio tomas una ficha y la pones en su destino, y con Esc la dejas donde estaba. F10 abre los menús.
how-undo = Deshacer y rehacer
how-undo-body = Con Deshacer puedes retroceder hasta la primera jugada, y con Rehacer, avanzar hasta la última. Contra la computadora se deshacen juntas tu jugada y su respuesta. Un clic en la lista de jugadas solo muestra esa posición: no se deshace nada, a menos que juegues desde ahí. El reloj nunca retrocede.
how-save = Guardar y recuperar
how-save-body = Guardar crea un archivo .dam con la partida que estás jugando, y Exportar partida crea un archivo PDN para otros programas. Recuperar abre los dos: muestra una jugada por cada clic o Enter, y después puedes seguir jugando. Las partidas que terminas quedan en Mis partidas.
how-study = Para estudiar
how-study-body = El menú Estudiar trae pistas, la revisión de una partida, un tablero de análisis, lecciones, problemas, tus propios errores para practicar, hojas de ejercicios y una biblioteca de partidas. Tu partida espera con el reloj detenido hasta que elijas Volver al juego.
how-records-body = Aquí aparecen las cinco personas que ganaron más rápido, cada una con su mejor tiempo. No cuentan las partidas en que el rival se rinde ni las que empiezan en otra posición. Si usaste Deshacer, una pista o el análisis, se indica junto a tu nombre.

## Reglas

rules-board = El tablero
rules-board-body = Cada jugador tiene doce fichas, y solo se juega en las casillas oscuras. Empiezan las negras, y después se juega por turnos.
rules-move = Mover
rules-move-body = Una ficha avanza una casilla en diagonal, hacia una casilla libre. Nunca retrocede.
rules-capture = Comer
rules-capture-body = Para comer, salta hacia adelante por encima de una ficha rival y cae en la casilla libre que hay detrás. Si puedes comer de varias maneras, tú eliges.
rules-chain = Comer varias
rules-chain-body = Si al caer la ficha puede volver a saltar, tiene que seguir. Todo cuenta como una sola jugada.
rules-king = La reina
rules-king-body = La ficha que llega a la última fila se convierte en reina, y ahí termina la jugada. La reina se mueve y come hacia adelante y hacia atrás, pero sin recorrer más casillas que una ficha normal.
rules-huff = Comida por boba
rules-huff-body = Con captura obligatoria, si puedes comer tienes que hacerlo. Con comida por boba puedes no comer, pero entonces tu rival elige: te quita la ficha que podía comer y después juega, te obliga a comer o lo deja pasar.
rules-end = El final
rules-end-body = Pierde quien se queda sin fichas o no puede mover, como aquí las blancas. Un empate se llama tablas. Hay tablas si los dos jugadores lo aceptan, si el tablero queda igual tres veces o si cada lado hace 40 jugadas solo con reinas y sin comer.
