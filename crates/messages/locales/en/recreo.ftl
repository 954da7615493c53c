## Everywhere

verbatim = { $words }
cancel = Cancel
close = Close
developed-by = Developed by { $authors }
version = Version { $version }
licence = Free software, under the MIT licence or the Apache licence 2.0.
other-language = Español
other-language-tip = Change the language to Spanish

## The launcher

launcher-tagline = Classic games, for a break or for a lifetime.
launcher-language = Language
damas-name = English Draughts
damas-blurb = Play a friend or the computer, with a referee who misses nothing.
