campaign-story =
    { $number ->
        [1] The newsroom's phone is dead. Walk round the barricades to the green row at the top.
        [2] Martian dust sparkles wherever you tread, and there is no going back over it. Look before you turn.
        [3] Someone is asleep in the road, and is not breathing. Enter the violet area and it wakes.
        [4] The sorcerer's detectors hunt the living. Their light turns at every step: keep off the no-entry signs.
        [5] Here everything comes at once. Tom opens a fresh notebook.
        [6] The old mansions have their doors open and their tables laid.
        [7] At the market, the mangoes are the only thing still fresh.
        [8] For the first time in history, there is no traffic on the motorway.
        [9] On a university blackboard, a student has worked out how the detectors turn.
        [10] A radio plays salsa in an empty flat. The dead do not dance.
        [11] The macaws still come to the balconies at five. Nobody feeds them.
        [12] The neon is still on. The queue at the door has not moved since Tuesday.
        [13] Chalked on the church wall: “The mast on the Ávila still works.”
        [14] Among the painted houses, Tom eats his last arepa.
        [15] The boulevard runs downhill. So does everything else.
        [16] A thousand stairways, and a neighbour whispering which one to take.
        [17] From a rooftop, Tom photographs the red light over the valley.
        [18] Two roads, says the name. Only one of them gets out.
        [19] The coffee on the terraces is still warm. They cannot be far.
        [20] The obelisk hums: the sorcerer is using it as an aerial.
        [21] The traffic lights change for nobody. Tom waits for green all the same.
        [22] On the boulevard, a game of chess has been left with mate in one.
        [23] The fountain runs red. The sorcerer knows Tom's name now.
        [24] The cable cars hang still. Far off, someone answers with a drum.
        [25] The bells ring by themselves. Tom counts his steps between the strokes.
        [26] Between the twin towers, the place has finally earned its name.
        [27] The road to the sea is cut. Only the mountain is left.
        [28] The old Spanish road starts here. The dead know it too.
        [29] The last streets. It already smells of wet forest.
       *[30] The mast is in sight, and the sorcerer has sent everything he has.
    }
campaign-end = At dawn, Tom goes on the air from the Ávila. The whole world is listening.
