after-you = 您先请
after-you-summary = 两路人马都想要这村子，却谁也没瞧见谁。
after-you-meet = 敌人只要够得着另一支军队，就会先打他们，顾不上民居和侠士。这两位还没见过面。
after-you-alive = 得有朱旗军的人站着，白旗军才有得忙。

change-of-colours = 改旗易帜
change-of-colours-summary = 打仗得有两家。好在这号衣两面都能穿。
change-of-colours-over = 被夺来的部下，只要有一人在回合结束时紧挨另一军的将领，就全队倒戈。原来的校尉不算在内。
change-of-colours-truce = 场上只剩一支军队，即告停战。另一支不必倒下：夺来的部下可以转手送人。
change-of-colours-self = 由握着虎符的侠士自己站到将领身边，同样算数。

a-small-gift = 区区薄礼
a-small-gift-summary = 使者手无寸铁，校尉的手下却带了不少。
a-small-gift-purse = 按 { $switch } 换上钱袋，可让相邻的士兵改投另一支军队。军令照旧，交情可就没了。
a-small-gift-officer = 将领是收买不了的。虎符在手的时候，是这样。

fighting-words = 恶语相激
fighting-words-summary = 人人都守着次序，直到有人说起他的头盔。
fighting-words-insult = 激将能让直线上的第一个敌人立刻执行军令。将领一倒，部下还没执行的军令就作废了。
fighting-words-step = 激将不必留到最后。激完之后，使者落在哪儿，就能从哪儿接着走。

wet-feet = 泥足深陷
wet-feet-summary = 这里的水淹不死人，也用不着淹死。
wet-feet-paddy = 进了水田就走不出来，行军也不行，但仍能攻击。要出来，得靠跳跃、冲撞或外力推拉。
wet-feet-hook = 挠钩会把人换到艄公原先站的地方。先站进泥里，不吃亏。

highest-bidder = 价高者得
highest-bidder-summary = 三张弩待价而沽。谁离得近，谁的价就高。
highest-bidder-hire = 回合结束时，佣兵会在军令执行前投奔最近的将领。那将领若是倒下，军令也跟着作废。
highest-bidder-drum = 鼓将给的钱不见得多，可跟了他的人，每道军令都执行两次。

point-of-honour = 睚眦必报
point-of-honour-summary = 他有仇必报。最好安排个人站在中间。
point-of-honour-proud = 剑客一受伤，就会转向伤他的人，并得到一道军令：攻击前方两格。
point-of-honour-duel = 两名剑客一旦交手，不倒下一个不算完。他们中间可站不得人。

tea-caravan = 茶马商队
tea-caravan-summary = 谁也没瞄着茶叶，可茶叶照样挨箭。
tea-caravan-lanes = 两军的弩手隔着大路对射。留神车停在哪儿。
tea-caravan-idle = 谁要是没了对手，就该惦记这辆车了。

no-mans-land = 两军之间
no-mans-land-summary = 村里议定了不走。两支军队也是这个意思。
no-mans-land-busy = 民居挡着，两军谁也瞧不见谁。一只钱袋，就能让对头近在眼前。

heirs-apparent = 两位储君
heirs-apparent-summary = 外人谁也碰不得他们，那就只好让自家人来了。
heirs-apparent-royal = 只有对方的军队伤得了皇子，谁也推不动他。不过，让他转个身还是可以的。
heirs-apparent-last = 两兄弟总有一个撑得久些。得留个对方旗下的人来送他一程。
