chapter-4 = Chapter IV · The Salt Road
chapter-4-summary = One corps never got the word, and it is still marching.
chapter-5 = Chapter V · The Two Banners
chapter-5-summary = Two heirs, two armies, and other people's rice.
chapter-6 = Chapter VI · The Still Palace
chapter-6-summary = The guards are asleep, and someone is still giving orders. Tread softly.

plate-magistrate = Court Is Adjourned
plate-magistrate-text = The law, having run out of staff, felt something at last. It was mostly damp.
plate-puppeteer = Curtain
plate-puppeteer-text = She had always said that the men held the strings themselves. It had not occurred to her that they might let go.
plate-usurper = A Clerk in the Snow
plate-usurper-text = Without the bronze he was a smallish man in someone else's hat. Ten thousand soldiers looked round for the hand that held it.
plate-marshal = Signed For
plate-marshal-text = After eleven months and two thousand miles, the Marshal was fished out, and came to a halt. His legs were informed later. The post was delivered at noon.
plate-heirs = A Dead Heat
plate-heirs-text = The war ended in somebody's rice. Asked who fell first, each prince, for once in his life, said that it was his brother.
plate-emperor = Nothing Further
plate-emperor-text = For the first time in three hundred years, the emperor stopped talking. He had the look of someone about to listen.
plate-book-one = Supper Is at Dusk
plate-book-one-text = So the word went out that there were no more orders, and it reached very nearly everyone. Far off, on the salt road, there was a little dust.
plate-book-two = Since You Ask
plate-book-two-text = Nobody tells them now, so they argue, and the roofs get mended late. The Hunter often says what she thinks. She is outvoted most days, and the tiger is soaked.

story-forward-march-1 = A year of peace, and a queue at our gate wanting to be told what to plant. Now there is dust on the salt road. Would you go and look?
story-forward-march-2 = Gladly. Yesterday I said it looked like rain, and forty people went indoors.
story-forward-march-3 = Make way! The order is to march. We've been through two barns and a wedding.
story-forward-march-4 = I never stand in a man's way, brother. I only suggest another.
story-forward-march-5 = You say the war's over? Since last spring? Nobody's told the Ninth Corps. There's three thousand of us, and the Marshal's in front.

story-red-ink-1 = Post! Is any of you the Marshal? I have sent him eleven copies of this letter, and I am bringing the twelfth myself.
story-red-ink-2 = It must be a great comfort to be so sure of something. What does it say?
story-red-ink-3 = That there are no more orders. Stand back, please. These men are out of sequence, and I have red ink.
story-red-ink-4 = I shall accompany you as far as the addressee. Kindly do not keep buns in my satchel.

story-fair-copy-1 = One order, one stamp, as many copies as you please. Nobody checks a copy. It is the foundation of government.
story-fair-copy-2 = What is the little box for, at the foot of the form?
story-fair-copy-3 = It is not known. It has been left blank for three hundred years. I rule it very straight.
story-fair-copy-4 = I once trained a boy who copied a village wrong. I said that he would come to no good.
story-fair-copy-5 = He was emperor for a while. He has our ducks now.
story-fair-copy-6 = I should count them.

story-leapfrog-1 = They're flying! On sticks! With no powder at all! I don't know whether to be cross.
story-leapfrog-2 = There was a wall, miss, back in the autumn. The order didn't say go round, so some of the lads specialised.
story-leapfrog-3 = They do not look where they will land. I have worked under several such men.
story-leapfrog-4 = I asked one where they're going. He said forward. I said yes, but where, and he started to cry.

story-this-way-1 = Salt folk laid arrows in the road. Army follows them. Went round one well nine days.
story-this-way-2 = That is clever. Who told them to do it?
story-this-way-3 = Nobody. Stopped when they heard you were coming. Waiting to hear what you think.
story-this-way-4 = I told the headman to hold on a moment. That was at noon. He is still holding on.
story-this-way-5 = One of my claws has gone yellow. It clinks. I expect it is nothing.

story-ox-and-cart-1 = They have eaten every field on the road, and there is one cart of millet. Could it be got to the salt villages?
story-ox-and-cart-2 = Those oxen are on the strength of the Ninth Corps. The big one is a corporal.
story-ox-and-cart-3 = I was understudy to an ox once, darling. I always knew I should be directing.
story-ox-and-cart-4 = Famished, the poor things, and not one would eat until our Hunter nodded. I have had admirers. That is something else.

