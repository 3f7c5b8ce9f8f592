# Model-translated from the English.

## Verbs

verb-jump = 跳跃
verb-dash = 冲撞
verb-fire = 攻击
verb-switch = 换兵器
verb-form = 变身
verb-prowl = 潜行
verb-unprowl = 现身
help-jump = 消耗移动：{ $lengths ->
        [0] 沿直线跃出
        [1] 跃出正好{ $jump }格
       *[other] 跃出{ $jump }格
    }，可越过一切。被越过的敌人会转向你跳跃的方向，军令也随之转向。
help-dash = 消耗移动：{ $dash ->
        [0] 沿直线冲出
       *[other] 冲出至多{ $dash }格
    }，击退撞上的目标。{ $seizes ->
        [1] 撞中将领的侧面或背后即可夺符，本回合由你指挥其部下。
       *[0] 目标撞上障碍，两者各受1点伤害；落水则溺亡。
    }
help-fire = 每回合一次：使用手中的兵器。
help-switch = 无消耗：换用另一件兵器，瞄准时也能换。
help-form = 无消耗，每回合一次：化为{ $form }{ $armed ->
        [0] ，没有兵器
       *[other] ，使用{ $weapons }
    }。{ $lengths ->
        [0] 无法跳跃。
       *[other] 可跳{ $jump }格。
    }{ $seizes ->
        [0] 无法夺符。
       *[1] 可以夺符。
    }
help-form-none = 拥有两种形态的侠士可在两者之间变换。
help-prowl = 代替攻击：隐匿身形。可走{ $walk }格，能穿过敌人，不会被瞄准，下次攻击伤害×{ $times }。已下达的军令仍会命中。

## Cards and tooltips

card-move = 移动
card-strike = 攻击
card-prowling = 潜行中
card-seized = 本回合听你指挥
about-friend = 生命{ $health }/{ $full }，可走{ $walk }格。
about-kind = 生命{ $health }，可走{ $walk }格。
about-rank = 将领：统领部下，持有可夺取的虎符。
about-drummed = 战鼓会使这道军令执行两次。
about-enemy = 生命{ $health }/{ $full }，可走{ $walk }格，面朝{ $facing ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
about-weapon = { $name }：{ $help }
about-order-hits = { $number }号军令将命中：{ $victims }。
about-order-misses = { $number }号军令将会落空。
about-order-drowns = { $number }号军令会让他落入深水。
about-order-cancelled = { $number }号军令不会执行。
list-separator = 、
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }
unit-lettered = { $name }{ $letter }
about-no-order = 本回合没有军令。
about-drill = 他的军令：{ $deeds }。
deed-march = 行军{ $tiles }格
deed-leap = 腾跃{ $tiles }格
deed-dash = 冲撞{ $tiles }格
deed-fire = 攻击
list-then = { $others }，然后{ $last }
about-asleep = 熟睡。回合结束时，2格内未潜行的侠士会被他听见。
about-wary = 警觉。回合结束时，他看见侠士就会惊醒。
about-army-Red = 属朱旗军。
about-army-White = 属白旗军。
about-officer = 将领，统率{ $troop }名部下。他一旦倒下或被夺符，部下的军令即告作废。
about-prowling = 潜行中：不会被敌人瞄准。

## The turn, the goal and the challenges

turn = 回合 { $turn }/{ $turns }
turn-orders = 军令执行
turn-enemy = 敌军移动
goal = 目标
goal-hold = { $turns ->
        [1] 守住本回合
       *[other] 坚守{ $turns }回合
    }
goal-rout = { $turns }回合内全歼敌军
goal-fell = { $turns }回合内击倒标记的{ $target }
goal-seize = { $turns }回合内夺取有标记的{ $target }的虎符
goal-escape = { $turns }回合内让{ $heroes }抵达出口
goal-deliver = { $turns }回合内把粮车送到出口
goal-truce = { $turns }回合内让两军只剩一军
goal-with-houses = { $goal }，且{ $spare ->
        [0] 民居无一被毁
        [1] 民居至多被毁1座
       *[other] 民居至多被毁{ $spare }座
    }
challenge = 挑战
challenges = 挑战
challenge-unhurt = 侠士无人受伤
challenge-houses = 保全所有民居
challenge-spare = 不让任何敌人倒下
challenge-quick = { $number }回合内获胜
challenge-without-jump = 不使用跳跃
challenge-without-dash = 不使用冲撞
challenge-without-switch = 不换兵器
challenge-without-form = 不使用变身
challenge-without-prowl = 不使用潜行
challenge-without-tally = 不夺符
challenge-fell = { $number ->
        [1] 击倒1名敌人
       *[other] 击倒{ $number }名敌人
    }
