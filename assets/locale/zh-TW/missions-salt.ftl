forward-march = 齊步走
forward-march-summary = 指哪裡就走哪裡，而且不看腳下。
forward-march-drill = 長矛兵的軍令是一套操練：行軍2格，然後突刺。只有障礙物擋得住他，深水擋不住。
forward-march-spear = 挪動長矛兵，整套操練也跟著移。終點上還可以是誰？

red-ink = 硃筆一批
red-ink-summary = 這些軍令都沒錯，只是順序不對。
red-ink-brush = 硃筆會對調軍令編號：把敵人的和1號對調；他若是1號，就和最後一號對調。該讓誰先出手？
red-ink-march = 誰都擋得住弩箭，書吏也還有另一件兵器可試。若沒辦法，按 { $undo } 退回去換個位置。

fair-copy = 照抄無誤
fair-copy-summary = 誰的軍令都能發給任何人。反正沒人核對。
fair-copy-stamp = 官印讓直線上最近的敵人照抄1號軍令的動作和方向。他仍用自己的兵器。按 { $switch } 可換你的。
fair-copy-again = 每回合都有新的1號軍令。看看它朝哪邊，誰用得上。若沒辦法，按 { $undo } 退回去換個位置。

leapfrog = 跳馬背
leapfrog-summary = 撐竿兵越過誰就讓誰轉向，兩個人都不看落腳處。
leapfrog-leap = 撐竿兵騰躍2格，有水也照跳，使越過的敵人轉向，然後揮連枷。無處落腳，就在原地揮。
leapfrog-first = 挪動撐竿兵，落點也跟著移，是乾是濕不一定。若沒辦法，按 { $undo } 退回去換個位置。

this-way = 請往這邊
this-way-summary = 大軍跟著箭頭走，從沒問過是誰擺的。
this-way-mark = 敵人被推上路標或行軍踩上路標，就會轉向它所指的方向。剩下的操練也跟著轉。
this-way-lap = 再利用一次長矛兵：每個路標都會送他沿著水井的下一邊走，矛尖朝前。

ox-and-cart = 借牛推車
ox-and-cart-summary = 糧車很重，而敵人帶了四頭牛來。
ox-and-cart-dash = 蠻牛最多衝撞4格，推開撞上的目標；目標若還在原地，就再頂一下。這一推可以替下一推鋪路。
ox-and-cart-next = 蠻牛一頭一頭來。想想輪到每一頭時，糧車會在哪裡。

parade-ground = 校場會操
parade-ground-summary = 每套操練都做兩遍，不管誰擋在前面。
parade-ground-twice = 鼓聲之下，操練要做兩遍：行軍、突刺、行軍、突刺。他們站得可真整齊。
parade-ground-stand = 鼓將也得倒下。他從沒領過軍令，不過這可以補發。

salt-pans = 鹽田
salt-pans-summary = 田埂只容一人通過，而每一條上都有一個人。
salt-pans-across = 同一道軍令，在這條田埂是直走，在那條就是摔下去。官印隔著水也蓋得到。

dead-letter = 查無此人
dead-letter-summary = 校尉不肯來領信。那就把他轉寄過來。
dead-letter-post = 衝撞碰不到校尉，行軍又會讓他溺斃。還有什麼軍令可以抄？
dead-letter-first = 官印抄的是剩下的軍令中最早的一道。如果那道不對，就別讓它剩下。

the-marshal = 都督
the-marshal-summary = 三千人，一道軍令。前面是城鎮，過了城鎮就是海。
the-marshal-lockstep = 用官印蓋給都督的軍令會傳給全體部下。他們想通過城鎮，但一定得碰到它嗎？
the-marshal-wait = 下一個撐竿兵還要一回合才到。在那之前，找點事給大軍做，讓他們留在城牆附近。
