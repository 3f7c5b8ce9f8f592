## Verbs

verb-jump = Jump
verb-dash = Dash
verb-fire = Fire
verb-switch = Switch
verb-form = Form
verb-prowl = Prowl
verb-unprowl = Reveal
help-jump = A move: leap { $lengths ->
        [0] in a line
        [1] exactly { $jump } tiles
       *[other] { $jump } tiles
    }, over anything. An enemy you jump over turns the way you jumped, and so does his order.
help-dash = A move: run { $dash ->
        [0] in a line
       *[other] up to { $dash } tiles
    } and shove what you meet.{ $seizes ->
        [1] {" "}Hit an officer's side or back to seize his tally and command his troop this turn.
       *[0] {" "}It and anything that it hits take 1; in water, it drowns.
    }
help-fire = Once a turn: use the weapon in hand.
help-switch = Free: take up the other weapon, even while aiming.
help-form = Free, once a turn: become the { $form }{ $armed ->
        [0] , unarmed
       *[other] , with { $weapons }
    }.{ $lengths ->
        [0] {" "}Cannot jump.
       *[other] {" "}Jumps { $jump }.
    }{ $seizes ->
        [0] {" "}Cannot seize a tally.
       *[1] {" "}Can seize a tally.
    }
help-form-none = A hero with two forms changes from one to the other.
help-prowl = In place of Fire: hide. Walk { $walk }, even through enemies; no one aims at you; your next Fire does ×{ $times } damage. Orders already given still hit.

## Cards and tooltips

card-move = Move
card-strike = Fire
card-prowling = Prowling
card-seized = Under your command this turn
about-friend = Health { $health } of { $full }. Walks { $walk }.
about-kind = Health { $health }. Walks { $walk }.
about-rank = An officer, with a troop to command and a tally to seize.
about-drummed = The drum makes this order fire twice.
about-enemy = Health { $health } of { $full }. Walks { $walk }. Faces { $facing ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }.
about-weapon = { $name }: { $help }
about-order-hits = Order { $number } will hit: { $victims }.
about-order-misses = Order { $number } will hit nothing.
about-order-drowns = Order { $number } will take him into deep water.
about-order-cancelled = Order { $number } will never fire.
list-separator = {", "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
unit-lettered = { $name } { $letter }
about-no-order = No order this turn.
about-drill = His order: { $deeds }.
deed-march = march { $tiles }
deed-leap = leap { $tiles }
deed-dash = dash { $tiles }
deed-fire = fire
list-then = { $others }, then { $last }
about-asleep = Asleep. He hears a hero who ends the turn within 2 tiles, unless prowling.
about-wary = Wary. A hero who ends the turn in his sight alarms him.
about-army-Red = Of the Red army.
about-army-White = Of the White army.
about-officer = Officer, with { $troop } under him. If he falls or loses his tally, their orders are cancelled.
about-prowling = Prowling: no enemy will aim here.

## The turn, the goal and the challenges

turn = Turn { $turn } of { $turns }
turn-orders = Orders fire
turn-enemy = Enemy moves
goal = Goal
goal-hold = Hold out { $turns ->
        [1] this turn
       *[other] for { $turns } turns
    }
goal-rout = Defeat every enemy by turn { $turns }
goal-fell = Fell the marked { $target } by turn { $turns }
goal-seize = Seize the marked { $target }'s tally by turn { $turns }
goal-escape = Get the { $heroes } to the way out by turn { $turns }
goal-deliver = Get the cart to the way out by turn { $turns }
goal-truce = Leave only one army by turn { $turns }
goal-with-houses = { $goal }, and lose { $spare ->
        [0] no house
        [1] at most one house
       *[other] at most { $spare } houses
    }
challenge = Challenge
challenges = Challenges
challenge-unhurt = No hero is hurt
challenge-houses = Keep every house standing
challenge-spare = Let no enemy fall
challenge-quick = Win by turn { $number }
challenge-without-jump = Never jump
challenge-without-dash = Never dash
challenge-without-switch = Never switch weapon
challenge-without-form = Never change form
challenge-without-prowl = Never prowl
challenge-without-tally = Seize no tally
challenge-fell = { $number ->
        [1] Fell an enemy
       *[other] Fell { $number } enemies
    }
challenge-drown = { $number ->
        [1] Drown an enemy
       *[other] Drown { $number } enemies
    }
challenge-crossfire = { $number ->
        [1] Have one enemy fell another
       *[other] { $number } felled by their own side
    }
challenge-seize = { $number ->
        [1] Seize a tally
       *[other] Seize { $number } tallies
    }
challenge-burst = { $number ->
        [1] Burst a keg
       *[other] Burst { $number } kegs
    }
challenge-burn = { $number ->
        [1] Fell an enemy with flames
       *[other] Fell { $number } enemies with flames
    }
challenge-defect = { $number ->
        [1] Have an enemy change armies
       *[other] Have { $number } change armies
    }
challenge-unseen = Alarm no sentry
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = Optional: win with this done to earn a seal.
challenge-met = On track: win like this to earn a seal.
challenge-earned = This seal is yours.
seal-earned = Earned
seal-hinted = Earned with a hint
seal-open = Not earned
challenge-unsealed = Done, but this win earns no seal for it.
challenge-failed = Failed, as things stand. Undo to try again; seals add up across wins.

## The chain of command

chain = Chain of command
chain-no-order = no order
chain-yours = yours
chain-asleep = asleep
chain-wary = wary
chain-at-once = at once
chain-misses = misses
chain-drowns = drowns
chain-cancelled = cancelled
chain-several = { $count } targets
chain-more = { $count } more with no order
chain-coming = { $count } arriving after this turn

## The forecast

forecast-now = If you end the turn now
forecast-after = If you do this, then end the turn
forecast-this = If you do this
forecast-unfolding = You have ended the turn
forecast-over = The battle is over
forecast-safe = You would lose nothing
forecast-costly = It would cost you
forecast-loses = You would lose the battle
forecast-wins = You would win the battle
forecast-lost = You have lost the battle
forecast-won = You have won the battle
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] A house would fall
       *[other] { $count } houses would fall
    }
