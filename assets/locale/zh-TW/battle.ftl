verb-jump = 跳躍
verb-dash = 衝撞
verb-fire = 攻擊
verb-switch = 換兵器
verb-form = 變身
verb-prowl = 潛行
verb-unprowl = 現身
help-jump = 消耗移動：{ $lengths ->
        [0] 沿直線躍出
        [1] 躍出正好{ $jump }格
       *[other] 躍出{ $jump }格
    }，可越過一切。被越過的敵人會轉向你跳躍的方向，軍令也跟著轉向。
help-dash = 消耗移動：{ $dash ->
        [0] 沿直線衝出
       *[other] 衝出最多{ $dash }格
    }，推開撞上的目標。{ $seizes ->
        [1] 撞中將領的側面或背後即可奪符，本回合由你指揮他的部下。
       *[0] 目標若撞上東西，兩者各受1點傷害；落水則溺斃。
    }
help-fire = 每回合一次：使用手中的兵器。
help-switch = 無消耗：換用另一件兵器，瞄準時也能換。
help-form = 無消耗，每回合一次：化為{ $form }{ $armed ->
        [0] ，沒有兵器
       *[other] ，使用{ $weapons }
    }。{ $lengths ->
        [0] 無法跳躍。
       *[other] 可跳{ $jump }格。
    }{ $seizes ->
        [0] 無法奪符。
       *[1] 可以奪符。
    }
help-form-none = 擁有兩種形態的俠士可在兩者之間變換。
help-prowl = 代替攻擊：隱藏身形。可走{ $walk }格，能穿過敵人，不會被瞄準，下次攻擊傷害×{ $times }。已下達的軍令仍會命中。

card-move = 移動
card-strike = 攻擊
card-prowling = 潛行中
card-seized = 本回合聽你指揮
about-friend = 生命{ $health }/{ $full }，可走{ $walk }格。
about-kind = 生命{ $health }，可走{ $walk }格。
about-rank = 將領：統領部下，身上有虎符可奪。
about-drummed = 戰鼓會使這道軍令執行兩次。
about-enemy = 生命{ $health }/{ $full }，可走{ $walk }格，面朝{ $facing ->
        [North] 上方
        [East] 右方
        [South] 下方
       *[West] 左方
    }。
about-weapon = { $name }：{ $help }
about-order-hits = { $number }號軍令將命中：{ $victims }。
about-order-misses = { $number }號軍令將會落空。
about-order-drowns = { $number }號軍令會讓他掉進深水。
about-order-cancelled = { $number }號軍令不會執行。
list-separator = {"、"}
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }
unit-lettered = { $name }{ $letter }
about-no-order = 本回合沒有軍令。
about-drill = 他的軍令：{ $deeds }。
deed-march = 行軍{ $tiles }格
deed-leap = 騰躍{ $tiles }格
deed-dash = 衝撞{ $tiles }格
deed-fire = 攻擊
list-then = { $others }，然後{ $last }
about-asleep = 熟睡中。回合結束時，他會聽見2格內未潛行的俠士。
about-wary = 已起疑。回合結束時，視線內有俠士就會驚動他。
about-army-Red = 隸屬紅軍。
about-army-White = 隸屬白軍。
about-officer = 將領，統率{ $troop }名部下。他一旦倒下或被奪符，部下的軍令就會作廢。
about-prowling = 潛行中：不會被敵人瞄準。

turn = 回合 { $turn }/{ $turns }
turn-orders = 軍令執行
turn-enemy = 敵軍移動
goal = 目標
goal-hold = { $turns ->
        [1] 守住本回合
       *[other] 堅守{ $turns }回合
    }
goal-rout = { $turns }回合內擊倒所有敵人
goal-fell = { $turns }回合內擊倒有標記的{ $target }
goal-seize = { $turns }回合內奪取有標記的{ $target }的虎符
goal-escape = { $turns }回合內讓{ $heroes }抵達出口
goal-deliver = { $turns }回合內把糧車送到出口
goal-truce = { $turns }回合內讓兩軍只剩一軍
goal-with-houses = { $goal }，且{ $spare ->
        [0] 不損失任何民房
        [1] 最多損失1間民房
       *[other] 最多損失{ $spare }間民房
    }
challenge = 挑戰
challenges = 挑戰
challenge-unhurt = 俠士無人受傷
challenge-houses = 保住所有民房
challenge-spare = 不讓任何敵人倒下
challenge-quick = { $number }回合內獲勝
challenge-without-jump = 不跳躍
challenge-without-dash = 不衝撞
challenge-without-switch = 不換兵器
challenge-without-form = 不變身
challenge-without-prowl = 不潛行
challenge-without-tally = 不奪符
challenge-fell = { $number ->
        [1] 擊倒1名敵人
       *[other] 擊倒{ $number }名敵人
    }
