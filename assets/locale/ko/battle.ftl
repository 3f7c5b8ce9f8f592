verb-jump = 도약
verb-dash = 돌진
verb-fire = 공격
verb-switch = 교체
verb-form = 변신
verb-prowl = 잠행
verb-unprowl = 해제
help-jump = 이동: 무엇이든 넘어 { $lengths ->
        [0] 직선으로
        [1] 정확히 { $jump }칸
       *[other] { $jump }칸
    } 뜁니다. 뛰어넘은 적은 도약한 방향으로 돌아서고, 그 명령도 함께 돕니다.
help-dash = 이동: { $dash ->
        [0] 직선으로
       *[other] 최대 { $dash }칸
    } 달려 마주친 대상을 밀칩니다.{ $seizes ->
        [1] {" "}장수의 옆이나 뒤를 치면 호부를 탈취해 이번 턴에 그 부대를 지휘합니다.
       *[0] {" "}밀려서 충돌하면 양쪽 모두 피해 1, 물에 빠지면 익사합니다.
    }
help-fire = 턴당 한 번: 손에 든 무기를 씁니다.
help-switch = 소모 없음: 다른 무기를 듭니다. 조준 중에도 됩니다.
help-form = 소모 없음, 턴당 한 번: { $form } 모습으로 변신{ $armed ->
        [0] . 무기 없음
       *[other] . 무기: { $weapons }
    }.{ $lengths ->
        [0] {" "}도약 불가.
       *[other] {" "}도약 { $jump }칸.
    }{ $seizes ->
        [0] {" "}호부 탈취 불가.
       *[1] {" "}호부 탈취 가능.
    }
help-form-none = 모습이 둘인 영웅이 다른 모습으로 변신합니다.
help-prowl = 공격 대신 숨습니다. 적을 통과해 { $walk }칸 걷고, 적의 표적이 되지 않으며, 다음 공격의 피해가 { $times }배가 됩니다. 이미 내려진 명령에는 맞습니다.

card-move = 이동
card-strike = 공격
card-prowling = 잠행 중
card-seized = 이번 턴 동안 내가 지휘
about-friend = 체력 { $health }/{ $full }. 걷기 { $walk }칸.
about-kind = 체력 { $health }. 걷기 { $walk }칸.
about-rank = 장수. 부대를 거느리며, 탈취할 호부가 있습니다.
about-drummed = 북소리로 이 명령은 두 번 실행됩니다.
about-enemy = 체력 { $health }/{ $full }. 걷기 { $walk }칸. 방향: { $facing ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }.
about-weapon = { $name }: { $help }
about-order-hits = { $number }번 명령에 맞을 대상: { $victims }.
about-order-misses = { $number }번 명령은 빗나갑니다.
about-order-drowns = { $number }번 명령을 따르다 깊은 물에 빠집니다.
about-order-cancelled = { $number }번 명령은 실행되지 않습니다.
list-separator = {", "}
list-and = { $others }, { $last }
list-or = { $others } 또는 { $last }
unit-lettered = { $letter } { $name }
about-no-order = 이번 턴 명령 없음.
about-drill = 명령: { $deeds }.
deed-march = { $tiles }칸 행군
deed-leap = { $tiles }칸 뛰기
deed-dash = { $tiles }칸 돌진
deed-fire = 공격
list-then = { $others }, 이어서 { $last }
about-asleep = 수면 중. 잠행하지 않은 영웅이 2칸 안에서 턴을 마치면 소리를 듣습니다.
about-wary = 의심 중. 영웅이 시야 안에서 턴을 마치면 경보 상태가 됩니다.
about-army-Red = 홍군 소속.
about-army-White = 백군 소속.
about-officer = 부하 { $troop }명을 둔 장수. 쓰러지거나 호부를 잃으면 부하들의 명령이 취소됩니다.
about-prowling = 잠행 중: 어떤 적도 노리지 않습니다.

