expedition-title = 遠征
expedition-locked = 完成第一章後即可出發。
expedition-set-out = 出發
expedition-best = 最佳戰績
expedition-no-best = 還沒有。
expedition-result = 印章 { $score }/24，戰鬥 { $battles }/8，種子 { $seed }
expedition-complete = 遠征告捷
expedition-over = 遠征結束
expedition-stage = 遠征 · 第{ $battle }/{ $battles }戰
expedition-stage-sworn = 誓約遠征 · 第{ $battle }/{ $battles }戰
expedition-standing = 得分 { $score } · 種子 { $seed }
expedition-onward = 回營地
expedition-give-up = 放棄
expedition-give-up-question = 要結束這次遠征嗎？目前的得分會留在戰績裡。
seed-numbered = 種子 { $seed }
seed-of-today = 種子 { $seed }（今日）
seed-random = 隨機
seed-daily = 每日
seed-type = 輸入…
seed-title = 輸入種子
seed-erase = 刪除
oath = 誓約
oath-sworn = 已立誓
oath-unsworn = 未立誓
oath-help = 誓約之下沒有提示，只能在同一回合內復原；若結束回合時落敗，遠征就此結束。
complaint-oath-hints = 誓約之下沒有提示
complaint-oath-undo = 誓約之下只能在同一回合內復原
result-lost-for-good = { $reason }。
    誓約之下，遠征就此結束。
result-hinted = 你用了提示，只有在那之前贏得的印章才計分。
route-River = 沿河路
route-Marsh = 沼澤路
route-Pass = 山路
route-scouting = 斥候正在探路……
route-take = 走這條路
route-resume = 回到戰鬥
route-reward = 獎賞
guild-title = 行會
guild-has-banner = 有旗幟還沒掛上
rank-master = 會首
rank-warden = 執事
rank-hunter = 獵人
guild-goes = 出戰
guild-rests = 休息
guild-move = 調動
guild-put-under = 歸其麾下
guild-spares = 備用
guild-relief-help = 每戰三人出陣。選擇此項，{ $comes }就會代替{ $leaves }出戰。
guild-no-relief-help = 每戰三人出陣，目前沒有別人可派。
banner-none = 沒有旗幟
expedition-about = 自己選路，連打八場戰鬥，每一場都證實有解。護符會改變規則，傷勢和損失的民房會延續；不靠提示贏得的印章就是你的得分。
expedition-coins = { $count ->
        [1] 1枚銅錢
       *[other] { $count }枚銅錢
    }
expedition-houses = { $count ->
        [0] 不能再損失民房
        [1] 還可損失1間民房
       *[other] 還可損失{ $count }間民房
    }
expedition-terms = 想走同樣的路：種子 { $seed }，{ $squad }，{ $rank }階，第1至{ $chapters }章。
expedition-opened = { $rank }階已開放，新規則：{ $rule }
expedition-best-turn = 你最精彩的是第{ $battle }戰的第{ $turn }回合，共{ $felled }人倒下{ $crossfire ->
        [0] {""}
       *[other] ，{ $crossfire }人栽在自己人手裡
    }{ $drowned ->
        [0] {""}
       *[other] ，{ $drowned }人栽進水裡
    }。
outset-rank = 階級
outset-rank-of = { $rank }/{ $ranks }階
outset-reach = 敵人
outset-chapters = { $count ->
        [1] 第1章
       *[other] 第1至{ $count }章
    }
outset-locked-squad = { $about }
    開放條件（任一場勝仗中）：{ $task }
