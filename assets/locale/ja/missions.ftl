chapter-1 = 第一章・川辺の村々
chapter-1-summary = 偽の虎符と、戸口に迫る兵。水流にご用心。
chapter-2 = 第二章・燃える湿原
chapter-2-summary = 枯れ葦、強まる風、そして糸を引く何者か。
chapter-3 = 第三章・凍てつく峠
chapter-3-summary = 足元には氷、最後の関門の奥には簒奪者。

two-strings = 弓と縄
two-strings-summary = 狩人の得物は弓と縄ひょう。あとは川がやってくれる。
two-strings-walk = 赤い矢印は敵の命令で、あの家を射るつもりだ。目印のマスをクリックするか、{ $directions }と{ $confirm }でそこへ歩こう。
two-strings-shoot = 矢は直線上の最初の対象に当たる。{ $fire }を押すか「攻撃」をクリックし、狙いを定めて、もう一度{ $fire }かクリックで射る。
two-strings-clear = 予測には、ターンを終えたときの損害が出る。今は損害なし。{ $end-turn }で終えよう。{ $undo }でどの手も戻せる。ターン終了も。
two-strings-missed = 敵は健在、命令も健在。{ $undo }で今の一射を戻そう。
two-strings-astray = 移動は各ターン1回で、場所はここではない。{ $undo }で戻そう。戻しても損はない。
two-strings-switch = 槍兵は矢一本では倒せない。だが狩人には武器が二つある。{ $switch }で持ち替えよう。
two-strings-pull = 縄ひょうは直線上の最初の対象を1マス引き寄せる。深みに落ちたものは溺れる。
two-strings-safe = このターン、家は無事だ。次の敵は、到着するマスに予告されている。
two-strings-too-many = 最初の弩兵が残っていると苦しい。{ $undo }でターン1まで戻り、射ておこう。
two-strings-last = 最終ターンは自分の力で。家を守り抜こう。やり方は一つではない。
two-strings-undo = 今ターンを終えると敗北する。{ $undo }で戻して、別の手を試そう。

about-face = 回れ右
about-face-summary = 和尚は一人、命令は三つ。槍兵を跳び越え、代わりに働いてもらおう。
about-face-jump = 跳び越された敵は、跳んだ方向を向く。{ $jump }を押し、目印のマスを狙って、もう一度{ $jump }。
about-face-throw = 敵が命令ごと向きを変えた。残るは弩兵2体。和尚に投げられた者は、向きはそのままで和尚の背後に落ちる。
about-face-watch = 命令は番号順に実行され、敵味方を問わず当たる。槍兵は1番だ。
about-face-again = また命令が三つ。槍は並んだ2体を貫く。和尚もかすり傷くらいは平気だ。
about-face-last = 最終ターン。家に当てさせてはいけない。やり方はお任せ。
about-face-undo = 今ターンを終えると敗北する。{ $undo }で戻して、別の手を試そう。

powder-road = 火薬街道
powder-road-summary = 賊が道に火薬を置き忘れた。砲手はぜひお返ししたいそうだ。
powder-road-dash = 突進は最大4マス走り、当たった対象を押す。{ $dash }を押し、道の先の火薬樽を狙って、もう一度{ $dash }。
powder-road-blast = 火薬樽は傷つくか、何かにぶつかると爆発する。この樽は、どうも周りの顔ぶれが悪い。
powder-road-boom = 爆発は隣接4マスを傷つけて押す。川の中へ、あるいは岩へ。
powder-road-slow = 家は無事だが、賊が多すぎてターン3までに倒しきれない。{ $undo }で戻して突進を試そう。
powder-road-firework = ターン3までに全員倒そう。砲手には花火もある。3マス先に落ちてそこを傷つけ、周りを押す。
powder-road-safe = このターン、家は無事だ。だが全員を倒すなら、次のターンが最後。
powder-road-last = 最終ターン。こちらの手でも同士討ちでも、賊を全員倒すこと。手がなければ{ $undo }でターン2へ戻ろう。
powder-road-undo = 今ターンを終えると敗北する。{ $undo }で戻して、別の手を試そう。

tigers-leap = 虎のひと跳び
tigers-leap-summary = 女には広すぎる川も、虎にはそうでもない。
tigers-leap-form = 弩兵が3体、それを束ねる隊長が一人、そして跳び越せない川。{ $form }で虎に変身しよう。
tigers-leap-leap = 虎は2マスか3マス跳べ、自前の武器も持っている。
tigers-leap-claws = 三つの命令を一撃で止める。隊長が倒れると、配下全員が命令を失う。
tigers-leap-cancelled = 命令は三つとも消えた。ただし、このターンだけ。
tigers-leap-surrounded = 敵がまた狙いをつけた。爪で止められるのは一つだけ。だが虎の芸は爪だけではない。
tigers-leap-last = 新しい隊長は、爪だけでは倒せない。最終ターンは自分の力で。
tigers-leap-undo = 今ターンを終えると敗北する。{ $undo }で戻して、別の手を試そう。

