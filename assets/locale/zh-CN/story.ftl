# Model-translated from the English.

unit-elder = 温婆婆

story-two-strings-1 = 丫头，渡口来了些当兵的，看着可不像来买鱼。你去瞧瞧，好不好？
story-two-strings-2 = 虎符在此！沿江村寨，一律搜查，夷为平地。缘由？虎符就这么点大，写不下。
story-two-strings-3 = 婆婆，二十年了，您就没有一回是直接吩咐我的。
story-two-strings-4 = 你不也样样都做了？天黑开饭，想吃就回来。
story-two-strings-5 = 我问一个兵，跟我们有什么仇。他说没仇，又问能不能拉他上岸。

story-about-face-1 = 阿弥陀佛。几位施主，这户人家是贫僧先来化缘的。
story-about-face-2 = 和尚闪开！我的兵，脸朝哪边，枪就往哪边扎。
story-about-face-3 = 当真？贫僧劝人回头劝了半辈子，竟没想过可以动手。
story-about-face-4 = 来我们猎户行会吧。眼下就我和婆婆两个人。没工钱，管饭。
story-about-face-5 = 善哉，贫僧忽觉缘分到了。

story-powder-road-1 = 那是我的火药！从我家烟花铺抢的！你们看，还搁在潮地上！
story-powder-road-2 = 想拿回来？
story-powder-road-3 = 不不不，送他们了，一次给齐。你最好把耳朵捂上。
story-powder-road-4 = 看见没有？我这辈子最响的一炮！我跟你们走，反正铺子也没了。

story-tigers-leap-1 = 他们在对岸，又没有桥！哎，你把弓塞给我干吗？
story-tigers-leap-2 = 有件事，招人的时候我一般不提。待会儿别跑，她就爱追会跑的。
story-tigers-leap-3 = 总算出来了。毛都给我压皱了。
story-tigers-leap-4 = 贫僧向来不问人前世。不过，这是几时的事？
story-tigers-leap-5 = 打小就这样。婆婆只说我是雨里捡的，再问，她就问谁要添汤。

story-soft-paws-1 = 是我说要一个人探路的。还说这样动静小。
story-soft-paws-2 = 你在漏血。脚放轻，我踩哪儿，你踩哪儿。
story-soft-paws-3 = 那人腰上挂着只小铜虎。照我的脸做的。做丑了。

story-reed-ford-1 = 虎符一剖两半，右半归朝廷，左半归将军。当兵的只认那块铜，不看拿铜的手。
story-reed-ford-2 = 那要是换成我的手呢？婆婆，您一个养鸭子的，倒挺懂兵事。
story-reed-ford-3 = 跟赶鸭子差不多。
story-reed-ford-4 = 是铅的，就镀了层铜！全是假的！那个篡位的拿模子扣虎符，跟扣月饼似的！
story-reed-ford-5 = 可那些兵听我的令，眼都不眨。太容易了，我心里发毛。

story-mill-race-1 = 上一座磨坊，他们把口袋全划开了，面却一两没拿。这一座，你们去照看照看？
story-mill-race-2 = 今日水急。当兵的身不由己惯了，想必不介意再随波逐流一回。
story-mill-race-3 = 他们行囊里装着筛子。哪有带筛子打仗的？

story-shield-wall-1 = 他们连墙都自己带来了！这是耍赖吧？算不算耍赖？
story-shield-wall-2 = 世人都拿硬的一面示人。所谓慈悲，就是绕到他背后去。
story-shield-wall-3 = 搜到军令了：挨家挨户，找半只老虎。半只！半只能干什么？
story-shield-wall-4 = 天凉了。谁要添汤？

story-old-ferryman-1 = 后有追兵，前有大江。老人家，你的船呢？
story-old-ferryman-2 = 充军了。不碍事，那东西本来就是给客人用的。
story-old-ferryman-3 = 丫头，我渡过你。二十年前，雨夜。你，还有个当官的，俩都在哭。谁也没给钱。
story-old-ferryman-4 = 我跟着你们。几时给钱，几时算完。

story-iron-magistrate-1 = 沿江村寨，私藏真虎符左半。刑已行毕，现在升堂。
story-iron-magistrate-2 = 我们没藏虎符。还有，你的兵在替你流血。
story-iron-magistrate-3 = 王法不知疼痛。此等杂务，自有下属代劳。
story-iron-magistrate-4 = 他盯着我看。吃食一般不这样。
story-iron-magistrate-5 = 那不是虎纹，是铭文。记录在案：左半虎符已寻获，便是此虎。快马已去报信了。
story-iron-magistrate-6 = 他们拆的每一间屋，都是在找我。今夜就走，进大泽。

