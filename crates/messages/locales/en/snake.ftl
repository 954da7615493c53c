snake-name = Snake
snake-blurb = Eat and grow, cross 24 gardens, or play a duel of up to four snakes.
snake-field = Field
snake-size =
    { $index ->
        [0] Small
        [1] Medium
       *[2] Large
    }
snake-speeds = Speed
snake-speed =
    { $index ->
        [0] Child
        [1] Calm
        [2] Fast
       *[3] Expert
    }
snake-obstacles = Obstacles
snake-blocks =
    { $index ->
        [0] None
        [1] Few
        [2] Some
       *[3] Many
    }
keys-steer = Turn
keys-pause = Pause or go on
snake-records = Records
snake-no-records = There is no record yet with these options.
snake-last = Watch the last
snake-best = Watch the best
snake-autopilot = Autopilot
snake-replay = Replay
snake-skip = Skip to end
snake-pause = Pause
snake-paused = Paused
snake-crashed = Crash!
snake-filled = A win! The field is full
snake-stopped = The snake has stopped
snake-tie = A tie!
snake-wins = { $who } wins!
the-snake = The snake
crashed-into = { $who } ran { $what }.
crash-wall = into the wall
crash-obstacle = into an obstacle
crash-itself = into its own body
crash-rival = into another snake
crash-head-on = head-on into another snake
snake-final = Score: { $score }. Length: { $length }.
snake-again = Do you want to restart or quit?
snake-restart = Restart
cli-auto = Let the autopilot play, and print the outcome, length and steps of each game
cli-size = The field's width and height
cli-size-name = WxH
cli-obstacles = How many obstacle blocks
cli-games = How many games, each with the next seed
cli-trace = Print each whole game as a line of JSON
cli-bad-size = Each side of the field must be from { $least } to { $most } cells.
cli-crowded =
    { $blocks ->
        [one] Not even one block fits
       *[other] { $blocks } blocks do not fit
    } in that field.
keys-steer-set =
    { $set ->
        [1] Turn; in a duel, the first person
        [2] In a duel of three or four people, the second
       *[3] In a duel of four people, the fourth
    }
keys-to-the-field = Go back to the field
snake-classic = Classic
snake-gardens = Gardens
snake-duel = Duel
snake-options = Options
snake-ready = Press an arrow to start, or tap the field.
snake-options-note = Duels use these options too. Gardens use only the speed.
snake-score = Score: { $score }
snake-length = Length: { $length }
snake-best-of = Record: { $score } · { $name }
snake-no-best = No record yet
snake-record-new = A new record for { $name }!
snake-record-placed = You are number { $place }. { $name } holds the record: { $score }.
snake-record-stands = { $name } holds the record: { $score }.
snake-watch-again = Watch again
snake-own-name =
    { $index ->
        [0] Sunny
        [1] Brook
        [2] Coral
       *[3] Plum
    }
crash-hedge = into the hedge
crash-gate = into the gate, which was still shut
crash-hedgehog = into the hedgehog
cli-duel = Let two computer players duel, and print the winner and the steps of each round
cli-levels = The two levels, each from 1 to 3
cli-rounds = How many rounds, each with the next seed
