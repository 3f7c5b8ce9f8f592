squad-hunters = 獵戶
squad-hunters-help = 能射、能推、能摔。一開始沒有護符，但多半的場面都應付得來。
squad-boatmen = 船家
squad-boatmen-help = 自己走水上，敵人走水下；他一溺斃，你還能再移動。
squad-powder = 火藥坊
squad-powder-help = 先把地點燃，再把敵人整排整排推進去。
squad-tumblers = 雜耍班
squad-tumblers-help = 遠遠跳進人堆裡。每次落地，敵人不是轉了向，就是散了開。
squad-clerks = 刀筆吏
squad-clerks-help = 改軍令、催軍令，奪來的兵還留著用。粗活都歸敵人。
squad-night = 大夜班
squad-night-help = 潛行，再移動，出手加倍重。撂倒一個，轉眼不見。

piece-bridge = 橋頭
piece-bridge-help = 造橋是為了讓大家聚在一起，果然都來了。
piece-ambush = 埋伏
piece-ambush-help = 難怪這條路這麼清靜。
piece-convoy = 押糧
piece-convoy-help = 車一輛，牛沒有，有興趣的人倒不少。
piece-siege = 圍村
piece-siege-help = 四面都是客人，沒一個帶伴手禮。
piece-ford = 渡口
piece-ford-help = 水也有淺的地方，只是不多。
piece-camp = 敵營
piece-camp-help = 他們把這裡當自己家。這是別人家。
piece-islands = 沙洲
piece-islands-help = 陸地不太夠大家分。
piece-pass = 隘口
piece-pass-help = 左邊是石頭，右邊是石頭，中間在排隊。
piece-crossroads = 十字路口
piece-crossroads-help = 四條路碰了頭，誰也不肯讓。
piece-magazine = 火藥庫
piece-magazine-help = 火藥這麼多，看管的人這麼少。
piece-breakout = 突圍
piece-breakout-help = 主人家非常希望你留下來。
piece-towpath = 縴道
piece-towpath-help = 糧車不會游泳，敬請留意。

event-shrine = 路邊小廟
event-shrine-text = 誰肯打開錢包拜拜，神明就賞個小東西。祂還有一面好旗，高高掛在一根朽梁上。
event-shrine-pray = 添香油錢
event-shrine-borrow = 借旗一用

event-deserter = 逃兵
event-deserter-text = 水溝裡有個人剛離開軍隊，補上欠餉就肯跟你走。不然，還有一件偷來的兵器，幫忙帶走證物可以領錢。
event-deserter-hire = 補上欠餉
event-deserter-buy = 帶走證物

event-fire = 火警
event-fire-text = 整條街燒起來了，賠上一層皮還救得回來。街尾那間有東西在發亮，你也可以選擇把它拆了瞧瞧。
event-fire-run = 提水桶衝進去
event-fire-salvage = 拆掉街尾那間

event-wedding = 喜宴
event-wedding-text = 肯跳舞的，有湯、有床，還有紅包。肯唱歌的有紀念品，只是新娘的阿姨們都懂音律，丟東西也準。
event-wedding-dance = 下場跳舞
event-wedding-sing = 斗膽唱一曲

event-tax = 稅吏
event-tax-text = 沒人代繳欠稅，他就要查封兩間民房。他還出高價請人幫忙算帳，算出來會是第三間欠得更多。
event-tax-pay = 代繳欠稅
event-tax-count = 幫他算帳

event-weaver = 織娘
event-weaver-text = 她織的旗全省第一，這件事她的價錢也聽說了。誰能捧著線不出聲，她還照鐘點給錢。
event-weaver-commission = 訂一面旗
event-weaver-thread = 幫她捧線

event-heron = 蒼鷺
event-heron-text = 有隻蒼鷺老把亮晶晶的東西叼回荊棘深處的窩。現在牠單腳站著，什麼也不做，氣色好得很。
event-heron-follow = 硬闖荊棘
event-heron-watch = 向蒼鷺看齊

event-armoury = 舊軍械庫
event-armoury-text = 唯一的入口是個插滿鏽鐵刺的破洞。隔壁人家盼著把它封死，好睡得安穩些，連錢都湊好了。
event-armoury-crawl = 爬進去
event-armoury-lock = 把它封死

event-ducks = 鴨群
event-ducks-text = 三百隻鴨子叛變了，誰能趕回來，主人必有重謝。帶頭的那隻他願意便宜賣，脖子上那個不知什麼東西一併奉送。
event-ducks-herd = 平定叛亂
event-ducks-adopt = 買下帶頭的

event-widow = 寡婦
event-widow-text = 誰肯買瓦幫她修屋頂，就有床睡、有湯喝。她還有個房客，食量跟當兵的一樣，不如真的去當。
event-widow-roof = 修屋頂
event-widow-son = 帶走房客

rest-sleep = 睡到中午
rest-build = 幫忙重建
rest-work = 打打零工
