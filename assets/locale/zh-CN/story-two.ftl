# Model-translated from the English.

chapter-4 = 第四章 · 漫漫盐道
chapter-4-summary = 有一支兵马没接到消息，至今还在前进。
chapter-5 = 第五章 · 双旗争位
chapter-5-summary = 两位皇子，两路大军，踩的都是别人的稻子。
chapter-6 = 第六章 · 沉睡深宫
chapter-6-summary = 守军都睡了，却还有人在下旨。脚步放轻。

plate-magistrate = 退堂
plate-magistrate-text = 下属用完了，王法终于亲自有了知觉。主要是觉得湿。
plate-puppeteer = 散戏
plate-puppeteer-text = 她总说，线是他们自己攥着的。她没想过，攥着的也可以撒手。
plate-usurper = 雪中小吏
plate-usurper-text = 没了那块铜，他不过是个戴着别人帽子的小个子。上万兵马抬起头，找那只拿铜的手。
plate-marshal = 签收
plate-marshal-text = 走了十一个月、六千里路，都督被捞上岸，终于停下了，只是两条腿还没接到通知。信于午时送达。
plate-heirs = 不分先后
plate-heirs-text = 这场仗在别人的稻田里收了场。问起是谁先倒下的，两位皇子平生头一回，都说是对方在先。
plate-emperor = 钦此
plate-emperor-text = 三百年来，皇帝头一回住了口。看那神情，倒像是打算听一听。
plate-book-one = 天黑开饭
plate-book-one-text = “往后没有军令了。”这话传遍天下，差不多人人都听到了。只是远处的盐道上，还扬着一小股烟尘。
plate-book-two = 既然你问了
plate-book-two-text = 如今没人发号施令，大伙儿便吵，屋顶总是修得晚些。猎手有话就说，多半被大伙儿否了。老虎淋得透湿。

story-forward-march-1 = 太平了一年，咱家门口天天排长队，都来问地里该种什么。这会儿盐道上又起了烟尘，你去瞧瞧，好不好？
story-forward-march-2 = 求之不得。昨天我随口说了句像要下雨，四十个人全回屋了。
story-forward-march-3 = 让开让开！军令是前进。我们已经穿过两座谷仓、一场喜酒了。
story-forward-march-4 = 贫僧从不挡人的路，至多替人换一条。
story-forward-march-5 = 你说仗打完了？去年开春就完了？没人告诉第九军啊。我们三千号人呢，都督走在最前头。

story-red-ink-1 = 驿站送信！哪位是都督？这封信我发了十一遍，第十二遍，我亲自送。
story-red-ink-2 = 施主好大的愿力。信上写的什么？
story-red-ink-3 = “往后没有军令了。”劳驾靠边。这几个兵次序有误，我带了朱笔。
story-red-ink-4 = 我与各位同行，到收信人为止。请勿把馒头存放在我的公文袋里。

story-fair-copy-1 = 一道令，一方印，要几份有几份。抄件从来没人核对，此乃立国之本。
story-fair-copy-2 = 公文末尾这个小方框，是干什么用的？
story-fair-copy-3 = 无考。三百年来一律留空。我每回都画得很直。
story-fair-copy-4 = 我带过一个学徒，连村名都能抄错。我早说他不会有出息。
story-fair-copy-5 = 他当过一阵子皇帝。如今在给我家放鸭。
story-fair-copy-6 = 建议清点一下。

story-leapfrog-1 = 他们飞起来了！就靠一根杆子！一点火药都没用！我都不知道该不该生气。
story-leapfrog-2 = 姑娘，去年秋天碰上一堵墙。军令没说可以绕，有些弟兄就练出来了。
story-leapfrog-3 = 只管往上蹿，不看往哪儿落。这样的上司，我伺候过好几位。
story-leapfrog-4 = 我问一个兵，你们上哪儿去。他说前面。我说前面是哪儿呀，他就哭了。

story-this-way-1 = 盐户在路上摆了箭头，当兵的见了就跟。绕着一口井，走了九天。
story-this-way-2 = 好主意。谁教他们的？
story-this-way-3 = 没人教。听说你要来，就不摆了。等你发话。
story-this-way-4 = 我跟村长说了句“等一下”。那是晌午的事。他到现在还等着。
story-this-way-5 = 我有根爪子发黄了，走路叮叮响。想必不碍事。

story-ox-and-cart-1 = 沿路的庄稼都叫他们吃光了，小米只剩这一车。能送到盐村去吗？
story-ox-and-cart-2 = 那几头蛮牛在第九军是有军籍的。大的那头是伍长。
story-ox-and-cart-3 = 我可是给牛当过替身的。熬了这些日子，总算轮到我给牛说戏了。
story-ox-and-cart-4 = 一个个饿得发慌，咱们猎手不点头，愣是没人敢吃。捧角儿的我见多了，没有这么捧的。

