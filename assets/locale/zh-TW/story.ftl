unit-elder = 溫婆婆

story-two-strings-1 = 丫頭，渡口來了些當兵的，可不是來買魚的。你去看看好不好？
story-two-strings-2 = 虎符在此！沿河村落，一律搜查，夷為平地。原因沒人告訴我。這虎符很小，寫不下。
story-two-strings-3 = 婆婆，二十年了，您沒有一次是直接叫我去做事的。
story-two-strings-4 = 你看，事情不也都做了。天黑開飯，想吃就回來。
story-two-strings-5 = 我問其中一個，跟我們有什麼仇。他說一點也沒有，還問能不能拉他上岸。

story-about-face-1 = 各位施主早。這戶人家，是貧僧先來化緣的。
story-about-face-2 = 和尚，閃開！我的兵，臉朝哪邊，槍就往哪邊刺。
story-about-face-3 = 是嗎？貧僧勸人回頭勸了這麼多年，竟沒想過可以用手。
story-about-face-4 = 獵人行會用得上你。成員有我，和一位婆婆。沒有工錢，但是有飯。
story-about-face-5 = 貧僧忽然覺得緣分到了。

story-powder-road-1 = 那是我的火藥！從我的煙火鋪搶走的！你們看，還放在濕地上！
story-powder-road-2 = 想拿回來嗎？
story-powder-road-3 = 不用不用，就給他們吧。一次給完。你最好把耳朵摀起來。
story-powder-road-4 = 看到沒有？我這輩子最棒的作品！我跟你們走，反正店也沒了。

story-tigers-leap-1 = 他們在對岸，又沒有橋！欸，你把弓塞給我幹嘛？
story-tigers-leap-2 = 有件事，我招人的時候通常不提。等一下盡量別跑，她最喜歡會跑的。
story-tigers-leap-3 = 總算。在裡面都被壓出摺痕了。
story-tigers-leap-4 = 貧僧向來不過問別人的前世。不過，這是什麼時候的事？
story-tigers-leap-5 = 一直都這樣。婆婆說我是雨裡撿來的，接著就問誰還要湯。

story-soft-paws-1 = 一個人去探路就好，我說的。這樣比較安靜，也是我說的。
story-soft-paws-2 = 你漏了一地。我會踩哪裡，你就踩哪裡。
story-soft-paws-3 = 那人腰上掛著一隻小銅虎。照我的臉做的。做得很差。

story-reed-ford-1 = 虎符是一隻剖成兩半的老虎，一半歸皇上，一半歸將軍。兵只認那塊銅，拿著它的手，他們幾乎不看。
story-reed-ford-2 = 那如果是我的手呢？您一個養鴨的，倒很懂帶兵。
story-reed-ford-3 = 跟趕鴨子差不多。
story-reed-ford-4 = 是鉛的，外面鍍一層銅！全是假的。那個偷了皇位的，像印月餅一樣在印！
story-reed-ford-5 = 那些人聽我的話，眼睛都不眨一下。這麼容易，我不喜歡。

story-mill-race-1 = 上一座磨坊，他們每個麻袋都割開了，麵粉卻沒拿。這一座，你去照應一下好不好？
story-mill-race-2 = 今天溪水真急。當兵的偶爾隨波逐流，也是好事。
story-mill-race-3 = 他們的背包裡有篩子。哪有軍隊出門帶篩子的？

story-shield-wall-1 = 他們自己帶牆來！這是作弊。這算作弊吧？
story-shield-wall-2 = 人人都拿最硬的一面對著世間。所謂慈悲，就是繞到後面去。
story-shield-wall-3 = 這是他們的軍令。挨家挨戶搜半隻老虎。半隻！半隻能幹嘛？
story-shield-wall-4 = 天涼了。誰還要湯？

story-old-ferryman-1 = 後有追兵，前有深水。老伯，你的船呢？
story-old-ferryman-2 = 軍隊徵走了。本來也不太用。主要是給客人坐的。
story-old-ferryman-3 = 載過你，姑娘。二十年前，下雨的晚上。你跟一個當官的，兩個都在哭。沒人給錢。
story-old-ferryman-4 = 我就跟著，跟到有人給為止。

story-iron-magistrate-1 = 各村被控窩藏真虎符的左半。刑已執行完畢，現在可以開審了。
story-iron-magistrate-2 = 我們沒有虎符。還有，你的手下在替你流血。
story-iron-magistrate-3 = 王法不知痛癢。那種事有專人負責。
story-iron-magistrate-4 = 他盯著我看。食物通常不會盯著我看。
story-iron-magistrate-5 = 那些虎紋是字。記錄在案：失落的一半已尋獲，就是這隻老虎。本官的信差已經上路了。
story-iron-magistrate-6 = 他們砸的每一間房子，都是在找我。今晚就走，走沼澤。

