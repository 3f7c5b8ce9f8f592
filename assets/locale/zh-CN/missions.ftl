# Model-translated from the English.

chapter-1 = 第一章 · 沿江村寨
chapter-1-summary = 虎符遭人伪造，官兵已到门前。当心急流。
chapter-2 = 第二章 · 烈火芦荡
chapter-2-summary = 芦苇干枯，大风将起，有人在幕后牵线。
chapter-3 = 第三章 · 冰封雄关
chapter-3-summary = 脚下是坚冰，最后一道关门后便是篡位者。

two-strings = 弓镖双绝
two-strings-summary = 猎手一张弓、一条绳镖，剩下的交给江水。
two-strings-walk = 红箭头是他的军令：射那座民居。点击标记格走过去，或用 { $directions } 和 { $confirm } 操作。
two-strings-shoot = 箭会射中直线上的首个目标。按 { $fire } 或点击“攻击”，瞄准后再按 { $fire } 或点击，即可放箭。
two-strings-clear = 预测会显示结束回合的代价：现在毫无损失。按 { $end-turn } 结束回合。任何一步都能按 { $undo } 撤销，这一步也不例外。
two-strings-missed = 他还没倒下，军令也还在。按 { $undo } 撤销这一箭。
two-strings-astray = 每回合只能移动一次，而这个位置不对。按 { $undo } 撤销，没有任何代价。
two-strings-switch = 来了个枪兵，一箭可射不倒。好在猎手带着两件兵器：按 { $switch } 即可切换。
two-strings-pull = 绳镖能把直线上的首个目标拉近一格。落入深水者都会溺亡。
two-strings-safe = 本回合民居安全了。下一个敌人将在哪一格现身，战场上会提前标出。
two-strings-too-many = 第一个弩手还在，这仗就难打了。按 { $undo } 退回第1回合，先射倒他。
two-strings-last = 最后一回合，看你的了。保住民居，办法不止一种。
two-strings-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。

about-face = 反戈一击
about-face-summary = 一名武僧，三道军令。跃过枪兵，借他的枪一用。
about-face-jump = 被你越过的敌人会转向你跳跃的方向。按 { $jump } 瞄准标记格，再按 { $jump } 起跳。
about-face-throw = 他一转身，军令也跟着转向。还剩两名弩手。被武僧摔出的人会落在他身后，朝向不变。
about-face-watch = 军令按编号依次执行，不分敌我。枪兵排第1。
about-face-again = 又是三道军令。长枪一刺能贯穿两人，武僧也受得起一点轻伤。
about-face-last = 最后一回合。别让民居受损，办法由你来想。
about-face-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。

powder-road = 硝烟古道
powder-road-summary = 贼兵把火药落在了路上，炮手正想原物奉还。
powder-road-dash = 冲撞至多冲出4格，并击退撞上的目标。按 { $dash } 沿路瞄准火药桶，再按 { $dash } 冲过去。
powder-road-blast = 火药桶受到伤害或撞上东西就会爆炸。这一桶身边可没有好人。
powder-road-boom = 爆炸会伤及并击退相邻四格的目标：或落入江中，或撞上岩石。
powder-road-slow = 民居安全了，但贼兵剩得太多，到第3回合也无法全歼。按 { $undo } 撤销，试试冲撞。
powder-road-firework = 第3回合结束前须全歼敌军。炮手还带着烟花：落在3格外，伤及落点并击退四周。
powder-road-safe = 本回合民居安全了，但下回合是全歼敌军的最后机会。
powder-road-last = 最后一回合：亲自动手也好，借刀杀人也罢，贼兵一个不留。若无计可施，按 { $undo } 退回第2回合。
powder-road-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。

tigers-leap = 猛虎跃江
tigers-leap-summary = 江面虽宽，拦得住姑娘，却拦不住猛虎。
tigers-leap-form = 三名弩手，同归一名校尉统率，可江面太宽，跳不过去。按 { $form } 化为猛虎。
tigers-leap-leap = 猛虎能跳2格或3格，还有自己的一套招式。
tigers-leap-claws = 三道军令，一击就能拦下。校尉一倒，部下的军令就全部作废。
tigers-leap-cancelled = 三道军令都作废了，但只限本回合。
tigers-leap-surrounded = 他们又瞄准了，而虎爪只拦得住一个。猛虎的本事可不止一双利爪。
tigers-leap-last = 又来一名校尉，单凭虎爪打不倒。最后一回合，看你的了。
tigers-leap-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。

