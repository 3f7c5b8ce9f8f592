chapter-1 = 제1장 · 강마을
chapter-1-summary = 가짜 호부, 그리고 문 앞의 병사들. 물살을 조심하세요.
chapter-2 = 제2장 · 불타는 늪
chapter-2-summary = 마른 갈대, 거세지는 바람, 그리고 뒤에서 줄을 당기는 누군가.
chapter-3 = 제3장 · 얼어붙은 고개
chapter-3-summary = 발밑에는 얼음, 마지막 관문 뒤에는 찬탈자.

two-strings = 두 가닥 줄
two-strings-summary = 사냥꾼에게는 활과 밧줄 표창이 있습니다. 나머지는 강이 알아서 합니다.
two-strings-walk = 붉은 화살표는 저 민가를 쏘라는 적의 명령입니다. 표시된 칸을 클릭해 걸어가세요. { $directions } 조작과 { $confirm } 키로도 됩니다.
two-strings-shoot = 화살은 직선상 첫 대상을 맞힙니다. { $fire } 키를 누르거나 ‘공격’을 클릭하고, 조준한 뒤 다시 { $fire } 키를 누르거나 클릭하세요.
two-strings-clear = 예측은 턴을 마치면 잃을 것을 보여 줍니다. 지금은 없군요. { $end-turn } 키로 턴을 마치세요. 그것까지도 { $undo } 키로 무를 수 있습니다.
two-strings-missed = 적도 그대로, 명령도 그대로입니다. { $undo } 키로 방금 쏜 것을 무르세요.
two-strings-astray = 이동은 턴당 한 번인데, 이 자리가 아닙니다. { $undo } 키로 무르세요. 아무 대가도 없습니다.
two-strings-switch = 창병은 화살 한 대로는 안 쓰러집니다. 하지만 사냥꾼의 무기는 둘이지요. { $switch } 키로 교체하세요.
two-strings-pull = 밧줄 표창은 직선상 첫 대상을 한 칸 당깁니다. 깊은 물에 빠지면 누구든 익사합니다.
two-strings-safe = 이번 턴에 민가는 안전합니다. 다음 적은 도착할 칸에 미리 표시됩니다.
two-strings-too-many = 첫 쇠뇌병이 아직 남아 있어 일이 어려워졌습니다. { $undo } 키로 1턴까지 돌아가 그를 쏘세요.
two-strings-last = 마지막 턴은 직접 풀어 보세요. 민가를 지키면 됩니다. 방법은 하나가 아닙니다.
two-strings-undo = 지금 턴을 마치면 집니다. { $undo } 키로 무르고 다른 수를 찾아보세요.

about-face = 뒤로돌아
about-face-summary = 스님은 하나, 명령은 셋. 창병을 뛰어넘고 일은 그에게 맡기세요.
about-face-jump = 뛰어넘은 적은 도약한 방향으로 돌아섭니다. { $jump } 키를 누르고, 표시된 칸을 조준한 뒤 다시 { $jump } 키를 누르세요.
about-face-throw = 적이 돌아서자 명령도 돌았습니다. 남은 건 쇠뇌병 둘. 스님이 메친 상대는 방향은 그대로인 채 스님 등 뒤에 떨어집니다.
about-face-watch = 명령은 번호순으로 실행되며 피아를 가리지 않습니다. 창병이 1번입니다.
about-face-again = 또 명령이 셋입니다. 창은 나란히 선 둘을 꿰뚫고, 스님은 생채기쯤은 견딥니다.
about-face-last = 마지막 턴입니다. 민가가 맞으면 안 됩니다. 방법은 자유입니다.
about-face-undo = 지금 턴을 마치면 집니다. { $undo } 키로 무르고 다른 수를 찾아보세요.