turn = { $turn }/{ $turns }턴
turn-orders = 명령 실행
turn-enemy = 적 이동
goal = 목표
goal-hold = { $turns ->
        [1] 이번 턴
       *[other] { $turns }턴 동안
    } 버티기
goal-rout = { $turns }턴까지 모든 적 처치
goal-fell = 표시된 { FORM($target, "object") } { $turns }턴까지 처치
goal-seize = 표시된 { $target }의 호부를 { $turns }턴까지 탈취
goal-escape = { $turns }턴까지 { $heroes } 출구 도달
goal-deliver = { $turns }턴까지 수레를 출구로 운반
goal-truce = { $turns }턴까지 한 진영만 남기기
goal-with-houses = { $goal }. 민가 손실 { $spare ->
        [0] 불가
        [1] 1채까지 허용
       *[other] { $spare }채까지 허용
    }
challenge = 과제
challenges = 과제
challenge-unhurt = 영웅 전원 무피해
challenge-houses = 모든 민가 지키기
challenge-spare = 적을 모두 살려 두기
challenge-quick = { $number }턴까지 승리
challenge-without-jump = 도약 금지
challenge-without-dash = 돌진 금지
challenge-without-switch = 무기 교체 금지
challenge-without-form = 변신 금지
challenge-without-prowl = 잠행 금지
challenge-without-tally = 호부 탈취 금지
challenge-fell = 적 { $number }명 처치
challenge-drown = 적 { $number }명 익사시키기
challenge-crossfire = 적의 손으로 적 { $number }명 처치
challenge-seize = 호부 { $number }개 탈취
challenge-burst = 화약통 { $number }개 폭파
challenge-burn = 불길로 적 { $number }명 처치
challenge-defect = 적 { $number }명 전향시키기
challenge-unseen = 보초 경보 없이 승리
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = 선택: 달성하고 승리하면 인장을 얻습니다.
challenge-met = 순조로움: 이대로 승리하면 인장을 얻습니다.
challenge-earned = 이미 얻은 인장입니다.
seal-earned = 획득
seal-hinted = 힌트를 보고 획득
seal-open = 미획득
challenge-unsealed = 달성했지만 이번 승리로는 인장을 못 얻습니다.
challenge-failed = 지금은 실패입니다. 무르고 다시 해 보세요. 인장은 승리할 때마다 누적됩니다.

chain = 지휘 계통
chain-no-order = 명령 없음
chain-yours = 내 지휘
chain-asleep = 수면
chain-wary = 의심
chain-at-once = 즉시
chain-misses = 빗나감
chain-drowns = 익사
chain-cancelled = 취소됨
chain-several = 대상 { $count }
chain-more = 그 외 명령 없는 적 { $count }명
chain-coming = 이번 턴 후 { $count }명 도착

forecast-now = 지금 턴을 마치면
forecast-after = 이렇게 하고 턴을 마치면
forecast-this = 이렇게 하면
forecast-unfolding = 턴을 마쳤습니다
forecast-over = 전투가 끝났습니다
forecast-safe = 잃는 것이 없습니다
forecast-costly = 손실이 생깁니다
forecast-loses = 전투에서 패배합니다
forecast-wins = 전투에서 승리합니다
forecast-lost = 전투에서 패배했습니다
forecast-won = 전투에서 승리했습니다
forecast-separator = {". "}
forecast-houses = 민가 { $count }채가 무너집니다
forecast-enemies = 적 { $count }명이 쓰러집니다
forecast-alarmed = 보초 { $count }명이 경보 상태가 됩니다
forecast-defectors = { $count }명이 전향합니다
forecast-bell = 종이 울립니다
forecast-hero-hurt = { FORM($hero, "subject") } { $damage } 피해를 입습니다
forecast-hero-falls = { FORM($hero, "subject") } 쓰러집니다
forecast-hero-slain = { FORM($cause, "subject") } { FORM($hero, "object") } 쓰러뜨립니다
forecast-hero-drowns = { FORM($hero, "subject") } 익사합니다
forecast-hero-burns = { FORM($hero, "subject") } 불타 쓰러집니다
forecast-cart-sinks = { FORM($hero, "subject") } 가라앉습니다
forecast-tally-lost = 표시된 장수가 쓰러져 호부가 사라집니다
forecast-out-of-time = 목표를 이루지 못한 채 시간이 다 됩니다
defeat-hero = { FORM($hero, "subject") } 쓰러졌습니다
defeat-houses = 민가 { $count }채가 무너졌습니다
defeat-tally = 장수와 함께 호부도 사라졌습니다
defeat-cart = 수레를 잃었습니다
defeat-bell = 종이 울렸습니다
defeat-time = 시간이 다 됐습니다