story-parade-ground-1 = Rearguard! You will hold a parade, to keep up your spirits. You will then hold it again.
story-parade-ground-2 = They've got no soles on their boots! They've painted their feet black, for inspection!
story-parade-ground-3 = Round and round, in great pain, for no reason. We have a whole scripture about this.
story-parade-ground-4 = I have seen the original. It says "March to", and then there is a blot. I know that blot. I trained it.

story-salt-pans-1 = The causeways are one man wide, and fully subscribed. The Marshal's staff is on the other side.
story-salt-pans-2 = Then we go between them. Tiger, you are limping.
story-salt-pans-3 = It is three claws now. Walk. I do not wish to discuss it.
story-salt-pans-4 = A file of boys was marching into the deep pan, and I shouted halt. They halted. I had no bronze on me at all.
story-salt-pans-5 = You have now. That was the whole paw.

story-dead-letter-1 = Eleven letters, Captain, all signed for. You are sitting four inches higher than your rank allows.
story-dead-letter-2 = I read the first one. But if we stop, we shall have to turn round and see what we walked over.
story-dead-letter-3 = It's there whether you look or not. Get his tally, girl. Leave enough of him to look.
story-dead-letter-4 = I have looked. It is a very straight line, and there are bits of people's kitchens in it.
story-dead-letter-5 = I know someone who turned round. It took her twenty years, and she makes good soup.

story-the-marshal-1 = Forty years in the service, madam, and I have never once asked why. It is on my medal.
story-the-marshal-2 = I have a letter for you. There is a town ahead of you, and after the town, the sea.
story-the-marshal-3 = Letters are read at the halt. The town will be crossed by noon, and the sea as soon as possible.
story-the-marshal-4 = Three thousand men with a single mind. What a pity that nobody is using it.
story-the-marshal-5 = "No more orders." I see. And you are the Hunter, whom everyone obeys. Corps! On your feet, and await her orders!
story-the-marshal-6 = No. Not me. Oh, sit down, all of you!
story-the-marshal-7 = Three thousand, all at once. That was the leg. And I cannot smell the salt.
story-the-marshal-8 = A tally is whatever is obeyed without question. Each time that you are, she is a little more bronze. I am sorry. I checked it twice.
story-the-marshal-9 = Then I will never tell anyone anything again.

story-after-you-1 = As the late emperor's elder son, I claim this village for the Red army. Pay no attention to the man with my face.
story-after-you-2 = As the elder by a quarter of an hour, I claim it for the White. Burn it before he can.
story-after-you-3 = There's two of him! Hunter, what do we do? Hunter? Oh. Right. I'll just introduce them, shall I?
story-after-you-4 = They forgot all about the village! I thought of that myself. It's horrible. Is it always like this, thinking?

story-change-of-colours-1 = We were sent home, and nobody there told us anything either. Then a man came by with a flag. It was such a relief.
story-change-of-colours-2 = Does it matter to you which flag?
story-change-of-colours-3 = The coats are red outside and white inside. It was thought to be a saving.
story-change-of-colours-4 = All on one side, and nobody left to fight. I have followed you from the salt, madam, in case you should want anything done.
story-change-of-colours-5 = She will not, Marshal. Would you care to learn a word instead? It is "why". There is no hurry.

story-a-small-gift-1 = Good afternoon. I had the honour to be dismissed by both princes on the same day, for suggesting lunch.
story-a-small-gift-2 = A martyr. But those men have spears, sir, and you have a purse.
story-a-small-gift-3 = Both sides paid me off. I should never dream of bribing anyone. I merely remember birthdays.
story-a-small-gift-4 = So many birthdays. Might I come along? I should like to see one peace before I retire. I am told they are charming.

story-fighting-words-1 = Forty years of diplomacy teach one exactly what must never be said. It seems a pity to let it go to waste.
story-fighting-words-2 = Steady, men. Nobody shoots before his turn, whatever the old gentleman says.
story-fighting-words-3 = What a fine helmet, Captain. And how brave, to wear it with that head.
story-fighting-words-4 = I have taken a vow against harsh speech. Would you say the one about the turnip again, so that I know what to avoid?

