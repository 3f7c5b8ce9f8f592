verb-jump = 跳躍
verb-dash = 突進
verb-fire = 攻撃
verb-switch = 持ち替え
verb-form = 変身
verb-prowl = 潜伏
verb-unprowl = 潜伏解除
help-jump = 移動：何でも越えて{ $lengths ->
        [0] 一直線に
        [1] ちょうど{ $jump }マス
       *[other] { $jump }マス
    }跳ぶ。跳び越された敵は、命令ごと跳んだ方向を向く。
help-dash = 移動：{ $dash ->
        [0] 一直線に
       *[other] 最大{ $dash }マス
    }走り、当たった対象を押す。{ $seizes ->
        [1] 指揮官の側面か背後に当たると虎符を奪い、このターンその配下を指揮できる。
       *[0] 衝突すれば双方に1ダメージ、深みに落ちれば溺れる。
    }
help-fire = 各ターン1回：手にした武器を使う。
help-switch = 消費なし：武器を持ち替える。狙い中も可。
help-form = 消費なし、各ターン1回：{ $form }になる。{ $armed ->
        [0] 武器なし。
       *[other] 武器は{ $weapons }。
    }{ $lengths ->
        [0] 跳躍できない。
       *[other] 跳躍は{ $jump }マス。
    }{ $seizes ->
        [0] 虎符は奪えない。
       *[1] 虎符を奪える。
    }
help-form-none = 二つの姿を持つ仲間が、もう一方の姿になる。
help-prowl = 攻撃の代わりに隠れる。敵もすり抜けて{ $walk }マス歩け、誰にも狙われず、次の攻撃はダメージ{ $times }倍。すでに出た命令は当たる。

card-move = 移動
card-strike = 攻撃
card-prowling = 潜伏中
card-seized = このターンは指揮できる
about-friend = 体力{ $health }/{ $full }。歩行{ $walk }。
about-kind = 体力{ $health }。歩行{ $walk }。
about-rank = 指揮官。配下を率い、奪える虎符を持つ。
about-drummed = 太鼓により、この命令は2回実行される。
about-enemy = 体力{ $health }/{ $full }。歩行{ $walk }。{ $facing ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }向き。
about-weapon = { $name }：{ $help }
about-order-hits = 命令{ $number }の命中先：{ $victims }。
about-order-misses = 命令{ $number }は何にも当たらない。
about-order-drowns = 命令{ $number }で自ら深みに落ちる。
about-order-cancelled = 命令{ $number }は実行されない。
list-separator = {"、"}
list-and = { $others }と{ $last }
list-or = { $others }か{ $last }
unit-lettered = { $name }{ $letter }
about-no-order = このターンは命令なし。
about-drill = 命令：{ $deeds }。
deed-march = { $tiles }マス行進
deed-leap = { $tiles }マス跳躍
deed-dash = { $tiles }マス突進
deed-fire = 攻撃
list-then = { $others }の後、{ $last }
about-asleep = 睡眠中。2マス以内でターンを終えた仲間の物音を聞く。潜伏中の仲間には気づかない。
about-wary = 警戒中。視線上で仲間がターンを終えると覚醒する。
about-army-Red = 紅軍所属。
about-army-White = 白軍所属。
about-officer = 指揮官、配下{ $troop }体。倒れるか虎符を失うと、配下の命令は取り消される。
about-prowling = 潜伏中：敵に狙われない。

turn = ターン{ $turn }/{ $turns }
turn-orders = 命令実行
turn-enemy = 敵の移動
goal = 目標
goal-hold = { $turns ->
        [1] このターンを
       *[other] { $turns }ターン
    }耐え抜く
goal-rout = ターン{ $turns }までに敵をすべて倒す
goal-fell = ターン{ $turns }までに標的の{ $target }を倒す
goal-seize = ターン{ $turns }までに標的の{ $target }の虎符を奪う
goal-escape = ターン{ $turns }までに{ $heroes }を出口へ導く
goal-deliver = ターン{ $turns }までに荷車を出口へ運ぶ
goal-truce = ターン{ $turns }までに軍を一つだけにする
goal-with-houses = { $goal }。{ $spare ->
        [0] 家は1軒も失わない
        [1] 家の損失は1軒まで
       *[other] 家の損失は{ $spare }軒まで
    }
challenge = 課題
challenges = 課題
challenge-unhurt = 仲間が全員無傷
challenge-houses = 家をすべて守る
challenge-spare = 敵が1体も倒れない
challenge-quick = ターン{ $number }までに勝つ
challenge-without-jump = 跳躍しない
challenge-without-dash = 突進しない
challenge-without-switch = 武器を持ち替えない
challenge-without-form = 変身しない
challenge-without-prowl = 潜伏しない
challenge-without-tally = 虎符を奪わない
challenge-fell = { $number ->
        [1] 敵を倒す
       *[other] 敵を{ $number }体倒す
    }