soft-paws = 虎步无声
soft-paws-summary = 猎手负伤被围，生路只有一条：从敌阵中穿过去。
soft-paws-prowl = 身陷重围，再挨一下她就没命了。按 { $prowl } 潜行：潜行时只能走2格，但可以穿过敌人。
soft-paws-through = 他们看不见她了，但已下达的军令仍能命中潜行者。
soft-paws-hidden = 军令还在，你却已不在原地，敌人也不会再瞄准潜行者。
soft-paws-seen = 你暂时脱了险，却暴露了行踪，他们马上就会围上来。按 { $undo } 撤销，保持潜行。
soft-paws-far = 从这里怎么也够不着校尉。按 { $undo } 撤销。别忘了，守卫挡不住你。
soft-paws-late = 重新潜行会占用攻击，现在已经来不及了。按 { $undo } 撤销。
soft-paws-double = 最后一回合，必须击倒校尉。潜行中攻击，伤害翻倍。
soft-paws-open = 你已暴露，而本回合必须击倒校尉。若无计可施，按 { $undo } 撤销。
soft-paws-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。

reed-ford = 芦花渡
reed-ford-summary = 先夺校尉虎符，号令其部下，再取主将之符。
reed-ford-dash = 从侧面或背后冲撞将领即可夺符。选中猎手，按 { $dash } 瞄准他的侧面，再按 { $dash }。
reed-ford-command = 本回合他的部下归你指挥！选中标记的弩手（点击或按 { $next-unit }），按 { $fire } 射击他下方的同伙。
reed-ford-second = 他们每人都能行走一次、攻击一次。选中标记的弩手，让他射中间那人。
reed-ford-monk = 回合一结束他们就会重归敌营，趁现在多除掉几个。选中武僧，跳到标记格。
reed-ford-staff = 按 { $fire } 挥起禅杖，把标记的弩手打进江里。
reed-ford-thinned = 漂亮！夺下这名主将的虎符才算获胜。其余人手任你调遣，然后按 { $end-turn } 结束回合。
reed-ford-thin = 回合一结束，这些士兵就会重归敌营。先让他们和侠士一齐动手，能击倒几个是几个。
reed-ford-no-hands = 猛虎没有手，无法夺符。按 { $undo } 撤销，直到猎手变回人形。
reed-ford-undo = 只有夺下校尉的虎符，才能拦住三支弩箭。按 { $undo } 撤销，直到猎手能沿着大路直冲向他。
reed-ford-safe = 本回合民居安全了。准备好就按 { $end-turn } 结束回合。
reed-ford-danger = 先化解预测中的险情，再让一名侠士对准主将的侧面或背后。别击倒他，你要的是他的虎符。
reed-ford-line-up = 暂时安全。冲撞主将的侧面或背后即可获胜。用击退或过肩摔把他送上冲撞路线，或先逼近，下回合再动手。
reed-ford-second-troop = 又来一队人马，另有一枚虎符。夺下主将的虎符就能立即获胜。若无计可施，按 { $undo } 撤销。
reed-ford-yours = 回合结束前，这队人马都听你指挥。好好利用：要获胜，仍须夺下主将的虎符。
reed-ford-last = 最后一回合：冲撞主将的侧面或背后。被武僧摔过去的人，落地时可能正背对着武僧。也可按 { $undo } 撤销。

## After the lessons

mill-race = 磨坊急流
mill-race-summary = 这渠水推得动磨盘，也冲得走枪兵。
mill-race-current = 军令执行之前，急流会先把水中的人冲走一格。这道急流直通磨坊的深潭。
mill-race-aim = 被冲走的人仍会朝原来的方向攻击。把他推到这里，他的枪尖会对上谁？
mill-race-wade = 敌人一有机会就会上岸，再把他们弄下去。你也能涉水，但同样会被冲走。

shield-wall = 盾墙
shield-wall-summary = 三面盾牌封住了堤道，可谁的背后也没有盾。
shield-wall-front = 盾牌挡得住正面的攻击，却挡不住跳跃（{ $jump }）。越过盾墙，解决那个弩手。
shield-wall-back = 盾兵被越过后会转向你跳跃的方向，后背就露给了另一名侠士。
shield-wall-bash = 盾击不分敌我，一律击退。自己别背对江水，让他们背水去。

