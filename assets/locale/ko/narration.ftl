told-placed = { $tile }의 { $name }
told-walk = { FORM($unit, "subject") } { $tile } 칸으로 걸어갑니다.
told-jump = { FORM($unit, "subject") } { $tile } 칸으로 도약합니다.
told-dash = { FORM($unit, "subject") } { $tile } 칸으로 돌진합니다.
told-fire = { FORM($unit, "subject") } { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }을 겨누고 { FORM($weapon, "object") } 씁니다.
told-lands = { $tile } 칸에 떨어집니다.
told-miss = 아무것도 맞지 않습니다.
told-switch = { FORM($unit, "subject") } { FORM($weapon, "object") } 준비합니다.
told-form = { FORM($unit, "subject") } { $form } 모습으로 변신합니다.
told-prowl = { FORM($unit, "subject") } 잠행을 시작합니다.
told-unprowl = { FORM($unit, "subject") } 잠행을 해제합니다.
told-pushed = { FORM($unit, "subject") } { $tile } 칸으로 옮겨집니다.
told-collides = { FORM($unit, "subject") } { $other }에 부딪힙니다.
told-stopped = { FORM($unit, "subject") } 밀리지만 움직이지 못합니다.
told-seize = { $count ->
        [0] { FORM($unit, "subject") } { $other }의 호부를 탈취합니다.
       *[other] { FORM($unit, "subject") } { $other }의 호부를 탈취해 이번 턴에 병사 { $count }명을 지휘합니다.
    }
told-wound = { FORM($unit, "subject") } { $damage } 피해를 입어 체력이 { $health } 남습니다.
told-falls = { FORM($unit, "subject") } 쓰러집니다.
told-drowns = { FORM($unit, "subject") } 익사합니다.
told-destroyed = { FORM($unit, "subject") } 부서집니다.
told-sinks = { FORM($unit, "subject") } 가라앉습니다.
told-burst = { $tile }에서 폭발이 일어납니다.
told-parried = { FORM($unit, "subject") } 방패로 막습니다.
told-turned = { FORM($unit, "subject") } { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }으로 돌아섭니다.
told-obey = { FORM($unit, "subject") } 명령을 실행합니다.
told-rewritten = { FORM($unit, "subject") } 다른 명령을 받습니다.
told-renumbered = { $unit }의 명령은 이제 { $number }번입니다.
told-cancelled = { FORM($unit, "subject") } { $number }번 명령을 잃습니다.
told-enlists = { FORM($unit, "subject") } 다른 장수 밑으로 들어갑니다.
told-defects = { FORM($unit, "subject") } 전향합니다.
told-asleep = { FORM($unit, "subject") } 잠듭니다.
told-wary = { FORM($unit, "subject") } 의심하기 시작합니다.
told-alarmed = { FORM($unit, "subject") } 경보 상태가 됩니다.
told-charm = 효과 발동: { $name }.
told-ring = { $tile }의 징이 울립니다.
told-flames = 불길이 치솟는 칸: { $tiles }.
told-release = 탈취한 병사들이 제 진영으로 돌아갑니다.
told-arrive = { FORM($unit, "subject") } { $tile }에 도착합니다.
told-blocked = { $tile } 칸이 막혀 { FORM($unit, "subject") } 도착하지 못합니다.
told-aim = { FORM($unit, "subject") } { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }을 보며 { $number }번 명령을 받습니다.
told-turn = 총 { $turns }턴 중 { $turn }턴이 시작됩니다.
told-victory = 전투에서 승리했습니다.
told-defeat = 전투에서 패배했습니다. { $reason }.

log-title = 전투 기록
log-about = 최근 수가 맨 위에 옵니다. 열은 왼쪽부터 알파벳으로, 행은 위부터 숫자로 셉니다.
log-empty = 아직 아무 일도 없었습니다.

read-keys = 커서 이동: { $directions }. { $read-board } 키는 전장을, { $next-threat } 키는 다음 위협을, { $read-forecast } 키는 예측을, { $describe } 키는 커서 위치의 상세 정보를 읽습니다. { $battle-log } 키는 전투 기록을 엽니다.
read-size = 전장은 왼쪽 위 a1부터 오른쪽 아래 { $tile }까지입니다.
read-group = { $name }: { $tiles }.
read-open-ground = 빈 땅
read-current = { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }으로 흐르는 물살
read-waymark = { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }을 가리키는 이정표
read-health = 체력 { $full } 중 { $health }.
read-faces = { $way ->
        [North] 위쪽
        [East] 오른쪽
        [South] 아래쪽
       *[West] 왼쪽
    }을 보고 있습니다.
read-officer = 호부를 지닌 장수입니다.
read-under = { $other }의 부하입니다.
read-target = 목표 대상입니다.
read-holds = 손에 든 무기: { $weapon }.
read-can-both = 아직 이동과 공격을 할 수 있습니다.
read-can-move = 아직 이동할 수 있습니다.
read-can-fire = 아직 공격할 수 있습니다.
read-can-neither = 이동과 공격을 마쳤습니다.
read-arrival = 턴이 끝나면 { FORM($unit, "subject") } { $tile }에 도착합니다.
read-danger = { $count ->
       *[other] { $numbers }번 명령이 이 칸을 맞힙니다.
    }
read-cursor = 커서는 { $tile }에 있습니다.
read-marked = 표시된 칸은 { $tile }입니다.
read-selected = 선택: { $unit }.
read-armed = { $verb }: 방향을 고르세요.
read-disarmed = 조준하고 있지 않습니다.
read-outcome = 확인하면:
read-threat = { $number }번 명령, 위협 { $count }개 중 { $place }번: { $unit }.
read-no-threat = 명령을 받은 적군이 없습니다.
read-undone = 물렀습니다. { $step }.
read-travelled = 현재 위치: { $step }.
read-challenge-met = 과제, 순조로움: { $task }.
read-challenge-open = 과제, 아직 미달성: { $task }.
read-challenge-failed = 과제, 실패: { $task }.
read-point = { $number }수

touch-again = 한 번 더 누르면 실행합니다
