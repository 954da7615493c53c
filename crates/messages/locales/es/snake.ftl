snake-name = Snake
snake-blurb = Come y crece, recorre 24 jardines o juega un duelo de hasta cuatro serpientes.
snake-field = Campo
snake-size =
    { $index ->
        [0] Pequeño
        [1] Mediano
       *[2] Grande
    }
snake-speeds = Velocidad
snake-speed =
    { $index ->
        [0] Infantil
        [1] Tranquila
        [2] Rápida
       *[3] Experta
    }
snake-obstacles = Obstáculos
snake-blocks =
    { $index ->
        [0] Ninguno
        [1] Pocos
        [2] Varios
       *[3] Muchos
    }
keys-steer = Girar
keys-pause = Pausar o seguir
snake-records = Récords
snake-no-records = Todavía no hay récords con estas opciones.
snake-last = Ver la última
snake-best = Ver la mejor
snake-autopilot = Piloto automático
snake-replay = Repetición
snake-skip = Saltar al final
snake-pause = Pausar
snake-paused = En pausa
snake-crashed = ¡Choque!
snake-filled = ¡Victoria! El campo está lleno
snake-stopped = La serpiente se detuvo
snake-tie = ¡Empate!
snake-wins = ¡{ $who } gana!
the-snake = La serpiente
crashed-into = { $who } chocó { $what }.
crash-wall = contra la pared
crash-obstacle = contra un obstáculo
crash-itself = contra su propio cuerpo
crash-rival = contra otra serpiente
crash-head-on = de frente con otra serpiente
snake-final = Puntos: { $score }. Largo: { $length }.
snake-again = ¿Quieres reiniciar o salir?
snake-restart = Reiniciar
cli-auto = Deja jugar al piloto automático y escribe el resultado, el largo y los pasos de cada partida
cli-size = El ancho y el alto del campo
cli-size-name = ANCHOxALTO
cli-obstacles = Cuántos bloques de obstáculos
cli-games = Cuántas partidas, cada una con la semilla siguiente
cli-trace = Escribe cada partida entera como una línea de JSON
cli-bad-size = Cada lado del campo debe medir de { $least } a { $most } casillas.
cli-crowded =
    { $blocks ->
        [one] No cabe ni un bloque
       *[other] No caben { $blocks } bloques
    } en ese campo.
keys-steer-set =
    { $set ->
        [1] Girar; en un duelo, la primera persona
        [2] En un duelo de tres o cuatro personas, la segunda
       *[3] En un duelo de cuatro personas, la cuarta
    }
keys-to-the-field = Volver al campo
snake-classic = Clásico
snake-gardens = Jardines
snake-duel = Duelo
snake-options = Opciones
snake-ready = Presiona una flecha para empezar, o toca el campo.
snake-options-note = Los duelos también usan estas opciones. Los jardines solo usan la velocidad.
snake-score = Puntos: { $score }
snake-length = Largo: { $length }
snake-best-of = Récord: { $score } · { $name }
snake-no-best = Todavía no hay récord
snake-record-new = ¡Nuevo récord de { $name }!
snake-record-placed = Quedaste en el puesto { $place }. El récord es de { $name }: { $score }.
snake-record-stands = El récord es de { $name }: { $score }.
snake-watch-again = Ver otra vez
snake-own-name =
    { $index ->
        [0] Sol
        [1] Río
        [2] Coral
       *[3] Mora
    }
crash-hedge = contra el seto
crash-gate = contra la puerta, que seguía cerrada
crash-hedgehog = contra el erizo
cli-duel = Enfrenta a dos jugadores de la computadora y escribe quién gana cada ronda y en cuántos pasos
cli-levels = Los dos niveles, cada uno de 1 a 3
cli-rounds = Cuántas rondas, cada una con la semilla siguiente
