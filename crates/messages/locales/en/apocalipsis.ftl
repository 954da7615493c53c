## The title and the menus

apocalipsis-name = Apocalipsis
apocalipsis-blurb = Cross a Caracas full of zombies, one careful step at a time.
title-presents = presents
title-tagline = Caracas, 2013. Someone has to tell the world.
title-start = Begin
title-next = Next in the story: “{ $city }”.
company-logo = The logo of { $company }
game-logo = The logo of Apocalipsis
main-menu = Main menu
game-menu = Game menu
menu-keys = Arrows or wheel to turn · Enter to choose · Esc to go back
modes-keys = Left and right to choose · Enter to play · Esc to go back
keys-city = In the city
keys-step = Take a step
keys-buttons = Go to the buttons
keys-aids = In the story and in practice
keys-carousel = In the menus
keys-turn = Turn the menu
menu-previous = Previous option
menu-next = Next option
back = Back
installation = Installation
installation-about = Enter the serial and your details to install the game.
installed-about = See the details you installed with, or uninstall the game.
game = Game
game-about = Help Tom cross the city.
locked = Not available yet: install the game first, under Installation.
quit-about = Close Apocalipsis.
leave-about = Leave the game and return to the main menu.
modes-about = Choose the story, a random city or another way to play.
instructions-about = Read the story, and see every rule with a picture.
credits = Credits
credits-about = Meet the makers of Apocalipsis.
credits-body = A game by { $company }, an imaginary studio. Its design, code, story and art are by { $authors }.
modes = How do you want to play?
mode-story = The story
mode-story-about = Seven chapters, from the Centre to the Ávila. Stars: { $stars } of { $most }.
mode-new = Random city
mode-new-about = It is different each time, and always has a way out. There is no undo here.
mode-daily = City of the day
mode-daily-about = Today everyone plays the same city. Tomorrow there is another.
mode-practice = Practice
mode-practice-about = You can undo, ask for hints and see the best route, but you earn no stars.
mode-paste = Paste a city
mode-paste-about = Play a city that someone has shared with you.
mode-resume-about = Go back to where you left off: { $city }, step { $steps }.
paste-body = Paste the city's text: ten rows of ten symbols, joined with “/”.
tier = Difficulty
tier-name =
    { $tier ->
        [facil] Easy
        [normal] Normal
        [dificil] Hard
       *[pesadilla] Nightmare
    }
stars = Stars: { $stars } of 3
stop-closed = Get through more of the story's cities to reach this one.

## Installing

serial-body = Type the serial on your licence card.
licence-card = Licence
licence-keypad = On a telephone's keys: { $digits }
wrong-serial = Wrong serial
wrong-serial-body = That is not the serial on the licence card. Nothing has been stored, and Apocalipsis will close.
privacy = Your details stay on this computer. They are never sent anywhere.
install-sample = Use sample details
install = Install
installed = The game is installed
installed-welcome = Installed. Good luck, { $name }.
uninstall = Uninstall
uninstall-title = Uninstall?
uninstall-body = The name, country and email of the installation will be deleted from this computer. The players stay.
uninstalled = Your details have been deleted.
progress-title = Keep your progress?
progress-body = You can keep the stars and unfinished cities of { $name } for the next installation. Other players keep theirs.
progress-keep = Keep it
progress-erase = Delete it
progress-erased = Your details and your progress have been deleted.
field-serial = Serial
field-name = Full name
field-country = Country
field-country-hint = A country of South America
field-email = Email
field-city = The city's text
field-blank = “{ $field }” cannot be blank.
character = “{ $character }”
character-space = a space
character-invisible = an invisible character
only-letters-digits = Only letters and numbers go here, not { $character }.
only-letters-spaces = Only letters and spaces go here, not { $character }.
not-in-email = An email address cannot contain { $character }.
email-one-at = An email address has one “@”, as in tom@example.com.
email-user = Before the “@” goes a name, which cannot begin or end with a dot or have two in a row.
email-domain = After the “@” goes something like example.com, with a dot in the middle.
not-south-american = “{ $country }” is not in South America. Choose from Argentina, Bolivia, Brazil, Chile, Colombia, Ecuador, French Guiana, Guyana, Paraguay, Peru, Suriname, Uruguay and Venezuela.
country-ar = Argentina
country-bo = Bolivia
country-br = Brazil
country-cl = Chile
country-co = Colombia
country-ec = Ecuador
country-gf = French Guiana
country-gy = Guyana
country-py = Paraguay
country-pe = Peru
country-sr = Suriname
country-uy = Uruguay
country-ve = Venezuela

## The city

dealing = Getting the city ready…
city-map = The city. Tom is in row { $row }, column { $column }.
said-woken =
    { $count ->
        [one] A zombie woke.
       *[other] { $count } zombies woke.
    }
said-beside =
    { $key ->
        [U] Up
        [R] Right
        [D] Down
       *[L] Left
    }: { $what }.
