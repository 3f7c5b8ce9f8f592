chapter-1 = Chapter I · The River Villages
chapter-1-summary = Forged tallies, and soldiers at the door. Mind the current.
chapter-2 = Chapter II · The Burning Marsh
chapter-2-summary = Dry reeds, a rising wind, and someone pulling the strings.
chapter-3 = Chapter III · The Frozen Pass
chapter-3-summary = Ice underfoot, and the Usurper behind the last gate.

two-strings = Two Strings
two-strings-summary = The Hunter carries a bow and a rope dart. The river does the rest.
two-strings-walk = The red arrow is his order: shoot that house. Click the marked tile to walk there, or use { $directions } and { $confirm }.
two-strings-shoot = An arrow hits the first thing in line. To shoot, press { $fire } or click Fire, aim, then { $fire } again or click.
two-strings-clear = The forecast shows what ending the turn would cost: nothing. Press { $end-turn } to end it. { $undo } takes back any step, even that.
two-strings-missed = He is still standing, and so is his order. Press { $undo } to take the shot back.
two-strings-astray = You get one move a turn, and this is not the spot. Press { $undo } to take it back: it costs nothing.
two-strings-switch = A spearman, too tough for one arrow. But the Hunter carries two weapons: press { $switch } to switch between them.
two-strings-pull = The rope dart pulls the first thing in line one tile nearer. Whatever lands in deep water drowns.
two-strings-safe = The houses are safe this turn. The next enemy is announced on the tile where he will arrive.
two-strings-too-many = The first crossbowman is still about, and that makes this hard. Press { $undo } to go back to turn 1 and shoot him.
two-strings-last = Last turn, and this one is yours. Keep the houses standing: there is more than one way.
two-strings-undo = Ending the turn now would lose. Press { $undo } and try something else.

about-face = About Face
about-face-summary = One monk, three orders. Vault the spearman and let him do the work.
about-face-jump = An enemy you jump over turns the way you jumped. Press { $jump }, aim at the marked tile, then { $jump } again.
about-face-throw = He turned, and his order with him. Two crossbows to go. Whoever the Monk throws lands behind him, facing as before.
about-face-watch = Orders fire by their numbers, and hit friend or foe. The spearman is number 1.
about-face-again = Three orders again. A spear pierces two in a row, and the Monk can bear a scratch.
about-face-last = Last turn. No house may be hit, and how is up to you.
about-face-undo = Ending the turn now would lose. Press { $undo } and try something else.

powder-road = Powder Road
powder-road-summary = The raiders left their powder on the road. The Gunner would like to return it.
powder-road-dash = A Dash runs up to 4 tiles and shoves what it meets. Press { $dash }, aim along the road at the keg, then { $dash } again.
powder-road-blast = A keg bursts when it is hurt, or knocked into something. This one is in bad company.
powder-road-boom = A burst hurts and shoves all four neighbours: into the river, or against a rock.
powder-road-slow = The houses are safe, but too many raiders are left to fell by turn 3. Press { $undo } and try the Dash.
powder-road-firework = Fell them all by turn 3. The Gunner also has a Firework: it lands 3 tiles off, hurts there and shoves all around.
powder-road-safe = The houses are safe this turn, but the next is your last to fell them all.
powder-road-last = Last turn: every raider must fall, by your hand or by theirs. If you see no way, { $undo } goes back to turn 2.
powder-road-undo = Ending the turn now would lose. Press { $undo } and try something else.

tigers-leap = The Tiger's Leap
tigers-leap-summary = The river is too wide for a woman, but not for a tiger.
tigers-leap-form = Three crossbows, one captain over them all, and a river too wide to jump. Press { $form } to become the tiger.
tigers-leap-leap = The tiger jumps 2 tiles or 3, and has weapons of her own.
tigers-leap-claws = Three orders, and one blow to stop them. When a captain falls, his whole troop loses its orders.
tigers-leap-cancelled = All three orders are gone, but only for this turn.
tigers-leap-surrounded = They have taken aim again, and claws stop only one. A tiger is more than her claws.
tigers-leap-last = A new captain, too tough for claws alone. The last turn is yours.
tigers-leap-undo = Ending the turn now would lose. Press { $undo } and try something else.