challenge-drown = { $number ->
        [1] 敵を溺れさせる
       *[other] 敵を{ $number }体溺れさせる
    }
challenge-crossfire = { $number ->
        [1] 同士討ちで敵を倒す
       *[other] 同士討ちで敵を{ $number }体倒す
    }
challenge-seize = { $number ->
        [1] 虎符を奪う
       *[other] 虎符を{ $number }個奪う
    }
challenge-burst = { $number ->
        [1] 火薬樽を爆発させる
       *[other] 火薬樽を{ $number }個爆発
    }
challenge-burn = { $number ->
        [1] 炎で敵を倒す
       *[other] 炎で敵を{ $number }体倒す
    }
challenge-defect = { $number ->
        [1] 敵を寝返らせる
       *[other] 敵を{ $number }体寝返らせる
    }
challenge-unseen = 歩哨を覚醒させない
challenge-counted = { $task }（{ $done }/{ $number }）
challenge-open = 任意：達成して勝てば印がもらえる。
challenge-met = 順調：このまま勝てば印がもらえる。
challenge-earned = この印は獲得済み。
seal-earned = 獲得済み
seal-hinted = ヒントありで獲得
seal-open = 未獲得
challenge-unsealed = 達成したが、この勝利では印は出ない。
challenge-failed = 現状では失敗。手を戻せば再挑戦できる。印は別々の勝利で集めてもよい。

chain = 指揮系統
chain-no-order = 命令なし
chain-yours = 指揮下
chain-asleep = 睡眠
chain-wary = 警戒
chain-at-once = 即実行
chain-misses = 外れ
chain-drowns = 溺れる
chain-cancelled = 取り消し
chain-several = 対象{ $count }体
chain-more = ほか{ $count }体は命令なし
chain-coming = このターン後に{ $count }体到着

forecast-now = 今ターンを終えると
forecast-after = この行動の後にターンを終えると
forecast-this = この行動をすると
forecast-unfolding = ターンを終了した
forecast-over = 戦闘は終わった
forecast-safe = 損害なし
forecast-costly = 損害が出る
forecast-loses = 敗北する
forecast-wins = 勝利する
forecast-lost = 敗北した
forecast-won = 勝利した
forecast-separator = {"。"}
forecast-houses = { $count ->
        [1] 家が1軒壊れる
       *[other] 家が{ $count }軒壊れる
    }
forecast-enemies = { $count ->
        [1] 敵が1体倒れる
       *[other] 敵が{ $count }体倒れる
    }
forecast-alarmed = { $count ->
        [1] 歩哨が1体覚醒する
       *[other] 歩哨が{ $count }体覚醒する
    }
forecast-defectors = { $count }体が寝返る
forecast-bell = 鐘が鳴る
forecast-hero-hurt = { $hero }に{ $damage }ダメージ
forecast-hero-falls = { $hero }が倒れる
forecast-hero-slain = { $hero }が{ $cause }に倒される
forecast-hero-drowns = { $hero }が溺れる
forecast-hero-burns = { $hero }が炎で倒れる
forecast-cart-sinks = { $hero }が沈む
forecast-tally-lost = 標的の指揮官が倒れ、虎符が失われる
forecast-out-of-time = 目標未達成のまま時間切れになる
defeat-hero = { $hero }が倒れた
defeat-houses = { $count ->
        [1] 家が壊れた
       *[other] 家が{ $count }軒壊れた
    }
defeat-tally = 虎符が指揮官もろとも失われた
defeat-cart = 荷車を失った
defeat-bell = 鐘が鳴った
defeat-time = 時間切れになった

callout-seize = { $count ->
        [0] 虎符を奪う
        [1] 兵1体を奪う
       *[other] 兵{ $count }体を奪う
    }
callout-shield = 盾に防がれる
callout-hand-over = { $count }体が配下に入る
complaint-out-of-reach = 手にした武器では、ここから当てられない
complaint-no-direction = まず狙う：指し示すか、方向を入力
complaint-no-undo = 戻せる手がない
complaint-no-redo = やり直せる手がない
complaint-all-spent = 全員行動済み：ターンを終えよう
refusal-battle-over = 戦闘は終わっている
refusal-not-yours = 指揮下にない
refusal-withheld = この任務では使えない。後で覚える
refusal-unable = このユニットにはできない
refusal-prowling = 潜伏中は跳躍も突進もできない
refusal-stuck = 水田からは歩いて出られない。跳躍か突進で
refusal-already-moved = このターンは移動済み
refusal-already-struck = このターンは攻撃済み
refusal-already-changed = このターンは変身済み
refusal-just-left-prowl = 次のターンまで潜伏できない
refusal-off-board = そこは盤面の外
refusal-occupied = そのマスは空いていない
refusal-water = そこは深み
refusal-too-far = 歩いては届かない
refusal-not-a-jump = 跳躍は一直線にしかできない
refusal-no-room = 走る余地も、押すものもない