forecast-enemies = { $count ->
        [1] An enemy would fall
       *[other] { $count } enemies would fall
    }
forecast-alarmed = { $count ->
        [1] A sentry would be alarmed
       *[other] { $count } sentries would be alarmed
    }
forecast-defectors = { $count } would change armies
forecast-bell = The bell would ring
forecast-hero-hurt = The { $hero } would take { $damage }
forecast-hero-falls = The { $hero } would fall
forecast-hero-slain = { $cause } would fell the { $hero }
forecast-hero-drowns = The { $hero } would drown
forecast-hero-burns = The { $hero } would burn
forecast-cart-sinks = The { $hero } would sink
forecast-tally-lost = The marked officer would fall, and his tally be lost
forecast-out-of-time = Time would run out with the goal unmet
defeat-hero = The { $hero } has fallen
defeat-houses = { $count ->
        [1] A house is destroyed
       *[other] { $count } houses are destroyed
    }
defeat-tally = The tally is lost with its officer
defeat-cart = The cart is lost
defeat-bell = The bell has rung
defeat-time = Time has run out

## Callouts

callout-seize = { $count ->
        [0] Seize his tally
        [1] Seize 1 soldier
       *[other] Seize { $count } soldiers
    }
callout-shield = His shield would stop it
callout-hand-over = { $count } will join him
complaint-out-of-reach = The weapon in hand cannot hit that from here
complaint-no-direction = Aim first: point, or press a direction
complaint-no-undo = Nothing to undo
complaint-no-redo = Nothing to redo
complaint-all-spent = Everyone has acted: end the turn
refusal-battle-over = The battle is over
refusal-not-yours = Not under your command
refusal-withheld = Not in this mission: you learn it later
refusal-unable = This unit cannot do that
refusal-prowling = A prowler cannot jump or dash
refusal-stuck = No one can walk out of a paddy: jump or dash
refusal-already-moved = Already moved this turn
refusal-already-struck = Already fired this turn
refusal-already-changed = Already changed form this turn
refusal-just-left-prowl = Cannot prowl again until next turn
refusal-off-board = That is off the board
refusal-occupied = That tile is taken
refusal-water = That is deep water
refusal-too-far = Out of walking reach
refusal-not-a-jump = A jump goes in a straight line
refusal-no-room = No room to run, and nothing to shove

