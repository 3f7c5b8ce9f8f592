game-name = Tiger Tally

## Loading

loading = Loading…
failure-title = The game could not load a file
failure-missing = The asset { $path } is missing.
failure-outside = A picture's path leads outside the assets.
failure-back = Back

## The title and the mission list

title-tagline = Bend their orders. Steal their command.
title-play = Play
title-continue = Continue
title-missions = Missions
title-quit = Quit
menu-choose = Choose
menu-confirm = Confirm
menu-back = Back
missions-seals = { $earned } of { $total } seals
lesson-switch = Two weapons
lesson-jump = Jump
lesson-dash = Dash
lesson-form = The tiger
lesson-prowl = Prowl
lesson-tally = The tally

## Pause and result

pause-title = Paused
pause-resume = Resume
pause-missions = Leave battle
pause-quit = Quit game
result-victory = Victory
result-defeat = Defeat
result-lost =
    { $reason }.
    Any step can be undone.
result-last = The river villages are safe, for now. Go back for any seals you missed.
result-next = Next mission
result-undo = Undo last step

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

## Key caps. A key that is not listed goes by its own name.

input-none = —
input-Ctrl = Ctrl
input-Alt = Alt
input-Shift = Shift
input-Super = Super
input-key-Escape = Esc
input-key-Space = Space
input-key-Backspace = Bksp
input-key-NumpadEnter = Num Enter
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
input-mouse-Right = Right click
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
input-stick-Left-Up = LS up
input-stick-Left-Down = LS down
input-stick-Left-Left = LS left
input-stick-Left-Right = LS right
input-stick-Right-Up = RS up
input-stick-Right-Down = RS down
input-stick-Right-Left = RS left
input-stick-Right-Right = RS right
