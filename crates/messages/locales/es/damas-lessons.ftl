## Aprender a jugar

lesson-move = Mover
lesson-move-task = Tus fichas son las negras. Avanzan una casilla en diagonal, siempre por las oscuras. Arrastra la ficha como indica la flecha.
lesson-move-done = Los dos bandos mueven por turnos, y una ficha nunca retrocede.

lesson-capture = Comer
lesson-capture-task = Si hay una ficha rival justo delante y la casilla de atrás está libre, salta sobre ella para comerla.
lesson-capture-done = La ficha que saltas sale del tablero.

lesson-chain = Comer varias
lesson-chain-task = Si al caer puedes comer otra vez, sigues saltando en el mismo turno. Come tres con la ficha de la casilla 2.
lesson-chain-done = Un salto empezado hay que terminarlo.

lesson-choose = Elegir el salto
lesson-choose-task = Cuando puedes comer, debes hacerlo, pero tú eliges por dónde. Busca el camino que come más.
lesson-choose-done = Mira siempre todos los saltos antes de decidir.

lesson-huff = Comida por boba
lesson-huff-task = Con esta regla, quien no come pudiendo hacerlo puede perder esa ficha. Las blancas podían comer y no lo hicieron: haz clic en la ficha marcada.
lesson-huff-done = Y todavía te toca mover. También podías obligar a comer o dejarlo pasar.

lesson-crown = Coronar
lesson-crown-task = La ficha que llega a la última fila se convierte en reina. Lleva la tuya hasta allá.
lesson-crown-done = Al coronar termina tu turno.

lesson-king = La reina
lesson-king-task = La reina mueve y come hacia adelante y hacia atrás, de a una casilla. Come dos fichas con ella.
lesson-king-done = La reina no vuela, pero domina las cuatro diagonales.

lesson-block = Encerrar
lesson-block-task = También pierde quien no puede mover. Deja a las blancas sin jugada.
lesson-block-done = Se gana comiendo todas las fichas o encerrándolas.

lesson-shot = El dos por uno
lesson-shot-task = Tu rival también está obligado a comer. Ofrécele una ficha para que caiga donde puedas comerle dos.
lesson-shot-done = Es el golpe más común de las damas. Búscalo en cada turno.

lesson-fork = Entre dos
lesson-fork-task = Mete tu reina entre las dos reinas blancas: solo una podrá escapar. Luego come la otra.
lesson-fork-done = Una jugada, dos amenazas.

lesson-kings = Dos reinas contra una
lesson-kings-task = La reina blanca se refugia en la esquina doble (28 y 32). Entra en ella con una reina para sacarla y acorrálala con la otra. Pide una pista si hace falta.
lesson-kings-done = Ya sabes lo necesario para ganar tu primera partida.
