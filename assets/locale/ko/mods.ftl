mods-title = 모드
mods-order = 위의 모드가 아래의 모드를 덮어씁니다. 모드를 꺼도 그 안의 진행 상황은 남습니다.
mods-none = 모드가 없습니다. 모드 폴더나 zip 파일을 이 폴더에 넣으세요:
mods-loose = 낱개 파일
mods-game = 기본 게임
mods-open-folder = 폴더 열기
mods-sound = 문제 없음
mods-errors = 오류 { $count }개
mods-warnings = 경고 { $count }개
mods-faults = 문제
mods-banner = 문제 { $count }개: 모드 참조
mods-overrides = 덮어쓰기
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }외 { $more }개
    }
mods-overrides-game = 기본 게임 덮어씀: { $what }
mods-overrides-mod = { $mod } 덮어씀: { $what }
mods-overridden = { $mod } 모드가 덮어씀: { $what }

mods-help = 도움말
mods-help-adding = 모드 추가하기
mods-help-adding-text = ‘폴더 열기’를 고르고 모드 폴더나 zip 파일을 넣으면 바로 켜집니다. 새 캠페인은 지도 맨 위에서, 새 언어는 설정에서 고릅니다.
mods-help-making = 모드 만들기
mods-help-making-text = 이 명령어는 바로 작동하는 작은 모드를 만듭니다. 파일을 저장할 때마다 게임에 반영되며, 나머지는 docs/modding.md에 나와 있습니다.
