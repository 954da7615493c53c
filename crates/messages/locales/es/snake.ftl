snake-name = Snake
snake-blurb = Come, crece y esquiva las rocas, a solas o contra un amigo.
snake-players =
    { $index ->
        [0] Uno
        [1] Dos
       *[2] vs Computadora
    }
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
snake-colour =
    { $index ->
        [0] La serpiente amarilla
       *[1] La serpiente azul
    }
snake-keys = Gira con las flechas o con WASD. Espacio pausa.
snake-keys-two = La amarilla gira con WASD y la azul con las flechas. Espacio pausa.
snake-keys-computer = Llevas la amarilla: gira con las flechas o con WASD. Espacio pausa.
keys-steer = Girar (entre dos, la azul)
keys-steer-yellow = Girar (entre dos, la amarilla)
keys-pause = Pausar o seguir
keys-leave-ended = Salir de una partida terminada
snake-records = Récords
snake-no-records = Aún no hay con estas opciones. Cuentan las partidas de un jugador.
snake-last = Ver la última
snake-best = Ver la mejor
snake-autopilot = Piloto automático
snake-replay = Repetición
snake-skip = Saltar al final
snake-scores = Puntos { $score }  ·  Largo { $length }  ·  Récord { $best }
snake-duel-scores = Amarilla { $first }  ·  Azul { $second }
snake-pause = Pausar
snake-paused = En pausa
snake-crashed = ¡Choque!
snake-filled = ¡Campo lleno: victoria!
snake-stopped = Hasta aquí llegó
snake-tie = ¡Empate!
snake-wins = ¡{ $who } gana!
the-snake = La serpiente
crashed-into = { $who } chocó { $what }.
crash-wall = contra la pared
crash-obstacle = contra un obstáculo
crash-itself = contra su propio cuerpo
crash-rival = contra la otra
crash-head-on = de frente con la otra
snake-final = Puntos: { $score }. Largo: { $length }.
snake-record = ¡Es el número { $place } de los récords!
snake-again = ¿Salir o reiniciar?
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
