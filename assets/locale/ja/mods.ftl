mods-title = MOD
mods-order = 上のMODが下のMODより優先されます。オフにしてもプレイ記録は消えません。
mods-none = MODがありません。MODのフォルダーかzipをここに入れてください：
mods-loose = 単体ファイル
mods-game = ゲーム本体
mods-open-folder = フォルダーを開く
mods-sound = 問題なし
mods-errors = エラー{ $count }件
mods-warnings = 警告{ $count }件
mods-faults = 問題
mods-banner = 問題{ $count }件：MODを確認
mods-overrides = 上書き
mods-entries = { $file }：{ $names }{ $more ->
        [0] { "" }
       *[other] 、ほか{ $more }件
    }
mods-overrides-game = 本体を上書き：{ $what }
mods-overrides-mod = { $mod }を上書き：{ $what }
mods-overridden = { $mod }による上書き：{ $what }

mods-help = ヘルプ
mods-help-adding = MODを追加する
mods-help-adding-text = 「フォルダーを開く」を選び、MODのフォルダーかzipを入れると、すぐ有効になります。新しいキャンペーンは地図の上部で、新しい言語は設定で選べます。
mods-help-making = MODを作る
mods-help-making-text = このコマンドで、すぐ動く小さなMODができます。ファイルは保存するたびに反映されます。詳しくはdocs/modding.mdをご覧ください。
