expedition-title = 원정
expedition-locked = 제1장을 마치면 떠날 수 있습니다.
expedition-set-out = 출발
expedition-best = 최고 기록
expedition-no-best = 아직 없습니다.
expedition-result = 인장 { $score }/24, 전투 { $battles }/8, 시드 { $seed }
expedition-complete = 원정에서 승리했습니다
expedition-over = 원정이 끝났습니다
expedition-stage = 원정 · 전투 { $battle }/{ $battles }
expedition-stage-sworn = 맹세의 원정 · 전투 { $battle }/{ $battles }
expedition-standing = 점수 { $score } · 시드 { $seed }
expedition-onward = 야영지로
expedition-give-up = 포기
expedition-give-up-question = 원정을 끝낼까요? 지금까지의 점수는 기록에 남습니다.
seed-numbered = 시드 { $seed }
seed-of-today = 오늘의 시드 { $seed }
seed-random = 무작위
seed-daily = 오늘
seed-type = 입력…
seed-title = 시드 입력
seed-erase = 지우기
oath = 맹세
oath-sworn = 맹세함
oath-unsworn = 맹세 안 함
oath-help = 맹세하면 힌트가 없고, 같은 턴 안에서만 무를 수 있으며, 패배한 채 턴을 마치면 원정이 끝납니다.
complaint-oath-hints = 맹세 중에는 힌트가 없습니다
complaint-oath-undo = 맹세 중에는 같은 턴 안에서만 무를 수 있습니다
result-lost-for-good = { $reason }.
    맹세에 따라 원정은 여기서 끝납니다.
result-hinted = 힌트를 보았으므로 그 전에 얻은 인장만 점수에 들어갑니다.
route-River = 강변길
route-Marsh = 늪길
route-Pass = 산길
route-scouting = 척후가 살피는 중…
route-take = 이 길로 가기
route-resume = 전투로 돌아가기
route-reward = 보상
guild-title = 조합
guild-has-banner = 아직 걸지 않은 깃발이 있습니다
rank-master = 조합장
rank-warden = 조장
rank-hunter = 사냥꾼
guild-goes = 출전
guild-rests = 휴식
guild-move = 옮기기
guild-put-under = 밑에 두기
guild-spares = 예비
guild-relief-help = 전투에는 세 명이 나갑니다. 이것을 고르면 { $leaves } 대신 { FORM($comes, "subject") } 출전합니다.
guild-no-relief-help = 전투에는 세 명이 나가며, 달리 보낼 사람이 없습니다.
banner-none = 깃발 없음
expedition-about = 직접 고른 길에서 치르는 여덟 번의 전투. 모두 이길 수 있음이 검증되었습니다. 부적은 규칙을 바꾸고, 부상과 잃은 민가는 이어지며, 힌트 없이 얻은 인장이 점수가 됩니다.
expedition-coins = 엽전 { $count }닢
expedition-houses = { $count ->
        [0] 여유 민가 없음
       *[other] 여유 민가 { $count }채
    }
expedition-terms = 같은 길을 가려면: 시드 { $seed }, { $squad }, { $rank }등급, 1~{ $chapters }장.
expedition-opened = { $rank }등급이 열렸습니다. 새 규칙: { $rule }
expedition-best-turn = 최고의 턴은 전투 { $battle }의 { $turn }턴입니다. { $felled }명 처치{ $crossfire ->
        [0] {""}
       *[other] , 제 편에게 당한 적 { $crossfire }명
    }{ $drowned ->
        [0] {""}
       *[other] , 익사한 적 { $drowned }명
    }.
outset-rank = 등급
outset-rank-of = { $rank }/{ $ranks }
outset-reach = 등장하는 적
outset-chapters = { $count ->
        [1] 1장
       *[other] 1~{ $count }장
    }
outset-locked-squad = { $about }
    해금 조건(승리 필요): { $task }
