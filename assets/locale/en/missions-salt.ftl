forward-march = Forward March
forward-march-summary = They go where they are pointed, and they do not look down.
forward-march-drill = A pikeman's order is a drill: march 2 tiles, then thrust. Only an obstacle stops him. Deep water does not.
forward-march-spear = Move a pikeman, and his whole drill moves with him. Who else could be at the end of it?

red-ink = Red Ink
red-ink-summary = Nothing is wrong with these orders but their sequence.
red-ink-brush = The Brush swaps firing numbers: an enemy's with number 1, or, if he is 1, with the last. Who ought to be the first to fire?
red-ink-march = Anyone can stop a bolt, and the Scribe has a second weapon to try. If there is no way, { $undo } goes back to stand elsewhere.

fair-copy = Fair Copy
fair-copy-summary = Anyone can be given anyone's order. Nobody checks.
fair-copy-stamp = The Stamp makes the nearest enemy in line copy order 1's moves and direction. He keeps his own weapon. { $switch } changes yours.
fair-copy-again = Each turn has a new order 1. See which way it points, and who needs it. If there is no way, { $undo } goes back to stand elsewhere.

leapfrog = Leapfrog
leapfrog-summary = A vaulter turns whoever he leaps, and neither looks where he will land.
leapfrog-leap = A vaulter leaps 2, even into water, turning any enemy he crosses, then flails. With no room to land, he stays put and flails.
leapfrog-first = Move a vaulter, and his landing moves with him, wet or dry as may be. If there is no way, { $undo } goes back to stand elsewhere.

this-way = This Way
this-way-summary = The army follows arrows. It has never asked who laid them.
this-way-mark = An enemy who is pushed onto a waymark, or marches onto one, turns the way it points. The rest of his drill follows.
this-way-lap = Use the pikeman again: each waymark sends him along another side of the well, spear first.

ox-and-cart = Ox and Cart
ox-and-cart-summary = The cart is heavy, and the enemy has brought four oxen.
ox-and-cart-dash = An ox dashes up to 4 tiles, shoves what he meets, and gores it if it is still there. One shove can set up the next.
ox-and-cart-next = The oxen go one at a time. Think where the cart will be when each one's turn comes.

parade-ground = Parade Ground
parade-ground-summary = Every drill is done twice, whoever is in the way.
parade-ground-twice = Under the drum a drill is done twice: march, thrust, march, thrust. They stand in a neat row.
parade-ground-stand = The drummer must fall too. He has never been given an order, but that could be put right.

salt-pans = The Salt Pans
salt-pans-summary = The causeways are one man wide, and there is a man on every one.
salt-pans-across = An order that goes along one causeway goes off the side of another. The Stamp carries across water.

dead-letter = Dead Letter
dead-letter-summary = The captain will not come for his post. Have him forwarded.
dead-letter-post = No Dash can reach the captain, and a march would drown him. What other orders are there to copy?
dead-letter-first = The Stamp copies the earliest order that is left. If that is the wrong one, see that it is not left.

the-marshal = The Marshal
the-marshal-summary = Three thousand men with one order. There is a town ahead, and after the town, the sea.
the-marshal-lockstep = An order stamped on the Marshal goes to his whole troop. They want to cross the town. Need they touch it?
the-marshal-wait = The next vaulter is a turn away. Until then, find the corps something to do that keeps it near the walls.