story-dry-reeds-1 = 我进大泽，是想把他们从村子引开。没人告诉我泽里也有村子。
story-dry-reeds-2 = 哪儿都有。东风，干苇子。这是要把你熏出来。
story-dry-reeds-3 = 真没想到这话会从我嘴里出来：快灭火！
story-dry-reeds-4 = 你早知道自己是什么？
story-dry-reeds-5 = 只知道有半边身子总是冷的。我还当是你被子太薄。

story-fan-dance-1 = 劳驾，排个队。这几位爷可是从宫里一路追着我来的。
story-fan-dance-2 = 是来捧场的？
story-fan-dance-3 = 是来砸场的。篡位那位的宴上，我跳到一半就走了，顺手点了他的帐子。看好了，什么叫人人回头。
story-fan-dance-4 = 真的那右半在他手里，睡觉都攥着。一朝向你，它就打呼噜。这出戏，我可得跟着看到底。

story-fire-arrows-1 = 火箭！射茅草屋！火是让人仰着头叫好的，谁教他们这么用的？
story-fire-arrows-2 = 操典第九页。先占上风，再烧粮仓。我也是听人说的。
story-fire-arrows-3 = 老嫂子，你这嗓音我在哪儿听过。那会儿年轻些，还顶着头盔。
story-fire-arrows-4 = 老婆子的嗓音，都差不多。

story-headlong-1 = 骑兵听令！笔直冲锋！
story-headlong-2 = 笔直过去是个湖。
story-headlong-3 = 军令里没有湖。
story-headlong-4 = 马都自己游回家了。可见没人给它们看过虎符。

story-grain-cart-1 = 三个庄子断了粮，咱们就这一车米。你们看，送得过去吗？
story-grain-cart-2 = 我好歹给两朝天子献过舞，如今倒给牛当起替身了。
story-grain-cart-3 = 贫僧于心不忍，已替这车减了些分量。
story-grain-cart-4 = 四十个人跑出来帮着卸粮。谁也没给他们看什么铜疙瘩。

story-double-time-1 = 站好喽，站好喽！一通鼓是军令，二通鼓图吉利！图吉利！
story-double-time-2 = 哟，鼓点真不赖。可惜搭错了班子。
story-double-time-3 = 我原先是给人打喜鼓的，打喜鼓的。后来有人举了只铜虎，就再没人喊过停。
story-double-time-4 = 那你想停吗？不急，边喝汤边想。

story-short-fuse-1 = 他们把火药绑在人身上。绑在人身上！那个还没我大呢。
story-short-fuse-2 = 没人问过他们，姑娘，没人问过。一见虎符，腿就先答应了。
story-short-fuse-3 = 留神他们倒在哪儿。有火，打完再发。
story-short-fuse-4 = 这回的响儿，我不喜欢。原来还有我不喜欢的响儿。
story-short-fuse-5 = 小妹，过来坐。这个馒头贫僧一直没舍得吃，原来是给你留的。

story-the-hounds-1 = 狗。他居然派狗来。我可是镇国之宝。
story-the-hounds-2 = 躲没用。狗不管你是什么，只管你在哪儿。
story-the-hounds-3 = 我要是自己送上门去，这一切就停了。
story-the-hounds-4 = 停？那才叫开锣呢。虎符一合，天下兵马都归他。他那张舆图，我可是见过的。

story-hook-and-line-1 = 新军令！用钩索，活捉老虎。我先说一句，这事没人跟我商量过。
story-hook-and-line-2 = 打了五十年鱼。头一条规矩：绳子有两头。
story-hook-and-line-3 = 没了虎符，我这手都不知往哪儿搁。傀儡师在前头等你们，说是专门给你写了出戏。

story-the-puppeteer-1 = 来呀，小半只。今晚演《听话的将军》：她见了虎符，就烧了一个村，只剩下一个娃娃。
story-the-puppeteer-2 = 把那些兵身上的线松开。
story-the-puppeteer-3 = 乖乖，线是他们自己攥着的。你不问问戏里演的是谁？她可给你熬了二十年的汤呢。
story-the-puppeteer-4 = 戏是真的，丫头。结尾我亲口讲给你。你活着回来听，好不好？
story-the-puppeteer-5 = 两半对上了，我就放了火。从灰里刨出你时，你只剩一口气。我把那半块符放在你心口，求它。它就进去了。
story-the-puppeteer-6 = 篡位的在雪关，那我就去雪关。不必了，将军。我不喝汤。

story-black-ice-1 = 三天了，她一个字也没说。贫僧修闭口禅那阵子，话都比这多。
story-black-ice-2 = 冰，就是不吭声的江。底下照样流。轻轻一推，能出去老远。
story-black-ice-3 = 正好。我正想推点什么。
story-black-ice-4 = 老的还跟着，隔了二里地，背着锅。我只是惦记那口锅。

