after-you = 您先請
after-you-summary = 兩軍都要這座村子，都還沒發現對方。
after-you-meet = 敵人只要打得到另一軍，就會瞄準他們，把民房和俠士拋在腦後。這兩位還沒見過面。
after-you-alive = 還有紅軍可以忙，白軍才會一直忙。

change-of-colours = 改旗易幟
change-of-colours-summary = 打仗得有兩軍才行。軍服是雙面穿的。
change-of-colours-over = 回合結束時，奪來的部下只要有一人緊鄰另一軍的將領，就會全體倒戈。他們的校尉不會。
change-of-colours-truce = 要停戰，只能剩下一軍。另一軍不必倒下：奪來的部下可以整批移交。
change-of-colours-self = 由持符的俠士自己站到將領旁邊，也算數。

a-small-gift = 區區薄禮
a-small-gift-summary = 使者不帶刀槍。校尉的手下倒是帶了不少。
a-small-gift-purse = 錢袋（{ $switch }）能讓相鄰一格的士兵倒戈到另一軍。軍令還是那道，朋友就不是那些了。
a-small-gift-officer = 將領是收買不了的。至少虎符還在手上時是如此。

fighting-words = 惡言相激
fighting-words-summary = 人人都照順序來，直到有人提起他的頭盔。
fighting-words-insult = 激將會讓直線上第一個敵人立刻執行軍令。將領一倒，還沒執行的軍令就作廢。
fighting-words-step = 激將不必留到最後。用完之後，不管使者人在哪裡，都還能移動。

wet-feet = 泥足深陷
wet-feet-summary = 這裡的水都淹不死人。也不需要。
wet-feet-paddy = 誰都無法靠行走或行軍離開水田，但還是能攻擊。得靠跳躍、衝撞或被推拉才出得來。
wet-feet-hook = 船鉤會把人留在船夫原本站的地方。站在泥巴裡是有好處的。

highest-bidder = 價高者得
highest-bidder-summary = 三把弩待價而沽。最近的買主永遠出價最好。
highest-bidder-hire = 回合結束時，在軍令執行前，傭兵會投靠最近的將領。那個將領若倒下，軍令也跟著作廢。
highest-bidder-drum = 鼓將給的錢沒有比較多，但替他做事的人都攻擊兩次。

point-of-honour = 睚眥必報
point-of-honour-summary = 誰冒犯他，他都要回敬。安排個人擋在中間吧。
point-of-honour-proud = 劍客一受傷，就會轉向傷他的人，並領到攻擊前方兩格的軍令。
point-of-honour-duel = 兩個劍客會互相回敬，直到一個倒下。千萬別站在他們中間。

tea-caravan = 茶葉商隊
tea-caravan-summary = 沒有人在瞄準茶葉。茶葉不會因此比較好過。
tea-caravan-lanes = 弩手們隔著路對射。留意糧車停在哪裡。
tea-caravan-idle = 誰沒了對手，誰就會注意到糧車。

no-mans-land = 兩軍之間
no-mans-land-summary = 村民表決要留下。兩軍也是。
no-mans-land-busy = 民房擋著，兩軍看不見彼此。一只錢袋就能讓另一軍近在眼前。

heirs-apparent = 兩位儲君
heirs-apparent-summary = 兩位都不是平民碰得的。那就只剩自家人了。
heirs-apparent-royal = 只有另一軍傷得了皇子，而且什麼都挪不動他。不過還是可以讓他轉向。
heirs-apparent-last = 兩兄弟總有一個撐得比較久。得留個另一軍的人來伺候他。
