## El inicio y los menús

apocalipsis-name = Apocalipsis
apocalipsis-blurb = Cruza una Caracas llena de zombis. Piensa bien cada paso.
title-presents = presenta
title-tagline = Caracas, 2013. Alguien tiene que contárselo al mundo.
title-start = Comenzar
title-next = Lo que sigue en la historia: «{ $city }».
company-logo = Logo de { $company }
game-logo = Logo de Apocalipsis
main-menu = Menú principal
game-menu = Menú del juego
menu-keys = Flechas o rueda para girar · Enter para elegir · Esc para volver
modes-keys = Izquierda y derecha para elegir · Enter para jugar · Esc para volver
keys-city = En la ciudad
keys-step = Dar un paso
keys-buttons = Ir a los botones
keys-aids = En la historia y en la práctica
keys-carousel = En los menús
keys-turn = Girar el menú
menu-previous = Opción anterior
menu-next = Opción siguiente
back = Volver
installation = Instalación
installation-about = Escribe el serial y tus datos para instalar el juego.
installed-about = Mira tus datos o desinstala el juego.
game = Juego
game-about = Ayuda a Tom a cruzar la ciudad.
locked = Para jugar, primero instala el juego en Instalación.
quit-about = Cierra Apocalipsis.
leave-about = Sal del juego y vuelve al menú principal.
modes-about = Elige entre la historia, una ciudad al azar y otros modos.
instructions-about = Lee la historia y mira cada regla con su dibujo.
credits = Créditos
credits-about = Conoce a quienes hicieron Apocalipsis.
credits-body = Un juego de { $company }, un estudio imaginario. El diseño, el código, la historia y el arte son de { $authors }.
modes = ¿Cómo quieres jugar?
mode-story = La historia
mode-story-about = Siete capítulos, del Centro al Ávila. Estrellas: { $stars } de { $most }.
mode-new = Ciudad al azar
mode-new-about = Cada vez es distinta y siempre tiene salida. Aquí no se puede deshacer.
mode-daily = Ciudad del día
mode-daily-about = Hoy todo el mundo juega la misma ciudad. Mañana habrá otra.
mode-practice = Práctica
mode-practice-about = Puedes deshacer, pedir pistas y ver la mejor ruta, pero no ganas estrellas.
mode-paste = Pegar ciudad
mode-paste-about = Juega una ciudad que alguien compartió contigo.
mode-resume-about = Vuelve a donde quedaste: { $city }, paso { $steps }.
paste-body = Pega el texto de la ciudad: diez filas de diez símbolos, unidas con «/».
tier = Dificultad
tier-name =
    { $tier ->
        [facil] Fácil
        [normal] Normal
        [dificil] Difícil
       *[pesadilla] Pesadilla
    }
stars = Estrellas: { $stars } de 3
stop-closed = Supera más ciudades de la historia para llegar aquí.

## La instalación

serial-body = Escribe el serial que aparece en tu licencia.
licence-card = Licencia
licence-keypad = En el teclado del teléfono: { $digits }
wrong-serial = Serial incorrecto
wrong-serial-body = Ese no es el serial de la licencia. No se guardó nada y Apocalipsis se cerrará.
privacy = Tus datos se quedan en esta computadora. Nunca se envían a ninguna parte.
install-sample = Usar datos de ejemplo
install = Instalar
installed = El juego está instalado
installed-welcome = El juego quedó instalado. ¡Buena suerte, { $name }!
uninstall = Desinstalar
uninstall-title = ¿Desinstalar?
uninstall-body = El nombre, el país y el correo de la instalación se borrarán de esta computadora. Los jugadores se conservan.
uninstalled = Se borraron tus datos.
progress-title = ¿Conservar tu progreso?
progress-body = Puedes conservar las estrellas y las ciudades sin terminar de { $name }, por si instalas el juego otra vez. Los demás jugadores conservan las suyas.
progress-keep = Conservarlo
progress-erase = Borrarlo
progress-erased = Se borraron tus datos y tu progreso.
field-serial = Serial
field-name = Nombre completo
field-country = País
field-country-hint = Un país de Sudamérica
field-email = Correo
field-city = Texto de la ciudad
field-blank = «{ $field }» no puede quedar en blanco.
character = «{ $character }»
character-space = un espacio
character-invisible = un carácter invisible
only-letters-digits = Aquí solo van letras y números, no { $character }.
only-letters-spaces = Aquí solo van letras y espacios, no { $character }.
not-in-email = Un correo no puede llevar { $character }.
email-one-at = Un correo lleva una sola «@», como en tom@example.com.
email-user = Antes de la «@» va un nombre, que no puede empezar ni terminar con un punto ni llevar dos seguidos.
email-domain = Después de la «@» va algo como example.com, con un punto en medio.
not-south-american = «{ $country }» no está en Sudamérica. Elige entre Argentina, Bolivia, Brasil, Chile, Colombia, Ecuador, Guayana Francesa, Guyana, Paraguay, Perú, Surinam, Uruguay y Venezuela.
country-ar = Argentina
country-bo = Bolivia
country-br = Brasil
country-cl = Chile
country-co = Colombia
country-ec = Ecuador
country-gf = Guayana Francesa
country-gy = Guyana
country-py = Paraguay
country-pe = Perú
country-sr = Surinam
country-uy = Uruguay
country-ve = Venezuela