hint-thinking = 手を探している…{ $cancel }で中止。
hint-priced = ヒントを見ると、この戦闘に勝っても得点にならない。{ $hint }で見る、{ $cancel }でやめる。
hint-who = { $reason }{ $unit }の出番。{ $hint }で手を表示。
hint-averts = 命令{ $order }が{ $victim }に当たる。{ $remedy }。
hint-averts-house = 命令{ $order }が{ $which ->
        [only] 家
        [north] 北の家
        [south] 南の家
        [west] 西の家
        [east] 東の家
       *[other] 家の一軒
    }に当たる。{ $remedy }。
hint-remedy-felled = その敵は倒せる
hint-remedy-drowned = 先に溺れさせられる
hint-remedy-seized = 虎符を奪えば取り消せる
hint-remedy-turned = 向きをそらせる
hint-remedy-turned-on = 向きを変えれば{ $other }に当たる
hint-remedy-moved = 敵を動かせば狙いが外れる
hint-remedy-moved-on = 敵を動かせば{ $other }に当たる
hint-remedy-dodged = 今ならよけられる
hint-remedy-rewritten = 命令は書き換えられる
hint-remedy-lulled = その敵は眠らせられる
hint-remedy-provoked = 早まって実行させることができる
hint-remedy-blocked = 届かないようにできる
hint-wins = このターンで勝てる。
hint-seizes = このターンで{ $enemy }の虎符を奪える。
hint-fells = このターンで{ $enemy }を倒せる。
hint-prepares = このターンは次への準備に使おう。
hint-moves = { $enemy }は別の場所にいたほうが役に立つ。
hint-keeps-quiet = このままでは鐘が鳴る。
hint-wins-over = { $enemy }を寝返らせることができる。
hint-what = { $unit }：{ $deed }。{ $hint }でこの手を打つ。
hint-end-turn = このターンはこれで十分。{ $end-turn }で終了しよう。
hint-impossible = ここからでは{ $goal ->
        [win] 勝てない
       *[seal] その印は取れない
    }。{ $hint }で{ $steps ->
        [1] 1手
       *[other] { $steps }手
    }前の、道筋がわかる局面に戻る。
hint-not-found = ここからの道筋は見つからなかった。{ $hint }で{ $steps ->
        [1] 1手
       *[other] { $steps }手
    }前の、道筋がわかる局面に戻る。
hint-stumped = ここからも、前のどの手からも、道筋は見つからなかった。
hint-walk = 目印のマスへ歩く
hint-jump = 表示どおりに跳躍
hint-dash = 表示どおりに突進
hint-fire = 表示どおりに{ $weapon }を使う
hint-switch = { $weapon }に持ち替える
hint-form = 変身する
hint-prowl = 潜伏する
hint-unprowl = 潜伏を解く
hint-goal-win = ヒントの対象：勝利
hint-goal-challenge = ヒントの対象：課題{ $number }
hint-goal-all = ヒントの対象：すべての印

step-start = 戦闘開始
step-numbered = { $number }手目：{ $deed }
step-walk = { $unit }が歩く
step-jump = { $unit }が跳躍
step-dash = { $unit }が突進
step-seize = { $unit }が虎符を奪う
step-fire = { $unit }が{ $weapon }を使う
step-switch = { $unit }が持ち替え
step-form = 変身
step-prowl = { $unit }が潜伏を開始または解除
step-end-turn = ターン終了
tree-won = { $steps }手で勝利
tree-lost = 敗北
tree-open = 途中
tree-place = 分岐{ $branch }/{ $branches }
tree-close = ここから再開
tree-travel = たどる
replay-title = リプレイ
replay-watch = 最高記録を見る
replay-take-over = 引き継ぐ
replay-save = ファイルに保存
replay-leave = 閉じる
replay-altered = { $name }（改変あり）
replay-differs = 手元の任務と異なるため、印はもらえない。{ $differences }{ $more ->
    [0] {""}
   *[other] ほか{ $more }件。
}
differs-damage = { $name }のダメージが{ $original }でなく{ $own }。
differs-health = { $name }の体力が{ $original }でなく{ $own }。
differs-weapon = { $name }の働きが違う。
differs-unit = { $name }の移動、特性、武器のどれかが違う。
differs-turns = 最終ターンが{ $original }でなく{ $own }。
differs-prowl = 潜伏の働きが違う。
differs-ground = 地形が違う。
differs-start = 初期配置が違う。
differs-goal = 目標が違う。
differs-challenges = 課題が違う。
differs-verbs = 使えない行動が違う。