powder-road = 화약길
powder-road-summary = 약탈병들이 화약을 길에 두고 갔습니다. 화포수가 돌려주고 싶답니다.
powder-road-dash = 돌진은 최대 4칸을 달려 마주친 대상을 밀칩니다. { $dash } 키를 누르고, 길 저편의 화약통을 조준한 뒤 다시 { $dash } 키를 누르세요.
powder-road-blast = 화약통은 피해를 입거나 무언가에 부딪히면 터집니다. 이 통은 나쁜 친구들과 어울리고 있군요.
powder-road-boom = 폭발은 인접한 사방에 피해를 주고 밀칩니다. 강으로든, 바위로든.
powder-road-slow = 민가는 안전하지만, 3턴까지 처치하기에는 적이 너무 많이 남았습니다. { $undo } 키로 무르고 돌진을 써 보세요.
powder-road-firework = 3턴까지 모두 처치하세요. 화포수에게는 폭죽도 있습니다. 3칸 앞에 떨어져 그 칸에 피해를 주고 사방을 밀칩니다.
powder-road-safe = 이번 턴에 민가는 안전하지만, 모두 처치할 기회는 다음 턴이 마지막입니다.
powder-road-last = 마지막 턴입니다. 내 손으로든 적의 손으로든 모두 쓰러져야 합니다. 길이 안 보이면 { $undo } 키로 2턴까지 돌아가세요.
powder-road-undo = 지금 턴을 마치면 집니다. { $undo } 키로 무르고 다른 수를 찾아보세요.

tigers-leap = 호랑이의 도약
tigers-leap-summary = 여인에게는 너무 넓은 강이지만, 호랑이에게는 아닙니다.
tigers-leap-form = 쇠뇌병 셋, 그 위에 대장 하나, 그리고 도약하기에는 너무 넓은 강. { $form } 키를 눌러 호랑이로 변신하세요.
tigers-leap-leap = 호랑이는 2칸이나 3칸을 도약하고, 무기도 따로 있습니다.
tigers-leap-claws = 명령은 셋이지만 일격이면 막습니다. 대장이 쓰러지면 부대 전체가 명령을 잃습니다.
tigers-leap-cancelled = 명령 셋이 모두 사라졌습니다. 이번 턴만이지만요.
tigers-leap-surrounded = 적이 다시 조준했고, 발톱으로는 하나밖에 못 막습니다. 호랑이에게 발톱만 있는 것은 아니지요.
tigers-leap-last = 새 대장은 발톱만으로는 안 쓰러집니다. 마지막 턴은 직접 풀어 보세요.
tigers-leap-undo = 지금 턴을 마치면 집니다. { $undo } 키로 무르고 다른 수를 찾아보세요.

soft-paws = 살금살금
soft-paws-summary = 다친 채 궁지에 몰린 사냥꾼. 나갈 길은 하나, 적 한가운데뿐입니다.
soft-paws-prowl = 궁지에 몰렸고, 한 대만 맞아도 끝입니다. { $prowl } 키로 잠행하세요. 잠행 중에는 2칸만 걷지만 적을 통과합니다.
soft-paws-through = 적은 사냥꾼을 놓쳤지만, 이미 내려진 명령에는 잠행 중에도 맞습니다.
soft-paws-hidden = 명령은 그대로지만 나는 그 자리에 없고, 잠행 중인 영웅을 새로 노리는 적은 없습니다.
soft-paws-seen = 당장은 안전하지만 훤히 보이니 적이 좁혀 올 겁니다. { $undo } 키로 무르고 계속 숨어 있으세요.
soft-paws-far = 여기서는 무엇도 대장에게 닿지 않습니다. { $undo } 키로 무르세요. 호위병은 나를 막지 못합니다.
soft-paws-late = 새로 잠행하면 공격을 못 하는데, 지금은 그럴 시간이 없습니다. { $undo } 키로 무르세요.
soft-paws-double = 마지막 턴입니다. 대장을 처치해야 합니다. 잠행 중에 공격하면 피해가 두 배입니다.
soft-paws-open = 모습이 드러났고, 이번 턴에 대장을 처치해야 합니다. 길이 안 보이면 { $undo } 키로 돌아가세요.
soft-paws-undo = 지금 턴을 마치면 집니다. { $undo } 키로 무르고 다른 수를 찾아보세요.

