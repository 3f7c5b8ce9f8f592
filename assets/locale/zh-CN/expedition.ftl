## Expeditions, and the guild

expedition-title = 远征
expedition-locked = 完成第一章后即可出发。
expedition-set-out = 出发
expedition-best = 最佳战绩
expedition-no-best = 暂无。
expedition-result = { $score }/24枚印章，胜{ $battles }/8场，种子 { $seed }
expedition-complete = 远征告捷
expedition-over = 远征结束
expedition-stage = 远征 · 第{ $battle }/{ $battles }战
expedition-stage-sworn = 誓约远征 · 第{ $battle }/{ $battles }战
expedition-standing = 得分 { $score } · 种子 { $seed }
expedition-onward = 返回营地
expedition-give-up = 放弃
expedition-give-up-question = 要结束这次远征吗？已得的分数会计入战绩。
seed-numbered = 种子 { $seed }
seed-of-today = 种子 { $seed }（今日）
seed-random = 随机
seed-daily = 每日
seed-type = 输入…
seed-title = 输入种子
seed-erase = 删除
oath = 誓约
oath-sworn = 已立誓
oath-unsworn = 未立誓
oath-help = 立誓后没有提示，只能在本回合内撤销；若以落败结束回合，远征即告终止。
complaint-oath-hints = 誓约之下没有提示
complaint-oath-undo = 誓约之下只能在本回合内撤销
result-lost-for-good = { $reason }。
    誓约之下，远征就此终止。
result-hinted = 你用过提示，只有此前赢得的印章计入得分。
route-River = 沿河之路
route-Marsh = 芦荡之路
route-Pass = 雪岭之路
route-scouting = 斥候正在探路……
route-take = 走这条路
route-resume = 回到战斗
route-reward = 奖赏
guild-title = 行会
guild-has-banner = 有旗帜尚未授出
rank-master = 会首
rank-warden = 执事
rank-hunter = 猎手
guild-goes = 出战
guild-rests = 留守
guild-move = 调动
guild-put-under = 归其麾下
guild-spares = 备用
guild-relief-help = 每战三人出阵。选择此项，{ $comes }将接替{ $leaves }出战。
guild-no-relief-help = 每战三人出阵，眼下无人可换。
banner-none = 无旗帜
expedition-about = 自选道路，连打八仗，每一仗都经验证可以取胜。护符会改变规则，伤势和损失的民居会延续；不用提示赢得的印章就是你的得分。
expedition-coins = { $count }枚铜钱
expedition-houses = 还可损失{ $count }座民居
expedition-terms = 想走同样的路：种子 { $seed }，{ $squad }，{ $rank }阶，第1至{ $chapters }章。
expedition-opened = { $rank }阶已开放，新规则：{ $rule }
expedition-best-turn = 最佳回合：第{ $battle }仗第{ $turn }回合。{ $felled }人倒下{ $crossfire ->
        [0] {""}
       *[other] ，{ $crossfire }人倒在自己人手里
    }{ $drowned ->
        [0] {""}
       *[other] ，{ $drowned }人溺亡
    }。
outset-rank = 难度
outset-rank-of = { $rank } / { $ranks } 阶
outset-reach = 敌人来自
outset-chapters = { $count ->
        [1] 第1章
       *[other] 第1–{ $count }章
    }
outset-locked-squad = { $about }
    开放条件（任意一场胜利中）：{ $task }
hardship-0 = 赢下一次远征即可开放下一阶，每一阶都会增加一条规则。
hardship-1 = 出发时只能再损失一座民居。
hardship-2 = 此外，将领无法被移动。
hardship-3 = 此外，士兵都会转向伤他的人。
hardship-4 = 此外，获胜后只能二选一。
hardship-5 = 此外，将领都持盾。
route-Salt = 盐道
route-Terraces = 梯田路
route-Palace = 宫道
route-hard = 硬仗
stop-rest = 歇脚
stop-rest-help = 治好所有伤，盖两座民居，或挣三枚铜钱。
stop-trade = 货郎
stop-trade-help = 用铜钱买护符、旗帜、兵器或伤药。
stop-event = 路边的事
stop-event-help = 有机会得点什么，多半要付代价。
stop-battle-help = { $road }。{ $goal }。可得护符。
stop-hard-help = { $road }。{ $goal }。硬仗，可得一面旗。
stop-boss-help = { $road }。最后一仗：{ $boss }。
spoils-usual = 战利品
spoils-usual-help = 获胜可挑一枚护符
spoils-hard = 丰厚的战利品
spoils-hard-help = 获胜可挑一面旗，另得2枚铜钱
help-breather = 喘口气：这一仗伤势痊愈。
help-volunteer = 一名义士助战这一仗，且伤势痊愈。
help-deserters = 一名义士助战，伤势痊愈，且敌军少来{ $count }人。
choice-spoils = 战利品
choice-spoils-text = 行囊里只装得下一样。
choice-rest = 歇脚
choice-rest-text = 眼下没人放箭。好景不长，想想怎么过这一夜。
choice-trade = 货郎
choice-trade-text = 每样货都是从不同的车上掉下来的。每得一枚印章，就有一枚铜钱。
choice-take = 选这个
choice-pass = 继续赶路
sort-charm = 护符：一人佩戴
sort-banner = 旗帜：惠及麾下
sort-weapon = 兵器
sort-recruit = 新成员
reward-joins = 带着{ $weapons }加入行会。轮休一仗的人伤势痊愈。
term-coins = 铜钱
term-houses = 民居
term-health = 伤药
term-coins-gained = 铜钱 +{ $count }
term-coins-lost = 花{ $count }枚铜钱
term-houses-gained = 可损失的民居 +{ $count }
term-houses-lost = 损失{ $count }座民居
term-health-gained = 治好所有伤
term-health-lost = 出战者各受1点伤害，但不会倒下
result-toll = 得到铜钱{ $coins }枚；带往下一仗的伤{ $wounds }点；损失民居{ $houses }座。
guild-about = 拖动成员、兵器、护符或旗帜；也可以先选中它，再选去处。一面旗惠及它所在的位置及其麾下所有人。
guild-news = 新得：{ $name }{ $more ->
        [0] {""}
       *[other] ，另有{ $more }样
    }
guild-unused = 行囊里有{ $count }样闲置
guild-put-back = 放回
guild-exchange = 互换位置
guild-exchange-help = 两人将互换位置，旗帜留在原处。
guild-member-help = 把一名成员放到另一人麾下，他的部下会跟着过去。
guild-moving-help = 选择新的上级。
guild-not-under-help = 这就是现在的上级。
guild-baggage = 行囊
guild-baggage-help = 把护符或旗帜放到这里即可取下。
charm-none = 没有护符
charm-none-help = 每名侠士可佩戴两枚。
banner-none-help = 挂在这里的旗帜会惠及被点亮的人。
feats-title = 功绩
feats-about = 每项功绩都须在战役或远征中不用提示获胜才算数。
feats-count = { $earned } / { $total }
feat-opens-squad = 开放队伍：{ $name }
feat-opens-charm = 开放：{ $name }
expedition-houses-help = 还有余量时，每一仗可以损失一座民居；没有余量时，一座也不能倒。
expedition-squads = 你还可以带这些队伍出发：{ $squads }。
choice-too-dear = 付不起
boss-help = 最后一仗，一路所得都为此刻。
