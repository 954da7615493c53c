## En todas partes

verbatim = { $words }
cancel = Cancelar
close = Cerrar
developed-by = Desarrollado por { $authors }
version = Versión { $version }
licence = Software libre, bajo la licencia MIT o la licencia Apache 2.0.
other-language = English
other-language-tip = Cambiar el idioma a inglés

## El lanzador

launcher-tagline = Juegos clásicos, para un rato o para toda la vida.
launcher-language = Idioma
damas-name = Damas Inglesas
damas-blurb = Juega con un amigo o contra la computadora, con un árbitro al que nada se le escapa.