story-parade-ground-1 = 后队听令！就地会操，以振士气。操毕，再操一遍。
story-parade-ground-2 = 他们靴子都没底了！为了应付点验，把脚涂黑了！
story-parade-ground-3 = 一圈又一圈，苦不堪言，又不知为何。这个，佛经里叫轮回。
story-parade-ground-4 = 原令我查到了。“前进至”，底下是个墨团。这墨团我认得，是我教出来的。

story-salt-pans-1 = 盐埂只容一人通行，且均已满员。都督的中军在对面。
story-salt-pans-2 = 那就从人缝里过。老虎，你怎么瘸了？
story-salt-pans-3 = 三根爪子了。走你的，我不想谈。
story-salt-pans-4 = 一队半大孩子正往深卤池里走，我喊了声“站住”。他们就站住了。可我身上一块铜也没有。
story-salt-pans-5 = 现在有了。整只脚掌。

story-dead-letter-1 = 校尉，十一封信，都是你签收的。你的坐垫比品级该有的高了四寸。
story-dead-letter-2 = 头一封我看了。可一停下来，就得回头，就得看见我们都踩过了什么。
story-dead-letter-3 = 看不看，都在那儿。丫头，摘他的符。人留着，让他看。
story-dead-letter-4 = 我看了。好直的一条路，一路都是人家的锅碗。
story-dead-letter-5 = 我认得一个回了头的人。她花了二十年，汤熬得不错。

story-the-marshal-1 = 本督从军四十年，从没问过一句为什么。御赐的匾上就是这么写的。
story-the-marshal-2 = 有你一封信。另，前方是一座城，城后面是海。
story-the-marshal-3 = 信件待扎营后再阅。午时踏过城，随后踏过海。
story-the-marshal-4 = 三千人一条心。可惜这条心没人在用。
story-the-marshal-5 = “往后没有军令了。”明白。你就是人人听命的那位猎手。全军起立！听候她的军令！
story-the-marshal-6 = 不，别找我。唉，都给我坐下！
story-the-marshal-7 = 三千人，齐刷刷的。这回是整条腿。还有，我闻不见盐味了。
story-the-marshal-8 = 凡令出而无人问者，即为虎符。你每被这样听从一回，她便多一分是铜。抱歉，我核了两遍。
story-the-marshal-9 = 那我从今往后，什么主意也不出了。

story-after-you-1 = 孤乃先帝长子，此村归朱旗军所有。对面那个长着孤的脸的，不必理会。
story-after-you-2 = 孤比他早生一刻，此村归白旗军所有。赶在他前头烧了。
story-after-you-3 = 他怎么有两个！猎手，怎么办？猎手？哦，对。那我先让他们两家见个面？
story-after-you-4 = 他们把村子全忘了！这主意是我自己想的。真吓人。拿主意都这么吓人吗？

story-change-of-colours-1 = 我们回了家，家里也没人告诉我们该干什么。后来有人扛着旗子路过，大伙儿都松了口气。
story-change-of-colours-2 = 哪面旗，你们在乎吗？
story-change-of-colours-3 = 号衣是两面穿的，一面朱，一面白。说是省布。
story-change-of-colours-4 = 都成了一家，没仗可打了。本督从盐道一路跟来，就等姑娘有什么吩咐。
story-change-of-colours-5 = 她不会吩咐的，都督。要不，你学句话？就三个字，“为什么”。不急。

story-a-small-gift-1 = 诸位安好。老朽不才，同一天被两位皇子革了职，只因提议一起吃顿饭。
story-a-small-gift-2 = 这是殉道啊。不过老施主，人家拿的是枪，您拿的是钱袋。
story-a-small-gift-3 = 两边都发了遣散银子。行贿是万万不敢的，老朽只是记得别人的生辰。
story-a-small-gift-4 = 今日过寿的真不少。可否容老朽同行？告老之前，想亲眼见一回太平。听说很不错。

story-fighting-words-1 = 办了四十年交涉，哪句话万万说不得，老朽最清楚。白白烂在肚里，也可惜。
story-fighting-words-2 = 都稳住。不管那老先生说什么，没轮到的不许动手。
story-fighting-words-3 = 校尉这顶头盔真气派。配这么一颗脑袋，难为它了。
story-fighting-words-4 = 贫僧戒恶口。方才萝卜那一句，烦请再说一遍，贫僧好知道该戒什么。