## Hints

hint-thinking = Looking for a way… { $cancel } stops.
hint-priced = After a hint, winning this battle scores nothing. { $hint } takes one; { $cancel } does not.
hint-who = { $reason } Use the { $unit }: { $hint } shows how.
hint-averts = Order { $order } will hit the { $victim }; { $remedy }.
hint-averts-house = Order { $order } will hit { $which ->
        [only] the house
        [north] the north house
        [south] the south house
        [west] the west house
        [east] the east house
       *[other] a house
    }; { $remedy }.
hint-remedy-felled = he can be felled
hint-remedy-drowned = he can be drowned first
hint-remedy-seized = a seized tally cancels it
hint-remedy-turned = he can be turned away
hint-remedy-turned-on = turned, he would hit { $other }
hint-remedy-moved = he can be moved off his line
hint-remedy-moved-on = moved, he would hit { $other }
hint-remedy-dodged = there is time to get clear
hint-remedy-rewritten = the order can be rewritten
hint-remedy-lulled = he can be put to sleep
hint-remedy-provoked = he can be made to carry it out too soon
hint-remedy-blocked = it can be kept from landing
hint-wins = The battle can be won this turn.
hint-seizes = { $enemy }’s tally can be seized this turn.
hint-fells = { $enemy } can be felled this turn.
hint-prepares = This turn is for making ready for the next.
hint-moves = { $enemy } would be of more use somewhere else.
hint-keeps-quiet = As things stand, the bell will ring.
hint-wins-over = { $enemy } can be made to change armies.
hint-what = { $unit }: { $deed }. Press { $hint } to do it.
hint-end-turn = Nothing more is needed this turn. End it with { $end-turn }.
hint-impossible = { $goal ->
        [win] The battle cannot be won
       *[seal] That cannot be earned
    } from here. { $hint } goes back { $steps ->
        [1] one step
       *[other] { $steps } steps
    }, to where a way is known.
hint-not-found = No way was found from here. { $hint } goes back { $steps ->
        [1] one step
       *[other] { $steps } steps
    }, to where one is known.
hint-stumped = No way was found, from here or from any earlier step.
hint-walk = walk to the marked tile
hint-jump = jump as shown
hint-dash = dash as shown
hint-fire = use the { $weapon } as shown
hint-switch = switch to the { $weapon }
hint-form = change form
hint-prowl = prowl
hint-unprowl = stop prowling
hint-goal-win = Hints help you win
hint-goal-challenge = Hints help with challenge { $number }
hint-goal-all = Hints help with every seal

## The timeline, and replays

step-start = The start of the battle
step-numbered = Step { $number }: { $deed }
step-walk = { $unit } walks
step-jump = { $unit } jumps
step-dash = { $unit } dashes
step-seize = { $unit } seizes a tally
step-fire = { $unit } uses the { $weapon }
step-switch = { $unit } switches weapon
step-form = a change of form
step-prowl = { $unit } begins or ends a prowl
step-end-turn = the turn ends
tree-won = Won in { $steps }
tree-lost = Lost
tree-open = Unfinished
tree-place = Branch { $branch } of { $branches }
tree-close = Play from here
tree-travel = Travel
replay-title = Replay
replay-watch = Watch best line
replay-take-over = Take over
replay-save = Save file
replay-leave = Leave
replay-altered = { $name } (altered)
replay-differs = This differs from your mission, so it earns no seals. { $differences }{ $more ->
    [0] {""}
   *[other] {" "}And { $more } more.
}
differs-damage = { $name } does { $own } damage, not { $original }.
differs-health = { $name } has { $own } health, not { $original }.
differs-weapon = { $name } works another way.
differs-unit = { $name } has other moves, traits or weapons.
differs-turns = The last turn is { $own }, not { $original }.
differs-prowl = Prowling works another way.
differs-ground = The ground is different.
differs-start = The pieces start differently.
differs-goal = The goal is different.
differs-challenges = The challenges are different.
differs-verbs = Other verbs are withheld.
