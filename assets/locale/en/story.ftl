unit-elder = Grandmother Wen

story-two-strings-1 = There are soldiers at the ford, child, and they have not come for the fish. Would you go and look?
story-two-strings-2 = By this tiger tally, the river villages are to be searched and levelled. I was not told why. It is a very small tally.
story-two-strings-3 = Twenty years, Grandmother, and you have never once just told me to do a thing.
story-two-strings-4 = And see how much gets done. Supper is at dusk, if you would like some.
story-two-strings-5 = I asked one what he had against us. He said nothing at all, and could I help him out of the river.

story-about-face-1 = Good morning, brothers. I was begging at this door first.
story-about-face-2 = Stand aside, monk. My men strike whichever way they are pointed.
story-about-face-3 = Do they? I have spent years urging men to turn round. I never thought of doing it by hand.
story-about-face-4 = The hunters' guild could use you. We are me and a grandmother. There is no pay, but there is rice.
story-about-face-5 = I feel a sudden calling.

story-powder-road-1 = That's my powder! They took it from my firework shop, and look, they've left it in the damp!
story-powder-road-2 = Do you want it back?
story-powder-road-3 = No, no, they can have it. All at once. You might want to cover your ears.
story-powder-road-4 = Did you see that? Best thing I ever made! I'm coming with you. I haven't got a shop any more.

story-tigers-leap-1 = They're across the river and there's no bridge! Why are you handing me your bow?
story-tigers-leap-2 = There is something I leave out when I recruit. Try not to run. She likes it when things run.
story-tigers-leap-3 = At last. I was getting creased in there.
story-tigers-leap-4 = I make a point of not asking about people's past lives. But since when?
story-tigers-leap-5 = Always. Grandmother says I was found in the rain. Then she asks who wants more soup.

story-soft-paws-1 = Scout ahead alone, I said. It will be quieter, I said.
story-soft-paws-2 = You are leaking. Put your feet where I would put mine.
story-soft-paws-3 = That man had a small bronze tiger on his belt. It had my face. Badly.

story-reed-ford-1 = A tally is a tiger in two halves, one for the throne and one for the general. Soldiers follow the bronze. They hardly see the hand.
story-reed-ford-2 = So if the hand were mine? You know a lot about armies, for a woman who keeps ducks.
story-reed-ford-3 = Ducks are very like.
story-reed-ford-4 = It's lead, with a bronze wash! They're all fakes. The man who stole the throne is turning them out like mooncakes!
story-reed-ford-5 = And those men obeyed me without blinking. I did not like how easy it was.

story-mill-race-1 = They slit every sack at the last mill and took no flour. Would you see to this one?
story-mill-race-2 = The stream is quick today. It is good for a soldier to be carried away by something.
story-mill-race-3 = They had sieves in their packs. What kind of army brings sieves?

story-shield-wall-1 = They've brought their own wall! That's cheating. Is it cheating?
story-shield-wall-2 = Every man shows the world his hard side. Compassion means going round the back.
story-shield-wall-3 = Here's their order. Search every house for half a tiger. Half! What use is half?
story-shield-wall-4 = It is getting cold. Who wants more soup?

story-old-ferryman-1 = An army behind us and deep water ahead. Old man, where is your boat?
story-old-ferryman-2 = Army took it. Never needed it much. It was mostly for the passengers.
story-old-ferryman-3 = Carried you before, girl. Night of rain, twenty years back. You and an officer, both crying. Nobody paid.
story-old-ferryman-4 = I'll come along until somebody does.

story-iron-magistrate-1 = The villages are charged with hiding the left half of the true tally. The sentence has been carried out. The trial may now begin.
story-iron-magistrate-2 = We have no tally. And your men are bleeding for you.
story-iron-magistrate-3 = The law feels no pain. It has staff for that.
story-iron-magistrate-4 = He is staring at me. Food does not usually stare.
story-iron-magistrate-5 = Those stripes are writing. Let the record show that the missing half is found. It is the tiger. My runner has already left.
story-iron-magistrate-6 = Every house they broke, they were looking for me. We leave tonight, by the marsh.

