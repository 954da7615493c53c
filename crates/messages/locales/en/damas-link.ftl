## A game of Damas with another computer

setup-other-computer = On another computer
setup-role = What to do
setup-role-line =
    { $role ->
        [invite] You choose the rules, and get a code for the other person.
       *[join] You need the code of whoever invites. They choose the rules.
    }
setup-other-player = The other person
link-invite = Invite
link-join = Join

invite-title = Invitation
invite-body = On the other computer, choose Play › On another computer › Join, and type this code:
invite-code = Code: { $code }
invite-waiting = Waiting for the other person…
invite-address = If the invitation does not appear there, the address is:
invite-advice = Is nobody coming? This computer's firewall may be closing port { $port }, or the network may keep its computers apart, as guest Wi-Fi often does.
invite-offline = This computer is on no network, so only another of its own windows can join.
invite-wrong-code =
    Someone typed a wrong code. { $left ->
        [one] One try is left.
       *[other] { $left } tries are left.
    }
invite-guessed = There were too many wrong codes. If you invite again, you will get a new one.
invite-over-title = Invitation closed
invite-again = Invite again
listen-in-use = Another program is using that port.
listen-not-here = That address is not one of this computer's.
listen-denied = The system does not allow that port to be used.
listen-failed = The invitation could not be opened: { $cause }

join-title = Join a game
join-nearby = Invitations nearby
join-searching = Looking for invitations…
join-nobody = None has appeared. If you have been invited, a firewall may be hiding it, or the network may keep its computers apart. Type the address that the other computer shows under the code.
join-address = Address
join-code = Code
join-calling = Connecting…
join-no-address = Choose an invitation, or type its address.
join-bad-address = That address cannot be read. It should look like 192.168.1.20:23264.
join-bad-code = The code has six digits.
join-wrong-code = That is not the code. Check it and try again.
join-closed = That invitation takes no more codes. Ask to be invited again.
join-unknown-name = No computer has that name. Type the address that is shown under the code.
join-refused = No invitation is open at that address, or a firewall is blocking it. Compare it with the one shown under the code.
join-no-route = No network leads to that address. Check that both computers are on the same one.
join-silent = Nobody answers. A firewall may be in the way, or the network may keep its computers apart. Compare the address with the one shown under the code.
join-stray = What answers at that address is not an invitation of Recreo's.
join-dropped = The connection was lost before the game began. Try again.
link-update-here = The other computer has a newer Recreo. Update it on this one.
link-update-there = The other computer has an older Recreo. Update it there.

link-who-title = Who plays here?
link-who-body = Their opponent will play from another computer, and the result will enter the tournament.
link-begun-here = That game was begun on this computer, so it goes on here.
tournament-invite = Play with another computer: { $players }

link-side = { $side } · remote
link-namesake = { $name } (remote)
link-begun = You have { $side } against { $name }.
link-unfinished = { $body } Continuing will look for the other computer.
link-up = Connected to { $name }
link-down = No connection
link-ended = Connection ended
link-back = Connected to { $name } again.
link-seeking-title = Looking for { $name }
link-seeking = The game will go on as soon as the connection is back. If the window was closed there, open it and press Continue.
link-adjourned-title = Game on hold
link-adjourned = { $name } has left it for later, and it will go on when they press Continue. You can close too: it is kept.
link-port-taken = Another program is using port { $port }. The game will go on when it is free.
link-gone = { $name } has left.
link-refused = The other computer refused a message from this one and hung up. The game is kept.
link-play-here = Go on here
link-hang-up = Disconnect
link-no-play = Nothing can be played while there is no connection.
link-not-now = That can no longer be done.
link-no-study = That has to wait until the game is over.
link-their-turn = It is { $name }'s turn.
link-you-missed = You could have captured. { $name } decides what happens now.
link-overtaken = { $name } acted first, so what you last did does not count.
link-past-title = An earlier move
link-past-body = The game is still where it was.
link-return = Back to the game

link-undo-title = Undo?
link-rematch-title = Play again?
link-asks-draw = { $name } offers a draw.
link-asks-undo = { $name } asks to undo their last move.
link-asks-rematch = { $name } wants to play again, with the colours changed.
link-ended-and-asked = { $reason } { $request }
link-asked = Waiting for { $name } to answer.
link-decline = Decline
link-declined-undo = { $name } did not agree to undo the move.
link-declined-rematch = { $name } would rather not play again.
link-undone = The move was undone.

link-say = Say something
link-said = { $name }: “{ $phrase }”
link-too-chatty = Wait a moment before you say anything else.
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-move = Good move!
phrase-oops = Oops!
phrase-one-moment = One moment, please.
phrase-thanks = Thanks for the game!

fault-illegal = The other computer sent a move that the rules do not allow, so the connection was ended.
fault-repeated = The other computer repeated a message, so the connection was ended.
fault-misplaced = The other computer sent a message at the wrong time, so the connection was ended.
fault-diverged = The other computer does not have the same game, so the connection was ended.
fault-garbled = The other computer sent a message that cannot be read, so the connection was ended.
fault-oversized = The other computer sent a message that is too long, so the connection was ended.
fault-flood = The other computer sent too many messages, so the connection was ended.

cli-host = Invite another computer, with the last answers to Play, and print the address and the code
cli-join = Join the invitation that has this address and this code
cli-address-name = ADDRESS:PORT
cli-code-name = CODE
cli-host-bad = “{ $address }” is not an address with its port, such as 192.168.1.20:23264 or 127.0.0.1:0.
