# Model-translated from the English.

chapter-1 = 第一章 · 沿江村寨

two-strings = 弓镖双绝
two-strings-summary = 猎手一张弓、一条绳镖，剩下的交给江水。
two-strings-walk = 红箭头是他的军令：射那座民居。点击标记格走过去，或用 { $directions } 和 { $confirm } 操作。
two-strings-shoot = 右侧的推演会告诉你结束回合的代价。按 { $fire } 或点击“攻击”，瞄准他，再按 { $fire } 或点击。
two-strings-clear = 推演显示毫无损失。按 { $end-turn } 结束回合。任何一步都能按 { $undo } 撤销，结束回合也不例外。
two-strings-missed = 他还没倒下，军令也还在。按 { $undo } 撤销这一箭。
two-strings-astray = 每回合只能移动一次，而这个位置不对。按 { $undo } 撤销，没有任何代价。
two-strings-bank = 来了个枪兵，一箭可射不倒！好在他紧挨着江水。走到标记格，与他隔江相对。
two-strings-switch = 一箭只能伤到这枪兵的皮毛。按 { $switch } 换上绳镖，它能把人拉过来。
two-strings-pull = 现在按 { $fire } 瞄准枪兵，再按 { $fire } 把他拉进江里。
two-strings-safe = 民居安全了。按 { $end-turn } 结束回合。下一个敌人将在哪一格现身，战场上会提前标出。
two-strings-too-many = 第一个弩手还在，这仗就难打了。按 { $undo } 退回第1回合，先射倒他。
two-strings-last = 最后一回合，看你的了。保住民居，办法不止一种。有 { $undo } 可以撤销，尽管去试。
two-strings-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。
two-strings-win = 民居保住了。按 { $end-turn } 结束回合即可获胜。

about-face = 反戈一击
about-face-summary = 一名武僧，三道军令。跃过枪兵，借他的枪一用。
about-face-jump = 被你越过的敌人会转向你跳跃的方向。按 { $jump } 瞄准标记格，再按 { $jump } 起跳。
about-face-switch = 他一转身，军令也跟着转向，正对着你！按 { $switch } 把禅杖换成过肩摔。
about-face-throw = 按 { $fire } 瞄准枪兵，再按 { $fire } 把他摔到身后。落地后他的朝向不变。
about-face-watch = 看看他的枪现在指着谁。他排第1，会最先出手。按 { $end-turn } 结束回合，看场好戏。
about-face-again = 又是三道军令。长枪一刺能贯穿两人，武僧也受得起一点轻伤。该让谁转个身呢？
about-face-safe = 本回合民居安全了。若还没出手，也可以补上一招，再按 { $end-turn } 结束回合。
about-face-last = 最后一回合。转向、击退、过肩摔，怎样都行，别伤到民居就好。试错了就按 { $undo } 撤销。
about-face-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。
about-face-win = 民居保住了。按 { $end-turn } 结束回合即可获胜。

powder-road = 硝烟古道
powder-road-summary = 贼兵把火药落在了路上，炮手正想原物奉还。
powder-road-dash = 冲撞至多冲出4格，并击退撞上的目标。按 { $dash } 沿路瞄准火药桶，再按 { $dash } 冲过去。
powder-road-blast = 火药桶撞上东西就会爆炸。按 { $fire } 瞄准它，再按 { $fire } 把它轰向枪兵。
powder-road-switch = 烟花在这里派不上用场。按 { $switch } 换回震山炮。
powder-road-boom = 爆炸会伤及并击退相邻四格的目标：或落入江中，或撞上岩石。按 { $end-turn } 结束回合。
powder-road-slow = 民居安全了，但贼兵剩得太多，到第3回合也无法全歼。按 { $undo } 撤销，试试冲撞。
powder-road-firework = 第3回合结束前须全歼敌军。震山炮能击退；按 { $switch } 换上烟花，可打3格外，伤及落点并击退四周。
powder-road-safe = 本回合毫无损失。准备好就按 { $end-turn } 结束回合，但下回合是全歼敌军的最后机会。
powder-road-last = 最后一回合：亲自动手也好，借刀杀人也罢，贼兵一个不留。若无计可施，按 { $undo } 退回第2回合。
powder-road-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。
powder-road-win = 他们会倒在自己的军令之下。按 { $end-turn } 结束回合即可获胜。