reed-ford = 갈대 여울
reed-ford-summary = 대장의 호부를 탈취해 그 부하를 부리고, 상관의 호부까지 노리세요.
reed-ford-dash = 장수의 옆이나 뒤로 돌진하면 호부를 탈취합니다. 사냥꾼으로 { $dash } 키를 누르고, 옆구리를 조준한 뒤 다시 { $dash } 키를 누르세요.
reed-ford-command = 이번 턴에는 내 부대입니다! 표시된 쇠뇌병을 선택하고(클릭 또는 { $next-unit }), { $fire } 키로 그 아래의 전우를 쏘세요.
reed-ford-second = 병사마다 한 번 걷고 한 번 쏠 수 있습니다. 표시된 쇠뇌병을 선택해 가운데 병사를 쏘게 하세요.
reed-ford-monk = 턴이 끝나면 적에게 돌아가니 수를 줄여 두세요. 스님을 선택해 표시된 칸으로 도약하세요.
reed-ford-staff = { $fire } 키를 눌러, 표시된 쇠뇌병을 봉으로 쳐서 강에 빠뜨리세요.
reed-ford-thinned = 잘했습니다. 승리에 필요한 것은 저들의 상관인 이 대장의 호부입니다. 남은 유닛을 마음껏 쓴 뒤 { $end-turn } 키를 누르세요.
reed-ford-thin = 이 병사들은 턴이 끝나면 적에게 돌아갑니다. 그 전에 병사와 영웅을 모두 써서 최대한 처치하세요.
reed-ford-no-hands = 호랑이는 호부를 탈취할 손이 없습니다. 사냥꾼으로 돌아올 때까지 { $undo } 키를 누르세요.
reed-ford-undo = 쇠뇌 세 발을 다 막을 방법은 대장의 호부뿐입니다. 사냥꾼이 길을 따라 대장에게 돌진할 수 있을 때까지 { $undo } 키를 누르세요.
reed-ford-safe = 이번 턴에 민가는 안전합니다. 준비되면 { $end-turn } 키를 누르세요.
reed-ford-danger = 예측을 안전하게 만들고, 영웅을 상관의 옆이나 뒤와 같은 줄에 세우세요. 호부가 필요하니 처치하면 안 됩니다.
reed-ford-line-up = 당장은 안전합니다. 상관의 옆이나 뒤로 돌진하면 승리합니다. 밀치거나 메쳐서 줄을 맞추거나, 다음 턴을 노리고 다가가세요.
reed-ford-second-troop = 호부를 따로 가진 두 번째 부대입니다. 상관의 호부를 탈취하면 바로 승리합니다. 막히면 { $undo } 키로 돌아가세요.
reed-ford-yours = 턴이 끝날 때까지 내 부대입니다. 잘 쓰세요. 승리에 필요한 것은 여전히 상관의 호부입니다.
reed-ford-last = 마지막 턴입니다. 상관의 옆이나 뒤로 돌진하세요. 스님이 메친 상대는 등을 보이며 떨어지기도 합니다. 아니면 { $undo } 키로 무르세요.

mill-race = 물방앗간 도랑
mill-race-summary = 물레방아를 돌리는 물살은 창병도 잘 실어 나릅니다.
mill-race-current = 물살은 명령이 실행되기 전에 그 안에 있는 자를 한 칸 실어 나릅니다. 이 물살은 깊은 방앗간 못으로 흘러듭니다.
mill-race-aim = 떠내려간 적도 바라보는 방향으로 공격합니다. 여기에 하나 빠뜨리면 그 창 앞에는 누가 서게 될까요?
mill-race-wade = 적은 틈만 나면 물 밖으로 나오니 도로 넣어 주세요. 나도 들어갈 수 있지만 똑같이 떠내려갑니다.

shield-wall = 방패의 벽
shield-wall-summary = 방패 셋이 둑길을 막았습니다. 등에 방패를 진 자는 없습니다.
shield-wall-front = 방패는 정면 타격은 막아도 도약({ $jump })은 못 막습니다. 벽을 넘어 저 쇠뇌병을 처리하세요.
shield-wall-back = 방패병을 뛰어넘으면 도약한 방향으로 돌아서면서 다른 영웅에게 등을 보입니다.
shield-wall-bash = 방패치기는 피아를 가리지 않고 밀칩니다. 배수진은 적이 치게 하세요.

