season-name =
    { $index ->
        [0] Spring
        [1] Summer
        [2] Autumn
       *[3] Winter
    }
garden-title = { $number }. { $name }
garden-name =
    { $number ->
        [1] The first gate
        [2] The hedge
        [3] Four beds
        [4] The cross
        [5] Corners
        [6] Terraces
        [7] The burrow
        [8] The short cut
        [9] Moles
        [10] Gold
        [11] The funnel
        [12] The courtyard
        [13] Pruning
        [14] The snail
        [15] Fallen leaves
        [16] The hedgehog
        [17] Neighbours
        [18] The watchman
        [19] Snowflake
        [20] Slalom
        [21] The island
        [22] Tunnels
        [23] The snowman
       *[24] The great garden
    }
garden-tip =
    { $number ->
        [1] Eat five pills and the gate opens. Press an arrow to start.
        [2] Go round the hedge. The fewer your steps, the more stars you keep.
        [3] Each pill makes you two cells longer. Leave yourself room.
        [4] Mind the corners inside the cross.
        [5] Before you go into a corner, see how you will get out.
        [6] The way through is at the sides, and then in the middle.
        [7] Go into one hole and you come out of the other, heading the same way.
        [8] The burrow saves steps, but your tail must be out before you go back in.
        [9] Each hole leads to the one of its own colour.
        [10] A golden pill counts as three, but it does not wait.
        [11] Is the golden one worth the trip? Watch its ring run out.
        [12] The courtyard has two doors and a secret passage.
        [13] The blue pill counts too, and makes you shorter.
        [14] It is a long way to the middle. It is best to go in with a short tail.
        [15] Plain, golden or blue: choose well.
        [16] The hedgehog keeps to its path. Do not run into it.
        [17] You may cross a hedgehog’s path. It waits for you to pass.
        [18] The gate is just behind the hedgehog’s path.
        [19] The gate is near a corner this time.
        [20] Take the long bends, or go underground.
        [21] Look where the hedgehog is before you take the burrow.
        [22] Two burrows cross under the snow.
        [23] Two hedgehogs and narrow lanes. The blue pills will help.
       *[24] Everything you have learnt, all at once.
    }
garden-closed = Finish more gardens to open this one.
garden-pills = Pills to go: { $count }
garden-open = The gate is open!
garden-done = You are through!
garden-last = A whole year of gardens!
garden-steps = Steps: { $steps }.
garden-steps-over = Steps: { $steps }. For three stars: { $par } or fewer.
garden-next = Next garden