soft-paws = Soft Paws
soft-paws-summary = Wounded and cornered, the Hunter has one way out: straight through them.
soft-paws-prowl = Cornered, and one hit would end her. Press { $prowl } to prowl: a prowler walks only 2 tiles, but through enemies.
soft-paws-through = They have lost sight of her, but orders already given still hit a prowler.
soft-paws-hidden = Their orders stand, but you are not there, and no one aims anew at a prowler.
soft-paws-seen = You are safe for now, but in plain sight, and they will close in. Press { $undo } and stay hidden.
soft-paws-far = From here nothing will reach the captain. Press { $undo }: remember that guards cannot stop you.
soft-paws-late = A new prowl takes the place of Fire, and there is no time for that now. Press { $undo }.
soft-paws-double = Last turn, and the captain must fall. Fire from a prowl deals double damage.
soft-paws-open = You are in plain sight, and the captain must fall this turn. If you see no way, press { $undo } to go back.
soft-paws-undo = Ending the turn now would lose. Press { $undo } and try something else.

reed-ford = Reed Ford
reed-ford-summary = Take a captain's tally, command his men, then go for his commander's.
reed-ford-dash = Dash into an officer's side or back to seize his tally. With the Hunter, press { $dash }, aim at his side, then { $dash } again.
reed-ford-command = His troop is yours this turn! Select the marked crossbowman (click him, or { $next-unit }), and { $fire } shoots the comrade below him.
reed-ford-second = Each of them has a walk and a shot. Select the marked crossbowman and have him shoot the man in the middle.
reed-ford-monk = They go back to the enemy when the turn ends, so thin them out. Select the Monk and jump to the marked tile.
reed-ford-staff = Press { $fire } and knock the marked crossbowman into the river with the staff.
reed-ford-thinned = Well done. The tally that wins the battle is that of this captain, their commander. Use anyone else you like, then press { $end-turn }.
reed-ford-thin = These soldiers go back to the enemy when the turn ends. Fell all you can first, with them and with your heroes.
reed-ford-no-hands = A tiger has no hands to seize a tally. Press { $undo } until the Hunter is herself again.
reed-ford-undo = Only the captain's tally stops all three bolts. Press { $undo } until the Hunter has a clear Dash down the road at him.
reed-ford-safe = The houses are safe this turn. Press { $end-turn } when you are ready.
reed-ford-danger = Make the forecast safe, and get a hero in line with the commander's side or back. Do not fell him: you need his tally.
reed-ford-line-up = Safe for now. To win, Dash into the commander's side or back. Shove or throw him into line, or close in for next turn.
reed-ford-second-troop = A second troop, with a tally of its own. Seize the commander's and you win at once. If you are stuck, { $undo } goes back.
reed-ford-yours = This troop is yours until the turn ends. Use it well: the commander's tally is still the one that wins.
reed-ford-last = Last turn: Dash into the commander's side or back. A man thrown by the Monk may land facing away from him. Or { $undo }.

## After the lessons

mill-race = The Mill Race
mill-race-summary = The stream that turns the mill will carry a spearman just as well.
mill-race-current = A current carries whoever is in it one tile, before any order fires. This one runs into the deep mill pond.
mill-race-aim = A man carried downstream still fires the way he faces. Put one in here, and who would be in front of his spear?
mill-race-wade = Enemies climb out of the stream when they can, so put them back. You can wade in too, but it will carry you.

