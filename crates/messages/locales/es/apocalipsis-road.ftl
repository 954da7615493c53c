## Los capítulos

district-name =
    { $chapter ->
        [1] El Centro
        [2] Altamira
        [3] El Mercado
        [4] El Metro
        [5] Petare
        [6] El Teleférico
       *[7] El Ávila
    }
strip-title = Capítulo { $chapter }: { $district }
strip-first =
    { $chapter ->
        [1] Caracas, 2013. Un hechicero baja de Marte y levanta a los muertos.
        [2] «¿Zombis? Tráeme fotos», le dijo la jefa antes de que se cortara la línea.
        [3] Furioso, el hechicero sacude la ciudad. Se caen todos los mangos.
        [4] El hechicero cierra las avenidas. Tom baja por unas escaleras oscuras.
        [5] En Petare no todos están muertos. A las vecinas las embrujó.
        [6] Las vecinas le regalan a Tom las bengalas que guardaban para diciembre.
       *[7] En lo alto del Ávila, el hechicero espera junto a la antena.
    }
strip-second =
    { $chapter ->
        [1] Afuera nadie lo sabe. Tom, periodista, sale a contarlo desde la antena del Ávila.
        [2] Junto al obelisco, el hechicero ve un destello. Alguien lo está siguiendo.
        [3] Tom pisa uno sin querer. Nunca había ido tan rápido.
        [4] El Metro sigue andando. Y los muertos no tienen boleto.
        [5] El polvo que Tom deja al pisar rompe el hechizo.
        [6] Le harán falta: el teleférico está lleno de detectores.
       *[7] Copia cada paso de Tom, pero al revés. En Marte todo es así.
    }

## El camino principal

road-name =
    { $number ->
        [1] La redacción
        [2] De puntillas
        [3] El escudo
        [4] Los faros
        [5] Buena sombra
        [6] Pele el Ojo
        [7] Sin foto no hay noticia
        [8] La más lejana
        [9] Tres en la plaza
        [10] Primer plano
        [11] Marcha atrás
        [12] Contraluz
        [13] Cuidado, resbala
        [14] El freno
        [15] Patitas, ¿para qué?
        [16] Foto movida
        [17] Frenar a tiempo
        [18] Día de mercado
        [19] Próxima estación
        [20] Dirección contraria
        [21] Callejón con salida
        [22] Hora pico
        [23] Deje salir
        [24] Transferencia
        [25] Doña Carmen
        [26] Las morochas
        [27] La sombrilla
        [28] Por aquí no pasa
        [29] El patio de los mangos
        [30] Mil escalones
        [31] Cortina de humo
        [32] Sombra para después
        [33] Relevo
        [34] Chispa resbalada
        [35] La torre
        [36] Última cabina
        [37] El espejo
        [38] Dos rastros
        [39] Freno prestado
        [40] El retrato
        [41] El Humboldt
       *[42] La antena
    }