old-ferryman = 늙은 뱃사공
old-ferryman-summary = 강은 두 줄기, 배는 없고, 스님은 헤엄을 못 칩니다.
old-ferryman-hook = 깊은 물은 뱃사공만 건넙니다. { $switch } 키로 상앗대를 드세요. 상앗대에 걸린 상대와 자리를 맞바꿉니다.
old-ferryman-swim = 공격한 뒤에도 이동할 수 있고, 뱃사공에게 강은 길입니다. 스님은 한 번 더 건너야 합니다.
old-ferryman-bank = 걸린 상대는 뱃사공이 있던 자리로 갑니다. 아군은 건너편 기슭에 서서, 적은 물 위에 서서 거세요.

iron-magistrate = 무쇠 판관
iron-magistrate-summary = 평생 매 한 대 맞아 본 일이 없습니다. 그런 일에는 아랫사람을 씁니다.
iron-magistrate-wounds = 쇠뇌병에게는 닿지 않아도 판관에게는 닿습니다. 판관에게 준 피해는 가장 가까운 부하가 대신 입습니다.
iron-magistrate-ford = 판관 앞에는 한 번에 한 영웅만 설 수 있습니다. 밀치면 다음 영웅의 자리가 납니다.
iron-magistrate-alone = 판관은 전장에 부하가 하나도 없어야 피를 흘립니다. 판결봉을 조심하세요. 여울이 나를 그쪽으로 실어 갑니다.

dry-reeds = 마른 갈대
dry-reeds-summary = 불은 하나, 가는 길은 둘. 마을 쪽, 그리고 약탈병의 화약 쪽.
dry-reeds-spread = 턴 종료 시 불길은 피해 1을 주고 옆의 갈대로 번진 뒤 꺼집니다. 창병들을 처리하고 불이 달리는 것을 지켜보세요.
dry-reeds-stamp = 불길 속에 선 자는 적이든 아군이든 피해 1을 입고 불을 밟아 끕니다. 두 불 중 꺼야 할 것은 하나뿐입니다.
dry-reeds-keg = 불길은 명령이 실행되기 전에 타오르고, 화약통도 터뜨립니다. 불의 몫은 불에 맡기고 나머지를 처리하세요.

fan-dance = 부채춤
fan-dance-summary = 적의 섬에는 아무도 오를 수 없습니다. 무희는 오를 필요가 없습니다.
fan-dance-fan = 부채는 직선상 첫 적이 무희에게 등을 돌리게 하고, 명령도 함께 돌립니다. 이 창은 어디를 향해야 할까요?
fan-dance-lantern = 무희를 선택하고 { $switch } 키로 등롱을 드세요. 2칸 앞에 불을 붙입니다. 불길은 명령이 실행되기 전에 타오릅니다.

fire-arrows = 불화살
fire-arrows-summary = 화살마다 불이 납니다. 고를 수 있는 건 장소뿐입니다.
fire-arrows-where = 불화살은 몸으로 막아도 멈춘 칸에 불을 붙입니다. 맨땅의 불은 그냥 꺼지지만 갈대는 민가로 이어집니다.
fire-arrows-use = 적은 불길에서 걸어 나오지만, 밀치거나 상앗대로 걸어 도로 넣을 수 있습니다. 거기 선 자는 불을 밟아 끕니다.

headlong = 앞만 보고
headlong-summary = 적의 기병은 멈출 줄 모릅니다. 늪 앞에서도, 자기 대장 앞에서도.
headlong-charge = 기병은 무언가에 부딪힐 때까지 돌격하고, 깊은 물이 먼저 나오면 익사합니다. 밀치면 돌격로도 함께 옮겨집니다.
headlong-aim = 돌격 두 번이면 대장이 쓰러집니다. 기병은 들이받은 대상 바로 앞에 멈추는데, 거기가 다른 기병의 길목일 수도 있습니다.
headlong-again = 돌격 한 번이면 됩니다. 돌격로를 대장에게, 아니면 대장을 돌격로로 옮기세요. 대장이 쓰러지면 뒤의 명령은 취소됩니다.