soft-paws = 忍び足
soft-paws-summary = 手負いで追い詰められた狩人。逃げ道は一つ、敵のど真ん中。
soft-paws-prowl = 追い詰められ、あと一撃で終わりだ。{ $prowl }で潜伏しよう。歩けるのは2マスだが、敵をすり抜けられる。
soft-paws-through = 敵は狩人を見失った。だが、すでに出た命令は潜伏中でも当たる。
soft-paws-hidden = 命令は残っているが、そこにはもういない。潜伏中なら、新たに狙われることもない。
soft-paws-seen = 今は無事だが丸見えで、敵が詰め寄ってくる。{ $undo }で戻し、隠れたままでいよう。
soft-paws-far = ここからでは何も隊長に届かない。{ $undo }で戻そう。護衛はすり抜けられることを忘れずに。
soft-paws-late = 潜伏し直すには攻撃の機会を使う。もうその暇はない。{ $undo }で戻そう。
soft-paws-double = 最終ターン、隊長を倒すしかない。潜伏からの攻撃はダメージ2倍。
soft-paws-open = 姿は丸見え、しかもこのターンで隊長を倒さねばならない。手がなければ{ $undo }で戻ろう。
soft-paws-undo = 今ターンを終えると敗北する。{ $undo }で戻して、別の手を試そう。

reed-ford = 葦の渡し
reed-ford-summary = 隊長の虎符を奪って兵を操り、次はその上官の虎符を狙え。
reed-ford-dash = 指揮官の側面か背後へ突進すると虎符を奪える。狩人で{ $dash }を押し、側面を狙って、もう一度{ $dash }。
reed-ford-command = このターン、配下はこちらのもの！　目印の弩兵を選び（クリックか{ $next-unit }）、{ $fire }で下の同僚を射よう。
reed-ford-second = どの兵も歩行と攻撃が1回ずつできる。目印の弩兵を選び、真ん中の男を射させよう。
reed-ford-monk = ターンが終われば敵に戻るので、今のうちに減らそう。和尚を選び、目印のマスへ跳躍。
reed-ford-staff = { $fire }を押し、目印の弩兵を棍で川へ突き落とそう。
reed-ford-thinned = お見事。勝利に必要なのは、上官であるこの隊長の虎符だ。ほかに動かしたい者を動かしたら、{ $end-turn }を押そう。
reed-ford-thin = この兵たちはターンが終わると敵に戻る。その前に、兵と仲間でできるだけ倒しておこう。
reed-ford-no-hands = 虎には虎符を奪う手がない。狩人の姿に戻るまで{ $undo }を押そう。
reed-ford-undo = 三本の矢をすべて止めるには、隊長の虎符しかない。狩人が道をまっすぐ隊長へ突進できる局面まで、{ $undo }で戻そう。
reed-ford-safe = このターン、家は無事だ。準備ができたら{ $end-turn }を押そう。
reed-ford-danger = 予測を損害なしにして、上官の側面か背後の直線上に仲間を置こう。倒してはいけない。要るのは虎符だ。
reed-ford-line-up = ひとまず安全。勝つには上官の側面か背後へ突進する。押すか投げるかして直線上に置くか、次のターンに備えて近づこう。
reed-ford-second-troop = 別の虎符を持つ二つ目の隊だ。上官の虎符を奪えば、その場で勝ち。行き詰まったら{ $undo }で戻れる。
reed-ford-yours = この配下はターン終了までこちらのもの。うまく使おう。勝利に必要なのは、あくまで上官の虎符だ。
reed-ford-last = 最終ターン。上官の側面か背後へ突進しよう。和尚が投げた相手は、背を向けて落ちることもある。だめなら{ $undo }。

mill-race = 水車の用水
mill-race-summary = 水車を回す流れは、槍兵だって運んでくれる。
mill-race-current = 水流は命令の実行前に、中にいる者を1マス流す。この水流の先は、深い水車池だ。
mill-race-aim = 流された者も、向いている方向へ攻撃する。ここに一人入れたら、その槍の先には誰がいる？
mill-race-wade = 敵は隙あらば水流から上がるので、戻してやろう。こちらも入れるが、流される。

shield-wall = 盾の壁
shield-wall-summary = 三枚の盾が土手道をふさぐ。背中に盾のある者はいない。
shield-wall-front = 盾は正面からの打撃を防ぐが、跳躍（{ $jump }）は防げない。壁を越えて、あの弩兵を片づけよう。
shield-wall-back = 跳び越された盾兵は跳んだ方向を向き、もう一人の仲間に背中を見せる。
shield-wall-bash = 盾打ちは敵味方を問わず押す。背水の陣は、敵に敷かせよう。

