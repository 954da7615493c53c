editor = Editor
editor-about = Draw a city of your own, try it and share it.
editor-escape = It can be escaped in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }
editor-no-escape = It cannot be escaped
editor-unknown = There are too many routes to tell if it can be escaped
editor-keeps = It saves itself in “My cities”
editor-kept = Saved in “My cities”
editor-delete = Delete
editor-cleared = The city was deleted. “Undo” brings it back as long as you stay in the editor.
editor-on-tom = Tom is there. Move him first.
editor-top-row = That cannot go in the row of the way out.
editor-tools = What to place
keys-tool = Choose what to place
keys-stamp = Put it on the marked cell
workshop = My cities
workshop-new = Blank city
workshop-city = City { $number }
city-own = Your city
city-edit = Edit

tool-barricade = Barricade
tool-zombie = Zombie
tool-detector = Detector
tool-photograph = Photograph
tool-mangos = Mangos
tool-station = Metro station
tool-neighbour = Bewitched neighbour
tool-flare = Flare
tool-sorcerer = Sorcerer
tool-street = Eraser
usage-click = { $tool }: click to place, and again to remove.
usage-sweep = { $tool }: click, or drag across the map.
usage-detector = Detector: each click turns it, and the last removes it.
usage-station = Stations come in pairs. Each click moves one.
usage-tom = Tom starts on a cell of the bottom row.