callout-seize = { $count ->
        [0] 호부 탈취
       *[other] 병사 { $count }명 탈취
    }
callout-shield = 방패에 막힙니다
callout-hand-over = { $count }명이 합류합니다
complaint-out-of-reach = 손에 든 무기로는 여기서 맞힐 수 없습니다
complaint-no-direction = 먼저 가리키거나 방향을 눌러 조준하세요
complaint-no-undo = 무를 수가 없습니다
complaint-no-redo = 다시 둘 수가 없습니다
complaint-all-spent = 모두 행동했습니다. 턴을 마치세요
refusal-battle-over = 전투가 끝났습니다
refusal-not-yours = 지휘할 수 없는 유닛입니다
refusal-withheld = 이 임무에서는 못 씁니다. 나중에 배웁니다
refusal-unable = 이 유닛은 할 수 없습니다
refusal-prowling = 잠행 중에는 도약과 돌진을 못 합니다
refusal-stuck = 논에서는 걸어 나올 수 없습니다. 도약하거나 돌진하세요
refusal-already-moved = 이번 턴에 이미 이동했습니다
refusal-already-struck = 이번 턴에 이미 공격했습니다
refusal-already-changed = 이번 턴에 이미 변신했습니다
refusal-just-left-prowl = 다음 턴부터 다시 잠행할 수 있습니다
refusal-off-board = 전장 밖입니다
refusal-occupied = 빈칸이 아닙니다
refusal-water = 깊은 물입니다
refusal-too-far = 걸어서는 닿지 않습니다
refusal-not-a-jump = 도약은 직선으로만 합니다
refusal-no-room = 달릴 곳도, 밀칠 것도 없습니다

hint-thinking = 길을 찾는 중… 중단: { $cancel }
hint-priced = 힌트를 보면 이 전투는 이겨도 점수가 없습니다. 보기: { $hint }, 안 보기: { $cancel }
hint-who = { $reason } { FORM($unit, "object") } 쓰세요. 방법 보기: { $hint }
hint-averts = { $order }번 명령이 { FORM($victim, "object") } 맞힙니다. { $remedy }.
hint-averts-house = { $order }번 명령이 { $which ->
        [only] 민가를
        [north] 북쪽 민가를
        [south] 남쪽 민가를
        [west] 서쪽 민가를
        [east] 동쪽 민가를
       *[other] 민가 한 채를
    } 맞힙니다. { $remedy }.
