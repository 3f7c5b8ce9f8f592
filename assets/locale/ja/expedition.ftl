expedition-title = 遠征
expedition-locked = 第一章を終えると出発できる。
expedition-set-out = 出発
expedition-best = 最高記録
expedition-no-best = まだない。
expedition-result = 印{ $score }/24、戦闘{ $battles }/8、シード{ $seed }
expedition-complete = 遠征成功
expedition-over = 遠征終了
expedition-stage = 遠征・第{ $battle }戦／全{ $battles }戦
expedition-stage-sworn = 誓いの遠征・第{ $battle }戦／全{ $battles }戦
expedition-standing = 得点{ $score }・シード{ $seed }
expedition-onward = 野営地へ
expedition-give-up = あきらめる
expedition-give-up-question = この遠征を終える？　ここまでの得点は記録に残る。
seed-numbered = シード{ $seed }
seed-of-today = 本日のシード{ $seed }
seed-random = ランダム
seed-daily = 日替わり
seed-type = 入力…
seed-title = シードを入力
seed-erase = 消去
oath = 誓い
oath-sworn = 立てる
oath-unsworn = 立てない
oath-help = 誓いを立てるとヒントは使えず、手を戻せるのはターン内だけ。敗北でターンを終えると遠征も終わる。
complaint-oath-hints = 誓いによりヒントは使えない
complaint-oath-undo = 誓いにより、戻せるのはターン内だけ
result-lost-for-good = { $reason }。
    誓いにより、遠征はここで終わる。
result-hinted = ヒントを見たため、得点になるのはそれ以前に得た印だけ。
route-River = 川の道
route-Marsh = 湿原の道
route-Pass = 山の道
route-scouting = 斥候が偵察中…
route-take = この道を行く
route-resume = 戦闘に戻る
route-reward = 報酬
guild-title = 組合
guild-has-banner = まだ掲げていない旗印がある
rank-master = 組合長
rank-warden = 世話役
rank-hunter = 狩人
guild-goes = 出陣
guild-rests = 休養
guild-move = 異動
guild-put-under = 配下にする
guild-spares = 予備
guild-relief-help = 出陣は毎回3人。これを選ぶと、{ $leaves }に代わって{ $comes }が出陣する。
guild-no-relief-help = 出陣は毎回3人。代わりに出せる者はいない。
banner-none = 旗印なし
expedition-about = 道を選んで進む全8戦。どれも勝てることは証明済み。お守りがルールを変え、傷と家の損失は持ち越される。ヒントなしで得た印が得点になる。
expedition-coins = { $count ->
        [1] 銭1文
       *[other] 銭{ $count }文
    }
expedition-houses = { $count ->
        [0] 家の余裕なし
        [1] 家の余裕1軒
       *[other] 家の余裕{ $count }軒
    }
expedition-terms = 同じ道を行くには：シード{ $seed }、{ $squad }、段位{ $rank }、第1～{ $chapters }章。
expedition-opened = 段位{ $rank }が開放された。追加ルール：{ $rule }
expedition-best-turn = 会心のターンは第{ $battle }戦のターン{ $turn }。敵{ $felled }体が倒れた{ $crossfire ->
        [0] {""}
       *[other] 。うち{ $crossfire }体は同士討ち
    }{ $drowned ->
        [0] {""}
       *[other] 。うち{ $drowned }体は水の中
    }。
outset-rank = 段位
outset-rank-of = { $rank }/{ $ranks }
outset-reach = 敵の範囲
outset-chapters = { $count ->
        [1] 第1章
       *[other] 第1～{ $count }章
    }
outset-locked-squad = { $about }
    開放条件（勝利時）：{ $task }
