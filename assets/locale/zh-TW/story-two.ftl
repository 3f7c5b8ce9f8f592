chapter-4 = 第四章 · 漫漫鹽路
chapter-4-summary = 有一支大軍沒接到消息，到現在還在行軍。
chapter-5 = 第五章 · 雙旗爭位
chapter-5-summary = 兩位皇子，兩路大軍，還有別人家的稻子。
chapter-6 = 第六章 · 寂靜深宮
chapter-6-summary = 守衛都睡了，卻還有人在下令。腳步放輕。

plate-magistrate = 退堂
plate-magistrate-text = 專人用完了，王法終於有了感覺。主要是覺得濕。
plate-puppeteer = 散戲
plate-puppeteer-text = 她總說，線是他們自己抓著的。她沒想過，他們也可以放手。
plate-usurper = 雪中小吏
plate-usurper-text = 沒了那塊銅，他只是個戴著別人帽子的小個子。一萬名士兵四下張望，找那隻拿銅的手。
plate-marshal = 簽收
plate-marshal-text = 走了十一個月、六千里路，都督被撈上岸，終於立定。他的兩條腿稍後才接獲通知。信於正午送達。
plate-heirs = 不分先後
plate-heirs-text = 這場仗在別人的稻田裡收場。問起是誰先倒下，兩位皇子生平頭一次，都說是對方先。
plate-emperor = 欽此
plate-emperor-text = 三百年來，皇帝第一次住了口。看那神情，像是準備要聽人說話了。
plate-book-one = 天黑開飯
plate-book-one-text = 「以後沒有軍令了。」這話傳了出去，幾乎人人都聽到了。遠處的鹽路上，揚著一小片塵土。
plate-book-two = 既然你問了
plate-book-two-text = 如今沒人發號施令，大家就吵，屋頂總是晚一點才修好。獵人常常有話直說，表決多半會輸。老虎淋得一身濕。

story-forward-march-1 = 太平了一年，我們家門口排著長隊，等人告訴他們該種什麼。現在鹽路上又起了塵土。你去看看好不好？
story-forward-march-2 = 求之不得。昨天我說好像要下雨，四十個人就進屋去了。
story-forward-march-3 = 讓開！軍令是前進。我們已經穿過兩座穀倉和一場喜酒了。
story-forward-march-4 = 貧僧從不擋人的路，施主。只會指點另一條。
story-forward-march-5 = 你說仗打完了？去年春天就打完了？沒人通知第九軍啊。我們有三千人，都督走在最前面。

story-red-ink-1 = 送信！哪一位是都督？這封信我寄了十一份給他，第十二份我親自送。
story-red-ink-2 = 對一件事這麼有把握，想必十分安樂。信上說什麼？
story-red-ink-3 = 說以後沒有軍令了。請退後。這些人順序有誤，而我有硃筆。
story-red-ink-4 = 我與各位同行，至收件人處為止。請勿在我的公文袋內存放包子。

story-fair-copy-1 = 一道軍令，一顆官印，要幾份副本都行。副本沒有人會核對。這是國家的根本。
story-fair-copy-2 = 表格最底下那個小框是做什麼的？
story-fair-copy-3 = 不詳。已經空白三百年了。我都把它畫得很直。
story-fair-copy-4 = 我帶過一個學徒，連村名都抄錯。我早就說他不會有出息。
story-fair-copy-5 = 他當過一陣子皇帝。現在我們的鴨子歸他管。
story-fair-copy-6 = 建議清點一下。

story-leapfrog-1 = 他們在飛！靠一根竿子！一點火藥都沒用！我不知道該不該生氣。
story-leapfrog-2 = 秋天的時候遇到一道牆，姑娘。軍令沒說可以繞，有些弟兄就練出了專長。
story-leapfrog-3 = 他們跳之前不看落點。這樣的長官，我跟過好幾位。
story-leapfrog-4 = 我問一個他們要去哪。他說前面。我說對，可是是哪裡，他就哭了。

