told-placed = { $tile }の{ $name }
told-walk = { $unit }は{ $tile }へ歩いた。
told-jump = { $unit }は{ $tile }へ跳躍した。
told-dash = { $unit }は{ $tile }へ突進した。
told-fire = { $unit }は{ $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }を狙い、{ $weapon }を使った。
told-lands = { $tile }に落ちた。
told-miss = 何にも当たらなかった。
told-switch = { $unit }は{ $weapon }に持ち替えた。
told-form = { $unit }は{ $form }に変身した。
told-prowl = { $unit }は潜伏を始めた。
told-unprowl = { $unit }は潜伏を解いた。
told-pushed = { $unit }は{ $tile }へ動かされた。
told-collides = { $unit }は{ $other }にぶつかった。
told-stopped = { $unit }は押されたが、動かなかった。
told-seize = { $count ->
        [0] { $unit }は{ $other }から虎符を奪った。
       *[other] { $unit }は{ $other }から虎符を奪い、このターン兵{ $count }体を指揮する。
    }
told-wound = { $unit }は{ $damage }ダメージを受けた。残り体力{ $health }。
told-falls = { $unit }は倒れた。
told-drowns = { $unit }は溺れた。
told-destroyed = { $unit }は壊れた。
told-sinks = { $unit }は沈んだ。
told-burst = { $tile }で爆発が起きた。
told-parried = { $unit }は盾で防いだ。
told-turned = { $unit }は{ $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }を向いた。
told-obey = { $unit }は命令を実行した。
told-rewritten = { $unit }の命令が書き換えられた。
told-renumbered = { $unit }の実行順が{ $number }番になった。
told-cancelled = { $unit }は命令{ $number }を失った。
told-enlists = { $unit }は別の指揮官の配下に入った。
told-defects = { $unit }は寝返った。
told-asleep = { $unit }は眠った。
told-wary = { $unit }は警戒した。
told-alarmed = { $unit }は覚醒した。
told-charm = 効果が発動：{ $name }。
told-ring = { $tile }の銅鑼が鳴った。
told-flames = 炎が上がった：{ $tiles }。
told-release = 奪った兵は元の軍に戻った。
told-arrive = { $unit }が{ $tile }に到着した。
told-blocked = { $tile }がふさがっていて、{ $unit }は到着できない。
told-aim = { $unit }は{ $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }を向き、命令{ $number }を受けた。
told-turn = 全{ $turns }ターン中、ターン{ $turn }開始。
told-victory = 戦闘に勝利した。
told-defeat = 戦闘に敗北した。{ $reason }。

log-title = 戦闘ログ
log-about = 新しい手が先頭。列は左からアルファベット、行は上から数字で表す。
log-empty = まだ何も起きていない。

read-keys = { $directions }でカーソルを動かす。{ $read-board }で盤面、{ $next-threat }で次の脅威、{ $read-forecast }で予測、{ $describe }でカーソル位置の詳細を読み上げる。{ $battle-log }でログを開く。
read-size = 盤面は左上のa1から右下の{ $tile }まで。
read-group = { $name }：{ $tiles }。
read-open-ground = 平地
read-current = 水流、{ $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }へ流れる
read-waymark = 道標、{ $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }を指す
read-health = 体力は{ $full }のうち{ $health }。
read-faces = { $way ->
        [North] 上
        [East] 右
        [South] 下
       *[West] 左
    }向き。
read-officer = 虎符を持つ指揮官。
read-under = { $other }の配下。
read-target = 目標の標的。
read-holds = 手にした武器：{ $weapon }。
read-can-both = まだ移動も攻撃もできる。
read-can-move = まだ移動できる。
read-can-fire = まだ攻撃できる。
read-can-neither = 移動も攻撃も済んだ。
read-arrival = ターン終了時、{ $unit }が{ $tile }に到着する。
read-danger = { $count ->
        [1] 命令{ $numbers }がこのマスに当たる。
       *[other] 命令{ $numbers }がいずれもこのマスに当たる。
    }
read-cursor = カーソルは{ $tile }。
read-marked = 目印のマスは{ $tile }。
read-selected = 選択中：{ $unit }。
read-armed = { $verb }：方向を選ぶ。
read-disarmed = 何も狙っていない。
read-outcome = 決定すると：
read-threat = 命令{ $number }、脅威{ $count }件中{ $place }件目：{ $unit }。
read-no-threat = 命令を持つ敵はいない。
read-undone = 手を戻した。{ $step }。
read-travelled = 現在の局面：{ $step }。
read-challenge-met = 課題、順調：{ $task }。
read-challenge-open = 課題、未達成：{ $task }。
read-challenge-failed = 課題、失敗：{ $task }。
read-point = { $number }手目

touch-again = もう一度タップで決定
