squad-hunters = 사냥패
squad-hunters-help = 쏘고, 밀치고, 메칩니다. 부적 없이 시작하지만 웬만한 일에는 답이 있습니다.
squad-boatmen = 뱃사람들
squad-boatmen-help = 나는 물 위로, 적은 물 밑으로. 적이 익사하면 다시 이동합니다.
squad-powder = 화약장이들
squad-powder-help = 땅에 불을 지르고, 적을 한 줄씩 통째로 밀어 넣습니다.
squad-tumblers = 곡예단
squad-tumblers-help = 적진 깊숙이 도약합니다. 내려설 때마다 적이 돌아서거나 흩어집니다.
squad-clerks = 아전들
squad-clerks-help = 명령을 고쳐 쓰고, 앞당겨 실행시키고, 탈취한 부대를 붙잡아 둡니다. 일은 적이 합니다.
squad-night = 야간조
squad-night-help = 잠행하고, 다시 이동하고, 두 배로 칩니다. 하나 처치하고는 사라집니다.

piece-bridge = 다리
piece-bridge-help = 사람들을 만나게 하려고 놓은 다리. 과연 만났습니다.
piece-ambush = 매복
piece-ambush-help = 어쩐지 길이 조용하다 했습니다.
piece-convoy = 호송
piece-convoy-help = 수레는 하나, 소는 없고, 관심은 지대합니다.
piece-siege = 포위
piece-siege-help = 사방이 손님인데 선물을 들고 온 이가 없습니다.
piece-ford = 여울
piece-ford-help = 얕은 데도 있습니다. 많지는 않습니다.
piece-camp = 군영
piece-camp-help = 제집처럼 편히들 지냅니다. 남의 집입니다.
piece-islands = 섬
piece-islands-help = 모두가 서기에는 땅이 조금 모자랍니다.
piece-pass = 고갯길
piece-pass-help = 왼쪽도 바위, 오른쪽도 바위, 가운데는 긴 줄.
piece-crossroads = 네거리
piece-crossroads-help = 길은 넷인데 비켜 줄 사람은 없습니다.
piece-magazine = 화약고
piece-magazine-help = 화약은 저리 많은데 관리는 이리 허술합니다.
piece-breakout = 돌파
piece-breakout-help = 주인장들이 더 있다 가라고 성화입니다.
piece-towpath = 강둑길
piece-towpath-help = 수레는 헤엄을 못 칩니다. 유념해 주십시오.

event-shrine = 길가의 사당
event-shrine-text = 이곳 신령은 주머니를 열고 비는 이에게 노리개를 내립니다. 근사한 깃발도 하나 있는데, 썩은 들보에 아주 높이 걸려 있습니다.
event-shrine-pray = 빌고, 값도 치른다
event-shrine-borrow = 깃발을 빌린다

event-deserter = 탈영병
event-deserter-text = 도랑에 숨은 이가 군대를 나왔다며, 밀린 봉급만 주면 이쪽에 끼겠답니다. 정 싫으면 훔친 무기가 있으니, 증거를 치워 주면 사례하겠답니다.
event-deserter-hire = 밀린 봉급을 준다
event-deserter-buy = 증거를 맡는다

event-fire = 화재
event-fire-text = 거리가 불타고 있습니다. 살갗을 좀 내놓으면 구할 수 있겠습니다. 끝 집 안에서 뭔가 반짝이니, 차라리 그 집을 헐고 들여다볼 수도 있고요.
event-fire-run = 물통을 들고 뛰어든다
event-fire-salvage = 끝 집을 헌다

event-wedding = 혼례
event-wedding-text = 춤추는 이에게는 국과 잠자리와 붉은 봉투가 나옵니다. 노래하는 이에게는 기념품이 나오지만, 신부의 고모들은 귀가 까다롭고 팔 힘도 좋습니다.
event-wedding-dance = 춤판에 낀다
event-wedding-sing = 한 곡 불러 본다

event-tax = 세금 징수관
event-tax-text = 누가 밀린 세금을 내지 않으면 민가 두 채를 빼앗겠답니다. 셈을 거들면 두둑이 사례하겠다는데, 그 셈을 마치면 또 한 집이 더 밀렸음이 드러날 겁니다.
event-tax-pay = 밀린 세금을 내 준다
event-tax-count = 셈을 거든다

event-weaver = 베 짜는 여인
event-weaver-text = 이 고을에서 깃발을 제일 잘 짜는데, 그 소문은 값에도 나 있습니다. 입 다물고 실을 잡아 주는 사람에게는 시간당 품삯도 줍니다.
event-weaver-commission = 깃발을 주문한다
event-weaver-thread = 실을 잡아 준다

event-heron = 왜가리
event-heron-text = 왜가리가 가시덤불 깊은 곳의 둥지로 반짝이는 것들을 물어 날랐습니다. 지금은 외다리로 서서 아무것도 안 하는데, 그 덕인지 신수가 훤합니다.
event-heron-follow = 가시덤불을 헤친다
event-heron-watch = 왜가리를 본받는다

event-armoury = 낡은 무기고
event-armoury-text = 들어갈 길은 녹슨 쇠못투성이 틈새뿐입니다. 옆집 식구들은 그 틈이 영영 막혀야 발 뻗고 자겠다며 돈을 모아 두었습니다.
event-armoury-crawl = 기어 들어간다
event-armoury-lock = 영영 막는다

event-ducks = 오리 떼
event-ducks-text = 오리 삼백 마리가 반란을 일으켰고, 주인은 되찾아 주면 후히 사례하겠답니다. 주동자는 목에 건 정체 모를 물건까지 얹어 싸게 판답니다.
event-ducks-herd = 반란을 진압한다
event-ducks-adopt = 주동자를 산다

event-widow = 과부
event-widow-text = 기와를 사다 지붕을 고쳐 주면 잠자리와 국을 내주겠답니다. 하숙인도 하나 있는데, 병사처럼 먹어 대니 아예 병사가 되는 편이 낫겠답니다.
event-widow-roof = 지붕을 고친다
event-widow-son = 하숙인을 데려간다

rest-sleep = 한낮까지 잔다
rest-build = 재건을 돕는다
rest-work = 품을 판다
