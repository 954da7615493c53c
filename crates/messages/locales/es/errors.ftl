## Archivos

cannot-read = No se pudo leer «{ $file }». { $cause }
cannot-write = No se pudo escribir «{ $file }». { $cause }
file-not-found = No existe.
file-is-folder = Es una carpeta.
file-denied = No tienes permiso.
file-disk-full = El disco está lleno.
file-busy = Otro programa lo está usando.
file-too-large = Supera el límite de { $limit } MiB.
file-other = El sistema dice: { $detail }
store-set-aside = Un archivo estaba dañado o no se podía leer, así que Recreo empezó uno nuevo con lo que pudo rescatar. El anterior quedó como «{ $file }».
store-damaged = «{ $file }» está dañado. Recreo rescató lo que pudo y lo dejó como estaba.
store-newer = «{ $file }» viene de un Recreo más reciente. Se deja como está y los cambios no se guardarán.
store-unwritten = No se pudo escribir «{ $file }». { $cause } Puedes seguir jugando, pero los cambios solo durarán hasta cerrar la ventana.

name-empty = Escribe un nombre para el archivo.
name-forbidden = El nombre de un archivo no puede llevar «{ $character }».
name-control = El nombre de un archivo no puede llevar tabulaciones, saltos de línea ni otros caracteres invisibles.
name-hidden = El nombre de un archivo no puede empezar con un punto.
name-too-long = Ese nombre es demasiado largo.

## Jugadas

refusal-no-piece = No hay ninguna ficha en la casilla { $square }.
refusal-opponents-piece = La ficha de la casilla { $square } es del rival.
refusal-occupied = La casilla { $square } está ocupada.
refusal-backwards = Solo una reina puede moverse o comer hacia atrás.
refusal-out-of-reach = Las fichas y las reinas se mueven una casilla en diagonal, o saltan sobre una ficha rival.
refusal-nothing-to-jump = No hay una ficha rival que saltar en la casilla { $square }.
refusal-capture-due = Es obligatorio comer.
refusal-jump-unfinished = Hay que terminar el salto con la misma ficha.
refusal-choice-pending = Primero hay que decidir qué pasa con la ficha que no comió.
refusal-nothing-missed = No se dejó pasar ninguna captura.
refusal-not-an-offender = La ficha de la casilla { $square } no podía comer.
refusal-game-over = La partida ya terminó.

## Posiciones

no-such-square = «{ $square }» no es una casilla del 1 al 32.
fen-invalid = La posición (FEN) no es válida. { $cause }
fen-shape = Debe indicar quién mueve y las fichas de los dos colores, como en B:W21,K30:B1,2.
fen-repeated = La casilla { $square } aparece dos veces.
fen-uncrowned = La ficha de la casilla { $square } está en su fila de coronación sin ser reina.
fen-too-many =
    Las { $side ->
        [Black] negras
       *[White] blancas
    } tienen más de 12 fichas.
fen-empty = El tablero está vacío.

## Avisos sobre lo leído

remarks = { $first } { $next }
remark-garbled = Algunas letras no se pudieron leer bien, la primera en la línea { $line }. El archivo está dañado o mezcla codificaciones.
remark-unreadable = No se pudo leer una parte del archivo, desde la línea { $line }: está en UTF-16 sin marca, o se unieron archivos con distinta codificación. Guarda cada uno como UTF-8.
remark-text-outside =
    { $lines ->
        [one] No se leyó una línea de texto que está fuera de las partidas. Es la línea { $line }: «{ $words }».
       *[other] No se leyeron { $lines } líneas de texto que están fuera de las partidas. La primera es la línea { $line }: «{ $words }».
    }
remark-result-against-board =
    El resultado anotado es «{ $written }», pero en el tablero ganan las { $winner ->
        [Black] negras
       *[White] blancas
    }. Vale lo que dice el tablero.
remark-results-differ = Hay dos resultados, «{ $kept }» y «{ $other }». Vale el primero.
remark-unknown-result = No se entiende el resultado «{ $written }», así que queda como comentario.
remark-turn-assumed = La posición no dice a quién le toca, así que juegan las negras.
remark-colours-exchanged = Empezaron las blancas, así que se cambiaron los colores de los jugadores: en las damas inglesas empiezan las negras.
remark-in-games =
    Partida { $first }: { $remark }{ $others ->
        [0] {""}
        [one] {" "}Pasa algo parecido en otra partida.
       *[other] {" "}Pasa algo parecido en otras { $others } partidas.
    }

## Partidas en archivos

pdn-no-games = «{ $file }» no contiene ninguna partida de damas.
pdn-bad-move = Línea { $line }, jugada { $written }: { $cause }
pdn-bad-line = Línea { $line }: { $cause }
pdn-looks-foreign = { $fault } No parece una partida de damas inglesas.
pdn-other-variant =
    Es una partida de { $kind ->
        [Chess] ajedrez
        [International] damas internacionales (10×10)
        [Italian] damas italianas
        [Spanish] damas españolas
        [Russian] damas rusas
        [Brazilian] damas brasileñas
        [Canadian] damas canadienses
        [Portuguese] damas portuguesas
        [Czech] damas checas
        [Turkish] damas turcas
        [Thai] damas tailandesas
        [Frisian] damas frisonas
       *[other] «{ $name }»
    }, no de damas inglesas.
pdn-unknown-variant = No se sabe de qué variante de damas es: quizá empezaron las blancas, como en las checas y las rusas. Si son damas inglesas, añade la etiqueta [GameType "21"], o [GameType "21,W,8,8,A0,0"] si empezaron las blancas.
pdn-colours-exchanged = Los colores están al revés. Las negras empiezan en las casillas 1 a 12, y las blancas en las casillas 21 a 32.
pdn-position-in-words = La posición debe escribirse como FEN, por ejemplo B:W21,K30:B1,2.
pdn-set-up-in-mid-game = No se puede colocar otra posición (FEN) a mitad de una partida. Ponla al principio de otra.
pdn-bad-tag = No se entiende la etiqueta «{ $tag }».
pdn-not-a-move = «{ $word }» no es una jugada.
pdn-ambiguous = El salto admite varias rutas: { $routes }.
pdn-unclosed-comment = Un comentario nunca se cierra.
pdn-unclosed-variation = Una variante nunca se cierra.
pdn-too-deep = Hay variantes dentro de variantes en más de { $limit } niveles.
pdn-too-long = La partida supera el límite de { $limit } jugadas, etiquetas y comentarios.
pdn-too-many-games = «{ $file }» supera el límite de { $limit } partidas.
dam-newer = Esta partida se guardó con un Recreo más reciente. Actualiza el programa para abrirla.
no-such-file = El archivo «{ $file }» no existe.
no-such-folder = La carpeta «{ $folder }» no existe.
