forward-march = 齐步向前
forward-march-summary = 指哪儿走哪儿，从不看脚下。
forward-march-drill = 长矛兵的军令是一套操练：先行军2格，再出枪。只有障碍拦得住他，深水可拦不住。
forward-march-spear = 挪动长矛兵，整套操练也跟着挪。枪尖那头，还可以是谁？

red-ink = 朱笔一批
red-ink-summary = 军令都没错，错的是先后。
red-ink-brush = 朱笔对调出手的序号：把一个敌人与1号对调；若他本就是1号，则与最后一号对调。该让谁先动手？
red-ink-march = 谁都能挡弩箭，书吏也还有另一件兵器可试。若无路可走，按 { $undo } 退回去，换个位置站。

fair-copy = 照抄无误
fair-copy-summary = 谁的军令都能抄给别人，反正没人核对。
fair-copy-stamp = 官印让直线上最近的敌人照抄1号军令的动作和方向，兵器仍用他自己的。按 { $switch } 换你的兵器。
fair-copy-again = 每回合都有新的1号军令。看看它朝哪边，该抄给谁。若无路可走，按 { $undo } 退回去，换个位置站。

leapfrog = 跳山羊
leapfrog-summary = 撑杆兵跃过谁，谁就跟着转向。两人都不看落脚处。
leapfrog-leap = 撑杆兵腾跃2格（落水也照跳），被跃过的敌人随之转向，然后他横扫四周。无处落脚时，他就原地横扫。
leapfrog-first = 挪动撑杆兵，落脚处也跟着挪，是水是岸他都不管。若无路可走，按 { $undo } 退回去，换个位置站。

this-way = 请走这边
this-way-summary = 大军见箭头就跟，从不问是谁摆的。
this-way-mark = 敌人被推上路标，或行军踏上路标，就会转向它所指的方向，余下的操练也跟着转。
this-way-lap = 这个长矛兵还能再用：每个路标都会让他挺着枪，沿水井的另一条边走。

ox-and-cart = 借牛推车
ox-and-cart-summary = 车很沉，好在敌人带来了四头牛。
ox-and-cart-dash = 蛮牛冲撞至多4格，击退撞上的目标；推不动就用角顶。前一推，可以给后一推铺路。
ox-and-cart-next = 蛮牛一头一头地来。想想轮到每一头时，车在哪儿。

parade-ground = 校场会操
parade-ground-summary = 每套操练都要做两遍，不管前面是谁。
parade-ground-twice = 鼓声之下，操练要做两遍：行军、出枪，再行军、再出枪。他们这一排站得可真齐。
parade-ground-stand = 鼓将也得倒下。他还从没领过军令，这倒不难补办。

salt-pans = 盐田
salt-pans-summary = 盐埂只容一人，而每条埂上都有人。
salt-pans-across = 顺着这条盐埂走的军令，到了那条埂上就是下水。官印隔着水也盖得到。

dead-letter = 死信
dead-letter-summary = 校尉不肯来取信，那就把他本人转寄过来。
dead-letter-post = 冲撞够不着校尉，让他行军又会淹死他。还有什么军令可抄？
dead-letter-first = 官印抄的是现存最先的那道军令。若那道不合用，就别让它留着。

the-marshal = 都督
the-marshal-summary = 三千人，一道令。前面是城，城后是海。
the-marshal-lockstep = 盖给都督的军令会传遍他的部下。他们要过这座城，可非得踩着过吗？
the-marshal-wait = 下一个撑杆兵还要一回合才到。先给全军找点事做，别让他们离城太远。