challenge-drown = { $number ->
        [1] 使1名敌人溺亡
       *[other] 使{ $number }名敌人溺亡
    }
challenge-crossfire = { $number ->
        [1] 借敌人之手击倒1名敌人
       *[other] 借敌人之手击倒{ $number }名敌人
    }
challenge-seize = { $number ->
        [1] 夺取1枚虎符
       *[other] 夺取{ $number }枚虎符
    }
challenge-burst = { $number ->
        [1] 引爆1个火药桶
       *[other] 引爆{ $number }个火药桶
    }
challenge-burn = 用火焰击倒{ $number }名敌人
challenge-defect = 让{ $number }名敌人倒戈
challenge-unseen = 不惊醒任何哨兵
challenge-counted = { $task }（{ $done }/{ $number }）
challenge-open = 可选：达成此项并获胜，可得一枚印章。
challenge-met = 目前达标：保持到获胜，可得一枚印章。
challenge-earned = 这枚印章已经到手。
seal-earned = 已获得
seal-hinted = 借助提示获得
seal-open = 未获得
challenge-unsealed = 已达成，但这次获胜得不到印章。
challenge-failed = 这样走已无法达成，可撤销重试。印章可分多次获胜集齐。

## The chain of command

chain = 指挥链
chain-no-order = 无军令
chain-yours = 听命于你
chain-asleep = 熟睡
chain-wary = 警觉
chain-at-once = 立刻执行
chain-misses = 落空
chain-drowns = 溺亡
chain-cancelled = 已作废
chain-several = 命中{ $count }处
chain-more = 另有{ $count }人没有军令
chain-coming = 本回合后有{ $count }名援兵抵达

## The forecast

forecast-now = 若现在结束回合
forecast-after = 若这样行动后结束回合
forecast-this = 若这样行动
forecast-unfolding = 你已结束回合
forecast-over = 战斗已结束
forecast-safe = 将毫无损失
forecast-costly = 将有所损失
forecast-loses = 此战将落败
forecast-wins = 此战将告捷
forecast-lost = 此战落败
forecast-won = 此战告捷
forecast-separator = ；
forecast-houses = { $count }座民居将被毁
forecast-enemies = { $count }名敌人将倒下
forecast-alarmed = { $count }名哨兵将被惊醒
forecast-defectors = { $count }名敌人将倒戈
forecast-bell = 警钟将被敲响
forecast-hero-hurt = { $hero }将受{ $damage }点伤害
forecast-hero-falls = { $hero }将倒下
forecast-hero-slain = { $hero }将被{ $cause }击倒
forecast-hero-drowns = { $hero }将溺亡
forecast-hero-burns = { $hero }将葬身火海
forecast-cart-sinks = { $hero }将沉入水中
forecast-tally-lost = 标记的将领将倒下，虎符随之遗失
forecast-out-of-time = 回合将耗尽，目标尚未达成
defeat-hero = { $hero }倒下了
defeat-houses = { $count }座民居被毁
defeat-tally = 将领倒下，虎符随之遗失
defeat-cart = 粮车被毁
defeat-bell = 警钟已响
defeat-time = 回合耗尽

## Callouts

callout-seize = { $count ->
        [0] 夺取虎符
       *[other] 夺符，号令{ $count }名部下
    }
callout-shield = 会被他的盾牌挡下
callout-hand-over = { $count }人将投奔他
complaint-out-of-reach = 手中的兵器从这里打不到
complaint-no-direction = 请先瞄准：指向目标或按方向
complaint-no-undo = 没有可撤销的步骤
complaint-no-redo = 没有可重做的步骤
complaint-all-spent = 全员已行动，请结束回合
refusal-battle-over = 战斗已结束
refusal-not-yours = 该单位不听你指挥
refusal-withheld = 本关不可用，日后方能习得
refusal-unable = 该单位不会这一招
refusal-prowling = 潜行时无法跳跃或冲撞
refusal-stuck = 水田里走不出去：请跳跃或冲撞
refusal-already-moved = 本回合已经移动过
refusal-already-struck = 本回合已经攻击过
refusal-already-changed = 本回合已经变过身
refusal-just-left-prowl = 下回合才能再次潜行
refusal-off-board = 超出战场范围
refusal-occupied = 该格已被占据
refusal-water = 那里是深水
refusal-too-far = 走不到那里
refusal-not-a-jump = 只能沿直线跳跃
refusal-no-room = 无路可冲，也无物可撞

