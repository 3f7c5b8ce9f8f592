after-you = お先にどうぞ
after-you-summary = 二つの軍が村を狙う。互いにはまだ気づいていない。
after-you-meet = 相手の軍に届く敵はそちらを狙い、家も仲間も忘れる。この両軍は、まだ顔を合わせていない。
after-you-alive = 白軍の手がふさがるのは、相手をする紅軍がいる間だけ。

change-of-colours = 衣替え
change-of-colours-summary = 戦には軍が二つ要る。ところで、軍服は裏返しでも着られる。
change-of-colours-over = 奪った配下の誰かが相手の軍の指揮官の隣でターンを終えると、配下全員が寝返る。元の隊長は寝返らない。
change-of-colours-truce = 停戦には、軍を一つだけにする。もう一方を倒す必要はない。奪った配下は引き渡せる。
change-of-colours-self = 指揮官の隣に立つのは、配下を奪った仲間自身でもよい。

a-small-gift = 心ばかりの品
a-small-gift-summary = 使節は武器を持たない。隊長の部下がいろいろ持っている。
a-small-gift-purse = 財布（{ $switch }）は隣のマスの兵を寝返らせる。命令はそのまま残るが、友情は残らない。
a-small-gift-officer = 指揮官は買収できない。虎符を持っているうちは。

fighting-words = 売り言葉
fighting-words-summary = みな順番を守る。誰かが兜の話をするまでは。
fighting-words-insult = 悪口を言われた直線上の最初の敵は、ただちに命令を実行する。指揮官が倒れれば、残りの命令は取り消される。
fighting-words-step = 悪口は捨て台詞でなくていい。使節は言った後でも、そのときいる場所から移動できる。

wet-feet = 泥沼
wet-feet-summary = 溺れるほど深い場所はない。その必要もない。
wet-feet-paddy = 水田からは歩行でも行進でも出られないが、攻撃はできる。出るには跳躍、突進、押し引きのどれかが要る。
wet-feet-hook = 鉤竿は相手を、渡し守の立っていた場所に置く。泥の中に立っておくと得だ。

highest-bidder = 高値の客
highest-bidder-summary = 雇われの弩が三張り。いちばん近い誘いが、いつも最良の誘い。
highest-bidder-hire = ターン終了時、命令の実行前に、傭兵は最も近い指揮官の配下に入る。その指揮官が倒れれば、命令も消える。
highest-bidder-drum = 鼓手の払いがいいわけではないが、その下で働く者は2回攻撃する。

point-of-honour = 面子の問題
point-of-honour-summary = どんな無礼にも必ず応じる男だ。その切っ先に誰かを立たせておこう。
point-of-honour-proud = 剣客は傷を負うと、傷つけた相手に向き直り、前方2マスを斬る命令を得る。
point-of-honour-duel = 剣客が二人いれば、どちらかが倒れるまで応酬する。間に立つものではない。

tea-caravan = 茶の隊商
tea-caravan-summary = 誰も茶を狙ってはいない。茶には何の慰めにもならないが。
tea-caravan-lanes = 弩兵は道を挟んで射ち合っている。荷車を止める場所に注意。
tea-caravan-idle = 戦う相手がいなくなった者は、荷車に気づく。

no-mans-land = 両軍の狭間
no-mans-land-summary = 村は居残ると決議した。両軍も同じ決議をした。
no-mans-land-busy = 家が邪魔で、両軍には互いが見えない。財布を使えば、相手の軍をぐっと近くに作れる。

heirs-apparent = 二人の世継ぎ
heirs-apparent-summary = どちらにも下々は手を触れられない。残るは身内だ。
heirs-apparent-royal = 世継ぎを傷つけられるのは相手の軍だけで、何をしても動かせない。ただし向きは変えられる。
heirs-apparent-last = 兄弟のどちらかは後に残る。その始末をする者を、相手の軍に残しておくこと。