hint-remedy-felled = 그 적을 처치해 보세요
hint-remedy-drowned = 그 적을 먼저 익사시켜 보세요
hint-remedy-seized = 호부를 탈취하면 취소됩니다
hint-remedy-turned = 그 적을 돌려세워 보세요
hint-remedy-turned-on = 적을 돌려세우면 { FORM($other, "object") } 맞힙니다
hint-remedy-moved = 적을 그 줄에서 치울 수 있습니다
hint-remedy-moved-on = 적을 옮기면 { FORM($other, "object") } 맞힙니다
hint-remedy-dodged = 아직 피할 시간이 있습니다
hint-remedy-rewritten = 명령을 고쳐 쓸 수 있습니다
hint-remedy-lulled = 적을 재울 수 있습니다
hint-remedy-provoked = 너무 일찍 실행하게 만들 수 있습니다
hint-remedy-blocked = 닿지 않게 막을 수 있습니다
hint-wins = 이번 턴에 승리할 수 있습니다.
hint-seizes = 이번 턴에 { $enemy }의 호부를 탈취할 수 있습니다.
hint-fells = 이번 턴에 { FORM($enemy, "object") } 처치할 수 있습니다.
hint-prepares = 이번 턴은 다음 턴을 준비할 때입니다.
hint-moves = { FORM($enemy, "object") } 다른 곳에 두면 더 쓸모 있습니다.
hint-keeps-quiet = 이대로라면 종이 울립니다.
hint-wins-over = { FORM($enemy, "object") } 전향시킬 수 있습니다.
hint-what = { $unit }: { $deed }. { $hint } 키로 실행합니다.
hint-end-turn = 이번 턴에는 더 할 일이 없습니다. { $end-turn } 키로 마치세요.
hint-impossible = 여기서는 { $goal ->
        [win] 승리할 수 없습니다
       *[seal] 얻을 수 없습니다
    }. { $hint } 키를 누르면 길이 있는 { $steps }수 전으로 돌아갑니다.
hint-not-found = 여기서는 길을 찾지 못했습니다. { $hint } 키를 누르면 길이 있는 { $steps }수 전으로 돌아갑니다.
hint-stumped = 여기서도, 이전의 어느 수에서도 길을 찾지 못했습니다.
hint-walk = 표시된 칸으로 걷기
hint-jump = 표시대로 도약
hint-dash = 표시대로 돌진
hint-fire = 표시대로 { $weapon } 사용
hint-switch = 무기를 교체해 { $weapon } 들기
hint-form = 변신
hint-prowl = 잠행
hint-unprowl = 잠행 해제
hint-goal-win = 힌트 목표: 승리
hint-goal-challenge = 힌트 목표: { $number }번 과제
hint-goal-all = 힌트 목표: 모든 인장

step-start = 전투 시작
step-numbered = { $number }수: { $deed }
step-walk = { $unit } 걷기
step-jump = { $unit } 도약
step-dash = { $unit } 돌진
step-seize = { FORM($unit, "subject") } 호부 탈취
step-fire = { FORM($unit, "subject") } { $weapon } 사용
step-switch = { $unit } 무기 교체
step-form = 변신
step-prowl = { $unit } 잠행 시작 또는 해제
step-end-turn = 턴 종료
tree-won = { $steps }수에 승리
tree-lost = 패배
tree-open = 진행 중
tree-place = 갈래 { $branch }/{ $branches }
tree-close = 여기서 계속
tree-travel = 둘러보기
replay-title = 리플레이
replay-watch = 최고 기록 보기
replay-take-over = 이어받기
replay-save = 파일 저장
replay-leave = 나가기
replay-altered = { $name } (변경됨)
replay-differs = 내 임무와 달라서 인장을 얻을 수 없습니다. { $differences }{ $more ->
        [0] {""}
       *[other] {" "}그 외 { $more }건.
    }
differs-damage = { $name }의 피해: { $own } (원래 { $original }).
differs-health = { $name }의 체력: { $own } (원래 { $original }).
differs-weapon = { $name }의 효과가 다릅니다.
differs-unit = { $name }의 이동, 특성 또는 무기가 다릅니다.
differs-turns = 마지막 턴: { $own } (원래 { $original }).
differs-prowl = 잠행의 효과가 다릅니다.
differs-ground = 지형이 다릅니다.
differs-start = 시작 배치가 다릅니다.
differs-goal = 목표가 다릅니다.
differs-challenges = 과제가 다릅니다.
differs-verbs = 제한된 기술이 다릅니다.
