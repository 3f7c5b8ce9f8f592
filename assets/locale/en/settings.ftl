## The settings menu

settings-general = General
settings-keys = Keyboard and mouse
settings-pad = Gamepad
setting-language = Language
setting-fullscreen = Fullscreen
setting-vsync = Vsync
setting-interface-scale = Interface scale
setting-animation-speed = Animation speed
setting-reduced-motion = Reduced motion
setting-end-turn-warning = Ask before End turn
setting-master-volume = Master volume
setting-music-volume = Music
setting-effects-volume = Effects
setting-on = On
setting-off = Off
language-own-name = English
language-no-font = Chinese (no font)
speed-Slow = Slow
speed-Normal = Normal
speed-Fast = Fast
speed-Fastest = Fastest
speed-Instant = Instant
warn-Never = Never
warn-IfLosing = If it loses
warn-IfLosingOrUnused = If it loses or wastes actions

## Rebinding

rebind-hint = Choose a slot, then press what you want in it.
rebind-reset = Reset
rebind-reset-all = Reset all
rebind-undo = Undo change
rebind-swap = Swap
rebind-news = { $action } is now { $key }
rebind-news-cleared = A slot of { $action } is cleared
rebind-news-many = { $count } slots changed
rebind-listen-keys = Press a key for { $action }
rebind-listen-keys-help =
    A key, a chord such as Ctrl + Z, the wheel or a spare mouse button.
    To leave it as it is, wait { $seconds } s.
rebind-listen-pad = Press a button for { $action }
rebind-listen-pad-help =
    Any button or trigger, or push a stick.
    To leave it as it is, press any key or wait { $seconds } s.
rebind-clash = “{ $key }” is bound to { $other }
rebind-clash-help = A swap gives { $action } “{ $key }”, and { $other } “{ $old }”.
rebind-clash-help-empty = A swap gives { $action } “{ $key }”, and takes it from { $other }.
rebind-refused = The menus need { $other }
rebind-refused-help = So that you are never locked out, it must keep an input that every keyboard or pad has: not a chord, the mouse or the number pad. Give it another first.

## Actions

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-confirm = Confirm
action-cancel = Cancel
action-pause = Menu
action-jump = Jump
action-dash = Dash
action-fire = Fire
action-switch = Switch weapon
action-form = Change form
action-prowl = Prowl
action-next-unit = Next unit
action-previous-unit = Previous unit
action-end-turn = End turn
action-undo = Undo
action-redo = Redo
action-back-turn = Back one turn
action-restart = Restart
action-timeline = Timeline
action-hint = Hint
action-hint-goal = Change hint goal
action-fullscreen = Fullscreen

## Key caps, by each input's name in settings.ron. One that is not listed goes by that name.

input-none = —
input-numbered = Button { $number }
input-Ctrl = Ctrl
input-Alt = Alt
input-Shift = Shift
input-Super = Super
input-all-Arrow = Arrows
input-all-DPad = D-pad
input-all-LeftStick = Left stick
input-all-RightStick = Right stick
input-key-Escape = Esc
input-key-Enter = Enter
input-key-Space = Space
input-key-Backspace = Bksp
input-key-CapsLock = Caps Lock
input-key-ContextMenu = Menu
input-key-PageUp = Page Up
input-key-PageDown = Page Down
input-key-ShiftLeft = L Shift
input-key-ShiftRight = R Shift
input-key-ControlLeft = L Ctrl
input-key-ControlRight = R Ctrl
input-key-AltLeft = L Alt
input-key-AltRight = R Alt
input-key-SuperLeft = L Super
input-key-SuperRight = R Super
input-key-ArrowUp = Up
input-key-ArrowDown = Down
input-key-ArrowLeft = Left
input-key-ArrowRight = Right
input-key-Numpad0 = Num 0
input-key-Numpad1 = Num 1
input-key-Numpad2 = Num 2
input-key-Numpad3 = Num 3
input-key-Numpad4 = Num 4
input-key-Numpad5 = Num 5
input-key-Numpad6 = Num 6
input-key-Numpad7 = Num 7
input-key-Numpad8 = Num 8
input-key-Numpad9 = Num 9
input-key-NumpadEnter = Num Enter
input-key-NumpadAdd = Num +
input-key-NumpadSubtract = Num −
input-key-NumpadMultiply = Num *
input-key-NumpadDivide = Num /
input-key-NumpadDecimal = Num .
input-key-MouseLeft = Click
input-key-MouseRight = Right click
input-key-MouseMiddle = Middle click
input-key-MouseBack = Mouse back
input-key-MouseForward = Mouse forward
input-key-WheelUp = Wheel up
input-key-WheelDown = Wheel down
input-key-WheelLeft = Wheel left
input-key-WheelRight = Wheel right
input-pad-South = A
input-pad-East = B
input-pad-West = X
input-pad-North = Y
input-pad-LeftTrigger = LB
input-pad-RightTrigger = RB
input-pad-LeftTrigger2 = LT
input-pad-RightTrigger2 = RT
input-pad-LeftThumb = LS click
input-pad-RightThumb = RS click
input-pad-DPadUp = Pad up
input-pad-DPadDown = Pad down
input-pad-DPadLeft = Pad left
input-pad-DPadRight = Pad right
input-pad-LeftStickUp = LS up
input-pad-LeftStickDown = LS down
input-pad-LeftStickLeft = LS left
input-pad-LeftStickRight = LS right
input-pad-RightStickUp = RS up
input-pad-RightStickDown = RS down
input-pad-RightStickLeft = RS left
input-pad-RightStickRight = RS right