story-wet-feet-1 = The terrace villages ask whether to cut the rice now or wait. They have asked three times, child. They will not stir until you say.
story-wet-feet-2 = I have no opinion.
story-wet-feet-3 = Armies have. Here they come. Good mud, this. Takes a boot and keeps the man.
story-wet-feet-4 = Saved this one. Next valley's trampled flat, rice and all. They were still waiting.
story-wet-feet-5 = I knew they should cut it. I knew on the first day.

story-highest-bidder-1 = Nothing personal. I work for whoever's nearest. It saves walking.
story-highest-bidder-2 = No attachments at all. I sat eleven years in a cave for that.
story-highest-bidder-3 = The only man in this war who has read his terms. Do let us see that he gets about.
story-highest-bidder-4 = Free advice, since you can't afford the other kind. Both princes get letters. Same seal, same night, and no one brings them.

story-point-of-honour-1 = I take no orders. I merely answer every slight, at once, from anyone. I am the only free man here.
story-point-of-honour-2 = Quite so. One has only to prod him, and he is free in any direction one likes.
story-point-of-honour-3 = And there is the famous Hunter, who let a valley starve sooner than speak. Have you no answer?
story-point-of-honour-4 = He was right, Grandmother. But if I speak I lose her, and if I do not, they lose everything.
story-point-of-honour-5 = I only ever asked, child, because I was afraid of my own voice. It was better than ordering. I never said it was enough.

story-tea-caravan-1 = This tea will buy the trampled valley its winter rice. Both princes have granted it safe conduct, from the other's half of the road.
story-tea-caravan-2 = Tell the carters which way to go. I have other legs.
story-tea-caravan-3 = Take the low road, and do not stop for anything. I am sorry, Tiger.
story-tea-caravan-4 = It's through! Every leaf! Why's nobody cheering? What's that noise when she sits down?
story-tea-caravan-5 = I am told that tea has a smell. It was a good road. I would pay it again.

story-no-mans-land-1 = Red on the left, darlings, White on the right, and the village has chosen this moment to hold a meeting.
story-no-mans-land-2 = I told them I think they should run. I told them I have been wrong before, and gave examples.
story-no-mans-land-3 = They have resolved to stay, by thirty-one to thirty. One woman called you a goose. I have minuted it.
story-no-mans-land-4 = They argued all night, did the opposite of what I said, and it worked. I have never been so happy.
story-no-mans-land-5 = One toe has come back. Find that woman. Have her call you something else.

story-heirs-apparent-1 = I have it in writing. "You are the heir. Take the throne." No common hand may touch me.
story-heirs-apparent-2 = I have it in the same writing. He has always copied me. He began by being born.
story-heirs-apparent-3 = I think you are both fools. You are welcome to disagree.
story-heirs-apparent-4 = They never listen to anyone but each other. Let us arrange a frank exchange of views.
story-heirs-apparent-5 = I never wanted it. I like moths. But the letter came, and I thought, he will have had one too.
story-heirs-apparent-6 = The midwife tells me that she put you both down to find her spectacles. Now, about that lunch.
story-heirs-apparent-7 = These are addressed "To whom it may concern", from the old palace, under the first emperor's seal. The ink is fresh. He is not.
story-heirs-apparent-8 = I know that place. I was poured there. It has begun to call me in, and my bronze legs want to go.

story-light-sleepers-1 = Third watch, and all's well. Sixty years, and all's well. If it ever isn't, I've got a bell.
story-light-sleepers-2 = They were told to stand guard until relieved. One bell would wake nine thousand. Could you go quietly?
story-light-sleepers-3 = I was the quietest thing in the world. Now I sound like a kitchen. Tie some rags on me.
story-light-sleepers-4 = The bronze has reached her shoulders, and I have not said a word. They are obeying things I might have said.

story-pass-it-on-1 = Mm? If anything happens, wake me, and I shall wake the man above me. Pass it on.
story-pass-it-on-2 = Each wakes the next, until all are awakened. My order has been attempting it for a thousand years.
story-pass-it-on-3 = Tonight I would like them left in darkness.
story-pass-it-on-4 = Someone has taken my bun. From inside my sleeve. From inside my hand.

story-stones-throw-1 = Looking for this? It was stale. You're the loudest burglars I ever saw, and this is my palace. I've been stealing it for years.
story-stones-throw-2 = We need to reach the throne room. I think you should help us.
story-stones-throw-3 = Do you? No. I'll show you how it's done, though. A pebble for the curious, a poppy for the keen.
story-stones-throw-4 = She said no without even thinking. I felt it in my ear. Keep her.
story-stones-throw-5 = Nobody keeps me. I happen to be going the same way, in front.