story-dry-reeds-1 = 我來這裡，是要把他們從村子引開。沒人告訴我沼澤裡也有村子。
story-dry-reeds-2 = 哪裡都有。吹東風，蘆葦乾。他們要把你燻出來。
story-dry-reeds-3 = 沒想到我也有說這句話的一天，誰快去把火滅了！
story-dry-reeds-4 = 你知道自己是什麼嗎？
story-dry-reeds-5 = 只知道我有半邊身子總是冷的。我還以為是你被子的問題。

story-fan-dance-1 = 親愛的，請排隊。這幾位可是從宮裡一路追著我來的。
story-fan-dance-2 = 戲迷？
story-fan-dance-3 = 是來寫劇評的。篡位者的宴席吃到一半，我就退場了，他的帷幕也是，帶著火。看我怎麼讓人頻頻回頭。
story-fan-dance-4 = 真的那個右半在他手上，你知道吧，睡覺都抱著。一朝你這邊，它就打呼嚕。這齣戲我非看到結局不可。

story-fire-arrows-1 = 火箭！射茅草屋頂！火是讓人抬頭看，然後說「哇」的。這些人是誰教的？
story-fire-arrows-2 = 操典第九頁。從上風處開始，先燒糧倉。我是聽說的。
story-fire-arrows-3 = 這聲音在哪聽過，老太太。那時比較年輕，還戴著頭盔。
story-fire-arrows-4 = 我這聲音很常見。

story-headlong-1 = 騎兵聽令！軍令是直線衝鋒！
story-headlong-2 = 那條線上有個湖。
story-headlong-3 = 軍令沒有提到湖。
story-headlong-4 = 馬全都游回家了。沒有人給牠們看過虎符。

story-grain-cart-1 = 三個小村子斷糧了，我們有一輛車。你看，送不送得過去？
story-grain-cart-2 = 我為兩位皇帝跳過舞，如今成了一頭牛的替角。
story-grain-cart-3 = 貧僧慈悲為懷，已經替車子減輕了一點重量。
story-grain-cart-4 = 四十個人出來幫忙卸貨。沒有誰給他們看過半片銅。

story-double-time-1 = 就位，弟兄們，就位！一下敲軍令，一下討吉利！討吉利！
story-double-time-2 = 哎呀，他敲得真好。可惜了這個樂班。
story-double-time-3 = 我本來是跑喜事的。喜事。後來有人舉起一隻老虎，就再也沒人喊停了。
story-double-time-4 = 你想停嗎？不急，可以邊喝湯邊想。

story-short-fuse-1 = 他們把火藥桶綁在人身上。綁在人身上！那一個比我還小。
story-short-fuse-2 = 沒人問過他們，姑娘。沒人問過。一看到虎符，兩條腿就先答應了。
story-short-fuse-3 = 注意他們倒在哪裡。要生氣，打完再氣。
story-short-fuse-4 = 我不喜歡剛才那一聲。我不知道竟然有我不喜歡的爆炸聲。
story-short-fuse-5 = 小妹，來這邊坐。這個包子貧僧一直留著，現在知道是留來做什麼的了。

story-the-hounds-1 = 狗。他派狗來。我可是國寶。
story-the-hounds-2 = 躲沒用。狗不管你是什麼，只管你在哪。
story-the-hounds-3 = 只要我去自首，這一切就會停了。
story-the-hounds-4 = 停？那就要全國巡演了，親愛的。虎符一完整，天下兵馬全歸他，我可看過他那張地圖。

story-hook-and-line-1 = 新軍令！老虎要活捉，用鉤子。麻煩記一下，這件事沒有人問過我的意見。
story-hook-and-line-2 = 釣了五十年魚。第一課，一條線有兩頭。
story-hook-and-line-3 = 沒了虎符，我都不知道手該放哪裡。傀儡師在等你。她說為你寫了一齣戲。

story-the-puppeteer-1 = 進來吧，小半邊。今晚演的是《聽話的將軍》。有人給她看了虎符，她就燒了一座村子。只剩下一個娃娃。
story-the-puppeteer-2 = 把那些人身上的線鬆開。
story-the-puppeteer-3 = 線是他們自己抓著的呀，小乖乖。你該問問戲裡演的是誰。她幫你煮了二十年的湯。
story-the-puppeteer-4 = 這齣戲是真的，丫頭。結局我親口告訴你。你活著回來聽，好不好？
story-the-puppeteer-5 = 兩半對上了，我就放了火。我在灰燼裡找到你，只剩一口氣。我把我那一半放在你胸口，求它。它就進去了。
story-the-puppeteer-6 = 篡位者在關口，所以我要去關口。不了，將軍。我不喝湯。

story-black-ice-1 = 三天了，她一句話也沒說。貧僧修過閉口禪，都比這個健談。
story-black-ice-2 = 冰，就是不吭聲的河。底下還在流。輕輕一推，能走很遠。
story-black-ice-3 = 很好。我正想推點什麼。
story-black-ice-4 = 老的那個還跟著，在後面三里，帶著鍋。我提這件事，純粹是因為那口鍋。