old-ferryman = 老いた渡し守
old-ferryman-summary = 川は二筋、舟はなし、和尚はかなづち。
old-ferryman-hook = 深みを渡れるのは渡し守だけ。{ $switch }で鉤竿に持ち替えよう。引っかけた相手と位置が入れ替わる。
old-ferryman-swim = 攻撃の後でも移動はできるし、渡し守にとって川は道だ。和尚はもう一筋渡らねばならない。
old-ferryman-bank = 引っかけられた者は、渡し守のいた場所に落ちる。味方は向こう岸から、敵は水の上から引っかけよう。

iron-magistrate = 鉄の判官
iron-magistrate-summary = 生まれてこのかた、痛みを知らない。専門の係がいるからだ。
iron-magistrate-wounds = 弩兵には届かないが、判官には届く。判官に与えた傷は、最も近い配下が負う。
iron-magistrate-ford = 判官の前に立てる仲間は一度に一人。押してどかせば、次の者の場所が空く。
iron-magistrate-alone = 判官が血を流すのは、配下が盤面にいないときだけ。木槌に注意。浅瀬の水流はそちらへ向かっている。

dry-reeds = 枯れ葦
dry-reeds-summary = 一つの火が二手に走る。片や村へ、片や賊の火薬へ。
dry-reeds-spread = ターン終了時、炎は1ダメージを与え、隣の葦に燃え移って消える。槍兵を何とかして、火の行方を見よう。
dry-reeds-stamp = 炎の中に立つ者は、敵味方を問わず1ダメージを受けて踏み消す。二つの火のうち、消すべきは一つだけ。
dry-reeds-keg = 炎は命令の実行前に燃え、火薬樽も爆発させる。火の取り分は残して、ほかを片づけよう。

fan-dance = 扇の舞
fan-dance-summary = 敵の小島には誰も上がれない。踊り子は上がるまでもない。
fan-dance-fan = 扇を受けた直線上の最初の敵は、命令ごと踊り子に背を向ける。この槍はどこへ向けるべきだろう？
fan-dance-lantern = 踊り子を選び、{ $switch }で提灯に持ち替えよう。2マス先に火をつけられる。炎は命令の実行前に燃える。

fire-arrows = 火矢
fire-arrows-summary = どの矢も火事を起こす。選べるのは場所だけ。
fire-arrows-where = 火矢は、遮っても止まったマスに火をつける。裸の地面なら燃え尽きるが、葦は家まで続いている。
fire-arrows-use = 敵は炎から歩いて出るが、押したり引っかけたりして戻せる。そこに立つ者が火を踏み消す。

headlong = 猪突猛進
headlong-summary = 敵の騎兵は止まらない。沼があろうと、自分の隊長がいようと。
headlong-charge = 騎兵は何かに当たるまで突撃し、手前に深みがあれば溺れる。騎兵を押せば、進路もずれる。
headlong-aim = 突撃2回で隊長は倒れる。騎兵は当たった対象の手前で止まる。そこは別の騎兵の進路かもしれない。
headlong-again = あと1回の突撃で倒せる。進路を隊長へ、あるいは隊長を進路へ。隊長が倒れれば、後の命令は取り消される。

grain-cart = 穀物の荷車
grain-cart-summary = 牛は逃げたが、賊は逃げない。穀物を届けよう。
grain-cart-push = 荷車は押すか引くかしないと動かない。突進でも押せる。角を曲がらせ、二本の攻撃線から外そう。
grain-cart-care = 衝突すれば荷車も傷つく。花火は落ちたマスの隣にあるものを、傷つけずに押す。

double-time = 倍の拍子
double-time-summary = 太鼓が鳴れば、どの命令も二度。前に誰が立っていようと。
double-time-twice = 太鼓の下では、どの命令も2回実行される。弩兵は2発で倒れるので、互いに引き合わせてやろう。
double-time-drummer = 鼓手を倒すか虎符を奪えば、2回実行は終わる。だが太鼓が鳴る間は、敵のへまも2倍だ。

short-fuse = 短い導火線
short-fuse-summary = 工兵は矢一本で倒れる。問題は、隣に誰がいるかだ。
short-fuse-burst = 工兵は倒れると火薬樽のように爆発する。ここでは家が道連れだ。もっとよいお隣さんを探してやろう。
short-fuse-second = 最終ターン、また工兵だ。衝突でも矢と同じく確実に倒れ、ぶつかった相手も傷つく。

