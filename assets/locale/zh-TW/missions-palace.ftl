light-sleepers = 淺眠
light-sleepers-summary = 一個更夫盯著橋。另一個在睡覺，大小正合用。
light-sleepers-wary = 回合結束時，你若在起疑的哨兵正前方，就會驚動他。驚動了更夫，就算戰敗。
light-sleepers-shove = 哨兵的視線只到直線上第一個目標為止。受傷會驚動熟睡的人，被拉或被推則不會。
light-sleepers-heard = 熟睡的人聽見你在2格內，就會起疑並轉頭查看。潛行者不會被聽見或看見。

pass-it-on = 往下傳
pass-it-on-summary = 那個更夫，武僧搆不到。鉤索手倒是搆得到。
pass-it-on-chain = 警報會沿著指揮鏈上下傳遞，每回合傳一級。獵犬醒著，離警鐘只差兩級。
pass-it-on-hook = 你需要這個鉤索手醒來，但他太遠，聽不見你。同一個校尉手下的人可以幫忙傳話。
pass-it-on-bait = 鉤索手一醒，就會瞄準你。你站在哪裡很重要。

stones-throw = 投石問路
stones-throw-summary = 更夫的手下只要有一個醒著，就會叫醒他。飛賊有石子，也有迷香。
stones-throw-pebble = 石子落在3格外。落點2格內的敵人都會轉向它，軍令也跟著轉，熟睡的則會起疑。
stones-throw-poppy = 迷香會讓相鄰一格的敵人睡著。他會失去軍令，也不會再驚動別人。

singing-floor = 響廊
singing-floor-summary = 得讓領頭的更夫看別的地方。武僧一直很想有聽眾。
singing-floor-heard = 回合結束時站在響廊上的俠士，不論是否潛行，每個哨兵都會聽見，並轉頭查看。
singing-floor-nearest = 哨兵聽見兩名俠士時，會面朝較近的那個。這一位的盾牌也會朝同一邊。

fox-hours = 狐狸時辰
fox-hours-summary = 獵犬把她團團圍住，省得她一隻一隻去找。
fox-hours-form = 按 { $form } 化為狐狸。她能走4格，可穿過敵人，但不能衝撞或奪符。
fox-hours-tail = 掃尾會把相鄰四格的目標各順時針推一格。看看他們會落在哪裡。
fox-hours-pounce = 撲擊會衝向直線上第一個目標，造成1點傷害並推開。這是狐狸的攻擊，不消耗移動。

after-me = 請跟我做
after-me-summary = 校尉隔著一道牆、一座池塘。戴面具的那位很樂意聽取建議。
after-me-echo = 你本回合最後一次行走、跳躍、衝撞或攻擊，就是應聲蟲的軍令，方向相同。火藥桶正擋在他路上。
after-me-last = 他只學你最後一次行動。先攻擊，他學的就是移動。

hall-of-mirrors = 鏡廳
hall-of-mirrors-summary = 六個應聲蟲，一次行動，布景後面有座池塘。先讓他們排好。
hall-of-mirrors-line = 只要距離剛好，應聲蟲往水裡跳，跟往地上跳一樣乾脆。

changing-the-guard = 衛兵交接
changing-the-guard-summary = 三個長矛兵，走路不看路。三個更夫，就睡在那條路上。
changing-the-guard-prick = 更夫一受傷就會被驚動，不論是誰動的手。

long-gallery = 長廊
long-gallery-summary = 獵人坐上糧車，讓老虎的腿歇歇。推著她越過隊伍，到最後一道門。
long-gallery-push = 應聲蟲的衝撞和你的一樣推得動糧車。對他用激將，他就不會等到回合結束。

first-tally = 第一枚虎符
first-tally-summary = 他下了三百年的命令。提個異議吧。
first-tally-forms = 銅皇帝每受一次傷就變身，軍令也跟著變。銅虎會騰躍，而且不必是最後一個出手的。
first-tally-count = 數好打了幾下。下一擊又會讓他變身，不論是誰打的。