story-this-way-1 = 曬鹽的在路上擺了箭頭。軍隊就跟著走。繞一口井繞了九天。
story-this-way-2 = 真聰明。誰叫他們這麼做的？
story-this-way-3 = 沒人。聽說你要來，就停了。等著聽你怎麼說。
story-this-way-4 = 我請村長等一下。那是中午的事。他到現在還在等。
story-this-way-5 = 我有一根爪子變黃了。會叮噹響。應該沒什麼。

story-ox-and-cart-1 = 沿路的田都被他們吃光了，只剩一車小米。送不送得到鹽村去呢？
story-ox-and-cart-2 = 那些牛都在第九軍的編制內。大的那頭是伍長。
story-ox-and-cart-3 = 我當過牛的替角，親愛的。我早就知道自己該當導演。
story-ox-and-cart-4 = 可憐哪，都餓壞了，我們獵人沒點頭，竟然沒一個肯吃。戲迷我見多了。這不是那回事。

story-parade-ground-1 = 後衛聽令！為提振士氣，舉行閱兵。完畢後，再舉行一次。
story-parade-ground-2 = 他們的靴子沒有底！為了應付檢查，把腳塗成黑的！
story-parade-ground-3 = 一圈又一圈，苦不堪言，毫無道理。我們有一整部經就在講這個。
story-parade-ground-4 = 我看過正本。上面寫著「行軍至」，接著是一團墨漬。我認得那團墨漬。是我教出來的。

story-salt-pans-1 = 田埂寬度限一人，且均已額滿。都督的幕僚在另一頭。
story-salt-pans-2 = 那就從他們中間過去。老虎，你走路一跛一跛的。
story-salt-pans-3 = 現在是三根爪子。走吧。我不想談。
story-salt-pans-4 = 有一隊孩子正往深鹽池裡走，我喊了立定。他們就立定了。我身上一點銅也沒有。
story-salt-pans-5 = 現在有了。剛才那一聲，是整隻腳掌。

story-dead-letter-1 = 十一封信，校尉，都有簽收。您現在坐的高度，比您的品級高出四寸。
story-dead-letter-2 = 第一封我看了。可是一停下來，我們就得回頭，看看自己踩過了什麼。
story-dead-letter-3 = 看不看，都在那裡。姑娘，拿他的虎符。人留一點，好讓他看。
story-dead-letter-4 = 我看了。是一條很直的線，裡面有別人家廚房的碎片。
story-dead-letter-5 = 我認識一個回了頭的人。她花了二十年，湯煮得很好。

story-the-marshal-1 = 女士，本督從軍四十年，一次也沒問過為什麼。勳章上有寫。
story-the-marshal-2 = 有您的信。您的前方是城鎮，過了城鎮是海。
story-the-marshal-3 = 信件於立定後拆閱。正午前通過城鎮，海則盡速通過。
story-the-marshal-4 = 三千人共用一個腦袋。可惜沒有人在用。
story-the-marshal-5 = 「以後沒有軍令了。」明白。而您就是人人都服從的那位獵人。全軍注意！起立，聽候她的軍令！
story-the-marshal-6 = 不。別找我。唉，你們全都給我坐下！
story-the-marshal-7 = 三千人，說坐就坐。這下是整條腿。而且我聞不到鹽味了。
story-the-marshal-8 = 凡是讓人問也不問就服從的，就是虎符。你每被這樣服從一次，她就又有一分變成銅。很遺憾。我核對過兩遍。
story-the-marshal-9 = 那我以後再也不叫任何人做任何事了。

story-after-you-1 = 我乃先帝長子，這座村子歸紅軍所有。不要理那個長著我的臉的人。
story-after-you-2 = 我比他早生一刻鐘，這座村子歸白軍所有。趁他還沒燒，趕快先燒。
story-after-you-3 = 怎麼有兩個他！獵人，怎麼辦？獵人？喔。對喔。那我介紹他們認識一下好了？
story-after-you-4 = 他們完全忘了村子！這是我自己想出來的。好可怕。動腦筋都是這種感覺嗎？

