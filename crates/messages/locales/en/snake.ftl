snake-name = Snake
snake-blurb = Eat, grow and dodge the rocks, alone or against a friend.
snake-players =
    { $index ->
        [0] One
        [1] Two
       *[2] vs Computer
    }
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
snake-colour =
    { $index ->
        [0] The yellow snake
       *[1] The blue snake
    }
snake-keys = Steer with the arrows or WASD. Space pauses.
snake-keys-two = Yellow steers with WASD, blue with the arrows. Space pauses.
snake-keys-computer = You are yellow: steer with the arrows or WASD. Space pauses.
keys-steer = Turn (of two, the blue one)
keys-steer-yellow = Turn (of two, the yellow one)
keys-pause = Pause or go on
keys-leave-ended = Leave a game that has ended
snake-records = Records
snake-no-records = None yet for these options. Only one-player games count.
snake-last = Watch the last
snake-best = Watch the best
snake-autopilot = Autopilot
snake-replay = Replay
snake-skip = Skip to the ending
snake-scores = Score { $score }  ·  Length { $length }  ·  Best { $best }
snake-duel-scores = Yellow { $first }  ·  Blue { $second }
snake-pause = Pause
snake-paused = Paused
snake-crashed = Crash!
snake-filled = The field is full: a win!
snake-stopped = That is as far as it goes
snake-tie = A tie!
snake-wins = { $who } wins!
the-snake = The snake
crashed-into = { $who } ran { $what }.
crash-wall = into the wall
crash-obstacle = into an obstacle
crash-itself = into its own body
crash-rival = into the other snake
crash-head-on = head-on into the other snake
snake-final = Score: { $score }. Length: { $length }.
snake-record = That is number { $place } in the records!
snake-again = Quit or restart?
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
