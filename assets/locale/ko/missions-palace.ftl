light-sleepers = 선잠
light-sleepers-summary = 파수꾼 하나는 다리를 지켜봅니다. 다른 하나는 자고 있고, 몸집이 딱 알맞습니다.
light-sleepers-wary = 의심 중인 보초는 내가 그 정면에서 턴을 마치면 경보 상태가 됩니다. 파수꾼이 경보 상태가 되면 패배합니다.
light-sleepers-shove = 보초는 직선상 첫 대상까지만 봅니다. 자는 보초는 피해를 입으면 경보 상태가 되지만, 당기거나 밀치는 것은 괜찮습니다.
light-sleepers-heard = 자는 보초는 2칸 안에서 내 소리를 들으면 의심하며 돌아봅니다. 잠행 중에는 들리지도 보이지도 않습니다.

pass-it-on = 전달
pass-it-on-summary = 파수꾼에게 스님의 손은 닿지 않습니다. 갈고리병의 손은 닿습니다.
pass-it-on-chain = 경보는 지휘 계통을 따라 턴마다 한 단계씩 위아래로 퍼집니다. 사냥개는 깨어 있고, 종까지는 두 단계입니다.
pass-it-on-hook = 이 갈고리병을 깨워야 하는데, 너무 멀어 내 소리를 못 듣습니다. 그의 대장 밑에 있는 누군가가 전달해 줄 수 있겠지요.
pass-it-on-bait = 갈고리병은 깨어나면 나를 노립니다. 어디에 서 있느냐가 중요합니다.

stones-throw = 돌 던지면 닿을 곳
stones-throw-summary = 부하가 하나라도 깨어 있으면 파수꾼도 깹니다. 도둑에게는 조약돌과 양귀비가 있습니다.
stones-throw-pebble = 조약돌은 3칸 앞에 떨어집니다. 거기서 2칸 안의 모든 적이 그쪽으로 돌아서고 명령도 함께 돕니다. 자던 적은 의심합니다.
stones-throw-poppy = 양귀비는 바로 앞 칸의 적을 재웁니다. 잠든 적은 명령을 잃고, 경보도 전달하지 않습니다.

singing-floor = 노래하는 마루
singing-floor-summary = 우두머리 파수꾼이 한눈을 팔아야 합니다. 스님은 늘 청중을 바랐습니다.
singing-floor-heard = 영웅이 노래하는 마루에서 턴을 마치면 잠행 중이어도 모든 보초가 듣고 돌아봅니다.
singing-floor-nearest = 두 영웅의 소리를 들은 보초는 가까운 쪽을 봅니다. 이 보초의 방패도 같은 쪽을 향하겠지요.

fox-hours = 여우의 시간
fox-hours-summary = 사냥개들이 도둑을 에워쌌습니다. 일일이 찾아갈 수고를 덜었습니다.
fox-hours-form = { $form } 키를 눌러 여우로 변신하세요. 적을 통과해 4칸을 걷지만 돌진과 탈취는 못 합니다.
fox-hours-tail = 꼬리는 인접한 사방의 대상을 시계 방향으로 한 칸씩 쓸어 냅니다. 각각 어디로 가게 될지 보세요.
fox-hours-pounce = 덮치기는 직선상 첫 대상에게 달려가 피해 1을 주고 밀칩니다. 여우의 공격이므로 이동을 소모하지 않습니다.

after-me = 따라 하세요
after-me-summary = 대장은 담 너머, 연못 건너에 있습니다. 가면 쓴 사내는 귀가 얇습니다.
after-me-echo = 이번 턴에 내가 한 걷기, 도약, 돌진, 공격 중 마지막 하나가 방향까지 그대로 메아리의 명령이 됩니다. 그 길목에 화약통이 있군요.
after-me-last = 메아리는 마지막 행동만 따라 합니다. 먼저 공격하면 그다음의 이동을 따라 합니다.

hall-of-mirrors = 거울의 방
hall-of-mirrors-summary = 메아리 여섯, 행동 하나, 무대 뒤에는 연못. 먼저 줄부터 세우세요.
hall-of-mirrors-line = 메아리는 거리만 맞으면 땅이든 물이든 가리지 않고 뛰어듭니다.

changing-the-guard = 근무 교대
changing-the-guard-summary = 앞을 안 보고 가는 장창병이 셋. 바로 그 앞에서 자는 파수꾼이 셋.
changing-the-guard-prick = 파수꾼은 누구에게든 피해를 입으면 경보 상태가 됩니다.

long-gallery = 긴 회랑
long-gallery-summary = 호랑이의 다리를 아끼려고 사냥꾼이 수레에 탔습니다. 긴 줄을 지나 마지막 문까지 밀고 가세요.
long-gallery-push = 메아리의 돌진도 내 돌진만큼 수레를 잘 밀칩니다. 모욕하면 턴이 끝나기를 기다리지도 않습니다.

first-tally = 최초의 호부
first-tally-summary = 그는 삼백 년 동안 명령해 왔습니다. 이의를 제기하세요.
first-tally-forms = 황제는 피해를 입을 때마다 변신하고 명령도 바뀝니다. 청동 호랑이는 뛰기를 하며, 꼭 마지막에 움직이라는 법은 없습니다.
first-tally-count = 타격 횟수를 세어 보세요. 누가 치든 다음 한 대에 또 변신합니다.
