## Ciudades que no valen

city-stations = Debe tener dos estaciones de Metro (M) o ninguna, y tiene { $count }.
city-sorcerers = Puede tener un solo hechicero (H), y tiene { $count }.
city-top-row = «{ $symbol }» no puede ir en la fila de arriba.

## Pasos que no se pueden dar

step-neighbour = Ahí hay una vecina.
step-sorcerer = El hechicero cierra el paso.
step-sorcerers-trail = Tom no puede pisar el rastro del hechicero.
step-photographs = Tom no se va sin tomar todas las fotos.
step-neighbours = Tom no se va mientras quede una vecina embrujada.
caught-why = El hechicero alcanzó a Tom en la casilla marcada.

## Lo que falta por hacer

left-photographs =
    { $count ->
        [one] Falta una foto.
       *[other] Faltan { $count } fotos.
    }
left-neighbours =
    { $count ->
        [one] Falta liberar a una vecina.
       *[other] Falta liberar a { $count } vecinas.
    }
left-smoke =
    { $count ->
        [one] A la bengala le queda humo para una casilla.
       *[other] A la bengala le queda humo para { $count } casillas.
    }

## Para un lector de pantalla

said-at = { $what }: fila { $row }, columna { $column }.
said-photograph = foto
said-mangos = mangos
said-station = estación de Metro
said-flare = bengala
said-bewitched = vecina embrujada
said-neighbour = vecina liberada
said-sorcerer = el hechicero
said-sorcerers-trail = el rastro del hechicero
said-shut = la salida, todavía cerrada
said-caught = el hechicero alcanzaría a Tom
said-both = { $what }, y { $danger }

## Las instrucciones

learn-photographs = Las fotos
learn-photographs-body = La salida no se abre hasta que Tom pasa por todas las fotos. Tómalas en un orden que no lo deje encerrado.
learn-mangos = Los mangos caídos
learn-mangos-body = Tom resbala sobre ellos en un solo paso, hasta que pisa suelo firme o algo lo frena. Su propio rastro también sirve de freno. La luz y los zombis lo alcanzan por el camino.
learn-metro = El Metro
learn-metro-body = Tom entra por una estación y sale por la otra, en el mismo paso. Sirve una sola vez, y nadie más puede entrar en una estación.
learn-neighbours = Las vecinas embrujadas
learn-neighbours-body = Persiguen y muerden como los zombis, pero quedan libres cuando el rastro de Tom las toca por dos lados. Una vecina libre ya no se mueve, y tapa el paso y la luz. La salida se abre cuando no queda ninguna embrujada.
learn-flares = Las bengalas
learn-flares-body = Tom enciende la bengala al pisarla. Las cuatro casillas siguientes que deja se llenan de humo, que tapa la luz para siempre.
learn-sorcerer = El hechicero
learn-sorcerer-body = Cada vez que Tom da un paso, el hechicero da otro en sentido contrario, si tiene sitio. Nadie puede pisar su rastro. Si alcanza a Tom, pierdes.