story-falling-stars-1 = 投石车！瞧那弧线，真漂亮，真可恨！底下还住着人呢！
story-falling-stars-2 = 那东西打不了近处。是我当年督造的。你不必理我，这话用得上就好。
story-falling-stars-3 = 她空着两只手，把牧人家的门从雪里刨了出来。是不是做戏，我一眼就知道。这回不是。

story-temple-gong-1 = 这是贫僧出家的寺。当年被请下山，是为了开饭的锣一天能敲几回。
story-temple-gong-2 = 锣一响，他们准回头，准回头。当兵的总盼着是开饭。
story-temple-gong-3 = 方丈认出了你身上的铭文：两半相合，天下兵马莫敢不从。只是那虎，也就变回铜了。
story-temple-gong-4 = 我记得当铜的日子。什么味儿都闻不着。

story-sledge-run-1 = 给关下村子的最后一车粮。没舵，没锚，停不住。跟我那门亲事一样。
story-sledge-run-2 = 我可以给它绑个窜天猴！就一个小的。你们都挡在车前头干吗？
story-sledge-run-3 = 有了整块虎符，我就能命令他们全都回家。一句话，再没有屋子会烧。
story-sledge-run-4 = 嗯。好主意。在那之前，我想多吃几顿。

story-cold-steel-1 = 你就是朕的另一半。当年给那位将军送虎符的小吏，正是朕。一个无名之辈，她却跪了。
story-cold-steel-2 = 那道军令是朕抄的，抄错了村名。竟没有一个人问。那一夜，朕便懂了天下是怎么回事。
story-cold-steel-3 = 放马过来。我这就上去。
story-cold-steel-4 = 抄错了。我当时是觉得蹊跷，嘴都张开了，又低头看了一眼那块铜。

story-three-tallies-1 = 那是我的老营。一个听一个的，一个再听一个的，没一个想待在这儿，没一个。
story-three-tallies-2 = 三个角儿，没一个知道唱的哪出。走，把行头给他们卸了。
story-three-tallies-3 = 我命令他们回家，他们齐步就走。走出二里地，有人又举起一块符，他们齐步就回来了。
story-three-tallies-4 = 可见再慈悲的军令，也只管到下一道为止。

story-the-beacon-1 = 这座烽火台，当年一点就能征发沿江的壮丁。如今，也就能告诉他们咱们在哪儿。
story-the-beacon-2 = 有芦苇，有火药，还有整座山当炮架。这一炮，是给人仰着头看的。可千万要成啊。
story-the-beacon-3 = 山下有灯在动。好几百盏。没人叫他们来。
story-the-beacon-4 = 还有，那一炮，好。

story-white-silence-1 = 后有猎犬，上有飞石，咱们婆婆倒在雪里坐下了，说是不想拖累全班。
story-white-silence-2 = 停在这儿挺好，丫头。我当年给你娘的，还不如这个。你们先走，好不好？
story-white-silence-3 = 不好。您既然是问，我就能说不。上来，我背您。
story-white-silence-4 = 我还没原谅您。兴许得好些年，所以您得活着。还有汤吗？
story-white-silence-5 = 每晚都给你留着呢。

story-last-gate-1 = 所有兵马，压到关门去。用完了，就派伙夫。
story-last-gate-2 = 沿江的乡亲全上来了，带着草叉，还有饺子！关门一破，遭殃的就是他们！
story-last-gate-3 = 我没有虎符给你们看，只能问一句：愿意留下吗？
story-last-gate-4 = 多余问。船钱还没给呢。
story-last-gate-5 = 那就只剩一位没问过了。老虎，我从没问过你：你想要什么？

story-true-tally-1 = 两半一合，天下不归朕，便归你。猎手，人都盼着有人下令，这样错就不在自己。
story-true-tally-2 = 错还是在自己。我对了二十年的账，赖不掉。
story-true-tally-3 = 我想了一夜。我要留下。我要淋雨，要追鸭子，还要咬那个人。
story-true-tally-4 = 那就留下。先等我把他那块铜拿过来。
story-true-tally-5 = 两半都在你手里，上万人都跪着，你为何不合符？总得有人告诉他们该做什么！
story-true-tally-6 = 想起来的，就起来吧。往后没有军令了，这半块符要进炉子。你们自己想做什么？
story-true-tally-7 = 从来没人问过……我家有块豆子地。不过来的路上，我们拆了些屋子。我想，先去把它们修好。
story-true-tally-8 = 那块铜打了一文船钱，还有一把好汤勺。屋子修好了，那小吏在替我放鸭。天黑了，你俩回来吃饭，好不好？
story-true-tally-9 = 我那另一半，盛了热汤。两边身子总算都暖了。好。既然你问了。