hardship-0 = 贏得一次遠征就會開放下一階，每一階都多一條規則。
hardship-1 = 出發時只有一間民房可以損失。
hardship-2 = 此外，將領無法被挪動。
hardship-3 = 此外，每個士兵都會轉向傷他的人。
hardship-4 = 此外，獲勝的獎賞從三選一改為二選一。
hardship-5 = 此外，每個將領都有盾牌。
route-Salt = 鹽路
route-Terraces = 梯田路
route-Palace = 宮廷路
route-hard = 硬仗
stop-rest = 歇一晚
stop-rest-help = 治好所有傷、蓋兩間民房，或賺三枚銅錢。
stop-trade = 貨郎
stop-trade-help = 用銅錢買護符、旗幟、兵器或傷藥。
stop-event = 路邊有事
stop-event-help = 有機會得到點什麼，多半要付出代價。
stop-battle-help = { $road }。{ $goal }。可得護符。
stop-hard-help = { $road }。{ $goal }。硬仗，可得旗幟。
stop-boss-help = { $road }。最後一戰：{ $boss }。
spoils-usual = 戰利品
spoils-usual-help = 獲勝可挑一枚護符
spoils-hard = 豐厚戰利品
spoils-hard-help = 獲勝可挑一面旗幟，另得2枚銅錢
help-breather = 喘口氣：這一戰傷勢痊癒。
help-volunteer = 這一戰有一名義士相助，且全員痊癒。
help-deserters = 有一名義士相助，全員痊癒，且敵軍少了{ $count }人。
choice-spoils = 戰利品
choice-spoils-text = 行囊只裝得下一樣。
choice-rest = 歇一晚
choice-rest-text = 難得沒有人在放箭。好景不常，想想這一晚要怎麼過。
choice-trade = 貨郎
choice-trade-text = 每樣貨都是從不同的車上掉下來的。每得一枚印章，就有一枚銅錢。
choice-take = 選這個
choice-pass = 繼續趕路
sort-charm = 護符：一人佩戴
sort-banner = 旗幟：麾下共享
sort-weapon = 兵器
sort-recruit = 新成員
reward-joins = 帶著{ $weapons }加入行會。休息一戰的人，傷勢會痊癒。
term-coins = 銅錢
term-houses = 民房
term-health = 傷藥
term-coins-gained = { $count ->
        [1] 銅錢 +1
       *[other] 銅錢 +{ $count }
    }
term-coins-lost = { $count ->
        [1] 花費1枚銅錢
       *[other] 花費{ $count }枚銅錢
    }
term-houses-gained = { $count ->
        [1] 可損失的民房 +1
       *[other] 可損失的民房 +{ $count }
    }
term-houses-lost = { $count ->
        [1] 損失1間民房
       *[other] 損失{ $count }間民房
    }
term-health-gained = 治好所有傷
term-health-lost = 隊員各受1點傷害，但不會倒下
result-toll = 獲得銅錢：{ $coins }。延續的傷勢：{ $wounds }。損失民房：{ $houses }。
guild-about = 拖曳成員、兵器、護符或旗幟；也可以先選它，再選去處。旗幟對所掛的職位及其麾下所有人都有效。
guild-news = 新增：{ $name }{ $more ->
        [0] {""}
       *[other] ，另有{ $more }項
    }
guild-unused = 行囊裡有{ $count }樣閒置
guild-put-back = 放回
guild-exchange = 互換職位
guild-exchange-help = 兩人將互換職位，旗幟留在原處。
guild-member-help = 把一名成員調到另一人麾下，他手下的人也會跟過去。
guild-moving-help = 選擇新的上級。
guild-not-under-help = 這就是現在的上級。
guild-baggage = 行囊
guild-baggage-help = 把護符或旗幟放到這裡即可取下。
charm-none = 沒有護符
charm-none-help = 每名俠士可戴兩枚。
banner-none-help = 掛在這個職位的旗幟，對亮起的人有效。
feats-title = 功績
feats-about = 每項功績都要在戰役或遠征中不靠提示獲勝才算數。
feats-count = { $earned }/{ $total }
feat-opens-squad = 開放隊伍：{ $name }
feat-opens-charm = 開放：{ $name }
expedition-houses-help = 還有餘額時，每一戰可以損失一間民房；沒有餘額時，一間都不能倒。
expedition-squads = 你還可以帶這些隊伍出發：{ $squads }。
choice-too-dear = 付不起
boss-help = 最後一戰，一路所得都是為了此刻。
