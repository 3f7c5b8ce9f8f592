chapter-1 = 第一章 · 沿河村落
chapter-1-summary = 虎符是假的，官兵已到門前。小心急流。
chapter-2 = 第二章 · 烈火沼澤
chapter-2-summary = 蘆葦枯了，風起了，還有人在幕後牽線。
chapter-3 = 第三章 · 冰封雄關
chapter-3-summary = 腳下是冰，最後一道關門後就是篡位者。

two-strings = 弓鏢雙絕
two-strings-summary = 獵人帶著獵弓和繩鏢。剩下的交給河。
two-strings-walk = 紅色箭頭是他的軍令：射那間民房。點標記的格子走過去，或用 { $directions } 和 { $confirm }。
two-strings-shoot = 箭會命中直線上第一個目標。按 { $fire } 或點「攻擊」，瞄準後再按一次 { $fire } 或點一下，就能放箭。
two-strings-clear = 預測會顯示結束回合的代價：毫無損失。按 { $end-turn } 結束回合。{ $undo } 能復原任何一步，連這一步也行。
two-strings-missed = 他還站著，軍令也還在。按 { $undo } 收回這一箭。
two-strings-astray = 每回合只能移動一次，而這裡不是該站的位置。按 { $undo } 復原，不用任何代價。
two-strings-switch = 來了個槍兵，一箭射不倒。不過獵人帶著兩件兵器：按 { $switch } 換兵器。
two-strings-pull = 繩鏢會把直線上第一個目標拉近一格。掉進深水就會溺斃。
two-strings-safe = 這回合民房安全了。下一個敵人會先在他要抵達的格子上預告。
two-strings-too-many = 第一個弩手還在，這樣會很難打。按 { $undo } 回到第1回合，把他射倒。
two-strings-last = 最後一回合，交給你了。保住民房，方法不只一種。
two-strings-undo = 現在結束回合會戰敗。按 { $undo } 試試別的方法。

about-face = 向後轉
about-face-summary = 一個和尚，三道軍令。跳過槍兵，讓他代勞。
about-face-jump = 被你越過的敵人會轉向你跳躍的方向。按 { $jump }，瞄準標記的格子，再按一次 { $jump }。
about-face-throw = 他轉過去了，軍令也跟著轉。還剩兩個弩手。被武僧摔出去的人會落在他身後，朝向不變。
about-face-watch = 軍令依編號執行，不分敵我。槍兵是1號。
about-face-again = 又是三道軍令。長槍能一次刺穿兩個，而武僧挨得起一點皮肉傷。
about-face-last = 最後一回合。不能讓民房被打中，怎麼做由你決定。
about-face-undo = 現在結束回合會戰敗。按 { $undo } 試試別的方法。

powder-road = 硝煙古道
powder-road-summary = 匪兵把火藥留在路上。砲手想拿去還給他們。
powder-road-dash = 衝撞最多衝4格，並推開撞上的目標。按 { $dash }，沿著路瞄準火藥桶，再按一次 { $dash }。
powder-road-blast = 火藥桶受損或撞上東西就會爆炸。這一桶交了壞朋友。
powder-road-boom = 爆炸會傷到並推開相鄰四格的目標：推進河裡，或推去撞岩石。
powder-road-slow = 民房安全了，但匪兵剩太多，第3回合打不完。按 { $undo } 試試衝撞。
powder-road-firework = 要在3回合內全部擊倒。砲手還有煙火：落在3格外，傷害落點，並推開四周的目標。
powder-road-safe = 這回合民房安全了，但下回合是把他們全部擊倒的最後機會。
powder-road-last = 最後一回合：匪兵必須全部倒下，你動手或他們自己動手都行。想不出辦法，就按 { $undo } 回到第2回合。
powder-road-undo = 現在結束回合會戰敗。按 { $undo } 試試別的方法。

tigers-leap = 猛虎躍江
tigers-leap-summary = 這條河對女子來說太寬，對老虎倒還好。
tigers-leap-form = 三個弩手，都歸一個校尉管，河又寬得跳不過去。按 { $form } 化為猛虎。
tigers-leap-leap = 猛虎能跳2格或3格，還有她自己的兵器。
tigers-leap-claws = 三道軍令，一擊就能擋下。校尉一倒，全體部下的軍令都會作廢。
tigers-leap-cancelled = 三道軍令都沒了，但只限這一回合。
tigers-leap-surrounded = 他們又瞄準了，虎爪只擋得下一個。老虎可不只有爪子。
tigers-leap-last = 新來的校尉，光靠虎爪打不倒。最後一回合交給你了。
tigers-leap-undo = 現在結束回合會戰敗。按 { $undo } 試試別的方法。