story-singing-floor-1 = This floor sings when you tread on it. The first emperor had it laid. They say he liked to know someone was coming.
story-singing-floor-2 = Then one of us must be light as a thought, and the other must be very noticeable.
story-singing-floor-3 = I wasn't going to say it. I was just going to look at you until you did.
story-singing-floor-4 = I have always wanted to be musical. It is an odd thing to build, though, if you want people kept out.

story-fox-hours-1 = Moon's up. There's something I leave out when I meet people. Try not to own any chickens.
story-fox-hours-2 = She tells people she turns into a fox. It is the other way about. I keep her for doors.
story-fox-hours-3 = Small. Smug. I expect that it smells, and I am almost glad to miss it.
story-fox-hours-4 = You and yours are very polite, cousin. Mine and I fight about everything. That is how we know there are two of us.
story-fox-hours-5 = I want rain, and she likes to be dry. I had not thought it worth mentioning. I shall mention it.

story-after-me-1 = Who's that in the mask? Hello! Why's he standing like me? I don't stand like that!
story-after-me-2 = Stand like that.
story-after-me-3 = The emperor's council, my dear. They agreed with him so long that the rest wore away. Do be careful what you suggest.
story-after-me-4 = He did everything I did, and I hated it. Is that what it's like, Hunter? Being you? Isn't it lonely?
story-after-me-5 = Lonely.

story-hall-of-mirrors-1 = A whole chorus who do exactly as I do. I have dreamed of this, darlings, and I remember now that I woke up screaming.
story-hall-of-mirrors-2 = I don't steal from this room. You reach for something and it's all elbows.
story-hall-of-mirrors-3 = From the top, then, and straight off the edge of the stage.
story-hall-of-mirrors-4 = I looked in one of the mirrors. I was on the throne, being very fair to everyone. There was a bronze tiger holding the door open.

story-changing-the-guard-1 = We're the relief. We've been marching round this court since my grandad's day. Nobody's said which door.
story-changing-the-guard-2 = Archive's on the far side. Nothing in it but paper. I've been through it twice, in case it was a trick.
story-changing-the-guard-3 = Nothing but paper. Young woman, the first order ever written is in there. I have washed my hands.
story-changing-the-guard-4 = Order Number One. The little box has a heading. Some copyist left it off, and the rest of us copied him.
story-changing-the-guard-5 = What does it say?
story-changing-the-guard-6 = "Reply."

story-long-gallery-1 = The last of the Reds, the last of the Whites, the guard and the council. Everyone who still wants telling, queueing at one door.
story-long-gallery-2 = I have brought the Ninth Corps, madam, on tiptoe. I have been practising my word. So far I can do the "wh".
story-long-gallery-3 = It is up to my chin. Somebody open that door while I still have something to bite with.
story-long-gallery-4 = Best lock in the empire, and it's never been locked. Anyone could have walked in. Three hundred years!
story-long-gallery-5 = If it goes badly, Tiger, I would rather have had you than been right.
story-long-gallery-6 = You are often wrong, and I like rain. There. Go in.

story-first-tally-1 = To whom it may concern. Build a wall. Dig a canal. Take the throne. There being no objection, build another wall.
story-first-tally-2 = Come home, little casting. She is obeyed already. Let her have the chair, and you need never be cold or hungry again.
story-first-tally-3 = I like being hungry. It is how I know about supper.
story-first-tally-4 = I have an objection. It is rather long, and some of it is arrows.
story-first-tally-5 = An objection. At last. I cut the tiger in two so that it should take two to agree. I left a box. I thought that they must all be content.
story-first-tally-6 = He was holding the roof up, and she has gone bronze all through. I cannot move. Get out, all of you! Leave us! That is an order!
story-first-tally-7 = Wh... Why? No. No, madam, I do not think I shall. Ninth Corps! Would anyone care to help me lift a tiger?
story-first-tally-8 = Three thousand and nine refusals, and everyone out before the roof. I have entered it in the box. It just fits: "No."
story-first-tally-9 = It is coming off her like eggshell. They are all arguing about the way home, child, and it is starting to rain. Would you come under the cart?
story-first-tally-10 = Wet stone. Fox. Three thousand pairs of feet. Somewhere, soup. No, thank you. We are staying out in it.