said-hunter = Zombie awake in row { $row }, column { $column }.
said-barricade = barricade
said-detector = detector
said-trail = trail
said-zombie = zombie
said-light = a detector would see Tom
said-bite = a zombie would bite Tom
said-dead-end = Tom would be trapped
said-exit = the way out
said-earshot = wakes a zombie
said-clear = clear
city-shared = Shared city
kind-story = { $district } · { $number } of { $all }
kind-side = Side street
kind-practice = Practice · no stars
city-goal = Take Tom to the green row at the top, with the arrows or by clicking next to him.
city-impossible = This city has no way out.
city-unknown = There is no telling whether this city has a way out.
city-steps = Steps
city-par = Shortest
city-par-tip = The fewest steps in which this city can be escaped
city-best = Record
city-retry = Same city again
city-next = Next city
city-another = Another city
city-map-button = Map
city-menu = Menu
city-copy = Copy city
city-copied = The city was copied. You can paste it into a message to share it.
practice-on = Practise
practice-off = Play for stars
hint = Hint
watch = Best route
help-costs = If you see a hint or the best route, you can earn only one star in this city.
helped = You have had help in this city, so you can earn only one star.
helped-story = You have had a hint in this city, so you can earn two stars at most.
hint-costs = If you see the hint, you can never earn this city's third star. Ask again to see it.
hint-thinking = Looking for a way out…
hint-step =
    Go { $key ->
        [U] up
        [R] right
        [D] down
       *[L] left
    }. Steps to the way out: { $steps }.
hint-back = There was no way out, so Tom has gone back { $count ->
        [one] one step
       *[other] { $count } steps
    }. { $step }
hint-back-unsure = No way out could be found from there, so Tom has gone back { $count ->
        [one] one step
       *[other] { $count } steps
    }. { $step }
hint-none = There is no way out from here.
hint-unknown = There are too many routes to tell whether there is still a way out.
not-a-neighbour = Tom takes one step at a time: click a cell next to him.
step-edge = The city ends there. The way out is at the top.
step-barricade = A barricade blocks the way.
step-detector = A detector blocks the way.
step-trail = Tom cannot go back over his own trail.
escaped = Escaped!
escaped-why =
    Tom got out in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }. The world will hear of this.
escaped-long = Tom got out in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }. It can be done in { $par }.
escaped-undone = That is the shortest way. Walk it with no undo for the third star.
escaped-practice = That was practice. “Play for stars” makes it count.
bitten = Bitten!
bitten-why = A zombie bit Tom on the marked cell.
detected = Detected!
detected-why = The marked detector's light fell on Tom.
trapped = Trapped!
trapped-why = Tom can no longer move in any direction.
legend-deadly = Step here and you are detected
legend-beam = The light now
legend-next = The light next turn
legend-earshot = Wakes a zombie
city-invalid = That is not a valid city. { $cause }
city-rows = It must have 10 rows, and has { $count }.
city-row-length = Row { $row } from the top must have 10 cells, and has { $count }.
city-symbol = Row { $row } from the top has “{ $symbol }”; the symbols are . T # Z ^ > v < F ~ M E B H
city-toms = It must have one Tom (T), and has { $count }.
city-toms-row = Tom (T) must start in the last row, not in row { $row } from the top.

## Instructions

story = Caracas, 2013. A sorcerer from Mars has raised the dead to be his slaves, and nobody outside knows. Tom, a journalist, must cross the city to tell the world. Nothing is hidden and nothing is left to luck: think, then step.
learn-goal = The way out
learn-goal-body = Tom takes one step for each arrow key, or each click next to him. To escape, get him to an unlit cell of the top row. You earn three stars for the shortest route, two for up to four extra steps, and one for any more. In the story, the third star is earned with no undo and no hint. In the other modes, you earn only one if you have had help.
learn-trail = The trail
learn-trail-body = Every cell that Tom leaves sparkles. He cannot step on it again, and neither can the zombies.
learn-barricade = Barricades
learn-barricade-body = Nothing passes them, not even light. Bumping into one costs no turn.
learn-sleeper = Sleeping zombies
learn-sleeper-body = A zombie wakes when Tom stops within three steps of it, in the violet area. It first moves on the next turn, and never sleeps again.
learn-zombie = Zombies awake
learn-zombie-body = After Tom, each zombie takes a step towards him, the nearest first. It tries to go sideways, and if it cannot, it goes up or down. If it reaches Tom's cell, it bites him.
learn-detector = Detectors
learn-detector-body = They turn a quarter clockwise at the end of each turn. The solid beam is the light now, and the stripes show where it turns next if no zombie moves. Beside Tom, a no-entry sign marks every step that would get him detected.
learn-shade = A zombie's shadow
learn-shade-body = Zombies stop light; the trail does not. Lure one in front of a detector and pass behind it.
learn-trapped = Trapped
learn-trapped-body = If he cannot go in any direction, Tom is trapped. The trail protects him, but it can also shut him in.

## Command line

cli-city = A city: ten rows of . T # Z ^ > v < F ~ M E B H joined with /
cli-city-name = CITY
cli-keys = The steps: U up, R right, D down, L left
cli-bad-key = “{ $key }” is not a step. The steps are U, R, D and L.
cli-new = Make a city, and print it with its fewest steps and a route that takes them
cli-solve = Print a city's fewest steps and a route that takes them, or none, or unknown
cli-campaign = List the story’s cities, each with its fewest steps and a route
cli-play = Take some steps and print the outcome, the steps and Tom's cell
tier-heading = Random cities