story-dry-reeds-1 = I came here to draw them off the villages. Nobody told me the marsh had villages too.
story-dry-reeds-2 = Everywhere has. Wind's east, reeds are dry. They mean to smoke you out.
story-dry-reeds-3 = I never thought I'd say this, but somebody put that fire out!
story-dry-reeds-4 = Did you know what you were?
story-dry-reeds-5 = I knew that one side of me was always cold. I thought it was your blanket.

story-fan-dance-1 = Do wait your turn, darlings. These gentlemen have followed me all the way from the palace.
story-fan-dance-2 = Admirers?
story-fan-dance-3 = Critics. I left in the middle of the Usurper's banquet, and so did his curtains, in flames. Watch me turn some heads.
story-fan-dance-4 = He has the true right half, you know. He sleeps with it. It purrs when he points it your way. I simply must see how this ends.

story-fire-arrows-1 = Fire arrows! At thatch! Fire's for looking up at and going ooh. Who taught these people?
story-fire-arrows-2 = It is in the drill book, page nine. They start upwind, with the granary. So I have heard.
story-fire-arrows-3 = Heard that voice somewhere, grandmother. It was younger, and it had a helmet on.
story-fire-arrows-4 = I have a very common voice.

story-headlong-1 = Riders! The order is to charge in a straight line!
story-headlong-2 = There's a lake in that line.
story-headlong-3 = The order does not mention a lake.
story-headlong-4 = The horses all swam home. Not one of them had been shown the tally.

story-grain-cart-1 = Three hamlets have nothing left to eat, and we have one cart. Could it be got through, do you think?
story-grain-cart-2 = I have danced for two emperors, and now I am understudy to an ox.
story-grain-cart-3 = I have lightened the load a little, out of kindness.
story-grain-cart-4 = Forty people came out to help unload. Nobody showed them a scrap of bronze.

story-double-time-1 = Places, lads, places! Once for the order and once for luck! Once for luck!
story-double-time-2 = Oh, he is good. What a pity about the orchestra.
story-double-time-3 = I did weddings, you know. Weddings. Then a man held up a tiger, and nobody ever said stop.
story-double-time-4 = Would you like to stop? Take your time. There is soup while you think.

story-short-fuse-1 = They've strapped the kegs to the men. To the men! That one's younger than I am.
story-short-fuse-2 = Nobody asked them, miss. Nobody asked. You see the tally and your legs say yes.
story-short-fuse-3 = Mind where they fall. We can be angry afterwards.
story-short-fuse-4 = I didn't like that bang. I didn't know there was a kind I didn't like.
story-short-fuse-5 = Sit by me, little sister. I have been saving this bun, and now I know what for.

story-the-hounds-1 = Dogs. He has sent dogs. I am a treasure of the state.
story-the-hounds-2 = No use hiding. Dog doesn't care what you are. Only where.
story-the-hounds-3 = If I gave myself up, this would stop.
story-the-hounds-4 = It would tour, darling. With the whole tally he gets every army in the land, and I have seen his map.

story-hook-and-line-1 = New orders! The tiger is to be taken alive, with hooks. I should like it noted that I was not consulted.
story-hook-and-line-2 = Fifty years I've fished. First thing you learn, a line has two ends.
story-hook-and-line-3 = Without the tally I do not know what to do with my hands. The Puppeteer is waiting for you. She says she has written you a play.

story-the-puppeteer-1 = Come in, little half. Tonight we play The Obedient General. She is shown a tally, and she burns a village. Just one baby is left.
story-the-puppeteer-2 = Let those men off your strings.
story-the-puppeteer-3 = They hold the strings themselves, poppet. But ask who is in my play. She has been making your soup for twenty years.
story-the-puppeteer-4 = It is a true play, child. I will tell you the end myself, if you would come back alive to hear it.
story-the-puppeteer-5 = The halves matched, so I burned it. I found you in the ashes, barely breathing. I laid my half on your chest and begged it. It went in.
story-the-puppeteer-6 = The Usurper is at the pass, so I am going to the pass. No, General. I do not want any soup.

story-black-ice-1 = Three days, and she has not said a word. I took a vow of silence once, and it was chattier than this.
story-black-ice-2 = Ice is only river holding its tongue. Still moving underneath. Small push goes a long way.
story-black-ice-3 = Good. I feel like pushing something.
story-black-ice-4 = The old one is still following, a mile back, with the pot. I only mention it because of the pot.

