game-name = 虎符

loading = 読み込み中…
failure-title = ファイルを読み込めませんでした
failure-missing = アセット{ $path }がありません。
failure-outside = 画像のパスがアセットの外を指しています。
failure-back = 戻る

title-tagline = 命令を曲げよ。兵権を盗め。
title-play = はじめる
title-continue = つづきから
title-missions = 任務
title-settings = 設定
title-quit = 終了
menu-choose = 選択
menu-confirm = 決定
menu-back = 戻る
missions-in-progress = 進行中
missions-locked = これより前の任務に{ $wins ->
        [1] あと1件
       *[other] あと{ $wins }件
    }勝つと開放。
missions-is-locked = 未開放
missions-opens-next = 次に開放
missions-seals = 印 { $earned }/{ $total }
missions-campaign = キャンペーン
missions-teaches = { $verb }を習得

pause-title = ポーズ中
pause-resume = 再開
pause-unplugged = ゲームパッドが切断されました。
pause-saved = 一手ごとに自動で保存されます。
pause-unsaved = 直近の手が保存されていません。
pause-afresh = 破棄して新しい版で遊ぶ
pause-missions = 戦闘を離れる
pause-quit = ゲームを終了
result-victory = 勝利
result-defeat = 敗北
result-lost =
    { $reason }。
    どの手でも戻せる。
result-next = 次の任務
result-steps = { $steps ->
        [1] わずか1手
       *[other] 手数：{ $steps }
    }
result-undo = 一手戻す
result-under-par = 基準{ $par }手より{ $by }手少ない
result-on-par = 基準ちょうど
result-over-par = 基準{ $par }手より{ $by }手多い
result-pale = 薄い印はヒントありで得たもの。ヒントなしで取れば朱色になる。
result-unsealed = このリプレイの戦闘は手元の任務にないため、印はもらえない。
record-steps = { $count ->
        [1] 手
       *[other] 手
    }
record-felled = 倒した敵
record-crossfire = うち同士討ち
record-drowned = 溺れた敵
record-seized = { $count ->
        [1] 奪った虎符
       *[other] 奪った虎符
    }
record-defected = 寝返った敵
record-undone = { $count ->
        [1] 「待った」をした手
       *[other] 「待った」をした手
    }
record-won = 勝った任務
record-seals = 印
record-unaided = うちヒントなし

warning-title = ターンを終える？
warning-loses = このままでは敗北する。{ $reason }。
warning-loses-all = このままでは敗北し、誓いにより遠征も終わる。{ $reason }。
warning-unused = まだ移動か攻撃ができる：{ $units }。
warning-back = 続ける
quit-title = 保存せず終了しますか？
quit-text = 直近の変更を保存できていないため、終了すると失われます。保存を試み続け、成功しだい終了します。
quit-anyway = それでも終了

notice-title = お知らせ
notice-dismiss = OK
notice-unsaved = 保存できていません。再試行を続けますので、そのまま遊べます。{ $cause }
notice-unusable = 使用できないファイルがあります。{ $cause }
notice-newer = { $path }は、より新しいバージョンのゲームのものです。
notice-set-aside = { $path }として残してあります。必要なら修正し、名前を戻してください。
notice-left-alone = 退避できなかったため、上書きせずに残します。
notice-fallback = 最後の正常なコピーから続けます。
notice-no-fallback = 正常なコピーがないため、このファイルなしで続けます。
notice-binding = 設定の1行を読み飛ばしました。残りは有効です。{ $cause }
notice-shared = リプレイを{ $path }に保存しました。このファイルを友だちに送れば、「tiger-tally replay」にファイル名を渡して再生できます。
notice-not-shared = リプレイを保存できませんでした。{ $cause }
notice-not-opened = このシステムにはフォルダーを開く手段がありません。場所：{ $path }
notice-no-chinese-font = このシステムには{ $language }のフォントがないため、英語のまま表示します。Noto Sans CJKをインストールして、ゲームを起動し直してください。パッケージ名は、DebianとUbuntuではfonts-noto-cjk、Fedoraではgoogle-noto-sans-cjk-fonts、Archではnoto-fonts-cjkです。

story-next = 次へ
story-skip = スキップ
credits-title = クレジット
credits-thanks = 遊んでくれてありがとう。
credits-made = ルール、任務、物語、絵、音楽、コードは、本作のために言語モデルが制作しました。英語以外の言語はすべてモデルによる翻訳です。
credits-built = RustとBevyで制作。leafwing-input-manager、serde、ron、Fluent、resvgを使用。
credits-fonts = 書体はNoto SansとDejaVu Serif。
credits-licence = MITまたはApache-2.0ライセンスのフリーソフトウェアです。
