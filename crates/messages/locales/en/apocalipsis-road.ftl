## The chapters

district-name =
    { $chapter ->
        [1] The Centre
        [2] Altamira
        [3] The Market
        [4] The Metro
        [5] Petare
        [6] The Cable Car
       *[7] The Ávila
    }
strip-title = Chapter { $chapter }: { $district }
strip-first =
    { $chapter ->
        [1] Caracas, 2013. A sorcerer comes down from Mars and raises the dead.
        [2] “Zombies? Bring me pictures,” said the editor, just before the line went dead.
        [3] In a rage, the sorcerer shakes the city. Every mango falls.
        [4] The sorcerer shuts the avenues. Tom goes down a dark stairway.
        [5] In Petare they are not all dead. He has bewitched the neighbours.
        [6] The neighbours give Tom the flares that they were saving for December.
       *[7] High on the Ávila, the sorcerer is waiting by the mast.
    }
strip-second =
    { $chapter ->
        [1] Nobody outside knows. Tom, a journalist, sets out to tell them from the mast on the Ávila.
        [2] By the obelisk, the sorcerer sees a flash. Someone is on his track.
        [3] Tom treads on one by accident. He has never gone so fast.
        [4] The Metro is still running, and the dead have no ticket.
        [5] The dust that Tom leaves behind him breaks the spell.
        [6] He will need them, for the cable car is thick with detectors.
       *[7] He copies each of Tom’s steps, but backwards. Everything is like that on Mars.
    }

## The main road

road-name =
    { $number ->
        [1] The newsroom
        [2] On tiptoe
        [3] The shield
        [4] Searchlights
        [5] In the shade
        [6] Eyes peeled
        [7] No picture, no story
        [8] The far one
        [9] Three in the square
        [10] Close-up
        [11] Back down
        [12] Against the light
        [13] Mind the mangos
        [14] The brake
        [15] Run for it
        [16] A blurred shot
        [17] Stop in time
        [18] Market day
        [19] Next station
        [20] The wrong way
        [21] Not a dead end
        [22] Rush hour
        [23] Mind the gap
        [24] All change
        [25] Doña Carmen
        [26] The twins
        [27] The parasol
        [28] Not past me
        [29] The mango yard
        [30] A thousand steps
        [31] Smokescreen
        [32] Shade for later
        [33] Relay
        [34] A sliding spark
        [35] The pylon
        [36] The last car
        [37] The mirror
        [38] Two trails
        [39] A borrowed brake
        [40] The portrait
        [41] The Humboldt
       *[42] The mast
    }
road-story =
    { $number ->
        [1] The phone is dead. Take Tom to the green row at the top, with the arrows or a click next to him.
        [2] Someone is asleep in the road, and is not breathing. Step into the violet area and it wakes.
        [3] This one has to be woken. Zombies cannot cross your trail, so walk a loop and leave it on the other side.
        [4] The detectors’ light turns at every step, and the stripes show where to. Keep off the no-entry signs.
        [5] Light does not pass through a zombie. Have it follow you to where you need it.
        [6] That is this corner’s real name, and no wonder. Two zombies, one light and your trail.
        [7] Nobody will believe Tom without proof. The way out opens once he has taken the photograph.
        [8] Tom cannot retrace his steps. Think which photograph is best left till last.
        [9] Three photographs, and one line to join them. Do not wall yourself in.
        [10] The photograph is near, and so is the zombie. Fence it off with your trail first.
        [11] Sometimes the way is up, then down, then up again.
        [12] The obelisk is humming. The last photograph needs someone to give shade.
        [13] On mangos Tom slides to the end in a single step, before the light can turn.
        [14] How do you stop in the middle of the mangos? Your own trail is a brake.
        [15] Zombies do not slide. Tom does, and leaves them behind.
        [16] Between the stalls, the quickest way to a photograph is to skid there.
        [17] Lay the trail now that will stop you later, and keep an eye on the light.
        [18] All the regulars are here. None has come to shop.
        [19] The avenue is shut. Go in at one station and you come out at the other.
        [20] A ride in the wrong direction can put you right in step with the light.
        [21] Wall yourself in, by all means, as long as the station is on your side.
        [22] Zombies have no ticket. Lead them away, and take the train.
        [23] Someone has spilt mangos on the platform. You can slide right into a station.
        [24] Plaza Venezuela, where all the lines meet, and all the troubles.
        [25] She is bewitched, and she bites. Your trail on two sides of her sets her free, and Tom will not leave until it does.
        [26] They have always done everything together. Free them both with one step.
        [27] A freed neighbour stays put and stops the light. Choose the spot well.
        [28] Zombies cannot push past a freed neighbour either.
        [29] One slide lays a lot of trail at once.
        [30] Two neighbours, a photograph and the Metro. The whole hill is watching.
        [31] Step on the flare. The next four cells that you leave fill with smoke, and smoke stops light.
        [32] The smoke never clears. Leave it where it will serve you later.
        [33] Three lights and two flares. Do not waste the smoke on the way.
        [34] This flare is reached by sliding, but from where?
        [35] The whole city can be seen from here. Take cover before you get the camera out.
        [36] One neighbour is still on the platform, and the car will not wait.
        [37] The sorcerer takes each step the opposite way to you, and nobody crosses his trail. Make him shut the zombie out.
        [38] Now you draw two lines at once. His makes a good fence too.
        [39] The sorcerer can stop a slide, if you put him in just the right place.
        [40] For his portrait you must pass very close. If he reaches you, it is over.
        [41] There is a tunnel under the old hotel. You ride, and he has to walk.
       *[42] The mast is right there. All that stands in the way is the sorcerer, with everything he has.
    }

## The map

map-name = The map of Caracas
map-summary = Chapter { $chapter } · { $stars } of { $most } stars
map-side-streets = Optional side streets
map-strip = See the comic strip

## The ending

front-page = Front page
front-masthead = El Madrugador
front-dateline = Caracas, 2013 · Special edition
front-headline = Caracas is alive!
front-byline = Words and pictures by Tom
front-report = A sorcerer from Mars held the city all night. When the world saw these pictures he fled, and the dead went back to sleep.
front-figures =
    Photographs taken: { $taken }
    Neighbours freed: { $freed }
    Stars: { $stars } of { $most }
photo-caption =
    { $number ->
        [7] The obelisk, turned into an aerial
        [8] A detector in the square
        [9] A nap by the fountain
        [10] Too close
        [11] The streets, shut
        [12] The first sight of the culprit
        [14] Mangos everywhere
        [16] This one came out blurred
        [17] The fruit stall, under guard
        [18] The queue at the market
        [21] The last train
        [23] Mangos on the platform
        [24] Passengers with no ticket
        [30] Petare, set free
        [35] Smoke over the city
        [39] A slip at the summit
        [40] The sorcerer, up close
       *[42] Found out, the sorcerer flees to Mars
    }