hardship-0 = 원정에서 승리하면 다음 등급이 열리고, 등급마다 규칙이 하나씩 늘어납니다.
hardship-1 = 여유 민가 한 채만으로 출발합니다.
hardship-2 = 또한, 장수를 밀거나 당길 수 없습니다.
hardship-3 = 또한, 모든 병사가 자신에게 피해를 준 상대 쪽으로 돌아섭니다.
hardship-4 = 또한, 승리 보상 후보가 셋이 아니라 둘입니다.
hardship-5 = 또한, 모든 장수가 방패를 듭니다.
route-Salt = 소금길
route-Terraces = 다랑논길
route-Palace = 궁궐길
route-hard = 어려움
stop-rest = 하룻밤 휴식
stop-rest-help = 부상을 모두 치료하거나, 민가 두 채를 짓거나, 엽전 세 닢을 법니다.
stop-trade = 보따리장수
stop-trade-help = 엽전으로 부적, 깃발, 무기, 고약을 삽니다.
stop-event = 길가에서 생긴 일
stop-event-help = 무언가 얻을 기회. 대개는 대가가 따릅니다.
stop-battle-help = { $road }. { $goal }. 보상은 부적.
stop-hard-help = { $road }. { $goal }. 어려우며, 보상은 깃발.
stop-boss-help = { $road }. 마지막 전투: { $boss }.
spoils-usual = 전리품
spoils-usual-help = 승리 시 부적 하나 선택
spoils-hard = 귀한 전리품
spoils-hard-help = 승리 시 깃발 하나 선택, 엽전 2닢
help-breather = 숨 돌리기: 이번 전투에서는 부상이 치료됩니다.
help-volunteer = 이번 전투에 지원자가 합류하고, 모두 치료됩니다.
help-deserters = 지원자가 합류하고, 모두 치료되며, 적이 { $count }명 줄어듭니다.
choice-spoils = 전리품
choice-spoils-text = 봇짐에는 하나 들어갈 자리뿐입니다.
choice-rest = 하룻밤 휴식
choice-rest-text = 아무도 아무것도 쏘지 않는 밤. 오래가지는 않을 테니 어떻게 보낼지 고르세요.
choice-trade = 보따리장수
choice-trade-text = 물건마다 다른 수레에서 떨어진 것이랍니다. 점수가 된 인장 하나에 엽전 한 닢이 생깁니다.
choice-take = 받기
choice-pass = 지나가기
sort-charm = 부적, 영웅 한 명용
sort-banner = 깃발, 휘하 전원용
sort-weapon = 무기
sort-recruit = 새 동료
reward-joins = 조합에 합류합니다. 무기: { $weapons }. 전투를 쉬는 영웅은 치료됩니다.
term-coins = 엽전
term-houses = 민가
term-health = 고약
term-coins-gained = 엽전 +{ $count }닢
term-coins-lost = 엽전 { $count }닢 지불
term-houses-gained = 여유 민가 +{ $count }채
term-houses-lost = 민가 { $count }채 손실
term-health-gained = 부상 모두 치료
term-health-lost = 원정대 전원이 피해 1을 입지만 쓰러지지는 않음
result-toll = 번 엽전: { $coins }. 남는 부상: { $wounds }. 잃은 민가: { $houses }.
guild-about = 조합원, 무기, 부적, 깃발을 끌어다 놓거나, 고른 다음 놓을 곳을 고르세요. 깃발은 걸린 자리와 그 아래 모두에게 적용됩니다.
guild-news = 신규: { $name }{ $more ->
        [0] {""}
       *[other] {" "}외 { $more }개
    }
guild-unused = 봇짐에 안 쓰는 것 { $count }개
guild-put-back = 도로 놓기
guild-exchange = 자리 바꾸기
guild-exchange-help = 둘이 자리를 바꿉니다. 깃발은 걸린 곳에 남습니다.
guild-member-help = 조합원을 다른 이 밑에 두면 그 아랫사람도 모두 따라갑니다.
guild-moving-help = 새 상관을 고르세요.
guild-not-under-help = 지금의 상관입니다.
guild-baggage = 봇짐
guild-baggage-help = 부적이나 깃발을 여기에 놓으면 떼어 냅니다.
charm-none = 부적 없음
charm-none-help = 영웅마다 두 개까지 찹니다.
banner-none-help = 이 자리에 깃발을 걸면 밝게 표시된 이들에게 적용됩니다.
feats-title = 업적
feats-about = 캠페인이나 원정에서 힌트 없이 승리해야 달성됩니다.
feats-count = { $earned }/{ $total }
feat-opens-squad = 원정대 해금: { $name }
feat-opens-charm = 해금: { $name }
expedition-houses-help = 여유 민가가 있으면 전투마다 한 채까지 잃어도 됩니다. 없으면 모든 민가를 지켜야 합니다.
expedition-squads = 함께 떠날 수 있는 다른 원정대: { $squads }.
choice-too-dear = 치를 수 없습니다
boss-help = 마지막 전투입니다. 지금껏 모은 것은 모두 이날을 위한 것.
