# Model-translated from the English.

## Charms, by the names in rules/charms.ron

charm-top = 陀螺
charm-top-help = 跳跃落地后，使相邻的敌人背转身去。
charm-anvil = 铁砧
charm-anvil-help = 跳跃落地后，击退相邻四格的目标，侠士除外。
charm-magpie = 喜鹊
charm-magpie-help = 跳跃越过的敌人，军令作废。
charm-rubbing = 拓片
charm-rubbing-help = 把最先的那道军令照抄给跳跃越过的每个敌人。
charm-lodestone = 磁石
charm-lodestone-help = 跳跃落地后，将前方直线上首个目标拉近一格，侠士除外。
charm-broom = 扫帚
charm-broom-help = 冲撞停下后，把相邻四格的目标各沿顺时针方向推一格，侠士除外。
charm-bell = 铜铃
charm-bell-help = 冲撞停下后，2格内的敌人都转向佩戴者。
charm-pillow = 枕头
charm-pillow-help = 被冲撞的敌人睡去，并失去军令。
charm-leash = 牵绳
charm-leash-help = 冲撞停下后，将身后直线上首个目标拉近一格，侠士除外。
charm-spur = 马刺
charm-spur-help = 被冲撞的敌人立刻执行他的军令。
charm-ember = 火种
charm-ember-help = 攻击后，点燃被直接击中者所在的那一格，侠士除外。
charm-whistle = 哨子
charm-whistle-help = 被攻击击中的敌人立刻执行他的军令。
charm-hourglass = 沙漏
charm-hourglass-help = 被攻击击中的敌人，军令次序与最先的对调；若他本就最先，则与最后的对调。
charm-kite = 纸鸢
charm-kite-help = 攻击后，将身后直线上首个目标击退一格，侠士除外。
charm-weathercock = 风信鸡
charm-weathercock-help = 被攻击击中的敌人背转身去，军令也随之转向。
charm-fishbone = 鱼骨
charm-fishbone-help = 使敌人溺亡后可再次移动，每回合限一次。
charm-cicada = 玉蝉
charm-cicada-help = 击倒敌人后可再次攻击，每回合限一次。
charm-smoke = 烟罐
charm-smoke-help = 击倒敌人后立即潜行，不消耗行动。
charm-coin = 两面钱
charm-coin-help = 夺符后，失符的将领倒戈，改投另一军。
charm-cord = 盘长结
charm-cord-help = 夺符得来的部下多听命一回合。
charm-mask = 铜面具
charm-mask-help = 从正面冲撞将领也能夺符。
charm-scarecrow = 稻草人
charm-scarecrow-help = 回合结束时，在所有军令之前，相邻的敌人背转身去。

## Banners

banner-iron = 铁旗
banner-iron-help = 受伤而未倒下时，击退相邻四格的目标，侠士除外。
banner-wind = 风旗
banner-wind-help = 行走时可穿过敌人。
banner-tiger = 虎旗
banner-tiger-help = 击倒敌人后，击退自己相邻四格的目标，侠士除外。
banner-crane = 鹤旗
banner-crane-help = 除原有距离外，还能跳跃正好3格。
banner-ox = 牛旗
banner-ox-help = 被侠士击退的目标若撞上能推动的东西，会把它接连击退。
banner-carp = 鲤旗
banner-carp-help = 可在深水中行走，不会溺亡。
banner-hare = 兔旗
banner-hare-help = 开始潜行后可再次移动，每回合限一次。
banner-owl = 枭旗
banner-owl-help = 开始潜行时，相邻的敌人睡去，并失去军令。
banner-lotus = 莲旗
banner-lotus-help = 击倒敌人后恢复1点生命。
banner-swallow = 燕旗
banner-swallow-help = 夺符后可再次移动，每回合限一次。

## The traits that they give

trait-Chains = 被其击退的目标若撞上能推动的东西，会把它接连击退。
trait-Brazen = 从正面也能夺符。
trait-Holds = 夺符得来的部下多听命一回合。
