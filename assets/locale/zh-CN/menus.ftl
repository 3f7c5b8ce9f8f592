# Model-translated from the English.

game-name = 虎符

## Loading

loading = 加载中……
failure-title = 游戏文件加载失败
failure-missing = 缺少资源文件 { $path }。
failure-outside = 图片路径超出了资源目录。
failure-back = 返回

## The title and the mission list

title-tagline = 乱其军令，夺其兵权。
title-play = 开始游戏
title-continue = 继续游戏
title-missions = 选择关卡
title-settings = 设置
title-quit = 退出
menu-choose = 选择
menu-confirm = 确认
menu-back = 返回
missions-in-progress = 进行中
missions-locked = 再赢下之前的{ $wins }关即可开启。
missions-is-locked = 未解锁
missions-opens-next = 即将开启
missions-seals = 印章 { $earned }/{ $total }
missions-campaign = 战役
missions-teaches = 教授 { $verb }

## Pause and result

pause-title = 已暂停
pause-resume = 继续战斗
pause-unplugged = 手柄已断开连接。
pause-saved = 每一步都会自动保存。
pause-unsaved = 最近的几步尚未保存。
pause-afresh = 放弃并改玩新版
pause-missions = 离开战斗
pause-quit = 退出游戏
result-victory = 胜利
result-defeat = 战败
result-lost =
    { $reason }。
    任何一步都可以撤销。
result-next = 下一关
result-steps = 用了{ $steps }步
result-undo = 撤销上一步
result-under-par = 比标准步数{ $par }少{ $by }步
result-on-par = 正好是标准步数
result-over-par = 比标准步数{ $par }多{ $by }步
result-pale = 浅色印章是借助提示赢得的。不用提示再赢一次即可变红。
result-unsealed = 这段回放的战斗不是你的任何关卡，因此没有印章。
record-steps = { $count ->
       *[other] 步
    }
record-felled = 名敌人倒下
record-crossfire = 人倒在自己人手里
record-drowned = 人溺亡
record-seized = { $count ->
       *[other] 枚虎符到手
    }
record-defected = 人倒戈
record-undone = { $count ->
       *[other] 步反悔
    }
record-won = 关获胜
record-seals = 枚印章
record-unaided = 枚未用提示

## The warning before End turn

warning-title = 结束回合？
warning-loses = 这样会战败：{ $reason }。
warning-loses-all = 这样会战败，且依誓约，远征就此结束：{ $reason }。
warning-unused = 以下单位还能移动或攻击：{ $units }。
warning-back = 继续行动
quit-title = 不保存就退出？
quit-text = 最近的改动未能保存，退出后将会丢失。游戏会继续尝试，保存成功后即自动关闭。
quit-anyway = 仍然退出

## Notices

notice-title = 请注意
notice-dismiss = 知道了
notice-unsaved = 保存失败。你可以接着玩，游戏会继续尝试保存。{ $cause }
notice-unusable = 有一个文件无法使用。{ $cause }
notice-newer = { $path } 来自较新版本的游戏。
notice-set-aside = 该文件已保留为 { $path }，修正后改回原名即可使用。
notice-left-alone = 该文件无法移走，也不会被覆盖。
notice-fallback = 游戏将改用最近一份完好的备份。
notice-no-fallback = 没有完好的备份，游戏将跳过该文件继续运行。
notice-binding = 设置文件中有一项未被采用，其余照常生效。{ $cause }
notice-shared = 回放已保存为 { $path }。把这个文件发给朋友，对方用“tiger-tally replay”加上文件名即可观看。
notice-not-shared = 回放未能保存。{ $cause }
notice-not-opened = 此系统无法打开文件夹。它位于 { $path }
notice-no-chinese-font = 系统缺少 { $language } 这一语言的字体，游戏将继续以英文显示。请安装 Noto Sans CJK 后重启游戏。其软件包在 Debian 和 Ubuntu 上为 fonts-noto-cjk，在 Fedora 上为 google-noto-sans-cjk-fonts，在 Arch 上为 noto-fonts-cjk。

## The story, and the credits

story-next = 继续
story-skip = 跳过
credits-title = 制作名单
credits-thanks = 感谢游玩。
credits-made = 规则、关卡、故事、图画、音乐和代码均由语言模型为本游戏创作；除英语外，各语言均由模型翻译。
credits-built = 以 Rust 与 Bevy 构建，使用 leafwing-input-manager、serde、ron、Fluent 与 resvg。
credits-fonts = 字体：Noto Sans、DejaVu Serif。
credits-licence = 自由软件，采用 MIT 或 Apache-2.0 许可证。
