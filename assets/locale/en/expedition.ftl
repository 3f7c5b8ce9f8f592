## Expeditions, and the guild

expedition-title = Expedition
expedition-locked = Finish Chapter I to set out.
expedition-set-out = Set out
expedition-best = Best results
expedition-no-best = None yet.
expedition-result = { $score } of 24 seals, { $battles } of 8 battles, seed { $seed }
expedition-complete = The expedition is won
expedition-over = The expedition is over
expedition-stage = Expedition · Battle { $battle } of { $battles }
expedition-stage-sworn = Under the Oath · Battle { $battle } of { $battles }
expedition-standing = Score { $score } · Seed { $seed }
expedition-onward = To camp
expedition-give-up = Give up
expedition-give-up-question = End this expedition? Its score so far is kept among your results.
seed-numbered = Seed { $seed }
seed-of-today = Seed { $seed }, today's
seed-random = Random
seed-daily = Daily
seed-type = Type…
seed-title = Type a seed
seed-erase = Erase
oath = The Oath
oath-sworn = Sworn
oath-unsworn = Not sworn
oath-help = Under the Oath there are no hints, you can undo only within a turn, and ending a turn in defeat ends the expedition.
complaint-oath-hints = The Oath allows no hints
complaint-oath-undo = The Oath allows undo only within a turn
result-lost-for-good = { $reason }.
    Under the Oath, that ends the expedition.
result-hinted = You took a hint, so only seals won before it count for the score.
route-River = The River Road
route-Marsh = The Marsh Road
route-Pass = The Mountain Road
route-scouting = The scouts are out…
route-take = Take this road
route-resume = Back to the battle
route-reward = Reward
guild-title = The guild
guild-has-banner = A banner is waiting for a post
rank-master = guild master
rank-warden = warden
rank-hunter = hunter
guild-goes = Goes
guild-rests = Rests
guild-move = Move
guild-put-under = Put under
guild-spares = Spare
guild-relief-help = Three go to each battle. Choose this, and the { $comes } goes in place of the { $leaves }.
guild-no-relief-help = Three go to each battle, and there is no one else to send.
banner-none = No banner
expedition-about = Eight battles on a road of your choosing, each proved winnable. Charms change the rules, wounds and lost houses carry on, and your score is the seals that you earn without hints.
expedition-coins = { $count ->
        [1] 1 coin
       *[other] { $count } coins
    }
expedition-houses = { $count ->
        [0] No house to spare
        [1] 1 house to spare
       *[other] { $count } houses to spare
    }
expedition-terms = To take the same roads: seed { $seed }, { $squad }, rank { $rank }, chapters 1 to { $chapters }.
expedition-opened = Rank { $rank } is now open, with a new rule: { $rule }
expedition-best-turn = Your best turn was turn { $turn } of battle { $battle }, when { $felled } fell{ $crossfire ->
        [0] {""}
       *[other] , { $crossfire } to their own side
    }{ $drowned ->
        [0] {""}
       *[other] , { $drowned } in the water
    }.
outset-rank = Rank
outset-rank-of = { $rank } of { $ranks }
outset-reach = Enemies
outset-chapters = { $count ->
        [1] Chapter 1
       *[other] Chapters 1–{ $count }
    }
outset-locked-squad = { $about }
    To open it, in any win: { $task }
hardship-0 = Winning an expedition opens the next rank, and each rank adds a rule.
hardship-1 = You set out with only one house to spare.
hardship-2 = As well, officers cannot be moved.
hardship-3 = As well, every soldier turns on whoever wounds him.
hardship-4 = As well, a win offers two things, and not three.
hardship-5 = As well, every officer has a shield.
route-Salt = The Salt Road
route-Terraces = The Terrace Road
route-Palace = The Palace Road
route-hard = Hard
stop-rest = A night’s rest
stop-rest-help = Heal every wound, raise two houses, or earn three coins.
stop-trade = A pedlar
stop-trade-help = Spend your coins on charms, a banner, a weapon or a salve.
stop-event = Something by the road
stop-event-help = A chance to gain something, usually at a price.
stop-battle-help = { $road }. { $goal }. Pays a charm.
stop-hard-help = { $road }. { $goal }. Hard, and pays a banner.
stop-boss-help = { $road }. The last battle: { $boss }.
spoils-usual = Spoils
spoils-usual-help = Win a choice of charms
spoils-hard = Rich spoils
spoils-hard-help = Win a choice of banners, and 2 coins
help-breather = A breather: your wounds are healed for this one.
help-volunteer = A volunteer joins you for this one, and all are healed.
help-deserters = A volunteer joins you, all are healed, and the enemy is { $count } short.
choice-spoils = The spoils
choice-spoils-text = There is room in the baggage for one.
choice-rest = A night’s rest
choice-rest-text = Nobody is shooting at anything. It will not last, so choose how to spend it.
choice-trade = A pedlar
choice-trade-text = Everything fell off a different cart. Each seal that you score pays a coin.
choice-take = Take
choice-pass = Walk on
sort-charm = Charm, for one hero
sort-banner = Banner, for all under it
sort-weapon = Weapon
sort-recruit = Recruit
reward-joins = Joins the guild, with { $weapons }. Whoever rests for a battle is healed.
term-coins = Coins
term-houses = Houses
term-health = A salve
term-coins-gained = { $count ->
        [1] +1 coin
       *[other] +{ $count } coins
    }
term-coins-lost = { $count ->
        [1] Costs 1 coin
       *[other] Costs { $count } coins
    }
term-houses-gained = { $count ->
        [1] +1 house to spare
       *[other] +{ $count } houses to spare
    }
term-houses-lost = { $count ->
        [1] Costs a house
       *[other] Costs { $count } houses
    }
term-health-gained = Heals every wound
term-health-lost = Wounds each of the squad by 1, but fells no one
result-toll = Coins earned: { $coins }. Wounds that carry on: { $wounds }. Houses lost: { $houses }.
guild-about = Drag a member, a weapon, a charm or a banner; or choose it, and then where it goes. A banner reaches its post and everyone under it.
guild-news = New: { $name }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
guild-unused = { $count } unused in the baggage
guild-put-back = Put back
guild-exchange = Change posts
guild-exchange-help = The two would change posts. Banners stay where they hang.
guild-member-help = Put a member under another, and everyone under him goes too.
guild-moving-help = Choose the new superior.
guild-not-under-help = This is the present superior.
guild-baggage = Baggage
guild-baggage-help = Put a charm or a banner here to take it off.
charm-none = No charm
charm-none-help = A hero can wear two.
banner-none-help = A banner on this post would reach those who are lit.
feats-title = Feats
feats-about = Each is earned by a win with no hint, in the campaign or on an expedition.
feats-count = { $earned } of { $total }
feat-opens-squad = Opens a squad: { $name }
feat-opens-charm = Opens: { $name }
expedition-houses-help = A battle lets you lose one house while you have any to spare. With none, every house must stand.
expedition-squads = Other squads that you can set out with: { $squads }.
choice-too-dear = You cannot pay
boss-help = The last battle, and all that you have gathered is for this.
