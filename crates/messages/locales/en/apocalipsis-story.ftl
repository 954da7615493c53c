## Cities that are refused

city-stations = It must have two Metro stations (M) or none, and it has { $count }.
city-sorcerers = It can have one sorcerer (H) at most, and it has { $count }.
city-top-row = “{ $symbol }” cannot stand in the top row.

## Steps that are refused

step-neighbour = A neighbour is standing there.
step-sorcerer = The sorcerer blocks the way.
step-sorcerers-trail = Tom cannot cross the sorcerer’s trail.
step-photographs = Tom will not leave without every photograph.
step-neighbours = Tom will not leave while a neighbour is bewitched.
caught-why = The sorcerer reached Tom on the marked cell.

## What is left to do

left-photographs =
    { $count ->
        [one] One photograph is left to take.
       *[other] { $count } photographs are left to take.
    }
left-neighbours =
    { $count ->
        [one] One neighbour is left to free.
       *[other] { $count } neighbours are left to free.
    }
left-smoke =
    { $count ->
        [one] The flare has smoke for one more cell.
       *[other] The flare has smoke for { $count } more cells.
    }

## For a screen reader

said-at = { $what }: row { $row }, column { $column }.
said-photograph = photograph
said-mangos = mangos
said-station = Metro station
said-flare = flare
said-bewitched = bewitched neighbour
said-neighbour = freed neighbour
said-sorcerer = the sorcerer
said-sorcerers-trail = the sorcerer’s trail
said-shut = the way out, still shut
said-caught = the sorcerer would reach Tom
said-both = { $what }, and { $danger }

## The instructions

learn-photographs = Photographs
learn-photographs-body = The way out stays shut until Tom has stepped on every photograph. Take them in an order that does not wall him off.
learn-mangos = Fallen mangos
learn-mangos-body = Tom slides over them in a single step, until he reaches firm ground or something blocks him. His own trail is a brake too. Light and zombies catch him on the way.
learn-metro = The Metro
learn-metro-body = Tom goes in at one station and comes out at the other, in the same step. It works once, and nobody else can enter a station.
learn-neighbours = Bewitched neighbours
learn-neighbours-body = They hunt and bite like zombies, but Tom’s trail on two of their sides frees them. A freed neighbour stays there, and stops steps and light. The way out opens once all are free.
learn-flares = Flares
learn-flares-body = Tom lights a flare by stepping on it. The next four cells that he leaves fill with smoke, which stops light for good.
learn-sorcerer = The sorcerer
learn-sorcerer-body = Each time that Tom takes a step, the sorcerer takes one the opposite way, if it is open. Nobody can cross his trail. If he reaches Tom, the attempt is lost.