story-wet-feet-1 = 梯田上的村子来问，稻子是现在割，还是再等等。问了三回了，丫头。你不开口，他们就不动。
story-wet-feet-2 = 我没有看法。
story-wet-feet-3 = 当兵的有。这不，来了。好泥，先留靴子，再留人。
story-wet-feet-4 = 这边保住了。隔壁山坳，连稻子带田，踩平了。他们还等着呢。
story-wet-feet-5 = 我知道该割。头一天我就知道。

story-highest-bidder-1 = 别见怪，谁离得近，我就给谁干。省腿。
story-highest-bidder-2 = 了无挂碍。贫僧面壁十一年，也没修到这一步。
story-highest-bidder-3 = 这场仗里，就他一个看过契书。咱们多给他引见几位东家。
story-highest-bidder-4 = 白送一句，反正要钱的你们也买不起。两位皇子都收到过信，同一方印，同一个晚上，没人见过送信的。

story-point-of-honour-1 = 在下不听任何人号令。只是谁惹我，我便砍谁，片刻不等。此间唯我自在。
story-point-of-honour-2 = 正是正是。只消戳他一下，想让他往哪边自在，他就往哪边自在。
story-point-of-honour-3 = 那位便是猎手？宁可看着一坳人挨饿，也不肯开口。怎么，没话说？
story-point-of-honour-4 = 婆婆，他没说错。可我开口，就保不住她；不开口，就保不住他们。
story-point-of-honour-5 = 丫头，我这些年只问不说，是怕了自己这张嘴。问，比下令强。可我没说光问就够了。

story-tea-caravan-1 = 这车茶卖了，遭灾的山坳就有米过冬。两位皇子都准它通行，准的都是对方那半条路。
story-tea-caravan-2 = 告诉赶车的走哪条路。我还有别的腿。
story-tea-caravan-3 = 走下面那条路，出什么事也别停。老虎，对不住。
story-tea-caravan-4 = 送到了！一片叶子都没少！你们怎么不叫好？她坐下的时候，那是什么响儿？
story-tea-caravan-5 = 听说茶是香的。路选得不错。再来一回，我也认。

story-no-mans-land-1 = 左边朱旗，右边白旗，村里偏挑这个时候开起会来了。
story-no-mans-land-2 = 我说了，依我看该跑。我也说了我常看走眼，还举了例子。
story-no-mans-land-3 = 议决：不跑，三十一对三十。有位大娘说你是呆鹅。已记录在案。
story-no-mans-land-4 = 他们吵了一宿，偏跟我反着来，还真成了。我从没这么高兴过。
story-no-mans-land-5 = 有根脚趾缓过来了。把那位大娘找来，让她再骂你两句。

story-heirs-apparent-1 = 孤有诏书为凭：“尔为嗣君，速即大位。”凡夫俗子，休想碰孤一根指头。
story-heirs-apparent-2 = 孤的诏书一字不差。他从小就学孤，连出生都要学。
story-heirs-apparent-3 = 依我看，你们俩都是糊涂蛋。不同意可以说。
story-heirs-apparent-4 = 二位殿下只听得进彼此的话。咱们就安排一场坦诚的交流吧。
story-heirs-apparent-5 = 孤本来不想当，孤喜欢养蛐蛐。可诏书来了，孤就想，他肯定也有一份。
story-heirs-apparent-6 = 稳婆告诉老朽，她当年把二位搁下去找剪子，回来就分不清了。那么，那顿饭？
story-heirs-apparent-7 = 两份抬头都是“见字者”，发自旧宫，盖的是开国皇帝的印。墨是新的。人可死了三百年了。
story-heirs-apparent-8 = 那地方我认得，我就是在那儿浇出来的。它在叫我回去。我那几条铜腿，很想去。

story-light-sleepers-1 = 三更天，平安无事。六十年了，平安无事。万一有事，我有钟。
story-light-sleepers-2 = 他们奉命守到有人来换岗。钟一响，九千人全得醒。你们轻着点，好不好？
story-light-sleepers-3 = 我本是天底下脚步最轻的。如今走起来像一摞锅。给我裹几块布。
story-light-sleepers-4 = 铜已经漫到她肩膀了，可我一句话也没说。外头的人，连我没说过的话都在照办。

story-pass-it-on-1 = 唔？有事就叫醒我，我再去叫醒上头。往下传。
story-pass-it-on-2 = 一人觉，则人人觉。我佛门忙了一千年，也没办成。
story-pass-it-on-3 = 今晚还是让他们继续迷着吧。
story-pass-it-on-4 = 贫僧的馒头没了。本来在袖子里。还攥在手里。

story-stones-throw-1 = 找这个？都放硬了。没见过你们这么吵的贼。这宫是我的，我都偷了好几年了。
story-stones-throw-2 = 我们要去大殿。依我看，你该帮我们一把。
story-stones-throw-3 = 是吗？我偏不。不过可以露一手给你们瞧瞧：好奇的赏颗石子，勤快的赏点迷香。
story-stones-throw-4 = 她想都没想就说不。我一只耳朵都暖了。留着她。
story-stones-throw-5 = 谁也留不住我。我只是碰巧顺路，又碰巧走在前头。

