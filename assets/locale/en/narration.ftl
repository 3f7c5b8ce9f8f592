## What happens in a step, for the log and for a screen reader. A tile is named like c4.

told-placed = { $name } at { $tile }
told-walk = { $unit } walks to { $tile }.
told-jump = { $unit } jumps to { $tile }.
told-dash = { $unit } dashes to { $tile }.
told-fire = { $unit } aims { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    } and uses the { $weapon }.
told-lands = It lands on { $tile }.
told-miss = It hits nothing.
told-switch = { $unit } takes up the { $weapon }.
told-form = { $unit } becomes the { $form }.
told-prowl = { $unit } begins to prowl.
told-unprowl = { $unit } stops prowling.
told-pushed = { $unit } is moved to { $tile }.
told-collides = { $unit } is knocked into { $other }.
told-stopped = { $unit } is pushed, but cannot move.
told-seize = { $count ->
        [0] { $unit } takes the tally from { $other }.
        [one] { $unit } takes the tally from { $other }, and commands one soldier this turn.
       *[other] { $unit } takes the tally from { $other }, and commands { $count } soldiers this turn.
    }
told-wound = { $unit } takes { $damage } damage, and has { $health } health left.
told-falls = { $unit } falls.
told-drowns = { $unit } drowns.
told-destroyed = { $unit } is destroyed.
told-sinks = { $unit } sinks.
told-burst = There is a burst at { $tile }.
told-parried = { $unit } stops it with a shield.
told-turned = { $unit } turns to face { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }.
told-obey = { $unit } carries out an order.
told-rewritten = { $unit } is given another order.
told-renumbered = { $unit } now has order { $number }.
told-cancelled = { $unit } loses order { $number }.
told-enlists = { $unit } comes under another officer.
told-defects = { $unit } changes armies.
told-asleep = { $unit } falls asleep.
told-wary = { $unit } grows wary.
told-alarmed = { $unit } is alarmed.
told-charm = This takes effect: { $name }.
told-ring = The gong at { $tile } rings.
told-flames = Flames spring up at: { $tiles }.
told-release = The seized soldiers go back to their army.
told-arrive = { $unit } arrives at { $tile }.
told-blocked = { $unit } cannot arrive at { $tile }, which is taken.
told-aim = { $unit } takes order { $number }, facing { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }.
told-turn = Turn { $turn } of { $turns } begins.
told-victory = The battle is won.
told-defeat = The battle is lost. { $reason }.

## The log

log-title = Battle log
log-about = The latest step is first. Columns are lettered from the left, and rows numbered from the top.
log-empty = Nothing has happened yet.

## What only a screen reader says

read-keys = Move the cursor with { $directions }. { $read-board } reads the board, { $next-threat } the next threat, { $read-forecast } the forecast, and { $describe } all about what is at the cursor. { $battle-log } opens the log.
read-size = The board runs from a1 at the top left to { $tile } at the bottom right.
read-group = { $name }: { $tiles }.
read-open-ground = Open ground
read-current = Current, flowing { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }
read-waymark = Waymark, pointing { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }
read-health = Health { $health } of { $full }.
read-faces = Faces { $way ->
        [North] up
        [East] right
        [South] down
       *[West] left
    }.
read-officer = An officer, with a tally.
read-under = Under { $other }.
read-target = The goal is about this one.
read-holds = In hand: { $weapon }.
read-can-both = Can still move and fire.
read-can-move = Can still move.
read-can-fire = Can still fire.
read-can-neither = Has moved and fired.
read-arrival = { $unit } arrives at { $tile } when the turn ends.
read-danger = { $count ->
        [one] Order { $numbers } will hit this tile.
       *[other] Orders { $numbers } will hit this tile.
    }
read-cursor = The cursor is on { $tile }.
read-marked = The marked tile is { $tile }.
read-selected = Selected: { $unit }.
read-armed = { $verb }: choose a direction.
read-disarmed = Nothing is aimed.
read-outcome = If you confirm:
read-threat = Order { $number }, threat { $place } of { $count }: { $unit }.
read-no-threat = No enemy has an order.
read-undone = Undone. { $step }.
read-travelled = Now at: { $step }.
read-challenge-met = Challenge, on track: { $task }.
read-challenge-open = Challenge, not done yet: { $task }.
read-challenge-failed = Challenge, failed: { $task }.
read-point = Step { $number }

## Touch

touch-again = Tap again to do it
