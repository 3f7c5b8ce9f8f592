told-placed = { $tile }的{ $name }
told-walk = { $unit }走到{ $tile }。
told-jump = { $unit }跳到{ $tile }。
told-dash = { $unit }衝到{ $tile }。
told-fire = { $unit }朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }使用{ $weapon }。
told-lands = 落在{ $tile }。
told-miss = 什麼都沒打中。
told-switch = { $unit }換用{ $weapon }。
told-form = { $unit }化為{ $form }。
told-prowl = { $unit }開始潛行。
told-unprowl = { $unit }現身。
told-pushed = { $unit }被移到{ $tile }。
told-collides = { $unit }撞上了{ $other }。
told-stopped = { $unit }受到推擠，但無法移動。
told-seize = { $count ->
        [0] { $unit }奪得{ $other }的虎符。
       *[other] { $unit }奪得{ $other }的虎符，本回合指揮{ $count }名士兵。
    }
told-wound = { $unit }受到{ $damage }點傷害，還剩{ $health }點生命。
told-falls = { $unit }倒下了。
told-drowns = { $unit }溺斃。
told-destroyed = { $unit }被毀。
told-sinks = { $unit }沉入水中。
told-burst = { $tile }發生爆炸。
told-parried = { $unit }用盾牌擋下這一擊。
told-turned = { $unit }轉向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
told-obey = { $unit }執行軍令。
told-rewritten = { $unit }的軍令被改寫。
told-renumbered = { $unit }的軍令改為{ $number }號。
told-cancelled = { $unit }的{ $number }號軍令作廢。
told-enlists = { $unit }改歸另一名將領統率。
told-defects = { $unit }倒戈。
told-asleep = { $unit }睡著了。
told-wary = { $unit }開始起疑。
told-alarmed = { $unit }被驚動。
told-charm = 效果觸發：{ $name }。
told-ring = { $tile }的銅鑼響了。
told-flames = 這些格子起火：{ $tiles }。
told-release = 奪符得來的士兵回到原本的軍隊。
told-arrive = { $unit }抵達{ $tile }。
told-blocked = { $tile }被占住了，{ $unit }無法抵達。
told-aim = { $unit }領到{ $number }號軍令，面朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
told-turn = 第{ $turn }回合開始，共{ $turns }回合。
told-victory = 此戰獲勝。
told-defeat = 此戰落敗。{ $reason }。

log-title = 戰鬥紀錄
log-about = 最新的一步排在最前面。直欄由左起標字母，橫列由上起標數字。
log-empty = 還沒有發生任何事。

read-keys = 用 { $directions } 移動游標。按 { $read-board } 朗讀戰場，按 { $next-threat } 朗讀下一個威脅，按 { $read-forecast } 朗讀預測，按 { $describe } 朗讀游標處的詳情。按 { $battle-log } 開啟戰鬥紀錄。
read-size = 戰場從左上角的a1到右下角的{ $tile }。
read-group = { $name }：{ $tiles }。
read-open-ground = 空地
read-current = 急流，流向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }
read-waymark = 路標，指向{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }
read-health = 生命{ $health }點，上限{ $full }點。
read-faces = 面朝{ $way ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
read-officer = 將領，持有虎符。
read-under = 隸屬於{ $other }。
read-target = 這就是關卡目標所指的單位。
read-holds = 手持：{ $weapon }。
read-can-both = 還能移動和攻擊。
read-can-move = 還能移動。
read-can-fire = 還能攻擊。
read-can-neither = 已經移動並攻擊過。
read-arrival = 回合結束時，{ $unit }會抵達{ $tile }。
read-danger = { $count ->
        [1] { $numbers }號軍令將命中這一格。
       *[other] { $numbers }號軍令都將命中這一格。
    }
read-cursor = 游標在{ $tile }。
read-marked = 標記的格子是{ $tile }。
read-selected = 已選取：{ $unit }。
read-armed = { $verb }：請選擇方向。
read-disarmed = 目前沒有瞄準。
read-outcome = 若確認：
read-threat = { $number }號軍令，{ $count }個威脅中的第{ $place }個：{ $unit }。
read-no-threat = 敵人都沒有軍令。
read-undone = 已復原。{ $step }。
read-travelled = 目前位於：{ $step }。
read-challenge-met = 挑戰，目前達標：{ $task }。
read-challenge-open = 挑戰，尚未達成：{ $task }。
read-challenge-failed = 挑戰，已失敗：{ $task }。
read-point = 第{ $number }步

touch-again = 再點一次即可執行
