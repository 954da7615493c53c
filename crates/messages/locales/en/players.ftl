## The chooser

players-switch = Change player
players-switch-tip = Choose who is playing
player-chip = { $name } is playing
players-title = Who is playing?
players-add = New player
players-import = Import…
player-edit = Name and picture
player-name = Name
player-avatar = Picture
player-name-blank = Type a name.
player-name-taken = There is already a player called { $name }. Choose another name.
player-create = Add
player-pick = Choose a player
delete = Delete
avatar = { $number ->
    [0] Macaw
    [1] Jaguar
    [2] Capybara
    [3] Frog
    [4] Owl
    [5] Fox
    [6] Tortoise
    [7] Toucan
    [8] Bear
    [9] Monkey
    [10] Sloth
   *[11] Caiman
}

## The cards

card-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
card-rating = rating { $points }
card-puzzles = { $count ->
    [one] 1 puzzle solved
   *[other] { $count } puzzles solved
}
card-lessons = { $count ->
    [one] 1 lesson done
   *[other] { $count } lessons done
}
card-unfinished = { $count ->
    [one] You have an unfinished game
   *[other] You have { $count } unfinished games
}
card-stars = { $count } of { $most } stars
card-city = Unfinished: { $city }
card-best = Your record: { $score }

## A player's page

page-open = My progress
page-rating = Rating
page-provisional = Provisional rating
page-unrated = Finish a game with no undo and no hints, and you will have a rating.
page-graph = Your rating went from { $first } to { $last } in { $games ->
    [one] one game
   *[other] { $games } games
}.
page-scale = Your rating goes up when you win and down when you lose. It counts only in Recreo, and is not the same as any federation's. Games in which you undid a move or had help are left out.
page-opponent = Opponent
page-tally = { $opponent }. Won: { $won }. Drawn: { $drawn }. Lost: { $lost }.
page-figure = { $done } of { $total }
page-stars = Stars in the story
page-snake-options = { $field } · { $speed } · Obstacles: { $obstacles }
page-snake-none = You have no record yet.
page-manage = This player
page-edit = Edit…
page-merge = Merge…
page-export = Export…
page-delete = Delete…
merge-title = Who should { $name } be merged with?
merge-body = Merge them if they are the same person. The name that you choose here is the one that stays.
merge-confirm-title = Merge { $name } with { $other }?
merge-confirm-body = The games, stars and records of { $name } will go to { $other }, and { $name } will leave the list. This cannot be undone.
merge-confirm = Merge
delete-title = Delete { $name }?
delete-body = Their games, stars and records will be deleted. Their opponents will keep the games that they played together. This cannot be undone.
suggest-harder = That is { $run } wins in a row. Why not try level { $number }, { $name }?
suggest-easier = This level is a hard one: that is { $run } games without a win. Why not practise with level { $number }, { $name }?

## Taking a player to another computer

transfer-export = Export a player
transfer-import = Import a player
transfer-files = Recreo players
transfer-working = One moment…
transfer-exported = The data was saved in “{ $file }”.
transfer-imported = { $name }'s data is now on this computer.
transfer-unkept = { $name }'s data was read, but it could not be stored yet.
transfer-unread = The player's data could not be read.
archive-not-a-player = It is not the file of a Recreo player.
archive-newer = It comes from a newer Recreo.
archive-malformed = It is cut short or damaged at line { $line }.
archive-impossible = Its part “{ $part }” has impossible data, so nothing was imported.

## My games

history-search = Search by name, date or tournament
history-won = Won
history-lost = Lost
history-win = Win
history-loss = Loss
history-anybody = Any opponent
history-people = Other people
history-reviewed = with notes
history-export = Export…
history-delete-title = Delete the game?
history-delete-body = It will leave your games and no longer count towards your rating. This cannot be undone.
history-unreadable = That game is damaged or has been deleted, so it cannot be opened.
level-numbered = { $number } · { $name }
end-suggestion = { $reason } { $suggestion }

## The command line

cli-player = Play as this player, who is added if they are new
cli-player-name = NAME
cli-player-blank = The player's name is blank.
cli-players = Print a row for each player: name, games of draughts, puzzles, stars and best Snake score
cli-history = Print the finished games as PDN, the oldest first
cli-history-player = Only this player's
cli-no-such-player = There is no player called “{ $name }”.
page-gardens = Stars in the gardens
page-duels = Duels won
