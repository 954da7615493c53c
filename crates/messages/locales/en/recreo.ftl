## Everywhere

verbatim = { $words }
cancel = Cancel
close = Close
developed-by = Developed by { $authors }
version = Version { $version }
licence = Free software, under the MIT licence or the Apache licence 2.0.
other-language = Español
other-language-tip = Change the language to Spanish
sound = Sound
warning-seen = _OK (Alt+O)

## The keyboard

shortcuts = Keyboard shortcuts
shortcuts-tip = See what every key does
key =
    { $key ->
        [Control] Ctrl
        [question] ?
        [Return] Enter
        [Escape] Esc
        [space] Space
        [BackSpace] Backspace
        [Page_Up] Page Up
        [Page_Down] Page Down
        [Up] ↑
        [Right] →
        [Down] ↓
        [Left] ←
       *[other] { $key }
    }
keys-general = General
keys-sound = Turn the sound on or off
keys-launcher = Games
keys-choose = Choose
keys-open = Open the game

## The launcher

launcher-tagline = Classic games, for a break or for a lifetime.
launcher-language = Language
damas-name = English Draughts
damas-blurb = Play a friend or the computer, with a referee who misses nothing.