## La ciudad

dealing = Preparando la ciudad…
city-map = La ciudad. Tom está en la fila { $row }, columna { $column }.
said-woken =
    { $count ->
        [one] Despertó un zombi.
       *[other] Despertaron { $count } zombis.
    }
said-beside =
    { $key ->
        [U] Arriba
        [R] Derecha
        [D] Abajo
       *[L] Izquierda
    }: { $what }.
said-hunter = Zombi despierto en la fila { $row }, columna { $column }.
said-barricade = barricada
said-detector = detector
said-trail = rastro
said-zombie = zombi
said-light = un detector vería a Tom
said-bite = un zombi mordería a Tom
said-dead-end = Tom quedaría atrapado
said-exit = la salida
said-earshot = despierta a un zombi
said-clear = libre
city-shared = Ciudad compartida
kind-story = { $district } · { $number } de { $all }
kind-side = Desvío
kind-practice = Práctica · sin estrellas
city-goal = Lleva a Tom a la fila verde de arriba, con las flechas o con un clic a su lado.
city-impossible = Esta ciudad no tiene salida.
city-unknown = No se pudo saber si esta ciudad tiene salida.
city-steps = Pasos
city-par = Mínimo
city-par-tip = La menor cantidad de pasos con que se puede escapar de esta ciudad
city-best = Récord
city-retry = Repetir ciudad
city-next = Siguiente ciudad
city-another = Otra ciudad
city-map-button = Mapa
city-menu = Menú
city-copy = Copiar ciudad
city-copied = Se copió la ciudad. Puedes pegarla en un mensaje para compartirla.
practice-on = Practicar
practice-off = Jugar por estrellas
hint = Pista
watch = Mejor ruta
help-costs = Si ves una pista o la mejor ruta, solo podrás ganar una estrella en esta ciudad.
helped = Ya tuviste ayuda en esta ciudad, así que solo puedes ganar una estrella.
helped-story = Ya viste una pista en esta ciudad, así que puedes ganar hasta dos estrellas.
hint-costs = Si ves la pista, ya no podrás ganar la tercera estrella de esta ciudad. Pídela otra vez para verla.
hint-thinking = Buscando una salida…
hint-step =
    Ve hacia { $key ->
        [U] arriba
        [R] la derecha
        [D] abajo
       *[L] la izquierda
    }. Pasos hasta la salida: { $steps }.
hint-back = Ya no se podía escapar, así que Tom retrocedió { $count ->
        [one] un paso
       *[other] { $count } pasos
    }. { $step }
hint-back-unsure = No se encontró una salida desde ahí, así que Tom retrocedió { $count ->
        [one] un paso
       *[other] { $count } pasos
    }. { $step }
hint-none = Desde aquí ya no se puede escapar.
hint-unknown = Hay demasiados caminos para saber si todavía se puede escapar.
not-a-neighbour = Tom da un paso a la vez: haz clic en una casilla vecina.
step-edge = Ahí termina la ciudad. La salida está arriba.
step-barricade = Una barricada cierra el paso.
step-detector = Un detector cierra el paso.
step-trail = Tom no puede pisar su propio rastro.
escaped = ¡Escapaste!
escaped-why =
    Tom salió en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }. El mundo se va a enterar.
