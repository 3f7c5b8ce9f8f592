## Charms, by the names in rules/charms.ron

charm-top = Spinning top
charm-top-help = A Jump turns the enemies beside where it lands to face away.
charm-anvil = Anvil
charm-anvil-help = A Jump shoves away whatever is beside where it lands. It spares heroes.
charm-magpie = Magpie
charm-magpie-help = A Jump cancels the order of each enemy that it crosses.
charm-rubbing = Ink rubbing
charm-rubbing-help = A Jump gives each enemy that it crosses a copy of the first order.
charm-lodestone = Lodestone
charm-lodestone-help = A Jump pulls the first thing in line ahead one tile nearer, unless it is a hero.
charm-broom = Broom
charm-broom-help = A Dash shoves whatever is beside where it ends one tile clockwise. It spares heroes.
charm-bell = Bell
charm-bell-help = A Dash turns the enemies within 2 tiles of where it ends to face the wearer.
charm-pillow = Pillow
charm-pillow-help = A Dash puts the enemy that it runs into to sleep, and he loses his order.
charm-leash = Leash
charm-leash-help = A Dash pulls the first thing in line behind one tile nearer, unless it is a hero.
charm-spur = Spur
charm-spur-help = A Dash makes the enemy that it runs into carry out his order at once.
charm-ember = Ember
charm-ember-help = Whatever Fire strikes directly, other than a hero, ends up in flames.
charm-whistle = Whistle
charm-whistle-help = Fire makes each enemy that it strikes carry out his order at once.
charm-hourglass = Hourglass
charm-hourglass-help = An enemy whom Fire strikes swaps firing numbers with the first to fire.
charm-kite = Kite
charm-kite-help = Fire also shoves the first thing in line behind the wearer, unless it is a hero.
charm-weathercock = Weathercock
charm-weathercock-help = Fire turns each enemy that it strikes to face away, order and all.
charm-fishbone = Fishbone
charm-fishbone-help = Once a turn, drowning an enemy lets the wearer move again.
charm-cicada = Cicada
charm-cicada-help = Once a turn, felling an enemy lets the wearer Fire again.
charm-smoke = Smoke pot
charm-smoke-help = Felling an enemy begins a Prowl, at no cost.
charm-coin = Two-faced coin
charm-coin-help = Seizing a tally makes the officer who lost it change armies.
charm-cord = Endless knot
charm-cord-help = A troop whose tally the wearer seizes obeys for a second turn.
charm-mask = Brazen mask
charm-mask-help = A Dash seizes an officer's tally from in front as well.
charm-scarecrow = Scarecrow
charm-scarecrow-help = At End turn, before any order, the enemies beside the wearer turn to face away.

## Banners

banner-iron = Iron banner
banner-iron-help = A hero who survives a wound shoves away all four neighbours. It spares heroes.
banner-wind = Wind banner
banner-wind-help = A Walk passes through enemies.
banner-tiger = Tiger banner
banner-tiger-help = A hero who fells an enemy shoves away all four neighbours. It spares heroes.
banner-crane = Crane banner
banner-crane-help = A Jump can also go exactly 3 tiles.
banner-ox = Ox banner
banner-ox-help = Whatever a hero shoves into something that can move shoves that on in turn.
banner-carp = Carp banner
banner-carp-help = A hero walks on deep water, and never drowns.
banner-hare = Hare banner
banner-hare-help = Once a turn, beginning a Prowl lets a hero move again.
banner-owl = Owl banner
banner-owl-help = Beginning a Prowl puts the enemies beside a hero to sleep, cancelling their orders.
banner-lotus = Lotus banner
banner-lotus-help = A hero who fells an enemy regains 1 health.
banner-swallow = Swallow banner
banner-swallow-help = Once a turn, seizing a tally lets a hero move again.

## The traits that they give

trait-Chains = Shoves chain: what is shoved into something that can move shoves that on.
trait-Brazen = Seizes a tally from in front as well.
trait-Holds = Keeps a seized troop for a second turn.
