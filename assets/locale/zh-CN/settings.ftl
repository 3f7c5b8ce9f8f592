# Model-translated from the English.

## The settings menu

settings-general = 通用
settings-keys = 键盘与鼠标
settings-pad = 手柄
setting-language = 语言
setting-fullscreen = 全屏
setting-vsync = 垂直同步
setting-interface-scale = 界面缩放
setting-animation-speed = 动画速度
setting-reduced-motion = 减少动态效果
setting-end-turn-warning = 结束回合前询问
setting-master-volume = 总音量
setting-music-volume = 音乐音量
setting-effects-volume = 音效音量
setting-on = 开
setting-off = 关
language-own-name = 简体中文
language-no-font = 中文（缺少字体）
speed-Slow = 慢
speed-Normal = 正常
speed-Fast = 快
speed-Fastest = 最快
speed-Instant = 瞬间
warn-Never = 从不
warn-IfLosing = 将导致战败时
warn-IfLosingOrUnused = 将战败或尚可行动时

## Rebinding

rebind-hint = 选择一个栏位，再按下想用的按键。
rebind-reset = 重置
rebind-reset-all = 全部重置
rebind-undo = 撤销更改
rebind-swap = 交换
rebind-news = “{ $action }”已设为 { $key }
rebind-news-cleared = “{ $action }”的一个栏位已清空
rebind-news-many = 已更改{ $count }个栏位
rebind-listen-keys = 请按下用于“{ $action }”的按键
rebind-listen-keys-help =
    可用任意按键、组合键（如 Ctrl + Z）、滚轮，或左键以外的鼠标键。
    若不想更改，请等待{ $seconds }秒。
rebind-listen-pad = 请按下用于“{ $action }”的手柄按键
rebind-listen-pad-help =
    可用任意按键或扳机，也可推动摇杆。
    若不想更改，请按键盘任意键，或等待{ $seconds }秒。
rebind-clash = { $key } 已用于“{ $other }”
rebind-clash-help = 交换后，“{ $action }”改用 { $key }，“{ $other }”改用 { $old }。
rebind-clash-help-empty = 交换后，“{ $action }”改用 { $key }，“{ $other }”空出一个栏位。
rebind-refused = 操作菜单离不开“{ $other }”
rebind-refused-help = 为避免无法操作菜单，它必须保留一个所有键盘或手柄都有的按键（不含组合键、鼠标和小键盘）。请先为它设置另一个。

## Actions

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-confirm = 确认
action-cancel = 取消
action-pause = 菜单
action-jump = 跳跃
action-dash = 冲撞
action-fire = 攻击
action-switch = 换兵器
action-form = 变身
action-prowl = 潜行
action-next-unit = 下一单位
action-previous-unit = 上一单位
action-end-turn = 结束回合
action-undo = 撤销
action-redo = 重做
action-back-turn = 回退一回合
action-restart = 重新开始
action-timeline = 时间线
action-hint = 提示
action-hint-goal = 切换提示目标
action-fullscreen = 全屏

## Key caps, by each input's name in settings.ron. One that is not listed goes by that name.

input-none = —
input-numbered = 按键{ $number }
input-Ctrl = Ctrl
input-Alt = Alt
input-Shift = Shift
input-Super = Super
input-all-Arrow = 方向键
input-all-DPad = 十字键
input-all-LeftStick = 左摇杆
input-all-RightStick = 右摇杆
input-key-Escape = Esc
input-key-Enter = Enter
input-key-Space = 空格
input-key-Backspace = 退格
input-key-CapsLock = Caps
input-key-ContextMenu = 菜单键
input-key-PageUp = PgUp
input-key-PageDown = PgDn
input-key-ShiftLeft = 左Shift
input-key-ShiftRight = 右Shift
input-key-ControlLeft = 左Ctrl
input-key-ControlRight = 右Ctrl
input-key-AltLeft = 左Alt
input-key-AltRight = 右Alt
input-key-SuperLeft = 左Super
input-key-SuperRight = 右Super
input-key-ArrowUp = 方向键上
input-key-ArrowDown = 方向键下
input-key-ArrowLeft = 方向键左
input-key-ArrowRight = 方向键右
input-key-Numpad0 = 小键盘0
input-key-Numpad1 = 小键盘1
input-key-Numpad2 = 小键盘2
input-key-Numpad3 = 小键盘3
input-key-Numpad4 = 小键盘4
input-key-Numpad5 = 小键盘5
input-key-Numpad6 = 小键盘6
input-key-Numpad7 = 小键盘7
input-key-Numpad8 = 小键盘8
input-key-Numpad9 = 小键盘9
input-key-NumpadEnter = 小键盘回车
input-key-NumpadAdd = 小键盘+
input-key-NumpadSubtract = 小键盘−
input-key-NumpadMultiply = 小键盘*
input-key-NumpadDivide = 小键盘/
input-key-NumpadDecimal = 小键盘.
input-key-MouseLeft = 左键
input-key-MouseRight = 右键
input-key-MouseMiddle = 中键
input-key-MouseBack = 后侧键
input-key-MouseForward = 前侧键
input-key-WheelUp = 滚轮上
input-key-WheelDown = 滚轮下
input-key-WheelLeft = 滚轮左
input-key-WheelRight = 滚轮右
input-pad-South = A
input-pad-East = B
input-pad-West = X
input-pad-North = Y
input-pad-LeftTrigger = LB
input-pad-RightTrigger = RB
input-pad-LeftTrigger2 = LT
input-pad-RightTrigger2 = RT
input-pad-LeftThumb = 按左摇杆
input-pad-RightThumb = 按右摇杆
input-pad-DPadUp = 十字键上
input-pad-DPadDown = 十字键下
input-pad-DPadLeft = 十字键左
input-pad-DPadRight = 十字键右
input-pad-LeftStickUp = 左摇杆上
input-pad-LeftStickDown = 左摇杆下
input-pad-LeftStickLeft = 左摇杆左
input-pad-LeftStickRight = 左摇杆右
input-pad-RightStickUp = 右摇杆上
input-pad-RightStickDown = 右摇杆下
input-pad-RightStickLeft = 右摇杆左
input-pad-RightStickRight = 右摇杆右