old-ferryman = 老艄公
old-ferryman-summary = 两道河汊，没有渡船，武僧偏又不识水性。
old-ferryman-hook = 只有艄公能渡过深水。按 { $switch } 换上挠钩：钩中谁，就与谁互换位置。
old-ferryman-swim = 攻击之后仍可移动，江水于他如同平地。武僧还有一道河汊要过。
old-ferryman-bank = 被钩中的人会落在艄公原先的位置。钩同伴要站上对岸，钩敌人不妨站在水里。

iron-magistrate = 铁面判官
iron-magistrate-summary = 他这辈子没挨过一下打，自有手下替他受着。
iron-magistrate-wounds = 你够不着弩手，却够得着判官。他受的每一次伤，都会转给离他最近的部下。
iron-magistrate-ford = 他面前一次只站得下一名侠士。把同伴击退，就能给下一位腾出位置。
iron-magistrate-alone = 场上的部下一个不剩，他才会受伤。当心惊堂木：急流会把你冲到他跟前。

dry-reeds = 枯苇野火
dry-reeds-summary = 一把火两头烧：一头是村子，一头是贼兵的火药。
dry-reeds-spread = 回合结束时，火焰造成1点伤害，引燃相邻的芦苇后熄灭。先对付枪兵，再看火往哪儿烧。
dry-reeds-stamp = 无论敌我，站在火焰中都会受1点伤害，并把火踩灭。这两处火，只有一处该灭。
dry-reeds-keg = 火焰先于所有军令生效，还能引爆火药桶。那边交给火，剩下的归你。

fan-dance = 扇底回风
fan-dance-summary = 谁也登不上那片沙洲，好在舞姬用不着上去。
fan-dance-fan = 舞扇能让直线上的第一个敌人背对舞姬，军令也跟着转向。这杆枪该指向哪儿？
fan-dance-lantern = 选中舞姬，按 { $switch } 换上灯笼，可点燃2格外的那一格。火焰先于所有军令生效。

fire-arrows = 火箭如雨
fire-arrows-summary = 箭落之处必起火，你能选的只有落在哪儿。
fire-arrows-where = 火箭落在哪一格，哪一格就起火，挡下也一样。空地上的火会自己熄灭，芦苇却连着民居。
fire-arrows-use = 敌人会走出火焰，但你可以把他们推回去、钩回去。谁站在火里，谁就把火踩灭。

headlong = 横冲直撞
headlong-summary = 骑兵一冲便收不住，管他前头是深潭还是自家校尉。
headlong-charge = 骑兵会一直冲到撞上东西为止，若先遇到深水就会淹死。把他击退一格，冲锋路线也随之平移。
headlong-aim = 两次冲锋就能撞倒校尉。骑兵会停在目标跟前，说不定正好挡住另一名骑兵。
headlong-again = 再撞一次就够了。把骑兵引向校尉，或把校尉推上冲锋路线：他一倒下，后面的军令全部作废。

grain-cart = 护送粮车
grain-cart-summary = 牛跑了，贼兵可没跑。把粮食送过去。
grain-cart-push = 粮车要靠击退或拉动才会走，冲撞也算。把它推过弯道，避开两路攻击。
grain-cart-care = 碰撞也会伤到粮车。烟花能击退落点四周的东西，却不会炸伤它们。

double-time = 急鼓连催
double-time-summary = 战鼓一响，军令连发两次，可不管面前站的是谁。
double-time-twice = 有鼓将在，每道军令都执行两次。弩手挨两下就倒，不如让他们自相残杀。
double-time-drummer = 击倒鼓将或夺下他的虎符，军令便不再加倍。可只要鼓声不停，他们的误伤也会加倍。

short-fuse = 一触即发
short-fuse-summary = 火药兵一箭就倒，要紧的是他身边站着谁。
short-fuse-burst = 火药兵倒下时会像火药桶一样爆炸，倒在这里会连民居一起炸掉。给他换几个邻居吧。
short-fuse-second = 最后一回合，又来一个火药兵。碰撞和箭一样能击倒他，与他相撞的人也会受伤。

