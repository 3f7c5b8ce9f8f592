game-name = 虎符

loading = 載入中……
failure-title = 遊戲無法載入檔案
failure-missing = 找不到資源 { $path }。
failure-outside = 有圖片的路徑超出了資源資料夾。
failure-back = 返回

title-tagline = 亂其軍令，奪其兵權。
title-play = 開始遊戲
title-continue = 繼續遊戲
title-missions = 關卡
title-settings = 設定
title-quit = 結束
menu-choose = 選擇
menu-confirm = 確認
menu-back = 返回
missions-in-progress = 進行中
missions-locked = 前面的關卡再贏{ $wins ->
        [1] 一關
       *[other] { $wins }關
    }，就能開放這一關。
missions-is-locked = 未解鎖
missions-opens-next = 即將開放
missions-seals = 印章 { $earned }/{ $total }
missions-campaign = 戰役
missions-teaches = 教學：{ $verb }

pause-title = 已暫停
pause-resume = 繼續戰鬥
pause-unplugged = 控制器已中斷連線。
pause-saved = 每一步都會自動儲存。
pause-unsaved = 最近幾步尚未儲存。
pause-afresh = 放棄並改玩新版
pause-missions = 離開戰鬥
pause-quit = 結束遊戲
result-victory = 勝利
result-defeat = 戰敗
result-lost =
    { $reason }。
    任何一步都可以復原。
result-next = 下一關
result-steps = { $steps ->
        [1] 只用一步
       *[other] 用了{ $steps }步
    }
result-undo = 復原上一步
result-under-par = 比標準步數{ $par }少{ $by }步
result-on-par = 正好是標準步數
result-over-par = 比標準步數{ $par }多{ $by }步
result-pale = 淺色印章是靠提示贏得的。不用提示再贏一次就會變紅。
result-unsealed = 這段重播的戰鬥不是你的任何關卡，因此得不到印章。
record-steps = { $count ->
       *[other] 步
    }
record-felled = 名敵人倒下
record-crossfire = 人栽在自己人手裡
record-drowned = 人溺斃
record-seized = { $count ->
       *[other] 枚虎符到手
    }
record-defected = 人倒戈
record-undone = { $count ->
       *[other] 步下了又反悔
    }
record-won = 關獲勝
record-seals = 枚印章
record-unaided = 枚沒靠提示

warning-title = 要結束回合嗎？
warning-loses = 這樣會戰敗：{ $reason }。
warning-loses-all = 這樣會戰敗，而且依照誓約，遠征就此結束：{ $reason }。
warning-unused = 這些單位還能移動或攻擊：{ $units }。
warning-back = 繼續行動
quit-title = 不儲存就結束？
quit-text = 最近的變更無法儲存，結束後將會遺失。遊戲會繼續嘗試，一儲存成功就會關閉。
quit-anyway = 仍要結束

notice-title = 請注意
notice-dismiss = 知道了
notice-unsaved = 尚未儲存，但你可以繼續玩，遊戲會持續嘗試。{ $cause }
notice-unusable = 有一個檔案無法使用。{ $cause }
notice-newer = { $path } 來自較新版本的遊戲。
notice-set-aside = 它已保留為 { $path }，需要的話可以修好後改回原名。
notice-left-alone = 它無法移開，也不會被覆寫。
notice-fallback = 遊戲將改用最近一份完好的備份。
notice-no-fallback = 沒有完好的備份，遊戲將略過它繼續執行。
notice-binding = 設定中有一行被略過，其餘照常生效。{ $cause }
notice-shared = 重播已儲存為 { $path }。把這個檔案傳給朋友，對方在「tiger-tally replay」後面加上檔名就能觀看。
notice-not-shared = 無法儲存重播。{ $cause }
notice-not-opened = 這個系統沒有可開啟資料夾的程式。它位於 { $path }
notice-no-chinese-font = 這個系統沒有 { $language } 這個語言的字型，遊戲將繼續以英文顯示。請安裝 Noto Sans CJK，再重新啟動遊戲。它的套件在 Debian 和 Ubuntu 上是 fonts-noto-cjk，在 Fedora 上是 google-noto-sans-cjk-fonts，在 Arch 上是 noto-fonts-cjk。

story-next = 繼續
story-skip = 略過
credits-title = 製作名單
credits-thanks = 感謝遊玩。
credits-made = 規則、關卡、故事、圖畫、音樂和程式碼都由語言模型為本遊戲創作；英文以外的語言都由模型翻譯。
credits-built = 以 Rust 與 Bevy 打造，使用 leafwing-input-manager、serde、ron、Fluent 與 resvg。
credits-fonts = 字型：Noto Sans、DejaVu Serif。
credits-licence = 自由軟體，採用 MIT 或 Apache-2.0 授權條款。
