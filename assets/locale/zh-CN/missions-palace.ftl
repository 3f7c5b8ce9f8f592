light-sleepers = 浅眠
light-sleepers-summary = 一个更夫盯着桥。另一个睡着了，身量倒正合适。
light-sleepers-wary = 回合结束时，警觉的哨兵若看见你在正前方，就会惊醒。更夫一旦惊醒，即告战败。
light-sleepers-shove = 哨兵的视线到直线上第一个目标为止。熟睡的人受伤会惊醒，被拉、被推却不会。
light-sleepers-heard = 熟睡的哨兵听见2格内有你的动静，就会警觉，转身来看。潜行时，他既听不见也看不见你。

pass-it-on = 往下传
pass-it-on-summary = 武僧够不着更夫，钩索手却够得着。
pass-it-on-chain = 警报沿指挥链上下传递，每回合传一环。猎犬醒着，离更夫只有两环。
pass-it-on-hook = 你得让这个钩索手醒来，可他太远，听不见你。他那位校尉的其他部下倒可以传个话。
pass-it-on-bait = 钩索手一醒就会瞄准你。站在哪里，很有讲究。

stones-throw = 投石问路
stones-throw-summary = 更夫的部下只要有一个醒着，就会叫醒他。飞贼有石子，也有迷香。
stones-throw-pebble = 石子落在3格外。落点2格内的敌人都会转身朝向它，军令也随之转向；熟睡的会变得警觉。
stones-throw-poppy = 迷香能让相邻一格的敌人熟睡。他会失去军令，也不再传递警报。

singing-floor = 响廊
singing-floor-summary = 得让更夫头儿把脸转开。武僧正愁没人捧场。
singing-floor-heard = 侠士在响廊上结束回合，无论是否潜行，所有哨兵都会听见，转身来看。
singing-floor-nearest = 哨兵同时听见两个人，会朝向较近的那个。这一位的盾也会跟着转。

fox-hours = 狐狸时辰
fox-hours-summary = 猎犬把她团团围住，倒省得她挨个去找。
fox-hours-form = 按 { $form } 变成狐狸。她能走4格，还能穿过敌人，但不能冲撞，也不能夺符。
fox-hours-tail = 扫尾会把相邻四格的目标各沿顺时针推一格。看看他们会落在哪里。
fox-hours-pounce = 扑击会冲向直线上第一个目标，造成1点伤害并击退。这算狐狸的攻击，不占用移动。

after-me = 跟我学
after-me-summary = 校尉在墙那边，还隔着池塘。戴面具的那位倒是很听劝。
after-me-echo = 应声虫的军令，就是你本回合最后一次行走、跳跃、冲撞或攻击，方向也相同。火药桶挡了他的路。
after-me-last = 他只学你的最后一个动作。先攻击再移动，他学的就是移动。

hall-of-mirrors = 镜厅
hall-of-mirrors-summary = 六个应声虫，一个动作，布景后面就是池塘。先让他们站齐。
hall-of-mirrors-line = 只要距离合适，前面是水是地，应声虫都照跳不误。

changing-the-guard = 换岗
changing-the-guard-summary = 三个长矛兵走路不看路，三个更夫偏偏睡在路上。
changing-the-guard-prick = 更夫一受伤就会惊醒，不论是谁下的手。

long-gallery = 长廊
long-gallery-summary = 为了省下猛虎的腿脚，猎手坐进了车里。把她推过长队，送到最后一道门前。
long-gallery-push = 应声虫的冲撞一样推得动车。对他用激将，他就不等回合结束了。

first-tally = 第一枚虎符
first-tally-summary = 他发了三百年的军令。该有人提个异议了。
first-tally-forms = 铜皇帝每受一次伤就变一次身，军令也随之改变。铜虎会腾跃，而且不一定非得最后行动。
first-tally-count = 数清他挨了几下。再挨一下他又会变，不论是谁打的。
