game-name = 호부

loading = 불러오는 중…
failure-title = 파일을 불러오지 못했습니다
failure-missing = { $path } 애셋이 없습니다.
failure-outside = 그림 경로가 애셋 폴더 밖을 가리킵니다.
failure-back = 뒤로

title-tagline = 명령은 비틀고, 지휘권은 훔쳐라.
title-play = 시작
title-continue = 이어 하기
title-missions = 임무
title-settings = 설정
title-quit = 종료
menu-choose = 선택
menu-confirm = 확인
menu-back = 뒤로
missions-in-progress = 진행 중
missions-locked = 앞선 임무를 { $wins }개 더 이기면 열립니다.
missions-is-locked = 잠김
missions-opens-next = 다음에 열림
missions-seals = 인장 { $earned }/{ $total }
missions-campaign = 캠페인
missions-teaches = { $verb } 배우기

pause-title = 일시 정지
pause-resume = 계속
pause-unplugged = 게임패드 연결이 끊겼습니다.
pause-saved = 한 수 한 수 자동으로 저장됩니다.
pause-unsaved = 최근에 둔 수가 저장되지 않았습니다.
pause-afresh = 포기하고 새 버전으로
pause-missions = 전투 나가기
pause-quit = 게임 종료
result-victory = 승리
result-defeat = 패배
result-lost =
    { $reason }.
    어느 수든 무를 수 있습니다.
result-next = 다음 임무
result-steps = { $steps }수 만에 승리
result-undo = 마지막 수 무르기
result-under-par = 기준 { $par }수보다 { $by }수 적음
result-on-par = 기준과 같음
result-over-par = 기준 { $par }수보다 { $by }수 많음
result-pale = 옅은 인장은 힌트를 보고 얻은 것입니다. 힌트 없이 얻으면 붉어집니다.
result-unsealed = 이 리플레이의 전투는 내 임무에 없어 인장을 얻을 수 없습니다.
record-steps = { $count ->
       *[other] 둔 수
    }
record-felled = 처치한 적
record-crossfire = 제 편에게 당한 적
record-drowned = 익사한 적
record-seized = { $count ->
       *[other] 탈취한 호부
    }
record-defected = 전향한 적
record-undone = { $count ->
       *[other] 두었다가 무른 수
    }
record-won = 승리한 임무
record-seals = 인장
record-unaided = 그중 힌트 없이 획득

warning-title = 턴을 마칠까요?
warning-loses = 전투에서 패배하게 됩니다. { $reason }.
warning-loses-all = 전투에서 패배하고, 맹세에 따라 원정도 끝나게 됩니다. { $reason }.
warning-unused = 아직 이동이나 공격 가능: { $units }.
warning-back = 계속 두기
quit-title = 저장 없이 종료할까요?
quit-text = 최근 변경 사항을 저장하지 못해 지금 끝내면 사라집니다. 저장을 계속 시도하며, 저장되는 즉시 종료합니다.
quit-anyway = 그래도 종료

notice-title = 알림
notice-dismiss = 확인
notice-unsaved = 저장하지 못했습니다. 계속 시도하는 동안 플레이는 이어 갈 수 있습니다. { $cause }
notice-unusable = 사용할 수 없는 파일이 있습니다. { $cause }
notice-newer = { $path } 파일은 더 새로운 버전의 게임에서 만든 것입니다.
notice-set-aside = { $path }에 보관했습니다. 원하면 고친 뒤 이름을 바꿔 쓰세요.
notice-left-alone = 따로 옮겨 두지 못했으며, 덮어쓰지는 않습니다.
notice-fallback = 마지막 정상 사본으로 계속합니다.
notice-no-fallback = 정상 사본이 없어 이 파일 없이 계속합니다.
notice-binding = 설정 한 줄을 건너뛰었습니다. 나머지는 그대로 적용됩니다. { $cause }
notice-shared = 리플레이를 { $path }에 저장했습니다. 이 파일을 친구에게 보내면 "tiger-tally replay" 뒤에 파일 이름을 붙여 실행해 볼 수 있습니다.
notice-not-shared = 리플레이를 저장하지 못했습니다. { $cause }
notice-not-opened = 이 시스템에는 폴더를 열 프로그램이 없습니다. 위치: { $path }
notice-no-chinese-font = 이 시스템에 { $language } 글꼴이 없어 게임을 영어로 표시합니다. Noto Sans CJK를 설치한 뒤 게임을 다시 시작하세요. 패키지 이름은 Debian과 Ubuntu에서 fonts-noto-cjk, Fedora에서 google-noto-sans-cjk-fonts, Arch에서 noto-fonts-cjk입니다.

story-next = 다음
story-skip = 건너뛰기
credits-title = 제작 정보
credits-thanks = 플레이해 주셔서 감사합니다.
credits-made = 규칙, 임무, 이야기, 그림, 음악, 코드는 언어 모델이 이 게임을 위해 만들었으며, 영어 외의 모든 언어는 모델이 번역했습니다.
credits-built = Rust와 Bevy로 만들었고 leafwing-input-manager, serde, ron, Fluent, resvg를 썼습니다.
credits-fonts = 글꼴: Noto Sans, DejaVu Serif.
credits-licence = MIT 또는 Apache-2.0 라이선스를 따르는 자유 소프트웨어입니다.
