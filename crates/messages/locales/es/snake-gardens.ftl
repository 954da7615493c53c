season-name =
    { $index ->
        [0] Primavera
        [1] Verano
        [2] Otoño
       *[3] Invierno
    }
garden-title = { $number }. { $name }
garden-name =
    { $number ->
        [1] La primera puerta
        [2] El seto
        [3] Cuatro jardineras
        [4] La cruz
        [5] Los rincones
        [6] Las terrazas
        [7] La madriguera
        [8] El atajo
        [9] Los topos
        [10] Pepitas de oro
        [11] El embudo
        [12] El patio
        [13] La poda
        [14] El caracol
        [15] La hojarasca
        [16] El erizo
        [17] Los vecinos
        [18] El vigilante
        [19] Copo de nieve
        [20] Eslalon
        [21] La isla
        [22] Los túneles
        [23] El muñeco de nieve
       *[24] El gran jardín
    }
garden-tip =
    { $number ->
        [1] Come cinco píldoras y la puerta se abrirá. Presiona una flecha para empezar.
        [2] Rodea el seto. Cuantos menos pasos des, más estrellas conservas.
        [3] Cada píldora te alarga dos casillas. Déjate espacio.
        [4] Cuidado con los rincones de la cruz.
        [5] Antes de entrar en un rincón, mira por dónde vas a salir.
        [6] Se pasa por los lados, y después por el centro.
        [7] Entra por un hueco y saldrás por el otro, en la misma dirección.
        [8] La madriguera ahorra pasos, pero espera a que salga tu cola antes de volver.
        [9] Cada hueco lleva al de su mismo color.
        [10] La píldora dorada vale por tres, pero dura poco.
        [11] ¿Vale la pena ir por la dorada? Fíjate en cuánto le queda a su anillo.
        [12] El patio tiene dos entradas y un pasadizo secreto.
        [13] La píldora azul también cuenta, y además te acorta.
        [14] El camino al centro es largo. Es mejor entrar con la cola corta.
        [15] Roja, dorada o azul: elige bien.
        [16] El erizo nunca se sale de su camino. No choques con él.
        [17] Puedes cruzar el camino de un erizo: él espera a que pases.
        [18] La puerta queda justo detrás de la ronda del erizo.
        [19] Esta vez la puerta queda cerca de una esquina.
        [20] Toma las curvas largas, o ve por debajo de la nieve.
        [21] Mira dónde anda el erizo antes de meterte en la madriguera.
        [22] Dos madrigueras se cruzan bajo la nieve.
        [23] Dos erizos y poco espacio. Las píldoras azules te ayudarán.
       *[24] Todo lo que aprendiste, de una sola vez.
    }
garden-closed = Termina más jardines para abrir este.
garden-pills = Píldoras que faltan: { $count }
garden-open = ¡Se abrió la puerta!
garden-done = ¡Lo lograste!
garden-last = ¡Un año entero de jardines!
garden-steps = Pasos: { $steps }.
garden-steps-over = Pasos: { $steps }. Ganas tres estrellas con { $par } o menos.
garden-next = Siguiente jardín
