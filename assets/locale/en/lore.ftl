## Pieces, by the names in rules/units.ron

unit-hunter = Hunter
unit-tiger = Tiger
unit-monk = Monk
unit-gunner = Gunner
unit-spearman = Spearman
unit-crossbowman = Crossbow
unit-captain = Captain
unit-ferryman = Ferryman
unit-dancer = Dancer
unit-shieldbearer = Shieldman
unit-firebrand = Firebrand
unit-rider = Rider
unit-drummer = Drummer
unit-sapper = Sapper
unit-hound = Hound
unit-hookman = Hookman
unit-catapult = Catapult
unit-magistrate = Magistrate
unit-puppeteer = Puppeteer
unit-usurper = Usurper
unit-cart = Cart
unit-cart-help = Moves only when pushed or carried. It has { $health } health, collisions hurt it, and losing it loses the battle.
unit-gong = Gong
unit-gong-help = Rings when anything hits it or is shoved into it. Every enemy in its row or column turns to face it, order and all.
unit-house = House
unit-house-help = One hit or one collision destroys it, whoever's doing. Enemies aim at houses before heroes.
unit-keg = Powder keg
unit-keg-help = Bursts when damaged: 1 damage and a shove to all four neighbours. It can be shoved, and sinks without bursting.

## Weapons, by the names in rules/weapons.ron

weapon-bow = Bow
weapon-bow-help = { $damage } damage to the first thing in line.
weapon-rope-dart = Rope dart
weapon-rope-dart-help = Pulls the first thing in line one tile nearer.
weapon-claws = Claws
weapon-claws-help = { $damage } damage to the next tile.
weapon-roar = Roar
weapon-roar-help = Shoves all four neighbours away.
weapon-staff = Staff
weapon-staff-help = { $damage } damage and a shove to the next tile.
weapon-throw = Throw
weapon-throw-help = Heaves a neighbour overhead, to the tile behind.
weapon-blast = Blast
weapon-blast-help = Shoves the first thing in line one tile away.
weapon-firework = Firework
weapon-firework-help = Lands { $range } tiles off, over anything: { $damage } damage there, and shoves its four neighbours.
weapon-spear = Spear
weapon-spear-help = { $damage } damage to the { $range } tiles ahead, through units but nothing else.
weapon-crossbow = Bolt
weapon-crossbow-help = { $damage } damage to the first thing in line.
weapon-sabre = Sabre
weapon-sabre-help = { $damage } damage to the next tile.
weapon-oar = Oar
weapon-oar-help = Sweeps the { $range } tiles ahead, shoving what is there to the wielder's right.
weapon-boathook = Boathook
weapon-boathook-help = Changes places with the first thing in line.
weapon-fan = Fan
weapon-fan-help = Turns the first enemy in line to face away, order and all.
weapon-lantern = Lantern
weapon-lantern-help = Sets fire to the tile { $range } off, over anything.
weapon-shield = Bash
weapon-shield-help = { $damage } damage and a shove to the next tile.
weapon-fire-arrow = Fire arrow
weapon-fire-arrow-help = { $damage } damage to the first thing in line, and sets fire to the tile where it ends.
weapon-lance = Charge
weapon-lance-help = Gallops at the first thing in line for { $damage } damage, or into the first deep water.
weapon-pick = Pick
weapon-pick-help = { $damage } damage to the next tile.
weapon-fangs = Fangs
weapon-fangs-help = { $damage } damage to the next tile.
weapon-grapnel = Grapnel
weapon-grapnel-help = Pulls the first thing in line one tile nearer.
weapon-boulder = Boulder
weapon-boulder-help = { $damage } damage to the tile exactly { $range } off, over anything.
weapon-gavel = Gavel
weapon-gavel-help = { $damage } damage to all four neighbours.
weapon-needles = Needles
weapon-needles-help = { $damage } damage to the { $range } tiles ahead.

## Terrain