story-falling-stars-1 = Catapults! Look at that arc, it's beautiful, I hate it! There are people living under that!
story-falling-stars-2 = They cannot shorten their throw. I had them built. You need not speak to me, but you might use that.
story-falling-stars-3 = She dug out a shepherd's door with her bare hands, darling. I know a performance when I see one. That was not one.

story-temple-gong-1 = My old temple. I was asked to leave over a matter of the dinner gong, and how often it may be rung.
story-temple-gong-2 = They'll all look round when it sounds. All look round. A soldier always hopes it's dinner.
story-temple-gong-3 = The abbot has read your stripes. Join the halves and every soldier alive must obey you. But the tiger goes back to being bronze.
story-temple-gong-4 = I remember bronze. No smells.

story-sledge-run-1 = Last grain for the gate villages. No keel, no rudder, no way to stop. Had a marriage like it.
story-sledge-run-2 = I could put a rocket on it! Just a small one. Why's everyone standing in front of the cart?
story-sledge-run-3 = With the whole tally I could order them all home. One word, and no more burnt roofs.
story-sledge-run-4 = Yes. It is a good plan. I would like to eat a great deal first.

story-cold-steel-1 = So you are my other half. I was the clerk who carried the tally to your general. I was nobody, and she knelt to me.
story-cold-steel-2 = I had copied that order myself, and put the wrong village. Nobody asked. That night I understood how the world is run.
story-cold-steel-3 = Send your horses. I am coming up.
story-cold-steel-4 = The wrong village. I did think it odd. I had my mouth open to ask, and then I looked at the bronze.

story-three-tallies-1 = That's my old regiment. One obeys the next, and he obeys the next, and not one of them wants to be here. Not one.
story-three-tallies-2 = Three leading men and no author. Let us relieve them of their props.
story-three-tallies-3 = I told them to go home, and they marched off in step. A mile on, a man held up another tally, and they marched back.
story-three-tallies-4 = So even a kind order lasts only until the next one.

story-the-beacon-1 = That beacon once called the river villages to arms. These days it can only tell them where we are.
story-the-beacon-2 = Reeds, kegs and a mountain to stand it on. This one's for looking up at. Oh, let me get it right.
story-the-beacon-3 = Lamps moving, down the valley. Hundreds. Nobody sent for them.
story-the-beacon-4 = Also, ooh.

story-white-silence-1 = Hounds behind, stones above, and our grandmother has sat down in the snow. She says she is only slowing the act.
story-white-silence-2 = It is a fair place to stop, child, and more than I gave your mother. Would you go on without me?
story-white-silence-3 = No. That is the good of being asked. Get on my back.
story-white-silence-4 = I have not forgiven you. It may take years, so you will have to live. Is there any soup?
story-white-silence-5 = There has been some every night.

story-last-gate-1 = Every man I have, to the gate. When they are used up, send the cooks.
story-last-gate-2 = The whole river's come up behind us, with hay forks and dumplings! If the gate goes, it's them next!
story-last-gate-3 = I have no tally for any of you. I am only asking. Will you stay?
story-last-gate-4 = Daft question. Still haven't been paid.
story-last-gate-5 = One left to ask, then. Tiger, I never have. What do you want?

story-true-tally-1 = Join the halves, and one of us rules everything. Men want to be told, Hunter. It spares them being to blame.
story-true-tally-2 = It does not. I have had twenty years to check.
story-true-tally-3 = I have thought about it all night. I want to stay. I want rain, and ducks, and to bite that man.
story-true-tally-4 = Then you stay. Let me get the bronze off him first.
story-true-tally-5 = You have both halves. Ten thousand men are kneeling. Why not make it whole? Somebody has to tell them what to do!
story-true-tally-6 = Get up, all of you, if you like. There are no more orders. This half is going in the furnace. What would you like to do?
story-true-tally-7 = Nobody has ever... I have a bean field. But we broke some roofs on the way here. I think I should like to mend those first.
story-true-tally-8 = It made one coin for the ferryman and a very fair ladle. The roofs are on, the clerk is minding my ducks, and it is dusk. Would you two come in?
story-true-tally-9 = Hot soup, from my other half. Warm on both sides at last. Yes. Since you ask.