grain-cart = 곡식 수레
grain-cart-summary = 소는 달아났는데 약탈병은 안 달아났습니다. 곡식을 무사히 보내세요.
grain-cart-push = 수레는 밀치거나 당겨야 움직이며, 돌진으로도 됩니다. 굽이를 돌아 두 공격선 밖으로 빼내세요.
grain-cart-care = 충돌하면 수레도 피해를 입습니다. 폭죽은 떨어진 칸 옆의 대상을 피해 없이 밀칩니다.

double-time = 겹장단
double-time-summary = 북이 울리면 모든 명령이 두 번 실행됩니다. 앞에 누가 서 있든.
double-time-twice = 북소리 아래서는 모든 명령이 두 번 실행됩니다. 쇠뇌병은 두 대면 쓰러지니 서로 만나게 해 주세요.
double-time-drummer = 북잡이를 처치하거나 호부를 탈취하면 두 번씩 하는 것도 끝납니다. 하지만 북이 울리는 동안은 적의 실수도 두 배입니다.

short-fuse = 짧은 도화선
short-fuse-summary = 폭약병은 화살 한 대면 쓰러집니다. 문제는 옆에 누가 있느냐입니다.
short-fuse-burst = 폭약병은 쓰러지면 화약통처럼 터지는데, 여기서는 민가까지 데려갑니다. 더 나은 이웃을 찾아 주세요.
short-fuse-second = 마지막 턴에 폭약병이 또 하나. 화살만이 아니라 충돌로도 쓰러지고, 부딪힌 상대도 피해를 입습니다.

the-hounds = 사냥개들
the-hounds-summary = 둑 위의 경비병은 잠행을 못 봅니다. 그의 개들은 볼 필요도 없습니다.
the-hounds-bend = 방패병이 굽이를 막고 있습니다. 잠행({ $prowl })하면 들키지 않고 통과하지만, 사냥개는 그래도 쫓아옵니다.
the-hounds-scent = 사냥개에게는 숨어도 소용없습니다. 하지만 체력이 2뿐이고, 잠행 중의 공격은 피해가 두 배입니다.

hook-and-line = 바늘과 낚싯줄
hook-and-line-summary = 갈고리는 누가 걸리든 상관없고, 대장은 바위를 떠날 생각이 없습니다.
hook-and-line-pull = 갈고리병은 직선상 첫 대상을 한 칸 당깁니다. 물 쪽으로 당겨지면 익사하지만, 기슭을 따라서라면 공짜 한 걸음입니다.
hook-and-line-catch = 대장은 눈에 보이는 가장 가까운 영웅을 지켜봅니다. 갈고리에 실려 몰래 다가가거나, 갈고리병을 돌려세워 대장을 끌어내세요.

the-puppeteer = 인형사
the-puppeteer-summary = 부대 전체가 인형사의 줄에 매달려 있습니다. 한번 당겨 보세요.
the-puppeteer-strings = 인형사를 돌려세우거나 밀치면 부대 전체가 따라 합니다. 인형사가 바위에 막혀도 마찬가지입니다. 물을 눈여겨보세요.
the-puppeteer-last = 모든 적을 처치해야 하는데, 인형사가 쓰러지면 줄도 풀립니다. 마지막 막까지 남겨 두는 편이 좋을지도 모릅니다.

black-ice = 검은 얼음
black-ice-summary = 얼어붙은 산정 호수에서는 살짝만 밀쳐도 멀리 갑니다.
black-ice-slide = 얼음 위로 밀린 것은 얼음을 벗어나거나 충돌할 때까지 미끄러집니다. 걷는 것은 안전합니다. 누구를 어디로 보낼까요?
black-ice-stop = 미끄러지다 다른 자와 부딪히면 둘 다 피해를 입습니다. 물에 빠지면 두 번 손댈 것도 없습니다.

