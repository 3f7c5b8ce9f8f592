after-you = After You
after-you-summary = Two armies want the village. Neither has noticed the other.
after-you-meet = An enemy who can reach the other army aims at it, and forgets houses and heroes. These two have not met.
after-you-alive = The Whites are busy only while there is a Red to be busy with.

change-of-colours = Change of Colours
change-of-colours-summary = It takes two armies to make a war. The coats are reversible.
change-of-colours-over = If one of a seized troop ends the turn beside the other army's officer, they all go over. Their captain does not.
change-of-colours-truce = For a truce, only one army may be left. The other need not fall: a seized troop can be handed over.
change-of-colours-self = It also counts if the hero who holds a troop is the one beside the officer.

a-small-gift = A Small Gift
a-small-gift-summary = The Envoy carries no weapon. The captain's men carry several.
a-small-gift-purse = The Purse ({ $switch }) puts the soldier on the next tile in the other army. He keeps his order, but not his friends.
a-small-gift-officer = An officer cannot be bought. Not while he has his tally.

fighting-words = Fighting Words
fighting-words-summary = Everyone has his turn, until somebody mentions his helmet.
fighting-words-insult = An Insult makes the first enemy in line carry out his order at once. An officer's fall cancels what is left.
fighting-words-step = An insult need not come last. The Envoy can move after it, from wherever it leaves him.

wet-feet = Wet Feet
wet-feet-summary = Nothing here is deep enough to drown in. It does not need to be.
wet-feet-paddy = No one can walk or march out of a paddy, though he can still fire. It takes a Jump, a Dash or a push.
wet-feet-hook = The Boathook leaves a man wherever the Ferryman was standing. It pays to be standing in mud.

highest-bidder = Highest Bidder
highest-bidder-summary = Three crossbows for hire. The nearest offer is always the best.
highest-bidder-hire = At End turn, before any order, a hireling joins the nearest officer. If that officer falls, so does the order.
highest-bidder-drum = A drummer pays no better, but whoever works for him fires twice.

point-of-honour = Point of Honour
point-of-honour-summary = He answers every slight. Arrange for someone to be standing in the way.
point-of-honour-proud = Wound a duellist and he turns on whoever did it, with an order to strike the two tiles ahead.
point-of-honour-duel = Two duellists will answer each other until one falls. Between them is no place to stand.

tea-caravan = The Tea Caravan
tea-caravan-summary = Nobody is aiming at the tea. That will be no comfort to it.
tea-caravan-lanes = The crossbows fire across the road at each other. Mind where the cart stops.
tea-caravan-idle = Whoever has no one left to fight will notice the cart.

no-mans-land = No Man's Land
no-mans-land-summary = The village has voted to stay. So have both armies.
no-mans-land-busy = The houses hide the armies from each other. A purse can put the other army much nearer.

heirs-apparent = Heirs Apparent
heirs-apparent-summary = No common hand may touch either. That leaves the family.
heirs-apparent-royal = Only the other army can wound an heir, and nothing moves him. He can still be turned.
heirs-apparent-last = One brother will outlast the other. Someone of the other colour must be left to see to him.
