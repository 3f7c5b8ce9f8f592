# Model-translated from the English.

told-placed = { $tile }的{ $name }
told-walk = { $unit }走到{ $tile }。
told-jump = { $unit }跳到{ $tile }。
told-dash = { $unit }冲到{ $tile }。
told-fire = { $unit }朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }使用{ $weapon }。
told-lands = 落在{ $tile }。
told-miss = 没有命中任何目标。
told-switch = { $unit }换用{ $weapon }。
told-form = { $unit }化为{ $form }。
told-prowl = { $unit }开始潜行。
told-unprowl = { $unit }现身。
told-pushed = { $unit }被移到{ $tile }。
told-collides = { $unit }撞上了{ $other }。
told-stopped = { $unit }受到推动，但无法移动。
told-seize = { $count ->
        [0] { $unit }夺得{ $other }的虎符。
       *[other] { $unit }夺得{ $other }的虎符，本回合指挥{ $count }名士兵。
    }
told-wound = { $unit }受到{ $damage }点伤害，还剩{ $health }点生命。
told-falls = { $unit }倒下了。
told-drowns = { $unit }溺亡。
told-destroyed = { $unit }被毁。
told-sinks = { $unit }沉入水中。
told-burst = { $tile }发生爆炸。
told-parried = { $unit }用盾牌挡下了这一击。
told-turned = { $unit }转向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
told-obey = { $unit }执行军令。
told-rewritten = { $unit }的军令被改写。
told-renumbered = { $unit }的军令改为{ $number }号。
told-cancelled = { $unit }的{ $number }号军令作废。
told-enlists = { $unit }改归另一名将领统率。
told-defects = { $unit }倒戈。
told-asleep = { $unit }睡着了。
told-wary = { $unit }警觉起来。
told-alarmed = { $unit }被惊醒。
told-charm = 效果触发：{ $name }。
told-ring = { $tile }的铜锣响了。
told-flames = 以下格子起火：{ $tiles }。
told-release = 夺符得来的士兵回归原军。
told-arrive = { $unit }抵达{ $tile }。
told-blocked = { $tile }已被占据，{ $unit }无法抵达。
told-aim = { $unit }领到{ $number }号军令，面朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
told-turn = 第{ $turn }回合开始，共{ $turns }回合。
told-victory = 此战告捷。
told-defeat = 此战落败。{ $reason }。

log-title = 战斗记录
log-about = 最新的一步排在最前。列从左起用字母标记，行从上起用数字标记。
log-empty = 还没有发生任何事。

read-keys = 用 { $directions } 移动光标。按 { $read-board } 朗读战场，按 { $next-threat } 朗读下一个威胁，按 { $read-forecast } 朗读预测，按 { $describe } 朗读光标处的详情。按 { $battle-log } 打开战斗记录。
read-size = 战场从左上角的a1到右下角的{ $tile }。
read-group = { $name }：{ $tiles }。
read-open-ground = 空地
read-current = 急流，流向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }
read-waymark = 路标，指向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }
read-health = 生命{ $health }点，上限{ $full }点。
read-faces = 面朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
read-officer = 将领，持有虎符。
read-under = 隶属于{ $other }。
read-target = 这是本关目标所指的单位。
read-holds = 手持：{ $weapon }。
read-can-both = 还能移动和攻击。
read-can-move = 还能移动。
read-can-fire = 还能攻击。
read-can-neither = 已经移动并攻击过。
read-arrival = 回合结束时，{ $unit }将抵达{ $tile }。
read-danger = { $count ->
        [1] { $numbers }号军令将命中此格。
       *[other] { $numbers }号军令都将命中此格。
    }
read-cursor = 光标在{ $tile }。
read-marked = 标记格是{ $tile }。
read-selected = 已选中：{ $unit }。
read-armed = { $verb }：请选择方向。
read-disarmed = 当前没有瞄准。
read-outcome = 若确认：
read-threat = { $number }号军令，{ $count }个威胁中的第{ $place }个：{ $unit }。
read-no-threat = 敌人都没有军令。
read-undone = 已撤销。{ $step }。
read-travelled = 当前位于：{ $step }。
read-challenge-met = 挑战，目前达标：{ $task }。
read-challenge-open = 挑战，尚未达成：{ $task }。
read-challenge-failed = 挑战，已失败：{ $task }。
read-point = 第{ $number }步

touch-again = 再点一次即可执行