shield-wall = Shield Wall
shield-wall-summary = Three shields close the causeway. None of them has one on his back.
shield-wall-front = Shields stop blows from the front, but not a Jump ({ $jump }). Get over the wall and deal with that crossbow.
shield-wall-back = A shieldman who is jumped over turns the way you jumped, and shows his back to your other hero.
shield-wall-bash = A shield bash shoves friend and foe alike. Keep the river from your back, and put it at theirs.

old-ferryman = The Old Ferryman
old-ferryman-summary = Two arms of the river, no boat, and a monk who cannot swim.
old-ferryman-hook = Only the Ferryman can cross deep water. Press { $switch } for his boathook: he changes places with whoever it catches.
old-ferryman-swim = A move may follow Fire, and the river is a road to him. The Monk has a second crossing to make.
old-ferryman-bank = Whoever is hooked lands where the Ferryman stood. Hook friends from the far bank, and foes from the water.

iron-magistrate = The Iron Magistrate
iron-magistrate-summary = He has never felt a blow in his life. He keeps men for that.
iron-magistrate-wounds = The crossbows are out of reach, but he is not. Each wound you deal him goes to the nearest of his men.
iron-magistrate-ford = Only one hero can stand before him at a time. A shove can clear the place for the next.
iron-magistrate-alone = He bleeds only when none of his men is left on the field. Beware his gavel: the ford carries you towards it.

dry-reeds = Dry Reeds
dry-reeds-summary = One fire, running two ways: at the village, and at the raiders' powder.
dry-reeds-spread = At End turn, flames deal 1, spread to the reeds beside them and go out. See to the spears, and watch the fire run.
dry-reeds-stamp = Anyone standing in flames takes 1 and stamps them out, friend or foe. Only one of these two fires needs it.
dry-reeds-keg = Flames burn before any order fires, and they burst kegs. Leave the fire its share, and see to the rest.

fan-dance = Fan Dance
fan-dance-summary = No one can land on their islet. The Dancer does not need to.
fan-dance-fan = The fan turns the first enemy in line away from the Dancer, order and all. Where should this spear point?
fan-dance-lantern = Select the Dancer and press { $switch } for her lantern, which lights the tile 2 off. Flames burn before any order fires.

fire-arrows = Fire Arrows
fire-arrows-summary = Every arrow starts a fire. All you can choose is where.
fire-arrows-where = A fire arrow lights the tile where it ends, even if you block it. Bare ground burns out; reeds lead to the houses.
fire-arrows-use = Enemies walk out of flames, but you can shove or hook them back in. Whoever stands there stamps the fire out.

headlong = Headlong
headlong-summary = Their riders stop for nothing, not even the marsh or their own captain.
headlong-charge = A rider charges until he hits something, or drowns if deep water comes first. Shove him, and his lane moves too.
headlong-aim = Two charges would fell the captain. A rider halts just short of what he hits, perhaps in another rider's way.
headlong-again = One more charge should do it. Bring a lane to the captain, or the captain to a lane: his fall cancels later orders.

grain-cart = The Grain Cart
grain-cart-summary = The ox has bolted and the raiders have not. Get the grain through.
grain-cart-push = The cart moves only when shoved or pulled, and a Dash counts. Get it round the bend and out of both lines of attack.
grain-cart-care = A collision hurts the cart too. The Firework shoves what is beside its landing tile, and does that no harm.

double-time = Double Time
double-time-summary = The drum makes every order fire twice, whoever is standing in the way.
double-time-twice = Under the drum, every order fires twice. Two hits fell a crossbowman, so let them find each other.
double-time-drummer = Fell the drummer or seize his tally, and the doubling ends. But while he drums, their blunders count double too.

short-fuse = Short Fuse
short-fuse-summary = One arrow fells a sapper. The question is who stands next to him.
short-fuse-burst = A sapper bursts like a keg when he falls, and here he would take a house with him. Find him better neighbours.
short-fuse-second = Last turn, and another sapper. A collision fells him as surely as an arrow, and hurts whoever he meets.

