# Model-translated from the English.

## Squads, by the names in roster.ron

squad-hunters = 猎户
squad-hunters-help = 能射，能推，能摔。起手没有护符，但什么场面都应付得来。
squad-boatmen = 船家
squad-boatmen-help = 自己踏水而行，把敌人送下水去；淹了一个，还能再走。
squad-powder = 火药坊
squad-powder-help = 先把地点着，再把敌人成排地推进去。
squad-tumblers = 杂耍班
squad-tumblers-help = 远远跳进人堆里，一落地，敌人不是转了向，就是散了开。
squad-clerks = 刀笔吏
squad-clerks-help = 改军令，催军令，夺来的兵多留一回合。力气活都归敌人。
squad-night = 夜行人
squad-night-help = 潜行，再走，出手伤害加倍。放倒一个，转眼不见。

## Set pieces

piece-bridge = 桥头
piece-bridge-help = 修桥本为方便往来，这下都来了。
piece-ambush = 埋伏
piece-ambush-help = 怪不得这条路这么清静。
piece-convoy = 押粮
piece-convoy-help = 一辆车，没有牛，惦记的人倒不少。
piece-siege = 围村
piece-siege-help = 四面来客，没一个带礼的。
piece-ford = 渡口
piece-ford-help = 水也有浅的地方，只是不多。
piece-camp = 敌营
piece-camp-help = 他们住得跟自己家似的，可惜是别人家。
piece-islands = 洲渚
piece-islands-help = 地方就这么点，总有人站不下。
piece-pass = 隘口
piece-pass-help = 左边是石头，右边是石头，中间排着队。
piece-crossroads = 十字路口
piece-crossroads-help = 四条路碰了头，谁也不肯让。
piece-magazine = 火药库
piece-magazine-help = 这么多火药，也没个人好好看着。
piece-breakout = 突围
piece-breakout-help = 主人家盛情，说什么也不让走。
piece-towpath = 纤道
piece-towpath-help = 粮车不会水，千万记着。

## Events

event-shrine = 路边小庙
event-shrine-text = 诚心上香，神仙便赏个小物件，诚心按铜钱算。他还有一面好旗，高高挂在一根朽梁上。
event-shrine-pray = 上香，添香火钱
event-shrine-borrow = 爬上去借旗

event-deserter = 逃兵
event-deserter-text = 沟里蹲着个逃兵，说只要补上欠饷就跟你走。不然，把那件偷来的兵器带走也行，倒贴钱。
event-deserter-hire = 补上欠饷
event-deserter-buy = 带走赃物

event-fire = 走水
event-fire-text = 一条街烧起来了，豁出一层皮还救得下。街尾那家有东西闪闪发亮，想看就得把房拆了。
event-fire-run = 提桶救火
event-fire-salvage = 拆房寻宝

event-wedding = 喜宴
event-wedding-text = 肯下场跳舞的，管汤管住，还有红包。肯唱曲的另有彩头，只是新娘的姨妈们耳朵刁，手也准。
event-wedding-dance = 下场跳舞
event-wedding-sing = 斗胆唱一曲

event-tax = 税吏
event-tax-text = 两户人家欠了税，没人垫上就要收房。他还出重金请人帮着算账，只是一算，就得算倒另一户。
event-tax-pay = 替他们垫税
event-tax-count = 帮他算账

event-weaver = 织娘
event-weaver-text = 她织的旗全州第一，价钱也是。她还缺个绷线的，按时辰给钱，只要不多嘴。
event-weaver-commission = 订一面旗
event-weaver-thread = 替她绷线

event-heron = 苍鹭
event-heron-text = 一只苍鹭总把亮闪闪的东西叼回荆棘深处的窝里。眼下它单腿站着，什么也不干，气色好得很。
event-heron-follow = 钻进荆棘丛
event-heron-watch = 学它歇着

event-armoury = 旧武库
event-armoury-text = 想进去只有一个豁口，里头全是锈铁刺。隔壁人家盼着把它封死，好睡个安稳觉，连谢钱都凑好了。
event-armoury-crawl = 钻进去
event-armoury-lock = 把它封死

event-ducks = 鸭群
event-ducks-text = 三百只鸭子哗变了，谁能赶回来，鸭主重谢。带头的那只他愿意贱卖，脖子上挂的东西一并奉送。
event-ducks-herd = 平定鸭乱
event-ducks-adopt = 买下带头的

event-widow = 寡妇
event-widow-text = 谁肯买瓦替她修屋顶，她就管住管汤。她家还有个房客，饭量抵得上一个兵，不如真去当一个。
event-widow-roof = 替她修屋顶
event-widow-son = 带走房客

## A night's rest

rest-sleep = 睡到日上三竿
rest-build = 帮乡亲盖房
rest-work = 打点零工