the-hounds = 猟犬
the-hounds-summary = 堤の番兵には、潜伏した者が見えない。犬のほうは目に頼らない。
the-hounds-bend = 曲がり角に盾兵がいる。潜伏（{ $prowl }）すれば見られずにすり抜けられるが、猟犬は追ってくる。
the-hounds-scent = 猟犬から隠れても無駄だ。だが体力はたった2で、潜伏からの攻撃はダメージ2倍。

hook-and-line = 針と糸
hook-and-line-summary = 鉤は獲物を選ばない。そして隊長は岩から動かない。
hook-and-line-pull = 鉤兵は直線上の最初の対象を1マス引き寄せる。水越しなら溺れるが、岸沿いならただで一歩進める。
hook-and-line-catch = 隊長は、見えている最も近い仲間のほうを向く。隠れたまま鉤に運んでもらうか、鉤の向きを変えて隊長を釣り出そう。

the-puppeteer = 傀儡師
the-puppeteer-summary = 配下はみな、あの女の糸の先。ちょっと引いてみよう。
the-puppeteer-strings = 傀儡師の向きを変えたり押したりすると、本人が岩で止まっても、配下全員が同じように動く。水に注意。
the-puppeteer-last = 敵はすべて倒すこと。ただし傀儡師が倒れると糸はゆるむ。大詰めまで残しておくのも手だ。

black-ice = 黒い氷
black-ice-summary = 凍った池では、軽いひと押しがずいぶん遠くまで効く。
black-ice-slide = 押されて氷に乗ったものは、氷を出るか衝突するまで滑る。歩くぶんには安全。さて、誰をどこへ送ろう？
black-ice-stop = 滑った先に誰かいれば、双方が傷つく。滑った先が深みなら、二撃目は要らない。

falling-stars = 流れ星
falling-stars-summary = 大石は何にも止められない。ただし落ちるのは必ず4マス先。
falling-stars-range = 大石は何でも越えて、ちょうど4マス先に落ちる。投石機を動かせば落下点も動く。その下にいるべきは誰？

temple-gong = 寺の銅鑼
temple-gong-summary = 銅鑼が鳴れば、みな振り向く。きちんと並ばせておこう。
temple-gong-ring = 銅鑼を打つと、同じ行か列の敵はみな命令ごと銅鑼のほうを向く。まずは一列に並べよう。
temple-gong-first = 攻撃できる者がいない？　銅鑼は何が当たっても鳴る。敵の矢でもいい。最初に実行するのは誰だろう。

sledge-run = そり滑り
sledge-run-summary = 穀物を湖の向こうへ。なお、荷車に止まる仕掛けはない。
sledge-run-stopper = 固い地面なら、荷車は無傷で止まる。誰かにぶつけても止まるが、荷車が耐えられるのは一度だけ。

cold-steel = 冷たい刃
cold-steel-summary = 前には盾、後ろには騎兵、全員の足元には氷。
cold-steel-backs = 滑りは土手道で止まる。そして背後からの騎馬突撃は、どんな盾にも防げない。

three-tallies = 三つの虎符
three-tallies-summary = 上下に連なる三人の指揮官。それぞれの配下が、次への鍵になる。
three-tallies-keys = あの盾を突進で抜くことはできないが、川向こうの兵なら届く。指揮系統の末端から始めよう。

the-beacon = のろし台
the-beacon-summary = 隊長のいる岩棚へは誰も登れないが、火なら登れる。まずは火薬の仕込みから。
the-beacon-plan = 火は銅鑼の下を通れるが、火薬樽一つでは隊長は倒れない。あの工兵は、道にいる隊長の虎符に従う。

white-silence = 白い沈黙
white-silence-summary = 凍った湖が二つ、時間は足りない。運ぶのは鉤兵に任せよう。
white-silence-ride = 尾根を回ると遠い。氷の上なら、押されても引かれても向こう岸まで行ける。相手が敵でも。

last-gate = 最後の関門
last-gate-summary = 敵は四波。鼓手は最後まで残せ。第四波の投石機はその配下だ。
last-gate-drummer = 次のターン、投石機2台が岩棚に来る。鼓手を倒しても虎符を奪っても、消えるのはすでに出た命令だけ。まだ早い！

true-tally = 真の虎符
true-tally-summary = 簒奪者から指揮官をはぎ取り、盗まれたものを取り返せ。
true-tally-tower = 虎符を持つ指揮官が一人でもいる限り、簒奪者の虎符は奪えない。この鼓手に仲間は届かないが、大石なら届く。
true-tally-orders = 簒奪者の下では、指揮官が倒れても命令は取り消されない。その指揮官の虎符を奪えば取り消せる。
true-tally-officers = さらに指揮官が駆けつける。全員の虎符を奪うか倒すかして、簒奪者の側面か背後へ突進しよう。本人は倒さないこと！
true-tally-no-catapult = 投石機がなくては、鼓手に届くものがない。{ $undo }で戻るか、{ $hint }でヒントを見よう。