tigers-leap = 猛虎跃江
tigers-leap-summary = 江面虽宽，拦得住姑娘，却拦不住猛虎。
tigers-leap-form = 三名弩手，同归一名校尉统率，可江面太宽，跳不过去。按 { $form } 化为猛虎。
tigers-leap-leap = 猛虎能跳2格或3格。按 { $jump } 跳到标记格。
tigers-leap-claws = 校尉一倒，部下的军令全部作废。虎爪能造成2点伤害：按 { $fire } 攻击他。
tigers-leap-switch = 虎啸可吼不倒校尉。按 { $switch } 换回虎爪。
tigers-leap-cancelled = 三道军令都作废了，但只限本回合。按 { $end-turn } 结束回合。
tigers-leap-surrounded = 他们又瞄准了，而虎爪只拦得住一个。按 { $switch } 换成虎啸，可击退相邻四格的目标。
tigers-leap-roar = 一个背后是江水，另一个背后是同伙。按 { $fire } 准备，再按 { $fire } 发出虎啸。
tigers-leap-safe = 本回合民居安全了。准备好就按 { $end-turn } 结束回合。
tigers-leap-last = 又来一名校尉，单凭虎爪打不倒。他倒下会怎样，你已经见识过了。试错了就按 { $undo } 撤销。
tigers-leap-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。
tigers-leap-win = 民居保住了。按 { $end-turn } 结束回合即可获胜。

soft-paws = 虎步无声
soft-paws-summary = 猎手负伤被围，生路只有一条：从敌阵中穿过去。
soft-paws-prowl = 身陷重围，再挨一下她就没命了。按 { $prowl } 潜行：潜行时可以穿过敌人。
soft-paws-through = 已下达的军令仍能命中潜行者。穿过枪兵，溜到标记格。
soft-paws-hidden = 军令还在，你却已不在原地，敌人也不会再瞄准潜行者。按 { $end-turn } 结束回合。
soft-paws-seen = 你脱了困，却又暴露了行踪。按 { $undo } 撤销以保持潜行，或按 { $end-turn } 结束回合，冒险一搏。
soft-paws-creep = 他们跟丢了。潜行时只能走2格，而你必须在第3回合结束前击倒校尉。找条路靠近他。
soft-paws-close = 就快到了。先别出手，免得暴露行踪。按 { $end-turn } 结束回合。
soft-paws-far = 从这里再走一次也够不着校尉。按 { $undo } 撤销。别忘了，守卫挡不住你。
soft-paws-late = 重新潜行要消耗出手，现在已经来不及了。按 { $undo } 撤销。
soft-paws-risk = 他们发现你了，马上就会追来。若是有意为之，按 { $end-turn } 结束回合；否则按 { $undo } 撤销。
soft-paws-double = 潜行中出手，伤害翻倍。校尉有4点生命，你哪一招能造成2点伤害？若够不着，按 { $undo } 撤销。
soft-paws-open = 你已暴露。避开他们的军令，在第3回合结束前击倒校尉，或按 { $undo } 撤销。
soft-paws-undo = 现在结束回合就会战败。按 { $undo } 撤销，换个办法。
soft-paws-win = 他会倒在自己人的军令之下。按 { $end-turn } 结束回合即可获胜。

reed-ford = 芦花渡
reed-ford-summary = 先夺校尉虎符，号令其部下，再取主将之符。
reed-ford-dash = 从侧面或背后冲撞将领即可夺符。选中猎手，按 { $dash } 瞄准他的侧面，再按 { $dash } 。
reed-ford-command = 本回合他的部下归你指挥！选中标记的弩手（点击或按 { $next-unit } ），按 { $fire } 射击他下方的同伙。
reed-ford-second = 他们每人都能行走一次、攻击一次。选中标记的弩手，让他射中间那人。
reed-ford-monk = 回合一结束他们就会重归敌营，趁现在多除掉几个。选中武僧，跳到标记格。
reed-ford-staff = 按 { $fire } 挥起禅杖，把标记的弩手打进江里。
reed-ford-thinned = 漂亮！夺下这名主将的虎符才算获胜。其余人手任你调遣，然后按 { $end-turn } 结束回合。
reed-ford-thin = 回合一结束，这些士兵就会重归敌营。先让他们和侠士一齐动手，能击倒几个是几个。
reed-ford-no-hands = 猛虎没有手，无法夺符。按 { $undo } 撤销，直到猎手变回人形。
reed-ford-undo = 只有夺下校尉的虎符，才能拦住三支弩箭。按 { $undo } 撤销，直到猎手能沿着大路直冲向他。
reed-ford-safe = 本回合民居安全了。准备好就按 { $end-turn } 结束回合。
reed-ford-danger = 先化解推演中的险情，再让一名侠士对准主将的侧面或背后。别击倒他，你要的是他的虎符。
reed-ford-line-up = 暂时安全。冲撞主将的侧面或背后即可获胜。用击退或过肩摔把他送上冲撞路线，或先逼近，下回合再动手。
reed-ford-second-troop = 又来一队人马，另有一枚虎符。夺下主将的虎符就能立即获胜。若无计可施，按 { $undo } 撤销。
reed-ford-yours = 回合结束前，这队人马都听你指挥。好好利用：要获胜，仍须夺下主将的虎符。
reed-ford-last = 最后一回合：冲撞主将的侧面或背后。被武僧摔过去的人，落地时可能正背对着武僧。也可按 { $undo } 撤销。

replay-prompt = 这是一段回放。按 { $redo } 看下一步，按 { $undo } 退回，也可以随时接手。