## Hints

hint-thinking = 正在寻找解法……按 { $cancel } 取消。
hint-priced = 用了提示，此战再获胜也不计分。按 { $hint } 查看，按 { $cancel } 作罢。
hint-who = { $reason }用{ $unit }：按 { $hint } 查看。
hint-averts = { $order }号军令将击中{ $victim }；{ $remedy }。
hint-averts-house = { $order }号军令将击中{ $which ->
        [only] 民居
        [north] 北边的民居
        [south] 南边的民居
        [west] 西边的民居
        [east] 东边的民居
       *[other] 一座民居
    }；{ $remedy }。
hint-remedy-felled = 可以击倒他
hint-remedy-drowned = 可以先让他溺亡
hint-remedy-seized = 夺符即可让它作废
hint-remedy-turned = 可以让他转向
hint-remedy-turned-on = 转向后他会击中{ $other }
hint-remedy-moved = 可以把他挪开
hint-remedy-moved-on = 挪开后他会击中{ $other }
hint-remedy-dodged = 还来得及躲开
hint-remedy-rewritten = 这道军令可以改写
hint-remedy-lulled = 可以让他睡去
hint-remedy-provoked = 可以激他提前动手
hint-remedy-blocked = 可以让它落空
hint-wins = 本回合即可获胜。
hint-seizes = 本回合可夺取{ $enemy }的虎符。
hint-fells = 本回合可击倒{ $enemy }。
hint-prepares = 本回合是为下回合做准备。
hint-moves = { $enemy }换个地方会更有用。
hint-keeps-quiet = 照这样下去，警钟就要响了。
hint-wins-over = 可以让{ $enemy }倒戈。
hint-what = { $unit }：{ $deed }。按 { $hint } 照做。
hint-end-turn = 本回合无需再行动。按 { $end-turn } 结束回合。
hint-impossible = 从这里已无法{ $goal ->
        [win] 获胜
       *[seal] 赢得印章
    }。按 { $hint } 退回{ $steps }步，那里有已知的解法。
hint-not-found = 从这里未能找到解法。按 { $hint } 退回{ $steps }步，那里有已知的解法。
hint-stumped = 从这里或之前的任何一步，都未能找到解法。
hint-walk = 走到标记格
hint-jump = 如图跳跃
hint-dash = 如图冲撞
hint-fire = 如图使用{ $weapon }
hint-switch = 换成{ $weapon }
hint-form = 变身
hint-prowl = 潜行
hint-unprowl = 现身
hint-goal-win = 提示助你获胜
hint-goal-challenge = 提示助你完成挑战{ $number }
hint-goal-all = 提示助你集齐印章

## The timeline, and replays

step-start = 战斗开始
step-numbered = 第{ $number }步：{ $deed }
step-walk = { $unit }行走
step-jump = { $unit }跳跃
step-dash = { $unit }冲撞
step-seize = { $unit }夺得虎符
step-fire = { $unit }使用{ $weapon }
step-switch = { $unit }更换兵器
step-form = 变身
step-prowl = { $unit }潜行或现身
step-end-turn = 回合结束
tree-won = { $steps }步获胜
tree-lost = 落败
tree-open = 未完
tree-place = 分支 { $branch }/{ $branches }
tree-close = 从这里继续
tree-travel = 移动
replay-title = 回放
replay-watch = 观看最佳回放
replay-take-over = 接手
replay-save = 存为文件
replay-leave = 离开
replay-altered = { $name }（已改动）
replay-differs = 这场战斗与你的关卡不同，因此没有印章。{ $differences }{ $more ->
    [0] {""}
   *[other] 另有{ $more }处不同。
}
differs-damage = { $name }的伤害是{ $own }，而非{ $original }。
differs-health = { $name }的生命是{ $own }，而非{ $original }。
differs-weapon = { $name }的攻击方式不同。
differs-unit = { $name }的移动、特性或兵器不同。
differs-turns = 回合数是{ $own }，而非{ $original }。
differs-prowl = 潜行的规则不同。
differs-ground = 地形不同。
differs-start = 开局布阵不同。
differs-goal = 目标不同。
differs-challenges = 挑战不同。
differs-verbs = 禁用的动作不同。
