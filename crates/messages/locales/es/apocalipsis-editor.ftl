editor = Editor
editor-about = Dibuja tu propia ciudad, pruébala y compártela.
editor-escape = Tiene salida, en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }
editor-no-escape = No tiene salida
editor-unknown = Hay demasiados caminos para saber si tiene salida
editor-keeps = Se guarda sola en «Mis ciudades»
editor-kept = Guardada en «Mis ciudades»
editor-delete = Borrar
editor-cleared = Se borró la ciudad. Puedes recuperarla con «Deshacer» mientras no salgas del editor.
editor-on-tom = Ahí está Tom. Muévelo primero.
editor-top-row = Eso no puede ir en la fila de la salida.
editor-tools = Qué quieres poner
keys-tool = Elegir qué poner
keys-stamp = Ponerlo en la casilla marcada
workshop = Mis ciudades
workshop-new = Ciudad en blanco
workshop-city = Ciudad { $number }
city-own = Tu ciudad
city-edit = Editar

tool-barricade = Barricada
tool-zombie = Zombi
tool-detector = Detector
tool-photograph = Foto
tool-mangos = Mangos
tool-station = Estación de Metro
tool-neighbour = Vecina embrujada
tool-flare = Bengala
tool-sorcerer = Hechicero
tool-street = Borrador
usage-click = { $tool }: haz clic para poner o quitar.
usage-sweep = { $tool }: haz clic o arrastra por el mapa.
usage-detector = Detector: cada clic lo hace girar, y el último lo quita.
usage-station = Siempre hay dos estaciones. Cada clic mueve una.
usage-tom = Tom empieza en una casilla de la fila de abajo.