falling-stars = 별똥별
falling-stars-summary = 돌덩이는 무엇으로도 못 막지만, 언제나 딱 네 칸 앞에 떨어집니다.
falling-stars-range = 돌덩이는 무엇이든 넘어 정확히 4칸 앞에 떨어집니다. 투석기를 옮기면 떨어질 곳도 옮겨집니다. 그 밑에는 누가 좋을까요?

temple-gong = 절간의 징
temple-gong-summary = 징이 울리면 모두 고개를 돌립니다. 줄을 잘 세워 두세요.
temple-gong-ring = 징을 치면 같은 행이나 열의 모든 적이 징 쪽으로 돌아서고, 명령도 함께 돕니다. 먼저 줄부터 세우세요.
temple-gong-first = 공격할 영웅이 없나요? 징은 무엇에 맞든 울립니다. 적의 쇠뇌살이라도요. 누가 먼저 공격하는지 보세요.

sledge-run = 썰매길
sledge-run-summary = 곡식은 호수를 건너야 하는데, 수레는 멈출 줄을 모릅니다.
sledge-run-stopper = 맨땅에 닿으면 수레가 피해 없이 멈춥니다. 누가 가로막아도 멈추지만, 수레는 그런 충돌을 한 번밖에 못 견딥니다.

cold-steel = 서릿발 창칼
cold-steel-summary = 앞에는 방패, 뒤에는 기병의 창, 발밑에는 온통 얼음.
cold-steel-backs = 미끄러지면 둑길에서 멈춥니다. 그리고 등 뒤의 창을 막는 방패는 없습니다.

three-tallies = 세 개의 호부
three-tallies-summary = 층층이 선 세 장수. 아랫사람의 부대가 윗사람을 여는 열쇠입니다.
three-tallies-keys = 돌진으로는 저 방패를 못 뚫지만, 강 건너 병사들의 공격은 닿습니다. 지휘 계통의 맨 아래부터 시작하세요.

the-beacon = 봉화
the-beacon-summary = 대장의 벼랑에 사람은 못 올라도 불은 오릅니다. 화약부터 놓으세요.
the-beacon-plan = 불은 징 밑으로 지나가지만, 화약통 하나로는 대장이 쓰러지지 않습니다. 저 폭약병은 길 위에 있는 대장의 호부를 따릅니다.

white-silence = 하얀 침묵
white-silence-summary = 얼어붙은 호수는 둘, 시간은 빠듯. 끄는 일은 갈고리병에게 맡기세요.
white-silence-ride = 능선을 돌아가자면 멉니다. 얼음 위에서는 당겨지거나 밀리기만 하면 건너편까지 갑니다. 적이 해 줘도 됩니다.

last-gate = 마지막 관문
last-gate-summary = 공세는 네 번. 북잡이는 끝까지 남겨 두세요. 마지막 투석기들이 그의 부하입니다.
last-gate-drummer = 다음 턴에 투석기 둘이 벼랑에 오릅니다. 북잡이를 처치하거나 호부를 탈취해도 이미 내려진 명령만 취소됩니다. 아직입니다!

true-tally = 진짜 호부
true-tally-summary = 찬탈자의 장수들부터 떼어 내고, 그가 훔친 것을 되찾으세요.
true-tally-tower = 호부를 가진 장수가 남아 있으면 찬탈자의 호부는 안전합니다. 이 북잡이에게 영웅은 못 닿아도 돌덩이는 닿습니다.
true-tally-orders = 찬탈자 휘하에서는 장수가 쓰러져도 명령이 취소되지 않습니다. 그 장수의 호부를 탈취하면 여전히 취소됩니다.
true-tally-officers = 장수들이 더 몰려옵니다. 하나하나 호부를 탈취하거나 처치한 뒤, 찬탈자의 옆이나 뒤로 돌진하세요. 찬탈자는 처치하면 안 됩니다!
true-tally-no-catapult = 투석기가 없으면 무엇도 북잡이에게 닿지 않습니다. { $undo } 키로 돌아가거나 { $hint } 키로 힌트를 보세요.
