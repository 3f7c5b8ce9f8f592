after-you = 먼저 하시지요
after-you-summary = 두 진영이 마을을 노립니다. 서로는 아직 눈치채지 못했습니다.
after-you-meet = 적은 상대 진영에 공격이 닿으면 민가도 영웅도 잊고 그쪽을 노립니다. 이 둘은 아직 초면입니다.
after-you-alive = 백군은 상대할 홍군이 남아 있는 동안만 바쁩니다.

change-of-colours = 색 갈아입기
change-of-colours-summary = 전쟁도 진영이 둘이어야 납니다. 군복은 뒤집어 입을 수 있습니다.
change-of-colours-over = 탈취한 부대의 한 명이라도 상대 진영 장수 옆에서 턴을 마치면 부대 전체가 전향합니다. 그들의 대장은 빼고요.
change-of-colours-truce = 휴전하려면 한 진영만 남아야 합니다. 꼭 쓰러뜨릴 필요는 없습니다. 탈취한 부대를 넘겨주면 됩니다.
change-of-colours-self = 부대를 지휘하는 영웅이 그 장수 옆에 서도 됩니다.

a-small-gift = 약소한 선물
a-small-gift-summary = 사절에게는 무기가 없습니다. 대장의 부하들에게는 여럿 있습니다.
a-small-gift-purse = 돈주머니({ $switch })는 바로 앞 칸의 병사를 상대 진영으로 전향시킵니다. 명령은 그대로, 친구만 바뀝니다.
a-small-gift-officer = 장수는 매수할 수 없습니다. 호부를 지닌 동안에는요.

fighting-words = 시비
fighting-words-summary = 누구나 제 차례를 지킵니다. 누가 투구 얘기를 꺼내기 전까지는.
fighting-words-insult = 모욕은 직선상 첫 적이 명령을 즉시 실행하게 합니다. 장수가 쓰러지면 남은 명령은 취소됩니다.
fighting-words-step = 모욕을 꼭 마지막에 할 필요는 없습니다. 사절은 모욕한 뒤 어디에 있게 되든 거기서 이동할 수 있습니다.

wet-feet = 젖은 발
wet-feet-summary = 여기에는 빠져 죽을 만큼 깊은 데가 없습니다. 그럴 필요도 없습니다.
wet-feet-paddy = 논에서는 걷거나 행군해서 나올 수 없지만 공격은 할 수 있습니다. 나오려면 도약하거나 돌진하거나 밀려야 합니다.
wet-feet-hook = 상앗대는 상대를 뱃사공이 있던 자리에 데려다 놓습니다. 진흙탕에 서 있는 보람이 있지요.

highest-bidder = 최고 입찰자
highest-bidder-summary = 고용주를 찾는 쇠뇌 셋. 가장 가까운 제안이 늘 가장 좋은 제안입니다.
highest-bidder-hire = 턴 종료 시 명령 실행에 앞서, 용병은 가장 가까운 장수에게 붙습니다. 그 장수가 쓰러지면 명령도 사라집니다.
highest-bidder-drum = 북잡이라고 삯을 더 주지는 않지만, 그 밑에서는 두 번씩 공격합니다.

point-of-honour = 체면 문제
point-of-honour-summary = 그는 어떤 무례든 되갚습니다. 그 사이에 누가 서 있게 해 두세요.
point-of-honour-proud = 검객은 피해를 입으면 그 상대 쪽으로 돌아서서, 앞의 두 칸을 베는 명령을 받습니다.
point-of-honour-duel = 검객 둘은 하나가 쓰러질 때까지 서로 되갚습니다. 그 사이는 서 있을 곳이 못 됩니다.

tea-caravan = 차 상단
tea-caravan-summary = 차를 노리는 자는 없습니다. 차에는 위로가 안 되겠지만.
tea-caravan-lanes = 쇠뇌병들이 길을 사이에 두고 서로 쏩니다. 수레가 멈추는 자리를 조심하세요.
tea-caravan-idle = 싸울 상대가 없어진 적은 수레로 눈을 돌립니다.

no-mans-land = 두 진영 사이
no-mans-land-summary = 마을은 남기로 결의했습니다. 양쪽 군대도 그랬습니다.
no-mans-land-busy = 민가에 가려 두 진영이 서로를 못 봅니다. 돈주머니면 상대 진영을 훨씬 가까이 데려올 수 있습니다.

heirs-apparent = 두 후계자
heirs-apparent-summary = 천한 손은 어느 쪽도 못 건드립니다. 남는 건 가족이지요.
heirs-apparent-royal = 후계자에게는 상대 진영만 피해를 줄 수 있고, 무엇으로도 옮길 수 없습니다. 돌려세울 수는 있습니다.
heirs-apparent-last = 형제 중 하나는 더 오래 버팁니다. 그를 맡을 다른 색 병사를 남겨 두어야 합니다.
