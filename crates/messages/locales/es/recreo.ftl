## En todas partes

verbatim = { $words }
cancel = Cancelar
close = Cerrar
developed-by = Desarrollado por { $authors }
version = Versión { $version }
licence = Software libre, bajo la licencia MIT o la licencia Apache 2.0.
other-language = English
other-language-tip = Cambiar el idioma a inglés
sound = Sonido
warning-seen = Entendid_o (Alt+O)

## El teclado

shortcuts = Atajos de teclado
shortcuts-tip = Ver qué hace cada tecla
key =
    { $key ->
        [Control] Ctrl
        [Shift] Mayús
        [question] ?
        [Return] Enter
        [Escape] Esc
        [space] Espacio
        [BackSpace] Retroceso
        [Page_Up] Re Pág
        [Page_Down] Av Pág
        [Home] Inicio
        [End] Fin
        [Up] ↑
        [Right] →
        [Down] ↓
        [Left] ←
       *[other] { $key }
    }
keys-general = General
keys-sound = Activar o quitar el sonido
keys-launcher = Juegos
keys-choose = Elegir
keys-open = Abrir el juego

## El lanzador

launcher-tagline = Juegos clásicos, para un rato o para toda la vida.
launcher-language = Idioma
damas-name = Damas Inglesas
damas-blurb = Juega con un amigo o contra la computadora, con un árbitro al que nada se le escapa.
