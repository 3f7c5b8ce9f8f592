mods-title = 模組
mods-order = 上面的模組會覆蓋下面的。關閉模組不會失去你在裡面的進度。
mods-none = 你還沒有模組。請把模組的資料夾或 zip 檔放進這個資料夾：
mods-loose = 零散檔案
mods-game = 遊戲本體
mods-open-folder = 開啟資料夾
mods-sound = 沒有問題
mods-errors = { $count }個錯誤
mods-warnings = { $count }個警告
mods-faults = 問題
mods-banner = { $count }個問題：請見「模組」
mods-overrides = 覆蓋關係
mods-entries = { $file }：{ $names }{ $more ->
        [0] { "" }
       *[other] ，另有{ $more }項
    }
mods-overrides-game = 覆蓋遊戲本體：{ $what }
mods-overrides-mod = 覆蓋「{ $mod }」：{ $what }
mods-overridden = 被「{ $mod }」覆蓋：{ $what }

mods-help = 說明
mods-help-adding = 加入模組
mods-help-adding-text = 選擇「開啟資料夾」，把模組的資料夾或 zip 檔放進去，就會立刻啟用。新戰役在地圖上方選擇，新語言在「設定」中選擇。
mods-help-making = 製作模組
mods-help-making-text = 這道指令會建立一個能用的小模組。每次存檔，遊戲都會跟著更新；其餘說明請見 docs/modding.md。