escaped-long = Tom salió en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }. Se puede lograr en { $par }.
escaped-undone = Esa es la ruta más corta. Repítela sin deshacer para ganar la tercera estrella.
escaped-practice = Fue una práctica. Para que cuente, elige «Jugar por estrellas».
bitten = ¡Te mordieron!
bitten-why = Un zombi mordió a Tom en la casilla marcada.
detected = ¡Te detectaron!
detected-why = La luz del detector marcado alcanzó a Tom.
trapped = ¡Sin salida!
trapped-why = Tom ya no puede moverse hacia ningún lado.
legend-deadly = Si pisas aquí, te detectan
legend-beam = La luz ahora
legend-next = La luz en el próximo turno
legend-earshot = Despierta a un zombi
city-invalid = Esa ciudad no es válida. { $cause }
city-rows = Debe tener 10 filas y tiene { $count }.
city-row-length = La fila { $row } desde arriba debe tener 10 casillas y tiene { $count }.
city-symbol = La fila { $row } desde arriba tiene «{ $symbol }»; los símbolos son . T # Z ^ > v < F ~ M E B H
city-toms = Debe tener un solo Tom (T) y tiene { $count }.
city-toms-row = Tom (T) debe empezar en la última fila, no en la fila { $row } desde arriba.

## Instrucciones

story = Caracas, 2013. Un hechicero de Marte levantó a los muertos para hacerlos sus esclavos, y afuera nadie lo sabe. Tom, un periodista, debe cruzar la ciudad para contárselo al mundo. Nada está oculto ni depende de la suerte: piensa, y luego da el paso.
learn-goal = La salida
learn-goal-body = Tom da un paso con cada flecha, o con un clic a su lado. Para escapar, llévalo a una casilla sin luz de la fila de arriba. Ganas tres estrellas si usas la ruta más corta, dos si das hasta cuatro pasos de más y una si das más. En la historia, la tercera estrella se gana sin deshacer ni pedir pistas. En los otros modos, si recibes ayuda solo ganas una.
learn-trail = El rastro
learn-trail-body = Cada casilla que Tom deja queda brillando. Él no puede volver a pisarla, y los zombis tampoco.
learn-barricade = Las barricadas
learn-barricade-body = Nada las atraviesa, ni siquiera la luz. Chocar con una no gasta el turno.
learn-sleeper = Zombis dormidos
learn-sleeper-body = Un zombi despierta si Tom se detiene en la zona violeta, a tres pasos o menos de él. Empieza a moverse en el turno siguiente y no vuelve a dormirse.
learn-zombie = Zombis despiertos
learn-zombie-body = Después de Tom, cada zombi da un paso hacia él, empezando por el más cercano. Primero intenta ir de lado y, si no puede, sube o baja. Si llega a la casilla de Tom, lo muerde.
learn-detector = Los detectores
learn-detector-body = Al final de cada turno giran un cuarto de vuelta, como las agujas del reloj. La franja lisa es la luz de ahora, y las rayas muestran adónde apuntará si ningún zombi se mueve. Junto a Tom, una señal de «no pase» marca las casillas en las que lo detectarían.
learn-shade = La sombra de un zombi
learn-shade-body = Los zombis tapan la luz, pero el rastro no. Atrae a uno hasta que quede frente a un detector y pasa por detrás de él.
learn-trapped = Sin salida
learn-trapped-body = Si no puede ir hacia ningún lado, Tom queda atrapado. El rastro lo protege, pero también puede encerrarlo.

## Línea de comandos

cli-city = Una ciudad: diez filas de . T # Z ^ > v < F ~ M E B H unidas con /
cli-city-name = CIUDAD
cli-keys = Los pasos: U arriba, R derecha, D abajo, L izquierda
cli-bad-key = «{ $key }» no es un paso. Los pasos son U, R, D y L.
cli-new = Crea una ciudad y la escribe con su mínimo de pasos y una ruta que lo logra
cli-solve = Escribe el mínimo de pasos de una ciudad y una ruta que lo logra, o none, o unknown
cli-campaign = Lista las ciudades de la historia, cada una con su mínimo de pasos y una ruta
cli-play = Da unos pasos y escribe el resultado, los pasos y la casilla de Tom
tier-heading = Ciudades al azar
