duel-snakes = Serpientes
duel-seat =
    { $index ->
        [0] Persona
        [1] Computadora fácil
        [2] Computadora normal
       *[3] Computadora difícil
    }
duel-who = Quién maneja a { $name }
duel-name = Nombre de quien maneja a { $name }
duel-rules = La última serpiente que queda gana la ronda, y con tres rondas se gana el duelo. Si dos chocan de frente, se salva la más larga.
duel-ready = Busca tu serpiente y presiona una de sus teclas.
duel-hedge = ¡El seto se está cerrando!
duel-side = { $name } { $wins }
duel-sides = { $first } · { $rest }
duel-rounds = { $name }. Rondas ganadas: { $wins }
duel-won = ¡{ $who } gana el duelo!
duel-latest = Tus últimos duelos
duel-watch = Ver { $duel }
round-won = ¡{ $who } gana la ronda! { $cause }
round-tied = ¡Empate! Nadie gana esta ronda.