the-hounds = 猎犬追踪
the-hounds-summary = 堤上的守卫看不见潜行者，他的猎犬却闻得到。
the-hounds-bend = 盾兵把守着拐角。按 { $prowl } 潜行可悄悄穿过他，但猎犬照样会追来。
the-hounds-scent = 躲是躲不过猎犬的。不过它只有2点生命，而潜行中攻击伤害翻倍。

hook-and-line = 愿者上钩
hook-and-line-summary = 校尉守着礁石不肯出来，可钩索从不认人。
hook-and-line-pull = 钩索手会把直线上首个目标拉近一格。隔着水会让你溺亡，顺着岸却能白送你一步。
hook-and-line-catch = 校尉总盯着看得见的最近的侠士。借钩索悄悄靠近他，或让钩索掉头把他拖出来。

the-puppeteer = 傀儡师
the-puppeteer-summary = 整队人马都悬在她的丝线上，不妨扯上一把。
the-puppeteer-strings = 让傀儡师转向或将她击退，全体部下都会照做，哪怕她自己被岩石挡住。留意水边。
the-puppeteer-last = 此战须全歼敌军，而她一倒，丝线就断了。不妨留她唱最后一出。

black-ice = 玄冰
black-ice-summary = 冰封的山湖上，轻轻一推就能滑出老远。
black-ice-slide = 被推上冰面就会一直滑，直到离开冰面或撞上东西。行走不会打滑。该让他们各自停在哪里？
black-ice-stop = 滑行时撞上别人，两人都会受伤；若是滑进水里，就不必再补一招了。

falling-stars = 飞石如星
falling-stars-summary = 什么都挡不住巨石，可它总是正好落在四格外。
falling-stars-range = 巨石越过一切，恰好落在4格外。挪动投石车，落点也跟着挪。该让谁挨这一下？

temple-gong = 古寺铜锣
temple-gong-summary = 锣声一响，人人回头。先让他们站成一线。
temple-gong-ring = 敲响铜锣，同行同列的敌人都会转身面向它，军令也随之转向。先把他们排到线上。
temple-gong-first = 腾不出手？任何东西击中铜锣都能敲响它，敌人的弩箭也行。看看谁最先攻击。

sledge-run = 冰湖运粮
sledge-run-summary = 粮食必须运过湖去，可粮车上了冰就刹不住。
sledge-run-stopper = 粮车滑上实地会安然停下。用人去挡也能让它停住，但这样的碰撞它只经得起一次。

cold-steel = 寒锋铁骑
cold-steel-summary = 盾牌在前，铁骑在后，脚下全是冰。
cold-steel-backs = 滑到堤道上就会停下，而盾牌挡不住背后刺来的长枪。

three-tallies = 连夺三符
three-tallies-summary = 三名将领层层相统，借下一级的兵，破上一级的防。
three-tallies-keys = 冲撞破不了那两面盾牌，对岸的敌兵却够得着。先从最低一级的将领下手。

the-beacon = 烽火台
the-beacon-summary = 校尉的高台人上不去，火却上得去。先布药，再点火。
the-beacon-plan = 火能从铜锣下烧过去，但一桶火药炸不倒他。那个火药兵听命于大路上那名校尉的虎符。

white-silence = 雪落无声
white-silence-summary = 两片冰湖，时间紧迫。就让钩索手来拉纤吧。
white-silence-ride = 绕过山脊路途遥远。在冰面上，一拉一推都能把你送到对岸，敌人出手也一样。

last-gate = 最后一关
last-gate-summary = 敌军共有四波。把鼓将留到最后：投石车听他号令。
last-gate-drummer = 下回合两架投石车将登上高崖。击倒鼓将或夺他的符，只能作废已下达的军令：先别急！

true-tally = 虎符归真
true-tally-summary = 剪除篡位者的羽翼，夺回他窃走的虎符。
true-tally-tower = 只要还有将领持符，就夺不了篡位者的虎符。侠士够不着这名鼓将，巨石却可以。
true-tally-orders = 在篡位者麾下，将领倒下也不会使军令作废；但夺下那名将领的虎符，军令照样作废。
true-tally-officers = 又有将领应召而来。逐一夺符或击倒，再从侧面或背后冲撞篡位者。千万别击倒他！
true-tally-no-catapult = 投石车已毁，再也够不着鼓将了。按 { $undo } 退回，或按 { $hint } 求助。