the-hounds = The Hounds
the-hounds-summary = The guard on the dyke cannot see a prowler. His dogs do not need to.
the-hounds-bend = A shield holds the bend. A prowler ({ $prowl }) can slip through him unseen, but the hounds will still give chase.
the-hounds-scent = Hiding is no use against a hound. But it has only 2 health, and Fire from a prowl deals double.

hook-and-line = Hook and Line
hook-and-line-summary = A hook does not care whom it catches, and the captain will not leave his rock.
hook-and-line-pull = A hookman pulls the first thing in line one tile nearer. Over water that drowns you; along the bank it is a free step.
hook-and-line-catch = The captain watches the nearest hero he can see. Let a hook carry you to him unseen, or turn one to haul him out.

the-puppeteer = The Puppeteer
the-puppeteer-summary = A whole troop hangs on her strings. Give them a tug.
the-puppeteer-strings = Turn or shove the Puppeteer and her whole troop does the same, even when a rock stops her. Mind the water.
the-puppeteer-last = Every enemy must fall, and the strings go slack when she does. You may want to keep her for the last act.

black-ice = Black Ice
black-ice-summary = On the frozen tarn, a small shove goes a long way.
black-ice-slide = Whatever is shoved onto ice slides until it leaves the ice or collides. Walking is safe. Where should each man end up?
black-ice-stop = A slide that ends on another man hurts them both. One that ends in open water needs no second blow.

falling-stars = Falling Stars
falling-stars-summary = Nothing stops a boulder, but it always falls just four tiles away.
falling-stars-range = A boulder lands exactly 4 tiles off, over anything. Move the catapult and the mark moves too. Who should be under it?

temple-gong = The Temple Gong
temple-gong-summary = When the gong sounds, every head turns. See that they are standing in line.
temple-gong-ring = Hit the gong, and every enemy in its row or column turns to face it, order and all. Line them up first.
temple-gong-first = No one left to fire? Anything that hits the gong rings it, even an enemy's bolt. Look at who fires first.

sledge-run = The Sledge Run
sledge-run-summary = The grain must cross the lake, and the cart has no brakes.
sledge-run-stopper = Firm ground stops the cart unharmed. A body in its way stops it too, but the cart can bear only one such knock.

cold-steel = Cold Steel
cold-steel-summary = Shields in front, lances behind, and ice under them all.
cold-steel-backs = A slide ends on the causeway, and no shield guards against a lance from behind.

three-tallies = Three Tallies
three-tallies-summary = Three officers, one above another. Each one's troop is the key to the next.
three-tallies-keys = No Dash gets past those shields, but the men across the river can reach them. Start at the foot of the chain.

the-beacon = The Beacon
the-beacon-summary = No one can climb to the captain's ledge, but a fire can. Lay the charge first.
the-beacon-plan = Fire can pass under the gong, but one keg will not fell him. That sapper obeys the tally of the captain on the road.

white-silence = White Silence
white-silence-summary = Two frozen lakes and too little time. Let the hookmen do the hauling.
white-silence-ride = It is a long way round the ridge. On ice, any pull or shove carries you to the far shore, even an enemy's.

last-gate = The Last Gate
last-gate-summary = Four waves. Save the drummer for the last: its catapults answer to him.
last-gate-drummer = Next turn, two catapults take the ledge. The drummer's fall or tally cancels only orders already given: not yet!

true-tally = The True Tally
true-tally-summary = Strip the Usurper of his officers, then take back what he stole.
true-tally-tower = The Usurper's tally is safe while any officer has one. No hero can reach this drummer, but a boulder could.
true-tally-orders = Under the Usurper, an officer's fall cancels no orders. Seizing that officer's tally still does.
true-tally-officers = More officers are answering his call. Strip or fell each one, then Dash into his side or back. Do not fell him!
true-tally-no-catapult = With the catapult gone, nothing can reach the drummer. Go back with { $undo }, or ask for a hint with { $hint }.