soft-paws = 虎步無聲
soft-paws-summary = 獵人負傷被圍，只剩一條路：從他們中間穿過去。
soft-paws-prowl = 無路可退，再挨一下就完了。按 { $prowl } 潛行：潛行時只能走2格，但可以穿過敵人。
soft-paws-through = 他們看不見她了，但已下達的軍令仍會命中潛行者。
soft-paws-hidden = 軍令還在，你卻不在那裡了，而且沒有人會重新瞄準潛行者。
soft-paws-seen = 你暫時安全，但人在明處，他們會圍上來。按 { $undo }，繼續躲好。
soft-paws-far = 從這裡怎樣都打不到校尉。按 { $undo }，別忘了守衛攔不住你。
soft-paws-late = 重新潛行會用掉攻擊，現在沒那個時間了。按 { $undo }。
soft-paws-double = 最後一回合，校尉非倒不可。從潛行中攻擊，傷害加倍。
soft-paws-open = 你人在明處，而校尉這回合非倒不可。想不出辦法，就按 { $undo } 退回去。
soft-paws-undo = 現在結束回合會戰敗。按 { $undo } 試試別的方法。

reed-ford = 蘆花渡
reed-ford-summary = 奪下校尉的虎符，指揮他的兵，再去奪他主將的。
reed-ford-dash = 衝撞將領的側面或背後就能奪符。選獵人，按 { $dash }，瞄準他的側面，再按一次 { $dash }。
reed-ford-command = 這回合他的部下歸你了！選取有標記的弩手（點他，或按 { $next-unit }），按 { $fire } 射他下方的同袍。
reed-ford-second = 他們每人都能走一次、射一次。選取有標記的弩手，叫他射中間那個人。
reed-ford-monk = 回合一結束他們就回敵營，所以先削減人數。選取武僧，跳到標記的格子。
reed-ford-staff = 按 { $fire }，用禪杖把有標記的弩手打進河裡。
reed-ford-thinned = 漂亮。要獲勝，得奪這個校尉的虎符，他是主將。其他人隨你調度，然後按 { $end-turn }。
reed-ford-thin = 回合一結束，這些士兵就回敵營。先用他們和你的俠士，能擊倒幾個算幾個。
reed-ford-no-hands = 老虎沒有手，奪不了符。按 { $undo }，直到獵人變回來。
reed-ford-undo = 只有奪下校尉的虎符，才擋得住三支弩箭。按 { $undo }，直到獵人能沿著路直接衝撞他。
reed-ford-safe = 這回合民房安全了。準備好就按 { $end-turn }。
reed-ford-danger = 先讓預測顯示安全，再讓一名俠士對準主將的側面或背後。別擊倒他，你需要他的虎符。
reed-ford-line-up = 暫時安全。要獲勝，就衝撞主將的側面或背後。把他推到或摔到直線上，或先靠近，等下回合。
reed-ford-second-troop = 又來一隊，也有自己的虎符。奪下主將的就立刻獲勝。卡住了，可以按 { $undo } 退回去。
reed-ford-yours = 回合結束前，這批部下都歸你。好好利用：能獲勝的還是主將那枚虎符。
reed-ford-last = 最後一回合：衝撞主將的側面或背後。被武僧摔出去的人，落地時可能正好背對武僧。或按 { $undo }。

mill-race = 磨坊急流
mill-race-summary = 溪水推得動水車，當然也載得動槍兵。
mill-race-current = 軍令執行前，急流會把裡面的人沖走一格。這一道通往磨坊的深水池。
mill-race-aim = 被沖到下游的人，還是朝原來的方向攻擊。在這裡放一個下去，他的槍尖前面會是誰？
mill-race-wade = 敵人一有機會就爬上岸，把他們送回去。你也可以下水，但一樣會被沖走。

shield-wall = 盾牆
shield-wall-summary = 三面盾牌封住了堤道。沒有一面是背在背上的。
shield-wall-front = 盾牌擋得住正面的打擊，卻擋不住跳躍（{ $jump }）。翻過這道牆，解決那個弩手。
shield-wall-back = 被越過的盾兵會轉向你跳躍的方向，把背後露給你的另一名俠士。
shield-wall-bash = 盾擊推人不分敵我。別讓自己背對著河，讓他們去背水一戰。

