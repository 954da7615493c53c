duel-snakes = Snakes
duel-seat =
    { $index ->
        [0] Person
        [1] Computer: easy
        [2] Computer: normal
       *[3] Computer: hard
    }
duel-who = Who steers { $name }
duel-name = The name of whoever steers { $name }
duel-rules = The last snake left wins the round, and three rounds win the duel. When heads meet, the longer snake survives.
duel-ready = Find your snake and press one of its keys.
duel-hedge = The hedge is closing in!
duel-side = { $name } { $wins }
duel-sides = { $first } · { $rest }
duel-rounds = { $name }. Rounds won: { $wins }
duel-won = { $who } wins the duel!
duel-latest = Your latest duels
duel-watch = Watch { $duel }
round-won = { $who } wins the round! { $cause }
round-tied = A tie! Nobody wins this round.
