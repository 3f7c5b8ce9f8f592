light-sleepers = 浅い眠り
light-sleepers-summary = 夜番の一人は橋を見張っている。もう一人は眠っていて、大きさも手ごろだ。
light-sleepers-wary = 警戒中の歩哨は、正面の直線上で仲間がターンを終えると覚醒する。夜番を覚醒させたら敗北だ。
light-sleepers-shove = 歩哨に見えるのは直線上の最初の対象まで。眠っている者は傷を負うと覚醒するが、押しても引いても起きない。
light-sleepers-heard = 眠っている者は、2マス以内の物音で警戒し、振り向く。潜伏中なら見聞きされない。

pass-it-on = 申し送り
pass-it-on-summary = 夜番には和尚の手が届かない。鉤兵の鉤なら届く。
pass-it-on-chain = 覚醒は指揮系統を上下に、1ターンに一段ずつ伝わる。猟犬は起きていて、鐘まではあと二段。
pass-it-on-hook = この鉤兵を覚醒させたいが、遠くて物音が届かない。同じ隊長の配下なら、申し送ってくれるだろう。
pass-it-on-bait = 覚醒した鉤兵はこちらを狙う。どこに立っているかが肝心だ。

stones-throw = 一石を投じる
stones-throw-summary = 配下が一人でも起きていれば、夜番も起きる。泥棒には小石と芥子がある。
stones-throw-pebble = 小石は3マス先に落ちる。そこから2マス以内の敵はみな命令ごと小石のほうを向き、睡眠中なら警戒する。
stones-throw-poppy = 芥子は隣のマスの敵を眠らせる。眠った敵は命令を失い、覚醒も伝えない。

singing-floor = 鳴き床
singing-floor-summary = 夜番の頭には、よそを向いてもらいたい。和尚はかねがね聴衆がほしかった。
singing-floor-heard = 鳴き床でターンを終えた仲間の物音は、潜伏中でもすべての歩哨に聞こえ、みな振り向く。
singing-floor-nearest = 二人の物音を聞いた歩哨は、近いほうを向く。この歩哨の盾も同じ方向を向く。

fox-hours = 狐の刻
fox-hours-summary = 猟犬に囲まれた。一匹ずつ訪ねる手間が省ける。
fox-hours-form = { $form }で狐に変身しよう。敵をすり抜けて4マス歩けるが、突進はできず、虎符も奪えない。
fox-hours-tail = 尻尾は隣接4マスのものを時計回りに1マスずつ払う。それぞれの行き先を見てみよう。
fox-hours-pounce = 飛びかかりは直線上の最初の対象へ走り、1ダメージを与えて押す。狐の攻撃なので、移動は消費しない。

after-me = 復唱せよ
after-me-summary = 隊長は塀の向こう、池の先。仮面の男は、人の言うことをよく聞く。
after-me-echo = こだまの命令は、そのターンにこちらが最後にした歩行、跳躍、突進、攻撃で、向きも同じ。行く手には火薬樽がある。
after-me-last = まねるのは最後の行動だけ。先に攻撃すれば、移動のほうをまねる。

hall-of-mirrors = 鏡の間
hall-of-mirrors-summary = こだまは六人、行動は一つ、書き割りの裏には池。まずは整列から。
hall-of-mirrors-line = 間合いさえ合えば、こだまは陸へ跳ぶのと同じ気軽さで水へ跳ぶ。

changing-the-guard = 衛兵交代
changing-the-guard-summary = 行く先を見ない長槍兵が三人。その行く先で眠る夜番が三人。
changing-the-guard-prick = 誰がつけた傷でも、夜番は覚醒する。

long-gallery = 長い回廊
long-gallery-summary = 虎の脚をいたわり、狩人は荷車に乗る。行列の脇を抜け、最後の扉まで運ぼう。
long-gallery-push = こだまの突進でも荷車は押せる。悪口を言えば、ターン終了を待たずに動いてくれる。

first-tally = 最初の虎符
first-tally-summary = 三百年、命令を出し続けてきた相手だ。異議を唱えよう。
first-tally-forms = 皇帝は傷を負うたびに変身し、命令も変わる。虎は跳躍する。その出番が最後である必要はない。
first-tally-count = 当たる回数を数えよう。誰の一撃でも、次でまた変身する。