old-ferryman = 老船夫
old-ferryman-summary = 兩道河，沒有船，還有個不會游泳的和尚。
old-ferryman-hook = 只有船夫過得了深水。按 { $switch } 換成船鉤：鉤到誰，就和誰互換位置。
old-ferryman-swim = 攻擊之後還能移動，而河對他來說就是路。武僧還有一道河要過。
old-ferryman-bank = 被鉤到的人會落在船夫原本的位置。鉤朋友要站在對岸，鉤敵人要站在水裡。

iron-magistrate = 鐵面判官
iron-magistrate-summary = 他這輩子沒挨過一下打。那種事有專人負責。
iron-magistrate-wounds = 你打不到弩手，卻打得到他。你每傷他一次，都由最近的部下承擔。
iron-magistrate-ford = 他面前一次只站得下一名俠士。推一把，就能騰出位置給下一個。
iron-magistrate-alone = 場上的部下一個不剩，他才會流血。小心驚堂木：渡口的水會把你沖過去。

dry-reeds = 枯葦野火
dry-reeds-summary = 一把火，兩頭燒：一頭往村子，一頭往匪兵的火藥。
dry-reeds-spread = 回合結束時，火焰造成1點傷害，延燒到相鄰的蘆葦，然後熄滅。先對付槍兵，看看火怎麼跑。
dry-reeds-stamp = 站在火焰裡的人不分敵我，都會受1點傷害並把火踩熄。這兩處火，只有一處需要踩。
dry-reeds-keg = 火焰在軍令執行前燃燒，還會引爆火藥桶。火的那一份留給火，其餘的你來。

fan-dance = 扇舞
fan-dance-summary = 誰都上不了他們的小島。舞姬不必上去。
fan-dance-fan = 舞扇會讓直線上第一個敵人背對舞姬，軍令也跟著轉。這支槍該指向哪裡？
fan-dance-lantern = 選取舞姬，按 { $switch } 換成燈籠，可點燃2格外的那一格。火焰在軍令執行前燃燒。

fire-arrows = 火箭如雨
fire-arrows-summary = 每支箭都會起火。你只能選燒在哪裡。
fire-arrows-where = 火箭停在哪一格就點燃哪一格，擋下來也一樣。空地燒完就熄，蘆葦卻通往民房。
fire-arrows-use = 敵人會走出火焰，但你可以把他們推回去或鉤回去。誰站在那裡，誰就把火踩熄。

headlong = 橫衝直撞
headlong-summary = 他們的騎兵從不勒馬，管他前面是沼澤還是自家校尉。
headlong-charge = 騎兵會一直衝到撞上東西；若先遇到深水就溺斃。推開他，他的路線也跟著移。
headlong-aim = 兩次衝鋒就能擊倒校尉。騎兵會停在撞上的目標前一格，說不定正好擋住另一個騎兵。
headlong-again = 再一次衝鋒就夠了。把路線移向校尉，或把校尉移上路線：他一倒，後面的軍令就作廢。

grain-cart = 護送糧車
grain-cart-summary = 牛跑了，匪兵沒跑。把糧食送過去。
grain-cart-push = 糧車只有被推或被拉才會動，衝撞也算。讓它轉過彎，避開兩條攻擊路線。
grain-cart-care = 碰撞也會傷到糧車。煙火會推開落點旁邊的目標，而且不會傷到它們。

double-time = 急鼓連催
double-time-summary = 戰鼓一響，每道軍令都執行兩次，不管前面站的是誰。
double-time-twice = 鼓聲之下，每道軍令都執行兩次。弩手挨兩下就倒，讓他們互相招呼吧。
double-time-drummer = 擊倒鼓將或奪他的虎符，就不再加倍。不過只要他還在敲，他們闖的禍也加倍。

short-fuse = 一觸即發
short-fuse-summary = 火藥兵一箭就倒。問題是誰站在他旁邊。
short-fuse-burst = 火藥兵倒下時會像火藥桶一樣爆炸，在這裡會拖一間民房陪葬。幫他換些好鄰居。
short-fuse-second = 最後一回合，又來一個火藥兵。碰撞和箭一樣能擊倒他，還會傷到被他撞上的人。

