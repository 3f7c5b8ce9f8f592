squad-hunters = 狩人衆
squad-hunters-help = 射る、押す、投げる。最初はお守りなしだが、たいていのことに対応できる。
squad-boatmen = 船頭衆
squad-boatmen-help = 自分は水の上、敵は水の下。溺れさせたら、もう一度移動。
squad-powder = 火薬職人
squad-powder-help = 地面に火をつけ、敵を一列まとめて押し込む。
squad-tumblers = 軽業一座
squad-tumblers-help = 人ごみの奥へ跳び込む。着地のたびに敵は向きを変え、あるいは散らばる。
squad-clerks = お役所
squad-clerks-help = 命令を書き換え、前倒しし、奪った配下は返さない。働くのは敵のほう。
squad-night = 夜勤組
squad-night-help = 潜伏し、再び動き、倍の力で打つ。一人倒して、姿を消す。

piece-bridge = 橋
piece-bridge-help = 人と人を引き合わせるために架けられた。成果は上々。
piece-ambush = 待ち伏せ
piece-ambush-help = どうりで静かな道だと思った。
piece-convoy = 護送
piece-convoy-help = 荷車は一台、牛はなし、注目の的。
piece-siege = 包囲
piece-siege-help = 四方から来客。手土産は誰も持っていない。
piece-ford = 渡し場
piece-ford-help = 浅いところもある。多くはない。
piece-camp = 野営地
piece-camp-help = わが家のようにくつろいでいる。よその家で。
piece-islands = 島々
piece-islands-help = 全員が立つには、陸が少々足りない。
piece-pass = 峠
piece-pass-help = 左は岩、右も岩、前は行列。
piece-crossroads = 四つ辻
piece-crossroads-help = 四本の道が出会い、誰も譲らない。
piece-magazine = 火薬庫
piece-magazine-help = これだけの火薬に、この程度の管理。
piece-breakout = 突破
piece-breakout-help = 先方は、ぜひ泊まっていけとのこと。
piece-towpath = 曳舟道
piece-towpath-help = 荷車は泳げない。どうかお忘れなく。

event-shrine = 道ばたの祠
event-shrine-text = ここの神さまは、財布を開いて祈る者に小物を授ける。立派な旗印もお持ちだが、腐った梁のずいぶん高いところに掛かっている。
event-shrine-pray = 拝んで、払う
event-shrine-borrow = 旗印を拝借する

event-deserter = 脱走兵
event-deserter-text = 溝の中に軍を抜けた者がいて、未払いの給金を出すなら加わるという。それが無理なら盗品の武器がある。証拠を持ち去ってくれれば礼金を出すそうだ。
event-deserter-hire = 給金を肩代わりする
event-deserter-buy = 証拠を引き取る

event-fire = 火事
event-fire-text = 通りが燃えている。多少のやけどを覚悟すれば救えそうだ。端の家では何かが光っている。引き倒して確かめたいなら、それでもいい。
event-fire-run = 桶を持って飛び込む
event-fire-salvage = 端の家を引き倒す

event-wedding = 婚礼
event-wedding-text = 踊る者には汁物と寝床とご祝儀が出る。歌う者には引き出物が出るが、花嫁のおばたちは耳が肥えていて、肩も強い。
event-wedding-dance = 踊りに加わる
event-wedding-sing = 一曲歌ってみる

event-tax = 徴税吏
event-tax-text = 誰かが滞納分を払わなければ、家を二軒取り上げるという。勘定を手伝えば謝礼をはずむそうだが、そうすると三軒目の滞納が見つかる。
event-tax-pay = 滞納分を払う
event-tax-count = 勘定を手伝う

event-weaver = 織り手
event-weaver-text = この女の織る旗印は州いちばんで、値札のほうもそれを承知している。糸を持って黙っていられる者には、手間賃も出す。
event-weaver-commission = 旗印を注文する
event-weaver-thread = 糸を持つ

event-heron = 鷺
event-heron-text = 鷺が茨の奥の巣へ光り物を運んでいる。今は片脚で立って何もしておらず、それでたいそう具合がよさそうだ。
event-heron-follow = 茨に分け入る
event-heron-watch = 鷺を見習う

event-armoury = 古い武器庫
event-armoury-text = 入り口は錆びた釘だらけの隙間だけ。隣の一家は、ふさいでもらえたら安心して眠れると、お金を出し合っている。
event-armoury-crawl = もぐり込む
event-armoury-lock = 永久にふさぐ

event-ducks = アヒル
event-ducks-text = アヒル三百羽が反乱を起こした。連れ戻せば飼い主が礼をはずむ。首謀者は安く売るそうだ。首に掛かった何やら込みで。
event-ducks-herd = 反乱を鎮める
event-ducks-adopt = 首謀者を買う

event-widow = 後家さん
event-widow-text = 瓦を買って屋根を直してくれる者には、寝床と汁物を出すという。下宿人も一人いる。兵隊なみに食べるので、いっそ兵隊でいい。
event-widow-roof = 屋根を直す
event-widow-son = 下宿人を引き取る

rest-sleep = 昼まで寝る
rest-build = 再建を手伝う
rest-work = 雑用で稼ぐ
