## Aprender a jugar

lesson-move = Mover
lesson-move-task = Tus fichas son las negras. Avanzan una casilla en diagonal, siempre por las oscuras. Arrastra la ficha como indica la flecha.
lesson-move-done = Se juega por turnos, y una ficha nunca retrocede.

lesson-capture = Comer
lesson-capture-task = Si hay una ficha rival justo delante y la casilla de atrás está libre, salta sobre ella para comerla.
lesson-capture-done = La ficha que saltas sale del tablero.

lesson-chain = Comer varias
lesson-chain-task = Si al caer puedes comer otra vez, sigues saltando en el mismo turno. Come tres con la ficha de la casilla 2.
lesson-chain-done = Cuando empiezas a saltar, tienes que seguir hasta el final.

lesson-choose = Elegir el salto
lesson-choose-task = Cuando hay más de una forma de comer, tú eliges. Busca el camino en el que comes más fichas.
lesson-choose-done = Mira siempre todos los saltos antes de decidir.

lesson-huff = Comida por boba
lesson-huff-task = Con esta regla, si alguien podía comer y no lo hace, puede perder esa ficha. Eso les acaba de pasar a las blancas: haz clic en la ficha marcada para quitarla.
lesson-huff-done = Y todavía te toca mover. También podías obligar a tu rival a comer, o dejarlo pasar.

lesson-crown = Coronar
lesson-crown-task = La ficha que llega a la última fila se convierte en reina. Lleva la tuya hasta allá.
lesson-crown-done = Al coronar termina tu turno.

lesson-king = La reina
lesson-king-task = La reina se mueve y come hacia adelante y hacia atrás, una casilla a la vez. Come dos fichas con ella.
lesson-king-done = La reina no va más lejos que las otras fichas, pero sí en las cuatro direcciones.

lesson-block = Encerrar
lesson-block-task = También pierde quien no puede mover. Encierra a las blancas.
lesson-block-done = Se gana comiendo todas las fichas o encerrándolas.

lesson-shot = El dos por uno
lesson-shot-task = Con esta regla, tu rival está obligado a comer. Ofrécele una ficha para que caiga donde puedas comerle dos.
lesson-shot-done = Es la trampa más común de las damas. Búscala en cada turno.

lesson-fork = Entre dos
lesson-fork-task = Mete tu reina entre las dos reinas blancas: solo una podrá escapar. Luego come la otra.
lesson-fork-done = Con una sola jugada amenazaste dos fichas.

lesson-kings = Dos reinas contra una
lesson-kings-task = La reina blanca se refugia en la esquina doble (28 y 32). Entra en ella con una reina para sacarla y acorrálala con la otra. Pide una pista si hace falta.
lesson-kings-done = Así le ganan dos reinas a una.

lesson-safe = Proteger una ficha
lesson-safe-task = Las blancas amenazan con comer tu ficha de la casilla 15, que no tiene escapatoria. Ponle otra detrás para que no tengan dónde caer.
lesson-safe-done = Antes de cada jugada, pregúntate qué podrá comer tu rival.

lesson-back-row = Cuidar la última fila
lesson-back-row-task = La ficha blanca de la casilla 10 quiere coronar, y solo se lo impide la tuya de la 2. Busca la jugada que deja la puerta cerrada.
lesson-back-row-done = No muevas tu última fila mientras tengas otras jugadas.

lesson-opposition = La oposición
lesson-opposition-task = Pon tu reina frente a la blanca, con una casilla en medio: tendrá que apartarse. Síguela hasta que no le quede ninguna jugada segura.
lesson-opposition-done = Aquí retrocede quien tiene que mover primero. Si le toca a tu rival, se dice que tú tienes la oposición.

lesson-three-kings = Tres reinas contra dos
lesson-three-kings-task = Las reinas blancas se refugian en las dos esquinas dobles. Pon las tuyas en fila entre las dos y oblígalas a cambiar una por una: dos reinas le ganan a una. Pide una pista si hace falta.
lesson-three-kings-done = Cuando tienes más fichas que tu rival, te conviene cambiar una por una.

lesson-first-position = La Primera Posición
lesson-first-position-task = Saca a la reina blanca de su esquina doble e inmovilízala, para que la ficha tenga que avanzar. Luego atrápalas. Son unas treinta jugadas, así que pide pistas.
lesson-first-position-done = Es el primer final que se enseña en los clubes, porque muchas partidas acaban en él.