story-change-of-colours-1 = 我們被遣散回家，家裡也沒人告訴我們該做什麼。後來有人舉著旗子經過。真是鬆了一口氣。
story-change-of-colours-2 = 是哪一面旗，你們在乎嗎？
story-change-of-colours-3 = 軍服外面是紅的，裡面是白的。據說這樣比較省。
story-change-of-colours-4 = 全在同一邊，沒有人可打了。女士，本督從鹽路一路跟來，以備您有所吩咐。
story-change-of-colours-5 = 她不會有的，都督。要不要改學一句話？就是「為什麼」。不急，慢慢來。

story-a-small-gift-1 = 午安。在下有幸於同一天被兩位皇子革職，事由是提議共進午餐。
story-a-small-gift-2 = 真是捨身取義。可是先生，他們有長槍，您只有錢袋。
story-a-small-gift-3 = 兩邊都給了資遣費。在下絕不敢賄賂任何人，只是剛好記得大家的生日。
story-a-small-gift-4 = 過生日的人真多。可否容在下同行？告老還鄉之前，我想見識一次和平。聽說相當迷人。

story-fighting-words-1 = 辦了四十年外交，最清楚哪些話絕對不能說。放著不用，未免可惜。
story-fighting-words-2 = 弟兄們，穩住。不管那位老先生說什麼，沒輪到的都不准放箭。
story-fighting-words-3 = 好氣派的頭盔，校尉。敢拿來配那顆頭，真是勇氣可嘉。
story-fighting-words-4 = 貧僧持戒，不出惡言。蘿蔔那一句能不能再說一次？貧僧才知道該避開什麼。

story-wet-feet-1 = 梯田的村子來問，稻子是現在割，還是再等等。問了三次了，丫頭。你不開口，他們就不動。
story-wet-feet-2 = 我沒有意見。
story-wet-feet-3 = 軍隊有。來了。這泥好。咬住靴子，連人一起留下。
story-wet-feet-4 = 這邊保住了。隔壁山谷踩平了，連稻子一起。他們還在等。
story-wet-feet-5 = 我知道該割的。第一天就知道了。

story-highest-bidder-1 = 不是針對你。誰離我近，我就替誰做事。省得走路。
story-highest-bidder-2 = 竟然毫無執著。貧僧為了這個，在山洞裡坐了十一年。
story-highest-bidder-3 = 整場仗裡，唯一讀過自己契約的人。我們務必讓他多走動走動。
story-highest-bidder-4 = 送你一句免費的，反正要錢的你也付不起。兩位皇子都會收到信。同一個印，同一個晚上，卻沒有人送。

story-point-of-honour-1 = 我不聽任何人的命令。只是不論誰冒犯我，我都立刻回敬。這裡只有我是自由的。
story-point-of-honour-2 = 正是。只要戳他一下，想要他往哪邊自由，他就往哪邊自由。
story-point-of-honour-3 = 那位就是大名鼎鼎的獵人吧，寧可讓整座山谷挨餓也不肯開口。你沒有話要回嗎？
story-point-of-honour-4 = 婆婆，他說得對。可是我開口，就會失去她；不開口，他們就失去一切。
story-point-of-honour-5 = 丫頭，我凡事只用問的，是因為我怕自己的聲音。那比下令好。我可沒說那樣就夠了。

story-tea-caravan-1 = 這批茶葉，能替被踩平的山谷換來過冬的米。兩位皇子都准它平安通行，准的是對方那半邊路。
story-tea-caravan-2 = 告訴車夫該走哪條路吧。我還有別的腿。
story-tea-caravan-3 = 走下面那條路，不管發生什麼都不要停。對不起，老虎。
story-tea-caravan-4 = 過去了！一片葉子都沒少！怎麼沒人歡呼？她坐下來的時候，那是什麼聲音？
story-tea-caravan-5 = 聽說茶是有香味的。那條路選得好。這個代價，再付一次我也願意。

