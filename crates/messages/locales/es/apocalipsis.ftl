## El inicio y los menús

apocalipsis-name = Apocalipsis
apocalipsis-blurb = Cruza una Caracas llena de zombis, paso a paso y sin equivocarte.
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
installed-about = Mira los datos de tu instalación o desinstala el juego.
game = Juego
game-about = Ayuda a Tom a cruzar la ciudad.
locked = Aún no está disponible: primero instala el juego en Instalación.
quit-about = Cierra Apocalipsis.
leave-about = Sal del juego y vuelve al menú principal.
modes-about = La historia, una ciudad al azar y más.
instructions-about = La historia, y cada regla con su dibujo.
credits = Créditos
credits-about = Quiénes hicieron Apocalipsis.
credits-body = Un juego de { $company }, un estudio imaginario. El diseño, el código, la historia y el arte son de { $authors }.
modes = ¿Cómo quieres jugar?
mode-story = La historia
mode-story-about = Siete capítulos, del Centro al Ávila. Estrellas: { $stars } de { $most }.
mode-new = Ciudad al azar
mode-new-about = Cada vez una distinta, y sin vuelta atrás. Siempre hay una salida.
mode-daily = Ciudad del día
mode-daily-about = La misma ciudad para todo el mundo, y mañana otra.
mode-practice = Práctica
mode-practice-about = Con deshacer, pistas y la mejor ruta, pero sin estrellas.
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
stop-closed = Avanza por el camino principal para llegar aquí.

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
installed-welcome = Instalado. Buena suerte, { $name }.
uninstall = Desinstalar
uninstall-title = ¿Desinstalar?
uninstall-body = El nombre, el país y el correo de la instalación se borrarán de esta computadora. Los jugadores se conservan.
uninstalled = Tus datos fueron borrados.
progress-title = ¿Y tu progreso?
progress-body = Puedes conservar las estrellas y las ciudades a medias de { $name } para la próxima instalación. Los demás jugadores conservan las suyas.
progress-keep = Conservarlo
progress-erase = Borrarlo
progress-erased = Tus datos y tu progreso fueron borrados.
field-serial = Serial
field-name = Nombre completo
field-country = País
field-email = Correo
field-city = Texto de la ciudad
field-blank = «{ $field }» no puede quedar en blanco.
character = «{ $character }»
character-space = un espacio
character-invisible = un carácter invisible
only-letters-digits = Aquí solo van letras y dígitos, no { $character }.
only-letters-spaces = Aquí solo van letras y espacios, no { $character }.
not-in-email = Un correo no puede llevar { $character }.
email-one-at = Un correo lleva una sola «@», como en tom@example.com.
email-user = Antes de la «@» va un nombre, con puntos solo entre sus partes.
email-domain = Después de la «@» va un dominio con un punto en medio, como example.com.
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
city-impossible = Está comprobado que esta ciudad no tiene salida.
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
city-copied = El texto de la ciudad quedó en el portapapeles.
practice-on = Practicar
practice-off = Jugar en serio
hint = Pista
watch = Mejor ruta
help-costs = Si ves una pista o la mejor ruta, esta ciudad solo dará una estrella.
helped = Ya tuviste ayuda en esta ciudad, así que da una estrella.
helped-story = Ya viste una pista en esta ciudad, así que da dos estrellas como máximo.
hint-costs = Con una pista, esta ciudad ya no dará la tercera estrella. Pídela otra vez para verla.
hint-thinking = Buscando una salida…
hint-step =
    Ve hacia { $key ->
        [U] arriba
        [R] la derecha
        [D] abajo
       *[L] la izquierda
    }. Pasos hasta la salida: { $steps }.
hint-back = Ya no había escape, así que Tom retrocedió { $count ->
        [one] un paso
       *[other] { $count } pasos
    }. { $step }
hint-back-unsure = No se encontró un escape desde ahí, así que Tom retrocedió { $count ->
        [one] un paso
       *[other] { $count } pasos
    }. { $step }
hint-none = Desde aquí ya no hay escape.
hint-unknown = Hay demasiadas rutas para saber si todavía queda un escape.
not-a-neighbour = Tom da un paso a la vez: haz clic en una casilla vecina.
step-edge = Ahí termina la ciudad. La salida está arriba.
step-barricade = Una barricada cierra el paso.
step-detector = Un detector cierra el paso.
step-trail = Tom no puede volver sobre su rastro.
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
escaped-practice = Fue una práctica. Para que cuente, elige «Jugar en serio».
bitten = ¡Mordido!
bitten-why = Un zombi y Tom se encontraron en la casilla marcada.
detected = ¡Detectado!
detected-why = La luz del detector marcado alcanzó a Tom.
trapped = ¡Atrapado!
trapped-why = Tom tiene cerrados los cuatro caminos.
legend-deadly = Si pisas aquí, te detectan
legend-beam = Luz ahora
legend-next = Adonde girará la luz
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
learn-goal-body = Cada flecha, o clic junto a Tom, es un paso. Para escapar, llega a una casilla sin luz de la fila de arriba. La ruta más corta da tres estrellas, hasta cuatro pasos más dan dos, y cualquier otra da una. En la historia, la tercera estrella exige además no deshacer ni pedir pistas. Fuera de ella, una ciudad en la que tuviste ayuda solo da una.
learn-trail = El rastro
learn-trail-body = Cada casilla que Tom deja queda brillando. Él no puede volver a pisarla, y los zombis tampoco.
learn-barricade = Las barricadas
learn-barricade-body = Nada las atraviesa, ni siquiera la luz. Chocar con una no gasta el turno.
learn-sleeper = Zombis dormidos
learn-sleeper-body = Un zombi despierta si Tom se detiene a tres pasos o menos, en la zona violeta. Empieza a moverse en el turno siguiente y no vuelve a dormir.
learn-zombie = Zombis despiertos
learn-zombie-body = Después de Tom, cada uno da un paso, primero el más cercano: de lado hacia su columna o, si no puede, hacia su fila. Si comparten casilla, Tom queda mordido.
learn-detector = Los detectores
learn-detector-body = Giran un cuarto de vuelta, como el reloj, al final de cada turno. El haz liso es la luz de ahora, y las rayas muestran adónde girará si ningún zombi se mueve. Al lado de Tom, una señal de «no pase» marca cada paso en el que lo detectarían.
learn-shade = La sombra de un zombi
learn-shade-body = Los zombis tapan la luz; el rastro no. Atrae a uno frente a un detector y pasa por detrás.
learn-trapped = Sin salida
learn-trapped-body = Con los cuatro caminos cerrados, Tom queda atrapado. El rastro es su escudo, y también su jaula.

## Línea de comandos

cli-city = Una ciudad: diez filas de . T # Z ^ > v < F ~ M E B H unidas con /
cli-city-name = CIUDAD
cli-keys = Los pasos: U arriba, R derecha, D abajo, L izquierda
cli-bad-key = «{ $key }» no es un paso. Los pasos son U, R, D y L.
cli-new = Reparte una ciudad y la escribe con su par y un escape más corto
cli-solve = Escribe el par de una ciudad y un escape más corto, o none, o unknown
cli-campaign = Lista las ciudades de la historia, cada una con su par y un escape más corto
cli-play = Da unos pasos y escribe el resultado, los pasos y la casilla de Tom
tier-heading = Ciudades al azar