hardship-0 = 遠征に勝つと次の段位が開放され、段位ごとにルールが一つ増える。
hardship-1 = 出発時の家の余裕は1軒だけ。
hardship-2 = さらに、指揮官は動かせない。
hardship-3 = さらに、どの兵も自分を傷つけた相手に向き直る。
hardship-4 = さらに、戦利品の候補が3つから2つに減る。
hardship-5 = さらに、指揮官は全員が盾を持つ。
route-Salt = 塩の道
route-Terraces = 棚田の道
route-Palace = 宮殿への道
route-hard = 難所
stop-rest = 一夜の休息
stop-rest-help = 傷をすべて癒やすか、家を2軒建てるか、銭を3文稼ぐ。
stop-trade = 行商人
stop-trade-help = 銭でお守り、旗印、武器、膏薬を買える。
stop-event = 道ばたの出来事
stop-event-help = 何かが手に入るかも。たいていは代償つき。
stop-battle-help = { $road }。{ $goal }。報酬はお守り。
stop-hard-help = { $road }。{ $goal }。難所で、報酬は旗印。
stop-boss-help = { $road }。最終戦：{ $boss }。
spoils-usual = 戦利品
spoils-usual-help = 勝てばお守りを選べる
spoils-hard = 豪華な戦利品
spoils-hard-help = 勝てば旗印を選べ、銭2文も得る
help-breather = ひと休み：この戦闘では傷が癒える。
help-volunteer = この戦闘には助っ人が加わり、全員の傷が癒える。
help-deserters = 助っ人が加わり、全員の傷が癒え、敵が{ $count }体減る。
choice-spoils = 戦利品
choice-spoils-text = 荷物に入るのは一つだけ。
choice-rest = 一夜の休息
choice-rest-text = 誰も何も射かけてこない。長くは続かないので、過ごし方を選ぼう。
choice-trade = 行商人
choice-trade-text = どの品も、それぞれ別の荷車から落ちたものだ。得点した印一つにつき銭1文が入る。
choice-take = もらう
choice-pass = 先へ進む
sort-charm = お守り：仲間1人用
sort-banner = 旗印：配下全員に効く
sort-weapon = 武器
sort-recruit = 新入り
reward-joins = { $weapons }を持って組合に加わる。戦闘を休んだ者は傷が癒える。
term-coins = 銭
term-houses = 家
term-health = 膏薬
term-coins-gained = { $count ->
        [1] 銭+1文
       *[other] 銭+{ $count }文
    }
term-coins-lost = { $count ->
        [1] 銭1文を払う
       *[other] 銭{ $count }文を払う
    }
term-houses-gained = { $count ->
        [1] 家の余裕+1軒
       *[other] 家の余裕+{ $count }軒
    }
term-houses-lost = { $count ->
        [1] 家を1軒失う
       *[other] 家を{ $count }軒失う
    }
term-health-gained = 傷がすべて癒える
term-health-lost = 一行の全員に1ダメージ。ただし倒れはしない
result-toll = 得た銭：{ $coins }。持ち越す傷：{ $wounds }。失った家：{ $houses }。
guild-about = 組合員、武器、お守り、旗印をドラッグするか、選んでから行き先を選ぶ。旗印はその役と配下全員に効く。
guild-news = 新着：{ $name }{ $more ->
        [0] {""}
       *[other] 、ほか{ $more }件
    }
guild-unused = 荷物に未使用の品が{ $count }個
guild-put-back = 元に戻す
guild-exchange = 役を交代
guild-exchange-help = 二人の役を入れ替える。旗印はその場に残る。
guild-member-help = 組合員を誰かの配下にすると、その配下も全員ついていく。
guild-moving-help = 新しい上役を選ぶ。
guild-not-under-help = これは今の上役。
guild-baggage = 荷物
guild-baggage-help = お守りや旗印は、ここに置くと外せる。
charm-none = お守りなし
charm-none-help = 1人2つまで持てる。
banner-none-help = この役に旗印を掲げると、光っている者に効く。
feats-title = 功績
feats-about = どれも、キャンペーンか遠征でヒントなしで勝つと得られる。
feats-count = { $earned }/{ $total }
feat-opens-squad = 一行を開放：{ $name }
feat-opens-charm = 開放：{ $name }
expedition-houses-help = 余裕があるうちは、1戦につき家を1軒失ってもよい。余裕がなければ、1軒も失えない。
expedition-squads = ほかに出発できる一行：{ $squads }。
choice-too-dear = 支払えない
boss-help = 最終戦。集めてきたものは、すべてこのために。