story-falling-stars-1 = 投石車！你看那個弧線，好美，我恨它！那底下有住人耶！
story-falling-stars-2 = 那東西打不了近處。是我叫人造的。你不必跟我說話，但這一點或許用得上。
story-falling-stars-3 = 她徒手把牧羊人家的門挖了出來，親愛的。是不是演戲，我一看就知道。那不是。

story-temple-gong-1 = 貧僧以前的寺院。當年被請下山，是為了開飯的鑼，以及一天可以敲幾次的問題。
story-temple-gong-2 = 鑼一響，他們都會回頭。都會回頭。當兵的總盼著是開飯。
story-temple-gong-3 = 住持讀過你的虎紋了。兩半合一，天下的兵都得聽你的。可是老虎會變回銅。
story-temple-gong-4 = 我記得當銅的日子。什麼都聞不到。

story-sledge-run-1 = 給關下村子的最後一車糧。沒龍骨，沒舵，停不下來。我有過一段婚姻就這樣。
story-sledge-run-2 = 我可以裝一支沖天炮！小小一支就好。大家幹嘛都擋在車子前面？
story-sledge-run-3 = 有了完整的虎符，我就能命令他們全都回家。一句話，就再也沒有屋頂被燒。
story-sledge-run-4 = 對。是個好主意。我想先好好吃一大頓。

story-cold-steel-1 = 原來你就是我的另一半。當年把虎符送去給你家將軍的小吏，就是我。我什麼都不是，她卻向我下跪。
story-cold-steel-2 = 那道軍令是我親手抄的，抄錯了村名。沒有人問。那天晚上，我就懂了天下是怎麼運作的。
story-cold-steel-3 = 放馬過來。我要上去了。
story-cold-steel-4 = 抄錯了村名。我當時是覺得奇怪。嘴都張開要問了，然後，我看了那塊銅一眼。

story-three-tallies-1 = 那是我的老部隊。這個聽那個的，那個再聽上面的，沒有一個想待在這裡。沒有一個。
story-three-tallies-2 = 三個男主角，沒有編劇。我們去把道具收走吧。
story-three-tallies-3 = 我叫他們回家，他們就齊步走了。走出三里，有人舉起另一枚虎符，他們又齊步走了回來。
story-three-tallies-4 = 可見再慈悲的軍令，也只管用到下一道為止。

story-the-beacon-1 = 那座烽火臺，從前是召集沿河村落起兵用的。如今只能告訴他們，我們在哪裡。
story-the-beacon-2 = 有蘆葦，有火藥桶，還有一座山當臺子。這一發是讓人抬頭看的。拜託，千萬要成功。
story-the-beacon-3 = 山谷下有燈在動。幾百盞。沒人叫他們來。
story-the-beacon-4 = 還有，哇。

story-white-silence-1 = 後有獵犬，上有落石，我們的婆婆卻在雪地裡坐下了。她說她只會拖戲。
story-white-silence-2 = 停在這裡很不錯了，丫頭，我當年給你娘的還沒這麼好。你們自己走，好不好？
story-white-silence-3 = 不好。被人用問的，好處就在這裡。上來，我背你。
story-white-silence-4 = 我還沒原諒你。可能要很多年，所以你得活著。還有湯嗎？
story-white-silence-5 = 每天晚上都有。

story-last-gate-1 = 所有的人，都給我上關門。用完了，就派伙夫。
story-last-gate-2 = 整條河的人都跟上來了，帶著草叉和水餃！關門要是守不住，接下來就輪到他們了！
story-last-gate-3 = 我沒有虎符可以給你們看。我只是問問。你們願意留下來嗎？
story-last-gate-4 = 問什麼傻話。船錢還沒收到。
story-last-gate-5 = 那就只剩一個還沒問。老虎，我從來沒問過你。你想要什麼？

story-true-tally-1 = 兩半合一，你我之中就有一個能號令天下。人就是想聽命行事，獵人。這樣就怪不到他們頭上。
story-true-tally-2 = 照樣怪得到。我花了二十年確認過了。
story-true-tally-3 = 我想了一整夜。我想留下來。我要雨，要鴨子，還要咬那個人。
story-true-tally-4 = 那你就留下來。先讓我把他身上的銅拿走。
story-true-tally-5 = 兩半都在你手上了。一萬人跪在這裡。為什麼不合起來？總得有人告訴他們該做什麼啊！
story-true-tally-6 = 各位，想起來就起來吧。以後沒有軍令了。這一半要進熔爐。你們想做什麼？
story-true-tally-7 = 從來沒有人……我家有塊豆田。不過我們來的路上砸壞了一些屋頂。我想，我想先把那些修好。
story-true-tally-8 = 那塊銅打成了一枚給船夫的錢，和一支很不錯的湯勺。屋頂蓋好了，小吏在幫我看鴨子，天也黑了。你們兩個進來好不好？
story-true-tally-9 = 熱湯，用我的另一半舀的。兩邊總算都暖了。好。既然你問了。