tile-water = Deep water
tile-water-help = Whatever is shoved in drowns. No one walks on it, but shots and jumps cross it.
tile-rock = Rock
tile-rock-help = Stops walks and shots. Whatever is shoved into it takes 1.
tile-trees = Trees
tile-trees-help = Stops walks and shots. Whatever is shoved into it takes 1.
tile-exit = Way out
tile-exit-help = Where the heroes, or the cart, must get to.
tile-rubble = Rubble
tile-rubble-help = A house stood here. It can be walked over.
tile-arrival = Reinforcement
tile-arrival-help = An enemy ({ $unit }) arrives here when the turn ends. Whoever stands here takes 1 and holds him back.
tile-current = Current
tile-current-help = When the turn ends, before any order, it carries whatever stands in it one tile, even into deep water.
tile-reeds = Dry reeds
tile-reeds-help = Flames beside them spread to them when the turn ends.
tile-flames = Flames
tile-flames-help = When the turn ends, before any order: 1 damage here, then they spread to the reeds beside them and go out. A unit standing in them stops the spread.
tile-ash = Ash
tile-ash-help = These reeds have burnt, and flames will not spread here again.
tile-ice = Ice
tile-ice-help = Whatever is shoved onto it slides on, until it leaves the ice or collides. Walking on it is safe.

## Traits

trait-Swims = Walks on deep water, and never drowns.
trait-Heavy = Cannot be moved.
trait-Shield = His shield stops a shot, a blow, a pull, a Throw or a Dash from in front. It does not stop a lob, a Roar or a collision.
trait-Keen = Sees prowlers, and hunts heroes before houses.
trait-Volatile = Bursts like a keg when he falls, unless he drowns.
trait-Drum = Every order under him fires twice.
trait-Scapegoat = His wounds go to the nearest of his troop.
trait-Strings = Shove, pull or turn her, and her whole troop does the same.
trait-Forger = Felling his officers cancels no orders, and his tally cannot be seized while any of theirs is left.

## Goals

aim-hold = Hold out
aim-hold-help = Keep the heroes and the houses standing until the last turn has ended, or until no enemy is left.
aim-rout = Rout
aim-rout-help = Fell every enemy, reinforcements too, before time runs out.
aim-fell = Fell an officer
aim-fell-help = Only the marked enemy matters, and he may fall by anyone’s hand.
aim-seize = Seize a tally
aim-seize-help = Dash into the marked officer’s side or back. If he falls first, the tally and the battle are lost.
aim-escape = Escape
aim-escape-help = Have every hero stand on a way out at the same time.
aim-deliver = Deliver
aim-deliver-help = Shove, pull or throw the cart onto a way out, in one piece.

## Marks

mark-order = Order
mark-order-help = A red pin at an enemy’s feet points the way that he faces, and will fire. Its number is his place in the order of firing, ×2 means twice, and × that it will be cancelled. Point at him, or at his row in the chain of command, to see his order alone.
mark-facing = No order
mark-facing-help = A pale arrow in place of a pin shows the way that an enemy faces. He has no order, and will do nothing this turn.
mark-danger = Danger
mark-danger-help = A hatched tile will be hit when the turn ends, with all earlier orders counted in. A red line leads to it from whoever fires; a dotted one flies over everything. A purple arrow is a shove that follows.
mark-flames = Small flames
mark-flames-help = This tile will have caught fire when the turn has ended.
mark-forecast = Forecast
mark-forecast-help = A red tag at the top left of a tile is what its owner will have lost when the turn has ended. A skull means that he falls, and a shield that his shield stops it.
mark-preview = Your aim
mark-preview-help = Gold is what the command that you are aiming would do: a wound, a fall, a shove or a turn. A faint figure stands where someone would end up.
mark-health = Health
mark-health-help = The column at a unit’s left has a block for each point of health: green for yours, red for the enemy’s, and dark once it is lost.
mark-letter = Letter
mark-letter-help = Enemies of one kind each have a letter, the same on the board and in the chain of command.
mark-tally = Tally and goal
mark-tally-help = A golden tiger marks an officer, who has a tally to seize. A red ring marks the enemy whom the goal is about.
mark-arrival = Reinforcement
mark-arrival-help = A faint enemy in a dashed frame arrives there when the turn ends. He has no order until then.

## The manual and the briefing

section-Marks = Reading the board
section-Heroes = Heroes
section-Enemies = Enemies
section-Weapons = Weapons
section-Terrain = Terrain and props
section-Goals = Goals
manual-title = Manual
manual-empty = Everything that you meet in battle is written up here.
manual-search = Search…
manual-no-match = Nothing that you have met has those words.
briefing-title = New in this mission
briefing-begin = To battle