story-no-mans-land-1 = 親愛的，紅軍在左，白軍在右，而村民挑了這個時候開會。
story-no-mans-land-2 = 我跟他們說，我覺得該逃。我也說我以前判斷錯過，還舉了例子。
story-no-mans-land-3 = 決議留下，三十一票對三十票。有位婦人說你是呆頭鵝。已列入會議紀錄。
story-no-mans-land-4 = 他們吵了一整夜，偏不照我說的做，結果成功了。我從來沒這麼開心過。
story-no-mans-land-5 = 有一根腳趾回來了。去找那個婦人，請她再罵你點別的。

story-heirs-apparent-1 = 我有白紙黑字。「你是儲君。登基吧。」平民的手休想碰我。
story-heirs-apparent-2 = 我也有，字跡還一樣。他從小就學我，連出生都學。
story-heirs-apparent-3 = 我覺得你們兩個都是笨蛋。歡迎反對。
story-heirs-apparent-4 = 除了對方的話，他們誰的都聽不進去。就安排一場坦率的意見交換吧。
story-heirs-apparent-5 = 我根本不想當。我喜歡的是蛾。可是信來了，我就想，他一定也收到了。
story-heirs-apparent-6 = 產婆告訴在下，她當時把兩位都放下來，找眼鏡去了。那麼，關於那頓午餐。
story-heirs-apparent-7 = 這些信的抬頭是「敬啟者」，發自舊宮，蓋的是開國皇帝的印。墨跡還很新鮮。他本人則不然。
story-heirs-apparent-8 = 我認得那個地方。我是在那裡鑄的。它開始叫我回去，我的銅腿很想去。

story-light-sleepers-1 = 三更天，平安無事。六十年，平安無事。萬一哪天有事，我有鐘。
story-light-sleepers-2 = 他們奉命站崗，直到有人來換。一聲鐘就能叫醒九千人。你們小聲一點好不好？
story-light-sleepers-3 = 我本來是天底下最安靜的東西。現在聽起來像廚房。幫我綁幾塊破布。
story-light-sleepers-4 = 銅已經到她肩膀了，而我一個字也沒說。他們連我可能會說的話都在服從。

story-pass-it-on-1 = 嗯？有事就叫醒我，我再叫醒我上面的。往下傳。
story-pass-it-on-2 = 一個喚醒一個，直到眾生皆覺。我們佛門試了一千年了。
story-pass-it-on-3 = 今晚還是讓他們繼續無明吧。
story-pass-it-on-4 = 有人拿走了貧僧的包子。從袖子裡。從手心裡。

story-stones-throw-1 = 在找這個？都硬掉了。沒見過你們這麼吵的小偷，而且這是我的皇宮。我已經偷了它好幾年。
story-stones-throw-2 = 我們得到大殿去。我覺得你該幫我們。
story-stones-throw-3 = 是喔？不要。不過可以讓你們見識一下。好奇的賞石子，認真的賞迷香。
story-stones-throw-4 = 她想都沒想就說不要。我的耳朵有感覺了。把她留下。
story-stones-throw-5 = 誰也留不住我。我只是剛好順路，而且走在前面。

story-singing-floor-1 = 這地板一踩就會唱歌。開國皇帝叫人鋪的。聽說他喜歡知道有人要來。
story-singing-floor-2 = 那麼我們之中，得有一個輕如一念，另一個非常引人注目。
story-singing-floor-3 = 我本來不打算講的。我只打算一直看著你，看到你自己講。
story-singing-floor-4 = 貧僧一直很想通曉音律。不過，若是不想讓人進來，造這種東西也真奇怪。

story-fox-hours-1 = 月亮出來了。有件事，我跟人見面的時候通常不提。你們盡量別養雞。
story-fox-hours-2 = 她都跟人說她會變成狐狸。其實是反過來。我養她是為了開門。
story-fox-hours-3 = 個子小，又得意。想必很臭，聞不到我簡直有點慶幸。
story-fox-hours-4 = 表姊，你跟你那位真客氣。我跟我這位什麼都吵。這樣才知道我們是兩個。
story-fox-hours-5 = 我想淋雨，她喜歡乾爽。我一直覺得不值得一提。我會提的。