challenge-drown = { $number ->
        [1] 使1名敵人溺斃
       *[other] 使{ $number }名敵人溺斃
    }
challenge-crossfire = { $number ->
        [1] 借敵人之手擊倒1名敵人
       *[other] 借敵人之手擊倒{ $number }名敵人
    }
challenge-seize = { $number ->
        [1] 奪取1枚虎符
       *[other] 奪取{ $number }枚虎符
    }
challenge-burst = { $number ->
        [1] 引爆1個火藥桶
       *[other] 引爆{ $number }個火藥桶
    }
challenge-burn = { $number ->
        [1] 用火焰擊倒1名敵人
       *[other] 用火焰擊倒{ $number }名敵人
    }
challenge-defect = { $number ->
        [1] 讓1名敵人倒戈
       *[other] 讓{ $number }名敵人倒戈
    }
challenge-unseen = 不驚動任何哨兵
challenge-counted = { $task }（{ $done }/{ $number }）
challenge-open = 非必要：達成此項並獲勝，可得一枚印章。
challenge-met = 目前達標：保持到獲勝，可得一枚印章。
challenge-earned = 這枚印章已經到手。
seal-earned = 已獲得
seal-hinted = 靠提示獲得
seal-open = 未獲得
challenge-unsealed = 已達成，但這次獲勝得不到印章。
challenge-failed = 照目前局面已無法達成，可復原再試。印章可分多次獲勝集齊。

chain = 指揮鏈
chain-no-order = 無軍令
chain-yours = 聽命於你
chain-asleep = 熟睡
chain-wary = 起疑
chain-at-once = 立刻執行
chain-misses = 落空
chain-drowns = 溺斃
chain-cancelled = 作廢
chain-several = { $count }個目標
chain-more = 另有{ $count }人沒有軍令
chain-coming = 本回合後有{ $count }名援兵抵達

forecast-now = 若現在結束回合
forecast-after = 若這樣行動後結束回合
forecast-this = 若這樣行動
forecast-unfolding = 你已結束回合
forecast-over = 戰鬥已結束
forecast-safe = 將毫無損失
forecast-costly = 將有所損失
forecast-loses = 此戰將落敗
forecast-wins = 此戰將獲勝
forecast-lost = 此戰落敗
forecast-won = 此戰獲勝
forecast-separator = {"；"}
forecast-houses = { $count ->
        [1] 1間民房將被毀
       *[other] { $count }間民房將被毀
    }
forecast-enemies = { $count ->
        [1] 1名敵人將倒下
       *[other] { $count }名敵人將倒下
    }
forecast-alarmed = { $count ->
        [1] 1名哨兵將被驚動
       *[other] { $count }名哨兵將被驚動
    }
forecast-defectors = { $count }人將倒戈
forecast-bell = 警鐘將被敲響
forecast-hero-hurt = { $hero }將受{ $damage }點傷害
forecast-hero-falls = { $hero }將倒下
forecast-hero-slain = { $cause }將擊倒{ $hero }
forecast-hero-drowns = { $hero }將溺斃
forecast-hero-burns = { $hero }將葬身火海
forecast-cart-sinks = { $hero }將沉入水中
forecast-tally-lost = 有標記的將領將倒下，虎符隨之遺失
forecast-out-of-time = 回合將用盡，目標尚未達成
defeat-hero = { $hero }倒下了
defeat-houses = { $count ->
        [1] 1間民房被毀
       *[other] { $count }間民房被毀
    }
defeat-tally = 將領倒下，虎符隨之遺失
defeat-cart = 糧車沒了
defeat-bell = 警鐘已響
defeat-time = 回合已用盡

callout-seize = { $count ->
        [0] 奪取虎符
        [1] 奪符，接管1名士兵
       *[other] 奪符，接管{ $count }名士兵
    }
callout-shield = 會被他的盾牌擋下
callout-hand-over = { $count }人將投靠他
complaint-out-of-reach = 手中的兵器從這裡打不到
complaint-no-direction = 請先瞄準：指向目標或按方向
complaint-no-undo = 沒有可復原的步驟
complaint-no-redo = 沒有可重做的步驟
complaint-all-spent = 全員都已行動，請結束回合
refusal-battle-over = 戰鬥已結束
refusal-not-yours = 這個單位不聽你指揮
refusal-withheld = 本關不能用，之後才會學到
refusal-unable = 這個單位不會這一招
refusal-prowling = 潛行時無法跳躍或衝撞
refusal-stuck = 水田裡走不出去：請跳躍或衝撞
refusal-already-moved = 本回合已經移動過
refusal-already-struck = 本回合已經攻擊過
refusal-already-changed = 本回合已經變身過
refusal-just-left-prowl = 下回合才能再次潛行
refusal-off-board = 超出戰場範圍
refusal-occupied = 那一格被占住了
refusal-water = 那裡是深水
refusal-too-far = 走不到那裡
refusal-not-a-jump = 只能沿直線跳躍
refusal-no-room = 沒有路可衝，也沒有東西可推

