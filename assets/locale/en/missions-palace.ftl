light-sleepers = Light Sleepers
light-sleepers-summary = One watchman has his eye on the bridge. The other is asleep, and about the right size.
light-sleepers-wary = A wary sentry is alarmed if the turn ends with you straight ahead of him. Alarm a watchman, and the battle is lost.
light-sleepers-shove = A sentry sees only as far as the first thing in line. A wound alarms a sleeper, but a pull or a shove does not.
light-sleepers-heard = A sleeper who hears you within 2 tiles grows wary, and turns to look. A prowler is neither heard nor seen.

pass-it-on = Pass It On
pass-it-on-summary = The watchman is out of the Monk's reach. He is not out of the hookman's.
pass-it-on-chain = An alarm runs up and down the chain of command, one link a turn. The hound is awake, and two links from the bell.
pass-it-on-hook = You need this hookman awake, and he is too far off to hear you. Someone under his captain could pass it on.
pass-it-on-bait = Once he is awake, the hookman will aim at you. It matters where you are standing.

stones-throw = A Stone's Throw
stones-throw-summary = Any of the watchman's men left awake will wake him. The Thief has a pebble and a poppy.
stones-throw-pebble = A pebble lands 3 tiles off. Every enemy within 2 of it turns to face it, order and all, and sleepers grow wary.
stones-throw-poppy = The poppy puts the enemy on the next tile to sleep. He loses his order, and passes on no alarm.

singing-floor = The Singing Floor
singing-floor-summary = The head watchman must look the other way. The Monk has always wanted an audience.
singing-floor-heard = Every sentry hears a hero who ends the turn on the singing floor, prowling or not, and turns to look.
singing-floor-nearest = A sentry who hears two heroes faces the nearer. This one's shield will face the same way.

fox-hours = Fox Hours
fox-hours-summary = The hounds have her surrounded. It saves her going to each in turn.
fox-hours-form = Press { $form } for the fox. She walks 4 tiles, through enemies, but cannot dash or seize.
fox-hours-tail = Her Tail sweeps all four neighbours one tile clockwise. Look where that would leave them.
fox-hours-pounce = Pounce runs at the first thing in line, for 1 and a shove. It is the fox's Fire, and does not use her move.

after-me = Repeat After Me
after-me-summary = The captain is over the wall and across the pond. The man in the mask is open to suggestions.
after-me-echo = An echo's order is the last Walk, Jump, Dash or Fire that you make in the turn, the same way. The keg is in his road.
after-me-last = He copies only your last command. Fire first, and he will copy the move.

hall-of-mirrors = Hall of Mirrors
hall-of-mirrors-summary = Six echoes, one command, and a pond behind the scenery. First get them in line.
hall-of-mirrors-line = An echo will leap into water as readily as onto land, if he stands at the right distance.

changing-the-guard = Changing the Guard
changing-the-guard-summary = Three pikemen, not looking where they are going. Three watchmen, asleep where they are going.
changing-the-guard-prick = A wound alarms a watchman, whoever deals it.

long-gallery = The Long Gallery
long-gallery-summary = The Hunter rides in the cart, to spare the tiger's legs. Wheel her past the queue to the last door.
long-gallery-push = An echo's Dash shoves a cart as well as yours does. Insult him, and he does not wait for the turn to end.

first-tally = The First Tally
first-tally-summary = He has given orders for three hundred years. Raise an objection.
first-tally-forms = Each wound changes the Emperor's form, and his order with it. The tiger leaps, and need not be the last to act.
first-tally-count = Count the blows. The next one changes him again, whoever deals it.