story-after-me-1 = 戴面具的那是誰？你好！他幹嘛學我站？我才沒有那樣站！
story-after-me-2 = 那樣站。
story-after-me-3 = 是皇帝的大臣，小姑娘。他們附和得太久，其餘的部分都磨光了。提建議時請務必小心。
story-after-me-4 = 我做什麼他就做什麼，討厭死了。獵人，就是這種感覺嗎？當你的感覺？不會很寂寞嗎？
story-after-me-5 = 很寂寞。

story-hall-of-mirrors-1 = 一整團舞群，我怎麼跳他們就怎麼跳。親愛的，我夢過這一幕，現在想起來了，我是尖叫著醒來的。
story-hall-of-mirrors-2 = 這間我不偷。手一伸出去，到處都是手肘。
story-hall-of-mirrors-3 = 那就從頭來一遍，一路跳下舞臺。
story-hall-of-mirrors-4 = 我照了其中一面鏡子。我坐在龍椅上，對每個人都很公平。有一隻銅虎被拿來擋門。

story-changing-the-guard-1 = 我們是來換哨的。從我爺爺那時候就在這院子裡繞了。沒人說是哪一道門。
story-changing-the-guard-2 = 檔案庫在對面。裡面只有紙。我翻過兩遍，怕是障眼法。
story-changing-the-guard-3 = 只有紙。這位小姐，有史以來的第一道軍令就在裡面。我已經洗過手了。
story-changing-the-guard-4 = 第一號軍令。那個小框有標題。不知哪個抄寫的漏掉了，我們其他人就照著他抄。
story-changing-the-guard-5 = 寫的是什麼？
story-changing-the-guard-6 = 「回覆」。

story-long-gallery-1 = 最後的紅軍，最後的白軍，還有禁衛和大臣。所有還想聽命行事的人，都在同一道門前排隊。
story-long-gallery-2 = 女士，本督把第九軍帶來了，踮著腳來的。那句話我一直在練。目前會說「為」了。
story-long-gallery-3 = 到下巴了。趁我還有東西可以咬人，誰去把那道門打開。
story-long-gallery-4 = 全天下最好的鎖，竟然從來沒鎖過。誰都可以走進去。三百年耶！
story-long-gallery-5 = 老虎，萬一不順利，我寧可是我錯了，也不想沒有你。
story-long-gallery-6 = 你常常是錯的，還有，我喜歡雨。說完了。進去吧。

story-first-tally-1 = 敬啟者。築一道牆。開一條運河。登基吧。既無異議，再築一道牆。
story-first-tally-2 = 回家吧，小鑄件。大家已經都聽她的了。讓她坐上那張椅子，你就再也不會冷，不會餓。
story-first-tally-3 = 我喜歡餓。不然怎麼知道該吃晚飯了。
story-first-tally-4 = 我有異議。內容有點長，其中一部分是箭。
story-first-tally-5 = 異議。終於有了。朕把老虎剖成兩半，是要兩個人都同意才算數。朕留了一個框。朕還以為，大家都很滿意。
story-first-tally-6 = 屋頂是他撐著的，而她全身都變成銅了。我動不了。你們全都出去！別管我們！這是軍令！
story-first-tally-7 = 為……為什麼？不。不，女士，本督恕難從命。第九軍！有沒有人願意幫我抬一隻老虎？
story-first-tally-8 = 三千零九人抗命，全員於屋頂落下前撤出。我已填入框內。大小剛好：「不」。
story-first-tally-9 = 她身上的銅，跟蛋殼似的一片片掉下來了。丫頭，大家都在吵該走哪條路回家，雨也開始下了。到車子底下來躲躲好不好？
story-first-tally-10 = 濕石頭。狐狸。三千雙腳。不知哪裡，有湯。不了，謝謝。我們要在外面淋雨。
