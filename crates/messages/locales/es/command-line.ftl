## Ambos programas

cli-usage = Uso:
cli-command = COMANDO
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opciones
cli-lang = El idioma de los mensajes
cli-help = Muestra esta ayuda
cli-version = Muestra la versión
cli-file = Un archivo .dam o .pdn
cli-file-name = ARCHIVO
cli-wrong-usage = { $cause } Consulta «{ $program } --help».
cli-unknown = «{ $argument }» no es un comando ni una opción que sirva aquí.
cli-missing = Falta: { $argument }.
cli-no-value = { $argument } necesita un valor.
cli-bad-value = «{ $value }» no es un valor válido para { $argument }.
cli-conflict = { $argument } no se puede usar junto con { $other }.
cli-not-text = Un argumento no es texto UTF-8 válido.

## recreo

cli-seed = La semilla con que se crean las ciudades y los campos
cli-no-display = Recreo necesita un escritorio gráfico y no encontró ninguno. Ábrelo desde una terminal de tu escritorio o conéctate con «ssh -X». Para la terminal está recreo-cli.

## recreo-cli

cli-about = Los juegos de Recreo para scripts y otros programas
cli-check = Reproduce las partidas de un archivo y escribe una fila por cada una
cli-export = Escribe las partidas de un archivo como PDN 3.0 limpio
cli-moves = Lista las jugadas legales, con captura obligatoria
cli-perft = Cuenta las secuencias de jugadas de un largo dado
cli-best = Escribe la jugada de la computadora, su valor, profundidad, nodos y línea prevista
cli-bench = Analiza posiciones fijas y escribe los nodos y la velocidad
cli-hub = Habla el protocolo Hub por la entrada y la salida estándar
cli-endgames = Calcula o consulta la base de finales
cli-build = Calcula la base de finales y escribe las fichas, las posiciones y los bytes
cli-probe = Escribe el resultado exacto de una posición y, si se sabe, las jugadas que faltan
cli-review = Escribe una partida con sus errores marcados y las líneas mejores
cli-game = Cuál de las partidas del archivo, desde 1
cli-explain = Escribe una fila por cada error de una partida, con su tipo y la línea que lo demuestra
cli-review-ms = Piensa estos milisegundos en cada posición
cli-no-such-game = No hay partida { $number }: «{ $file }» tiene { $games }.
cli-puzzles = Lista los problemas con su dificultad y su solución
cli-ballots = Lista las aperturas de tres jugadas que se sortean en los torneos
cli-pieces = Hasta este número de fichas
cli-tables-missing =
    Falta calcular la base de finales de { $pieces ->
        [one] una ficha
       *[other] { $pieces } fichas
    }. Ejecuta «recreo-cli damas endgames build --pieces { $pieces }».
cli-too-many-pieces =
    Esta posición tiene { $pieces ->
        [one] una ficha
       *[other] { $pieces } fichas
    } y la base de finales llega hasta { $most }.
cli-fen = Una posición, como B:W21,22,K30:B1,2,K9
cli-depth = El largo en jugadas, hasta { $most }
cli-ms = Piensa durante estos milisegundos
cli-level = Juega en este nivel
cli-threads = Hilos para una búsqueda limitada por tiempo
cli-left-out = Se omite la partida { $index }. { $fault }
cli-bad-games = Partidas con errores en «{ $file }»: { $bad } de { $games }.
cli-output-failed = No se pudieron escribir los resultados. { $cause }