story-singing-floor-1 = 这地板一踩就唱，是开国皇帝叫人铺的。听说他就爱听有人来。
story-singing-floor-2 = 如此说来，得有一个身轻如燕，另一个越招摇越好。
story-singing-floor-3 = 我可没说啊。我就是看着你，等你自己说。
story-singing-floor-4 = 贫僧总算也通了一回音律。不过，真想把人挡在外头，何必铺得这么好听？

story-fox-hours-1 = 月亮上来了。有件事，初次见面我一般不提。你们没带鸡吧？
story-fox-hours-2 = 她总跟人说她会变狐狸。说反了。我养着她，是为了开门方便。
story-fox-hours-3 = 个头小，派头大。想必还有味儿。闻不着也好。
story-fox-hours-4 = 表姐，你跟你那位也太客气了。我跟我那位什么都吵，不吵，怎么知道是两个？
story-fox-hours-5 = 我爱淋雨，她爱干爽。原先觉得不值一提。回头我提一提。

story-after-me-1 = 那个戴面具的是谁？喂！他干吗学我站着？我才不这么站！
story-after-me-2 = 这么站。
story-after-me-3 = 姑娘，那是当年的朝臣。附议了太久，别的都磨没了。你一举一动，可得留神。
story-after-me-4 = 我干什么他就干什么，难受死了。猎手，你天天都这样吗？你不觉得孤单？
story-after-me-5 = 孤单。

story-hall-of-mirrors-1 = 满台龙套，我怎么动他们就怎么动。这梦我做过，想起来了，是吓醒的。
story-hall-of-mirrors-2 = 这间屋我从来不偷。一伸手，满屋子都是胳膊。
story-hall-of-mirrors-3 = 那就从头来一遍。跟紧了，一直跟到台底下去。
story-hall-of-mirrors-4 = 我往镜子里看了一眼。我坐在龙椅上，待谁都很公道。门边有只铜虎，拿来顶门。

story-changing-the-guard-1 = 我们是来换岗的。打我爷爷那辈起，就绕着这院子走。没人说进哪个门。
story-changing-the-guard-2 = 档房就在对面，里头全是纸。我怕有诈，翻过两遍。
story-changing-the-guard-3 = 全是纸？姑娘，天下第一道军令就在里头。我已经净过手了。
story-changing-the-guard-4 = 天字第一号令。那个小方框，原本是有名目的。不知哪位抄漏了，后人便照漏不误。
story-changing-the-guard-5 = 写的什么？
story-changing-the-guard-6 = “回话。”

story-long-gallery-1 = 朱旗的残部，白旗的残部，禁军，朝臣。天下还等着听吩咐的，都在这扇门前排着了。
story-long-gallery-2 = 姑娘，本督把第九军带来了，踮着脚来的。那句话天天在练，已经练到“为”了。
story-long-gallery-3 = 漫到下巴了。趁我还张得开嘴，谁去把门打开。
story-long-gallery-4 = 天下第一的锁，压根没锁过。谁都能进。三百年啊！
story-long-gallery-5 = 老虎，要是不成……我宁可样样都错，也想留住你。
story-long-gallery-6 = 你本来就常错。还有，我喜欢淋雨。说完了，进去。

story-first-tally-1 = 见字者听旨：筑墙。开河。即位。既无异议，再筑一道墙。
story-first-tally-2 = 回模子里来吧，小东西。她已经令行天下了。让她坐上去，你就再不会冷，也不会饿。
story-first-tally-3 = 我喜欢饿。不饿，怎么知道该开饭了。
story-first-tally-4 = 我有异议。话有点长，其中几句是箭。
story-first-tally-5 = 异议。总算来了。朕把虎剖成两半，原是要两边都点头才算数。朕还留了个框。朕只当大家都没意见。
story-first-tally-6 = 殿顶原是他撑着的。她全身都成了铜，我动不了了。都出去！别管我们！这是军令！
story-first-tally-7 = 为……为什么？不。姑娘，恕难从命。第九军！有谁愿意，搭把手抬老虎？
story-first-tally-8 = 抗命者三千零九人，殿塌之前全数撤出。我已填入方框，正好写得下：“不。”
story-first-tally-9 = 那层铜像蛋壳似的，正往下掉呢。大伙儿为走哪条路回家吵成一团，又下起雨来了。你俩到车底下躲躲，好不好？
story-first-tally-10 = 湿石头。狐狸。三千双脚。不知哪儿，还有汤。不好。我们要淋一会儿。
