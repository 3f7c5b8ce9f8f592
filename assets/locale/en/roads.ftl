## Squads, by the names in roster.ron

squad-hunters = The Hunters
squad-hunters-help = Shoot, shove and throw. No charms to begin with, and an answer to most things.
squad-boatmen = The Boatmen
squad-boatmen-help = Walk on the water, put the enemy under it, and move again when he drowns.
squad-powder = The Powder Makers
squad-powder-help = Set the ground alight, then shove the enemy into it a whole row at a time.
squad-tumblers = The Tumblers
squad-tumblers-help = Jump far into the crowd. Each landing turns the enemy about, or scatters him.
squad-clerks = The Clerks
squad-clerks-help = Rewrite orders, set them off early and keep seized troops. The enemy does the work.
squad-night = The Night Shift
squad-night-help = Prowl, move again and strike twice as hard. Fell a man, and vanish.

## Set pieces

piece-bridge = The Bridge
piece-bridge-help = It was built to bring people together, and it has.
piece-ambush = The Ambush
piece-ambush-help = It did seem a very quiet road.
piece-convoy = The Convoy
piece-convoy-help = One cart, no ox, and a great deal of interest.
piece-siege = The Siege
piece-siege-help = Visitors on every side, and no one has brought a gift.
piece-ford = The Ford
piece-ford-help = It is shallow in places. Not in many.
piece-camp = The Camp
piece-camp-help = They have made themselves at home. It is someone else's.
piece-islands = The Islands
piece-islands-help = There is not quite enough land for everyone.
piece-pass = The Pass
piece-pass-help = Rock to the left, rock to the right, and a queue.
piece-crossroads = The Crossroads
piece-crossroads-help = Four roads meet, and no one will give way.
piece-magazine = The Magazine
piece-magazine-help = All that powder, and so little supervision.
piece-breakout = The Breakout
piece-breakout-help = Your hosts would very much like you to stay.
piece-towpath = The Towpath
piece-towpath-help = The cart cannot swim. Please bear it in mind.

## Events

event-shrine = The Wayside Shrine
event-shrine-text = The god has a trinket for anyone who prays with an open purse. He also has a fine banner, hung very high on a rotten beam.
event-shrine-pray = Pray, and pay
event-shrine-borrow = Borrow the banner

event-deserter = The Deserter
event-deserter-text = Someone in a ditch has left the army, and would join yours for back pay. Failing that, there is a stolen weapon, and you will be paid to carry off the evidence.
event-deserter-hire = Make up the back pay
event-deserter-buy = Take the evidence

event-fire = The Fire
event-fire-text = A street is burning, and could be saved at the cost of some skin. Something is glittering in the end house, if you would rather pull that down and look.
event-fire-run = Run in with buckets
event-fire-salvage = Pull down the end house

event-wedding = The Wedding
event-wedding-text = There is soup, a bed and a red envelope for anyone who dances. There is a keepsake for anyone who sings, but the bride's aunts are musical and throw well.
event-wedding-dance = Join the dance
event-wedding-sing = Risk a song

event-tax = The Tax Collector
event-tax-text = He will take two houses unless someone pays what they owe. He also offers a handsome fee for help with his sums, which will show that a third owes more.
event-tax-pay = Pay their arrears
event-tax-count = Help with his sums

event-weaver = The Weaver
event-weaver-text = She makes the best banners in the province, and her prices have heard about it. She also pays by the hour for anyone who can hold thread and keep quiet.
event-weaver-commission = Order a banner
event-weaver-thread = Hold the thread

event-heron = The Heron
event-heron-text = A heron has been carrying shiny things to a nest deep in the thorns. Just now it is standing on one leg doing nothing, and looks very well on it.
event-heron-follow = Brave the thorns
event-heron-watch = Do as the heron does

event-armoury = The Old Armoury
event-armoury-text = The only way in is a gap full of rusty spikes. The family next door would sleep safer if it were shut for good, and have had a collection.
event-armoury-crawl = Crawl in
event-armoury-lock = Shut it for good

event-ducks = The Ducks
event-ducks-text = Three hundred ducks have mutinied, and their owner will pay well to have them back. He will sell the ringleader cheap, with whatever that is round its neck.
event-ducks-herd = Put down the mutiny
event-ducks-adopt = Buy the ringleader

event-widow = The Widow
event-widow-text = She has a bed and broth for anyone who will buy tiles and mend her roof. She also has a lodger, who eats like a soldier and might as well be one.
event-widow-roof = Mend the roof
event-widow-son = Take the lodger

## A night's rest

rest-sleep = Sleep until noon
rest-build = Help to rebuild
rest-work = Do odd jobs