the-hounds = 獵犬追蹤
the-hounds-summary = 堤上的守衛看不見潛行者。他的狗不必用看的。
the-hounds-bend = 盾兵守著彎道。潛行（{ $prowl }）就能悄悄穿過他，但獵犬還是會追上來。
the-hounds-scent = 對獵犬，躲也沒用。不過牠只有2點生命，而從潛行中攻擊，傷害加倍。

hook-and-line = 願者上鉤
hook-and-line-summary = 鉤子不在乎鉤到誰，校尉又不肯離開他的石頭。
hook-and-line-pull = 鉤索手會把直線上第一個目標拉近一格。隔著水，你會溺斃；沿著岸，等於白送你一步。
hook-and-line-catch = 校尉盯著他看得見的最近一名俠士。讓鉤索悄悄送你過去，或把鉤索轉個向，拖他出來。

the-puppeteer = 傀儡師
the-puppeteer-summary = 整隊人馬都吊在她的線上。扯一下看看。
the-puppeteer-strings = 讓傀儡師轉向或推開她，全體部下都會跟著動，就算她被岩石擋住也一樣。留意水邊。
the-puppeteer-last = 敵人必須全部倒下，而她一倒，線就鬆了。你也許想留她唱壓軸。

black-ice = 玄冰
black-ice-summary = 在結冰的山湖上，輕輕一推就能送人遠行。
black-ice-slide = 被推上冰面就會一直滑，直到離開冰面或發生碰撞。行走是安全的。每個人該停在哪裡？
black-ice-stop = 滑去撞上別人，兩個都受傷。滑進水裡，就不必補第二下。

falling-stars = 飛石如星
falling-stars-summary = 什麼都擋不住巨石，但它永遠正好落在四格外。
falling-stars-range = 巨石越過一切，正好落在4格外。挪動投石車，落點也跟著動。底下該站誰？

temple-gong = 古寺銅鑼
temple-gong-summary = 鑼聲一響，人人回頭。記得先讓他們排好隊。
temple-gong-ring = 擊中銅鑼，同一橫排或直排的敵人都會轉向它，軍令也跟著轉。先把他們排好。
temple-gong-first = 沒有人能攻擊了？什麼東西打中銅鑼都會響，敵人的弩箭也行。看看誰最先出手。

sledge-run = 冰湖運糧
sledge-run-summary = 糧食得過湖，而糧車沒有煞車。
sledge-run-stopper = 實地能讓糧車平安停下。有人擋路也停得住，但這種碰撞，糧車只禁得起一次。

cold-steel = 寒鋒鐵騎
cold-steel-summary = 前面是盾，後面是騎兵，腳下全是冰。
cold-steel-backs = 滑到堤道上就會停，而背後來的衝鋒，什麼盾都擋不住。

three-tallies = 連奪三符
three-tallies-summary = 三個將領，一級管一級。每奪一隊，就有了對付上一級的鑰匙。
three-tallies-keys = 衝撞過不了那些盾牌，但對岸的人打得到他們。從指揮鏈的最底層下手。

the-beacon = 烽火臺
the-beacon-summary = 校尉的崖臺沒人爬得上去，火卻可以。先把火藥擺好。
the-beacon-plan = 火能從銅鑼底下燒過去，但一個火藥桶炸不倒他。那個火藥兵聽的是路上那個校尉的虎符。

white-silence = 雪落無聲
white-silence-summary = 兩座冰湖，時間又不夠。讓鉤索手來出力。
white-silence-ride = 繞過山脊太遠了。在冰上，只要被拉或被推就能滑到對岸，敵人動手也行。

last-gate = 最後一關
last-gate-summary = 四波敵軍。把鼓將留到最後一波：那些投石車歸他管。
last-gate-drummer = 下回合有兩輛投石車登上崖臺。擊倒鼓將或奪他的符，只能作廢已下達的軍令：先別急！

true-tally = 虎符歸真
true-tally-summary = 剪除篡位者的將領，再拿回他偷走的東西。
true-tally-tower = 只要還有將領持符，篡位者的虎符就奪不了。這個鼓將，俠士打不到，巨石倒可以。
true-tally-orders = 在篡位者麾下，將領倒下不會使軍令作廢；但奪下那名將領的虎符，軍令照樣作廢。
true-tally-officers = 又有將領應召而來。逐一奪符或擊倒，再衝撞篡位者的側面或背後。別擊倒他！
true-tally-no-catapult = 投石車沒了，就什麼都打不到鼓將。按 { $undo } 退回去，或按 { $hint } 看提示。
