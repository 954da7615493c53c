campaign-story =
    { $number ->
        [1] El teléfono de la redacción no da tono. Rodea las barricadas hasta la fila verde de arriba.
        [2] El polvo marciano brilla donde pisas y no puedes volver a pisarlo. Mira antes de doblar.
        [3] Alguien duerme en plena calle, y no respira. Si entras en la zona violeta, despierta.
        [4] Los detectores del hechicero buscan a los vivos. Su luz gira a cada paso: no pises las señales de «no pase».
        [5] Aquí viene todo junto. Tom estrena libreta.
        [6] Las viejas quintas tienen las puertas abiertas y la mesa servida.
        [7] En el mercado, lo único que sigue fresco son los mangos.
        [8] Por primera vez en la historia, no hay cola en la autopista.
        [9] En una pizarra de la universidad, alguien calculó cómo giran los detectores.
        [10] Una radio toca salsa en un apartamento vacío. Los muertos no bailan.
        [11] Las guacamayas siguen llegando a los balcones a las cinco. Nadie les da de comer.
        [12] El neón sigue encendido. La fila de la entrada no avanza desde el martes.
        [13] Con tiza, en la pared de la iglesia: «La antena del Ávila todavía funciona».
        [14] Entre las casas de colores, Tom se come su última arepa.
        [15] El bulevar va cuesta abajo. Todo lo demás, también.
        [16] Mil escaleras, y una vecina que susurra por cuál subir.
        [17] Desde una azotea, Tom fotografía la luz roja sobre el valle.
        [18] Dos caminos, dice el nombre. Solo uno tiene salida.
        [19] El café de las terrazas sigue tibio. No deben de andar lejos.
        [20] El obelisco zumba: el hechicero lo usa de antena.
        [21] Los semáforos cambian para nadie. Tom espera la luz verde de todos modos.
        [22] En el bulevar quedó una partida de ajedrez con mate en una.
        [23] La fuente corre roja. El hechicero ya sabe cómo se llama Tom.
        [24] Las cabinas del Metrocable cuelgan quietas. A lo lejos, alguien responde con un tambor.
        [25] Las campanas suenan solas. Tom cuenta sus pasos entre una y otra.
        [26] Entre las dos torres, el lugar por fin le hace honor a su nombre.
        [27] La vía al mar está cortada. Solo queda la montaña.
        [28] Aquí empieza el viejo Camino de los Españoles. Los muertos también lo conocen.
        [29] Las últimas calles. Ya huele a monte mojado.
       *[30] La antena está a la vista, y el hechicero mandó todo lo que tiene.
    }
campaign-end = Al amanecer, Tom sale al aire desde el Ávila. El mundo entero lo escucha.