road-story =
    { $number ->
        [1] El teléfono no da tono. Lleva a Tom a la fila verde de arriba, con las flechas o con un clic a su lado.
        [2] Alguien duerme en la calle, y no respira. Si pisas la zona violeta, despierta.
        [3] A este habrá que despertarlo. Los zombis no pueden pisar tu rastro: da una vuelta y déjalo del otro lado.
        [4] La luz de los detectores gira a cada paso. Las rayas dicen adónde va. No pises las señales de «no pase».
        [5] La luz no atraviesa a un zombi. Haz que te siga hasta donde lo necesitas.
        [6] Así se llama esta esquina, y con razón. Dos zombis, una luz y tu rastro.
        [7] Nadie le creerá a Tom sin pruebas. La salida se abre cuando toma la foto.
        [8] Tom no puede volver sobre sus pasos. Piensa cuál foto conviene dejar para el final.
        [9] Tres fotos y un solo camino para unirlas. No te encierres.
        [10] La foto está cerca y el zombi también. Primero enciérralo con tu rastro.
        [11] A veces hay que subir, bajar y volver a subir.
        [12] El obelisco zumba. Para la última foto hace falta alguien que dé sombra.
        [13] Sobre los mangos, Tom resbala hasta el final en un solo paso. La luz no alcanza a girar.
        [14] ¿Cómo parar en medio de los mangos? Tu propio rastro sirve de freno.
        [15] Los zombis no resbalan. Tom sí, y les saca ventaja.
        [16] Entre los puestos, la manera más rápida de llegar a una foto es patinando.
        [17] Deja hoy el rastro que te frenará mañana, y no pierdas de vista la luz.
        [18] Vinieron todos los clientes. Ninguno viene a comprar.
        [19] La avenida está cerrada. Entra por una estación y saldrás por la otra.
        [20] Un viaje hacia atrás puede dejarte justo a tiempo para la luz.
        [21] Enciérrate sin miedo, siempre que la estación quede de tu lado.
        [22] Los zombis no tienen boleto. Llévalos lejos y toma el tren.
        [23] Alguien regó mangos en el andén. Se puede entrar a la estación resbalando.
        [24] Plaza Venezuela: aquí se cruzan todas las líneas, y todos los problemas.
        [25] Está embrujada y muerde, pero queda libre si tu rastro la toca por dos lados. Tom no se va sin ella.
        [26] Siempre hicieron todo juntas. Libera a las dos con el mismo paso.
        [27] Una vecina libre se queda donde está y tapa la luz. Elige bien el lugar.
        [28] Los zombis tampoco pueden apartar a una vecina libre.
        [29] Un resbalón deja mucho rastro de una sola vez.
        [30] Dos vecinas, una foto y el Metro. Todo el barrio está mirando.
        [31] Pisa la bengala. Las cuatro casillas siguientes que dejes se llenan de humo, y el humo tapa la luz.
        [32] El humo no se va nunca. Déjalo donde te sirva más tarde.
        [33] Tres luces y dos bengalas. No gastes el humo en el camino.
        [34] A esta bengala se llega resbalando, pero ¿desde dónde?
        [35] Desde aquí se ve toda la ciudad. Tápate bien antes de sacar la cámara.
        [36] Todavía queda una vecina en el andén, y la cabina no espera.
        [37] El hechicero da cada paso al revés que tú, y nadie cruza su rastro. Haz que le cierre el paso al zombi.
        [38] Ahora dibujas dos líneas a la vez. Con la de él también se hacen cercas.
        [39] El hechicero puede frenar un resbalón, si lo pones en el sitio justo.
        [40] Para retratarlo hay que pasarle muy cerca. Que no te alcance.
        [41] Bajo el viejo hotel hay un túnel. Tú viajas y él se queda caminando.
       *[42] La antena está ahí mismo. Entre ella y Tom solo queda el hechicero, con todo lo que tiene.
    }

## El mapa

map-name = El mapa de Caracas
map-summary = Capítulo { $chapter } · { $stars } de { $most } estrellas
map-side-streets = Desvíos opcionales
map-strip = Ver la historieta

## El final

front-page = La portada
front-masthead = El Madrugador
front-dateline = Caracas, 2013 · Edición extraordinaria
front-headline = ¡Caracas está viva!
front-byline = Texto y fotos de Tom
front-report = Un hechicero de Marte tuvo presa a la ciudad toda la noche. Cuando el mundo vio estas imágenes, huyó, y los muertos volvieron a dormir.
front-figures =
    Fotos tomadas: { $taken }
    Vecinas liberadas: { $freed }
    Estrellas: { $stars } de { $most }
photo-caption =
    { $number ->
        [7] El obelisco, convertido en antena
        [8] Un detector en plena plaza
        [9] Siesta junto a la fuente
        [10] Demasiado cerca
        [11] Las calles, cerradas
        [12] La primera imagen del culpable
        [14] Mangos por todas partes
        [16] Esta salió movida
        [17] La frutería, vigilada
        [18] La cola del mercado
        [21] El último tren
        [23] Mangos en el andén
        [24] Pasajeros sin boleto
        [30] Petare, libre
        [35] Humo sobre la ciudad
        [39] Un resbalón en la cumbre
        [40] El hechicero, de cerca
       *[42] Descubierto, el hechicero huye a Marte
    }