hint-thinking = 正在尋找解法……按 { $cancel } 停止。
hint-priced = 用了提示，這一戰獲勝也不計分。按 { $hint } 查看，按 { $cancel } 作罷。
hint-who = { $reason }用{ $unit }：按 { $hint } 看做法。
hint-averts = { $order }號軍令將命中{ $victim }；{ $remedy }。
hint-averts-house = { $order }號軍令將命中{ $which ->
        [only] 民房
        [north] 北邊的民房
        [south] 南邊的民房
        [west] 西邊的民房
        [east] 東邊的民房
       *[other] 一間民房
    }；{ $remedy }。
hint-remedy-felled = 可以擊倒他
hint-remedy-drowned = 可以先讓他溺斃
hint-remedy-seized = 奪符就能讓它作廢
hint-remedy-turned = 可以讓他轉向
hint-remedy-turned-on = 轉向後他會命中{ $other }
hint-remedy-moved = 可以把他挪開
hint-remedy-moved-on = 挪開後他會命中{ $other }
hint-remedy-dodged = 還來得及躲開
hint-remedy-rewritten = 這道軍令可以改寫
hint-remedy-lulled = 可以讓他睡著
hint-remedy-provoked = 可以激他提早動手
hint-remedy-blocked = 可以讓它打不到
hint-wins = 本回合就能獲勝。
hint-seizes = 本回合可以奪取{ $enemy }的虎符。
hint-fells = 本回合可以擊倒{ $enemy }。
hint-prepares = 本回合要為下回合做準備。
hint-moves = { $enemy }換個位置會更有用。
hint-keeps-quiet = 照這樣下去，警鐘就要響了。
hint-wins-over = 可以讓{ $enemy }倒戈。
hint-what = { $unit }：{ $deed }。按 { $hint } 照做。
hint-end-turn = 本回合不必再行動了。按 { $end-turn } 結束回合。
hint-impossible = 從這裡已無法{ $goal ->
        [win] 獲勝
       *[seal] 贏得那枚印章
    }。按 { $hint } 退回{ $steps ->
        [1] 一步
       *[other] { $steps }步
    }，那裡有已知的解法。
hint-not-found = 從這裡找不到解法。按 { $hint } 退回{ $steps ->
        [1] 一步
       *[other] { $steps }步
    }，那裡有已知的解法。
hint-stumped = 從這裡或之前任何一步，都沒有找到解法。
hint-walk = 走到標記的格子
hint-jump = 如圖跳躍
hint-dash = 如圖衝撞
hint-fire = 如圖使用{ $weapon }
hint-switch = 換成{ $weapon }
hint-form = 變身
hint-prowl = 潛行
hint-unprowl = 現身
hint-goal-win = 提示助你獲勝
hint-goal-challenge = 提示助你完成挑戰{ $number }
hint-goal-all = 提示助你集齊印章

step-start = 戰鬥開始
step-numbered = 第{ $number }步：{ $deed }
step-walk = { $unit }行走
step-jump = { $unit }跳躍
step-dash = { $unit }衝撞
step-seize = { $unit }奪得虎符
step-fire = { $unit }使用{ $weapon }
step-switch = { $unit }換兵器
step-form = 變身
step-prowl = { $unit }潛行或現身
step-end-turn = 回合結束
tree-won = { $steps }步獲勝
tree-lost = 落敗
tree-open = 未完
tree-place = 分支 { $branch }/{ $branches }
tree-close = 從這裡繼續
tree-travel = 移動
replay-title = 重播
replay-watch = 觀看最佳解法
replay-take-over = 接手
replay-save = 存成檔案
replay-leave = 離開
replay-altered = { $name }（已更動）
replay-differs = 這場戰鬥與你的關卡不同，因此得不到印章。{ $differences }{ $more ->
    [0] {""}
   *[other] 另有{ $more }處不同。
}
differs-damage = { $name }的傷害是{ $own }，而非{ $original }。
differs-health = { $name }的生命是{ $own }，而非{ $original }。
differs-weapon = { $name }的效果不同。
differs-unit = { $name }的移動、特性或兵器不同。
differs-turns = 回合數是{ $own }，而非{ $original }。
differs-prowl = 潛行的規則不同。
differs-ground = 地形不同。
differs-start = 開局布陣不同。
differs-goal = 目標不同。
differs-challenges = 挑戰不同。
differs-verbs = 禁用的動作不同。
